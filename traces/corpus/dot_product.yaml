grid: [16]
block: [256]
args:
  - {name: a, type: f32, count: 65536, fill: random}
  - {name: b, type: f32, count: 65536, fill: random}
  - {name: sums, type: f32, count: 16}
  - {name: n, type: i32, value: 65536}
