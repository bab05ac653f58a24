name: mxfp4_256x256x256_p2
target: gfx950
a: mxfp4
tile: [256, 256, 256]
swizzle: [b]
scale_layout: swizzled
prefetch: 2
