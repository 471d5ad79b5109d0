grid: [4, 4]
block: [16, 16]
args:
  - {name: in, type: f32, count: 4096, fill: random}
  - {name: weights, type: f32, count: 25, fill: random}
  - {name: out, type: f32, count: 4096}
  - {name: width, type: i32, value: 64}
  - {name: height, type: i32, value: 64}
