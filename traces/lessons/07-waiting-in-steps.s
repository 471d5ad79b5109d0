; gfx900
; Lesson: Waiting in steps
;
; Question: Nothing stops a wave from reading a register before its load returns, except `s_waitcnt`. The
;   counter vmcnt holds the number of loads in flight, and they return in order. This code sums the squares of
;   three loads.
; Predict: Which load ends the wait? Could any arithmetic have started sooner?
; Run: gcnsim run 07-waiting-in-steps.s --timeline
;
; Exercise: `s_waitcnt vmcnt(2)` waits until at most two loads are left. Wait for each load just before its
;   use.
; Hint: The first four `v_mac_f32` need only the oldest load, so two may still be in flight.
; Hint: Make the wait `vmcnt(2)`. Put `vmcnt(1)` before the first use of v8, and `vmcnt(0)` before that of v12.
; Waves: 1
; Results: v2
; Keep: instructions
; Par: 660 cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 4, v0
  global_load_dwordx4 v[4:7], v1, s[0:1]
  global_load_dwordx4 v[8:11], v1, s[0:1] offset:1024
  global_load_dwordx4 v[12:15], v1, s[0:1] offset:2048
  s_waitcnt vmcnt(0)
  v_mac_f32 v2, v4, v4
  v_mac_f32 v2, v5, v5
  v_mac_f32 v2, v6, v6
  v_mac_f32 v2, v7, v7
  v_mac_f32 v2, v8, v8
  v_mac_f32 v2, v9, v9
  v_mac_f32 v2, v10, v10
  v_mac_f32 v2, v11, v11
  v_mac_f32 v2, v12, v12
  v_mac_f32 v2, v13, v13
  v_mac_f32 v2, v14, v14
  v_mac_f32 v2, v15, v15
