grid: [16]
block: [256]
args:
  - {name: in, type: u8, count: 16384, fill: random}
  - {name: y, type: u8, count: 4096}
  - {name: u, type: u8, count: 4096}
  - {name: v, type: u8, count: 4096}
  - {name: n, type: i32, value: 4096}
