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
	v_lshlrev_b32_e32 v16, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB3_3
	s_ashr_i32 s9, s6, 31
	s_mov_b32 s8, s6
	s_lshl_b64 s[4:5], s[8:9], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v16
	s_lshl_b64 s[2:3], s[8:9], 9
	s_add_u32 s6, s4, 0xfffff800
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_addc_u32 s9, s5, -1
	v_add_co_u32_e32 v12, vcc, 0x800, v1
	s_add_u32 s8, s4, 0x800
	v_addc_co_u32_e32 v13, vcc, 0, v0, vcc
	s_addc_u32 s10, s5, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v17, s9
	v_mov_b32_e32 v18, s5
	v_mov_b32_e32 v19, s10
	v_mov_b32_e32 v20, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB3_2:
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:-2048
	v_add_co_u32_e32 v14, vcc, s6, v12
	v_addc_co_u32_e32 v15, vcc, v13, v17, vcc
	global_load_dwordx4 v[21:24], v[14:15], off
	global_load_dwordx4 v[25:28], v[14:15], off offset:2048
	v_add_co_u32_e32 v14, vcc, s4, v14
	v_addc_co_u32_e32 v15, vcc, v15, v18, vcc
	global_load_dwordx4 v[29:32], v[14:15], off
	global_load_dwordx4 v[36:39], v[14:15], off offset:2048
	v_add_co_u32_e32 v14, vcc, s4, v14
	v_addc_co_u32_e32 v15, vcc, v15, v18, vcc
	v_add_co_u32_e32 v33, vcc, s4, v14
	v_addc_co_u32_e32 v34, vcc, v15, v18, vcc
	global_load_dwordx4 v[45:48], v[14:15], off
	global_load_dwordx4 v[49:52], v[14:15], off offset:2048
	v_add_co_u32_e32 v14, vcc, s4, v33
	v_addc_co_u32_e32 v15, vcc, v34, v18, vcc
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v3, v11, v7
	v_fmac_f32_e32 v2, v10, v6
	v_fmac_f32_e32 v1, v9, v5
	v_fmac_f32_e32 v0, v8, v4
	global_load_dwordx4 v[4:7], v[33:34], off
	global_load_dwordx4 v[8:11], v[33:34], off offset:2048
	s_waitcnt vmcnt(6)
	v_mul_f32_e32 v42, v22, v26
	v_mul_f32_e32 v41, v21, v25
	v_mul_f32_e32 v44, v24, v28
	v_mul_f32_e32 v43, v23, v27
	s_waitcnt vmcnt(4)
	v_mul_f32_e32 v35, v30, v37
	v_mul_f32_e32 v26, v31, v38
	v_mul_f32_e32 v25, v32, v39
	global_load_dwordx4 v[31:34], v[14:15], off
	global_load_dwordx4 v[37:40], v[14:15], off offset:2048
	v_add_co_u32_e32 v14, vcc, s4, v14
	v_addc_co_u32_e32 v15, vcc, v15, v18, vcc
	v_mul_f32_e32 v36, v29, v36
	s_waitcnt vmcnt(4)
	v_mul_f32_e32 v21, v45, v49
	v_add_co_u32_e32 v45, vcc, s4, v14
	v_mul_f32_e32 v22, v46, v50
	v_addc_co_u32_e32 v46, vcc, v15, v18, vcc
	v_fmac_f32_e32 v41, 0x3fa66666, v0
	v_fmac_f32_e32 v42, 0x3fa66666, v1
	v_fmac_f32_e32 v43, 0x3fa66666, v2
	v_fmac_f32_e32 v44, 0x3fa66666, v3
	v_mul_f32_e32 v24, v48, v52
	v_mul_f32_e32 v23, v47, v51
	v_fmac_f32_e32 v25, 0x3fa66666, v44
	v_fmac_f32_e32 v26, 0x3fa66666, v43
	v_fmac_f32_e32 v35, 0x3fa66666, v42
	v_fmac_f32_e32 v36, 0x3fa66666, v41
	v_fmac_f32_e32 v21, 0x3fa66666, v36
	v_fmac_f32_e32 v22, 0x3fa66666, v35
	v_fmac_f32_e32 v23, 0x3fa66666, v26
	v_fmac_f32_e32 v24, 0x3fa66666, v25
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v30, v4, v8
	v_mul_f32_e32 v29, v5, v9
	v_mul_f32_e32 v28, v6, v10
	v_mul_f32_e32 v27, v7, v11
	global_load_dwordx4 v[4:7], v[14:15], off
	global_load_dwordx4 v[8:11], v[14:15], off offset:2048
	v_add_co_u32_e32 v14, vcc, s8, v45
	v_addc_co_u32_e32 v15, vcc, v46, v19, vcc
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v34, v34, v40
	v_mul_f32_e32 v33, v33, v39
	v_mul_f32_e32 v32, v32, v38
	v_mul_f32_e32 v31, v31, v37
	v_fmac_f32_e32 v27, 0x3fa66666, v24
	v_fmac_f32_e32 v28, 0x3fa66666, v23
	v_fmac_f32_e32 v29, 0x3fa66666, v22
	v_fmac_f32_e32 v30, 0x3fa66666, v21
	v_add_co_u32_e32 v0, vcc, s6, v14
	v_fmac_f32_e32 v31, 0x3fa66666, v30
	v_fmac_f32_e32 v32, 0x3fa66666, v29
	v_fmac_f32_e32 v33, 0x3fa66666, v28
	v_fmac_f32_e32 v34, 0x3fa66666, v27
	v_addc_co_u32_e32 v1, vcc, v15, v17, vcc
	v_add_co_u32_e32 v2, vcc, s4, v0
	v_addc_co_u32_e32 v3, vcc, v1, v18, vcc
	v_add_co_u32_e32 v43, vcc, s4, v2
	v_addc_co_u32_e32 v44, vcc, v3, v18, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v40, v4, v8
	v_mul_f32_e32 v39, v5, v9
	v_mul_f32_e32 v38, v6, v10
	v_mul_f32_e32 v37, v7, v11
	global_load_dwordx4 v[4:7], v[45:46], off
	global_load_dwordx4 v[8:11], v[45:46], off offset:2048
	v_fmac_f32_e32 v37, 0x3fa66666, v34
	v_fmac_f32_e32 v38, 0x3fa66666, v33
	v_fmac_f32_e32 v39, 0x3fa66666, v32
	v_fmac_f32_e32 v40, 0x3fa66666, v31
	v_add_co_u32_e32 v45, vcc, s4, v43
	v_addc_co_u32_e32 v46, vcc, v44, v18, vcc
	v_add_co_u32_e32 v47, vcc, s4, v45
	v_addc_co_u32_e32 v48, vcc, v46, v18, vcc
	v_add_co_u32_e32 v49, vcc, s4, v47
	v_addc_co_u32_e32 v50, vcc, v48, v18, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v7, v7, v11
	v_mul_f32_e32 v6, v6, v10
	v_mul_f32_e32 v5, v5, v9
	v_mul_f32_e32 v4, v4, v8
	v_fmac_f32_e32 v4, 0x3fa66666, v40
	v_fmac_f32_e32 v5, 0x3fa66666, v39
	v_fmac_f32_e32 v6, 0x3fa66666, v38
	v_fmac_f32_e32 v7, 0x3fa66666, v37
	v_mul_f32_e32 v7, 0x3fa66666, v7
	v_mul_f32_e32 v6, 0x3fa66666, v6
	v_mul_f32_e32 v5, 0x3fa66666, v5
	v_mul_f32_e32 v4, 0x3fa66666, v4
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[8:11], v[14:15], off
	global_load_dwordx4 v[21:24], v[14:15], off offset:-2048
	global_load_dwordx4 v[25:28], v[0:1], off
	global_load_dwordx4 v[29:32], v[0:1], off offset:2048
	global_load_dwordx4 v[35:38], v[2:3], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[2:3], off offset:2048
	s_waitcnt vmcnt(4)
	v_fma_f32 v41, v24, v11, v7
	v_fma_f32 v42, v23, v10, v6
	v_fmac_f32_e32 v4, v21, v8
	v_fma_f32 v51, v22, v9, v5
	global_load_dwordx4 v[21:24], v[43:44], off
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v40, v28, v32
	v_mul_f32_e32 v39, v27, v31
	v_mul_f32_e32 v34, v26, v30
	v_mul_f32_e32 v33, v25, v29
	global_load_dwordx4 v[25:28], v[43:44], off offset:2048
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v9, v35, v0
	v_mul_f32_e32 v8, v36, v1
	v_mul_f32_e32 v7, v37, v2
	v_mul_f32_e32 v6, v38, v3
	global_load_dwordx4 v[0:3], v[45:46], off
	global_load_dwordx4 v[29:32], v[45:46], off offset:2048
	v_add_co_u32_e32 v43, vcc, s4, v49
	v_addc_co_u32_e32 v44, vcc, v50, v18, vcc
	v_fmac_f32_e32 v33, 0x3fa66666, v4
	v_fmac_f32_e32 v34, 0x3fa66666, v51
	v_fmac_f32_e32 v39, 0x3fa66666, v42
	v_fmac_f32_e32 v40, 0x3fa66666, v41
	v_fmac_f32_e32 v6, 0x3fa66666, v40
	v_fmac_f32_e32 v7, 0x3fa66666, v39
	v_fmac_f32_e32 v8, 0x3fa66666, v34
	v_fmac_f32_e32 v9, 0x3fa66666, v33
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v15, v24, v28
	v_mul_f32_e32 v14, v23, v27
	v_mul_f32_e32 v11, v22, v26
	v_mul_f32_e32 v10, v21, v25
	global_load_dwordx4 v[25:28], v[47:48], off
	s_waitcnt vmcnt(1)
	v_mul_f32_e32 v24, v0, v29
	v_mul_f32_e32 v23, v1, v30
	v_mul_f32_e32 v22, v2, v31
	v_mul_f32_e32 v21, v3, v32
	global_load_dwordx4 v[0:3], v[47:48], off offset:2048
	v_fmac_f32_e32 v10, 0x3fa66666, v9
	v_fmac_f32_e32 v11, 0x3fa66666, v8
	v_fmac_f32_e32 v14, 0x3fa66666, v7
	v_fmac_f32_e32 v15, 0x3fa66666, v6
	v_fmac_f32_e32 v21, 0x3fa66666, v15
	v_fmac_f32_e32 v22, 0x3fa66666, v14
	v_fmac_f32_e32 v23, 0x3fa66666, v11
	v_fmac_f32_e32 v24, 0x3fa66666, v10
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v28, v28, v3
	v_mul_f32_e32 v27, v27, v2
	v_mul_f32_e32 v26, v26, v1
	v_mul_f32_e32 v25, v25, v0
	global_load_dwordx4 v[0:3], v[49:50], off
	global_load_dwordx4 v[35:38], v[49:50], off offset:2048
	v_fmac_f32_e32 v25, 0x3fa66666, v24
	v_fmac_f32_e32 v26, 0x3fa66666, v23
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	v_fmac_f32_e32 v28, 0x3fa66666, v21
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v32, v0, v35
	v_mul_f32_e32 v31, v1, v36
	v_mul_f32_e32 v30, v2, v37
	v_mul_f32_e32 v29, v3, v38
	global_load_dwordx4 v[0:3], v[43:44], off
	global_load_dwordx4 v[35:38], v[43:44], off offset:2048
	v_fmac_f32_e32 v29, 0x3fa66666, v28
	v_fmac_f32_e32 v30, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v26
	v_fmac_f32_e32 v32, 0x3fa66666, v25
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v35, v0, v35
	v_add_co_u32_e32 v0, vcc, s8, v43
	v_mul_f32_e32 v38, v3, v38
	v_mul_f32_e32 v37, v2, v37
	v_mul_f32_e32 v36, v1, v36
	v_addc_co_u32_e32 v1, vcc, v44, v19, vcc
	v_add_co_u32_e32 v2, vcc, s6, v0
	v_fmac_f32_e32 v35, 0x3fa66666, v32
	v_fmac_f32_e32 v36, 0x3fa66666, v31
	v_fmac_f32_e32 v37, 0x3fa66666, v30
	v_fmac_f32_e32 v38, 0x3fa66666, v29
	v_addc_co_u32_e32 v3, vcc, v1, v17, vcc
	v_mul_f32_e32 v46, 0x3fa66666, v38
	v_mul_f32_e32 v45, 0x3fa66666, v37
	v_mul_f32_e32 v44, 0x3fa66666, v36
	v_mul_f32_e32 v43, 0x3fa66666, v35
	v_add_co_u32_e32 v4, vcc, s4, v2
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v5, vcc, v3, v18, vcc
	global_load_dwordx4 v[6:9], v[0:1], off
	global_load_dwordx4 v[21:24], v[0:1], off offset:-2048
	global_load_dwordx4 v[25:28], v[2:3], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[2:3], off offset:2048
	s_nop 0
	global_load_dwordx4 v[29:32], v[4:5], off
	global_load_dwordx4 v[35:38], v[4:5], off offset:2048
	v_add_co_u32_e32 v47, vcc, s4, v4
	v_addc_co_u32_e32 v48, vcc, v5, v18, vcc
	v_add_co_u32_e32 v49, vcc, s4, v47
	v_addc_co_u32_e32 v50, vcc, v48, v18, vcc
	v_add_co_u32_e32 v51, vcc, s4, v49
	v_addc_co_u32_e32 v52, vcc, v50, v18, vcc
	v_add_co_u32_e32 v53, vcc, s4, v51
	v_addc_co_u32_e32 v54, vcc, v52, v18, vcc
	v_add_co_u32_e32 v4, vcc, s4, v53
	v_addc_co_u32_e32 v5, vcc, v54, v18, vcc
	s_waitcnt vmcnt(4)
	v_fma_f32 v41, v24, v9, v46
	v_fma_f32 v42, v23, v8, v45
	v_fmac_f32_e32 v43, v21, v6
	v_fma_f32 v44, v22, v7, v44
	global_load_dwordx4 v[21:24], v[47:48], off
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v40, v28, v3
	v_mul_f32_e32 v39, v27, v2
	v_mul_f32_e32 v34, v26, v1
	v_mul_f32_e32 v33, v25, v0
	global_load_dwordx4 v[0:3], v[47:48], off offset:2048
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v9, v29, v35
	v_mul_f32_e32 v8, v30, v36
	v_mul_f32_e32 v7, v31, v37
	v_mul_f32_e32 v6, v32, v38
	global_load_dwordx4 v[25:28], v[49:50], off
	global_load_dwordx4 v[29:32], v[49:50], off offset:2048
	v_fmac_f32_e32 v33, 0x3fa66666, v43
	v_fmac_f32_e32 v34, 0x3fa66666, v44
	v_fmac_f32_e32 v39, 0x3fa66666, v42
	v_fmac_f32_e32 v40, 0x3fa66666, v41
	v_fmac_f32_e32 v6, 0x3fa66666, v40
	v_fmac_f32_e32 v7, 0x3fa66666, v39
	v_fmac_f32_e32 v8, 0x3fa66666, v34
	v_fmac_f32_e32 v9, 0x3fa66666, v33
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v15, v24, v3
	v_mul_f32_e32 v14, v23, v2
	v_mul_f32_e32 v11, v22, v1
	v_mul_f32_e32 v10, v21, v0
	global_load_dwordx4 v[0:3], v[51:52], off
	s_waitcnt vmcnt(1)
	v_mul_f32_e32 v24, v25, v29
	v_mul_f32_e32 v23, v26, v30
	v_mul_f32_e32 v22, v27, v31
	v_mul_f32_e32 v21, v28, v32
	global_load_dwordx4 v[25:28], v[51:52], off offset:2048
	v_fmac_f32_e32 v10, 0x3fa66666, v9
	v_fmac_f32_e32 v11, 0x3fa66666, v8
	v_fmac_f32_e32 v14, 0x3fa66666, v7
	v_fmac_f32_e32 v15, 0x3fa66666, v6
	v_fmac_f32_e32 v21, 0x3fa66666, v15
	v_fmac_f32_e32 v22, 0x3fa66666, v14
	v_fmac_f32_e32 v23, 0x3fa66666, v11
	v_fmac_f32_e32 v24, 0x3fa66666, v10
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v28, v3, v28
	v_mul_f32_e32 v27, v2, v27
	v_mul_f32_e32 v26, v1, v26
	v_mul_f32_e32 v25, v0, v25
	global_load_dwordx4 v[0:3], v[53:54], off
	global_load_dwordx4 v[35:38], v[53:54], off offset:2048
	v_fmac_f32_e32 v25, 0x3fa66666, v24
	v_fmac_f32_e32 v26, 0x3fa66666, v23
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	v_fmac_f32_e32 v28, 0x3fa66666, v21
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v32, v0, v35
	v_mul_f32_e32 v31, v1, v36
	v_mul_f32_e32 v30, v2, v37
	v_mul_f32_e32 v29, v3, v38
	global_load_dwordx4 v[0:3], v[4:5], off
	global_load_dwordx4 v[35:38], v[4:5], off offset:2048
	v_fmac_f32_e32 v29, 0x3fa66666, v28
	v_fmac_f32_e32 v30, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v26
	v_fmac_f32_e32 v32, 0x3fa66666, v25
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v35, v0, v35
	v_add_co_u32_e32 v0, vcc, s8, v4
	v_mul_f32_e32 v38, v3, v38
	v_mul_f32_e32 v37, v2, v37
	v_mul_f32_e32 v36, v1, v36
	v_addc_co_u32_e32 v1, vcc, v5, v19, vcc
	v_add_co_u32_e32 v2, vcc, s6, v0
	v_fmac_f32_e32 v35, 0x3fa66666, v32
	v_fmac_f32_e32 v36, 0x3fa66666, v31
	v_fmac_f32_e32 v37, 0x3fa66666, v30
	v_fmac_f32_e32 v38, 0x3fa66666, v29
	v_addc_co_u32_e32 v3, vcc, v1, v17, vcc
	v_mul_f32_e32 v9, 0x3fa66666, v38
	v_mul_f32_e32 v8, 0x3fa66666, v37
	v_mul_f32_e32 v7, 0x3fa66666, v36
	v_mul_f32_e32 v6, 0x3fa66666, v35
	v_add_co_u32_e32 v4, vcc, s4, v2
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v5, vcc, v3, v18, vcc
	global_load_dwordx4 v[21:24], v[0:1], off
	global_load_dwordx4 v[25:28], v[0:1], off offset:-2048
	global_load_dwordx4 v[29:32], v[2:3], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[2:3], off offset:2048
	s_nop 0
	global_load_dwordx4 v[33:36], v[4:5], off
	global_load_dwordx4 v[37:40], v[4:5], off offset:2048
	v_add_co_u32_e32 v43, vcc, s4, v4
	v_addc_co_u32_e32 v44, vcc, v5, v18, vcc
	v_add_co_u32_e32 v41, vcc, s4, v43
	v_addc_co_u32_e32 v42, vcc, v44, v18, vcc
	v_add_co_u32_e32 v45, vcc, s4, v41
	v_addc_co_u32_e32 v46, vcc, v42, v18, vcc
	v_add_co_u32_e32 v47, vcc, s4, v45
	v_addc_co_u32_e32 v48, vcc, v46, v18, vcc
	v_add_co_u32_e32 v4, vcc, s4, v47
	v_addc_co_u32_e32 v5, vcc, v48, v18, vcc
	v_add_co_u32_e32 v12, vcc, s2, v12
	v_addc_co_u32_e32 v13, vcc, v13, v20, vcc
	s_waitcnt vmcnt(4)
	v_fma_f32 v11, v28, v24, v9
	v_fma_f32 v14, v27, v23, v8
	v_fma_f32 v15, v26, v22, v7
	global_load_dwordx4 v[7:10], v[43:44], off
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v32, v32, v3
	v_mul_f32_e32 v31, v31, v2
	v_mul_f32_e32 v30, v30, v1
	v_mul_f32_e32 v29, v29, v0
	global_load_dwordx4 v[0:3], v[43:44], off offset:2048
	v_fmac_f32_e32 v6, v25, v21
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v33, v33, v37
	v_mul_f32_e32 v34, v34, v38
	v_mul_f32_e32 v35, v35, v39
	v_mul_f32_e32 v36, v36, v40
	global_load_dwordx4 v[21:24], v[41:42], off
	global_load_dwordx4 v[25:28], v[41:42], off offset:2048
	v_fmac_f32_e32 v29, 0x3fa66666, v6
	v_fmac_f32_e32 v30, 0x3fa66666, v15
	v_fmac_f32_e32 v31, 0x3fa66666, v14
	v_fmac_f32_e32 v32, 0x3fa66666, v11
	v_fmac_f32_e32 v36, 0x3fa66666, v32
	v_fmac_f32_e32 v35, 0x3fa66666, v31
	v_fmac_f32_e32 v34, 0x3fa66666, v30
	v_fmac_f32_e32 v33, 0x3fa66666, v29
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v37, v10, v3
	v_mul_f32_e32 v38, v9, v2
	v_mul_f32_e32 v39, v8, v1
	v_mul_f32_e32 v40, v7, v0
	global_load_dwordx4 v[0:3], v[45:46], off
	global_load_dwordx4 v[7:10], v[45:46], off offset:2048
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v21, v21, v25
	v_mul_f32_e32 v22, v22, v26
	v_mul_f32_e32 v23, v23, v27
	v_mul_f32_e32 v24, v24, v28
	v_fmac_f32_e32 v40, 0x3fa66666, v33
	v_fmac_f32_e32 v39, 0x3fa66666, v34
	v_fmac_f32_e32 v38, 0x3fa66666, v35
	v_fmac_f32_e32 v37, 0x3fa66666, v36
	v_fmac_f32_e32 v24, 0x3fa66666, v37
	v_fmac_f32_e32 v23, 0x3fa66666, v38
	v_fmac_f32_e32 v22, 0x3fa66666, v39
	v_fmac_f32_e32 v21, 0x3fa66666, v40
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v25, v3, v10
	v_mul_f32_e32 v26, v2, v9
	v_mul_f32_e32 v27, v1, v8
	v_mul_f32_e32 v28, v0, v7
	global_load_dwordx4 v[0:3], v[47:48], off
	global_load_dwordx4 v[7:10], v[47:48], off offset:2048
	v_fmac_f32_e32 v28, 0x3fa66666, v21
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	v_fmac_f32_e32 v26, 0x3fa66666, v23
	v_fmac_f32_e32 v25, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v41, v0, v7
	v_mul_f32_e32 v42, v1, v8
	v_mul_f32_e32 v43, v2, v9
	v_mul_f32_e32 v44, v3, v10
	global_load_dwordx4 v[0:3], v[4:5], off
	global_load_dwordx4 v[7:10], v[4:5], off offset:2048
	v_fmac_f32_e32 v44, 0x3fa66666, v25
	v_fmac_f32_e32 v43, 0x3fa66666, v26
	v_fmac_f32_e32 v42, 0x3fa66666, v27
	v_fmac_f32_e32 v41, 0x3fa66666, v28
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v3, v3, v10
	v_mul_f32_e32 v2, v2, v9
	v_mul_f32_e32 v1, v1, v8
	v_mul_f32_e32 v0, v0, v7
	v_fmac_f32_e32 v0, 0x3fa66666, v41
	v_fmac_f32_e32 v1, 0x3fa66666, v42
	v_fmac_f32_e32 v2, 0x3fa66666, v43
	v_fmac_f32_e32 v3, 0x3fa66666, v44
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB3_2
.LBB3_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB3_5
	global_store_dwordx4 v16, v[0:3], s[0:1]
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
		.amdhsa_next_free_vgpr 55
		.amdhsa_next_free_sgpr 11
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
	v_lshlrev_b32_e32 v5, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB4_4
	s_ashr_i32 s9, s6, 31
	s_mov_b32 s8, s6
	s_lshl_b64 s[4:5], s[8:9], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v5
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_lshl_b64 s[2:3], s[8:9], 9
	v_add_co_u32_e32 v16, vcc, 0x1000, v1
	s_add_u32 s8, s4, 0xfffff000
	v_accvgpr_write_b32 a0, v5
	v_addc_co_u32_e32 v17, vcc, 0, v0, vcc
	s_addc_u32 s9, s5, -1
	v_mov_b32_e32 v0, 0
	s_movk_i32 s6, 0x1000
	v_mov_b32_e32 v19, s9
	v_mov_b32_e32 v62, s5
	v_mov_b32_e32 v18, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB4_2:
	v_add_co_u32_e32 v22, vcc, s8, v16
	v_addc_co_u32_e32 v23, vcc, v17, v19, vcc
	v_add_co_u32_e32 v24, vcc, s6, v22
	global_load_dwordx4 v[8:11], v[16:17], off
	global_load_dwordx4 v[12:15], v[16:17], off offset:-4096
	v_addc_co_u32_e32 v25, vcc, 0, v23, vcc
	v_add_co_u32_e32 v26, vcc, s8, v24
	global_load_dwordx4 v[4:7], v[22:23], off
	v_addc_co_u32_e32 v27, vcc, v25, v19, vcc
	global_load_dwordx4 v[22:25], v[24:25], off
	v_add_co_u32_e32 v33, vcc, s6, v26
	v_addc_co_u32_e32 v34, vcc, 0, v27, vcc
	v_add_co_u32_e32 v35, vcc, s8, v33
	v_addc_co_u32_e32 v36, vcc, v34, v19, vcc
	v_add_co_u32_e32 v42, vcc, s6, v35
	v_addc_co_u32_e32 v43, vcc, 0, v36, vcc
	global_load_dwordx4 v[26:29], v[26:27], off
	s_nop 0
	global_load_dwordx4 v[30:33], v[33:34], off
	v_add_co_u32_e32 v34, vcc, s8, v42
	global_load_dwordx4 v[38:41], v[35:36], off
	global_load_dwordx4 v[48:51], v[42:43], off
	v_addc_co_u32_e32 v35, vcc, v43, v19, vcc
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v0, v12, v8
	v_add_co_u32_e32 v12, vcc, s6, v34
	v_fmac_f32_e32 v1, v13, v9
	v_addc_co_u32_e32 v13, vcc, 0, v35, vcc
	v_fmac_f32_e32 v3, v15, v11
	v_fmac_f32_e32 v2, v14, v10
	global_load_dwordx4 v[8:11], v[34:35], off
	s_waitcnt vmcnt(5)
	v_mul_f32_e32 v47, v7, v25
	v_mul_f32_e32 v45, v6, v24
	v_mul_f32_e32 v44, v5, v23
	v_mul_f32_e32 v42, v4, v22
	global_load_dwordx4 v[4:7], v[12:13], off
	v_add_co_u32_e32 v14, vcc, s8, v12
	v_addc_co_u32_e32 v15, vcc, v13, v19, vcc
	v_add_co_u32_e32 v12, vcc, s6, v14
	v_addc_co_u32_e32 v13, vcc, 0, v15, vcc
	v_add_co_u32_e32 v52, vcc, s8, v12
	v_addc_co_u32_e32 v53, vcc, v13, v19, vcc
	s_waitcnt vmcnt(4)
	v_mul_f32_e32 v46, v26, v30
	v_mul_f32_e32 v36, v28, v32
	v_mul_f32_e32 v30, v29, v33
	global_load_dwordx4 v[32:35], v[12:13], off
	v_add_co_u32_e32 v12, vcc, s6, v52
	v_addc_co_u32_e32 v13, vcc, 0, v53, vcc
	v_mul_f32_e32 v37, v27, v31
	global_load_dwordx4 v[24:27], v[14:15], off
	s_waitcnt vmcnt(4)
	v_mul_f32_e32 v23, v38, v48
	v_add_co_u32_e32 v38, vcc, s8, v12
	v_mul_f32_e32 v28, v39, v49
	v_addc_co_u32_e32 v39, vcc, v13, v19, vcc
	v_fmac_f32_e32 v42, 0x3fa66666, v0
	v_fmac_f32_e32 v44, 0x3fa66666, v1
	v_fmac_f32_e32 v45, 0x3fa66666, v2
	v_fmac_f32_e32 v47, 0x3fa66666, v3
	v_mul_f32_e32 v43, v41, v51
	v_mul_f32_e32 v29, v40, v50
	v_fmac_f32_e32 v30, 0x3fa66666, v47
	v_fmac_f32_e32 v36, 0x3fa66666, v45
	v_fmac_f32_e32 v37, 0x3fa66666, v44
	v_fmac_f32_e32 v46, 0x3fa66666, v42
	v_fmac_f32_e32 v23, 0x3fa66666, v46
	v_fmac_f32_e32 v28, 0x3fa66666, v37
	v_fmac_f32_e32 v29, 0x3fa66666, v36
	v_fmac_f32_e32 v43, 0x3fa66666, v30
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v31, v8, v4
	v_mul_f32_e32 v22, v9, v5
	v_mul_f32_e32 v15, v10, v6
	v_mul_f32_e32 v14, v11, v7
	global_load_dwordx4 v[4:7], v[52:53], off
	global_load_dwordx4 v[8:11], v[12:13], off
	v_add_co_u32_e32 v12, vcc, s6, v38
	v_addc_co_u32_e32 v13, vcc, 0, v39, vcc
	v_fmac_f32_e32 v14, 0x3fa66666, v43
	v_fmac_f32_e32 v15, 0x3fa66666, v29
	v_fmac_f32_e32 v22, 0x3fa66666, v28
	v_fmac_f32_e32 v31, 0x3fa66666, v23
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v27, v27, v35
	v_mul_f32_e32 v26, v26, v34
	v_mul_f32_e32 v25, v25, v33
	v_mul_f32_e32 v24, v24, v32
	v_fmac_f32_e32 v24, 0x3fa66666, v31
	v_fmac_f32_e32 v25, 0x3fa66666, v22
	v_fmac_f32_e32 v26, 0x3fa66666, v15
	v_fmac_f32_e32 v27, 0x3fa66666, v14
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v35, v4, v8
	v_mul_f32_e32 v34, v5, v9
	v_mul_f32_e32 v33, v6, v10
	v_mul_f32_e32 v32, v7, v11
	global_load_dwordx4 v[4:7], v[38:39], off
	global_load_dwordx4 v[8:11], v[12:13], off
	v_fmac_f32_e32 v32, 0x3fa66666, v27
	v_fmac_f32_e32 v33, 0x3fa66666, v26
	v_fmac_f32_e32 v34, 0x3fa66666, v25
	v_fmac_f32_e32 v35, 0x3fa66666, v24
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v41, v7, v11
	v_mul_f32_e32 v40, v6, v10
	v_mul_f32_e32 v39, v5, v9
	v_mul_f32_e32 v38, v4, v8
	v_fmac_f32_e32 v38, 0x3fa66666, v35
	v_fmac_f32_e32 v39, 0x3fa66666, v34
	v_fmac_f32_e32 v40, 0x3fa66666, v33
	v_fmac_f32_e32 v41, 0x3fa66666, v32
	v_add_co_u32_e32 v4, vcc, s4, v12
	v_mul_f32_e32 v3, 0x3fa66666, v41
	v_mul_f32_e32 v2, 0x3fa66666, v40
	v_mul_f32_e32 v1, 0x3fa66666, v39
	v_mul_f32_e32 v0, 0x3fa66666, v38
	v_addc_co_u32_e32 v5, vcc, v13, v62, vcc
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[22:25], v[4:5], off
	global_load_dwordx4 v[26:29], v[4:5], off offset:-4096
	v_add_co_u32_e32 v6, vcc, s8, v4
	v_addc_co_u32_e32 v7, vcc, v5, v19, vcc
	v_add_co_u32_e32 v8, vcc, s6, v6
	v_addc_co_u32_e32 v9, vcc, 0, v7, vcc
	v_add_co_u32_e32 v10, vcc, s8, v8
	v_addc_co_u32_e32 v11, vcc, v9, v19, vcc
	v_add_co_u32_e32 v12, vcc, s6, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	v_add_co_u32_e32 v48, vcc, s8, v12
	v_addc_co_u32_e32 v49, vcc, v13, v19, vcc
	v_add_co_u32_e32 v50, vcc, s6, v48
	v_addc_co_u32_e32 v51, vcc, 0, v49, vcc
	v_add_co_u32_e32 v52, vcc, s8, v50
	v_addc_co_u32_e32 v53, vcc, v51, v19, vcc
	v_add_co_u32_e32 v54, vcc, s6, v52
	v_addc_co_u32_e32 v55, vcc, 0, v53, vcc
	v_add_co_u32_e32 v56, vcc, s8, v54
	v_addc_co_u32_e32 v57, vcc, v55, v19, vcc
	v_add_co_u32_e32 v58, vcc, s6, v56
	v_addc_co_u32_e32 v59, vcc, 0, v57, vcc
	v_add_co_u32_e32 v30, vcc, s8, v58
	v_addc_co_u32_e32 v31, vcc, v59, v19, vcc
	v_add_co_u32_e32 v60, vcc, s6, v30
	v_addc_co_u32_e32 v61, vcc, 0, v31, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v44, v29, v25, v3
	v_fma_f32 v45, v28, v24, v2
	v_fma_f32 v47, v27, v23, v1
	global_load_dwordx4 v[1:4], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[5:8], v[8:9], off
	v_fmac_f32_e32 v0, v26, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v46, v4, v8
	v_mul_f32_e32 v42, v3, v7
	v_mul_f32_e32 v41, v2, v6
	v_mul_f32_e32 v40, v1, v5
	global_load_dwordx4 v[1:4], v[10:11], off
	global_load_dwordx4 v[5:8], v[12:13], off
	v_fmac_f32_e32 v40, 0x3fa66666, v0
	v_fmac_f32_e32 v41, 0x3fa66666, v47
	v_fmac_f32_e32 v42, 0x3fa66666, v45
	v_fmac_f32_e32 v46, 0x3fa66666, v44
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v43, v1, v5
	v_mul_f32_e32 v39, v2, v6
	v_mul_f32_e32 v38, v3, v7
	v_mul_f32_e32 v36, v4, v8
	global_load_dwordx4 v[1:4], v[48:49], off
	global_load_dwordx4 v[5:8], v[50:51], off
	v_fmac_f32_e32 v36, 0x3fa66666, v46
	v_fmac_f32_e32 v38, 0x3fa66666, v42
	v_fmac_f32_e32 v39, 0x3fa66666, v41
	v_fmac_f32_e32 v43, 0x3fa66666, v40
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v37, v4, v8
	v_mul_f32_e32 v35, v3, v7
	v_mul_f32_e32 v34, v2, v6
	v_mul_f32_e32 v28, v1, v5
	global_load_dwordx4 v[1:4], v[52:53], off
	global_load_dwordx4 v[5:8], v[54:55], off
	v_fmac_f32_e32 v28, 0x3fa66666, v43
	v_fmac_f32_e32 v34, 0x3fa66666, v39
	v_fmac_f32_e32 v35, 0x3fa66666, v38
	v_fmac_f32_e32 v37, 0x3fa66666, v36
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v29, v1, v5
	v_mul_f32_e32 v23, v2, v6
	v_mul_f32_e32 v22, v3, v7
	v_mul_f32_e32 v1, v4, v8
	global_load_dwordx4 v[2:5], v[56:57], off
	global_load_dwordx4 v[6:9], v[58:59], off
	v_fmac_f32_e32 v1, 0x3fa66666, v37
	v_fmac_f32_e32 v22, 0x3fa66666, v35
	v_fmac_f32_e32 v23, 0x3fa66666, v34
	v_fmac_f32_e32 v29, 0x3fa66666, v28
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v5, v9
	v_mul_f32_e32 v14, v4, v8
	v_mul_f32_e32 v3, v3, v7
	v_mul_f32_e32 v2, v2, v6
	global_load_dwordx4 v[4:7], v[30:31], off
	global_load_dwordx4 v[8:11], v[60:61], off
	v_fmac_f32_e32 v2, 0x3fa66666, v29
	v_fmac_f32_e32 v3, 0x3fa66666, v23
	v_fmac_f32_e32 v14, 0x3fa66666, v22
	v_fmac_f32_e32 v15, 0x3fa66666, v1
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v27, v4, v8
	v_add_co_u32_e32 v4, vcc, s8, v60
	v_mul_f32_e32 v26, v5, v9
	v_addc_co_u32_e32 v5, vcc, v61, v19, vcc
	v_add_co_u32_e32 v12, vcc, s6, v4
	v_mul_f32_e32 v25, v6, v10
	v_mul_f32_e32 v24, v7, v11
	v_addc_co_u32_e32 v13, vcc, 0, v5, vcc
	global_load_dwordx4 v[4:7], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[8:11], v[12:13], off
	v_fmac_f32_e32 v24, 0x3fa66666, v15
	v_fmac_f32_e32 v25, 0x3fa66666, v14
	v_fmac_f32_e32 v26, 0x3fa66666, v3
	v_fmac_f32_e32 v27, 0x3fa66666, v2
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v33, v7, v11
	v_mul_f32_e32 v32, v6, v10
	v_mul_f32_e32 v31, v5, v9
	v_mul_f32_e32 v30, v4, v8
	v_fmac_f32_e32 v30, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v26
	v_fmac_f32_e32 v32, 0x3fa66666, v25
	v_fmac_f32_e32 v33, 0x3fa66666, v24
	v_add_co_u32_e32 v4, vcc, s4, v12
	v_mul_f32_e32 v3, 0x3fa66666, v33
	v_mul_f32_e32 v2, 0x3fa66666, v32
	v_mul_f32_e32 v1, 0x3fa66666, v31
	v_mul_f32_e32 v0, 0x3fa66666, v30
	v_addc_co_u32_e32 v5, vcc, v13, v62, vcc
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[22:25], v[4:5], off
	global_load_dwordx4 v[26:29], v[4:5], off offset:-4096
	v_add_co_u32_e32 v6, vcc, s8, v4
	v_addc_co_u32_e32 v7, vcc, v5, v19, vcc
	v_add_co_u32_e32 v8, vcc, s6, v6
	v_addc_co_u32_e32 v9, vcc, 0, v7, vcc
	v_add_co_u32_e32 v10, vcc, s8, v8
	v_addc_co_u32_e32 v11, vcc, v9, v19, vcc
	v_add_co_u32_e32 v12, vcc, s6, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	v_add_co_u32_e32 v48, vcc, s8, v12
	v_addc_co_u32_e32 v49, vcc, v13, v19, vcc
	v_add_co_u32_e32 v50, vcc, s6, v48
	v_addc_co_u32_e32 v51, vcc, 0, v49, vcc
	v_add_co_u32_e32 v52, vcc, s8, v50
	v_addc_co_u32_e32 v53, vcc, v51, v19, vcc
	v_add_co_u32_e32 v54, vcc, s6, v52
	v_addc_co_u32_e32 v55, vcc, 0, v53, vcc
	v_add_co_u32_e32 v56, vcc, s8, v54
	v_addc_co_u32_e32 v57, vcc, v55, v19, vcc
	v_add_co_u32_e32 v58, vcc, s6, v56
	v_addc_co_u32_e32 v59, vcc, 0, v57, vcc
	v_add_co_u32_e32 v60, vcc, s8, v58
	v_addc_co_u32_e32 v61, vcc, v59, v19, vcc
	v_add_co_u32_e32 v20, vcc, s6, v60
	v_addc_co_u32_e32 v21, vcc, 0, v61, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v44, v29, v25, v3
	v_fma_f32 v45, v28, v24, v2
	v_fma_f32 v47, v27, v23, v1
	global_load_dwordx4 v[1:4], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[5:8], v[8:9], off
	v_fmac_f32_e32 v0, v26, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v46, v4, v8
	v_mul_f32_e32 v42, v3, v7
	v_mul_f32_e32 v41, v2, v6
	v_mul_f32_e32 v40, v1, v5
	global_load_dwordx4 v[1:4], v[10:11], off
	global_load_dwordx4 v[5:8], v[12:13], off
	v_fmac_f32_e32 v40, 0x3fa66666, v0
	v_fmac_f32_e32 v41, 0x3fa66666, v47
	v_fmac_f32_e32 v42, 0x3fa66666, v45
	v_fmac_f32_e32 v46, 0x3fa66666, v44
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v43, v1, v5
	v_mul_f32_e32 v39, v2, v6
	v_mul_f32_e32 v38, v3, v7
	v_mul_f32_e32 v36, v4, v8
	global_load_dwordx4 v[1:4], v[48:49], off
	global_load_dwordx4 v[5:8], v[50:51], off
	v_fmac_f32_e32 v36, 0x3fa66666, v46
	v_fmac_f32_e32 v38, 0x3fa66666, v42
	v_fmac_f32_e32 v39, 0x3fa66666, v41
	v_fmac_f32_e32 v43, 0x3fa66666, v40
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v37, v4, v8
	v_mul_f32_e32 v35, v3, v7
	v_mul_f32_e32 v34, v2, v6
	v_mul_f32_e32 v28, v1, v5
	global_load_dwordx4 v[1:4], v[52:53], off
	global_load_dwordx4 v[5:8], v[54:55], off
	v_fmac_f32_e32 v28, 0x3fa66666, v43
	v_fmac_f32_e32 v34, 0x3fa66666, v39
	v_fmac_f32_e32 v35, 0x3fa66666, v38
	v_fmac_f32_e32 v37, 0x3fa66666, v36
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v29, v1, v5
	v_mul_f32_e32 v23, v2, v6
	v_mul_f32_e32 v22, v3, v7
	v_mul_f32_e32 v11, v4, v8
	global_load_dwordx4 v[1:4], v[56:57], off
	global_load_dwordx4 v[5:8], v[58:59], off
	v_fmac_f32_e32 v11, 0x3fa66666, v37
	v_fmac_f32_e32 v22, 0x3fa66666, v35
	v_fmac_f32_e32 v23, 0x3fa66666, v34
	v_fmac_f32_e32 v29, 0x3fa66666, v28
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v4, v8
	v_mul_f32_e32 v14, v3, v7
	v_mul_f32_e32 v13, v2, v6
	v_mul_f32_e32 v12, v1, v5
	global_load_dwordx4 v[1:4], v[60:61], off
	global_load_dwordx4 v[5:8], v[20:21], off
	v_fmac_f32_e32 v12, 0x3fa66666, v29
	v_fmac_f32_e32 v13, 0x3fa66666, v23
	v_fmac_f32_e32 v14, 0x3fa66666, v22
	v_fmac_f32_e32 v15, 0x3fa66666, v11
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v27, v1, v5
	v_add_co_u32_e32 v1, vcc, s8, v20
	v_mul_f32_e32 v26, v2, v6
	v_addc_co_u32_e32 v2, vcc, v21, v19, vcc
	v_add_co_u32_e32 v9, vcc, s6, v1
	v_mul_f32_e32 v25, v3, v7
	v_mul_f32_e32 v24, v4, v8
	v_addc_co_u32_e32 v10, vcc, 0, v2, vcc
	global_load_dwordx4 v[1:4], v[1:2], off
	s_nop 0
	global_load_dwordx4 v[5:8], v[9:10], off
	v_fmac_f32_e32 v24, 0x3fa66666, v15
	v_fmac_f32_e32 v25, 0x3fa66666, v14
	v_fmac_f32_e32 v26, 0x3fa66666, v13
	v_fmac_f32_e32 v27, 0x3fa66666, v12
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v33, v4, v8
	v_mul_f32_e32 v32, v3, v7
	v_mul_f32_e32 v31, v2, v6
	v_mul_f32_e32 v30, v1, v5
	v_fmac_f32_e32 v30, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v26
	v_fmac_f32_e32 v32, 0x3fa66666, v25
	v_fmac_f32_e32 v33, 0x3fa66666, v24
	v_add_co_u32_e32 v1, vcc, s4, v9
	v_mul_f32_e32 v14, 0x3fa66666, v33
	v_mul_f32_e32 v13, 0x3fa66666, v32
	v_mul_f32_e32 v12, 0x3fa66666, v31
	v_mul_f32_e32 v11, 0x3fa66666, v30
	v_addc_co_u32_e32 v2, vcc, v10, v62, vcc
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[22:25], v[1:2], off
	global_load_dwordx4 v[26:29], v[1:2], off offset:-4096
	v_add_co_u32_e32 v3, vcc, s8, v1
	v_addc_co_u32_e32 v4, vcc, v2, v19, vcc
	v_add_co_u32_e32 v5, vcc, s6, v3
	v_addc_co_u32_e32 v6, vcc, 0, v4, vcc
	v_add_co_u32_e32 v7, vcc, s8, v5
	v_addc_co_u32_e32 v8, vcc, v6, v19, vcc
	v_add_co_u32_e32 v9, vcc, s6, v7
	v_addc_co_u32_e32 v10, vcc, 0, v8, vcc
	v_add_co_u32_e32 v20, vcc, s8, v9
	v_addc_co_u32_e32 v21, vcc, v10, v19, vcc
	v_add_co_u32_e32 v41, vcc, s6, v20
	v_addc_co_u32_e32 v42, vcc, 0, v21, vcc
	v_add_co_u32_e32 v43, vcc, s8, v41
	v_addc_co_u32_e32 v44, vcc, v42, v19, vcc
	v_add_co_u32_e32 v38, vcc, s6, v43
	v_addc_co_u32_e32 v39, vcc, 0, v44, vcc
	v_add_co_u32_e32 v36, vcc, s8, v38
	v_addc_co_u32_e32 v37, vcc, v39, v19, vcc
	v_add_co_u32_e32 v34, vcc, s6, v36
	v_addc_co_u32_e32 v35, vcc, 0, v37, vcc
	v_add_co_u32_e32 v45, vcc, s8, v34
	v_addc_co_u32_e32 v46, vcc, v35, v19, vcc
	v_add_co_u32_e32 v47, vcc, s6, v45
	v_addc_co_u32_e32 v48, vcc, 0, v46, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v25, v29, v25, v14
	v_fma_f32 v24, v28, v24, v13
	v_fmac_f32_e32 v11, v26, v22
	v_fma_f32 v22, v27, v23, v12
	global_load_dwordx4 v[0:3], v[3:4], off
	s_nop 0
	global_load_dwordx4 v[12:15], v[5:6], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v15, v3, v15
	v_mul_f32_e32 v14, v2, v14
	v_mul_f32_e32 v13, v1, v13
	v_mul_f32_e32 v12, v0, v12
	global_load_dwordx4 v[0:3], v[7:8], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[9:10], off
	v_fmac_f32_e32 v12, 0x3fa66666, v11
	v_fmac_f32_e32 v13, 0x3fa66666, v22
	v_fmac_f32_e32 v14, 0x3fa66666, v24
	v_fmac_f32_e32 v15, 0x3fa66666, v25
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v8, v0, v4
	v_mul_f32_e32 v9, v1, v5
	v_mul_f32_e32 v10, v2, v6
	v_mul_f32_e32 v23, v3, v7
	global_load_dwordx4 v[0:3], v[20:21], off
	global_load_dwordx4 v[4:7], v[41:42], off
	v_fmac_f32_e32 v23, 0x3fa66666, v15
	v_fmac_f32_e32 v10, 0x3fa66666, v14
	v_fmac_f32_e32 v9, 0x3fa66666, v13
	v_fmac_f32_e32 v8, 0x3fa66666, v12
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v20, v3, v7
	v_mul_f32_e32 v21, v2, v6
	v_mul_f32_e32 v26, v1, v5
	v_mul_f32_e32 v27, v0, v4
	global_load_dwordx4 v[0:3], v[43:44], off
	global_load_dwordx4 v[4:7], v[38:39], off
	v_fmac_f32_e32 v27, 0x3fa66666, v8
	v_fmac_f32_e32 v26, 0x3fa66666, v9
	v_fmac_f32_e32 v21, 0x3fa66666, v10
	v_fmac_f32_e32 v20, 0x3fa66666, v23
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v28, v0, v4
	v_mul_f32_e32 v29, v1, v5
	v_mul_f32_e32 v30, v2, v6
	v_mul_f32_e32 v31, v3, v7
	global_load_dwordx4 v[0:3], v[36:37], off
	global_load_dwordx4 v[4:7], v[34:35], off
	v_fmac_f32_e32 v31, 0x3fa66666, v20
	v_fmac_f32_e32 v30, 0x3fa66666, v21
	v_fmac_f32_e32 v29, 0x3fa66666, v26
	v_fmac_f32_e32 v28, 0x3fa66666, v27
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v32, v3, v7
	v_mul_f32_e32 v33, v2, v6
	v_mul_f32_e32 v34, v1, v5
	v_mul_f32_e32 v35, v0, v4
	global_load_dwordx4 v[0:3], v[45:46], off
	global_load_dwordx4 v[4:7], v[47:48], off
	v_fmac_f32_e32 v35, 0x3fa66666, v28
	v_fmac_f32_e32 v34, 0x3fa66666, v29
	v_fmac_f32_e32 v33, 0x3fa66666, v30
	v_fmac_f32_e32 v32, 0x3fa66666, v31
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v36, v0, v4
	v_add_co_u32_e32 v0, vcc, s8, v47
	v_mul_f32_e32 v37, v1, v5
	v_addc_co_u32_e32 v1, vcc, v48, v19, vcc
	v_add_co_u32_e32 v4, vcc, s6, v0
	v_addc_co_u32_e32 v5, vcc, 0, v1, vcc
	v_mul_f32_e32 v38, v2, v6
	v_mul_f32_e32 v39, v3, v7
	global_load_dwordx4 v[0:3], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[4:5], off
	v_fmac_f32_e32 v39, 0x3fa66666, v32
	v_fmac_f32_e32 v38, 0x3fa66666, v33
	v_fmac_f32_e32 v37, 0x3fa66666, v34
	v_fmac_f32_e32 v36, 0x3fa66666, v35
	v_add_co_u32_e32 v16, vcc, s2, v16
	v_addc_co_u32_e32 v17, vcc, v17, v18, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v3, v3, v7
	v_mul_f32_e32 v2, v2, v6
	v_mul_f32_e32 v1, v1, v5
	v_mul_f32_e32 v0, v0, v4
	v_fmac_f32_e32 v0, 0x3fa66666, v36
	v_fmac_f32_e32 v1, 0x3fa66666, v37
	v_fmac_f32_e32 v2, 0x3fa66666, v38
	v_fmac_f32_e32 v3, 0x3fa66666, v39
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB4_2
	v_accvgpr_read_b32 v5, a0
