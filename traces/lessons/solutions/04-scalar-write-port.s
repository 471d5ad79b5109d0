; gfx803
; Answer: It takes 64 cycles, and 32 of them are lost. A carry is complete only when all four quarters have
;   passed, and until it is written the wave may issue no scalar instruction, related or not. So the first
;   `s_add_u32` issues at cycle 20. Compares and lane reads do the same. Vector instructions are not held up,
;   and neither are other waves.
;
; Figure: 64 = /cycles
; Figure: 32 = /stalls/scalar-write-conflict
; Figure: 20 = /lines/1/first_issue

  s_add_u32 s0, s0, 64
  s_add_u32 s1, s1, 1
  v_add_u32 v1, vcc, 7, v0           ; its carry goes to VCC
  v_add_u32 v2, vcc, v1, v1
  v_cvt_f32_u32 v3, v2
  v_mul_f32 v4, v3, v3
  v_add_f32 v4, 1.0, v4
  v_mul_f32 v4, v4, v3
