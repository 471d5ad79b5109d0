# Single timing rules. Rows with no `model` are the gap between the labels `from` and `to`.
suite: micro
family: rules
title: Single rules, from CLRX and from thread traces
unit: cycles
model: gap
experiments:
  # CLRX names no card. Its figures are extra cycles, so each is written here with the 4 of a plain gap added.
  - experiment: clrx
    source: CLRX/CLRX-mirror@fb8fbf97 doc/GcnTimings.md
    gpu: r9-290x
    fit: true
    rows:
      - {id: clrx-salu, hardware: 4 + 16, label: SALU delay after integer add/sub or readlane, code: "from: v_add_i32 v1, vcc, v0, v0 | to: s_mov_b32 s0, 0"}
      - {id: clrx-vccbr, hardware: 4 + 4, label: branch on just-written vcc/exec, code: "from: s_mov_b64 vcc, 1 | to: s_cbranch_vccz 0f | 0: s_endpgm"}
      - {id: clrx-sccbr, hardware: 4 + 4, label: branch on scc after scc/exec/vcc write, code: "from: s_cmp_eq_u32 s0, 1 | to: s_cbranch_scc1 0f | 0: s_endpgm"}
      - {id: clrx-taken, hardware: 20, label: taken branch, code: "from: s_branch to | .p2align 6 | to: s_endpgm"}
      - {id: clrx-8byte, hardware: 4 + 4, label: 8-byte instruction outside dwords 0-2 of a 32-byte block, code: ".rept 3 | s_nop 0 | .endr | from: s_nop 0 | to: v_mad_f32 v1, v0, v0, v0"}
      - {id: clrx-target, hardware: "20 + 8 + 4 * (6 - 4)", label: "a branch to dword 6, to the next block", code: "from: s_branch 0f | .p2align 6 | .rept 6 | s_nop 0 | .endr | 0: s_nop 0 | s_nop 0 | to: s_endpgm"}
      - {id: clrx-nt, hardware: "8 + 4 * (6 - 3)", label: "an untaken branch in dword 6, to the next block", code: ".rept 6 | s_nop 0 | .endr | from: s_cbranch_scc1 to | s_nop 0 | to: s_endpgm"}

  - experiment: trace_decoder
    source: ROCm/rocm-systems@c9760648 projects/rocprof-trace-decoder/test/control/mi300_pcs
    gpu: mi300x
    rows:
      - {id: att-addco, hardware: 4 + 16, label: SALU after v_add_co_u32, code: "from: v_add_co_u32 v1, vcc, v0, v0 | to: s_mul_i32 s0, s1, s2"}
      - {id: att-addco1, hardware: 4 + 8, label: SALU two VALU after v_add_co_u32, code: "v_add_co_u32 v1, vcc, v0, v0 | v_mov_b32 v2, 0 | from: v_mov_b32 v3, 0 | to: s_mul_hi_u32 s0, s1, s2"}
      - {id: att-dsw32, hardware: 8, label: ds_write_b32 issue time, code: "from: ds_write_b32 v1, v0 | to: v_mov_b32 v2, 0"}

  - experiment: trace_latency
    source: thread traces in HazyResearch/HipKittens, HGLiu1998/batched_gemm and jhinpan/flydsl-kernel-profiling
    gpu: mi300x
    code: "$load | s_waitcnt 0 | from: $load | s_waitcnt 0 | to: v_mov_b32 v9, 0"
    rows:
      - {id: tr-lat-sload-gfx942, hardware: 40, label: s_load_dwordx4 best-case latency, load: "s_load_dwordx4 s[4:7], s[0:1], 0", fit: true}
      - {id: tr-lat-dsr128-gfx942, hardware: 60, label: ds_read_b128 best-case latency, load: "ds_read_b128 v[4:7], v1", fit: true}
      - {id: tr-lat-scratch-gfx942, hardware: 92, label: scratch_load_dword best-case latency, load: "scratch_load_dword v1, off, s2"}
      - {id: tr-trans-salu-gfx942, hardware: 16, label: SALU after transcendental, code: "from: v_rcp_f32 v1, v0 | to: s_mov_b32 s0, 0", fit: true}
      - {id: tr-barrier-gfx942, hardware: 4, label: barrier release, code: "from: s_barrier | to: v_mov_b32 v1, 0", fit: true}
      - {id: tr-lat-sload-gfx950, hardware: 40, gpu: mi350x, label: s_load_dwordx4 best-case latency, load: "s_load_dwordx4 s[4:7], s[0:1], 0"}
      - {id: tr-barrier-gfx950, hardware: 4, gpu: mi350x, label: barrier release, code: "from: s_barrier | to: v_mov_b32 v1, 0"}

  - left_out: The same samples are among the issue gaps.
    experiments:
      - source: thread traces in HazyResearch/HipKittens, HGLiu1998/batched_gemm and jhinpan/flydsl-kernel-profiling
        rows:
          - {id: tr-valu-dep-gfx950}
          - {id: tr-salu-valu-gfx950}
          - {id: tr-mullo-gfx950}
          - {id: tr-mad64-gfx950}
          - {id: tr-cmp-salu-gfx950}
          - {id: tr-cmp-1-salu-gfx950}
          - {id: tr-rfl-salu-gfx950}
          - {id: tr-addu32-salu-gfx950}
          - {id: tr-cmp-vccnz-gfx950}
          - {id: tr-scmp-br-gfx950}
          - {id: tr-svcc-br-gfx950}
          - {id: tr-sexec-br-gfx950}
          - {id: tr-taken-gfx950}
          - {id: tr-nottaken-gfx950}
          - {id: tr-nottaken7-gfx950}
          - {id: tr-refill-gfx950}
          - {id: tr-valu-ds-gfx950}
          - {id: tr-valu-vmem-gfx950}
          - {id: tr-waitcnt-gfx950}
          - {id: tr-nop0-gfx950}
          - {id: tr-lat-bperm-gfx950}
          - {id: tr-valu-dep-gfx942}
          - {id: tr-salu-valu-gfx942}
          - {id: tr-mullo-gfx942}
          - {id: tr-mad64-gfx942}
          - {id: tr-cmp-salu-gfx942}
          - {id: tr-cmp-1-salu-gfx942}
          - {id: tr-rfl-salu-gfx942}
          - {id: tr-addu32-salu-gfx942}
          - {id: tr-cmp-vccz-gfx942}
          - {id: tr-scmp-br-gfx942}
          - {id: tr-svcc-br-gfx942}
          - {id: tr-sexec-br-gfx942}
          - {id: tr-taken-gfx942}
          - {id: tr-nottaken-gfx942}
          - {id: tr-nottaken7-gfx942}
          - {id: tr-refill-gfx942}
          - {id: tr-valu-ds-gfx942}
          - {id: tr-valu-vmem-gfx942}
          - {id: tr-waitcnt-gfx942}
          - {id: tr-nop0-gfx942}
          - {id: tr-straddle-gfx942}
          - {id: tr-lat-dsr64-gfx942}
          - {id: tr-ds_write_b64-gfx942}
          - {id: tr-ds_write_b128-gfx942}
          - {id: tr-mfma16-gfx942}
          - {id: tr-mfma32-gfx942}

  - left_out: A size, count or layout, which the descriptions take as given; not a time.
    experiments:
      - source: tingqli/pyhip@649e124
        rows:
          - {id: pyhip-vmq}
          - {id: pyhip-b128-groups}
          - {id: pyhip-b64-groups}
      - source: nod-ai/shark-ai@8f0c896be
        rows:
          - {id: nod-b32}
          - {id: nod-w128}
      - source: ROCm/rocprofiler-compute@95b600ea
        rows:
          - {id: rpc-lds-1}
          - {id: rpc-lds-2}
      - source: caps-tum/mt4g@4cc55662
        rows:
          - {id: mt4g-mi100-l1-line}
          - {id: mt4g-mi100-scalarL1-line}
          - {id: mt4g-mi100-l1-size}
          - {id: mt4g-mi210-l1-line}
          - {id: mt4g-mi210-scalarL1-line}
          - {id: mt4g-mi210-l1-size}
          - {id: mt4g-mi300x-l1-line}
          - {id: mt4g-mi300x-scalarL1-line}
          - {id: mt4g-mi300x-l1-size}

  - left_out: The source gives only a bound, a range or an approximation.
    experiments:
      - source: tingqli/pyhip@649e124
        rows:
          - {id: pyhip-lat-buf4}
          - {id: pyhip-lat-buflds}
      - source: nod-ai/shark-ai@8f0c896be
        rows:
          - {id: nod-bperm}
      - source: https://chipsandcheese.com/p/gcn-amds-gpu-architecture-modernization
        rows:
          - {id: cc-scalar}
