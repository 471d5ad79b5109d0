# Cold runs between the profiler's timestamps; each is the median of 100. The card is inferred from the project's other
# files, and its clock was not recorded.
suite: kernels
family: I
title: One wave's chain of loads on R9 Nano
source: sarchlab/mgpusim@93de3fff microbench/dram_read/gpu.csv and microbench/l2_read/gpu.csv (MIT)
gpu: r9-nano
experiments:
  - experiment: load_chain
    label: $first loads from DRAM, then $second from the L2
    code: |
      .set FIRST, $first
      .set SECOND, $second
    file: kernels/load_chain.s
    launch: "{grid: [1], block: [64], args: [{name: in, type: u8, count: 2097152}]}"
    unit: us
    timestamps_us: 2.3  # fitted: what the timestamps add to I-001
    model: timestamps_us + us
    rows:
      - {id: I-001, hardware: 3.36, first: 0, second: 0, fit: true}
      - {id: I-002, hardware: 52.16, first: 128, second: 0}
      - {id: I-003, hardware: 229.44, first: 512, second: 0}
      - {id: I-004, hardware: 465.76, first: 1024, second: 0}
      - {id: I-005, hardware: 938.24, first: 2048, second: 0}
      - {id: I-006, hardware: 1883.36, first: 4096, second: 0, fit: true}
      - {id: I-007, hardware: 1882.88, first: 4096, second: 0}
      - {id: I-008, hardware: 1892.95, first: 4096, second: 64}
      - {id: I-009, hardware: 1901.83, first: 4096, second: 128, fit: true}
