grid: [4, 4]
block: [16, 16]
args:
  - {name: a, type: f32, count: 4096, fill: random}
  - {name: b, type: f32, count: 4096, fill: random}
  - {name: c, type: f32, count: 4096, fill: random}
  - {name: alpha, type: f32, value: 1.5}
  - {name: beta, type: f32, value: 0.5}
  - {name: n, type: i32, value: 64}
