; gfx942
; Lesson: Waves that take turns
;
; Question: A workgroup of eight waves has two on each SIMD. Each trip has two phases with barriers between
;   them: one reads the LDS and does vector work, and the other multiplies. When two waves want the vector ALU,
;   the older gets it, unless `s_setprio` has raised the other.
; Predict: The two waves of a SIMD could hide each other's first phase. Do they?
; Run: gcnsim run 16-taking-turns.s --waves 8 --block 512 --timeline
;
; Exercise: Put the last four waves one phase behind the first four, and let the wave that multiplies go first.
; Hint: A barrier only counts arrivals: the waves need not be at the same one. So one more barrier puts a wave a
;   phase behind for good.
; Hint: SCC is set for the first four waves. Before the loop, write `s_cbranch_scc1 loop` and then `s_barrier`.
; Hint: An MFMA needs the vector ALU for a turn, and the other wave's slow work keeps it out. Put `s_setprio 1`
;   before the MFMAs and `s_setprio 0` after them.
; Waves: 8
; Block: 512
; Results: v2 v16 v32 v48 v64
; Uses: 64 v_mfma*: every MFMA must stay
; Uses: 64 ds_read*: every trip must read its operands from the LDS
; Uses: 32 v_[er][xc]p_f32: the vector work must stay
; Runs: 16 s_barrier: both barriers of each trip must stay
; Par: 4500 cycles

  v_readfirstlane_b32 s0, v0         ; 64 times the wave's number
  s_mov_b32 s1, 8                    ; trips
  v_and_b32 v1, 63, v0
  v_lshlrev_b32 v1, 4, v1
  s_cmpk_lt_u32 s0, 256              ; is it one of the first four?
loop:
  v_xor_b32 v1, 0x400, v1            ; first phase: fetch and prepare
  ds_read_b128 v[4:7], v1
  ds_read_b128 v[8:11], v1 offset:2048
  v_exp_f32 v2, v2
  v_rcp_f32 v2, v2
  v_exp_f32 v2, v2
  v_rcp_f32 v2, v2
  s_waitcnt lgkmcnt(0)
  s_barrier
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[8:9], v[16:31]
  v_mfma_f32_32x32x8_f16 v[32:47], v[6:7], v[10:11], v[32:47]
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[10:11], v[16:31]
  v_mfma_f32_32x32x8_f16 v[32:47], v[6:7], v[8:9], v[32:47]
  v_mfma_f32_32x32x8_f16 v[48:63], v[8:9], v[4:5], v[48:63]
  v_mfma_f32_32x32x8_f16 v[64:79], v[10:11], v[6:7], v[64:79]
  v_mfma_f32_32x32x8_f16 v[48:63], v[8:9], v[6:7], v[48:63]
  v_mfma_f32_32x32x8_f16 v[64:79], v[10:11], v[4:5], v[64:79]
  s_sub_u32 s1, s1, 1
  s_cmp_lg_u32 s1, 0
  s_barrier
  s_cbranch_scc1 loop
