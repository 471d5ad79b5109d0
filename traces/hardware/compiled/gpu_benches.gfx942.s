	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx942"
	.amdhsa_code_object_version 5
	.protected	stream_init
	.globl	stream_init
	.p2align	8
	.type	stream_init,@function
stream_init:
	s_load_dword s3, s[0:1], 0x3c
	s_load_dwordx2 s[4:5], s[0:1], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_u64_e32 vcc, s[4:5], v[0:1]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB0_3
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	s_load_dword s4, s[0:1], 0x28
	v_mov_b32_e32 v4, 0xd70a3d71
	v_mov_b32_e32 v5, 0x3fcd70a3
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[2:3]
	s_bitcmp0_b32 s4, 0
	global_store_dwordx2 v[2:3], v[4:5], off
	s_cbranch_scc1 .LBB0_3
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[0:1], v0
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB0_3:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_init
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
		.amdhsa_next_free_vgpr 6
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
.Lfunc_end0:
	.size	stream_init, .Lfunc_end0-stream_init

	.protected	stream_read
	.globl	stream_read
	.p2align	8
	.type	stream_read,@function
stream_read:
	s_load_dword s3, s[0:1], 0x3c
	s_load_dwordx2 s[4:5], s[0:1], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_u64_e32 vcc, s[4:5], v[0:1]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_5
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0x405ec000
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[6:7]
	global_load_dwordx2 v[2:3], v[2:3], off
	s_waitcnt vmcnt(0)
	v_cmp_eq_f64_e32 vcc, s[2:3], v[2:3]
	v_lshl_add_u64 v[2:3], v[0:1], 3, s[4:5]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_3
	v_mov_b32_e32 v4, 0
	v_mov_b32_e32 v5, 0x405ec000
	global_store_dwordx2 v[2:3], v[4:5], off
.LBB1_3:
	s_or_b64 exec, exec, s[2:3]
	s_load_dword s0, s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	s_bitcmp0_b32 s0, 0
	s_cbranch_scc1 .LBB1_5
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[0:1], v0
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB1_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_read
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
		.amdhsa_next_free_vgpr 6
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
.Lfunc_end1:
	.size	stream_read, .Lfunc_end1-stream_read

	.protected	stream_triad
	.globl	stream_triad
	.p2align	8
	.type	stream_triad,@function
stream_triad:
	s_load_dword s3, s[0:1], 0x3c
	s_load_dwordx2 s[4:5], s[0:1], 0x20
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_and_b32 s3, s3, 0xffff
	s_mul_i32 s2, s2, s3
	v_add_u32_e32 v0, s2, v0
	v_cmp_gt_u64_e32 vcc, s[4:5], v[0:1]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB2_3
	s_load_dwordx8 s[4:11], s[0:1], 0x0
	v_lshlrev_b64 v[2:3], 3, v[0:1]
	s_load_dword s0, s[0:1], 0x28
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u64 v[4:5], s[6:7], 0, v[2:3]
	v_lshl_add_u64 v[6:7], s[10:11], 0, v[2:3]
	v_lshl_add_u64 v[8:9], s[8:9], 0, v[2:3]
	global_load_dwordx2 v[10:11], v[4:5], off
	global_load_dwordx2 v[12:13], v[6:7], off
	global_load_dwordx2 v[14:15], v[8:9], off
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[2:3]
	s_bitcmp0_b32 s0, 0
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[14:15], v[10:11], v[12:13]
	global_store_dwordx2 v[2:3], v[14:15], off
	s_cbranch_scc1 .LBB2_3
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[0:1], v0
	s_waitcnt lgkmcnt(0)
	global_store_dwordx2 v[2:3], v[0:1], off
.LBB2_3:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel stream_triad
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
		.amdhsa_next_free_vgpr 16
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 16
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
	.size	stream_triad, .Lfunc_end2-stream_triad

	.protected	cache_read_4
	.globl	cache_read_4
	.p2align	8
	.type	cache_read_4,@function
