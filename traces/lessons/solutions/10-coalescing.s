; gfx900
; Answer: Select a load: two lanes share each line, and use an eighth of it. The next load looks up the same
;   lines all over again. One wave hides that in the wait for memory, and takes 804 cycles. But all waves
;   share one address unit, which such loads keep busy, so these sixteen take 3686 cycles.
;
; Figure: 804 = /cycles --waves 1
; Figure: 3686 = /cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 5, v0            ; each lane has a record of 32 bytes
  global_load_dwordx4 v[4:7], v1, s[0:1]
  global_load_dwordx4 v[8:11], v1, s[0:1] offset:16
  s_waitcnt vmcnt(0)
  v_max3_f32 v2, v4, v5, v6
  v_max3_f32 v2, v2, v7, v8
  v_max3_f32 v2, v2, v9, v10
  v_max_f32 v2, v2, v11
