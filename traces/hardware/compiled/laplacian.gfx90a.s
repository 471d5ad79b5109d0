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
	v_add3_u32 v0, v1, s7, v0
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[2:3], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s3
	v_add_co_u32_e32 v4, vcc, s2, v2
	v_addc_co_u32_e32 v5, vcc, v5, v3, vcc
	s_ashr_i32 s13, s12, 31
	v_mov_b32_e32 v13, s13
	v_subrev_co_u32_e32 v12, vcc, s12, v0
	v_subb_co_u32_e32 v13, vcc, v1, v13, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v14, s3
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v14, v13, vcc
	s_lshl_b64 s[8:9], s[12:13], 3
	v_mov_b32_e32 v15, s9
	v_add_co_u32_e32 v14, vcc, s8, v4
	v_addc_co_u32_e32 v15, vcc, v5, v15, vcc
	s_ashr_i32 s7, s6, 31
	v_mov_b32_e32 v16, s7
	v_subrev_co_u32_e32 v0, vcc, s6, v0
	global_load_dwordx2 v[6:7], v[4:5], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v1, vcc, v1, v16, vcc
	global_load_dwordx2 v[8:9], v[4:5], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	global_load_dwordx2 v[10:11], v[4:5], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	global_load_dwordx2 v[12:13], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v16, v1, vcc
	s_lshl_b64 s[2:3], s[6:7], 3
	global_load_dwordx2 v[14:15], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v4, vcc, s2, v4
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v5, vcc, v5, v16, vcc
	global_load_dwordx2 v[4:5], v[4:5], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v16, s1
	s_waitcnt vmcnt(4)
	v_add_f64 v[8:9], v[8:9], v[10:11]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[8:9], v[8:9], s[8:9]
	v_fmac_f64_e32 v[8:9], s[14:15], v[6:7]
	s_waitcnt vmcnt(2)
	v_add_f64 v[6:7], v[12:13], v[14:15]
	v_fmac_f64_e32 v[8:9], s[10:11], v[6:7]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[4:5]
	v_fmac_f64_e32 v[8:9], s[12:13], v[0:1]
	v_add_co_u32_e32 v0, vcc, s0, v2
	v_addc_co_u32_e32 v1, vcc, v16, v3, vcc
	global_store_dwordx2 v[0:1], v[8:9], off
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
		.amdhsa_next_free_vgpr 17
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
.Lfunc_end0:
	.size	k1, .Lfunc_end0-k1

	.protected	k2_m1
	.globl	k2_m1
	.p2align	8
	.type	k2_m1,@function
k2_m1:
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB1_4
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB1_4
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	v_add_u32_e32 v16, s7, v0
	s_mul_i32 s2, s1, s0
	v_mul_lo_u32 v0, v16, s0
	s_mul_i32 s3, s2, s8
	v_add3_u32 v12, v1, s3, v0
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshlrev_b64 v[0:1], 3, v[12:13]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s15
	v_add_co_u32_e32 v14, vcc, s14, v0
	v_addc_co_u32_e32 v15, vcc, v2, v1, vcc
	s_ashr_i32 s7, s0, 31
	v_mov_b32_e32 v9, s7
	v_subrev_co_u32_e32 v8, vcc, s0, v12
	v_subb_co_u32_e32 v9, vcc, v13, v9, vcc
	v_lshlrev_b64 v[8:9], 3, v[8:9]
	s_mov_b32 s6, s0
	v_mov_b32_e32 v10, s15
	v_add_co_u32_e32 v8, vcc, s14, v8
	v_addc_co_u32_e32 v9, vcc, v10, v9, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v11, s7
	v_add_co_u32_e32 v10, vcc, s6, v14
	v_addc_co_u32_e32 v11, vcc, v15, v11, vcc
	s_ashr_i32 s3, s2, 31
	v_mov_b32_e32 v17, s3
	v_subrev_co_u32_e32 v12, vcc, s2, v12
	global_load_dwordx2 v[2:3], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v13, vcc, v13, v17, vcc
	global_load_dwordx2 v[4:5], v[14:15], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	global_load_dwordx2 v[6:7], v[14:15], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v17, s15
	v_add_co_u32_e32 v12, vcc, s14, v12
	global_load_dwordx2 v[8:9], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v13, vcc, v17, v13, vcc
	s_lshl_b64 s[2:3], s[2:3], 3
	global_load_dwordx2 v[10:11], v[10:11], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v17, s3
	v_add_co_u32_e32 v14, vcc, s2, v14
	global_load_dwordx2 v[12:13], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v15, vcc, v15, v17, vcc
	global_load_dwordx2 v[14:15], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s0, s1, -1
	v_cmp_ne_u32_e32 vcc, 0, v16
	v_cmp_gt_i32_e64 s[0:1], s0, v16
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB1_4
	s_load_dwordx8 s[16:23], s[4:5], 0x20
	s_waitcnt vmcnt(4)
	v_add_f64 v[4:5], v[4:5], v[6:7]
	v_mov_b32_e32 v16, s13
	v_add_co_u32_e32 v0, vcc, s12, v0
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[16:17]
	v_fmac_f64_e32 v[4:5], s[22:23], v[2:3]
	s_waitcnt vmcnt(2)
	v_add_f64 v[2:3], v[8:9], v[10:11]
	v_fmac_f64_e32 v[4:5], s[18:19], v[2:3]
	s_waitcnt vmcnt(0)
	v_add_f64 v[2:3], v[12:13], v[14:15]
	v_addc_co_u32_e32 v1, vcc, v16, v1, vcc
	v_fmac_f64_e32 v[4:5], s[20:21], v[2:3]
	global_store_dwordx2 v[0:1], v[4:5], off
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
		.amdhsa_next_free_vgpr 18
		.amdhsa_next_free_sgpr 24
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
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB2_6
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[16:19], s[4:5], 0x0
	v_lshlrev_b32_e32 v26, 1, v0
	s_mul_i32 s2, s1, s0
	v_mul_lo_u32 v0, v26, s0
	s_mul_i32 s3, s2, s8
	v_add3_u32 v10, v1, s3, v0
	v_ashrrev_i32_e32 v11, 31, v10
	s_lshl_b32 s6, s0, 1
	v_lshlrev_b64 v[24:25], 3, v[10:11]
	s_ashr_i32 s7, s6, 31
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s19
	v_add_co_u32_e32 v14, vcc, s18, v24
	v_addc_co_u32_e32 v15, vcc, v0, v25, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v0, s7
	v_add_co_u32_e32 v16, vcc, s6, v14
	v_addc_co_u32_e32 v17, vcc, v15, v0, vcc
	s_ashr_i32 s7, s0, 31
	v_mov_b32_e32 v7, s7
	v_subrev_co_u32_e32 v6, vcc, s0, v10
	v_subb_co_u32_e32 v7, vcc, v11, v7, vcc
	v_lshlrev_b64 v[6:7], 3, v[6:7]
	v_mov_b32_e32 v8, s19
	v_add_co_u32_e32 v6, vcc, s18, v6
	s_ashr_i32 s3, s2, 31
	v_addc_co_u32_e32 v7, vcc, v8, v7, vcc
	v_mov_b32_e32 v9, s3
	v_subrev_co_u32_e32 v8, vcc, s2, v10
	v_subb_co_u32_e32 v9, vcc, v11, v9, vcc
	v_lshlrev_b64 v[8:9], 3, v[8:9]
	v_mov_b32_e32 v12, s19
	v_add_co_u32_e32 v8, vcc, s18, v8
	v_addc_co_u32_e32 v9, vcc, v12, v9, vcc
	s_lshl_b64 s[8:9], s[2:3], 3
	v_mov_b32_e32 v27, s9
	v_add_co_u32_e32 v12, vcc, s8, v14
	v_addc_co_u32_e32 v13, vcc, v15, v27, vcc
	s_mov_b32 s6, s0
	global_load_dwordx2 v[0:1], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v18, s7
	v_add_co_u32_e32 v20, vcc, s0, v10
	global_load_dwordx2 v[2:3], v[14:15], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v21, vcc, v18, v11, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	global_load_dwordx2 v[4:5], v[14:15], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v10, s7
	v_add_co_u32_e32 v22, vcc, s6, v14
	global_load_dwordx2 v[6:7], v[6:7], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v23, vcc, v15, v10, vcc
	global_load_dwordx2 v[8:9], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v28, s3
	v_subrev_co_u32_e32 v20, vcc, s2, v20
	global_load_dwordx2 v[12:13], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v21, vcc, v21, v28, vcc
	global_load_dwordx2 v[10:11], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[20:21], 3, v[20:21]
	global_load_dwordx2 v[14:15], v[22:23], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v28, s19
	v_add_co_u32_e32 v20, vcc, s18, v20
	global_load_dwordx2 v[18:19], v[22:23], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v21, vcc, v28, v21, vcc
	global_load_dwordx2 v[16:17], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v22, vcc, s8, v22
	global_load_dwordx2 v[20:21], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v23, vcc, v23, v27, vcc
	global_load_dwordx2 v[22:23], v[22:23], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v27, s17
	v_add_co_u32_e32 v24, vcc, s16, v24
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s1, -1
	v_addc_co_u32_e32 v25, vcc, v27, v25, vcc
	v_cmp_ne_u32_e32 vcc, 0, v26
	v_cmp_gt_i32_e64 s[0:1], s2, v26
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB2_4
	s_waitcnt vmcnt(9)
	v_add_f64 v[2:3], v[2:3], v[4:5]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	v_fmac_f64_e32 v[2:3], s[14:15], v[0:1]
	s_waitcnt vmcnt(5)
	v_add_f64 v[4:5], v[6:7], v[10:11]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[8:9], v[12:13]
	v_fmac_f64_e32 v[2:3], s[12:13], v[4:5]
	global_store_dwordx2 v[24:25], v[2:3], off
