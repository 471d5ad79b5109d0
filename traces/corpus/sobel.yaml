grid: [4, 4]
block: [16, 16]
args:
  - {name: in, type: u8, count: 4356, fill: random}
  - {name: out, type: u8, count: 4356}
  - {name: pitch, type: i32, value: 66}
