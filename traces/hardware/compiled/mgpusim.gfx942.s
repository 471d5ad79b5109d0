	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.protected	vectoradd
	.globl	vectoradd
	.p2align	8
	.type	vectoradd,@function
vectoradd:
	s_load_dword s3, s[0:1], 0x2c
	s_load_dword s4, s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_2
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[2:3], s[2:3], 0, v[0:1]
	v_lshl_add_u64 v[4:5], s[6:7], 0, v[0:1]
	global_load_dword v6, v[4:5], off
	global_load_dword v7, v[2:3], off
	v_lshl_add_u64 v[0:1], s[4:5], 0, v[0:1]
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v2, v6, v7
	global_store_dword v[0:1], v2, off
.LBB0_2:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel vectoradd
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 288
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 8
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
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
	.size	vectoradd, .Lfunc_end0-vectoradd

	.protected	transpose
	.globl	transpose
	.p2align	8
	.type	transpose,@function
transpose:
	s_load_dword s8, s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	s_add_i32 s0, s2, s3
	v_bfe_u32 v22, v0, 10, 10
	v_lshlrev_b32_e32 v24, 2, v22
	s_waitcnt lgkmcnt(0)
	v_cvt_f32_u32_e32 v1, s8
	s_sub_i32 s3, 0, s8
	s_lshl_b32 s1, s8, 4
	v_and_b32_e32 v23, 0x3ff, v0
	v_rcp_iflag_f32_e32 v1, v1
	v_lshl_add_u32 v0, s2, 6, v24
	v_mul_lo_u32 v0, v0, s1
	v_mov_b32_e32 v17, 0
	v_mul_f32_e32 v1, 0x4f7ffffe, v1
	v_cvt_u32_f32_e32 v1, v1
	s_nop 0
	v_readfirstlane_b32 s9, v1
	s_mul_i32 s3, s3, s9
	s_mul_hi_u32 s3, s9, s3
	s_add_i32 s9, s9, s3
	s_mul_hi_u32 s3, s0, s9
	s_mul_i32 s3, s3, s8
	s_sub_i32 s0, s0, s3
	s_sub_i32 s3, s0, s8
	s_cmp_ge_u32 s0, s8
	s_cselect_b32 s0, s3, s0
	s_sub_i32 s3, s0, s8
	s_cmp_ge_u32 s0, s8
	s_cselect_b32 s0, s3, s0
	s_lshl_b32 s3, s0, 4
	v_add3_u32 v16, s3, v23, v0
	v_lshl_add_u64 v[8:9], v[16:17], 4, s[6:7]
	v_add_u32_e32 v16, s1, v16
	v_lshl_add_u64 v[10:11], v[16:17], 4, s[6:7]
	v_add_u32_e32 v16, s1, v16
	v_lshl_add_u64 v[18:19], v[16:17], 4, s[6:7]
	v_add_u32_e32 v16, s1, v16
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[4:7], v[10:11], off
	v_lshl_add_u64 v[20:21], v[16:17], 4, s[6:7]
	global_load_dwordx4 v[8:11], v[18:19], off
	global_load_dwordx4 v[12:15], v[20:21], off
	v_lshlrev_b32_e32 v16, 6, v22
	v_lshlrev_b32_e32 v18, 6, v23
	v_add_lshl_u32 v19, v16, v23, 4
	v_add_lshl_u32 v18, v18, v22, 4
	v_lshl_add_u32 v16, s0, 6, v24
	s_lshl_b32 s2, s2, 4
	v_mul_lo_u32 v16, v16, s1
	v_add3_u32 v16, s2, v23, v16
	v_lshl_add_u64 v[28:29], v[16:17], 4, s[4:5]
	v_add_u32_e32 v16, s1, v16
	v_lshl_add_u64 v[30:31], v[16:17], 4, s[4:5]
	v_add_u32_e32 v16, s1, v16
	v_lshl_add_u64 v[32:33], v[16:17], 4, s[4:5]
	v_add_u32_e32 v16, s1, v16
	v_lshl_add_u64 v[34:35], v[16:17], 4, s[4:5]
	s_waitcnt vmcnt(3)
	ds_write_b128 v19, v[0:3]
	s_waitcnt vmcnt(2)
	ds_write_b128 v19, v[4:7] offset:256
	s_waitcnt vmcnt(1)
	ds_write_b128 v19, v[8:11] offset:512
	s_waitcnt vmcnt(0)
	ds_write_b128 v19, v[12:15] offset:768
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[0:3], v18
	ds_read_b128 v[4:7], v18 offset:256
	ds_read_b128 v[8:11], v18 offset:512
	ds_read_b128 v[12:15], v18 offset:768
	s_waitcnt lgkmcnt(3)
	v_mov_b32_e32 v16, v0
	s_waitcnt lgkmcnt(2)
	v_mov_b32_e32 v17, v4
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v18, v8
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v19, v12
	v_mov_b32_e32 v20, v1
	v_mov_b32_e32 v21, v5
	v_mov_b32_e32 v22, v9
	v_mov_b32_e32 v23, v13
	v_mov_b32_e32 v24, v2
	v_mov_b32_e32 v25, v6
	v_mov_b32_e32 v26, v10
	v_mov_b32_e32 v27, v14
	v_mov_b32_e32 v12, v3
	v_mov_b32_e32 v13, v7
	v_mov_b32_e32 v14, v11
	global_store_dwordx4 v[28:29], v[16:19], off
	global_store_dwordx4 v[30:31], v[20:23], off
	global_store_dwordx4 v[32:33], v[24:27], off
	global_store_dwordx4 v[34:35], v[12:15], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel transpose
		.amdhsa_group_segment_fixed_size 16384
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 36
		.amdhsa_next_free_sgpr 10
		.amdhsa_accum_offset 36
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end1:
	.size	transpose, .Lfunc_end1-transpose

	.protected	fir
	.globl	fir
	.p2align	8
	.type	fir,@function
