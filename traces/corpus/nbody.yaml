grid: [16]
block: [256]
args:
  - {name: bodies, type: f32, count: 16384, fill: random}
  - {name: accelerations, type: f32, count: 16384}
  - {name: softening, type: f32, value: 0.01}
  - {name: n, type: i32, value: 256}
