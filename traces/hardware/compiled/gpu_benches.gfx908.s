	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx908"
	.amdhsa_code_object_version 5
	.protected	stream_init
	.globl	stream_init
	.p2align	8
	.type	stream_init,@function
stream_init:
	s_load_dword s2, s[4:5], 0x3c
	s_load_dwordx2 s[0:1], s[4:5], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s2, s2, 0xffff
	s_mul_i32 s6, s6, s2
	v_add_u32_e32 v0, s6, v0
	v_cmp_gt_u64_e32 vcc, s[0:1], v[0:1]
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_3
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_load_dword s2, s[4:5], 0x28
	v_lshlrev_b64 v[1:2], 3, v[0:1]
	v_mov_b32_e32 v4, 0x3fcd70a3
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v1, vcc, s0, v1
	v_addc_co_u32_e32 v2, vcc, v3, v2, vcc
	v_mov_b32_e32 v3, 0xd70a3d71
	s_bitcmp0_b32 s2, 0
	global_store_dwordx2 v[1:2], v[3:4], off
	s_cbranch_scc1 .LBB0_3
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[3:4], v0
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[1:2], v[3:4], off
.LBB0_3:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_init
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 304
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
		.amdhsa_next_free_vgpr 5
		.amdhsa_next_free_sgpr 7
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
	.size	stream_init, .Lfunc_end0-stream_init

	.protected	stream_read
	.globl	stream_read
	.p2align	8
	.type	stream_read,@function
stream_read:
	s_load_dword s2, s[4:5], 0x3c
	s_load_dwordx2 s[0:1], s[4:5], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s2, s2, 0xffff
	s_mul_i32 s6, s6, s2
	v_add_u32_e32 v0, s6, v0
	v_cmp_gt_u64_e32 vcc, s[0:1], v[0:1]
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB1_5
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshlrev_b64 v[1:2], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s3
	v_add_co_u32_e32 v3, vcc, s2, v1
	v_addc_co_u32_e32 v4, vcc, v4, v2, vcc
	global_load_dwordx2 v[3:4], v[3:4], off
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0x405ec000
	s_waitcnt vmcnt(0)
	v_cmp_eq_f64_e32 vcc, s[2:3], v[3:4]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_3
	v_mov_b32_e32 v4, s1
	v_add_co_u32_e32 v3, vcc, s0, v1
	v_addc_co_u32_e32 v4, vcc, v4, v2, vcc
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v6, 0x405ec000
	global_store_dwordx2 v[3:4], v[5:6], off
.LBB1_3:
	s_or_b64 exec, exec, s[2:3]
	s_load_dword s2, s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	s_bitcmp0_b32 s2, 0
	s_cbranch_scc1 .LBB1_5
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[3:4], v0
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v0, vcc, s0, v1
	v_addc_co_u32_e32 v1, vcc, v5, v2, vcc
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[0:1], v[3:4], off
.LBB1_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_read
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 304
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
		.amdhsa_next_free_vgpr 7
		.amdhsa_next_free_sgpr 7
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
.Lfunc_end1:
	.size	stream_read, .Lfunc_end1-stream_read

	.protected	stream_triad
	.globl	stream_triad
	.p2align	8
	.type	stream_triad,@function
stream_triad:
	s_load_dword s2, s[4:5], 0x3c
	s_load_dwordx2 s[0:1], s[4:5], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s2, s2, 0xffff
	s_mul_i32 s6, s6, s2
	v_add_u32_e32 v0, s6, v0
	v_cmp_gt_u64_e32 vcc, s[0:1], v[0:1]
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB2_3
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_lshlrev_b64 v[1:2], 3, v[0:1]
	s_load_dword s0, s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s11
	v_add_co_u32_e32 v3, vcc, s10, v1
	v_addc_co_u32_e32 v4, vcc, v4, v2, vcc
	v_mov_b32_e32 v6, s15
	v_add_co_u32_e32 v5, vcc, s14, v1
	v_addc_co_u32_e32 v6, vcc, v6, v2, vcc
	v_mov_b32_e32 v8, s13
	v_add_co_u32_e32 v7, vcc, s12, v1
	v_addc_co_u32_e32 v8, vcc, v8, v2, vcc
	global_load_dwordx2 v[3:4], v[3:4], off
	v_add_co_u32_e32 v1, vcc, s8, v1
	global_load_dwordx2 v[5:6], v[5:6], off
	s_bitcmp0_b32 s0, 0
	global_load_dwordx2 v[7:8], v[7:8], off
	s_waitcnt vmcnt(0)
	v_fma_f64 v[3:4], v[3:4], v[5:6], v[7:8]
	v_mov_b32_e32 v5, s9
	v_addc_co_u32_e32 v2, vcc, v5, v2, vcc
	global_store_dwordx2 v[1:2], v[3:4], off
	s_cbranch_scc1 .LBB2_3
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[3:4], v0
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[1:2], v[3:4], off
.LBB2_3:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_triad
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 304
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
		.amdhsa_next_free_vgpr 9
		.amdhsa_next_free_sgpr 16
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
.Lfunc_end2:
	.size	stream_triad, .Lfunc_end2-stream_triad

	.protected	cache_read_4
	.globl	cache_read_4
	.p2align	8
	.type	cache_read_4,@function
cache_read_4:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v6, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB3_3
	s_ashr_i32 s9, s6, 31
	s_mov_b32 s8, s6
	s_lshl_b64 s[4:5], s[8:9], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v6
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	v_add_co_u32_e32 v4, vcc, 0x800, v1
	s_lshl_b64 s[2:3], s[8:9], 9
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v7, s5
	v_mov_b32_e32 v8, s3
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB3_2:
	global_load_dwordx4 v[9:12], v[4:5], off
	global_load_dwordx4 v[13:16], v[4:5], off offset:-2048
	v_add_co_u32_e32 v17, vcc, s4, v4
	v_addc_co_u32_e32 v18, vcc, v5, v7, vcc
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v13, v9
	v_fmac_f32_e32 v1, v14, v10
	v_fmac_f32_e32 v2, v15, v11
	v_fmac_f32_e32 v3, v16, v12
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[17:18], off offset:-2048
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v19, v13, v9
	v_add_co_u32_e32 v13, vcc, s4, v17
	v_mul_f32_e32 v20, v14, v10
	v_mul_f32_e32 v15, v15, v11
	v_mul_f32_e32 v16, v16, v12
	v_addc_co_u32_e32 v14, vcc, v18, v7, vcc
	v_fmac_f32_e32 v16, 0x3fa66666, v3
	v_fmac_f32_e32 v15, 0x3fa66666, v2
	v_fmac_f32_e32 v20, 0x3fa66666, v1
	v_fmac_f32_e32 v19, 0x3fa66666, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	v_fmac_f32_e32 v18, 0x3fa66666, v15
	v_fmac_f32_e32 v17, 0x3fa66666, v16
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-2048
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v19, v9, v0
	v_add_co_u32_e32 v0, vcc, s4, v13
	v_mul_f32_e32 v20, v10, v1
	v_mul_f32_e32 v23, v11, v2
	v_mul_f32_e32 v24, v12, v3
	v_addc_co_u32_e32 v1, vcc, v14, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	global_load_dwordx4 v[11:14], v[0:1], off
	global_load_dwordx4 v[15:18], v[0:1], off offset:-2048
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v5, v8, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v18, v14
	v_mul_f32_e32 v9, v17, v13
	v_mul_f32_e32 v3, v16, v12
	v_mul_f32_e32 v2, v15, v11
	global_load_dwordx4 v[11:14], v[0:1], off
	global_load_dwordx4 v[15:18], v[0:1], off offset:-2048
	v_fmac_f32_e32 v2, 0x3fa66666, v19
	v_fmac_f32_e32 v3, 0x3fa66666, v20
	v_fmac_f32_e32 v9, 0x3fa66666, v23
	v_fmac_f32_e32 v10, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v0, v15, v11
	v_mul_f32_e32 v1, v16, v12
	v_mul_f32_e32 v11, v17, v13
	v_mul_f32_e32 v12, v18, v14
	v_fmac_f32_e32 v12, 0x3fa66666, v10
	v_fmac_f32_e32 v11, 0x3fa66666, v9
	v_fmac_f32_e32 v1, 0x3fa66666, v3
	v_fmac_f32_e32 v0, 0x3fa66666, v2
	v_mul_f32_e32 v0, 0x3fa66666, v0
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v2, 0x3fa66666, v11
	v_mul_f32_e32 v3, 0x3fa66666, v12
	s_cbranch_scc1 .LBB3_2
.LBB3_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB3_5
	global_store_dwordx4 v6, v[0:3], s[0:1]
.LBB3_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 25
		.amdhsa_next_free_sgpr 10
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
.Lfunc_end3:
	.size	cache_read_4, .Lfunc_end3-cache_read_4

	.protected	cache_read_8
	.globl	cache_read_8
	.p2align	8
	.type	cache_read_8,@function
