; gfx942
; Answer: No: it takes 27626 cycles, and the matrix unit works for a quarter of them. With 7 waves on a SIMD the
;   latency is hidden, but all waves share one path to the L1, and that is full. More waves cannot help a busy
;   unit. Only fewer loads can, and those cost registers.
;
; Figure: 27626 = /cycles
; Figure: 7 = /occupancy

  s_mov_b64 s[0:1], 0                ; the operands' address
  v_lshlrev_b32 v0, 3, v0
loop:
  global_load_dwordx2 v[2:3], v0, s[0:1]              ; A0
  global_load_dwordx2 v[6:7], v0, s[0:1] offset:512   ; A1
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1024  ; B0
  global_load_dwordx2 v[8:9], v0, s[0:1] offset:1536  ; B1
  s_waitcnt vmcnt(0)
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[4:5], a[0:15]
  v_mfma_f32_32x32x8_f16 a[16:31], v[6:7], v[8:9], a[16:31]
  v_mfma_f32_32x32x8_f16 a[32:47], v[6:7], v[4:5], a[32:47]
  v_mfma_f32_32x32x8_f16 a[48:63], v[2:3], v[8:9], a[48:63]
  s_add_u32 s0, s0, 2048
  s_cmpk_lt_u32 s0, 16384
  s_cbranch_scc1 loop
