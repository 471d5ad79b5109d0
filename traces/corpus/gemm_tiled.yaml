grid: [4, 4]
block: [16, 16]
args:
  - {name: a, type: f32, count: 8192, fill: random}
  - {name: b, type: f32, count: 8192, fill: random}
  - {name: c, type: f32, count: 4096}
  - {name: n, type: i32, value: 64}
  - {name: depth, type: i32, value: 128}
