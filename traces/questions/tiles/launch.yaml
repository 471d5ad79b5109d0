# One compute unit's share of a large launch: run it with --set compute_units=1.
grid: [16]
block: [256]
args:
  - {name: in, type: u32, count: 1048576, fill: random}
  - {name: out, type: u32, count: 4096}
