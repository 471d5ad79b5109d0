; gfx803
; Answer: Four waves take 35 cycles: each SIMD runs one clock behind its neighbour, so they share the decoder
;   without meeting. Five take 64 cycles, because the fifth wave shares SIMD 0 and must wait for its ALU.
;   Eight take hardly longer, 67 cycles. Try them with the Waves control.
;
; Figure: 32 = /cycles --waves 1
; Figure: 35 = /cycles --waves 4
; Figure: 64 = /cycles
; Figure: 67 = /cycles --waves 8

  v_cvt_f32_u32 v1, v0
  v_mad_f32 v2, v1, 0.5, 1.0
  v_mad_f32 v2, v2, v1, 2.0
  v_mad_f32 v2, v2, v1, 4.0
  v_floor_f32 v2, v2
