grid: [16]
block: [256]
args:
  - {name: weight, type: f32, count: 4096, fill: random}
  - {name: mean, type: f32, count: 4096, fill: random}
  - {name: variance, type: f32, count: 4096, fill: random}
  - {name: gradient, type: f32, count: 4096, fill: random}
  - {name: rate, type: f32, value: 0.001}
  - {name: beta1, type: f32, value: 0.9}
  - {name: beta2, type: f32, value: 0.999}
  - {name: n, type: i32, value: 4096}
