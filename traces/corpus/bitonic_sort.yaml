grid: [16]
block: [256]
args:
  - {name: keys, type: u32, count: 8192, fill: random}
