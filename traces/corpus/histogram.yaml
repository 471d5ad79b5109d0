grid: [16]
block: [256]
args:
  - {name: data, type: u32, count: 32768, fill: random}
  - {name: bins, type: u32, count: 256}
  - {name: n, type: i32, value: 32768}
