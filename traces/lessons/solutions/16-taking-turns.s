; gfx942
; Answer: No. The barriers keep all eight in step: both waves prepare while the matrix unit idles, and then both
;   want it at once. It takes 5863 cycles, with 20736 cycles of the waves' time spent in its queue. Tuned GEMMs
;   let half of the waves run a phase behind, which is called ping-pong.
;
; Figure: 5863 = /cycles --block 512
; Figure: 20736 = /stalls/matrix-busy --block 512

  v_readfirstlane_b32 s0, v0         ; 64 times the wave's number
  s_mov_b32 s1, 8                    ; trips
  v_and_b32 v1, 63, v0
  v_lshlrev_b32 v1, 4, v1
  s_cmpk_lt_u32 s0, 256              ; is it one of the first four?
  s_cbranch_scc1 loop
  s_barrier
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
  s_setprio 1
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[8:9], v[16:31]
  v_mfma_f32_32x32x8_f16 v[32:47], v[6:7], v[10:11], v[32:47]
  v_mfma_f32_32x32x8_f16 v[16:31], v[4:5], v[10:11], v[16:31]
  v_mfma_f32_32x32x8_f16 v[32:47], v[6:7], v[8:9], v[32:47]
  v_mfma_f32_32x32x8_f16 v[48:63], v[8:9], v[4:5], v[48:63]
  v_mfma_f32_32x32x8_f16 v[64:79], v[10:11], v[6:7], v[64:79]
  v_mfma_f32_32x32x8_f16 v[48:63], v[8:9], v[6:7], v[48:63]
  v_mfma_f32_32x32x8_f16 v[64:79], v[10:11], v[4:5], v[64:79]
  s_setprio 0
  s_sub_u32 s1, s1, 1
  s_cmp_lg_u32 s1, 0
  s_barrier
  s_cbranch_scc1 loop
