	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	tiles
	.globl	tiles
	.p2align	8
	.type	tiles,@function
tiles:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v1, s6, 16, v0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b64 v[3:4], 2, v[1:2]
	v_add_u32_e32 v14, 33, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v3, vcc, s0, v3
	v_addc_co_u32_e32 v4, vcc, v1, v4, vcc
	s_movk_i32 s0, 0x1000
	v_add_co_u32_e32 v7, vcc, s0, v3
	v_addc_co_u32_e32 v8, vcc, 0, v4, vcc
	global_load_dword v1, v[3:4], off
	global_load_dword v6, v[3:4], off offset:1024
	global_load_dword v9, v[3:4], off offset:2048
	global_load_dword v12, v[3:4], off offset:3072
	global_load_dword v16, v[7:8], off
	global_load_dword v17, v[7:8], off offset:1024
	global_load_dword v18, v[7:8], off offset:2048
	global_load_dword v19, v[7:8], off offset:3072
	v_add_u32_e32 v13, 0x42, v0
	v_add_u32_e32 v11, 0x63, v0
	v_add_u32_e32 v10, 0x84, v0
	v_add_u32_e32 v8, 0xa5, v0
	v_add_u32_e32 v7, 0xc6, v0
	v_add_u32_e32 v5, 0xe7, v0
	v_mov_b32_e32 v15, 2
	s_mov_b32 s1, 0
	v_lshlrev_b32_sdwa v5, v15, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v7, v15, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v8, v15, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v10, v15, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v11, v15, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v13, v15, v13 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v14, v15, v14 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v15, 2, v0
	s_mov_b64 s[8:9], 0
	s_mov_b32 s7, 0
.LBB0_1:
	s_mov_b32 s0, s7
	s_and_b32 s7, s7, 1
	v_lshl_or_b32 v20, s7, 13, v15
	s_add_i32 s7, s0, 1
	s_cmp_eq_u32 s0, 31
	s_waitcnt vmcnt(6)
	ds_write2st64_b32 v20, v1, v6 offset1:4
	s_waitcnt vmcnt(4)
	ds_write2st64_b32 v20, v9, v12 offset0:8 offset1:12
	s_waitcnt vmcnt(2)
	ds_write2st64_b32 v20, v16, v17 offset0:16 offset1:20
	s_waitcnt vmcnt(0)
	ds_write2st64_b32 v20, v18, v19 offset0:24 offset1:28
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_scc1 .LBB0_3
	s_lshl_b32 s0, s7, 11
	s_lshl_b64 s[10:11], s[0:1], 2
	v_mov_b32_e32 v1, s11
	v_add_co_u32_e32 v20, vcc, s10, v3
	v_addc_co_u32_e32 v21, vcc, v4, v1, vcc
	v_add_co_u32_e32 v22, vcc, 0x1000, v20
	v_addc_co_u32_e32 v23, vcc, 0, v21, vcc
	global_load_dword v1, v[20:21], off
	global_load_dword v6, v[20:21], off offset:1024
	global_load_dword v9, v[20:21], off offset:2048
	global_load_dword v12, v[20:21], off offset:3072
	global_load_dword v16, v[22:23], off
	global_load_dword v17, v[22:23], off offset:1024
	global_load_dword v18, v[22:23], off offset:2048
	global_load_dword v19, v[22:23], off offset:3072
.LBB0_3:
	v_cndmask_b32_e64 v20, 0, 1, s[8:9]
	s_mov_b64 s[10:11], 0x2000
	v_lshlrev_b32_e32 v20, 13, v20
.LBB0_4:
	v_add_u32_e32 v21, v20, v15
	v_add_u32_e32 v23, v20, v14
	v_add_u32_e32 v25, v20, v13
	v_add_u32_e32 v27, v20, v11
	v_add_u32_e32 v29, v20, v10
	v_add_u32_e32 v31, v20, v8
	v_add_u32_e32 v35, v20, v7
	v_add_u32_e32 v33, v20, v5
	ds_read2st64_b32 v[21:22], v21 offset1:4
	ds_read2st64_b32 v[23:24], v23 offset1:4
	ds_read2st64_b32 v[25:26], v25 offset1:4
	ds_read2st64_b32 v[27:28], v27 offset1:4
	ds_read2st64_b32 v[29:30], v29 offset1:4
	ds_read2st64_b32 v[31:32], v31 offset1:4
	ds_read2st64_b32 v[33:34], v33 offset1:4
	ds_read2st64_b32 v[35:36], v35 offset1:4
	s_waitcnt lgkmcnt(7)
	v_add_u32_e32 v2, v21, v2
	s_waitcnt lgkmcnt(6)
	v_lshl_add_u32 v2, v23, 1, v2
	s_waitcnt lgkmcnt(5)
	v_lshl_add_u32 v2, v25, 2, v2
	s_waitcnt lgkmcnt(4)
	v_lshl_add_u32 v2, v27, 3, v2
	s_waitcnt lgkmcnt(3)
	v_lshl_add_u32 v2, v29, 4, v2
	s_waitcnt lgkmcnt(2)
	v_lshl_add_u32 v2, v31, 5, v2
	s_waitcnt lgkmcnt(1)
	v_lshlrev_b32_e32 v21, 7, v33
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u32 v2, v35, 6, v2
	v_add3_u32 v2, v21, v2, v22
	v_lshl_add_u32 v2, v24, 1, v2
	v_lshl_add_u32 v2, v26, 2, v2
	v_lshl_add_u32 v2, v28, 3, v2
	v_lshl_add_u32 v2, v30, 4, v2
	s_add_u32 s10, s10, 0xfffff800
	v_lshl_add_u32 v2, v32, 5, v2
	s_addc_u32 s11, s11, -1
	v_lshl_add_u32 v2, v36, 6, v2
	v_add_u32_e32 v20, 0x800, v20
	s_cmp_eq_u64 s[10:11], 0
	v_lshl_add_u32 v2, v34, 7, v2
	s_cbranch_scc0 .LBB0_4
	s_not_b64 s[8:9], s[8:9]
	s_cmp_lg_u32 s7, 32
	s_cbranch_scc1 .LBB0_1
	s_load_dword s0, s[4:5], 0x1c
	s_waitcnt vmcnt(7)
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, s3
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, s6, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tiles
		.amdhsa_group_segment_fixed_size 16384
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 272
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 37
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end0:
	.size	tiles, .Lfunc_end0-tiles

	.type	__hip_cuid_,@object
	.section	.bss,"aw",@nobits
	.globl	__hip_cuid_
__hip_cuid_:
	.byte	0
	.size	__hip_cuid_, 1

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.addrsig_sym __hip_cuid_
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         20
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         28
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         30
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         32
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         34
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         36
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         38
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         80
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 16384
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 256
    .name:           tiles
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         tiles.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     37
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
