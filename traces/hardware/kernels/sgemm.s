; Family D: fsword73's hand-written SGEMM for MI60, written afresh from its description.
;
; C += A * transpose(B). A thread owns one column and 64 rows of C. A comes through the scalar cache, eight rows by
; eight values of k at a time, and each lane reads its own row of B.
; Arguments: A, B, C, the pitch of C in bytes, and the trips of 16 values of k.

.set PITCH, (640 + 16) * 4
.set SUMS, 20                           ; v[20:83]
.set ROWS, 32                           ; s[32:95]

.macro load_b first
  .irp part, 0, 4
    global_load_dwordx4 v[\first + \part:\first + \part + 3], v1, s[6:7]
    s_add_u32 s6, s6, 16
    s_addc_u32 s7, s7, 0
  .endr
.endm

.macro load_a row
  s_load_dwordx8 s[ROWS + 8 * (\row):ROWS + 8 * (\row) + 7], s[4:5], s12
  s_add_u32 s12, s12, s13
.endm

; Eight values of k, with B in v[b:b+7]. The last group fetches the first rows of the next eight.
.macro half b, next_b
  load_b \next_b
  s_waitcnt vmcnt(2)
  .irp group, 0, 1, 2, 3, 4, 5, 6, 7
    .if \group == 7
      s_add_u32 s14, s14, 32
      s_mov_b32 s12, s14
    .endif
    s_waitcnt lgkmcnt(0)
    .irp row, 0, 1, 2, 3, 4, 5, 6, 7
      .irp k, 0, 1, 2, 3, 4, 5, 6, 7
        v_fma_f32 v[SUMS + 8 * \group + \row], v[\b + \k], s[ROWS + 8 * \row + \k], v[SUMS + 8 * \group + \row]
      .endr
      load_a \row
    .endr
  .endr
.endm

.macro load_c row
  global_load_dword v[4 + (\row) % 16], v0, s[6:7]
  s_add_u32 s6, s6, s10
  s_addc_u32 s7, s7, 0
.endm

.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
.text
.globl sgemm
.p2align 8
.type sgemm,@function
sgemm:
  s_load_dwordx8 s[4:11], s[0:1], 0
  .set row, 0
  .rept 64
    v_mov_b32 v[SUMS + row], 0
    .set row, row + 1
  .endr
  s_movk_i32 s13, PITCH
  v_lshl_add_u32 v0, s2, 8, v0          ; the column
  v_mul_lo_u32 v1, v0, s13
  v_lshlrev_b32 v0, 2, v0
  s_lshl_b32 s3, s3, 6                  ; the first row
  s_mul_i32 s14, s3, s13
  s_mov_b32 s12, s14
  s_waitcnt lgkmcnt(0)
  load_b 4
  .irp first, 0, 1, 2, 3, 4, 5, 6, 7
    load_a \first
  .endr
.Ltrip:
  half 4, 12
  half 12, 4
  s_sub_u32 s11, s11, 1
  s_cmp_lg_u32 s11, 0
  s_cbranch_scc1 .Ltrip

  s_waitcnt vmcnt(0) lgkmcnt(0)
  s_mul_i32 s3, s3, s10
  s_add_u32 s8, s8, s3
  s_addc_u32 s9, s9, 0
  s_mov_b64 s[6:7], s[8:9]
  .set row, 0
  .rept 16
    load_c row
    .set row, row + 1
  .endr
  .set row, 0
  .rept 64
    .if row < 16
      s_waitcnt vmcnt(15 + row)
    .elseif row < 48
      s_waitcnt vmcnt(30)
    .else
      s_waitcnt vmcnt(78 - row)
    .endif
    v_fma_f32 v[SUMS + row], v[4 + row % 16], 1.0, v[SUMS + row]
    .if row < 48
      load_c row
    .endif
    global_store_dword v0, v[SUMS + row], s[8:9]
    s_add_u32 s8, s8, s10
    s_addc_u32 s9, s9, 0
    .set row, row + 1
  .endr
  s_endpgm
.Lend:
.size sgemm, .Lend - sgemm

.rodata
.p2align 6
.amdhsa_kernel sgemm
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_system_sgpr_workgroup_id_y 1
  .amdhsa_kernarg_size 32
  .amdhsa_next_free_vgpr 84
  .amdhsa_next_free_sgpr 96
.end_amdhsa_kernel
