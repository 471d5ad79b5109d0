; gfx803
; Answer: The six `v_mad_f32` issue at cycle 20, cycle 24 and so on, with no stall. A SIMD is 16 lanes wide,
;   so a wave passes through it as four quarters. The first quarter leaves the last stage just as the next
;   instruction's first quarter wants to enter: press Play and watch. The only loss, 12 cycles of 44, is the
;   quarter-rate multiply.
;
; Figure: 20 = /lines/2/first_issue
; Figure: 24 = /lines/3/first_issue
; Figure: 12 = /stalls/multi-cycle
; Figure: 44 = /cycles

  v_mul_u32_u24 v1, 3, v0            ; x = 3 * lane
  v_cvt_f32_u32 v1, v1
  v_mad_f32 v2, v1, 0.5, 1.0         ; a polynomial in x, by Horner's rule
  v_mad_f32 v2, v2, v1, 2.0
  v_mad_f32 v2, v2, v1, -1.0
  v_mad_f32 v2, v2, v1, 4.0
  v_mad_f32 v2, v2, v1, 0.5
  v_mad_f32 v2, v2, v1, 1.0
