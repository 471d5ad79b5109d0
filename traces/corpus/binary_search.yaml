grid: [16]
block: [256]
args:
  - {name: sorted, type: u32, count: 4096, fill: iota}
  - {name: keys, type: u32, count: 4096, fill: random}
  - {name: positions, type: u32, count: 4096}
  - {name: n, type: u32, value: 4096}
