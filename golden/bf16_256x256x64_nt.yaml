name: bf16_256x256x64_nt
target: gfx950
a: bf16
layout: NT
tile: [256, 256, 64]
