; gfx942
; Lesson: Registers against occupancy in a GEMM
;
; Question: Each wave sums two by two tiles of a product, in 64 accumulators. Its author kept to two pairs of
;   operand registers, so that seven waves fit a SIMD. So it loads some of A0, A1, B0 and B1 twice.
; Predict: All 28 waves fit at once. Does that keep the matrix unit busy?
; Run: gcnsim run 17-registers-and-occupancy.s --waves 28 --timeline
;
; Exercise: Spend registers so that each operand is loaded once a trip, though fewer waves then fit.
; Hint: The four MFMAs are A0 B0, A1 B1, A1 B0 and A0 B1. Give each operand a pair of registers of its own.
; Hint: Load A0 to v[2:3], B0 to v[4:5], A1 to v[6:7] and B1 to v[8:9]. Wait once, and then multiply.
; Hint: To go under par, find an order that needs only three pairs, and so keeps the seventh wave.
; Waves: 28
; Results: a0 a16 a32 a48
; Uses: 32 v_mfma*: every MFMA must stay
; Par: 18930 cycles

  s_mov_b64 s[0:1], 0                ; the operands' address
  v_lshlrev_b32 v0, 3, v0
loop:
  global_load_dwordx2 v[2:3], v0, s[0:1]              ; A0
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1024  ; B0
  s_waitcnt vmcnt(0)
  v_mfma_f32_32x32x8_f16 a[0:15], v[2:3], v[4:5], a[0:15]
  global_load_dwordx2 v[2:3], v0, s[0:1] offset:512   ; A1
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1536  ; B1
  s_waitcnt vmcnt(0)
  v_mfma_f32_32x32x8_f16 a[16:31], v[2:3], v[4:5], a[16:31]
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1024  ; B0
  s_waitcnt vmcnt(0)
  v_mfma_f32_32x32x8_f16 a[32:47], v[2:3], v[4:5], a[32:47]
  global_load_dwordx2 v[2:3], v0, s[0:1]              ; A0
  global_load_dwordx2 v[4:5], v0, s[0:1] offset:1536  ; B1
  s_waitcnt vmcnt(0)
  v_mfma_f32_32x32x8_f16 a[48:63], v[2:3], v[4:5], a[48:63]
  s_add_u32 s0, s0, 2048
  s_cmpk_lt_u32 s0, 16384
  s_cbranch_scc1 loop
