; gfx900
; Answer: It takes 56 cycles. Neither branch is taken, as both sides have lanes. The compare holds the scalar
;   instruction after it for 16 cycles, and the rest is the handling of EXEC. Step through a side: its idle
;   lanes are drawn hollow, and cost as much as busy ones.
;
; Figure: 56 = /cycles
; Figure: 16 = /stalls/scalar-write-conflict

  v_cmp_gt_u32 vcc, 24, v0
  v_lshlrev_b32 v1, 1, v0            ; for lanes below 24
  v_add_u32 v2, 7, v0                ; for the others
  v_cndmask_b32 v1, v2, v1, vcc
