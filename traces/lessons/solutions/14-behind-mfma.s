; gfx942
; Answer: Nothing: it stands at the next MFMA, for 84 cycles of 196 in all. A wave issues in order, so the
;   vector work cannot pass. Step the clock: first the matrix unit is busy and the vector ALU idle, and then the
;   other way round.
;
; Figure: 84 = /stalls/matrix-busy
; Figure: 196 = /cycles

  v_cvt_f32_u32 v1, v0
  v_cvt_pkrtz_f16_f32 v2, v1, 1.0    ; the factors
  v_cvt_pkrtz_f16_f32 v3, 0.5, v1
  v_mul_f32 v4, 0.5, v1              ; the work of a softmax
  v_mul_f32 v5, -0.5, v1
  v_mfma_f32_32x32x8_f16 v[16:31], v[2:3], v[2:3], v[16:31]
  v_mul_f32 v6, v4, v5
  v_exp_f32 v4, v4
  v_mfma_f32_32x32x8_f16 v[32:47], v[2:3], v[2:3], v[32:47]
  v_exp_f32 v5, v5
  v_mfma_f32_32x32x8_f16 v[48:63], v[2:3], v[2:3], v[48:63]
  v_exp_f32 v6, v6
  v_mfma_f32_32x32x8_f16 v[64:79], v[2:3], v[2:3], v[64:79]
  v_add_f32 v7, v4, v5
  v_add_f32 v7, v7, v6
  v_max3_f32 v8, v4, v5, v6
  v_mul_f32 v7, v7, v8
