	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx803"
	.amdhsa_code_object_version 5
	.protected	vectoradd
	.globl	vectoradd
	.p2align	8
	.type	vectoradd,@function
vectoradd:
	s_load_dword s0, s[4:5], 0x2c
	s_load_dword s1, s[4:5], 0x18
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, vcc, s6, v0
	v_cmp_gt_i32_e32 vcc, s1, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_2
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s7
	v_add_u32_e32 v2, vcc, s6, v0
	v_addc_u32_e32 v3, vcc, v3, v1, vcc
	v_mov_b32_e32 v5, s3
	v_add_u32_e32 v4, vcc, s2, v0
	v_addc_u32_e32 v5, vcc, v5, v1, vcc
	flat_load_dword v4, v[4:5]
	flat_load_dword v2, v[2:3]
	v_mov_b32_e32 v3, s1
	v_add_u32_e32 v0, vcc, s0, v0
	v_addc_u32_e32 v1, vcc, v3, v1, vcc
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v2, v4, v2
	flat_store_dword v[0:1], v2
.LBB0_2:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel vectoradd
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 288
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
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 8
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s8, s[4:5], 0x10
	v_lshlrev_b32_e32 v20, 2, v1
	v_lshlrev_b32_e32 v21, 6, v0
	s_mov_b32 m0, -1
	s_waitcnt lgkmcnt(0)
	v_cvt_f32_u32_e32 v2, s8
	s_sub_i32 s0, 0, s8
	v_rcp_iflag_f32_e32 v2, v2
	v_mul_f32_e32 v2, 0x4f7ffffe, v2
	v_cvt_u32_f32_e32 v2, v2
	v_mul_lo_u32 v3, s0, v2
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_add_i32 s4, s6, s7
	s_lshl_b32 s5, s8, 4
	v_mul_hi_u32 v4, v2, v3
	v_mov_b32_e32 v3, 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v17, s3
	v_mov_b32_e32 v26, s1
	v_add_u32_e32 v2, vcc, v2, v4
	v_mul_hi_u32 v2, s4, v2
	v_readfirstlane_b32 s3, v2
	s_mul_i32 s3, s3, s8
	s_sub_i32 s3, s4, s3
	s_sub_i32 s4, s3, s8
	s_cmp_ge_u32 s3, s8
	s_cselect_b32 s3, s4, s3
	s_sub_i32 s4, s3, s8
	s_cmp_ge_u32 s3, s8
	s_cselect_b32 s3, s4, s3
	s_lshl_b32 s4, s6, 6
	v_add_u32_e32 v2, vcc, s4, v20
	v_mul_lo_u32 v2, v2, s5
	s_lshl_b32 s4, s3, 4
	v_add_u32_e32 v4, vcc, s4, v0
	v_add_u32_e32 v2, vcc, v4, v2
	v_lshlrev_b64 v[4:5], 4, v[2:3]
	v_add_u32_e32 v2, vcc, s5, v2
	v_lshlrev_b64 v[6:7], 4, v[2:3]
	v_add_u32_e32 v4, vcc, s2, v4
	v_addc_u32_e32 v5, vcc, v17, v5, vcc
	v_add_u32_e32 v8, vcc, s2, v6
	v_addc_u32_e32 v9, vcc, v17, v7, vcc
	v_add_u32_e32 v2, vcc, s5, v2
	v_lshlrev_b64 v[12:13], 4, v[2:3]
	flat_load_dwordx4 v[4:7], v[4:5]
	flat_load_dwordx4 v[8:11], v[8:9]
	v_add_u32_e32 v12, vcc, s2, v12
	v_addc_u32_e32 v13, vcc, v17, v13, vcc
	v_add_u32_e32 v2, vcc, s5, v2
	v_lshlrev_b64 v[14:15], 4, v[2:3]
	v_lshlrev_b32_e32 v2, 6, v1
	v_add_u32_e32 v16, vcc, s2, v14
	v_addc_u32_e32 v17, vcc, v17, v15, vcc
	flat_load_dwordx4 v[12:15], v[12:13]
	flat_load_dwordx4 v[16:19], v[16:17]
	v_add_u32_e32 v1, vcc, v21, v1
	s_lshl_b32 s2, s3, 6
	v_lshlrev_b32_e32 v22, 4, v1
	v_add_u32_e32 v1, vcc, s2, v20
	v_mul_lo_u32 v1, v1, s5
	v_add_u32_e32 v2, vcc, v2, v0
	v_lshlrev_b32_e32 v21, 4, v2
	s_lshl_b32 s1, s6, 4
	v_add_u32_e32 v0, vcc, s1, v0
	v_add_u32_e32 v2, vcc, v0, v1
	v_lshlrev_b64 v[0:1], 4, v[2:3]
	v_add_u32_e32 v2, vcc, s5, v2
	v_lshlrev_b64 v[24:25], 4, v[2:3]
	v_add_u32_e32 v2, vcc, s5, v2
	v_add_u32_e32 v0, vcc, s0, v0
	v_addc_u32_e32 v1, vcc, v26, v1, vcc
	s_waitcnt vmcnt(3)
	ds_write_b128 v21, v[4:7]
	s_waitcnt vmcnt(2)
	ds_write_b128 v21, v[8:11] offset:256
	s_waitcnt vmcnt(1)
	ds_write_b128 v21, v[12:15] offset:512
	s_waitcnt vmcnt(0)
	ds_write_b128 v21, v[16:19] offset:768
	s_waitcnt lgkmcnt(0)
	s_barrier
	ds_read_b128 v[4:7], v22
	ds_read_b128 v[8:11], v22 offset:256
	ds_read_b128 v[12:15], v22 offset:512
	ds_read_b128 v[16:19], v22 offset:768
	s_waitcnt lgkmcnt(3)
	v_mov_b32_e32 v20, v4
	s_waitcnt lgkmcnt(2)
	v_mov_b32_e32 v21, v8
	s_waitcnt lgkmcnt(1)
	v_mov_b32_e32 v22, v12
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v23, v16
	flat_store_dwordx4 v[0:1], v[20:23]
	v_lshlrev_b64 v[0:1], 4, v[2:3]
	v_add_u32_e32 v2, vcc, s5, v2
	v_add_u32_e32 v20, vcc, s0, v24
	v_addc_u32_e32 v21, vcc, v26, v25, vcc
	v_add_u32_e32 v24, vcc, s0, v0
	v_lshlrev_b64 v[22:23], 4, v[2:3]
	v_addc_u32_e32 v25, vcc, v26, v1, vcc
	v_mov_b32_e32 v0, v5
	v_mov_b32_e32 v1, v9
	v_mov_b32_e32 v2, v13
	v_mov_b32_e32 v3, v17
	flat_store_dwordx4 v[20:21], v[0:3]
	v_mov_b32_e32 v16, v7
	v_mov_b32_e32 v0, v6
	v_mov_b32_e32 v1, v10
	v_mov_b32_e32 v2, v14
	v_mov_b32_e32 v3, v18
	flat_store_dwordx4 v[24:25], v[0:3]
	v_mov_b32_e32 v17, v11
	v_add_u32_e32 v0, vcc, s0, v22
	v_addc_u32_e32 v1, vcc, v26, v23, vcc
	v_mov_b32_e32 v18, v15
	flat_store_dwordx4 v[0:1], v[16:19]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel transpose
		.amdhsa_group_segment_fixed_size 16384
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 27
		.amdhsa_next_free_sgpr 9
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s1, s[4:5], 0x34
	s_load_dword s0, s[4:5], 0x20
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s1, s1, 0xffff
	s_mul_i32 s6, s6, s1
	v_add_u32_e32 v0, vcc, s6, v0
	s_cmp_eq_u32 s0, 0
	s_mov_b32 s1, 0
	s_cbranch_scc1 .LBB2_3
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v4, s0
	v_mov_b32_e32 v5, s13
	v_mov_b32_e32 v6, s15
	v_mov_b32_e32 v7, s12
	v_mov_b32_e32 v8, s14
	v_mov_b32_e32 v9, v0
	v_mov_b32_e32 v3, 0