.LBB2_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(10)
	v_or_b32_e32 v2, 1, v26
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB2_6
	s_waitcnt vmcnt(3)
	v_add_f64 v[2:3], v[14:15], v[18:19]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	v_fmac_f64_e32 v[2:3], s[14:15], v[10:11]
	s_waitcnt vmcnt(2)
	v_add_f64 v[0:1], v[0:1], v[16:17]
	v_fmac_f64_e32 v[2:3], s[10:11], v[0:1]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[20:21], v[22:23]
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v24
	v_addc_co_u32_e32 v1, vcc, v25, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 29
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 32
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
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB3_10
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[16:19], s[4:5], 0x0
	v_lshlrev_b32_e32 v46, 2, v0
	s_mul_i32 s2, s1, s0
	v_mul_lo_u32 v0, v46, s0
	s_mul_i32 s3, s2, s8
	v_add3_u32 v14, v1, s3, v0
	v_ashrrev_i32_e32 v15, 31, v14
	s_lshl_b32 s6, s0, 2
	v_lshlrev_b64 v[2:3], 3, v[14:15]
	s_ashr_i32 s7, s6, 31
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s19
	v_add_co_u32_e32 v20, vcc, s18, v2
	v_addc_co_u32_e32 v21, vcc, v0, v3, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v0, s7
	v_add_co_u32_e32 v18, vcc, s6, v20
	v_addc_co_u32_e32 v19, vcc, v21, v0, vcc
	s_ashr_i32 s7, s0, 31
	v_mov_b32_e32 v7, s7
	v_subrev_co_u32_e32 v6, vcc, s0, v14
	v_subb_co_u32_e32 v7, vcc, v15, v7, vcc
	global_load_dwordx2 v[0:1], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[6:7], 3, v[6:7]
	global_load_dwordx2 v[4:5], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v10, s19
	v_add_co_u32_e32 v6, vcc, s18, v6
	s_ashr_i32 s3, s2, 31
	global_load_dwordx2 v[8:9], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v7, vcc, v10, v7, vcc
	global_load_dwordx2 v[10:11], v[6:7], off
	v_mov_b32_e32 v7, s3
	v_subrev_co_u32_e32 v6, vcc, s2, v14
	v_subb_co_u32_e32 v7, vcc, v15, v7, vcc
	v_lshlrev_b64 v[6:7], 3, v[6:7]
	v_mov_b32_e32 v12, s19
	v_add_co_u32_e32 v6, vcc, s18, v6
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v7, vcc, v12, v7, vcc
	s_lshl_b64 s[8:9], s[2:3], 3
	global_load_dwordx2 v[16:17], v[6:7], off
	v_mov_b32_e32 v47, s9
	v_add_co_u32_e32 v6, vcc, s8, v20
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v7, vcc, v21, v47, vcc
	s_mov_b32 s6, s0
	global_load_dwordx2 v[22:23], v[6:7], off
	v_mov_b32_e32 v6, s7
	v_add_co_u32_e32 v28, vcc, s0, v14
	v_addc_co_u32_e32 v29, vcc, v6, v15, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v6, s7
	v_add_co_u32_e32 v12, vcc, s6, v20
	v_addc_co_u32_e32 v13, vcc, v21, v6, vcc
	v_mov_b32_e32 v30, s3
	v_subrev_co_u32_e32 v28, vcc, s2, v28
	v_subb_co_u32_e32 v29, vcc, v29, v30, vcc
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[28:29], 3, v[28:29]
	global_load_dwordx2 v[6:7], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v30, s19
	v_add_co_u32_e32 v28, vcc, s18, v28
	global_load_dwordx2 v[24:25], v[12:13], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v29, vcc, v30, v29, vcc
	global_load_dwordx2 v[26:27], v[12:13], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v12, vcc, s8, v12
	s_lshl_b32 s10, s0, 1
	global_load_dwordx2 v[28:29], v[28:29], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v13, vcc, v13, v47, vcc
	s_ashr_i32 s11, s10, 31
	global_load_dwordx2 v[32:33], v[12:13], off
	v_mov_b32_e32 v12, s11
	v_add_co_u32_e32 v36, vcc, s10, v14
	v_addc_co_u32_e32 v37, vcc, v12, v15, vcc
	s_lshl_b64 s[20:21], s[10:11], 3
	v_mov_b32_e32 v12, s21
	v_add_co_u32_e32 v38, vcc, s20, v20
	v_addc_co_u32_e32 v39, vcc, v21, v12, vcc
	v_mov_b32_e32 v40, s3
	v_subrev_co_u32_e32 v36, vcc, s2, v36
	v_subb_co_u32_e32 v37, vcc, v37, v40, vcc
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[36:37], 3, v[36:37]
	global_load_dwordx2 v[12:13], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v40, s19
	v_add_co_u32_e32 v36, vcc, s18, v36
	global_load_dwordx2 v[30:31], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v37, vcc, v40, v37, vcc
	global_load_dwordx2 v[34:35], v[38:39], off offset:8
	v_add_co_u32_e32 v38, vcc, s8, v38
	s_mul_i32 s10, s0, 3
	v_addc_co_u32_e32 v39, vcc, v39, v47, vcc
	s_ashr_i32 s11, s10, 31
	v_mov_b32_e32 v40, s11
	v_add_co_u32_e32 v42, vcc, s10, v14
	v_addc_co_u32_e32 v43, vcc, v40, v15, vcc
	s_lshl_b64 s[22:23], s[10:11], 3
	v_mov_b32_e32 v14, s23
	v_add_co_u32_e32 v44, vcc, s22, v20
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v45, vcc, v21, v14, vcc
	global_load_dwordx2 v[36:37], v[36:37], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v48, s3
	v_subrev_co_u32_e32 v42, vcc, s2, v42
	global_load_dwordx2 v[38:39], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v43, vcc, v43, v48, vcc
	global_load_dwordx2 v[14:15], v[44:45], off
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[42:43], 3, v[42:43]
	global_load_dwordx2 v[20:21], v[44:45], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v48, s19
	v_add_co_u32_e32 v42, vcc, s18, v42
	global_load_dwordx2 v[40:41], v[44:45], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v43, vcc, v48, v43, vcc
	global_load_dwordx2 v[18:19], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v44, vcc, s8, v44
	global_load_dwordx2 v[42:43], v[42:43], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v45, vcc, v45, v47, vcc
	global_load_dwordx2 v[44:45], v[44:45], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v47, s17
	v_add_co_u32_e32 v2, vcc, s16, v2
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s1, -1
	v_addc_co_u32_e32 v3, vcc, v47, v3, vcc
	v_cmp_ne_u32_e32 vcc, 0, v46
	v_cmp_gt_i32_e64 s[0:1], s2, v46
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB3_4
	s_waitcnt vmcnt(19)
	v_add_f64 v[4:5], v[4:5], v[8:9]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	s_waitcnt vmcnt(15)
	v_add_f64 v[8:9], v[10:11], v[6:7]
	v_fmac_f64_e32 v[4:5], s[10:11], v[8:9]
	v_add_f64 v[8:9], v[16:17], v[22:23]
	v_fmac_f64_e32 v[4:5], s[12:13], v[8:9]
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB3_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(20)
	v_or_b32_e32 v4, 1, v46
	v_cmp_gt_i32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_6
	s_waitcnt vmcnt(13)
	v_add_f64 v[4:5], v[24:25], v[26:27]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	v_fmac_f64_e32 v[4:5], s[14:15], v[6:7]
	s_waitcnt vmcnt(10)
	v_add_f64 v[0:1], v[0:1], v[12:13]
	v_fmac_f64_e32 v[4:5], s[10:11], v[0:1]
	v_add_f64 v[0:1], v[28:29], v[32:33]
	v_fmac_f64_e32 v[4:5], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s7
	v_add_co_u32_e32 v0, vcc, s6, v2
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB3_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 2, v46
	v_cmp_gt_i32_e32 vcc, s2, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_8
	s_waitcnt vmcnt(8)
	v_add_f64 v[0:1], v[30:31], v[34:35]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[12:13]
	s_waitcnt vmcnt(5)
	v_add_f64 v[4:5], v[6:7], v[14:15]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[36:37], v[38:39]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s21
	v_add_co_u32_e32 v4, vcc, s20, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB3_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 3, v46
	v_cmp_gt_i32_e32 vcc, s2, v0
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB3_10
	s_waitcnt vmcnt(3)
	v_add_f64 v[0:1], v[20:21], v[40:41]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[14:15]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[12:13], v[18:19]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[4:5], v[42:43], v[44:45]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v4, s23
	v_add_co_u32_e32 v2, vcc, s22, v2
	v_addc_co_u32_e32 v3, vcc, v3, v4, vcc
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
		.amdhsa_next_free_vgpr 49
		.amdhsa_next_free_sgpr 24
		.amdhsa_accum_offset 52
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
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB4_18
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	v_lshlrev_b32_e32 v92, 3, v0
	s_mul_i32 s10, s1, s0
	v_mul_lo_u32 v0, v92, s0
	s_mul_i32 s2, s10, s8
	v_add3_u32 v16, v1, s2, v0
	v_ashrrev_i32_e32 v17, 31, v16
	s_lshl_b32 s2, s0, 3
	v_lshlrev_b64 v[2:3], 3, v[16:17]
	s_ashr_i32 s3, s2, 31
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s15
	v_add_co_u32_e32 v18, vcc, s14, v2
	v_addc_co_u32_e32 v19, vcc, v0, v3, vcc
	s_lshl_b64 s[2:3], s[2:3], 3
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v8, vcc, s2, v18
	v_addc_co_u32_e32 v9, vcc, v19, v0, vcc
	s_ashr_i32 s3, s0, 31
	v_mov_b32_e32 v11, s3
	v_subrev_co_u32_e32 v10, vcc, s0, v16
	v_subb_co_u32_e32 v11, vcc, v17, v11, vcc
	v_lshlrev_b64 v[10:11], 3, v[10:11]
	v_mov_b32_e32 v12, s15
	v_add_co_u32_e32 v10, vcc, s14, v10
	s_ashr_i32 s11, s10, 31
	v_addc_co_u32_e32 v11, vcc, v12, v11, vcc
	v_mov_b32_e32 v13, s11
	v_subrev_co_u32_e32 v12, vcc, s10, v16
	v_subb_co_u32_e32 v13, vcc, v17, v13, vcc
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_mov_b32_e32 v14, s15
	v_add_co_u32_e32 v12, vcc, s14, v12
	v_addc_co_u32_e32 v13, vcc, v14, v13, vcc
	s_lshl_b64 s[8:9], s[10:11], 3
	v_mov_b32_e32 v44, s9
	v_add_co_u32_e32 v14, vcc, s8, v18
	v_addc_co_u32_e32 v15, vcc, v19, v44, vcc
	s_mov_b32 s2, s0
	v_mov_b32_e32 v20, s3
	v_add_co_u32_e32 v22, vcc, s0, v16
	v_addc_co_u32_e32 v23, vcc, v20, v17, vcc
	s_lshl_b64 s[2:3], s[2:3], 3
	v_mov_b32_e32 v21, s3
	v_add_co_u32_e32 v20, vcc, s2, v18
	v_addc_co_u32_e32 v21, vcc, v19, v21, vcc
	v_mov_b32_e32 v24, s11
	v_subrev_co_u32_e32 v22, vcc, s10, v22
	v_subb_co_u32_e32 v23, vcc, v23, v24, vcc
	v_lshlrev_b64 v[22:23], 3, v[22:23]
	v_mov_b32_e32 v24, s15
	v_add_co_u32_e32 v22, vcc, s14, v22
	v_addc_co_u32_e32 v23, vcc, v24, v23, vcc
	v_add_co_u32_e32 v24, vcc, s8, v20
	s_lshl_b32 s6, s0, 1
	v_addc_co_u32_e32 v25, vcc, v21, v44, vcc
	s_ashr_i32 s7, s6, 31
	v_mov_b32_e32 v26, s7
	v_add_co_u32_e32 v28, vcc, s6, v16
	v_addc_co_u32_e32 v29, vcc, v26, v17, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	v_mov_b32_e32 v27, s7
	v_add_co_u32_e32 v26, vcc, s6, v18
	v_addc_co_u32_e32 v27, vcc, v19, v27, vcc
	v_mov_b32_e32 v30, s11
	v_subrev_co_u32_e32 v28, vcc, s10, v28
	v_subb_co_u32_e32 v29, vcc, v29, v30, vcc
	v_lshlrev_b64 v[28:29], 3, v[28:29]
	v_mov_b32_e32 v30, s15
	v_add_co_u32_e32 v28, vcc, s14, v28
	v_addc_co_u32_e32 v29, vcc, v30, v29, vcc
	v_add_co_u32_e32 v30, vcc, s8, v26
	s_mul_i32 s16, s0, 3
	v_addc_co_u32_e32 v31, vcc, v27, v44, vcc
	s_ashr_i32 s17, s16, 31
	v_mov_b32_e32 v32, s17
	v_add_co_u32_e32 v34, vcc, s16, v16
	v_addc_co_u32_e32 v35, vcc, v32, v17, vcc
	s_lshl_b64 s[16:17], s[16:17], 3
	v_mov_b32_e32 v33, s17
	v_add_co_u32_e32 v32, vcc, s16, v18
	v_addc_co_u32_e32 v33, vcc, v19, v33, vcc
	v_mov_b32_e32 v36, s11
	v_subrev_co_u32_e32 v34, vcc, s10, v34
	v_subb_co_u32_e32 v35, vcc, v35, v36, vcc
	v_lshlrev_b64 v[34:35], 3, v[34:35]
	v_mov_b32_e32 v36, s15
	v_add_co_u32_e32 v34, vcc, s14, v34
	v_addc_co_u32_e32 v35, vcc, v36, v35, vcc
	v_add_co_u32_e32 v36, vcc, s8, v32
	s_lshl_b32 s18, s0, 2
	v_addc_co_u32_e32 v37, vcc, v33, v44, vcc
	s_ashr_i32 s19, s18, 31
	v_mov_b32_e32 v38, s19
	v_add_co_u32_e32 v40, vcc, s18, v16
	v_addc_co_u32_e32 v41, vcc, v38, v17, vcc
	s_lshl_b64 s[18:19], s[18:19], 3
	v_mov_b32_e32 v39, s19
	v_add_co_u32_e32 v38, vcc, s18, v18
	v_addc_co_u32_e32 v39, vcc, v19, v39, vcc
	v_mov_b32_e32 v42, s11
	v_subrev_co_u32_e32 v40, vcc, s10, v40
	v_subb_co_u32_e32 v41, vcc, v41, v42, vcc
	v_lshlrev_b64 v[40:41], 3, v[40:41]
	v_mov_b32_e32 v42, s15
	v_add_co_u32_e32 v40, vcc, s14, v40
	v_addc_co_u32_e32 v41, vcc, v42, v41, vcc
	v_add_co_u32_e32 v42, vcc, s8, v38
	s_mul_i32 s20, s0, 5
	v_addc_co_u32_e32 v43, vcc, v39, v44, vcc
	s_ashr_i32 s21, s20, 31
	v_mov_b32_e32 v45, s21
	v_add_co_u32_e32 v46, vcc, s20, v16
	v_addc_co_u32_e32 v45, vcc, v45, v17, vcc
	s_lshl_b64 s[20:21], s[20:21], 3
	v_mov_b32_e32 v47, s21
	v_add_co_u32_e32 v48, vcc, s20, v18
	v_addc_co_u32_e32 v49, vcc, v19, v47, vcc
	v_mov_b32_e32 v47, s11
	v_subrev_co_u32_e32 v46, vcc, s10, v46
	global_load_dwordx2 v[0:1], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v47, vcc, v45, v47, vcc
	global_load_dwordx2 v[4:5], v[18:19], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[46:47], 3, v[46:47]
	global_load_dwordx2 v[6:7], v[18:19], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v45, s15
	v_add_co_u32_e32 v60, vcc, s14, v46
	global_load_dwordx2 v[10:11], v[10:11], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v61, vcc, v45, v47, vcc
	global_load_dwordx2 v[12:13], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v62, vcc, s8, v48
	s_mul_i32 s22, s0, 6
	global_load_dwordx2 v[14:15], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v63, vcc, v49, v44, vcc
	s_ashr_i32 s23, s22, 31
	v_mov_b32_e32 v45, s23
	v_add_co_u32_e32 v46, vcc, s22, v16
	global_load_dwordx2 v[70:71], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v45, vcc, v45, v17, vcc
	s_lshl_b64 s[22:23], s[22:23], 3
	global_load_dwordx2 v[88:89], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v47, s23
	v_add_co_u32_e32 v74, vcc, s22, v18
	global_load_dwordx2 v[90:91], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v75, vcc, v19, v47, vcc
	global_load_dwordx2 v[84:85], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v47, s11
	v_subrev_co_u32_e32 v46, vcc, s10, v46
	global_load_dwordx2 v[86:87], v[24:25], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v47, vcc, v45, v47, vcc
	global_load_dwordx2 v[56:57], v[26:27], off
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[46:47], 3, v[46:47]
	global_load_dwordx2 v[80:81], v[26:27], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v45, s15
	v_add_co_u32_e32 v94, vcc, s14, v46
	s_mul_i32 s24, s0, 7
	global_load_dwordx2 v[82:83], v[26:27], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v95, vcc, v45, v47, vcc
	s_ashr_i32 s25, s24, 31
	global_load_dwordx2 v[76:77], v[28:29], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v45, s25
	v_add_co_u32_e32 v16, vcc, s24, v16
	global_load_dwordx2 v[78:79], v[30:31], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v17, vcc, v45, v17, vcc
	s_lshl_b64 s[24:25], s[24:25], 3
	global_load_dwordx2 v[46:47], v[32:33], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v45, s25
	v_add_co_u32_e32 v96, vcc, s24, v18
	global_load_dwordx2 v[68:69], v[32:33], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v97, vcc, v19, v45, vcc
	global_load_dwordx2 v[72:73], v[32:33], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v18, s11
	v_subrev_co_u32_e32 v16, vcc, s10, v16
	global_load_dwordx2 v[64:65], v[34:35], off
	;;#ASMSTART
	;;#ASMEND
	v_subb_co_u32_e32 v17, vcc, v17, v18, vcc
	global_load_dwordx2 v[66:67], v[36:37], off
	;;#ASMSTART
	;;#ASMEND
	v_lshlrev_b64 v[16:17], 3, v[16:17]
	global_load_dwordx2 v[36:37], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v18, s15
	v_add_co_u32_e32 v98, vcc, s14, v16
	global_load_dwordx2 v[54:55], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v99, vcc, v18, v17, vcc
	global_load_dwordx2 v[58:59], v[38:39], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v18, vcc, s8, v74
	global_load_dwordx2 v[50:51], v[40:41], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v19, vcc, v75, v44, vcc
	global_load_dwordx2 v[52:53], v[42:43], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v100, vcc, s8, v96
	global_load_dwordx2 v[24:25], v[48:49], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v101, vcc, v97, v44, vcc
	global_load_dwordx2 v[44:45], v[48:49], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[48:49], v[48:49], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[40:41], v[60:61], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[42:43], v[62:63], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[16:17], v[74:75], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[34:35], v[74:75], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[38:39], v[74:75], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[30:31], v[94:95], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[32:33], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[96:97], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[20:21], v[96:97], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[28:29], v[96:97], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[22:23], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[8:9], v[98:99], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[26:27], v[100:101], off
	v_mov_b32_e32 v60, s13
	v_add_co_u32_e32 v2, vcc, s12, v2
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_addc_co_u32_e32 v3, vcc, v60, v3, vcc
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s4, s1, -1
	v_cmp_ne_u32_e32 vcc, 0, v92
	v_cmp_gt_i32_e64 s[0:1], s4, v92
	s_and_b64 s[26:27], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[26:27]
	s_cbranch_execz .LBB4_4
	s_waitcnt vmcnt(39)
	v_add_f64 v[4:5], v[4:5], v[6:7]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	v_fmac_f64_e32 v[4:5], s[14:15], v[0:1]
	s_waitcnt vmcnt(35)
	v_add_f64 v[6:7], v[10:11], v[70:71]
	v_fmac_f64_e32 v[4:5], s[10:11], v[6:7]
	v_add_f64 v[6:7], v[12:13], v[14:15]
	v_fmac_f64_e32 v[4:5], s[12:13], v[6:7]
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB4_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(40)
	v_or_b32_e32 v4, 1, v92
	v_cmp_gt_i32_e32 vcc, s4, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_6
	s_waitcnt vmcnt(33)
	v_add_f64 v[4:5], v[88:89], v[90:91]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	v_fmac_f64_e32 v[4:5], s[14:15], v[70:71]
	s_waitcnt vmcnt(30)
	v_add_f64 v[0:1], v[0:1], v[56:57]
	v_fmac_f64_e32 v[4:5], s[10:11], v[0:1]
	v_add_f64 v[0:1], v[84:85], v[86:87]
	v_fmac_f64_e32 v[4:5], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v0, vcc, s2, v2
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dwordx2 v[0:1], v[4:5], off
.LBB4_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 2, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_8
	s_waitcnt vmcnt(28)
	v_add_f64 v[0:1], v[80:81], v[82:83]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[56:57]
	s_waitcnt vmcnt(25)
	v_add_f64 v[4:5], v[70:71], v[46:47]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[76:77], v[78:79]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s7
	v_add_co_u32_e32 v4, vcc, s6, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 3, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_10
	s_waitcnt vmcnt(23)
	v_add_f64 v[0:1], v[68:69], v[72:73]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[46:47]
	s_waitcnt vmcnt(20)
	v_add_f64 v[4:5], v[56:57], v[36:37]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[64:65], v[66:67]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s17
	v_add_co_u32_e32 v4, vcc, s16, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 4, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_12
	s_waitcnt vmcnt(18)
	v_add_f64 v[0:1], v[54:55], v[58:59]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[36:37]
	s_waitcnt vmcnt(15)
	v_add_f64 v[4:5], v[46:47], v[24:25]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[50:51], v[52:53]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s19
	v_add_co_u32_e32 v4, vcc, s18, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 5, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_14
	s_waitcnt vmcnt(13)
	v_add_f64 v[0:1], v[44:45], v[48:49]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[24:25]
	s_waitcnt vmcnt(10)
	v_add_f64 v[4:5], v[36:37], v[16:17]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[40:41], v[42:43]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s21
	v_add_co_u32_e32 v4, vcc, s20, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 6, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_16
	s_waitcnt vmcnt(8)
	v_add_f64 v[0:1], v[34:35], v[38:39]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[16:17]
	s_waitcnt vmcnt(5)
	v_add_f64 v[4:5], v[24:25], v[18:19]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	v_add_f64 v[4:5], v[30:31], v[32:33]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s23
	v_add_co_u32_e32 v4, vcc, s22, v2
	v_addc_co_u32_e32 v5, vcc, v3, v5, vcc
	global_store_dwordx2 v[4:5], v[0:1], off
