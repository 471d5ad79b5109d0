; gfx900
; Answer: Eight waves take 2771 cycles, hardly more than one, as their waits overlap. But v121 leaves room for
;   only 2 waves on a SIMD. Twenty-four waves therefore run in three rounds, and take 7697 cycles with the
;   ALUs idle nearly throughout.
;
; Figure: 2744 = /cycles --waves 1
; Figure: 2771 = /cycles --waves 8
; Figure: 2 = /occupancy
; Figure: 7697 = /cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  s_mov_b32 s2, 8                    ; trips
  v_lshlrev_b32 v1, 2, v0
loop:
  global_load_dword v3, v1, s[0:1] glc ; glc: from the L2, not the L1
  s_sub_u32 s2, s2, 1
  s_cmp_lg_u32 s2, 0
  s_waitcnt vmcnt(0)
  v_mul_f32 v4, v3, v3
  v_add_f32 v2, v2, v4
  s_cbranch_scc1 loop
