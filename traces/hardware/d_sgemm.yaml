# Launches ran back to back with the core clock set, and the memory at 800 MHz instead of 1000.
suite: kernels
family: D
title: A hand-written SGEMM on MI60, at four clocks
source: fsword73/SGEMM_on_VEGA@38588df8 README.md
gpu: mi60
set: clock_mhz=$clock_mhz dram.gbs=819.2
file: kernels/sgemm.s
experiment: sgemm
label: sgemm, $n x $n x 640 at $clock_mhz MHz
unit: TFLOP/s
model: (2 * 640 + 3) * n * n / us / 1e6
experiments:
  - trips: 40
    launch: |
      grid: [${n / 256}, ${n / 64}]
      block: [256]
      args:
        - {name: a, type: f32, count: ${656 * n}}
        - {name: b, type: f32, count: ${656 * n}}
        - {name: c, type: f32, count: ${(n + 16) * n}}
        - {type: u32, value: ${4 * (n + 16)}}
        - {type: u32, value: $trips}
    # Matrices that outgrow the L2 are never warm.
    warm: 4 * n * (2 * 656 + n) < l2_bytes
    shrink: trips
    small: 1
    large: 5 + 35 * warm
    rows:
      - {id: D-001, hardware: 0.423, n: 256, clock_mhz: 1700, fit: true}
      - {id: D-002, hardware: 0.378, n: 256, clock_mhz: 1500}
      - {id: D-003, hardware: 0.329, n: 256, clock_mhz: 1300}
      - {id: D-004, hardware: 0.282, n: 256, clock_mhz: 1100, fit: true}
      - {id: D-005, hardware: 1.125, n: 512, clock_mhz: 1700, fit: true}
      - {id: D-006, hardware: 1.052, n: 512, clock_mhz: 1500}
      - {id: D-007, hardware: 1.033, n: 512, clock_mhz: 1300}
      - {id: D-008, hardware: 0.896, n: 512, clock_mhz: 1100}
      - {id: D-009, hardware: 2.458, n: 768, clock_mhz: 1700}
      - {id: D-010, hardware: 2.264, n: 768, clock_mhz: 1500}
      - {id: D-011, hardware: 2.092, n: 768, clock_mhz: 1300}
      - {id: D-012, hardware: 1.853, n: 768, clock_mhz: 1100}
      - {id: D-013, hardware: 4.368, n: 1024, clock_mhz: 1700}
      - {id: D-014, hardware: 3.903, n: 1024, clock_mhz: 1500}
      - {id: D-015, hardware: 3.622, n: 1024, clock_mhz: 1300}
      - {id: D-016, hardware: 3.331, n: 1024, clock_mhz: 1100}
      - {id: D-017, hardware: 5.687, n: 1280, clock_mhz: 1700}
      - {id: D-018, hardware: 5.213, n: 1280, clock_mhz: 1500}
      - {id: D-019, hardware: 4.753, n: 1280, clock_mhz: 1300}
      - {id: D-020, hardware: 4.241, n: 1280, clock_mhz: 1100}
      - {id: D-021, hardware: 7.058, n: 1536, clock_mhz: 1700}
      - {id: D-022, hardware: 6.435, n: 1536, clock_mhz: 1500}
      - {id: D-023, hardware: 5.739, n: 1536, clock_mhz: 1300}
      - {id: D-024, hardware: 4.995, n: 1536, clock_mhz: 1100}
      - {id: D-025, hardware: 6.493, n: 1792, clock_mhz: 1700}
      - {id: D-026, hardware: 5.972, n: 1792, clock_mhz: 1500}
      - {id: D-027, hardware: 5.463, n: 1792, clock_mhz: 1300}
      - {id: D-028, hardware: 4.807, n: 1792, clock_mhz: 1100}
      - {id: D-029, hardware: 8.13, n: 2048, clock_mhz: 1700}
      - {id: D-030, hardware: 7.448, n: 2048, clock_mhz: 1500}
      - {id: D-031, hardware: 6.797, n: 2048, clock_mhz: 1300}
      - {id: D-032, hardware: 6.047, n: 2048, clock_mhz: 1100}

  - left_out: The card drew 223 to 284 W, and the source puts the differences down to power, which is not modelled.
    rows:
      - {id: D-033, hardware: 9.5, n: 4096, clock_mhz: 1700}
      - {id: D-034, hardware: 9.18, n: 4096, clock_mhz: 1700}
      - {id: D-035, hardware: 9.132, n: 4096, clock_mhz: 1500}
      - {id: D-036, hardware: 8.986, n: 4096, clock_mhz: 1500}