.LBB4_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v0, 7, v92
	v_cmp_gt_i32_e32 vcc, s4, v0
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB4_18
	s_waitcnt vmcnt(3)
	v_add_f64 v[0:1], v[20:21], v[28:29]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[0:1], v[0:1], s[8:9]
	v_fmac_f64_e32 v[0:1], s[14:15], v[18:19]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[16:17], v[22:23]
	v_fmac_f64_e32 v[0:1], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[4:5], v[8:9], v[26:27]
	v_fmac_f64_e32 v[0:1], s[12:13], v[4:5]
	v_mov_b32_e32 v4, s25
	v_add_co_u32_e32 v2, vcc, s24, v2
	v_addc_co_u32_e32 v3, vcc, v3, v4, vcc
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
		.amdhsa_next_free_vgpr 102
		.amdhsa_next_free_sgpr 28
		.amdhsa_accum_offset 104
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
	s_load_dword s9, s[4:5], 0x4c
	v_and_b32_e32 v1, 0x3ff, v0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s9, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v1, s6, v1
	v_cmp_ne_u32_e32 vcc, 0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_4
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB5_4
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v16, s7, v0
	s_mul_i32 s2, s1, s0
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	v_mul_lo_u32 v0, v16, s0
	s_mul_i32 s3, s2, s8
	v_add3_u32 v4, v1, s3, v0
	s_ashr_i32 s3, s2, 31
	v_ashrrev_i32_e32 v5, 31, v4
	v_mov_b32_e32 v1, s3
	v_subrev_co_u32_e32 v0, vcc, s2, v4
	v_subb_co_u32_e32 v1, vcc, v5, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s15
	v_add_co_u32_e32 v0, vcc, s14, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_ashr_i32 s7, s0, 31
	v_mov_b32_e32 v3, s7
	v_subrev_co_u32_e32 v2, vcc, s0, v4
	v_subb_co_u32_e32 v3, vcc, v5, v3, vcc
	v_lshlrev_b64 v[2:3], 3, v[2:3]
	v_mov_b32_e32 v6, s15
	v_add_co_u32_e32 v2, vcc, s14, v2
	v_addc_co_u32_e32 v3, vcc, v6, v3, vcc
	v_lshlrev_b64 v[4:5], 3, v[4:5]
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	s_mov_b32 s6, s0
	v_add_co_u32_e32 v14, vcc, s14, v4
	global_load_dwordx2 v[2:3], v[2:3], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v15, vcc, v6, v5, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	global_load_dwordx2 v[8:9], v[14:15], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v13, s7
	v_add_co_u32_e32 v12, vcc, s6, v14
	global_load_dwordx2 v[6:7], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v13, vcc, v15, v13, vcc
	s_lshl_b64 s[2:3], s[2:3], 3
	global_load_dwordx2 v[10:11], v[14:15], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v17, s3
	v_add_co_u32_e32 v14, vcc, s2, v14
	global_load_dwordx2 v[12:13], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v15, vcc, v15, v17, vcc
	global_load_dwordx2 v[14:15], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s0, s1, -1
	v_cmp_ne_u32_e32 vcc, 0, v16
	v_cmp_gt_i32_e64 s[0:1], s0, v16
	s_and_b64 s[0:1], vcc, s[0:1]
	s_and_b64 exec, exec, s[0:1]
	s_cbranch_execz .LBB5_4
	s_load_dwordx8 s[16:23], s[4:5], 0x20
	s_waitcnt vmcnt(2)
	v_add_f64 v[8:9], v[8:9], v[10:11]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[12:13]
	v_mov_b32_e32 v16, s13
	v_add_co_u32_e32 v4, vcc, s12, v4
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[8:9], v[8:9], s[16:17]
	v_fmac_f64_e32 v[8:9], s[22:23], v[6:7]
	v_fmac_f64_e32 v[8:9], s[18:19], v[2:3]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[14:15]
	v_addc_co_u32_e32 v5, vcc, v16, v5, vcc
	v_fmac_f64_e32 v[8:9], s[20:21], v[0:1]
	global_store_dwordx2 v[4:5], v[8:9], off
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
		.amdhsa_next_free_vgpr 18
		.amdhsa_next_free_sgpr 24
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
	s_load_dwordx4 s[0:3], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_add_i32 s3, s0, -1
	s_cmp_lg_u32 s8, 0
	s_cselect_b64 s[10:11], -1, 0
	s_add_i32 s2, s2, -1
	s_cmp_lt_i32 s8, s2
	v_cmp_gt_i32_e32 vcc, s3, v1
	s_cselect_b64 s[2:3], -1, 0
	s_and_b64 s[2:3], vcc, s[2:3]
	s_and_b64 s[2:3], s[2:3], s[10:11]
	s_and_b64 exec, exec, s[2:3]
	s_cbranch_execz .LBB6_6
	s_lshr_b32 s2, s9, 16
	s_mul_i32 s7, s7, s2
	v_bfe_u32 v0, v0, 10, 10
	v_add_u32_e32 v0, s7, v0
	v_lshlrev_b32_e32 v26, 1, v0
	s_mul_i32 s6, s1, s0
	s_load_dwordx4 s[16:19], s[4:5], 0x0
	v_mul_lo_u32 v0, v26, s0
	s_mul_i32 s2, s6, s8
	v_add3_u32 v4, v1, s2, v0
	s_ashr_i32 s7, s6, 31
	v_ashrrev_i32_e32 v5, 31, v4
	v_mov_b32_e32 v1, s7
	v_subrev_co_u32_e32 v0, vcc, s6, v4
	v_subb_co_u32_e32 v1, vcc, v5, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s19
	v_add_co_u32_e32 v0, vcc, s18, v0
	s_ashr_i32 s9, s0, 31
	s_mov_b32 s8, s0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[2:3], s[8:9], 3
	global_load_dwordx2 v[2:3], v[0:1], off
	v_mov_b32_e32 v27, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v1, v27, vcc
	v_mov_b32_e32 v7, s9
	v_subrev_co_u32_e32 v6, vcc, s0, v4
	v_subb_co_u32_e32 v7, vcc, v5, v7, vcc
	v_lshlrev_b64 v[6:7], 3, v[6:7]
	v_mov_b32_e32 v8, s19
	v_add_co_u32_e32 v6, vcc, s18, v6
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v7, vcc, v8, v7, vcc
	v_lshlrev_b64 v[22:23], 3, v[4:5]
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v4, s19
	v_add_co_u32_e32 v20, vcc, s18, v22
	global_load_dwordx2 v[6:7], v[6:7], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v21, vcc, v4, v23, vcc
	global_load_dwordx2 v[16:17], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[4:5], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v14, vcc, s2, v20
	global_load_dwordx2 v[18:19], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v15, vcc, v21, v27, vcc
	global_load_dwordx2 v[10:11], v[14:15], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[8:9], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[12:13], v[14:15], off offset:8
	v_add_co_u32_e32 v14, vcc, s2, v14
	v_addc_co_u32_e32 v15, vcc, v15, v27, vcc
	s_lshl_b64 s[6:7], s[6:7], 3
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v24, s7
	v_add_co_u32_e32 v20, vcc, s6, v20
	global_load_dwordx2 v[14:15], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v21, vcc, v21, v24, vcc
	global_load_dwordx2 v[24:25], v[20:21], off
	v_add_co_u32_e32 v20, vcc, s2, v20
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v21, vcc, v21, v27, vcc
	global_load_dwordx2 v[20:21], v[20:21], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v27, s17
	v_add_co_u32_e32 v22, vcc, s16, v22
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s4, s1, -1
	v_addc_co_u32_e32 v23, vcc, v27, v23, vcc
	v_cmp_ne_u32_e32 vcc, 0, v26
	v_cmp_gt_i32_e64 s[0:1], s4, v26
	s_and_b64 s[6:7], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[6:7]
	s_cbranch_execz .LBB6_4
	s_waitcnt vmcnt(6)
	v_add_f64 v[16:17], v[16:17], v[18:19]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[16:17], v[16:17], s[8:9]
	v_fmac_f64_e32 v[16:17], s[14:15], v[4:5]
	s_waitcnt vmcnt(4)
	v_add_f64 v[6:7], v[6:7], v[8:9]
	v_fmac_f64_e32 v[16:17], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[24:25]
	v_fmac_f64_e32 v[16:17], s[12:13], v[2:3]
	global_store_dwordx2 v[22:23], v[16:17], off
