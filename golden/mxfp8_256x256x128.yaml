name: mxfp8_256x256x128
target: gfx950
a: mxfp8
tile: [256, 256, 128]
scale_layout: swizzled
