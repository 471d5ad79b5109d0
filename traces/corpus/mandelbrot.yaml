grid: [4, 4]
block: [16, 16]
args:
  - {name: out, type: i32, count: 4096}
  - {name: left, type: f32, value: -0.9}
  - {name: top, type: f32, value: 0.05}
  - {name: step, type: f32, value: 0.01}
  - {name: width, type: i32, value: 64}
  - {name: limit, type: i32, value: 64}