.LBB6_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(11)
	v_or_b32_e32 v2, 1, v26
	v_cmp_gt_i32_e32 vcc, s4, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB6_6
	s_waitcnt vmcnt(3)
	v_add_f64 v[2:3], v[10:11], v[12:13]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	v_fmac_f64_e32 v[2:3], s[14:15], v[8:9]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[4:5], v[14:15]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[20:21]
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v0, vcc, s2, v22
	v_addc_co_u32_e32 v1, vcc, v23, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 28
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 28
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
	v_add3_u32 v4, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v5, 31, v4
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v4
	v_subb_co_u32_e32 v1, vcc, v5, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	s_ashr_i32 s9, s16, 31
	s_mov_b32 s8, s16
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[8:9], 3
	global_load_dwordx2 v[10:11], v[0:1], off
	v_mov_b32_e32 v47, s7
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v47, vcc
	global_load_dwordx2 v[6:7], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v47, vcc
	global_load_dwordx2 v[2:3], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	v_addc_co_u32_e32 v1, vcc, v1, v47, vcc
	v_mov_b32_e32 v9, s9
	v_subrev_co_u32_e32 v8, vcc, s16, v4
	v_subb_co_u32_e32 v9, vcc, v5, v9, vcc
	v_lshlrev_b64 v[8:9], 3, v[8:9]
	v_mov_b32_e32 v12, s3
	v_add_co_u32_e32 v8, vcc, s2, v8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v9, vcc, v12, v9, vcc
	v_lshlrev_b64 v[24:25], 3, v[4:5]
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v4, s3
	v_add_co_u32_e32 v26, vcc, s2, v24
	global_load_dwordx2 v[30:31], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v27, vcc, v4, v25, vcc
	global_load_dwordx2 v[36:37], v[26:27], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[28:29], v[26:27], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v4, vcc, s6, v26
	global_load_dwordx2 v[40:41], v[26:27], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v5, vcc, v27, v47, vcc
	global_load_dwordx2 v[32:33], v[4:5], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[4:5], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v8, vcc, s6, v4
	global_load_dwordx2 v[34:35], v[4:5], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v9, vcc, v5, v47, vcc
	global_load_dwordx2 v[20:21], v[8:9], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[4:5], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v16, vcc, s6, v8
	global_load_dwordx2 v[22:23], v[8:9], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v17, vcc, v9, v47, vcc
	global_load_dwordx2 v[12:13], v[16:17], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[8:9], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[14:15], v[16:17], off offset:8
	v_add_co_u32_e32 v16, vcc, s6, v16
	v_addc_co_u32_e32 v17, vcc, v17, v47, vcc
	s_lshl_b64 s[2:3], s[10:11], 3
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v38, s3
	v_add_co_u32_e32 v26, vcc, s2, v26
	global_load_dwordx2 v[16:17], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v27, vcc, v27, v38, vcc
	global_load_dwordx2 v[44:45], v[26:27], off
	v_add_co_u32_e32 v26, vcc, s6, v26
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v27, vcc, v27, v47, vcc
	global_load_dwordx2 v[42:43], v[26:27], off
	v_add_co_u32_e32 v26, vcc, s6, v26
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v27, vcc, v27, v47, vcc
	global_load_dwordx2 v[38:39], v[26:27], off
	v_add_co_u32_e32 v26, vcc, s6, v26
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v27, vcc, v27, v47, vcc
	global_load_dwordx2 v[26:27], v[26:27], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v47, s1
	v_add_co_u32_e32 v24, vcc, s0, v24
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s17, -1
	v_addc_co_u32_e32 v25, vcc, v47, v25, vcc
	v_cmp_ne_u32_e32 vcc, 0, v46
	v_cmp_gt_i32_e64 s[0:1], s2, v46
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB7_4
	s_waitcnt vmcnt(14)
	v_add_f64 v[36:37], v[36:37], v[40:41]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[36:37], v[36:37], s[8:9]
	v_fmac_f64_e32 v[36:37], s[14:15], v[28:29]
	s_waitcnt vmcnt(12)
	v_add_f64 v[30:31], v[30:31], v[18:19]
	v_fmac_f64_e32 v[36:37], s[10:11], v[30:31]
	s_waitcnt vmcnt(3)
	v_add_f64 v[10:11], v[10:11], v[44:45]
	v_fmac_f64_e32 v[36:37], s[12:13], v[10:11]
	global_store_dwordx2 v[24:25], v[36:37], off
.LBB7_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(21)
	v_or_b32_e32 v10, 1, v46
	v_cmp_gt_i32_e32 vcc, s2, v10
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_6
	s_waitcnt vmcnt(11)
	v_add_f64 v[10:11], v[32:33], v[34:35]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[10:11], v[10:11], s[8:9]
	v_fmac_f64_e32 v[10:11], s[14:15], v[18:19]
	s_waitcnt vmcnt(9)
	v_add_f64 v[28:29], v[28:29], v[4:5]
	v_fmac_f64_e32 v[10:11], s[10:11], v[28:29]
	s_waitcnt vmcnt(2)
	v_add_f64 v[6:7], v[6:7], v[42:43]
	v_fmac_f64_e32 v[10:11], s[12:13], v[6:7]
	v_mov_b32_e32 v7, s7
	v_add_co_u32_e32 v6, vcc, s6, v24
	v_addc_co_u32_e32 v7, vcc, v25, v7, vcc
	global_store_dwordx2 v[6:7], v[10:11], off
.LBB7_6:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(20)
	v_or_b32_e32 v6, 2, v46
	v_cmp_gt_i32_e32 vcc, s2, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_8
	s_waitcnt vmcnt(8)
	v_add_f64 v[6:7], v[20:21], v[22:23]
	s_lshl_b32 s4, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[6:7], v[6:7], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[6:7], s[14:15], v[4:5]
	s_waitcnt vmcnt(6)
	v_add_f64 v[10:11], v[18:19], v[8:9]
	v_fmac_f64_e32 v[6:7], s[10:11], v[10:11]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[38:39]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[6:7], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s5
	v_add_co_u32_e32 v2, vcc, s4, v24
	v_addc_co_u32_e32 v3, vcc, v25, v3, vcc
	global_store_dwordx2 v[2:3], v[6:7], off
.LBB7_8:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(19)
	v_or_b32_e32 v2, 3, v46
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB7_10
	s_waitcnt vmcnt(5)
	v_add_f64 v[2:3], v[12:13], v[14:15]
	s_mul_i32 s0, s16, 3
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[2:3], s[14:15], v[8:9]
	s_waitcnt vmcnt(4)
	v_add_f64 v[4:5], v[4:5], v[16:17]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[26:27]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v24
	v_addc_co_u32_e32 v1, vcc, v25, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 48
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 48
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
	v_add3_u32 v16, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v17, 31, v16
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v16
	v_subb_co_u32_e32 v1, vcc, v17, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	s_ashr_i32 s9, s16, 31
	s_mov_b32 s8, s16
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[8:9], 3
	global_load_dwordx2 v[14:15], v[0:1], off
	v_mov_b32_e32 v32, s7
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[12:13], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[10:11], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[8:9], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[6:7], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[4:5], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[2:3], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	v_mov_b32_e32 v19, s9
	v_subrev_co_u32_e32 v18, vcc, s16, v16
	v_subb_co_u32_e32 v19, vcc, v17, v19, vcc
	v_lshlrev_b64 v[18:19], 3, v[18:19]
	v_mov_b32_e32 v20, s3
	v_add_co_u32_e32 v18, vcc, s2, v18
	v_addc_co_u32_e32 v19, vcc, v20, v19, vcc
	v_lshlrev_b64 v[26:27], 3, v[16:17]
	v_mov_b32_e32 v16, s3
	v_add_co_u32_e32 v22, vcc, s2, v26
	v_addc_co_u32_e32 v23, vcc, v16, v27, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v16, vcc, s6, v22
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v17, vcc, v23, v32, vcc
	global_load_dwordx2 v[34:35], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s6, v16
	v_addc_co_u32_e32 v19, vcc, v17, v32, vcc
	v_add_co_u32_e32 v20, vcc, s6, v18
	v_addc_co_u32_e32 v21, vcc, v19, v32, vcc
	v_add_co_u32_e32 v24, vcc, s6, v20
	v_addc_co_u32_e32 v25, vcc, v21, v32, vcc
	v_add_co_u32_e32 v30, vcc, s6, v24
	v_addc_co_u32_e32 v31, vcc, v25, v32, vcc
	v_add_co_u32_e32 v38, vcc, s6, v30
	v_addc_co_u32_e32 v39, vcc, v31, v32, vcc
	v_add_co_u32_e32 v46, vcc, s6, v38
	v_addc_co_u32_e32 v47, vcc, v39, v32, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v54, vcc, s6, v46
	global_load_dwordx2 v[40:41], v[22:23], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v55, vcc, v47, v32, vcc
	s_lshl_b64 s[2:3], s[10:11], 3
	global_load_dwordx2 v[28:29], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v33, s3
	v_add_co_u32_e32 v64, vcc, s2, v22
	global_load_dwordx2 v[42:43], v[22:23], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v65, vcc, v23, v33, vcc
	v_add_co_u32_e32 v74, vcc, s6, v64
	global_load_dwordx2 v[76:77], v[16:17], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v75, vcc, v65, v32, vcc
	global_load_dwordx2 v[68:69], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v80, vcc, s6, v74
	global_load_dwordx2 v[78:79], v[16:17], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v81, vcc, v75, v32, vcc
	global_load_dwordx2 v[70:71], v[18:19], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v88, vcc, s6, v80
	global_load_dwordx2 v[60:61], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v89, vcc, v81, v32, vcc
	global_load_dwordx2 v[72:73], v[18:19], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v90, vcc, s6, v88
	global_load_dwordx2 v[62:63], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v91, vcc, v89, v32, vcc
	global_load_dwordx2 v[52:53], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v92, vcc, s6, v90
	global_load_dwordx2 v[66:67], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v93, vcc, v91, v32, vcc
	global_load_dwordx2 v[56:57], v[24:25], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v94, vcc, s6, v92
	global_load_dwordx2 v[44:45], v[24:25], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v95, vcc, v93, v32, vcc
	global_load_dwordx2 v[58:59], v[24:25], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v96, vcc, s6, v94
	global_load_dwordx2 v[48:49], v[30:31], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v97, vcc, v95, v32, vcc
	global_load_dwordx2 v[32:33], v[30:31], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[50:51], v[30:31], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[36:37], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[16:17], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[38:39], v[38:39], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[20:21], v[46:47], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[46:47], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[24:25], v[46:47], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[22:23], v[54:55], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[84:85], v[64:65], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[82:83], v[74:75], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[80:81], v[80:81], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[74:75], v[88:89], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[64:65], v[90:91], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[54:55], v[92:93], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[46:47], v[94:95], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[30:31], v[96:97], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v87, s1
	v_add_co_u32_e32 v26, vcc, s0, v26
	v_addc_co_u32_e32 v27, vcc, v87, v27, vcc
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s2, v86
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB8_4
	s_waitcnt vmcnt(30)
	v_add_f64 v[40:41], v[40:41], v[42:43]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[40:41], v[40:41], s[8:9]
	v_fmac_f64_e32 v[40:41], s[14:15], v[28:29]
	s_waitcnt vmcnt(28)
	v_add_f64 v[34:35], v[34:35], v[68:69]
	v_fmac_f64_e32 v[40:41], s[10:11], v[34:35]
	s_waitcnt vmcnt(7)
	v_add_f64 v[14:15], v[14:15], v[84:85]
	v_fmac_f64_e32 v[40:41], s[12:13], v[14:15]
	global_store_dwordx2 v[26:27], v[40:41], off
.LBB8_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(41)
	v_or_b32_e32 v14, 1, v86
	v_cmp_gt_i32_e32 vcc, s2, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_6
	s_waitcnt vmcnt(27)
	v_add_f64 v[14:15], v[76:77], v[78:79]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[14:15], v[14:15], s[8:9]
	v_fmac_f64_e32 v[14:15], s[14:15], v[68:69]
	s_waitcnt vmcnt(25)
	v_add_f64 v[28:29], v[28:29], v[60:61]
	v_fmac_f64_e32 v[14:15], s[10:11], v[28:29]
	s_waitcnt vmcnt(6)
	v_add_f64 v[12:13], v[12:13], v[82:83]
	v_fmac_f64_e32 v[14:15], s[12:13], v[12:13]
	v_mov_b32_e32 v13, s7
	v_add_co_u32_e32 v12, vcc, s6, v26
	v_addc_co_u32_e32 v13, vcc, v27, v13, vcc
	global_store_dwordx2 v[12:13], v[14:15], off
.LBB8_6:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(40)
	v_or_b32_e32 v12, 2, v86
	v_cmp_gt_i32_e32 vcc, s2, v12
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_8
	s_waitcnt vmcnt(24)
	v_add_f64 v[12:13], v[70:71], v[72:73]
	s_lshl_b32 s4, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[12:13], v[12:13], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[12:13], s[14:15], v[60:61]
	s_waitcnt vmcnt(22)
	v_add_f64 v[14:15], v[68:69], v[52:53]
	v_fmac_f64_e32 v[12:13], s[10:11], v[14:15]
	s_waitcnt vmcnt(5)
	v_add_f64 v[10:11], v[10:11], v[80:81]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[12:13], s[12:13], v[10:11]
	v_mov_b32_e32 v11, s5
	v_add_co_u32_e32 v10, vcc, s4, v26
	v_addc_co_u32_e32 v11, vcc, v27, v11, vcc
	global_store_dwordx2 v[10:11], v[12:13], off
