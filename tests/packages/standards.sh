#!/usr/bin/env bash
# Checks a .deb against Debian's and the desktop's standards. Usage: standards.sh DEB
set -euo pipefail
tree=$(mktemp -d)
trap 'rm -rf "$tree"' EXIT

lintian --allow-root --fail-on error "$1"
dpkg-deb --extract "$1" "$tree"
cd "$tree/usr/share"
desktop-file-validate applications/*.desktop
appstreamcli validate --no-net metainfo/*.xml
test -s brickloop/web/core.wasm
test -s brickloop/app-runtime.zip
