grid: [16]
block: [256]
args:
  - {name: call, type: f32, count: 32768}
  - {name: put, type: f32, count: 32768}
  - {name: price, type: f32, count: 32768, fill: random}
  - {name: strike, type: f32, count: 32768, fill: random}
  - {name: years, type: f32, count: 32768, fill: random}
  - {name: rate, type: f32, value: 0.02}
  - {name: volatility, type: f32, value: 0.3}
  - {name: n, type: i32, value: 32768}