.LBB8_8:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(39)
	v_or_b32_e32 v10, 3, v86
	v_cmp_gt_i32_e32 vcc, s2, v10
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_10
	s_waitcnt vmcnt(21)
	v_add_f64 v[10:11], v[62:63], v[66:67]
	s_mul_i32 s4, s16, 3
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[10:11], v[10:11], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[10:11], s[14:15], v[52:53]
	s_waitcnt vmcnt(19)
	v_add_f64 v[12:13], v[60:61], v[44:45]
	v_fmac_f64_e32 v[10:11], s[10:11], v[12:13]
	s_waitcnt vmcnt(4)
	v_add_f64 v[8:9], v[8:9], v[74:75]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[10:11], s[12:13], v[8:9]
	v_mov_b32_e32 v9, s5
	v_add_co_u32_e32 v8, vcc, s4, v26
	v_addc_co_u32_e32 v9, vcc, v27, v9, vcc
	global_store_dwordx2 v[8:9], v[10:11], off
.LBB8_10:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(38)
	v_or_b32_e32 v8, 4, v86
	v_cmp_gt_i32_e32 vcc, s2, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_12
	s_waitcnt vmcnt(18)
	v_add_f64 v[8:9], v[56:57], v[58:59]
	s_lshl_b32 s4, s16, 2
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[8:9], v[8:9], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[44:45]
	s_waitcnt vmcnt(16)
	v_add_f64 v[10:11], v[52:53], v[32:33]
	v_fmac_f64_e32 v[8:9], s[10:11], v[10:11]
	s_waitcnt vmcnt(3)
	v_add_f64 v[6:7], v[6:7], v[64:65]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[8:9], s[12:13], v[6:7]
	v_mov_b32_e32 v7, s5
	v_add_co_u32_e32 v6, vcc, s4, v26
	v_addc_co_u32_e32 v7, vcc, v27, v7, vcc
	global_store_dwordx2 v[6:7], v[8:9], off
.LBB8_12:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(37)
	v_or_b32_e32 v6, 5, v86
	v_cmp_gt_i32_e32 vcc, s2, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_14
	s_waitcnt vmcnt(15)
	v_add_f64 v[6:7], v[48:49], v[50:51]
	s_mul_i32 s4, s16, 5
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[6:7], v[6:7], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[6:7], s[14:15], v[32:33]
	s_waitcnt vmcnt(13)
	v_add_f64 v[8:9], v[44:45], v[16:17]
	v_fmac_f64_e32 v[6:7], s[10:11], v[8:9]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[4:5], v[54:55]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[6:7], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s5
	v_add_co_u32_e32 v4, vcc, s4, v26
	v_addc_co_u32_e32 v5, vcc, v27, v5, vcc
	global_store_dwordx2 v[4:5], v[6:7], off
.LBB8_14:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(36)
	v_or_b32_e32 v4, 6, v86
	v_cmp_gt_i32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_16
	s_waitcnt vmcnt(12)
	v_add_f64 v[4:5], v[36:37], v[38:39]
	s_mul_i32 s4, s16, 6
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[4:5], s[14:15], v[16:17]
	s_waitcnt vmcnt(10)
	v_add_f64 v[6:7], v[32:33], v[18:19]
	v_fmac_f64_e32 v[4:5], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[46:47]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[4:5], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s5
	v_add_co_u32_e32 v2, vcc, s4, v26
	v_addc_co_u32_e32 v3, vcc, v27, v3, vcc
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB8_16:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(35)
	v_or_b32_e32 v2, 7, v86
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB8_18
	s_waitcnt vmcnt(9)
	v_add_f64 v[2:3], v[20:21], v[24:25]
	s_mul_i32 s0, s16, 7
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[2:3], s[14:15], v[18:19]
	s_waitcnt vmcnt(8)
	v_add_f64 v[4:5], v[16:17], v[22:23]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[30:31]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v26
	v_addc_co_u32_e32 v1, vcc, v27, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 98
		.amdhsa_next_free_sgpr 20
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
	v_add3_u32 v16, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v17, 31, v16
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v16
	v_subb_co_u32_e32 v1, vcc, v17, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	s_ashr_i32 s9, s16, 31
	s_mov_b32 s8, s16
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[8:9], 3
	global_load_dwordx2 v[14:15], v[0:1], off
	v_mov_b32_e32 v32, s7
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[12:13], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[10:11], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[8:9], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[6:7], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[4:5], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[2:3], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	v_mov_b32_e32 v19, s9
	v_subrev_co_u32_e32 v18, vcc, s16, v16
	v_subb_co_u32_e32 v19, vcc, v17, v19, vcc
	v_lshlrev_b64 v[18:19], 3, v[18:19]
	v_mov_b32_e32 v20, s3
	v_add_co_u32_e32 v18, vcc, s2, v18
	v_addc_co_u32_e32 v19, vcc, v20, v19, vcc
	v_lshlrev_b64 v[26:27], 3, v[16:17]
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v17, s3
	v_add_co_u32_e32 v16, vcc, s2, v26
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v17, vcc, v17, v27, vcc
	global_load_dwordx2 v[34:35], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s6, v16
	v_addc_co_u32_e32 v19, vcc, v17, v32, vcc
	v_add_co_u32_e32 v20, vcc, s6, v18
	v_addc_co_u32_e32 v21, vcc, v19, v32, vcc
	v_add_co_u32_e32 v22, vcc, s6, v20
	v_addc_co_u32_e32 v23, vcc, v21, v32, vcc
	v_add_co_u32_e32 v24, vcc, s6, v22
	v_addc_co_u32_e32 v25, vcc, v23, v32, vcc
	v_add_co_u32_e32 v30, vcc, s6, v24
	v_addc_co_u32_e32 v31, vcc, v25, v32, vcc
	v_add_co_u32_e32 v38, vcc, s6, v30
	v_addc_co_u32_e32 v39, vcc, v31, v32, vcc
	v_add_co_u32_e32 v46, vcc, s6, v38
	v_addc_co_u32_e32 v47, vcc, v39, v32, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v54, vcc, s6, v46
	global_load_dwordx2 v[40:41], v[16:17], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v55, vcc, v47, v32, vcc
	s_lshl_b64 s[2:3], s[10:11], 3
	global_load_dwordx2 v[28:29], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v33, s3
	v_add_co_u32_e32 v64, vcc, s2, v16
	global_load_dwordx2 v[42:43], v[16:17], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v65, vcc, v17, v33, vcc
	v_add_co_u32_e32 v74, vcc, s6, v64
	global_load_dwordx2 v[76:77], v[18:19], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v75, vcc, v65, v32, vcc
	global_load_dwordx2 v[68:69], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v80, vcc, s6, v74
	global_load_dwordx2 v[78:79], v[18:19], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v81, vcc, v75, v32, vcc
	global_load_dwordx2 v[70:71], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v88, vcc, s6, v80
	global_load_dwordx2 v[60:61], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v89, vcc, v81, v32, vcc
	global_load_dwordx2 v[72:73], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v90, vcc, s6, v88
	global_load_dwordx2 v[62:63], v[22:23], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v91, vcc, v89, v32, vcc
	global_load_dwordx2 v[52:53], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v92, vcc, s6, v90
	global_load_dwordx2 v[66:67], v[22:23], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v93, vcc, v91, v32, vcc
	global_load_dwordx2 v[56:57], v[24:25], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v94, vcc, s6, v92
	global_load_dwordx2 v[44:45], v[24:25], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v95, vcc, v93, v32, vcc
	global_load_dwordx2 v[58:59], v[24:25], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v96, vcc, s6, v94
	global_load_dwordx2 v[48:49], v[30:31], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v97, vcc, v95, v32, vcc
	global_load_dwordx2 v[32:33], v[30:31], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[50:51], v[30:31], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[36:37], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[16:17], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[38:39], v[38:39], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[20:21], v[46:47], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[46:47], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[24:25], v[46:47], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[22:23], v[54:55], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[84:85], v[64:65], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[82:83], v[74:75], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[80:81], v[80:81], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[74:75], v[88:89], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[64:65], v[90:91], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[54:55], v[92:93], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[46:47], v[94:95], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[30:31], v[96:97], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v87, s1
	v_add_co_u32_e32 v26, vcc, s0, v26
	v_addc_co_u32_e32 v27, vcc, v87, v27, vcc
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s2, v86
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB9_4
	s_waitcnt vmcnt(30)
	v_add_f64 v[40:41], v[40:41], v[42:43]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[40:41], v[40:41], s[8:9]
	v_fmac_f64_e32 v[40:41], s[14:15], v[28:29]
	s_waitcnt vmcnt(28)
	v_add_f64 v[34:35], v[34:35], v[68:69]
	v_fmac_f64_e32 v[40:41], s[10:11], v[34:35]
	s_waitcnt vmcnt(7)
	v_add_f64 v[14:15], v[14:15], v[84:85]
	v_fmac_f64_e32 v[40:41], s[12:13], v[14:15]
	global_store_dwordx2 v[26:27], v[40:41], off
.LBB9_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(41)
	v_or_b32_e32 v14, 1, v86
	v_cmp_gt_i32_e32 vcc, s2, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_6
	s_waitcnt vmcnt(27)
	v_add_f64 v[14:15], v[76:77], v[78:79]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[14:15], v[14:15], s[8:9]
	v_fmac_f64_e32 v[14:15], s[14:15], v[68:69]
	s_waitcnt vmcnt(25)
	v_add_f64 v[28:29], v[28:29], v[60:61]
	v_fmac_f64_e32 v[14:15], s[10:11], v[28:29]
	s_waitcnt vmcnt(6)
	v_add_f64 v[12:13], v[12:13], v[82:83]
	v_fmac_f64_e32 v[14:15], s[12:13], v[12:13]
	v_mov_b32_e32 v13, s7
	v_add_co_u32_e32 v12, vcc, s6, v26
	v_addc_co_u32_e32 v13, vcc, v27, v13, vcc
	global_store_dwordx2 v[12:13], v[14:15], off
.LBB9_6:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(40)
	v_or_b32_e32 v12, 2, v86
	v_cmp_gt_i32_e32 vcc, s2, v12
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_8
	s_waitcnt vmcnt(24)
	v_add_f64 v[12:13], v[70:71], v[72:73]
	s_lshl_b32 s4, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[12:13], v[12:13], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[12:13], s[14:15], v[60:61]
	s_waitcnt vmcnt(22)
	v_add_f64 v[14:15], v[68:69], v[52:53]
	v_fmac_f64_e32 v[12:13], s[10:11], v[14:15]
	s_waitcnt vmcnt(5)
	v_add_f64 v[10:11], v[10:11], v[80:81]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[12:13], s[12:13], v[10:11]
	v_mov_b32_e32 v11, s5
	v_add_co_u32_e32 v10, vcc, s4, v26
	v_addc_co_u32_e32 v11, vcc, v27, v11, vcc
	global_store_dwordx2 v[10:11], v[12:13], off
.LBB9_8:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(39)
	v_or_b32_e32 v10, 3, v86
	v_cmp_gt_i32_e32 vcc, s2, v10
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_10
	s_waitcnt vmcnt(21)
	v_add_f64 v[10:11], v[62:63], v[66:67]
	s_mul_i32 s4, s16, 3
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[10:11], v[10:11], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[10:11], s[14:15], v[52:53]
	s_waitcnt vmcnt(19)
	v_add_f64 v[12:13], v[60:61], v[44:45]
	v_fmac_f64_e32 v[10:11], s[10:11], v[12:13]
	s_waitcnt vmcnt(4)
	v_add_f64 v[8:9], v[8:9], v[74:75]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[10:11], s[12:13], v[8:9]
	v_mov_b32_e32 v9, s5
	v_add_co_u32_e32 v8, vcc, s4, v26
	v_addc_co_u32_e32 v9, vcc, v27, v9, vcc
	global_store_dwordx2 v[8:9], v[10:11], off
.LBB9_10:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(38)
	v_or_b32_e32 v8, 4, v86
	v_cmp_gt_i32_e32 vcc, s2, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_12
	s_waitcnt vmcnt(18)
	v_add_f64 v[8:9], v[56:57], v[58:59]
	s_lshl_b32 s4, s16, 2
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[8:9], v[8:9], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[44:45]
	s_waitcnt vmcnt(16)
	v_add_f64 v[10:11], v[52:53], v[32:33]
	v_fmac_f64_e32 v[8:9], s[10:11], v[10:11]
	s_waitcnt vmcnt(3)
	v_add_f64 v[6:7], v[6:7], v[64:65]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[8:9], s[12:13], v[6:7]
	v_mov_b32_e32 v7, s5
	v_add_co_u32_e32 v6, vcc, s4, v26
	v_addc_co_u32_e32 v7, vcc, v27, v7, vcc
	global_store_dwordx2 v[6:7], v[8:9], off
.LBB9_12:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(37)
	v_or_b32_e32 v6, 5, v86
	v_cmp_gt_i32_e32 vcc, s2, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_14
	s_waitcnt vmcnt(15)
	v_add_f64 v[6:7], v[48:49], v[50:51]
	s_mul_i32 s4, s16, 5
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[6:7], v[6:7], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[6:7], s[14:15], v[32:33]
	s_waitcnt vmcnt(13)
	v_add_f64 v[8:9], v[44:45], v[16:17]
	v_fmac_f64_e32 v[6:7], s[10:11], v[8:9]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[4:5], v[54:55]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[6:7], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s5
	v_add_co_u32_e32 v4, vcc, s4, v26
	v_addc_co_u32_e32 v5, vcc, v27, v5, vcc
	global_store_dwordx2 v[4:5], v[6:7], off