.LBB2_2:
	v_cmp_gt_u32_e32 vcc, s1, v0
	v_cndmask_b32_e32 v1, 0, v4, vcc
	v_cndmask_b32_e32 v12, v5, v6, vcc
	v_cndmask_b32_e32 v13, v7, v8, vcc
	v_add_u32_e32 v1, vcc, v1, v9
	v_lshlrev_b64 v[10:11], 2, v[1:2]
	s_load_dword s2, s[10:11], 0x0
	v_add_u32_e32 v10, vcc, v13, v10
	v_addc_u32_e32 v11, vcc, v12, v11, vcc
	flat_load_dword v1, v[10:11]
	s_add_i32 s1, s1, 1
	s_add_u32 s10, s10, 4
	s_addc_u32 s11, s11, 0
	v_add_u32_e32 v9, vcc, -1, v9
	s_cmp_eq_u32 s0, s1
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mac_f32_e32 v3, s2, v1
	s_cbranch_scc0 .LBB2_2
	s_branch .LBB2_4
.LBB2_3:
	v_mov_b32_e32 v3, 0
.LBB2_4:
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v2, s9
	v_add_u32_e32 v0, vcc, s8, v0
	v_addc_u32_e32 v1, vcc, v2, v1, vcc
	flat_store_dword v[0:1], v3
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel fir
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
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
		.amdhsa_next_free_vgpr 14
		.amdhsa_next_free_sgpr 16
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s0, s[4:5], 0x34
	s_load_dwordx4 s[8:11], s[4:5], 0x18
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, vcc, s6, v0
	v_cmp_gt_i32_e32 vcc, s8, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_10
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	s_load_dwordx2 s[2:3], s[4:5], 0x10
	s_cmp_lt_i32 s9, 1
	s_cbranch_scc1 .LBB3_8
	s_cmp_gt_i32 s10, 0
	s_cselect_b64 s[0:1], -1, 0
	s_mov_b32 s5, 0
	v_cndmask_b32_e64 v1, 0, 1, s[0:1]
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0x7f7fffff
	v_cmp_ne_u32_e64 s[0:1], 1, v1
	s_mov_b32 s4, s5
	s_mov_b32 s11, s5
	s_branch .LBB3_5
.LBB3_3:
	v_mov_b32_e32 v5, 0
.LBB3_4:
	v_cmp_lt_f32_e32 vcc, v5, v4
	v_mov_b32_e32 v1, s11
	s_add_i32 s11, s11, 1
	s_add_i32 s4, s4, s10
	v_cndmask_b32_e32 v4, v4, v5, vcc
	s_cmp_eq_u32 s11, s9
	v_cndmask_b32_e32 v3, v3, v1, vcc
	s_cbranch_scc1 .LBB3_9
.LBB3_5:
	s_and_b64 vcc, exec, s[0:1]
	s_cbranch_vccnz .LBB3_3
	s_lshl_b64 s[6:7], s[4:5], 2
	s_waitcnt lgkmcnt(0)
	s_add_u32 s6, s14, s6
	s_addc_u32 s7, s15, s7
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v1, v0
	s_mov_b32 s16, s10
.LBB3_7:
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[6:7], 2, v[1:2]
	v_mov_b32_e32 v8, s13
	v_add_u32_e32 v6, vcc, s12, v6
	v_addc_u32_e32 v7, vcc, v8, v7, vcc
	flat_load_dword v2, v[6:7]
	s_load_dword s17, s[6:7], 0x0
	s_add_i32 s16, s16, -1
	s_add_u32 s6, s6, 4
	s_addc_u32 s7, s7, 0
	v_add_u32_e32 v1, vcc, s8, v1
	s_cmp_eq_u32 s16, 0
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_subrev_f32_e32 v2, s17, v2
	v_mac_f32_e32 v5, v2, v2
	s_cbranch_scc0 .LBB3_7
	s_branch .LBB3_4
.LBB3_8:
	v_mov_b32_e32 v3, 0
.LBB3_9:
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s3
	v_add_u32_e32 v0, vcc, s2, v0
	v_addc_u32_e32 v1, vcc, v2, v1, vcc
	flat_store_dword v[0:1], v3
