grid: [16]
block: [256]
args:
  - {name: in, type: f32, count: 32768, fill: random}
  - {name: bias, type: f32, count: 768, fill: random}
  - {name: out, type: f32, count: 32768}
  - {name: channels, type: u32, value: 768}
  - {name: n, type: u32, value: 32768}
