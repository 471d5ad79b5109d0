grid: [16]
block: [256]
args:
  - {name: table, type: u64, count: 65536, fill: random}
  - {name: hashes, type: u64, count: 4096}
  - {name: rows, type: i32, value: 4096}
  - {name: columns, type: i32, value: 16}
