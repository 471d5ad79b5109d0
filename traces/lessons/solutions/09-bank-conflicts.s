; gfx900
; Answer: All lanes land on one bank, which serves them one after another. Select a `ds_` line to see them
;   pile up. The wave waits 276 cycles for the LDS, of 324 cycles in all.
;
; Figure: 276 = /stalls/lds-wait
; Figure: 324 = /cycles

  v_mul_u32_u24 v1, 132, v0          ; a dword of padding moves each row on by a bank
  v_lshlrev_b32 v2, 1, v0
  ds_write_b32 v1, v0
  ds_write_b32 v1, v2 offset:4
  ds_read_b32 v3, v1
  ds_read_b32 v4, v1 offset:4
  s_waitcnt lgkmcnt(0)
  v_add_u32 v5, v3, v4
