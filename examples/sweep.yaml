# One kernel for each combination. Those that do not fit are listed with their reasons.
name: f16
target: gfx950
a: f16
d: f32
waves: [2, 2]
sizes: [512x512x1024, 63x65x31]
sweep:
  tile: [[128, 128, 64], [256, 256, 64]]
  prefetch: [1, 2, 3]
