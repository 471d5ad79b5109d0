; gfx803
; Lesson: Four SIMDs in phase
;
; Question: A compute unit has four SIMDs but one decoder, which visits one SIMD each clock. Waves are dealt
;   to SIMD 0, 1, 2, 3, 0 and so on, and stay there.
; Predict: One wave takes 32 cycles. How long do four take? And five?
; Run: gcnsim run 02-four-simds.s --waves 5 --timeline
;
; Exercise: When the vector ALU is the limit, only fewer instructions help. Use the one that multiplies and
;   adds.
; Hint: Three times, a multiply is followed by an add of its result.
; Hint: `v_mad_f32 d, a, b, c` computes a * b + c in one turn. The first pair becomes `v_mad_f32 v2, v1, 0.5,
;   1.0`.
; Waves: 5
; Results: v2
; Par: 40 cycles

  v_cvt_f32_u32 v1, v0
  v_mul_f32 v2, 0.5, v1
  v_add_f32 v2, 1.0, v2
  v_mul_f32 v2, v2, v1
  v_add_f32 v2, 2.0, v2
  v_mul_f32 v2, v2, v1
  v_add_f32 v2, 4.0, v2
  v_floor_f32 v2, v2
