#!/usr/bin/env bash
# Installs what the whole benchmark needs: the hosts of the tests, and Debian's FlatBuffers compiler. A second run does
# nothing.
set -euo pipefail
cd "$(dirname "$0")/.."

.ci/install-hosts.sh
command -v "${FLATC:-flatc}" >/dev/null || .ci/apt-install.sh flatbuffers-compiler
