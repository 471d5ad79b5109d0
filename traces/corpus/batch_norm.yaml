grid: [16]
block: [256]
args:
  - {name: in, type: f32, count: 65536, fill: random}
  - {name: out, type: f32, count: 65536}
  - {name: mean, type: f32, count: 16, fill: random}
  - {name: variance, type: f32, count: 16, fill: random}
  - {name: gain, type: f32, count: 16, fill: random}
  - {name: bias, type: f32, count: 16, fill: random}
  - {name: plane, type: i32, value: 1024}
