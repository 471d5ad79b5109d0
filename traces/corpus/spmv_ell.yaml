grid: [16]
block: [256]
args:
  - {name: values, type: f64, count: 49152, fill: random}
  - {name: columns, type: i32, count: 49152, fill: iota}
  - {name: x, type: f64, count: 49152, fill: random}
  - {name: y, type: f64, count: 4096}
  - {name: rows, type: i32, value: 4096}
  - {name: width, type: i32, value: 12}
