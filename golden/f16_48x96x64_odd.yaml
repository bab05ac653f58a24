name: f16_48x96x64_odd
target: gfx950
a: f16
tile: [48, 96, 64]
waves: [1, 2]
