; gfx942
; Lesson: Reading a hardware trace
;
; Question: `rocprofv3 --att` records when each instruction of a real GPU issued, but not why it waited. Each
;   comment has the cycles since the line above issued, as public traces of MI300 parts (HipKittens and others)
;   most often measured for such a pair. A gap of 4 is no loss.
; Predict: Four gaps are longer. For each, which earlier line is to blame?
; Run: gcnsim run 18-reading-a-trace.s --timeline
;
; Exercise: Fill the long gaps with lines that need not wait.
; Hint: The compare and both scalar adds need nothing from the LDS, so they can run while the read is on its
;   way.
; Hint: `v_cndmask_b32` needs only the compare. It fits between the two MFMAs.
; Waves: 1
; Results: v4 s0 s1 v16 v32
; Keep: instructions
; Par: 104 cycles

  v_lshlrev_b32 v1, 3, v0
  ds_read_b64 v[2:3], v1                                     ; measured gap 12
  s_waitcnt lgkmcnt(0)                                       ; measured gap 52
  v_cmp_gt_u32 vcc, 24, v0                                   ; measured gap 4
  s_add_u32 s0, s0, 64                                       ; measured gap 20
  s_add_u32 s1, s1, 1                                        ; measured gap 4
  v_mfma_f32_32x32x8_f16 v[16:31], v[2:3], v[2:3], v[16:31]  ; measured gap 4
  v_mfma_f32_32x32x8_f16 v[32:47], v[2:3], v[2:3], v[32:47]  ; measured gap 32
  v_cndmask_b32 v4, 0, v1, vcc                               ; measured gap 4
