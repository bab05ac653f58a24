name: bf16_64x64x64
target: gfx950
a: bf16
tile: [64, 64, 64]
waves: [2, 2]