fir:
	s_load_dword s12, s[0:1], 0x34
	s_load_dword s3, s[0:1], 0x20
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s12, 0xffff
	s_mul_i32 s2, s2, s0
	v_add_u32_e32 v0, s2, v0
	s_cmp_eq_u32 s3, 0
	s_mov_b32 s0, 0
	s_cbranch_scc1 .LBB2_3
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v1, s3
	v_mov_b32_e32 v5, s9
	v_mov_b32_e32 v6, s11
	v_mov_b32_e32 v7, s8
	v_mov_b32_e32 v8, s10
	v_mov_b32_e32 v9, v0
	v_mov_b32_e32 v4, 0
.LBB2_2:
	v_cmp_gt_u32_e32 vcc, s0, v0
	s_load_dword s1, s[6:7], 0x0
	s_add_i32 s0, s0, 1
	v_cndmask_b32_e32 v2, 0, v1, vcc
	v_cndmask_b32_e32 v11, v5, v6, vcc
	v_cndmask_b32_e32 v10, v7, v8, vcc
	v_add_u32_e32 v2, v2, v9
	v_lshl_add_u64 v[10:11], v[2:3], 2, v[10:11]
	global_load_dword v2, v[10:11], off
	s_add_u32 s6, s6, 4
	s_addc_u32 s7, s7, 0
	v_add_u32_e32 v9, -1, v9
	s_cmp_eq_u32 s3, s0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_fmac_f32_e32 v4, s1, v2
	s_cbranch_scc0 .LBB2_2
	s_branch .LBB2_4
.LBB2_3:
	v_mov_b32_e32 v4, 0
.LBB2_4:
	v_mov_b32_e32 v2, s4
	v_mov_b32_e32 v3, s5
	v_mov_b32_e32 v1, 0
	v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
	global_store_dword v[0:1], v4, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel fir
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 13
		.amdhsa_accum_offset 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end2:
	.size	fir, .Lfunc_end2-fir

	.protected	kmeans
	.globl	kmeans
	.p2align	8
	.type	kmeans,@function
kmeans:
	s_load_dword s3, s[0:1], 0x34
	s_load_dwordx4 s[4:7], s[0:1], 0x18
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB3_10
	s_load_dwordx4 s[8:11], s[0:1], 0x0
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_cmp_lt_i32 s5, 1
	s_cbranch_scc1 .LBB3_8
	s_cmp_gt_i32 s6, 0
	s_cselect_b64 s[0:1], -1, 0
	s_mov_b32 s13, 0
	v_cndmask_b32_e64 v2, 0, 1, s[0:1]
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v1, 0x7f7fffff
	v_cmp_ne_u32_e64 s[0:1], 1, v2
	s_mov_b32 s12, s13
	s_mov_b32 s7, s13
	s_branch .LBB3_5
.LBB3_3:
	v_mov_b32_e32 v5, 0
.LBB3_4:
	v_cmp_lt_f32_e32 vcc, v5, v1
	v_mov_b32_e32 v2, s7
	s_add_i32 s7, s7, 1
	s_add_i32 s12, s12, s6
	v_cndmask_b32_e32 v1, v1, v5, vcc
	s_cmp_eq_u32 s7, s5
	v_cndmask_b32_e32 v4, v4, v2, vcc
	s_cbranch_scc1 .LBB3_9
.LBB3_5:
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB3_3
	s_lshl_b64 s[14:15], s[12:13], 2
	s_waitcnt lgkmcnt(0)
	s_add_u32 s14, s10, s14
	s_addc_u32 s15, s11, s15
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v2, v0
	s_mov_b32 s16, s6
.LBB3_7:
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshl_add_u64 v[6:7], v[2:3], 2, s[8:9]
	global_load_dword v3, v[6:7], off
	s_load_dword s17, s[14:15], 0x0
	s_add_i32 s16, s16, -1
	s_add_u32 s14, s14, 4
	s_addc_u32 s15, s15, 0
	v_add_u32_e32 v2, s4, v2
	s_cmp_eq_u32 s16, 0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_subrev_f32_e32 v3, s17, v3
	v_fmac_f32_e32 v5, v3, v3
	s_cbranch_scc0 .LBB3_7
	s_branch .LBB3_4
.LBB3_8:
	v_mov_b32_e32 v4, 0
.LBB3_9:
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s2
	v_mov_b32_e32 v3, s3
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshl_add_u64 v[0:1], v[0:1], 2, v[2:3]
	global_store_dword v[0:1], v4, off
.LBB3_10:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel kmeans
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 18
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end3:
	.size	kmeans, .Lfunc_end3-kmeans

	.protected	bicg_rows
	.globl	bicg_rows
	.p2align	8
	.type	bicg_rows,@function
