#!/usr/bin/env bash
# Installs the Debian packages that are named, if any is.
set -euo pipefail

if (($# == 0)); then exit 0; fi
apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq)
if ((EUID != 0)); then apt=(sudo "${apt[@]}"); fi
"${apt[@]}" update
"${apt[@]}" install --yes --no-install-recommends "$@"