.LBB3_10:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel kmeans
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 296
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
		.amdhsa_next_free_sgpr 18
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s0, s[4:5], 0x3c
	s_load_dwordx2 s[8:9], s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v2, vcc, s6, v0
	v_cmp_gt_i32_e32 vcc, s8, v2
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_4
	s_load_dwordx2 s[0:1], s[4:5], 0x10
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshlrev_b64 v[0:1], 2, v[2:3]
	v_mov_b32_e32 v4, 0
	s_cmp_lt_i32 s9, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_u32_e32 v0, vcc, s0, v0
	v_addc_u32_e32 v1, vcc, v3, v1, vcc
	flat_store_dword v[0:1], v4
	s_cbranch_scc1 .LBB4_4
	v_mul_lo_u32 v2, v2, s8
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_ashrrev_i32_e32 v3, 31, v2
	v_lshlrev_b64 v[2:3], 2, v[2:3]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s1
	v_add_u32_e32 v2, vcc, s0, v2
	v_addc_u32_e32 v3, vcc, v5, v3, vcc
.LBB4_3:
	v_mov_b32_e32 v6, s3
	v_mov_b32_e32 v5, s2
	flat_load_dword v7, v[2:3]
	flat_load_dword v5, v[5:6]
	s_add_i32 s9, s9, -1
	s_add_u32 s2, s2, 4
	v_add_u32_e32 v2, vcc, 4, v2
	s_addc_u32 s3, s3, 0
	v_addc_u32_e32 v3, vcc, 0, v3, vcc
	s_cmp_lg_u32 s9, 0
	s_waitcnt vmcnt(0)
	v_mac_f32_e32 v4, v7, v5
	flat_store_dword v[0:1], v4
	s_cbranch_scc1 .LBB4_3
.LBB4_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bicg_rows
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
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 10
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s0, s[4:5], 0x3c
	s_load_dwordx2 s[8:9], s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, vcc, s6, v0
	v_cmp_gt_i32_e32 vcc, s8, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_4
	s_load_dwordx4 s[0:3], s[4:5], 0x18
	v_ashrrev_i32_e32 v1, 31, v0
	v_lshlrev_b64 v[2:3], 2, v[0:1]
	v_mov_b32_e32 v4, 0
	s_cmp_lt_i32 s9, 1
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s3
	v_add_u32_e32 v2, vcc, s2, v2
	v_addc_u32_e32 v3, vcc, v1, v3, vcc
	flat_store_dword v[2:3], v4
	s_cbranch_scc1 .LBB5_4
	s_load_dwordx2 s[2:3], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s3
.LBB5_3:
	v_ashrrev_i32_e32 v1, 31, v0
	v_mov_b32_e32 v7, s1
	v_lshlrev_b64 v[8:9], 2, v[0:1]
	v_mov_b32_e32 v6, s0
	flat_load_dword v1, v[6:7]
	v_add_u32_e32 v6, vcc, s2, v8
	v_addc_u32_e32 v7, vcc, v5, v9, vcc
	flat_load_dword v6, v[6:7]
	s_add_i32 s9, s9, -1
	s_add_u32 s0, s0, 4
	s_addc_u32 s1, s1, 0
	v_add_u32_e32 v0, vcc, s8, v0
	s_cmp_lg_u32 s9, 0
	s_waitcnt vmcnt(0)
	v_mac_f32_e32 v4, v6, v1
	flat_store_dword v[2:3], v4
	s_cbranch_scc1 .LBB5_3
.LBB5_4:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bicg_columns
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
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 10
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_mov_b64 s[22:23], s[2:3]
	s_mov_b64 s[20:21], s[0:1]
	s_add_u32 s20, s20, s8
	s_load_dword s2, s[4:5], 0x34
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	s_addc_u32 s21, s21, 0
	s_add_u32 s0, s4, 40
	s_addc_u32 s1, s5, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s16, s2, 0xffff
	s_ashr_i32 s3, s14, 31
	s_lshr_b32 s3, s3, 30
	s_add_i32 s3, s14, s3
	s_mul_i32 s2, s6, s16
	s_ashr_i32 s6, s3, 2
	s_cmp_lt_i32 s15, 1
	v_add_u32_e32 v53, vcc, s2, v0
	s_cbranch_scc1 .LBB6_6
	v_lshlrev_b32_e32 v3, 2, v1
	buffer_store_dword v1, off, s[20:23], 0 offset:12
	v_mul_lo_u32 v1, v3, s6
	s_load_dwordx2 s[2:3], s[4:5], 0x20
	v_mad_u32_u24 v50, v3, s16, v0
	v_mov_b32_e32 v51, 0
	buffer_store_dword v1, off, s[20:23], 0
	v_lshlrev_b64 v[1:2], 4, v[50:51]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s3
	v_add_u32_e32 v1, vcc, s2, v1
	v_addc_u32_e32 v2, vcc, v4, v2, vcc
	buffer_store_dword v1, off, s[20:23], 0 offset:4
	s_waitcnt vmcnt(0)
	buffer_store_dword v2, off, s[20:23], 0 offset:8
	v_mad_u32_u24 v1, v3, s16, s16
	v_add_u32_e32 v50, vcc, v1, v0
	v_mul_u32_u24_e32 v62, s16, v3
	v_lshlrev_b64 v[2:3], 4, v[50:51]
	s_mul_i32 s4, s6, s16
	v_add_u32_e32 v54, vcc, s2, v2
	v_addc_u32_e32 v55, vcc, v4, v3, vcc
	v_add_u32_e32 v63, vcc, s16, v1
	v_add_u32_e32 v50, vcc, v63, v0
	v_lshlrev_b64 v[2:3], 4, v[50:51]
	s_lshl_b32 s4, s4, 2
	v_add_u32_e32 v56, vcc, s2, v2
	v_addc_u32_e32 v57, vcc, v4, v3, vcc
	v_add_u32_e32 v52, vcc, s16, v63
	v_add_u32_e32 v50, vcc, v52, v0
	v_lshlrev_b64 v[2:3], 4, v[50:51]
	s_lshl_b32 s5, s6, 2
	v_add_u32_e32 v58, vcc, s2, v2
	v_addc_u32_e32 v59, vcc, v4, v3, vcc
	s_lshl_b32 s14, s6, 1
	s_mul_i32 s17, s6, 3
	s_mov_b32 s18, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	buffer_store_dword v53, off, s[20:23], 0 offset:16
