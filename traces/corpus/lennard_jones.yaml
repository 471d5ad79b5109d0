grid: [16]
block: [256]
args:
  - {name: positions, type: f32, count: 131072, fill: random}
  - {name: neighbours, type: i32, count: 32768, fill: iota}
  - {name: forces, type: f32, count: 16384}
  - {name: cutoff, type: f32, value: 1.0}
  - {name: atoms, type: i32, value: 4096}
  - {name: count, type: i32, value: 8}
