; gfx900
; Lesson: Code density and alignment
;
; Question: Instructions are 4 or 8 bytes long, and reach a wave in 32-byte blocks. One short instruction
;   comes first here, so every fourth `v_mad_f32` lies across two blocks. Select a line to see where it lies.
; Predict: Thirteen full-rate instructions: do they take thirteen turns?
; Run: gcnsim run 05-code-density.s --timeline
;
; Exercise: Make no instruction straddle, without adding one. The suffix `_e64` asks for a long encoding.
; Hint: Select each `v_mad_f32`. Which start at byte 28 of their block?
; Hint: If the first instruction had 8 bytes too, all would be aligned. Write `v_cvt_f32_u32_e64`.
; Waves: 1
; Results: v2 v3
; Keep: instructions
; Par: 52 cycles

  v_cvt_f32_u32 v1, v0               ; 4 bytes; the rest have 8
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
