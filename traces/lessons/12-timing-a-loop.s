; gfx900
; Lesson: Timing a loop with s_memtime
;
; Question: `s_memtime` reads the clock, on real hardware and here alike. This code times sixteen additions
;   with it, and leaves the difference in s6.
; Predict: An addition takes one turn of four clocks. What will s6 say?
; Run: gcnsim run 12-timing-a-loop.s --timeline
;
; Exercise: Unroll the loop four times, so that its overhead is paid a quarter as often.
; Hint: Repeat the `v_add_f32` so that a trip has four.
; Hint: Sixteen additions are still wanted, so s0 must start at 4.
; Waves: 1
; Results: v2
; Uses: 16 v_add_f32: it must still do sixteen additions
; Runs: 4 s_cbranch*: it must stay a loop, of four trips or more
; Runs: 2 s_memtime: it must still read the clock twice
; Par: 264 cycles

  v_cvt_f32_u32 v1, v0
  s_mov_b32 s0, 16                   ; trips
  s_memtime s[2:3]
  s_waitcnt lgkmcnt(0)
loop:
  s_sub_u32 s0, s0, 1
  s_cmp_lg_u32 s0, 0
  v_add_f32 v2, v2, v1
  s_cbranch_scc1 loop
  s_memtime s[4:5]
  s_waitcnt lgkmcnt(0)
  s_sub_u32 s6, s4, s2               ; the cycles between the two readings
