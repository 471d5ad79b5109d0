# Issue-to-issue gaps, counted over 68 public rocprofv3 thread traces of MI300X, MI325X and MI350 parts. These are all
# the gfx942 patterns in which no other wave of the SIMD issued meanwhile. `hardware` is the commonest gap, `share` how
# many of the samples had it, and `sites` how many places in the code they came from.
#
# A pattern is well sampled if it has at least 50 samples, and its commonest gap is also its smallest or holds most of
# them. The model's issue rules were drawn from these same traces.
suite: gaps
family: traces
title: Gaps between a lone wave's instructions on gfx942
source: thread traces in HazyResearch/HipKittens, HGLiu1998/batched_gemm and jhinpan/flydsl-kernel-profiling
gpu: mi300x
unit: cycles
model: gap
fit: true
# The traced kernels keep all four SIMDs busy, which shows where they share a port. A row with one wave has the gap
# at the start of a burst, before another SIMD wants the port.
waves: 4
few: Fewer than 50 samples.
mixed: No gap holds most of the samples, since it depends on a backlog that the pattern does not record.
experiments:
  - experiment: branch
    rows:
      - {id: gap-001, label: "not taken, last dword of a 32-byte block", hardware: 20, samples: 17, sites: 3, share: 0.941, left_out: "$few"}
      - {id: gap-002, label: "not taken, other position", hardware: 4, samples: 2876, sites: 34, share: 1.0,
         code: ".rept 2 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-003, label: taken backward, hardware: 20, samples: 2326, sites: 16, share: 0.969,
         code: "s_branch from | to: v_mov_b32 v20, v21 | s_endpgm | from: s_branch to"}
      - {id: gap-004, label: taken forward, hardware: 20, samples: 451, sites: 21, share: 0.869,
         code: "from: s_branch to | .p2align 6 | to: v_mov_b32 v20, v21"}
  - experiment: branch_align
    rows:
      - {id: gap-005, label: "taken, target address mod 32 = 00, target size 4", hardware: 20, samples: 22, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-006, label: "taken, target address mod 32 = 00, target size 8", hardware: 20, samples: 24, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-007, label: "taken, target address mod 32 = 04, target size 4", hardware: 20, samples: 7, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-008, label: "taken, target address mod 32 = 04, target size 8", hardware: 20, samples: 1222, sites: 2, share: 1.0,
         code: "from: s_branch to | .p2align 6 | v_mov_b32 v20, v21 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-009, label: "taken, target address mod 32 = 08, target size 4", hardware: 20, samples: 88, sites: 3, share: 0.841,
         code: "from: s_branch to | .p2align 6 | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-010, label: "taken, target address mod 32 = 08, target size 8", hardware: 20, samples: 246, sites: 2, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-011, label: "taken, target address mod 32 = 12, target size 4", hardware: 20, samples: 39, sites: 3, share: 0.897, left_out: "$few"}
      - {id: gap-012, label: "taken, target address mod 32 = 12, target size 8", hardware: 20, samples: 47, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-013, label: "taken, target address mod 32 = 16, target size 4", hardware: 20, samples: 197, sites: 6, share: 0.914,
         code: "from: s_branch to | .p2align 6 | .rept 4 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-014, label: "taken, target address mod 32 = 20, target size 4", hardware: 20, samples: 39, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-015, label: "taken, target address mod 32 = 20, target size 8", hardware: 20, samples: 108, sites: 1, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 5 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-016, label: "taken, target address mod 32 = 24, target size 4", hardware: 20, samples: 68, sites: 2, share: 0.941,
         code: "from: s_branch to | .p2align 6 | .rept 6 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-017, label: "taken, target address mod 32 = 24, target size 8", hardware: 20, samples: 466, sites: 4, share: 0.998,
         code: "from: s_branch to | .p2align 6 | .rept 6 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-018, label: "taken, target address mod 32 = 28, target size 4", hardware: 20, samples: 134, sites: 6, share: 0.851,
         code: "from: s_branch to | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-019, label: "taken, target address mod 32 = 28, target size 8", hardware: 36, samples: 70, sites: 1, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23"}
  - experiment: branch_not_taken_align
    rows:
      - {id: gap-020, label: "not taken, branch address mod 32 = 00, steady fetch", hardware: 4, samples: 1125, sites: 6, share: 1.0,
         code: ".rept 16 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-021, label: "not taken, branch address mod 32 = 00, within 64 cycles of a taken branch", hardware: 4, samples: 76, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-022, label: "not taken, branch address mod 32 = 04, steady fetch", hardware: 4, samples: 102, sites: 5, share: 1.0,
         code: ".rept 17 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-023, label: "not taken, branch address mod 32 = 04, within 64 cycles of a taken branch", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-024, label: "not taken, branch address mod 32 = 08, steady fetch", hardware: 4, samples: 51, sites: 6, share: 1.0,
         code: ".rept 18 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-025, label: "not taken, branch address mod 32 = 08, within 64 cycles of a taken branch", hardware: 4, samples: 16, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-026, label: "not taken, branch address mod 32 = 12, steady fetch", hardware: 4, samples: 16, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-027, label: "not taken, branch address mod 32 = 16, steady fetch", hardware: 4, samples: 78, sites: 2, share: 1.0,
         code: ".rept 20 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-028, label: "not taken, branch address mod 32 = 20, steady fetch", hardware: 4, samples: 12, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-029, label: "not taken, branch address mod 32 = 20, within 64 cycles of a taken branch", hardware: 4, samples: 16, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-030, label: "not taken, branch address mod 32 = 24, steady fetch", hardware: 4, samples: 276, sites: 6, share: 1.0,
         code: ".rept 22 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-031, label: "not taken, branch address mod 32 = 24, within 64 cycles of a taken branch", hardware: 4, samples: 1104, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | 1: | .rept 6 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-032, label: "not taken, branch address mod 32 = 28, steady fetch", hardware: 20, samples: 12, sites: 2, share: 0.917, left_out: "$few"}
      - {id: gap-033, label: "not taken, branch address mod 32 = 28, within 64 cycles of a taken branch", hardware: 20, samples: 5, sites: 1, share: 1.0, left_out: "$few"}
  - experiment: branch_not_taken_refill
    rows:
      - {id: gap-034, label: "not-taken branch in dword 0 of its 32-byte block -> first instruction reaching into the next block, 6 instructions between", hardware: 28, samples: 8, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-035, label: "not-taken branch in dword 0 of its 32-byte block -> first instruction reaching into the next block, 7 instructions between", hardware: 32, samples: 10, sites: 4, share: 1.0, left_out: "$few"}
      - {id: gap-036, label: "not-taken branch in dword 1 of its 32-byte block -> first instruction reaching into the next block, 6 instructions between", hardware: 28, samples: 12, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-037, label: "not-taken branch in dword 2 of its 32-byte block -> first instruction reaching into the next block, 4 instructions between", hardware: 20, samples: 16, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-038, label: "not-taken branch in dword 3 of its 32-byte block -> first instruction reaching into the next block, 4 instructions between", hardware: 20, samples: 8, sites: 1, share: 0.625, left_out: "$few"}
      - {id: gap-039, label: "not-taken branch in dword 5 of its 32-byte block -> first instruction reaching into the next block, 1 instructions between", hardware: 20, samples: 8, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-040, label: "not-taken branch in dword 5 of its 32-byte block -> first instruction reaching into the next block, 2 instructions between", hardware: 20, samples: 12, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-041, label: "not-taken branch in dword 6 of its 32-byte block -> first instruction reaching into the next block, 1 instructions between", hardware: 20, samples: 1378, sites: 7, share: 0.999,
         code: ".rept 6 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | v_mov_b32 v20, v21 | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap-042, label: "not-taken branch in dword 7 of its 32-byte block -> first instruction reaching into the next block, 0 instructions between", hardware: 20, samples: 17, sites: 3, share: 0.941, left_out: "$few"}
  - experiment: branch_refill
    rows:
      - {id: gap-043, label: "taken branch -> first instruction reaching into the next 32-byte block, 1 instructions before it", hardware: 36, samples: 647, sites: 9, share: 1.0,
         code: "from: s_branch 1f | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | 1: | v_mov_b32 v20, v21 | to: v_mov_b32 v20, v21"}
      - {id: gap-044, label: "taken branch -> first instruction reaching into the next 32-byte block, 2 instructions before it", hardware: 36, samples: 91, sites: 3, share: 1.0,
         code: "from: s_branch 1f | .p2align 6 | .rept 6 | v_mov_b32 v20, v21 | .endr | 1: | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-045, label: "taken branch -> first instruction reaching into the next 32-byte block, 3 instructions before it", hardware: 36, samples: 317, sites: 6, share: 0.997,
         code: "from: s_branch 1f | .p2align 6 | .rept 5 | v_mov_b32 v20, v21 | .endr | 1: | .rept 3 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap-046, label: "taken branch -> first instruction reaching into the next 32-byte block, 4 instructions before it", hardware: 36, samples: 31, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-047, label: "taken branch -> first instruction reaching into the next 32-byte block, 6 instructions before it", hardware: 44, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-048, label: "taken branch -> first instruction reaching into the next 32-byte block, 7 instructions before it", hardware: 48, samples: 22, sites: 1, share: 1.0, left_out: "$few"}
  - experiment: fetch
    rows:
      - {id: gap-049, label: "run of >=8 8-byte VALU, next address mod 32 = 00", hardware: 4, samples: 3806, sites: 134, share: 0.999,
         code: ".rept 15 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-050, label: "run of >=8 8-byte VALU, next address mod 32 = 04", hardware: 4, samples: 2125, sites: 83, share: 1.0,
         code: "v_mov_b32 v20, v21 | .rept 15 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-051, label: "run of >=8 8-byte VALU, next address mod 32 = 08", hardware: 4, samples: 3219, sites: 128, share: 1.0,
         code: ".rept 16 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-052, label: "run of >=8 8-byte VALU, next address mod 32 = 12", hardware: 4, samples: 2231, sites: 86, share: 1.0,
         code: "v_mov_b32 v20, v21 | .rept 16 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-053, label: "run of >=8 8-byte VALU, next address mod 32 = 16", hardware: 4, samples: 4075, sites: 140, share: 1.0,
         code: ".rept 17 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-054, label: "run of >=8 8-byte VALU, next address mod 32 = 20", hardware: 4, samples: 2658, sites: 83, share: 1.0,
         code: "v_mov_b32 v20, v21 | .rept 17 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-055, label: "run of >=8 8-byte VALU, next address mod 32 = 24", hardware: 4, samples: 3577, sites: 134, share: 1.0,
         code: ".rept 18 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap-056, label: "run of >=8 8-byte VALU, next address mod 32 = 28", hardware: 8, samples: 2339, sites: 85, share: 0.999,
         code: "v_mov_b32 v20, v21 | .rept 18 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
  - experiment: internal
    rows:
      - {id: gap-057, label: "ALU -> s_nop 0 -> VALU", hardware: 8, samples: 13, sites: 4, share: 1.0, left_out: "$few"}
      - {id: gap-058, label: "ALU -> s_waitcnt (wait<=8) -> VALU", hardware: 8, samples: 1510, sites: 43, share: 0.764,
         code: "from: v_mov_b32 v20, v21 | s_waitcnt 0 | to: v_mov_b32 v20, v21"}
  - experiment: latency
    rows:
      - {id: gap-059, label: "1 x ds_read_b64 -> first slot after s_waitcnt(0)", hardware: 56, samples: 118, sites: 11, share: 1.0,
         code: "from: ds_read_b64 v[4:5], v1 | s_waitcnt lgkmcnt(0) | to: v_mov_b32 v20, v21"}
  - experiment: mem_issue
    rows:
      - {id: gap-060, label: "buffer_load_dword -> SALU", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-061, label: "buffer_load_dword -> same", hardware: 4, samples: 472, sites: 118, share: 0.761,
         code: "from: buffer_load_dword v4, v1, s[4:7], 0 offen | to: buffer_load_dword v8, v1, s[4:7], 0 offen"}
      - {id: gap-062, label: "buffer_load_dwordx4 -> SALU", hardware: 4, samples: 101, sites: 10, share: 1.0,
         code: "from: buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: s_mov_b32 s20, s21"}
      - {id: gap-063, label: "buffer_load_dwordx4 -> VALU", hardware: 4, samples: 588, sites: 23, share: 1.0,
         code: "from: buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: v_mov_b32 v20, v21"}
      - {id: gap-064, label: "buffer_load_dwordx4 -> same", hardware: 16, samples: 2375, sites: 64, share: 0.496, left_out: "$mixed"}
      - {id: gap-065, label: "buffer_store_dwordx4 -> VALU", hardware: 4, samples: 80, sites: 20, share: 1.0,
         code: "from: buffer_store_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: v_mov_b32 v20, v21"}
      - {id: gap-066, label: "ds_read2_b64 -> SALU", hardware: 4, samples: 265, sites: 6, share: 1.0,
         code: "from: ds_read2_b64 v[4:7], v1 | to: s_mov_b32 s20, s21"}
      - {id: gap-067, label: "ds_read2_b64 -> VALU", hardware: 4, samples: 594, sites: 18, share: 1.0,
         code: "from: ds_read2_b64 v[4:7], v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-068, waves: 1, label: "ds_read2_b64 -> same", hardware: 4, samples: 631, sites: 19, share: 0.881,
         code: "from: ds_read2_b64 v[4:7], v1 | to: ds_read2_b64 v[8:11], v1"}
      - {id: gap-069, label: "ds_read2st64_b64 -> same", hardware: 8, samples: 21, sites: 6, share: 0.762, left_out: "$few"}
      - {id: gap-070, label: "ds_read_b128 -> VALU", hardware: 4, samples: 76, sites: 19, share: 1.0,
         code: "from: ds_read_b128 v[4:7], v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-071, label: "ds_read_b128 -> same", hardware: 8, samples: 124, sites: 31, share: 0.427, left_out: "$mixed"}
      - {id: gap-072, label: "ds_read_b64 -> SALU", hardware: 4, samples: 26, sites: 6, share: 1.0, left_out: "$few"}
      - {id: gap-073, label: "ds_read_b64 -> VALU", hardware: 4, samples: 2456, sites: 30, share: 0.998,
         code: "from: ds_read_b64 v[4:5], v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-074, waves: 1, label: "ds_read_b64 -> same", hardware: 4, samples: 17097, sites: 341, share: 0.374,
         code: "from: ds_read_b64 v[4:5], v1 | to: ds_read_b64 v[8:9], v1"}
      - {id: gap-075, label: "ds_write2_b64 -> VALU", hardware: 20, samples: 42, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-076, label: "ds_write_b128 -> SALU", hardware: 20, samples: 43, sites: 2, share: 0.884, left_out: "$few"}
      - {id: gap-077, label: "ds_write_b128 -> VALU", hardware: 20, samples: 217, sites: 18, share: 0.949,
         code: "from: ds_write_b128 v1, v[4:7] | to: v_mov_b32 v20, v21"}
      - {id: gap-078, label: "ds_write_b128 -> same", hardware: 52, samples: 4, sites: 1, share: 0.75, left_out: "$few"}
      - {id: gap-079, label: "ds_write_b16 -> same", hardware: 16, samples: 992, sites: 248, share: 1.0,
         code: ".rept 3 | ds_write_b16 v1, v4 | .endr | from: ds_write_b16 v1, v4 | to: ds_write_b16 v1, v4"}
      - {id: gap-080, label: "ds_write_b32 -> SALU", hardware: 8, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-081, label: "ds_write_b32 -> same", hardware: 16, samples: 236, sites: 59, share: 0.915,
         code: ".rept 3 | ds_write_b32 v1, v4 | .endr | from: ds_write_b32 v1, v4 | to: ds_write_b32 v1, v4"}
      - {id: gap-082, label: "ds_write_b64 -> VALU", hardware: 12, samples: 1870, sites: 209, share: 0.988,
         code: "from: ds_write_b64 v1, v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap-083, label: "ds_write_b64 -> same", hardware: 24, samples: 8171, sites: 83, share: 0.53,
         code: ".rept 3 | ds_write_b64 v1, v[4:5] | .endr | from: ds_write_b64 v1, v[4:5] | to: ds_write_b64 v1, v[4:5]"}
      - {id: gap-084, label: "global_load_dwordx4 -> SALU", hardware: 4, samples: 132, sites: 4, share: 1.0,
         code: "from: global_load_dwordx4 v[4:7], v[2:3], off | to: s_mov_b32 s20, s21"}
      - {id: gap-085, label: "global_load_dwordx4 -> VALU", hardware: 4, samples: 551, sites: 78, share: 1.0,
         code: "from: global_load_dwordx4 v[4:7], v[2:3], off | to: v_mov_b32 v20, v21"}
      - {id: gap-086, label: "global_load_dwordx4 -> same", hardware: 4, samples: 127, sites: 5, share: 0.992,
         code: "from: global_load_dwordx4 v[4:7], v[2:3], off | to: global_load_dwordx4 v[8:11], v[2:3], off"}
      - {id: gap-087, label: "global_load_ushort -> SALU", hardware: 4, samples: 577, sites: 6, share: 1.0,
         code: "from: global_load_ushort v4, v[2:3], off | to: s_mov_b32 s20, s21"}
      - {id: gap-088, label: "global_load_ushort -> VALU", hardware: 4, samples: 211, sites: 6, share: 1.0,
         code: "from: global_load_ushort v4, v[2:3], off | to: v_mov_b32 v20, v21"}
      - {id: gap-089, label: "global_load_ushort -> same", hardware: 4, samples: 5238, sites: 102, share: 0.424,
         code: "from: global_load_ushort v4, v[2:3], off | to: global_load_ushort v8, v[2:3], off"}
      - {id: gap-090, label: "global_store_short_d16_hi -> SALU", hardware: 4, samples: 540, sites: 28, share: 1.0,
         code: "from: global_store_short_d16_hi v[2:3], v4, off | to: s_mov_b32 s20, s21"}
      - {id: gap-091, label: "global_store_short_d16_hi -> VALU", hardware: 4, samples: 2203, sites: 484, share: 0.999,
         code: "from: global_store_short_d16_hi v[2:3], v4, off | to: v_mov_b32 v20, v21"}
      - {id: gap-092, waves: 1, label: "global_store_short_d16_hi -> same", hardware: 8, samples: 173, sites: 24, share: 0.618,
         code: "from: global_store_short_d16_hi v[2:3], v4, off | to: global_store_short_d16_hi v[2:3], v8, off"}
      - {id: gap-093, label: "s_load_dword -> SALU", hardware: 4, samples: 37, sites: 6, share: 1.0, left_out: "$few"}
      - {id: gap-094, label: "s_load_dword -> VALU", hardware: 4, samples: 42, sites: 7, share: 1.0, left_out: "$few"}
      - {id: gap-095, label: "s_load_dwordx16 -> SALU", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-096, label: "s_load_dwordx16 -> same", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-097, label: "s_load_dwordx2 -> SALU", hardware: 4, samples: 163, sites: 23, share: 1.0,
         code: "from: s_load_dwordx2 s[32:33], s[0:1], 0 | to: s_mov_b32 s20, s21"}
      - {id: gap-098, label: "s_load_dwordx2 -> VALU", hardware: 4, samples: 19, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-099, label: "s_load_dwordx2 -> same", hardware: 4, samples: 500, sites: 82, share: 0.956,
         code: "from: s_load_dwordx2 s[32:33], s[0:1], 0 | to: s_load_dwordx2 s[48:49], s[0:1], 0"}
      - {id: gap-100, label: "s_load_dwordx4 -> SALU", hardware: 4, samples: 1202, sites: 5, share: 1.0,
         code: "from: s_load_dwordx4 s[32:35], s[0:1], 0 | to: s_mov_b32 s20, s21"}
      - {id: gap-101, label: "s_load_dwordx4 -> VALU", hardware: 4, samples: 6, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-102, label: "s_load_dwordx8 -> SALU", hardware: 4, samples: 38, sites: 7, share: 1.0, left_out: "$few"}
      - {id: gap-103, label: "scratch_load_dword -> SALU", hardware: 4, samples: 40, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-104, label: "scratch_load_dword -> VALU", hardware: 4, samples: 61, sites: 1, share: 1.0,
         code: "from: scratch_load_dword v4, off, s2 | to: v_mov_b32 v20, v21"}
      - {id: gap-105, label: "scratch_load_dword -> same", hardware: 4, samples: 53, sites: 2, share: 1.0,
         code: "from: scratch_load_dword v4, off, s2 | to: scratch_load_dword v8, off, s2"}
      - {id: gap-106, label: "scratch_store_dword -> SALU", hardware: 4, samples: 24, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-107, label: "scratch_store_dword -> VALU", hardware: 4, samples: 924, sites: 158, share: 1.0,
         code: "from: scratch_store_dword off, v4, s2 | to: v_mov_b32 v20, v21"}
      - {id: gap-108, label: "scratch_store_dword -> same", hardware: 4, samples: 18, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-109, label: "scratch_store_dwordx2 -> VALU", hardware: 4, samples: 15, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-110, label: "scratch_store_dwordx4 -> same", hardware: 64, samples: 54, sites: 7, share: 0.37, left_out: "$mixed"}
  - experiment: mfma
    rows:
      - {id: gap-111, label: "v_mfma_f32_16x16x16_bf16 -> DS", hardware: 4, samples: 2540, sites: 118, share: 0.535,
         code: "from: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] | to: ds_read_b32 v4, v1"}
      - {id: gap-112, label: "v_mfma_f32_16x16x16_bf16 -> MFMA independent", hardware: 16, samples: 90187, sites: 1085, share: 1.0,
         code: "from: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] | to: v_mfma_f32_16x16x16_bf16 a[4:7], v[0:1], v[2:3], a[4:7]"}
      - {id: gap-113, label: "v_mfma_f32_16x16x16_bf16 -> VMEM", hardware: 4, samples: 2421, sites: 120, share: 0.652,
         code: "from: v_mfma_f32_16x16x16_bf16 a[0:3], v[0:1], v[2:3], a[0:3] | to: global_load_dword v4, v[2:3], off"}
      - {id: gap-114, label: "v_mfma_f32_32x32x8_bf16 -> DS", hardware: 4, samples: 8, sites: 2, share: 0.875, left_out: "$few"}
      - {id: gap-115, label: "v_mfma_f32_32x32x8_bf16 -> MFMA independent", hardware: 32, samples: 3335, sites: 111, share: 0.999,
         code: "from: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] | to: v_mfma_f32_32x32x8_bf16 a[16:31], v[0:1], v[2:3], a[16:31]"}
      - {id: gap-116, label: "v_mfma_f32_32x32x8_bf16 -> SALU", hardware: 4, samples: 568, sites: 9, share: 1.0,
         code: "from: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] | to: s_mov_b32 s20, s21"}
      - {id: gap-117, label: "v_mfma_f32_32x32x8_bf16 -> VALU", hardware: 4, samples: 68, sites: 14, share: 0.941,
         code: "from: v_mfma_f32_32x32x8_bf16 a[0:15], v[0:1], v[2:3], a[0:15] | to: v_mov_b32 v20, v21"}
      - {id: gap-118, label: "v_mfma_f32_32x32x8_bf16 -> VMEM", hardware: 36, samples: 8, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-119, label: "v_mfma_f32_32x32x8_f16 -> DS", hardware: 4, samples: 68, sites: 17, share: 1.0,
         code: "from: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] | to: ds_read_b32 v4, v1"}
      - {id: gap-120, label: "v_mfma_f32_32x32x8_f16 -> MFMA independent", hardware: 32, samples: 408, sites: 102, share: 1.0,
         code: "from: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] | to: v_mfma_f32_32x32x8_f16 a[16:31], v[0:1], v[2:3], a[16:31]"}
      - {id: gap-121, label: "v_mfma_f32_32x32x8_f16 -> MFMA same accumulator", hardware: 32, samples: 512, sites: 128, share: 1.0,
         code: "from: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15] | to: v_mfma_f32_32x32x8_f16 a[0:15], v[0:1], v[2:3], a[0:15]"}
      - {id: gap-122, label: "v_mfma_f32_32x32x8_f16 -> SALU", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-123, label: "v_mfma_f32_32x32x8_f16 -> VALU", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
  - experiment: salu_next
    rows:
      - {id: gap-124, label: "SALU writing exec -> VALU", hardware: 4, samples: 17, sites: 5, share: 1.0, left_out: "$few"}
      - {id: gap-125, label: "other SALU -> SALU", hardware: 4, samples: 6437, sites: 612, share: 0.998,
         code: "from: s_add_u32 s2, s0, s1 | to: s_mov_b32 s20, s21"}
      - {id: gap-126, label: "other SALU -> SALU dependent", hardware: 4, samples: 2927, sites: 469, share: 0.995,
         code: "from: s_add_u32 s2, s0, s1 | to: s_mov_b32 s20, s2"}
      - {id: gap-127, label: "other SALU -> VALU", hardware: 4, samples: 5334, sites: 257, share: 0.999,
         code: "from: s_add_u32 s2, s0, s1 | to: v_mov_b32 v20, v21"}
      - {id: gap-128, label: "other SALU -> VALU dependent", hardware: 4, samples: 305, sites: 34, share: 1.0,
         code: "from: s_add_u32 s2, s0, s1 | to: v_mov_b32 v20, s2"}
      - {id: gap-129, label: "s_mul_hi_u32 -> SALU", hardware: 4, samples: 56, sites: 14, share: 1.0,
         code: "from: s_mul_hi_u32 s2, s0, s1 | to: s_mov_b32 s20, s21"}
      - {id: gap-130, label: "s_mul_hi_u32 -> SALU dependent", hardware: 4, samples: 237, sites: 34, share: 1.0,
         code: "from: s_mul_hi_u32 s2, s0, s1 | to: s_mov_b32 s20, s2"}
      - {id: gap-131, label: "s_mul_i32 -> SALU", hardware: 4, samples: 496, sites: 75, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: s_mov_b32 s20, s21"}
      - {id: gap-132, label: "s_mul_i32 -> SALU dependent", hardware: 4, samples: 814, sites: 130, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: s_mov_b32 s20, s2"}
      - {id: gap-133, label: "s_mul_i32 -> VALU", hardware: 4, samples: 465, sites: 30, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: v_mov_b32 v20, v21"}
      - {id: gap-134, label: "s_mul_i32 -> VALU dependent", hardware: 4, samples: 84, sites: 4, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: v_mov_b32 v20, s2"}
  - experiment: salu_to_mem
    rows:
      - {id: gap-135, label: "SALU -> DS independent", hardware: 4, samples: 28, sites: 4, share: 0.857, left_out: "$few"}
      - {id: gap-136, label: "SALU -> SMEM independent", hardware: 4, samples: 115, sites: 22, share: 0.913,
         code: "from: s_add_u32 s2, s0, s1 | to: s_load_dword s32, s[0:1], 0"}
      - {id: gap-137, label: "SALU -> VMEM dependent", hardware: 8, samples: 196, sites: 9, share: 0.342,
         code: "from: s_add_u32 s2, s0, s1 | to: global_load_dword v4, v1, s[2:3]"}
      - {id: gap-138, label: "SALU -> VMEM independent", hardware: 8, samples: 93, sites: 7, share: 0.699,
         code: "from: s_add_u32 s2, s0, s1 | to: global_load_dword v4, v[2:3], off"}
  - experiment: to_branch
    rows:
      - {id: gap-139, label: "SALU leaving scc -> s_cbranch_scc", hardware: 8, samples: 8, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-140, label: "SALU leaving scc -> s_cbranch_vcc", hardware: 4, samples: 76, sites: 1, share: 1.0,
         code: "from: s_mov_b32 s20, s21 | to: s_cbranch_vccnz 0f | 0: s_endpgm"}
      - {id: gap-141, label: "SALU writing exec -> s_cbranch_exec", hardware: 8, samples: 77, sites: 6, share: 1.0,
         code: "from: s_or_b64 exec, exec, s[0:1] | to: s_cbranch_execz 0f | 0: s_endpgm"}
      - {id: gap-142, label: "SALU writing scc -> s_branch", hardware: 4, samples: 18, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-143, label: "SALU writing vcc -> s_cbranch_exec", hardware: 8, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-144, label: "SALU writing vcc -> s_cbranch_vcc", hardware: 8, samples: 72, sites: 5, share: 1.0,
         code: "from: s_and_b64 vcc, exec, s[0:1] | to: s_cbranch_vccnz 0f | 0: s_endpgm"}
      - {id: gap-145, label: "s_cmp -> s_cbranch_scc", hardware: 8, samples: 140, sites: 8, share: 1.0,
         code: "from: s_cmp_eq_u32 s0, 1 | to: s_cbranch_scc1 0f | 0: s_endpgm"}
  - experiment: valu_nosgpr_to_salu
    rows:
      - {id: gap-146, label: "other VALU -> SALU", hardware: 4, samples: 4491, sites: 203, share: 1.0,
         code: "from: v_mov_b32 v20, v21 | to: s_mov_b32 s20, s21"}
      - {id: gap-147, label: "transcendental -> SALU", hardware: 16, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-148, label: "v_add_u32 -> SALU", hardware: 4, samples: 282, sites: 26, share: 1.0,
         code: "from: v_add_u32 v2, v0, v1 | to: s_mov_b32 s20, s21"}
  - experiment: valu_sgpr_write
    rows:
      - {id: gap-149, label: "v_add/sub_co -> 2 VALU -> SALU independent", hardware: 20, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-150, label: "v_cmp -> 0 VALU -> SALU dependent", hardware: 20, samples: 1299, sites: 7, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_and_b64 s[20:21], vcc, exec"}
      - {id: gap-151, label: "v_cmp -> 0 VALU -> SALU independent", hardware: 20, samples: 1791, sites: 310, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_mov_b32 s20, s21"}
      - {id: gap-152, label: "v_cmp -> 0 VALU -> s_branch", hardware: 4, samples: 76, sites: 1, share: 0.789,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_branch 0f | 0: s_endpgm"}
      - {id: gap-153, label: "v_cmp -> 0 VALU -> s_cbranch_vccz", hardware: 24, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-154, label: "v_cmp -> 1 VALU -> SALU independent", hardware: 20, samples: 106, sites: 35, share: 0.972,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | v_mov_b32 v20, v21 | to: s_mov_b32 s20, s21"}
      - {id: gap-155, label: "v_mad_64 -> 0 VALU -> SALU independent", hardware: 20, samples: 108, sites: 12, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: s_mov_b32 s20, s21"}
      - {id: gap-156, label: "v_mad_64 -> 1 VALU -> SALU independent", hardware: 20, samples: 33, sites: 7, share: 1.0, left_out: "$few"}
      - {id: gap-157, label: "v_mad_64 -> 2 VALU -> SALU independent", hardware: 20, samples: 71, sites: 9, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | .rept 2 | v_mov_b32 v20, v21 | .endr | to: s_mov_b32 s20, s21"}
      - {id: gap-158, label: "v_mad_64 -> 6 VALU -> SALU independent", hardware: 28, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-159, label: "v_readlane/readfirstlane -> 0 VALU -> SALU dependent", hardware: 20, samples: 14, sites: 5, share: 1.0, left_out: "$few"}
      - {id: gap-160, label: "v_readlane/readfirstlane -> 0 VALU -> SALU independent", hardware: 20, samples: 76, sites: 1, share: 1.0,
         code: "from: v_readfirstlane_b32 s2, v0 | to: s_mov_b32 s20, s21"}
  - experiment: valu_to_mem
    rows:
      - {id: gap-161, label: "VALU (recent SGPR write) -> DS independent", hardware: 12, samples: 43, sites: 3, share: 0.558, left_out: "$few"}
      - {id: gap-162, label: "VALU (recent SGPR write) -> VMEM independent", hardware: 12, samples: 107, sites: 21, share: 0.607,
         code: "v_cmp_gt_i32 vcc, v0, v1 | from: v_mov_b32 v20, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap-163, label: "VALU (recent SGPR write) -> VMEM reading its VGPR", hardware: 12, samples: 890, sites: 175, share: 0.865,
         code: "v_cmp_gt_i32 vcc, v0, v1 | from: v_mov_b32 v2, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap-164, label: "VALU -> DS independent", hardware: 12, samples: 1471, sites: 94, share: 0.826,
         code: "from: v_mov_b32 v20, 0 | to: ds_read_b32 v4, v1"}
      - {id: gap-165, label: "VALU -> DS reading its VGPR", hardware: 12, samples: 2962, sites: 196, share: 0.942,
         code: "from: v_mov_b32 v1, 0 | to: ds_read_b32 v4, v1"}
      - {id: gap-166, label: "VALU -> SALU -> DS", hardware: 12, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-167, label: "VALU -> SALU -> VMEM", hardware: 12, samples: 70, sites: 6, share: 0.729,
         code: "from: v_mov_b32 v20, 0 | s_mov_b32 s20, s21 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap-168, label: "VALU -> VMEM independent", hardware: 12, samples: 1460, sites: 129, share: 0.417,
         code: "from: v_mov_b32 v20, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap-169, label: "VALU -> VMEM reading its VGPR", hardware: 12, samples: 3720, sites: 474, share: 0.713,
         code: "from: v_mov_b32 v2, 0 | to: global_load_dword v4, v[2:3], off"}
  - experiment: valu_to_valu
    rows:
      - {id: gap-170, label: "v_accvgpr_mov_b32 -> VALU independent", hardware: 4, samples: 384, sites: 64, share: 1.0,
         code: "from: v_accvgpr_mov_b32 a2, a1 | to: v_mov_b32 v20, v21"}
      - {id: gap-171, label: "v_accvgpr_read_b32 -> VALU dependent", hardware: 4, samples: 764, sites: 128, share: 1.0,
         code: "from: v_accvgpr_read_b32 v2, a1 | to: v_mov_b32 v20, v2"}
      - {id: gap-172, label: "v_accvgpr_read_b32 -> VALU independent", hardware: 4, samples: 362, sites: 18, share: 1.0,
         code: "from: v_accvgpr_read_b32 v2, a1 | to: v_mov_b32 v20, v21"}
      - {id: gap-173, label: "v_accvgpr_write_b32 -> VALU independent", hardware: 4, samples: 2045, sites: 425, share: 0.931,
         code: "from: v_accvgpr_write_b32 a2, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-174, label: "v_add3_u32 -> VALU dependent", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-175, label: "v_add3_u32 -> VALU independent", hardware: 4, samples: 2816, sites: 518, share: 0.973,
         code: "from: v_add3_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-176, label: "v_add_co_u32 -> VALU dependent", hardware: 4, samples: 452, sites: 113, share: 1.0,
         code: "from: v_add_co_u32 v2, vcc, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-177, label: "v_add_co_u32 -> VALU independent", hardware: 4, samples: 12, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-178, label: "v_add_lshl_u32 -> VALU dependent", hardware: 4, samples: 8, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-179, label: "v_add_lshl_u32 -> VALU independent", hardware: 4, samples: 16, sites: 4, share: 1.0, left_out: "$few"}
      - {id: gap-180, label: "v_add_u32 -> VALU dependent", hardware: 4, samples: 5935, sites: 794, share: 1.0,
         code: "from: v_add_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-181, label: "v_add_u32 -> VALU independent", hardware: 4, samples: 2683, sites: 369, share: 0.993,
         code: "from: v_add_u32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-182, label: "v_alignbit_b32 -> VALU dependent", hardware: 4, samples: 28, sites: 7, share: 1.0, left_out: "$few"}
      - {id: gap-183, label: "v_alignbit_b32 -> VALU independent", hardware: 4, samples: 76, sites: 1, share: 1.0,
         code: "from: v_alignbit_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-184, label: "v_and_b32 -> VALU dependent", hardware: 4, samples: 5594, sites: 628, share: 0.999,
         code: "from: v_and_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-185, label: "v_and_b32 -> VALU independent", hardware: 4, samples: 1695, sites: 279, share: 0.996,
         code: "from: v_and_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-186, label: "v_and_or_b32 -> VALU dependent", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-187, label: "v_and_or_b32 -> VALU independent", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-188, label: "v_ashrrev_i32 -> VALU dependent", hardware: 4, samples: 318, sites: 50, share: 1.0,
         code: "from: v_ashrrev_i32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-189, label: "v_ashrrev_i32 -> VALU independent", hardware: 4, samples: 322, sites: 49, share: 1.0,
         code: "from: v_ashrrev_i32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-190, label: "v_bfe_u32 -> VALU dependent", hardware: 4, samples: 2759, sites: 515, share: 0.998,
         code: "from: v_bfe_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v2"}
      - {id: gap-191, label: "v_bfe_u32 -> VALU independent", hardware: 4, samples: 13, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-192, label: "v_bfi_b32 -> VALU independent", hardware: 4, samples: 37784, sites: 366, share: 0.908,
         code: "from: v_bfi_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-193, label: "v_cmp_gt_i32 -> VALU independent", hardware: 4, samples: 76, sites: 1, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-194, label: "v_cmp_u_f32 -> VALU independent", hardware: 4, samples: 397, sites: 100, share: 0.992,
         code: "from: v_cmp_u_f32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-195, label: "v_cndmask_b32 -> VALU dependent", hardware: 4, samples: 158, sites: 5, share: 1.0,
         code: "from: v_cndmask_b32 v2, v0, v1, vcc | to: v_mov_b32 v20, v2"}
      - {id: gap-196, label: "v_cndmask_b32 -> VALU independent", hardware: 4, samples: 1836, sites: 347, share: 0.999,
         code: "from: v_cndmask_b32 v2, v0, v1, vcc | to: v_mov_b32 v20, v21"}
      - {id: gap-197, label: "v_cvt_f16_f32 -> VALU independent", hardware: 4, samples: 980, sites: 245, share: 1.0,
         code: "from: v_cvt_f16_f32 v2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap-198, label: "v_lshl_add_u32 -> VALU dependent", hardware: 4, samples: 458, sites: 62, share: 1.0,
         code: "from: v_lshl_add_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v2"}
      - {id: gap-199, label: "v_lshl_add_u32 -> VALU independent", hardware: 4, samples: 756, sites: 79, share: 1.0,
         code: "from: v_lshl_add_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-200, label: "v_lshl_add_u64 -> VALU dependent", hardware: 4, samples: 37, sites: 8, share: 1.0, left_out: "$few"}
      - {id: gap-201, label: "v_lshl_add_u64 -> VALU independent", hardware: 4, samples: 3921, sites: 190, share: 0.966,
         code: "from: v_lshl_add_u64 v[2:3], v[0:1], 2, v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap-202, label: "v_lshl_or_b32 -> VALU dependent", hardware: 4, samples: 206, sites: 9, share: 1.0,
         code: "from: v_lshl_or_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v2"}
      - {id: gap-203, label: "v_lshl_or_b32 -> VALU independent", hardware: 4, samples: 427, sites: 49, share: 0.995,
         code: "from: v_lshl_or_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-204, label: "v_lshlrev_b32 -> VALU dependent", hardware: 4, samples: 128, sites: 31, share: 1.0,
         code: "from: v_lshlrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-205, label: "v_lshlrev_b32 -> VALU independent", hardware: 4, samples: 1121, sites: 229, share: 1.0,
         code: "from: v_lshlrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-206, label: "v_lshlrev_b64 -> VALU independent", hardware: 4, samples: 237, sites: 59, share: 0.945,
         code: "from: v_lshlrev_b64 v[2:3], 2, v[0:1] | to: v_mov_b32 v20, v21"}
      - {id: gap-207, label: "v_lshrrev_b32 -> VALU dependent", hardware: 4, samples: 6175, sites: 711, share: 0.998,
         code: "from: v_lshrrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-208, label: "v_lshrrev_b32 -> VALU independent", hardware: 4, samples: 936, sites: 145, share: 1.0,
         code: "from: v_lshrrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-209, label: "v_mad_u32_u24 -> VALU independent", hardware: 4, samples: 44, sites: 7, share: 1.0, left_out: "$few"}
      - {id: gap-210, label: "v_mad_u64_u32 -> VALU dependent", hardware: 4, samples: 248, sites: 40, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: v_mov_b32 v20, v2"}
      - {id: gap-211, label: "v_mad_u64_u32 -> VALU independent", hardware: 4, samples: 341, sites: 47, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap-212, label: "v_mbcnt_hi_u32_b32 -> VALU independent", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-213, label: "v_mbcnt_lo_u32_b32 -> VALU dependent", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-214, label: "v_mov_b32 -> VALU dependent", hardware: 4, samples: 20, sites: 6, share: 1.0, left_out: "$few"}
      - {id: gap-215, label: "v_mov_b32 -> VALU independent", hardware: 4, samples: 12453, sites: 1585, share: 0.998,
         code: "from: v_mov_b32 v2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap-216, label: "v_mov_b64 -> VALU independent", hardware: 4, samples: 808, sites: 101, share: 1.0,
         code: "from: v_mov_b64 v[2:3], v[0:1] | to: v_mov_b32 v20, v21"}
      - {id: gap-217, label: "v_mul_f32 -> VALU dependent", hardware: 4, samples: 6, sites: 3, share: 1.0, left_out: "$few"}
      - {id: gap-218, label: "v_mul_lo_u32 -> VALU dependent", hardware: 4, samples: 256, sites: 64, share: 1.0,
         code: "from: v_mul_lo_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-219, label: "v_mul_lo_u32 -> VALU independent", hardware: 4, samples: 26, sites: 6, share: 1.0, left_out: "$few"}
      - {id: gap-220, label: "v_mul_u32_u24 -> VALU dependent", hardware: 4, samples: 8, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap-221, label: "v_or3_b32 -> VALU dependent", hardware: 4, samples: 8, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap-222, label: "v_or_b32 -> VALU dependent", hardware: 4, samples: 704, sites: 123, share: 1.0,
         code: "from: v_or_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-223, label: "v_or_b32 -> VALU independent", hardware: 4, samples: 3182, sites: 580, share: 1.0,
         code: "from: v_or_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap-224, label: "v_perm_b32 -> VALU independent", hardware: 4, samples: 547, sites: 22, share: 1.0,
         code: "from: v_perm_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap-225, label: "v_readfirstlane_b32 -> VALU independent", hardware: 4, samples: 70, sites: 9, share: 1.0,
         code: "from: v_readfirstlane_b32 s2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap-226, label: "v_sub_u32 -> VALU dependent", hardware: 4, samples: 52, sites: 13, share: 1.0,
         code: "from: v_sub_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap-227, label: "v_sub_u32 -> VALU independent", hardware: 4, samples: 20, sites: 5, share: 1.0, left_out: "$few"}
      - {id: gap-228, label: "v_xor_b32 -> VALU dependent", hardware: 4, samples: 32, sites: 8, share: 1.0, left_out: "$few"}
      - {id: gap-229, label: "v_xor_b32 -> VALU independent", hardware: 4, samples: 4132, sites: 585, share: 1.0,
         code: "from: v_xor_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
