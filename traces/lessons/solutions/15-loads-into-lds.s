; gfx942
; Answer: One. The wave pays the whole latency three times, and waits for 2700 cycles of 2988. Loads into LDS
;   make it cheap to have many in flight, since they hold no registers. The price is that no register tells
;   which wait belongs to which read, so you must count.
;
; Figure: 2700 = /stalls/vector-memory-wait
; Figure: 2988 = /cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  s_mov_b32 m0, 0                    ; where in the LDS the tiles start
  v_lshlrev_b32 v1, 2, v0            ; this lane's place in a tile
  v_lshlrev_b32 v2, 7, v0            ; its row in each of three tiles
  v_add_u32 v3, 0x4000, v2
  v_add_u32 v4, 0x8000, v2
  global_load_lds_dword v2, s[0:1]
  global_load_lds_dword v3, s[0:1] offset:256
  global_load_lds_dword v4, s[0:1] offset:512
  s_waitcnt vmcnt(2)
  ds_read_b32 v6, v1
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
  s_waitcnt vmcnt(1)
  ds_read_b32 v6, v1 offset:256
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
  s_waitcnt vmcnt(0)
  ds_read_b32 v6, v1 offset:512
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