cache_read_4:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v28, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB3_3
	s_ashr_i32 s9, s2, 31
	s_mov_b32 s8, s2
	s_lshl_b64 s[0:1], s[8:9], 4
	s_add_u32 s6, s6, s0
	v_mov_b32_e32 v29, v2
	s_addc_u32 s7, s7, s1
	v_lshl_add_u64 v[0:1], s[6:7], 0, v[28:29]
	s_mov_b64 s[6:7], 0x800
	v_lshl_add_u64 v[30:31], v[0:1], 0, s[6:7]
	s_lshl_b64 s[6:7], s[8:9], 9
	s_add_u32 s8, s0, 0xfffff800
	s_addc_u32 s9, s1, -1
	s_add_u32 s10, s0, 0x800
	s_addc_u32 s11, s1, 0
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB3_2:
	global_load_dwordx4 v[6:9], v[30:31], off
	global_load_dwordx4 v[10:13], v[30:31], off offset:-2048
	v_lshl_add_u64 v[0:1], v[30:31], 0, s[8:9]
	global_load_dwordx4 v[32:35], v[0:1], off
	global_load_dwordx4 v[36:39], v[0:1], off offset:2048
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	global_load_dwordx4 v[40:43], v[0:1], off
	global_load_dwordx4 v[46:49], v[0:1], off offset:2048
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	global_load_dwordx4 v[52:55], v[0:1], off
	global_load_dwordx4 v[56:59], v[0:1], off offset:2048
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	global_load_dwordx4 v[24:27], v[0:1], off
	global_load_dwordx4 v[70:73], v[0:1], off offset:2048
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	global_load_dwordx4 v[16:19], v[0:1], off
	global_load_dwordx4 v[20:23], v[0:1], off offset:2048
	v_lshl_add_u64 v[14:15], v[0:1], 0, s[0:1]
	v_lshl_add_u64 v[62:63], v[14:15], 0, s[0:1]
	v_lshl_add_u64 v[30:31], v[30:31], 0, s[6:7]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[60:61], v[12:13], v[8:9], v[4:5]
	v_pk_fma_f32 v[44:45], v[10:11], v[6:7], v[2:3]
	global_load_dwordx4 v[0:3], v[14:15], off
	global_load_dwordx4 v[4:7], v[14:15], off offset:2048
	global_load_dwordx4 v[8:11], v[62:63], off
	s_waitcnt vmcnt(11)
	v_pk_mul_f32 v[68:69], v[34:35], v[38:39]
	global_load_dwordx4 v[12:15], v[62:63], off offset:2048
	v_pk_mul_f32 v[66:67], v[32:33], v[36:37]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[50:51], v[42:43], v[48:49]
	v_pk_mul_f32 v[40:41], v[40:41], v[46:47]
	v_lshl_add_u64 v[32:33], v[62:63], 0, s[10:11]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[62:63], v[54:55], v[58:59]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[54:55], v[24:25], v[70:71]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[58:59], v[18:19], v[22:23]
	v_pk_fma_f32 v[22:23], v[60:61], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[44:45], s[2:3], v[66:67] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[48:49], v[52:53], v[56:57]
	v_pk_fma_f32 v[44:45], v[22:23], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[24:25], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[64:65], v[26:27], v[72:73]
	v_pk_fma_f32 v[60:61], v[44:45], s[2:3], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[50:51], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[56:57], v[16:17], v[20:21]
	v_pk_fma_f32 v[60:61], v[60:61], s[2:3], v[64:65] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[62:63], v[48:49], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[58:59], v[60:61], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[56:57], v[62:63], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[34:35], v[32:33], 0, s[8:9]
	v_lshl_add_u64 v[36:37], v[34:35], 0, s[0:1]
	v_lshl_add_u64 v[38:39], v[36:37], 0, s[0:1]
	v_lshl_add_u64 v[26:27], v[38:39], 0, s[0:1]
	v_lshl_add_u64 v[42:43], v[26:27], 0, s[0:1]
	v_lshl_add_u64 v[46:47], v[42:43], 0, s[0:1]
	v_lshl_add_u64 v[52:53], v[46:47], 0, s[0:1]
	v_lshl_add_u64 v[16:17], v[52:53], 0, s[10:11]
	v_lshl_add_u64 v[18:19], v[16:17], 0, s[8:9]
	v_lshl_add_u64 v[20:21], v[18:19], 0, s[0:1]
	v_lshl_add_u64 v[22:23], v[20:21], 0, s[0:1]
	v_lshl_add_u64 v[24:25], v[22:23], 0, s[0:1]
	v_lshl_add_u64 v[40:41], v[24:25], 0, s[0:1]
	v_lshl_add_u64 v[44:45], v[40:41], 0, s[0:1]
	v_lshl_add_u64 v[50:51], v[44:45], 0, s[0:1]
	v_lshl_add_u64 v[48:49], v[50:51], 0, s[10:11]
	v_lshl_add_u64 v[54:55], v[48:49], 0, s[8:9]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5]
	v_pk_fma_f32 v[2:3], v[58:59], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[56:57], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[10:11], v[14:15]
	v_pk_mul_f32 v[6:7], v[8:9], v[12:13]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[4:7], v[32:33], off
	global_load_dwordx4 v[8:11], v[32:33], off offset:-2048
	global_load_dwordx4 v[12:15], v[34:35], off
	global_load_dwordx4 v[56:59], v[34:35], off offset:2048
	global_load_dwordx4 v[60:63], v[36:37], off
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[32:33], v[10:11], v[6:7], v[2:3]
	v_pk_fma_f32 v[34:35], v[8:9], v[4:5], v[0:1]
	global_load_dwordx4 v[0:3], v[36:37], off offset:2048
	global_load_dwordx4 v[4:7], v[38:39], off
	global_load_dwordx4 v[8:11], v[38:39], off offset:2048
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[36:37], v[14:15], v[58:59]
	v_pk_mul_f32 v[38:39], v[12:13], v[56:57]
	global_load_dwordx4 v[12:15], v[26:27], off
	v_pk_fma_f32 v[32:33], v[32:33], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[34:35], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[56:57], v[62:63], v[2:3]
	v_pk_mul_f32 v[58:59], v[60:61], v[0:1]
	global_load_dwordx4 v[0:3], v[26:27], off offset:2048
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[26:27], v[6:7], v[10:11]
	v_pk_mul_f32 v[60:61], v[4:5], v[8:9]
	global_load_dwordx4 v[4:7], v[42:43], off
	global_load_dwordx4 v[8:11], v[42:43], off offset:2048
	v_pk_fma_f32 v[32:33], v[32:33], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[34:35], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[26:27], v[32:33], s[2:3], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[32:33], v[34:35], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[14:15], v[14:15], v[2:3]
	v_pk_mul_f32 v[12:13], v[12:13], v[0:1]
	global_load_dwordx4 v[0:3], v[46:47], off
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[10:11], v[6:7], v[10:11]
	v_pk_mul_f32 v[8:9], v[4:5], v[8:9]
	global_load_dwordx4 v[4:7], v[46:47], off offset:2048
	v_pk_fma_f32 v[14:15], v[26:27], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[32:33], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[14:15], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[12:13], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[42:43], v[2:3], v[6:7]
	v_pk_mul_f32 v[46:47], v[0:1], v[4:5]
	global_load_dwordx4 v[0:3], v[52:53], off
	global_load_dwordx4 v[4:7], v[52:53], off offset:2048
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[6:7], v[2:3], v[6:7]
	v_pk_mul_f32 v[52:53], v[0:1], v[4:5]
	v_pk_fma_f32 v[6:7], v[10:11], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[8:9], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[6:7], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[10:11], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[10:13], v[16:17], off
	global_load_dwordx4 v[32:35], v[16:17], off offset:-2048
	global_load_dwordx4 v[36:39], v[18:19], off
	global_load_dwordx4 v[56:59], v[18:19], off offset:2048
	global_load_dwordx4 v[60:63], v[20:21], off
	global_load_dwordx4 v[64:67], v[20:21], off offset:2048
	v_lshl_add_u64 v[0:1], v[54:55], 0, s[0:1]
	v_lshl_add_u64 v[2:3], v[0:1], 0, s[0:1]
	v_lshl_add_u64 v[4:5], v[2:3], 0, s[0:1]
	v_lshl_add_u64 v[68:69], v[4:5], 0, s[0:1]
	v_lshl_add_u64 v[70:71], v[68:69], 0, s[0:1]
	v_lshl_add_u64 v[72:73], v[70:71], 0, s[0:1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[26:27], v[34:35], v[12:13], v[8:9]
	v_pk_fma_f32 v[42:43], v[32:33], v[10:11], v[6:7]
	global_load_dwordx4 v[6:9], v[22:23], off
	global_load_dwordx4 v[10:13], v[22:23], off offset:2048
	global_load_dwordx4 v[14:17], v[24:25], off
	global_load_dwordx4 v[18:21], v[24:25], off offset:2048
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[38:39], v[38:39], v[58:59]
	v_pk_mul_f32 v[36:37], v[36:37], v[56:57]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[52:53], v[60:61], v[64:65]
	global_load_dwordx4 v[22:25], v[40:41], off
	global_load_dwordx4 v[32:35], v[40:41], off offset:2048
	v_pk_mul_f32 v[46:47], v[62:63], v[66:67]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[40:41], v[8:9], v[12:13]
	v_pk_mul_f32 v[56:57], v[6:7], v[10:11]
	global_load_dwordx4 v[6:9], v[44:45], off
	global_load_dwordx4 v[10:13], v[44:45], off offset:2048
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[58:59], v[16:17], v[20:21]
	v_pk_mul_f32 v[60:61], v[14:15], v[18:19]
	global_load_dwordx4 v[14:17], v[50:51], off
	global_load_dwordx4 v[18:21], v[50:51], off offset:2048
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[24:25], v[24:25], v[34:35]
	v_pk_mul_f32 v[22:23], v[22:23], v[32:33]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[8:9], v[12:13]
	v_pk_mul_f32 v[6:7], v[6:7], v[10:11]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[10:11], v[16:17], v[20:21]
	v_pk_mul_f32 v[12:13], v[14:15], v[18:19]
	v_pk_fma_f32 v[14:15], v[26:27], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[42:43], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[14:15], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[16:17], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[8:9], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[10:13], v[48:49], off
	global_load_dwordx4 v[14:17], v[48:49], off offset:-2048
	global_load_dwordx4 v[18:21], v[54:55], off
	global_load_dwordx4 v[22:25], v[54:55], off offset:2048
	global_load_dwordx4 v[32:35], v[0:1], off
	global_load_dwordx4 v[36:39], v[0:1], off offset:2048
	global_load_dwordx4 v[40:43], v[2:3], off
	global_load_dwordx4 v[44:47], v[2:3], off offset:2048
	global_load_dwordx4 v[50:53], v[4:5], off
	global_load_dwordx4 v[56:59], v[4:5], off offset:2048
	s_nop 0
	global_load_dwordx4 v[0:3], v[68:69], off
	global_load_dwordx4 v[60:63], v[68:69], off offset:2048
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[26:27], v[16:17], v[12:13], v[8:9]
	v_pk_fma_f32 v[48:49], v[14:15], v[10:11], v[6:7]
	global_load_dwordx4 v[4:7], v[70:71], off
	global_load_dwordx4 v[8:11], v[70:71], off offset:2048
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[22:23], v[18:19], v[22:23]
	global_load_dwordx4 v[12:15], v[72:73], off
	global_load_dwordx4 v[16:19], v[72:73], off offset:2048
	v_pk_mul_f32 v[20:21], v[20:21], v[24:25]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[24:25], v[34:35], v[38:39]
	v_pk_mul_f32 v[32:33], v[32:33], v[36:37]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[34:35], v[42:43], v[46:47]
	v_pk_mul_f32 v[36:37], v[40:41], v[44:45]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[38:39], v[52:53], v[58:59]
	v_pk_mul_f32 v[40:41], v[50:51], v[56:57]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[2:3], v[2:3], v[62:63]
	v_pk_mul_f32 v[0:1], v[0:1], v[60:61]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[6:7], v[6:7], v[10:11]
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[14:15], v[18:19]
	v_pk_mul_f32 v[10:11], v[12:13], v[16:17]
	v_pk_fma_f32 v[12:13], v[26:27], s[2:3], v[20:21] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[48:49], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[12:13], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[14:15], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[4:5], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .LBB3_2
	s_branch .LBB3_4
.LBB3_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB3_4:
	v_add_f32_e32 v0, v2, v3
	v_add_f32_e32 v0, v4, v0
	v_add_f32_e32 v0, v5, v0
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB3_6
	global_store_dwordx4 v28, v[2:5], s[4:5]
.LBB3_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 74
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 76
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
	.size	cache_read_4, .Lfunc_end3-cache_read_4

	.protected	cache_read_8
	.globl	cache_read_8
	.p2align	8
	.type	cache_read_8,@function
cache_read_8:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v42, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB4_3
	s_ashr_i32 s9, s2, 31
	s_mov_b32 s8, s2
	s_lshl_b64 s[0:1], s[8:9], 4
	s_add_u32 s6, s6, s0
	v_mov_b32_e32 v43, v2
	s_addc_u32 s7, s7, s1
	s_lshl_b64 s[8:9], s[8:9], 9
	v_lshl_add_u64 v[0:1], s[6:7], 0, v[42:43]
	s_mov_b64 s[6:7], 0x1000
	s_add_u32 s10, s0, 0xfffff000
	v_lshl_add_u64 v[44:45], v[0:1], 0, s[6:7]
	s_addc_u32 s11, s1, -1
	s_movk_i32 s12, 0x1000
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB4_2:
	global_load_dwordx4 v[10:13], v[44:45], off
	global_load_dwordx4 v[26:29], v[44:45], off offset:-4096
	v_lshl_add_u64 v[0:1], v[44:45], 0, s[10:11]
	v_add_co_u32_e32 v8, vcc, s12, v0
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v9, vcc, 0, v1, vcc
	global_load_dwordx4 v[38:41], v[0:1], off
	global_load_dwordx4 v[46:49], v[8:9], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[10:11]
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v8, vcc, s12, v0
	v_lshl_add_u64 v[44:45], v[44:45], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v9, vcc, 0, v1, vcc
	global_load_dwordx4 v[58:61], v[0:1], off
	global_load_dwordx4 v[62:65], v[8:9], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[10:11]
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v8, vcc, s12, v0
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[52:53], v[28:29], v[12:13], v[4:5]
	v_addc_co_u32_e32 v9, vcc, 0, v1, vcc
	global_load_dwordx4 v[18:21], v[0:1], off
	global_load_dwordx4 v[30:33], v[8:9], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[10:11]
	global_load_dwordx4 v[14:17], v[0:1], off
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s12, v0
	v_pk_fma_f32 v[4:5], v[26:27], v[10:11], v[2:3]
	s_nop 0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[34:37], v[0:1], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[10:11]
	global_load_dwordx4 v[6:9], v[0:1], off
	v_lshl_add_u64 v[50:51], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s12, v0
	v_lshl_add_u64 v[50:51], v[50:51], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[22:25], v[0:1], off
	v_add_co_u32_e32 v12, vcc, s12, v50
	v_lshl_add_u64 v[10:11], v[50:51], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v13, vcc, 0, v51, vcc
	global_load_dwordx4 v[0:3], v[50:51], off
	global_load_dwordx4 v[26:29], v[12:13], off
	v_lshl_add_u64 v[50:51], v[10:11], 0, s[10:11]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[56:57], v[38:39], v[46:47]
	v_add_co_u32_e32 v38, vcc, s12, v50
	v_pk_mul_f32 v[68:69], v[40:41], v[48:49]
	s_nop 0
	v_addc_co_u32_e32 v39, vcc, 0, v51, vcc
	global_load_dwordx4 v[10:13], v[50:51], off
	v_lshl_add_u64 v[46:47], v[50:51], 0, s[6:7]
	global_load_dwordx4 v[38:41], v[38:39], off
	v_lshl_add_u64 v[48:49], v[46:47], 0, s[0:1]
	v_lshl_add_u64 v[46:47], v[48:49], 0, s[10:11]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[50:51], v[58:59], v[62:63]
	v_pk_mul_f32 v[66:67], v[60:61], v[64:65]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[58:59], v[20:21], v[32:33]
	v_lshl_add_u64 v[20:21], v[46:47], 0, s[6:7]
	v_lshl_add_u64 v[20:21], v[20:21], 0, s[10:11]
	v_pk_mul_f32 v[54:55], v[18:19], v[30:31]
	v_add_co_u32_e32 v18, vcc, s12, v46
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[60:61], v[16:17], v[36:37]
	v_lshl_add_u64 v[16:17], v[20:21], 0, s[6:7]
	v_lshl_add_u64 v[32:33], v[16:17], 0, s[10:11]
	v_pk_mul_f32 v[14:15], v[14:15], v[34:35]
	v_addc_co_u32_e32 v19, vcc, 0, v47, vcc
	v_add_co_u32_e32 v30, vcc, s12, v20
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[16:17], v[6:7], v[22:23]
	v_lshl_add_u64 v[6:7], v[32:33], 0, s[6:7]
	v_lshl_add_u64 v[34:35], v[6:7], 0, s[10:11]
	v_pk_mul_f32 v[62:63], v[8:9], v[24:25]
	v_addc_co_u32_e32 v31, vcc, 0, v21, vcc
	v_add_co_u32_e32 v24, vcc, s12, v32
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[64:65], v[0:1], v[26:27]
	v_lshl_add_u64 v[0:1], v[34:35], 0, s[6:7]
	v_pk_mul_f32 v[22:23], v[2:3], v[28:29]
	v_lshl_add_u64 v[28:29], v[0:1], 0, s[10:11]
	v_lshl_add_u64 v[0:1], v[28:29], 0, s[6:7]
	v_pk_fma_f32 v[2:3], v[52:53], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v25, vcc, 0, v33, vcc
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[66:67] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[72:73], v[10:11], v[38:39]
	v_lshl_add_u64 v[38:39], v[0:1], 0, s[10:11]
	v_lshl_add_u64 v[0:1], v[38:39], 0, s[6:7]
	v_lshl_add_u64 v[52:53], v[0:1], 0, s[10:11]
	v_pk_fma_f32 v[0:1], v[4:5], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[70:71], v[12:13], v[40:41]
	v_pk_fma_f32 v[6:7], v[0:1], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[2:3], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[6:7], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[8:9], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[50:51], s[2:3], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[12:13], s[2:3], v[16:17] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[50:51], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[64:65] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[22:23], s[2:3], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[72:73] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[60:61], v[22:23], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[58:59], v[16:17], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[62:65], v[48:49], off
	global_load_dwordx4 v[66:69], v[48:49], off offset:-4096
	v_add_co_u32_e32 v26, vcc, s12, v34
	v_lshl_add_u64 v[4:5], v[52:53], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v27, vcc, 0, v35, vcc
	v_add_co_u32_e32 v36, vcc, s12, v28
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v37, vcc, 0, v29, vcc
	v_add_co_u32_e32 v40, vcc, s12, v38
	v_lshl_add_u64 v[0:1], v[4:5], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v41, vcc, 0, v39, vcc
	v_add_co_u32_e32 v56, vcc, s12, v52
	v_lshl_add_u64 v[10:11], v[0:1], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v57, vcc, 0, v53, vcc
	v_lshl_add_u64 v[6:7], v[10:11], 0, s[10:11]
	v_lshl_add_u64 v[10:11], v[6:7], 0, s[6:7]
	v_lshl_add_u64 v[10:11], v[10:11], 0, s[10:11]
	v_lshl_add_u64 v[14:15], v[10:11], 0, s[6:7]
	v_lshl_add_u64 v[14:15], v[14:15], 0, s[10:11]
	v_lshl_add_u64 v[22:23], v[14:15], 0, s[6:7]
	v_lshl_add_u64 v[22:23], v[22:23], 0, s[10:11]
	v_add_co_u32_e32 v2, vcc, s12, v0
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[64:65], v[68:69], v[64:65], v[60:61]
	v_pk_fma_f32 v[66:67], v[66:67], v[62:63], v[58:59]
	global_load_dwordx4 v[48:51], v[46:47], off
	global_load_dwordx4 v[58:61], v[18:19], off
	v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
	v_add_co_u32_e32 v8, vcc, s12, v6
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[68:69], v[50:51], v[60:61]
	v_pk_mul_f32 v[70:71], v[48:49], v[58:59]
	global_load_dwordx4 v[46:49], v[20:21], off
	global_load_dwordx4 v[58:61], v[30:31], off
	v_addc_co_u32_e32 v9, vcc, 0, v7, vcc
	v_add_co_u32_e32 v12, vcc, s12, v10
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[72:73], v[48:49], v[60:61]
	v_pk_mul_f32 v[74:75], v[46:47], v[58:59]
	global_load_dwordx4 v[18:21], v[32:33], off
	global_load_dwordx4 v[46:49], v[24:25], off
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	v_add_co_u32_e32 v16, vcc, s12, v14
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[76:77], v[20:21], v[48:49]
	v_pk_mul_f32 v[78:79], v[18:19], v[46:47]
	global_load_dwordx4 v[18:21], v[34:35], off
	global_load_dwordx4 v[30:33], v[26:27], off
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[62:63], v[20:21], v[32:33]
	v_pk_mul_f32 v[60:61], v[18:19], v[30:31]
	global_load_dwordx4 v[18:21], v[28:29], off
	global_load_dwordx4 v[24:27], v[36:37], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[58:59], v[20:21], v[26:27]
	v_pk_mul_f32 v[46:47], v[18:19], v[24:25]
	global_load_dwordx4 v[18:21], v[38:39], off
	global_load_dwordx4 v[24:27], v[40:41], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[48:49], v[20:21], v[26:27]
	v_pk_mul_f32 v[50:51], v[18:19], v[24:25]
	global_load_dwordx4 v[18:21], v[52:53], off
	global_load_dwordx4 v[24:27], v[56:57], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[52:53], v[20:21], v[26:27]
	v_pk_mul_f32 v[54:55], v[18:19], v[24:25]
	v_pk_fma_f32 v[24:25], v[64:65], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[26:27], v[66:67], s[2:3], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[24:25], s[2:3], v[72:73] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[26:27], v[26:27], s[2:3], v[74:75] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[38:39], v[34:35], s[2:3], v[76:77] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[40:41], v[26:27], s[2:3], v[78:79] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[56:57], v[38:39], s[2:3], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[60:61], v[40:41], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[58:59], v[56:57], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[60:61], v[60:61], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[58:59], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[60:61], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[48:49], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[50:51], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[50:51], v[48:49], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[52:53], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[52:55], v[4:5], off
	global_load_dwordx4 v[58:61], v[4:5], off offset:-4096
	v_lshl_add_u64 v[18:19], v[22:23], 0, s[6:7]
	v_lshl_add_u64 v[28:29], v[18:19], 0, s[10:11]
	v_lshl_add_u64 v[18:19], v[28:29], 0, s[6:7]
	v_lshl_add_u64 v[32:33], v[18:19], 0, s[10:11]
	v_lshl_add_u64 v[18:19], v[32:33], 0, s[6:7]
	v_lshl_add_u64 v[18:19], v[18:19], 0, s[0:1]
	v_lshl_add_u64 v[24:25], v[18:19], 0, s[10:11]
	v_lshl_add_u64 v[34:35], v[24:25], 0, s[6:7]
	v_lshl_add_u64 v[34:35], v[34:35], 0, s[10:11]
	v_lshl_add_u64 v[62:63], v[34:35], 0, s[6:7]
	v_lshl_add_u64 v[40:41], v[62:63], 0, s[10:11]
	v_add_co_u32_e32 v20, vcc, s12, v22
	v_lshl_add_u64 v[56:57], v[40:41], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v21, vcc, 0, v23, vcc
	v_add_co_u32_e32 v30, vcc, s12, v28
	v_lshl_add_u64 v[56:57], v[56:57], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v31, vcc, 0, v29, vcc
	v_add_co_u32_e32 v36, vcc, s12, v32
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[60:61], v[54:55], v[50:51]
	v_pk_fma_f32 v[62:63], v[58:59], v[52:53], v[48:49]
	global_load_dwordx4 v[50:53], v[0:1], off
	global_load_dwordx4 v[58:61], v[2:3], off
	v_addc_co_u32_e32 v37, vcc, 0, v33, vcc
	v_lshl_add_u64 v[48:49], v[56:57], 0, s[6:7]
	v_lshl_add_u64 v[48:49], v[48:49], 0, s[10:11]
	v_add_co_u32_e32 v26, vcc, s12, v24
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[60:61], v[52:53], v[60:61]
	v_pk_mul_f32 v[58:59], v[50:51], v[58:59]
	global_load_dwordx4 v[0:3], v[6:7], off
	global_load_dwordx4 v[50:53], v[8:9], off
	v_addc_co_u32_e32 v27, vcc, 0, v25, vcc
	v_add_co_u32_e32 v38, vcc, s12, v34
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[52:53], v[2:3], v[52:53]
	v_pk_mul_f32 v[50:51], v[0:1], v[50:51]
	global_load_dwordx4 v[0:3], v[10:11], off
	global_load_dwordx4 v[6:9], v[12:13], off
	v_addc_co_u32_e32 v39, vcc, 0, v35, vcc
	v_add_co_u32_e32 v46, vcc, s12, v40
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[10:11], v[2:3], v[8:9]
	v_pk_mul_f32 v[12:13], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[14:15], off
	global_load_dwordx4 v[6:9], v[16:17], off
	v_addc_co_u32_e32 v47, vcc, 0, v41, vcc
	v_add_co_u32_e32 v4, vcc, s12, v56
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[2:3], v[8:9]
	v_pk_mul_f32 v[16:17], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[22:23], off
	global_load_dwordx4 v[6:9], v[20:21], off
	v_addc_co_u32_e32 v5, vcc, 0, v57, vcc
	v_add_co_u32_e32 v64, vcc, s12, v48
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[20:21], v[2:3], v[8:9]
	v_pk_mul_f32 v[22:23], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[28:29], off
	global_load_dwordx4 v[6:9], v[30:31], off
	v_addc_co_u32_e32 v65, vcc, 0, v49, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[28:29], v[2:3], v[8:9]
	v_pk_mul_f32 v[30:31], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[32:33], off
	global_load_dwordx4 v[6:9], v[36:37], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[0:1], v[0:1], v[6:7]
	v_lshl_add_u64 v[6:7], v[48:49], 0, s[6:7]
	v_lshl_add_u64 v[66:67], v[6:7], 0, s[10:11]
	v_lshl_add_u64 v[6:7], v[66:67], 0, s[6:7]
	v_pk_mul_f32 v[2:3], v[2:3], v[8:9]
	v_pk_fma_f32 v[8:9], v[54:55], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[68:69], v[6:7], 0, s[10:11]
	v_pk_fma_f32 v[6:7], v[62:63], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[16:17] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[20:21] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[30:31] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[8:9], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[6:7], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[6:9], v[18:19], off
	global_load_dwordx4 v[10:13], v[18:19], off offset:-4096
	global_load_dwordx4 v[14:17], v[24:25], off
	global_load_dwordx4 v[20:23], v[26:27], off
	global_load_dwordx4 v[28:31], v[34:35], off
	global_load_dwordx4 v[50:53], v[38:39], off
	s_nop 0
	global_load_dwordx4 v[24:27], v[40:41], off
	global_load_dwordx4 v[32:35], v[46:47], off
	global_load_dwordx4 v[36:39], v[56:57], off
	s_nop 0
	global_load_dwordx4 v[54:57], v[4:5], off
	v_add_co_u32_e32 v60, vcc, s12, v66
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[40:41], v[12:13], v[8:9], v[2:3]
	v_addc_co_u32_e32 v61, vcc, 0, v67, vcc
	v_add_co_u32_e32 v58, vcc, s12, v68
	v_pk_fma_f32 v[62:63], v[10:11], v[6:7], v[0:1]
	s_nop 0
	v_addc_co_u32_e32 v59, vcc, 0, v69, vcc
	global_load_dwordx4 v[0:3], v[48:49], off
	global_load_dwordx4 v[4:7], v[64:65], off
	global_load_dwordx4 v[8:11], v[66:67], off
	s_nop 0
	global_load_dwordx4 v[46:49], v[60:61], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[22:23], v[16:17], v[22:23]
	v_pk_mul_f32 v[20:21], v[14:15], v[20:21]
	global_load_dwordx4 v[12:15], v[68:69], off
	global_load_dwordx4 v[16:19], v[58:59], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[30:31], v[30:31], v[52:53]
	v_pk_mul_f32 v[28:29], v[28:29], v[50:51]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[26:27], v[26:27], v[34:35]
	v_pk_mul_f32 v[24:25], v[24:25], v[32:33]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[32:33], v[38:39], v[56:57]
	v_pk_mul_f32 v[34:35], v[36:37], v[54:55]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[4:5], v[10:11], v[48:49]
	v_pk_mul_f32 v[6:7], v[8:9], v[46:47]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[14:15], v[18:19]
	v_pk_mul_f32 v[10:11], v[12:13], v[16:17]
	v_pk_fma_f32 v[12:13], v[40:41], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[62:63], s[2:3], v[20:21] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[30:31] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[12:13], s[2:3], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[12:13], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[14:15], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[4:5], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .LBB4_2
	s_branch .LBB4_4
.LBB4_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB4_4:
	v_add_f32_e32 v0, v2, v3
	v_add_f32_e32 v0, v4, v0
	v_add_f32_e32 v0, v5, v0
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB4_6
	global_store_dwordx4 v42, v[2:5], s[4:5]
.LBB4_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 80
		.amdhsa_next_free_sgpr 13
		.amdhsa_accum_offset 80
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
	.size	cache_read_8, .Lfunc_end4-cache_read_8

	.protected	cache_read_16
	.globl	cache_read_16
	.p2align	8
	.type	cache_read_16,@function
cache_read_16:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v18, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB5_3
	s_ashr_i32 s9, s2, 31
	s_mov_b32 s8, s2
	s_lshl_b64 s[0:1], s[8:9], 4
	s_add_u32 s6, s6, s0
	v_mov_b32_e32 v19, v2
	s_addc_u32 s7, s7, s1
	s_lshl_b64 s[8:9], s[8:9], 9
	v_lshl_add_u64 v[0:1], s[6:7], 0, v[18:19]
	s_mov_b64 s[6:7], 0x2000
	s_movk_i32 s10, 0xe000
	s_add_u32 s12, s0, 0xffffe000
	v_lshl_add_u64 v[20:21], v[0:1], 0, s[6:7]
	s_mov_b32 s11, -1
	s_addc_u32 s13, s1, -1
	s_movk_i32 s14, 0xe000
	s_movk_i32 s15, 0x2000
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB5_2:
	v_lshl_add_u64 v[0:1], v[20:21], 0, s[10:11]
	v_add_co_u32_e32 v6, vcc, 0xffffe000, v20
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v7, vcc, -1, v21, vcc
	global_load_dwordx4 v[10:13], v[20:21], off
	global_load_dwordx4 v[22:25], v[6:7], off
	global_load_dwordx4 v[26:29], v[0:1], off
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s15, v0
	v_lshl_add_u64 v[20:21], v[20:21], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[30:33], v[0:1], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[12:13]
	global_load_dwordx4 v[34:37], v[0:1], off
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s15, v0
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[68:69], v[28:29], v[32:33]
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[38:41], v[0:1], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[12:13]
	global_load_dwordx4 v[42:45], v[0:1], off
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s15, v0
	v_pk_mul_f32 v[66:67], v[26:27], v[30:31]
	s_nop 0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[48:51], v[0:1], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[12:13]
	global_load_dwordx4 v[14:17], v[0:1], off
	v_lshl_add_u64 v[6:7], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s15, v0
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[64:65], v[36:37], v[40:41]
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	global_load_dwordx4 v[60:63], v[0:1], off
	v_lshl_add_u64 v[0:1], v[6:7], 0, s[12:13]
	global_load_dwordx4 v[6:9], v[0:1], off
	v_lshl_add_u64 v[46:47], v[0:1], 0, s[6:7]
	v_add_co_u32_e32 v0, vcc, s15, v0
	v_lshl_add_u64 v[52:53], v[46:47], 0, s[12:13]
	s_nop 0
	v_addc_co_u32_e32 v1, vcc, 0, v1, vcc
	v_pk_fma_f32 v[46:47], v[24:25], v[12:13], v[4:5]
	v_pk_fma_f32 v[4:5], v[22:23], v[10:11], v[2:3]
	v_lshl_add_u64 v[10:11], v[52:53], 0, s[6:7]
	v_add_co_u32_e32 v12, vcc, s15, v52
	global_load_dwordx4 v[70:73], v[0:1], off
	s_nop 0
	v_addc_co_u32_e32 v13, vcc, 0, v53, vcc
	v_lshl_add_u64 v[22:23], v[10:11], 0, s[12:13]
	global_load_dwordx4 v[74:77], v[12:13], off
	v_lshl_add_u64 v[24:25], v[22:23], 0, s[6:7]
	global_load_dwordx4 v[10:13], v[22:23], off
	v_add_co_u32_e32 v22, vcc, s15, v22
	global_load_dwordx4 v[0:3], v[52:53], off
	s_nop 0
	v_addc_co_u32_e32 v23, vcc, 0, v23, vcc
	v_pk_mul_f32 v[54:55], v[34:35], v[38:39]
	global_load_dwordx4 v[38:41], v[22:23], off
	v_lshl_add_u64 v[24:25], v[24:25], 0, s[0:1]
	v_lshl_add_u64 v[22:23], v[24:25], 0, s[10:11]
	v_lshl_add_u64 v[22:23], v[22:23], 0, s[0:1]
	v_lshl_add_u64 v[28:29], v[22:23], 0, s[6:7]
	v_lshl_add_u64 v[28:29], v[28:29], 0, s[12:13]
	v_lshl_add_u64 v[32:33], v[28:29], 0, s[6:7]
	v_lshl_add_u64 v[32:33], v[32:33], 0, s[12:13]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[56:57], v[44:45], v[50:51]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[66:67] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[48:49], v[42:43], v[48:49]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v26, vcc, s14, v24
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v27, vcc, -1, v25, vcc
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[58:59], v[16:17], v[62:63]
	v_pk_mul_f32 v[14:15], v[14:15], v[60:61]
	v_add_co_u32_e32 v16, vcc, s15, v22
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[50:51], v[6:7], v[70:71]
	v_lshl_add_u64 v[6:7], v[32:33], 0, s[6:7]
	v_lshl_add_u64 v[36:37], v[6:7], 0, s[12:13]
	v_pk_mul_f32 v[60:61], v[8:9], v[72:73]
	v_addc_co_u32_e32 v17, vcc, 0, v23, vcc
	v_add_co_u32_e32 v30, vcc, s15, v28
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[52:53], v[0:1], v[74:75]
	v_lshl_add_u64 v[0:1], v[36:37], 0, s[6:7]
	v_pk_mul_f32 v[62:63], v[2:3], v[76:77]
	v_addc_co_u32_e32 v31, vcc, 0, v29, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[70:71], v[12:13], v[40:41]
	v_lshl_add_u64 v[40:41], v[0:1], 0, s[12:13]
	v_lshl_add_u64 v[0:1], v[40:41], 0, s[6:7]
	v_lshl_add_u64 v[44:45], v[0:1], 0, s[12:13]
	v_lshl_add_u64 v[2:3], v[44:45], 0, s[6:7]
	v_lshl_add_u64 v[66:67], v[2:3], 0, s[12:13]
	v_pk_fma_f32 v[0:1], v[46:47], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[2:3], v[66:67], 0, s[6:7]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[64:65] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[2:3], v[2:3], 0, s[0:1]
	v_pk_fma_f32 v[8:9], v[0:1], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[0:1], v[2:3], 0, s[10:11]
	v_lshl_add_u64 v[0:1], v[0:1], 0, s[0:1]
	v_pk_mul_f32 v[72:73], v[10:11], v[38:39]
	v_pk_fma_f32 v[10:11], v[8:9], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[8:9], v[0:1], 0, s[6:7]
	v_pk_fma_f32 v[12:13], v[4:5], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[8:9], v[8:9], 0, s[12:13]
	v_pk_fma_f32 v[14:15], v[10:11], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[48:49], v[8:9], 0, s[6:7]
	v_pk_fma_f32 v[50:51], v[12:13], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[12:13], v[48:49], 0, s[12:13]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[50:51], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[48:49], s[2:3], v[72:73] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[50:51], v[14:15], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[48:49], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[56:59], v[24:25], off
	global_load_dwordx4 v[60:63], v[26:27], off
	v_add_co_u32_e32 v34, vcc, s15, v32
	v_lshl_add_u64 v[64:65], v[12:13], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v35, vcc, 0, v33, vcc
	v_add_co_u32_e32 v38, vcc, s15, v36
	v_lshl_add_u64 v[24:25], v[64:65], 0, s[12:13]
	s_nop 0
	v_addc_co_u32_e32 v39, vcc, 0, v37, vcc
	v_add_co_u32_e32 v42, vcc, s15, v40
	v_lshl_add_u64 v[64:65], v[24:25], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v43, vcc, 0, v41, vcc
	v_add_co_u32_e32 v46, vcc, s15, v44
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[62:63], v[58:59], v[50:51]
	v_pk_fma_f32 v[60:61], v[60:61], v[56:57], v[48:49]
	global_load_dwordx4 v[48:51], v[22:23], off
	global_load_dwordx4 v[56:59], v[16:17], off
	v_addc_co_u32_e32 v47, vcc, 0, v45, vcc
	v_add_co_u32_e32 v54, vcc, s15, v66
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[16:17], v[50:51], v[58:59]
	v_pk_mul_f32 v[22:23], v[48:49], v[56:57]
	global_load_dwordx4 v[48:51], v[28:29], off
	global_load_dwordx4 v[56:59], v[30:31], off
	v_addc_co_u32_e32 v55, vcc, 0, v67, vcc
	v_pk_fma_f32 v[16:17], v[62:63], s[2:3], v[16:17] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[60:61], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v6, vcc, s14, v2
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[68:69], v[50:51], v[58:59]
	v_pk_mul_f32 v[70:71], v[48:49], v[56:57]
	global_load_dwordx4 v[26:29], v[32:33], off
	global_load_dwordx4 v[48:51], v[34:35], off
	v_pk_fma_f32 v[22:23], v[22:23], s[2:3], v[70:71] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v7, vcc, -1, v3, vcc
	v_add_co_u32_e32 v4, vcc, s15, v0
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[72:73], v[28:29], v[50:51]
	v_pk_mul_f32 v[74:75], v[26:27], v[48:49]
	global_load_dwordx4 v[26:29], v[36:37], off
	global_load_dwordx4 v[30:33], v[38:39], off
	v_pk_fma_f32 v[60:61], v[22:23], s[2:3], v[74:75] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v5, vcc, 0, v1, vcc
	v_add_co_u32_e32 v10, vcc, s15, v8
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[38:39], v[28:29], v[32:33]
	v_pk_mul_f32 v[34:35], v[26:27], v[30:31]
	global_load_dwordx4 v[26:29], v[40:41], off
	global_load_dwordx4 v[30:33], v[42:43], off
	v_pk_fma_f32 v[60:61], v[60:61], s[2:3], v[34:35] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v11, vcc, 0, v9, vcc
	v_add_co_u32_e32 v14, vcc, s15, v12
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[58:59], v[28:29], v[32:33]
	v_pk_mul_f32 v[42:43], v[26:27], v[30:31]
	global_load_dwordx4 v[26:29], v[44:45], off
	global_load_dwordx4 v[30:33], v[46:47], off
	v_pk_fma_f32 v[60:61], v[60:61], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[52:53], v[28:29], v[32:33]
	v_pk_mul_f32 v[48:49], v[26:27], v[30:31]
	global_load_dwordx4 v[26:29], v[66:67], off
	global_load_dwordx4 v[30:33], v[54:55], off
	v_pk_fma_f32 v[48:49], v[60:61], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[28:29], v[32:33]
	v_lshl_add_u64 v[28:29], v[64:65], 0, s[12:13]
	v_pk_mul_f32 v[56:57], v[26:27], v[30:31]
	v_lshl_add_u64 v[30:31], v[28:29], 0, s[6:7]
	v_lshl_add_u64 v[36:37], v[30:31], 0, s[12:13]
	v_lshl_add_u64 v[30:31], v[36:37], 0, s[6:7]
	v_lshl_add_u64 v[44:45], v[30:31], 0, s[12:13]
	v_pk_fma_f32 v[30:31], v[16:17], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[48:49], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[46:47], v[30:31], s[2:3], v[72:73] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v26, vcc, s15, v24
	v_pk_fma_f32 v[46:47], v[46:47], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v27, vcc, 0, v25, vcc
	v_pk_fma_f32 v[58:59], v[46:47], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v32, vcc, s15, v28
	v_pk_fma_f32 v[52:53], v[58:59], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v33, vcc, 0, v29, vcc
	v_pk_fma_f32 v[52:53], v[52:53], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v40, vcc, s15, v36
	v_pk_mul_f32 v[54:55], v[52:53], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[48:49], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[56:59], v[2:3], off
	global_load_dwordx4 v[60:63], v[6:7], off
	v_addc_co_u32_e32 v41, vcc, 0, v37, vcc
	v_add_co_u32_e32 v50, vcc, s15, v44
	v_lshl_add_u64 v[16:17], v[44:45], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v45, vcc
	v_lshl_add_u64 v[16:17], v[16:17], 0, s[0:1]
	v_lshl_add_u64 v[30:31], v[16:17], 0, s[10:11]
	v_lshl_add_u64 v[30:31], v[30:31], 0, s[0:1]
	v_lshl_add_u64 v[38:39], v[30:31], 0, s[6:7]
	v_lshl_add_u64 v[38:39], v[38:39], 0, s[12:13]
	v_add_co_u32_e32 v22, vcc, s14, v16
	v_lshl_add_u64 v[46:47], v[38:39], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v23, vcc, -1, v17, vcc
	v_lshl_add_u64 v[46:47], v[46:47], 0, s[12:13]
	v_add_co_u32_e32 v34, vcc, s15, v30
	v_lshl_add_u64 v[64:65], v[46:47], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e32 v35, vcc, 0, v31, vcc
	v_lshl_add_u64 v[6:7], v[64:65], 0, s[12:13]
	v_add_co_u32_e32 v42, vcc, s15, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[62:63], v[58:59], v[54:55]
	v_pk_fma_f32 v[60:61], v[60:61], v[56:57], v[52:53]
	global_load_dwordx4 v[52:55], v[0:1], off
	global_load_dwordx4 v[56:59], v[4:5], off
	v_lshl_add_u64 v[62:63], v[6:7], 0, s[6:7]
	v_addc_co_u32_e32 v43, vcc, 0, v39, vcc
	v_lshl_add_u64 v[64:65], v[62:63], 0, s[12:13]
	v_add_co_u32_e32 v2, vcc, s15, v46
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[0:1], v[54:55], v[58:59]
	v_pk_mul_f32 v[4:5], v[52:53], v[56:57]
	global_load_dwordx4 v[52:55], v[8:9], off
	global_load_dwordx4 v[56:59], v[10:11], off
	v_pk_fma_f32 v[0:1], v[48:49], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[60:61], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v3, vcc, 0, v47, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[58:59], v[54:55], v[58:59]
	v_pk_mul_f32 v[56:57], v[52:53], v[56:57]
	global_load_dwordx4 v[8:11], v[12:13], off
	global_load_dwordx4 v[52:55], v[14:15], off
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[10:11], v[54:55]
	v_pk_mul_f32 v[52:53], v[8:9], v[52:53]
	global_load_dwordx4 v[8:11], v[24:25], off
	global_load_dwordx4 v[12:15], v[26:27], off
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[24:25], v[10:11], v[14:15]
	v_pk_mul_f32 v[26:27], v[8:9], v[12:13]
	global_load_dwordx4 v[8:11], v[28:29], off
	global_load_dwordx4 v[12:15], v[32:33], off
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[26:27] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[28:29], v[10:11], v[14:15]
	v_pk_mul_f32 v[32:33], v[8:9], v[12:13]
	global_load_dwordx4 v[8:11], v[36:37], off
	global_load_dwordx4 v[12:15], v[40:41], off
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[32:33] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[36:37], v[10:11], v[14:15]
	v_pk_mul_f32 v[40:41], v[8:9], v[12:13]
	global_load_dwordx4 v[8:11], v[44:45], off
	global_load_dwordx4 v[12:15], v[50:51], off
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v44, vcc, s15, v6
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[10:11], v[10:11], v[14:15]
	v_pk_mul_f32 v[8:9], v[8:9], v[12:13]
	v_lshl_add_u64 v[12:13], v[64:65], 0, s[6:7]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_lshl_add_u64 v[68:69], v[12:13], 0, s[12:13]
	v_pk_mul_f32 v[10:11], v[0:1], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[4:5], s[2:3] op_sel_hi:[1,0]
	v_lshl_add_u64 v[12:13], v[68:69], 0, s[6:7]
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v45, vcc, 0, v7, vcc
	v_lshl_add_u64 v[72:73], v[12:13], 0, s[12:13]
	global_load_dwordx4 v[12:15], v[16:17], off
	global_load_dwordx4 v[24:27], v[22:23], off
	global_load_dwordx4 v[48:51], v[30:31], off
	global_load_dwordx4 v[52:55], v[34:35], off
	global_load_dwordx4 v[56:59], v[38:39], off
	global_load_dwordx4 v[60:63], v[42:43], off
	s_nop 0
	global_load_dwordx4 v[28:31], v[46:47], off
	global_load_dwordx4 v[32:35], v[2:3], off
	global_load_dwordx4 v[36:39], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[44:45], off
	v_add_co_u32_e32 v66, vcc, s15, v64
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[16:17], v[26:27], v[14:15], v[10:11]
	v_addc_co_u32_e32 v67, vcc, 0, v65, vcc
	v_add_co_u32_e32 v70, vcc, s15, v68
	v_pk_fma_f32 v[26:27], v[24:25], v[12:13], v[8:9]
	s_nop 0
	v_addc_co_u32_e32 v71, vcc, 0, v69, vcc
	global_load_dwordx4 v[4:7], v[64:65], off
	global_load_dwordx4 v[8:11], v[66:67], off
	global_load_dwordx4 v[12:15], v[68:69], off
	global_load_dwordx4 v[22:25], v[70:71], off
	v_add_co_u32_e32 v74, vcc, s15, v72
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[50:51], v[50:51], v[54:55]
	v_addc_co_u32_e32 v75, vcc, 0, v73, vcc
	global_load_dwordx4 v[40:43], v[72:73], off
	global_load_dwordx4 v[44:47], v[74:75], off
	v_pk_mul_f32 v[48:49], v[48:49], v[52:53]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[52:53], v[58:59], v[62:63]
	v_pk_mul_f32 v[54:55], v[56:57], v[60:61]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[30:31], v[30:31], v[34:35]
	v_pk_mul_f32 v[28:29], v[28:29], v[32:33]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[2:3], v[38:39], v[2:3]
	v_pk_mul_f32 v[0:1], v[36:37], v[0:1]
	v_pk_fma_f32 v[16:17], v[16:17], s[2:3], v[30:31] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[6:7], v[6:7], v[10:11]
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9]
	v_pk_fma_f32 v[2:3], v[16:17], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[10:11], v[12:13], v[22:23]
	v_pk_fma_f32 v[22:23], v[26:27], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[14:15], v[24:25]
	v_pk_fma_f32 v[22:23], v[22:23], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[22:23], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[12:13], v[42:43], v[46:47]
	v_pk_fma_f32 v[0:1], v[22:23], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[14:15], v[40:41], v[44:45]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[4:5], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .LBB5_2
	s_branch .LBB5_4
