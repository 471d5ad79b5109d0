	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
	.amdhsa_code_object_version 5
	.protected	k1
	.globl	k1
	.p2align	8
	.type	k1,@function
k1:
	s_load_dword s0, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s0, 0xffff
	s_mul_i32 s6, s6, s1
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_4
	s_load_dwordx4 s[12:15], s[4:5], 0x10
	s_lshr_b32 s0, s0, 16
	v_bfe_u32 v0, v0, 10, 10
	s_mul_i32 s7, s7, s0
	v_add_u32_e32 v0, s7, v0
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s12, -1
	v_cmp_gt_i32_e32 vcc, s0, v1
	v_cmp_ne_u32_e64 s[0:1], 0, v0
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB0_4
	s_add_i32 s0, s13, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v0
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s14, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB0_4
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_mul_i32 s6, s13, s12
	v_mul_lo_u32 v0, v0, s12
	s_mul_i32 s7, s6, s8
	v_add3_u32 v4, v1, s7, v0
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[6:7], 3, v[4:5]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v8, vcc, s2, v6
	v_addc_co_u32_e32 v9, vcc, v0, v7, vcc
	s_ashr_i32 s13, s12, 31
	v_mov_b32_e32 v13, s13
	v_subrev_co_u32_e32 v12, vcc, s12, v4
	v_subb_co_u32_e32 v13, vcc, v5, v13, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v14, s3
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v14, v13, vcc
	s_lshl_b64 s[8:9], s[12:13], 3
	v_mov_b32_e32 v15, s9
	v_add_co_u32_e32 v14, vcc, s8, v8
	v_addc_co_u32_e32 v15, vcc, v9, v15, vcc
	s_ashr_i32 s7, s6, 31
	v_mov_b32_e32 v16, s7
	v_subrev_co_u32_e32 v4, vcc, s6, v4
	v_subb_co_u32_e32 v5, vcc, v5, v16, vcc
	v_lshlrev_b64 v[4:5], 3, v[4:5]
	global_load_dwordx2 v[10:11], v[8:9], off offset:8
	global_load_dwordx4 v[0:3], v[8:9], off offset:-8
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v16, v5, vcc
	s_lshl_b64 s[2:3], s[6:7], 3
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v8, vcc, s2, v8
	v_addc_co_u32_e32 v9, vcc, v9, v16, vcc
	global_load_dwordx2 v[16:17], v[12:13], off
	global_load_dwordx2 v[18:19], v[14:15], off
	global_load_dwordx2 v[20:21], v[4:5], off
	global_load_dwordx2 v[22:23], v[8:9], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v12, s1
	s_waitcnt vmcnt(4)
	v_add_f64 v[0:1], v[0:1], v[10:11]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[2:3]
	v_add_co_u32_e32 v2, vcc, s0, v6
	v_addc_co_u32_e32 v3, vcc, v12, v7, vcc
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[16:17], v[18:19]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[8:9], v[20:21], v[22:23]
	v_fmac_f64_e32 v[0:1], s[12:13], v[8:9]
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB0_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k1
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 24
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
	.size	k1, .Lfunc_end0-k1

	.protected	k2_m1
	.globl	k2_m1
	.p2align	8
	.type	k2_m1,@function
k2_m1:
	s_load_dword s0, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s0, 0xffff
	s_mul_i32 s6, s6, s1
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_4
	s_load_dwordx4 s[12:15], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s1, s12, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s1, v1
	s_cselect_b64 s[2:3], -1, 0
	s_add_i32 s1, s14, -1
	s_cmp_lt_i32 s8, s1
	s_cselect_b64 s[10:11], -1, 0
	s_and_b64 s[10:11], vcc, s[10:11]
	s_and_b64 s[2:3], s[10:11], s[2:3]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB1_4
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s7, s7, s0
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_add_i32 s0, s13, -1
	v_cmp_ne_u32_e32 vcc, 0, v0
	v_cmp_gt_i32_e64 s[0:1], s0, v0
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB1_4
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_mul_i32 s6, s13, s12
	v_mul_lo_u32 v0, v0, s12
	s_mul_i32 s7, s6, s8
	v_add3_u32 v4, v1, s7, v0
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[6:7], 3, v[4:5]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v8, vcc, s2, v6
	v_addc_co_u32_e32 v9, vcc, v0, v7, vcc
	s_ashr_i32 s13, s12, 31
	v_mov_b32_e32 v13, s13
	v_subrev_co_u32_e32 v12, vcc, s12, v4
	v_subb_co_u32_e32 v13, vcc, v5, v13, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v14, s3
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v14, v13, vcc
	s_lshl_b64 s[8:9], s[12:13], 3
	v_mov_b32_e32 v15, s9
	v_add_co_u32_e32 v14, vcc, s8, v8
	v_addc_co_u32_e32 v15, vcc, v9, v15, vcc
	s_ashr_i32 s7, s6, 31
	v_mov_b32_e32 v16, s7
	v_subrev_co_u32_e32 v4, vcc, s6, v4
	v_subb_co_u32_e32 v5, vcc, v5, v16, vcc
	v_lshlrev_b64 v[4:5], 3, v[4:5]
	global_load_dwordx2 v[10:11], v[8:9], off offset:8
	global_load_dwordx4 v[0:3], v[8:9], off offset:-8
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v16, v5, vcc
	s_lshl_b64 s[2:3], s[6:7], 3
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v8, vcc, s2, v8
	v_addc_co_u32_e32 v9, vcc, v9, v16, vcc
	global_load_dwordx2 v[16:17], v[12:13], off
	global_load_dwordx2 v[18:19], v[14:15], off
	global_load_dwordx2 v[20:21], v[4:5], off
	global_load_dwordx2 v[22:23], v[8:9], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v4, vcc, s0, v6
	v_addc_co_u32_e32 v5, vcc, v5, v7, vcc
	s_waitcnt vmcnt(4) lgkmcnt(0)
	v_fma_f64 v[2:3], v[2:3], s[14:15], 0
	v_add_f64 v[0:1], v[0:1], v[10:11]
	v_fmac_f64_e32 v[2:3], s[8:9], v[0:1]
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[2:3], s[10:11], v[16:17]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[2:3], s[10:11], v[18:19]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[20:21], v[22:23]
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	global_store_dwordx2 v[4:5], v[2:3], off
.LBB1_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k2_m1
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 24
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 24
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
	.size	k2_m1, .Lfunc_end1-k2_m1

	.protected	k2_m2
	.globl	k2_m2
	.p2align	8
	.type	k2_m2,@function
k2_m2:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB2_6
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB2_6
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshlrev_b32_e32 v20, 1, v0
	s_mul_i32 s18, s17, s16
	v_mul_lo_u32 v0, v20, s16
	s_mul_i32 s6, s18, s8
	v_add3_u32 v12, v1, s6, v0
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshlrev_b64 v[18:19], 3, v[12:13]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v2, vcc, s2, v18
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v3, vcc, v0, v19, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v0, s7
	v_add_co_u32_e32 v14, vcc, s6, v2
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_addc_co_u32_e32 v15, vcc, v3, v0, vcc
	s_lshl_b64 s[6:7], s[20:21], 3
	v_mov_b32_e32 v4, s7
	v_subrev_co_u32_e32 v16, vcc, s6, v14
	v_subb_co_u32_e32 v17, vcc, v15, v4, vcc
	v_mov_b32_e32 v5, s21
	v_add_co_u32_e32 v21, vcc, s16, v12
	v_addc_co_u32_e32 v24, vcc, v5, v13, vcc
	v_add_co_u32_e32 v22, vcc, s6, v2
	s_ashr_i32 s19, s18, 31
	v_addc_co_u32_e32 v23, vcc, v3, v4, vcc
	global_load_dwordx2 v[0:1], v[2:3], off
	global_load_dwordx2 v[6:7], v[22:23], off offset:-8
	global_load_dwordx2 v[8:9], v[22:23], off offset:8
	global_load_dwordx2 v[10:11], v[16:17], off
	global_load_dwordx2 v[4:5], v[14:15], off
	v_mov_b32_e32 v15, s19
	v_subrev_co_u32_e32 v14, vcc, s18, v21
	v_subb_co_u32_e32 v15, vcc, v24, v15, vcc
	v_lshlrev_b64 v[14:15], 3, v[14:15]
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v24, vcc, s2, v14
	v_addc_co_u32_e32 v25, vcc, v16, v15, vcc
	s_lshl_b64 s[22:23], s[18:19], 3
	v_mov_b32_e32 v14, s23
	v_add_co_u32_e32 v22, vcc, s22, v22
	v_addc_co_u32_e32 v23, vcc, v23, v14, vcc
	global_load_dwordx2 v[14:15], v[24:25], off
	global_load_dwordx2 v[16:17], v[22:23], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v21, s1
	v_add_co_u32_e32 v18, vcc, s0, v18
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v19, vcc, v21, v19, vcc
	v_cmp_ne_u32_e32 vcc, 0, v20
	v_cmp_gt_i32_e64 s[0:1], s4, v20
	s_and_b64 s[16:17], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[16:17]
	s_cbranch_execz .LBB2_4
	v_mov_b32_e32 v21, s21
	v_subrev_co_u32_e32 v22, vcc, s20, v12
	v_subb_co_u32_e32 v23, vcc, v13, v21, vcc
	v_lshlrev_b64 v[22:23], 3, v[22:23]
	v_mov_b32_e32 v21, s3
	v_add_co_u32_e32 v22, vcc, s2, v22
	v_addc_co_u32_e32 v23, vcc, v21, v23, vcc
	v_mov_b32_e32 v24, s19
	v_subrev_co_u32_e32 v12, vcc, s18, v12
	v_subb_co_u32_e32 v13, vcc, v13, v24, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v21, v13, vcc
	v_mov_b32_e32 v21, s23
	v_add_co_u32_e32 v24, vcc, s22, v2
	v_addc_co_u32_e32 v25, vcc, v3, v21, vcc
	global_load_dwordx2 v[26:27], v[2:3], off offset:-8
	global_load_dwordx2 v[28:29], v[2:3], off offset:8
	global_load_dwordx2 v[30:31], v[24:25], off
	global_load_dwordx2 v[32:33], v[22:23], off
	global_load_dwordx2 v[34:35], v[12:13], off
	s_waitcnt vmcnt(11) lgkmcnt(0)
	v_fma_f64 v[2:3], v[0:1], s[14:15], 0
	s_waitcnt vmcnt(3)
	v_add_f64 v[12:13], v[26:27], v[28:29]
	v_fmac_f64_e32 v[2:3], s[8:9], v[12:13]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[2:3], s[10:11], v[32:33]
	s_waitcnt vmcnt(0)
	v_add_f64 v[12:13], v[34:35], v[30:31]
	v_fmac_f64_e32 v[2:3], s[12:13], v[12:13]
	v_fmac_f64_e32 v[2:3], s[10:11], v[10:11]
	global_store_dwordx2 v[18:19], v[2:3], off
.LBB2_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v2, 1, v20
	v_cmp_gt_i32_e32 vcc, s4, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB2_6
	s_waitcnt vmcnt(6) lgkmcnt(0)
	v_fma_f64 v[0:1], v[0:1], s[10:11], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[0:1], s[14:15], v[10:11]
	v_add_f64 v[2:3], v[6:7], v[8:9]
	v_fmac_f64_e32 v[0:1], s[8:9], v[2:3]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[2:3], v[14:15], v[16:17]
	v_fmac_f64_e32 v[0:1], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s7
	v_add_co_u32_e32 v2, vcc, s6, v18
	v_addc_co_u32_e32 v3, vcc, v19, v3, vcc
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k2_m2
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 36
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 36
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
	.size	k2_m2, .Lfunc_end2-k2_m2

	.protected	k2_m4
	.globl	k2_m4
	.p2align	8
	.type	k2_m4,@function
