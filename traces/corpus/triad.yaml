grid: [16]
block: [256]
args:
  - {name: a, type: f64, count: 65536}
  - {name: b, type: f64, count: 65536, fill: random}
  - {name: c, type: f64, count: 65536, fill: random}
  - {name: scalar, type: f64, value: 3.0}
  - {name: n, type: i32, value: 65536}
