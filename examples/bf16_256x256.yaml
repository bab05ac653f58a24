# The workhorse: four waves compute a 256x256 tile of D, 64 elements of K at a time.
name: bf16_256x256
target: gfx950
a: bf16
tile: [256, 256, 64]
waves: [2, 2]
