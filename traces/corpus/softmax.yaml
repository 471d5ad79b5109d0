grid: [16]
block: [256]
args:
  - {name: in, type: f32, count: 32768, fill: random}
  - {name: out, type: f32, count: 32768}
  - {name: columns, type: i32, value: 2048}
