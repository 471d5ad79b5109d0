grid: [4, 4]
block: [32, 8]
args:
  - {name: in, type: f32, count: 16384, fill: random}
  - {name: out, type: f32, count: 16384}
  - {name: width, type: i32, value: 128}
  - {name: height, type: i32, value: 128}
