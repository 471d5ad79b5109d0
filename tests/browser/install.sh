#!/usr/bin/env bash
# Installs the npm packages that package-lock.json pins, unless they are there already.
set -euo pipefail
cd "$(dirname "$0")"
[[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --ignore-scripts --no-audit --no-fund
