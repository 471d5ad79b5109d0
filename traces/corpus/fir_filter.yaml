grid: [16]
block: [256]
args:
  - {name: signal, type: f32, count: 4128, fill: random}
  - {name: taps, type: f32, count: 32, fill: random}
  - {name: out, type: f32, count: 4096}
  - {name: length, type: i32, value: 32}
