# Small enough to read its listing, and to draw its graph.
name: small
target: gfx950
a: bf16
tile: [64, 32, 64]
waves: [2, 2]