.LBB6_2:
	buffer_load_dword v19, off, s[20:23], 0
	s_mul_i32 s19, s18, s16
	v_add_u32_e32 v18, vcc, s19, v0
	v_mov_b32_e32 v25, s9
	v_mov_b32_e32 v60, v53
	s_mov_b32 s19, 0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v22, vcc, v18, v19
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[18:19], 4, v[22:23]
	v_add_u32_e32 v18, vcc, s8, v18
	v_addc_u32_e32 v19, vcc, v25, v19, vcc
	flat_load_dwordx4 v[18:21], v[18:19]
	buffer_load_dword v26, off, s[20:23], 0 offset:4
	buffer_load_dword v27, off, s[20:23], 0 offset:8
	v_add_u32_e32 v22, vcc, s6, v22
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[23:24], 4, v[22:23]
	v_add_u32_e32 v23, vcc, s8, v23
	v_addc_u32_e32 v24, vcc, v25, v24, vcc
	v_add_u32_e32 v22, vcc, s6, v22
	s_waitcnt vmcnt(0)
	flat_store_dwordx4 v[26:27], v[18:21]
	flat_load_dwordx4 v[18:21], v[23:24]
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[23:24], 4, v[22:23]
	v_add_u32_e32 v23, vcc, s8, v23
	v_addc_u32_e32 v24, vcc, v25, v24, vcc
	v_add_u32_e32 v22, vcc, s6, v22
	s_waitcnt vmcnt(0)
	flat_store_dwordx4 v[54:55], v[18:21]
	flat_load_dwordx4 v[18:21], v[23:24]
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[22:23], 4, v[22:23]
	v_add_u32_e32 v22, vcc, s8, v22
	v_addc_u32_e32 v23, vcc, v25, v23, vcc
	s_waitcnt vmcnt(0)
	flat_store_dwordx4 v[56:57], v[18:21]
	flat_load_dwordx4 v[18:21], v[22:23]
	s_waitcnt vmcnt(0)
	flat_store_dwordx4 v[58:59], v[18:21]
	s_waitcnt vmcnt(0)
	s_barrier
.LBB6_3:
	v_add_u32_e32 v50, vcc, s19, v62
	v_lshlrev_b64 v[18:19], 4, v[50:51]
	v_mov_b32_e32 v20, s3
	v_add_u32_e32 v18, vcc, s2, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v50, vcc, s19, v1
	flat_load_dwordx4 v[46:49], v[18:19]
	v_lshlrev_b64 v[18:19], 4, v[50:51]
	v_ashrrev_i32_e32 v61, 31, v60
	v_add_u32_e32 v18, vcc, s2, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v50, vcc, s19, v63
	flat_load_dwordx4 v[38:41], v[18:19]
	v_lshlrev_b64 v[18:19], 4, v[50:51]
	v_lshlrev_b64 v[26:27], 4, v[60:61]
	v_add_u32_e32 v18, vcc, s2, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v50, vcc, s19, v52
	flat_load_dwordx4 v[22:25], v[18:19]
	v_lshlrev_b64 v[18:19], 4, v[50:51]
	v_mov_b32_e32 v42, s11
	v_add_u32_e32 v18, vcc, s2, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v26, vcc, s10, v26
	v_addc_u32_e32 v27, vcc, v42, v27, vcc
	v_add_u32_e32 v30, vcc, s6, v60
	v_ashrrev_i32_e32 v31, 31, v30
	v_lshlrev_b64 v[30:31], 4, v[30:31]
	flat_load_dwordx4 v[26:29], v[26:27]
	v_add_u32_e32 v30, vcc, s10, v30
	v_addc_u32_e32 v31, vcc, v42, v31, vcc
	flat_load_dwordx4 v[30:33], v[30:31]
	v_add_u32_e32 v34, vcc, s14, v60
	v_ashrrev_i32_e32 v35, 31, v34
	v_lshlrev_b64 v[34:35], 4, v[34:35]
	flat_load_dwordx4 v[18:21], v[18:19]
	v_add_u32_e32 v34, vcc, s10, v34
	v_addc_u32_e32 v35, vcc, v42, v35, vcc
	v_add_u32_e32 v43, vcc, s17, v60
	v_ashrrev_i32_e32 v44, 31, v43
	v_lshlrev_b64 v[43:44], 4, v[43:44]
	flat_load_dwordx4 v[34:37], v[34:35]
	v_add_u32_e32 v43, vcc, s10, v43
	v_addc_u32_e32 v44, vcc, v42, v44, vcc
	flat_load_dwordx4 v[42:45], v[43:44]
	s_add_i32 s19, s19, 1
	v_add_u32_e32 v60, vcc, s5, v60
	s_cmp_eq_u32 s16, s19
	s_waitcnt vmcnt(3)
	v_mul_f32_e32 v50, v47, v30
	v_mac_f32_e32 v50, v46, v26
	s_waitcnt vmcnt(1)
	v_mac_f32_e32 v50, v48, v34
	s_waitcnt vmcnt(0)
	v_mac_f32_e32 v50, v49, v42
	v_add_f32_e32 v14, v14, v50
	v_mul_f32_e32 v50, v47, v31
	v_mac_f32_e32 v50, v46, v27
	v_mac_f32_e32 v50, v48, v35
	v_mac_f32_e32 v50, v49, v43
	v_add_f32_e32 v15, v15, v50
	v_mul_f32_e32 v50, v47, v32
	v_mul_f32_e32 v47, v47, v33
	v_mac_f32_e32 v50, v46, v28
	v_mac_f32_e32 v47, v46, v29
	v_mul_f32_e32 v46, v39, v30
	v_mac_f32_e32 v46, v38, v26
	v_mac_f32_e32 v46, v40, v34
	v_mac_f32_e32 v46, v41, v42
	v_add_f32_e32 v10, v10, v46
	v_mul_f32_e32 v46, v39, v31
	v_mac_f32_e32 v46, v38, v27
	v_mac_f32_e32 v46, v40, v35
	v_mac_f32_e32 v46, v41, v43
	v_add_f32_e32 v11, v11, v46
	v_mul_f32_e32 v46, v39, v32
	v_mul_f32_e32 v39, v39, v33
	v_mac_f32_e32 v46, v38, v28
	v_mac_f32_e32 v39, v38, v29
	v_mul_f32_e32 v38, v23, v30
	v_mac_f32_e32 v38, v22, v26
	v_mac_f32_e32 v38, v24, v34
	v_mac_f32_e32 v38, v25, v42
	v_add_f32_e32 v6, v6, v38
	v_mul_f32_e32 v38, v23, v31
	v_mac_f32_e32 v38, v22, v27
	v_mac_f32_e32 v38, v24, v35
	v_mac_f32_e32 v38, v25, v43
	v_add_f32_e32 v7, v7, v38
	v_mul_f32_e32 v38, v23, v32
	v_mul_f32_e32 v23, v23, v33
	v_mac_f32_e32 v38, v22, v28
	v_mac_f32_e32 v23, v22, v29
	v_mul_f32_e32 v22, v19, v30
	v_mac_f32_e32 v22, v18, v26
	v_mac_f32_e32 v22, v20, v34
	v_mac_f32_e32 v22, v21, v42
	v_add_f32_e32 v2, v2, v22
	v_mul_f32_e32 v22, v19, v31
	v_mac_f32_e32 v22, v18, v27
	v_mac_f32_e32 v22, v20, v35
	v_mac_f32_e32 v22, v21, v43
	v_add_f32_e32 v3, v3, v22
	v_mul_f32_e32 v22, v19, v32
	v_mul_f32_e32 v19, v19, v33
	v_mac_f32_e32 v22, v18, v28
	v_mac_f32_e32 v19, v18, v29
	v_mac_f32_e32 v50, v48, v36
	v_mac_f32_e32 v47, v48, v37
	v_mac_f32_e32 v46, v40, v36
	v_mac_f32_e32 v39, v40, v37
	v_mac_f32_e32 v38, v24, v36
	v_mac_f32_e32 v23, v24, v37
	v_mac_f32_e32 v22, v20, v36
	v_mac_f32_e32 v19, v20, v37
	v_mac_f32_e32 v50, v49, v44
	v_mac_f32_e32 v47, v49, v45
	v_mac_f32_e32 v46, v41, v44
	v_mac_f32_e32 v39, v41, v45
	v_mac_f32_e32 v38, v25, v44
	v_mac_f32_e32 v23, v25, v45
	v_mac_f32_e32 v22, v21, v44
	v_mac_f32_e32 v19, v21, v45
	v_add_f32_e32 v16, v16, v50
	v_add_f32_e32 v17, v17, v47
	v_add_f32_e32 v12, v12, v46
	v_add_f32_e32 v13, v13, v39
	v_add_f32_e32 v8, v8, v38
	v_add_f32_e32 v9, v9, v23
	v_add_f32_e32 v4, v4, v22
	v_add_f32_e32 v5, v5, v19
	s_cbranch_scc0 .LBB6_3
	s_add_i32 s18, s18, 1
	s_cmp_eq_u32 s18, s15
	v_add_u32_e32 v53, vcc, s4, v53
	s_barrier
	s_cbranch_scc0 .LBB6_2
	buffer_load_dword v1, off, s[20:23], 0 offset:12
	buffer_load_dword v53, off, s[20:23], 0 offset:16
	s_branch .LBB6_7
