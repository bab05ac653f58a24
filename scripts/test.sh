#!/usr/bin/env bash
# Installs what is missing, builds everything and runs the tests. Arguments go to CTest.
set -eu
cd "$(dirname "$0")/.."
source scripts/setup.sh

install_missing build
build build all
ctest --test-dir build --parallel "$cores" --output-on-failure --no-tests=error "$@"
