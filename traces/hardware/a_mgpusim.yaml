# Each time is the least of 51 warm runs, each between its own pair of HIP events. The clock was not recorded.
suite: kernels
family: A
title: MGPUSim's HIP programs on MI300A
source: sarchlab/mgpusim@d01e70d5 gpu_perf_scripts/mi300a.csv (MIT)
gpu: mi300a
file: compiled/mgpusim.gfx942.s
warm: 1
unit: us
# Fitted: no run takes less than 4.1 us, and the events and the launch add 3.3 us to longer ones (A-037).
model: max(4.1, 3.3 + us)
experiments:
  - experiment: vectoradd
    block: 256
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
    # Data that outgrows the L3 is never warm.
    warm: 12 * n < l3_bytes
    shrink: groups
    small: 8192 * (1 - warm)
    large: 16384
    rows:
      - {id: A-001, hardware: 4.2, n: 1024, fit: true}
      - {id: A-002, hardware: 4.2, n: 2048}
      - {id: A-003, hardware: 4.2, n: 4096}
      - {id: A-004, hardware: 4.3, n: 8192}
      - {id: A-005, hardware: 4.4, n: 16384}
      - {id: A-006, hardware: 4.2, n: 32768}
      - {id: A-007, hardware: 4.3, n: 65536}
      - {id: A-008, hardware: 4.4, n: 131072}
      - {id: A-009, hardware: 4.5, n: 262144}
      - {id: A-010, hardware: 5.0, n: 524288}
      - {id: A-011, hardware: 6.3, n: 1048576}
      - {id: A-012, hardware: 9.9, n: 2097152}
      - {id: A-013, hardware: 15.6, n: 4194304}
      - {id: A-014, hardware: 27.4, n: 8388608}
      - {id: A-015, hardware: 51.0, n: 16777216, fit: true}
      - {id: A-016, hardware: 110.0, n: 33554432}
      - {id: A-017, hardware: 223.6, n: 67108864}
      - {id: A-018, hardware: 489.5, n: 134217728, fit: true}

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
    warm: 8 * n * n < l3_bytes
    shrink: diagonals
    small: ceil(large / 2) * (1 - warm)
    large: ceil(2304 * 64 / n)
    rows:
      - {id: A-019, hardware: 4.1, n: 64}
      - {id: A-020, hardware: 4.3, n: 128}
      - {id: A-021, hardware: 4.3, n: 192}
      - {id: A-022, hardware: 4.4, n: 256}
      - {id: A-023, hardware: 4.3, n: 384}
      - {id: A-024, hardware: 4.7, n: 512}
      - {id: A-025, hardware: 5.1, n: 768}
      - {id: A-026, hardware: 5.8, n: 1024}
      - {id: A-027, hardware: 7.2, n: 1536}
      - {id: A-028, hardware: 10.2, n: 2048}
      - {id: A-029, hardware: 22.1, n: 3072}
      - {id: A-030, hardware: 36.0, n: 4096}
      - {id: A-031, hardware: 77.2, n: 6144}
      - {id: A-032, hardware: 152.1, n: 8192}
      - {id: A-033, hardware: 809.4, n: 12288}
      - {id: A-034, hardware: 1069.7, n: 16384}

  - experiment: fir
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
    shrink: taps
    small: 8
    large: 16 + 48 * (n < 65536)
    rows:
      - {id: A-035, hardware: 4.2, n: 1024, taps: 8}
      - {id: A-036, hardware: 5.0, n: 1024, taps: 16}
      - {id: A-037, hardware: 6.6, n: 1024, taps: 32, fit: true}
      - {id: A-038, hardware: 9.5, n: 1024, taps: 64}
      - {id: A-039, hardware: 4.4, n: 4096, taps: 8}
      - {id: A-040, hardware: 5.2, n: 4096, taps: 16}
      - {id: A-041, hardware: 6.6, n: 4096, taps: 32}
      - {id: A-042, hardware: 9.7, n: 4096, taps: 64}
      - {id: A-043, hardware: 4.4, n: 16384, taps: 8}
      - {id: A-044, hardware: 5.1, n: 16384, taps: 16}
      - {id: A-045, hardware: 6.7, n: 16384, taps: 32}
      - {id: A-046, hardware: 9.7, n: 16384, taps: 64}
      - {id: A-047, hardware: 4.5, n: 65536, taps: 8}
      - {id: A-048, hardware: 5.2, n: 65536, taps: 16}
      - {id: A-049, hardware: 6.8, n: 65536, taps: 32}
      - {id: A-050, hardware: 9.5, n: 65536, taps: 64}
      - {id: A-051, hardware: 5.3, n: 262144, taps: 8}
      - {id: A-052, hardware: 6.0, n: 262144, taps: 16}
      - {id: A-053, hardware: 8.2, n: 262144, taps: 32}
      - {id: A-054, hardware: 11.9, n: 262144, taps: 64}

  - experiment: kmeans
    label: kmeans, $n points, $features features
    clusters: 5
    launch: |
      kernel: kmeans
      grid: [${n / 256}]
      block: [256]
      args:
        - {name: feature, type: f32, count: ${n * features}}
        - {name: centre, type: f32, count: ${5 * features}}
        - {name: nearest, type: i32, count: $n}
        - {type: i32, value: $n}
        - {type: i32, value: $clusters}
        - {type: i32, value: $features}
    # From 16 MiB on nothing stays in an L1, so every cluster takes as long as the first.
    shrink: clusters
    small: 0
    large: 1 + 4 * (n * features < 4194304)
    rows:
      - {id: A-055, hardware: 7.0, n: 1024, features: 8}
      - {id: A-056, hardware: 10.2, n: 1024, features: 16}
      - {id: A-057, hardware: 16.8, n: 1024, features: 32, fit: true}
      - {id: A-058, hardware: 42.0, n: 1024, features: 64}
      - {id: A-059, hardware: 7.3, n: 4096, features: 8}
      - {id: A-060, hardware: 10.6, n: 4096, features: 16}
      - {id: A-061, hardware: 17.0, n: 4096, features: 32}
      - {id: A-062, hardware: 41.6, n: 4096, features: 64}
      - {id: A-063, hardware: 7.2, n: 16384, features: 8}
      - {id: A-064, hardware: 10.6, n: 16384, features: 16}
      - {id: A-065, hardware: 17.2, n: 16384, features: 32}
      - {id: A-066, hardware: 42.5, n: 16384, features: 64}
      - {id: A-067, hardware: 7.3, n: 65536, features: 8}
      - {id: A-068, hardware: 10.6, n: 65536, features: 16}
      - {id: A-069, hardware: 22.8, n: 65536, features: 32, fit: true}
      - {id: A-070, hardware: 82.3, n: 65536, features: 64, fit: true}
      - {id: A-071, hardware: 9.4, n: 262144, features: 8}
      - {id: A-072, hardware: 26.8, n: 262144, features: 16}
      - {id: A-073, hardware: 49.5, n: 262144, features: 32}
      - {id: A-074, hardware: 95.0, n: 262144, features: 64}

  - experiment: bicg
    label: bicg, $n x $n, two launches
    trips: n
    launch: |
      kernel: bicg_rows
      grid: [${ceil(n / 256)}]
      block: [256]
      args:
        - {name: a, type: f32, count: ${n * n}}
        - {name: p, type: f32, count: $n}
        - {name: q, type: f32, count: $n}
        - {name: r, type: f32, count: $n}
        - {name: s, type: f32, count: $n}
        - {type: i32, value: $n}
        - {type: i32, value: ${trips}}
    then: bicg_columns
    # From 2048 on, the matrix outgrows the L2s that it goes through, though a shortened run would not.
    fit: true
    set: l2.kept_between_launches=${n < 2048}
    shrink: trips
    small: 32
    large: 96 + n * (n < 2048)
    rows:
      - {id: A-075, hardware: 17.1, n: 48}
      - {id: A-076, hardware: 22.2, n: 64}
      - {id: A-077, hardware: 31.6, n: 96}
      - {id: A-078, hardware: 45.8, n: 128}
      - {id: A-079, hardware: 62.7, n: 192}
      - {id: A-080, hardware: 123.3, n: 256}
      - {id: A-081, hardware: 182.3, n: 384}
      - {id: A-082, hardware: 250.8, n: 512}
      - {id: A-083, hardware: 407.9, n: 768}
      - {id: A-084, hardware: 541.2, n: 1024}
      - {id: A-085, hardware: 902.0, n: 1536}
      - {id: A-086, hardware: 1288.8, n: 2048}
      - {id: A-087, hardware: 1944.5, n: 3072}
      - {id: A-088, hardware: 2606.4, n: 4096}
      - {id: A-089, hardware: 3931.2, n: 6144}
      - {id: A-090, hardware: 5562.9, n: 8192}

  - experiment: matrix_multiply
    label: matrix multiply, $n^3
    steps: n / 32
    launch: |
      kernel: multiply_global
      grid: [${n / 32}, ${n / 32}]
      block: [8, 8]
      args:
        - {name: a, type: f32, count: ${n * n}}
        - {name: b, type: f32, count: ${n * n}}
        - {name: c, type: f32, count: ${n * n}}
        - {type: i32, value: $n}
        - {type: i32, value: ${steps}}
        - {name: staged, type: f32, count: 1024}
    shrink: steps
    small: 1
    large: 2
    rows:
      - {id: A-091, hardware: 8.0, n: 32}
      - {id: A-092, hardware: 12.5, n: 64}
      - {id: A-093, hardware: 16.4, n: 96}
      - {id: A-094, hardware: 21.4, n: 128}
      - {id: A-095, hardware: 25.7, n: 160}
      - {id: A-096, hardware: 29.8, n: 192}
      - {id: A-097, hardware: 39.4, n: 256}
      - {id: A-098, hardware: 48.0, n: 320}
      - {id: A-099, hardware: 57.1, n: 384}
      - {id: A-100, hardware: 76.4, n: 512}
      - {id: A-101, hardware: 96.4, n: 640}
      - {id: A-102, hardware: 115.7, n: 768}
      - {id: A-103, hardware: 179.5, n: 1024}

  - experiment: nbody
    label: nbody, $n bodies
    tiles: n / 256
    # Every workgroup has a compute unit to itself, so six stand for any number.
    launch: |
      kernel: nbody
      grid: [${min(n / 256, 6)}]
      block: [256]
      args:
        - {name: position, type: f32, count: 6144, fill: random}
        - {name: velocity, type: f32, count: 6144}
        - {name: staged, type: f32, count: 1024}
        - {name: new_position, type: f32, count: 6144}
        - {name: new_velocity, type: f32, count: 6144}
        - {type: u32, value: ${tiles}}
        - {type: f32, value: 0.005}
        - {type: f32, value: 50}
    shrink: tiles
    small: 1
    large: 2
    rows:
      - {id: A-104, hardware: 47.6, n: 256, fit: true}
      - {id: A-105, hardware: 90.8, n: 512}
      - {id: A-106, hardware: 135.0, n: 768}
      - {id: A-107, hardware: 179.2, n: 1024}
      - {id: A-108, hardware: 223.6, n: 1280}
      - {id: A-109, hardware: 267.6, n: 1536}
      - {id: A-110, hardware: 355.9, n: 2048}
      - {id: A-111, hardware: 446.0, n: 2560}
      - {id: A-112, hardware: 534.1, n: 3072}
      - {id: A-113, hardware: 711.7, n: 4096}
      - {id: A-114, hardware: 888.4, n: 5120}
      - {id: A-115, hardware: 1066.2, n: 6144}
      - {id: A-116, hardware: 1421.0, n: 8192}
