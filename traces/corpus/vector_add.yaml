grid: [16]
block: [256]
args:
  - {name: a, type: f32, count: 4096, fill: random}
  - {name: b, type: f32, count: 4096, fill: random}
  - {name: c, type: f32, count: 4096}
  - {name: n, type: i32, value: 4096}
