# Each time is a hundredth of 100 runs queued back to back. The clock was not pinned, and the author calls the figures
# diagnostic.
suite: kernels
family: B
title: The same programs on RX 570
source: allbilly/mgpusim@3144b595 gpu_perf_scripts/calibration/rx570/hw_size_sweep.csv
gpu: rx570
clock_mhz: 1256
set: clock_mhz=$clock_mhz
file: compiled/mgpusim.gfx803.s
warm: 1
unit: us
queued_launch_us: 3.2  # fitted: what the launch adds to B-001
model: queued_launch_us + us
experiments:
  - experiment: vectoradd
    block: 64
    label: vectoradd, $n floats
    groups: n / block
    launch: |
      kernel: vectoradd
      grid: [${groups}]
      block: [$block]
      args:
        - {name: a, type: f32, count: ${groups * block}}
        - {name: b, type: f32, count: ${groups * block}}
        - {name: c, type: f32, count: ${groups * block}}
        - {type: i32, value: ${groups * block}}
    rows:
      - {id: B-001, hardware: 4.643, n: 4096, fit: true}
      - {id: B-002, hardware: 5.059, n: 16384}
      - {id: B-003, hardware: 9.299, n: 65536, fit: true}
      - {id: B-004, hardware: 29.664, n: 262144, fit: true}

  - experiment: matrix_multiply
    label: matrix multiply, $n^3
    steps: n / 32
    launch: |
      kernel: multiply_lds
      grid: [${n / 32}, ${n / 32}]
      block: [8, 8]
      args:
        - {name: a, type: f32, count: ${n * n}}
        - {name: b, type: f32, count: ${n * n}}
        - {name: c, type: f32, count: ${n * n}}
        - {type: i32, value: $n}
        - {type: i32, value: ${steps}}
    rows:
      - {id: B-005, hardware: 28.551, n: 64}
      - {id: B-006, hardware: 39.549, n: 96}
      - {id: B-007, hardware: 52.396, n: 128}
      - {id: B-008, hardware: 62.615, n: 160}

  - experiment: transpose
    label: transpose, $n x $n
    diagonals: n / 64
    launch: |
      kernel: transpose
      grid: [${n / 64}, ${diagonals}]
      block: [16, 16]
      args:
        - {name: out, type: f32, count: ${n * n}}
        - {name: in, type: f32, count: ${n * n}}
        - {type: u32, value: ${n / 64}}
    rows:
      - {id: B-009, hardware: 5.95, n: 128}
      - {id: B-010, hardware: 6.464, n: 256}
      - {id: B-011, hardware: 13.493, n: 384}
      - {id: B-012, hardware: 22.579, n: 512}

  - experiment: fir
    taps: 16
    label: fir, $n outputs, $taps taps
    launch: |
      kernel: fir
      grid: [${n / 256}]
      block: [256]
      args:
        - {name: out, type: f32, count: $n}
        - {name: coefficients, type: f32, count: 64}
        - {name: in, type: f32, count: $n}
        - {name: history, type: f32, count: 64}
        - {type: u32, value: $taps}
    rows:
      - {id: B-013, hardware: 7.862, n: 2048}
      - {id: B-014, hardware: 7.846, n: 4096}
      - {id: B-015, hardware: 7.875, n: 8192}
      - {id: B-016, hardware: 7.986, n: 16384}
