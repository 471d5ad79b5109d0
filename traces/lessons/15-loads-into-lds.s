; gfx942
; Lesson: Loads into LDS, with staged waits
;
; Question: `global_load_lds_dword` takes no register for its data: each lane's dword goes straight to the LDS,
;   at M0 plus the offset. It counts in vmcnt like any load, and nothing but `s_waitcnt` keeps a `ds_read_b32`
;   from coming too soon. Three tiles pass through the LDS here.
; Predict: How many of the three loads are ever in flight together?
; Run: gcnsim run 15-loads-into-lds.s --timeline
;
; Exercise: Start all three loads first, and wait for each tile just before it is read.
; Hint: The tiles lie apart in the LDS, so no load has to wait for a read. Dragging cannot know that: use Edit
;   text.
; Hint: With all three loads at the top, the first tile is there at `vmcnt(2)`, the second at `vmcnt(1)`, and
;   the last at `vmcnt(0)`.
; Waves: 1
; Results: v7
; Keep: instructions
; Par: 1792 cycles

  s_mov_b64 s[0:1], 0                ; the array's address
  s_mov_b32 m0, 0                    ; where in the LDS the tiles start
  v_lshlrev_b32 v1, 2, v0            ; this lane's place in a tile
  v_lshlrev_b32 v2, 7, v0            ; its row in each of three tiles
  v_add_u32 v3, 0x4000, v2
  v_add_u32 v4, 0x8000, v2
  global_load_lds_dword v2, s[0:1]
  s_waitcnt vmcnt(0)
  ds_read_b32 v6, v1
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
  global_load_lds_dword v3, s[0:1] offset:256
  s_waitcnt vmcnt(0)
  ds_read_b32 v6, v1 offset:256
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
  global_load_lds_dword v4, s[0:1] offset:512
  s_waitcnt vmcnt(0)
  ds_read_b32 v6, v1 offset:512
  s_waitcnt lgkmcnt(0)
  v_sqrt_f32 v6, v6
  s_nop 0
  v_add_f32 v7, v7, v6