bicg_rows:
	s_load_dword s3, s[0:1], 0x3c
	s_load_dwordx2 s[4:5], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v2, s2, v0
	v_cmp_gt_i32_e32 vcc, s4, v2
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB4_4
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	v_ashrrev_i32_e32 v3, 31, v2
	v_mov_b32_e32 v4, 0
	s_cmp_lt_i32 s5, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s2
	v_mov_b32_e32 v1, s3
	v_lshl_add_u64 v[0:1], v[2:3], 2, v[0:1]
	global_store_dword v[0:1], v4, off
	s_cbranch_scc1 .LBB4_4
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_mul_lo_u32 v2, v2, s4
	v_ashrrev_i32_e32 v3, 31, v2
	v_mov_b32_e32 v5, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v6, s0
	v_mov_b32_e32 v7, s1
	v_lshl_add_u64 v[2:3], v[2:3], 2, v[6:7]
.LBB4_3:
	global_load_dword v6, v[2:3], off
	global_load_dword v7, v4, s[2:3]
	s_add_i32 s5, s5, -1
	s_add_u32 s2, s2, 4
	s_addc_u32 s3, s3, 0
	v_lshl_add_u64 v[2:3], v[2:3], 0, 4
	s_cmp_lg_u32 s5, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v5, v6, v7
	global_store_dword v[0:1], v5, off
	s_cbranch_scc1 .LBB4_3
.LBB4_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bicg_rows
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 304
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 6
		.amdhsa_accum_offset 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end4:
	.size	bicg_rows, .Lfunc_end4-bicg_rows

	.protected	bicg_columns
	.globl	bicg_columns
	.p2align	8
	.type	bicg_columns,@function
bicg_columns:
	s_load_dword s3, s[0:1], 0x3c
	s_load_dwordx2 s[8:9], s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_i32_e32 vcc, s8, v0
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB5_4
	s_load_dwordx4 s[4:7], s[0:1], 0x18
	v_ashrrev_i32_e32 v1, 31, v0
	v_mov_b32_e32 v4, 0
	s_cmp_lt_i32 s9, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s6
	v_mov_b32_e32 v3, s7
	v_lshl_add_u64 v[2:3], v[0:1], 2, v[2:3]
	global_store_dword v[2:3], v4, off
	s_cbranch_scc1 .LBB5_4
	s_load_dwordx2 s[0:1], s[0:1], 0x0
	v_mov_b32_e32 v5, 0
.LBB5_3:
	v_ashrrev_i32_e32 v1, 31, v0
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[6:7], v[0:1], 2, s[0:1]
	global_load_dword v8, v4, s[4:5]
	global_load_dword v1, v[6:7], off
	s_add_i32 s9, s9, -1
	s_add_u32 s4, s4, 4
	s_addc_u32 s5, s5, 0
	v_add_u32_e32 v0, s8, v0
	s_cmp_lg_u32 s9, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v5, v1, v8
	global_store_dword v[2:3], v5, off
	s_cbranch_scc1 .LBB5_3
.LBB5_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bicg_columns
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 304
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 9
		.amdhsa_next_free_sgpr 10
		.amdhsa_accum_offset 12
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end5:
	.size	bicg_columns, .Lfunc_end5-bicg_columns

	.protected	multiply_global
	.globl	multiply_global
	.p2align	8
	.type	multiply_global,@function
multiply_global:
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	s_load_dword s14, s[0:1], 0x34
	s_add_u32 s12, s0, 40
	s_addc_u32 s13, s1, 0
	v_and_b32_e32 v58, 0x3ff, v0
	v_bfe_u32 v56, v0, 10, 10
	s_waitcnt lgkmcnt(0)
	s_and_b32 s14, s14, 0xffff
	s_mul_i32 s15, s2, s14
	s_ashr_i32 s2, s10, 31
	s_lshr_b32 s2, s2, 30
	s_add_i32 s2, s10, s2
	s_ashr_i32 s2, s2, 2
	s_cmp_lt_i32 s11, 1
	v_add_u32_e32 v57, s15, v58
	s_cbranch_scc1 .LBB6_5
	s_load_dwordx2 s[0:1], s[0:1], 0x20
	v_lshlrev_b32_e32 v0, 2, v56
	v_mad_u32_u24 v44, v0, s14, v58
	v_mov_b32_e32 v45, 0
	v_mad_u32_u24 v61, v0, s14, s14
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[46:47], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, v61, v58
	v_add_u32_e32 v62, s14, v61
	v_lshl_add_u64 v[48:49], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, v62, v58
	v_add_u32_e32 v63, s14, v62
	v_lshl_add_u64 v[50:51], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, v63, v58
	s_mul_i32 s10, s2, s14
	v_mul_lo_u32 v59, v0, s2
	v_mul_u32_u24_e32 v60, s14, v0
	v_lshl_add_u64 v[52:53], v[44:45], 4, s[0:1]
	s_lshl_b32 s10, s10, 2
	s_lshl_b32 s15, s2, 2
	s_lshl_b32 s16, s2, 1
	s_mul_i32 s17, s2, 3
	s_mov_b32 s18, 0
	v_mov_b32_e32 v64, v57
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB6_2:
	s_mul_i32 s19, s18, s14
	v_add3_u32 v20, s19, v58, v59
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[16:17], v[20:21], 4, s[4:5]
	global_load_dwordx4 v[16:19], v[16:17], off
	v_add_u32_e32 v20, s2, v20
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[22:23], v[20:21], 4, s[4:5]
	v_add_u32_e32 v20, s2, v20
	v_ashrrev_i32_e32 v21, 31, v20
	v_mov_b32_e32 v54, v64
	s_mov_b32 s19, 0
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[46:47], v[16:19], off
	global_load_dwordx4 v[16:19], v[22:23], off
	v_lshl_add_u64 v[22:23], v[20:21], 4, s[4:5]
	v_add_u32_e32 v20, s2, v20
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[20:21], v[20:21], 4, s[4:5]
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[48:49], v[16:19], off
	global_load_dwordx4 v[16:19], v[22:23], off
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[50:51], v[16:19], off
	global_load_dwordx4 v[16:19], v[20:21], off
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[52:53], v[16:19], off
	s_barrier