.LBB9_14:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(36)
	v_or_b32_e32 v4, 6, v86
	v_cmp_gt_i32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB9_16
	s_waitcnt vmcnt(12)
	v_add_f64 v[4:5], v[36:37], v[38:39]
	s_mul_i32 s4, s16, 6
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[4:5], s[14:15], v[16:17]
	s_waitcnt vmcnt(10)
	v_add_f64 v[6:7], v[32:33], v[18:19]
	v_fmac_f64_e32 v[4:5], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[46:47]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[4:5], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s5
	v_add_co_u32_e32 v2, vcc, s4, v26
	v_addc_co_u32_e32 v3, vcc, v27, v3, vcc
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB9_16:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(35)
	v_or_b32_e32 v2, 7, v86
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB9_18
	s_waitcnt vmcnt(9)
	v_add_f64 v[2:3], v[20:21], v[24:25]
	s_mul_i32 s0, s16, 7
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[2:3], s[14:15], v[18:19]
	s_waitcnt vmcnt(8)
	v_add_f64 v[4:5], v[16:17], v[22:23]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[30:31]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v26
	v_addc_co_u32_e32 v1, vcc, v27, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 98
		.amdhsa_next_free_sgpr 20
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
	v_add3_u32 v24, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v25, 31, v24
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v24
	v_subb_co_u32_e32 v1, vcc, v25, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	s_ashr_i32 s9, s16, 31
	s_mov_b32 s8, s16
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[8:9], 3
	v_mov_b32_e32 v44, s7
	v_add_co_u32_e32 v2, vcc, s6, v0
	v_addc_co_u32_e32 v3, vcc, v1, v44, vcc
	v_add_co_u32_e32 v4, vcc, s6, v2
	v_addc_co_u32_e32 v5, vcc, v3, v44, vcc
	v_add_co_u32_e32 v6, vcc, s6, v4
	v_addc_co_u32_e32 v7, vcc, v5, v44, vcc
	v_add_co_u32_e32 v8, vcc, s6, v6
	v_addc_co_u32_e32 v9, vcc, v7, v44, vcc
	v_add_co_u32_e32 v10, vcc, s6, v8
	v_addc_co_u32_e32 v11, vcc, v9, v44, vcc
	v_add_co_u32_e32 v12, vcc, s6, v10
	v_addc_co_u32_e32 v13, vcc, v11, v44, vcc
	v_add_co_u32_e32 v14, vcc, s6, v12
	v_addc_co_u32_e32 v15, vcc, v13, v44, vcc
	v_add_co_u32_e32 v16, vcc, s6, v14
	v_addc_co_u32_e32 v17, vcc, v15, v44, vcc
	v_add_co_u32_e32 v18, vcc, s6, v16
	v_addc_co_u32_e32 v19, vcc, v17, v44, vcc
	v_add_co_u32_e32 v20, vcc, s6, v18
	v_addc_co_u32_e32 v21, vcc, v19, v44, vcc
	v_add_co_u32_e32 v22, vcc, s6, v20
	v_addc_co_u32_e32 v23, vcc, v21, v44, vcc
	v_add_co_u32_e32 v26, vcc, s6, v22
	v_addc_co_u32_e32 v27, vcc, v23, v44, vcc
	v_add_co_u32_e32 v28, vcc, s6, v26
	v_addc_co_u32_e32 v29, vcc, v27, v44, vcc
	v_add_co_u32_e32 v30, vcc, s6, v28
	v_addc_co_u32_e32 v31, vcc, v29, v44, vcc
	v_add_co_u32_e32 v34, vcc, s6, v30
	v_addc_co_u32_e32 v35, vcc, v31, v44, vcc
	v_mov_b32_e32 v33, s9
	v_subrev_co_u32_e32 v32, vcc, s16, v24
	v_subb_co_u32_e32 v33, vcc, v25, v33, vcc
	v_lshlrev_b64 v[32:33], 3, v[32:33]
	v_mov_b32_e32 v37, s3
	v_add_co_u32_e32 v36, vcc, s2, v32
	v_addc_co_u32_e32 v37, vcc, v37, v33, vcc
	v_lshlrev_b64 v[24:25], 3, v[24:25]
	v_mov_b32_e32 v32, s3
	v_add_co_u32_e32 v38, vcc, s2, v24
	v_addc_co_u32_e32 v39, vcc, v32, v25, vcc
	v_add_co_u32_e32 v40, vcc, s6, v38
	v_addc_co_u32_e32 v41, vcc, v39, v44, vcc
	v_add_co_u32_e32 v42, vcc, s6, v40
	v_addc_co_u32_e32 v43, vcc, v41, v44, vcc
	v_add_co_u32_e32 v46, vcc, s6, v42
	v_addc_co_u32_e32 v47, vcc, v43, v44, vcc
	v_add_co_u32_e32 v48, vcc, s6, v46
	v_addc_co_u32_e32 v49, vcc, v47, v44, vcc
	v_add_co_u32_e32 v50, vcc, s6, v48
	v_addc_co_u32_e32 v51, vcc, v49, v44, vcc
	v_add_co_u32_e32 v52, vcc, s6, v50
	v_addc_co_u32_e32 v53, vcc, v51, v44, vcc
	v_add_co_u32_e32 v54, vcc, s6, v52
	v_addc_co_u32_e32 v55, vcc, v53, v44, vcc
	v_add_co_u32_e32 v58, vcc, s6, v54
	v_addc_co_u32_e32 v59, vcc, v55, v44, vcc
	s_lshl_b64 s[2:3], s[10:11], 3
	v_mov_b32_e32 v32, s3
	v_add_co_u32_e32 v70, vcc, s2, v38
	v_addc_co_u32_e32 v71, vcc, v39, v32, vcc
	v_add_co_u32_e32 v62, vcc, s6, v58
	v_addc_co_u32_e32 v63, vcc, v59, v44, vcc
	v_add_co_u32_e32 v64, vcc, s6, v62
	v_addc_co_u32_e32 v65, vcc, v63, v44, vcc
	v_add_co_u32_e32 v82, vcc, s6, v64
	v_addc_co_u32_e32 v83, vcc, v65, v44, vcc
	v_add_co_u32_e32 v94, vcc, s6, v82
	v_addc_co_u32_e32 v95, vcc, v83, v44, vcc
	v_add_co_u32_e32 v104, vcc, s6, v94
	v_addc_co_u32_e32 v105, vcc, v95, v44, vcc
	v_add_co_u32_e32 v114, vcc, s6, v104
	v_addc_co_u32_e32 v115, vcc, v105, v44, vcc
	v_add_co_u32_e32 v124, vcc, s6, v114
	v_addc_co_u32_e32 v125, vcc, v115, v44, vcc
	v_add_co_u32_e32 v136, vcc, s6, v124
	v_addc_co_u32_e32 v137, vcc, v125, v44, vcc
	v_add_co_u32_e32 v146, vcc, s6, v70
	v_addc_co_u32_e32 v147, vcc, v71, v44, vcc
	v_add_co_u32_e32 v158, vcc, s6, v146
	v_addc_co_u32_e32 v159, vcc, v147, v44, vcc
	v_add_co_u32_e32 v168, vcc, s6, v158
	v_addc_co_u32_e32 v169, vcc, v159, v44, vcc
	v_add_co_u32_e32 v170, vcc, s6, v168
	v_addc_co_u32_e32 v171, vcc, v169, v44, vcc
	v_add_co_u32_e32 v172, vcc, s6, v170
	v_addc_co_u32_e32 v173, vcc, v171, v44, vcc
	v_add_co_u32_e32 v174, vcc, s6, v172
	v_addc_co_u32_e32 v175, vcc, v173, v44, vcc
	v_add_co_u32_e32 v176, vcc, s6, v174
	v_addc_co_u32_e32 v177, vcc, v175, v44, vcc
	v_add_co_u32_e32 v178, vcc, s6, v176
	v_addc_co_u32_e32 v179, vcc, v177, v44, vcc
	v_add_co_u32_e32 v180, vcc, s6, v178
	v_addc_co_u32_e32 v181, vcc, v179, v44, vcc
	v_add_co_u32_e32 v182, vcc, s6, v180
	v_addc_co_u32_e32 v183, vcc, v181, v44, vcc
	v_add_co_u32_e32 v184, vcc, s6, v182
	global_load_dwordx2 v[140:141], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v185, vcc, v183, v44, vcc
	global_load_dwordx2 v[132:133], v[2:3], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v186, vcc, s6, v184
	global_load_dwordx2 v[120:121], v[4:5], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v187, vcc, v185, v44, vcc
	global_load_dwordx2 v[108:109], v[6:7], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v188, vcc, s6, v186
	global_load_dwordx2 v[98:99], v[8:9], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v189, vcc, v187, v44, vcc
	global_load_dwordx2 v[86:87], v[10:11], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v190, vcc, s6, v188
	global_load_dwordx2 v[76:77], v[12:13], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v191, vcc, v189, v44, vcc
	global_load_dwordx2 v[66:67], v[14:15], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v192, vcc, s6, v190
	global_load_dwordx2 v[56:57], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v193, vcc, v191, v44, vcc
	global_load_dwordx2 v[44:45], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[32:33], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[20:21], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[6:7], v[26:27], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[4:5], v[28:29], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[2:3], v[30:31], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[0:1], v[34:35], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[152:153], v[36:37], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[154:155], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[144:145], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[156:157], v[38:39], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[148:149], v[40:41], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[134:135], v[40:41], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[150:151], v[40:41], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[138:139], v[42:43], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[126:127], v[42:43], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[142:143], v[42:43], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[128:129], v[46:47], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[116:117], v[46:47], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[130:131], v[46:47], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[118:119], v[48:49], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[106:107], v[48:49], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[122:123], v[48:49], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[110:111], v[50:51], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[96:97], v[50:51], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[112:113], v[50:51], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[100:101], v[52:53], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[88:89], v[52:53], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[102:103], v[52:53], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[90:91], v[54:55], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[78:79], v[54:55], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[92:93], v[54:55], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[80:81], v[58:59], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[68:69], v[58:59], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[84:85], v[58:59], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[72:73], v[62:63], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[60:61], v[62:63], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[74:75], v[62:63], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[62:63], v[64:65], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[50:51], v[64:65], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[64:65], v[64:65], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[52:53], v[82:83], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[40:41], v[82:83], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[54:55], v[82:83], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[42:43], v[94:95], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[30:31], v[94:95], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[46:47], v[94:95], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[34:35], v[104:105], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[104:105], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[36:37], v[104:105], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[22:23], v[114:115], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[8:9], v[114:115], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[26:27], v[114:115], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[10:11], v[124:125], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[12:13], v[124:125], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[16:17], v[124:125], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[14:15], v[136:137], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[164:165], v[70:71], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[162:163], v[146:147], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[160:161], v[158:159], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[158:159], v[168:169], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[146:147], v[170:171], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[136:137], v[172:173], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[124:125], v[174:175], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[114:115], v[176:177], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[104:105], v[178:179], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[94:95], v[180:181], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[82:83], v[182:183], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[70:71], v[184:185], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[58:59], v[186:187], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[48:49], v[188:189], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[38:39], v[190:191], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[28:29], v[192:193], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v167, s1
	v_add_co_u32_e32 v24, vcc, s0, v24
	v_addc_co_u32_e32 v25, vcc, v167, v25, vcc
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v166
	v_cmp_gt_i32_e64 s[0:1], s2, v166
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB10_4
	s_waitcnt vmcnt(62) lgkmcnt(0)
	v_mul_f64 v[168:169], v[144:145], s[14:15]
	v_add_f64 v[154:155], v[154:155], v[156:157]
	v_fmac_f64_e32 v[168:169], s[8:9], v[154:155]
	s_waitcnt vmcnt(60)
	v_add_f64 v[152:153], v[152:153], v[134:135]
	v_fmac_f64_e32 v[168:169], s[10:11], v[152:153]
	s_waitcnt vmcnt(15)
	v_add_f64 v[140:141], v[140:141], v[164:165]
	v_fmac_f64_e32 v[168:169], s[12:13], v[140:141]
	global_store_dwordx2 v[24:25], v[168:169], off
.LBB10_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(62)
	v_or_b32_e32 v140, 1, v166
	v_cmp_gt_i32_e32 vcc, s2, v140
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_6
	s_waitcnt vmcnt(60) lgkmcnt(0)
	v_mul_f64 v[140:141], v[134:135], s[14:15]
	s_waitcnt vmcnt(59)
	v_add_f64 v[148:149], v[148:149], v[150:151]
	v_fmac_f64_e32 v[140:141], s[8:9], v[148:149]
	s_waitcnt vmcnt(57)
	v_add_f64 v[144:145], v[144:145], v[126:127]
	v_fmac_f64_e32 v[140:141], s[10:11], v[144:145]
	s_waitcnt vmcnt(14)
	v_add_f64 v[132:133], v[132:133], v[162:163]
	v_fmac_f64_e32 v[140:141], s[12:13], v[132:133]
	v_mov_b32_e32 v133, s7
	v_add_co_u32_e32 v132, vcc, s6, v24
	v_addc_co_u32_e32 v133, vcc, v25, v133, vcc
	global_store_dwordx2 v[132:133], v[140:141], off
.LBB10_6:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v132, 2, v166
	v_cmp_gt_i32_e32 vcc, s2, v132
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_8
	s_lshl_b32 s4, s16, 1
	s_waitcnt vmcnt(57) lgkmcnt(0)
	v_mul_f64 v[132:133], v[126:127], s[14:15]
	s_waitcnt vmcnt(56)
	v_add_f64 v[138:139], v[138:139], v[142:143]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[132:133], s[8:9], v[138:139]
	s_waitcnt vmcnt(54)
	v_add_f64 v[134:135], v[134:135], v[116:117]
	v_fmac_f64_e32 v[132:133], s[10:11], v[134:135]
	s_waitcnt vmcnt(13)
	v_add_f64 v[120:121], v[120:121], v[160:161]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[132:133], s[12:13], v[120:121]
	v_mov_b32_e32 v121, s5
	v_add_co_u32_e32 v120, vcc, s4, v24
	v_addc_co_u32_e32 v121, vcc, v25, v121, vcc
	global_store_dwordx2 v[120:121], v[132:133], off
