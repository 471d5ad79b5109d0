suite: micro
family: gcnasm
title: carlushuang's instruction rates on MI50 and latencies on MI308X
trips: 1000
shrink: trips
small: 4
large: 12
experiments:
  # The clock is not stated. The card is rated at 1725 MHz, which is taken here, but every rate is 2 to 5% below it.
  - experiment: instruction_rate
    source: carlushuang/gcnasm@7191f766 measure_ips_bench/README.md
    gpu: mi50
    label: $op
    code: |
      s_movk_i32 s0, $trips
      0: s_sub_u32 s0, s0, 1
      .rept 256
        $op
      .endr
      s_cmp_gt_u32 s0, 0
      s_cbranch_scc1 0b
    waves: 4
    unit: T lanes/s
    model: 60 * 256 * 256 * trips / us / 1e6
    rows:
      - {id: mi50-v_add_co_u32, hardware: 6.218, op: "v_add_co_u32 v1, vcc, v2, v3"}
      - {id: mi50-v_addc_co_u32, hardware: 6.244, op: "v_addc_co_u32 v1, vcc, v2, v3, vcc"}
      - {id: mi50-v_or_b32, hardware: 6.311, op: "v_or_b32 v1, v2, v3"}
      - {id: mi50-v_lshl_or_b32, hardware: 6.263, op: "v_lshl_or_b32 v1, v2, v3, v4"}
      - {id: mi50-v_mul_lo_u32, hardware: 3.205, op: "v_mul_lo_u32 v1, v2, v3", fit: true}
      - {id: mi50-v_mul_hi_u32, hardware: 3.22, op: "v_mul_hi_u32 v1, v2, v3"}
      - {id: mi50-v_mad_u32_u24, hardware: 6.275, op: "v_mad_u32_u24 v1, v2, v3, v4"}
      - {id: mi50-v_mul_i32_i24, hardware: 6.34, op: "v_mul_i32_i24 v1, v2, v3"}
      - {id: mi50-v_add_lshl_u32, hardware: 6.267, op: "v_add_lshl_u32 v1, v2, v3, v4"}
      - {id: mi50-v_dot2_f32_f16, hardware: 6.208, op: "v_dot2_f32_f16 v1, v2, v3, v4"}
      - {id: mi50-v_dot4_i32_i8, hardware: 6.207, op: "v_dot4_i32_i8 v1, v2, v3, v4"}
      - {id: mi50-v_pk_fma_f16, hardware: 6.201, op: "v_pk_fma_f16 v1, v2, v3, v4"}
      - {id: mi50-v_swap_b32, hardware: 3.212, op: "v_swap_b32 v1, v2", fit: true}
      - {id: mi50-v_fmac_f32, hardware: 6.235, op: "v_fmac_f32 v1, v2, v3"}
      - {id: mi50-v_mac_f32, hardware: 6.233, op: "v_mac_f32 v1, v2, v3"}
      - {id: mi50-v_mad_f32, hardware: 6.269, op: "v_mad_f32 v1, v2, v3, v4"}
      - {id: mi50-v_mac_f16, hardware: 6.337, op: "v_mac_f16 v1, v2, v3"}
      - {id: mi50-v_pk_mul_f16, hardware: 6.309, op: "v_pk_mul_f16 v1, v2, v3"}
      - {id: mi50-v_sin_f32, hardware: 1.623, op: "v_sin_f32 v1, v2"}
      - {id: mi50-v_cos_f16, hardware: 1.621, op: "v_cos_f16 v1, v2"}
      - {id: mi50-v_sqrt_f32, hardware: 1.626, op: "v_sqrt_f32 v1, v2"}

  # The source subtracts the time of the same loop with no memory instruction, and so does this. An MI308X has the
  # compute units of an MI300X.
  - experiment: lds_loop
    source: carlushuang/gcnasm@7191f766 ubench/README.md
    gpu: mi300x
    label: $op, $count a trip
    body: .rept $count | $op | .endr | s_waitcnt lgkmcnt(0)
    baseline: {body: ""}
    code: |
      v_mul_u32_u24 v1, $bytes, v0
      v_mov_b32 v2, $trips
      .p2align 5
      0: $body
      v_subrev_u32 v2, 1, v2
      v_cmp_lt_u32 vcc, 0, v2
      s_cbranch_vccnz 0b
    unit: cycles
    model: (cycles - baseline_cycles) / trips / count
    rows:
      - {id: mi308-lat-lds, hardware: 31, op: "ds_read_b32 v1, v1", bytes: 0, count: 1}
      - {id: mi308-lat-ds_read_b32, hardware: 32, op: "ds_read_b32 v4, v1", bytes: 0, count: 1}
      - {id: mi308-lat-ds_read_b64, hardware: 44, op: "ds_read_b64 v[4:5], v1", bytes: 0, count: 1}
      - {id: mi308-lat-ds_read_b128, hardware: 48, op: "ds_read_b128 v[4:7], v1", bytes: 0, count: 1}
      - {id: mi308-lat-ds_write_b32, hardware: 39, op: "ds_write_b32 v1, v4", bytes: 0, count: 1}
      - {id: mi308-lat-ds_write_b64, hardware: 48, op: "ds_write_b64 v1, v[4:5]", bytes: 0, count: 1}
      - {id: mi308-lat-ds_write_b128, hardware: 60, op: "ds_write_b128 v1, v[4:7]", bytes: 0, count: 1}
      - {id: mi308-tp-ds_read_b32, hardware: 6.6, op: "ds_read_b32 v4, v1", bytes: 4, count: 32}
      - {id: mi308-tp-ds_read_b64, hardware: 11.7, op: "ds_read_b64 v[4:5], v1", bytes: 8, count: 16}
      - {id: mi308-tp-ds_read_b128, hardware: 23.0, op: "ds_read_b128 v[4:7], v1", bytes: 16, count: 8}
      - {id: mi308-tp-ds_write_b32, hardware: 9.3, op: "ds_write_b32 v1, v4", bytes: 4, count: 32}
      - {id: mi308-tp-ds_write_b64, hardware: 14.9, op: "ds_write_b64 v1, v[4:5]", bytes: 8, count: 16}
      - {id: mi308-tp-ds_write_b128, hardware: 31.3, op: "ds_write_b128 v1, v[4:7]", bytes: 16, count: 8}

  # Each hop goes to the next line of a ring. Memory reads 0, so the address comes from the trip count.
  - experiment: load_loop
    source: carlushuang/gcnasm@7191f766 ubench/README.md
    gpu: mi300x
    set: clock_mhz=1420
    label: a chase over $ring bytes
    body: global_load_dword v1, v[4:5], off | s_waitcnt vmcnt(0)
    baseline: {body: ""}
    code: |
      v_mov_b32 v2, $trips
      .p2align 5
      0: v_lshlrev_b32 v4, 7, v2
      v_and_b32 v4, ${ring - 1}, v4
      v_add_co_u32 v4, vcc, v4, v1
      v_addc_co_u32 v5, vcc, 0, v3, vcc
      $body
      v_subrev_u32 v2, 1, v2
      v_cmp_lt_u32 vcc, 0, v2
      s_cbranch_vccnz 0b
    trips: 1e6
    small: 2048
    large: 4096
    unit: cycles
    model: (cycles - baseline_cycles) / trips
    rows:
      - {id: mi308-lat-l1, hardware: 100, ring: 16384}
      - {id: mi308-lat-l2, hardware: 291, ring: 262144}
      - {id: mi308-lat-hbm, hardware: 622, ring: 536870912}