.LBB4_4:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB4_6
	global_store_dwordx4 v5, v[0:3], s[0:1]
.LBB4_6:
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
		.amdhsa_next_free_vgpr 63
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
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v62, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB5_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[4:5], s[0:1], 4
	s_add_u32 s2, s10, s4
	s_addc_u32 s3, s11, s5
	s_lshl_b64 s[10:11], s[0:1], 9
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v62
	v_mov_b32_e32 v63, s11
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	v_add_co_u32_e32 v4, vcc, 0x2000, v1
	s_add_u32 s13, s4, 0xffffe000
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_addc_u32 s0, s5, -1
	v_mov_b32_e32 v0, 0
	v_accvgpr_write_b32 a0, v63
	s_movk_i32 s6, 0x2000
	s_movk_i32 s12, 0xe000
	s_movk_i32 s14, 0xe000
	v_mov_b32_e32 v21, s5
	v_mov_b32_e32 v20, s0
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB5_2:
	v_accvgpr_write_b32 a2, v4
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	v_accvgpr_write_b32 a1, v5
	v_accvgpr_read_b32 v8, a2
	v_accvgpr_read_b32 v4, a2
	s_nop 0
	v_accvgpr_read_b32 v9, a1
	v_accvgpr_read_b32 v9, a2
	v_add_co_u32_e32 v8, vcc, 0xffffe000, v8
	v_accvgpr_read_b32 v10, a1
	s_mov_b64 s[0:1], vcc
	v_add_co_u32_e32 v14, vcc, 0xffffe000, v9
	v_accvgpr_read_b32 v9, a2
	v_accvgpr_read_b32 v10, a1
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v9, vcc, -1, v10, s[0:1]
	v_add_co_u32_e32 v16, vcc, s4, v8
	v_addc_co_u32_e32 v17, vcc, v9, v21, vcc
	v_accvgpr_read_b32 v8, a2
	v_accvgpr_read_b32 v5, a1
	v_accvgpr_read_b32 v9, a1
	v_addc_co_u32_e64 v15, s[0:1], -1, v9, s[2:3]
	global_load_dwordx4 v[4:7], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[10:13], v[14:15], off
	global_load_dwordx4 v[22:25], v[16:17], off
	v_add_co_u32_e32 v26, vcc, s6, v16
	v_addc_co_u32_e32 v27, vcc, 0, v17, vcc
	v_add_co_u32_e32 v14, vcc, s13, v26
	v_addc_co_u32_e32 v15, vcc, v27, v20, vcc
	v_add_co_u32_e32 v16, vcc, s6, v14
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	global_load_dwordx4 v[26:29], v[26:27], off
	s_nop 0
	global_load_dwordx4 v[30:33], v[14:15], off
	v_add_co_u32_e32 v14, vcc, s13, v16
	v_addc_co_u32_e32 v15, vcc, v17, v20, vcc
	v_add_co_u32_e32 v42, vcc, s6, v14
	v_addc_co_u32_e32 v43, vcc, 0, v15, vcc
	global_load_dwordx4 v[34:37], v[16:17], off
	global_load_dwordx4 v[38:41], v[14:15], off
	v_add_co_u32_e32 v14, vcc, s13, v42
	v_addc_co_u32_e32 v15, vcc, v43, v20, vcc
	global_load_dwordx4 v[49:52], v[42:43], off
	v_add_co_u32_e32 v43, vcc, s6, v14
	v_addc_co_u32_e32 v44, vcc, 0, v15, vcc
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v3, v13, v7
	v_fmac_f32_e32 v2, v12, v6
	v_fmac_f32_e32 v1, v11, v5
	v_fmac_f32_e32 v0, v10, v4
	global_load_dwordx4 v[4:7], v[14:15], off
	global_load_dwordx4 v[10:13], v[43:44], off
	v_add_co_u32_e32 v14, vcc, s13, v43
	v_addc_co_u32_e32 v15, vcc, v44, v20, vcc
	s_waitcnt vmcnt(6)
	v_mul_f32_e32 v42, v22, v26
	v_add_co_u32_e32 v22, vcc, s6, v14
	v_mul_f32_e32 v47, v23, v27
	v_addc_co_u32_e32 v23, vcc, 0, v15, vcc
	v_mul_f32_e32 v16, v25, v29
	v_mul_f32_e32 v48, v24, v28
	v_fmac_f32_e32 v42, 0x3fa66666, v0
	s_waitcnt vmcnt(4)
	v_mul_f32_e32 v46, v30, v34
	v_mul_f32_e32 v45, v31, v35
	v_mul_f32_e32 v44, v32, v36
	v_mul_f32_e32 v34, v33, v37
	global_load_dwordx4 v[30:33], v[14:15], off
	v_add_co_u32_e32 v14, vcc, s13, v22
	v_addc_co_u32_e32 v15, vcc, v23, v20, vcc
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v26, v38, v49
	v_add_co_u32_e32 v49, vcc, s6, v14
	v_mul_f32_e32 v43, v41, v52
	v_mul_f32_e32 v41, v40, v51
	v_mul_f32_e32 v40, v39, v50
	v_addc_co_u32_e32 v50, vcc, 0, v15, vcc
	global_load_dwordx4 v[36:39], v[22:23], off
	v_fmac_f32_e32 v47, 0x3fa66666, v1
	v_fmac_f32_e32 v48, 0x3fa66666, v2
	v_fmac_f32_e32 v16, 0x3fa66666, v3
	v_fmac_f32_e32 v34, 0x3fa66666, v16
	v_fmac_f32_e32 v44, 0x3fa66666, v48
	v_fmac_f32_e32 v45, 0x3fa66666, v47
	v_fmac_f32_e32 v46, 0x3fa66666, v42
	v_fmac_f32_e32 v26, 0x3fa66666, v46
	v_fmac_f32_e32 v40, 0x3fa66666, v45
	v_fmac_f32_e32 v41, 0x3fa66666, v44
	v_fmac_f32_e32 v43, 0x3fa66666, v34
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v35, v4, v10
	v_mul_f32_e32 v29, v5, v11
	v_mul_f32_e32 v28, v6, v12
	v_mul_f32_e32 v22, v7, v13
	global_load_dwordx4 v[4:7], v[14:15], off
	global_load_dwordx4 v[10:13], v[49:50], off
	v_add_co_u32_e32 v14, vcc, s13, v49
	v_addc_co_u32_e32 v15, vcc, v50, v20, vcc
	v_add_co_u32_e32 v49, vcc, s6, v14
	v_addc_co_u32_e32 v50, vcc, 0, v15, vcc
	v_fmac_f32_e32 v22, 0x3fa66666, v43
	v_fmac_f32_e32 v28, 0x3fa66666, v41
	v_fmac_f32_e32 v29, 0x3fa66666, v40
	v_fmac_f32_e32 v35, 0x3fa66666, v26
	s_waitcnt vmcnt(2)
	v_mul_f32_e32 v27, v33, v39
	v_mul_f32_e32 v25, v32, v38
	v_mul_f32_e32 v24, v31, v37
	v_mul_f32_e32 v23, v30, v36
	v_fmac_f32_e32 v23, 0x3fa66666, v35
	v_fmac_f32_e32 v24, 0x3fa66666, v29
	v_fmac_f32_e32 v25, 0x3fa66666, v28
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v33, v4, v10
	v_mul_f32_e32 v32, v5, v11
	v_mul_f32_e32 v31, v6, v12
	v_mul_f32_e32 v30, v7, v13
	global_load_dwordx4 v[4:7], v[14:15], off
	global_load_dwordx4 v[10:13], v[49:50], off
	v_fmac_f32_e32 v30, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v25
	v_fmac_f32_e32 v32, 0x3fa66666, v24
	v_fmac_f32_e32 v33, 0x3fa66666, v23
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v39, v7, v13
	v_mul_f32_e32 v38, v6, v12
	v_mul_f32_e32 v37, v5, v11
	v_mul_f32_e32 v36, v4, v10
	v_add_co_u32_e32 v4, vcc, s4, v49
	v_fmac_f32_e32 v36, 0x3fa66666, v33
	v_fmac_f32_e32 v37, 0x3fa66666, v32
	v_fmac_f32_e32 v38, 0x3fa66666, v31
	v_fmac_f32_e32 v39, 0x3fa66666, v30
	v_addc_co_u32_e32 v5, vcc, v50, v21, vcc
	v_mul_f32_e32 v3, 0x3fa66666, v39
	v_mul_f32_e32 v2, 0x3fa66666, v38
	v_mul_f32_e32 v1, 0x3fa66666, v37
	v_mul_f32_e32 v0, 0x3fa66666, v36
	v_add_co_u32_e32 v10, vcc, s14, v4
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v11, vcc, -1, v5, vcc
	global_load_dwordx4 v[22:25], v[4:5], off
	global_load_dwordx4 v[26:29], v[10:11], off
	v_add_co_u32_e64 v6, s[0:1], s12, v4
	v_addc_co_u32_e64 v7, s[0:1], -1, v5, s[0:1]
	v_add_co_u32_e32 v6, vcc, s4, v6
	v_addc_co_u32_e32 v7, vcc, v7, v21, vcc
	v_add_co_u32_e32 v12, vcc, s6, v6
	v_addc_co_u32_e32 v13, vcc, 0, v7, vcc
	v_add_co_u32_e32 v14, vcc, s13, v12
	v_addc_co_u32_e32 v15, vcc, v13, v20, vcc
	v_add_co_u32_e32 v16, vcc, s6, v14
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	v_add_co_u32_e32 v50, vcc, s13, v16
	v_addc_co_u32_e32 v51, vcc, v17, v20, vcc
	v_add_co_u32_e32 v52, vcc, s6, v50
	v_addc_co_u32_e32 v53, vcc, 0, v51, vcc
	v_add_co_u32_e32 v54, vcc, s13, v52
	v_addc_co_u32_e32 v55, vcc, v53, v20, vcc
	v_add_co_u32_e32 v56, vcc, s6, v54
	v_addc_co_u32_e32 v57, vcc, 0, v55, vcc
	v_add_co_u32_e32 v58, vcc, s13, v56
	v_addc_co_u32_e32 v59, vcc, v57, v20, vcc
	v_add_co_u32_e32 v60, vcc, s6, v58
	v_addc_co_u32_e32 v61, vcc, 0, v59, vcc
	v_add_co_u32_e32 v18, vcc, s13, v60
	v_addc_co_u32_e32 v19, vcc, v61, v20, vcc
	v_add_co_u32_e32 v8, vcc, s6, v18
	v_addc_co_u32_e32 v9, vcc, 0, v19, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v44, v29, v25, v3
	v_fma_f32 v48, v28, v24, v2
	v_fma_f32 v49, v27, v23, v1
	global_load_dwordx4 v[1:4], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[10:13], v[12:13], off
	v_fmac_f32_e32 v0, v26, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v47, v4, v13
	v_mul_f32_e32 v46, v3, v12
	v_mul_f32_e32 v45, v2, v11
	v_mul_f32_e32 v40, v1, v10
	global_load_dwordx4 v[1:4], v[14:15], off
	global_load_dwordx4 v[10:13], v[16:17], off
	v_fmac_f32_e32 v40, 0x3fa66666, v0
	v_fmac_f32_e32 v45, 0x3fa66666, v49
	v_fmac_f32_e32 v46, 0x3fa66666, v48
	v_fmac_f32_e32 v47, 0x3fa66666, v44
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v43, v1, v10
	v_mul_f32_e32 v42, v2, v11
	v_mul_f32_e32 v41, v3, v12
	v_mul_f32_e32 v38, v4, v13
	global_load_dwordx4 v[1:4], v[50:51], off
	global_load_dwordx4 v[10:13], v[52:53], off
	v_fmac_f32_e32 v38, 0x3fa66666, v47
	v_fmac_f32_e32 v41, 0x3fa66666, v46
	v_fmac_f32_e32 v42, 0x3fa66666, v45
	v_fmac_f32_e32 v43, 0x3fa66666, v40
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v39, v4, v13
	v_mul_f32_e32 v37, v3, v12
	v_mul_f32_e32 v36, v2, v11
	v_mul_f32_e32 v34, v1, v10
	global_load_dwordx4 v[1:4], v[54:55], off
	global_load_dwordx4 v[10:13], v[56:57], off
	v_fmac_f32_e32 v34, 0x3fa66666, v43
	v_fmac_f32_e32 v36, 0x3fa66666, v42
	v_fmac_f32_e32 v37, 0x3fa66666, v41
	v_fmac_f32_e32 v39, 0x3fa66666, v38
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v35, v1, v10
	v_mul_f32_e32 v29, v2, v11
	v_mul_f32_e32 v28, v3, v12
	v_mul_f32_e32 v22, v4, v13
	global_load_dwordx4 v[1:4], v[58:59], off
	global_load_dwordx4 v[10:13], v[60:61], off
	v_fmac_f32_e32 v22, 0x3fa66666, v39
	v_fmac_f32_e32 v28, 0x3fa66666, v37
	v_fmac_f32_e32 v29, 0x3fa66666, v36
	v_fmac_f32_e32 v35, 0x3fa66666, v34
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v27, v4, v13
	v_mul_f32_e32 v3, v3, v12
	v_mul_f32_e32 v2, v2, v11
	v_mul_f32_e32 v1, v1, v10
	global_load_dwordx4 v[4:7], v[18:19], off
	global_load_dwordx4 v[10:13], v[8:9], off
	v_fmac_f32_e32 v1, 0x3fa66666, v35
	v_fmac_f32_e32 v2, 0x3fa66666, v29
	v_fmac_f32_e32 v3, 0x3fa66666, v28
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v26, v4, v10
	v_add_co_u32_e32 v4, vcc, s13, v8
	v_mul_f32_e32 v25, v5, v11
	v_addc_co_u32_e32 v5, vcc, v9, v20, vcc
	v_add_co_u32_e32 v8, vcc, s6, v4
	v_mul_f32_e32 v24, v6, v12
	v_mul_f32_e32 v23, v7, v13
	v_addc_co_u32_e32 v9, vcc, 0, v5, vcc
	global_load_dwordx4 v[4:7], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[10:13], v[8:9], off
	v_fmac_f32_e32 v23, 0x3fa66666, v27
	v_fmac_f32_e32 v24, 0x3fa66666, v3
	v_fmac_f32_e32 v25, 0x3fa66666, v2
	v_fmac_f32_e32 v26, 0x3fa66666, v1
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v30, v4, v10
	v_add_co_u32_e32 v4, vcc, s4, v8
	v_mul_f32_e32 v31, v5, v11
	v_addc_co_u32_e32 v5, vcc, v9, v21, vcc
	v_mul_f32_e32 v33, v7, v13
	v_mul_f32_e32 v32, v6, v12
	v_add_co_u32_e32 v6, vcc, s14, v4
	v_add_co_u32_e64 v0, s[0:1], s12, v4
	v_addc_co_u32_e32 v7, vcc, -1, v5, vcc
	v_fmac_f32_e32 v30, 0x3fa66666, v26
	v_fmac_f32_e32 v31, 0x3fa66666, v25
	v_fmac_f32_e32 v32, 0x3fa66666, v24
	v_fmac_f32_e32 v33, 0x3fa66666, v23
	v_add_co_u32_e32 v10, vcc, s4, v0
	v_mul_f32_e32 v3, 0x3fa66666, v33
	v_mul_f32_e32 v2, 0x3fa66666, v32
	v_mul_f32_e32 v1, 0x3fa66666, v31
	v_mul_f32_e32 v0, 0x3fa66666, v30
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e64 v8, s[0:1], -1, v5, s[0:1]
	global_load_dwordx4 v[22:25], v[4:5], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[6:7], off
	v_addc_co_u32_e32 v11, vcc, v8, v21, vcc
	v_add_co_u32_e32 v12, vcc, s6, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	v_add_co_u32_e32 v14, vcc, s13, v12
	v_addc_co_u32_e32 v15, vcc, v13, v20, vcc
	v_add_co_u32_e32 v16, vcc, s6, v14
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	v_add_co_u32_e32 v8, vcc, s13, v16
	v_addc_co_u32_e32 v9, vcc, v17, v20, vcc
	v_add_co_u32_e32 v18, vcc, s6, v8
	v_addc_co_u32_e32 v19, vcc, 0, v9, vcc
	v_add_co_u32_e32 v50, vcc, s13, v18
	v_addc_co_u32_e32 v51, vcc, v19, v20, vcc
	v_add_co_u32_e32 v52, vcc, s6, v50
	v_addc_co_u32_e32 v53, vcc, 0, v51, vcc
	v_add_co_u32_e32 v54, vcc, s13, v52
	v_addc_co_u32_e32 v55, vcc, v53, v20, vcc
	v_add_co_u32_e32 v56, vcc, s6, v54
	v_addc_co_u32_e32 v57, vcc, 0, v55, vcc
	v_add_co_u32_e32 v58, vcc, s13, v56
	v_addc_co_u32_e32 v59, vcc, v57, v20, vcc
	v_add_co_u32_e32 v60, vcc, s6, v58
	v_addc_co_u32_e32 v61, vcc, 0, v59, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v44, v7, v25, v3
	v_fma_f32 v48, v6, v24, v2
	v_fmac_f32_e32 v0, v4, v22
	v_fma_f32 v49, v5, v23, v1
	global_load_dwordx4 v[1:4], v[10:11], off
	s_nop 0
	global_load_dwordx4 v[10:13], v[12:13], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v47, v4, v13
	v_mul_f32_e32 v46, v3, v12
	v_mul_f32_e32 v45, v2, v11
	v_mul_f32_e32 v40, v1, v10
	global_load_dwordx4 v[1:4], v[14:15], off
	global_load_dwordx4 v[10:13], v[16:17], off
	v_fmac_f32_e32 v40, 0x3fa66666, v0
	v_fmac_f32_e32 v45, 0x3fa66666, v49
	v_fmac_f32_e32 v46, 0x3fa66666, v48
	v_fmac_f32_e32 v47, 0x3fa66666, v44
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v43, v1, v10
	v_mul_f32_e32 v42, v2, v11
	v_mul_f32_e32 v41, v3, v12
	v_mul_f32_e32 v38, v4, v13
	global_load_dwordx4 v[1:4], v[8:9], off
	global_load_dwordx4 v[10:13], v[18:19], off
	v_fmac_f32_e32 v38, 0x3fa66666, v47
	v_fmac_f32_e32 v41, 0x3fa66666, v46
	v_fmac_f32_e32 v42, 0x3fa66666, v45
	v_fmac_f32_e32 v43, 0x3fa66666, v40
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v39, v4, v13
	v_mul_f32_e32 v37, v3, v12
	v_mul_f32_e32 v36, v2, v11
	v_mul_f32_e32 v34, v1, v10
	global_load_dwordx4 v[1:4], v[50:51], off
	global_load_dwordx4 v[10:13], v[52:53], off
	v_fmac_f32_e32 v34, 0x3fa66666, v43
	v_fmac_f32_e32 v36, 0x3fa66666, v42
	v_fmac_f32_e32 v37, 0x3fa66666, v41
	v_fmac_f32_e32 v39, 0x3fa66666, v38
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v35, v1, v10
	v_mul_f32_e32 v29, v2, v11
	v_mul_f32_e32 v28, v3, v12
	v_mul_f32_e32 v22, v4, v13
	global_load_dwordx4 v[1:4], v[54:55], off
	global_load_dwordx4 v[10:13], v[56:57], off
	v_fmac_f32_e32 v22, 0x3fa66666, v39
	v_fmac_f32_e32 v28, 0x3fa66666, v37
	v_fmac_f32_e32 v29, 0x3fa66666, v36
	v_fmac_f32_e32 v35, 0x3fa66666, v34
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v27, v4, v13
	v_mul_f32_e32 v17, v3, v12
	v_mul_f32_e32 v16, v2, v11
	v_mul_f32_e32 v7, v1, v10
	global_load_dwordx4 v[1:4], v[58:59], off
	global_load_dwordx4 v[10:13], v[60:61], off
	v_fmac_f32_e32 v7, 0x3fa66666, v35
	v_fmac_f32_e32 v16, 0x3fa66666, v29
	v_fmac_f32_e32 v17, 0x3fa66666, v28
	v_fmac_f32_e32 v27, 0x3fa66666, v22
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v26, v1, v10
	v_add_co_u32_e32 v1, vcc, s13, v60
	v_mul_f32_e32 v25, v2, v11
	v_addc_co_u32_e32 v2, vcc, v61, v20, vcc
	v_add_co_u32_e32 v5, vcc, s6, v1
	v_mul_f32_e32 v24, v3, v12
	v_mul_f32_e32 v23, v4, v13
	v_addc_co_u32_e32 v6, vcc, 0, v2, vcc
	global_load_dwordx4 v[1:4], v[1:2], off
	s_nop 0
	global_load_dwordx4 v[10:13], v[5:6], off
	v_fmac_f32_e32 v23, 0x3fa66666, v27
	v_fmac_f32_e32 v24, 0x3fa66666, v17
	v_fmac_f32_e32 v25, 0x3fa66666, v16
	v_fmac_f32_e32 v26, 0x3fa66666, v7
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v33, v4, v13
	v_mul_f32_e32 v32, v3, v12
	v_mul_f32_e32 v31, v2, v11
	v_mul_f32_e32 v30, v1, v10
	v_add_co_u32_e32 v1, vcc, s4, v5
	v_addc_co_u32_e32 v2, vcc, v6, v21, vcc
	v_fmac_f32_e32 v30, 0x3fa66666, v26
	v_fmac_f32_e32 v31, 0x3fa66666, v25
	v_fmac_f32_e32 v32, 0x3fa66666, v24
	v_fmac_f32_e32 v33, 0x3fa66666, v23
	v_add_co_u32_e32 v3, vcc, s14, v1
	v_mul_f32_e32 v25, 0x3fa66666, v33
	v_mul_f32_e32 v24, 0x3fa66666, v32
	v_mul_f32_e32 v23, 0x3fa66666, v31
	v_mul_f32_e32 v22, 0x3fa66666, v30
	v_add_co_u32_e64 v0, s[0:1], s12, v1
	v_addc_co_u32_e32 v4, vcc, -1, v2, vcc
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e64 v6, s[0:1], -1, v2, s[0:1]
	v_add_co_u32_e32 v5, vcc, s4, v0
	global_load_dwordx4 v[26:29], v[1:2], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[3:4], off
	v_addc_co_u32_e32 v6, vcc, v6, v21, vcc
	v_add_co_u32_e32 v10, vcc, s6, v5
	v_addc_co_u32_e32 v11, vcc, 0, v6, vcc
	v_add_co_u32_e32 v12, vcc, s13, v10
	v_addc_co_u32_e32 v13, vcc, v11, v20, vcc
	v_add_co_u32_e32 v14, vcc, s6, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v8, vcc, s13, v14
	v_addc_co_u32_e32 v9, vcc, v15, v20, vcc
	v_add_co_u32_e32 v18, vcc, s6, v8
	v_addc_co_u32_e32 v19, vcc, 0, v9, vcc
	v_add_co_u32_e32 v40, vcc, s13, v18
	v_addc_co_u32_e32 v41, vcc, v19, v20, vcc
	v_add_co_u32_e32 v38, vcc, s6, v40
	v_addc_co_u32_e32 v39, vcc, 0, v41, vcc
	v_add_co_u32_e32 v36, vcc, s13, v38
	v_addc_co_u32_e32 v37, vcc, v39, v20, vcc
	v_add_co_u32_e32 v34, vcc, s6, v36
	v_addc_co_u32_e32 v35, vcc, 0, v37, vcc
	v_add_co_u32_e32 v42, vcc, s13, v34
	v_addc_co_u32_e32 v43, vcc, v35, v20, vcc
	v_add_co_u32_e32 v44, vcc, s6, v42
	v_addc_co_u32_e32 v45, vcc, 0, v43, vcc
	s_waitcnt vmcnt(0)
	v_fma_f32 v16, v3, v29, v25
	v_fma_f32 v17, v2, v28, v24
	v_fmac_f32_e32 v22, v0, v26
	v_fma_f32 v23, v1, v27, v23
	global_load_dwordx4 v[0:3], v[5:6], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[10:11], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v3, v7
	v_mul_f32_e32 v11, v2, v6
	v_mul_f32_e32 v24, v1, v5
	v_mul_f32_e32 v25, v0, v4
	global_load_dwordx4 v[0:3], v[12:13], off
	global_load_dwordx4 v[4:7], v[14:15], off
	v_fmac_f32_e32 v25, 0x3fa66666, v22
	v_fmac_f32_e32 v24, 0x3fa66666, v23
	v_fmac_f32_e32 v11, 0x3fa66666, v17
	v_fmac_f32_e32 v10, 0x3fa66666, v16
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v12, v0, v4
	v_mul_f32_e32 v13, v1, v5
	v_mul_f32_e32 v14, v2, v6
	v_mul_f32_e32 v15, v3, v7
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[4:7], v[18:19], off
	v_fmac_f32_e32 v15, 0x3fa66666, v10
	v_fmac_f32_e32 v14, 0x3fa66666, v11
	v_fmac_f32_e32 v13, 0x3fa66666, v24
	v_fmac_f32_e32 v12, 0x3fa66666, v25
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v8, v3, v7
	v_mul_f32_e32 v9, v2, v6
	v_mul_f32_e32 v18, v1, v5
	v_mul_f32_e32 v19, v0, v4
	global_load_dwordx4 v[0:3], v[40:41], off
	global_load_dwordx4 v[4:7], v[38:39], off
	v_fmac_f32_e32 v19, 0x3fa66666, v12
	v_fmac_f32_e32 v18, 0x3fa66666, v13
	v_fmac_f32_e32 v9, 0x3fa66666, v14
	v_fmac_f32_e32 v8, 0x3fa66666, v15
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v26, v0, v4
	v_mul_f32_e32 v27, v1, v5
	v_mul_f32_e32 v28, v2, v6
	v_mul_f32_e32 v29, v3, v7
	global_load_dwordx4 v[0:3], v[36:37], off
	global_load_dwordx4 v[4:7], v[34:35], off
	v_fmac_f32_e32 v29, 0x3fa66666, v8
	v_fmac_f32_e32 v28, 0x3fa66666, v9
	v_fmac_f32_e32 v27, 0x3fa66666, v18
	v_fmac_f32_e32 v26, 0x3fa66666, v19
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v30, v3, v7
	v_mul_f32_e32 v31, v2, v6
	v_mul_f32_e32 v32, v1, v5
	v_mul_f32_e32 v33, v0, v4
	global_load_dwordx4 v[0:3], v[42:43], off
	global_load_dwordx4 v[4:7], v[44:45], off
	v_fmac_f32_e32 v33, 0x3fa66666, v26
	v_fmac_f32_e32 v32, 0x3fa66666, v27
	v_fmac_f32_e32 v31, 0x3fa66666, v28
	v_fmac_f32_e32 v30, 0x3fa66666, v29
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v34, v0, v4
	v_add_co_u32_e32 v0, vcc, s13, v44
	v_mul_f32_e32 v35, v1, v5
	v_addc_co_u32_e32 v1, vcc, v45, v20, vcc
	v_add_co_u32_e32 v4, vcc, s6, v0
	v_addc_co_u32_e32 v5, vcc, 0, v1, vcc
	v_mul_f32_e32 v36, v2, v6
	v_mul_f32_e32 v37, v3, v7
	global_load_dwordx4 v[0:3], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[4:5], off
	v_fmac_f32_e32 v37, 0x3fa66666, v30
	v_fmac_f32_e32 v36, 0x3fa66666, v31
	v_fmac_f32_e32 v35, 0x3fa66666, v32
	v_fmac_f32_e32 v34, 0x3fa66666, v33
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v3, v3, v7
	v_mul_f32_e32 v2, v2, v6
	v_mul_f32_e32 v1, v1, v5
	v_mul_f32_e32 v0, v0, v4
	v_fmac_f32_e32 v0, 0x3fa66666, v34
	v_fmac_f32_e32 v1, 0x3fa66666, v35
	v_fmac_f32_e32 v2, 0x3fa66666, v36
	v_fmac_f32_e32 v3, 0x3fa66666, v37
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	v_accvgpr_read_b32 v4, a2
	;;#ASMSTART
	;;#ASMEND
	v_accvgpr_read_b32 v5, a1
	v_add_co_u32_e32 v4, vcc, s10, v4
	v_accvgpr_read_b32 v6, a0
	v_addc_co_u32_e32 v5, vcc, v5, v6, vcc
	s_cbranch_scc1 .LBB5_2
