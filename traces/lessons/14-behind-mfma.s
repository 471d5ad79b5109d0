; gfx942
; Lesson: Hiding work behind MFMA
;
; Question: An MFMA multiplies two small matrices on a unit of its own. It needs the vector ALU for one turn, to
;   read its operands, and then keeps the matrix unit for eight. Here four are followed by vector work that uses
;   none of their results.
; Predict: What does the wave do between one MFMA and the next?
; Run: gcnsim run 14-behind-mfma.s --timeline
;
; Exercise: Move the vector work into the gaps between the MFMAs.
; Hint: Seven turns are free after each MFMA. A `v_exp_f32` takes four of them, and the others one each.
; Hint: Put one `v_exp_f32` after each of the first three MFMAs. The first two multiplies can stand in for the
;   `s_nop`.
; Waves: 1
; Results: v7 v16 v32 v48 v64
; Keep: instructions
; Par: 136 cycles

  v_cvt_f32_u32 v1, v0
  v_cvt_pkrtz_f16_f32 v2, v1, 1.0    ; the factors
  v_cvt_pkrtz_f16_f32 v3, 0.5, v1
  s_nop 1
  v_mfma_f32_32x32x8_f16 v[16:31], v[2:3], v[2:3], v[16:31]
  v_mfma_f32_32x32x8_f16 v[32:47], v[2:3], v[2:3], v[32:47]
  v_mfma_f32_32x32x8_f16 v[48:63], v[2:3], v[2:3], v[48:63]
  v_mfma_f32_32x32x8_f16 v[64:79], v[2:3], v[2:3], v[64:79]
  v_mul_f32 v4, 0.5, v1              ; the work of a softmax
  v_mul_f32 v5, -0.5, v1
  v_mul_f32 v6, v4, v5
  v_exp_f32 v4, v4
  v_exp_f32 v5, v5
  v_exp_f32 v6, v6
  v_add_f32 v7, v4, v5
  v_add_f32 v7, v7, v6
  v_max3_f32 v8, v4, v5, v6
  v_mul_f32 v7, v7, v8
