; gfx803
; Answer: One wave takes 48 cycles, a turn for each instruction: it overlaps nothing with itself. Eight waves,
;   two on each SIMD, take 91 cycles, less than twice that, since one wave's scalar instruction issues beside
;   the other's vector one. The vector ALU is the limit, and the scalar ALU is nearly idle.
;
; Figure: 48 = /cycles --waves 1
; Figure: 91 = /cycles

  s_mov_b32 s0, 5                    ; a seed
  v_lshlrev_b32 v1, 4, v0
  s_lshl_b32 s1, s0, 3
  v_xor_b32 v1, v0, v1
  s_xor_b32 s1, s0, s1
  v_lshrrev_b32 v3, 3, v1
  s_lshl_b32 s1, s1, 2
  v_xor_b32 v1, v3, v1
  s_or_b32 s1, s1, 1
  v_not_b32 v1, v1
  v_xor_b32 v1, s1, v1
