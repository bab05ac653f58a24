name: bf16_384x256x64
target: gfx950
a: bf16
tile: [384, 256, 64]
waves: [2, 2]
