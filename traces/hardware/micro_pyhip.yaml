suite: micro
family: pyhip
title: pyhip's timers on gfx942
gpu: mi300x
unit: cycles
experiments:
  # "4-bank" is read as lanes that fall on four banks.
  - experiment: lds_timer
    source: tingqli/pyhip@649e124 docs/mem_latency.md
    count: 1
    code: |
      v_mul_u32_u24 v1, $stride, v0
      s_nop 7
      from: s_memtime s[0:1]
      .rept $count
        $op
      .endr
      s_waitcnt lgkmcnt(0)
      to: s_memtime s[2:3]
    model: gap
    experiments:
      - rows:
          - {id: pyhip-lat-b32, hardware: 52, label: ds_read_b32 no conflict latency, op: "ds_read_b32 v4, v1", stride: 4, fit: true}
          - {id: pyhip-lat-b128, hardware: 64, label: ds_read_b128 no conflict latency, op: "ds_read_b128 v[4:7], v1", stride: 16}
          - {id: pyhip-lat-b32c4, hardware: 120, label: "ds_read_b32, 4-bank conflict case latency", op: "ds_read_b32 v4, v1", stride: 32}
          - {id: pyhip-lat-b32c32, hardware: 119, label: "ds_read_b32, all lanes one bank (stride 32 dwords) latency", op: "ds_read_b32 v4, v1", stride: 128}
      - count: 11
        baseline: {count: 1}
        model: (gap - baseline_gap) / 10
        rows:
          - {id: pyhip-tp-b32, hardware: 4, label: ds_read_b32 no conflict rate, op: "ds_read_b32 v4, v1", stride: 4}
          - {id: pyhip-tp-b128, hardware: 16, label: ds_read_b128 no conflict rate, op: "ds_read_b128 v[4:7], v1", stride: 16}
          - {id: pyhip-tp-b32c4, hardware: 16, label: "ds_read_b32, 4-bank conflict case rate", op: "ds_read_b32 v4, v1", stride: 32}
          - {id: pyhip-tp-b32c32, hardware: 64, label: "ds_read_b32, all lanes one bank (stride 32 dwords) rate", op: "ds_read_b32 v4, v1", stride: 128}

  - experiment: load_timer
    source: tingqli/pyhip@649e124 docs/mem_latency.md
    count: 11
    baseline: {count: 1}
    code: |
      v_mul_u32_u24 v1, $bytes, v0
      s_nop 7
      from: s_memtime s[0:1]
      .set at, 0
      .rept $count
        s_movk_i32 s8, at
        $op
        .set at, at + 64 * $bytes
      .endr
      s_waitcnt 0
      to: s_memtime s[2:3]
    model: (gap - baseline_gap) / 10
    rows:
      - {id: pyhip-tp-buf4, hardware: 32, label: buffer_load_dwordx4 from HBM rate, bytes: 16, op: "buffer_load_dwordx4 v[4:7], v1, s[4:7], s8 offen"}
      - {id: pyhip-tp-buflds, hardware: 11, label: buffer_load_dword to LDS from HBM rate, bytes: 4, op: "buffer_load_dword v1, s[4:7], s8 offen lds"}

  # Only ratios mean anything here, so each time is divided by that of the worst stride.
  - experiment: lds_banks
    source: tingqli/pyhip@649e124 archive/bank-conflict/README.md
    label: LDS reads, lanes $stride dwords apart
    baseline: {stride: 32}
    code: v_mul_u32_u24 v1, ${4 * stride}, v0 | .rept $count | ds_read_b32 v4, v1 | .endr
    waves: 4
    count: 1e6
    shrink: count
    small: 32
    large: 64
    unit: of stride 32
    model: cycles / baseline_cycles
    rows:
      - {id: pyhip-bank-2, hardware: 474.4 / 7196, stride: 2}
      - {id: pyhip-bank-4, hardware: 907.2 / 7196, stride: 4}
      - {id: pyhip-bank-8, hardware: 1805.6 / 7196, stride: 8}
      - {id: pyhip-bank-16, hardware: 3600.6 / 7196, stride: 16}

  - experiment: coissue
    source: tingqli/pyhip@649e124 tests/flydsl/attn_4wave/tools/mfma-valu-coissue.md
    mfma: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3]
    other_mfma: v_mfma_f32_16x16x16_bf16 a[4:7], v[0:1], v[2:3], a[4:7]
    add: v_add_f32 v4, v5, v6
    exp: v_exp_f32 v7, v8
    start: ""
    code: $start | .rept $groups | $group | .endr
    groups: 1e6
    shrink: groups
    small: 16
    large: 48
    model: cycles / groups
    experiments:
      - rows:
          - {id: coissue-fma-mis, hardware: 5.012, label: "8-byte VALU stream, address = 4 mod 8", start: s_nop 0, group: "v_fma_f32 v1, v2, v3, v4", fit: true}
          - {id: coissue-fma-al, hardware: 4.016, label: "8-byte VALU stream, address = 0 mod 8", group: "v_fma_f32 v1, v2, v3, v4"}
          - {id: coissue-mfma, hardware: 16.026, label: MFMA alone, group: "$mfma"}
          - {id: coissue-mfma-exp, hardware: 20.056, label: MFMA + v_exp_f32, group: "$mfma | $exp"}
          - {id: coissue-exp-add, hardware: 20.036, label: v_exp_f32 + v_add_f32, group: "$exp | $add"}
          - {id: coissue-exp-exp, hardware: 32.036, label: v_exp_f32 + v_rcp_f32, group: "$exp | v_rcp_f32 v1, v2"}
          - {id: coissue-m3me, hardware: 36.053, label: "MFMA, 3 VALU, MFMA, exp", group: "$mfma | $add | $add | $add | $other_mfma | $exp"}
          - {id: coissue-mm3e, hardware: 48.052, label: "MFMA, MFMA, 3 VALU, exp", group: "$mfma | $other_mfma | $add | $add | $add | $exp"}
      # The source gives these as the cost above an MFMA alone, which is added back.
      - label: an MFMA and $count x $op
        group: $mfma | .rept $count | $op | .endr
        rows:
          - {id: coissue-same-v_add_f32-1, hardware: 16.026 + 0.02, op: "v_add_f32 v4, v5, v6", count: 1}
          - {id: coissue-same-v_add_f32-2, hardware: 16.026 + 0.024, op: "v_add_f32 v4, v5, v6", count: 2}
          - {id: coissue-same-v_add_f32-3, hardware: 16.026 + 0.028, op: "v_add_f32 v4, v5, v6", count: 3}
          - {id: coissue-same-v_add_f32-4, hardware: 16.026 + 4.028, op: "v_add_f32 v4, v5, v6", count: 4}
          - {id: coissue-same-v_exp_f32-1, hardware: 16.026 + 4.028, op: "v_exp_f32 v4, v5", count: 1}
          - {id: coissue-same-v_exp_f32-2, hardware: 16.026 + 20.028, op: "v_exp_f32 v4, v5", count: 2}
          - {id: coissue-same-v_exp_f32-3, hardware: 16.026 + 36.028, op: "v_exp_f32 v4, v5", count: 3}
          - {id: coissue-same-v_exp_f32-4, hardware: 16.026 + 52.028, op: "v_exp_f32 v4, v5", count: 4}
          - {id: coissue-same-v_pk_add_f32-1, hardware: 16.026 + 12.012, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 1, fit: true}
          - {id: coissue-same-v_pk_add_f32-2, hardware: 16.026 + 16.012, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 2}
          - {id: coissue-same-v_pk_add_f32-3, hardware: 16.026 + 20.013, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 3}
          - {id: coissue-same-v_pk_add_f32-4, hardware: 16.026 + 24.013, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 4}
      # Waves 0 and 4 share a SIMD.
      - label: an MFMA, and $count x $op in another wave
        launch: "{block: [512]}"
        code: |
          v_readfirstlane_b32 s0, v0
          s_cmpk_lt_u32 s0, 256
          s_cbranch_scc0 0f
          .p2align 3
          .rept $groups | $mfma | .endr
          s_endpgm
          .p2align 3
          0: .rept ${groups * count} | $op | .endr
        rows:
          - {id: coissue-other-v_add_f32-1, hardware: 16.026 - 0.014, op: "v_add_f32 v4, v5, v6", count: 1}
          - {id: coissue-other-v_add_f32-2, hardware: 16.026 - 0.012, op: "v_add_f32 v4, v5, v6", count: 2}
          - {id: coissue-other-v_add_f32-3, hardware: 16.026 - 0.01, op: "v_add_f32 v4, v5, v6", count: 3}
          - {id: coissue-other-v_add_f32-4, hardware: 16.026 + 3.966, op: "v_add_f32 v4, v5, v6", count: 4}
          - {id: coissue-other-v_exp_f32-1, hardware: 16.026 + 3.99, op: "v_exp_f32 v4, v5", count: 1}
          - {id: coissue-other-v_exp_f32-2, hardware: 16.026 + 19.966, op: "v_exp_f32 v4, v5", count: 2}
          - {id: coissue-other-v_exp_f32-3, hardware: 16.026 + 35.966, op: "v_exp_f32 v4, v5", count: 3}
          - {id: coissue-other-v_exp_f32-4, hardware: 16.026 + 51.966, op: "v_exp_f32 v4, v5", count: 4}
          - {id: coissue-other-v_pk_add_f32-1, hardware: 16.026 + 4.964, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 1}
          - {id: coissue-other-v_pk_add_f32-2, hardware: 16.026 + 9.964, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 2}
          - {id: coissue-other-v_pk_add_f32-3, hardware: 16.026 + 14.964, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 3}
          - {id: coissue-other-v_pk_add_f32-4, hardware: 16.026 + 19.964, op: "v_pk_add_f32 v[4:5], v[6:7], v[8:9]", count: 4}

  - left_out: The other rows of its experiment are divided by it.
    experiments:
      - source: tingqli/pyhip@649e124
        rows:
          - {id: pyhip-bank-32}

  - left_out: With no conflict the time is that of a loop that the source does not describe.
    experiments:
      - source: tingqli/pyhip@649e124
        rows:
          - {id: pyhip-bank-0}
          - {id: pyhip-bank-1}
          - {id: pyhip-bank-3}
          - {id: pyhip-bank-33}
