; Family I: MGPUSim's dram_read and l2_read, written afresh from their descriptions.
;
; One wave makes FIRST loads, each 64 bytes after the last and each waited for, then SECOND more from the start of the
; buffer. The code is straight, so its own fetches miss too.

.macro loads count
  v_mov_b32 v0, s2
  v_mov_b32 v1, s3
  .rept \count
    flat_load_dword v2, v[0:1]
    v_add_u32 v0, vcc, 64, v0
    v_addc_u32 v1, vcc, 0, v1, vcc
    s_mov_b64 vcc, 0
    s_waitcnt vmcnt(0)
  .endr
.endm

.amdgcn_target "amdgcn-amd-amdhsa--gfx803"
.text
.globl load_chain
.p2align 8
.type load_chain,@function
load_chain:
  s_load_dwordx2 s[2:3], s[0:1], 0
  s_waitcnt lgkmcnt(0)
  loads FIRST
  loads SECOND
  s_endpgm
.Lend:
.size load_chain, .Lend - load_chain

.rodata
.p2align 6
.amdhsa_kernel load_chain
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 8
  .amdhsa_next_free_vgpr 4
  .amdhsa_next_free_sgpr 8
.end_amdhsa_kernel