.LBB5_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_5
	global_store_dwordx4 v62, v[0:3], s[8:9]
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
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 15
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
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v9, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	s_cbranch_scc1 .LBB6_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s12, s10, s2
	s_addc_u32 s13, s11, s3
	s_lshl_b64 s[4:5], s[0:1], 8
	s_lshl_b64 s[2:3], s[0:1], 6
	s_add_u32 s14, s10, s2
	s_addc_u32 s15, s11, s3
	s_mul_i32 s3, s6, 0x50
	s_mul_hi_i32 s2, s6, 0x50
	s_add_u32 s16, s10, s3
	s_addc_u32 s17, s11, s2
	s_lshl_b64 s[2:3], s[0:1], 7
	s_add_u32 s18, s10, s2
	s_addc_u32 s19, s11, s3
	s_mul_i32 s3, s6, 0x90
	s_mul_hi_i32 s2, s6, 0x90
	s_add_u32 s20, s10, s3
	s_addc_u32 s21, s11, s2
	s_mul_i32 s3, s6, 0xc0
	s_mul_hi_i32 s2, s6, 0xc0
	s_add_u32 s22, s10, s3
	s_addc_u32 s23, s11, s2
	s_mul_i32 s3, s6, 0xd0
	s_mul_hi_i32 s2, s6, 0xd0
	s_add_u32 s24, s10, s3
	s_addc_u32 s25, s11, s2
	s_add_u32 s26, s10, s4
	s_addc_u32 s27, s11, s5
	s_mul_i32 s3, s6, 0xf0
	s_mul_hi_i32 s2, s6, 0xf0
	s_add_u32 s28, s10, s3
	s_addc_u32 s29, s11, s2
	s_mul_i32 s3, s6, 0xe0
	s_mul_hi_i32 s2, s6, 0xe0
	s_add_u32 s30, s10, s3
	s_addc_u32 s31, s11, s2
	s_mul_i32 s3, s6, 0xb0
	s_mul_hi_i32 s2, s6, 0xb0
	s_add_u32 s33, s10, s3
	s_addc_u32 s34, s11, s2
	s_mul_i32 s3, s6, 0xa0
	s_mul_hi_i32 s2, s6, 0xa0
	s_add_u32 s35, s10, s3
	s_addc_u32 s36, s11, s2
	s_mul_i32 s3, s6, 0x70
	s_mul_hi_i32 s2, s6, 0x70
	s_add_u32 s37, s10, s3
	s_addc_u32 s38, s11, s2
	s_mul_i32 s3, s6, 0x60
	s_mul_hi_i32 s2, s6, 0x60
	s_add_u32 s39, s10, s3
	s_addc_u32 s40, s11, s2
	s_mul_i32 s3, s6, 48
	s_mul_hi_i32 s2, s6, 48
	s_add_u32 s6, s10, s3
	s_addc_u32 s41, s11, s2
	s_lshl_b64 s[0:1], s[0:1], 5
	s_add_u32 s10, s10, s0
	s_addc_u32 s11, s11, s1
	s_movk_i32 s42, 0x4000
	s_movk_i32 s43, 0x2000
	s_movk_i32 s44, 0x6000
	v_mov_b32_e32 v2, v1
	v_mov_b32_e32 v3, v1
	v_mov_b32_e32 v4, v1
