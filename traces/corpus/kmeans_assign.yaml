grid: [16]
block: [256]
args:
  - {name: points, type: f32, count: 32768, fill: random}
  - {name: centres, type: f32, count: 40, fill: random}
  - {name: labels, type: i32, count: 4096}
  - {name: n, type: i32, value: 4096}
  - {name: clusters, type: i32, value: 5}
  - {name: features, type: i32, value: 8}