cache_read_8:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v6, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB4_3
	s_ashr_i32 s9, s6, 31
	s_mov_b32 s8, s6
	s_lshl_b64 s[4:5], s[8:9], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v6
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	v_add_co_u32_e32 v4, vcc, 0x1000, v1
	s_lshl_b64 s[2:3], s[8:9], 9
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v7, s5
	v_mov_b32_e32 v8, s3
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB4_2:
	global_load_dwordx4 v[9:12], v[4:5], off
	global_load_dwordx4 v[13:16], v[4:5], off offset:-4096
	v_add_co_u32_e32 v17, vcc, s4, v4
	v_addc_co_u32_e32 v18, vcc, v5, v7, vcc
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v13, v9
	v_fmac_f32_e32 v1, v14, v10
	v_fmac_f32_e32 v2, v15, v11
	v_fmac_f32_e32 v3, v16, v12
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[17:18], off offset:-4096
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v19, v13, v9
	v_add_co_u32_e32 v13, vcc, s4, v17
	v_mul_f32_e32 v20, v14, v10
	v_mul_f32_e32 v15, v15, v11
	v_mul_f32_e32 v16, v16, v12
	v_addc_co_u32_e32 v14, vcc, v18, v7, vcc
	v_fmac_f32_e32 v16, 0x3fa66666, v3
	v_fmac_f32_e32 v15, 0x3fa66666, v2
	v_fmac_f32_e32 v20, 0x3fa66666, v1
	v_fmac_f32_e32 v19, 0x3fa66666, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	v_fmac_f32_e32 v18, 0x3fa66666, v15
	v_fmac_f32_e32 v17, 0x3fa66666, v16
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v9, v0
	v_mul_f32_e32 v16, v10, v1
	v_mul_f32_e32 v19, v11, v2
	v_mul_f32_e32 v20, v12, v3
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_co_u32_e32 v13, vcc, s4, v13
	v_addc_co_u32_e32 v14, vcc, v14, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v17
	v_fmac_f32_e32 v19, 0x3fa66666, v18
	v_fmac_f32_e32 v16, 0x3fa66666, v21
	v_fmac_f32_e32 v15, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v12, v3
	v_mul_f32_e32 v18, v11, v2
	v_mul_f32_e32 v21, v10, v1
	v_mul_f32_e32 v22, v9, v0
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_fmac_f32_e32 v18, 0x3fa66666, v19
	v_fmac_f32_e32 v17, 0x3fa66666, v20
	v_fmac_f32_e32 v22, 0x3fa66666, v15
	v_fmac_f32_e32 v21, 0x3fa66666, v16
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v19, v9, v0
	v_add_co_u32_e32 v0, vcc, s4, v13
	v_mul_f32_e32 v20, v10, v1
	v_mul_f32_e32 v23, v11, v2
	v_mul_f32_e32 v24, v12, v3
	v_addc_co_u32_e32 v1, vcc, v14, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	global_load_dwordx4 v[11:14], v[0:1], off
	global_load_dwordx4 v[15:18], v[0:1], off offset:-4096
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v5, v8, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v18, v14
	v_mul_f32_e32 v9, v17, v13
	v_mul_f32_e32 v3, v16, v12
	v_mul_f32_e32 v2, v15, v11
	global_load_dwordx4 v[11:14], v[0:1], off
	global_load_dwordx4 v[15:18], v[0:1], off offset:-4096
	v_fmac_f32_e32 v2, 0x3fa66666, v19
	v_fmac_f32_e32 v3, 0x3fa66666, v20
	v_fmac_f32_e32 v9, 0x3fa66666, v23
	v_fmac_f32_e32 v10, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v0, v15, v11
	v_mul_f32_e32 v1, v16, v12
	v_mul_f32_e32 v11, v17, v13
	v_mul_f32_e32 v12, v18, v14
	v_fmac_f32_e32 v12, 0x3fa66666, v10
	v_fmac_f32_e32 v11, 0x3fa66666, v9
	v_fmac_f32_e32 v1, 0x3fa66666, v3
	v_fmac_f32_e32 v0, 0x3fa66666, v2
	v_mul_f32_e32 v0, 0x3fa66666, v0
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v2, 0x3fa66666, v11
	v_mul_f32_e32 v3, 0x3fa66666, v12
	s_cbranch_scc1 .LBB4_2
.LBB4_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB4_5
	global_store_dwordx4 v6, v[0:3], s[0:1]
.LBB4_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 25
		.amdhsa_next_free_sgpr 10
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
.Lfunc_end4:
	.size	cache_read_8, .Lfunc_end4-cache_read_8

	.protected	cache_read_16
	.globl	cache_read_16
	.p2align	8
	.type	cache_read_16,@function
cache_read_16:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v8, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB5_3
	s_ashr_i32 s5, s6, 31
	s_mov_b32 s4, s6
	s_lshl_b64 s[8:9], s[4:5], 4
	s_add_u32 s2, s2, s8
	s_addc_u32 s3, s3, s9
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v8
	s_lshl_b64 s[2:3], s[4:5], 9
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_add_u32 s4, s8, 0x2000
	v_add_co_u32_e32 v4, vcc, 0x2000, v1
	s_addc_u32 s8, s9, 0
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	s_movk_i32 s5, 0xe000
	s_movk_i32 s6, 0xe000
	v_mov_b32_e32 v9, s8
	v_mov_b32_e32 v10, s3
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB5_2:
	v_add_co_u32_e32 v19, vcc, 0xffffe000, v4
	v_addc_co_u32_e32 v20, vcc, -1, v5, vcc
	v_add_co_u32_e32 v6, vcc, 0xffffe000, v4
	v_addc_co_u32_e32 v7, vcc, -1, v5, vcc
	global_load_dwordx4 v[11:14], v[4:5], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v19
	v_addc_co_u32_e32 v7, vcc, v20, v9, vcc
	v_add_co_u32_e32 v19, vcc, s5, v6
	v_addc_co_u32_e32 v20, vcc, -1, v7, vcc
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v15, v11
	v_fmac_f32_e32 v1, v16, v12
	v_fmac_f32_e32 v2, v17, v13
	v_fmac_f32_e32 v3, v18, v14
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v19
	v_addc_co_u32_e32 v7, vcc, v20, v9, vcc
	v_add_co_u32_e32 v19, vcc, s5, v6
	v_addc_co_u32_e32 v20, vcc, -1, v7, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v15, v11
	v_mul_f32_e32 v16, v16, v12
	v_mul_f32_e32 v17, v17, v13
	v_mul_f32_e32 v18, v18, v14
	v_fmac_f32_e32 v18, 0x3fa66666, v3
	v_fmac_f32_e32 v17, 0x3fa66666, v2
	v_fmac_f32_e32 v16, 0x3fa66666, v1
	v_fmac_f32_e32 v15, 0x3fa66666, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v19
	v_addc_co_u32_e32 v7, vcc, v20, v9, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v11, v0
	v_mul_f32_e32 v23, v12, v1
	v_fmac_f32_e32 v24, 0x3fa66666, v15
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_fmac_f32_e32 v23, 0x3fa66666, v16
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v17
	v_fmac_f32_e32 v21, 0x3fa66666, v18
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v14, v3
	v_mul_f32_e32 v22, v13, v2
	v_mul_f32_e32 v23, v12, v1
	v_mul_f32_e32 v24, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_add_co_u32_e32 v15, vcc, s5, v6
	v_addc_co_u32_e32 v16, vcc, -1, v7, vcc
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v23, 0x3fa66666, v18
	v_fmac_f32_e32 v22, 0x3fa66666, v19
	v_fmac_f32_e32 v21, 0x3fa66666, v20
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v11, v0
	v_mul_f32_e32 v18, v12, v1
	v_mul_f32_e32 v19, v13, v2
	v_mul_f32_e32 v20, v14, v3
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	global_load_dwordx4 v[11:14], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s4, v15
	v_addc_co_u32_e32 v7, vcc, v16, v9, vcc
	v_fmac_f32_e32 v18, 0x3fa66666, v23
	v_fmac_f32_e32 v17, 0x3fa66666, v24
	v_fmac_f32_e32 v20, 0x3fa66666, v21
	v_fmac_f32_e32 v19, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v14, v14, v3
	v_mul_f32_e32 v13, v13, v2
	v_mul_f32_e32 v12, v12, v1
	v_mul_f32_e32 v11, v11, v0
	global_load_dwordx4 v[0:3], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s6, v6
	v_addc_co_u32_e32 v7, vcc, -1, v7, vcc
	v_fmac_f32_e32 v11, 0x3fa66666, v17
	v_fmac_f32_e32 v12, 0x3fa66666, v18
	global_load_dwordx4 v[15:18], v[6:7], off
	v_fmac_f32_e32 v13, 0x3fa66666, v19
	v_fmac_f32_e32 v14, 0x3fa66666, v20
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v5, v10, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v0, v15, v0
	v_mul_f32_e32 v1, v16, v1
	v_mul_f32_e32 v2, v17, v2
	v_mul_f32_e32 v3, v18, v3
	v_fmac_f32_e32 v3, 0x3fa66666, v14
	v_fmac_f32_e32 v2, 0x3fa66666, v13
	v_fmac_f32_e32 v1, 0x3fa66666, v12
	v_fmac_f32_e32 v0, 0x3fa66666, v11
	v_mul_f32_e32 v0, 0x3fa66666, v0
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v3, 0x3fa66666, v3
	s_cbranch_scc1 .LBB5_2
.LBB5_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB5_5
	global_store_dwordx4 v8, v[0:3], s[0:1]
