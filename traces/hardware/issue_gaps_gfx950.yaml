# The gfx950 patterns of issue_gaps.yaml's traces, which describes the columns.
suite: gaps
family: traces950
title: Gaps between a lone wave's instructions on gfx950
source: thread traces in HazyResearch/HipKittens and jhinpan/flydsl-kernel-profiling
gpu: mi350x
unit: cycles
model: gap
fit: true
waves: 4
few: Fewer than 50 samples.
mixed: No gap holds most of the samples, since it depends on a backlog that the pattern does not record.
experiments:
  - experiment: branch_gfx950
    rows:
      - {id: gap950-001, label: "not taken, last dword of a 32-byte block", hardware: 20, samples: 1251, sites: 4, share: 0.99,
         code: ".rept 7 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-002, label: "not taken, other position", hardware: 4, samples: 7245, sites: 29, share: 0.982,
         code: ".rept 2 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-003, label: "taken backward", hardware: 20, samples: 121, sites: 3, share: 0.942,
         code: "s_branch from | to: v_mov_b32 v20, v21 | s_endpgm | from: s_branch to"}
      - {id: gap950-004, label: "taken forward", hardware: 20, samples: 2792, sites: 14, share: 0.992,
         code: "from: s_branch to | .p2align 6 | to: v_mov_b32 v20, v21"}
  - experiment: branch_align_gfx950
    rows:
      - {id: gap950-005, label: "taken, target address mod 32 = 00, target size 4", hardware: 20, samples: 281, sites: 2, share: 0.975,
         code: "from: s_branch to | .p2align 6 | to: v_mov_b32 v20, v21"}
      - {id: gap950-006, label: "taken, target address mod 32 = 04, target size 8", hardware: 20, samples: 100, sites: 1, share: 1.0,
         code: "from: s_branch to | .p2align 6 | v_mov_b32 v20, v21 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-007, label: "taken, target address mod 32 = 08, target size 4", hardware: 20, samples: 302, sites: 2, share: 0.997,
         code: "from: s_branch to | .p2align 6 | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-008, label: "taken, target address mod 32 = 12, target size 4", hardware: 20, samples: 314, sites: 1, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 3 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-009, label: "taken, target address mod 32 = 16, target size 4", hardware: 20, samples: 350, sites: 3, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 4 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-010, label: "taken, target address mod 32 = 20, target size 4", hardware: 20, samples: 338, sites: 1, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 5 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-011, label: "taken, target address mod 32 = 24, target size 4", hardware: 20, samples: 621, sites: 2, share: 1.0,
         code: "from: s_branch to | .p2align 6 | .rept 6 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-012, label: "taken, target address mod 32 = 28, target size 4", hardware: 20, samples: 607, sites: 5, share: 0.967,
         code: "from: s_branch to | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
  - experiment: branch_not_taken_align_gfx950
    rows:
      - {id: gap950-013, label: "not taken, branch address mod 32 = 00, steady fetch", hardware: 4, samples: 1044, sites: 6, share: 0.984,
         code: ".rept 16 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-014, label: "not taken, branch address mod 32 = 00, within 64 cycles of a taken branch", hardware: 4, samples: 614, sites: 3, share: 0.959,
         code: "s_branch 1f | .p2align 6 | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-015, label: "not taken, branch address mod 32 = 04, steady fetch", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-016, label: "not taken, branch address mod 32 = 04, within 64 cycles of a taken branch", hardware: 4, samples: 361, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | v_mov_b32 v20, v21 | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-017, label: "not taken, branch address mod 32 = 08, steady fetch", hardware: 4, samples: 637, sites: 4, share: 0.943,
         code: ".rept 18 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-018, label: "not taken, branch address mod 32 = 08, within 64 cycles of a taken branch", hardware: 4, samples: 637, sites: 2, share: 1.0,
         code: "s_branch 1f | .p2align 6 | .rept 2 | v_mov_b32 v20, v21 | .endr | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-019, label: "not taken, branch address mod 32 = 12, steady fetch", hardware: 4, samples: 822, sites: 4, share: 0.982,
         code: ".rept 19 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-020, label: "not taken, branch address mod 32 = 12, within 64 cycles of a taken branch", hardware: 4, samples: 320, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | .rept 3 | v_mov_b32 v20, v21 | .endr | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-021, label: "not taken, branch address mod 32 = 16, steady fetch", hardware: 4, samples: 705, sites: 3, share: 0.976,
         code: ".rept 20 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-022, label: "not taken, branch address mod 32 = 20, steady fetch", hardware: 4, samples: 712, sites: 3, share: 0.983,
         code: ".rept 21 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-023, label: "not taken, branch address mod 32 = 20, within 64 cycles of a taken branch", hardware: 4, samples: 277, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | .rept 5 | v_mov_b32 v20, v21 | .endr | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-024, label: "not taken, branch address mod 32 = 24, steady fetch", hardware: 4, samples: 701, sites: 4, share: 0.987,
         code: ".rept 22 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-025, label: "not taken, branch address mod 32 = 24, within 64 cycles of a taken branch", hardware: 4, samples: 411, sites: 2, share: 1.0,
         code: "s_branch 1f | .p2align 6 | 1: | .rept 6 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-026, label: "not taken, branch address mod 32 = 28, steady fetch", hardware: 20, samples: 925, sites: 3, share: 0.987,
         code: ".rept 23 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-027, label: "not taken, branch address mod 32 = 28, within 64 cycles of a taken branch", hardware: 20, samples: 326, sites: 1, share: 1.0,
         code: "s_branch 1f | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | 1: | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
  - experiment: branch_not_taken_refill_gfx950
    rows:
      - {id: gap950-028, label: "not-taken branch in dword 0 of its 32-byte block -> first instruction reaching into the next block, 6 instructions between", hardware: 28, samples: 320, sites: 1, share: 1.0,
         code: "from: s_cbranch_scc1 0f | .rept 6 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23 | 0: s_endpgm"}
      - {id: gap950-029, label: "not-taken branch in dword 0 of its 32-byte block -> first instruction reaching into the next block, 7 instructions between", hardware: 32, samples: 274, sites: 1, share: 0.821,
         code: "from: s_cbranch_scc1 0f | .rept 7 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-030, label: "not-taken branch in dword 1 of its 32-byte block -> first instruction reaching into the next block, 5 instructions between", hardware: 24, samples: 341, sites: 1, share: 1.0,
         code: "v_mov_b32 v20, v21 | from: s_cbranch_scc1 0f | .rept 5 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23 | 0: s_endpgm"}
      - {id: gap950-031, label: "not-taken branch in dword 2 of its 32-byte block -> first instruction reaching into the next block, 4 instructions between", hardware: 20, samples: 912, sites: 3, share: 0.995,
         code: ".rept 2 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 4 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23 | 0: s_endpgm"}
      - {id: gap950-032, label: "not-taken branch in dword 2 of its 32-byte block -> first instruction reaching into the next block, 5 instructions between", hardware: 24, samples: 300, sites: 1, share: 0.737,
         code: ".rept 2 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 5 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-033, label: "not-taken branch in dword 3 of its 32-byte block -> first instruction reaching into the next block, 3 instructions between", hardware: 20, samples: 625, sites: 2, share: 0.99,
         code: ".rept 3 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 3 | v_mov_b32 v20, v21 | .endr | to: v_add3_u32 v20, v21, v22, v23 | 0: s_endpgm"}
      - {id: gap950-034, label: "not-taken branch in dword 3 of its 32-byte block -> first instruction reaching into the next block, 4 instructions between", hardware: 20, samples: 457, sites: 2, share: 0.919,
         code: ".rept 3 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 4 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-035, label: "not-taken branch in dword 4 of its 32-byte block -> first instruction reaching into the next block, 3 instructions between", hardware: 20, samples: 660, sites: 2, share: 0.958,
         code: ".rept 4 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 3 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-036, label: "not-taken branch in dword 5 of its 32-byte block -> first instruction reaching into the next block, 2 instructions between", hardware: 20, samples: 937, sites: 3, share: 0.985,
         code: ".rept 5 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-037, label: "not-taken branch in dword 6 of its 32-byte block -> first instruction reaching into the next block, 1 instructions between", hardware: 20, samples: 1071, sites: 6, share: 0.988,
         code: ".rept 6 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | v_mov_b32 v20, v21 | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
      - {id: gap950-038, label: "not-taken branch in dword 7 of its 32-byte block -> first instruction reaching into the next block, 0 instructions between", hardware: 20, samples: 1251, sites: 4, share: 0.99,
         code: ".rept 7 | v_mov_b32 v20, v21 | .endr | from: s_cbranch_scc1 0f | to: v_mov_b32 v20, v21 | 0: s_endpgm"}
  - experiment: branch_refill_gfx950
    rows:
      - {id: gap950-039, label: "taken branch -> first instruction reaching into the next 32-byte block, 1 instructions before it", hardware: 36, samples: 307, sites: 2, share: 0.967,
         code: "from: s_branch 1f | .p2align 6 | .rept 7 | v_mov_b32 v20, v21 | .endr | 1: | v_mov_b32 v20, v21 | to: v_mov_b32 v20, v21"}
      - {id: gap950-040, label: "taken branch -> first instruction reaching into the next 32-byte block, 2 instructions before it", hardware: 36, samples: 594, sites: 2, share: 0.988,
         code: "from: s_branch 1f | .p2align 6 | .rept 6 | v_mov_b32 v20, v21 | .endr | 1: | .rept 2 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
      - {id: gap950-041, label: "taken branch -> first instruction reaching into the next 32-byte block, 3 instructions before it", hardware: 36, samples: 329, sites: 1, share: 0.994,
         code: "from: s_branch 1f | .p2align 6 | .rept 5 | v_mov_b32 v20, v21 | .endr | 1: | .rept 3 | v_mov_b32 v20, v21 | .endr | to: v_mov_b32 v20, v21"}
  - experiment: fetch_gfx950
    rows:
      - {id: gap950-042, label: "run of >=8 8-byte VALU, next address mod 32 = 00", hardware: 4, samples: 1897, sites: 10, share: 0.994,
         code: ".rept 15 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-043, label: "run of >=8 8-byte VALU, next address mod 32 = 04", hardware: 4, samples: 80, sites: 5, share: 1.0,
         code: "v_mov_b32 v20, v21 | .rept 15 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-044, label: "run of >=8 8-byte VALU, next address mod 32 = 08", hardware: 4, samples: 1654, sites: 9, share: 1.0,
         code: ".rept 16 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-045, label: "run of >=8 8-byte VALU, next address mod 32 = 12", hardware: 4, samples: 60, sites: 3, share: 1.0,
         code: "v_mov_b32 v20, v21 | .rept 16 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-046, label: "run of >=8 8-byte VALU, next address mod 32 = 16", hardware: 4, samples: 2126, sites: 10, share: 1.0,
         code: ".rept 17 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-047, label: "run of >=8 8-byte VALU, next address mod 32 = 20", hardware: 4, samples: 510, sites: 5, share: 0.965,
         code: "v_mov_b32 v20, v21 | .rept 17 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
      - {id: gap950-048, label: "run of >=8 8-byte VALU, next address mod 32 = 24", hardware: 4, samples: 2057, sites: 10, share: 1.0,
         code: ".rept 18 | v_add3_u32 v20, v21, v22, v23 | .endr | from: v_add3_u32 v20, v21, v22, v23 | to: v_add3_u32 v20, v21, v22, v23"}
  - experiment: internal_gfx950
    rows:
      - {id: gap950-049, label: "ALU -> s_nop 0 -> VALU", hardware: 8, samples: 5514, sites: 29, share: 0.987,
         code: "from: v_mov_b32 v20, v21 | s_nop 0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-050, label: "ALU -> s_nop 1 -> VALU", hardware: 12, samples: 315, sites: 3, share: 0.943,
         code: "from: v_mov_b32 v20, v21 | s_nop 1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-051, label: "ALU -> s_nop 10 -> VALU", hardware: 48, samples: 20, sites: 1, share: 0.75, left_out: "$few"}
      - {id: gap950-052, label: "ALU -> s_waitcnt (wait<=8) -> VALU", hardware: 8, samples: 240, sites: 25, share: 0.717,
         code: "from: v_mov_b32 v20, v21 | s_waitcnt 0 | to: v_mov_b32 v20, v21"}
  - experiment: latency_gfx950
    rows:
      - {id: gap950-053, label: "1 x ds_bpermute_b32 -> first slot after s_waitcnt(0)", hardware: 56, samples: 500, sites: 10, share: 0.532,
         code: "from: ds_bpermute_b32 v4, v1, v0 | s_waitcnt lgkmcnt(0) | to: v_mov_b32 v20, v21"}
      - {id: gap950-054, label: "2 x ds_bpermute_b32 -> first slot after s_waitcnt(0)", hardware: 68, samples: 31, sites: 1, share: 1.0, left_out: "$few"}
  - experiment: mem_issue_gfx950
    rows:
      - {id: gap950-055, label: "buffer_load_dword -> SALU", hardware: 4, samples: 42, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap950-056, label: "buffer_load_dword -> VALU", hardware: 4, samples: 174, sites: 2, share: 0.983,
         code: "from: buffer_load_dword v4, v1, s[4:7], 0 offen | to: v_mov_b32 v20, v21"}
      - {id: gap950-057, label: "buffer_load_dwordx4 -> SALU", hardware: 4, samples: 653, sites: 4, share: 1.0,
         code: "from: buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: s_mov_b32 s20, s21"}
      - {id: gap950-058, label: "buffer_load_dwordx4 -> VALU", hardware: 4, samples: 2572, sites: 20, share: 0.899,
         code: "from: buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: v_mov_b32 v20, v21"}
      - {id: gap950-059, label: "buffer_load_dwordx4 -> same", hardware: 16, samples: 219, sites: 7, share: 0.603,
         code: ".rept 30 | buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | .endr | from: buffer_load_dwordx4 v[4:7], v1, s[4:7], 0 offen | to: buffer_load_dwordx4 v[8:11], v1, s[4:7], 0 offen"}
      - {id: gap950-060, label: "buffer_store_dword -> same", hardware: 4, samples: 62, sites: 1, share: 1.0,
         code: "from: buffer_store_dword v4, v1, s[4:7], 0 offen | to: buffer_store_dword v8, v1, s[4:7], 0 offen"}
      - {id: gap950-061, label: "ds_bpermute_b32 -> SALU", hardware: 8, samples: 65, sites: 1, share: 1.0,
         code: "from: ds_bpermute_b32 v4, v1, v0 | to: s_mov_b32 s20, s21"}
      - {id: gap950-062, label: "ds_bpermute_b32 -> VALU", hardware: 8, samples: 512, sites: 7, share: 0.998,
         code: "from: ds_bpermute_b32 v4, v1, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-063, waves: 1, label: "ds_bpermute_b32 -> same", hardware: 8, samples: 241, sites: 2, share: 0.95,
         code: "from: ds_bpermute_b32 v4, v1, v0 | to: ds_bpermute_b32 v8, v1, v0"}
      - {id: gap950-064, label: "ds_read_b128 -> VALU", hardware: 4, samples: 318, sites: 2, share: 0.893,
         code: "from: ds_read_b128 v[4:7], v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-065, waves: 1, label: "ds_read_b128 -> same", hardware: 4, samples: 1232, sites: 8, share: 0.942,
         code: "from: ds_read_b128 v[4:7], v1 | to: ds_read_b128 v[8:11], v1"}
      - {id: gap950-066, label: "ds_read_b64_tr_b16 -> VALU", hardware: 4, samples: 465, sites: 2, share: 0.946,
         code: "from: ds_read_b64_tr_b16 v[4:5], v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-067, waves: 1, label: "ds_read_b64_tr_b16 -> same", hardware: 4, samples: 1133, sites: 16, share: 0.705,
         code: "from: ds_read_b64_tr_b16 v[4:5], v1 | to: ds_read_b64_tr_b16 v[8:9], v1"}
      - {id: gap950-068, label: "global_load_dwordx4 -> SALU", hardware: 4, samples: 154, sites: 1, share: 1.0,
         code: "from: global_load_dwordx4 v[4:7], v[2:3], off | to: s_mov_b32 s20, s21"}
      - {id: gap950-069, label: "global_load_dwordx4 -> VALU", hardware: 4, samples: 76, sites: 1, share: 1.0,
         code: "from: global_load_dwordx4 v[4:7], v[2:3], off | to: v_mov_b32 v20, v21"}
      - {id: gap950-070, label: "global_load_dwordx4 -> same", hardware: 16, samples: 535, sites: 7, share: 0.402, left_out: "$mixed"}
      - {id: gap950-071, label: "global_load_ushort -> VALU", hardware: 4, samples: 139, sites: 1, share: 0.899,
         code: "from: global_load_ushort v4, v[2:3], off | to: v_mov_b32 v20, v21"}
      - {id: gap950-072, label: "global_load_ushort -> same", hardware: 8, samples: 772, sites: 7, share: 0.18, left_out: "$mixed"}
      - {id: gap950-073, label: "global_store_dwordx2 -> VALU", hardware: 4, samples: 312, sites: 15, share: 0.997,
         code: "from: global_store_dwordx2 v[2:3], v[4:5], off | to: v_mov_b32 v20, v21"}
      - {id: gap950-074, label: "global_store_dwordx4 -> SALU", hardware: 4, samples: 104, sites: 1, share: 1.0,
         code: "from: global_store_dwordx4 v[2:3], v[4:7], off | to: s_mov_b32 s20, s21"}
      - {id: gap950-075, label: "s_load_dword -> SALU", hardware: 4, samples: 490, sites: 3, share: 1.0,
         code: "from: s_load_dword s34, s[0:1], 0 | to: s_mov_b32 s20, s21"}
      - {id: gap950-076, label: "s_load_dword -> same", hardware: 4, samples: 595, sites: 6, share: 1.0,
         code: "from: s_load_dword s34, s[0:1], 0 | to: s_load_dword s38, s[0:1], 0"}
      - {id: gap950-077, label: "s_load_dwordx2 -> SALU", hardware: 4, samples: 4826, sites: 8, share: 0.928,
         code: "from: s_load_dwordx2 s[32:33], s[0:1], 0 | to: s_mov_b32 s20, s21"}
      - {id: gap950-078, label: "s_load_dwordx2 -> VALU", hardware: 4, samples: 807, sites: 5, share: 0.948,
         code: "from: s_load_dwordx2 s[34:35], s[0:1], 0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-079, label: "s_load_dwordx2 -> same", hardware: 4, samples: 139, sites: 3, share: 1.0,
         code: "from: s_load_dwordx2 s[32:33], s[0:1], 0 | to: s_load_dwordx2 s[48:49], s[0:1], 0"}
      - {id: gap950-080, label: "s_load_dwordx4 -> SALU", hardware: 4, samples: 234, sites: 2, share: 1.0,
         code: "from: s_load_dwordx4 s[32:35], s[0:1], 0 | to: s_mov_b32 s20, s21"}
  - experiment: mfma_gfx950
    rows:
      - {id: gap950-081, label: "v_mfma_f32_32x32x16_bf16 -> DS", hardware: 8, samples: 3052, sites: 14, share: 0.996,
         code: "from: v_mfma_f32_32x32x16_bf16 a[0:15], v[4:7], v[8:11], a[0:15] | to: ds_read_b32 v12, v1"}
      - {id: gap950-082, label: "v_mfma_f32_32x32x16_bf16 -> SALU", hardware: 4, samples: 401, sites: 3, share: 1.0,
         code: "from: v_mfma_f32_32x32x16_bf16 a[0:15], v[4:7], v[8:11], a[0:15] | to: s_mov_b32 s20, s21"}
      - {id: gap950-083, label: "v_mfma_f32_32x32x16_bf16 -> VALU", hardware: 8, samples: 4708, sites: 25, share: 0.983,
         code: "from: v_mfma_f32_32x32x16_bf16 a[0:15], v[4:7], v[8:11], a[0:15] | to: v_mov_b32 v20, v21"}
      - {id: gap950-084, label: "v_mfma_scale_f32_16x16x128_f8f6f4 -> MFMA independent", hardware: 16, samples: 656, sites: 4, share: 0.648,
         code: "from: v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:7], v[8:11], a[0:3], v2, v3 cbsz:4 blgp:4 | to: v_mfma_scale_f32_16x16x128_f8f6f4 a[4:7], v[4:7], v[8:11], a[4:7], v2, v3 cbsz:4 blgp:4"}
      # Its one site follows a compare.
      - {id: gap950-085, label: "v_mfma_scale_f32_16x16x128_f8f6f4 -> SALU", hardware: 16, samples: 211, sites: 1, share: 0.995,
         code: "v_cmp_lt_i32 vcc, v0, v1 | from: v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:7], v[8:11], a[0:3], v2, v3 cbsz:4 blgp:4 | to: s_and_b64 vcc, s[0:1], vcc"}
      - {id: gap950-086, label: "v_mfma_scale_f32_16x16x128_f8f6f4 -> VALU", hardware: 12, samples: 2504, sites: 20, share: 0.912,
         code: "from: v_mfma_scale_f32_16x16x128_f8f6f4 a[0:3], v[4:7], v[8:11], a[0:3], v2, v3 cbsz:4 blgp:4 | to: v_mov_b32 v20, v21"}
  - experiment: salu_next_gfx950
    rows:
      - {id: gap950-087, label: "other SALU -> SALU", hardware: 4, samples: 16271, sites: 101, share: 1.0,
         code: "from: s_add_u32 s2, s0, s1 | to: s_mov_b32 s20, s21"}
      - {id: gap950-088, label: "other SALU -> SALU dependent", hardware: 4, samples: 1004, sites: 20, share: 1.0,
         code: "from: s_add_u32 s2, s0, s1 | to: s_mov_b32 s20, s2"}
      - {id: gap950-089, label: "other SALU -> VALU", hardware: 4, samples: 24279, sites: 76, share: 0.931,
         code: "from: s_add_u32 s2, s0, s1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-090, label: "other SALU -> VALU dependent", hardware: 4, samples: 190, sites: 6, share: 0.995,
         code: "from: s_add_u32 s2, s0, s1 | to: v_mov_b32 v20, s2"}
      - {id: gap950-091, label: "s_mul_hi_u32 -> SALU", hardware: 4, samples: 21, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-092, label: "s_mul_hi_u32 -> SALU dependent", hardware: 4, samples: 42, sites: 2, share: 1.0, left_out: "$few"}
      - {id: gap950-093, label: "s_mul_i32 -> SALU", hardware: 4, samples: 182, sites: 7, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: s_mov_b32 s20, s21"}
      - {id: gap950-094, label: "s_mul_i32 -> SALU dependent", hardware: 4, samples: 2735, sites: 13, share: 1.0,
         code: "from: s_mul_i32 s2, s0, s1 | to: s_mov_b32 s20, s2"}
      - {id: gap950-095, label: "s_mul_i32 -> VALU", hardware: 4, samples: 101, sites: 2, share: 0.802,
         code: "from: s_mul_i32 s2, s0, s1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-096, label: "saveexec -> SALU dependent", hardware: 4, samples: 274, sites: 1, share: 1.0,
         code: "from: s_and_saveexec_b64 s[2:3], exec | to: s_xor_b64 s[20:21], exec, s[2:3]"}
  - experiment: salu_to_mem_gfx950
    rows:
      - {id: gap950-097, label: "SALU -> SMEM dependent", hardware: 4, samples: 2646, sites: 8, share: 1.0,
         code: "from: s_add_u32 s2, s0, 0 | to: s_load_dword s32, s[0:1], s2"}
      - {id: gap950-098, label: "SALU -> SMEM independent", hardware: 4, samples: 64, sites: 1, share: 1.0,
         code: "from: s_add_u32 s2, s0, s1 | to: s_load_dword s32, s[0:1], 0"}
      - {id: gap950-099, label: "SALU -> VMEM dependent", hardware: 8, samples: 66, sites: 1, share: 0.636,
         code: "from: s_add_u32 s2, s0, s1 | to: global_load_dword v4, v1, s[2:3]"}
  - experiment: to_branch_gfx950
    rows:
      - {id: gap950-100, label: "SALU leaving scc -> s_cbranch_vcc", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-101, label: "SALU writing scc -> s_cbranch_exec", hardware: 4, samples: 279, sites: 1, share: 1.0,
         code: "from: s_add_u32 s2, s0, s1 | to: s_cbranch_execz 0f | 0: s_endpgm"}
      - {id: gap950-102, label: "SALU writing vcc -> s_branch", hardware: 16, samples: 20, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-103, label: "SALU writing vcc -> s_cbranch_vcc", hardware: 8, samples: 95, sites: 2, share: 0.989,
         code: "from: s_and_b64 vcc, exec, s[0:1] | to: s_cbranch_vccnz 0f | 0: s_endpgm"}
      - {id: gap950-104, label: "s_cmp -> s_cbranch_scc", hardware: 8, samples: 2544, sites: 17, share: 0.999,
         code: "from: s_cmp_eq_u32 s0, 1 | to: s_cbranch_scc1 0f | 0: s_endpgm"}
  - experiment: valu_nosgpr_to_salu_gfx950
    rows:
      - {id: gap950-105, label: "other VALU -> SALU", hardware: 4, samples: 13871, sites: 64, share: 1.0,
         code: "from: v_mov_b32 v20, v21 | to: s_mov_b32 s20, s21"}
      - {id: gap950-106, label: "v_add_u32 -> SALU", hardware: 4, samples: 1234, sites: 12, share: 1.0,
         code: "from: v_add_u32 v2, v0, v1 | to: s_mov_b32 s20, s21"}
      - {id: gap950-107, label: "v_sub_u32 -> SALU", hardware: 4, samples: 5318, sites: 10, share: 1.0,
         code: "from: v_sub_u32 v2, v0, v1 | to: s_mov_b32 s20, s21"}
  - experiment: valu_sgpr_write_gfx950
    rows:
      - {id: gap950-108, label: "v_cmp -> 0 VALU -> SALU dependent", hardware: 20, samples: 596, sites: 8, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_and_b64 s[20:21], vcc, exec"}
      - {id: gap950-109, label: "v_cmp -> 0 VALU -> SALU independent", hardware: 20, samples: 245, sites: 1, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_mov_b32 s20, s21"}
      - {id: gap950-110, label: "v_cmp -> 0 VALU -> s_branch", hardware: 4, samples: 4, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-111, label: "v_cmp -> 0 VALU -> s_cbranch_vccnz", hardware: 24, samples: 87, sites: 1, share: 1.0,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: s_cbranch_vccnz 0f | 0: s_endpgm"}
      - {id: gap950-112, label: "v_cmp -> 1 VALU -> SALU dependent", hardware: 20, samples: 337, sites: 4, share: 0.979,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | v_mov_b32 v20, v21 | to: s_and_b64 s[20:21], vcc, exec"}
      - {id: gap950-113, label: "v_cmp -> 1 VALU -> SALU independent", hardware: 20, samples: 335, sites: 2, share: 0.967,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | v_mov_b32 v20, v21 | to: s_mov_b32 s20, s21"}
      - {id: gap950-114, label: "v_mad_64 -> 0 VALU -> SALU independent", hardware: 20, samples: 5039, sites: 9, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: s_mov_b32 s20, s21"}
      - {id: gap950-115, label: "v_readlane/readfirstlane -> 0 VALU -> SALU dependent", hardware: 20, samples: 201, sites: 3, share: 1.0,
         code: "from: v_readfirstlane_b32 s2, v0 | to: s_mov_b32 s20, s2"}
      - {id: gap950-116, label: "v_readlane/readfirstlane -> 0 VALU -> SALU independent", hardware: 20, samples: 71, sites: 2, share: 1.0,
         code: "from: v_readfirstlane_b32 s2, v0 | to: s_mov_b32 s20, s21"}
      - {id: gap950-117, label: "v_readlane/readfirstlane -> 1 VALU -> SALU dependent", hardware: 20, samples: 1076, sites: 11, share: 0.982,
         code: "from: v_readfirstlane_b32 s2, v0 | v_mov_b32 v20, v21 | to: s_mov_b32 s20, s2"}
      - {id: gap950-118, label: "v_readlane/readfirstlane -> 2 VALU -> SALU dependent", hardware: 20, samples: 590, sites: 3, share: 0.915,
         code: "from: v_readfirstlane_b32 s2, v0 | .rept 2 | v_mov_b32 v20, v21 | .endr | to: s_mov_b32 s20, s2"}
      - {id: gap950-119, label: "v_readlane/readfirstlane -> 3 VALU -> SALU dependent", hardware: 20, samples: 172, sites: 1, share: 0.808,
         code: "from: v_readfirstlane_b32 s2, v0 | .rept 3 | v_mov_b32 v20, v21 | .endr | to: s_mov_b32 s20, s2"}
      - {id: gap950-120, label: "v_readlane/readfirstlane -> 3 VALU -> SALU independent", hardware: 20, samples: 20, sites: 1, share: 0.8, left_out: "$few"}
      - {id: gap950-121, label: "v_readlane/readfirstlane -> 6 VALU -> SALU dependent", hardware: 28, samples: 32, sites: 1, share: 0.469, left_out: "$few"}
  - experiment: valu_to_mem_gfx950
    rows:
      - {id: gap950-122, label: "VALU (recent SGPR write) -> DS independent", hardware: 16, samples: 22, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-123, label: "VALU (recent SGPR write) -> VMEM independent", hardware: 12, samples: 61, sites: 1, share: 0.951,
         code: "v_cmp_gt_i32 vcc, v0, v1 | from: v_mov_b32 v20, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap950-124, label: "VALU (recent SGPR write) -> VMEM reading its VGPR", hardware: 12, samples: 369, sites: 4, share: 0.854,
         code: "v_cmp_gt_i32 vcc, v0, v1 | from: v_mov_b32 v2, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap950-125, label: "VALU -> DS independent", hardware: 12, samples: 1599, sites: 20, share: 0.863,
         code: "from: v_mov_b32 v20, 0 | to: ds_read_b32 v4, v1"}
      - {id: gap950-126, label: "VALU -> DS reading its VGPR", hardware: 12, samples: 900, sites: 10, share: 0.968,
         code: "from: v_mov_b32 v1, 0 | to: ds_read_b32 v4, v1"}
      - {id: gap950-127, label: "VALU -> VMEM independent", hardware: 12, samples: 1079, sites: 8, share: 0.716,
         code: "from: v_mov_b32 v20, 0 | to: global_load_dword v4, v[2:3], off"}
      - {id: gap950-128, label: "VALU -> VMEM reading its VGPR", hardware: 12, samples: 1841, sites: 29, share: 0.674,
         code: "from: v_mov_b32 v2, 0 | to: global_load_dword v4, v[2:3], off"}
  - experiment: valu_to_valu_gfx950
    rows:
      - {id: gap950-129, label: "v_add3_u32 -> VALU independent", hardware: 4, samples: 2341, sites: 10, share: 0.988,
         code: "from: v_add3_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap950-130, label: "v_add_f32 -> VALU dependent", hardware: 4, samples: 4475, sites: 34, share: 0.999,
         code: "from: v_add_f32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-131, label: "v_add_f32 -> VALU independent", hardware: 4, samples: 11657, sites: 55, share: 0.999,
         code: "from: v_add_f32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-132, label: "v_add_lshl_u32 -> VALU dependent", hardware: 4, samples: 63, sites: 1, share: 1.0,
         code: "from: v_add_lshl_u32 v2, v0, v1, v3 | to: v_mov_b32 v20, v2"}
      - {id: gap950-133, label: "v_add_u32 -> VALU dependent", hardware: 4, samples: 8601, sites: 31, share: 0.927,
         code: "from: v_add_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-134, label: "v_add_u32 -> VALU independent", hardware: 4, samples: 1065, sites: 12, share: 0.996,
         code: "from: v_add_u32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-135, label: "v_alignbit_b32 -> VALU independent", hardware: 4, samples: 4, sites: 1, share: 0.75, left_out: "$few"}
      - {id: gap950-136, label: "v_and_b32 -> VALU dependent", hardware: 4, samples: 1065, sites: 7, share: 0.995,
         code: "from: v_and_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-137, label: "v_and_b32 -> VALU independent", hardware: 4, samples: 3179, sites: 24, share: 0.962,
         code: "from: v_and_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-138, label: "v_and_or_b32 -> VALU independent", hardware: 4, samples: 3566, sites: 12, share: 1.0,
         code: "from: v_and_or_b32 v2, v0, v1, v3 | to: v_mov_b32 v20, v21"}
      - {id: gap950-139, label: "v_ashrrev_i32 -> VALU dependent", hardware: 4, samples: 1070, sites: 6, share: 0.993,
         code: "from: v_ashrrev_i32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-140, label: "v_ashrrev_i32 -> VALU independent", hardware: 4, samples: 582, sites: 7, share: 0.976,
         code: "from: v_ashrrev_i32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-141, label: "v_bfe_u32 -> VALU independent", hardware: 4, samples: 2426, sites: 15, share: 0.984,
         code: "from: v_bfe_u32 v2, v0, v1, v3 | to: v_mov_b32 v20, v21"}
      - {id: gap950-142, label: "v_bitop3_b32 -> VALU dependent", hardware: 4, samples: 387, sites: 5, share: 0.982,
         code: "from: v_bitop3_b32 v2, v0, v1, v3 bitop3:0x96 | to: v_mov_b32 v20, v2"}
      - {id: gap950-143, label: "v_bitop3_b32 -> VALU independent", hardware: 4, samples: 524, sites: 8, share: 0.973,
         code: "from: v_bitop3_b32 v2, v0, v1, v3 bitop3:0x96 | to: v_mov_b32 v20, v21"}
      - {id: gap950-144, label: "v_cmp_gt_i32 -> VALU independent", hardware: 4, samples: 107, sites: 3, share: 0.963,
         code: "from: v_cmp_gt_i32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-145, label: "v_cmp_gt_u64 -> VALU independent", hardware: 4, samples: 82, sites: 1, share: 0.951,
         code: "from: v_cmp_gt_u64 vcc, v[0:1], v[2:3] | to: v_mov_b32 v20, v21"}
      - {id: gap950-146, label: "v_cmp_lt_i32 -> VALU independent", hardware: 4, samples: 265, sites: 2, share: 0.989,
         code: "from: v_cmp_lt_i32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-147, label: "v_cmp_ne_u32 -> VALU independent", hardware: 4, samples: 356, sites: 4, share: 0.958,
         code: "from: v_cmp_ne_u32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-148, label: "v_cmp_o_f32 -> VALU independent", hardware: 4, samples: 2551, sites: 8, share: 0.999,
         code: "from: v_cmp_o_f32 vcc, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-149, label: "v_cndmask_b32 -> VALU dependent", hardware: 4, samples: 25835, sites: 135, share: 0.999,
         code: "from: v_cndmask_b32 v2, v0, v1, vcc | to: v_mov_b32 v20, v2"}
      - {id: gap950-150, label: "v_cndmask_b32 -> VALU independent", hardware: 4, samples: 5862, sites: 93, share: 0.991,
         code: "from: v_cndmask_b32 v2, v0, v1, vcc | to: v_mov_b32 v20, v21"}
      - {id: gap950-151, label: "v_cvt_pk_bf16_f32 -> VALU independent", hardware: 4, samples: 329, sites: 16, share: 0.997,
         code: "from: v_cvt_pk_bf16_f32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-152, label: "v_exp_f32 -> VALU independent", hardware: 8, samples: 12419, sites: 65, share: 0.998,
         code: "from: v_exp_f32 v2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-153, label: "v_ldexp_f32 -> VALU independent", hardware: 4, samples: 12314, sites: 64, share: 0.998,
         code: "from: v_ldexp_f32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-154, label: "v_lshl_add_u32 -> VALU independent", hardware: 4, samples: 291, sites: 3, share: 0.993,
         code: "from: v_lshl_add_u32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap950-155, label: "v_lshl_add_u64 -> VALU dependent", hardware: 4, samples: 1193, sites: 8, share: 0.885,
         code: "from: v_lshl_add_u64 v[2:3], v[0:1], 2, v[4:5] | to: v_mov_b32 v20, v2"}
      - {id: gap950-156, label: "v_lshl_add_u64 -> VALU independent", hardware: 4, samples: 3162, sites: 16, share: 0.829,
         code: "from: v_lshl_add_u64 v[2:3], v[0:1], 2, v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap950-157, label: "v_lshl_or_b32 -> VALU dependent", hardware: 4, samples: 630, sites: 4, share: 0.841,
         code: "from: v_lshl_or_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v2"}
      - {id: gap950-158, label: "v_lshl_or_b32 -> VALU independent", hardware: 4, samples: 120, sites: 2, share: 0.967,
         code: "from: v_lshl_or_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap950-159, label: "v_lshlrev_b32 -> VALU dependent", hardware: 4, samples: 1371, sites: 14, share: 0.982,
         code: "from: v_lshlrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-160, label: "v_lshlrev_b32 -> VALU independent", hardware: 4, samples: 1395, sites: 17, share: 0.971,
         code: "from: v_lshlrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-161, label: "v_lshlrev_b64 -> VALU dependent", hardware: 4, samples: 859, sites: 4, share: 0.963,
         code: "from: v_lshlrev_b64 v[2:3], 2, v[0:1] | to: v_mov_b32 v20, v2"}
      - {id: gap950-162, label: "v_lshrrev_b32 -> VALU dependent", hardware: 4, samples: 1805, sites: 9, share: 0.997,
         code: "from: v_lshrrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-163, label: "v_lshrrev_b32 -> VALU independent", hardware: 4, samples: 5038, sites: 19, share: 0.999,
         code: "from: v_lshrrev_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-164, label: "v_mad_u64_u32 -> VALU dependent", hardware: 4, samples: 731, sites: 9, share: 1.0,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: v_mov_b32 v20, v2"}
      - {id: gap950-165, label: "v_mad_u64_u32 -> VALU independent", hardware: 4, samples: 5964, sites: 17, share: 0.938,
         code: "from: v_mad_u64_u32 v[2:3], s[2:3], v0, v1, v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap950-166, label: "v_max3_f32 -> VALU dependent", hardware: 4, samples: 5967, sites: 32, share: 0.999,
         code: "from: v_max3_f32 v2, v0, v1, v3 | to: v_mov_b32 v20, v2"}
      - {id: gap950-167, label: "v_max_f32 -> VALU dependent", hardware: 4, samples: 273, sites: 2, share: 1.0,
         code: "from: v_max_f32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-168, label: "v_maximum3_f32 -> VALU dependent", hardware: 4, samples: 792, sites: 10, share: 0.999,
         code: "from: v_maximum3_f32 v2, v0, v1, v3 | to: v_mov_b32 v20, v2"}
      - {id: gap950-169, label: "v_maximum3_f32 -> VALU independent", hardware: 4, samples: 10579, sites: 61, share: 0.981,
         code: "from: v_maximum3_f32 v2, v0, v1, v3 | to: v_mov_b32 v20, v21"}
      - {id: gap950-170, label: "v_mov_b32 -> VALU dependent", hardware: 4, samples: 124, sites: 2, share: 0.952,
         code: "from: v_mov_b32 v2, v0 | to: v_mov_b32 v20, v2"}
      - {id: gap950-171, label: "v_mov_b32 -> VALU independent", hardware: 4, samples: 21450, sites: 148, share: 0.973,
         code: "from: v_mov_b32 v2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-172, label: "v_mov_b64 -> VALU dependent", hardware: 4, samples: 34, sites: 2, share: 0.882, left_out: "$few"}
      - {id: gap950-173, label: "v_mov_b64 -> VALU independent", hardware: 4, samples: 9, sites: 1, share: 0.667, left_out: "$few"}
      - {id: gap950-174, label: "v_mul_f32 -> VALU dependent", hardware: 4, samples: 441, sites: 4, share: 0.991,
         code: "from: v_mul_f32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-175, label: "v_mul_f32 -> VALU independent", hardware: 4, samples: 165, sites: 2, share: 1.0,
         code: "from: v_mul_f32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-176, label: "v_mul_hi_u32 -> VALU dependent", hardware: 4, samples: 5215, sites: 8, share: 0.898,
         code: "from: v_mul_hi_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-177, label: "v_mul_lo_u32 -> VALU dependent", hardware: 4, samples: 125, sites: 2, share: 0.984,
         code: "from: v_mul_lo_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-178, label: "v_mul_lo_u32 -> VALU independent", hardware: 4, samples: 115, sites: 2, share: 0.73,
         code: "from: v_mul_lo_u32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-179, label: "v_not_b32 -> VALU independent", hardware: 4, samples: 114, sites: 1, share: 1.0,
         code: "from: v_not_b32 v2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-180, label: "v_or3_b32 -> VALU independent", hardware: 4, samples: 112, sites: 2, share: 0.964,
         code: "from: v_or3_b32 v2, v0, v1, v3 | to: v_mov_b32 v20, v21"}
      - {id: gap950-181, label: "v_or_b32 -> VALU dependent", hardware: 4, samples: 2016, sites: 19, share: 0.976,
         code: "from: v_or_b32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-182, label: "v_or_b32 -> VALU independent", hardware: 4, samples: 4804, sites: 77, share: 0.982,
         code: "from: v_or_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-183, label: "v_or_b32_sdwa -> VALU independent", hardware: 4, samples: 1489, sites: 9, share: 0.943,
         code: "from: v_or_b32_sdwa v2, v0, v1 src0_sel:WORD_1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-184, label: "v_perm_b32 -> VALU independent", hardware: 4, samples: 1092, sites: 3, share: 1.0,
         code: "from: v_perm_b32 v2, v0, v1, v4 | to: v_mov_b32 v20, v21"}
      - {id: gap950-185, label: "v_permlane32_swap_b32 -> VALU dependent", hardware: 8, samples: 298, sites: 2, share: 1.0,
         code: "from: v_permlane32_swap_b32 v2, v0 | to: v_mov_b32 v20, v2"}
      - {id: gap950-186, label: "v_pk_add_f32 -> VALU independent", hardware: 4, samples: 8, sites: 1, share: 1.0, left_out: "$few"}
      - {id: gap950-187, label: "v_pk_fma_f32 -> VALU independent", hardware: 4, samples: 1673, sites: 8, share: 0.924,
         code: "from: v_pk_fma_f32 v[2:3], v[0:1], v[4:5], v[6:7] | to: v_mov_b32 v20, v21"}
      - {id: gap950-188, label: "v_pk_mul_f32 -> VALU dependent", hardware: 4, samples: 177, sites: 1, share: 0.972,
         code: "from: v_pk_mul_f32 v[2:3], v[0:1], v[4:5] | to: v_mov_b32 v20, v2"}
      - {id: gap950-189, label: "v_pk_mul_f32 -> VALU independent", hardware: 4, samples: 13168, sites: 97, share: 0.994,
         code: "from: v_pk_mul_f32 v[2:3], v[0:1], v[4:5] | to: v_mov_b32 v20, v21"}
      - {id: gap950-190, label: "v_readfirstlane_b32 -> VALU independent", hardware: 4, samples: 1997, sites: 17, share: 0.912,
         code: "from: v_readfirstlane_b32 s2, v0 | to: v_mov_b32 v20, v21"}
      - {id: gap950-191, label: "v_sub_f32 -> VALU dependent", hardware: 4, samples: 290, sites: 2, share: 1.0,
         code: "from: v_sub_f32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-192, label: "v_sub_u32 -> VALU dependent", hardware: 4, samples: 574, sites: 3, share: 0.997,
         code: "from: v_sub_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-193, label: "v_sub_u32 -> VALU independent", hardware: 4, samples: 267, sites: 3, share: 0.996,
         code: "from: v_sub_u32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-194, label: "v_subbrev_co_u32 -> VALU dependent", hardware: 4, samples: 298, sites: 3, share: 0.993,
         code: "from: v_subbrev_co_u32 v2, vcc, v0, v1, vcc | to: v_mov_b32 v20, v2"}
      - {id: gap950-195, label: "v_subrev_u32 -> VALU dependent", hardware: 4, samples: 107, sites: 5, share: 1.0,
         code: "from: v_subrev_u32 v2, v0, v1 | to: v_mov_b32 v20, v2"}
      - {id: gap950-196, label: "v_subrev_u32 -> VALU independent", hardware: 4, samples: 316, sites: 15, share: 1.0,
         code: "from: v_subrev_u32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
      - {id: gap950-197, label: "v_xor_b32 -> VALU independent", hardware: 4, samples: 3111, sites: 38, share: 0.998,
         code: "from: v_xor_b32 v2, v0, v1 | to: v_mov_b32 v20, v21"}
