; gfx900
; Lesson: Double buffering
;
; Question: This loop loads a value, waits for it and uses it, eight times over. No order of its lines can
;   help, since there is nothing else to do during the wait.
; Predict: What share of the time does the wave spend waiting?
; Run: gcnsim run 11-double-buffering.s --timeline
;
; Exercise: Keep two loads in flight, in two registers: use one while the other is on its way. `gcnsim
;   schedule --pipeline` does such things for you.
; Hint: Let each trip handle two rows, one in v3 and the next in v4, at `offset:256`. Then s0 steps by 512.
; Hint: Issue both loads before either wait. Wait with `vmcnt(1)` for v3 and use it, then do the same for v4.
; Hint: To go under par, load each register again as soon as you have used it, with the first two loads before
;   the loop.
; Waves: 1
; Results: v2
; Runs: 2 s_cbranch*: it must stay a loop
; Par: 3100 cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  v_lshlrev_b32 v1, 2, v0
loop:
  global_load_dword v3, v1, s[0:1]
  s_add_u32 s0, s0, 256
  s_cmpk_lt_u32 s0, 2048
  s_waitcnt vmcnt(0)
  v_sqrt_f32 v5, v3
  v_add_f32 v2, v2, v5
  s_cbranch_scc1 loop
