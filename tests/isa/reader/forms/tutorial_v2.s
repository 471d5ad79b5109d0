// Code object v2 as tutorials write it, with YAML metadata and an argument that YAML takes for a boolean.
.hsa_code_object_version 2,0
.hsa_code_object_isa 8, 0, 3, "AMD", "AMDGPU"

.text
.p2align 8
.amdgpu_hsa_kernel fill

fill:
   .amd_kernel_code_t
      enable_sgpr_kernarg_segment_ptr = 1
      is_ptr64 = 1
      compute_pgm_rsrc1_vgprs = 0
      compute_pgm_rsrc1_sgprs = 1
      compute_pgm_rsrc2_user_sgpr = 2
      compute_pgm_rsrc2_tgid_x_en = 1
      kernarg_segment_byte_size = 16
      workgroup_group_segment_byte_size = 128
      wavefront_sgpr_count = 16
      workitem_vgpr_count = 3
  .end_amd_kernel_code_t

  s_load_dword s2, s[0:1], 0x0
  s_load_dwordx2 s[0:1], s[0:1], 0x8
  s_waitcnt lgkmcnt(0)
  v_mov_b32 v0, s2
  v_mov_b32 v1, s0
  v_mov_b32 v2, s1
  flat_store_dword v[1:2], v0
  s_endpgm

.amd_amdgpu_hsa_metadata
Version: [ 1, 0 ]
Kernels:
  - Name: fill
    SymbolName: 'fill@kd'
    Attrs: { ReqdWorkGroupSize: [ 64, 1, 1 ] }
    Args:
      - { Name: n, Size: 4, Align: 4, ValueKind: ByValue, TypeName: int }
      - { Name: out, Size: 8, Align: 8, ValueKind: GlobalBuffer, TypeName: 'int*' }
      - { Size: 8, Align: 8, ValueKind: HiddenGlobalOffsetX }
.end_amd_amdgpu_hsa_metadata
