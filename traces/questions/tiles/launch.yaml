# One compute unit's share of a large launch: run it with --set compute_units=1.
grid: [20]
block: [256]
args:
  - {name: in, type: u32, count: 1310720, fill: random}
  - {name: out, type: u32, count: 5120}
