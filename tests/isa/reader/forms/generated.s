/*****************************************
 * In the style of kernel generators.    *
 *****************************************/
.include "generated.inc"
next_vgpr = 1
.allocate sum
.allocate values, 4

.text
.globl generated
.p2align 8
.type generated,@function
generated:
  v_mov_b32 v[sum], 0   /* a comment that
                           runs on */
  i = 0
  .rept 4
    v_mov_b32 v[values+i], i
    i = i + 1
  .endr
  .p2align 5
label_0001: /// unrolled
  sum_down 3
  s_cbranch_execz 1f
  .long 0x7e020280      // v_mov_b32 v1, 0
1:
  s_endpgm

.rodata
.p2align 6
.amdhsa_kernel generated
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_next_free_vgpr next_vgpr
  .amdhsa_next_free_sgpr .amdgcn.next_free_sgpr
.end_amdhsa_kernel

.altmacro
METADATA %next_vgpr