.LBB5_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_16
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 25
		.amdhsa_next_free_sgpr 10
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
.Lfunc_end5:
	.size	cache_read_16, .Lfunc_end5-cache_read_16

	.protected	cache_read_32
	.globl	cache_read_32
	.p2align	8
	.type	cache_read_32,@function
cache_read_32:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v6, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB6_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v4, vcc, s4, v6
	s_lshl_b64 s[4:5], s[0:1], 8
	s_add_u32 s6, s2, 0xffffa000
	s_addc_u32 s0, s3, -1
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	s_movk_i32 s10, 0x4000
	s_movk_i32 s11, 0x2000
	s_movk_i32 s12, 0x6000
	v_mov_b32_e32 v7, s0
	v_mov_b32_e32 v8, s5
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB6_2:
	v_add_co_u32_e32 v13, vcc, 0x4000, v4
	s_mov_b64 s[0:1], vcc
	v_add_co_u32_e32 v17, vcc, s11, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v14, vcc, 0, v5, s[0:1]
	global_load_dwordx4 v[9:12], v[4:5], off
	v_add_co_u32_e32 v19, vcc, s12, v4
	global_load_dwordx4 v[13:16], v[13:14], off
	v_addc_co_u32_e64 v18, s[0:1], 0, v5, s[2:3]
	v_addc_co_u32_e32 v20, vcc, 0, v5, vcc
	v_add_co_u32_e64 v21, s[0:1], s6, v19
	v_addc_co_u32_e64 v22, s[0:1], v20, v7, s[0:1]
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v9, v13
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v3, v12, v16
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	v_add_co_u32_e32 v17, vcc, s10, v21
	v_addc_co_u32_e32 v18, vcc, 0, v22, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v0, v9, v13
	global_load_dwordx4 v[9:12], v[21:22], off
	global_load_dwordx4 v[13:16], v[17:18], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v18, v11, v15
	v_mul_f32_e32 v20, v9, v13
	v_add_co_u32_e32 v9, vcc, s11, v21
	v_add_co_u32_e64 v11, s[0:1], s12, v21
	v_mul_f32_e32 v17, v12, v16
	v_mul_f32_e32 v19, v10, v14
	v_add_co_u32_e64 v13, s[2:3], s6, v11
	v_addc_co_u32_e32 v10, vcc, 0, v22, vcc
	v_addc_co_u32_e64 v12, vcc, 0, v22, s[0:1]
	v_fmac_f32_e32 v20, 0x3fa66666, v0
	v_fmac_f32_e32 v19, 0x3fa66666, v1
	v_fmac_f32_e32 v18, 0x3fa66666, v2
	v_fmac_f32_e32 v17, 0x3fa66666, v3
	global_load_dwordx4 v[0:3], v[9:10], off
	v_addc_co_u32_e64 v14, s[0:1], v12, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[11:12], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v19, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v24, v0, v9
	v_add_co_u32_e32 v0, vcc, s11, v13
	v_add_co_u32_e64 v9, s[0:1], s12, v13
	v_mul_f32_e32 v23, v1, v10
	v_add_co_u32_e64 v13, s[2:3], s6, v9
	v_addc_co_u32_e32 v1, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v10, vcc, 0, v14, s[0:1]
	v_mul_f32_e32 v21, v3, v12
	v_mul_f32_e32 v22, v2, v11
	global_load_dwordx4 v[0:3], v[0:1], off
	v_addc_co_u32_e64 v14, s[0:1], v10, v7, s[2:3]
	global_load_dwordx4 v[9:12], v[9:10], off
	v_add_co_u32_e32 v15, vcc, s10, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v20
	v_fmac_f32_e32 v23, 0x3fa66666, v19
	v_fmac_f32_e32 v22, 0x3fa66666, v18
	v_fmac_f32_e32 v21, 0x3fa66666, v17
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v23, v1, v10
	v_fmac_f32_e32 v24, v0, v9
	global_load_dwordx4 v[0:3], v[13:14], off
	global_load_dwordx4 v[9:12], v[15:16], off
	v_add_co_u32_e32 v15, vcc, s11, v13
	v_add_co_u32_e64 v13, s[0:1], s12, v13
	v_addc_co_u32_e32 v16, vcc, 0, v14, vcc
	v_addc_co_u32_e64 v14, vcc, 0, v14, s[0:1]
	v_add_co_u32_e32 v4, vcc, s4, v4
	v_addc_co_u32_e32 v5, vcc, v5, v8, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v18, v2, v11
	v_mul_f32_e32 v19, v1, v10
	v_mul_f32_e32 v20, v0, v9
	global_load_dwordx4 v[0:3], v[15:16], off
	global_load_dwordx4 v[9:12], v[13:14], off
	v_fmac_f32_e32 v20, 0x3fa66666, v24
	v_fmac_f32_e32 v19, 0x3fa66666, v23
	v_fmac_f32_e32 v18, 0x3fa66666, v22
	v_fmac_f32_e32 v17, 0x3fa66666, v21
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v12
	v_fmac_f32_e32 v18, v2, v11
	v_fmac_f32_e32 v19, v1, v10
	v_fmac_f32_e32 v20, v0, v9
	v_mul_f32_e32 v0, 0x3fa66666, v20
	v_mul_f32_e32 v1, 0x3fa66666, v19
	v_mul_f32_e32 v2, 0x3fa66666, v18
	v_mul_f32_e32 v3, 0x3fa66666, v17
	s_cbranch_scc1 .LBB6_2
.LBB6_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_5
	global_store_dwordx4 v6, v[0:3], s[8:9]
.LBB6_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_32
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 25
		.amdhsa_next_free_sgpr 13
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
.Lfunc_end6:
	.size	cache_read_32, .Lfunc_end6-cache_read_32

	.protected	cache_read_64
	.globl	cache_read_64
	.p2align	8
	.type	cache_read_64,@function