.LBB6_6:
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
.LBB6_7:
	s_load_dword s0, s[0:1], 0xc
	v_mov_b32_e32 v20, s13
	s_waitcnt lgkmcnt(0)
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s7, s7, s0
	s_waitcnt vmcnt(1)
	v_add_u32_e32 v0, vcc, s7, v1
	v_mul_lo_u32 v0, v0, s6
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	s_waitcnt vmcnt(0)
	v_add_u32_e32 v0, vcc, v0, v53
	v_lshlrev_b64 v[18:19], 4, v[0:1]
	v_add_u32_e32 v18, vcc, s12, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v0, vcc, s6, v0
	flat_store_dwordx4 v[18:19], v[14:17]
	s_nop 0
	v_lshlrev_b64 v[14:15], 4, v[0:1]
	v_add_u32_e32 v14, vcc, s12, v14
	v_addc_u32_e32 v15, vcc, v20, v15, vcc
	v_add_u32_e32 v0, vcc, s6, v0
	flat_store_dwordx4 v[14:15], v[10:13]
	s_nop 0
	v_lshlrev_b64 v[10:11], 4, v[0:1]
	v_add_u32_e32 v10, vcc, s12, v10
	v_addc_u32_e32 v11, vcc, v20, v11, vcc
	v_add_u32_e32 v0, vcc, s6, v0
	v_lshlrev_b64 v[0:1], 4, v[0:1]
	flat_store_dwordx4 v[10:11], v[6:9]
	v_add_u32_e32 v0, vcc, s12, v0
	v_addc_u32_e32 v1, vcc, v20, v1, vcc
	flat_store_dwordx4 v[0:1], v[2:5]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel multiply_global
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 24
		.amdhsa_kernarg_size 296
		.amdhsa_user_sgpr_count 6
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 24
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s2, s[4:5], 0x2c
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	s_add_u32 s0, s4, 32
	s_addc_u32 s1, s5, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s2, 0xffff
	s_ashr_i32 s2, s14, 31
	s_lshr_b32 s2, s2, 30
	s_add_i32 s2, s14, s2
	s_mul_i32 s6, s6, s3
	s_ashr_i32 s2, s2, 2
	s_cmp_lt_i32 s15, 1
	v_add_u32_e32 v52, vcc, s6, v0
	s_cbranch_scc1 .LBB7_5
	v_lshlrev_b32_e32 v2, 2, v1
	v_mul_lo_u32 v53, v2, s2
	v_mul_u32_u24_e32 v2, s3, v2
	v_lshlrev_b32_e32 v3, 4, v0
	v_lshlrev_b32_e32 v54, 4, v2
	v_add_u32_e32 v55, vcc, v54, v3
	s_lshl_b32 s4, s3, 4
	s_mul_i32 s5, s3, 48
	v_add_u32_e32 v56, vcc, s4, v55
	v_add_u32_e32 v59, vcc, s5, v54
	s_lshl_b32 s5, s3, 5
	v_add_u32_e32 v57, vcc, s4, v56
	v_add_u32_e32 v60, vcc, s5, v54
	s_mul_i32 s5, s2, s3
	v_add_u32_e32 v58, vcc, s4, v57
	v_add_u32_e32 v61, vcc, s4, v54
	s_lshl_b32 s5, s5, 2
	s_lshl_b32 s6, s2, 2
	s_lshl_b32 s14, s2, 1
	s_mul_i32 s16, s2, 3
	s_mov_b32 s17, 0
	v_mov_b32_e32 v14, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v62, s9
	v_mov_b32_e32 v63, v52
	s_mov_b32 m0, -1
