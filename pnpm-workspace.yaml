packages:
  - packages/*
  - bench
  - examples
  - test

# Their binaries come as ordinary dependencies, so no install script has to run.
ignoredBuiltDependencies:
  - esbuild
  - msgpackr-extract
  - protobufjs

# The root installs only build tools. Unit tests, which sit beside their source, and the examples use these of test/.
publicHoistPattern:
  - vitest
  - fast-check
  - esbuild
  - "@biomejs/biome"