cache_read_64:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v6, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB7_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	s_lshl_b64 s[10:11], s[0:1], 7
	s_add_u32 s6, s2, 0xffff2000
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v4, vcc, s4, v6
	s_addc_u32 s0, s3, -1
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	s_mov_b32 s12, 0x8000
	s_movk_i32 s13, 0x2000
	s_mov_b32 s14, 0xa000
	s_movk_i32 s15, 0x4000
	s_mov_b32 s16, 0xc000
	s_movk_i32 s17, 0x6000
	s_mov_b32 s18, 0xe000
	v_mov_b32_e32 v7, s0
	v_mov_b32_e32 v8, s11
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB7_2:
	v_add_co_u32_e32 v13, vcc, 0x8000, v4
	s_mov_b64 s[0:1], vcc
	v_add_co_u32_e32 v17, vcc, s13, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v14, vcc, 0, v5, s[0:1]
	global_load_dwordx4 v[9:12], v[4:5], off
	v_add_co_u32_e32 v19, vcc, s14, v4
	global_load_dwordx4 v[13:16], v[13:14], off
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v5, s[2:3]
	v_add_co_u32_e32 v21, vcc, s15, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v5, s[0:1]
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v9, v13
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v3, v12, v16
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	v_add_co_u32_e32 v17, vcc, s16, v4
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v5, s[2:3]
	v_add_co_u32_e32 v19, vcc, s17, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v5, s[0:1]
	v_addc_co_u32_e64 v20, s[0:1], 0, v5, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v0, v9, v13
	global_load_dwordx4 v[9:12], v[21:22], off
	global_load_dwordx4 v[13:16], v[17:18], off
	v_add_co_u32_e32 v21, vcc, s18, v4
	v_addc_co_u32_e32 v22, vcc, 0, v5, vcc
	v_add_co_u32_e64 v23, s[0:1], s6, v21
	v_add_co_u32_e32 v17, vcc, s12, v23
	v_addc_co_u32_e64 v24, s[0:1], v22, v7, s[0:1]
	v_addc_co_u32_e32 v18, vcc, 0, v24, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v9, v13
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v3, v12, v16
	global_load_dwordx4 v[9:12], v[19:20], off
	global_load_dwordx4 v[13:16], v[21:22], off
	v_add_co_u32_e64 v20, s[2:3], s13, v23
	v_addc_co_u32_e64 v21, s[2:3], 0, v24, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v1, v10, v14
	v_fmac_f32_e32 v0, v9, v13
	global_load_dwordx4 v[12:15], v[23:24], off
	s_nop 0
	global_load_dwordx4 v[16:19], v[17:18], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v9, v15, v19
	v_mul_f32_e32 v10, v14, v18
	v_mul_f32_e32 v11, v13, v17
	v_mul_f32_e32 v12, v12, v16
	v_add_co_u32_e32 v17, vcc, s14, v23
	v_addc_co_u32_e32 v18, vcc, 0, v24, vcc
	v_fmac_f32_e32 v12, 0x3fa66666, v0
	v_fmac_f32_e32 v11, 0x3fa66666, v1
	v_fmac_f32_e32 v10, 0x3fa66666, v2
	v_fmac_f32_e32 v9, 0x3fa66666, v3
	global_load_dwordx4 v[0:3], v[20:21], off
	global_load_dwordx4 v[13:16], v[17:18], off
	v_add_co_u32_e64 v17, s[2:3], s15, v23
	v_add_co_u32_e64 v19, s[0:1], s16, v23
	v_addc_co_u32_e64 v18, s[2:3], 0, v24, s[2:3]
	v_addc_co_u32_e64 v20, s[0:1], 0, v24, s[0:1]
	v_add_co_u32_e32 v21, vcc, s18, v23
	v_addc_co_u32_e32 v22, vcc, 0, v24, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v9, v3, v16
	v_fmac_f32_e32 v10, v2, v15
	v_fmac_f32_e32 v11, v1, v14
	v_fmac_f32_e32 v12, v0, v13
	global_load_dwordx4 v[0:3], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v2, v15
	v_add_co_u32_e64 v2, s[0:1], s17, v23
	v_fmac_f32_e32 v9, v3, v16
	v_addc_co_u32_e64 v3, s[0:1], 0, v24, s[0:1]
	v_fmac_f32_e32 v12, v0, v13
	v_fmac_f32_e32 v11, v1, v14
	global_load_dwordx4 v[13:16], v[2:3], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e64 v0, s[2:3], s6, v21
	v_add_co_u32_e32 v23, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v22, v7, s[2:3]
	v_addc_co_u32_e32 v24, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v9, v16, v20
	v_fmac_f32_e32 v10, v15, v19
	v_fmac_f32_e32 v11, v14, v18
	v_fmac_f32_e32 v12, v13, v17
	global_load_dwordx4 v[15:18], v[0:1], off
	global_load_dwordx4 v[19:22], v[23:24], off
	v_add_co_u32_e32 v24, vcc, s18, v0
	v_addc_co_u32_e32 v25, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v14, v16, v20
	v_add_co_u32_e64 v20, s[0:1], s14, v0
	v_add_co_u32_e64 v16, s[2:3], s13, v0
	v_mul_f32_e32 v13, v17, v21
	v_addc_co_u32_e64 v17, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v21, s[0:1], 0, v1, s[0:1]
	v_mul_f32_e32 v2, v18, v22
	v_mul_f32_e32 v15, v15, v19
	global_load_dwordx4 v[16:19], v[16:17], off
	v_fmac_f32_e32 v13, 0x3fa66666, v10
	global_load_dwordx4 v[20:23], v[20:21], off
	v_fmac_f32_e32 v15, 0x3fa66666, v12
	v_fmac_f32_e32 v2, 0x3fa66666, v9
	v_fmac_f32_e32 v14, 0x3fa66666, v11
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v13, v18, v22
	v_add_co_u32_e64 v22, s[2:3], s15, v0
	v_fmac_f32_e32 v2, v19, v23
	v_fmac_f32_e32 v15, v16, v20
	v_add_co_u32_e64 v20, s[0:1], s16, v0
	v_addc_co_u32_e64 v23, s[2:3], 0, v1, s[2:3]
	v_fmac_f32_e32 v14, v17, v21
	v_addc_co_u32_e64 v21, s[0:1], 0, v1, s[0:1]
	global_load_dwordx4 v[9:12], v[22:23], off
	global_load_dwordx4 v[16:19], v[20:21], off
	v_add_co_u32_e64 v20, s[0:1], s17, v0
	v_addc_co_u32_e64 v21, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e64 v0, s[2:3], s6, v24
	v_add_co_u32_e32 v22, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v25, v7, s[2:3]
	v_addc_co_u32_e32 v23, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v15, v9, v16
	v_fmac_f32_e32 v14, v10, v17
	v_fmac_f32_e32 v13, v11, v18
	v_fmac_f32_e32 v2, v12, v19
	global_load_dwordx4 v[9:12], v[20:21], off
	global_load_dwordx4 v[16:19], v[24:25], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v12, v19
	v_fmac_f32_e32 v13, v11, v18
	v_fmac_f32_e32 v14, v10, v17
	v_fmac_f32_e32 v15, v9, v16
	global_load_dwordx4 v[16:19], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[20:23], v[22:23], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v9, v18, v22
	v_mul_f32_e32 v11, v17, v21
	v_add_co_u32_e64 v22, s[0:1], s14, v0
	v_add_co_u32_e64 v17, s[2:3], s13, v0
	v_mul_f32_e32 v3, v19, v23
	v_mul_f32_e32 v16, v16, v20
	v_addc_co_u32_e64 v18, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v23, s[0:1], 0, v1, s[0:1]
	v_fmac_f32_e32 v16, 0x3fa66666, v15
	global_load_dwordx4 v[17:20], v[17:18], off
	v_fmac_f32_e32 v11, 0x3fa66666, v14
	v_fmac_f32_e32 v9, 0x3fa66666, v13
	global_load_dwordx4 v[12:15], v[22:23], off
	v_add_co_u32_e64 v24, s[2:3], s15, v0
	v_fmac_f32_e32 v3, 0x3fa66666, v2
	v_add_co_u32_e64 v22, s[0:1], s16, v0
	v_addc_co_u32_e64 v25, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v23, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e32 v21, vcc, s18, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v20, v15
	v_fmac_f32_e32 v9, v19, v14
	v_fmac_f32_e32 v11, v18, v13
	v_fmac_f32_e32 v16, v17, v12
	global_load_dwordx4 v[12:15], v[24:25], off
	global_load_dwordx4 v[17:20], v[22:23], off
	v_add_co_u32_e64 v23, s[0:1], s17, v0
	v_addc_co_u32_e64 v24, s[0:1], 0, v1, s[0:1]
	v_addc_co_u32_e32 v22, vcc, 0, v1, vcc
	v_add_co_u32_e64 v0, s[2:3], s6, v21
	v_add_co_u32_e32 v25, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v22, v7, s[2:3]
	v_addc_co_u32_e32 v26, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v16, v12, v17
	v_fmac_f32_e32 v11, v13, v18
	v_fmac_f32_e32 v9, v14, v19
	v_fmac_f32_e32 v3, v15, v20
	global_load_dwordx4 v[12:15], v[23:24], off
	global_load_dwordx4 v[17:20], v[21:22], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v15, v20
	v_fmac_f32_e32 v9, v14, v19
	v_fmac_f32_e32 v11, v13, v18
	v_fmac_f32_e32 v16, v12, v17
	global_load_dwordx4 v[17:20], v[0:1], off
	global_load_dwordx4 v[21:24], v[25:26], off
	v_add_co_u32_e64 v14, s[2:3], s13, v0
	v_addc_co_u32_e64 v15, s[2:3], 0, v1, s[2:3]
	v_add_co_u32_e64 v25, s[2:3], s15, v0
	v_addc_co_u32_e64 v26, s[2:3], 0, v1, s[2:3]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v12, v18, v22
	v_add_co_u32_e64 v18, s[0:1], s14, v0
	v_mul_f32_e32 v10, v19, v23
	v_mul_f32_e32 v13, v17, v21
	v_addc_co_u32_e64 v19, s[0:1], 0, v1, s[0:1]
	v_mul_f32_e32 v2, v20, v24
	v_fmac_f32_e32 v13, 0x3fa66666, v16
	global_load_dwordx4 v[14:17], v[14:15], off
	v_fmac_f32_e32 v12, 0x3fa66666, v11
	global_load_dwordx4 v[18:21], v[18:19], off
	v_fmac_f32_e32 v10, 0x3fa66666, v9
	v_fmac_f32_e32 v2, 0x3fa66666, v3
	v_add_co_u32_e64 v23, s[0:1], s16, v0
	v_addc_co_u32_e64 v24, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e32 v22, vcc, s18, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v17, v21
	v_fmac_f32_e32 v10, v16, v20
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v13, v14, v18
	global_load_dwordx4 v[14:17], v[25:26], off
	global_load_dwordx4 v[18:21], v[23:24], off
	v_add_co_u32_e64 v24, s[0:1], s17, v0
	v_addc_co_u32_e64 v25, s[0:1], 0, v1, s[0:1]
	v_addc_co_u32_e32 v23, vcc, 0, v1, vcc
	v_add_co_u32_e64 v0, s[2:3], s6, v22
	v_add_co_u32_e32 v26, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v23, v7, s[2:3]
	v_addc_co_u32_e32 v27, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v13, v14, v18
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v10, v16, v20
	v_fmac_f32_e32 v2, v17, v21
	global_load_dwordx4 v[14:17], v[24:25], off
	global_load_dwordx4 v[18:21], v[22:23], off
	v_add_co_u32_e32 v23, vcc, s18, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v17, v21
	v_fmac_f32_e32 v10, v16, v20
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v13, v14, v18
	global_load_dwordx4 v[14:17], v[0:1], off
	global_load_dwordx4 v[18:21], v[26:27], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v11, v15, v19
	v_add_co_u32_e64 v19, s[0:1], s14, v0
	v_add_co_u32_e64 v15, s[2:3], s13, v0
	v_mul_f32_e32 v9, v16, v20
	v_addc_co_u32_e64 v16, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v20, s[0:1], 0, v1, s[0:1]
	v_mul_f32_e32 v3, v17, v21
	v_mul_f32_e32 v14, v14, v18
	global_load_dwordx4 v[15:18], v[15:16], off
	v_add_co_u32_e64 v24, s[2:3], s15, v0
	global_load_dwordx4 v[19:22], v[19:20], off
	v_fmac_f32_e32 v14, 0x3fa66666, v13
	v_fmac_f32_e32 v11, 0x3fa66666, v12
	v_fmac_f32_e32 v9, 0x3fa66666, v10
	v_fmac_f32_e32 v3, 0x3fa66666, v2
	v_add_co_u32_e64 v12, s[0:1], s16, v0
	v_addc_co_u32_e64 v25, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v13, s[0:1], 0, v1, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v18, v22
	v_fmac_f32_e32 v9, v17, v21
	v_fmac_f32_e32 v11, v16, v20
	v_fmac_f32_e32 v14, v15, v19
	global_load_dwordx4 v[15:18], v[24:25], off
	global_load_dwordx4 v[19:22], v[12:13], off
	v_add_co_u32_e64 v12, s[0:1], s17, v0
	v_addc_co_u32_e64 v13, s[0:1], 0, v1, s[0:1]
	v_addc_co_u32_e32 v24, vcc, 0, v1, vcc
	v_add_co_u32_e64 v0, s[2:3], s6, v23
	v_add_co_u32_e32 v25, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v24, v7, s[2:3]
	v_addc_co_u32_e32 v26, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v14, v15, v19
	v_fmac_f32_e32 v11, v16, v20
	v_fmac_f32_e32 v9, v17, v21
	v_fmac_f32_e32 v3, v18, v22
	global_load_dwordx4 v[15:18], v[12:13], off
	global_load_dwordx4 v[19:22], v[23:24], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v18, v22
	v_fmac_f32_e32 v9, v17, v21
	v_fmac_f32_e32 v11, v16, v20
	v_fmac_f32_e32 v14, v15, v19
	global_load_dwordx4 v[15:18], v[0:1], off
	global_load_dwordx4 v[19:22], v[25:26], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v17, v21
	v_mul_f32_e32 v27, v15, v19
	v_add_co_u32_e64 v17, s[0:1], s14, v0
	v_add_co_u32_e64 v15, s[2:3], s13, v0
	v_mul_f32_e32 v2, v18, v22
	v_mul_f32_e32 v12, v16, v20
	v_addc_co_u32_e64 v16, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v18, s[0:1], 0, v1, s[0:1]
	v_fmac_f32_e32 v27, 0x3fa66666, v14
	global_load_dwordx4 v[13:16], v[15:16], off
	v_add_co_u32_e64 v24, s[2:3], s15, v0
	global_load_dwordx4 v[17:20], v[17:18], off
	v_fmac_f32_e32 v12, 0x3fa66666, v11
	v_fmac_f32_e32 v10, 0x3fa66666, v9
	v_fmac_f32_e32 v2, 0x3fa66666, v3
	v_add_co_u32_e64 v22, s[0:1], s16, v0
	v_addc_co_u32_e64 v25, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v23, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e32 v21, vcc, s18, v0
	v_add_co_u32_e64 v0, s[0:1], s17, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v16, v20
	v_fmac_f32_e32 v10, v15, v19
	v_fmac_f32_e32 v12, v14, v18
	v_fmac_f32_e32 v27, v13, v17
	global_load_dwordx4 v[13:16], v[24:25], off
	global_load_dwordx4 v[17:20], v[22:23], off
	v_addc_co_u32_e32 v22, vcc, 0, v1, vcc
	v_addc_co_u32_e64 v1, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e64 v23, s[2:3], s6, v21
	v_add_co_u32_e32 v25, vcc, s12, v23
	v_addc_co_u32_e64 v24, s[0:1], v22, v7, s[2:3]
	v_addc_co_u32_e32 v26, vcc, 0, v24, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v27, v13, v17
	v_fmac_f32_e32 v12, v14, v18
	v_fmac_f32_e32 v10, v15, v19
	v_fmac_f32_e32 v2, v16, v20
	global_load_dwordx4 v[13:16], v[0:1], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e32 v0, vcc, s14, v23
	v_addc_co_u32_e32 v1, vcc, 0, v24, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v16, v20
	v_fmac_f32_e32 v10, v15, v19
	v_fmac_f32_e32 v12, v14, v18
	v_fmac_f32_e32 v27, v13, v17
	global_load_dwordx4 v[13:16], v[23:24], off
	global_load_dwordx4 v[17:20], v[25:26], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v26, v13, v17
	v_add_co_u32_e64 v13, s[2:3], s13, v23
	v_mul_f32_e32 v22, v15, v19
	v_mul_f32_e32 v25, v14, v18
	v_addc_co_u32_e64 v14, s[2:3], 0, v24, s[2:3]
	v_mul_f32_e32 v21, v16, v20
	global_load_dwordx4 v[13:16], v[13:14], off
	v_fmac_f32_e32 v25, 0x3fa66666, v12
	v_fmac_f32_e32 v22, 0x3fa66666, v10
	global_load_dwordx4 v[9:12], v[0:1], off
	v_add_co_u32_e64 v17, s[0:1], s15, v23
	v_fmac_f32_e32 v26, 0x3fa66666, v27
	v_fmac_f32_e32 v21, 0x3fa66666, v2
	v_addc_co_u32_e64 v18, s[0:1], 0, v24, s[0:1]
	v_add_co_u32_e64 v19, s[4:5], s18, v23
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v26, v13, v9
	v_add_co_u32_e32 v13, vcc, s16, v23
	v_fmac_f32_e32 v21, v16, v12
	v_fmac_f32_e32 v22, v15, v11
	v_fmac_f32_e32 v25, v14, v10
	v_addc_co_u32_e32 v14, vcc, 0, v24, vcc
	global_load_dwordx4 v[0:3], v[17:18], off
	global_load_dwordx4 v[9:12], v[13:14], off
	v_add_co_u32_e64 v15, s[2:3], s17, v23
	v_addc_co_u32_e64 v16, vcc, 0, v24, s[2:3]
	v_addc_co_u32_e64 v20, vcc, 0, v24, s[4:5]
	v_add_co_u32_e32 v4, vcc, s10, v4
	v_addc_co_u32_e32 v5, vcc, v5, v8, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v26, v0, v9
	v_fmac_f32_e32 v25, v1, v10
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v21, v3, v12
	global_load_dwordx4 v[0:3], v[15:16], off
	global_load_dwordx4 v[9:12], v[19:20], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v3, v12
	v_fmac_f32_e32 v22, v2, v11
	v_fmac_f32_e32 v25, v1, v10
	v_fmac_f32_e32 v26, v0, v9
	v_mul_f32_e32 v0, 0x3fa66666, v26
	v_mul_f32_e32 v1, 0x3fa66666, v25
	v_mul_f32_e32 v2, 0x3fa66666, v22
	v_mul_f32_e32 v3, 0x3fa66666, v21
	s_cbranch_scc1 .LBB7_2
