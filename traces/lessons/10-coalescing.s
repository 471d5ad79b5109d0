; gfx900
; Lesson: Coalescing
;
; Question: Memory comes in cache lines of 64 bytes, and the address unit is fastest when neighbouring lanes
;   ask for neighbouring bytes. Here each lane reads its own record of eight floats, one float at a time.
; Predict: How many cache lines does one load touch, and how much of each does it use?
; Run: gcnsim run 10-coalescing.s --waves 16 --timeline
;
; Exercise: Read the same bytes with as few instructions as you can.
; Hint: One instruction can load up to four neighbouring dwords.
; Hint: `global_load_dwordx4 v[4:7], v1, s[0:1]` does the first four. The other needs `offset:16`.
; Waves: 16
; Results: v2
; Par: 1382 cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 5, v0            ; each lane has a record of 32 bytes
  global_load_dword v4, v1, s[0:1]
  global_load_dword v5, v1, s[0:1] offset:4
  global_load_dword v6, v1, s[0:1] offset:8
  global_load_dword v7, v1, s[0:1] offset:12
  global_load_dword v8, v1, s[0:1] offset:16
  global_load_dword v9, v1, s[0:1] offset:20
  global_load_dword v10, v1, s[0:1] offset:24
  global_load_dword v11, v1, s[0:1] offset:28
  s_waitcnt vmcnt(0)
  v_max3_f32 v2, v4, v5, v6
  v_max3_f32 v2, v2, v7, v8
  v_max3_f32 v2, v2, v9, v10
  v_max_f32 v2, v2, v11
