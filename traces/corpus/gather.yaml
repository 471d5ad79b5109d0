grid: [16]
block: [256]
args:
  - {name: table, type: f32, count: 4096, fill: random}
  - {name: indices, type: i32, count: 128, fill: iota}
  - {name: out, type: f32, count: 4096}
  - {name: width, type: i32, value: 32}
  - {name: n, type: i32, value: 4096}
