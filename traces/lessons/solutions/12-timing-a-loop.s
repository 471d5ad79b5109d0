; gfx900
; Answer: s6 holds 596 cycles, as `gcnsim run --registers` shows, and little of that is the additions. Each
;   trip also counts, compares and branches, and the taken branches lose 240 cycles in all. The wait for the
;   first reading is timed too. To measure an instruction, time two lengths of code and divide the difference.
;
; Figure: 596 = /registers/s/6
; Figure: 240 = /stalls/taken-branch

  v_cvt_f32_u32 v1, v0
  s_mov_b32 s0, 4                    ; trips
  s_memtime s[2:3]
  s_waitcnt lgkmcnt(0)
loop:
  s_sub_u32 s0, s0, 1
  s_cmp_lg_u32 s0, 0
  v_add_f32 v2, v2, v1
  v_add_f32 v2, v2, v1
  v_add_f32 v2, v2, v1
  v_add_f32 v2, v2, v1
  s_cbranch_scc1 loop
  s_memtime s[4:5]
  s_waitcnt lgkmcnt(0)
  s_sub_u32 s6, s4, s2               ; the cycles between the two readings
