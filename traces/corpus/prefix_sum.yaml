grid: [16]
block: [256]
args:
  - {name: in, type: u32, count: 4096, fill: random}
  - {name: out, type: u32, count: 4096}
  - {name: totals, type: u32, count: 16}
