grid: [16]
block: [256]
args:
  - {name: out, type: u32, count: 131072}
  - {name: seed, type: u32, value: 12345}
  - {name: n, type: i32, value: 32768}