.LBB7_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_5
	global_store_dwordx4 v6, v[0:3], s[8:9]
.LBB7_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_64
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 28
		.amdhsa_next_free_sgpr 19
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
.Lfunc_end7:
	.size	cache_read_64, .Lfunc_end7-cache_read_64

	.protected	cache_read_128
	.globl	cache_read_128
	.p2align	8
	.type	cache_read_128,@function
cache_read_128:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v14, 4, v0
	v_mov_b32_e32 v2, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, 0
	s_cbranch_scc1 .LBB8_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	s_lshl_b64 s[10:11], s[0:1], 6
	s_add_u32 s6, s2, 0xfffe2000
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v8, vcc, s4, v14
	s_addc_u32 s0, s3, -1
	v_addc_co_u32_e32 v9, vcc, 0, v0, vcc
	v_mov_b32_e32 v0, 0
	s_mov_b32 s12, 0x10000
	s_movk_i32 s13, 0x2000
	s_mov_b32 s14, 0x12000
	s_movk_i32 s15, 0x4000
	s_mov_b32 s16, 0x14000
	s_movk_i32 s17, 0x6000
	s_mov_b32 s18, 0x16000
	s_mov_b32 s19, 0x8000
	s_mov_b32 s20, 0x18000
	s_mov_b32 s21, 0xa000
	s_mov_b32 s22, 0x1a000
	s_mov_b32 s23, 0xc000
	s_mov_b32 s24, 0x1c000
	s_mov_b32 s25, 0xe000
	s_mov_b32 s26, 0x1e000
	v_mov_b32_e32 v15, s0
	v_mov_b32_e32 v16, s11
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
.LBB8_2:
	v_add_co_u32_e32 v10, vcc, 0x10000, v8
	s_mov_b64 s[0:1], vcc
	v_add_co_u32_e32 v17, vcc, s13, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v11, vcc, 0, v9, s[0:1]
	global_load_dwordx4 v[4:7], v[8:9], off
	v_add_co_u32_e32 v19, vcc, s14, v8
	global_load_dwordx4 v[10:13], v[10:11], off
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v21, vcc, s15, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v9, s[0:1]
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v4, v10
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v3, v7, v13
	global_load_dwordx4 v[4:7], v[17:18], off
	global_load_dwordx4 v[10:13], v[19:20], off
	v_add_co_u32_e32 v17, vcc, s16, v8
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v19, vcc, s17, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v9, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v7, v13
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v0, v4, v10
	global_load_dwordx4 v[4:7], v[21:22], off
	global_load_dwordx4 v[10:13], v[17:18], off
	v_add_co_u32_e32 v21, vcc, s18, v8
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v17, vcc, s19, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v9, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v4, v10
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v3, v7, v13
	global_load_dwordx4 v[4:7], v[19:20], off
	global_load_dwordx4 v[10:13], v[21:22], off
	v_add_co_u32_e32 v19, vcc, s20, v8
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v21, vcc, s21, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v9, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v7, v13
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v0, v4, v10
	global_load_dwordx4 v[4:7], v[17:18], off
	global_load_dwordx4 v[10:13], v[19:20], off
	v_add_co_u32_e32 v17, vcc, s22, v8
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v19, vcc, s23, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v18, vcc, 0, v9, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v4, v10
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v3, v7, v13
	global_load_dwordx4 v[4:7], v[21:22], off
	global_load_dwordx4 v[10:13], v[17:18], off
	v_add_co_u32_e32 v21, vcc, s24, v8
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v9, s[2:3]
	v_add_co_u32_e32 v23, vcc, s25, v8
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v9, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v7, v13
	v_fmac_f32_e32 v2, v6, v12
	v_fmac_f32_e32 v1, v5, v11
	v_fmac_f32_e32 v0, v4, v10
	global_load_dwordx4 v[10:13], v[19:20], off
	v_add_co_u32_e32 v6, vcc, s26, v8
	global_load_dwordx4 v[17:20], v[21:22], off
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v24, vcc, 0, v9, s[2:3]
	v_addc_co_u32_e64 v7, s[0:1], 0, v9, s[0:1]
	v_add_co_u32_e32 v4, vcc, s6, v6
	v_add_co_u32_e64 v21, s[0:1], s12, v4
	v_addc_co_u32_e32 v5, vcc, v7, v15, vcc
	v_addc_co_u32_e64 v22, vcc, 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v10, v17
	v_fmac_f32_e32 v1, v11, v18
	v_fmac_f32_e32 v2, v12, v19
	v_fmac_f32_e32 v3, v13, v20
	global_load_dwordx4 v[10:13], v[23:24], off
	global_load_dwordx4 v[17:20], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s14, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v13, v20
	v_fmac_f32_e32 v2, v12, v19
	v_fmac_f32_e32 v1, v11, v18
	v_fmac_f32_e32 v0, v10, v17
	global_load_dwordx4 v[10:13], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[20:23], v[21:22], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v18, v12, v22
	v_add_co_u32_e64 v22, s[2:3], s13, v4
	v_mul_f32_e32 v17, v13, v23
	v_mul_f32_e32 v19, v11, v21
	v_mul_f32_e32 v20, v10, v20
	v_addc_co_u32_e64 v23, s[2:3], 0, v5, s[2:3]
	v_fmac_f32_e32 v20, 0x3fa66666, v0
	v_fmac_f32_e32 v19, 0x3fa66666, v1
	v_fmac_f32_e32 v18, 0x3fa66666, v2
	v_fmac_f32_e32 v17, 0x3fa66666, v3
	global_load_dwordx4 v[0:3], v[22:23], off
	global_load_dwordx4 v[10:13], v[6:7], off
	v_add_co_u32_e64 v6, s[2:3], s15, v4
	v_add_co_u32_e64 v21, s[0:1], s16, v4
	v_addc_co_u32_e64 v7, s[2:3], 0, v5, s[2:3]
	v_addc_co_u32_e64 v22, s[0:1], 0, v5, s[0:1]
	v_add_co_u32_e32 v23, vcc, s26, v4
	v_addc_co_u32_e32 v24, vcc, 0, v5, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v13
	v_fmac_f32_e32 v18, v2, v12
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v20, v0, v10
	global_load_dwordx4 v[0:3], v[6:7], off
	global_load_dwordx4 v[10:13], v[21:22], off
	v_add_co_u32_e64 v21, s[2:3], s17, v4
	v_add_co_u32_e64 v6, s[0:1], s18, v4
	v_addc_co_u32_e64 v22, s[2:3], 0, v5, s[2:3]
	v_addc_co_u32_e64 v7, s[0:1], 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v20, v0, v10
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v18, v2, v12
	v_fmac_f32_e32 v17, v3, v13
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[10:13], v[6:7], off
	v_add_co_u32_e64 v21, s[2:3], s19, v4
	v_add_co_u32_e64 v6, s[0:1], s20, v4
	v_addc_co_u32_e64 v22, s[2:3], 0, v5, s[2:3]
	v_addc_co_u32_e64 v7, s[0:1], 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v13
	v_fmac_f32_e32 v18, v2, v12
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v20, v0, v10
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[10:13], v[6:7], off
	v_add_co_u32_e64 v21, s[2:3], s21, v4
	v_add_co_u32_e64 v6, s[0:1], s22, v4
	v_addc_co_u32_e64 v22, s[2:3], 0, v5, s[2:3]
	v_addc_co_u32_e64 v7, s[0:1], 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v20, v0, v10
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v18, v2, v12
	v_fmac_f32_e32 v17, v3, v13
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[10:13], v[6:7], off
	v_add_co_u32_e64 v21, s[2:3], s23, v4
	v_add_co_u32_e64 v6, s[0:1], s24, v4
	v_addc_co_u32_e64 v22, s[2:3], 0, v5, s[2:3]
	v_addc_co_u32_e64 v7, s[0:1], 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v3, v13
	v_fmac_f32_e32 v18, v2, v12
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v20, v0, v10
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[10:13], v[6:7], off
	v_add_co_u32_e64 v21, s[0:1], s25, v4
	v_addc_co_u32_e64 v22, s[0:1], 0, v5, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v20, v0, v10
	v_add_co_u32_e64 v10, s[2:3], s6, v23
	v_fmac_f32_e32 v19, v1, v11
	v_fmac_f32_e32 v18, v2, v12
	v_add_co_u32_e32 v12, vcc, s12, v10
	v_addc_co_u32_e64 v11, s[0:1], v24, v15, s[2:3]
	v_fmac_f32_e32 v17, v3, v13
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[4:7], v[23:24], off
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	global_load_dwordx4 v[21:24], v[10:11], off
	global_load_dwordx4 v[25:28], v[12:13], off
	v_add_co_u32_e64 v12, s[2:3], s13, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v20, v0, v4
	v_add_co_u32_e64 v0, s[0:1], s14, v10
	v_fmac_f32_e32 v19, v1, v5
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v5, v21, v25
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	v_fmac_f32_e32 v17, v3, v7
	v_fmac_f32_e32 v18, v2, v6
	v_mul_f32_e32 v2, v24, v28
	v_mul_f32_e32 v3, v23, v27
	v_mul_f32_e32 v4, v22, v26
	v_fmac_f32_e32 v5, 0x3fa66666, v20
	global_load_dwordx4 v[20:23], v[12:13], off
	global_load_dwordx4 v[24:27], v[0:1], off
	v_add_co_u32_e64 v12, s[2:3], s15, v10
	v_fmac_f32_e32 v4, 0x3fa66666, v19
	v_fmac_f32_e32 v3, 0x3fa66666, v18
	v_fmac_f32_e32 v2, 0x3fa66666, v17
	v_add_co_u32_e64 v0, s[0:1], s16, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	v_add_co_u32_e32 v6, vcc, s26, v10
	v_addc_co_u32_e32 v7, vcc, 0, v11, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v23, v27
	v_fmac_f32_e32 v3, v22, v26
	v_fmac_f32_e32 v4, v21, v25
	v_fmac_f32_e32 v5, v20, v24
	global_load_dwordx4 v[17:20], v[12:13], off
	global_load_dwordx4 v[21:24], v[0:1], off
	v_add_co_u32_e64 v12, s[2:3], s17, v10
	v_add_co_u32_e64 v0, s[0:1], s18, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v5, v17, v21
	v_fmac_f32_e32 v4, v18, v22
	v_fmac_f32_e32 v3, v19, v23
	v_fmac_f32_e32 v2, v20, v24
	global_load_dwordx4 v[17:20], v[12:13], off
	global_load_dwordx4 v[21:24], v[0:1], off
	v_add_co_u32_e64 v12, s[2:3], s19, v10
	v_add_co_u32_e64 v0, s[0:1], s20, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v20, v24
	v_fmac_f32_e32 v3, v19, v23
	v_fmac_f32_e32 v4, v18, v22
	v_fmac_f32_e32 v5, v17, v21
	global_load_dwordx4 v[17:20], v[12:13], off
	global_load_dwordx4 v[21:24], v[0:1], off
	v_add_co_u32_e64 v12, s[2:3], s21, v10
	v_add_co_u32_e64 v0, s[0:1], s22, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v5, v17, v21
	v_fmac_f32_e32 v4, v18, v22
	v_fmac_f32_e32 v3, v19, v23
	v_fmac_f32_e32 v2, v20, v24
	global_load_dwordx4 v[17:20], v[12:13], off
	global_load_dwordx4 v[21:24], v[0:1], off
	v_add_co_u32_e64 v12, s[2:3], s23, v10
	v_add_co_u32_e64 v0, s[0:1], s24, v10
	v_addc_co_u32_e64 v13, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e64 v1, s[0:1], 0, v11, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v20, v24
	v_fmac_f32_e32 v3, v19, v23
	v_fmac_f32_e32 v4, v18, v22
	v_fmac_f32_e32 v5, v17, v21
	global_load_dwordx4 v[17:20], v[12:13], off
	global_load_dwordx4 v[21:24], v[0:1], off
	v_add_co_u32_e64 v0, s[2:3], s6, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v5, v17, v21
	v_add_co_u32_e64 v21, s[0:1], s25, v10
	v_fmac_f32_e32 v4, v18, v22
	v_addc_co_u32_e64 v22, s[0:1], 0, v11, s[0:1]
	v_fmac_f32_e32 v3, v19, v23
	v_fmac_f32_e32 v2, v20, v24
	global_load_dwordx4 v[10:13], v[21:22], off
	global_load_dwordx4 v[17:20], v[6:7], off
	v_add_co_u32_e32 v23, vcc, s12, v0
	v_addc_co_u32_e64 v1, s[0:1], v7, v15, s[2:3]
	v_addc_co_u32_e32 v24, vcc, 0, v1, vcc
	global_load_dwordx4 v[21:24], v[23:24], off
	v_add_co_u32_e64 v25, s[0:1], s16, v0
	v_addc_co_u32_e64 v26, s[0:1], 0, v1, s[0:1]
	s_waitcnt vmcnt(1)
	v_fmac_f32_e32 v2, v13, v20
	v_fmac_f32_e32 v3, v12, v19
	v_fmac_f32_e32 v4, v11, v18
	v_fmac_f32_e32 v5, v10, v17
	global_load_dwordx4 v[17:20], v[0:1], off
	v_add_co_u32_e32 v12, vcc, s14, v0
	v_addc_co_u32_e32 v13, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v11, v17, v21
	v_add_co_u32_e64 v17, s[2:3], s13, v0
	v_mul_f32_e32 v10, v18, v22
	v_addc_co_u32_e64 v18, s[2:3], 0, v1, s[2:3]
	v_mul_f32_e32 v6, v20, v24
	v_mul_f32_e32 v7, v19, v23
	global_load_dwordx4 v[17:20], v[17:18], off
	v_fmac_f32_e32 v11, 0x3fa66666, v5
	global_load_dwordx4 v[21:24], v[12:13], off
	v_fmac_f32_e32 v10, 0x3fa66666, v4
	v_fmac_f32_e32 v7, 0x3fa66666, v3
	v_fmac_f32_e32 v6, 0x3fa66666, v2
	v_add_co_u32_e32 v12, vcc, s18, v0
	v_addc_co_u32_e32 v13, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v17, v21
	v_add_co_u32_e64 v21, s[2:3], s15, v0
	v_fmac_f32_e32 v10, v18, v22
	v_addc_co_u32_e64 v22, s[2:3], 0, v1, s[2:3]
	v_fmac_f32_e32 v6, v20, v24
	v_fmac_f32_e32 v7, v19, v23
	global_load_dwordx4 v[2:5], v[21:22], off
	global_load_dwordx4 v[17:20], v[25:26], off
	v_add_co_u32_e64 v22, s[2:3], s17, v0
	v_addc_co_u32_e64 v23, s[2:3], 0, v1, s[2:3]
	v_add_co_u32_e64 v21, s[0:1], s20, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v2, v17
	v_fmac_f32_e32 v10, v3, v18
	v_fmac_f32_e32 v7, v4, v19
	v_fmac_f32_e32 v6, v5, v20
	global_load_dwordx4 v[2:5], v[22:23], off
	global_load_dwordx4 v[17:20], v[12:13], off
	v_add_co_u32_e64 v23, s[2:3], s19, v0
	v_addc_co_u32_e64 v24, s[2:3], 0, v1, s[2:3]
	v_addc_co_u32_e64 v22, s[0:1], 0, v1, s[0:1]
	v_add_co_u32_e32 v12, vcc, s21, v0
	v_addc_co_u32_e32 v13, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v6, v5, v20
	v_fmac_f32_e32 v7, v4, v19
	v_fmac_f32_e32 v10, v3, v18
	v_fmac_f32_e32 v11, v2, v17
	global_load_dwordx4 v[2:5], v[23:24], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e64 v21, s[0:1], s22, v0
	v_addc_co_u32_e64 v22, vcc, 0, v1, s[0:1]
	v_add_co_u32_e64 v23, s[2:3], s23, v0
	v_addc_co_u32_e64 v24, s[2:3], 0, v1, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v2, v17
	v_fmac_f32_e32 v10, v3, v18
	v_fmac_f32_e32 v7, v4, v19
	v_fmac_f32_e32 v6, v5, v20
	global_load_dwordx4 v[2:5], v[12:13], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e64 v12, s[0:1], s25, v0
	v_add_co_u32_e64 v21, s[4:5], s26, v0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v7, v4, v19
	v_add_co_u32_e32 v4, vcc, s24, v0
	v_fmac_f32_e32 v6, v5, v20
	v_fmac_f32_e32 v10, v3, v18
	v_fmac_f32_e32 v11, v2, v17
	v_addc_co_u32_e32 v5, vcc, 0, v1, vcc
	v_addc_co_u32_e64 v13, vcc, 0, v1, s[0:1]
	v_addc_co_u32_e64 v22, vcc, 0, v1, s[4:5]
	global_load_dwordx4 v[0:3], v[23:24], off
	global_load_dwordx4 v[17:20], v[4:5], off
	v_add_co_u32_e32 v8, vcc, s10, v8
	v_addc_co_u32_e32 v9, vcc, v9, v16, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v0, v17
	v_fmac_f32_e32 v10, v1, v18
	v_fmac_f32_e32 v7, v2, v19
	v_fmac_f32_e32 v6, v3, v20
	global_load_dwordx4 v[0:3], v[12:13], off
	global_load_dwordx4 v[17:20], v[21:22], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v6, v3, v20
	v_fmac_f32_e32 v7, v2, v19
	v_fmac_f32_e32 v10, v1, v18
	v_fmac_f32_e32 v11, v0, v17
	v_mul_f32_e32 v0, 0x3fa66666, v11
	v_mul_f32_e32 v1, 0x3fa66666, v10
	v_mul_f32_e32 v2, 0x3fa66666, v7
	v_mul_f32_e32 v3, 0x3fa66666, v6
	s_cbranch_scc1 .LBB8_2
