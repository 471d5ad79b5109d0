# A launch captured by `gcnsim exec` on mi50. Repeat it with: gcnsim run weigh_rows.s --launch weigh_rows.yaml
grid: [1, 1, 1]
block: [2, 1, 1]
lds: 0
args:
  - {name: arg0, type: u64, value: [0x56112f4bfa01, 0x300000060000, 0x56112f4b0004]}
  - {name: arg1, type: i32, count: 2, address: 0x300000040000}
variables:
  - {name: "weights", type: u32, file: weigh_rows.variable0.bin}
buffers:
  - {name: buffer0, type: u32, file: weigh_rows.buffer0.bin, address: 0x300000060000}
  - {name: buffer1, type: u32, file: weigh_rows.buffer1.bin, address: 0x300000020000}
  - {name: buffer2, type: u32, file: weigh_rows.buffer2.bin, address: 0x300000000000}
