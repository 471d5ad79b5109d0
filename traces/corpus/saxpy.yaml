grid: [16]
block: [256]
args:
  - {name: a, type: f32, value: 2.5}
  - {name: x, type: f32, count: 65536, fill: random}
  - {name: y, type: f32, count: 65536, fill: random}
  - {name: n, type: i32, value: 65536}