.LBB6_2:
	v_mov_b32_e32 v0, s13
	v_add_co_u32_e64 v18, s[0:1], s12, v9
	v_addc_co_u32_e64 v19, s[0:1], 0, v0, s[0:1]
	v_add_co_u32_e64 v20, s[0:1], s42, v18
	v_addc_co_u32_e64 v21, s[0:1], 0, v19, s[0:1]
	global_load_dwordx4 v[10:13], v[18:19], off
	global_load_dwordx4 v[14:17], v[20:21], off
	v_mov_b32_e32 v5, s11
	v_add_co_u32_e32 v7, vcc, s10, v9
	v_addc_co_u32_e32 v8, vcc, 0, v5, vcc
	v_add_co_u32_e32 v5, vcc, s42, v7
	v_addc_co_u32_e32 v6, vcc, 0, v8, vcc
	v_mov_b32_e32 v22, s41
	v_add_co_u32_e64 v23, s[0:1], s43, v18
	v_addc_co_u32_e64 v24, s[0:1], 0, v19, s[0:1]
	v_mov_b32_e32 v27, s40
	v_mov_b32_e32 v26, s17
	s_add_i32 s7, s7, -1
	s_add_u32 s12, s12, s4
	s_addc_u32 s13, s13, s5
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v4, v13, v17
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v2, v11, v15
	v_fmac_f32_e32 v1, v10, v14
	global_load_dwordx4 v[10:13], v[7:8], off
	global_load_dwordx4 v[14:17], v[5:6], off
	v_add_co_u32_e32 v5, vcc, s6, v9
	v_addc_co_u32_e32 v6, vcc, 0, v22, vcc
	v_add_co_u32_e32 v21, vcc, s44, v18
	v_addc_co_u32_e32 v22, vcc, 0, v19, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v0, v10, v14
	v_mul_f32_e32 v10, v11, v15
	v_mul_f32_e32 v11, v12, v16
	v_mul_f32_e32 v12, v13, v17
	global_load_dwordx4 v[13:16], v[23:24], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e32 v21, vcc, s42, v5
	v_addc_co_u32_e32 v22, vcc, 0, v6, vcc
	v_add_co_u32_e64 v23, s[0:1], s44, v7
	v_addc_co_u32_e64 v24, s[0:1], 0, v8, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v1, v13, v17
	v_fmac_f32_e32 v2, v14, v18
	v_fmac_f32_e32 v3, v15, v19
	v_fmac_f32_e32 v4, v16, v20
	global_load_dwordx4 v[13:16], v[5:6], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e32 v21, vcc, s43, v7
	v_addc_co_u32_e32 v22, vcc, 0, v8, vcc
	v_fmac_f32_e32 v12, 0x3fa66666, v4
	v_fmac_f32_e32 v11, 0x3fa66666, v3
	v_fmac_f32_e32 v10, 0x3fa66666, v2
	v_fmac_f32_e32 v0, 0x3fa66666, v1
	v_mov_b32_e32 v8, s15
	v_add_co_u32_e32 v7, vcc, s14, v9
	v_addc_co_u32_e32 v8, vcc, 0, v8, vcc
	s_add_u32 s14, s14, s4
	s_addc_u32 s15, s15, s5
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v13, v13, v17
	v_mul_f32_e32 v14, v14, v18
	v_mul_f32_e32 v15, v15, v19
	v_mul_f32_e32 v16, v16, v20
	global_load_dwordx4 v[1:4], v[23:24], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e32 v21, vcc, s42, v7
	v_addc_co_u32_e32 v22, vcc, 0, v8, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v17, v1
	v_fmac_f32_e32 v10, v18, v2
	v_fmac_f32_e32 v11, v19, v3
	v_fmac_f32_e32 v12, v20, v4
	global_load_dwordx4 v[1:4], v[7:8], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_fmac_f32_e32 v14, 0x3fa66666, v10
	v_fmac_f32_e32 v13, 0x3fa66666, v0
	v_fmac_f32_e32 v16, 0x3fa66666, v12
	v_fmac_f32_e32 v15, 0x3fa66666, v11
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v17, v1, v17
	v_mul_f32_e32 v1, v2, v18
	v_mul_f32_e32 v2, v3, v19
	v_mul_f32_e32 v3, v4, v20
	v_add_co_u32_e32 v4, vcc, s43, v5
	v_add_co_u32_e64 v18, s[0:1], s44, v5
	v_addc_co_u32_e64 v19, s[0:1], 0, v6, s[0:1]
	v_addc_co_u32_e32 v5, vcc, 0, v6, vcc
	global_load_dwordx4 v[18:21], v[18:19], off
	v_add_co_u32_e64 v6, s[2:3], s44, v7
	global_load_dwordx4 v[22:25], v[4:5], off
	v_add_co_u32_e32 v4, vcc, s39, v9
	v_addc_co_u32_e32 v5, vcc, 0, v27, vcc
	v_add_co_u32_e32 v10, vcc, s43, v7
	v_addc_co_u32_e32 v11, vcc, 0, v8, vcc
	v_addc_co_u32_e64 v7, vcc, 0, v8, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v13, v22, v18
	v_fmac_f32_e32 v14, v23, v19
	v_fmac_f32_e32 v15, v24, v20
	v_fmac_f32_e32 v16, v25, v21
	global_load_dwordx4 v[18:21], v[10:11], off
	v_fmac_f32_e32 v17, 0x3fa66666, v13
	global_load_dwordx4 v[10:13], v[6:7], off
	v_fmac_f32_e32 v3, 0x3fa66666, v16
	v_fmac_f32_e32 v2, 0x3fa66666, v15
	v_fmac_f32_e32 v1, 0x3fa66666, v14
	v_add_co_u32_e64 v22, s[0:1], s16, v9
	v_addc_co_u32_e64 v23, s[0:1], 0, v26, s[0:1]
	v_add_co_u32_e64 v24, s[0:1], s42, v22
	v_addc_co_u32_e64 v25, s[0:1], 0, v23, s[0:1]
	v_add_co_u32_e32 v26, vcc, s42, v4
	v_addc_co_u32_e32 v27, vcc, 0, v5, vcc
	s_add_u32 s16, s16, s4
	s_addc_u32 s17, s17, s5
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v17, v18, v10
	v_fmac_f32_e32 v1, v19, v11
	v_fmac_f32_e32 v2, v20, v12
	v_fmac_f32_e32 v3, v21, v13
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v17
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[10:13], v[22:23], off
	global_load_dwordx4 v[14:17], v[24:25], off
	v_mov_b32_e32 v25, s21
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v10, v14
	v_add_co_u32_e64 v10, s[2:3], s43, v22
	v_fma_f32 v7, v11, v15, v1
	v_add_co_u32_e64 v1, s[0:1], s44, v22
	v_addc_co_u32_e64 v11, vcc, 0, v23, s[2:3]
	v_fma_f32 v8, v13, v17, v3
	v_fma_f32 v6, v12, v16, v2
	v_addc_co_u32_e64 v2, vcc, 0, v23, s[0:1]
	global_load_dwordx4 v[10:13], v[10:11], off
	s_nop 0
	global_load_dwordx4 v[14:17], v[1:2], off
	v_add_co_u32_e32 v19, vcc, s37, v9
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v10, v14
	v_fmac_f32_e32 v7, v11, v15
	v_fmac_f32_e32 v6, v12, v16
	v_fmac_f32_e32 v8, v13, v17
	global_load_dwordx4 v[10:13], v[26:27], off
	global_load_dwordx4 v[14:17], v[4:5], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v2, v15, v11
	v_mov_b32_e32 v11, s38
	v_addc_co_u32_e32 v20, vcc, 0, v11, vcc
	v_add_co_u32_e32 v21, vcc, s42, v19
	v_addc_co_u32_e32 v22, vcc, 0, v20, vcc
	v_mul_f32_e32 v1, v14, v10
	v_mul_f32_e32 v3, v16, v12
	v_mul_f32_e32 v10, v17, v13
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_fmac_f32_e32 v3, 0x3fa66666, v6
	v_fmac_f32_e32 v2, 0x3fa66666, v7
	v_fmac_f32_e32 v10, 0x3fa66666, v8
	v_fmac_f32_e32 v1, 0x3fa66666, v0
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v15, v11
	v_add_co_u32_e32 v15, vcc, s43, v4
	v_add_co_u32_e64 v11, s[0:1], s44, v4
	v_mul_f32_e32 v22, v16, v12
	v_addc_co_u32_e64 v12, s[0:1], 0, v5, s[0:1]
	v_addc_co_u32_e32 v16, vcc, 0, v5, vcc
	v_mul_f32_e32 v23, v17, v13
	v_mul_f32_e32 v24, v18, v14
	global_load_dwordx4 v[11:14], v[11:12], off
	v_mov_b32_e32 v18, s19
	global_load_dwordx4 v[4:7], v[15:16], off
	v_add_co_u32_e32 v17, vcc, s20, v9
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v7, v14
	v_add_co_u32_e64 v14, s[0:1], s18, v9
	v_addc_co_u32_e64 v15, s[0:1], 0, v18, s[0:1]
	v_fmac_f32_e32 v1, v4, v11
	v_add_co_u32_e64 v11, s[2:3], s43, v19
	v_add_co_u32_e64 v4, s[0:1], s44, v19
	v_fmac_f32_e32 v2, v5, v12
	v_addc_co_u32_e64 v5, s[0:1], 0, v20, s[0:1]
	v_addc_co_u32_e64 v12, s[0:1], 0, v20, s[2:3]
	v_fmac_f32_e32 v3, v6, v13
	v_fmac_f32_e32 v24, 0x3fa66666, v10
	global_load_dwordx4 v[4:7], v[4:5], off
	v_add_co_u32_e64 v18, s[0:1], s42, v14
	global_load_dwordx4 v[10:13], v[11:12], off
	v_fmac_f32_e32 v23, 0x3fa66666, v3
	v_fmac_f32_e32 v22, 0x3fa66666, v2
	v_fmac_f32_e32 v21, 0x3fa66666, v1
	v_addc_co_u32_e64 v19, s[0:1], 0, v15, s[0:1]
	s_add_u32 s18, s18, s4
	s_addc_u32 s19, s19, s5
	s_add_u32 s20, s20, s4
	s_addc_u32 s21, s21, s5
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v10, v4
	v_fmac_f32_e32 v22, v11, v5
	v_fmac_f32_e32 v23, v12, v6
	v_fmac_f32_e32 v24, v13, v7
	global_load_dwordx4 v[0:3], v[14:15], off
	global_load_dwordx4 v[4:7], v[18:19], off
	v_addc_co_u32_e32 v18, vcc, 0, v25, vcc
	v_mov_b32_e32 v19, s36
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v0, v4
	v_mul_f32_e32 v11, v1, v5
	v_add_co_u32_e64 v5, s[2:3], s44, v14
	v_add_co_u32_e32 v0, vcc, s43, v14
	v_mul_f32_e32 v12, v2, v6
	v_addc_co_u32_e32 v1, vcc, 0, v15, vcc
	v_addc_co_u32_e64 v6, vcc, 0, v15, s[2:3]
	v_mul_f32_e32 v13, v3, v7
	global_load_dwordx4 v[0:3], v[0:1], off
	v_fmac_f32_e32 v13, 0x3fa66666, v24
	global_load_dwordx4 v[5:8], v[5:6], off
	v_fmac_f32_e32 v12, 0x3fa66666, v23
	v_fmac_f32_e32 v11, 0x3fa66666, v22
	v_fmac_f32_e32 v10, 0x3fa66666, v21
	v_add_co_u32_e32 v14, vcc, s42, v17
	v_addc_co_u32_e32 v15, vcc, 0, v18, vcc
	v_add_co_u32_e64 v4, s[0:1], s35, v9
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v0, v5
	v_fmac_f32_e32 v11, v1, v6
	v_fmac_f32_e32 v12, v2, v7
	v_fmac_f32_e32 v13, v3, v8
	v_mul_f32_e32 v3, 0x3fa66666, v13
	v_mul_f32_e32 v2, 0x3fa66666, v12
	v_mul_f32_e32 v1, 0x3fa66666, v11
	v_mul_f32_e32 v0, 0x3fa66666, v10
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[5:8], v[17:18], off
	global_load_dwordx4 v[10:13], v[14:15], off
	s_waitcnt vmcnt(0)
	v_fma_f32 v15, v6, v11, v1
	v_add_co_u32_e32 v1, vcc, s43, v17
	v_fma_f32 v14, v7, v12, v2
	v_add_co_u32_e64 v6, s[2:3], s44, v17
	v_addc_co_u32_e32 v2, vcc, 0, v18, vcc
	v_fma_f32 v16, v8, v13, v3
	v_fmac_f32_e32 v0, v5, v10
	v_addc_co_u32_e64 v5, s[0:1], 0, v19, s[0:1]
	v_addc_co_u32_e64 v7, vcc, 0, v18, s[2:3]
	global_load_dwordx4 v[10:13], v[1:2], off
	global_load_dwordx4 v[17:20], v[6:7], off
	v_add_co_u32_e64 v21, s[0:1], s42, v4
	v_addc_co_u32_e64 v22, vcc, 0, v5, s[0:1]
	v_mov_b32_e32 v2, s34
	v_add_co_u32_e32 v1, vcc, s33, v9
	v_addc_co_u32_e32 v2, vcc, 0, v2, vcc
	v_add_co_u32_e32 v6, vcc, s42, v1
	v_addc_co_u32_e32 v7, vcc, 0, v2, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v10, v17
	v_fmac_f32_e32 v15, v11, v18
	v_fmac_f32_e32 v14, v12, v19
	v_fmac_f32_e32 v16, v13, v20
	global_load_dwordx4 v[10:13], v[21:22], off
	global_load_dwordx4 v[17:20], v[4:5], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v10, v17, v10
	v_mul_f32_e32 v11, v18, v11
	v_mul_f32_e32 v12, v19, v12
	v_mul_f32_e32 v13, v20, v13
	global_load_dwordx4 v[17:20], v[6:7], off
	global_load_dwordx4 v[21:24], v[1:2], off
	v_fmac_f32_e32 v13, 0x3fa66666, v16
	v_fmac_f32_e32 v12, 0x3fa66666, v14
	v_fmac_f32_e32 v10, 0x3fa66666, v0
	v_fmac_f32_e32 v11, 0x3fa66666, v15
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v8, v24, v20
	v_add_co_u32_e32 v20, vcc, s43, v4
	v_mul_f32_e32 v3, v21, v17
	v_mul_f32_e32 v6, v22, v18
	v_add_co_u32_e64 v18, s[0:1], s44, v4
	v_addc_co_u32_e32 v21, vcc, 0, v5, vcc
	v_mul_f32_e32 v7, v23, v19
	v_mov_b32_e32 v17, s23
	v_addc_co_u32_e64 v19, s[0:1], 0, v5, s[0:1]
	v_add_co_u32_e32 v4, vcc, s22, v9
	v_addc_co_u32_e32 v5, vcc, 0, v17, vcc
	global_load_dwordx4 v[16:19], v[18:19], off
	s_add_u32 s22, s22, s4
	global_load_dwordx4 v[20:23], v[20:21], off
	s_addc_u32 s23, s23, s5
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v12, v22, v18
	v_add_co_u32_e32 v22, vcc, s42, v4
	v_fmac_f32_e32 v10, v20, v16
	v_fmac_f32_e32 v11, v21, v17
	v_fmac_f32_e32 v13, v23, v19
	v_addc_co_u32_e32 v23, vcc, 0, v5, vcc
	global_load_dwordx4 v[14:17], v[4:5], off
	global_load_dwordx4 v[18:21], v[22:23], off
	v_add_co_u32_e32 v0, vcc, s43, v1
	v_fmac_f32_e32 v8, 0x3fa66666, v13
	v_fmac_f32_e32 v7, 0x3fa66666, v12
	v_fmac_f32_e32 v3, 0x3fa66666, v10
	v_fmac_f32_e32 v6, 0x3fa66666, v11
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v22, v14, v18
	v_add_co_u32_e64 v14, s[0:1], s44, v1
	v_mul_f32_e32 v23, v15, v19
	v_addc_co_u32_e64 v15, s[0:1], 0, v2, s[0:1]
	v_addc_co_u32_e32 v1, vcc, 0, v2, vcc
	v_mul_f32_e32 v24, v16, v20
	v_mul_f32_e32 v25, v17, v21
	global_load_dwordx4 v[12:15], v[14:15], off
	v_mov_b32_e32 v20, s31
	global_load_dwordx4 v[16:19], v[0:1], off
	v_add_co_u32_e64 v0, s[2:3], s44, v4
	v_mov_b32_e32 v2, s25
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v8, v19, v15
	v_add_co_u32_e32 v15, vcc, s30, v9
	v_fmac_f32_e32 v3, v16, v12
	v_addc_co_u32_e32 v16, vcc, 0, v20, vcc
	v_add_co_u32_e32 v10, vcc, s43, v4
	v_fmac_f32_e32 v6, v17, v13
	v_add_co_u32_e64 v17, s[0:1], s24, v9
	v_addc_co_u32_e32 v11, vcc, 0, v5, vcc
	v_addc_co_u32_e64 v1, vcc, 0, v5, s[2:3]
	v_fmac_f32_e32 v7, v18, v14
	v_addc_co_u32_e64 v18, s[0:1], 0, v2, s[0:1]
	global_load_dwordx4 v[10:13], v[10:11], off
	v_fmac_f32_e32 v22, 0x3fa66666, v3
	global_load_dwordx4 v[0:3], v[0:1], off
	v_fmac_f32_e32 v25, 0x3fa66666, v8
	v_fmac_f32_e32 v24, 0x3fa66666, v7
	v_fmac_f32_e32 v23, 0x3fa66666, v6
	v_add_co_u32_e32 v20, vcc, s42, v17
	v_addc_co_u32_e32 v21, vcc, 0, v18, vcc
	v_add_co_u32_e64 v19, s[0:1], s44, v17
	s_add_u32 s24, s24, s4
	s_addc_u32 s25, s25, s5
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v22, v10, v0
	v_fmac_f32_e32 v23, v11, v1
	v_fmac_f32_e32 v24, v12, v2
	v_fmac_f32_e32 v25, v13, v3
	v_mul_f32_e32 v13, 0x3fa66666, v25
	v_mul_f32_e32 v12, 0x3fa66666, v24
	v_mul_f32_e32 v11, 0x3fa66666, v23
	v_mul_f32_e32 v10, 0x3fa66666, v22
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[0:3], v[17:18], off
	global_load_dwordx4 v[4:7], v[20:21], off
	v_addc_co_u32_e64 v20, s[0:1], 0, v18, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v0, v4
	v_add_co_u32_e64 v0, s[2:3], s43, v17
	v_fma_f32 v24, v1, v5, v11
	v_addc_co_u32_e64 v1, s[2:3], 0, v18, s[2:3]
	v_fma_f32 v22, v3, v7, v13
	v_fma_f32 v23, v2, v6, v12
	global_load_dwordx4 v[0:3], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[4:7], v[19:20], off
	v_add_co_u32_e32 v11, vcc, s42, v15
	v_addc_co_u32_e32 v12, vcc, 0, v16, vcc
	v_add_co_u32_e32 v18, vcc, s28, v9
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v0, v4
	v_fmac_f32_e32 v24, v1, v5
	v_fmac_f32_e32 v23, v2, v6
	v_fmac_f32_e32 v22, v3, v7
	global_load_dwordx4 v[0:3], v[11:12], off
	global_load_dwordx4 v[4:7], v[15:16], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v25, v7, v3
	v_mov_b32_e32 v3, s29
	v_addc_co_u32_e32 v19, vcc, 0, v3, vcc
	v_add_co_u32_e32 v7, vcc, s42, v18
	v_addc_co_u32_e32 v8, vcc, 0, v19, vcc
	v_mul_f32_e32 v0, v4, v0
	v_mul_f32_e32 v1, v5, v1
	v_mul_f32_e32 v2, v6, v2
	global_load_dwordx4 v[3:6], v[7:8], off
	global_load_dwordx4 v[11:14], v[18:19], off
	v_add_co_u32_e32 v7, vcc, s43, v15
	v_fmac_f32_e32 v0, 0x3fa66666, v10
	v_add_co_u32_e64 v10, s[0:1], s44, v15
	v_addc_co_u32_e32 v8, vcc, 0, v16, vcc
	v_add_co_u32_e32 v20, vcc, s26, v9
	v_fmac_f32_e32 v25, 0x3fa66666, v22
	v_fmac_f32_e32 v2, 0x3fa66666, v23
	v_fmac_f32_e32 v1, 0x3fa66666, v24
	s_add_u32 s26, s26, s4
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v3, v11, v3
	v_mul_f32_e32 v4, v12, v4
	v_mov_b32_e32 v12, s27
	v_addc_co_u32_e64 v11, s[0:1], 0, v16, s[0:1]
	v_mul_f32_e32 v5, v13, v5
	v_mul_f32_e32 v6, v14, v6
	v_addc_co_u32_e32 v21, vcc, 0, v12, vcc
	global_load_dwordx4 v[10:13], v[10:11], off
	s_addc_u32 s27, s27, s5
	global_load_dwordx4 v[14:17], v[7:8], off
	v_add_co_u32_e32 v7, vcc, s42, v20
	v_addc_co_u32_e32 v8, vcc, 0, v21, vcc
	s_add_u32 s28, s28, s4
	s_addc_u32 s29, s29, s5
	s_add_u32 s30, s30, s4
	s_addc_u32 s31, s31, s5
	s_add_u32 s33, s33, s4
	s_addc_u32 s34, s34, s5
	s_add_u32 s35, s35, s4
	s_addc_u32 s36, s36, s5
	s_add_u32 s37, s37, s4
	s_addc_u32 s38, s38, s5
	s_add_u32 s39, s39, s4
	s_addc_u32 s40, s40, s5
	s_add_u32 s6, s6, s4
	s_addc_u32 s41, s41, s5
	s_add_u32 s10, s10, s4
	s_addc_u32 s11, s11, s5
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v14, v10
	v_fmac_f32_e32 v1, v15, v11
	v_fmac_f32_e32 v2, v16, v12
	v_fmac_f32_e32 v25, v17, v13
	global_load_dwordx4 v[10:13], v[20:21], off
	global_load_dwordx4 v[14:17], v[7:8], off
	v_fmac_f32_e32 v6, 0x3fa66666, v25
	v_fmac_f32_e32 v5, 0x3fa66666, v2
	v_fmac_f32_e32 v4, 0x3fa66666, v1
	v_fmac_f32_e32 v3, 0x3fa66666, v0
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v7, v10, v14
	v_mul_f32_e32 v10, v12, v16
	v_add_co_u32_e32 v16, vcc, s43, v18
	v_add_co_u32_e64 v12, s[0:1], s44, v18
	v_mul_f32_e32 v8, v11, v15
	v_mul_f32_e32 v11, v13, v17
	v_addc_co_u32_e64 v13, s[0:1], 0, v19, s[0:1]
	v_addc_co_u32_e32 v17, vcc, 0, v19, vcc
	global_load_dwordx4 v[12:15], v[12:13], off
	v_add_co_u32_e32 v22, vcc, s43, v20
	global_load_dwordx4 v[16:19], v[16:17], off
	v_addc_co_u32_e32 v23, vcc, 0, v21, vcc
	v_add_co_u32_e32 v20, vcc, s44, v20
	v_addc_co_u32_e32 v21, vcc, 0, v21, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v16, v12
	v_fmac_f32_e32 v4, v17, v13
	v_fmac_f32_e32 v5, v18, v14
	v_fmac_f32_e32 v6, v19, v15
	global_load_dwordx4 v[12:15], v[22:23], off
	global_load_dwordx4 v[16:19], v[20:21], off
	v_fmac_f32_e32 v11, 0x3fa66666, v6
	v_fmac_f32_e32 v10, 0x3fa66666, v5
	v_fmac_f32_e32 v8, 0x3fa66666, v4
	v_fmac_f32_e32 v7, 0x3fa66666, v3
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v7, v12, v16
	v_fmac_f32_e32 v8, v13, v17
	v_fmac_f32_e32 v10, v14, v18
	v_fmac_f32_e32 v11, v15, v19
	v_mul_f32_e32 v4, 0x3fa66666, v11
	v_mul_f32_e32 v3, 0x3fa66666, v10
	v_mul_f32_e32 v2, 0x3fa66666, v8
	v_mul_f32_e32 v1, 0x3fa66666, v7
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB6_2
	s_branch .LBB6_4
