; gfx942
; Answer: A trace charges the line that waited, never the culprit. The read waits 8 cycles for the shift, the
;   wait 48 cycles for the read, the add 16 cycles for the compare, and the second MFMA 28 cycles for the first.
;   Select each to see the arrow. `gcnsim trace` reads a whole trace like this, with the model beside it.
;
; Figure: 8 = /stalls/memory-after-valu
; Figure: 48 = /stalls/lds-wait
; Figure: 16 = /stalls/scalar-write-conflict
; Figure: 28 = /stalls/matrix-busy

  v_lshlrev_b32 v1, 3, v0
  ds_read_b64 v[2:3], v1
  v_cmp_gt_u32 vcc, 24, v0
  s_add_u32 s0, s0, 64
  s_add_u32 s1, s1, 1
  s_waitcnt lgkmcnt(0)
  v_mfma_f32_32x32x8_f16 v[16:31], v[2:3], v[2:3], v[16:31]
  v_cndmask_b32 v4, 0, v1, vcc
  v_mfma_f32_32x32x8_f16 v[32:47], v[2:3], v[2:3], v[32:47]