.LBB8_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_5
	global_store_dwordx4 v14, v[0:3], s[8:9]
.LBB8_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_128
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 29
		.amdhsa_next_free_sgpr 27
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
.Lfunc_end8:
	.size	cache_read_128, .Lfunc_end8-cache_read_128

	.protected	link_chain
	.globl	link_chain
	.p2align	8
	.type	link_chain,@function
link_chain:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s4
	s_cmp_lt_u32 s7, 2
	v_mov_b32_e32 v3, s5
	s_cbranch_scc1 .LBB9_3
	v_cvt_f32_u32_e32 v0, s6
	v_mov_b32_e32 v1, 0x4f800000
	s_cmp_eq_u32 s7, s6
	s_cselect_b64 s[8:9], -1, 0
	v_mac_f32_e32 v0, 0, v1
	v_rcp_f32_e32 v0, v0
	s_add_i32 s0, s7, -1
	v_mov_b32_e32 v2, s4
	s_flbit_i32_b32 s10, s0
	v_mul_f32_e32 v0, 0x5f7ffffc, v0
	v_mul_f32_e32 v1, 0x2f800000, v0
	v_trunc_f32_e32 v1, v1
	v_madmk_f32 v0, v1, 0xcf800000, v0
	v_cvt_u32_f32_e32 v4, v0
	v_cvt_u32_f32_e32 v5, v1
	s_mov_b32 s11, 1
	v_mov_b32_e32 v3, s5
	v_mov_b32_e32 v6, s5
