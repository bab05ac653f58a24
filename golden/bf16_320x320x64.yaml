name: bf16_320x320x64
target: gfx950
a: bf16
tile: [320, 320, 64]
waves: [2, 2]
