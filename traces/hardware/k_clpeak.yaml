# Logs that users sent in between 2014 and 2022, from compilers of their day. Clocks are the advertised maximum.
suite: kernels
family: K
title: clpeak on five GPUs
source: krrishnarraj/clpeak@b2e647ff results/AMD_Accelerated_Parallel_Processing (Apache-2.0)
file: compiled/clpeak.$target.s
shrink: groups
experiments:
  - experiment: global_bandwidth
    label: reading vectors of $width floats
    set: clock_mhz=$clock_mhz
    groups: 131072 / width
    launch: |
      kernel: bandwidth_$width
      grid: [${groups}]
      block: [256]
      args:
        - {name: in, type: f32, count: ${4096 * width * groups}}
        - {name: out, type: f32, count: ${256 * groups}}
    small: compute_units * max(8 / width, 2)
    large: 2 * small
    unit: GB/s
    model: 16384 * width * groups / us / 1000
    rows:
      - {id: K-001, hardware: 238.56, gpu: hd7970, clock_mhz: 1125, width: 1}
      - {id: K-002, hardware: 247.07, gpu: hd7970, clock_mhz: 1125, width: 2}
      - {id: K-003, hardware: 232.13, gpu: hd7970, clock_mhz: 1125, width: 4}
      - {id: K-004, hardware: 131.79, gpu: hd7970, clock_mhz: 1125, width: 8}
      - {id: K-005, hardware: 66.94, gpu: hd7970, clock_mhz: 1125, width: 16}
      - {id: K-009, hardware: 441.14, gpu: r9-nano, clock_mhz: 1000, width: 1}
      - {id: K-010, hardware: 453.39, gpu: r9-nano, clock_mhz: 1000, width: 2}
      - {id: K-011, hardware: 445.10, gpu: r9-nano, clock_mhz: 1000, width: 4}
      - {id: K-012, hardware: 205.38, gpu: r9-nano, clock_mhz: 1000, width: 8}
      - {id: K-013, hardware: 103.30, gpu: r9-nano, clock_mhz: 1000, width: 16}
      - {id: K-017, hardware: 182.67, gpu: rx570, clock_mhz: 1268, width: 1}
      - {id: K-018, hardware: 191.18, gpu: rx570, clock_mhz: 1268, width: 2}
      - {id: K-019, hardware: 193.05, gpu: rx570, clock_mhz: 1268, width: 4, fit: true}
      - {id: K-020, hardware: 163.17, gpu: rx570, clock_mhz: 1268, width: 8}
      - {id: K-021, hardware: 139.53, gpu: rx570, clock_mhz: 1268, width: 16}
      - {id: K-025, hardware: 765.79, gpu: mi50, clock_mhz: 1725, width: 1, fit: true}
      - {id: K-026, hardware: 655.94, gpu: mi50, clock_mhz: 1725, width: 2}
      - {id: K-027, hardware: 645.82, gpu: mi50, clock_mhz: 1725, width: 4}
      - {id: K-028, hardware: 652.67, gpu: mi50, clock_mhz: 1725, width: 8}
      - {id: K-029, hardware: 582.26, gpu: mi50, clock_mhz: 1725, width: 16}
      - {id: K-033, hardware: 946.60, gpu: mi100, clock_mhz: 1502, width: 1}
      - {id: K-034, hardware: 942.59, gpu: mi100, clock_mhz: 1502, width: 2}
      - {id: K-035, hardware: 931.65, gpu: mi100, clock_mhz: 1502, width: 4, fit: true}
      - {id: K-036, hardware: 987.27, gpu: mi100, clock_mhz: 1502, width: 8}
      - {id: K-037, hardware: 732.10, gpu: mi100, clock_mhz: 1502, width: 16}

  # These touch no shared resource, so one compute unit runs its share of the grid.
  - experiment: compute
    label: $steps dependent multiply-adds of $type
    set: clock_mhz=$clock_mhz compute_units=1
    groups: grid / compute_units
    launch: |
      kernel: compute_$type
      grid: [${groups}]
      block: [256]
      args:
        - {name: out, type: f64, count: ${256 * groups}}
        - {type: $element, value: 0}
    small: 10
    large: 30
    unit: GOP/s
    model: 2 * steps * 256 * grid / us / 1000
    rows:
      - {id: K-006, hardware: 3817.28, gpu: hd7970, clock_mhz: 1125, type: float, element: f32, steps: 2048, grid: 65536}
      - {id: K-007, hardware: 907.47, gpu: hd7970, clock_mhz: 1125, type: double, element: f64, steps: 2048, grid: 16384}
      - {id: K-008, hardware: 810.54, gpu: hd7970, clock_mhz: 1125, type: int, element: i32, steps: 1024, grid: 65536}
      - {id: K-014, hardware: 7590.98, gpu: r9-nano, clock_mhz: 1000, type: float, element: f32, steps: 2048, grid: 131072}
      - {id: K-015, hardware: 508.07, gpu: r9-nano, clock_mhz: 1000, type: double, element: f64, steps: 2048, grid: 32768}
      - {id: K-016, hardware: 1427.61, gpu: r9-nano, clock_mhz: 1000, type: int, element: i32, steps: 1024, grid: 131072}
      - {id: K-022, hardware: 5133.96, gpu: rx570, clock_mhz: 1268, type: float, element: f32, steps: 2048, grid: 65536}
      - {id: K-023, hardware: 323.55, gpu: rx570, clock_mhz: 1268, type: double, element: f64, steps: 2048, grid: 16384}
      - {id: K-024, hardware: 1032.21, gpu: rx570, clock_mhz: 1268, type: int, element: i32, steps: 1024, grid: 65536}
      - {id: K-030, hardware: 12710.35, gpu: mi50, clock_mhz: 1725, type: float, element: f32, steps: 2048, grid: 122880}
      - {id: K-031, hardware: 5978.52, gpu: mi50, clock_mhz: 1725, type: double, element: f64, steps: 2048, grid: 30720}
      - {id: K-032, hardware: 4238.15, gpu: mi50, clock_mhz: 1725, type: int, element: i32, steps: 1024, grid: 122880}
      - {id: K-038, hardware: 22284.31, gpu: mi100, clock_mhz: 1502, type: float, element: f32, steps: 2048, grid: 245760}
      - {id: K-039, hardware: 11119.62, gpu: mi100, clock_mhz: 1502, type: double, element: f64, steps: 2048, grid: 61440}
      - {id: K-040, hardware: 7380.05, gpu: mi100, clock_mhz: 1502, type: int, element: i32, steps: 1024, grid: 245760, fit: true}
