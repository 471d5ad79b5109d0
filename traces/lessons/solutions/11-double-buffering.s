; gfx900
; Answer: Nearly all: 4544 cycles of 4992. The timeline shows eight waits, one after another, with one load in
;   flight in each. The work that could fill a wait belongs to another trip of the loop.
;
; Figure: 4544 = /stalls/vector-memory-wait
; Figure: 4992 = /cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 2, v0
  global_load_dword v3, v1, s[0:1]
  global_load_dword v4, v1, s[0:1] offset:256
loop:
  s_add_u32 s0, s0, 512
  s_cmpk_lt_u32 s0, 1536
  s_waitcnt vmcnt(1)
  v_sqrt_f32 v5, v3
  global_load_dword v3, v1, s[0:1]
  v_add_f32 v2, v2, v5
  s_waitcnt vmcnt(1)
  v_sqrt_f32 v5, v4
  global_load_dword v4, v1, s[0:1] offset:256
  v_add_f32 v2, v2, v5
  s_cbranch_scc1 loop
  s_waitcnt vmcnt(1)
  v_sqrt_f32 v5, v3
  v_add_f32 v2, v2, v5
  s_waitcnt vmcnt(0)
  v_sqrt_f32 v5, v4
  v_add_f32 v2, v2, v5