.LBB6_3:
	v_add_u32_e32 v44, s19, v60
	v_add_u32_e32 v16, s2, v54
	v_ashrrev_i32_e32 v55, 31, v54
	v_add_u32_e32 v18, s16, v54
	v_lshl_add_u64 v[22:23], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, s19, v61
	v_ashrrev_i32_e32 v17, 31, v16
	v_add_u32_e32 v20, s17, v54
	v_lshl_add_u64 v[24:25], v[54:55], 4, s[6:7]
	v_ashrrev_i32_e32 v19, 31, v18
	global_load_dwordx4 v[66:69], v[22:23], off
	v_lshl_add_u64 v[22:23], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, s19, v62
	v_lshl_add_u64 v[16:17], v[16:17], 4, s[6:7]
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[18:19], v[18:19], 4, s[6:7]
	global_load_dwordx4 v[32:35], v[24:25], off
	global_load_dwordx4 v[36:39], v[16:17], off
	global_load_dwordx4 v[40:43], v[22:23], off
	v_lshl_add_u64 v[16:17], v[44:45], 4, s[0:1]
	v_add_u32_e32 v44, s19, v63
	v_lshl_add_u64 v[26:27], v[20:21], 4, s[6:7]
	global_load_dwordx4 v[20:23], v[18:19], off
	v_lshl_add_u64 v[18:19], v[44:45], 4, s[0:1]
	global_load_dwordx4 v[28:31], v[16:17], off
	s_nop 0
	global_load_dwordx4 v[16:19], v[18:19], off
	s_nop 0
	global_load_dwordx4 v[24:27], v[26:27], off
	s_add_i32 s19, s19, 1
	v_add_u32_e32 v54, s15, v54
	s_cmp_eq_u32 s14, s19
	s_waitcnt vmcnt(5)
	v_mul_f32_e32 v44, v67, v36
	v_mul_f32_e32 v55, v67, v37
	v_mul_f32_e32 v65, v67, v38
	v_mul_f32_e32 v67, v67, v39
	v_fmac_f32_e32 v44, v66, v32
	v_fmac_f32_e32 v55, v66, v33
	v_fmac_f32_e32 v65, v66, v34
	v_fmac_f32_e32 v67, v66, v35
	s_waitcnt vmcnt(3)
	v_fmac_f32_e32 v44, v68, v20
	v_fmac_f32_e32 v55, v68, v21
	v_fmac_f32_e32 v65, v68, v22
	v_fmac_f32_e32 v67, v68, v23
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v44, v69, v24
	v_fmac_f32_e32 v55, v69, v25
	v_fmac_f32_e32 v65, v69, v26
	v_fmac_f32_e32 v67, v69, v27
	v_mul_f32_e32 v66, v41, v36
	v_mul_f32_e32 v68, v41, v37
	v_mul_f32_e32 v69, v41, v38
	v_mul_f32_e32 v41, v41, v39
	v_fmac_f32_e32 v66, v40, v32
	v_fmac_f32_e32 v68, v40, v33
	v_fmac_f32_e32 v69, v40, v34
	v_fmac_f32_e32 v41, v40, v35
	v_fmac_f32_e32 v66, v42, v20
	v_fmac_f32_e32 v68, v42, v21
	v_fmac_f32_e32 v69, v42, v22
	v_fmac_f32_e32 v41, v42, v23
	v_fmac_f32_e32 v66, v43, v24
	v_fmac_f32_e32 v68, v43, v25
	v_fmac_f32_e32 v69, v43, v26
	v_fmac_f32_e32 v41, v43, v27
	v_mul_f32_e32 v40, v29, v36
	v_mul_f32_e32 v42, v29, v37
	v_mul_f32_e32 v43, v29, v38
	v_mul_f32_e32 v29, v29, v39
	v_mul_f32_e32 v36, v17, v36
	v_mul_f32_e32 v37, v17, v37
	v_mul_f32_e32 v38, v17, v38
	v_mul_f32_e32 v17, v17, v39
	v_fmac_f32_e32 v40, v28, v32
	v_fmac_f32_e32 v42, v28, v33
	v_fmac_f32_e32 v43, v28, v34
	v_fmac_f32_e32 v29, v28, v35
	v_fmac_f32_e32 v36, v16, v32
	v_fmac_f32_e32 v37, v16, v33
	v_fmac_f32_e32 v38, v16, v34
	v_fmac_f32_e32 v17, v16, v35
	v_fmac_f32_e32 v40, v30, v20
	v_fmac_f32_e32 v42, v30, v21
	v_fmac_f32_e32 v43, v30, v22
	v_fmac_f32_e32 v29, v30, v23
	v_fmac_f32_e32 v36, v18, v20
	v_fmac_f32_e32 v37, v18, v21
	v_fmac_f32_e32 v38, v18, v22
	v_fmac_f32_e32 v17, v18, v23
	v_fmac_f32_e32 v40, v31, v24
	v_fmac_f32_e32 v42, v31, v25
	v_fmac_f32_e32 v43, v31, v26
	v_fmac_f32_e32 v29, v31, v27
	v_fmac_f32_e32 v36, v19, v24
	v_fmac_f32_e32 v37, v19, v25
	v_fmac_f32_e32 v38, v19, v26
	v_fmac_f32_e32 v17, v19, v27
	v_add_f32_e32 v12, v12, v44
	v_add_f32_e32 v13, v13, v55
	v_add_f32_e32 v14, v14, v65
	v_add_f32_e32 v15, v15, v67
	v_add_f32_e32 v8, v8, v66
	v_add_f32_e32 v9, v9, v68
	v_add_f32_e32 v10, v10, v69
	v_add_f32_e32 v11, v11, v41
	v_add_f32_e32 v4, v4, v40
	v_add_f32_e32 v5, v5, v42
	v_add_f32_e32 v6, v6, v43
	v_add_f32_e32 v7, v7, v29
	v_add_f32_e32 v0, v0, v36
	v_add_f32_e32 v1, v1, v37
	v_add_f32_e32 v2, v2, v38
	v_add_f32_e32 v3, v3, v17
	s_cbranch_scc0 .LBB6_3
	s_add_i32 s18, s18, 1
	s_cmp_eq_u32 s18, s11
	v_add_u32_e32 v64, s10, v64
	s_barrier
	s_cbranch_scc0 .LBB6_2
	s_branch .LBB6_6