k2_m4:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_10
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB3_10
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshlrev_b32_e32 v42, 2, v0
	s_mul_i32 s18, s17, s16
	v_mul_lo_u32 v0, v42, s16
	s_mul_i32 s6, s18, s8
	v_add3_u32 v8, v1, s6, v0
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshlrev_b64 v[20:21], 3, v[8:9]
	s_lshl_b32 s6, s16, 2
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v4, vcc, s2, v20
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v5, vcc, v0, v21, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v0, s7
	v_add_co_u32_e32 v30, vcc, s6, v4
	v_addc_co_u32_e32 v31, vcc, v5, v0, vcc
	v_not_b32_e32 v0, 23
	s_ashr_i32 s25, s16, 31
	s_mov_b32 s24, s16
	v_mad_i64_i32 v[32:33], s[6:7], s16, v0, v[30:31]
	s_lshl_b64 s[6:7], s[24:25], 3
	v_mov_b32_e32 v14, s7
	v_add_co_u32_e32 v6, vcc, s6, v32
	v_addc_co_u32_e32 v7, vcc, v33, v14, vcc
	v_mov_b32_e32 v0, s25
	v_add_co_u32_e32 v12, vcc, s16, v8
	v_addc_co_u32_e32 v13, vcc, v0, v9, vcc
	v_add_co_u32_e32 v18, vcc, s6, v4
	s_ashr_i32 s19, s18, 31
	v_addc_co_u32_e32 v19, vcc, v5, v14, vcc
	v_mov_b32_e32 v15, s19
	v_subrev_co_u32_e32 v12, vcc, s18, v12
	v_subb_co_u32_e32 v13, vcc, v13, v15, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v15, s3
	v_add_co_u32_e32 v22, vcc, s2, v12
	v_addc_co_u32_e32 v23, vcc, v15, v13, vcc
	s_lshl_b64 s[26:27], s[18:19], 3
	v_mov_b32_e32 v43, s27
	v_add_co_u32_e32 v24, vcc, s26, v18
	v_addc_co_u32_e32 v25, vcc, v19, v43, vcc
	s_lshl_b32 s8, s16, 1
	v_add_co_u32_e32 v26, vcc, s6, v6
	s_ashr_i32 s9, s8, 31
	v_addc_co_u32_e32 v27, vcc, v7, v14, vcc
	global_load_dwordx2 v[2:3], v[4:5], off
	global_load_dwordx2 v[0:1], v[6:7], off
	global_load_dwordx2 v[10:11], v[18:19], off offset:-8
	global_load_dwordx2 v[16:17], v[18:19], off offset:8
	global_load_dwordx2 v[12:13], v[22:23], off
	global_load_dwordx2 v[14:15], v[24:25], off
	s_nop 0
	global_load_dwordx2 v[6:7], v[26:27], off
	v_mov_b32_e32 v18, s9
	v_add_co_u32_e32 v22, vcc, s8, v8
	v_addc_co_u32_e32 v23, vcc, v18, v9, vcc
	s_lshl_b64 s[20:21], s[8:9], 3
	v_mov_b32_e32 v19, s21
	v_add_co_u32_e32 v18, vcc, s20, v4
	v_addc_co_u32_e32 v19, vcc, v5, v19, vcc
	v_mov_b32_e32 v24, s19
	v_subrev_co_u32_e32 v22, vcc, s18, v22
	v_subb_co_u32_e32 v23, vcc, v23, v24, vcc
	v_lshlrev_b64 v[22:23], 3, v[22:23]
	v_mov_b32_e32 v24, s3
	v_add_co_u32_e32 v34, vcc, s2, v22
	v_addc_co_u32_e32 v35, vcc, v24, v23, vcc
	s_mul_i32 s10, s16, 3
	v_add_co_u32_e32 v36, vcc, s26, v18
	s_ashr_i32 s11, s10, 31
	v_addc_co_u32_e32 v37, vcc, v19, v43, vcc
	global_load_dwordx2 v[24:25], v[18:19], off offset:-8
	global_load_dwordx2 v[26:27], v[18:19], off offset:8
	global_load_dwordx2 v[22:23], v[34:35], off
	global_load_dwordx2 v[28:29], v[36:37], off
	v_mov_b32_e32 v18, s11
	v_add_co_u32_e32 v34, vcc, s10, v8
	v_addc_co_u32_e32 v35, vcc, v18, v9, vcc
	s_lshl_b64 s[22:23], s[10:11], 3
	v_mov_b32_e32 v18, s23
	v_add_co_u32_e32 v40, vcc, s22, v4
	v_addc_co_u32_e32 v41, vcc, v5, v18, vcc
	global_load_dwordx2 v[38:39], v[32:33], off
	global_load_dwordx2 v[18:19], v[30:31], off
	v_mov_b32_e32 v31, s19
	v_subrev_co_u32_e32 v30, vcc, s18, v34
	v_subb_co_u32_e32 v31, vcc, v35, v31, vcc
	v_lshlrev_b64 v[30:31], 3, v[30:31]
	v_mov_b32_e32 v32, s3
	v_add_co_u32_e32 v44, vcc, s2, v30
	v_addc_co_u32_e32 v45, vcc, v32, v31, vcc
	v_add_co_u32_e32 v46, vcc, s26, v40
	v_addc_co_u32_e32 v47, vcc, v41, v43, vcc
	global_load_dwordx2 v[32:33], v[40:41], off offset:-8
	global_load_dwordx2 v[36:37], v[40:41], off offset:8
	global_load_dwordx2 v[30:31], v[44:45], off
	global_load_dwordx2 v[34:35], v[46:47], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v43, s1
	v_add_co_u32_e32 v20, vcc, s0, v20
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v21, vcc, v43, v21, vcc
	v_cmp_ne_u32_e32 vcc, 0, v42
	v_cmp_gt_i32_e64 s[0:1], s4, v42
	s_and_b64 s[16:17], vcc, s[0:1]
	s_waitcnt vmcnt(5) lgkmcnt(0)
	v_mul_f64 v[40:41], v[38:39], s[10:11]
	s_and_saveexec_b64 s[0:1], s[16:17]
	s_cbranch_execz .LBB3_4
	v_mov_b32_e32 v43, s25
	v_subrev_co_u32_e32 v44, vcc, s24, v8
	v_subb_co_u32_e32 v45, vcc, v9, v43, vcc
	v_lshlrev_b64 v[44:45], 3, v[44:45]
	v_mov_b32_e32 v43, s3
	v_add_co_u32_e32 v44, vcc, s2, v44
	v_addc_co_u32_e32 v45, vcc, v43, v45, vcc
	v_mov_b32_e32 v46, s19
	v_subrev_co_u32_e32 v8, vcc, s18, v8
	v_subb_co_u32_e32 v9, vcc, v9, v46, vcc
	v_lshlrev_b64 v[8:9], 3, v[8:9]
	v_add_co_u32_e32 v8, vcc, s2, v8
	v_addc_co_u32_e32 v9, vcc, v43, v9, vcc
	v_mov_b32_e32 v43, s27
	v_add_co_u32_e32 v46, vcc, s26, v4
	v_addc_co_u32_e32 v47, vcc, v5, v43, vcc
	global_load_dwordx2 v[48:49], v[4:5], off offset:-8
	global_load_dwordx2 v[50:51], v[4:5], off offset:8
	global_load_dwordx2 v[52:53], v[46:47], off
	global_load_dwordx2 v[54:55], v[44:45], off
	global_load_dwordx2 v[56:57], v[8:9], off
	v_fma_f64 v[4:5], v[2:3], s[14:15], 0
	s_waitcnt vmcnt(3)
	v_add_f64 v[8:9], v[48:49], v[50:51]
	v_fmac_f64_e32 v[4:5], s[8:9], v[8:9]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[4:5], s[10:11], v[54:55]
	s_waitcnt vmcnt(0)
	v_add_f64 v[8:9], v[56:57], v[52:53]
	v_fmac_f64_e32 v[4:5], s[12:13], v[8:9]
	v_add_f64 v[4:5], v[40:41], v[4:5]
	global_store_dwordx2 v[20:21], v[4:5], off
.LBB3_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 1, v42
	v_mul_f64 v[4:5], v[0:1], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_6
	v_fma_f64 v[2:3], v[2:3], s[10:11], 0
	v_fmac_f64_e32 v[2:3], s[14:15], v[38:39]
	v_add_f64 v[8:9], v[10:11], v[16:17]
	v_fmac_f64_e32 v[2:3], s[8:9], v[8:9]
	v_add_f64 v[8:9], v[12:13], v[14:15]
	v_fmac_f64_e32 v[2:3], s[12:13], v[8:9]
	v_mov_b32_e32 v9, s7
	v_add_co_u32_e32 v8, vcc, s6, v20
	v_add_f64 v[2:3], v[4:5], v[2:3]
	v_addc_co_u32_e32 v9, vcc, v21, v9, vcc
	global_store_dwordx2 v[8:9], v[2:3], off
.LBB3_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v2, 2, v42
	v_cmp_gt_i32_e32 vcc, s4, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_8
	v_add_f64 v[2:3], v[40:41], 0
	v_fmac_f64_e32 v[2:3], s[14:15], v[0:1]
	v_add_f64 v[0:1], v[24:25], v[26:27]
	v_fmac_f64_e32 v[2:3], s[8:9], v[0:1]
	v_add_f64 v[0:1], v[22:23], v[28:29]
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s21
	v_add_co_u32_e32 v0, vcc, s20, v20
	v_fmac_f64_e32 v[2:3], s[10:11], v[6:7]
	v_addc_co_u32_e32 v1, vcc, v21, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
.LBB3_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 3, v42
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB3_10
	v_add_f64 v[0:1], v[4:5], 0
	v_fmac_f64_e32 v[0:1], s[14:15], v[6:7]
	s_waitcnt vmcnt(2)
	v_add_f64 v[2:3], v[32:33], v[36:37]
	v_fmac_f64_e32 v[0:1], s[8:9], v[2:3]
	v_fmac_f64_e32 v[0:1], s[10:11], v[18:19]
	s_waitcnt vmcnt(0)
	v_add_f64 v[2:3], v[30:31], v[34:35]
	v_fmac_f64_e32 v[0:1], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s23
	v_add_co_u32_e32 v2, vcc, s22, v20
	v_addc_co_u32_e32 v3, vcc, v21, v3, vcc
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB3_10:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k2_m4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 58
		.amdhsa_next_free_sgpr 28
		.amdhsa_accum_offset 60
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
	.size	k2_m4, .Lfunc_end3-k2_m4

	.protected	k2_m8
	.globl	k2_m8
	.p2align	8
	.type	k2_m8,@function
k2_m8:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_18
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB4_18
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshlrev_b32_e32 v82, 3, v0
	s_mul_i32 s18, s17, s16
	v_mul_lo_u32 v0, v82, s16
	s_mul_i32 s6, s18, s8
	v_add3_u32 v2, v1, s6, v0
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshlrev_b64 v[4:5], 3, v[2:3]
	s_lshl_b32 s6, s16, 3
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v0, vcc, s2, v4
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v1, vcc, v1, v5, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v7, s7
	v_add_co_u32_e32 v6, vcc, s6, v0
	v_addc_co_u32_e32 v7, vcc, v1, v7, vcc
	v_not_b32_e32 v8, 55
	s_ashr_i32 s27, s16, 31
	s_mov_b32 s26, s16
	v_mad_i64_i32 v[8:9], s[6:7], s16, v8, v[6:7]
	s_lshl_b64 s[6:7], s[26:27], 3
	v_mov_b32_e32 v39, s7
	v_add_co_u32_e32 v10, vcc, s6, v8
	v_addc_co_u32_e32 v11, vcc, v9, v39, vcc
	v_mov_b32_e32 v12, s27
	v_add_co_u32_e32 v14, vcc, s16, v2
	v_addc_co_u32_e32 v15, vcc, v12, v3, vcc
	v_add_co_u32_e32 v12, vcc, s6, v0
	s_ashr_i32 s19, s18, 31
	v_addc_co_u32_e32 v13, vcc, v1, v39, vcc
	v_mov_b32_e32 v16, s19
	v_subrev_co_u32_e32 v14, vcc, s18, v14
	v_subb_co_u32_e32 v15, vcc, v15, v16, vcc
	v_lshlrev_b64 v[14:15], 3, v[14:15]
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v14, vcc, s2, v14
	v_addc_co_u32_e32 v15, vcc, v16, v15, vcc
	s_lshl_b64 s[30:31], s[18:19], 3
	v_mov_b32_e32 v38, s31
	v_add_co_u32_e32 v16, vcc, s30, v12
	v_addc_co_u32_e32 v17, vcc, v13, v38, vcc
	s_lshl_b32 s8, s16, 1
	v_add_co_u32_e32 v18, vcc, s6, v10
	s_ashr_i32 s9, s8, 31
	v_addc_co_u32_e32 v19, vcc, v11, v39, vcc
	v_mov_b32_e32 v20, s9
	v_add_co_u32_e32 v22, vcc, s8, v2
	v_addc_co_u32_e32 v23, vcc, v20, v3, vcc
	s_lshl_b64 s[20:21], s[8:9], 3
	v_mov_b32_e32 v21, s21
	v_add_co_u32_e32 v20, vcc, s20, v0
	v_addc_co_u32_e32 v21, vcc, v1, v21, vcc
	v_mov_b32_e32 v24, s19
	v_subrev_co_u32_e32 v22, vcc, s18, v22
	v_subb_co_u32_e32 v23, vcc, v23, v24, vcc
	v_lshlrev_b64 v[22:23], 3, v[22:23]
	v_mov_b32_e32 v24, s3
	v_add_co_u32_e32 v22, vcc, s2, v22
	v_addc_co_u32_e32 v23, vcc, v24, v23, vcc
	v_add_co_u32_e32 v24, vcc, s30, v20
	v_addc_co_u32_e32 v25, vcc, v21, v38, vcc
	s_mul_i32 s10, s16, 3
	v_add_co_u32_e32 v26, vcc, s6, v18
	s_ashr_i32 s11, s10, 31
	v_addc_co_u32_e32 v27, vcc, v19, v39, vcc
	v_mov_b32_e32 v28, s11
	v_add_co_u32_e32 v30, vcc, s10, v2
	v_addc_co_u32_e32 v31, vcc, v28, v3, vcc
	s_lshl_b64 s[22:23], s[10:11], 3
	v_mov_b32_e32 v29, s23
	v_add_co_u32_e32 v28, vcc, s22, v0
	v_addc_co_u32_e32 v29, vcc, v1, v29, vcc
	v_mov_b32_e32 v32, s19
	v_subrev_co_u32_e32 v30, vcc, s18, v30
	v_subb_co_u32_e32 v31, vcc, v31, v32, vcc
	v_lshlrev_b64 v[30:31], 3, v[30:31]
	v_mov_b32_e32 v32, s3
	v_add_co_u32_e32 v30, vcc, s2, v30
	v_addc_co_u32_e32 v31, vcc, v32, v31, vcc
	v_add_co_u32_e32 v32, vcc, s30, v28
	v_addc_co_u32_e32 v33, vcc, v29, v38, vcc
	s_lshl_b32 s8, s16, 2
	v_add_co_u32_e32 v34, vcc, s6, v26
	s_ashr_i32 s9, s8, 31
	v_addc_co_u32_e32 v35, vcc, v27, v39, vcc
	v_mov_b32_e32 v36, s9
	v_add_co_u32_e32 v40, vcc, s8, v2
	v_addc_co_u32_e32 v41, vcc, v36, v3, vcc
	s_lshl_b64 s[24:25], s[8:9], 3
	v_mov_b32_e32 v37, s25
	v_add_co_u32_e32 v36, vcc, s24, v0
	v_addc_co_u32_e32 v37, vcc, v1, v37, vcc
	v_mov_b32_e32 v42, s19
	v_subrev_co_u32_e32 v40, vcc, s18, v40
	v_subb_co_u32_e32 v41, vcc, v41, v42, vcc
	v_lshlrev_b64 v[40:41], 3, v[40:41]
	v_mov_b32_e32 v42, s3
	v_add_co_u32_e32 v40, vcc, s2, v40
	v_addc_co_u32_e32 v41, vcc, v42, v41, vcc
	s_mul_i32 s10, s16, 5
	v_add_co_u32_e32 v66, vcc, s6, v34
	s_ashr_i32 s11, s10, 31
	v_addc_co_u32_e32 v67, vcc, v35, v39, vcc
	v_mov_b32_e32 v42, s11
	v_add_co_u32_e32 v43, vcc, s10, v2
	v_addc_co_u32_e32 v44, vcc, v42, v3, vcc
	s_lshl_b64 s[28:29], s[10:11], 3
	v_mov_b32_e32 v42, s29
	v_add_co_u32_e32 v68, vcc, s28, v0
	v_addc_co_u32_e32 v69, vcc, v1, v42, vcc
	v_mov_b32_e32 v45, s19
	v_subrev_co_u32_e32 v42, vcc, s18, v43
	v_subb_co_u32_e32 v43, vcc, v44, v45, vcc
	v_lshlrev_b64 v[42:43], 3, v[42:43]
	v_mov_b32_e32 v44, s3
	v_add_co_u32_e32 v78, vcc, s2, v42
	v_addc_co_u32_e32 v79, vcc, v44, v43, vcc
	s_mul_i32 s8, s16, 6
	v_add_co_u32_e32 v80, vcc, s6, v66
	s_ashr_i32 s9, s8, 31
	v_addc_co_u32_e32 v81, vcc, v67, v39, vcc
	v_mov_b32_e32 v39, s9
	v_add_co_u32_e32 v42, vcc, s8, v2
	v_addc_co_u32_e32 v39, vcc, v39, v3, vcc
	s_lshl_b64 s[34:35], s[8:9], 3
	v_mov_b32_e32 v43, s35
	v_add_co_u32_e32 v84, vcc, s34, v0
	v_addc_co_u32_e32 v85, vcc, v1, v43, vcc
	v_mov_b32_e32 v43, s19
	v_subrev_co_u32_e32 v42, vcc, s18, v42
	v_subb_co_u32_e32 v43, vcc, v39, v43, vcc
	v_lshlrev_b64 v[42:43], 3, v[42:43]
	s_mul_i32 s10, s16, 7
	v_mov_b32_e32 v39, s3
	v_add_co_u32_e32 v86, vcc, s2, v42
	s_ashr_i32 s11, s10, 31
	v_addc_co_u32_e32 v87, vcc, v39, v43, vcc
	v_mov_b32_e32 v39, s11
	v_add_co_u32_e32 v42, vcc, s10, v2
	v_addc_co_u32_e32 v39, vcc, v39, v3, vcc
	v_mov_b32_e32 v43, s19
	v_subrev_co_u32_e32 v42, vcc, s18, v42
	v_subb_co_u32_e32 v43, vcc, v39, v43, vcc
	v_lshlrev_b64 v[42:43], 3, v[42:43]
	v_mov_b32_e32 v39, s3
	v_add_co_u32_e32 v88, vcc, s2, v42
	s_lshl_b64 s[36:37], s[10:11], 3
	v_addc_co_u32_e32 v89, vcc, v39, v43, vcc
	v_mov_b32_e32 v44, s37
	v_add_co_u32_e32 v90, vcc, s36, v0
	v_addc_co_u32_e32 v91, vcc, v1, v44, vcc
	v_add_co_u32_e32 v44, vcc, s30, v36
	v_addc_co_u32_e32 v45, vcc, v37, v38, vcc
	v_add_co_u32_e32 v92, vcc, s30, v68
	v_addc_co_u32_e32 v93, vcc, v69, v38, vcc
	v_add_co_u32_e32 v94, vcc, s30, v84
	v_addc_co_u32_e32 v95, vcc, v85, v38, vcc
	v_add_co_u32_e32 v96, vcc, s30, v90
	v_addc_co_u32_e32 v97, vcc, v91, v38, vcc
	global_load_dwordx2 v[72:73], v[12:13], off offset:-8
	global_load_dwordx2 v[76:77], v[12:13], off offset:8
	global_load_dwordx2 v[70:71], v[14:15], off
	global_load_dwordx2 v[74:75], v[16:17], off
	global_load_dwordx2 v[48:49], v[18:19], off
	global_load_dwordx2 v[60:61], v[20:21], off offset:-8
	global_load_dwordx2 v[64:65], v[20:21], off offset:8
	global_load_dwordx2 v[58:59], v[22:23], off
	global_load_dwordx2 v[62:63], v[24:25], off
	global_load_dwordx2 v[38:39], v[26:27], off
	global_load_dwordx2 v[52:53], v[28:29], off offset:-8
	global_load_dwordx2 v[56:57], v[28:29], off offset:8
	global_load_dwordx2 v[50:51], v[30:31], off
	global_load_dwordx2 v[54:55], v[32:33], off
	s_nop 0
	global_load_dwordx2 v[28:29], v[34:35], off
	global_load_dwordx2 v[42:43], v[36:37], off offset:-8
	global_load_dwordx2 v[46:47], v[36:37], off offset:8
	s_nop 0
	global_load_dwordx2 v[40:41], v[40:41], off
	s_nop 0
	global_load_dwordx2 v[44:45], v[44:45], off
	s_nop 0
	global_load_dwordx2 v[18:19], v[66:67], off
	global_load_dwordx2 v[32:33], v[68:69], off offset:-8
	global_load_dwordx2 v[36:37], v[68:69], off offset:8
	global_load_dwordx2 v[30:31], v[78:79], off
	global_load_dwordx2 v[34:35], v[92:93], off
	global_load_dwordx2 v[12:13], v[80:81], off
	global_load_dwordx2 v[22:23], v[84:85], off offset:-8
	global_load_dwordx2 v[26:27], v[84:85], off offset:8
	global_load_dwordx2 v[20:21], v[86:87], off
	global_load_dwordx2 v[24:25], v[94:95], off
	global_load_dwordx2 v[66:67], v[10:11], off
	global_load_dwordx2 v[78:79], v[8:9], off
	s_nop 0
	global_load_dwordx2 v[6:7], v[6:7], off
	s_nop 0
	global_load_dwordx2 v[14:15], v[90:91], off offset:-8
	global_load_dwordx2 v[16:17], v[90:91], off offset:8
	global_load_dwordx2 v[8:9], v[88:89], off
	global_load_dwordx2 v[10:11], v[96:97], off
	global_load_dwordx2 v[80:81], v[0:1], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v68, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v68, v5, vcc
	s_add_i32 s4, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v82
	v_cmp_gt_i32_e64 s[0:1], s4, v82
	s_and_b64 s[16:17], vcc, s[0:1]
	s_waitcnt vmcnt(6) lgkmcnt(0)
	v_mul_f64 v[68:69], v[78:79], s[10:11]
	s_and_saveexec_b64 s[0:1], s[16:17]
	s_cbranch_execz .LBB4_4
	v_mov_b32_e32 v83, s27
	v_subrev_co_u32_e32 v84, vcc, s26, v2
	v_subb_co_u32_e32 v85, vcc, v3, v83, vcc
	v_lshlrev_b64 v[84:85], 3, v[84:85]
	v_mov_b32_e32 v83, s3
	v_add_co_u32_e32 v84, vcc, s2, v84
	v_addc_co_u32_e32 v85, vcc, v83, v85, vcc
	v_mov_b32_e32 v86, s19
	v_subrev_co_u32_e32 v2, vcc, s18, v2
	v_subb_co_u32_e32 v3, vcc, v3, v86, vcc
	v_lshlrev_b64 v[2:3], 3, v[2:3]
	v_add_co_u32_e32 v2, vcc, s2, v2
	v_addc_co_u32_e32 v3, vcc, v83, v3, vcc
	v_mov_b32_e32 v83, s31
	v_add_co_u32_e32 v86, vcc, s30, v0
	v_addc_co_u32_e32 v87, vcc, v1, v83, vcc
	global_load_dwordx2 v[88:89], v[0:1], off offset:-8
	s_nop 0
	global_load_dwordx2 v[0:1], v[0:1], off offset:8
	s_nop 0
	global_load_dwordx2 v[86:87], v[86:87], off
	s_nop 0
	global_load_dwordx2 v[84:85], v[84:85], off
	s_nop 0
	global_load_dwordx2 v[2:3], v[2:3], off
	s_waitcnt vmcnt(5)
	v_fma_f64 v[90:91], v[80:81], s[14:15], 0
	s_waitcnt vmcnt(3)
	v_add_f64 v[0:1], v[88:89], v[0:1]
	v_fmac_f64_e32 v[90:91], s[8:9], v[0:1]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[90:91], s[10:11], v[84:85]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[2:3], v[86:87]
	v_fmac_f64_e32 v[90:91], s[12:13], v[0:1]
	v_add_f64 v[0:1], v[68:69], v[90:91]
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v2, 1, v82
	v_mul_f64 v[0:1], v[66:67], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_6
	s_waitcnt vmcnt(0)
	v_fma_f64 v[2:3], v[80:81], s[10:11], 0
	v_fmac_f64_e32 v[2:3], s[14:15], v[78:79]
	v_add_f64 v[72:73], v[72:73], v[76:77]
	v_fmac_f64_e32 v[2:3], s[8:9], v[72:73]
	v_add_f64 v[70:71], v[70:71], v[74:75]
	v_fmac_f64_e32 v[2:3], s[12:13], v[70:71]
	v_mov_b32_e32 v71, s7
	v_add_co_u32_e32 v70, vcc, s6, v4
	v_add_f64 v[2:3], v[0:1], v[2:3]
	v_addc_co_u32_e32 v71, vcc, v5, v71, vcc
	global_store_dwordx2 v[70:71], v[2:3], off