.LBB6_3:
	v_mov_b32_e32 v4, v1
	v_mov_b32_e32 v3, v1
	v_mov_b32_e32 v2, v1
.LBB6_4:
	v_add_f32_e32 v0, v1, v2
	v_add_f32_e32 v0, v3, v0
	v_add_f32_e32 v0, v4, v0
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_6
	global_store_dwordx4 v9, v[1:4], s[8:9]
.LBB6_6:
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
		.amdhsa_next_free_vgpr 28
		.amdhsa_next_free_sgpr 45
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
	v_lshlrev_b32_e32 v8, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB7_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	s_lshl_b64 s[10:11], s[0:1], 7
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v4, vcc, s4, v8
	s_add_u32 s6, s2, 0xffff2000
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, -1
	v_mov_b32_e32 v0, 0
	s_mov_b32 s12, 0x8000
	s_movk_i32 s13, 0x2000
	s_mov_b32 s14, 0xa000
	s_movk_i32 s15, 0x4000
	s_mov_b32 s16, 0xc000
	s_movk_i32 s17, 0x6000
	s_mov_b32 s18, 0xe000
	v_mov_b32_e32 v9, s0
	v_mov_b32_e32 v10, s11
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB7_2:
	v_add_co_u32_e32 v6, vcc, 0x8000, v4
	s_mov_b64 s[0:1], vcc
	v_add_co_u32_e32 v19, vcc, s13, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v7, vcc, 0, v5, s[0:1]
	global_load_dwordx4 v[11:14], v[4:5], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v21, vcc, s14, v4
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v5, s[2:3]
	v_add_co_u32_e32 v6, vcc, s15, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v22, vcc, 0, v5, s[0:1]
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[19:20], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e32 v19, vcc, s16, v4
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v7, vcc, 0, v5, s[2:3]
	v_add_co_u32_e32 v21, vcc, s17, v4
	s_mov_b64 s[2:3], vcc
	v_addc_co_u32_e64 v20, vcc, 0, v5, s[0:1]
	v_add_co_u32_e32 v23, vcc, s18, v4
	v_addc_co_u32_e64 v22, s[0:1], 0, v5, s[2:3]
	v_addc_co_u32_e32 v24, vcc, 0, v5, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e64 v6, s[0:1], s6, v23
	v_add_co_u32_e32 v19, vcc, s12, v6
	v_addc_co_u32_e64 v7, s[0:1], v24, v9, s[0:1]
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[23:24], off
	v_add_co_u32_e64 v22, s[2:3], s13, v6
	v_addc_co_u32_e64 v23, s[2:3], 0, v7, s[2:3]
	v_add_co_u32_e64 v21, s[0:1], s15, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v19, vcc, s14, v6
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v11, v11, v15
	v_mul_f32_e32 v12, v12, v16
	v_mul_f32_e32 v13, v13, v17
	v_mul_f32_e32 v14, v14, v18
	v_fmac_f32_e32 v14, 0x3fa66666, v3
	v_fmac_f32_e32 v13, 0x3fa66666, v2
	v_fmac_f32_e32 v12, 0x3fa66666, v1
	v_fmac_f32_e32 v11, 0x3fa66666, v0
	global_load_dwordx4 v[0:3], v[22:23], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v19, vcc, s16, v6
	v_addc_co_u32_e64 v22, s[0:1], 0, v7, s[0:1]
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	v_add_co_u32_e64 v23, s[2:3], s17, v6
	v_addc_co_u32_e64 v24, s[2:3], 0, v7, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v0, v15
	v_fmac_f32_e32 v12, v1, v16
	v_fmac_f32_e32 v13, v2, v17
	v_fmac_f32_e32 v14, v3, v18
	global_load_dwordx4 v[0:3], v[21:22], off
	global_load_dwordx4 v[15:18], v[19:20], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v0, v15
	v_add_co_u32_e32 v15, vcc, s18, v6
	v_fmac_f32_e32 v12, v1, v16
	v_add_co_u32_e64 v6, s[0:1], s6, v15
	v_addc_co_u32_e32 v16, vcc, 0, v7, vcc
	v_fmac_f32_e32 v14, v3, v18
	v_fmac_f32_e32 v13, v2, v17
	global_load_dwordx4 v[0:3], v[23:24], off
	v_addc_co_u32_e64 v7, s[0:1], v16, v9, s[0:1]
	global_load_dwordx4 v[15:18], v[15:16], off
	v_add_co_u32_e32 v21, vcc, s12, v6
	v_addc_co_u32_e32 v22, vcc, 0, v7, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v0, v15
	v_fmac_f32_e32 v12, v1, v16
	v_fmac_f32_e32 v13, v2, v17
	v_fmac_f32_e32 v14, v3, v18
	v_mul_f32_e32 v3, 0x3fa66666, v14
	v_mul_f32_e32 v2, 0x3fa66666, v13
	v_mul_f32_e32 v1, 0x3fa66666, v12
	v_mul_f32_e32 v0, 0x3fa66666, v11
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[13:16], v[6:7], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e64 v21, s[0:1], s13, v6
	v_addc_co_u32_e64 v22, s[0:1], 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fma_f32 v11, v16, v20, v3
	v_fma_f32 v3, v14, v18, v1
	v_add_co_u32_e32 v1, vcc, s14, v6
	v_fma_f32 v12, v15, v19, v2
	v_fmac_f32_e32 v0, v13, v17
	v_addc_co_u32_e32 v2, vcc, 0, v7, vcc
	global_load_dwordx4 v[13:16], v[21:22], off
	global_load_dwordx4 v[17:20], v[1:2], off
	v_add_co_u32_e32 v1, vcc, s15, v6
	v_add_co_u32_e64 v21, s[0:1], s16, v6
	v_addc_co_u32_e32 v2, vcc, 0, v7, vcc
	v_addc_co_u32_e64 v22, vcc, 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v11, v16, v20
	global_load_dwordx4 v[13:16], v[1:2], off
	global_load_dwordx4 v[17:20], v[21:22], off
	v_add_co_u32_e32 v1, vcc, s17, v6
	v_add_co_u32_e64 v6, s[0:1], s18, v6
	v_addc_co_u32_e32 v2, vcc, 0, v7, vcc
	v_addc_co_u32_e64 v7, vcc, 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v16, v20
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v0, v13, v17
	global_load_dwordx4 v[13:16], v[1:2], off
	global_load_dwordx4 v[17:20], v[6:7], off
	v_add_co_u32_e32 v1, vcc, s6, v6
	v_add_co_u32_e64 v6, s[0:1], s12, v1
	v_addc_co_u32_e32 v2, vcc, v7, v9, vcc
	v_addc_co_u32_e64 v7, vcc, 0, v2, s[0:1]
	v_add_co_u32_e64 v23, s[0:1], s15, v1
	v_addc_co_u32_e64 v24, s[0:1], 0, v2, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v12, v15, v19
	v_fmac_f32_e32 v11, v16, v20
	global_load_dwordx4 v[13:16], v[1:2], off
	global_load_dwordx4 v[17:20], v[6:7], off
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v6, v13, v17
	v_mul_f32_e32 v13, v15, v19
	v_add_co_u32_e32 v19, vcc, s14, v1
	v_add_co_u32_e64 v15, s[2:3], s13, v1
	v_mul_f32_e32 v7, v14, v18
	v_mul_f32_e32 v14, v16, v20
	v_addc_co_u32_e64 v16, s[2:3], 0, v2, s[2:3]
	v_addc_co_u32_e32 v20, vcc, 0, v2, vcc
	global_load_dwordx4 v[15:18], v[15:16], off
	v_fmac_f32_e32 v6, 0x3fa66666, v0
	global_load_dwordx4 v[19:22], v[19:20], off
	v_fmac_f32_e32 v14, 0x3fa66666, v11
	v_fmac_f32_e32 v13, 0x3fa66666, v12
	v_fmac_f32_e32 v7, 0x3fa66666, v3
	v_add_co_u32_e32 v11, vcc, s16, v1
	v_addc_co_u32_e32 v12, vcc, 0, v2, vcc
	v_add_co_u32_e64 v25, s[2:3], s17, v1
	v_addc_co_u32_e64 v26, s[2:3], 0, v2, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v6, v15, v19
	v_fmac_f32_e32 v7, v16, v20
	v_fmac_f32_e32 v13, v17, v21
	v_fmac_f32_e32 v14, v18, v22
	global_load_dwordx4 v[15:18], v[23:24], off
	global_load_dwordx4 v[19:22], v[11:12], off
	v_add_co_u32_e32 v11, vcc, s18, v1
	v_addc_co_u32_e32 v12, vcc, 0, v2, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v14, v18, v22
	v_fmac_f32_e32 v13, v17, v21
	v_fmac_f32_e32 v7, v16, v20
	v_fmac_f32_e32 v6, v15, v19
	global_load_dwordx4 v[0:3], v[25:26], off
	global_load_dwordx4 v[15:18], v[11:12], off
	v_add_co_u32_e64 v19, s[0:1], s6, v11
	v_add_co_u32_e32 v21, vcc, s12, v19
	v_addc_co_u32_e64 v20, s[0:1], v12, v9, s[0:1]
	v_addc_co_u32_e32 v22, vcc, 0, v20, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v6, v0, v15
	v_fmac_f32_e32 v7, v1, v16
	v_fmac_f32_e32 v13, v2, v17
	v_fmac_f32_e32 v14, v3, v18
	v_mul_f32_e32 v3, 0x3fa66666, v14
	v_mul_f32_e32 v2, 0x3fa66666, v13
	v_mul_f32_e32 v1, 0x3fa66666, v7
	v_mul_f32_e32 v0, 0x3fa66666, v6
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[11:14], v[19:20], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e64 v21, s[0:1], s13, v19
	v_addc_co_u32_e64 v22, s[0:1], 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fma_f32 v6, v14, v18, v3
	v_fma_f32 v3, v12, v16, v1
	v_add_co_u32_e32 v1, vcc, s14, v19
	v_fma_f32 v7, v13, v17, v2
	v_fmac_f32_e32 v0, v11, v15
	v_addc_co_u32_e32 v2, vcc, 0, v20, vcc
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[1:2], off
	v_add_co_u32_e32 v1, vcc, s15, v19
	v_add_co_u32_e64 v21, s[0:1], s16, v19
	v_addc_co_u32_e32 v2, vcc, 0, v20, vcc
	v_addc_co_u32_e64 v22, vcc, 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v7, v13, v17
	v_fmac_f32_e32 v6, v14, v18
	global_load_dwordx4 v[11:14], v[1:2], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e32 v1, vcc, s17, v19
	v_add_co_u32_e64 v19, s[0:1], s18, v19
	v_addc_co_u32_e32 v2, vcc, 0, v20, vcc
	v_addc_co_u32_e64 v20, vcc, 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v6, v14, v18
	v_fmac_f32_e32 v7, v13, v17
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[1:2], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v1, vcc, s6, v19
	v_add_co_u32_e64 v19, s[0:1], s12, v1
	v_addc_co_u32_e32 v2, vcc, v20, v9, vcc
	v_addc_co_u32_e64 v20, vcc, 0, v2, s[0:1]
	v_add_co_u32_e64 v23, s[0:1], s15, v1
	v_addc_co_u32_e64 v24, s[0:1], 0, v2, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v3, v12, v16
	v_fmac_f32_e32 v7, v13, v17
	v_fmac_f32_e32 v6, v14, v18
	global_load_dwordx4 v[11:14], v[1:2], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v19, vcc, s14, v1
	v_addc_co_u32_e32 v20, vcc, 0, v2, vcc
	global_load_dwordx4 v[19:22], v[19:20], off
	s_waitcnt vmcnt(1)
	v_mul_f32_e32 v11, v11, v15
	v_add_co_u32_e64 v15, s[2:3], s13, v1
	v_mul_f32_e32 v12, v12, v16
	v_addc_co_u32_e64 v16, s[2:3], 0, v2, s[2:3]
	v_mul_f32_e32 v13, v13, v17
	v_mul_f32_e32 v14, v14, v18
	global_load_dwordx4 v[15:18], v[15:16], off
	v_fmac_f32_e32 v11, 0x3fa66666, v0
	v_fmac_f32_e32 v14, 0x3fa66666, v6
	v_fmac_f32_e32 v13, 0x3fa66666, v7
	v_fmac_f32_e32 v12, 0x3fa66666, v3
	v_add_co_u32_e32 v6, vcc, s16, v1
	v_addc_co_u32_e32 v7, vcc, 0, v2, vcc
	v_add_co_u32_e64 v25, s[2:3], s17, v1
	v_addc_co_u32_e64 v26, s[2:3], 0, v2, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v15, v19
	v_fmac_f32_e32 v12, v16, v20
	v_fmac_f32_e32 v13, v17, v21
	v_fmac_f32_e32 v14, v18, v22
	global_load_dwordx4 v[15:18], v[23:24], off
	global_load_dwordx4 v[19:22], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s18, v1
	v_addc_co_u32_e32 v7, vcc, 0, v2, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v14, v18, v22
	v_fmac_f32_e32 v13, v17, v21
	v_fmac_f32_e32 v12, v16, v20
	v_fmac_f32_e32 v11, v15, v19
	global_load_dwordx4 v[0:3], v[25:26], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e64 v19, s[0:1], s6, v6
	v_add_co_u32_e32 v21, vcc, s12, v19
	v_addc_co_u32_e64 v20, s[0:1], v7, v9, s[0:1]
	v_addc_co_u32_e32 v22, vcc, 0, v20, vcc
	v_add_co_u32_e32 v6, vcc, s14, v19
	v_addc_co_u32_e32 v7, vcc, 0, v20, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v11, v0, v15
	v_fmac_f32_e32 v12, v1, v16
	v_fmac_f32_e32 v13, v2, v17
	v_fmac_f32_e32 v14, v3, v18
	v_mul_f32_e32 v3, 0x3fa66666, v14
	v_mul_f32_e32 v2, 0x3fa66666, v13
	v_mul_f32_e32 v1, 0x3fa66666, v12
	v_mul_f32_e32 v0, 0x3fa66666, v11
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[11:14], v[19:20], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e64 v21, s[0:1], s13, v19
	v_addc_co_u32_e64 v22, s[0:1], 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v14, v18, v3
	v_fma_f32 v2, v13, v17, v2
	v_fmac_f32_e32 v0, v11, v15
	v_fma_f32 v1, v12, v16, v1
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v6, vcc, s15, v19
	v_add_co_u32_e64 v21, s[0:1], s16, v19
	v_addc_co_u32_e32 v7, vcc, 0, v20, vcc
	v_addc_co_u32_e64 v22, vcc, 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e32 v6, vcc, s17, v19
	v_add_co_u32_e64 v19, s[0:1], s18, v19
	v_addc_co_u32_e32 v7, vcc, 0, v20, vcc
	v_addc_co_u32_e64 v20, vcc, 0, v20, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v6, vcc, s6, v19
	v_add_co_u32_e64 v19, s[0:1], s12, v6
	v_addc_co_u32_e32 v7, vcc, v20, v9, vcc
	v_addc_co_u32_e64 v20, vcc, 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e64 v19, s[0:1], s15, v6
	v_addc_co_u32_e64 v20, s[0:1], 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_mul_f32_e32 v21, v11, v15
	v_add_co_u32_e32 v15, vcc, s14, v6
	v_add_co_u32_e64 v11, s[2:3], s13, v6
	v_mul_f32_e32 v22, v12, v16
	v_addc_co_u32_e64 v12, s[2:3], 0, v7, s[2:3]
	v_addc_co_u32_e32 v16, vcc, 0, v7, vcc
	v_mul_f32_e32 v23, v13, v17
	v_mul_f32_e32 v24, v14, v18
	global_load_dwordx4 v[11:14], v[11:12], off
	v_fmac_f32_e32 v21, 0x3fa66666, v0
	global_load_dwordx4 v[15:18], v[15:16], off
	v_fmac_f32_e32 v24, 0x3fa66666, v3
	v_fmac_f32_e32 v23, 0x3fa66666, v2
	v_fmac_f32_e32 v22, 0x3fa66666, v1
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v11, v15
	v_add_co_u32_e32 v15, vcc, s16, v6
	v_fmac_f32_e32 v22, v12, v16
	v_fmac_f32_e32 v23, v13, v17
	v_fmac_f32_e32 v24, v14, v18
	v_addc_co_u32_e32 v16, vcc, 0, v7, vcc
	global_load_dwordx4 v[0:3], v[19:20], off
	global_load_dwordx4 v[11:14], v[15:16], off
	v_add_co_u32_e64 v17, s[2:3], s17, v6
	v_add_co_u32_e64 v6, s[4:5], s18, v6
	v_addc_co_u32_e64 v18, vcc, 0, v7, s[2:3]
	v_addc_co_u32_e64 v7, vcc, 0, v7, s[4:5]
	v_add_co_u32_e32 v4, vcc, s10, v4
	v_addc_co_u32_e32 v5, vcc, v5, v10, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v24, v3, v14
	v_fmac_f32_e32 v23, v2, v13
	v_fmac_f32_e32 v22, v1, v12
	v_fmac_f32_e32 v21, v0, v11
	global_load_dwordx4 v[0:3], v[17:18], off
	global_load_dwordx4 v[11:14], v[6:7], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v21, v0, v11
	v_fmac_f32_e32 v22, v1, v12
	v_fmac_f32_e32 v23, v2, v13
	v_fmac_f32_e32 v24, v3, v14
	v_mul_f32_e32 v3, 0x3fa66666, v24
	v_mul_f32_e32 v2, 0x3fa66666, v23
	v_mul_f32_e32 v1, 0x3fa66666, v22
	v_mul_f32_e32 v0, 0x3fa66666, v21
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB7_2
.LBB7_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_5
	global_store_dwordx4 v8, v[0:3], s[8:9]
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
		.amdhsa_next_free_vgpr 27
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
	s_load_dwordx2 s[10:11], s[4:5], 0x10
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v8, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s11, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB8_3
	s_ashr_i32 s1, s10, 31
	s_mov_b32 s0, s10
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s14, s2
	s_addc_u32 s5, s15, s3
	s_lshl_b64 s[14:15], s[0:1], 6
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v4, vcc, s4, v8
	s_add_u32 s10, s2, 0xfffe2000
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, -1
	v_mov_b32_e32 v0, 0
	s_mov_b32 s16, 0x10000
	s_movk_i32 s17, 0x2000
	s_mov_b32 s18, 0x12000
	s_movk_i32 s19, 0x4000
	s_mov_b32 s20, 0x14000
	s_movk_i32 s21, 0x6000
	s_mov_b32 s22, 0x16000
	s_mov_b32 s23, 0x8000
	s_mov_b32 s24, 0x18000
	s_mov_b32 s25, 0xa000
	s_mov_b32 s26, 0x1a000
	s_mov_b32 s27, 0xc000
	s_mov_b32 s28, 0x1c000
	s_mov_b32 s29, 0xe000
	s_mov_b32 s30, 0x1e000
	v_mov_b32_e32 v9, s0
	v_mov_b32_e32 v10, s15
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB8_2:
	v_add_co_u32_e32 v6, vcc, 0x10000, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dwordx4 v[11:14], v[4:5], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v19, vcc, s17, v4
	v_addc_co_u32_e32 v20, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s18, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dwordx4 v[19:22], v[19:20], off
	v_add_co_u32_e32 v27, vcc, s19, v4
	global_load_dwordx4 v[23:26], v[6:7], off
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s20, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_add_i32 s11, s11, -1
	s_cmp_lg_u32 s11, 0
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[27:28], off
	global_load_dwordx4 v[15:18], v[6:7], off
	v_add_co_u32_e32 v27, vcc, s21, v4
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s22, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v0, v19, v23
	v_fmac_f32_e32 v1, v20, v24
	v_fmac_f32_e32 v2, v21, v25
	v_fmac_f32_e32 v3, v22, v26
	global_load_dwordx4 v[19:22], v[27:28], off
	global_load_dwordx4 v[23:26], v[6:7], off
	v_add_co_u32_e32 v27, vcc, s23, v4
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s24, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[27:28], off
	v_add_co_u32_e32 v27, vcc, s25, v4
	global_load_dwordx4 v[15:18], v[6:7], off
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s26, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v0, v19, v23
	v_fmac_f32_e32 v1, v20, v24
	v_fmac_f32_e32 v2, v21, v25
	v_fmac_f32_e32 v3, v22, v26
	global_load_dwordx4 v[19:22], v[27:28], off
	global_load_dwordx4 v[23:26], v[6:7], off
	v_add_co_u32_e32 v27, vcc, s27, v4
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v6, vcc, s28, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[27:28], off
	v_add_co_u32_e32 v27, vcc, s29, v4
	v_addc_co_u32_e32 v28, vcc, 0, v5, vcc
	v_add_co_u32_e32 v29, vcc, s30, v4
	global_load_dwordx4 v[15:18], v[6:7], off
	v_addc_co_u32_e32 v30, vcc, 0, v5, vcc
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v0, v19, v23
	v_fmac_f32_e32 v1, v20, v24
	v_fmac_f32_e32 v2, v21, v25
	v_fmac_f32_e32 v3, v22, v26
	global_load_dwordx4 v[19:22], v[27:28], off
	global_load_dwordx4 v[23:26], v[29:30], off
	v_add_co_u32_e32 v6, vcc, s10, v29
	v_addc_co_u32_e32 v7, vcc, v30, v9, vcc
	v_add_co_u32_e64 v34, s[6:7], s16, v6
	v_addc_co_u32_e64 v35, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e32 v27, vcc, s18, v6
	v_addc_co_u32_e32 v28, vcc, 0, v7, vcc
	v_add_co_u32_e64 v29, s[0:1], s20, v6
	v_addc_co_u32_e64 v30, s[0:1], 0, v7, s[0:1]
	v_add_co_u32_e64 v31, s[2:3], s22, v6
	v_addc_co_u32_e64 v32, s[2:3], 0, v7, s[2:3]
	v_add_co_u32_e64 v33, s[4:5], s24, v6
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v19, v23
	v_fmac_f32_e32 v1, v20, v24
	v_fmac_f32_e32 v2, v21, v25
	v_fmac_f32_e32 v3, v22, v26
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[34:35], off
	v_add_co_u32_e64 v19, s[6:7], s17, v6
	v_addc_co_u32_e64 v20, s[6:7], 0, v7, s[6:7]
	v_addc_co_u32_e64 v34, s[4:5], 0, v7, s[4:5]
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v14, v18, v3
	v_fma_f32 v2, v13, v17, v2
	v_fmac_f32_e32 v0, v11, v15
	v_fma_f32 v1, v12, v16, v1
	global_load_dwordx4 v[11:14], v[19:20], off
	global_load_dwordx4 v[15:18], v[27:28], off
	v_add_co_u32_e64 v20, s[6:7], s19, v6
	v_addc_co_u32_e64 v21, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v22, s[6:7], s21, v6
	v_addc_co_u32_e64 v23, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v24, s[6:7], s23, v6
	v_addc_co_u32_e64 v25, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e32 v19, vcc, s26, v6
	v_add_co_u32_e64 v27, s[6:7], s30, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[20:21], off
	global_load_dwordx4 v[15:18], v[29:30], off
	v_add_co_u32_e64 v29, s[8:9], s25, v6
	v_addc_co_u32_e64 v30, s[8:9], 0, v7, s[8:9]
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	v_add_co_u32_e64 v21, s[0:1], s27, v6
	v_addc_co_u32_e64 v28, vcc, 0, v7, s[6:7]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[22:23], off
	global_load_dwordx4 v[15:18], v[31:32], off
	v_add_co_u32_e64 v23, s[2:3], s28, v6
	v_addc_co_u32_e64 v22, vcc, 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[24:25], off
	global_load_dwordx4 v[15:18], v[33:34], off
	v_addc_co_u32_e64 v24, vcc, 0, v7, s[2:3]
	v_add_co_u32_e64 v25, s[4:5], s29, v6
	v_addc_co_u32_e64 v26, vcc, 0, v7, s[4:5]
	v_add_co_u32_e32 v6, vcc, s10, v27
	v_addc_co_u32_e32 v7, vcc, v28, v9, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[29:30], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v19, vcc, s18, v6
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	v_add_co_u32_e64 v29, s[8:9], s25, v6
	v_addc_co_u32_e64 v30, s[8:9], 0, v7, s[8:9]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[23:24], off
	v_add_co_u32_e64 v21, s[0:1], s20, v6
	v_addc_co_u32_e64 v22, s[0:1], 0, v7, s[0:1]
	v_add_co_u32_e64 v23, s[2:3], s22, v6
	v_addc_co_u32_e64 v24, s[2:3], 0, v7, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[25:26], off
	global_load_dwordx4 v[15:18], v[27:28], off
	v_add_co_u32_e64 v26, s[6:7], s16, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v25, s[4:5], s24, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[26:27], off
	v_add_co_u32_e64 v26, s[6:7], s17, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v14, v18, v3
	v_fma_f32 v2, v13, v17, v2
	v_fmac_f32_e32 v0, v11, v15
	v_fma_f32 v1, v12, v16, v1
	global_load_dwordx4 v[11:14], v[26:27], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e64 v26, s[6:7], s19, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e32 v19, vcc, s26, v6
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[26:27], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_add_co_u32_e64 v26, s[6:7], s21, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v21, s[0:1], s27, v6
	v_addc_co_u32_e64 v22, vcc, 0, v7, s[0:1]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[26:27], off
	global_load_dwordx4 v[15:18], v[23:24], off
	v_add_co_u32_e64 v27, s[6:7], s23, v6
	v_addc_co_u32_e64 v28, s[6:7], 0, v7, s[6:7]
	v_addc_co_u32_e64 v26, s[4:5], 0, v7, s[4:5]
	v_add_co_u32_e64 v23, s[2:3], s28, v6
	v_addc_co_u32_e64 v24, vcc, 0, v7, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[27:28], off
	global_load_dwordx4 v[15:18], v[25:26], off
	v_add_co_u32_e64 v25, s[4:5], s29, v6
	v_add_co_u32_e64 v27, s[6:7], s30, v6
	v_addc_co_u32_e64 v26, vcc, 0, v7, s[4:5]
	v_addc_co_u32_e64 v28, vcc, 0, v7, s[6:7]
	v_add_co_u32_e32 v6, vcc, s10, v27
	v_addc_co_u32_e32 v7, vcc, v28, v9, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[29:30], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e32 v19, vcc, s18, v6
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[23:24], off
	v_add_co_u32_e64 v21, s[0:1], s20, v6
	v_addc_co_u32_e64 v22, s[0:1], 0, v7, s[0:1]
	v_add_co_u32_e64 v23, s[2:3], s22, v6
	v_addc_co_u32_e64 v24, s[2:3], 0, v7, s[2:3]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[25:26], off
	global_load_dwordx4 v[15:18], v[27:28], off
	v_add_co_u32_e64 v26, s[6:7], s16, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v25, s[4:5], s24, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[11:14], v[6:7], off
	global_load_dwordx4 v[15:18], v[26:27], off
	v_add_co_u32_e64 v26, s[6:7], s17, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	s_waitcnt vmcnt(0)
	v_fma_f32 v3, v14, v18, v3
	v_fma_f32 v2, v13, v17, v2
	v_fmac_f32_e32 v0, v11, v15
	v_fma_f32 v1, v12, v16, v1
	global_load_dwordx4 v[11:14], v[26:27], off
	global_load_dwordx4 v[15:18], v[19:20], off
	v_add_co_u32_e64 v26, s[6:7], s19, v6
	v_addc_co_u32_e64 v27, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v20, s[6:7], s21, v6
	v_add_co_u32_e32 v19, vcc, s26, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[26:27], off
	global_load_dwordx4 v[15:18], v[21:22], off
	v_addc_co_u32_e64 v21, s[6:7], 0, v7, s[6:7]
	v_addc_co_u32_e64 v26, s[4:5], 0, v7, s[4:5]
	v_add_co_u32_e64 v27, s[0:1], s27, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[20:21], off
	global_load_dwordx4 v[15:18], v[23:24], off
	v_add_co_u32_e64 v20, s[6:7], s23, v6
	v_addc_co_u32_e64 v21, s[6:7], 0, v7, s[6:7]
	v_add_co_u32_e64 v23, s[2:3], s28, v6
	v_add_co_u32_e64 v29, s[6:7], s30, v6
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[20:21], off
	global_load_dwordx4 v[15:18], v[25:26], off
	v_add_co_u32_e64 v21, s[8:9], s25, v6
	v_addc_co_u32_e64 v22, s[8:9], 0, v7, s[8:9]
	v_addc_co_u32_e32 v20, vcc, 0, v7, vcc
	v_add_co_u32_e64 v25, s[4:5], s29, v6
	v_addc_co_u32_e64 v28, vcc, 0, v7, s[0:1]
	v_addc_co_u32_e64 v24, vcc, 0, v7, s[2:3]
	v_addc_co_u32_e64 v26, vcc, 0, v7, s[4:5]
	v_addc_co_u32_e64 v30, vcc, 0, v7, s[6:7]
	v_add_co_u32_e32 v4, vcc, s14, v4
	v_addc_co_u32_e32 v5, vcc, v5, v10, vcc
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	global_load_dwordx4 v[11:14], v[21:22], off
	global_load_dwordx4 v[15:18], v[19:20], off
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v11, v15
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v3, v14, v18
	global_load_dwordx4 v[11:14], v[27:28], off
	global_load_dwordx4 v[15:18], v[23:24], off
	global_load_dwordx4 v[19:22], v[25:26], off
	s_nop 0
	global_load_dwordx4 v[23:26], v[29:30], off
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v14, v18
	v_fmac_f32_e32 v2, v13, v17
	v_fmac_f32_e32 v1, v12, v16
	v_fmac_f32_e32 v0, v11, v15
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v0, v19, v23
	v_fmac_f32_e32 v1, v20, v24
	v_fmac_f32_e32 v2, v21, v25
	v_fmac_f32_e32 v3, v22, v26
	v_mul_f32_e32 v3, 0x3fa66666, v3
	v_mul_f32_e32 v2, 0x3fa66666, v2
	v_mul_f32_e32 v1, 0x3fa66666, v1
	v_mul_f32_e32 v0, 0x3fa66666, v0
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB8_2
.LBB8_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_5
	global_store_dwordx4 v8, v[0:3], s[12:13]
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
		.amdhsa_next_free_vgpr 36
		.amdhsa_next_free_sgpr 31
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
    .sgpr_count:     15
    .sgpr_spill_count: 0
    .symbol:         cache_read_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     55
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     1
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
    .vgpr_count:     63
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .agpr_count:     3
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
    .sgpr_count:     19
    .sgpr_spill_count: 0
    .symbol:         cache_read_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 2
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
    .sgpr_count:     49
    .sgpr_spill_count: 0
    .symbol:         cache_read_32.kd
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
    .name:           cache_read_64
    .private_segment_fixed_size: 0
    .sgpr_count:     23
    .sgpr_spill_count: 0
    .symbol:         cache_read_64.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     27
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
    .sgpr_count:     35
    .sgpr_spill_count: 0
    .symbol:         cache_read_128.kd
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