.LBB10_8:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v120, 3, v166
	v_cmp_gt_i32_e32 vcc, s2, v120
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_10
	s_mul_i32 s4, s16, 3
	s_waitcnt vmcnt(54) lgkmcnt(0)
	v_mul_f64 v[120:121], v[116:117], s[14:15]
	s_waitcnt vmcnt(53)
	v_add_f64 v[128:129], v[128:129], v[130:131]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[120:121], s[8:9], v[128:129]
	s_waitcnt vmcnt(51)
	v_add_f64 v[126:127], v[126:127], v[106:107]
	v_fmac_f64_e32 v[120:121], s[10:11], v[126:127]
	s_waitcnt vmcnt(12)
	v_add_f64 v[108:109], v[108:109], v[158:159]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[120:121], s[12:13], v[108:109]
	v_mov_b32_e32 v109, s5
	v_add_co_u32_e32 v108, vcc, s4, v24
	v_addc_co_u32_e32 v109, vcc, v25, v109, vcc
	global_store_dwordx2 v[108:109], v[120:121], off
.LBB10_10:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v108, 4, v166
	v_cmp_gt_i32_e32 vcc, s2, v108
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_12
	s_lshl_b32 s4, s16, 2
	s_waitcnt vmcnt(51) lgkmcnt(0)
	v_mul_f64 v[108:109], v[106:107], s[14:15]
	s_waitcnt vmcnt(50)
	v_add_f64 v[118:119], v[118:119], v[122:123]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[108:109], s[8:9], v[118:119]
	s_waitcnt vmcnt(48)
	v_add_f64 v[116:117], v[116:117], v[96:97]
	v_fmac_f64_e32 v[108:109], s[10:11], v[116:117]
	s_waitcnt vmcnt(11)
	v_add_f64 v[98:99], v[98:99], v[146:147]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[108:109], s[12:13], v[98:99]
	v_mov_b32_e32 v99, s5
	v_add_co_u32_e32 v98, vcc, s4, v24
	v_addc_co_u32_e32 v99, vcc, v25, v99, vcc
	global_store_dwordx2 v[98:99], v[108:109], off
.LBB10_12:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v98, 5, v166
	v_cmp_gt_i32_e32 vcc, s2, v98
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_14
	s_mul_i32 s4, s16, 5
	s_waitcnt vmcnt(48) lgkmcnt(0)
	v_mul_f64 v[98:99], v[96:97], s[14:15]
	s_waitcnt vmcnt(47)
	v_add_f64 v[108:109], v[110:111], v[112:113]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[98:99], s[8:9], v[108:109]
	s_waitcnt vmcnt(45)
	v_add_f64 v[106:107], v[106:107], v[88:89]
	v_fmac_f64_e32 v[98:99], s[10:11], v[106:107]
	s_waitcnt vmcnt(10)
	v_add_f64 v[86:87], v[86:87], v[136:137]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[98:99], s[12:13], v[86:87]
	v_mov_b32_e32 v87, s5
	v_add_co_u32_e32 v86, vcc, s4, v24
	v_addc_co_u32_e32 v87, vcc, v25, v87, vcc
	global_store_dwordx2 v[86:87], v[98:99], off
.LBB10_14:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v86, 6, v166
	v_cmp_gt_i32_e32 vcc, s2, v86
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_16
	s_mul_i32 s4, s16, 6
	s_waitcnt vmcnt(45) lgkmcnt(0)
	v_mul_f64 v[86:87], v[88:89], s[14:15]
	s_waitcnt vmcnt(44)
	v_add_f64 v[98:99], v[100:101], v[102:103]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[86:87], s[8:9], v[98:99]
	s_waitcnt vmcnt(42)
	v_add_f64 v[96:97], v[96:97], v[78:79]
	v_fmac_f64_e32 v[86:87], s[10:11], v[96:97]
	s_waitcnt vmcnt(9)
	v_add_f64 v[76:77], v[76:77], v[124:125]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[86:87], s[12:13], v[76:77]
	v_mov_b32_e32 v77, s5
	v_add_co_u32_e32 v76, vcc, s4, v24
	v_addc_co_u32_e32 v77, vcc, v25, v77, vcc
	global_store_dwordx2 v[76:77], v[86:87], off
.LBB10_16:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v76, 7, v166
	v_cmp_gt_i32_e32 vcc, s2, v76
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_18
	s_mul_i32 s4, s16, 7
	s_waitcnt vmcnt(42) lgkmcnt(0)
	v_mul_f64 v[76:77], v[78:79], s[14:15]
	s_waitcnt vmcnt(41)
	v_add_f64 v[86:87], v[90:91], v[92:93]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[76:77], s[8:9], v[86:87]
	s_waitcnt vmcnt(39)
	v_add_f64 v[86:87], v[88:89], v[68:69]
	v_fmac_f64_e32 v[76:77], s[10:11], v[86:87]
	s_waitcnt vmcnt(8)
	v_add_f64 v[66:67], v[66:67], v[114:115]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[76:77], s[12:13], v[66:67]
	v_mov_b32_e32 v67, s5
	v_add_co_u32_e32 v66, vcc, s4, v24
	v_addc_co_u32_e32 v67, vcc, v25, v67, vcc
	global_store_dwordx2 v[66:67], v[76:77], off
.LBB10_18:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v66, 8, v166
	v_cmp_gt_i32_e32 vcc, s2, v66
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_20
	s_lshl_b32 s4, s16, 3
	s_waitcnt vmcnt(39) lgkmcnt(0)
	v_mul_f64 v[66:67], v[68:69], s[14:15]
	s_waitcnt vmcnt(38)
	v_add_f64 v[76:77], v[80:81], v[84:85]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[66:67], s[8:9], v[76:77]
	s_waitcnt vmcnt(36)
	v_add_f64 v[76:77], v[78:79], v[60:61]
	v_fmac_f64_e32 v[66:67], s[10:11], v[76:77]
	s_waitcnt vmcnt(7)
	v_add_f64 v[56:57], v[56:57], v[104:105]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[66:67], s[12:13], v[56:57]
	v_mov_b32_e32 v57, s5
	v_add_co_u32_e32 v56, vcc, s4, v24
	v_addc_co_u32_e32 v57, vcc, v25, v57, vcc
	global_store_dwordx2 v[56:57], v[66:67], off
.LBB10_20:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v56, 9, v166
	v_cmp_gt_i32_e32 vcc, s2, v56
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_22
	s_mul_i32 s4, s16, 9
	s_waitcnt vmcnt(36) lgkmcnt(0)
	v_mul_f64 v[56:57], v[60:61], s[14:15]
	s_waitcnt vmcnt(35)
	v_add_f64 v[66:67], v[72:73], v[74:75]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[56:57], s[8:9], v[66:67]
	s_waitcnt vmcnt(33)
	v_add_f64 v[66:67], v[68:69], v[50:51]
	v_fmac_f64_e32 v[56:57], s[10:11], v[66:67]
	s_waitcnt vmcnt(6)
	v_add_f64 v[44:45], v[44:45], v[94:95]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[56:57], s[12:13], v[44:45]
	v_mov_b32_e32 v45, s5
	v_add_co_u32_e32 v44, vcc, s4, v24
	v_addc_co_u32_e32 v45, vcc, v25, v45, vcc
	global_store_dwordx2 v[44:45], v[56:57], off
.LBB10_22:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v44, 10, v166
	v_cmp_gt_i32_e32 vcc, s2, v44
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_24
	s_mul_i32 s4, s16, 10
	s_waitcnt vmcnt(33) lgkmcnt(0)
	v_mul_f64 v[44:45], v[50:51], s[14:15]
	s_waitcnt vmcnt(32)
	v_add_f64 v[56:57], v[62:63], v[64:65]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[44:45], s[8:9], v[56:57]
	s_waitcnt vmcnt(30)
	v_add_f64 v[56:57], v[60:61], v[40:41]
	v_fmac_f64_e32 v[44:45], s[10:11], v[56:57]
	s_waitcnt vmcnt(5)
	v_add_f64 v[32:33], v[32:33], v[82:83]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[44:45], s[12:13], v[32:33]
	v_mov_b32_e32 v33, s5
	v_add_co_u32_e32 v32, vcc, s4, v24
	v_addc_co_u32_e32 v33, vcc, v25, v33, vcc
	global_store_dwordx2 v[32:33], v[44:45], off
.LBB10_24:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v32, 11, v166
	v_cmp_gt_i32_e32 vcc, s2, v32
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_26
	s_mul_i32 s4, s16, 11
	s_waitcnt vmcnt(30) lgkmcnt(0)
	v_mul_f64 v[32:33], v[40:41], s[14:15]
	s_waitcnt vmcnt(29)
	v_add_f64 v[44:45], v[52:53], v[54:55]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[32:33], s[8:9], v[44:45]
	s_waitcnt vmcnt(27)
	v_add_f64 v[44:45], v[50:51], v[30:31]
	v_fmac_f64_e32 v[32:33], s[10:11], v[44:45]
	s_waitcnt vmcnt(4)
	v_add_f64 v[20:21], v[20:21], v[70:71]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[32:33], s[12:13], v[20:21]
	v_mov_b32_e32 v21, s5
	v_add_co_u32_e32 v20, vcc, s4, v24
	v_addc_co_u32_e32 v21, vcc, v25, v21, vcc
	global_store_dwordx2 v[20:21], v[32:33], off
.LBB10_26:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v20, 12, v166
	v_cmp_gt_i32_e32 vcc, s2, v20
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_28
	s_mul_i32 s4, s16, 12
	s_waitcnt vmcnt(27) lgkmcnt(0)
	v_mul_f64 v[20:21], v[30:31], s[14:15]
	s_waitcnt vmcnt(26)
	v_add_f64 v[32:33], v[42:43], v[46:47]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[20:21], s[8:9], v[32:33]
	s_waitcnt vmcnt(24)
	v_add_f64 v[32:33], v[40:41], v[18:19]
	v_fmac_f64_e32 v[20:21], s[10:11], v[32:33]
	s_waitcnt vmcnt(3)
	v_add_f64 v[6:7], v[6:7], v[58:59]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[20:21], s[12:13], v[6:7]
	v_mov_b32_e32 v7, s5
	v_add_co_u32_e32 v6, vcc, s4, v24
	v_addc_co_u32_e32 v7, vcc, v25, v7, vcc
	global_store_dwordx2 v[6:7], v[20:21], off
.LBB10_28:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v6, 13, v166
	v_cmp_gt_i32_e32 vcc, s2, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_30
	s_mul_i32 s4, s16, 13
	s_waitcnt vmcnt(24) lgkmcnt(0)
	v_mul_f64 v[6:7], v[18:19], s[14:15]
	s_waitcnt vmcnt(23)
	v_add_f64 v[20:21], v[34:35], v[36:37]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[6:7], s[8:9], v[20:21]
	s_waitcnt vmcnt(21)
	v_add_f64 v[20:21], v[30:31], v[8:9]
	v_fmac_f64_e32 v[6:7], s[10:11], v[20:21]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[4:5], v[48:49]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[6:7], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s5
	v_add_co_u32_e32 v4, vcc, s4, v24
	v_addc_co_u32_e32 v5, vcc, v25, v5, vcc
	global_store_dwordx2 v[4:5], v[6:7], off
