; gfx803
; Answer: It takes 92 cycles, and every `s_nop 1` is two turns of that. Delete one and the code gets faster
;   and wrong: gcnsim reports a hazard, where a GPU would say nothing. Any instruction counts as a wait state,
;   so useful ones can stand in for nops.
;
; Figure: 92 = /cycles

  v_cvt_f32_u32 v1, v0
  v_mul_f32 v2, v1, v1
  s_nop 0
  v_add_f32 v1, v1, v1 row_shr:1 bound_ctrl:1
  v_add_f32 v2, v2, v2 row_shr:1 bound_ctrl:1
  s_nop 0
  v_add_f32 v1, v1, v1 row_shr:2 bound_ctrl:1
  v_add_f32 v2, v2, v2 row_shr:2 bound_ctrl:1
  s_nop 0
  v_add_f32 v1, v1, v1 row_shr:4 bound_ctrl:1
  v_add_f32 v2, v2, v2 row_shr:4 bound_ctrl:1
  s_nop 0
  v_add_f32 v1, v1, v1 row_shr:8 bound_ctrl:1
  v_add_f32 v2, v2, v2 row_shr:8 bound_ctrl:1
