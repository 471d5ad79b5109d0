; gfx803
; Lesson: Wait states
;
; Question: Some dependences the hardware does not check. A DPP instruction, which reads other lanes, must
;   come at least two instructions after the write of its source, or it gets stale values. Here `s_nop 1`
;   keeps that distance in two prefix sums.
; Predict: How much of the time goes to nops? What happens if you delete one?
; Run: gcnsim run 13-wait-states.s --timeline
;
; Exercise: Interleave the two sums. As you drag, the nops shrink to what is still needed.
; Hint: The sums in v1 and v2 do not depend on each other, so a step of one can stand between two steps of the
;   other.
; Hint: Move each step of v2 up to just after the same step of v1.
; Waves: 1
; Results: v1 v2
; Keep: instructions
; Par: 56 cycles

  v_cvt_f32_u32 v1, v0
  v_mul_f32 v2, v1, v1
  s_nop 0
  v_add_f32 v1, v1, v1 row_shr:1 bound_ctrl:1
  s_nop 1
  v_add_f32 v1, v1, v1 row_shr:2 bound_ctrl:1
  s_nop 1
  v_add_f32 v1, v1, v1 row_shr:4 bound_ctrl:1
  s_nop 1
  v_add_f32 v1, v1, v1 row_shr:8 bound_ctrl:1
  v_add_f32 v2, v2, v2 row_shr:1 bound_ctrl:1
  s_nop 1
  v_add_f32 v2, v2, v2 row_shr:2 bound_ctrl:1
  s_nop 1
  v_add_f32 v2, v2, v2 row_shr:4 bound_ctrl:1
  s_nop 1
  v_add_f32 v2, v2, v2 row_shr:8 bound_ctrl:1