.LBB6_5:
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
.LBB6_6:
	s_load_dword s0, s[12:13], 0xc
	v_mov_b32_e32 v17, 0
	s_waitcnt lgkmcnt(0)
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s3, s3, s0
	v_add_u32_e32 v16, s3, v56
	v_mul_lo_u32 v16, v16, s2
	v_lshl_add_u32 v16, v16, 2, v57
	v_lshl_add_u64 v[18:19], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[18:19], v[12:15], off
	s_nop 1
	v_lshl_add_u64 v[12:13], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[12:13], v[8:11], off
	s_nop 1
	v_lshl_add_u64 v[8:9], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[8:9], v[4:7], off
	s_nop 1
	v_lshl_add_u64 v[4:5], v[16:17], 4, s[8:9]
	global_store_dwordx4 v[4:5], v[0:3], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel multiply_global
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 70
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 72
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end6:
	.size	multiply_global, .Lfunc_end6-multiply_global

	.protected	multiply_lds
	.globl	multiply_lds
	.p2align	8
	.type	multiply_lds,@function
multiply_lds:
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	s_load_dword s12, s[0:1], 0x2c
	s_add_u32 s0, s0, 32
	s_addc_u32 s1, s1, 0
	v_and_b32_e32 v43, 0x3ff, v0
	v_bfe_u32 v37, v0, 10, 10
	s_waitcnt lgkmcnt(0)
	s_and_b32 s12, s12, 0xffff
	s_mul_i32 s13, s2, s12
	s_ashr_i32 s2, s10, 31
	s_lshr_b32 s2, s2, 30
	s_add_i32 s2, s10, s2
	s_ashr_i32 s2, s2, 2
	s_cmp_lt_i32 s11, 1
	v_add_u32_e32 v42, s13, v43
	s_cbranch_scc1 .LBB7_5
	v_lshlrev_b32_e32 v0, 2, v37
	v_mul_lo_u32 v44, v0, s2
	v_mul_u32_u24_e32 v0, s12, v0
	v_lshlrev_b32_e32 v36, 4, v0
	v_lshl_add_u32 v45, v43, 4, v36
	s_lshl_b32 s10, s12, 4
	v_add_u32_e32 v46, s10, v45
	v_add_u32_e32 v47, s10, v46
	v_mad_u64_u32 v[38:39], s[14:15], s12, 48, v[36:37]
	s_mul_i32 s13, s2, s12
	v_add_u32_e32 v48, s10, v47
	v_lshl_add_u32 v39, s12, 5, v36
	v_add_u32_e32 v49, s10, v36
	s_lshl_b32 s13, s13, 2
	s_lshl_b32 s14, s2, 2
	s_lshl_b32 s15, s2, 1
	s_mul_i32 s16, s2, 3
	s_mov_b32 s17, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v50, v42
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB7_2:
	s_mul_i32 s18, s17, s12
	v_add3_u32 v16, s18, v43, v44
	v_ashrrev_i32_e32 v17, 31, v16
	v_add_u32_e32 v26, s2, v16
	v_lshl_add_u64 v[24:25], v[16:17], 4, s[4:5]
	v_ashrrev_i32_e32 v27, 31, v26
	v_lshl_add_u64 v[28:29], v[26:27], 4, s[4:5]
	global_load_dwordx4 v[16:19], v[24:25], off
	global_load_dwordx4 v[20:23], v[28:29], off
	v_add_u32_e32 v24, s2, v26
	v_ashrrev_i32_e32 v25, 31, v24
	v_lshl_add_u64 v[32:33], v[24:25], 4, s[4:5]
	v_add_u32_e32 v24, s2, v24
	v_ashrrev_i32_e32 v25, 31, v24
	v_lshl_add_u64 v[34:35], v[24:25], 4, s[4:5]
	global_load_dwordx4 v[24:27], v[32:33], off
	global_load_dwordx4 v[28:31], v[34:35], off
	v_mov_b32_e32 v40, v50
	s_mov_b32 s18, 0
	s_waitcnt vmcnt(3)
	ds_write_b128 v45, v[16:19]
	s_waitcnt vmcnt(2)
	ds_write_b128 v46, v[20:23]
	s_waitcnt vmcnt(1)
	ds_write_b128 v47, v[24:27]
	s_waitcnt vmcnt(0)
	ds_write_b128 v48, v[28:31]
	s_waitcnt lgkmcnt(0)
	s_barrier
