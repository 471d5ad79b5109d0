grid: [1536]
block: [256]
args:
  - {name: a, type: i32, count: 393219, fill: random}
  - {name: out, type: i32, count: 393216}
