# One timed launch for each figure, with the clock set. The author says MI25; the logs name a Vega 64's device id.
suite: kernels
family: E
title: fsword73's experiments on Vega 10
source: fsword73/HIP-Performance-Optmization-on-VEGA64@d85881c4 README.md
gpu: vega64
clock_mhz: 1536
set: clock_mhz=$clock_mhz
unit: ms
model: us / 1000
experiments:
  - experiment: empty
    label: an empty kernel, 2^30 threads in workgroups of $block
    file: compiled/vega.gfx900.s
    groups: 1073741824 / block
    launch: "{kernel: empty, grid: [${groups}], block: [$block]}"
    shrink: groups
    small: 4096
    large: 6144
    rows:
      - {id: E-001, hardware: 2789.162, block: 1}
      - {id: E-002, hardware: 1395.156, block: 2}
      - {id: E-003, hardware: 697.689, block: 4}
      - {id: E-004, hardware: 348.875, block: 8}
      - {id: E-005, hardware: 174.456, block: 16}
      - {id: E-006, hardware: 87.238, block: 32}
      - {id: E-007, hardware: 43.629, block: 64, fit: true}
      - {id: E-008, hardware: 21.828, block: 128}
      - {id: E-009, hardware: 10.929, block: 256}
      - {id: E-010, hardware: 10.914, block: 512}
      - {id: E-011, hardware: 10.909, block: 1024, fit: true}

  # A million dependent multiply-adds a thread. The source gives the address of the loop of 40. It has two loops of 100
  # that differ in length by 4 bytes; taking the slower one to be the misaligned one is our guess.
  - experiment: fma_chain
    label: $unroll FMAs a trip at byte $offset, $groups x $block threads$note
    note: ""
    unroll: 100
    offset: 0
    groups: 1
    trips: 1e6 / unroll
    chain: |
      s_mov_b32 s0, ${trips}
      .p2align 5
      .fill ${offset / 4}, 4, 0xbf800000
      1:
      .rept ${unroll - 1}
        v_mad_f32 v1, v2, v1, v3
      .endr
      s_sub_u32 s0, s0, 1
      s_cmp_lg_u32 s0, 0
      v_mad_f32 v1, v2, v1, v3
      s_cbranch_scc1 1b
    divergent: |
      $chain
      v_cmp_eq_u32 vcc, 0, v0
      s_cbranch_vccz 2f
      $chain
      2: s_endpgm
    code: $chain
    launch: "{grid: [$groups], block: [$block]}"
    rate: 1e6 * block / cycles
    shrink: trips
    small: 4
    large: 10
    rows:
      - {id: E-012, hardware: 3.774, block: 256, unroll: 40, offset: 12}
      - {id: E-013, hardware: 8.119, block: 256, unroll: 40, offset: 12, code: "$divergent", note: ", thread 0 apart"}
      - {id: E-014, hardware: 48, block: 256, offset: 4, unit: FMA/cycle, model: rate, fit: true}
      - {id: E-015, hardware: 59, block: 256, unit: FMA/cycle, model: rate, fit: true}
      - {id: E-016, hardware: 62, block: 512, unit: FMA/cycle, model: rate}
      - {id: E-017, hardware: 63, block: 768, unit: FMA/cycle, model: rate}
      - {id: E-018, hardware: 63, block: 1024, unit: FMA/cycle, model: rate}
      - {id: E-019, hardware: 10.63, block: 1024, groups: 1}
      - {id: E-020, hardware: 10.639, block: 1024, groups: 2}
      - {id: E-021, hardware: 10.641, block: 1024, groups: 3}
      - {id: E-022, hardware: 10.72, block: 1024, groups: 16}
      - {id: E-023, hardware: 10.803, block: 1024, groups: 32}
      - {id: E-024, hardware: 10.963, block: 1024, groups: 64}
      - {id: E-025, hardware: 21.376, block: 1024, groups: 65}
      - {id: E-026, hardware: 21.383, block: 1024, groups: 66}

  - experiment: lds_chase
    label: a chain of LDS reads, lanes $stride dwords apart
    step: v_add_u32 v1, v1, v0 | v_mul_lo_u32 v1, v1, s0
    code: |
      s_movk_i32 s0, $stride
      s_movk_i32 s1, 4095
      from:
      .rept 100
        $step
        v_and_b32 v1, s1, v1
        v_lshlrev_b32 v1, 2, v1
        ds_read_b32 v1, v1
        s_waitcnt lgkmcnt(0)
      .endr
      to: s_endpgm
    unit: cycles/step
    model: gap / 100
    rows:
      - {id: E-027, hardware: 63, stride: 0, step: "", label: "a chain of LDS reads, one thread", fit: true}
      - {id: E-028, hardware: 87, stride: 1}
      - {id: E-029, hardware: 90, stride: 2}
      - {id: E-030, hardware: 87, stride: 3}
      - {id: E-031, hardware: 93, stride: 4}
      - {id: E-032, hardware: 87, stride: 5}
      - {id: E-033, hardware: 87, stride: 6}
      - {id: E-034, hardware: 85, stride: 7}
      - {id: E-035, hardware: 99, stride: 8}
      - {id: E-036, hardware: 85, stride: 9}
      - {id: E-037, hardware: 87, stride: 10}
      - {id: E-038, hardware: 87, stride: 11}
      - {id: E-039, hardware: 91, stride: 12}
      - {id: E-040, hardware: 87, stride: 13}
      - {id: E-041, hardware: 89, stride: 14}
      - {id: E-042, hardware: 87, stride: 15}
      - {id: E-043, hardware: 115, stride: 16}

  - experiment: store_window
    label: 2^28 stores into windows of $window bytes
    file: compiled/vega.gfx900.s
    groups: 1048576
    launch: |
      kernel: store_window
      grid: [$groups]
      block: [256]
      args:
        - {name: out, type: i32, count: ${256 * groups}}
        - {type: u32, value: ${window / 4 - 1}}
    shrink: groups
    small: 2048
    large: 4096
    unit: GiB/s
    model: 1e6 / us
    rows:
      - {id: E-044, hardware: 181, window: 128}
      - {id: E-045, hardware: 90, window: 256, fit: true}
      - {id: E-046, hardware: 181, window: 512}
      - {id: E-047, hardware: 360, window: 1024}
      - {id: E-048, hardware: 359, window: 2048}
      - {id: E-049, hardware: 359, window: 4096}

  - experiment: lds_reduce
    label: a sum of 2^28 ints in the LDS, radix $radix
    file: compiled/vega.gfx900.s
    groups: 1048576
    launch: |
      kernel: lds_reduce
      grid: [$groups]
      block: [256]
      args:
        - {name: in, type: i32, count: ${256 * groups}}
        - {name: out, type: i32, count: $groups}
        - {type: i32, value: $radix}
    shrink: groups
    small: 1920
    large: 5120
    rows:
      - {id: E-050, hardware: 4.80159, radix: 2}
      - {id: E-051, hardware: 2.817486, radix: 4}
