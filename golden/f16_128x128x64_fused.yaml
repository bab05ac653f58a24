name: f16_128x128x64_fused
target: gfx950
a: f16
tile: [128, 128, 64]
swizzle: [b]
epilogue: {bias: f16, activation: gelu, scale_alpha_vec: true}