.LBB4_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v70, 2, v82
	v_mul_f64 v[2:3], v[48:49], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v70
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_8
	v_add_f64 v[68:69], v[68:69], 0
	v_fmac_f64_e32 v[68:69], s[14:15], v[66:67]
	v_add_f64 v[60:61], v[60:61], v[64:65]
	v_fmac_f64_e32 v[68:69], s[8:9], v[60:61]
	v_add_f64 v[58:59], v[58:59], v[62:63]
	v_fmac_f64_e32 v[68:69], s[12:13], v[58:59]
	v_mov_b32_e32 v61, s21
	v_add_co_u32_e32 v60, vcc, s20, v4
	v_add_f64 v[58:59], v[2:3], v[68:69]
	v_addc_co_u32_e32 v61, vcc, v5, v61, vcc
	global_store_dwordx2 v[60:61], v[58:59], off
.LBB4_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v60, 3, v82
	v_mul_f64 v[58:59], v[38:39], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v60
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_10
	v_add_f64 v[0:1], v[0:1], 0
	v_fmac_f64_e32 v[0:1], s[14:15], v[48:49]
	v_add_f64 v[48:49], v[52:53], v[56:57]
	v_fmac_f64_e32 v[0:1], s[8:9], v[48:49]
	v_add_f64 v[48:49], v[50:51], v[54:55]
	v_fmac_f64_e32 v[0:1], s[12:13], v[48:49]
	v_mov_b32_e32 v49, s23
	v_add_co_u32_e32 v48, vcc, s22, v4
	v_add_f64 v[0:1], v[58:59], v[0:1]
	v_addc_co_u32_e32 v49, vcc, v5, v49, vcc
	global_store_dwordx2 v[48:49], v[0:1], off
.LBB4_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v48, 4, v82
	v_mul_f64 v[0:1], v[28:29], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v48
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_12
	v_add_f64 v[2:3], v[2:3], 0
	v_fmac_f64_e32 v[2:3], s[14:15], v[38:39]
	v_add_f64 v[38:39], v[42:43], v[46:47]
	v_fmac_f64_e32 v[2:3], s[8:9], v[38:39]
	v_add_f64 v[38:39], v[40:41], v[44:45]
	v_fmac_f64_e32 v[2:3], s[12:13], v[38:39]
	v_mov_b32_e32 v39, s25
	v_add_co_u32_e32 v38, vcc, s24, v4
	v_add_f64 v[2:3], v[0:1], v[2:3]
	v_addc_co_u32_e32 v39, vcc, v5, v39, vcc
	global_store_dwordx2 v[38:39], v[2:3], off
.LBB4_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v38, 5, v82
	v_mul_f64 v[2:3], v[18:19], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v38
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_14
	v_add_f64 v[38:39], v[58:59], 0
	v_fmac_f64_e32 v[38:39], s[14:15], v[28:29]
	v_add_f64 v[28:29], v[32:33], v[36:37]
	v_fmac_f64_e32 v[38:39], s[8:9], v[28:29]
	v_add_f64 v[28:29], v[30:31], v[34:35]
	v_fmac_f64_e32 v[38:39], s[12:13], v[28:29]
	v_mov_b32_e32 v31, s29
	v_add_co_u32_e32 v30, vcc, s28, v4
	v_add_f64 v[28:29], v[2:3], v[38:39]
	v_addc_co_u32_e32 v31, vcc, v5, v31, vcc
	global_store_dwordx2 v[30:31], v[28:29], off
.LBB4_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v28, 6, v82
	v_cmp_gt_i32_e32 vcc, s4, v28
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_16
	v_add_f64 v[0:1], v[0:1], 0
	v_fmac_f64_e32 v[0:1], s[14:15], v[18:19]
	v_add_f64 v[18:19], v[22:23], v[26:27]
	v_fmac_f64_e32 v[0:1], s[8:9], v[18:19]
	v_add_f64 v[18:19], v[20:21], v[24:25]
	v_fmac_f64_e32 v[0:1], s[12:13], v[18:19]
	v_mov_b32_e32 v19, s35
	v_add_co_u32_e32 v18, vcc, s34, v4
	v_fmac_f64_e32 v[0:1], s[10:11], v[12:13]
	v_addc_co_u32_e32 v19, vcc, v5, v19, vcc
	global_store_dwordx2 v[18:19], v[0:1], off
.LBB4_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 7, v82
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB4_18
	v_add_f64 v[0:1], v[2:3], 0
	v_fmac_f64_e32 v[0:1], s[14:15], v[12:13]
	s_waitcnt vmcnt(3)
	v_add_f64 v[2:3], v[14:15], v[16:17]
	v_fmac_f64_e32 v[0:1], s[8:9], v[2:3]
	v_fmac_f64_e32 v[0:1], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[8:9], v[10:11]
	v_fmac_f64_e32 v[0:1], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s37
	v_add_co_u32_e32 v2, vcc, s36, v4
	v_addc_co_u32_e32 v3, vcc, v5, v3, vcc
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB4_18:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k2_m8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 98
		.amdhsa_next_free_sgpr 38
		.amdhsa_accum_offset 100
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
	.size	k2_m8, .Lfunc_end4-k2_m8

	.protected	k3_m1
	.globl	k3_m1
	.p2align	8
	.type	k3_m1,@function
k3_m1:
	s_load_dword s0, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s0, 0xffff
	s_mul_i32 s6, s6, s1
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB5_4
	s_load_dwordx4 s[12:15], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s1, s12, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s1, v1
	s_cselect_b64 s[2:3], -1, 0
	s_add_i32 s1, s14, -1
	s_cmp_lt_i32 s8, s1
	s_cselect_b64 s[10:11], -1, 0
	s_and_b64 s[10:11], vcc, s[10:11]
	s_and_b64 s[2:3], s[10:11], s[2:3]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB5_4
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s7, s7, s0
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_add_i32 s0, s13, -1
	v_cmp_ne_u32_e32 vcc, 0, v0
	v_cmp_gt_i32_e64 s[0:1], s0, v0
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB5_4
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_mul_i32 s6, s13, s12
	v_mul_lo_u32 v0, v0, s12
	s_mul_i32 s7, s6, s8
	v_add3_u32 v4, v1, s7, v0
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[6:7], 3, v[4:5]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v8, vcc, s2, v6
	v_addc_co_u32_e32 v9, vcc, v0, v7, vcc
	s_ashr_i32 s7, s6, 31
	v_mov_b32_e32 v13, s7
	v_subrev_co_u32_e32 v12, vcc, s6, v4
	v_subb_co_u32_e32 v13, vcc, v5, v13, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v14, s3
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v14, v13, vcc
	s_ashr_i32 s13, s12, 31
	v_mov_b32_e32 v14, s13
	v_subrev_co_u32_e32 v4, vcc, s12, v4
	v_subb_co_u32_e32 v5, vcc, v5, v14, vcc
	v_lshlrev_b64 v[4:5], 3, v[4:5]
	v_mov_b32_e32 v14, s3
	v_add_co_u32_e32 v4, vcc, s2, v4
	global_load_dwordx2 v[10:11], v[8:9], off offset:8
	global_load_dwordx4 v[0:3], v[8:9], off offset:-8
	v_addc_co_u32_e32 v5, vcc, v14, v5, vcc
	global_load_dwordx2 v[14:15], v[12:13], off
	global_load_dwordx2 v[16:17], v[4:5], off
	s_lshl_b64 s[2:3], s[12:13], 3
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v8
	v_addc_co_u32_e32 v5, vcc, v9, v5, vcc
	s_lshl_b64 s[2:3], s[6:7], 3
	v_mov_b32_e32 v12, s3
	v_add_co_u32_e32 v8, vcc, s2, v8
	v_addc_co_u32_e32 v9, vcc, v9, v12, vcc
	global_load_dwordx2 v[12:13], v[4:5], off
	global_load_dwordx2 v[18:19], v[8:9], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v4, vcc, s0, v6
	v_addc_co_u32_e32 v5, vcc, v5, v7, vcc
	s_waitcnt vmcnt(3) lgkmcnt(0)
	v_fma_f64 v[6:7], v[14:15], s[12:13], 0
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[6:7], s[10:11], v[16:17]
	v_fmac_f64_e32 v[6:7], s[8:9], v[0:1]
	v_fmac_f64_e32 v[6:7], s[14:15], v[2:3]
	v_fmac_f64_e32 v[6:7], s[8:9], v[10:11]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[6:7], s[10:11], v[12:13]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[6:7], s[12:13], v[18:19]
	global_store_dwordx2 v[4:5], v[6:7], off
.LBB5_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k3_m1
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 20
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 20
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
	.size	k3_m1, .Lfunc_end5-k3_m1

	.protected	k3_m2
	.globl	k3_m2
	.p2align	8
	.type	k3_m2,@function
