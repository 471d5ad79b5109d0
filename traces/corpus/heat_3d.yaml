grid: [4, 4]
block: [16, 16]
args:
  - {name: in, type: f32, count: 60984, fill: random}
  - {name: out, type: f32, count: 60984}
  - {name: rate, type: f32, value: 0.1}
  - {name: pitch, type: i32, value: 66}
  - {name: plane, type: i32, value: 4356}
  - {name: depth, type: i32, value: 12}
