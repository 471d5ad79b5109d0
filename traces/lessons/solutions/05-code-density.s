; gfx900
; Answer: They take 60 cycles, with 8 cycles of fetch stalls. Long instructions use up a block in four turns,
;   and one that straddles needs the next block a turn before it comes. Each generation has its own rule:
;   choose r9-nano as the GPU and it takes 52 cycles; the hd7970 needs 88 cycles.
;
; Figure: 60 = /cycles
; Figure: 8 = /stalls/fetch
; Figure: 52 = /cycles --gpu r9-nano
; Figure: 88 = /cycles --gpu hd7970

  v_cvt_f32_u32_e64 v1, v0           ; now 8 bytes, like the rest
  v_mad_f32 v2, v2, v1, 1.0
  v_mad_f32 v3, v3, v1, 2.0
  v_mad_f32 v2, v2, v1, 0.5
  v_mad_f32 v3, v3, v1, 4.0
  v_mad_f32 v2, v2, v1, -1.0
  v_mad_f32 v3, v3, v1, 1.0
  v_mad_f32 v2, v2, v1, 2.0
  v_mad_f32 v3, v3, v1, 0.5
  v_mad_f32 v2, v2, v1, -2.0
  v_mad_f32 v3, v3, v1, 4.0
  v_mad_f32 v2, v2, v1, 1.0
  v_mad_f32 v3, v3, v1, 0.5
