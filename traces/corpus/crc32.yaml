grid: [16]
block: [256]
args:
  - {name: messages, type: u32, count: 65536, fill: random}
  - {name: table, type: u32, count: 256, fill: random}
  - {name: sums, type: u32, count: 4096}
  - {name: words, type: i32, value: 16}
