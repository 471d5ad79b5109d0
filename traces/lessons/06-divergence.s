; gfx900
; Lesson: Branches and divergence
;
; Question: A wave has one program counter. For `if (lane < 24)`, it runs both sides, and the EXEC mask says
;   which lanes take part. Each side here is one instruction, with a branch to skip it if no lane wants it.
; Predict: Three instructions do the real work. How many cycles does the whole take?
; Run: gcnsim run 06-divergence.s --timeline
;
; Exercise: For sides this short it is faster to compute both and choose. Use `v_cndmask_b32`.
; Hint: Keep the compare. Delete every scalar line and label, and let the two sides write different registers.
; Hint: `v_cndmask_b32 v1, a, b, vcc` takes b where the compare held, and a elsewhere.
; Waves: 1
; Results: v1
; Par: 16 cycles

  v_cmp_gt_u32 vcc, 24, v0
  s_and_saveexec_b64 s[0:1], vcc
  s_cbranch_execz else
  v_lshlrev_b32 v1, 1, v0            ; lanes below 24
else:
  s_andn2_b64 exec, s[0:1], exec
  s_cbranch_execz done
  v_add_u32 v1, 7, v0                ; the others
done:
  s_mov_b64 exec, s[0:1]
