# One die of an MI250X, which is an MI210 with 110 compute units. Each time is the mean of 1000 launches on 512^3
# doubles. k2 loads point by point; k3 loads the same data in ascending order of address; k4 adds launch bounds, and k5
# non-temporal stores. A thread makes m points.
suite: kernels
family: G
title: AMD's Laplacian on MI250X, with its loads in two orders
source: amd/amd-lab-notes@d0cc1529 finite-difference/docs/Laplacian_Part1.md to Part3.md (MIT)
gpu: mi250x
file: compiled/laplacian.gfx90a.s
experiment: laplacian
label: laplacian $kernel
planes: 510
# The real buffers are a whole GiB each, so the same point of both falls in the same set of the L2.
launch: |
  kernel: $kernel
  grid: [2, ${512 / m}, ${planes + 2}]
  block: [256]
  args:
    - {name: f, address: 0x200000000, type: f64, count: ${262144 * (planes + 2)}}
    - {name: u, address: 0x240000000, type: f64, count: ${262144 * (planes + 2)}}
    - {type: i32, value: 512}
    - {type: i32, value: 512}
    - {type: i32, value: ${planes + 2}}
    - {type: f64, value: 1}
    - {type: f64, value: 1}
    - {type: f64, value: 1}
    - {type: f64, value: -6}
# The more planes are in flight at once, the later the steady state comes.
shrink: planes
small: min(4 * ceil(m / 2), 12)
large: 2 * small
experiments:
  - unit: ms
    model: us / 1000
    rows:
      - {id: G-001, hardware: 2.64172, kernel: k1, m: 1, fit: true}

  - baseline: {kernel: k1, m: 1}
    unit: times k1's speed
    model: baseline_cycles / cycles
    spills: The time is that of registers that an older compiler spilled, and its assembly is not published.
    rows:
      - {id: G-002, hardware: 1.00, kernel: k2_m1, m: 1}
      - {id: G-003, hardware: 0.98, kernel: k2_m2, m: 2}
      - {id: G-004, hardware: 0.94, kernel: k2_m4, m: 4}
      - {id: G-005, hardware: 0.92, kernel: k2_m8, m: 8}
      - {id: G-006, hardware: 0.29, kernel: k2_m16, m: 16, left_out: "$spills"}
      - {id: G-007, hardware: 1.20, kernel: k3_m1, m: 1}
      - {id: G-008, hardware: 1.28, kernel: k3_m2, m: 2}
      - {id: G-009, hardware: 1.34, kernel: k3_m4, m: 4}
      - {id: G-010, hardware: 1.37, kernel: k3_m8, m: 8}
      - {id: G-011, hardware: 0.42, kernel: k3_m16, m: 16, left_out: "$spills"}
      - {id: G-012, hardware: 1.39, kernel: k4_m8, m: 8}
      - {id: G-013, hardware: 1.34, kernel: k4_m16, m: 16}
      - {id: G-014, hardware: 1.44, kernel: k5_m8, m: 8}
