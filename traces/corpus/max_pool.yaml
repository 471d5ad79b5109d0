grid: [16]
block: [256]
args:
  - {name: in, type: f32, count: 16384, fill: random}
  - {name: out, type: f32, count: 4096}
  - {name: positions, type: i32, count: 4096}
  - {name: width, type: i32, value: 64}
  - {name: height, type: i32, value: 64}
  - {name: n, type: i32, value: 4096}
