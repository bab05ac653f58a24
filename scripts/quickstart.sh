#!/usr/bin/env bash
# Installs what is missing, builds ksynth, generates one kernel and checks it in the simulator.
set -eu
cd "$(dirname "$0")/.."
source scripts/setup.sh

install_missing build
build build ksynth

spec=examples/bf16_256x256.yaml
printf '\nGenerating %s into build/kernels/\n' "$spec"
build/ksynth build "$spec" -o build/kernels
printf '\nChecking it in the simulator\n'
build/ksynth check "$spec" -j "$cores"
