#!/usr/bin/env bash
# Prints static statistics of each kernel's mainloop, with llvm-mca's verdict.
#
#   bench/loops.sh [SPEC [LOOP_STATS]]
#
# SPEC defaults to bench/loops.yaml, and LOOP_STATS to ../shared/tools/loop_stats.py, which needs
# llvm-objdump-22, llvm-readelf-22 and llvm-mca-22.
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
spec=${1:-$root/bench/loops.yaml}
loop_stats=${2:-$root/../shared/tools/loop_stats.py}
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

fields=(mca_busy non_matrix_per_matrix longest_non_matrix_run full_drain_waits vgprs code_bytes)
show() { printf '%-32s %9s %12s %12s %7s %6s %11s\n' "$@"; }

"$root/build/ksynth" build "$spec" -o "$work" --strict >/dev/null
show kernel mca_busy others/MFMA longest_run drains vgprs code_bytes
for object in "$work"/*.hsaco; do
    python3 "$loop_stats" "$object" >"$work/stats"
    values=()
    for field in "${fields[@]}"; do
        values+=("$(sed -n "s/^ *\"$field\": \([0-9.]*\).*/\1/p" "$work/stats")")
    done
    show "$(basename "$object" .hsaco)" "${values[@]}"
done
