; gfx900
; Answer: The wait holds the wave for 604 cycles of 684. Select it, and the arrow points to the last load,
;   though the first four `v_mac_f32` need only the first. Step to the end of the wait and watch vmcnt fall:
;   the wave idles while data is already there.
;
; Figure: 604 = /stalls/vector-memory-wait
; Figure: 684 = /cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 4, v0
  global_load_dwordx4 v[4:7], v1, s[0:1]
  global_load_dwordx4 v[8:11], v1, s[0:1] offset:1024
  global_load_dwordx4 v[12:15], v1, s[0:1] offset:2048
  s_waitcnt vmcnt(2)
  v_mac_f32 v2, v4, v4
  v_mac_f32 v2, v5, v5
  v_mac_f32 v2, v6, v6
  v_mac_f32 v2, v7, v7
  s_waitcnt vmcnt(1)
  v_mac_f32 v2, v8, v8
  v_mac_f32 v2, v9, v9
  v_mac_f32 v2, v10, v10
  v_mac_f32 v2, v11, v11
  s_waitcnt vmcnt(0)
  v_mac_f32 v2, v12, v12
  v_mac_f32 v2, v13, v13
  v_mac_f32 v2, v14, v14
  v_mac_f32 v2, v15, v15
