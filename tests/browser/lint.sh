#!/usr/bin/env bash
# Checks the format of the pages and their tests, lints them, and checks the modules against their JSDoc types.
set -euo pipefail
cd "$(dirname "$0")/../.."
readonly here=tests/browser
bash $here/install.sh
$here/node_modules/.bin/prettier --print-width 120 --log-level warn --check tools/web/*/client $here/*.js
$here/node_modules/.bin/eslint --config $here/eslint.config.js --max-warnings 0 tools/web/*/client $here/*.js
$here/node_modules/.bin/tsc --project $here/tsconfig.json
