; gfx803
; Lesson: Scalar work beside vector work
;
; Question: The scalar ALU is a unit of its own. In each turn the decoder may issue one instruction to each
;   unit, but only one from each wave. Here are two scalar instructions and ten vector ones.
; Predict: Does one wave overlap its scalar and vector work? Do two waves on one SIMD?
; Run: gcnsim run 03-scalar-beside-vector.s --waves 8 --timeline
;
; Exercise: v2 is the same in every lane. Compute it on the scalar ALU, and mix the two kinds so that both
;   units stay busy.
; Hint: The four instructions that make v2 have scalar twins: `s_xor_b32`, `s_lshl_b32` and `s_or_b32`. The
;   `v_mov_b32` can then go.
; Hint: Keep the key in s1, and end with `v_xor_b32 v1, s1, v1`. Mind that `s_lshl_b32` has the count last.
; Hint: Two waves can issue together only if one is at a scalar line and the other at a vector one. So alternate
;   the two kinds.
; Waves: 8
; Results: v1
; Uses: 2 s_*: the key must be computed on the scalar ALU
; Par: 55 cycles

  s_mov_b32 s0, 5                    ; a seed
  s_lshl_b32 s1, s0, 3
  v_mov_b32 v2, s1                   ; a key made from the seed
  v_xor_b32 v2, s0, v2
  v_lshlrev_b32 v2, 2, v2
  v_or_b32 v2, 1, v2
  v_lshlrev_b32 v1, 4, v0            ; a hash of the lane's number
  v_xor_b32 v1, v0, v1
  v_lshrrev_b32 v3, 3, v1
  v_xor_b32 v1, v3, v1
  v_not_b32 v1, v1
  v_xor_b32 v1, v2, v1
