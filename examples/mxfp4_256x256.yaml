# MXFP4 weights that the host has swizzled go straight to registers; the activations go through LDS.
name: mxfp4_256x256
target: gfx950
a: mxfp4
tile: [256, 256, 256]
swizzle: [b]
scale_layout: swizzled