.LBB7_2:
	s_mul_i32 s9, s17, s3
	v_add_u32_e32 v18, vcc, s9, v0
	v_add_u32_e32 v22, vcc, v18, v53
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[18:19], 4, v[22:23]
	v_mov_b32_e32 v50, v63
	v_add_u32_e32 v18, vcc, s8, v18
	v_addc_u32_e32 v19, vcc, v62, v19, vcc
	flat_load_dwordx4 v[18:21], v[18:19]
	v_add_u32_e32 v22, vcc, s2, v22
	v_ashrrev_i32_e32 v23, 31, v22
	s_mov_b32 s9, 0
	s_waitcnt vmcnt(0)
	ds_write_b128 v55, v[18:21]
	v_lshlrev_b64 v[18:19], 4, v[22:23]
	v_add_u32_e32 v18, vcc, s8, v18
	v_addc_u32_e32 v19, vcc, v62, v19, vcc
	flat_load_dwordx4 v[18:21], v[18:19]
	v_add_u32_e32 v22, vcc, s2, v22
	v_ashrrev_i32_e32 v23, 31, v22
	s_waitcnt vmcnt(0)
	ds_write_b128 v56, v[18:21]
	v_lshlrev_b64 v[18:19], 4, v[22:23]
	v_add_u32_e32 v18, vcc, s8, v18
	v_addc_u32_e32 v19, vcc, v62, v19, vcc
	flat_load_dwordx4 v[18:21], v[18:19]
	s_waitcnt vmcnt(0)
	ds_write_b128 v57, v[18:21]
	v_add_u32_e32 v18, vcc, s2, v22
	v_ashrrev_i32_e32 v19, 31, v18
	v_lshlrev_b64 v[18:19], 4, v[18:19]
	v_add_u32_e32 v18, vcc, s8, v18
	v_addc_u32_e32 v19, vcc, v62, v19, vcc
	flat_load_dwordx4 v[18:21], v[18:19]
	s_waitcnt vmcnt(0)
	ds_write_b128 v58, v[18:21]
	s_waitcnt lgkmcnt(0)
	s_barrier
.LBB7_3:
	v_add_u32_e32 v18, vcc, s9, v54
	ds_read_b128 v[46:49], v18
	v_add_u32_e32 v18, vcc, s9, v61
	v_ashrrev_i32_e32 v51, 31, v50
	ds_read_b128 v[42:45], v18
	v_add_u32_e32 v18, vcc, s9, v60
	v_lshlrev_b64 v[22:23], 4, v[50:51]
	ds_read_b128 v[38:41], v18
	v_add_u32_e32 v18, vcc, s9, v59
	v_add_u32_e32 v22, vcc, s10, v22
	v_mov_b32_e32 v28, s11
	v_addc_u32_e32 v23, vcc, v28, v23, vcc
	flat_load_dwordx4 v[30:33], v[22:23]
	v_add_u32_e32 v22, vcc, s2, v50
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[22:23], 4, v[22:23]
	ds_read_b128 v[18:21], v18
	v_add_u32_e32 v22, vcc, s10, v22
	v_addc_u32_e32 v23, vcc, v28, v23, vcc
	flat_load_dwordx4 v[34:37], v[22:23]
	v_add_u32_e32 v22, vcc, s14, v50
	v_ashrrev_i32_e32 v23, 31, v22
	v_lshlrev_b64 v[22:23], 4, v[22:23]
	s_add_i32 s9, s9, 16
	v_add_u32_e32 v22, vcc, s10, v22
	v_addc_u32_e32 v23, vcc, v28, v23, vcc
	v_add_u32_e32 v26, vcc, s16, v50
	v_ashrrev_i32_e32 v27, 31, v26
	v_lshlrev_b64 v[26:27], 4, v[26:27]
	flat_load_dwordx4 v[22:25], v[22:23]
	v_add_u32_e32 v26, vcc, s10, v26
	v_addc_u32_e32 v27, vcc, v28, v27, vcc
	flat_load_dwordx4 v[26:29], v[26:27]
	v_add_u32_e32 v50, vcc, s6, v50
	s_cmp_eq_u32 s4, s9
	s_waitcnt vmcnt(2) lgkmcnt(3)
	v_mul_f32_e32 v51, v47, v34
	v_mac_f32_e32 v51, v46, v30
	s_waitcnt vmcnt(1)
	v_mac_f32_e32 v51, v48, v22
	s_waitcnt vmcnt(0)
	v_mac_f32_e32 v51, v49, v26
	v_add_f32_e32 v14, v14, v51
	v_mul_f32_e32 v51, v47, v35
	v_mac_f32_e32 v51, v46, v31
	v_mac_f32_e32 v51, v48, v23
	v_mac_f32_e32 v51, v49, v27
	v_add_f32_e32 v15, v15, v51
	v_mul_f32_e32 v51, v47, v36
	v_mul_f32_e32 v47, v47, v37
	v_mac_f32_e32 v51, v46, v32
	v_mac_f32_e32 v47, v46, v33
	s_waitcnt lgkmcnt(2)
	v_mul_f32_e32 v46, v43, v34
	v_mac_f32_e32 v46, v42, v30
	v_mac_f32_e32 v46, v44, v22
	v_mac_f32_e32 v46, v45, v26
	v_add_f32_e32 v10, v10, v46
	v_mul_f32_e32 v46, v43, v35
	v_mac_f32_e32 v46, v42, v31
	v_mac_f32_e32 v46, v44, v23
	v_mac_f32_e32 v46, v45, v27
	v_add_f32_e32 v11, v11, v46
	v_mul_f32_e32 v46, v43, v36
	v_mul_f32_e32 v43, v43, v37
	v_mac_f32_e32 v46, v42, v32
	v_mac_f32_e32 v43, v42, v33
	s_waitcnt lgkmcnt(1)
	v_mul_f32_e32 v42, v39, v34
	v_mac_f32_e32 v42, v38, v30
	v_mac_f32_e32 v42, v40, v22
	s_waitcnt lgkmcnt(0)
	v_mul_f32_e32 v34, v19, v34
	v_mac_f32_e32 v42, v41, v26
	v_mac_f32_e32 v34, v18, v30
	v_add_f32_e32 v6, v6, v42
	v_mul_f32_e32 v42, v39, v35
	v_mac_f32_e32 v34, v20, v22
	v_mul_f32_e32 v22, v19, v35
	v_mac_f32_e32 v42, v38, v31
	v_mac_f32_e32 v22, v18, v31
	v_mac_f32_e32 v42, v40, v23
	v_mac_f32_e32 v22, v20, v23
	v_mac_f32_e32 v42, v41, v27
	v_mac_f32_e32 v22, v21, v27
	v_add_f32_e32 v7, v7, v42
	v_mul_f32_e32 v42, v39, v36
	v_mul_f32_e32 v39, v39, v37
	v_add_f32_e32 v3, v3, v22
	v_mul_f32_e32 v22, v19, v36
	v_mul_f32_e32 v19, v19, v37
	v_mac_f32_e32 v42, v38, v32
	v_mac_f32_e32 v39, v38, v33
	v_mac_f32_e32 v22, v18, v32
	v_mac_f32_e32 v19, v18, v33
	v_mac_f32_e32 v51, v48, v24
	v_mac_f32_e32 v47, v48, v25
	v_mac_f32_e32 v46, v44, v24
	v_mac_f32_e32 v43, v44, v25
	v_mac_f32_e32 v42, v40, v24
	v_mac_f32_e32 v39, v40, v25
	v_mac_f32_e32 v22, v20, v24
	v_mac_f32_e32 v19, v20, v25
	v_mac_f32_e32 v51, v49, v28
	v_mac_f32_e32 v47, v49, v29
	v_mac_f32_e32 v46, v45, v28
	v_mac_f32_e32 v43, v45, v29
	v_mac_f32_e32 v42, v41, v28
	v_mac_f32_e32 v39, v41, v29
	v_mac_f32_e32 v34, v21, v26
	v_mac_f32_e32 v22, v21, v28
	v_mac_f32_e32 v19, v21, v29
	v_add_f32_e32 v16, v16, v51
	v_add_f32_e32 v17, v17, v47
	v_add_f32_e32 v12, v12, v46
	v_add_f32_e32 v13, v13, v43
	v_add_f32_e32 v8, v8, v42
	v_add_f32_e32 v9, v9, v39
	v_add_f32_e32 v2, v2, v34
	v_add_f32_e32 v4, v4, v22
	v_add_f32_e32 v5, v5, v19
	s_cbranch_scc0 .LBB7_3
	s_add_i32 s17, s17, 1
	s_cmp_eq_u32 s17, s15
	v_add_u32_e32 v63, vcc, s5, v63
	s_barrier
	s_cbranch_scc0 .LBB7_2
	s_branch .LBB7_6