.LBB5_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB5_4:
	v_add_f32_e32 v0, v2, v3
	v_add_f32_e32 v0, v4, v0
	v_add_f32_e32 v0, v5, v0
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v0
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_6
	global_store_dwordx4 v18, v[2:5], s[4:5]
.LBB5_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_16
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 78
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 80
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
	.size	cache_read_16, .Lfunc_end5-cache_read_16

	.protected	cache_read_32
	.globl	cache_read_32
	.p2align	8
	.type	cache_read_32,@function
cache_read_32:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v5, 0
	v_lshlrev_b32_e32 v4, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB6_3
	s_ashr_i32 s41, s2, 31
	s_mov_b32 s40, s2
	s_lshl_b64 s[0:1], s[40:41], 4
	s_add_u32 s0, s6, s0
	s_addc_u32 s1, s7, s1
	s_lshl_b64 s[8:9], s[40:41], 8
	s_lshl_b64 s[10:11], s[40:41], 6
	s_add_u32 s10, s6, s10
	s_addc_u32 s11, s7, s11
	s_mul_i32 s12, s2, 0x50
	s_mul_hi_i32 s13, s2, 0x50
	s_add_u32 s12, s6, s12
	s_addc_u32 s13, s7, s13
	s_lshl_b64 s[14:15], s[40:41], 7
	s_add_u32 s14, s6, s14
	s_addc_u32 s15, s7, s15
	s_mul_i32 s16, s2, 0x90
	s_mul_hi_i32 s17, s2, 0x90
	s_add_u32 s16, s6, s16
	s_addc_u32 s17, s7, s17
	s_mul_i32 s18, s2, 0xc0
	s_mul_hi_i32 s19, s2, 0xc0
	s_add_u32 s18, s6, s18
	s_addc_u32 s19, s7, s19
	s_mul_i32 s20, s2, 0xd0
	s_mul_hi_i32 s21, s2, 0xd0
	s_add_u32 s20, s6, s20
	s_addc_u32 s21, s7, s21
	s_add_u32 s22, s6, s8
	s_addc_u32 s23, s7, s9
	s_mul_i32 s24, s2, 0xf0
	s_mul_hi_i32 s25, s2, 0xf0
	s_add_u32 s24, s6, s24
	s_addc_u32 s25, s7, s25
	s_mul_i32 s26, s2, 0xe0
	s_mul_hi_i32 s27, s2, 0xe0
	s_add_u32 s26, s6, s26
	s_addc_u32 s27, s7, s27
	s_mul_i32 s28, s2, 0xb0
	s_mul_hi_i32 s29, s2, 0xb0
	s_add_u32 s28, s6, s28
	s_addc_u32 s29, s7, s29
	s_mul_i32 s30, s2, 0xa0
	s_mul_hi_i32 s31, s2, 0xa0
	s_add_u32 s30, s6, s30
	s_addc_u32 s31, s7, s31
	s_mul_i32 s34, s2, 0x70
	s_mul_hi_i32 s33, s2, 0x70
	s_add_u32 s34, s6, s34
	s_addc_u32 s35, s7, s33
	s_mul_i32 s36, s2, 0x60
	s_mul_hi_i32 s33, s2, 0x60
	s_add_u32 s36, s6, s36
	s_addc_u32 s37, s7, s33
	s_mul_hi_i32 s33, s2, 48
	s_mul_i32 s2, s2, 48
	s_add_u32 s38, s6, s2
	s_addc_u32 s39, s7, s33
	s_lshl_b64 s[40:41], s[40:41], 5
	s_add_u32 s6, s6, s40
	s_addc_u32 s7, s7, s41
	s_movk_i32 s33, 0x4000
	s_movk_i32 s40, 0x2000
	s_movk_i32 s41, 0x6000
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v0, v5
	v_mov_b32_e32 v1, v5
	v_mov_b32_e32 v2, v5
	v_mov_b32_e32 v3, v5
