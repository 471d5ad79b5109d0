; gfx803
; Lesson: No scalar instruction after an integer add
;
; Question: These eight instructions all run at full rate, and the scalar ones use nothing that the vector
;   ones compute. But on this GPU an integer add also writes its carry to VCC, a scalar register.
; Predict: Eight turns of four clocks each: is that what it takes?
; Run: gcnsim run 04-scalar-write-port.s --timeline
;
; Exercise: Drag the lines into an order with no stall.
; Hint: Only a scalar instruction after an integer add is held up. One before it is not.
; Hint: Move both `s_add_u32` to the top.
; Waves: 1
; Results: v4 s0 s1
; Keep: instructions
; Par: 32 cycles

  v_add_u32 v1, vcc, 7, v0           ; its carry goes to VCC
  s_add_u32 s0, s0, 64
  v_add_u32 v2, vcc, v1, v1
  s_add_u32 s1, s1, 1
  v_cvt_f32_u32 v3, v2
  v_mul_f32 v4, v3, v3
  v_add_f32 v4, 1.0, v4
  v_mul_f32 v4, v4, v3
