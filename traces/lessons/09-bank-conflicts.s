; gfx900
; Lesson: Bank conflicts
;
; Question: The LDS has 32 banks, each a dword wide, and serves half a wave at a time. Here each lane owns a
;   row of a matrix that is 32 dwords wide, and uses its first two columns.
; Predict: Which banks do the lanes of `ds_read_b32` use? What will that cost?
; Run: gcnsim run 09-bank-conflicts.s --timeline
;
; Exercise: Pad the rows so that a column runs across all the banks.
; Hint: A dword's bank is its address divided by 4, modulo 32. With rows of 128 bytes, every row starts in the
;   same bank.
; Hint: One more dword in each row moves the next row on by a bank. Multiply by 132.
; Waves: 1
; Results: v5
; Uses: 2 ds_read*: both values must come back from the LDS
; Par: 88 cycles

  v_mul_u32_u24 v1, 128, v0          ; the address of this lane's row
  v_lshlrev_b32 v2, 1, v0
  ds_write_b32 v1, v0
  ds_write_b32 v1, v2 offset:4
  ds_read_b32 v3, v1
  ds_read_b32 v4, v1 offset:4
  s_waitcnt lgkmcnt(0)
  v_add_u32 v5, v3, v4