.LBB7_3:
	v_add_u32_e32 v32, s2, v40
	v_ashrrev_i32_e32 v33, 31, v32
	v_add_u32_e32 v16, s18, v36
	v_add_u32_e32 v17, s18, v49
	v_add_u32_e32 v18, s18, v39
	v_add_u32_e32 v19, s18, v38
	v_lshl_add_u64 v[32:33], v[32:33], 4, s[6:7]
	ds_read_b128 v[28:31], v16
	ds_read_b128 v[24:27], v17
	ds_read_b128 v[20:23], v18
	ds_read_b128 v[16:19], v19
	global_load_dwordx4 v[32:35], v[32:33], off
	v_ashrrev_i32_e32 v41, 31, v40
	s_add_i32 s18, s18, 16
	s_cmp_eq_u32 s10, s18
	s_waitcnt vmcnt(0) lgkmcnt(3)
	v_mul_f32_e32 v51, v29, v32
	v_mul_f32_e32 v56, v29, v33
	s_waitcnt lgkmcnt(2)
	v_mul_f32_e32 v58, v25, v32
	v_mul_f32_e32 v59, v25, v33
	s_waitcnt lgkmcnt(1)
	v_mul_f32_e32 v61, v21, v32
	v_mul_f32_e32 v62, v21, v33
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e32 v65, v17, v32
	v_mul_f32_e32 v66, v17, v33
	v_lshl_add_u64 v[32:33], v[40:41], 4, s[6:7]
	v_mul_f32_e32 v57, v29, v34
	v_mul_f32_e32 v29, v29, v35
	v_mul_f32_e32 v60, v25, v34
	v_mul_f32_e32 v25, v25, v35
	v_mul_f32_e32 v63, v21, v34
	v_mul_f32_e32 v64, v21, v35
	v_mul_f32_e32 v67, v17, v34
	v_mul_f32_e32 v68, v17, v35
	global_load_dwordx4 v[32:35], v[32:33], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v65, v16, v32
	v_fmac_f32_e32 v66, v16, v33
	v_fmac_f32_e32 v67, v16, v34
	v_fmac_f32_e32 v68, v16, v35
	v_add_u32_e32 v16, s15, v40
	v_fmac_f32_e32 v61, v20, v32
	v_fmac_f32_e32 v62, v20, v33
	v_fmac_f32_e32 v63, v20, v34
	v_fmac_f32_e32 v64, v20, v35
	v_add_u32_e32 v20, s16, v40
	v_ashrrev_i32_e32 v17, 31, v16
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_add_u64 v[16:17], v[16:17], 4, s[6:7]
	v_fmac_f32_e32 v51, v28, v32
	v_fmac_f32_e32 v56, v28, v33
	v_fmac_f32_e32 v57, v28, v34
	v_fmac_f32_e32 v29, v28, v35
	v_fmac_f32_e32 v58, v24, v32
	v_fmac_f32_e32 v59, v24, v33
	v_fmac_f32_e32 v60, v24, v34
	v_fmac_f32_e32 v25, v24, v35
	v_lshl_add_u64 v[20:21], v[20:21], 4, s[6:7]
	global_load_dwordx4 v[32:35], v[16:17], off
	global_load_dwordx4 v[52:55], v[20:21], off
	v_add_u32_e32 v40, s14, v40
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v51, v30, v32
	v_fmac_f32_e32 v56, v30, v33
	v_fmac_f32_e32 v57, v30, v34
	v_fmac_f32_e32 v29, v30, v35
	v_fmac_f32_e32 v58, v26, v32
	v_fmac_f32_e32 v59, v26, v33
	v_fmac_f32_e32 v60, v26, v34
	v_fmac_f32_e32 v25, v26, v35
	v_fmac_f32_e32 v61, v22, v32
	v_fmac_f32_e32 v62, v22, v33
	v_fmac_f32_e32 v63, v22, v34
	v_fmac_f32_e32 v64, v22, v35
	v_fmac_f32_e32 v65, v18, v32
	v_fmac_f32_e32 v66, v18, v33
	v_fmac_f32_e32 v67, v18, v34
	v_fmac_f32_e32 v68, v18, v35
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v51, v31, v52
	v_fmac_f32_e32 v56, v31, v53
	v_fmac_f32_e32 v57, v31, v54
	v_fmac_f32_e32 v29, v31, v55
	v_fmac_f32_e32 v58, v27, v52
	v_fmac_f32_e32 v59, v27, v53
	v_fmac_f32_e32 v60, v27, v54
	v_fmac_f32_e32 v25, v27, v55
	v_fmac_f32_e32 v61, v23, v52
	v_fmac_f32_e32 v62, v23, v53
	v_fmac_f32_e32 v63, v23, v54
	v_fmac_f32_e32 v64, v23, v55
	v_fmac_f32_e32 v65, v19, v52
	v_fmac_f32_e32 v66, v19, v53
	v_fmac_f32_e32 v67, v19, v54
	v_fmac_f32_e32 v68, v19, v55
	v_add_f32_e32 v12, v12, v51
	v_add_f32_e32 v13, v13, v56
	v_add_f32_e32 v14, v14, v57
	v_add_f32_e32 v15, v15, v29
	v_add_f32_e32 v8, v8, v58
	v_add_f32_e32 v9, v9, v59
	v_add_f32_e32 v10, v10, v60
	v_add_f32_e32 v11, v11, v25
	v_add_f32_e32 v4, v4, v61
	v_add_f32_e32 v5, v5, v62
	v_add_f32_e32 v6, v6, v63
	v_add_f32_e32 v7, v7, v64
	v_add_f32_e32 v0, v0, v65
	v_add_f32_e32 v1, v1, v66
	v_add_f32_e32 v2, v2, v67
	v_add_f32_e32 v3, v3, v68
	s_cbranch_scc0 .LBB7_3
	s_add_i32 s17, s17, 1
	s_cmp_eq_u32 s17, s11
	v_add_u32_e32 v50, s13, v50
	s_barrier
	s_cbranch_scc0 .LBB7_2
	s_branch .LBB7_6