.LBB9_2:
	s_brev_b32 s0, s11
	s_lshr_b32 s12, s0, s10
	s_and_b64 s[0:1], s[8:9], exec
	v_readfirstlane_b32 s2, v4
	v_readfirstlane_b32 s3, v5
	s_cselect_b32 s0, s11, s12
	s_sub_u32 s1, 0, s6
	s_subb_u32 s13, 0, 0
	s_mul_hi_u32 s14, s1, s2
	s_mul_i32 s15, s1, s3
	s_mul_i32 s17, s13, s2
	s_add_i32 s14, s14, s15
	s_mul_i32 s16, s1, s2
	s_add_i32 s14, s14, s17
	s_mul_hi_u32 s15, s2, s16
	s_mul_hi_u32 s17, s2, s14
	s_mul_i32 s2, s2, s14
	s_add_u32 s2, s15, s2
	s_mul_hi_u32 s18, s3, s16
	s_mul_i32 s16, s3, s16
	s_addc_u32 s15, 0, s17
	s_add_u32 s2, s2, s16
	s_mul_hi_u32 s19, s3, s14
	s_addc_u32 s2, s15, s18
	s_mul_i32 s14, s3, s14
	s_addc_u32 s15, s19, 0
	v_mov_b32_e32 v0, v2
	s_add_u32 s2, s2, s14
	v_mov_b32_e32 v1, v3
	s_addc_u32 s14, 0, s15
	v_add_co_u32_e32 v2, vcc, s2, v4
	s_cmp_lg_u64 vcc, 0
	v_readfirstlane_b32 s2, v2
	s_addc_u32 s3, s3, s14
	s_mul_hi_u32 s14, s1, s2
	s_mul_i32 s15, s1, s2
	s_mul_i32 s1, s1, s3
	s_mul_i32 s13, s13, s2
	s_add_i32 s1, s14, s1
	s_add_i32 s1, s1, s13
	s_mul_hi_u32 s16, s3, s15
	s_mul_i32 s17, s3, s15
	s_mul_hi_u32 s15, s2, s15
	s_mul_hi_u32 s14, s2, s1
	s_mul_i32 s2, s2, s1
	s_add_u32 s2, s15, s2
	s_addc_u32 s14, 0, s14
	s_add_u32 s2, s2, s17
	s_mul_hi_u32 s13, s3, s1
	s_addc_u32 s2, s14, s16
	s_mul_i32 s1, s3, s1
	s_addc_u32 s13, s13, 0
	s_add_u32 s1, s2, s1
	s_addc_u32 s2, 0, s13
	v_add_co_u32_e32 v2, vcc, s1, v2
	s_cmp_lg_u64 vcc, 0
	s_mul_hi_u32 s12, s0, 0x9e3779b1
	s_mul_i32 s0, s0, 0x9e3779b1
	v_readfirstlane_b32 s1, v2
	s_addc_u32 s2, s3, s2
	s_mul_hi_u32 s3, s0, s1
	s_mul_i32 s15, s0, s2
	s_mul_hi_u32 s14, s0, s2
	s_add_u32 s3, s3, s15
	s_mul_hi_u32 s13, s12, s1
	s_mul_i32 s1, s12, s1
	s_addc_u32 s14, 0, s14
	s_add_u32 s1, s3, s1
	s_mul_hi_u32 s16, s12, s2
	s_addc_u32 s1, s14, s13
	s_mul_i32 s2, s12, s2
	s_addc_u32 s3, s16, 0
	s_add_u32 s1, s1, s2
	s_addc_u32 s2, 0, s3
	s_mul_hi_u32 s3, s6, s1
	s_mul_i32 s1, s6, s1
	s_mul_i32 s2, s6, s2
	v_mov_b32_e32 v2, s1
	s_add_i32 s3, s3, s2
	v_sub_co_u32_e32 v2, vcc, s0, v2
	s_cmp_lg_u64 vcc, 0
	v_subrev_co_u32_e32 v3, vcc, s6, v2
	s_subb_u32 s12, s12, s3
	v_cmp_le_u32_e64 s[0:1], s6, v2
	v_cmp_le_u32_e64 s[2:3], s6, v3
	s_cmp_lg_u64 vcc, 0
	v_cndmask_b32_e64 v7, 0, -1, s[0:1]
	v_subrev_co_u32_e64 v8, s[0:1], s6, v3
	v_cndmask_b32_e64 v9, 0, -1, s[2:3]
	s_subb_u32 s2, s12, 0
	s_cmp_lg_u64 s[0:1], 0
	s_subb_u32 s0, s2, 0
	s_cmp_eq_u32 s2, 0
	s_cselect_b64 vcc, -1, 0
	s_cmp_eq_u32 s12, 0
	v_mov_b32_e32 v12, s0
	v_cndmask_b32_e32 v9, -1, v9, vcc
	s_cselect_b64 s[0:1], -1, 0
	v_mov_b32_e32 v11, s2
	v_cmp_ne_u32_e32 vcc, 0, v9
	v_cndmask_b32_e64 v7, -1, v7, s[0:1]
	v_mov_b32_e32 v10, s12
	v_cndmask_b32_e32 v9, v11, v12, vcc
	v_cndmask_b32_e32 v8, v3, v8, vcc
	v_cmp_ne_u32_e32 vcc, 0, v7
	v_cndmask_b32_e32 v3, v10, v9, vcc
	v_cndmask_b32_e32 v2, v2, v8, vcc
	v_lshlrev_b64 v[2:3], 7, v[2:3]
	s_add_i32 s11, s11, 1
	v_add_co_u32_e32 v2, vcc, s4, v2
	s_cmp_eq_u32 s7, s11
	v_addc_co_u32_e32 v3, vcc, v6, v3, vcc
	global_store_dwordx2 v[0:1], v[2:3], off
	s_cbranch_scc0 .LBB9_2
