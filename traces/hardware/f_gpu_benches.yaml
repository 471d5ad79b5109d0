# Only the figures are taken from this source. The stream rows did not record their clock.
suite: kernels
family: F
title: gpu-benches on MI100, MI210, MI300A and MI300X
source: RRZE-HPC/gpu-benches@1038c5d0 $folder/$gpu.txt
file: compiled/gpu_benches.$target.s
experiments:
  - experiment: stream
    folder: gpu-stream
    label: stream $kernel, $resident x $block threads a compute unit
    groups: 268435456 / block
    launch: |
      kernel: stream_$kernel
      grid: [${groups}]
      block: [$block]
      lds: ${65536 / resident}
      args:
        - {name: a, type: f64, count: ${groups * block}}
        - {name: b, type: f64, count: ${groups * block}}
        - {name: c, type: f64, count: ${groups * block}}
        - {name: d, type: f64, count: ${groups * block}}
        - {type: u64, value: ${groups * block}}
        - {type: u8, value: 0}
    shrink: groups
    small: 2 * resident * compute_units
    large: 7 * resident * compute_units
    unit: GB/s
    model: bytes * groups * block / us / 1000
    rows:
      - {id: F-001, hardware: 128, gpu: mi100, kernel: init, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-002, hardware: 98, gpu: mi100, kernel: read, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-003, hardware: 264, gpu: mi100, kernel: triad, bytes: 32, resident: 1, block: 64}
      - {id: F-004, hardware: 256, gpu: mi100, kernel: init, bytes: 8, resident: 2, block: 64}
      - {id: F-005, hardware: 194, gpu: mi100, kernel: read, bytes: 8, resident: 2, block: 64}
      - {id: F-006, hardware: 494, gpu: mi100, kernel: triad, bytes: 32, resident: 2, block: 64}
      - {id: F-007, hardware: 493, gpu: mi100, kernel: init, bytes: 8, resident: 2, block: 128}
      - {id: F-008, hardware: 352, gpu: mi100, kernel: read, bytes: 8, resident: 2, block: 128}
      - {id: F-009, hardware: 802, gpu: mi100, kernel: triad, bytes: 32, resident: 2, block: 128}
      - {id: F-010, hardware: 901, gpu: mi100, kernel: init, bytes: 8, resident: 2, block: 256, fit: true}
      - {id: F-011, hardware: 693, gpu: mi100, kernel: read, bytes: 8, resident: 2, block: 256}
      - {id: F-012, hardware: 969, gpu: mi100, kernel: triad, bytes: 32, resident: 2, block: 256}
      - {id: F-013, hardware: 1095, gpu: mi100, kernel: init, bytes: 8, resident: 2, block: 512, fit: true}
      - {id: F-014, hardware: 796, gpu: mi100, kernel: read, bytes: 8, resident: 2, block: 512, fit: true}
      - {id: F-015, hardware: 767, gpu: mi100, kernel: triad, bytes: 32, resident: 2, block: 512}
      - {id: F-016, hardware: 793, gpu: mi100, kernel: init, bytes: 8, resident: 2, block: 1024}
      - {id: F-017, hardware: 737, gpu: mi100, kernel: read, bytes: 8, resident: 2, block: 1024}
      - {id: F-018, hardware: 718, gpu: mi100, kernel: triad, bytes: 32, resident: 2, block: 1024}
      - {id: F-030, hardware: 128, gpu: mi210, kernel: init, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-031, hardware: 92, gpu: mi210, kernel: read, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-032, hardware: 243, gpu: mi210, kernel: triad, bytes: 32, resident: 1, block: 64}
      - {id: F-033, hardware: 253, gpu: mi210, kernel: init, bytes: 8, resident: 2, block: 64, fit: true}
      - {id: F-034, hardware: 185, gpu: mi210, kernel: read, bytes: 8, resident: 2, block: 64}
      - {id: F-035, hardware: 465, gpu: mi210, kernel: triad, bytes: 32, resident: 2, block: 64}
      - {id: F-036, hardware: 487, gpu: mi210, kernel: init, bytes: 8, resident: 2, block: 128}
      - {id: F-037, hardware: 345, gpu: mi210, kernel: read, bytes: 8, resident: 2, block: 128}
      - {id: F-038, hardware: 825, gpu: mi210, kernel: triad, bytes: 32, resident: 2, block: 128}
      - {id: F-039, hardware: 907, gpu: mi210, kernel: init, bytes: 8, resident: 2, block: 256}
      - {id: F-040, hardware: 662, gpu: mi210, kernel: read, bytes: 8, resident: 2, block: 256}
      - {id: F-041, hardware: 1144, gpu: mi210, kernel: triad, bytes: 32, resident: 2, block: 256}
      - {id: F-042, hardware: 1446, gpu: mi210, kernel: init, bytes: 8, resident: 2, block: 512}
      - {id: F-043, hardware: 1159, gpu: mi210, kernel: read, bytes: 8, resident: 2, block: 512, fit: true}
      - {id: F-044, hardware: 1217, gpu: mi210, kernel: triad, bytes: 32, resident: 2, block: 512}
      - {id: F-045, hardware: 1511, gpu: mi210, kernel: init, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-046, hardware: 1370, gpu: mi210, kernel: read, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-047, hardware: 1225, gpu: mi210, kernel: triad, bytes: 32, resident: 2, block: 1024, fit: true}
      - {id: F-059, hardware: 408, gpu: mi300a, kernel: init, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-060, hardware: 223, gpu: mi300a, kernel: read, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-061, hardware: 642, gpu: mi300a, kernel: triad, bytes: 32, resident: 1, block: 64}
      - {id: F-062, hardware: 807, gpu: mi300a, kernel: init, bytes: 8, resident: 2, block: 64}
      - {id: F-063, hardware: 447, gpu: mi300a, kernel: read, bytes: 8, resident: 2, block: 64}
      - {id: F-064, hardware: 1194, gpu: mi300a, kernel: triad, bytes: 32, resident: 2, block: 64}
      - {id: F-065, hardware: 1483, gpu: mi300a, kernel: init, bytes: 8, resident: 2, block: 128}
      - {id: F-066, hardware: 846, gpu: mi300a, kernel: read, bytes: 8, resident: 2, block: 128}
      - {id: F-067, hardware: 1874, gpu: mi300a, kernel: triad, bytes: 32, resident: 2, block: 128}
      - {id: F-068, hardware: 2174, gpu: mi300a, kernel: init, bytes: 8, resident: 2, block: 256}
      - {id: F-069, hardware: 1470, gpu: mi300a, kernel: read, bytes: 8, resident: 2, block: 256}
      - {id: F-070, hardware: 2626, gpu: mi300a, kernel: triad, bytes: 32, resident: 2, block: 256}
      - {id: F-071, hardware: 2778, gpu: mi300a, kernel: init, bytes: 8, resident: 2, block: 512}
      - {id: F-072, hardware: 2269, gpu: mi300a, kernel: read, bytes: 8, resident: 2, block: 512, fit: true}
      - {id: F-073, hardware: 2894, gpu: mi300a, kernel: triad, bytes: 32, resident: 2, block: 512}
      - {id: F-074, hardware: 3069, gpu: mi300a, kernel: init, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-075, hardware: 2677, gpu: mi300a, kernel: read, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-076, hardware: 3034, gpu: mi300a, kernel: triad, bytes: 32, resident: 2, block: 1024}
      - {id: F-082, hardware: 524, gpu: mi300x, kernel: init, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-083, hardware: 282, gpu: mi300x, kernel: read, bytes: 8, resident: 1, block: 64, fit: true}
      - {id: F-084, hardware: 839, gpu: mi300x, kernel: triad, bytes: 32, resident: 1, block: 64}
      - {id: F-085, hardware: 1030, gpu: mi300x, kernel: init, bytes: 8, resident: 2, block: 64}
      - {id: F-086, hardware: 554, gpu: mi300x, kernel: read, bytes: 8, resident: 2, block: 64}
      - {id: F-087, hardware: 1560, gpu: mi300x, kernel: triad, bytes: 32, resident: 2, block: 64}
      - {id: F-088, hardware: 1948, gpu: mi300x, kernel: init, bytes: 8, resident: 2, block: 128}
      - {id: F-089, hardware: 1049, gpu: mi300x, kernel: read, bytes: 8, resident: 2, block: 128}
      - {id: F-090, hardware: 2647, gpu: mi300x, kernel: triad, bytes: 32, resident: 2, block: 128}
      - {id: F-091, hardware: 3377, gpu: mi300x, kernel: init, bytes: 8, resident: 2, block: 256}
      - {id: F-092, hardware: 1959, gpu: mi300x, kernel: read, bytes: 8, resident: 2, block: 256}
      - {id: F-093, hardware: 3740, gpu: mi300x, kernel: triad, bytes: 32, resident: 2, block: 256}
      - {id: F-094, hardware: 4319, gpu: mi300x, kernel: init, bytes: 8, resident: 2, block: 512}
      - {id: F-095, hardware: 3098, gpu: mi300x, kernel: read, bytes: 8, resident: 2, block: 512, fit: true}
      - {id: F-096, hardware: 3169, gpu: mi300x, kernel: triad, bytes: 32, resident: 2, block: 512}
      - {id: F-097, hardware: 4801, gpu: mi300x, kernel: init, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-098, hardware: 4199, gpu: mi300x, kernel: read, bytes: 8, resident: 2, block: 1024, fit: true}
      - {id: F-099, hardware: 3866, gpu: mi300x, kernel: triad, bytes: 32, resident: 2, block: 1024, fit: true}

  - experiment: cache_read
    folder: gpu-cache
    label: every compute unit rereads $kib KiB
    unsteady: The source's own runs differ by over 40%.
    trips: 1e9 / 32 / block
    # What fits the L1 touches nothing shared, so one compute unit stands for all.
    shared: l1_bytes < 1024 * kib
    warm: shared
    launch: |
      kernel: cache_read_$kib
      grid: [${1 + (compute_units - 1) * shared}]
      block: [$block]
      args:
        - {name: out, type: f32, count: ${4 * block}}
        - {name: in, type: f32, count: ${256 * kib}}
        - {type: i32, value: 0}
        - {type: i32, value: ${trips}}
    shrink: trips
    small: 1 - shared
    large: 4 - 3 * shared
    unit: GB/s
    model: 32e9 * compute_units / us / 1000
    rows:
      - {id: F-019, hardware: 9098.8, gpu: mi100, kib: 4, block: 128}
      - {id: F-020, hardware: 8304.3, gpu: mi100, kib: 8, block: 256}
      - {id: F-021, hardware: 10485.8, gpu: mi100, kib: 16, block: 512}
      - {id: F-022, hardware: 2672.2, gpu: mi100, kib: 32, block: 512}
      - {id: F-023, hardware: 2515.0, gpu: mi100, kib: 64, block: 512}
      - {id: F-024, hardware: 2516.7, gpu: mi100, kib: 128, block: 512, fit: true}
      - {id: F-048, hardware: 10227.6, gpu: mi210, kib: 4, block: 128}
      - {id: F-049, hardware: 10555.5, gpu: mi210, kib: 8, block: 256}
      - {id: F-050, hardware: 10518.7, gpu: mi210, kib: 16, block: 512}
      - {id: F-051, hardware: 8437.3, gpu: mi210, kib: 32, block: 512, left_out: "$unsteady"}
      - {id: F-052, hardware: 4941.5, gpu: mi210, kib: 64, block: 512, left_out: "$unsteady"}
      - {id: F-053, hardware: 4299.3, gpu: mi210, kib: 128, block: 512, left_out: "$unsteady"}
      - {id: F-100, hardware: 38806.5, gpu: mi300x, kib: 4, block: 128}
      - {id: F-101, hardware: 38390.2, gpu: mi300x, kib: 8, block: 256}
      - {id: F-102, hardware: 38174.6, gpu: mi300x, kib: 16, block: 512}
      - {id: F-103, hardware: 38824.5, gpu: mi300x, kib: 32, block: 512}
      - {id: F-104, hardware: 32821.0, gpu: mi300x, kib: 64, block: 512}
      - {id: F-105, hardware: 27705.3, gpu: mi300x, kib: 128, block: 512}

  - experiment: pointer_chase
    folder: gpu-latency
    label: a pointer chase over $kib KiB
    # A run this short cannot fill a cache, so the buffer's size says which ones start warm.
    warm: 1024 * kib < max(l2_bytes, l3_bytes)
    fit: true
    set: clock_mhz=$clock_mhz l2.kept_between_launches=${1024 * kib < l2_bytes}
    setup: link_chain
    hops: 2e6
    launch: |
      kernel: pointer_chase
      grid: [1]
      block: [1]
      args:
        - {name: chain, type: u64, count: ${16 * ceil(8 * kib)}}
        - {type: u32, value: ${ceil(8 * kib)}}
        - {type: u32, value: ${min(ceil(8 * kib), 2048)}}
        - {type: i32, value: $hops}
    shrink: hops
    small: 512
    large: 2048
    unit: cycles/hop
    model: cycles / hops
    rows:
      - {id: F-025, hardware: 133.4, gpu: mi100, clock_mhz: 1430, kib: 4.2, fit: true}
      - {id: F-026, hardware: 262.8, gpu: mi100, clock_mhz: 1430, kib: 125.9, fit: true}
      - {id: F-027, hardware: 268.1, gpu: mi100, clock_mhz: 1430, kib: 2060.2}
      - {id: F-028, hardware: 544.3, gpu: mi100, clock_mhz: 1430, kib: 32716.0, fit: true}
      - {id: F-029, hardware: 581.1, gpu: mi100, clock_mhz: 1430, kib: 99392.0, fit: true}
      - {id: F-054, hardware: 129.0, gpu: mi210, clock_mhz: 1700, kib: 4.2, fit: true}
      - {id: F-055, hardware: 253.3, gpu: mi210, clock_mhz: 1700, kib: 129.4, fit: true}
      - {id: F-056, hardware: 254.5, gpu: mi210, clock_mhz: 1700, kib: 2059.5}
      - {id: F-057, hardware: 588.7, gpu: mi210, clock_mhz: 1700, kib: 32696.1, fit: true}
      - {id: F-058, hardware: 626.5, gpu: mi210, clock_mhz: 1700, kib: 99327.2}
      - {id: F-077, hardware: 120.0, gpu: mi300a, clock_mhz: 2096, kib: 4.2}
      - {id: F-078, hardware: 214.5, gpu: mi300a, clock_mhz: 2096, kib: 125.9, fit: true}
      - {id: F-079, hardware: 213.1, gpu: mi300a, clock_mhz: 2096, kib: 2060.2}
      - {id: F-080, hardware: 448.9, gpu: mi300a, clock_mhz: 2096, kib: 32716.0, fit: true}
      - {id: F-081, hardware: 482.9, gpu: mi300a, clock_mhz: 2096, kib: 99392.0}
      - {id: F-106, hardware: 119.9, gpu: mi300x, clock_mhz: 2092, kib: 4.2, fit: true}
      - {id: F-107, hardware: 212.6, gpu: mi300x, clock_mhz: 2092, kib: 125.9, fit: true}
      - {id: F-108, hardware: 216.4, gpu: mi300x, clock_mhz: 2092, kib: 2060.2}
      - {id: F-109, hardware: 458.4, gpu: mi300x, clock_mhz: 2092, kib: 32716.0, fit: true}
      - {id: F-110, hardware: 491.4, gpu: mi300x, clock_mhz: 2092, kib: 99392.0}

  - experiment: l1_stride
    folder: gpu-strides
    label: L1 hits, lanes $stride floats apart
    trips: 1179648 / 8
    launch: |
      kernel: l1_stride
      grid: [1]
      block: [1024]
      args:
        - {name: out, type: f32, count: 1024}
        - {name: in, type: f32, count: 4128}
        - {type: i32, value: $stride}
        - {type: i32, value: 0}
        - {type: i32, value: ${trips}}
    shrink: trips
    small: 16
    large: 48
    unit: cycles/32 lanes
    model: cycles / 1179648 / 32
    rows:
      - {id: F-111, hardware: 2.18, gpu: mi210, stride: 0}
      - {id: F-112, hardware: 2.18, gpu: mi210, stride: 1}
      - {id: F-113, hardware: 16.1, gpu: mi210, stride: 2, fit: true}
      - {id: F-114, hardware: 8.1, gpu: mi210, stride: 3}
      - {id: F-115, hardware: 32.2, gpu: mi210, stride: 4}
      - {id: F-116, hardware: 14.1, gpu: mi210, stride: 5}
      - {id: F-117, hardware: 16.1, gpu: mi210, stride: 6}
      - {id: F-118, hardware: 14.1, gpu: mi210, stride: 7}
      - {id: F-119, hardware: 32.2, gpu: mi210, stride: 8}
      - {id: F-120, hardware: 14.1, gpu: mi210, stride: 9}
      - {id: F-121, hardware: 16.1, gpu: mi210, stride: 10}
      - {id: F-122, hardware: 14.1, gpu: mi210, stride: 11}
      - {id: F-123, hardware: 32.2, gpu: mi210, stride: 12}
      - {id: F-124, hardware: 14.1, gpu: mi210, stride: 13}
      - {id: F-125, hardware: 16.1, gpu: mi210, stride: 14}
      - {id: F-126, hardware: 24.2, gpu: mi210, stride: 15, fit: true}
      - {id: F-127, hardware: 32.2, gpu: mi210, stride: 16}
      - {id: F-128, hardware: 24.2, gpu: mi210, stride: 17}
      - {id: F-129, hardware: 24.2, gpu: mi210, stride: 31}
      - {id: F-130, hardware: 32.2, gpu: mi210, stride: 32}
      - {id: F-131, hardware: 32.2, gpu: mi210, stride: 64}
