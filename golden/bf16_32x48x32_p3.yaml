name: bf16_32x48x32_p3
target: gfx950
a: bf16
d: f32
tile: [32, 48, 32]
waves: [1, 3]
prefetch: 3