.LBB6_2:
	v_lshl_add_u64 v[6:7], s[0:1], 0, v[4:5]
	v_add_co_u32_e32 v46, vcc, s33, v6
	v_lshl_add_u64 v[8:9], s[6:7], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v47, vcc, 0, v7, vcc
	global_load_dwordx4 v[38:41], v[6:7], off
	global_load_dwordx4 v[42:45], v[46:47], off
	v_add_co_u32_e32 v48, vcc, s40, v6
	v_lshl_add_u64 v[10:11], s[38:39], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v49, vcc, 0, v7, vcc
	v_add_co_u32_e32 v50, vcc, s41, v6
	v_lshl_add_u64 v[12:13], s[10:11], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v7, vcc
	v_add_co_u32_e32 v52, vcc, s41, v8
	v_lshl_add_u64 v[14:15], s[12:13], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v53, vcc, 0, v9, vcc
	v_add_co_u32_e32 v54, vcc, s40, v8
	v_lshl_add_u64 v[16:17], s[36:37], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v9, vcc
	v_add_co_u32_e32 v56, vcc, s33, v8
	v_lshl_add_u64 v[18:19], s[34:35], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v57, vcc, 0, v9, vcc
	v_add_co_u32_e32 v58, vcc, s41, v10
	v_lshl_add_u64 v[20:21], s[14:15], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v59, vcc, 0, v11, vcc
	v_add_co_u32_e32 v60, vcc, s40, v10
	v_lshl_add_u64 v[22:23], s[16:17], 0, v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v11, vcc
	v_lshl_add_u64 v[26:27], s[30:31], 0, v[4:5]
	v_lshl_add_u64 v[24:25], s[28:29], 0, v[4:5]
	v_lshl_add_u64 v[28:29], s[18:19], 0, v[4:5]
	v_lshl_add_u64 v[30:31], s[20:21], 0, v[4:5]
	v_lshl_add_u64 v[32:33], s[26:27], 0, v[4:5]
	v_lshl_add_u64 v[34:35], s[24:25], 0, v[4:5]
	v_lshl_add_u64 v[36:37], s[22:23], 0, v[4:5]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[40:41], v[44:45], v[2:3]
	v_pk_fma_f32 v[42:43], v[38:39], v[42:43], v[0:1]
	global_load_dwordx4 v[0:3], v[48:49], off
	global_load_dwordx4 v[38:41], v[50:51], off
	v_add_co_u32_e32 v44, vcc, s33, v10
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[2:3], v[40:41], v[6:7]
	v_pk_fma_f32 v[42:43], v[0:1], v[38:39], v[42:43]
	global_load_dwordx4 v[0:3], v[56:57], off
	global_load_dwordx4 v[38:41], v[8:9], off
	v_addc_co_u32_e32 v45, vcc, 0, v11, vcc
	v_add_co_u32_e32 v46, vcc, s33, v12
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[40:41], v[2:3]
	v_pk_mul_f32 v[8:9], v[38:39], v[0:1]
	v_pk_fma_f32 v[56:57], v[6:7], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[0:3], v[52:53], off
	v_pk_fma_f32 v[42:43], v[42:43], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[54:55], off
	v_addc_co_u32_e32 v47, vcc, 0, v13, vcc
	v_add_co_u32_e32 v62, vcc, s40, v12
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[52:53], v[8:9], v[2:3], v[56:57]
	v_pk_fma_f32 v[42:43], v[6:7], v[0:1], v[42:43]
	global_load_dwordx4 v[0:3], v[44:45], off
	global_load_dwordx4 v[6:9], v[10:11], off
	v_addc_co_u32_e32 v63, vcc, 0, v13, vcc
	v_add_co_u32_e32 v48, vcc, s41, v12
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[8:9], v[2:3]
	v_pk_mul_f32 v[6:7], v[6:7], v[0:1]
	v_pk_fma_f32 v[10:11], v[52:53], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[0:3], v[58:59], off
	v_pk_fma_f32 v[42:43], v[42:43], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[60:61], off
	v_addc_co_u32_e32 v49, vcc, 0, v13, vcc
	v_add_co_u32_e32 v38, vcc, s33, v14
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[10:11], v[8:9], v[2:3], v[10:11]
	v_pk_fma_f32 v[42:43], v[6:7], v[0:1], v[42:43]
	global_load_dwordx4 v[0:3], v[12:13], off
	global_load_dwordx4 v[6:9], v[46:47], off
	v_addc_co_u32_e32 v39, vcc, 0, v15, vcc
	v_add_co_u32_e32 v40, vcc, s40, v14
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[2:3], v[8:9]
	v_pk_mul_f32 v[6:7], v[0:1], v[6:7]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[0:3], v[62:63], off
	v_pk_fma_f32 v[12:13], v[42:43], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[48:49], off
	v_addc_co_u32_e32 v41, vcc, 0, v15, vcc
	v_add_co_u32_e32 v50, vcc, s41, v14
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[8:9], v[10:11]
	v_pk_fma_f32 v[0:1], v[0:1], v[6:7], v[12:13]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[6:9], v[14:15], off
	global_load_dwordx4 v[10:13], v[38:39], off
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v54, vcc, s41, v16
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[12:13], v[8:9], v[12:13], v[2:3]
	v_pk_fma_f32 v[10:11], v[6:7], v[10:11], v[0:1]
	global_load_dwordx4 v[0:3], v[40:41], off
	global_load_dwordx4 v[6:9], v[50:51], off
	v_addc_co_u32_e32 v55, vcc, 0, v17, vcc
	v_add_co_u32_e32 v44, vcc, s40, v16
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[12:13], v[2:3], v[8:9], v[12:13]
	v_addc_co_u32_e32 v45, vcc, 0, v17, vcc
	v_add_co_u32_e32 v56, vcc, s33, v16
	v_pk_fma_f32 v[10:11], v[0:1], v[6:7], v[10:11]
	s_nop 0
	v_addc_co_u32_e32 v57, vcc, 0, v17, vcc
	global_load_dwordx4 v[0:3], v[56:57], off
	global_load_dwordx4 v[6:9], v[16:17], off
	v_add_co_u32_e32 v64, vcc, s41, v18
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[8:9], v[2:3]
	v_pk_mul_f32 v[14:15], v[6:7], v[0:1]
	v_pk_fma_f32 v[2:3], v[12:13], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[54:55], off
	v_pk_fma_f32 v[14:15], v[10:11], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[10:13], v[44:45], off
	v_addc_co_u32_e32 v65, vcc, 0, v19, vcc
	v_add_co_u32_e32 v52, vcc, s40, v18
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[12:13], v[8:9], v[2:3]
	v_addc_co_u32_e32 v53, vcc, 0, v19, vcc
	v_add_co_u32_e32 v46, vcc, s33, v18
	v_pk_fma_f32 v[14:15], v[10:11], v[6:7], v[14:15]
	s_nop 0
	v_addc_co_u32_e32 v47, vcc, 0, v19, vcc
	global_load_dwordx4 v[6:9], v[46:47], off
	global_load_dwordx4 v[10:13], v[18:19], off
	v_add_co_u32_e32 v58, vcc, s33, v20
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	v_pk_mul_f32 v[10:11], v[10:11], v[6:7]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[64:65], off
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[10:13], v[52:53], off
	v_addc_co_u32_e32 v59, vcc, 0, v21, vcc
	v_add_co_u32_e32 v60, vcc, s40, v20
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[12:13], v[8:9], v[2:3]
	v_pk_fma_f32 v[14:15], v[10:11], v[6:7], v[14:15]
	global_load_dwordx4 v[6:9], v[20:21], off
	global_load_dwordx4 v[10:13], v[58:59], off
	v_addc_co_u32_e32 v61, vcc, 0, v21, vcc
	v_add_co_u32_e32 v42, vcc, s41, v20
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[8:9], v[12:13]
	v_addc_co_u32_e32 v43, vcc, 0, v21, vcc
	v_pk_mul_f32 v[10:11], v[6:7], v[10:11]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[60:61], off
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[10:13], v[42:43], off
	v_add_co_u32_e32 v38, vcc, s33, v22
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[8:9], v[12:13], v[2:3]
	v_pk_fma_f32 v[6:7], v[6:7], v[10:11], v[14:15]
	v_pk_mul_f32 v[8:9], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	v_addc_co_u32_e32 v39, vcc, 0, v23, vcc
	global_load_dwordx4 v[10:13], v[22:23], off
	global_load_dwordx4 v[14:17], v[38:39], off
	v_add_co_u32_e32 v48, vcc, s40, v22
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[12:13], v[16:17], v[8:9]
	v_addc_co_u32_e32 v49, vcc, 0, v23, vcc
	v_add_co_u32_e32 v62, vcc, s41, v22
	v_pk_fma_f32 v[14:15], v[10:11], v[14:15], v[6:7]
	s_nop 0
	v_addc_co_u32_e32 v63, vcc, 0, v23, vcc
	global_load_dwordx4 v[6:9], v[48:49], off
	global_load_dwordx4 v[10:13], v[62:63], off
	v_add_co_u32_e32 v40, vcc, s41, v26
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[8:9], v[12:13], v[2:3]
	v_addc_co_u32_e32 v41, vcc, 0, v27, vcc
	v_add_co_u32_e32 v50, vcc, s40, v26
	v_pk_fma_f32 v[14:15], v[6:7], v[10:11], v[14:15]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v27, vcc
	v_add_co_u32_e32 v56, vcc, s33, v26
	s_nop 1
	v_addc_co_u32_e32 v57, vcc, 0, v27, vcc
	global_load_dwordx4 v[6:9], v[56:57], off
	global_load_dwordx4 v[10:13], v[26:27], off
	v_add_co_u32_e32 v0, vcc, s41, v24
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	v_pk_mul_f32 v[10:11], v[10:11], v[6:7]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[6:9], v[40:41], off
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[10:13], v[50:51], off
	v_addc_co_u32_e32 v1, vcc, 0, v25, vcc
	v_add_co_u32_e32 v44, vcc, s40, v24
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[16:17], v[12:13], v[8:9], v[2:3]
	v_addc_co_u32_e32 v45, vcc, 0, v25, vcc
	v_add_co_u32_e32 v18, vcc, s33, v24
	v_pk_fma_f32 v[20:21], v[10:11], v[6:7], v[14:15]
	s_nop 0
	v_addc_co_u32_e32 v19, vcc, 0, v25, vcc
	global_load_dwordx4 v[6:9], v[18:19], off
	global_load_dwordx4 v[10:13], v[24:25], off
	v_add_co_u32_e32 v46, vcc, s33, v28
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[12:13], v[8:9]
	v_addc_co_u32_e32 v47, vcc, 0, v29, vcc
	v_pk_mul_f32 v[18:19], v[10:11], v[6:7]
	global_load_dwordx4 v[6:9], v[28:29], off
	global_load_dwordx4 v[10:13], v[46:47], off
	v_add_co_u32_e32 v54, vcc, s40, v28
	v_pk_fma_f32 v[26:27], v[16:17], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v29, vcc
	v_add_co_u32_e32 v52, vcc, s41, v28
	v_pk_fma_f32 v[18:19], v[20:21], s[2:3], v[18:19] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v53, vcc, 0, v29, vcc
	v_add_co_u32_e32 v58, vcc, s33, v30
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[22:23], v[8:9], v[12:13]
	v_pk_mul_f32 v[24:25], v[6:7], v[10:11]
	global_load_dwordx4 v[6:9], v[0:1], off
	global_load_dwordx4 v[10:13], v[44:45], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[54:55], off
	global_load_dwordx4 v[14:17], v[52:53], off
	v_addc_co_u32_e32 v59, vcc, 0, v31, vcc
	v_add_co_u32_e32 v64, vcc, s40, v30
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[8:9], v[12:13], v[8:9], v[26:27]
	v_addc_co_u32_e32 v65, vcc, 0, v31, vcc
	v_add_co_u32_e32 v66, vcc, s41, v30
	v_pk_fma_f32 v[6:7], v[10:11], v[6:7], v[18:19]
	s_nop 0
	v_addc_co_u32_e32 v67, vcc, 0, v31, vcc
	v_add_co_u32_e32 v60, vcc, s41, v32
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v33, vcc
	v_add_co_u32_e32 v68, vcc, s40, v32
	v_pk_fma_f32 v[6:7], v[6:7], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	s_nop 0
	v_addc_co_u32_e32 v69, vcc, 0, v33, vcc
	v_add_co_u32_e32 v38, vcc, s33, v32
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[16:17], v[8:9]
	v_addc_co_u32_e32 v39, vcc, 0, v33, vcc
	v_add_co_u32_e32 v70, vcc, s41, v34
	v_pk_fma_f32 v[0:1], v[0:1], v[14:15], v[6:7]
	s_nop 0
	v_addc_co_u32_e32 v71, vcc, 0, v35, vcc
	v_add_co_u32_e32 v48, vcc, s40, v34
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	s_nop 0
	v_addc_co_u32_e32 v49, vcc, 0, v35, vcc
	v_add_co_u32_e32 v42, vcc, s33, v34
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	s_nop 0
	v_addc_co_u32_e32 v43, vcc, 0, v35, vcc
	v_add_co_u32_e32 v56, vcc, s33, v36
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_nop 0
	v_addc_co_u32_e32 v57, vcc, 0, v37, vcc
	v_add_co_u32_e32 v62, vcc, s40, v36
	s_add_u32 s0, s0, s8
	s_nop 0
	v_addc_co_u32_e32 v63, vcc, 0, v37, vcc
	v_add_co_u32_e32 v50, vcc, s41, v36
	s_addc_u32 s1, s1, s9
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v37, vcc
	global_load_dwordx4 v[6:9], v[30:31], off
	global_load_dwordx4 v[10:13], v[58:59], off
	global_load_dwordx4 v[14:17], v[38:39], off
	global_load_dwordx4 v[18:21], v[32:33], off
	global_load_dwordx4 v[22:25], v[42:43], off
	global_load_dwordx4 v[26:29], v[34:35], off
	s_nop 0
	global_load_dwordx4 v[30:33], v[36:37], off
	global_load_dwordx4 v[38:41], v[56:57], off
	global_load_dwordx4 v[42:45], v[64:65], off
	s_nop 0
	global_load_dwordx4 v[34:37], v[66:67], off
	s_add_u32 s10, s10, s8
	s_addc_u32 s11, s11, s9
	s_add_u32 s12, s12, s8
	s_addc_u32 s13, s13, s9
	s_add_u32 s14, s14, s8
	s_addc_u32 s15, s15, s9
	s_add_u32 s16, s16, s8
	s_addc_u32 s17, s17, s9
	s_add_u32 s18, s18, s8
	s_addc_u32 s19, s19, s9
	s_add_u32 s20, s20, s8
	s_addc_u32 s21, s21, s9
	s_add_u32 s22, s22, s8
	s_addc_u32 s23, s23, s9
	s_add_u32 s24, s24, s8
	s_addc_u32 s25, s25, s9
	s_add_u32 s26, s26, s8
	s_addc_u32 s27, s27, s9
	s_add_u32 s28, s28, s8
	s_addc_u32 s29, s29, s9
	s_add_u32 s30, s30, s8
	s_addc_u32 s31, s31, s9
	s_add_u32 s34, s34, s8
	s_addc_u32 s35, s35, s9
	s_add_u32 s36, s36, s8
	s_addc_u32 s37, s37, s9
	s_add_u32 s38, s38, s8
	s_addc_u32 s39, s39, s9
	s_add_u32 s6, s6, s8
	s_addc_u32 s7, s7, s9
	s_cmp_lg_u32 s3, 0
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[52:53], v[8:9], v[12:13], v[2:3]
	v_pk_fma_f32 v[54:55], v[6:7], v[10:11], v[0:1]
	global_load_dwordx4 v[0:3], v[60:61], off
	global_load_dwordx4 v[6:9], v[68:69], off
	global_load_dwordx4 v[10:13], v[70:71], off
	s_nop 0
	global_load_dwordx4 v[46:49], v[48:49], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[56:57], v[20:21], v[16:17]
	v_pk_mul_f32 v[58:59], v[18:19], v[14:15]
	global_load_dwordx4 v[14:17], v[62:63], off
	global_load_dwordx4 v[18:21], v[50:51], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[24:25], v[28:29], v[24:25]
	v_pk_mul_f32 v[22:23], v[26:27], v[22:23]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[26:27], v[32:33], v[40:41]
	v_pk_mul_f32 v[28:29], v[30:31], v[38:39]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[30:31], v[44:45], v[36:37], v[52:53]
	v_pk_fma_f32 v[32:33], v[42:43], v[34:35], v[54:55]
	v_pk_fma_f32 v[30:31], v[30:31], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[32:33], v[32:33], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[2:3], v[8:9], v[2:3], v[30:31]
	v_pk_fma_f32 v[0:1], v[6:7], v[0:1], v[32:33]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[48:49], v[12:13], v[2:3]
	v_pk_fma_f32 v[0:1], v[46:47], v[10:11], v[0:1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[16:17], v[20:21], v[2:3]
	v_pk_fma_f32 v[0:1], v[14:15], v[18:19], v[0:1]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB6_2
	s_branch .LBB6_4
.LBB6_3:
	v_mov_b32_e32 v3, v5
	v_mov_b32_e32 v2, v5
	v_mov_b32_e32 v1, v5
	v_mov_b32_e32 v0, v5
.LBB6_4:
	v_add_f32_e32 v5, v0, v1
	v_add_f32_e32 v5, v2, v5
	v_add_f32_e32 v5, v3, v5
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v5
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_6
	global_store_dwordx4 v4, v[0:3], s[4:5]
.LBB6_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_32
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 72
		.amdhsa_next_free_sgpr 42
		.amdhsa_accum_offset 72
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
.Lfunc_end6:
	.size	cache_read_32, .Lfunc_end6-cache_read_32

	.protected	cache_read_64
	.globl	cache_read_64
	.p2align	8
	.type	cache_read_64,@function
cache_read_64:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v0, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB7_3
	s_ashr_i32 s1, s2, 31
	s_mov_b32 s0, s2
	s_lshl_b64 s[8:9], s[0:1], 4
	s_add_u32 s6, s6, s8
	v_mov_b32_e32 v1, v2
	s_addc_u32 s7, s7, s9
	v_lshl_add_u64 v[26:27], s[6:7], 0, v[0:1]
	s_lshl_b64 s[6:7], s[0:1], 7
	s_add_u32 s8, s8, 0xffff2000
	s_addc_u32 s9, s9, -1
	s_mov_b32 s12, 0x8000
	s_movk_i32 s13, 0x2000
	s_mov_b32 s14, 0xa000
	s_movk_i32 s15, 0x4000
	s_mov_b32 s16, 0xc000
	s_movk_i32 s17, 0x6000
	s_mov_b64 s[10:11], 0xe000
	s_mov_b32 s18, 0xe000
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB7_2:
	v_add_co_u32_e32 v18, vcc, 0x8000, v26
	v_lshl_add_u64 v[6:7], v[26:27], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v19, vcc, 0, v27, vcc
	v_add_co_u32_e32 v20, vcc, 0x2000, v26
	global_load_dwordx4 v[10:13], v[26:27], off
	s_nop 0
	v_addc_co_u32_e32 v21, vcc, 0, v27, vcc
	v_add_co_u32_e32 v30, vcc, 0xa000, v26
	v_lshl_add_u64 v[28:29], v[6:7], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v31, vcc, 0, v27, vcc
	v_add_co_u32_e32 v40, vcc, 0x4000, v26
	global_load_dwordx4 v[6:9], v[28:29], off
	s_nop 0
	v_addc_co_u32_e32 v41, vcc, 0, v27, vcc
	global_load_dwordx4 v[22:25], v[18:19], off
	global_load_dwordx4 v[14:17], v[20:21], off
	v_add_co_u32_e32 v44, vcc, 0xc000, v26
	global_load_dwordx4 v[18:21], v[30:31], off
	global_load_dwordx4 v[52:55], v[40:41], off
	v_addc_co_u32_e32 v45, vcc, 0, v27, vcc
	global_load_dwordx4 v[56:59], v[44:45], off
	v_add_co_u32_e32 v60, vcc, 0x6000, v26
	v_lshl_add_u64 v[32:33], v[28:29], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v27, vcc
	v_lshl_add_u64 v[46:47], v[32:33], 0, s[8:9]
	v_lshl_add_u64 v[48:49], v[46:47], 0, s[10:11]
	v_lshl_add_u64 v[40:41], v[48:49], 0, s[8:9]
	v_lshl_add_u64 v[62:63], v[40:41], 0, s[10:11]
	v_add_co_u32_e64 v50, s[0:1], s12, v46
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[12:13], v[12:13], v[24:25], v[4:5]
	v_pk_fma_f32 v[2:3], v[10:11], v[22:23], v[2:3]
	v_addc_co_u32_e64 v51, s[0:1], 0, v47, s[0:1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[20:21], v[16:17], v[20:21], v[12:13]
	v_pk_fma_f32 v[18:19], v[14:15], v[18:19], v[2:3]
	global_load_dwordx4 v[14:17], v[60:61], off
	v_add_co_u32_e32 v44, vcc, 0xe000, v26
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[20:21], v[54:55], v[58:59], v[20:21]
	v_addc_co_u32_e32 v45, vcc, 0, v27, vcc
	v_pk_fma_f32 v[56:57], v[52:53], v[56:57], v[18:19]
	global_load_dwordx4 v[52:55], v[44:45], off
	v_add_co_u32_e32 v58, vcc, s12, v28
	v_lshl_add_u64 v[18:19], v[62:63], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v59, vcc, 0, v29, vcc
	v_add_co_u32_e32 v60, vcc, s13, v28
	v_add_co_u32_e64 v36, s[0:1], s13, v46
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v29, vcc
	v_add_co_u32_e32 v62, vcc, s14, v28
	v_addc_co_u32_e64 v37, s[0:1], 0, v47, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v63, vcc, 0, v29, vcc
	v_add_co_u32_e64 v42, s[0:1], s14, v46
	v_lshl_add_u64 v[64:65], v[18:19], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e64 v43, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v32, s[0:1], s15, v46
	v_lshl_add_u64 v[26:27], v[26:27], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e64 v33, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v38, s[0:1], s16, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[20:21], v[16:17], v[54:55], v[20:21]
	v_pk_fma_f32 v[56:57], v[14:15], v[52:53], v[56:57]
	global_load_dwordx4 v[52:55], v[58:59], off
	v_addc_co_u32_e64 v39, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v30, s[0:1], s17, v46
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[8:9], v[54:55]
	v_pk_mul_f32 v[58:59], v[6:7], v[52:53]
	v_pk_fma_f32 v[20:21], v[20:21], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[52:55], v[60:61], off
	v_pk_fma_f32 v[60:61], v[56:57], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[56:59], v[62:63], off
	v_addc_co_u32_e64 v31, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v34, s[0:1], s18, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[60:61], v[52:53], v[56:57], v[60:61]
	v_add_co_u32_e32 v52, vcc, s15, v28
	v_pk_fma_f32 v[20:21], v[54:55], v[58:59], v[20:21]
	s_nop 0
	v_addc_co_u32_e32 v53, vcc, 0, v29, vcc
	v_add_co_u32_e32 v56, vcc, s16, v28
	global_load_dwordx4 v[52:55], v[52:53], off
	s_nop 0
	v_addc_co_u32_e32 v57, vcc, 0, v29, vcc
	global_load_dwordx4 v[56:59], v[56:57], off
	v_addc_co_u32_e64 v35, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v48, s[0:1], s12, v40
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[54:55], v[58:59], v[20:21]
	v_add_co_u32_e32 v20, vcc, s17, v18
	v_pk_fma_f32 v[60:61], v[52:53], v[56:57], v[60:61]
	s_nop 0
	v_addc_co_u32_e32 v21, vcc, 0, v19, vcc
	v_add_co_u32_e32 v52, vcc, s17, v28
	v_addc_co_u32_e64 v49, s[0:1], 0, v41, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v53, vcc, 0, v29, vcc
	v_add_co_u32_e32 v28, vcc, s18, v28
	global_load_dwordx4 v[52:55], v[52:53], off
	s_nop 0
	v_addc_co_u32_e32 v29, vcc, 0, v29, vcc
	global_load_dwordx4 v[56:59], v[28:29], off
	v_add_co_u32_e64 v10, s[0:1], s13, v40
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[28:29], v[54:55], v[58:59], v[62:63]
	v_pk_fma_f32 v[52:53], v[52:53], v[56:57], v[60:61]
	v_pk_mul_f32 v[54:55], v[28:29], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[52:53], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[56:59], v[46:47], off
	global_load_dwordx4 v[60:63], v[50:51], off
	v_lshl_add_u64 v[46:47], v[64:65], 0, s[8:9]
	v_addc_co_u32_e64 v11, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v24, s[0:1], s14, v40
	v_add_co_u32_e32 v28, vcc, s18, v18
	s_nop 0
	v_addc_co_u32_e64 v25, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v4, s[0:1], s15, v40
	v_addc_co_u32_e32 v29, vcc, 0, v19, vcc
	s_nop 0
	v_addc_co_u32_e64 v5, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v22, s[0:1], s16, v40
	v_add_co_u32_e32 v50, vcc, s12, v46
	s_nop 0
	v_addc_co_u32_e64 v23, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v2, s[0:1], s17, v40
	v_addc_co_u32_e32 v51, vcc, 0, v47, vcc
	s_nop 0
	v_addc_co_u32_e64 v3, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v12, s[0:1], s18, v40
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[58:59], v[62:63], v[54:55]
	v_pk_fma_f32 v[66:67], v[56:57], v[60:61], v[52:53]
	global_load_dwordx4 v[54:57], v[36:37], off
	global_load_dwordx4 v[58:61], v[42:43], off
	v_addc_co_u32_e64 v13, s[0:1], 0, v41, s[0:1]
	v_add_co_u32_e64 v44, s[0:1], s12, v18
	v_add_co_u32_e32 v52, vcc, s13, v46
	s_nop 0
	v_addc_co_u32_e64 v45, s[0:1], 0, v19, s[0:1]
	v_add_co_u32_e64 v14, s[0:1], s13, v18
	v_addc_co_u32_e32 v53, vcc, 0, v47, vcc
	s_nop 0
	v_addc_co_u32_e64 v15, s[0:1], 0, v19, s[0:1]
	v_add_co_u32_e64 v16, s[0:1], s14, v18
	v_add_co_u32_e32 v36, vcc, s14, v46
	s_nop 0
	v_addc_co_u32_e64 v17, s[0:1], 0, v19, s[0:1]
	v_add_co_u32_e64 v6, s[0:1], s15, v18
	v_addc_co_u32_e32 v37, vcc, 0, v47, vcc
	s_nop 0
	v_addc_co_u32_e64 v7, s[0:1], 0, v19, s[0:1]
	v_add_co_u32_e64 v8, s[0:1], s16, v18
	v_add_co_u32_e32 v42, vcc, s15, v46
	s_nop 0
	v_addc_co_u32_e64 v9, s[0:1], 0, v19, s[0:1]
	v_addc_co_u32_e32 v43, vcc, 0, v47, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[66:67]
	global_load_dwordx4 v[54:57], v[32:33], off
	global_load_dwordx4 v[58:61], v[38:39], off
	v_add_co_u32_e32 v32, vcc, s16, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[30:31], off
	global_load_dwordx4 v[58:61], v[34:35], off
	v_addc_co_u32_e32 v33, vcc, 0, v47, vcc
	v_add_co_u32_e32 v38, vcc, s17, v46
	v_lshl_add_u64 v[34:35], v[46:47], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v39, vcc, 0, v47, vcc
	v_add_co_u32_e32 v30, vcc, s18, v46
	v_lshl_add_u64 v[34:35], v[34:35], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v31, vcc, 0, v47, vcc
	v_lshl_add_u64 v[66:67], v[34:35], 0, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[40:41], off
	global_load_dwordx4 v[58:61], v[48:49], off
	v_add_co_u32_e32 v40, vcc, s12, v34
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[56:57], v[56:57], v[60:61]
	v_pk_mul_f32 v[58:59], v[54:55], v[58:59]
	v_pk_fma_f32 v[62:63], v[62:63], s[2:3], v[56:57] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[54:57], v[10:11], off
	v_pk_fma_f32 v[10:11], v[64:65], s[2:3], v[58:59] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[58:61], v[24:25], off
	v_addc_co_u32_e32 v41, vcc, 0, v35, vcc
	v_add_co_u32_e32 v48, vcc, s13, v34
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[10:11]
	global_load_dwordx4 v[54:57], v[4:5], off
	global_load_dwordx4 v[58:61], v[22:23], off
	v_addc_co_u32_e32 v49, vcc, 0, v35, vcc
	v_add_co_u32_e32 v10, vcc, s14, v34
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[2:3], off
	global_load_dwordx4 v[58:61], v[12:13], off
	v_addc_co_u32_e32 v11, vcc, 0, v35, vcc
	v_add_co_u32_e32 v24, vcc, s15, v34
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[12:13], v[54:55], v[58:59], v[64:65]
	v_pk_mul_f32 v[56:57], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[12:13], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[58:61], v[18:19], off
	global_load_dwordx4 v[62:65], v[44:45], off
	s_nop 0
	global_load_dwordx4 v[12:15], v[14:15], off
	s_nop 0
	global_load_dwordx4 v[16:19], v[16:17], off
	v_addc_co_u32_e32 v25, vcc, 0, v35, vcc
	v_add_co_u32_e32 v4, vcc, s16, v34
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[44:45], v[60:61], v[64:65], v[56:57]
	v_pk_fma_f32 v[54:55], v[58:59], v[62:63], v[54:55]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[18:19], v[14:15], v[18:19], v[44:45]
	v_pk_fma_f32 v[16:17], v[12:13], v[16:17], v[54:55]
	global_load_dwordx4 v[12:15], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[6:9], v[8:9], off
	v_addc_co_u32_e32 v5, vcc, 0, v35, vcc
	v_add_co_u32_e32 v22, vcc, s17, v34
	v_lshl_add_u64 v[56:57], v[66:67], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v23, vcc, 0, v35, vcc
	v_add_co_u32_e32 v2, vcc, s18, v34
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[18:19], v[14:15], v[8:9], v[18:19]
	v_pk_fma_f32 v[16:17], v[12:13], v[6:7], v[16:17]
	global_load_dwordx4 v[6:9], v[20:21], off
	global_load_dwordx4 v[12:15], v[28:29], off
	v_addc_co_u32_e32 v3, vcc, 0, v35, vcc
	v_add_co_u32_e32 v58, vcc, s12, v56
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[20:21], v[8:9], v[14:15], v[18:19]
	v_pk_fma_f32 v[28:29], v[6:7], v[12:13], v[16:17]
	global_load_dwordx4 v[6:9], v[46:47], off
	global_load_dwordx4 v[12:15], v[50:51], off
	v_addc_co_u32_e32 v59, vcc, 0, v57, vcc
	v_add_co_u32_e32 v60, vcc, s13, v56
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[44:45], v[8:9], v[14:15]
	v_pk_mul_f32 v[46:47], v[6:7], v[12:13]
	global_load_dwordx4 v[6:9], v[52:53], off
	global_load_dwordx4 v[12:15], v[36:37], off
	global_load_dwordx4 v[16:19], v[42:43], off
	v_pk_fma_f32 v[20:21], v[20:21], s[2:3], v[44:45] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[42:45], v[32:33], off
	v_pk_fma_f32 v[28:29], v[28:29], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[36:39], v[38:39], off
	v_addc_co_u32_e32 v61, vcc, 0, v57, vcc
	v_add_co_u32_e32 v62, vcc, s14, v56
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[14:15], v[8:9], v[14:15], v[20:21]
	v_pk_fma_f32 v[12:13], v[6:7], v[12:13], v[28:29]
	global_load_dwordx4 v[6:9], v[30:31], off
	v_addc_co_u32_e32 v63, vcc, 0, v57, vcc
	v_add_co_u32_e32 v64, vcc, s15, v56
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[14:15], v[18:19], v[44:45], v[14:15]
	v_addc_co_u32_e32 v65, vcc, 0, v57, vcc
	v_add_co_u32_e32 v66, vcc, s16, v56
	v_pk_fma_f32 v[12:13], v[16:17], v[42:43], v[12:13]
	s_nop 0
	v_addc_co_u32_e32 v67, vcc, 0, v57, vcc
	v_add_co_u32_e32 v68, vcc, s17, v56
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[8:9], v[38:39], v[8:9], v[14:15]
	v_pk_fma_f32 v[6:7], v[36:37], v[6:7], v[12:13]
	v_addc_co_u32_e32 v69, vcc, 0, v57, vcc
	v_pk_mul_f32 v[8:9], v[8:9], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[6:7], v[6:7], s[2:3] op_sel_hi:[1,0]
	v_add_co_u32_e32 v70, vcc, s18, v56
	;;#ASMSTART
	;;#ASMEND
	s_nop 1
	v_addc_co_u32_e32 v71, vcc, 0, v57, vcc
	global_load_dwordx4 v[12:15], v[34:35], off
	global_load_dwordx4 v[16:19], v[40:41], off
	global_load_dwordx4 v[28:31], v[56:57], off
	global_load_dwordx4 v[36:39], v[58:59], off
	global_load_dwordx4 v[42:45], v[48:49], off
	global_load_dwordx4 v[50:53], v[10:11], off
	global_load_dwordx4 v[32:35], v[24:25], off
	s_nop 0
	global_load_dwordx4 v[46:49], v[4:5], off
	global_load_dwordx4 v[54:57], v[22:23], off
	s_nop 0
	global_load_dwordx4 v[2:5], v[2:3], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[40:41], v[14:15], v[18:19], v[8:9]
	v_pk_fma_f32 v[58:59], v[12:13], v[16:17], v[6:7]
	global_load_dwordx4 v[6:9], v[60:61], off
	global_load_dwordx4 v[10:13], v[62:63], off
	global_load_dwordx4 v[14:17], v[64:65], off
	global_load_dwordx4 v[18:21], v[66:67], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[38:39], v[30:31], v[38:39]
	v_pk_mul_f32 v[36:37], v[28:29], v[36:37]
	global_load_dwordx4 v[22:25], v[68:69], off
	global_load_dwordx4 v[28:31], v[70:71], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[40:41], v[44:45], v[52:53], v[40:41]
	v_pk_fma_f32 v[42:43], v[42:43], v[50:51], v[58:59]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[34:35], v[34:35], v[48:49], v[40:41]
	v_pk_fma_f32 v[32:33], v[32:33], v[46:47], v[42:43]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[4:5], v[56:57], v[4:5], v[34:35]
	v_pk_fma_f32 v[2:3], v[54:55], v[2:3], v[32:33]
	v_pk_fma_f32 v[4:5], v[4:5], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[4:5], v[8:9], v[12:13], v[4:5]
	v_pk_fma_f32 v[2:3], v[6:7], v[10:11], v[2:3]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[4:5], v[16:17], v[20:21], v[4:5]
	v_pk_fma_f32 v[2:3], v[14:15], v[18:19], v[2:3]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[24:25], v[30:31], v[4:5]
	v_pk_fma_f32 v[2:3], v[22:23], v[28:29], v[2:3]
	v_pk_mul_f32 v[4:5], v[4:5], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .LBB7_2
	s_branch .LBB7_4
.LBB7_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB7_4:
	v_add_f32_e32 v1, v2, v3
	v_add_f32_e32 v1, v4, v1
	v_add_f32_e32 v1, v5, v1
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB7_6
	global_store_dwordx4 v0, v[2:5], s[4:5]
.LBB7_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_64
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 72
		.amdhsa_next_free_sgpr 19
		.amdhsa_accum_offset 72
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
.Lfunc_end7:
	.size	cache_read_64, .Lfunc_end7-cache_read_64

	.protected	cache_read_128
	.globl	cache_read_128
	.p2align	8
	.type	cache_read_128,@function
cache_read_128:
	s_load_dwordx2 s[2:3], s[0:1], 0x10
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v0, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	s_cbranch_scc1 .LBB8_3
	s_ashr_i32 s1, s2, 31
	s_mov_b32 s0, s2
	s_lshl_b64 s[8:9], s[0:1], 4
	s_add_u32 s6, s6, s8
	v_mov_b32_e32 v1, v2
	s_addc_u32 s7, s7, s9
	v_lshl_add_u64 v[14:15], s[6:7], 0, v[0:1]
	s_lshl_b64 s[6:7], s[0:1], 6
	s_add_u32 s8, s8, 0xfffe2000
	s_addc_u32 s9, s9, -1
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
	s_mov_b64 s[10:11], 0x1e000
	s_mov_b32 s26, 0x1e000
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB8_2:
	v_add_co_u32_e32 v10, vcc, 0x10000, v14
	v_lshl_add_u64 v[12:13], v[14:15], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v11, vcc, 0, v15, vcc
	v_add_co_u32_e32 v32, vcc, 0x2000, v14
	global_load_dwordx4 v[6:9], v[14:15], off
	s_nop 0
	v_addc_co_u32_e32 v33, vcc, 0, v15, vcc
	v_add_co_u32_e32 v50, vcc, 0x12000, v14
	v_lshl_add_u64 v[46:47], v[12:13], 0, s[8:9]
	global_load_dwordx4 v[10:13], v[10:11], off
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v60, vcc, 0x4000, v14
	v_lshl_add_u64 v[56:57], v[46:47], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v15, vcc
	global_load_dwordx4 v[52:55], v[32:33], off
	v_add_co_u32_e64 v48, s[0:1], s12, v46
	global_load_dwordx4 v[60:63], v[60:61], off
	v_lshl_add_u64 v[32:33], v[56:57], 0, s[8:9]
	global_load_dwordx4 v[56:59], v[50:51], off
	v_addc_co_u32_e64 v49, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v40, s[0:1], s13, v46
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[2:3], v[6:7], v[10:11], v[2:3]
	v_add_co_u32_e32 v6, vcc, 0x14000, v14
	v_pk_fma_f32 v[50:51], v[8:9], v[12:13], v[4:5]
	s_nop 0
	v_addc_co_u32_e32 v7, vcc, 0, v15, vcc
	v_addc_co_u32_e64 v41, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v44, s[0:1], s14, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[10:11], v[54:55], v[58:59], v[50:51]
	v_pk_fma_f32 v[58:59], v[52:53], v[56:57], v[2:3]
	global_load_dwordx4 v[50:53], v[6:7], off
	v_add_co_u32_e32 v54, vcc, 0x6000, v14
	v_addc_co_u32_e64 v45, s[0:1], 0, v47, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v15, vcc
	global_load_dwordx4 v[54:57], v[54:55], off
	v_add_co_u32_e64 v36, s[0:1], s15, v46
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[62:63], v[62:63], v[52:53], v[10:11]
	v_add_co_u32_e32 v10, vcc, s16, v32
	v_pk_fma_f32 v[58:59], v[60:61], v[50:51], v[58:59]
	s_nop 0
	v_addc_co_u32_e32 v11, vcc, 0, v33, vcc
	v_add_co_u32_e32 v6, vcc, s17, v32
	v_addc_co_u32_e64 v37, s[0:1], 0, v47, s[0:1]
	s_nop 0
	v_addc_co_u32_e32 v7, vcc, 0, v33, vcc
	v_add_co_u32_e32 v50, vcc, 0x16000, v14
	v_add_co_u32_e64 v42, s[0:1], s16, v46
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	global_load_dwordx4 v[50:53], v[50:51], off
	v_addc_co_u32_e64 v43, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v34, s[0:1], s17, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[58:59], v[54:55], v[50:51], v[58:59]
	v_add_co_u32_e32 v50, vcc, 0x8000, v14
	v_pk_fma_f32 v[60:61], v[56:57], v[52:53], v[62:63]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v54, vcc, 0x18000, v14
	global_load_dwordx4 v[50:53], v[50:51], off
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v15, vcc
	global_load_dwordx4 v[54:57], v[54:55], off
	v_addc_co_u32_e64 v35, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v38, s[0:1], s18, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[58:59], v[50:51], v[54:55], v[58:59]
	v_add_co_u32_e32 v50, vcc, 0xa000, v14
	v_pk_fma_f32 v[60:61], v[52:53], v[56:57], v[60:61]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v54, vcc, 0x1a000, v14
	global_load_dwordx4 v[50:53], v[50:51], off
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v15, vcc
	global_load_dwordx4 v[54:57], v[54:55], off
	v_addc_co_u32_e64 v39, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v26, s[0:1], s19, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[58:59], v[50:51], v[54:55], v[58:59]
	v_add_co_u32_e32 v50, vcc, 0xc000, v14
	v_pk_fma_f32 v[60:61], v[52:53], v[56:57], v[60:61]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v54, vcc, 0x1c000, v14
	global_load_dwordx4 v[50:53], v[50:51], off
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v15, vcc
	global_load_dwordx4 v[54:57], v[54:55], off
	v_addc_co_u32_e64 v27, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v30, s[0:1], s20, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[58:59], v[50:51], v[54:55], v[58:59]
	v_add_co_u32_e32 v50, vcc, 0xe000, v14
	v_pk_fma_f32 v[60:61], v[52:53], v[56:57], v[60:61]
	s_nop 0
	v_addc_co_u32_e32 v51, vcc, 0, v15, vcc
	v_add_co_u32_e32 v54, vcc, 0x1e000, v14
	global_load_dwordx4 v[50:53], v[50:51], off
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v15, vcc
	global_load_dwordx4 v[54:57], v[54:55], off
	v_addc_co_u32_e64 v31, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v22, s[0:1], s21, v46
	v_lshl_add_u64 v[14:15], v[14:15], 0, s[6:7]
	s_nop 0
	v_addc_co_u32_e64 v23, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v28, s[0:1], s22, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[52:53], v[52:53], v[56:57], v[60:61]
	v_pk_fma_f32 v[56:57], v[50:51], v[54:55], v[58:59]
	v_pk_mul_f32 v[54:55], v[52:53], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[52:53], v[56:57], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[56:59], v[46:47], off
	global_load_dwordx4 v[60:63], v[48:49], off
	v_addc_co_u32_e64 v29, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v18, s[0:1], s23, v46
	v_add_co_u32_e32 v50, vcc, s18, v32
	s_nop 0
	v_addc_co_u32_e64 v19, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v24, s[0:1], s24, v46
	v_addc_co_u32_e32 v51, vcc, 0, v33, vcc
	s_nop 0
	v_addc_co_u32_e64 v25, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v16, s[0:1], s25, v46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[58:59], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[56:57], v[60:61], v[52:53]
	global_load_dwordx4 v[54:57], v[40:41], off
	global_load_dwordx4 v[58:61], v[44:45], off
	v_addc_co_u32_e64 v17, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v20, s[0:1], s26, v46
	v_add_co_u32_e32 v46, vcc, s19, v32
	s_nop 0
	v_addc_co_u32_e64 v21, s[0:1], 0, v47, s[0:1]
	v_add_co_u32_e64 v12, s[0:1], s12, v32
	v_addc_co_u32_e32 v47, vcc, 0, v33, vcc
	s_nop 0
	v_addc_co_u32_e64 v13, s[0:1], 0, v33, s[0:1]
	v_add_co_u32_e64 v4, s[0:1], s13, v32
	v_add_co_u32_e32 v48, vcc, s20, v32
	s_nop 0
	v_addc_co_u32_e64 v5, s[0:1], 0, v33, s[0:1]
	v_add_co_u32_e64 v8, s[0:1], s14, v32
	v_addc_co_u32_e32 v49, vcc, 0, v33, vcc
	s_nop 0
	v_addc_co_u32_e64 v9, s[0:1], 0, v33, s[0:1]
	v_add_co_u32_e64 v2, s[0:1], s15, v32
	v_add_co_u32_e32 v52, vcc, s21, v32
	s_nop 0
	v_addc_co_u32_e64 v3, s[0:1], 0, v33, s[0:1]
	v_addc_co_u32_e32 v53, vcc, 0, v33, vcc
	v_add_co_u32_e32 v40, vcc, s22, v32
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[36:37], off
	global_load_dwordx4 v[58:61], v[42:43], off
	v_addc_co_u32_e32 v41, vcc, 0, v33, vcc
	v_add_co_u32_e32 v44, vcc, s23, v32
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[34:35], off
	global_load_dwordx4 v[58:61], v[38:39], off
	v_addc_co_u32_e32 v45, vcc, 0, v33, vcc
	v_add_co_u32_e32 v36, vcc, s24, v32
	v_lshl_add_u64 v[38:39], v[32:33], 0, s[10:11]
	s_nop 0
	v_addc_co_u32_e32 v37, vcc, 0, v33, vcc
	v_add_co_u32_e32 v42, vcc, s25, v32
	v_lshl_add_u64 v[38:39], v[38:39], 0, s[8:9]
	s_nop 0
	v_addc_co_u32_e32 v43, vcc, 0, v33, vcc
	v_add_co_u32_e32 v34, vcc, s26, v32
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[26:27], off
	global_load_dwordx4 v[58:61], v[30:31], off
	v_addc_co_u32_e32 v35, vcc, 0, v33, vcc
	v_add_co_u32_e32 v26, vcc, s12, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[22:23], off
	global_load_dwordx4 v[58:61], v[28:29], off
	v_addc_co_u32_e32 v27, vcc, 0, v39, vcc
	v_add_co_u32_e32 v30, vcc, s13, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[18:19], off
	global_load_dwordx4 v[58:61], v[24:25], off
	v_addc_co_u32_e32 v31, vcc, 0, v39, vcc
	v_add_co_u32_e32 v22, vcc, s14, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[64:65], v[54:55], v[58:59], v[64:65]
	global_load_dwordx4 v[54:57], v[16:17], off
	global_load_dwordx4 v[58:61], v[20:21], off
	v_addc_co_u32_e32 v23, vcc, 0, v39, vcc
	v_add_co_u32_e32 v28, vcc, s15, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[20:21], v[56:57], v[60:61], v[62:63]
	v_pk_fma_f32 v[54:55], v[54:55], v[58:59], v[64:65]
	v_pk_mul_f32 v[56:57], v[20:21], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[54:55], v[54:55], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[58:61], v[32:33], off
	global_load_dwordx4 v[62:65], v[12:13], off
	v_addc_co_u32_e32 v29, vcc, 0, v39, vcc
	v_add_co_u32_e32 v18, vcc, s16, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[12:13], v[60:61], v[64:65], v[56:57]
	v_pk_fma_f32 v[20:21], v[58:59], v[62:63], v[54:55]
	global_load_dwordx4 v[54:57], v[4:5], off
	global_load_dwordx4 v[58:61], v[8:9], off
	s_nop 0
	global_load_dwordx4 v[2:5], v[2:3], off
	s_nop 0
	global_load_dwordx4 v[8:11], v[10:11], off
	v_addc_co_u32_e32 v19, vcc, 0, v39, vcc
	v_add_co_u32_e32 v24, vcc, s17, v38
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[12:13], v[56:57], v[60:61], v[12:13]
	v_pk_fma_f32 v[20:21], v[54:55], v[58:59], v[20:21]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[10:11], v[4:5], v[10:11], v[12:13]
	v_pk_fma_f32 v[12:13], v[2:3], v[8:9], v[20:21]
	global_load_dwordx4 v[2:5], v[6:7], off
	s_nop 0
	global_load_dwordx4 v[6:9], v[50:51], off
	v_addc_co_u32_e32 v25, vcc, 0, v39, vcc
	v_add_co_u32_e32 v16, vcc, s18, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[20:21], v[4:5], v[8:9], v[10:11]
	v_pk_fma_f32 v[32:33], v[2:3], v[6:7], v[12:13]
	global_load_dwordx4 v[2:5], v[46:47], off
	global_load_dwordx4 v[6:9], v[48:49], off
	global_load_dwordx4 v[10:13], v[52:53], off
	v_addc_co_u32_e32 v17, vcc, 0, v39, vcc
	v_add_co_u32_e32 v62, vcc, s19, v38
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[20:21], v[4:5], v[8:9], v[20:21]
	v_pk_fma_f32 v[32:33], v[2:3], v[6:7], v[32:33]
	global_load_dwordx4 v[2:5], v[40:41], off
	global_load_dwordx4 v[6:9], v[44:45], off
	s_nop 0
	global_load_dwordx4 v[44:47], v[36:37], off
	s_nop 0
	global_load_dwordx4 v[40:43], v[42:43], off
	v_addc_co_u32_e32 v63, vcc, 0, v39, vcc
	v_add_co_u32_e32 v64, vcc, s20, v38
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[12:13], v[12:13], v[4:5], v[20:21]
	v_pk_fma_f32 v[10:11], v[10:11], v[2:3], v[32:33]
	global_load_dwordx4 v[2:5], v[34:35], off
	v_addc_co_u32_e32 v65, vcc, 0, v39, vcc
	v_add_co_u32_e32 v66, vcc, s21, v38
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[8:9], v[8:9], v[46:47], v[12:13]
	v_addc_co_u32_e32 v67, vcc, 0, v39, vcc
	v_add_co_u32_e32 v54, vcc, s22, v38
	v_pk_fma_f32 v[6:7], v[6:7], v[44:45], v[10:11]
	s_nop 0
	v_addc_co_u32_e32 v55, vcc, 0, v39, vcc
	v_add_co_u32_e32 v56, vcc, s23, v38
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[42:43], v[4:5], v[8:9]
	v_addc_co_u32_e32 v57, vcc, 0, v39, vcc
	v_add_co_u32_e32 v58, vcc, s24, v38
	v_pk_fma_f32 v[2:3], v[40:41], v[2:3], v[6:7]
	s_nop 0
	v_addc_co_u32_e32 v59, vcc, 0, v39, vcc
	v_add_co_u32_e32 v60, vcc, s25, v38
	v_pk_mul_f32 v[4:5], v[4:5], s[2:3] op_sel_hi:[1,0]
	s_nop 0
	v_addc_co_u32_e32 v61, vcc, 0, v39, vcc
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_add_co_u32_e32 v68, vcc, s26, v38
	;;#ASMSTART
	;;#ASMEND
	s_nop 1
	v_addc_co_u32_e32 v69, vcc, 0, v39, vcc
	global_load_dwordx4 v[6:9], v[38:39], off
	global_load_dwordx4 v[10:13], v[26:27], off
	global_load_dwordx4 v[32:35], v[30:31], off
	global_load_dwordx4 v[40:43], v[22:23], off
	global_load_dwordx4 v[44:47], v[28:29], off
	global_load_dwordx4 v[48:51], v[18:19], off
	s_nop 0
	global_load_dwordx4 v[18:21], v[24:25], off
	global_load_dwordx4 v[26:29], v[16:17], off
	global_load_dwordx4 v[36:39], v[62:63], off
	s_nop 0
	global_load_dwordx4 v[22:25], v[64:65], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[16:17], v[8:9], v[12:13], v[4:5]
	v_pk_fma_f32 v[30:31], v[6:7], v[10:11], v[2:3]
	global_load_dwordx4 v[2:5], v[66:67], off
	global_load_dwordx4 v[6:9], v[54:55], off
	global_load_dwordx4 v[10:13], v[56:57], off
	s_nop 0
	global_load_dwordx4 v[52:55], v[58:59], off
	s_nop 0
	global_load_dwordx4 v[56:59], v[60:61], off
	s_waitcnt vmcnt(11)
	v_pk_fma_f32 v[16:17], v[34:35], v[42:43], v[16:17]
	v_pk_fma_f32 v[34:35], v[32:33], v[40:41], v[30:31]
	global_load_dwordx4 v[30:33], v[68:69], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[16:17], v[46:47], v[50:51], v[16:17]
	v_pk_fma_f32 v[34:35], v[44:45], v[48:49], v[34:35]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[16:17], v[20:21], v[28:29], v[16:17]
	v_pk_fma_f32 v[18:19], v[18:19], v[26:27], v[34:35]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[16:17], v[38:39], v[24:25], v[16:17]
	v_pk_fma_f32 v[18:19], v[36:37], v[22:23], v[18:19]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[4:5], v[4:5], v[8:9], v[16:17]
	v_pk_fma_f32 v[2:3], v[2:3], v[6:7], v[18:19]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[4:5], v[12:13], v[54:55], v[4:5]
	v_pk_fma_f32 v[2:3], v[10:11], v[52:53], v[2:3]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[58:59], v[32:33], v[4:5]
	v_pk_fma_f32 v[2:3], v[56:57], v[30:31], v[2:3]
	v_pk_mul_f32 v[4:5], v[4:5], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_add_i32 s3, s3, -1
	s_cmp_lg_u32 s3, 0
	s_cbranch_scc1 .LBB8_2
	s_branch .LBB8_4
.LBB8_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB8_4:
	v_add_f32_e32 v1, v2, v3
	v_add_f32_e32 v1, v4, v1
	v_add_f32_e32 v1, v5, v1
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_6
	global_store_dwordx4 v0, v[2:5], s[4:5]
.LBB8_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_128
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 24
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
		.amdhsa_next_free_vgpr 70
		.amdhsa_next_free_sgpr 27
		.amdhsa_accum_offset 72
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
	.size	cache_read_128, .Lfunc_end8-cache_read_128

	.protected	link_chain
	.globl	link_chain
	.p2align	8
	.type	link_chain,@function
link_chain:
	s_load_dwordx4 s[4:7], s[0:1], 0x0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_u32 s7, 2
	v_mov_b64_e32 v[2:3], s[4:5]
	s_cbranch_scc1 .LBB9_3
	v_cvt_f32_u32_e32 v0, s6
	v_mov_b32_e32 v1, 0x4f800000
	s_cmp_eq_u32 s7, s6
	s_cselect_b64 s[8:9], -1, 0
	v_fmac_f32_e32 v0, 0, v1
	v_rcp_f32_e32 v0, v0
	s_add_i32 s0, s7, -1
	s_flbit_i32_b32 s10, s0
	s_mov_b32 s11, 1
	v_mul_f32_e32 v0, 0x5f7ffffc, v0
	v_mul_f32_e32 v1, 0x2f800000, v0
	v_trunc_f32_e32 v1, v1
	v_fmamk_f32 v0, v1, 0xcf800000, v0
	v_cvt_u32_f32_e32 v4, v0
	v_cvt_u32_f32_e32 v5, v1
	v_mov_b64_e32 v[2:3], s[4:5]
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
	s_add_u32 s2, s2, s14
	v_mov_b64_e32 v[0:1], v[2:3]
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
	v_cndmask_b32_e64 v6, 0, -1, s[0:1]
	v_subrev_co_u32_e64 v7, s[0:1], s6, v3
	v_cndmask_b32_e64 v8, 0, -1, s[2:3]
	s_subb_u32 s2, s12, 0
	s_cmp_lg_u64 s[0:1], 0
	s_subb_u32 s0, s2, 0
	s_cmp_eq_u32 s2, 0
	s_cselect_b64 vcc, -1, 0
	s_cmp_eq_u32 s12, 0
	v_mov_b32_e32 v11, s0
	v_cndmask_b32_e32 v8, -1, v8, vcc
	s_cselect_b64 s[0:1], -1, 0
	v_mov_b32_e32 v10, s2
	v_cmp_ne_u32_e32 vcc, 0, v8
	v_cndmask_b32_e64 v6, -1, v6, s[0:1]
	v_mov_b32_e32 v9, s12
	v_cndmask_b32_e32 v8, v10, v11, vcc
	v_cndmask_b32_e32 v7, v3, v7, vcc
	v_cmp_ne_u32_e32 vcc, 0, v6
	s_add_i32 s11, s11, 1
	s_cmp_eq_u32 s7, s11
	v_cndmask_b32_e32 v3, v9, v8, vcc
	v_cndmask_b32_e32 v2, v2, v7, vcc
	v_lshlrev_b64 v[2:3], 7, v[2:3]
	v_lshl_add_u64 v[2:3], s[4:5], 0, v[2:3]
	global_store_dwordx2 v[0:1], v[2:3], off
	s_cbranch_scc0 .LBB9_2
.LBB9_3:
	v_mov_b64_e32 v[0:1], s[4:5]
	global_store_dwordx2 v[2:3], v[0:1], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel link_chain
		.amdhsa_group_segment_fixed_size 0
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 12
		.amdhsa_next_free_sgpr 20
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
.Lfunc_end9:
	.size	link_chain, .Lfunc_end9-link_chain

	.protected	pointer_chase
	.globl	pointer_chase
	.p2align	8
	.type	pointer_chase,@function
pointer_chase:
	s_load_dword s4, s[0:1], 0x10
	s_load_dwordx2 s[2:3], s[0:1], 0x0
	v_lshlrev_b32_e32 v0, 3, v0
	v_mov_b32_e32 v1, 0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s4, 1
	v_lshl_add_u64 v[0:1], s[2:3], 0, v[0:1]
	s_cbranch_scc1 .LBB10_3
	s_mov_b32 s0, 0
.LBB10_2:
	s_waitcnt vmcnt(0)
	global_load_dwordx2 v[0:1], v[0:1], off
	s_add_i32 s0, s0, 32
	s_cmp_lt_i32 s0, s4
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
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB10_5
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, v0
	global_store_dwordx2 v0, v[0:1], s[2:3]
.LBB10_5:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel pointer_chase
		.amdhsa_group_segment_fixed_size 0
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 2
		.amdhsa_next_free_sgpr 5
		.amdhsa_accum_offset 4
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
.Lfunc_end10:
	.size	pointer_chase, .Lfunc_end10-pointer_chase

	.protected	l1_stride
	.globl	l1_stride
	.p2align	8
	.type	l1_stride,@function
l1_stride:
	s_load_dwordx4 s[4:7], s[0:1], 0x10
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s6, 1
	s_cbranch_scc1 .LBB11_5
	s_load_dwordx4 s[0:3], s[0:1], 0x0
	v_and_b32_e32 v1, 63, v0
	s_ashr_i32 s9, s5, 31
	s_mov_b32 s8, s5
	v_mul_lo_u32 v2, v1, s4
	s_lshl_b64 s[4:5], s[8:9], 2
	s_waitcnt lgkmcnt(0)
	s_add_u32 s2, s2, s4
	v_mov_b32_e32 v3, 0
	s_addc_u32 s3, s3, s5
	v_lshl_add_u64 v[4:5], v[2:3], 2, s[2:3]
	s_mov_b64 s[2:3], 0x70
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[2:3]
.LBB11_2:
	global_load_dword v1, v[4:5], off offset:-112
	global_load_dword v2, v[4:5], off offset:-96
	global_load_dword v6, v[4:5], off offset:-80
	global_load_dword v7, v[4:5], off offset:-64
	global_load_dword v8, v[4:5], off offset:-48
	global_load_dword v9, v[4:5], off offset:-32
	global_load_dword v10, v[4:5], off offset:-16
	global_load_dword v11, v[4:5], off
	s_add_i32 s6, s6, -1
	v_lshl_add_u64 v[4:5], v[4:5], 0, s[4:5]
	s_cmp_eq_u32 s6, 0
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v3, v1, v2
	s_waitcnt vmcnt(4)
	v_fmac_f32_e32 v3, v6, v7
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v8, v9
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v10, v11
	s_cbranch_scc0 .LBB11_2
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v3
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
.Lfunc_end11:
	.size	l1_stride, .Lfunc_end11-l1_stride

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
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         stream_init.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     6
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
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         stream_read.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     6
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
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         stream_triad.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     16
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
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         cache_read_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     74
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
    .sgpr_count:     19
    .sgpr_spill_count: 0
    .symbol:         cache_read_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     80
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
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         cache_read_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     78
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
    .sgpr_count:     48
    .sgpr_spill_count: 0
    .symbol:         cache_read_32.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     72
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
    .sgpr_count:     25
    .sgpr_spill_count: 0
    .symbol:         cache_read_64.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     72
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
    .sgpr_count:     33
    .sgpr_spill_count: 0
    .symbol:         cache_read_128.kd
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
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         link_chain.kd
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
    .sgpr_count:     11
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
    .vgpr_count:     12
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx942
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
