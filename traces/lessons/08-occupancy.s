; gfx900
; Lesson: Occupancy hides latency
;
; Question: While one wave waits for memory, its SIMD can run another, if one fits. A SIMD has 256 vector
;   registers for each lane, and a wave takes all of those up to the highest that it names.
; Predict: One wave takes 2744 cycles. How long do eight take? And twenty-four?
; Run: gcnsim run 08-occupancy.s --waves 24 --timeline
;
; Exercise: Let all the waves fit at once. Change no instruction, only registers.
; Hint: The summary says how many waves fit a SIMD, and what limits that. Six must fit.
; Hint: Nothing needs v120 and v121 to be so high. Use v3 and v4.
; Waves: 24
; Results: v2
; Keep: instructions
; Par: 2835 cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  s_mov_b32 s2, 8                    ; trips
  v_lshlrev_b32 v1, 2, v0
loop:
  global_load_dword v120, v1, s[0:1] glc ; glc: from the L2, not the L1
  s_sub_u32 s2, s2, 1
  s_cmp_lg_u32 s2, 0
  s_waitcnt vmcnt(0)
  v_mul_f32 v121, v120, v120
  v_add_f32 v2, v2, v121
  s_cbranch_scc1 loop
