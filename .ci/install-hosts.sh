#!/usr/bin/env bash
# Installs the hosts that test/hosts runs on and that are too large for `pnpm install`: Debian's Chromium, Firefox and
# WebKitGTK with a display for it, and from npm, Node 20.0.0, 22 and 24, Deno, Bun, workerd, and npm 10 and 12. A second
# run does nothing.
set -euo pipefail
cd "$(dirname "$0")/.."

packages=()
command -v "${CHROMIUM:-chromium}" >/dev/null || packages+=(chromium)
command -v "${FIREFOX:-firefox-esr}" >/dev/null || packages+=(firefox-esr)
command -v "${XVFB:-Xvfb}" >/dev/null || packages+=(xvfb)
compgen -G "${MINIBROWSER:-/usr/lib/*/webkit2gtk-4.?/MiniBrowser}" >/dev/null || packages+=(webkit2gtk-driver)
.ci/apt-install.sh "${packages[@]}"

cd test/hosts/runtimes
if ! cmp --silent package-lock.json node_modules/installed-lock.json; then
  npm ci --no-audit --no-fund
  cp package-lock.json node_modules/installed-lock.json
fi
