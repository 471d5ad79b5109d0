grid: [16]
block: [256]
args:
  - {name: state, type: u32, count: 16, fill: random}
  - {name: in, type: u32, count: 65536, fill: random}
  - {name: out, type: u32, count: 65536}
  - {name: rounds, type: i32, value: 20}
