#!/usr/bin/env bash
# Installs what the whole benchmark needs: the hosts of the tests, and from Debian, Firefox, WebKitGTK with a display for
# it, and the FlatBuffers compiler. A second run does nothing.
set -euo pipefail

"$(dirname "$0")/../.ci/install-hosts.sh"

packages=(firefox-esr webkit2gtk-driver xvfb flatbuffers-compiler)
if ! dpkg --status "${packages[@]}" >/dev/null 2>&1; then
  apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
  if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
  "${apt[@]}" update
  "${apt[@]}" install --yes --no-install-recommends "${packages[@]}"
fi
