#!/bin/sh
# Counts the host instructions of a 256x256x4096 run with callgrind, which offers AVX2 but not
# AVX-512. Fails if the whole process takes more than one for each multiply-accumulate.
#
#     bench/simulator_speed.sh [KSYNTH [--set KEY=VALUE]...]
set -eu
root=$(dirname "$0")/..
ksynth=${1:-$root/build/ksynth}
[ $# = 0 ] || shift
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

"$ksynth" launch "$root/examples/bf16_256x256.yaml" "$@" --size 256x256x4096 -o "$work" >/dev/null

count() { # CALLGRIND_OPTION...
    valgrind --quiet --tool=callgrind --callgrind-out-file="$work/counts" "$@" \
        "$ksynth" run "$work/launch.json" >/dev/null
    sed -n 's/^totals: //p' "$work/counts"
}
decoding=$(count --toggle-collect=ks_sim_kernel_load)
simulating=$(count --toggle-collect=ks_sim_run)
whole=$(count)

awk -v decoding="$decoding" -v simulating="$simulating" -v whole="$whole" '
    function show(what, count) { printf "%-50s %10d  %.2f\n", what, count, count / macs }
    BEGIN {
        macs = 256 * 256 * 4096
        printf "%-50s %10s  %s\n", "", "in all", "per multiply-accumulate"
        show("decoding", decoding)
        show("simulating, with all checks and making the data", simulating)
        show("start-up, the reference and the comparison", whole - decoding - simulating)
        show("the whole of ksynth run", whole)
        exit !(decoding > 0 && simulating > 0 && whole <= macs)
    }'