.LBB9_3:
	v_mov_b32_e32 v0, s4
	v_mov_b32_e32 v1, s5
	global_store_dwordx2 v[2:3], v[0:1], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel link_chain
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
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
		.amdhsa_next_free_vgpr 13
		.amdhsa_next_free_sgpr 20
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
.Lfunc_end9:
	.size	link_chain, .Lfunc_end9-link_chain

	.protected	pointer_chase
	.globl	pointer_chase
	.p2align	8
	.type	pointer_chase,@function
pointer_chase:
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_load_dword s2, s[4:5], 0x10
	v_lshlrev_b32_e32 v0, 3, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v0
	s_cmp_lt_i32 s2, 1
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	s_cbranch_scc1 .LBB10_3
	s_mov_b32 s3, 0
.LBB10_2:
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_add_i32 s3, s3, 32
	s_cmp_lt_i32 s3, s2
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_cbranch_scc1 .LBB10_2
.LBB10_3:
	s_waitcnt vmcnt(0)
	v_cmp_eq_u64_e32 vcc, 0, v[0:1]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB10_5
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, v0
	global_store_dwordx2 v0, v[0:1], s[0:1]
.LBB10_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel pointer_chase
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 20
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
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 6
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
.Lfunc_end10:
	.size	pointer_chase, .Lfunc_end10-pointer_chase

	.protected	l1_stride
	.globl	l1_stride
	.p2align	8
	.type	l1_stride,@function
l1_stride:
	s_load_dwordx4 s[8:11], s[4:5], 0x10
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s10, 1
	s_cbranch_scc1 .LBB11_5
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_and_b32_e32 v1, 63, v0
	v_mul_lo_u32 v1, v1, s8
	s_ashr_i32 s5, s9, 31
	s_mov_b32 s4, s9
	v_mov_b32_e32 v2, 0
	s_lshl_b64 s[4:5], s[4:5], 2
	v_lshlrev_b64 v[3:4], 2, v[1:2]
	s_waitcnt lgkmcnt(0)
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v3, vcc, s2, v3
	v_addc_co_u32_e32 v1, vcc, v1, v4, vcc
	v_add_co_u32_e32 v3, vcc, 0x70, v3
	v_addc_co_u32_e32 v4, vcc, 0, v1, vcc
	v_mov_b32_e32 v1, s5
.LBB11_2:
	global_load_dword v5, v[3:4], off offset:-112
	global_load_dword v6, v[3:4], off offset:-96
	global_load_dword v7, v[3:4], off offset:-80
	global_load_dword v8, v[3:4], off offset:-64
	global_load_dword v9, v[3:4], off offset:-48
	global_load_dword v10, v[3:4], off offset:-32
	global_load_dword v11, v[3:4], off offset:-16
	global_load_dword v12, v[3:4], off
	s_add_i32 s10, s10, -1
	v_add_co_u32_e32 v3, vcc, s4, v3
	v_addc_co_u32_e32 v4, vcc, v4, v1, vcc
	s_cmp_eq_u32 s10, 0
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v2, v5, v6
	s_waitcnt vmcnt(4)
	v_fmac_f32_e32 v2, v7, v8
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v2, v9, v10
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v2, v11, v12
	s_cbranch_scc0 .LBB11_2
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v2
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB11_5
	v_lshlrev_b32_e32 v0, 2, v0
	v_mov_b32_e32 v1, 0x42f60000
	global_store_dword v0, v1, s[0:1]
.LBB11_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel l1_stride
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 28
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
		.amdhsa_next_free_vgpr 13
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
.Lfunc_end11:
	.size	l1_stride, .Lfunc_end11-l1_stride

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
      - .address_space:  global
        .offset:         16
        .size:           8
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           1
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
      - .offset:         168
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           stream_init
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         stream_init.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .actual_access:  read_only
        .address_space:  global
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
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           1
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
      - .offset:         168
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           stream_read
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         stream_read.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     7
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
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
      - .actual_access:  read_only
        .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
      - .offset:         32
        .size:           8
        .value_kind:     by_value
      - .offset:         40
        .size:           1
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
      - .offset:         168
        .size:           4
        .value_kind:     hidden_dynamic_lds_size
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           stream_triad
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         stream_triad.kd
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
      - .offset:         16
        .size:           4
        .value_kind:     by_value
      - .offset:         20
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_4
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         cache_read_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_8
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         cache_read_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_16
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         cache_read_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_32
    .private_segment_fixed_size: 0
    .sgpr_count:     17
    .sgpr_spill_count: 0
    .symbol:         cache_read_32.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_64
    .private_segment_fixed_size: 0
    .sgpr_count:     23
    .sgpr_spill_count: 0
    .symbol:         cache_read_64.kd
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 24
    .max_flat_workgroup_size: 1024
    .name:           cache_read_128
    .private_segment_fixed_size: 0
    .sgpr_count:     31
    .sgpr_spill_count: 0
    .symbol:         cache_read_128.kd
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
      - .offset:         8
        .size:           4
        .value_kind:     by_value
      - .offset:         12
        .size:           4
        .value_kind:     by_value
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 1024
    .name:           link_chain
    .private_segment_fixed_size: 0
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         link_chain.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     13
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     0
    .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .value_kind:     by_value
      - .offset:         12
        .size:           4
        .value_kind:     by_value
      - .offset:         16
        .size:           4
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 20
    .max_flat_workgroup_size: 1024
    .name:           pointer_chase
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         pointer_chase.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     2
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 28
    .max_flat_workgroup_size: 1024
    .name:           l1_stride
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         l1_stride.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     13
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx908
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