.LBB7_5:
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
.LBB7_6:
	s_load_dword s0, s[0:1], 0xc
	v_mov_b32_e32 v17, 0
	s_waitcnt lgkmcnt(0)
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s3, s3, s0
	v_add_u32_e32 v16, s3, v37
	v_mul_lo_u32 v16, v16, s2
	v_lshl_add_u32 v16, v16, 2, v42
	v_lshl_add_u64 v[18:19], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[18:19], v[12:15], off
	s_nop 1
	v_lshl_add_u64 v[12:13], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[12:13], v[8:11], off
	s_nop 1
	v_lshl_add_u64 v[8:9], v[16:17], 4, s[8:9]
	v_add_u32_e32 v16, s2, v16
	global_store_dwordx4 v[8:9], v[4:7], off
	s_nop 1
	v_lshl_add_u64 v[4:5], v[16:17], 4, s[8:9]
	global_store_dwordx4 v[4:5], v[0:3], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel multiply_lds
		.amdhsa_group_segment_fixed_size 4096
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 288
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 69
		.amdhsa_next_free_sgpr 19
		.amdhsa_accum_offset 72
		.amdhsa_reserve_vcc 0
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end7:
	.size	multiply_lds, .Lfunc_end7-multiply_lds

	.protected	nbody
	.globl	nbody
	.p2align	8
	.type	nbody,@function
nbody:
	s_load_dword s3, s[0:1], 0x44
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v11, v7
	s_mov_b32 s16, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s20, s3, 0xffff
	s_mul_i32 s2, s2, s20
	v_add_u32_e32 v10, s2, v0
	v_lshl_add_u64 v[2:3], v[10:11], 4, s[4:5]
	global_load_dwordx4 v[2:5], v[2:3], off
	s_load_dwordx4 s[12:15], s[0:1], 0x28
	s_load_dwordx2 s[2:3], s[0:1], 0x20
	s_waitcnt lgkmcnt(0)
	s_cmp_eq_u32 s12, 0
	s_cbranch_scc1 .LBB8_6
	v_lshlrev_b32_e32 v6, 4, v0
	s_mov_b32 s17, s16
	v_lshl_add_u64 v[14:15], s[8:9], 0, v[6:7]
	v_mov_b64_e32 v[12:13], s[16:17]
	s_mov_b32 s15, 0xf800000
	v_mov_b32_e32 v1, 0x260
	v_mov_b32_e32 v8, 0
.LBB8_2:
	s_mul_i32 s0, s16, s20
	v_add_u32_e32 v6, s0, v0
	v_lshl_add_u64 v[16:17], v[6:7], 4, s[4:5]
	global_load_dwordx4 v[16:19], v[16:17], off
	s_mov_b64 s[18:19], s[8:9]
	s_mov_b32 s17, s20
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v[14:15], v[16:19], off
	s_barrier
.LBB8_3:
	global_load_dwordx4 v[16:19], v7, s[18:19]
	s_add_i32 s17, s17, -1
	s_add_u32 s18, s18, 16
	s_addc_u32 s19, s19, 0
	s_cmp_eq_u32 s17, 0
	s_waitcnt vmcnt(0)
	v_sub_f32_e32 v22, v17, v3
	v_sub_f32_e32 v16, v16, v2
	v_sub_f32_e32 v23, v18, v4
	v_mov_b32_e32 v17, v22
	v_sub_f32_e32 v21, v19, v5
	v_mov_b32_e32 v20, v23
	v_pk_mul_f32 v[24:25], v[16:17], v[16:17]
	v_pk_mul_f32 v[20:21], v[20:21], v[20:21]
	v_fmac_f32_e32 v25, v16, v16
	v_add_f32_e32 v6, v20, v25
	v_add_f32_e32 v6, s14, v6
	v_mul_f32_e32 v9, 0x4f800000, v6
	v_cmp_gt_f32_e32 vcc, s15, v6
	s_nop 1
	v_cndmask_b32_e32 v6, v6, v9, vcc
	v_sqrt_f32_e32 v9, v6
	s_nop 0
	v_add_u32_e32 v17, -1, v9
	v_add_u32_e32 v18, 1, v9
	v_fma_f32 v20, -v17, v9, v6
	v_fma_f32 v21, -v18, v9, v6
	v_cmp_ge_f32_e64 s[0:1], 0, v20
	s_nop 1
	v_cndmask_b32_e64 v9, v9, v17, s[0:1]
	v_cmp_lt_f32_e64 s[0:1], 0, v21
	s_nop 1
	v_cndmask_b32_e64 v9, v9, v18, s[0:1]
	v_mul_f32_e32 v17, 0x37800000, v9
	v_cndmask_b32_e32 v9, v9, v17, vcc
	v_cmp_class_f32_e32 vcc, v6, v1
	s_nop 1
	v_cndmask_b32_e32 v6, v9, v6, vcc
	v_div_scale_f32 v9, s[0:1], v6, v6, 1.0
	v_rcp_f32_e32 v17, v9
	v_div_scale_f32 v18, vcc, 1.0, v6, 1.0
	v_fma_f32 v20, -v9, v17, 1.0
	v_fmac_f32_e32 v17, v20, v17
	v_mul_f32_e32 v20, v18, v17
	v_fma_f32 v21, -v9, v20, v18
	v_fmac_f32_e32 v20, v21, v17
	v_fma_f32 v9, -v9, v20, v18
	v_div_fmas_f32 v9, v9, v17, v20
	v_div_fixup_f32 v6, v9, v6, 1.0
	v_mul_f32_e32 v9, v6, v6
	v_mul_f32_e32 v6, v6, v9
	v_mul_f32_e32 v6, v19, v6
	v_fmac_f32_e32 v8, v16, v6
	v_pk_fma_f32 v[12:13], v[22:23], v[6:7], v[12:13] op_sel_hi:[1,0,1]
	s_cbranch_scc0 .LBB8_3
	s_add_i32 s16, s16, 1
	s_cmp_eq_u32 s16, s12
	s_barrier
	s_cbranch_scc0 .LBB8_2
	v_mov_b32_e32 v7, v13
	s_branch .LBB8_7
