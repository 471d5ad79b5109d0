grid: [16]
block: [256]
args:
  - {name: matrix, type: f32, count: 131072, fill: random}
  - {name: x, type: f32, count: 32, fill: random}
  - {name: y, type: f32, count: 4096}
  - {name: rows, type: i32, value: 4096}
  - {name: columns, type: i32, value: 32}