.LBB7_5:
	v_mov_b32_e32 v5, 0
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v3, 0
	v_mov_b32_e32 v2, 0
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, 0
	v_mov_b32_e32 v7, 0
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v12, 0
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v17, 0
	v_mov_b32_e32 v16, 0
	v_mov_b32_e32 v15, 0
	v_mov_b32_e32 v14, 0
.LBB7_6:
	s_load_dword s0, s[0:1], 0xc
	v_mov_b32_e32 v20, s13
	s_waitcnt lgkmcnt(0)
	s_lshr_b32 s0, s0, 16
	s_mul_i32 s7, s7, s0
	v_add_u32_e32 v0, vcc, s7, v1
	v_mul_lo_u32 v0, v0, s2
	v_mov_b32_e32 v1, 0
	v_lshlrev_b32_e32 v0, 2, v0
	v_add_u32_e32 v0, vcc, v0, v52
	v_lshlrev_b64 v[18:19], 4, v[0:1]
	v_add_u32_e32 v18, vcc, s12, v18
	v_addc_u32_e32 v19, vcc, v20, v19, vcc
	v_add_u32_e32 v0, vcc, s2, v0
	flat_store_dwordx4 v[18:19], v[14:17]
	s_nop 0
	v_lshlrev_b64 v[14:15], 4, v[0:1]
	v_add_u32_e32 v14, vcc, s12, v14
	v_addc_u32_e32 v15, vcc, v20, v15, vcc
	v_add_u32_e32 v0, vcc, s2, v0
	flat_store_dwordx4 v[14:15], v[10:13]
	s_nop 0
	v_lshlrev_b64 v[10:11], 4, v[0:1]
	v_add_u32_e32 v10, vcc, s12, v10
	v_addc_u32_e32 v11, vcc, v20, v11, vcc
	v_add_u32_e32 v0, vcc, s2, v0
	v_lshlrev_b64 v[0:1], 4, v[0:1]
	flat_store_dwordx4 v[10:11], v[6:9]
	v_add_u32_e32 v0, vcc, s12, v0
	v_addc_u32_e32 v1, vcc, v20, v1, vcc
	flat_store_dwordx4 v[0:1], v[2:5]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel multiply_lds
		.amdhsa_group_segment_fixed_size 4096
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 288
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
		.amdhsa_system_sgpr_workgroup_id_y 1
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 1
		.amdhsa_next_free_vgpr 64
		.amdhsa_next_free_sgpr 18
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
	s_load_dword s0, s[4:5], 0x44
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_mov_b32_e32 v6, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s16, s0, 0xffff
	s_mul_i32 s6, s6, s16
	v_add_u32_e32 v5, vcc, s6, v0
	v_lshlrev_b64 v[7:8], 4, v[5:6]
	v_mov_b32_e32 v2, s9
	v_add_u32_e32 v1, vcc, s8, v7
	v_addc_u32_e32 v2, vcc, v2, v8, vcc
	flat_load_dwordx4 v[1:4], v[1:2]
	s_load_dwordx4 s[0:3], s[4:5], 0x28
	s_load_dwordx2 s[4:5], s[4:5], 0x20
	s_waitcnt lgkmcnt(0)
	s_mov_b32 s3, 0
	s_cmp_eq_u32 s0, 0
	s_cbranch_scc1 .LBB8_6
	v_lshlrev_b32_e32 v5, 4, v0
	v_mov_b32_e32 v10, s13
	v_add_u32_e32 v9, vcc, s12, v5
	v_addc_u32_e32 v10, vcc, 0, v10, vcc
	v_mov_b32_e32 v13, 0
	v_mov_b32_e32 v14, s9
	s_mov_b32 s9, 0xf800000
	v_mov_b32_e32 v15, 0x260
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
.LBB8_2:
	s_mul_i32 s6, s3, s16
	v_add_u32_e32 v5, vcc, s6, v0
	v_lshlrev_b64 v[16:17], 4, v[5:6]
	s_mov_b64 s[6:7], s[12:13]
	v_add_u32_e32 v16, vcc, s8, v16
	v_addc_u32_e32 v17, vcc, v14, v17, vcc
	flat_load_dwordx4 v[16:19], v[16:17]
	s_mov_b32 s17, s16
	s_waitcnt vmcnt(0)
	flat_store_dwordx4 v[9:10], v[16:19]
	s_waitcnt vmcnt(0)
	s_barrier