.LBB8_6:
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v8, 0
.LBB8_7:
	v_lshlrev_b64 v[0:1], 4, v[10:11]
	v_lshl_add_u64 v[10:11], s[6:7], 0, v[0:1]
	global_load_dwordx4 v[14:17], v[10:11], off
	v_mul_f32_e64 v6, s13, 0.5
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, v7
	v_mov_b32_e32 v9, v12
	v_mul_f32_e32 v12, s13, v6
	v_lshl_add_u64 v[18:19], s[10:11], 0, v[0:1]
	v_lshl_add_u64 v[20:21], s[2:3], 0, v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], s[12:13], v[16:17], v[4:5] op_sel:[1,0,0]
	v_pk_fma_f32 v[22:23], s[12:13], v[14:15], v[2:3] op_sel:[1,0,0]
	v_pk_fma_f32 v[6:7], v[12:13], v[10:11], v[4:5] op_sel_hi:[0,1,1]
	v_pk_fma_f32 v[4:5], v[12:13], v[8:9], v[22:23] op_sel_hi:[0,1,1]
	v_pk_fma_f32 v[2:3], s[12:13], v[10:11], v[16:17] op_sel:[1,0,0]
	v_pk_fma_f32 v[0:1], s[12:13], v[8:9], v[14:15] op_sel:[1,0,0]
	global_store_dwordx4 v[18:19], v[4:7], off
	global_store_dwordx4 v[20:21], v[0:3], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel nbody
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 312
		.amdhsa_user_sgpr_count 2
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_enable_private_segment 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 26
		.amdhsa_next_free_sgpr 21
		.amdhsa_accum_offset 28
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_xnack_mask 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
		.amdhsa_tg_split 0
		.amdhsa_exception_fp_ieee_invalid_op 0
		.amdhsa_exception_fp_denorm_src 0
		.amdhsa_exception_fp_ieee_div_zero 0
		.amdhsa_exception_fp_ieee_overflow 0
		.amdhsa_exception_fp_ieee_underflow 0
		.amdhsa_exception_fp_ieee_inexact 0
		.amdhsa_exception_int_div_zero 0
	.end_amdhsa_kernel
	.text
.Lfunc_end8:
	.size	nbody, .Lfunc_end8-nbody

	.p2alignl 6, 3212836864
	.fill 256, 4, 3212836864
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
  - .agpr_count:     0
    .args:
      - .actual_access:  write_only
        .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  read_only
        .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  read_only
        .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         36
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         44
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         46
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         48
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         50
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         52
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         54
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         96
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 288
    .max_flat_workgroup_size: 1024
    .name:           vectoradd
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         vectoradd.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     8
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .actual_access:  write_only
        .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  read_only
        .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 16384
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 1024
    .name:           transpose
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         transpose.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     36
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           fir
    .private_segment_fixed_size: 0
    .sgpr_count:     19
    .sgpr_spill_count: 0
    .symbol:         fir.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           4
        .value_kind:     by_value
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           kmeans
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         kmeans.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     8
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         52
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         56
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         60
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         62
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         64
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         66
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         68
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         70
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         112
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           bicg_rows
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         bicg_rows.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     8
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         52
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         56
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         60
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         62
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         64
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         66
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         68
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         70
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         112
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           bicg_columns
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         bicg_columns.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     9
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         44
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         48
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         52
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         54
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         56
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         58
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         60
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         62
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         104
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           multiply_global
    .private_segment_fixed_size: 0
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         multiply_global.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     70
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         28
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         36
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         40
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         44
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         46
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         48
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         50
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         52
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         54
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         80
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         88
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         96
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 4096
    .kernarg_segment_align: 8
    .kernarg_segment_size: 288
    .max_flat_workgroup_size: 1024
    .name:           multiply_lds
    .private_segment_fixed_size: 0
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         multiply_lds.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     69
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         32
        .size:           8
        .value_kind:     global_buffer
      - .offset:         40
        .size:           4
        .value_kind:     by_value
      - .offset:         44
        .size:           4
        .value_kind:     by_value
      - .offset:         48
        .size:           4
        .value_kind:     by_value
      - .offset:         56
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         60
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         68
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         70
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         72
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         74
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         76
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         78
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         96
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         120
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 312
    .max_flat_workgroup_size: 1024
    .name:           nbody
    .private_segment_fixed_size: 0
    .sgpr_count:     27
    .sgpr_spill_count: 0
    .symbol:         nbody.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     26
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
