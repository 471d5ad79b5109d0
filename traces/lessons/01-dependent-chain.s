; gfx803
; Lesson: A dependent chain runs at full rate
;
; Question: Every instruction here needs the result of the one before, and the vector ALU is four stages deep.
;   A CPU would stall on each of them. Does GCN?
; Predict: How many cycles lie between one `v_mad_f32` and the next?
; Run: gcnsim run 01-dependent-chain.s --timeline
;
; Exercise: Lane numbers are small. Find a full-rate multiply that gives the same x.
; Hint: Select the line that stalls. The arrow points to the instruction that holds it up.
; Hint: `v_mul_lo_u32` multiplies all 32 bits, and takes four turns. The multiplier of the float unit is 24 bits
;   wide.
; Hint: Press Edit text, and write `v_mul_u32_u24` in its place.
; Waves: 1
; Results: v2
; Par: 32 cycles

  v_mul_lo_u32 v1, 3, v0             ; x = 3 * lane
  v_cvt_f32_u32 v1, v1
  v_mad_f32 v2, v1, 0.5, 1.0         ; a polynomial in x, by Horner's rule
  v_mad_f32 v2, v2, v1, 2.0
  v_mad_f32 v2, v2, v1, -1.0
  v_mad_f32 v2, v2, v1, 4.0
  v_mad_f32 v2, v2, v1, 0.5
  v_mad_f32 v2, v2, v1, 1.0
