grid: [32, 32]
block: [16, 16]
args:
  - {name: a, type: f32, count: 262144, fill: random}
  - {name: b, type: f32, count: 262144, fill: iota}
  - {name: c, type: f32, count: 262144}
  - {name: n, type: u32, value: 512}
