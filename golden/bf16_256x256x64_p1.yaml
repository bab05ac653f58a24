name: bf16_256x256x64_p1
target: gfx950
a: bf16
tile: [256, 256, 64]
waves: [2, 2]
prefetch: 1