.LBB8_3:
	v_mov_b32_e32 v17, s7
	v_mov_b32_e32 v16, s6
	flat_load_dwordx4 v[16:19], v[16:17]
	s_add_i32 s17, s17, -1
	s_add_u32 s6, s6, 16
	s_addc_u32 s7, s7, 0
	s_cmp_eq_u32 s17, 0
	s_waitcnt vmcnt(0)
	v_sub_f32_e32 v5, v16, v1
	v_sub_f32_e32 v16, v17, v2
	v_sub_f32_e32 v17, v18, v3
	v_mul_f32_e32 v18, v16, v16
	v_mac_f32_e32 v18, v5, v5
	v_mac_f32_e32 v18, v17, v17
	v_add_f32_e32 v18, s2, v18
	v_mul_f32_e32 v20, 0x4f800000, v18
	v_cmp_gt_f32_e32 vcc, s9, v18
	v_cndmask_b32_e32 v18, v18, v20, vcc
	v_rsq_f32_e32 v20, v18
	v_mul_f32_e32 v21, v18, v20
	v_mul_f32_e32 v20, 0.5, v20
	v_fma_f32 v22, -v20, v21, 0.5
	v_fma_f32 v21, v21, v22, v21
	v_fma_f32 v20, v20, v22, v20
	v_fma_f32 v22, -v21, v21, v18
	v_fma_f32 v20, v22, v20, v21
	v_mul_f32_e32 v21, 0x37800000, v20
	v_cndmask_b32_e32 v20, v20, v21, vcc
	v_cmp_class_f32_e32 vcc, v18, v15
	v_cndmask_b32_e32 v18, v20, v18, vcc
	v_div_scale_f32 v20, s[18:19], v18, v18, 1.0
	v_div_scale_f32 v21, vcc, 1.0, v18, 1.0
	v_rcp_f32_e32 v22, v20
	s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 3
	v_fma_f32 v23, -v20, v22, 1.0
	v_fma_f32 v22, v23, v22, v22
	v_mul_f32_e32 v23, v21, v22
	v_fma_f32 v24, -v20, v23, v21
	v_fma_f32 v23, v24, v22, v23
	v_fma_f32 v20, -v20, v23, v21
	s_setreg_imm32_b32 hwreg(HW_REG_MODE, 4, 2), 0
	v_div_fmas_f32 v20, v20, v22, v23
	v_div_fixup_f32 v18, v20, v18, 1.0
	v_mul_f32_e32 v20, v18, v18
	v_mul_f32_e32 v18, v18, v20
	v_mul_f32_e32 v18, v19, v18
	v_mac_f32_e32 v13, v5, v18
	v_mac_f32_e32 v11, v16, v18
	v_mac_f32_e32 v12, v17, v18
	s_cbranch_scc0 .LBB8_3
	s_add_i32 s3, s3, 1
	s_cmp_eq_u32 s3, s0
	s_barrier
	s_cbranch_scc0 .LBB8_2
	v_mov_b32_e32 v6, v13
	s_branch .LBB8_7
.LBB8_6:
	v_mov_b32_e32 v11, 0
	v_mov_b32_e32 v12, 0
.LBB8_7:
	v_mov_b32_e32 v0, s11
	v_add_u32_e32 v9, vcc, s10, v7
	v_addc_u32_e32 v10, vcc, v0, v8, vcc
	flat_load_dwordx4 v[13:16], v[9:10]
	v_mul_f32_e64 v0, s1, 0.5
	v_mov_b32_e32 v5, s15
	v_add_u32_e32 v9, vcc, s14, v7
	v_mul_f32_e32 v0, s1, v0
	v_addc_u32_e32 v10, vcc, v5, v8, vcc
	v_mov_b32_e32 v17, s5
	v_add_u32_e32 v7, vcc, s4, v7
	v_addc_u32_e32 v8, vcc, v17, v8, vcc
	s_waitcnt vmcnt(0)
	v_mad_f32 v1, s1, v13, v1
	v_mad_f32 v2, s1, v14, v2
	v_mad_f32 v3, s1, v15, v3
	v_mac_f32_e32 v4, s1, v16
	v_mac_f32_e32 v4, 0, v0
	v_mac_f32_e32 v3, v0, v12
	v_mac_f32_e32 v2, v0, v11
	v_mac_f32_e32 v1, v0, v6
	v_mad_f32 v16, 0, s1, v16
	v_mad_f32 v15, s1, v12, v15
	v_mad_f32 v14, s1, v11, v14
	v_mac_f32_e32 v13, s1, v6
	flat_store_dwordx4 v[9:10], v[1:4]
	flat_store_dwordx4 v[7:8], v[13:16]
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel nbody
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 312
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
		.amdhsa_next_free_sgpr 20
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 0
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 0
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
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
      - .offset:         224
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         228
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 288
    .max_flat_workgroup_size: 1024
    .name:           vectoradd
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         vectoradd.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         transpose.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     27
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
      - .offset:         232
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         236
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           fir
    .private_segment_fixed_size: 0
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         fir.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     14
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
      - .offset:         232
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         236
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           kmeans
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         kmeans.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     9
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
      - .offset:         240
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         244
        .size:           4
        .value_kind:     hidden_shared_base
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
  - .args:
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
      - .offset:         240
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         244
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 304
    .max_flat_workgroup_size: 1024
    .name:           bicg_columns
    .private_segment_fixed_size: 0
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         bicg_columns.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     10
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
      - .offset:         232
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         236
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 296
    .max_flat_workgroup_size: 1024
    .name:           multiply_global
    .private_segment_fixed_size: 24
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         multiply_global.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 5
    .wavefront_size: 64
  - .args:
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
      - .offset:         224
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         228
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 4096
    .kernarg_segment_align: 8
    .kernarg_segment_size: 288
    .max_flat_workgroup_size: 1024
    .name:           multiply_lds
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         multiply_lds.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     64
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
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
      - .offset:         248
        .size:           4
        .value_kind:     hidden_private_base
      - .offset:         252
        .size:           4
        .value_kind:     hidden_shared_base
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 312
    .max_flat_workgroup_size: 1024
    .name:           nbody
    .private_segment_fixed_size: 0
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         nbody.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx803
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