k3_m2:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_6
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB6_6
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v24, 1, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v24, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v10, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v11, 31, v10
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v10
	v_subb_co_u32_e32 v1, vcc, v11, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v6, vcc, s2, v0
	v_addc_co_u32_e32 v7, vcc, v2, v1, vcc
	v_lshlrev_b64 v[20:21], 3, v[10:11]
	s_ashr_i32 s19, s16, 31
	s_mov_b32 s18, s16
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v12, vcc, s2, v20
	v_addc_co_u32_e32 v13, vcc, v0, v21, vcc
	s_lshl_b64 s[6:7], s[18:19], 3
	v_mov_b32_e32 v16, s7
	v_add_co_u32_e32 v14, vcc, s6, v6
	v_addc_co_u32_e32 v15, vcc, v7, v16, vcc
	v_add_co_u32_e32 v26, vcc, s6, v12
	v_addc_co_u32_e32 v27, vcc, v13, v16, vcc
	v_add_co_u32_e32 v28, vcc, s6, v26
	v_addc_co_u32_e32 v29, vcc, v27, v16, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	global_load_dwordx2 v[4:5], v[12:13], off
	global_load_dwordx2 v[8:9], v[14:15], off
	global_load_dwordx4 v[0:3], v[26:27], off offset:-8
	v_mov_b32_e32 v14, s9
	v_add_co_u32_e32 v22, vcc, s8, v12
	v_addc_co_u32_e32 v23, vcc, v13, v14, vcc
	v_add_co_u32_e32 v30, vcc, s6, v22
	v_addc_co_u32_e32 v31, vcc, v23, v16, vcc
	global_load_dwordx2 v[18:19], v[26:27], off offset:8
	global_load_dwordx2 v[14:15], v[28:29], off
	global_load_dwordx2 v[16:17], v[30:31], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v25, s1
	v_add_co_u32_e32 v20, vcc, s0, v20
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v21, vcc, v25, v21, vcc
	v_cmp_ne_u32_e32 vcc, 0, v24
	v_cmp_gt_i32_e64 s[0:1], s4, v24
	s_and_b64 s[16:17], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[16:17]
	s_cbranch_execz .LBB6_4
	v_mov_b32_e32 v25, s19
	v_subrev_co_u32_e32 v10, vcc, s18, v10
	v_subb_co_u32_e32 v11, vcc, v11, v25, vcc
	v_lshlrev_b64 v[10:11], 3, v[10:11]
	v_mov_b32_e32 v25, s3
	v_add_co_u32_e32 v10, vcc, s2, v10
	v_addc_co_u32_e32 v11, vcc, v25, v11, vcc
	global_load_dwordx2 v[26:27], v[6:7], off
	global_load_dwordx2 v[28:29], v[10:11], off
	global_load_dwordx2 v[30:31], v[12:13], off offset:-8
	global_load_dwordx2 v[32:33], v[12:13], off offset:8
	global_load_dwordx2 v[34:35], v[22:23], off
	s_waitcnt vmcnt(4) lgkmcnt(0)
	v_fma_f64 v[6:7], v[26:27], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[6:7], s[10:11], v[28:29]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[6:7], s[8:9], v[30:31]
	v_fmac_f64_e32 v[6:7], s[14:15], v[4:5]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[6:7], s[8:9], v[32:33]
	v_fmac_f64_e32 v[6:7], s[10:11], v[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[6:7], s[12:13], v[34:35]
	global_store_dwordx2 v[20:21], v[6:7], off
.LBB6_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v6, 1, v24
	v_cmp_gt_i32_e32 vcc, s4, v6
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB6_6
	s_waitcnt vmcnt(4) lgkmcnt(0)
	v_fma_f64 v[6:7], v[8:9], s[12:13], 0
	v_fmac_f64_e32 v[6:7], s[10:11], v[4:5]
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[6:7], s[8:9], v[0:1]
	v_fmac_f64_e32 v[6:7], s[14:15], v[2:3]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[6:7], s[8:9], v[18:19]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[6:7], s[10:11], v[14:15]
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v20
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[6:7], s[12:13], v[16:17]
	v_addc_co_u32_e32 v1, vcc, v21, v1, vcc
	global_store_dwordx2 v[0:1], v[6:7], off
.LBB6_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k3_m2
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 36
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 36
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
	.size	k3_m2, .Lfunc_end6-k3_m2

	.protected	k3_m4
	.globl	k3_m4
	.p2align	8
	.type	k3_m4,@function
k3_m4:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_10
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB7_10
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v46, 2, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v46, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v30, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v31, 31, v30
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v30
	v_subb_co_u32_e32 v1, vcc, v31, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v26, vcc, s2, v0
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v27, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v26
	v_addc_co_u32_e32 v1, vcc, v27, v1, vcc
	s_lshl_b64 s[18:19], s[20:21], 3
	v_mov_b32_e32 v20, s19
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v20, vcc
	v_lshlrev_b64 v[22:23], 3, v[30:31]
	v_mov_b32_e32 v4, s3
	v_add_co_u32_e32 v38, vcc, s2, v22
	v_addc_co_u32_e32 v39, vcc, v4, v23, vcc
	s_lshl_b64 s[8:9], s[20:21], 4
	v_mov_b32_e32 v5, s9
	v_subrev_co_u32_e32 v4, vcc, s8, v2
	v_subb_co_u32_e32 v5, vcc, v3, v5, vcc
	global_load_dwordx2 v[28:29], v[38:39], off
	global_load_dwordx2 v[16:17], v[0:1], off
	global_load_dwordx2 v[12:13], v[2:3], off
	global_load_dwordx2 v[36:37], v[4:5], off
	v_add_co_u32_e32 v0, vcc, s18, v38
	v_addc_co_u32_e32 v1, vcc, v39, v20, vcc
	global_load_dwordx2 v[32:33], v[0:1], off offset:8
	global_load_dwordx4 v[8:11], v[0:1], off offset:-8
	v_add_co_u32_e32 v0, vcc, s18, v0
	v_addc_co_u32_e32 v1, vcc, v1, v20, vcc
	v_add_co_u32_e32 v18, vcc, s18, v0
	v_addc_co_u32_e32 v19, vcc, v1, v20, vcc
	v_add_co_u32_e32 v40, vcc, s18, v18
	v_addc_co_u32_e32 v41, vcc, v19, v20, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	global_load_dwordx2 v[24:25], v[0:1], off offset:8
	global_load_dwordx4 v[4:7], v[0:1], off offset:-8
	global_load_dwordx2 v[14:15], v[18:19], off offset:8
	s_nop 0
	global_load_dwordx4 v[0:3], v[18:19], off offset:-8
	v_mov_b32_e32 v18, s9
	v_add_co_u32_e32 v44, vcc, s8, v38
	v_addc_co_u32_e32 v45, vcc, v39, v18, vcc
	v_add_co_u32_e32 v48, vcc, s18, v44
	v_addc_co_u32_e32 v49, vcc, v45, v20, vcc
	v_add_co_u32_e32 v50, vcc, s18, v48
	v_addc_co_u32_e32 v51, vcc, v49, v20, vcc
	v_add_co_u32_e32 v52, vcc, s18, v50
	v_addc_co_u32_e32 v53, vcc, v51, v20, vcc
	global_load_dwordx2 v[18:19], v[40:41], off
	global_load_dwordx2 v[42:43], v[48:49], off
	global_load_dwordx2 v[34:35], v[50:51], off
	global_load_dwordx2 v[20:21], v[52:53], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v47, s1
	v_add_co_u32_e32 v22, vcc, s0, v22
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v23, vcc, v47, v23, vcc
	v_cmp_ne_u32_e32 vcc, 0, v46
	v_cmp_gt_i32_e64 s[0:1], s4, v46
	s_and_b64 s[22:23], vcc, s[0:1]
	s_waitcnt vmcnt(8) lgkmcnt(0)
	v_mul_f64 v[40:41], v[10:11], s[10:11]
	s_and_saveexec_b64 s[0:1], s[22:23]
	s_cbranch_execz .LBB7_4
	v_mov_b32_e32 v47, s21
	v_subrev_co_u32_e32 v30, vcc, s20, v30
	v_subb_co_u32_e32 v31, vcc, v31, v47, vcc
	v_lshlrev_b64 v[30:31], 3, v[30:31]
	v_mov_b32_e32 v47, s3
	v_add_co_u32_e32 v30, vcc, s2, v30
	v_addc_co_u32_e32 v31, vcc, v47, v31, vcc
	global_load_dwordx2 v[48:49], v[26:27], off
	global_load_dwordx2 v[50:51], v[30:31], off
	global_load_dwordx2 v[52:53], v[38:39], off offset:-8
	global_load_dwordx2 v[54:55], v[38:39], off offset:8
	global_load_dwordx2 v[56:57], v[44:45], off
	s_waitcnt vmcnt(4)
	v_fma_f64 v[26:27], v[48:49], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[26:27], s[10:11], v[50:51]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[26:27], s[8:9], v[52:53]
	v_fmac_f64_e32 v[26:27], s[14:15], v[28:29]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[26:27], s[8:9], v[54:55]
	v_add_f64 v[26:27], v[40:41], v[26:27]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[26:27], s[12:13], v[56:57]
	global_store_dwordx2 v[22:23], v[26:27], off
.LBB7_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v30, 1, v46
	s_waitcnt vmcnt(6)
	v_mul_f64 v[26:27], v[6:7], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v30
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_6
	v_fma_f64 v[30:31], v[36:37], s[12:13], 0
	v_fmac_f64_e32 v[30:31], s[10:11], v[28:29]
	v_fmac_f64_e32 v[30:31], s[8:9], v[8:9]
	v_fmac_f64_e32 v[30:31], s[14:15], v[10:11]
	v_fmac_f64_e32 v[30:31], s[8:9], v[32:33]
	v_add_f64 v[8:9], v[26:27], v[30:31]
	v_mov_b32_e32 v11, s19
	v_add_co_u32_e32 v10, vcc, s18, v22
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[8:9], s[12:13], v[42:43]
	v_addc_co_u32_e32 v11, vcc, v23, v11, vcc
	global_store_dwordx2 v[10:11], v[8:9], off
.LBB7_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 2, v46
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_8
	v_fma_f64 v[8:9], v[16:17], s[12:13], 0
	v_add_f64 v[8:9], v[40:41], v[8:9]
	v_fmac_f64_e32 v[8:9], s[8:9], v[4:5]
	v_fmac_f64_e32 v[8:9], s[14:15], v[6:7]
	v_fmac_f64_e32 v[8:9], s[8:9], v[24:25]
	s_waitcnt vmcnt(4)
	v_fmac_f64_e32 v[8:9], s[10:11], v[2:3]
	v_mov_b32_e32 v5, s7
	v_add_co_u32_e32 v4, vcc, s6, v22
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[8:9], s[12:13], v[34:35]
	v_addc_co_u32_e32 v5, vcc, v23, v5, vcc
	global_store_dwordx2 v[4:5], v[8:9], off
.LBB7_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 3, v46
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB7_10
	v_fma_f64 v[4:5], v[12:13], s[12:13], 0
	v_add_f64 v[4:5], v[26:27], v[4:5]
	s_mul_i32 s0, s16, 3
	s_waitcnt vmcnt(4)
	v_fmac_f64_e32 v[4:5], s[8:9], v[0:1]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[4:5], s[14:15], v[2:3]
	v_fmac_f64_e32 v[4:5], s[8:9], v[14:15]
	s_lshl_b64 s[0:1], s[0:1], 3
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[4:5], s[10:11], v[18:19]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v22
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[4:5], s[12:13], v[20:21]
	v_addc_co_u32_e32 v1, vcc, v23, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB7_10:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k3_m4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 58
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 60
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
	.size	k3_m4, .Lfunc_end7-k3_m4

	.protected	k3_m8
	.globl	k3_m8
	.p2align	8
	.type	k3_m8,@function
k3_m8:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_18
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB8_18
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v86, 3, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v86, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v58, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v59, 31, v58
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v58
	v_subb_co_u32_e32 v1, vcc, v59, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v60, vcc, s2, v0
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v61, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v60
	v_addc_co_u32_e32 v1, vcc, v61, v1, vcc
	s_lshl_b64 s[18:19], s[20:21], 3
	v_mov_b32_e32 v18, s19
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v18, vcc
	v_add_co_u32_e32 v4, vcc, s18, v2
	v_addc_co_u32_e32 v5, vcc, v3, v18, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v18, vcc
	global_load_dwordx2 v[52:53], v[0:1], off
	global_load_dwordx2 v[44:45], v[2:3], off
	global_load_dwordx2 v[36:37], v[4:5], off
	global_load_dwordx2 v[32:33], v[6:7], off
	v_add_co_u32_e32 v0, vcc, s18, v6
	v_addc_co_u32_e32 v1, vcc, v7, v18, vcc
	global_load_dwordx2 v[30:31], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v0
	v_addc_co_u32_e32 v1, vcc, v1, v18, vcc
	v_lshlrev_b64 v[40:41], 3, v[58:59]
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v74, vcc, s2, v40
	v_addc_co_u32_e32 v75, vcc, v2, v41, vcc
	v_not_b32_e32 v2, 47
	global_load_dwordx2 v[28:29], v[0:1], off
	v_mad_i64_i32 v[0:1], s[8:9], s16, v2, v[0:1]
	global_load_dwordx2 v[68:69], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v74
	v_addc_co_u32_e32 v1, vcc, v75, v18, vcc
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v18, vcc
	v_add_co_u32_e32 v4, vcc, s18, v2
	v_addc_co_u32_e32 v5, vcc, v3, v18, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v18, vcc
	v_add_co_u32_e32 v8, vcc, s18, v6
	v_addc_co_u32_e32 v9, vcc, v7, v18, vcc
	v_add_co_u32_e32 v46, vcc, s18, v8
	v_addc_co_u32_e32 v47, vcc, v9, v18, vcc
	v_add_co_u32_e32 v82, vcc, s18, v46
	v_addc_co_u32_e32 v83, vcc, v47, v18, vcc
	v_add_co_u32_e32 v10, vcc, s18, v82
	v_addc_co_u32_e32 v11, vcc, v83, v18, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	global_load_dwordx2 v[34:35], v[10:11], off
	v_mov_b32_e32 v10, s9
	v_add_co_u32_e32 v80, vcc, s8, v74
	v_addc_co_u32_e32 v81, vcc, v75, v10, vcc
	v_add_co_u32_e32 v10, vcc, s18, v80
	v_addc_co_u32_e32 v11, vcc, v81, v18, vcc
	v_add_co_u32_e32 v12, vcc, s18, v10
	v_addc_co_u32_e32 v13, vcc, v11, v18, vcc
	v_add_co_u32_e32 v14, vcc, s18, v12
	v_addc_co_u32_e32 v15, vcc, v13, v18, vcc
	v_add_co_u32_e32 v16, vcc, s18, v14
	v_addc_co_u32_e32 v17, vcc, v15, v18, vcc
	global_load_dwordx2 v[66:67], v[74:75], off
	global_load_dwordx2 v[76:77], v[10:11], off
	global_load_dwordx2 v[72:73], v[12:13], off
	global_load_dwordx2 v[62:63], v[14:15], off
	global_load_dwordx2 v[54:55], v[16:17], off
	v_add_co_u32_e32 v10, vcc, s18, v16
	v_addc_co_u32_e32 v11, vcc, v17, v18, vcc
	global_load_dwordx2 v[48:49], v[10:11], off
	v_add_co_u32_e32 v10, vcc, s18, v10
	v_addc_co_u32_e32 v11, vcc, v11, v18, vcc
	global_load_dwordx2 v[42:43], v[10:11], off
	v_add_co_u32_e32 v10, vcc, s18, v10
	v_addc_co_u32_e32 v11, vcc, v11, v18, vcc
	global_load_dwordx2 v[38:39], v[10:11], off
	global_load_dwordx2 v[84:85], v[0:1], off offset:8
	global_load_dwordx4 v[24:27], v[0:1], off offset:-8
	global_load_dwordx2 v[78:79], v[2:3], off offset:8
	global_load_dwordx4 v[20:23], v[2:3], off offset:-8
	global_load_dwordx2 v[70:71], v[4:5], off offset:8
	global_load_dwordx4 v[16:19], v[4:5], off offset:-8
	global_load_dwordx2 v[64:65], v[6:7], off offset:8
	global_load_dwordx4 v[12:15], v[6:7], off offset:-8
	global_load_dwordx2 v[56:57], v[8:9], off offset:-8
	s_nop 0
	global_load_dwordx4 v[8:11], v[8:9], off
	s_nop 0
	global_load_dwordx2 v[50:51], v[46:47], off offset:-8
	global_load_dwordx4 v[4:7], v[46:47], off
	s_nop 0
	global_load_dwordx2 v[46:47], v[82:83], off offset:-8
	global_load_dwordx4 v[0:3], v[82:83], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v82, s1
	v_add_co_u32_e32 v40, vcc, s0, v40
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v41, vcc, v82, v41, vcc
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s4, v86
	s_and_b64 s[22:23], vcc, s[0:1]
	s_waitcnt vmcnt(12) lgkmcnt(0)
	v_mul_f64 v[82:83], v[26:27], s[10:11]
	s_and_saveexec_b64 s[0:1], s[22:23]
	s_cbranch_execz .LBB8_4
	v_mov_b32_e32 v87, s21
	v_subrev_co_u32_e32 v58, vcc, s20, v58
	v_subb_co_u32_e32 v59, vcc, v59, v87, vcc
	v_lshlrev_b64 v[58:59], 3, v[58:59]
	v_mov_b32_e32 v87, s3
	v_add_co_u32_e32 v58, vcc, s2, v58
	v_addc_co_u32_e32 v59, vcc, v87, v59, vcc
	global_load_dwordx2 v[60:61], v[60:61], off
	s_nop 0
	global_load_dwordx2 v[58:59], v[58:59], off
	s_nop 0
	global_load_dwordx2 v[88:89], v[74:75], off offset:-8
	s_nop 0
	global_load_dwordx2 v[74:75], v[74:75], off offset:8
	s_nop 0
	global_load_dwordx2 v[80:81], v[80:81], off
	s_waitcnt vmcnt(4)
	v_fma_f64 v[60:61], v[60:61], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[60:61], s[10:11], v[58:59]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[60:61], s[8:9], v[88:89]
	v_fmac_f64_e32 v[60:61], s[14:15], v[66:67]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[60:61], s[8:9], v[74:75]
	v_add_f64 v[58:59], v[82:83], v[60:61]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[58:59], s[12:13], v[80:81]
	global_store_dwordx2 v[40:41], v[58:59], off
.LBB8_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v60, 1, v86
	s_waitcnt vmcnt(10)
	v_mul_f64 v[58:59], v[22:23], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v60
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_6
	v_fma_f64 v[60:61], v[68:69], s[12:13], 0
	v_fmac_f64_e32 v[60:61], s[10:11], v[66:67]
	v_fmac_f64_e32 v[60:61], s[8:9], v[24:25]
	v_fmac_f64_e32 v[60:61], s[14:15], v[26:27]
	v_fmac_f64_e32 v[60:61], s[8:9], v[84:85]
	v_add_f64 v[24:25], v[58:59], v[60:61]
	v_mov_b32_e32 v27, s19
	v_add_co_u32_e32 v26, vcc, s18, v40
	v_fmac_f64_e32 v[24:25], s[12:13], v[76:77]
	v_addc_co_u32_e32 v27, vcc, v41, v27, vcc
	global_store_dwordx2 v[26:27], v[24:25], off
.LBB8_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v26, 2, v86
	s_waitcnt vmcnt(8)
	v_mul_f64 v[24:25], v[18:19], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v26
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_8
	v_fma_f64 v[26:27], v[52:53], s[12:13], 0
	v_add_f64 v[26:27], v[82:83], v[26:27]
	v_fmac_f64_e32 v[26:27], s[8:9], v[20:21]
	v_fmac_f64_e32 v[26:27], s[14:15], v[22:23]
	v_fmac_f64_e32 v[26:27], s[8:9], v[78:79]
	v_add_f64 v[20:21], v[24:25], v[26:27]
	v_mov_b32_e32 v23, s7
	v_add_co_u32_e32 v22, vcc, s6, v40
	v_fmac_f64_e32 v[20:21], s[12:13], v[72:73]
	v_addc_co_u32_e32 v23, vcc, v41, v23, vcc
	global_store_dwordx2 v[22:23], v[20:21], off
.LBB8_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v22, 3, v86
	s_waitcnt vmcnt(6)
	v_mul_f64 v[20:21], v[14:15], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v22
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_10
	v_fma_f64 v[22:23], v[44:45], s[12:13], 0
	v_add_f64 v[22:23], v[58:59], v[22:23]
	s_mul_i32 s2, s16, 3
	v_fmac_f64_e32 v[22:23], s[8:9], v[16:17]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[22:23], s[14:15], v[18:19]
	v_fmac_f64_e32 v[22:23], s[8:9], v[70:71]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[16:17], v[20:21], v[22:23]
	v_mov_b32_e32 v19, s3
	v_add_co_u32_e32 v18, vcc, s2, v40
	v_fmac_f64_e32 v[16:17], s[12:13], v[62:63]
	v_addc_co_u32_e32 v19, vcc, v41, v19, vcc
	global_store_dwordx2 v[18:19], v[16:17], off
.LBB8_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v18, 4, v86
	s_waitcnt vmcnt(4)
	v_mul_f64 v[16:17], v[8:9], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v18
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_12
	v_fma_f64 v[18:19], v[36:37], s[12:13], 0
	v_add_f64 v[18:19], v[24:25], v[18:19]
	s_lshl_b32 s2, s16, 2
	v_fmac_f64_e32 v[18:19], s[8:9], v[12:13]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[18:19], s[14:15], v[14:15]
	v_fmac_f64_e32 v[18:19], s[8:9], v[64:65]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[12:13], v[16:17], v[18:19]
	v_mov_b32_e32 v15, s3
	v_add_co_u32_e32 v14, vcc, s2, v40
	v_fmac_f64_e32 v[12:13], s[12:13], v[54:55]
	v_addc_co_u32_e32 v15, vcc, v41, v15, vcc
	global_store_dwordx2 v[14:15], v[12:13], off
.LBB8_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v14, 5, v86
	s_waitcnt vmcnt(2)
	v_mul_f64 v[12:13], v[4:5], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_14
	v_fma_f64 v[14:15], v[32:33], s[12:13], 0
	v_add_f64 v[14:15], v[20:21], v[14:15]
	s_mul_i32 s2, s16, 5
	v_fmac_f64_e32 v[14:15], s[8:9], v[56:57]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[14:15], s[14:15], v[8:9]
	v_fmac_f64_e32 v[14:15], s[8:9], v[10:11]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[8:9], v[12:13], v[14:15]
	v_mov_b32_e32 v11, s3
	v_add_co_u32_e32 v10, vcc, s2, v40
	v_fmac_f64_e32 v[8:9], s[12:13], v[48:49]
	v_addc_co_u32_e32 v11, vcc, v41, v11, vcc
	global_store_dwordx2 v[10:11], v[8:9], off
.LBB8_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 6, v86
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_16
	v_fma_f64 v[8:9], v[30:31], s[12:13], 0
	v_add_f64 v[8:9], v[16:17], v[8:9]
	s_mul_i32 s2, s16, 6
	v_fmac_f64_e32 v[8:9], s[8:9], v[50:51]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[4:5]
	v_fmac_f64_e32 v[8:9], s[8:9], v[6:7]
	s_lshl_b64 s[2:3], s[2:3], 3
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[8:9], s[10:11], v[0:1]
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v40
	v_fmac_f64_e32 v[8:9], s[12:13], v[42:43]
	v_addc_co_u32_e32 v5, vcc, v41, v5, vcc
	global_store_dwordx2 v[4:5], v[8:9], off
.LBB8_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 7, v86
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB8_18
	v_fma_f64 v[4:5], v[28:29], s[12:13], 0
	v_add_f64 v[4:5], v[12:13], v[4:5]
	s_mul_i32 s0, s16, 7
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[4:5], s[8:9], v[46:47]
	s_ashr_i32 s1, s0, 31
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	v_fmac_f64_e32 v[4:5], s[8:9], v[2:3]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[4:5], s[10:11], v[34:35]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v40
	v_fmac_f64_e32 v[4:5], s[12:13], v[38:39]
	v_addc_co_u32_e32 v1, vcc, v41, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB8_18:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k3_m8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 90
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 92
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
	.size	k3_m8, .Lfunc_end8-k3_m8

	.protected	k4_m8
	.globl	k4_m8
	.p2align	8
	.type	k4_m8,@function
k4_m8:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_18
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB9_18
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v86, 3, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v86, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v60, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v61, 31, v60
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v60
	v_subb_co_u32_e32 v1, vcc, v61, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v58, vcc, s2, v0
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v59, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v58
	v_addc_co_u32_e32 v1, vcc, v59, v1, vcc
	s_lshl_b64 s[18:19], s[20:21], 3
	v_mov_b32_e32 v12, s19
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v12, vcc
	v_add_co_u32_e32 v4, vcc, s18, v2
	v_addc_co_u32_e32 v5, vcc, v3, v12, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v12, vcc
	global_load_dwordx2 v[52:53], v[0:1], off
	global_load_dwordx2 v[42:43], v[2:3], off
	global_load_dwordx2 v[36:37], v[4:5], off
	global_load_dwordx2 v[32:33], v[6:7], off
	v_add_co_u32_e32 v0, vcc, s18, v6
	v_addc_co_u32_e32 v1, vcc, v7, v12, vcc
	global_load_dwordx2 v[30:31], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v0
	v_addc_co_u32_e32 v1, vcc, v1, v12, vcc
	v_lshlrev_b64 v[44:45], 3, v[60:61]
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v74, vcc, s2, v44
	v_addc_co_u32_e32 v75, vcc, v2, v45, vcc
	v_not_b32_e32 v2, 47
	global_load_dwordx2 v[28:29], v[0:1], off
	v_mad_i64_i32 v[0:1], s[8:9], s16, v2, v[0:1]
	global_load_dwordx2 v[68:69], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v74
	v_addc_co_u32_e32 v1, vcc, v75, v12, vcc
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v12, vcc
	v_add_co_u32_e32 v46, vcc, s18, v2
	v_addc_co_u32_e32 v47, vcc, v3, v12, vcc
	v_add_co_u32_e32 v84, vcc, s18, v46
	v_addc_co_u32_e32 v85, vcc, v47, v12, vcc
	v_add_co_u32_e32 v88, vcc, s18, v84
	v_addc_co_u32_e32 v89, vcc, v85, v12, vcc
	v_add_co_u32_e32 v90, vcc, s18, v88
	v_addc_co_u32_e32 v91, vcc, v89, v12, vcc
	v_add_co_u32_e32 v92, vcc, s18, v90
	v_addc_co_u32_e32 v93, vcc, v91, v12, vcc
	v_add_co_u32_e32 v4, vcc, s18, v92
	v_addc_co_u32_e32 v5, vcc, v93, v12, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	global_load_dwordx2 v[34:35], v[4:5], off
	v_mov_b32_e32 v4, s9
	v_add_co_u32_e32 v80, vcc, s8, v74
	v_addc_co_u32_e32 v81, vcc, v75, v4, vcc
	v_add_co_u32_e32 v4, vcc, s18, v80
	v_addc_co_u32_e32 v5, vcc, v81, v12, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v12, vcc
	v_add_co_u32_e32 v8, vcc, s18, v6
	v_addc_co_u32_e32 v9, vcc, v7, v12, vcc
	v_add_co_u32_e32 v10, vcc, s18, v8
	v_addc_co_u32_e32 v11, vcc, v9, v12, vcc
	global_load_dwordx2 v[66:67], v[74:75], off
	global_load_dwordx2 v[76:77], v[4:5], off
	global_load_dwordx2 v[72:73], v[6:7], off
	global_load_dwordx2 v[62:63], v[8:9], off
	global_load_dwordx2 v[54:55], v[10:11], off
	v_add_co_u32_e32 v4, vcc, s18, v10
	v_addc_co_u32_e32 v5, vcc, v11, v12, vcc
	global_load_dwordx2 v[48:49], v[4:5], off
	v_add_co_u32_e32 v4, vcc, s18, v4
	v_addc_co_u32_e32 v5, vcc, v5, v12, vcc
	global_load_dwordx2 v[40:41], v[4:5], off
	v_add_co_u32_e32 v94, vcc, s18, v4
	v_addc_co_u32_e32 v95, vcc, v5, v12, vcc
	global_load_dwordx2 v[38:39], v[94:95], off
	global_load_dwordx2 v[82:83], v[0:1], off offset:8
	global_load_dwordx4 v[24:27], v[0:1], off offset:-8
	global_load_dwordx2 v[78:79], v[2:3], off offset:8
	global_load_dwordx4 v[20:23], v[2:3], off offset:-8
	global_load_dwordx2 v[70:71], v[46:47], off offset:8
	global_load_dwordx4 v[16:19], v[46:47], off offset:-8
	global_load_dwordx2 v[64:65], v[84:85], off offset:8
	global_load_dwordx4 v[12:15], v[84:85], off offset:-8
	global_load_dwordx2 v[56:57], v[88:89], off offset:-8
	global_load_dwordx4 v[8:11], v[88:89], off
	global_load_dwordx2 v[50:51], v[90:91], off offset:-8
	global_load_dwordx4 v[4:7], v[90:91], off
	global_load_dwordx2 v[46:47], v[92:93], off offset:-8
	global_load_dwordx4 v[0:3], v[92:93], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v84, s1
	v_add_co_u32_e32 v44, vcc, s0, v44
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v45, vcc, v84, v45, vcc
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s4, v86
	s_and_b64 s[22:23], vcc, s[0:1]
	s_waitcnt vmcnt(12) lgkmcnt(0)
	v_mul_f64 v[84:85], v[26:27], s[10:11]
	s_and_saveexec_b64 s[0:1], s[22:23]
	s_cbranch_execz .LBB9_4
	v_mov_b32_e32 v87, s21
	v_subrev_co_u32_e32 v60, vcc, s20, v60
	v_subb_co_u32_e32 v61, vcc, v61, v87, vcc
	v_lshlrev_b64 v[60:61], 3, v[60:61]
	v_mov_b32_e32 v87, s3
	v_add_co_u32_e32 v60, vcc, s2, v60
	v_addc_co_u32_e32 v61, vcc, v87, v61, vcc
	global_load_dwordx2 v[88:89], v[58:59], off
	global_load_dwordx2 v[90:91], v[60:61], off
	global_load_dwordx2 v[92:93], v[74:75], off offset:-8
	global_load_dwordx2 v[94:95], v[74:75], off offset:8
	s_nop 0
	global_load_dwordx2 v[58:59], v[80:81], off
	s_waitcnt vmcnt(4)
	v_fma_f64 v[60:61], v[88:89], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[60:61], s[10:11], v[90:91]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[60:61], s[8:9], v[92:93]
	v_fmac_f64_e32 v[60:61], s[14:15], v[66:67]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[60:61], s[8:9], v[94:95]
	v_add_f64 v[60:61], v[84:85], v[60:61]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[60:61], s[12:13], v[58:59]
	global_store_dwordx2 v[44:45], v[60:61], off
.LBB9_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v60, 1, v86
	s_waitcnt vmcnt(10)
	v_mul_f64 v[58:59], v[22:23], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v60
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_6
	v_fma_f64 v[60:61], v[68:69], s[12:13], 0
	v_fmac_f64_e32 v[60:61], s[10:11], v[66:67]
	v_fmac_f64_e32 v[60:61], s[8:9], v[24:25]
	v_fmac_f64_e32 v[60:61], s[14:15], v[26:27]
	v_fmac_f64_e32 v[60:61], s[8:9], v[82:83]
	v_add_f64 v[24:25], v[58:59], v[60:61]
	v_mov_b32_e32 v27, s19
	v_add_co_u32_e32 v26, vcc, s18, v44
	v_fmac_f64_e32 v[24:25], s[12:13], v[76:77]
	v_addc_co_u32_e32 v27, vcc, v45, v27, vcc
	global_store_dwordx2 v[26:27], v[24:25], off
.LBB9_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v26, 2, v86
	s_waitcnt vmcnt(8)
	v_mul_f64 v[24:25], v[18:19], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v26
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_8
	v_fma_f64 v[26:27], v[52:53], s[12:13], 0
	v_add_f64 v[26:27], v[84:85], v[26:27]
	v_fmac_f64_e32 v[26:27], s[8:9], v[20:21]
	v_fmac_f64_e32 v[26:27], s[14:15], v[22:23]
	v_fmac_f64_e32 v[26:27], s[8:9], v[78:79]
	v_add_f64 v[20:21], v[24:25], v[26:27]
	v_mov_b32_e32 v23, s7
	v_add_co_u32_e32 v22, vcc, s6, v44
	v_fmac_f64_e32 v[20:21], s[12:13], v[72:73]
	v_addc_co_u32_e32 v23, vcc, v45, v23, vcc
	global_store_dwordx2 v[22:23], v[20:21], off
.LBB9_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v22, 3, v86
	s_waitcnt vmcnt(6)
	v_mul_f64 v[20:21], v[14:15], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v22
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_10
	v_fma_f64 v[22:23], v[42:43], s[12:13], 0
	v_add_f64 v[22:23], v[58:59], v[22:23]
	s_mul_i32 s2, s16, 3
	v_fmac_f64_e32 v[22:23], s[8:9], v[16:17]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[22:23], s[14:15], v[18:19]
	v_fmac_f64_e32 v[22:23], s[8:9], v[70:71]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[16:17], v[20:21], v[22:23]
	v_mov_b32_e32 v19, s3
	v_add_co_u32_e32 v18, vcc, s2, v44
	v_fmac_f64_e32 v[16:17], s[12:13], v[62:63]
	v_addc_co_u32_e32 v19, vcc, v45, v19, vcc
	global_store_dwordx2 v[18:19], v[16:17], off
.LBB9_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v18, 4, v86
	s_waitcnt vmcnt(4)
	v_mul_f64 v[16:17], v[8:9], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v18
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_12
	v_fma_f64 v[18:19], v[36:37], s[12:13], 0
	v_add_f64 v[18:19], v[24:25], v[18:19]
	s_lshl_b32 s2, s16, 2
	v_fmac_f64_e32 v[18:19], s[8:9], v[12:13]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[18:19], s[14:15], v[14:15]
	v_fmac_f64_e32 v[18:19], s[8:9], v[64:65]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[12:13], v[16:17], v[18:19]
	v_mov_b32_e32 v15, s3
	v_add_co_u32_e32 v14, vcc, s2, v44
	v_fmac_f64_e32 v[12:13], s[12:13], v[54:55]
	v_addc_co_u32_e32 v15, vcc, v45, v15, vcc
	global_store_dwordx2 v[14:15], v[12:13], off
.LBB9_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v14, 5, v86
	s_waitcnt vmcnt(2)
	v_mul_f64 v[12:13], v[4:5], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_14
	v_fma_f64 v[14:15], v[32:33], s[12:13], 0
	v_add_f64 v[14:15], v[20:21], v[14:15]
	s_mul_i32 s2, s16, 5
	v_fmac_f64_e32 v[14:15], s[8:9], v[56:57]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[14:15], s[14:15], v[8:9]
	v_fmac_f64_e32 v[14:15], s[8:9], v[10:11]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[8:9], v[12:13], v[14:15]
	v_mov_b32_e32 v11, s3
	v_add_co_u32_e32 v10, vcc, s2, v44
	v_fmac_f64_e32 v[8:9], s[12:13], v[48:49]
	v_addc_co_u32_e32 v11, vcc, v45, v11, vcc
	global_store_dwordx2 v[10:11], v[8:9], off
.LBB9_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 6, v86
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_16
	v_fma_f64 v[8:9], v[30:31], s[12:13], 0
	v_add_f64 v[8:9], v[16:17], v[8:9]
	s_mul_i32 s2, s16, 6
	v_fmac_f64_e32 v[8:9], s[8:9], v[50:51]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[4:5]
	v_fmac_f64_e32 v[8:9], s[8:9], v[6:7]
	s_lshl_b64 s[2:3], s[2:3], 3
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[8:9], s[10:11], v[0:1]
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v44
	v_fmac_f64_e32 v[8:9], s[12:13], v[40:41]
	v_addc_co_u32_e32 v5, vcc, v45, v5, vcc
	global_store_dwordx2 v[4:5], v[8:9], off
.LBB9_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 7, v86
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB9_18
	v_fma_f64 v[4:5], v[28:29], s[12:13], 0
	v_add_f64 v[4:5], v[12:13], v[4:5]
	s_mul_i32 s0, s16, 7
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[4:5], s[8:9], v[46:47]
	s_ashr_i32 s1, s0, 31
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	v_fmac_f64_e32 v[4:5], s[8:9], v[2:3]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[4:5], s[10:11], v[34:35]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v44
	v_fmac_f64_e32 v[4:5], s[12:13], v[38:39]
	v_addc_co_u32_e32 v1, vcc, v45, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB9_18:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k4_m8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 96
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 96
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
.Lfunc_end9:
	.size	k4_m8, .Lfunc_end9-k4_m8

	.protected	k4_m16
	.globl	k4_m16
	.p2align	8
	.type	k4_m16,@function
k4_m16:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_34
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB10_34
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v166, 4, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v166, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v94, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v95, 31, v94
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v94
	v_subb_co_u32_e32 v1, vcc, v95, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v100, vcc, s2, v0
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v101, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_mov_b32_e32 v0, s7
	v_add_co_u32_e32 v2, vcc, s6, v100
	v_addc_co_u32_e32 v3, vcc, v101, v0, vcc
	s_lshl_b64 s[18:19], s[20:21], 3
	v_mov_b32_e32 v60, s19
	v_add_co_u32_e32 v0, vcc, s18, v2
	v_addc_co_u32_e32 v1, vcc, v3, v60, vcc
	v_add_co_u32_e32 v4, vcc, s18, v0
	v_addc_co_u32_e32 v5, vcc, v1, v60, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v60, vcc
	v_add_co_u32_e32 v8, vcc, s18, v6
	v_addc_co_u32_e32 v9, vcc, v7, v60, vcc
	v_add_co_u32_e32 v10, vcc, s18, v8
	v_addc_co_u32_e32 v11, vcc, v9, v60, vcc
	v_add_co_u32_e32 v22, vcc, s18, v10
	v_addc_co_u32_e32 v23, vcc, v11, v60, vcc
	v_add_co_u32_e32 v18, vcc, s18, v22
	v_addc_co_u32_e32 v19, vcc, v23, v60, vcc
	v_add_co_u32_e32 v20, vcc, s18, v18
	v_addc_co_u32_e32 v21, vcc, v19, v60, vcc
	v_add_co_u32_e32 v30, vcc, s18, v20
	v_addc_co_u32_e32 v31, vcc, v21, v60, vcc
	v_add_co_u32_e32 v32, vcc, s18, v30
	v_addc_co_u32_e32 v33, vcc, v31, v60, vcc
	v_add_co_u32_e32 v36, vcc, s18, v32
	v_addc_co_u32_e32 v37, vcc, v33, v60, vcc
	v_add_co_u32_e32 v38, vcc, s18, v36
	v_addc_co_u32_e32 v39, vcc, v37, v60, vcc
	v_add_co_u32_e32 v16, vcc, s18, v38
	v_addc_co_u32_e32 v17, vcc, v39, v60, vcc
	v_lshlrev_b64 v[72:73], 3, v[94:95]
	v_mov_b32_e32 v12, s3
	v_add_co_u32_e32 v114, vcc, s2, v72
	v_addc_co_u32_e32 v115, vcc, v12, v73, vcc
	v_add_co_u32_e32 v12, vcc, s18, v114
	v_addc_co_u32_e32 v13, vcc, v115, v60, vcc
	v_add_co_u32_e32 v14, vcc, s18, v12
	v_addc_co_u32_e32 v15, vcc, v13, v60, vcc
	v_add_co_u32_e32 v24, vcc, s18, v14
	v_addc_co_u32_e32 v25, vcc, v15, v60, vcc
	v_add_co_u32_e32 v26, vcc, s18, v24
	v_addc_co_u32_e32 v27, vcc, v25, v60, vcc
	v_add_co_u32_e32 v28, vcc, s18, v26
	v_addc_co_u32_e32 v29, vcc, v27, v60, vcc
	v_add_co_u32_e32 v34, vcc, s18, v28
	v_addc_co_u32_e32 v35, vcc, v29, v60, vcc
	v_add_co_u32_e32 v74, vcc, s18, v34
	v_addc_co_u32_e32 v75, vcc, v35, v60, vcc
	v_add_co_u32_e32 v80, vcc, s18, v74
	v_addc_co_u32_e32 v81, vcc, v75, v60, vcc
	global_load_dwordx2 v[146:147], v[2:3], off
	global_load_dwordx2 v[140:141], v[0:1], off
	global_load_dwordx2 v[132:133], v[4:5], off
	global_load_dwordx2 v[126:127], v[6:7], off
	global_load_dwordx2 v[120:121], v[8:9], off
	global_load_dwordx2 v[112:113], v[10:11], off
	global_load_dwordx2 v[106:107], v[22:23], off
	global_load_dwordx2 v[96:97], v[18:19], off
	global_load_dwordx2 v[88:89], v[20:21], off
	global_load_dwordx2 v[82:83], v[30:31], off
	global_load_dwordx2 v[76:77], v[32:33], off
	global_load_dwordx2 v[68:69], v[36:37], off
	global_load_dwordx2 v[64:65], v[38:39], off
	v_add_co_u32_e32 v86, vcc, s18, v80
	v_addc_co_u32_e32 v87, vcc, v81, v60, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	v_mov_b32_e32 v40, s9
	v_add_co_u32_e32 v150, vcc, s8, v114
	v_addc_co_u32_e32 v151, vcc, v115, v40, vcc
	v_add_co_u32_e32 v92, vcc, s18, v86
	v_addc_co_u32_e32 v93, vcc, v87, v60, vcc
	v_add_co_u32_e32 v164, vcc, s18, v92
	v_addc_co_u32_e32 v165, vcc, v93, v60, vcc
	v_add_co_u32_e32 v168, vcc, s18, v164
	v_addc_co_u32_e32 v169, vcc, v165, v60, vcc
	v_add_co_u32_e32 v170, vcc, s18, v168
	v_addc_co_u32_e32 v171, vcc, v169, v60, vcc
	v_add_co_u32_e32 v172, vcc, s18, v170
	v_addc_co_u32_e32 v173, vcc, v171, v60, vcc
	v_add_co_u32_e32 v174, vcc, s18, v172
	v_addc_co_u32_e32 v175, vcc, v173, v60, vcc
	v_add_co_u32_e32 v40, vcc, s18, v174
	v_addc_co_u32_e32 v41, vcc, v175, v60, vcc
	v_add_co_u32_e32 v42, vcc, s18, v150
	v_addc_co_u32_e32 v43, vcc, v151, v60, vcc
	v_add_co_u32_e32 v44, vcc, s18, v42
	v_addc_co_u32_e32 v45, vcc, v43, v60, vcc
	v_add_co_u32_e32 v46, vcc, s18, v44
	v_addc_co_u32_e32 v47, vcc, v45, v60, vcc
	v_add_co_u32_e32 v48, vcc, s18, v46
	v_addc_co_u32_e32 v49, vcc, v47, v60, vcc
	v_add_co_u32_e32 v50, vcc, s18, v48
	v_addc_co_u32_e32 v51, vcc, v49, v60, vcc
	v_add_co_u32_e32 v52, vcc, s18, v50
	v_addc_co_u32_e32 v53, vcc, v51, v60, vcc
	v_add_co_u32_e32 v54, vcc, s18, v52
	v_addc_co_u32_e32 v55, vcc, v53, v60, vcc
	v_add_co_u32_e32 v56, vcc, s18, v54
	v_addc_co_u32_e32 v57, vcc, v55, v60, vcc
	v_add_co_u32_e32 v58, vcc, s18, v56
	v_addc_co_u32_e32 v59, vcc, v57, v60, vcc
	v_add_co_u32_e32 v102, vcc, s18, v58
	v_addc_co_u32_e32 v103, vcc, v59, v60, vcc
	v_add_co_u32_e32 v108, vcc, s18, v102
	v_addc_co_u32_e32 v109, vcc, v103, v60, vcc
	v_add_co_u32_e32 v116, vcc, s18, v108
	v_addc_co_u32_e32 v117, vcc, v109, v60, vcc
	v_add_co_u32_e32 v122, vcc, s18, v116
	v_addc_co_u32_e32 v123, vcc, v117, v60, vcc
	v_add_co_u32_e32 v128, vcc, s18, v122
	v_addc_co_u32_e32 v129, vcc, v123, v60, vcc
	v_add_co_u32_e32 v134, vcc, s18, v128
	v_mov_b32_e32 v0, 0xffffff90
	v_addc_co_u32_e32 v135, vcc, v129, v60, vcc
	v_mad_i64_i32 v[0:1], s[8:9], s16, v0, v[16:17]
	global_load_dwordx2 v[62:63], v[16:17], off
	global_load_dwordx2 v[158:159], v[0:1], off
	global_load_dwordx2 v[60:61], v[40:41], off
	global_load_dwordx2 v[154:155], v[42:43], off
	global_load_dwordx2 v[148:149], v[44:45], off
	global_load_dwordx2 v[142:143], v[46:47], off
	global_load_dwordx2 v[136:137], v[48:49], off
	global_load_dwordx2 v[130:131], v[50:51], off
	global_load_dwordx2 v[124:125], v[52:53], off
	global_load_dwordx2 v[118:119], v[54:55], off
	global_load_dwordx2 v[110:111], v[56:57], off
	global_load_dwordx2 v[104:105], v[58:59], off
	global_load_dwordx2 v[98:99], v[102:103], off
	global_load_dwordx2 v[90:91], v[108:109], off
	global_load_dwordx2 v[84:85], v[116:117], off
	global_load_dwordx2 v[78:79], v[122:123], off
	global_load_dwordx2 v[70:71], v[128:129], off
	global_load_dwordx2 v[66:67], v[134:135], off
	global_load_dwordx2 v[162:163], v[114:115], off
	global_load_dwordx2 v[160:161], v[12:13], off offset:8
	global_load_dwordx4 v[56:59], v[12:13], off offset:-8
	global_load_dwordx2 v[156:157], v[14:15], off offset:8
	global_load_dwordx4 v[52:55], v[14:15], off offset:-8
	global_load_dwordx2 v[152:153], v[24:25], off offset:8
	global_load_dwordx4 v[48:51], v[24:25], off offset:-8
	global_load_dwordx2 v[144:145], v[26:27], off offset:8
	global_load_dwordx4 v[44:47], v[26:27], off offset:-8
	global_load_dwordx2 v[138:139], v[28:29], off offset:-8
	global_load_dwordx4 v[40:43], v[28:29], off
	global_load_dwordx2 v[134:135], v[34:35], off offset:-8
	global_load_dwordx4 v[36:39], v[34:35], off
	global_load_dwordx2 v[128:129], v[74:75], off offset:-8
	s_nop 0
	global_load_dwordx4 v[32:35], v[74:75], off
	global_load_dwordx2 v[122:123], v[80:81], off offset:-8
	global_load_dwordx4 v[28:31], v[80:81], off
	global_load_dwordx2 v[116:117], v[86:87], off offset:-8
	global_load_dwordx4 v[24:27], v[86:87], off
	global_load_dwordx2 v[108:109], v[92:93], off offset:-8
	global_load_dwordx4 v[20:23], v[92:93], off
	global_load_dwordx2 v[102:103], v[164:165], off offset:-8
	global_load_dwordx4 v[16:19], v[164:165], off
	s_nop 0
	global_load_dwordx2 v[92:93], v[168:169], off offset:-8
	global_load_dwordx4 v[12:15], v[168:169], off
	global_load_dwordx2 v[86:87], v[170:171], off offset:-8
	global_load_dwordx4 v[8:11], v[170:171], off
	global_load_dwordx2 v[80:81], v[172:173], off offset:-8
	global_load_dwordx4 v[4:7], v[172:173], off
	global_load_dwordx2 v[74:75], v[174:175], off offset:-8
	global_load_dwordx4 v[0:3], v[174:175], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v164, s1
	v_add_co_u32_e32 v72, vcc, s0, v72
	v_addc_co_u32_e32 v73, vcc, v164, v73, vcc
	s_add_i32 s4, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v166
	v_cmp_gt_i32_e64 s[0:1], s4, v166
	s_and_b64 s[22:23], vcc, s[0:1]
	s_waitcnt vmcnt(28) lgkmcnt(0)
	v_mul_f64 v[164:165], v[58:59], s[10:11]
	s_and_saveexec_b64 s[0:1], s[22:23]
	s_cbranch_execz .LBB10_4
	v_mov_b32_e32 v167, s21
	v_subrev_co_u32_e32 v94, vcc, s20, v94
	v_subb_co_u32_e32 v95, vcc, v95, v167, vcc
	v_lshlrev_b64 v[94:95], 3, v[94:95]
	v_mov_b32_e32 v167, s3
	v_add_co_u32_e32 v94, vcc, s2, v94
	v_addc_co_u32_e32 v95, vcc, v167, v95, vcc
	global_load_dwordx2 v[100:101], v[100:101], off
	s_nop 0
	global_load_dwordx2 v[94:95], v[94:95], off
	s_nop 0
	global_load_dwordx2 v[168:169], v[114:115], off offset:-8
	s_nop 0
	global_load_dwordx2 v[114:115], v[114:115], off offset:8
	s_nop 0
	global_load_dwordx2 v[150:151], v[150:151], off
	s_waitcnt vmcnt(4)
	v_fma_f64 v[100:101], v[100:101], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[100:101], s[10:11], v[94:95]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[100:101], s[8:9], v[168:169]
	v_fmac_f64_e32 v[100:101], s[14:15], v[162:163]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[100:101], s[8:9], v[114:115]
	v_add_f64 v[94:95], v[164:165], v[100:101]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[94:95], s[12:13], v[150:151]
	global_store_dwordx2 v[72:73], v[94:95], off
.LBB10_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v100, 1, v166
	s_waitcnt vmcnt(26)
	v_mul_f64 v[94:95], v[54:55], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v100
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_6
	v_fma_f64 v[100:101], v[158:159], s[12:13], 0
	v_fmac_f64_e32 v[100:101], s[10:11], v[162:163]
	v_fmac_f64_e32 v[100:101], s[8:9], v[56:57]
	v_fmac_f64_e32 v[100:101], s[14:15], v[58:59]
	v_fmac_f64_e32 v[100:101], s[8:9], v[160:161]
	v_add_f64 v[56:57], v[94:95], v[100:101]
	v_mov_b32_e32 v59, s19
	v_add_co_u32_e32 v58, vcc, s18, v72
	v_fmac_f64_e32 v[56:57], s[12:13], v[154:155]
	v_addc_co_u32_e32 v59, vcc, v73, v59, vcc
	global_store_dwordx2 v[58:59], v[56:57], off
.LBB10_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v58, 2, v166
	s_waitcnt vmcnt(24)
	v_mul_f64 v[56:57], v[50:51], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v58
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_8
	v_fma_f64 v[58:59], v[146:147], s[12:13], 0
	v_add_f64 v[58:59], v[164:165], v[58:59]
	v_fmac_f64_e32 v[58:59], s[8:9], v[52:53]
	v_fmac_f64_e32 v[58:59], s[14:15], v[54:55]
	v_fmac_f64_e32 v[58:59], s[8:9], v[156:157]
	v_add_f64 v[52:53], v[56:57], v[58:59]
	v_mov_b32_e32 v55, s7
	v_add_co_u32_e32 v54, vcc, s6, v72
	v_fmac_f64_e32 v[52:53], s[12:13], v[148:149]
	v_addc_co_u32_e32 v55, vcc, v73, v55, vcc
	global_store_dwordx2 v[54:55], v[52:53], off
.LBB10_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v54, 3, v166
	s_waitcnt vmcnt(22)
	v_mul_f64 v[52:53], v[46:47], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v54
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_10
	v_fma_f64 v[54:55], v[140:141], s[12:13], 0
	v_add_f64 v[54:55], v[94:95], v[54:55]
	s_mul_i32 s2, s16, 3
	v_fmac_f64_e32 v[54:55], s[8:9], v[48:49]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[54:55], s[14:15], v[50:51]
	v_fmac_f64_e32 v[54:55], s[8:9], v[152:153]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[48:49], v[52:53], v[54:55]
	v_mov_b32_e32 v51, s3
	v_add_co_u32_e32 v50, vcc, s2, v72
	v_fmac_f64_e32 v[48:49], s[12:13], v[142:143]
	v_addc_co_u32_e32 v51, vcc, v73, v51, vcc
	global_store_dwordx2 v[50:51], v[48:49], off
.LBB10_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v50, 4, v166
	s_waitcnt vmcnt(20)
	v_mul_f64 v[48:49], v[40:41], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v50
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_12
	v_fma_f64 v[50:51], v[132:133], s[12:13], 0
	v_add_f64 v[50:51], v[56:57], v[50:51]
	s_lshl_b32 s2, s16, 2
	v_fmac_f64_e32 v[50:51], s[8:9], v[44:45]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[50:51], s[14:15], v[46:47]
	v_fmac_f64_e32 v[50:51], s[8:9], v[144:145]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[44:45], v[48:49], v[50:51]
	v_mov_b32_e32 v47, s3
	v_add_co_u32_e32 v46, vcc, s2, v72
	v_fmac_f64_e32 v[44:45], s[12:13], v[136:137]
	v_addc_co_u32_e32 v47, vcc, v73, v47, vcc
	global_store_dwordx2 v[46:47], v[44:45], off
.LBB10_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v46, 5, v166
	s_waitcnt vmcnt(18)
	v_mul_f64 v[44:45], v[36:37], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v46
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_14
	v_fma_f64 v[46:47], v[126:127], s[12:13], 0
	v_add_f64 v[46:47], v[52:53], v[46:47]
	s_mul_i32 s2, s16, 5
	v_fmac_f64_e32 v[46:47], s[8:9], v[138:139]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[46:47], s[14:15], v[40:41]
	v_fmac_f64_e32 v[46:47], s[8:9], v[42:43]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[40:41], v[44:45], v[46:47]
	v_mov_b32_e32 v43, s3
	v_add_co_u32_e32 v42, vcc, s2, v72
	v_fmac_f64_e32 v[40:41], s[12:13], v[130:131]
	v_addc_co_u32_e32 v43, vcc, v73, v43, vcc
	global_store_dwordx2 v[42:43], v[40:41], off
.LBB10_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v42, 6, v166
	s_waitcnt vmcnt(16)
	v_mul_f64 v[40:41], v[32:33], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v42
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_16
	v_fma_f64 v[42:43], v[120:121], s[12:13], 0
	v_add_f64 v[42:43], v[48:49], v[42:43]
	s_mul_i32 s2, s16, 6
	v_fmac_f64_e32 v[42:43], s[8:9], v[134:135]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[42:43], s[14:15], v[36:37]
	v_fmac_f64_e32 v[42:43], s[8:9], v[38:39]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[36:37], v[40:41], v[42:43]
	v_mov_b32_e32 v39, s3
	v_add_co_u32_e32 v38, vcc, s2, v72
	v_fmac_f64_e32 v[36:37], s[12:13], v[124:125]
	v_addc_co_u32_e32 v39, vcc, v73, v39, vcc
	global_store_dwordx2 v[38:39], v[36:37], off
.LBB10_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v38, 7, v166
	s_waitcnt vmcnt(14)
	v_mul_f64 v[36:37], v[28:29], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v38
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_18
	v_fma_f64 v[38:39], v[112:113], s[12:13], 0
	v_add_f64 v[38:39], v[44:45], v[38:39]
	s_mul_i32 s2, s16, 7
	v_fmac_f64_e32 v[38:39], s[8:9], v[128:129]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[38:39], s[14:15], v[32:33]
	v_fmac_f64_e32 v[38:39], s[8:9], v[34:35]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[32:33], v[36:37], v[38:39]
	v_mov_b32_e32 v35, s3
	v_add_co_u32_e32 v34, vcc, s2, v72
	v_fmac_f64_e32 v[32:33], s[12:13], v[118:119]
	v_addc_co_u32_e32 v35, vcc, v73, v35, vcc
	global_store_dwordx2 v[34:35], v[32:33], off
.LBB10_18:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v34, 8, v166
	s_waitcnt vmcnt(12)
	v_mul_f64 v[32:33], v[24:25], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v34
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_20
	v_fma_f64 v[34:35], v[106:107], s[12:13], 0
	v_add_f64 v[34:35], v[40:41], v[34:35]
	s_lshl_b32 s2, s16, 3
	v_fmac_f64_e32 v[34:35], s[8:9], v[122:123]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[34:35], s[14:15], v[28:29]
	v_fmac_f64_e32 v[34:35], s[8:9], v[30:31]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[28:29], v[32:33], v[34:35]
	v_mov_b32_e32 v31, s3
	v_add_co_u32_e32 v30, vcc, s2, v72
	v_fmac_f64_e32 v[28:29], s[12:13], v[110:111]
	v_addc_co_u32_e32 v31, vcc, v73, v31, vcc
	global_store_dwordx2 v[30:31], v[28:29], off
.LBB10_20:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v30, 9, v166
	s_waitcnt vmcnt(10)
	v_mul_f64 v[28:29], v[20:21], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v30
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_22
	v_fma_f64 v[30:31], v[96:97], s[12:13], 0
	v_add_f64 v[30:31], v[36:37], v[30:31]
	s_mul_i32 s2, s16, 9
	v_fmac_f64_e32 v[30:31], s[8:9], v[116:117]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[30:31], s[14:15], v[24:25]
	v_fmac_f64_e32 v[30:31], s[8:9], v[26:27]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[24:25], v[28:29], v[30:31]
	v_mov_b32_e32 v27, s3
	v_add_co_u32_e32 v26, vcc, s2, v72
	v_fmac_f64_e32 v[24:25], s[12:13], v[104:105]
	v_addc_co_u32_e32 v27, vcc, v73, v27, vcc
	global_store_dwordx2 v[26:27], v[24:25], off
.LBB10_22:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v26, 10, v166
	s_waitcnt vmcnt(8)
	v_mul_f64 v[24:25], v[16:17], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v26
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_24
	v_fma_f64 v[26:27], v[88:89], s[12:13], 0
	v_add_f64 v[26:27], v[32:33], v[26:27]
	s_mul_i32 s2, s16, 10
	v_fmac_f64_e32 v[26:27], s[8:9], v[108:109]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[26:27], s[14:15], v[20:21]
	v_fmac_f64_e32 v[26:27], s[8:9], v[22:23]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[20:21], v[24:25], v[26:27]
	v_mov_b32_e32 v23, s3
	v_add_co_u32_e32 v22, vcc, s2, v72
	v_fmac_f64_e32 v[20:21], s[12:13], v[98:99]
	v_addc_co_u32_e32 v23, vcc, v73, v23, vcc
	global_store_dwordx2 v[22:23], v[20:21], off
.LBB10_24:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v22, 11, v166
	s_waitcnt vmcnt(6)
	v_mul_f64 v[20:21], v[12:13], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v22
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_26
	v_fma_f64 v[22:23], v[82:83], s[12:13], 0
	v_add_f64 v[22:23], v[28:29], v[22:23]
	s_mul_i32 s2, s16, 11
	v_fmac_f64_e32 v[22:23], s[8:9], v[102:103]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[22:23], s[14:15], v[16:17]
	v_fmac_f64_e32 v[22:23], s[8:9], v[18:19]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[16:17], v[20:21], v[22:23]
	v_mov_b32_e32 v19, s3
	v_add_co_u32_e32 v18, vcc, s2, v72
	v_fmac_f64_e32 v[16:17], s[12:13], v[90:91]
	v_addc_co_u32_e32 v19, vcc, v73, v19, vcc
	global_store_dwordx2 v[18:19], v[16:17], off
.LBB10_26:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v18, 12, v166
	s_waitcnt vmcnt(4)
	v_mul_f64 v[16:17], v[8:9], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v18
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_28
	v_fma_f64 v[18:19], v[76:77], s[12:13], 0
	v_add_f64 v[18:19], v[24:25], v[18:19]
	s_mul_i32 s2, s16, 12
	v_fmac_f64_e32 v[18:19], s[8:9], v[92:93]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[18:19], s[14:15], v[12:13]
	v_fmac_f64_e32 v[18:19], s[8:9], v[14:15]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[12:13], v[16:17], v[18:19]
	v_mov_b32_e32 v15, s3
	v_add_co_u32_e32 v14, vcc, s2, v72
	v_fmac_f64_e32 v[12:13], s[12:13], v[84:85]
	v_addc_co_u32_e32 v15, vcc, v73, v15, vcc
	global_store_dwordx2 v[14:15], v[12:13], off
.LBB10_28:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v14, 13, v166
	s_waitcnt vmcnt(2)
	v_mul_f64 v[12:13], v[4:5], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_30
	v_fma_f64 v[14:15], v[68:69], s[12:13], 0
	v_add_f64 v[14:15], v[20:21], v[14:15]
	s_mul_i32 s2, s16, 13
	v_fmac_f64_e32 v[14:15], s[8:9], v[86:87]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[14:15], s[14:15], v[8:9]
	v_fmac_f64_e32 v[14:15], s[8:9], v[10:11]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[8:9], v[12:13], v[14:15]
	v_mov_b32_e32 v11, s3
	v_add_co_u32_e32 v10, vcc, s2, v72
	v_fmac_f64_e32 v[8:9], s[12:13], v[78:79]
	v_addc_co_u32_e32 v11, vcc, v73, v11, vcc
	global_store_dwordx2 v[10:11], v[8:9], off
.LBB10_30:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 14, v166
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_32
	v_fma_f64 v[8:9], v[64:65], s[12:13], 0
	v_add_f64 v[8:9], v[16:17], v[8:9]
	s_mul_i32 s2, s16, 14
	v_fmac_f64_e32 v[8:9], s[8:9], v[80:81]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[4:5]
	v_fmac_f64_e32 v[8:9], s[8:9], v[6:7]
	s_lshl_b64 s[2:3], s[2:3], 3
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[8:9], s[10:11], v[0:1]
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v72
	v_fmac_f64_e32 v[8:9], s[12:13], v[70:71]
	v_addc_co_u32_e32 v5, vcc, v73, v5, vcc
	global_store_dwordx2 v[4:5], v[8:9], off
.LBB10_32:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 15, v166
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB10_34
	v_fma_f64 v[4:5], v[62:63], s[12:13], 0
	v_add_f64 v[4:5], v[12:13], v[4:5]
	s_mul_i32 s0, s16, 15
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[4:5], s[8:9], v[74:75]
	s_ashr_i32 s1, s0, 31
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	v_fmac_f64_e32 v[4:5], s[8:9], v[2:3]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[4:5], s[10:11], v[60:61]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v72
	v_fmac_f64_e32 v[4:5], s[12:13], v[66:67]
	v_addc_co_u32_e32 v1, vcc, v73, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB10_34:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k4_m16
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 176
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 176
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
.Lfunc_end10:
	.size	k4_m16, .Lfunc_end10-k4_m16

	.protected	k5_m8
	.globl	k5_m8
	.p2align	8
	.type	k5_m8,@function
k5_m8:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_18
	s_load_dwordx4 s[16:19], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s0, s16, -1
	s_cmp_lg_u32 s8, 0
	v_cmp_gt_i32_e32 vcc, s0, v1
	s_cselect_b64 s[0:1], -1, 0
	s_add_i32 s2, s18, -1
	s_cmp_lt_i32 s8, s2
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[0:1], s[2:3], s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB11_18
	s_lshr_b32 s6, s9, 16
	s_mul_i32 s7, s7, s6
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v86, 3, v0
	s_mul_i32 s10, s17, s16
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mul_lo_u32 v0, v86, s16
	s_mul_i32 s6, s10, s8
	v_add3_u32 v60, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v61, 31, v60
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v60
	v_subb_co_u32_e32 v1, vcc, v61, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_lshl_b32 s6, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v58, vcc, s2, v0
	s_ashr_i32 s7, s6, 31
	v_addc_co_u32_e32 v59, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	s_ashr_i32 s21, s16, 31
	s_mov_b32 s20, s16
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v58
	v_addc_co_u32_e32 v1, vcc, v59, v1, vcc
	s_lshl_b64 s[18:19], s[20:21], 3
	v_mov_b32_e32 v12, s19
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v12, vcc
	v_add_co_u32_e32 v4, vcc, s18, v2
	v_addc_co_u32_e32 v5, vcc, v3, v12, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v12, vcc
	global_load_dwordx2 v[52:53], v[0:1], off
	global_load_dwordx2 v[42:43], v[2:3], off
	global_load_dwordx2 v[36:37], v[4:5], off
	global_load_dwordx2 v[32:33], v[6:7], off
	v_add_co_u32_e32 v0, vcc, s18, v6
	v_addc_co_u32_e32 v1, vcc, v7, v12, vcc
	global_load_dwordx2 v[30:31], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v0
	v_addc_co_u32_e32 v1, vcc, v1, v12, vcc
	v_lshlrev_b64 v[44:45], 3, v[60:61]
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v74, vcc, s2, v44
	v_addc_co_u32_e32 v75, vcc, v2, v45, vcc
	v_not_b32_e32 v2, 47
	global_load_dwordx2 v[28:29], v[0:1], off
	v_mad_i64_i32 v[0:1], s[8:9], s16, v2, v[0:1]
	global_load_dwordx2 v[68:69], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s18, v74
	v_addc_co_u32_e32 v1, vcc, v75, v12, vcc
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v12, vcc
	v_add_co_u32_e32 v46, vcc, s18, v2
	v_addc_co_u32_e32 v47, vcc, v3, v12, vcc
	v_add_co_u32_e32 v84, vcc, s18, v46
	v_addc_co_u32_e32 v85, vcc, v47, v12, vcc
	v_add_co_u32_e32 v88, vcc, s18, v84
	v_addc_co_u32_e32 v89, vcc, v85, v12, vcc
	v_add_co_u32_e32 v90, vcc, s18, v88
	v_addc_co_u32_e32 v91, vcc, v89, v12, vcc
	v_add_co_u32_e32 v92, vcc, s18, v90
	v_addc_co_u32_e32 v93, vcc, v91, v12, vcc
	v_add_co_u32_e32 v4, vcc, s18, v92
	v_addc_co_u32_e32 v5, vcc, v93, v12, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	global_load_dwordx2 v[34:35], v[4:5], off
	v_mov_b32_e32 v4, s9
	v_add_co_u32_e32 v80, vcc, s8, v74
	v_addc_co_u32_e32 v81, vcc, v75, v4, vcc
	v_add_co_u32_e32 v4, vcc, s18, v80
	v_addc_co_u32_e32 v5, vcc, v81, v12, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, v5, v12, vcc
	v_add_co_u32_e32 v8, vcc, s18, v6
	v_addc_co_u32_e32 v9, vcc, v7, v12, vcc
	v_add_co_u32_e32 v10, vcc, s18, v8
	v_addc_co_u32_e32 v11, vcc, v9, v12, vcc
	global_load_dwordx2 v[66:67], v[74:75], off
	global_load_dwordx2 v[76:77], v[4:5], off
	global_load_dwordx2 v[72:73], v[6:7], off
	global_load_dwordx2 v[62:63], v[8:9], off
	global_load_dwordx2 v[54:55], v[10:11], off
	v_add_co_u32_e32 v4, vcc, s18, v10
	v_addc_co_u32_e32 v5, vcc, v11, v12, vcc
	global_load_dwordx2 v[48:49], v[4:5], off
	v_add_co_u32_e32 v4, vcc, s18, v4
	v_addc_co_u32_e32 v5, vcc, v5, v12, vcc
	global_load_dwordx2 v[40:41], v[4:5], off
	v_add_co_u32_e32 v94, vcc, s18, v4
	v_addc_co_u32_e32 v95, vcc, v5, v12, vcc
	global_load_dwordx2 v[38:39], v[94:95], off
	global_load_dwordx2 v[82:83], v[0:1], off offset:8
	global_load_dwordx4 v[24:27], v[0:1], off offset:-8
	global_load_dwordx2 v[78:79], v[2:3], off offset:8
	global_load_dwordx4 v[20:23], v[2:3], off offset:-8
	global_load_dwordx2 v[70:71], v[46:47], off offset:8
	global_load_dwordx4 v[16:19], v[46:47], off offset:-8
	global_load_dwordx2 v[64:65], v[84:85], off offset:8
	global_load_dwordx4 v[12:15], v[84:85], off offset:-8
	global_load_dwordx2 v[56:57], v[88:89], off offset:-8
	global_load_dwordx4 v[8:11], v[88:89], off
	global_load_dwordx2 v[50:51], v[90:91], off offset:-8
	global_load_dwordx4 v[4:7], v[90:91], off
	global_load_dwordx2 v[46:47], v[92:93], off offset:-8
	global_load_dwordx4 v[0:3], v[92:93], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v84, s1
	v_add_co_u32_e32 v44, vcc, s0, v44
	s_add_i32 s4, s17, -1
	v_addc_co_u32_e32 v45, vcc, v84, v45, vcc
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s4, v86
	s_and_b64 s[22:23], vcc, s[0:1]
	s_waitcnt vmcnt(12) lgkmcnt(0)
	v_mul_f64 v[84:85], v[26:27], s[10:11]
	s_and_saveexec_b64 s[0:1], s[22:23]
	s_cbranch_execz .LBB11_4
	v_mov_b32_e32 v87, s21
	v_subrev_co_u32_e32 v60, vcc, s20, v60
	v_subb_co_u32_e32 v61, vcc, v61, v87, vcc
	v_lshlrev_b64 v[60:61], 3, v[60:61]
	v_mov_b32_e32 v87, s3
	v_add_co_u32_e32 v60, vcc, s2, v60
	v_addc_co_u32_e32 v61, vcc, v87, v61, vcc
	global_load_dwordx2 v[88:89], v[58:59], off
	global_load_dwordx2 v[90:91], v[60:61], off
	global_load_dwordx2 v[92:93], v[74:75], off offset:-8
	global_load_dwordx2 v[94:95], v[74:75], off offset:8
	s_nop 0
	global_load_dwordx2 v[58:59], v[80:81], off
	s_waitcnt vmcnt(4)
	v_fma_f64 v[60:61], v[88:89], s[12:13], 0
	s_waitcnt vmcnt(3)
	v_fmac_f64_e32 v[60:61], s[10:11], v[90:91]
	s_waitcnt vmcnt(2)
	v_fmac_f64_e32 v[60:61], s[8:9], v[92:93]
	v_fmac_f64_e32 v[60:61], s[14:15], v[66:67]
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[60:61], s[8:9], v[94:95]
	v_add_f64 v[60:61], v[84:85], v[60:61]
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[60:61], s[12:13], v[58:59]
	global_store_dwordx2 v[44:45], v[60:61], off glc slc
.LBB11_4:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v60, 1, v86
	s_waitcnt vmcnt(10)
	v_mul_f64 v[58:59], v[22:23], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v60
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_6
	v_fma_f64 v[60:61], v[68:69], s[12:13], 0
	v_fmac_f64_e32 v[60:61], s[10:11], v[66:67]
	v_fmac_f64_e32 v[60:61], s[8:9], v[24:25]
	v_fmac_f64_e32 v[60:61], s[14:15], v[26:27]
	v_fmac_f64_e32 v[60:61], s[8:9], v[82:83]
	v_add_f64 v[24:25], v[58:59], v[60:61]
	v_mov_b32_e32 v27, s19
	v_add_co_u32_e32 v26, vcc, s18, v44
	v_fmac_f64_e32 v[24:25], s[12:13], v[76:77]
	v_addc_co_u32_e32 v27, vcc, v45, v27, vcc
	global_store_dwordx2 v[26:27], v[24:25], off glc slc
.LBB11_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v26, 2, v86
	s_waitcnt vmcnt(8)
	v_mul_f64 v[24:25], v[18:19], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v26
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_8
	v_fma_f64 v[26:27], v[52:53], s[12:13], 0
	v_add_f64 v[26:27], v[84:85], v[26:27]
	v_fmac_f64_e32 v[26:27], s[8:9], v[20:21]
	v_fmac_f64_e32 v[26:27], s[14:15], v[22:23]
	v_fmac_f64_e32 v[26:27], s[8:9], v[78:79]
	v_add_f64 v[20:21], v[24:25], v[26:27]
	v_mov_b32_e32 v23, s7
	v_add_co_u32_e32 v22, vcc, s6, v44
	v_fmac_f64_e32 v[20:21], s[12:13], v[72:73]
	v_addc_co_u32_e32 v23, vcc, v45, v23, vcc
	global_store_dwordx2 v[22:23], v[20:21], off glc slc
.LBB11_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v22, 3, v86
	s_waitcnt vmcnt(6)
	v_mul_f64 v[20:21], v[14:15], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v22
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_10
	v_fma_f64 v[22:23], v[42:43], s[12:13], 0
	v_add_f64 v[22:23], v[58:59], v[22:23]
	s_mul_i32 s2, s16, 3
	v_fmac_f64_e32 v[22:23], s[8:9], v[16:17]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[22:23], s[14:15], v[18:19]
	v_fmac_f64_e32 v[22:23], s[8:9], v[70:71]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[16:17], v[20:21], v[22:23]
	v_mov_b32_e32 v19, s3
	v_add_co_u32_e32 v18, vcc, s2, v44
	v_fmac_f64_e32 v[16:17], s[12:13], v[62:63]
	v_addc_co_u32_e32 v19, vcc, v45, v19, vcc
	global_store_dwordx2 v[18:19], v[16:17], off glc slc
.LBB11_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v18, 4, v86
	s_waitcnt vmcnt(4)
	v_mul_f64 v[16:17], v[8:9], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v18
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_12
	v_fma_f64 v[18:19], v[36:37], s[12:13], 0
	v_add_f64 v[18:19], v[24:25], v[18:19]
	s_lshl_b32 s2, s16, 2
	v_fmac_f64_e32 v[18:19], s[8:9], v[12:13]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[18:19], s[14:15], v[14:15]
	v_fmac_f64_e32 v[18:19], s[8:9], v[64:65]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[12:13], v[16:17], v[18:19]
	v_mov_b32_e32 v15, s3
	v_add_co_u32_e32 v14, vcc, s2, v44
	v_fmac_f64_e32 v[12:13], s[12:13], v[54:55]
	v_addc_co_u32_e32 v15, vcc, v45, v15, vcc
	global_store_dwordx2 v[14:15], v[12:13], off glc slc
.LBB11_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v14, 5, v86
	s_waitcnt vmcnt(2)
	v_mul_f64 v[12:13], v[4:5], s[10:11]
	v_cmp_gt_i32_e32 vcc, s4, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_14
	v_fma_f64 v[14:15], v[32:33], s[12:13], 0
	v_add_f64 v[14:15], v[20:21], v[14:15]
	s_mul_i32 s2, s16, 5
	v_fmac_f64_e32 v[14:15], s[8:9], v[56:57]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[14:15], s[14:15], v[8:9]
	v_fmac_f64_e32 v[14:15], s[8:9], v[10:11]
	s_lshl_b64 s[2:3], s[2:3], 3
	v_add_f64 v[8:9], v[12:13], v[14:15]
	v_mov_b32_e32 v11, s3
	v_add_co_u32_e32 v10, vcc, s2, v44
	v_fmac_f64_e32 v[8:9], s[12:13], v[48:49]
	v_addc_co_u32_e32 v11, vcc, v45, v11, vcc
	global_store_dwordx2 v[10:11], v[8:9], off glc slc
.LBB11_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v8, 6, v86
	v_cmp_gt_i32_e32 vcc, s4, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_16
	v_fma_f64 v[8:9], v[30:31], s[12:13], 0
	v_add_f64 v[8:9], v[16:17], v[8:9]
	s_mul_i32 s2, s16, 6
	v_fmac_f64_e32 v[8:9], s[8:9], v[50:51]
	s_ashr_i32 s3, s2, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[4:5]
	v_fmac_f64_e32 v[8:9], s[8:9], v[6:7]
	s_lshl_b64 s[2:3], s[2:3], 3
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[8:9], s[10:11], v[0:1]
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v44
	v_fmac_f64_e32 v[8:9], s[12:13], v[40:41]
	v_addc_co_u32_e32 v5, vcc, v45, v5, vcc
	global_store_dwordx2 v[4:5], v[8:9], off glc slc
.LBB11_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 7, v86
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB11_18
	v_fma_f64 v[4:5], v[28:29], s[12:13], 0
	v_add_f64 v[4:5], v[12:13], v[4:5]
	s_mul_i32 s0, s16, 7
	s_waitcnt vmcnt(1)
	v_fmac_f64_e32 v[4:5], s[8:9], v[46:47]
	s_ashr_i32 s1, s0, 31
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	v_fmac_f64_e32 v[4:5], s[8:9], v[2:3]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[4:5], s[10:11], v[34:35]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v44
	v_fmac_f64_e32 v[4:5], s[12:13], v[38:39]
	v_addc_co_u32_e32 v1, vcc, v45, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off glc slc
.LBB11_18:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel k5_m8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 320
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 1
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 96
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 96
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
.Lfunc_end11:
	.size	k5_m8, .Lfunc_end11-k5_m8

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
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k1
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         k1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     24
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k2_m1
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         k2_m1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     24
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k2_m2
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k2_m2.kd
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k2_m4
    .private_segment_fixed_size: 0
    .sgpr_count:     32
    .sgpr_spill_count: 0
    .symbol:         k2_m4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     58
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k2_m8
    .private_segment_fixed_size: 0
    .sgpr_count:     42
    .sgpr_spill_count: 0
    .symbol:         k2_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     98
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k3_m1
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         k3_m1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     20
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k3_m2
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k3_m2.kd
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k3_m4
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k3_m4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     58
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 1024
    .name:           k3_m8
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k3_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     90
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 256
    .name:           k4_m8
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k4_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     96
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 256
    .name:           k4_m16
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k4_m16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     176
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
      - .offset:         24
        .size:           4
        .value_kind:     by_value
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           8
        .value_kind:     by_value
      - .offset:         48
        .size:           8
        .value_kind:     by_value
      - .offset:         56
        .size:           8
        .value_kind:     by_value
      - .offset:         64
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         68
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         72
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         76
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         78
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         80
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         82
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         84
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         86
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         104
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         112
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         120
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         128
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 320
    .max_flat_workgroup_size: 256
    .name:           k5_m8
    .private_segment_fixed_size: 0
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k5_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     96
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