.LBB10_30:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v4, 14, v166
	v_cmp_gt_i32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_32
	s_mul_i32 s4, s16, 14
	s_waitcnt vmcnt(21) lgkmcnt(0)
	v_mul_f64 v[4:5], v[8:9], s[14:15]
	s_waitcnt vmcnt(20)
	v_add_f64 v[6:7], v[22:23], v[26:27]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[4:5], s[8:9], v[6:7]
	s_waitcnt vmcnt(18)
	v_add_f64 v[6:7], v[18:19], v[12:13]
	v_fmac_f64_e32 v[4:5], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[38:39]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[4:5], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s5
	v_add_co_u32_e32 v2, vcc, s4, v24
	v_addc_co_u32_e32 v3, vcc, v25, v3, vcc
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB10_32:
	s_or_b64 exec, exec, s[0:1]
	v_or_b32_e32 v2, 15, v166
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB10_34
	s_mul_i32 s0, s16, 15
	s_waitcnt vmcnt(18) lgkmcnt(0)
	v_mul_f64 v[2:3], v[12:13], s[14:15]
	s_waitcnt vmcnt(17)
	v_add_f64 v[4:5], v[10:11], v[16:17]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[2:3], s[8:9], v[4:5]
	s_waitcnt vmcnt(16)
	v_add_f64 v[4:5], v[8:9], v[14:15]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[28:29]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v24
	v_addc_co_u32_e32 v1, vcc, v25, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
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
		.amdhsa_next_free_vgpr 194
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 196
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
	v_add3_u32 v16, v1, s6, v0
	s_ashr_i32 s11, s10, 31
	v_ashrrev_i32_e32 v17, 31, v16
	v_mov_b32_e32 v1, s11
	v_subrev_co_u32_e32 v0, vcc, s10, v16
	v_subb_co_u32_e32 v1, vcc, v17, v1, vcc
	v_lshlrev_b64 v[0:1], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	s_ashr_i32 s9, s16, 31
	s_mov_b32 s8, s16
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_lshl_b64 s[6:7], s[8:9], 3
	global_load_dwordx2 v[14:15], v[0:1], off
	v_mov_b32_e32 v32, s7
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[12:13], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[10:11], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[8:9], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[6:7], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[4:5], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	global_load_dwordx2 v[2:3], v[0:1], off
	v_add_co_u32_e32 v0, vcc, s6, v0
	v_addc_co_u32_e32 v1, vcc, v1, v32, vcc
	v_mov_b32_e32 v19, s9
	v_subrev_co_u32_e32 v18, vcc, s16, v16
	v_subb_co_u32_e32 v19, vcc, v17, v19, vcc
	v_lshlrev_b64 v[18:19], 3, v[18:19]
	v_mov_b32_e32 v20, s3
	v_add_co_u32_e32 v18, vcc, s2, v18
	v_addc_co_u32_e32 v19, vcc, v20, v19, vcc
	v_lshlrev_b64 v[26:27], 3, v[16:17]
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v17, s3
	v_add_co_u32_e32 v16, vcc, s2, v26
	global_load_dwordx2 v[0:1], v[0:1], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v17, vcc, v17, v27, vcc
	global_load_dwordx2 v[34:35], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s6, v16
	v_addc_co_u32_e32 v19, vcc, v17, v32, vcc
	v_add_co_u32_e32 v20, vcc, s6, v18
	v_addc_co_u32_e32 v21, vcc, v19, v32, vcc
	v_add_co_u32_e32 v22, vcc, s6, v20
	v_addc_co_u32_e32 v23, vcc, v21, v32, vcc
	v_add_co_u32_e32 v24, vcc, s6, v22
	v_addc_co_u32_e32 v25, vcc, v23, v32, vcc
	v_add_co_u32_e32 v30, vcc, s6, v24
	v_addc_co_u32_e32 v31, vcc, v25, v32, vcc
	v_add_co_u32_e32 v38, vcc, s6, v30
	v_addc_co_u32_e32 v39, vcc, v31, v32, vcc
	v_add_co_u32_e32 v46, vcc, s6, v38
	v_addc_co_u32_e32 v47, vcc, v39, v32, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v54, vcc, s6, v46
	global_load_dwordx2 v[40:41], v[16:17], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v55, vcc, v47, v32, vcc
	s_lshl_b64 s[2:3], s[10:11], 3
	global_load_dwordx2 v[28:29], v[16:17], off
	;;#ASMSTART
	;;#ASMEND
	v_mov_b32_e32 v33, s3
	v_add_co_u32_e32 v64, vcc, s2, v16
	global_load_dwordx2 v[42:43], v[16:17], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v65, vcc, v17, v33, vcc
	v_add_co_u32_e32 v74, vcc, s6, v64
	global_load_dwordx2 v[76:77], v[18:19], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v75, vcc, v65, v32, vcc
	global_load_dwordx2 v[68:69], v[18:19], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v80, vcc, s6, v74
	global_load_dwordx2 v[78:79], v[18:19], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v81, vcc, v75, v32, vcc
	global_load_dwordx2 v[70:71], v[20:21], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v88, vcc, s6, v80
	global_load_dwordx2 v[60:61], v[20:21], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v89, vcc, v81, v32, vcc
	global_load_dwordx2 v[72:73], v[20:21], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v90, vcc, s6, v88
	global_load_dwordx2 v[62:63], v[22:23], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v91, vcc, v89, v32, vcc
	global_load_dwordx2 v[52:53], v[22:23], off
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v92, vcc, s6, v90
	global_load_dwordx2 v[66:67], v[22:23], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v93, vcc, v91, v32, vcc
	global_load_dwordx2 v[56:57], v[24:25], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v94, vcc, s6, v92
	global_load_dwordx2 v[44:45], v[24:25], off
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v95, vcc, v93, v32, vcc
	global_load_dwordx2 v[58:59], v[24:25], off offset:8
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v96, vcc, s6, v94
	global_load_dwordx2 v[48:49], v[30:31], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v97, vcc, v95, v32, vcc
	global_load_dwordx2 v[32:33], v[30:31], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[50:51], v[30:31], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[36:37], v[38:39], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[16:17], v[38:39], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[38:39], v[38:39], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[20:21], v[46:47], off offset:-8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[18:19], v[46:47], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[24:25], v[46:47], off offset:8
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[22:23], v[54:55], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[84:85], v[64:65], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[82:83], v[74:75], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[80:81], v[80:81], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[74:75], v[88:89], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[64:65], v[90:91], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[54:55], v[92:93], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[46:47], v[94:95], off
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx2 v[30:31], v[96:97], off
	s_load_dwordx8 s[8:15], s[4:5], 0x20
	v_mov_b32_e32 v87, s1
	v_add_co_u32_e32 v26, vcc, s0, v26
	v_addc_co_u32_e32 v27, vcc, v87, v27, vcc
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s2, s17, -1
	v_cmp_ne_u32_e32 vcc, 0, v86
	v_cmp_gt_i32_e64 s[0:1], s2, v86
	s_and_b64 s[4:5], vcc, s[0:1]
	s_and_saveexec_b64 s[0:1], s[4:5]
	s_cbranch_execz .LBB11_4
	s_waitcnt vmcnt(30)
	v_add_f64 v[40:41], v[40:41], v[42:43]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[40:41], v[40:41], s[8:9]
	v_fmac_f64_e32 v[40:41], s[14:15], v[28:29]
	s_waitcnt vmcnt(28)
	v_add_f64 v[34:35], v[34:35], v[68:69]
	v_fmac_f64_e32 v[40:41], s[10:11], v[34:35]
	s_waitcnt vmcnt(7)
	v_add_f64 v[14:15], v[14:15], v[84:85]
	v_fmac_f64_e32 v[40:41], s[12:13], v[14:15]
	global_store_dwordx2 v[26:27], v[40:41], off glc slc
.LBB11_4:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(41)
	v_or_b32_e32 v14, 1, v86
	v_cmp_gt_i32_e32 vcc, s2, v14
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_6
	s_waitcnt vmcnt(27)
	v_add_f64 v[14:15], v[76:77], v[78:79]
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[14:15], v[14:15], s[8:9]
	v_fmac_f64_e32 v[14:15], s[14:15], v[68:69]
	s_waitcnt vmcnt(25)
	v_add_f64 v[28:29], v[28:29], v[60:61]
	v_fmac_f64_e32 v[14:15], s[10:11], v[28:29]
	s_waitcnt vmcnt(6)
	v_add_f64 v[12:13], v[12:13], v[82:83]
	v_fmac_f64_e32 v[14:15], s[12:13], v[12:13]
	v_mov_b32_e32 v13, s7
	v_add_co_u32_e32 v12, vcc, s6, v26
	v_addc_co_u32_e32 v13, vcc, v27, v13, vcc
	global_store_dwordx2 v[12:13], v[14:15], off glc slc
.LBB11_6:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(40)
	v_or_b32_e32 v12, 2, v86
	v_cmp_gt_i32_e32 vcc, s2, v12
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_8
	s_waitcnt vmcnt(24)
	v_add_f64 v[12:13], v[70:71], v[72:73]
	s_lshl_b32 s4, s16, 1
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[12:13], v[12:13], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[12:13], s[14:15], v[60:61]
	s_waitcnt vmcnt(22)
	v_add_f64 v[14:15], v[68:69], v[52:53]
	v_fmac_f64_e32 v[12:13], s[10:11], v[14:15]
	s_waitcnt vmcnt(5)
	v_add_f64 v[10:11], v[10:11], v[80:81]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[12:13], s[12:13], v[10:11]
	v_mov_b32_e32 v11, s5
	v_add_co_u32_e32 v10, vcc, s4, v26
	v_addc_co_u32_e32 v11, vcc, v27, v11, vcc
	global_store_dwordx2 v[10:11], v[12:13], off glc slc
.LBB11_8:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(39)
	v_or_b32_e32 v10, 3, v86
	v_cmp_gt_i32_e32 vcc, s2, v10
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_10
	s_waitcnt vmcnt(21)
	v_add_f64 v[10:11], v[62:63], v[66:67]
	s_mul_i32 s4, s16, 3
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[10:11], v[10:11], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[10:11], s[14:15], v[52:53]
	s_waitcnt vmcnt(19)
	v_add_f64 v[12:13], v[60:61], v[44:45]
	v_fmac_f64_e32 v[10:11], s[10:11], v[12:13]
	s_waitcnt vmcnt(4)
	v_add_f64 v[8:9], v[8:9], v[74:75]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[10:11], s[12:13], v[8:9]
	v_mov_b32_e32 v9, s5
	v_add_co_u32_e32 v8, vcc, s4, v26
	v_addc_co_u32_e32 v9, vcc, v27, v9, vcc
	global_store_dwordx2 v[8:9], v[10:11], off glc slc
.LBB11_10:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(38)
	v_or_b32_e32 v8, 4, v86
	v_cmp_gt_i32_e32 vcc, s2, v8
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_12
	s_waitcnt vmcnt(18)
	v_add_f64 v[8:9], v[56:57], v[58:59]
	s_lshl_b32 s4, s16, 2
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[8:9], v[8:9], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[8:9], s[14:15], v[44:45]
	s_waitcnt vmcnt(16)
	v_add_f64 v[10:11], v[52:53], v[32:33]
	v_fmac_f64_e32 v[8:9], s[10:11], v[10:11]
	s_waitcnt vmcnt(3)
	v_add_f64 v[6:7], v[6:7], v[64:65]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[8:9], s[12:13], v[6:7]
	v_mov_b32_e32 v7, s5
	v_add_co_u32_e32 v6, vcc, s4, v26
	v_addc_co_u32_e32 v7, vcc, v27, v7, vcc
	global_store_dwordx2 v[6:7], v[8:9], off glc slc
.LBB11_12:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(37)
	v_or_b32_e32 v6, 5, v86
	v_cmp_gt_i32_e32 vcc, s2, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_14
	s_waitcnt vmcnt(15)
	v_add_f64 v[6:7], v[48:49], v[50:51]
	s_mul_i32 s4, s16, 5
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[6:7], v[6:7], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[6:7], s[14:15], v[32:33]
	s_waitcnt vmcnt(13)
	v_add_f64 v[8:9], v[44:45], v[16:17]
	v_fmac_f64_e32 v[6:7], s[10:11], v[8:9]
	s_waitcnt vmcnt(2)
	v_add_f64 v[4:5], v[4:5], v[54:55]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[6:7], s[12:13], v[4:5]
	v_mov_b32_e32 v5, s5
	v_add_co_u32_e32 v4, vcc, s4, v26
	v_addc_co_u32_e32 v5, vcc, v27, v5, vcc
	global_store_dwordx2 v[4:5], v[6:7], off glc slc
.LBB11_14:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(36)
	v_or_b32_e32 v4, 6, v86
	v_cmp_gt_i32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB11_16
	s_waitcnt vmcnt(12)
	v_add_f64 v[4:5], v[36:37], v[38:39]
	s_mul_i32 s4, s16, 6
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[4:5], v[4:5], s[8:9]
	s_ashr_i32 s5, s4, 31
	v_fmac_f64_e32 v[4:5], s[14:15], v[16:17]
	s_waitcnt vmcnt(10)
	v_add_f64 v[6:7], v[32:33], v[18:19]
	v_fmac_f64_e32 v[4:5], s[10:11], v[6:7]
	s_waitcnt vmcnt(1)
	v_add_f64 v[2:3], v[2:3], v[46:47]
	s_lshl_b64 s[4:5], s[4:5], 3
	v_fmac_f64_e32 v[4:5], s[12:13], v[2:3]
	v_mov_b32_e32 v3, s5
	v_add_co_u32_e32 v2, vcc, s4, v26
	v_addc_co_u32_e32 v3, vcc, v27, v3, vcc
	global_store_dwordx2 v[2:3], v[4:5], off glc slc
.LBB11_16:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(35)
	v_or_b32_e32 v2, 7, v86
	v_cmp_gt_i32_e32 vcc, s2, v2
	s_and_b64 exec, exec, vcc
	s_cbranch_execz .LBB11_18
	s_waitcnt vmcnt(9)
	v_add_f64 v[2:3], v[20:21], v[24:25]
	s_mul_i32 s0, s16, 7
	s_waitcnt lgkmcnt(0)
	v_mul_f64 v[2:3], v[2:3], s[8:9]
	s_ashr_i32 s1, s0, 31
	v_fmac_f64_e32 v[2:3], s[14:15], v[18:19]
	s_waitcnt vmcnt(8)
	v_add_f64 v[4:5], v[16:17], v[22:23]
	v_fmac_f64_e32 v[2:3], s[10:11], v[4:5]
	s_waitcnt vmcnt(0)
	v_add_f64 v[0:1], v[0:1], v[30:31]
	s_lshl_b64 s[0:1], s[0:1], 3
	v_fmac_f64_e32 v[2:3], s[12:13], v[0:1]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v26
	v_addc_co_u32_e32 v1, vcc, v27, v1, vcc
	global_store_dwordx2 v[0:1], v[2:3], off glc slc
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
		.amdhsa_next_free_vgpr 98
		.amdhsa_next_free_sgpr 20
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
    .vgpr_count:     17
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
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k2_m1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     18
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
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k2_m2.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     29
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
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k2_m4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     49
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
    .sgpr_count:     32
    .sgpr_spill_count: 0
    .symbol:         k2_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     102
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
    .sgpr_count:     28
    .sgpr_spill_count: 0
    .symbol:         k3_m1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     18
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
    .vgpr_count:     28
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
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k3_m4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     48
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
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k3_m8.kd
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
    .max_flat_workgroup_size: 256
    .name:           k4_m8
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k4_m8.kd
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
    .max_flat_workgroup_size: 256
    .name:           k4_m16
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k4_m16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     194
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
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         k5_m8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     98
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
