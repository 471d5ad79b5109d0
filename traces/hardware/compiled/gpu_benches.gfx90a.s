	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx90a"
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
	v_lshlrev_b64 v[2:3], 3, v[0:1]
	v_mov_b32_e32 v4, 0xd70a3d71
	v_mov_b32_e32 v5, 0x3fcd70a3
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
	s_bitcmp0_b32 s2, 0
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 6
		.amdhsa_next_free_sgpr 7
		.amdhsa_accum_offset 8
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
	v_lshlrev_b64 v[2:3], 3, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v4, vcc, s2, v2
	v_addc_co_u32_e32 v5, vcc, v1, v3, vcc
	global_load_dwordx2 v[4:5], v[4:5], off
	s_mov_b32 s2, 0
	s_mov_b32 s3, 0x405ec000
	s_waitcnt vmcnt(0)
	v_cmp_eq_f64_e32 vcc, s[2:3], v[4:5]
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB1_3
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v4, vcc, s0, v2
	v_addc_co_u32_e32 v5, vcc, v1, v3, vcc
	v_mov_b32_e32 v6, 0
	v_mov_b32_e32 v7, 0x405ec000
	global_store_dwordx2 v[4:5], v[6:7], off
.LBB1_3:
	s_or_b64 exec, exec, s[2:3]
	s_load_dword s2, s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	s_bitcmp0_b32 s2, 0
	s_cbranch_scc1 .LBB1_5
	v_lshl_add_u32 v0, v0, 3, 0
	ds_read_b64 v[0:1], v0
	v_mov_b32_e32 v4, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 7
		.amdhsa_accum_offset 8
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
	v_lshlrev_b64 v[2:3], 3, v[0:1]
	s_load_dword s0, s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s11
	v_add_co_u32_e32 v4, vcc, s10, v2
	v_addc_co_u32_e32 v5, vcc, v1, v3, vcc
	v_mov_b32_e32 v1, s15
	v_add_co_u32_e32 v6, vcc, s14, v2
	v_addc_co_u32_e32 v7, vcc, v1, v3, vcc
	v_mov_b32_e32 v1, s13
	v_add_co_u32_e32 v8, vcc, s12, v2
	v_addc_co_u32_e32 v9, vcc, v1, v3, vcc
	global_load_dwordx2 v[4:5], v[4:5], off
	v_mov_b32_e32 v1, s9
	global_load_dwordx2 v[6:7], v[6:7], off
	v_add_co_u32_e32 v2, vcc, s8, v2
	global_load_dwordx2 v[8:9], v[8:9], off
	v_addc_co_u32_e32 v3, vcc, v1, v3, vcc
	s_bitcmp0_b32 s0, 0
	s_waitcnt vmcnt(0)
	v_fmac_f64_e32 v[8:9], v[4:5], v[6:7]
	global_store_dwordx2 v[2:3], v[8:9], off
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 10
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 12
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
	.size	stream_triad, .Lfunc_end2-stream_triad

	.protected	cache_read_4
	.globl	cache_read_4
	.p2align	8
	.type	cache_read_4,@function
cache_read_4:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v60, 4, v0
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
	v_add_co_u32_e32 v1, vcc, s2, v60
	s_lshl_b64 s[2:3], s[8:9], 9
	s_add_u32 s8, s4, 0xfffff800
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_addc_u32 s6, s5, -1
	v_add_co_u32_e32 v20, vcc, 0x800, v1
	s_add_u32 s9, s4, 0x800
	v_addc_co_u32_e32 v21, vcc, 0, v0, vcc
	s_addc_u32 s10, s5, 0
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v61, s6
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v62, s5
	v_mov_b32_e32 v63, s10
	v_mov_b32_e32 v64, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB3_2:
	global_load_dwordx4 v[4:7], v[20:21], off
	global_load_dwordx4 v[8:11], v[20:21], off offset:-2048
	v_add_co_u32_e32 v16, vcc, s8, v20
	v_addc_co_u32_e32 v17, vcc, v21, v61, vcc
	global_load_dwordx4 v[12:15], v[16:17], off
	global_load_dwordx4 v[22:25], v[16:17], off offset:2048
	v_add_co_u32_e32 v16, vcc, s4, v16
	v_addc_co_u32_e32 v17, vcc, v17, v62, vcc
	global_load_dwordx4 v[26:29], v[16:17], off
	global_load_dwordx4 v[30:33], v[16:17], off offset:2048
	v_add_co_u32_e32 v16, vcc, s4, v16
	v_addc_co_u32_e32 v17, vcc, v17, v62, vcc
	global_load_dwordx4 v[34:37], v[16:17], off
	global_load_dwordx4 v[38:41], v[16:17], off offset:2048
	v_add_co_u32_e32 v16, vcc, s4, v16
	v_addc_co_u32_e32 v17, vcc, v17, v62, vcc
	v_add_co_u32_e32 v54, vcc, s4, v16
	v_addc_co_u32_e32 v55, vcc, v17, v62, vcc
	global_load_dwordx4 v[42:45], v[16:17], off
	global_load_dwordx4 v[46:49], v[16:17], off offset:2048
	global_load_dwordx4 v[66:69], v[54:55], off offset:2048
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[52:53], v[8:9], v[4:5], v[0:1]
	global_load_dwordx4 v[16:19], v[54:55], off
	v_add_co_u32_e32 v8, vcc, s4, v54
	v_addc_co_u32_e32 v9, vcc, v55, v62, vcc
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[58:59], v[14:15], v[24:25]
	v_add_co_u32_e32 v24, vcc, s4, v8
	v_pk_fma_f32 v[50:51], v[10:11], v[6:7], v[2:3]
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[4:7], v[8:9], off offset:2048
	v_addc_co_u32_e32 v25, vcc, v9, v62, vcc
	v_pk_mul_f32 v[56:57], v[12:13], v[22:23]
	global_load_dwordx4 v[8:11], v[24:25], off
	global_load_dwordx4 v[12:15], v[24:25], off offset:2048
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[54:55], v[28:29], v[32:33]
	v_pk_mul_f32 v[22:23], v[26:27], v[30:31]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[26:27], v[36:37], v[40:41]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[56:57] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[28:29], v[34:35], v[38:39]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[28:29] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[32:33], v[44:45], v[48:49]
	v_pk_mul_f32 v[36:37], v[42:43], v[46:47]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v24, vcc, s9, v24
	v_addc_co_u32_e32 v25, vcc, v25, v63, vcc
	v_add_co_u32_e32 v30, vcc, s8, v24
	v_addc_co_u32_e32 v31, vcc, v25, v61, vcc
	v_add_co_u32_e32 v34, vcc, s4, v30
	v_addc_co_u32_e32 v35, vcc, v31, v62, vcc
	v_add_co_u32_e32 v38, vcc, s4, v34
	v_addc_co_u32_e32 v39, vcc, v35, v62, vcc
	v_add_co_u32_e32 v42, vcc, s4, v38
	v_addc_co_u32_e32 v43, vcc, v39, v62, vcc
	v_add_co_u32_e32 v44, vcc, s4, v42
	v_addc_co_u32_e32 v45, vcc, v43, v62, vcc
	v_add_co_u32_e32 v48, vcc, s4, v44
	v_addc_co_u32_e32 v49, vcc, v45, v62, vcc
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[40:41], v[18:19], v[68:69]
	v_pk_fma_f32 v[18:19], v[50:51], s[6:7], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[18:19], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[46:47], v[16:17], v[66:67]
	v_pk_fma_f32 v[54:55], v[54:55], s[6:7], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[46:47], v[52:53], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v50, vcc, s4, v48
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5]
	v_pk_fma_f32 v[2:3], v[54:55], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[46:47], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v51, vcc, v49, v62, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[10:11], v[14:15]
	v_pk_mul_f32 v[6:7], v[8:9], v[12:13]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[6:7] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[4:7], v[24:25], off
	global_load_dwordx4 v[8:11], v[24:25], off offset:-2048
	global_load_dwordx4 v[12:15], v[30:31], off
	global_load_dwordx4 v[52:55], v[30:31], off offset:2048
	global_load_dwordx4 v[56:59], v[34:35], off
	v_add_co_u32_e32 v16, vcc, s9, v50
	v_addc_co_u32_e32 v17, vcc, v51, v63, vcc
	v_add_co_u32_e32 v18, vcc, s8, v16
	v_addc_co_u32_e32 v19, vcc, v17, v61, vcc
	v_add_co_u32_e32 v22, vcc, s4, v18
	v_addc_co_u32_e32 v23, vcc, v19, v62, vcc
	v_add_co_u32_e32 v26, vcc, s4, v22
	v_addc_co_u32_e32 v27, vcc, v23, v62, vcc
	v_add_co_u32_e32 v28, vcc, s4, v26
	v_addc_co_u32_e32 v29, vcc, v27, v62, vcc
	v_add_co_u32_e32 v32, vcc, s4, v28
	v_addc_co_u32_e32 v33, vcc, v29, v62, vcc
	v_add_co_u32_e32 v36, vcc, s4, v32
	v_addc_co_u32_e32 v37, vcc, v33, v62, vcc
	v_add_co_u32_e32 v40, vcc, s4, v36
	v_addc_co_u32_e32 v41, vcc, v37, v62, vcc
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[66:67], v[10:11], v[6:7], v[2:3]
	v_pk_fma_f32 v[68:69], v[8:9], v[4:5], v[0:1]
	global_load_dwordx4 v[0:3], v[34:35], off offset:2048
	global_load_dwordx4 v[4:7], v[38:39], off
	global_load_dwordx4 v[8:11], v[38:39], off offset:2048
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[70:71], v[14:15], v[54:55]
	v_pk_mul_f32 v[72:73], v[12:13], v[52:53]
	global_load_dwordx4 v[12:15], v[42:43], off
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[74:75], v[58:59], v[2:3]
	v_pk_mul_f32 v[46:47], v[56:57], v[0:1]
	global_load_dwordx4 v[0:3], v[42:43], off offset:2048
	global_load_dwordx4 v[52:55], v[44:45], off
	global_load_dwordx4 v[56:59], v[44:45], off offset:2048
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[42:43], v[6:7], v[10:11]
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[6:7], v[14:15], v[2:3]
	v_pk_mul_f32 v[8:9], v[12:13], v[0:1]
	global_load_dwordx4 v[0:3], v[48:49], off
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[10:11], v[54:55], v[58:59]
	v_pk_mul_f32 v[12:13], v[52:53], v[56:57]
	global_load_dwordx4 v[52:55], v[48:49], off offset:2048
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[2:3], v[54:55]
	v_pk_mul_f32 v[24:25], v[0:1], v[52:53]
	global_load_dwordx4 v[0:3], v[50:51], off
	global_load_dwordx4 v[52:55], v[50:51], off offset:2048
	v_pk_fma_f32 v[50:51], v[66:67], s[6:7], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[50:51], s[6:7], v[74:75] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[42:43], v[50:51], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[42:43], s[6:7], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[38:39], v[0:1], v[52:53]
	v_pk_fma_f32 v[52:53], v[68:69], s[6:7], v[72:73] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[46:47], v[52:53], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[46:47], s[6:7], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[34:35], v[2:3], v[54:55]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[38:39] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[6:7], v[6:7], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[8:11], v[16:17], off
	global_load_dwordx4 v[12:15], v[16:17], off offset:-2048
	global_load_dwordx4 v[50:53], v[18:19], off
	global_load_dwordx4 v[54:57], v[18:19], off offset:2048
	global_load_dwordx4 v[66:69], v[22:23], off
	v_add_co_u32_e32 v0, vcc, s9, v40
	v_addc_co_u32_e32 v1, vcc, v41, v63, vcc
	v_add_co_u32_e32 v2, vcc, s8, v0
	v_addc_co_u32_e32 v3, vcc, v1, v61, vcc
	v_add_co_u32_e32 v30, vcc, s4, v2
	v_addc_co_u32_e32 v31, vcc, v3, v62, vcc
	v_add_co_u32_e32 v44, vcc, s4, v30
	v_addc_co_u32_e32 v45, vcc, v31, v62, vcc
	v_add_co_u32_e32 v48, vcc, s4, v44
	v_addc_co_u32_e32 v49, vcc, v45, v62, vcc
	v_add_co_u32_e32 v58, vcc, s4, v48
	v_addc_co_u32_e32 v59, vcc, v49, v62, vcc
	v_add_co_u32_e32 v70, vcc, s4, v58
	v_addc_co_u32_e32 v71, vcc, v59, v62, vcc
	v_add_co_u32_e32 v72, vcc, s4, v70
	v_addc_co_u32_e32 v73, vcc, v71, v62, vcc
	v_add_co_u32_e32 v20, vcc, s2, v20
	v_addc_co_u32_e32 v21, vcc, v21, v64, vcc
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[24:25], v[14:15], v[10:11], v[6:7]
	v_pk_fma_f32 v[34:35], v[12:13], v[8:9], v[4:5]
	global_load_dwordx4 v[4:7], v[22:23], off offset:2048
	global_load_dwordx4 v[8:11], v[26:27], off
	global_load_dwordx4 v[12:15], v[26:27], off offset:2048
	global_load_dwordx4 v[16:19], v[28:29], off
	s_waitcnt vmcnt(5)
	v_pk_mul_f32 v[22:23], v[52:53], v[56:57]
	v_pk_mul_f32 v[26:27], v[50:51], v[54:55]
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[38:39], v[68:69], v[6:7]
	v_pk_mul_f32 v[42:43], v[66:67], v[4:5]
	global_load_dwordx4 v[4:7], v[28:29], off offset:2048
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[28:29], v[10:11], v[14:15]
	v_pk_mul_f32 v[46:47], v[8:9], v[12:13]
	global_load_dwordx4 v[8:11], v[32:33], off
	global_load_dwordx4 v[12:15], v[32:33], off offset:2048
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[18:19], v[18:19], v[6:7]
	v_pk_mul_f32 v[16:17], v[16:17], v[4:5]
	global_load_dwordx4 v[4:7], v[36:37], off
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[14:15], v[10:11], v[14:15]
	v_pk_mul_f32 v[12:13], v[8:9], v[12:13]
	global_load_dwordx4 v[8:11], v[36:37], off offset:2048
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[32:33], v[6:7], v[10:11]
	v_pk_mul_f32 v[36:37], v[4:5], v[8:9]
	global_load_dwordx4 v[4:7], v[40:41], off
	global_load_dwordx4 v[8:11], v[40:41], off offset:2048
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[6:7], v[6:7], v[10:11]
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9]
	v_pk_fma_f32 v[8:9], v[24:25], s[6:7], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[34:35], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[38:39] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[18:19] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[16:17] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[8:9], s[6:7], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[10:11], s[6:7], v[4:5] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[6:7], v[6:7], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[8:11], v[0:1], off
	global_load_dwordx4 v[12:15], v[0:1], off offset:-2048
	global_load_dwordx4 v[16:19], v[2:3], off
	global_load_dwordx4 v[22:25], v[2:3], off offset:2048
	global_load_dwordx4 v[26:29], v[30:31], off
	global_load_dwordx4 v[32:35], v[30:31], off offset:2048
	global_load_dwordx4 v[36:39], v[44:45], off
	global_load_dwordx4 v[40:43], v[44:45], off offset:2048
	global_load_dwordx4 v[50:53], v[48:49], off
	global_load_dwordx4 v[0:3], v[48:49], off offset:2048
	s_add_i32 s7, s7, -1
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[30:31], v[14:15], v[10:11], v[6:7]
	v_pk_fma_f32 v[44:45], v[12:13], v[8:9], v[4:5]
	global_load_dwordx4 v[4:7], v[58:59], off
	global_load_dwordx4 v[8:11], v[58:59], off offset:2048
	global_load_dwordx4 v[12:15], v[70:71], off
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[46:47], v[18:19], v[24:25]
	v_pk_mul_f32 v[48:49], v[16:17], v[22:23]
	global_load_dwordx4 v[16:19], v[70:71], off offset:2048
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[34:35], v[28:29], v[34:35]
	v_pk_mul_f32 v[32:33], v[26:27], v[32:33]
	global_load_dwordx4 v[22:25], v[72:73], off
	global_load_dwordx4 v[26:29], v[72:73], off offset:2048
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[38:39], v[38:39], v[42:43]
	v_pk_mul_f32 v[36:37], v[36:37], v[40:41]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[2:3], v[52:53], v[2:3]
	v_pk_mul_f32 v[0:1], v[50:51], v[0:1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[6:7], v[6:7], v[10:11]
	v_pk_mul_f32 v[4:5], v[4:5], v[8:9]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[14:15], v[18:19]
	v_pk_mul_f32 v[10:11], v[12:13], v[16:17]
	v_pk_fma_f32 v[16:17], v[30:31], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[44:45], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[18:19], s[6:7], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[6:7], v[38:39] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[18:19], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[16:17], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[18:19], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[4:5] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[12:13], v[24:25], v[28:29]
	v_pk_mul_f32 v[14:15], v[22:23], v[26:27]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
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
	global_store_dwordx4 v60, v[0:3], s[0:1]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 76
		.amdhsa_next_free_sgpr 11
		.amdhsa_accum_offset 76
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
	.size	cache_read_4, .Lfunc_end3-cache_read_4

	.protected	cache_read_8
	.globl	cache_read_8
	.p2align	8
	.type	cache_read_8,@function
cache_read_8:
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v64, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB4_3
	s_ashr_i32 s11, s6, 31
	s_mov_b32 s10, s6
	s_lshl_b64 s[4:5], s[10:11], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v64
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_lshl_b64 s[2:3], s[10:11], 9
	v_add_co_u32_e32 v16, vcc, 0x1000, v1
	s_add_u32 s9, s4, 0xfffff000
	v_addc_co_u32_e32 v17, vcc, 0, v0, vcc
	s_addc_u32 s6, s5, -1
	v_mov_b32_e32 v0, 0
	s_movk_i32 s8, 0x1000
	v_mov_b32_e32 v65, s6
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v66, s5
	v_mov_b32_e32 v67, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB4_2:
	v_add_co_u32_e32 v4, vcc, s9, v16
	v_addc_co_u32_e32 v5, vcc, v17, v65, vcc
	global_load_dwordx4 v[12:15], v[16:17], off
	global_load_dwordx4 v[18:21], v[16:17], off offset:-4096
	v_add_co_u32_e32 v6, vcc, s8, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dwordx4 v[22:25], v[4:5], off
	global_load_dwordx4 v[26:29], v[6:7], off
	v_add_co_u32_e32 v4, vcc, s9, v6
	v_addc_co_u32_e32 v5, vcc, v7, v65, vcc
	v_add_co_u32_e32 v6, vcc, s8, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dwordx4 v[30:33], v[4:5], off
	global_load_dwordx4 v[34:37], v[6:7], off
	v_add_co_u32_e32 v4, vcc, s9, v6
	v_addc_co_u32_e32 v5, vcc, v7, v65, vcc
	v_add_co_u32_e32 v6, vcc, s8, v4
	v_addc_co_u32_e32 v7, vcc, 0, v5, vcc
	global_load_dwordx4 v[40:43], v[4:5], off
	global_load_dwordx4 v[50:53], v[6:7], off
	v_add_co_u32_e32 v4, vcc, s9, v6
	v_addc_co_u32_e32 v5, vcc, v7, v65, vcc
	global_load_dwordx4 v[8:11], v[4:5], off
	v_add_co_u32_e32 v4, vcc, s8, v4
	v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
	v_add_co_u32_e32 v38, vcc, s9, v4
	v_addc_co_u32_e32 v39, vcc, v5, v65, vcc
	v_add_co_u32_e32 v46, vcc, s8, v38
	v_addc_co_u32_e32 v47, vcc, 0, v39, vcc
	global_load_dwordx4 v[54:57], v[4:5], off
	global_load_dwordx4 v[68:71], v[46:47], off
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[44:45], v[20:21], v[14:15], v[2:3]
	global_load_dwordx4 v[4:7], v[38:39], off
	v_pk_fma_f32 v[38:39], v[18:19], v[12:13], v[0:1]
	v_add_co_u32_e32 v12, vcc, s9, v46
	v_addc_co_u32_e32 v13, vcc, v47, v65, vcc
	global_load_dwordx4 v[0:3], v[12:13], off
	v_add_co_u32_e32 v12, vcc, s8, v12
	v_addc_co_u32_e32 v13, vcc, 0, v13, vcc
	global_load_dwordx4 v[72:75], v[12:13], off
	v_add_co_u32_e32 v18, vcc, s9, v12
	v_addc_co_u32_e32 v19, vcc, v13, v65, vcc
	global_load_dwordx4 v[12:15], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s8, v18
	v_addc_co_u32_e32 v19, vcc, 0, v19, vcc
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[46:47], v[30:31], v[34:35]
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[48:49], v[42:43], v[52:53]
	v_pk_mul_f32 v[34:35], v[40:41], v[50:51]
	global_load_dwordx4 v[40:43], v[18:19], off
	v_pk_mul_f32 v[62:63], v[24:25], v[28:29]
	v_pk_mul_f32 v[58:59], v[22:23], v[26:27]
	v_pk_mul_f32 v[60:61], v[32:33], v[36:37]
	v_add_co_u32_e32 v22, vcc, s4, v18
	v_addc_co_u32_e32 v23, vcc, v19, v66, vcc
	v_add_co_u32_e32 v18, vcc, s9, v22
	v_addc_co_u32_e32 v19, vcc, v23, v65, vcc
	v_add_co_u32_e32 v20, vcc, s8, v18
	v_addc_co_u32_e32 v21, vcc, 0, v19, vcc
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[50:51], v[10:11], v[56:57]
	v_pk_mul_f32 v[8:9], v[8:9], v[54:55]
	v_add_co_u32_e32 v24, vcc, s9, v20
	v_addc_co_u32_e32 v25, vcc, v21, v65, vcc
	v_add_co_u32_e32 v26, vcc, s8, v24
	v_addc_co_u32_e32 v27, vcc, 0, v25, vcc
	v_add_co_u32_e32 v28, vcc, s9, v26
	v_addc_co_u32_e32 v29, vcc, v27, v65, vcc
	v_add_co_u32_e32 v30, vcc, s8, v28
	v_addc_co_u32_e32 v31, vcc, 0, v29, vcc
	v_add_co_u32_e32 v32, vcc, s9, v30
	v_addc_co_u32_e32 v33, vcc, v31, v65, vcc
	v_add_co_u32_e32 v36, vcc, s8, v32
	v_addc_co_u32_e32 v37, vcc, 0, v33, vcc
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[52:53], v[6:7], v[70:71]
	v_pk_mul_f32 v[10:11], v[4:5], v[68:69]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[54:55], v[2:3], v[74:75]
	v_pk_mul_f32 v[56:57], v[0:1], v[72:73]
	v_pk_fma_f32 v[0:1], v[44:45], s[6:7], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[38:39], s[6:7], v[58:59] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[0:1], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[2:3], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[6:7], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[34:35], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[48:49], s[6:7], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[34:35], v[34:35], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[48:49], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[14:15], v[42:43]
	v_pk_mul_f32 v[12:13], v[12:13], v[40:41]
	v_pk_fma_f32 v[34:35], v[34:35], s[6:7], v[56:57] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[14:15], v[48:49], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[12:13], v[34:35], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[14:15], v[14:15], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[12:13], v[12:13], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[48:51], v[22:23], off
	global_load_dwordx4 v[52:55], v[22:23], off offset:-4096
	v_add_co_u32_e32 v40, vcc, s9, v36
	v_addc_co_u32_e32 v41, vcc, v37, v65, vcc
	v_add_co_u32_e32 v42, vcc, s8, v40
	v_addc_co_u32_e32 v43, vcc, 0, v41, vcc
	v_add_co_u32_e32 v44, vcc, s9, v42
	v_addc_co_u32_e32 v45, vcc, v43, v65, vcc
	v_add_co_u32_e32 v38, vcc, s8, v44
	v_addc_co_u32_e32 v39, vcc, 0, v45, vcc
	v_add_co_u32_e32 v58, vcc, s9, v38
	v_addc_co_u32_e32 v59, vcc, v39, v65, vcc
	v_add_co_u32_e32 v46, vcc, s8, v58
	v_addc_co_u32_e32 v47, vcc, 0, v59, vcc
	v_add_co_u32_e32 v4, vcc, s4, v46
	v_addc_co_u32_e32 v5, vcc, v47, v66, vcc
	v_add_co_u32_e32 v0, vcc, s9, v4
	v_addc_co_u32_e32 v1, vcc, v5, v65, vcc
	v_add_co_u32_e32 v2, vcc, s8, v0
	v_addc_co_u32_e32 v3, vcc, 0, v1, vcc
	v_add_co_u32_e32 v6, vcc, s9, v2
	v_addc_co_u32_e32 v7, vcc, v3, v65, vcc
	v_add_co_u32_e32 v8, vcc, s8, v6
	v_addc_co_u32_e32 v9, vcc, 0, v7, vcc
	v_add_co_u32_e32 v10, vcc, s9, v8
	v_addc_co_u32_e32 v11, vcc, v9, v65, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[56:57], v[54:55], v[50:51], v[14:15]
	v_pk_fma_f32 v[60:61], v[52:53], v[48:49], v[12:13]
	global_load_dwordx4 v[48:51], v[18:19], off
	global_load_dwordx4 v[52:55], v[20:21], off
	v_add_co_u32_e32 v12, vcc, s8, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	v_add_co_u32_e32 v14, vcc, s9, v12
	v_addc_co_u32_e32 v15, vcc, v13, v65, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[50:51], v[54:55]
	v_pk_mul_f32 v[52:53], v[48:49], v[52:53]
	global_load_dwordx4 v[18:21], v[24:25], off
	global_load_dwordx4 v[48:51], v[26:27], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[62:63], v[20:21], v[50:51]
	v_pk_mul_f32 v[68:69], v[18:19], v[48:49]
	global_load_dwordx4 v[18:21], v[28:29], off
	global_load_dwordx4 v[22:25], v[30:31], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[70:71], v[20:21], v[24:25]
	v_pk_mul_f32 v[20:21], v[18:19], v[22:23]
	global_load_dwordx4 v[22:25], v[32:33], off
	global_load_dwordx4 v[26:29], v[36:37], off
	v_pk_fma_f32 v[18:19], v[56:57], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[18:19], s[6:7], v[62:63] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[18:19], s[6:7], v[70:71] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[24:25], v[24:25], v[28:29]
	v_pk_mul_f32 v[30:31], v[22:23], v[26:27]
	global_load_dwordx4 v[26:29], v[40:41], off
	global_load_dwordx4 v[32:35], v[42:43], off
	v_pk_fma_f32 v[54:55], v[54:55], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v22, vcc, s8, v14
	v_addc_co_u32_e32 v23, vcc, 0, v15, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[34:35], v[28:29], v[34:35]
	v_pk_mul_f32 v[42:43], v[26:27], v[32:33]
	global_load_dwordx4 v[26:29], v[44:45], off
	global_load_dwordx4 v[48:51], v[38:39], off
	v_pk_fma_f32 v[54:55], v[54:55], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[38:39], v[28:29], v[50:51]
	v_pk_mul_f32 v[40:41], v[26:27], v[48:49]
	global_load_dwordx4 v[26:29], v[58:59], off
	global_load_dwordx4 v[48:51], v[46:47], off
	v_pk_fma_f32 v[38:39], v[54:55], s[6:7], v[38:39] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[46:47], v[28:29], v[50:51]
	v_pk_fma_f32 v[50:51], v[60:61], s[6:7], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[50:51], s[6:7], v[68:69] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[20:21] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[30:31] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[48:49], v[26:27], v[48:49]
	v_pk_fma_f32 v[40:41], v[52:53], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[38:39], v[38:39], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[46:47], v[40:41], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[40:41], v[38:39], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[38:39], v[46:47], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[46:49], v[4:5], off
	global_load_dwordx4 v[52:55], v[4:5], off offset:-4096
	v_add_co_u32_e32 v26, vcc, s9, v22
	v_addc_co_u32_e32 v27, vcc, v23, v65, vcc
	v_add_co_u32_e32 v28, vcc, s8, v26
	v_addc_co_u32_e32 v29, vcc, 0, v27, vcc
	v_add_co_u32_e32 v32, vcc, s9, v28
	v_addc_co_u32_e32 v33, vcc, v29, v65, vcc
	v_add_co_u32_e32 v36, vcc, s8, v32
	v_addc_co_u32_e32 v37, vcc, 0, v33, vcc
	v_add_co_u32_e32 v44, vcc, s9, v36
	v_addc_co_u32_e32 v45, vcc, v37, v65, vcc
	v_add_co_u32_e32 v50, vcc, s8, v44
	v_addc_co_u32_e32 v51, vcc, 0, v45, vcc
	v_add_co_u32_e32 v18, vcc, s4, v50
	v_addc_co_u32_e32 v19, vcc, v51, v66, vcc
	v_add_co_u32_e32 v20, vcc, s9, v18
	v_addc_co_u32_e32 v21, vcc, v19, v65, vcc
	v_add_co_u32_e32 v24, vcc, s8, v20
	v_addc_co_u32_e32 v25, vcc, 0, v21, vcc
	v_add_co_u32_e32 v30, vcc, s9, v24
	v_addc_co_u32_e32 v31, vcc, v25, v65, vcc
	v_add_co_u32_e32 v34, vcc, s8, v30
	v_addc_co_u32_e32 v35, vcc, 0, v31, vcc
	v_add_co_u32_e32 v42, vcc, s9, v34
	v_addc_co_u32_e32 v43, vcc, v35, v65, vcc
	v_add_co_u32_e32 v4, vcc, s8, v42
	v_addc_co_u32_e32 v5, vcc, 0, v43, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[40:41], v[54:55], v[48:49], v[40:41]
	v_pk_fma_f32 v[56:57], v[52:53], v[46:47], v[38:39]
	global_load_dwordx4 v[46:49], v[0:1], off
	global_load_dwordx4 v[52:55], v[2:3], off
	v_add_co_u32_e32 v38, vcc, s9, v4
	v_addc_co_u32_e32 v39, vcc, v5, v65, vcc
	v_add_co_u32_e32 v58, vcc, s8, v38
	v_addc_co_u32_e32 v59, vcc, 0, v39, vcc
	v_add_co_u32_e32 v60, vcc, s9, v58
	v_addc_co_u32_e32 v61, vcc, v59, v65, vcc
	v_add_co_u32_e32 v62, vcc, s8, v60
	v_addc_co_u32_e32 v63, vcc, 0, v61, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[48:49], v[54:55]
	v_pk_mul_f32 v[52:53], v[46:47], v[52:53]
	global_load_dwordx4 v[0:3], v[6:7], off
	global_load_dwordx4 v[46:49], v[8:9], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[48:49], v[2:3], v[48:49]
	v_pk_mul_f32 v[46:47], v[0:1], v[46:47]
	global_load_dwordx4 v[0:3], v[10:11], off
	global_load_dwordx4 v[6:9], v[12:13], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[10:11], v[2:3], v[8:9]
	v_pk_mul_f32 v[12:13], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[14:15], off
	global_load_dwordx4 v[6:9], v[22:23], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[2:3], v[8:9]
	v_pk_mul_f32 v[22:23], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[26:27], off
	global_load_dwordx4 v[6:9], v[28:29], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[26:27], v[2:3], v[8:9]
	v_pk_mul_f32 v[28:29], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[32:33], off
	global_load_dwordx4 v[6:9], v[36:37], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[32:33], v[2:3], v[8:9]
	v_pk_mul_f32 v[36:37], v[0:1], v[6:7]
	global_load_dwordx4 v[0:3], v[44:45], off
	global_load_dwordx4 v[6:9], v[50:51], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[2:3], v[2:3], v[8:9]
	v_pk_mul_f32 v[0:1], v[0:1], v[6:7]
	v_pk_fma_f32 v[6:7], v[40:41], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[56:57], s[6:7], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[6:7], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[8:9], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[6:9], v[18:19], off
	global_load_dwordx4 v[10:13], v[18:19], off offset:-4096
	global_load_dwordx4 v[26:29], v[20:21], off
	global_load_dwordx4 v[44:47], v[24:25], off
	global_load_dwordx4 v[48:51], v[30:31], off
	global_load_dwordx4 v[52:55], v[34:35], off
	s_nop 0
	global_load_dwordx4 v[18:21], v[42:43], off
	global_load_dwordx4 v[22:25], v[4:5], off
	v_add_co_u32_e32 v40, vcc, s9, v62
	v_addc_co_u32_e32 v41, vcc, v63, v65, vcc
	v_add_co_u32_e32 v56, vcc, s8, v40
	v_addc_co_u32_e32 v57, vcc, 0, v41, vcc
	v_add_co_u32_e32 v68, vcc, s9, v56
	v_addc_co_u32_e32 v69, vcc, v57, v65, vcc
	v_add_co_u32_e32 v70, vcc, s8, v68
	v_addc_co_u32_e32 v71, vcc, 0, v69, vcc
	s_add_i32 s7, s7, -1
	v_add_co_u32_e32 v16, vcc, s2, v16
	s_cmp_lg_u32 s7, 0
	v_addc_co_u32_e32 v17, vcc, v17, v67, vcc
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[42:43], v[12:13], v[8:9], v[2:3]
	v_pk_fma_f32 v[72:73], v[10:11], v[6:7], v[0:1]
	global_load_dwordx4 v[0:3], v[38:39], off
	global_load_dwordx4 v[4:7], v[58:59], off
	global_load_dwordx4 v[8:11], v[60:61], off
	global_load_dwordx4 v[12:15], v[62:63], off
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[46:47], v[28:29], v[46:47]
	v_pk_mul_f32 v[44:45], v[26:27], v[44:45]
	global_load_dwordx4 v[26:29], v[40:41], off
	global_load_dwordx4 v[30:33], v[56:57], off
	global_load_dwordx4 v[34:37], v[68:69], off
	s_nop 0
	global_load_dwordx4 v[38:41], v[70:71], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[50:51], v[50:51], v[54:55]
	v_pk_mul_f32 v[48:49], v[48:49], v[52:53]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[20:21], v[20:21], v[24:25]
	v_pk_mul_f32 v[18:19], v[18:19], v[22:23]
	v_pk_fma_f32 v[22:23], v[42:43], s[6:7], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[72:73], s[6:7], v[44:45] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[22:23], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[24:25], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[20:21], v[22:23], s[6:7], v[20:21] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[24:25], s[6:7], v[18:19] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5]
	v_pk_fma_f32 v[2:3], v[20:21], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[18:19], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[4:5], v[10:11], v[14:15]
	v_pk_mul_f32 v[6:7], v[8:9], v[12:13]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[4:5] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[28:29], v[32:33]
	v_pk_mul_f32 v[10:11], v[26:27], v[30:31]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[6:7] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[12:13], v[36:37], v[40:41]
	v_pk_mul_f32 v[14:15], v[34:35], v[38:39]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB4_2
.LBB4_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB4_5
	global_store_dwordx4 v64, v[0:3], s[0:1]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 76
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 76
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
	.size	cache_read_8, .Lfunc_end4-cache_read_8

	.protected	cache_read_16
	.globl	cache_read_16
	.p2align	8
	.type	cache_read_16,@function
cache_read_16:
	s_load_dwordx2 s[2:3], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v56, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s3, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB5_3
	s_ashr_i32 s1, s2, 31
	s_mov_b32 s0, s2
	s_lshl_b64 s[4:5], s[0:1], 4
	s_add_u32 s2, s10, s4
	s_addc_u32 s6, s11, s5
	v_mov_b32_e32 v0, s6
	v_add_co_u32_e32 v1, vcc, s2, v56
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_lshl_b64 s[6:7], s[0:1], 9
	v_add_co_u32_e32 v20, vcc, 0x2000, v1
	s_add_u32 s12, s4, 0xffffe000
	v_addc_co_u32_e32 v21, vcc, 0, v0, vcc
	s_addc_u32 s0, s5, -1
	v_mov_b32_e32 v0, 0
	s_movk_i32 s10, 0x2000
	s_movk_i32 s11, 0xe000
	s_movk_i32 s13, 0xe000
	v_mov_b32_e32 v57, s5
	s_mov_b32 s2, 0x3fa66666
	v_mov_b32_e32 v58, s0
	v_mov_b32_e32 v59, s7
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB5_2:
	v_add_co_u32_e32 v8, vcc, 0xffffe000, v20
	v_addc_co_u32_e32 v9, vcc, -1, v21, vcc
	v_add_co_u32_e32 v12, vcc, 0xffffe000, v20
	global_load_dwordx4 v[4:7], v[20:21], off
	v_add_co_u32_e64 v14, s[0:1], s4, v8
	v_addc_co_u32_e32 v13, vcc, -1, v21, vcc
	v_addc_co_u32_e64 v15, vcc, v9, v57, s[0:1]
	global_load_dwordx4 v[22:25], v[12:13], off
	global_load_dwordx4 v[8:11], v[14:15], off
	v_add_co_u32_e32 v30, vcc, s10, v14
	v_addc_co_u32_e32 v31, vcc, 0, v15, vcc
	v_add_co_u32_e32 v12, vcc, s12, v30
	v_addc_co_u32_e32 v13, vcc, v31, v58, vcc
	global_load_dwordx4 v[26:29], v[30:31], off
	global_load_dwordx4 v[16:19], v[12:13], off
	v_add_co_u32_e32 v14, vcc, s10, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	global_load_dwordx4 v[30:33], v[14:15], off
	v_add_co_u32_e32 v34, vcc, s12, v14
	v_addc_co_u32_e32 v35, vcc, v15, v58, vcc
	v_add_co_u32_e32 v38, vcc, s10, v34
	v_addc_co_u32_e32 v39, vcc, 0, v35, vcc
	v_add_co_u32_e32 v40, vcc, s12, v38
	v_addc_co_u32_e32 v41, vcc, v39, v58, vcc
	global_load_dwordx4 v[12:15], v[34:35], off
	global_load_dwordx4 v[44:47], v[40:41], off
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[0:1], v[22:23], v[4:5], v[0:1]
	global_load_dwordx4 v[34:37], v[38:39], off
	v_add_co_u32_e32 v38, vcc, s10, v40
	v_addc_co_u32_e32 v39, vcc, 0, v41, vcc
	v_add_co_u32_e32 v40, vcc, s12, v38
	v_addc_co_u32_e32 v41, vcc, v39, v58, vcc
	v_add_co_u32_e32 v42, vcc, s10, v40
	v_addc_co_u32_e32 v43, vcc, 0, v41, vcc
	global_load_dwordx4 v[60:63], v[38:39], off
	global_load_dwordx4 v[64:67], v[40:41], off
	v_add_co_u32_e32 v40, vcc, s12, v42
	v_pk_fma_f32 v[38:39], v[24:25], v[6:7], v[2:3]
	global_load_dwordx4 v[22:25], v[42:43], off
	v_addc_co_u32_e32 v41, vcc, v43, v58, vcc
	v_add_co_u32_e32 v2, vcc, s10, v40
	v_addc_co_u32_e32 v3, vcc, 0, v41, vcc
	global_load_dwordx4 v[68:71], v[40:41], off
	v_add_co_u32_e32 v4, vcc, s12, v2
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[54:55], v[10:11], v[28:29]
	v_pk_mul_f32 v[40:41], v[8:9], v[26:27]
	global_load_dwordx4 v[26:29], v[2:3], off
	v_addc_co_u32_e32 v5, vcc, v3, v58, vcc
	v_add_co_u32_e32 v2, vcc, s10, v4
	v_addc_co_u32_e32 v3, vcc, 0, v5, vcc
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[48:49], v[18:19], v[32:33]
	v_pk_mul_f32 v[42:43], v[16:17], v[30:31]
	global_load_dwordx4 v[30:33], v[4:5], off
	global_load_dwordx4 v[72:75], v[2:3], off
	v_add_co_u32_e32 v16, vcc, s4, v2
	v_addc_co_u32_e32 v17, vcc, v3, v57, vcc
	v_add_co_u32_e64 v4, s[0:1], s11, v16
	v_addc_co_u32_e64 v5, s[0:1], -1, v17, s[0:1]
	v_pk_fma_f32 v[54:55], v[38:39], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[50:51], v[12:13], v[34:35]
	v_add_co_u32_e32 v12, vcc, s13, v16
	v_addc_co_u32_e32 v13, vcc, -1, v17, vcc
	v_pk_mul_f32 v[52:53], v[14:15], v[36:37]
	v_add_co_u32_e32 v14, vcc, s4, v4
	v_addc_co_u32_e32 v15, vcc, v5, v57, vcc
	v_add_co_u32_e32 v18, vcc, s10, v14
	v_addc_co_u32_e32 v19, vcc, 0, v15, vcc
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[6:7], v[46:47], v[62:63]
	v_pk_mul_f32 v[2:3], v[44:45], v[60:61]
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[0:1], s[2:3], v[50:51] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[8:9], v[64:65], v[22:23]
	v_add_co_u32_e32 v22, vcc, s12, v18
	v_addc_co_u32_e32 v23, vcc, v19, v58, vcc
	v_pk_mul_f32 v[4:5], v[66:67], v[24:25]
	v_add_co_u32_e32 v24, vcc, s10, v22
	v_addc_co_u32_e32 v25, vcc, 0, v23, vcc
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[50:51], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[36:37], v[68:69], v[26:27]
	v_add_co_u32_e32 v26, vcc, s12, v24
	v_addc_co_u32_e32 v27, vcc, v25, v58, vcc
	v_pk_mul_f32 v[10:11], v[70:71], v[28:29]
	v_add_co_u32_e32 v28, vcc, s10, v26
	v_addc_co_u32_e32 v29, vcc, 0, v27, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[46:47], v[30:31], v[72:73]
	v_add_co_u32_e32 v30, vcc, s12, v28
	v_addc_co_u32_e32 v31, vcc, v29, v58, vcc
	v_pk_mul_f32 v[44:45], v[32:33], v[74:75]
	v_add_co_u32_e32 v32, vcc, s10, v30
	v_addc_co_u32_e32 v33, vcc, 0, v31, vcc
	v_add_co_u32_e32 v34, vcc, s12, v32
	v_addc_co_u32_e32 v35, vcc, v33, v58, vcc
	v_add_co_u32_e32 v38, vcc, s10, v34
	v_addc_co_u32_e32 v39, vcc, 0, v35, vcc
	v_add_co_u32_e32 v40, vcc, s12, v38
	v_addc_co_u32_e32 v41, vcc, v39, v58, vcc
	v_add_co_u32_e32 v48, vcc, s10, v40
	v_addc_co_u32_e32 v49, vcc, 0, v41, vcc
	v_add_co_u32_e32 v42, vcc, s12, v48
	v_addc_co_u32_e32 v43, vcc, v49, v58, vcc
	v_add_co_u32_e32 v52, vcc, s10, v42
	v_addc_co_u32_e32 v53, vcc, 0, v43, vcc
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[50:51], v[50:51], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v0, vcc, s4, v52
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[36:37], v[50:51], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v1, vcc, v53, v57, vcc
	v_pk_fma_f32 v[44:45], v[54:55], s[2:3], v[44:45] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[36:37], v[36:37], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v6, vcc, s13, v0
	v_pk_mul_f32 v[46:47], v[44:45], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[36:37], s[2:3] op_sel_hi:[1,0]
	v_add_co_u32_e64 v60, s[0:1], s11, v0
	v_addc_co_u32_e32 v7, vcc, -1, v1, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v2, vcc, s4, v60
	global_load_dwordx4 v[60:63], v[16:17], off
	global_load_dwordx4 v[64:67], v[12:13], off
	v_addc_co_u32_e64 v3, s[0:1], -1, v1, s[0:1]
	v_addc_co_u32_e32 v3, vcc, v3, v57, vcc
	v_add_co_u32_e32 v4, vcc, s10, v2
	v_addc_co_u32_e32 v5, vcc, 0, v3, vcc
	v_add_co_u32_e32 v8, vcc, s12, v4
	v_addc_co_u32_e32 v9, vcc, v5, v58, vcc
	v_add_co_u32_e32 v10, vcc, s10, v8
	v_addc_co_u32_e32 v11, vcc, 0, v9, vcc
	v_add_co_u32_e32 v12, vcc, s12, v10
	v_addc_co_u32_e32 v13, vcc, v11, v58, vcc
	v_add_co_u32_e32 v16, vcc, s10, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[66:67], v[62:63], v[46:47]
	v_pk_fma_f32 v[54:55], v[64:65], v[60:61], v[44:45]
	global_load_dwordx4 v[44:47], v[14:15], off
	global_load_dwordx4 v[60:63], v[18:19], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[46:47], v[62:63]
	v_pk_mul_f32 v[64:65], v[44:45], v[60:61]
	global_load_dwordx4 v[44:47], v[22:23], off
	global_load_dwordx4 v[60:63], v[24:25], off
	v_pk_fma_f32 v[14:15], v[50:51], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[62:63], v[46:47], v[62:63]
	v_pk_mul_f32 v[60:61], v[44:45], v[60:61]
	global_load_dwordx4 v[22:25], v[26:27], off
	global_load_dwordx4 v[44:47], v[28:29], off
	v_pk_fma_f32 v[14:15], v[14:15], s[2:3], v[62:63] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[66:67], v[24:25], v[46:47]
	v_pk_mul_f32 v[68:69], v[22:23], v[44:45]
	global_load_dwordx4 v[22:25], v[30:31], off
	global_load_dwordx4 v[26:29], v[32:33], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[18:19], v[24:25], v[28:29]
	v_pk_mul_f32 v[24:25], v[22:23], v[26:27]
	global_load_dwordx4 v[26:29], v[34:35], off
	global_load_dwordx4 v[30:33], v[38:39], off
	v_add_co_u32_e32 v22, vcc, s12, v16
	v_addc_co_u32_e32 v23, vcc, v17, v58, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[28:29], v[28:29], v[32:33]
	v_pk_mul_f32 v[34:35], v[26:27], v[30:31]
	global_load_dwordx4 v[30:33], v[40:41], off
	global_load_dwordx4 v[44:47], v[48:49], off
	v_add_co_u32_e32 v26, vcc, s10, v22
	v_addc_co_u32_e32 v27, vcc, 0, v23, vcc
	v_pk_fma_f32 v[48:49], v[54:55], s[2:3], v[64:65] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[14:15], s[2:3], v[66:67] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[18:19] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[28:29] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[36:37], v[32:33], v[46:47]
	v_pk_mul_f32 v[38:39], v[30:31], v[44:45]
	global_load_dwordx4 v[30:33], v[42:43], off
	global_load_dwordx4 v[44:47], v[52:53], off
	v_pk_fma_f32 v[52:53], v[48:49], s[2:3], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[2:3], v[68:69] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[2:3], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[52:53], v[52:53], s[2:3], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[2:3], v[36:37] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[38:39], v[52:53], s[2:3], v[38:39] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[44:45], v[30:31], v[44:45]
	v_add_co_u32_e32 v30, vcc, s12, v26
	v_addc_co_u32_e32 v31, vcc, v27, v58, vcc
	v_pk_mul_f32 v[42:43], v[32:33], v[46:47]
	v_add_co_u32_e32 v32, vcc, s10, v30
	v_addc_co_u32_e32 v33, vcc, 0, v31, vcc
	v_add_co_u32_e32 v40, vcc, s12, v32
	v_addc_co_u32_e32 v41, vcc, v33, v58, vcc
	v_add_co_u32_e32 v46, vcc, s10, v40
	v_addc_co_u32_e32 v47, vcc, 0, v41, vcc
	v_add_co_u32_e32 v48, vcc, s12, v46
	v_addc_co_u32_e32 v49, vcc, v47, v58, vcc
	v_add_co_u32_e32 v50, vcc, s10, v48
	v_addc_co_u32_e32 v51, vcc, 0, v49, vcc
	v_add_co_u32_e32 v14, vcc, s4, v50
	v_addc_co_u32_e32 v15, vcc, v51, v57, vcc
	v_pk_fma_f32 v[42:43], v[54:55], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[38:39], v[38:39], s[2:3], v[44:45] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v18, vcc, s13, v14
	v_pk_mul_f32 v[44:45], v[42:43], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[42:43], v[38:39], s[2:3] op_sel_hi:[1,0]
	v_add_co_u32_e64 v60, s[0:1], s11, v14
	v_addc_co_u32_e32 v19, vcc, -1, v15, vcc
	;;#ASMSTART
	;;#ASMEND
	v_add_co_u32_e32 v24, vcc, s4, v60
	global_load_dwordx4 v[52:55], v[0:1], off
	global_load_dwordx4 v[60:63], v[6:7], off
	v_addc_co_u32_e64 v25, s[0:1], -1, v15, s[0:1]
	v_addc_co_u32_e32 v25, vcc, v25, v57, vcc
	v_add_co_u32_e32 v28, vcc, s10, v24
	v_addc_co_u32_e32 v29, vcc, 0, v25, vcc
	v_add_co_u32_e32 v34, vcc, s12, v28
	v_addc_co_u32_e32 v35, vcc, v29, v58, vcc
	v_add_co_u32_e32 v36, vcc, s10, v34
	v_addc_co_u32_e32 v37, vcc, 0, v35, vcc
	v_add_co_u32_e32 v0, vcc, s12, v36
	v_addc_co_u32_e32 v1, vcc, v37, v58, vcc
	v_add_co_u32_e32 v6, vcc, s10, v0
	v_addc_co_u32_e32 v7, vcc, 0, v1, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[38:39], v[62:63], v[54:55], v[44:45]
	v_pk_fma_f32 v[60:61], v[60:61], v[52:53], v[42:43]
	global_load_dwordx4 v[42:45], v[2:3], off
	global_load_dwordx4 v[52:55], v[4:5], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[54:55], v[44:45], v[54:55]
	v_pk_mul_f32 v[52:53], v[42:43], v[52:53]
	global_load_dwordx4 v[2:5], v[8:9], off
	global_load_dwordx4 v[42:45], v[10:11], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[44:45], v[4:5], v[44:45]
	v_pk_mul_f32 v[42:43], v[2:3], v[42:43]
	global_load_dwordx4 v[2:5], v[12:13], off
	global_load_dwordx4 v[8:11], v[16:17], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[12:13], v[4:5], v[10:11]
	v_pk_mul_f32 v[16:17], v[2:3], v[8:9]
	global_load_dwordx4 v[2:5], v[22:23], off
	global_load_dwordx4 v[8:11], v[26:27], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[22:23], v[4:5], v[10:11]
	v_pk_mul_f32 v[26:27], v[2:3], v[8:9]
	global_load_dwordx4 v[2:5], v[30:31], off
	global_load_dwordx4 v[8:11], v[32:33], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[30:31], v[4:5], v[10:11]
	v_pk_mul_f32 v[32:33], v[2:3], v[8:9]
	global_load_dwordx4 v[2:5], v[40:41], off
	global_load_dwordx4 v[8:11], v[46:47], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[40:41], v[4:5], v[10:11]
	v_pk_mul_f32 v[46:47], v[2:3], v[8:9]
	global_load_dwordx4 v[2:5], v[48:49], off
	global_load_dwordx4 v[8:11], v[50:51], off
	v_add_co_u32_e32 v50, vcc, s12, v6
	v_addc_co_u32_e32 v51, vcc, v7, v58, vcc
	v_add_co_u32_e32 v62, vcc, s10, v50
	v_addc_co_u32_e32 v63, vcc, 0, v51, vcc
	v_add_co_u32_e32 v64, vcc, s12, v62
	v_addc_co_u32_e32 v65, vcc, v63, v58, vcc
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[4:5], v[4:5], v[10:11]
	v_pk_mul_f32 v[2:3], v[2:3], v[8:9]
	v_pk_fma_f32 v[8:9], v[38:39], s[2:3], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[60:61], s[2:3], v[52:53] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[44:45] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[16:17] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[22:23] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[30:31] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[32:33] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[2:3], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[8:9], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[10:11], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[4:5], v[4:5], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[8:11], v[14:15], off
	global_load_dwordx4 v[30:33], v[18:19], off
	global_load_dwordx4 v[38:41], v[24:25], off
	global_load_dwordx4 v[42:45], v[28:29], off
	global_load_dwordx4 v[46:49], v[34:35], off
	s_nop 0
	global_load_dwordx4 v[12:15], v[36:37], off
	global_load_dwordx4 v[16:19], v[0:1], off
	global_load_dwordx4 v[22:25], v[6:7], off
	v_add_co_u32_e32 v54, vcc, s10, v64
	v_addc_co_u32_e32 v55, vcc, 0, v65, vcc
	v_add_co_u32_e32 v52, vcc, s12, v54
	v_addc_co_u32_e32 v53, vcc, v55, v58, vcc
	v_add_co_u32_e32 v60, vcc, s10, v52
	v_addc_co_u32_e32 v61, vcc, 0, v53, vcc
	v_add_co_u32_e32 v66, vcc, s12, v60
	v_addc_co_u32_e32 v67, vcc, v61, v58, vcc
	v_add_co_u32_e32 v68, vcc, s10, v66
	v_addc_co_u32_e32 v69, vcc, 0, v67, vcc
	s_add_i32 s3, s3, -1
	v_add_co_u32_e32 v20, vcc, s6, v20
	s_cmp_lg_u32 s3, 0
	v_addc_co_u32_e32 v21, vcc, v21, v59, vcc
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[70:71], v[32:33], v[10:11], v[4:5]
	v_pk_fma_f32 v[72:73], v[30:31], v[8:9], v[2:3]
	global_load_dwordx4 v[0:3], v[50:51], off
	global_load_dwordx4 v[4:7], v[62:63], off
	global_load_dwordx4 v[8:11], v[64:65], off
	global_load_dwordx4 v[26:29], v[54:55], off
	global_load_dwordx4 v[30:33], v[52:53], off
	global_load_dwordx4 v[34:37], v[60:61], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[44:45], v[40:41], v[44:45]
	v_pk_mul_f32 v[42:43], v[38:39], v[42:43]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[48:49], v[48:49], v[14:15]
	v_pk_mul_f32 v[46:47], v[46:47], v[12:13]
	global_load_dwordx4 v[12:15], v[66:67], off
	global_load_dwordx4 v[38:41], v[68:69], off
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[18:19], v[18:19], v[24:25]
	v_pk_mul_f32 v[16:17], v[16:17], v[22:23]
	v_pk_fma_f32 v[22:23], v[70:71], s[2:3], v[44:45] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[72:73], s[2:3], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[22:23], v[22:23], s[2:3], v[48:49] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[24:25], s[2:3], v[46:47] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[18:19], v[22:23], s[2:3], v[18:19] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[24:25], s[2:3], v[16:17] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[2:3], v[2:3], v[6:7]
	v_pk_mul_f32 v[0:1], v[0:1], v[4:5]
	v_pk_fma_f32 v[2:3], v[18:19], s[2:3], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[16:17], s[2:3], v[0:1] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[4:5], v[10:11], v[28:29]
	v_pk_mul_f32 v[6:7], v[8:9], v[26:27]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[32:33], v[36:37]
	v_pk_mul_f32 v[10:11], v[30:31], v[34:35]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[4:5] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[6:7] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[14:15], v[40:41]
	v_pk_mul_f32 v[12:13], v[12:13], v[38:39]
	v_pk_fma_f32 v[2:3], v[2:3], s[2:3], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[2:3], v[12:13] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[2:3] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[2:3] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_cbranch_scc1 .LBB5_2
.LBB5_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_5
	global_store_dwordx4 v56, v[0:3], s[8:9]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 76
		.amdhsa_next_free_sgpr 14
		.amdhsa_accum_offset 76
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
	.size	cache_read_16, .Lfunc_end5-cache_read_16

	.protected	cache_read_32
	.globl	cache_read_32
	.p2align	8
	.type	cache_read_32,@function
cache_read_32:
	s_load_dwordx2 s[44:45], s[4:5], 0x10
	s_load_dwordx4 s[40:43], s[4:5], 0x0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b32_e32 v0, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s45, 1
	s_cbranch_scc1 .LBB6_3
	s_ashr_i32 s1, s44, 31
	s_mov_b32 s0, s44
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s33, s42, s2
	s_addc_u32 s48, s43, s3
	s_lshl_b64 s[46:47], s[0:1], 8
	s_lshl_b64 s[2:3], s[0:1], 6
	s_add_u32 s49, s42, s2
	s_addc_u32 s50, s43, s3
	s_mul_i32 s3, s44, 0x50
	s_mul_hi_i32 s2, s44, 0x50
	s_add_u32 s51, s42, s3
	s_addc_u32 s52, s43, s2
	s_lshl_b64 s[2:3], s[0:1], 7
	s_add_u32 s53, s42, s2
	s_addc_u32 s54, s43, s3
	s_mul_i32 s3, s44, 0x90
	s_mul_hi_i32 s2, s44, 0x90
	s_add_u32 s55, s42, s3
	s_addc_u32 s56, s43, s2
	s_mul_i32 s3, s44, 0xc0
	s_mul_hi_i32 s2, s44, 0xc0
	s_add_u32 s57, s42, s3
	s_addc_u32 s58, s43, s2
	s_mul_i32 s3, s44, 0xd0
	s_mul_hi_i32 s2, s44, 0xd0
	s_add_u32 s59, s42, s3
	s_addc_u32 s60, s43, s2
	s_add_u32 s61, s42, s46
	s_addc_u32 s62, s43, s47
	s_mul_i32 s3, s44, 0xf0
	s_mul_hi_i32 s2, s44, 0xf0
	s_add_u32 s63, s42, s3
	s_addc_u32 s64, s43, s2
	s_mul_i32 s3, s44, 0xe0
	s_mul_hi_i32 s2, s44, 0xe0
	s_add_u32 s65, s42, s3
	s_addc_u32 s66, s43, s2
	s_mul_i32 s3, s44, 0xb0
	s_mul_hi_i32 s2, s44, 0xb0
	s_add_u32 s67, s42, s3
	s_addc_u32 s68, s43, s2
	s_mul_i32 s3, s44, 0xa0
	s_mul_hi_i32 s2, s44, 0xa0
	s_add_u32 s69, s42, s3
	s_addc_u32 s70, s43, s2
	s_mul_i32 s3, s44, 0x70
	s_mul_hi_i32 s2, s44, 0x70
	s_add_u32 s71, s42, s3
	s_addc_u32 s72, s43, s2
	s_mul_i32 s3, s44, 0x60
	s_mul_hi_i32 s2, s44, 0x60
	s_add_u32 s73, s42, s3
	s_addc_u32 s74, s43, s2
	s_mul_i32 s3, s44, 48
	s_mul_hi_i32 s2, s44, 48
	s_add_u32 s44, s42, s3
	s_addc_u32 s75, s43, s2
	s_lshl_b64 s[0:1], s[0:1], 5
	s_add_u32 s76, s42, s0
	s_addc_u32 s43, s43, s1
	s_movk_i32 s77, 0x4000
	s_movk_i32 s78, 0x2000
	s_movk_i32 s79, 0x6000
	s_mov_b32 s42, 0x3fa66666
	v_mov_b32_e32 v3, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v5, v2
.LBB6_2:
	v_mov_b32_e32 v1, s48
	v_add_co_u32_e64 v40, s[24:25], s33, v0
	v_addc_co_u32_e64 v41, s[24:25], 0, v1, s[24:25]
	v_add_co_u32_e64 v36, s[24:25], s77, v40
	v_addc_co_u32_e64 v37, s[24:25], 0, v41, s[24:25]
	global_load_dwordx4 v[32:35], v[40:41], off
	s_nop 0
	global_load_dwordx4 v[36:39], v[36:37], off
	v_mov_b32_e32 v7, s43
	v_add_co_u32_e64 v44, s[26:27], s76, v0
	v_addc_co_u32_e64 v45, s[26:27], 0, v7, s[26:27]
	v_add_co_u32_e64 v46, s[26:27], s77, v44
	v_addc_co_u32_e64 v47, s[26:27], 0, v45, s[26:27]
	v_mov_b32_e32 v9, s75
	v_add_co_u32_e32 v6, vcc, s44, v0
	v_mov_b32_e32 v11, s50
	v_add_co_u32_e64 v8, s[0:1], s49, v0
	v_mov_b32_e32 v13, s52
	v_add_co_u32_e64 v10, s[2:3], s51, v0
	v_mov_b32_e32 v15, s74
	v_add_co_u32_e64 v12, s[4:5], s73, v0
	v_addc_co_u32_e32 v7, vcc, 0, v9, vcc
	v_addc_co_u32_e64 v9, s[0:1], 0, v11, s[0:1]
	v_addc_co_u32_e64 v11, s[0:1], 0, v13, s[2:3]
	v_addc_co_u32_e64 v13, s[0:1], 0, v15, s[4:5]
	v_mov_b32_e32 v17, s72
	v_add_co_u32_e64 v14, s[6:7], s71, v0
	v_mov_b32_e32 v19, s54
	v_add_co_u32_e64 v16, s[8:9], s53, v0
	v_mov_b32_e32 v21, s56
	v_add_co_u32_e64 v18, s[10:11], s55, v0
	v_mov_b32_e32 v23, s70
	v_add_co_u32_e64 v20, s[12:13], s69, v0
	v_add_co_u32_e64 v50, s[36:37], s77, v12
	v_mov_b32_e32 v25, s68
	v_add_co_u32_e64 v22, s[14:15], s67, v0
	v_mov_b32_e32 v27, s58
	v_add_co_u32_e64 v24, s[16:17], s57, v0
	v_mov_b32_e32 v29, s60
	v_add_co_u32_e64 v26, s[18:19], s59, v0
	v_mov_b32_e32 v31, s66
	v_add_co_u32_e64 v28, s[20:21], s65, v0
	v_mov_b32_e32 v53, s64
	v_add_co_u32_e64 v30, s[22:23], s63, v0
	v_add_co_u32_e64 v52, s[38:39], s78, v14
	v_mov_b32_e32 v55, s62
	s_add_i32 s45, s45, -1
	s_add_u32 s33, s33, s46
	s_addc_u32 s48, s48, s47
	s_add_u32 s49, s49, s46
	s_addc_u32 s50, s50, s47
	s_add_u32 s51, s51, s46
	s_addc_u32 s52, s52, s47
	s_add_u32 s53, s53, s46
	s_addc_u32 s54, s54, s47
	s_add_u32 s55, s55, s46
	s_addc_u32 s56, s56, s47
	s_add_u32 s57, s57, s46
	s_addc_u32 s58, s58, s47
	s_add_u32 s59, s59, s46
	s_addc_u32 s60, s60, s47
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[42:43], v[32:33], v[36:37], v[2:3]
	v_add_co_u32_e64 v36, s[28:29], s79, v40
	v_add_co_u32_e64 v32, s[30:31], s78, v40
	v_addc_co_u32_e64 v33, s[30:31], 0, v41, s[30:31]
	v_addc_co_u32_e64 v37, s[28:29], 0, v41, s[28:29]
	v_pk_fma_f32 v[4:5], v[34:35], v[38:39], v[4:5]
	global_load_dwordx4 v[32:35], v[32:33], off
	s_nop 0
	global_load_dwordx4 v[36:39], v[36:37], off
	v_add_co_u32_e64 v48, s[30:31], s79, v10
	v_add_co_u32_e64 v2, s[24:25], s61, v0
	v_addc_co_u32_e64 v3, s[24:25], 0, v55, s[24:25]
	s_add_u32 s61, s61, s46
	s_addc_u32 s62, s62, s47
	s_add_u32 s63, s63, s46
	s_addc_u32 s64, s64, s47
	s_add_u32 s65, s65, s46
	s_addc_u32 s66, s66, s47
	s_add_u32 s67, s67, s46
	s_addc_u32 s68, s68, s47
	s_add_u32 s69, s69, s46
	s_addc_u32 s70, s70, s47
	s_add_u32 s71, s71, s46
	s_addc_u32 s72, s72, s47
	s_add_u32 s73, s73, s46
	s_addc_u32 s74, s74, s47
	s_add_u32 s44, s44, s46
	s_addc_u32 s75, s75, s47
	s_add_u32 s76, s76, s46
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[34:35], v[38:39], v[4:5]
	v_pk_fma_f32 v[40:41], v[32:33], v[36:37], v[42:43]
	global_load_dwordx4 v[32:35], v[46:47], off
	global_load_dwordx4 v[36:39], v[44:45], off
	v_add_co_u32_e32 v42, vcc, s78, v6
	v_addc_co_u32_e32 v43, vcc, 0, v7, vcc
	v_add_co_u32_e64 v46, s[28:29], s79, v8
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[34:35], v[38:39], v[34:35]
	v_pk_mul_f32 v[36:37], v[36:37], v[32:33]
	v_add_co_u32_e64 v38, s[26:27], s78, v44
	v_add_co_u32_e64 v32, s[0:1], s79, v44
	v_addc_co_u32_e64 v33, s[0:1], 0, v45, s[0:1]
	v_addc_co_u32_e64 v39, s[0:1], 0, v45, s[26:27]
	v_pk_fma_f32 v[4:5], v[4:5], s[42:43], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[32:33], off
	v_pk_fma_f32 v[40:41], v[40:41], s[42:43], v[36:37] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[36:39], v[38:39], off
	v_add_co_u32_e64 v44, s[0:1], s77, v6
	v_addc_co_u32_e64 v45, s[0:1], 0, v7, s[0:1]
	v_addc_co_u32_e64 v15, s[0:1], 0, v17, s[6:7]
	v_addc_co_u32_e64 v17, s[0:1], 0, v19, s[8:9]
	v_addc_co_u32_e64 v19, s[0:1], 0, v21, s[10:11]
	v_addc_co_u32_e64 v21, s[0:1], 0, v23, s[12:13]
	v_add_co_u32_e64 v54, s[26:27], s79, v16
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[38:39], v[34:35], v[4:5]
	v_pk_fma_f32 v[40:41], v[36:37], v[32:33], v[40:41]
	global_load_dwordx4 v[32:35], v[44:45], off
	global_load_dwordx4 v[36:39], v[6:7], off
	v_add_co_u32_e64 v44, s[34:35], s78, v12
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[32:33], v[36:37], v[32:33]
	v_add_co_u32_e64 v36, s[0:1], s79, v6
	v_pk_mul_f32 v[34:35], v[38:39], v[34:35]
	v_addc_co_u32_e64 v37, s[0:1], 0, v7, s[0:1]
	v_pk_fma_f32 v[56:57], v[4:5], s[42:43], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[4:7], v[36:37], off
	v_pk_fma_f32 v[36:37], v[40:41], s[42:43], v[32:33] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[42:43], off
	v_add_co_u32_e32 v38, vcc, s77, v8
	v_addc_co_u32_e32 v39, vcc, 0, v9, vcc
	v_addc_co_u32_e64 v23, vcc, 0, v25, s[14:15]
	v_addc_co_u32_e64 v25, s[0:1], 0, v27, s[16:17]
	v_addc_co_u32_e64 v27, s[6:7], 0, v29, s[18:19]
	v_addc_co_u32_e64 v29, s[14:15], 0, v31, s[20:21]
	v_addc_co_u32_e64 v31, s[20:21], 0, v53, s[22:23]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[40:41], v[34:35], v[6:7], v[56:57]
	v_pk_fma_f32 v[36:37], v[32:33], v[4:5], v[36:37]
	global_load_dwordx4 v[4:7], v[8:9], off
	global_load_dwordx4 v[32:35], v[38:39], off
	v_add_co_u32_e64 v56, s[8:9], s77, v20
	v_addc_co_u32_e64 v57, s[8:9], 0, v21, s[8:9]
	v_add_co_u32_e64 v64, s[8:9], s79, v2
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[38:39], v[4:5], v[32:33]
	v_add_co_u32_e64 v4, s[2:3], s78, v8
	v_pk_mul_f32 v[6:7], v[6:7], v[34:35]
	v_addc_co_u32_e64 v5, s[2:3], 0, v9, s[2:3]
	v_addc_co_u32_e64 v47, s[2:3], 0, v9, s[28:29]
	v_pk_fma_f32 v[40:41], v[40:41], s[42:43], v[6:7] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[4:7], v[4:5], off
	v_pk_fma_f32 v[42:43], v[36:37], s[42:43], v[38:39] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[36:39], v[46:47], off
	v_add_co_u32_e64 v8, s[2:3], s77, v10
	v_addc_co_u32_e64 v9, s[2:3], 0, v11, s[2:3]
	v_add_co_u32_e32 v34, vcc, s77, v22
	v_addc_co_u32_e32 v35, vcc, 0, v23, vcc
	v_add_co_u32_e64 v32, s[0:1], s77, v24
	v_addc_co_u32_e64 v33, vcc, 0, v25, s[0:1]
	v_addc_co_u32_e64 v65, vcc, 0, v3, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[6:7], v[38:39], v[40:41]
	v_pk_fma_f32 v[4:5], v[4:5], v[36:37], v[42:43]
	v_pk_mul_f32 v[6:7], v[6:7], s[42:43] op_sel_hi:[1,0]
	v_pk_mul_f32 v[4:5], v[4:5], s[42:43] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[36:39], v[10:11], off
	global_load_dwordx4 v[40:43], v[8:9], off
	v_add_co_u32_e64 v8, s[10:11], s78, v10
	v_addc_co_u32_e64 v9, s[10:11], 0, v11, s[10:11]
	v_addc_co_u32_e64 v49, s[10:11], 0, v11, s[30:31]
	v_addc_co_u32_e64 v51, s[10:11], 0, v13, s[36:37]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[46:47], v[38:39], v[42:43], v[6:7]
	v_pk_fma_f32 v[4:5], v[36:37], v[40:41], v[4:5]
	global_load_dwordx4 v[8:11], v[8:9], off
	s_nop 0
	global_load_dwordx4 v[40:43], v[48:49], off
	v_add_co_u32_e64 v38, s[2:3], s78, v24
	v_add_co_u32_e64 v36, s[4:5], s79, v24
	v_addc_co_u32_e64 v39, vcc, 0, v25, s[2:3]
	v_addc_co_u32_e64 v37, vcc, 0, v25, s[4:5]
	v_add_co_u32_e64 v6, s[6:7], s77, v26
	v_addc_co_u32_e64 v7, vcc, 0, v27, s[6:7]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[46:47], v[10:11], v[42:43], v[46:47]
	v_pk_fma_f32 v[48:49], v[8:9], v[40:41], v[4:5]
	global_load_dwordx4 v[8:11], v[50:51], off
	global_load_dwordx4 v[40:43], v[12:13], off
	v_add_co_u32_e64 v4, s[14:15], s79, v28
	v_addc_co_u32_e64 v5, vcc, 0, v29, s[14:15]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[50:51], v[40:41], v[8:9]
	v_add_co_u32_e64 v40, s[16:17], s79, v12
	v_pk_mul_f32 v[42:43], v[42:43], v[10:11]
	v_addc_co_u32_e64 v41, s[16:17], 0, v13, s[16:17]
	v_addc_co_u32_e64 v45, s[16:17], 0, v13, s[34:35]
	v_pk_fma_f32 v[58:59], v[46:47], s[42:43], v[42:43] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[40:43], v[40:41], off
	v_add_co_u32_e64 v12, s[16:17], s77, v14
	global_load_dwordx4 v[44:47], v[44:45], off
	v_addc_co_u32_e64 v13, s[16:17], 0, v15, s[16:17]
	v_pk_fma_f32 v[48:49], v[48:49], s[42:43], v[50:51] op_sel_hi:[1,0,1]
	v_add_co_u32_e64 v8, s[12:13], s79, v26
	v_add_co_u32_e64 v10, s[10:11], s78, v26
	v_addc_co_u32_e64 v9, vcc, 0, v27, s[12:13]
	v_addc_co_u32_e64 v11, vcc, 0, v27, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[46:47], v[42:43], v[58:59]
	v_pk_fma_f32 v[48:49], v[44:45], v[40:41], v[48:49]
	global_load_dwordx4 v[40:43], v[12:13], off
	global_load_dwordx4 v[44:47], v[14:15], off
	v_add_co_u32_e64 v12, s[16:17], s78, v28
	v_addc_co_u32_e64 v13, vcc, 0, v29, s[16:17]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[42:43], v[46:47], v[42:43]
	v_pk_mul_f32 v[46:47], v[44:45], v[40:41]
	v_add_co_u32_e64 v44, s[20:21], s79, v14
	v_addc_co_u32_e64 v45, s[20:21], 0, v15, s[20:21]
	v_addc_co_u32_e64 v53, s[20:21], 0, v15, s[38:39]
	v_pk_fma_f32 v[50:51], v[50:51], s[42:43], v[42:43] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[42:45], v[44:45], off
	v_pk_fma_f32 v[58:59], v[48:49], s[42:43], v[46:47] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[46:49], v[52:53], off
	v_add_co_u32_e64 v14, s[20:21], s77, v16
	v_addc_co_u32_e64 v15, s[20:21], 0, v17, s[20:21]
	v_add_co_u32_e64 v40, s[18:19], s77, v28
	v_addc_co_u32_e64 v41, vcc, 0, v29, s[18:19]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[48:49], v[44:45], v[50:51]
	v_pk_fma_f32 v[52:53], v[46:47], v[42:43], v[58:59]
	global_load_dwordx4 v[42:45], v[16:17], off
	global_load_dwordx4 v[46:49], v[14:15], off
	v_add_co_u32_e64 v58, s[28:29], s77, v30
	v_add_co_u32_e64 v14, s[22:23], s78, v30
	v_addc_co_u32_e64 v59, vcc, 0, v31, s[28:29]
	v_addc_co_u32_e64 v15, vcc, 0, v31, s[22:23]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[44:45], v[44:45], v[48:49]
	v_pk_mul_f32 v[48:49], v[42:43], v[46:47]
	v_add_co_u32_e64 v46, s[24:25], s78, v16
	v_addc_co_u32_e64 v47, s[24:25], 0, v17, s[24:25]
	v_addc_co_u32_e64 v55, s[24:25], 0, v17, s[26:27]
	v_pk_fma_f32 v[60:61], v[50:51], s[42:43], v[44:45] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[46:47], off
	v_pk_fma_f32 v[52:53], v[52:53], s[42:43], v[48:49] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[48:51], v[54:55], off
	v_add_co_u32_e64 v16, s[24:25], s77, v18
	v_addc_co_u32_e64 v17, s[24:25], 0, v19, s[24:25]
	v_add_co_u32_e64 v42, s[20:21], s79, v30
	v_addc_co_u32_e64 v43, vcc, 0, v31, s[20:21]
	v_add_co_u32_e64 v62, s[26:27], s78, v2
	v_addc_co_u32_e64 v63, vcc, 0, v3, s[26:27]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[46:47], v[46:47], v[50:51], v[60:61]
	v_pk_fma_f32 v[44:45], v[44:45], v[48:49], v[52:53]
	v_pk_mul_f32 v[46:47], v[46:47], s[42:43] op_sel_hi:[1,0]
	v_pk_mul_f32 v[44:45], v[44:45], s[42:43] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[48:51], v[18:19], off
	global_load_dwordx4 v[52:55], v[16:17], off
	v_add_co_u32_e64 v16, s[30:31], s78, v18
	v_addc_co_u32_e64 v17, s[30:31], 0, v19, s[30:31]
	v_add_co_u32_e64 v60, s[24:25], s77, v2
	v_addc_co_u32_e64 v61, vcc, 0, v3, s[24:25]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[48:49], v[52:53], v[44:45]
	v_add_co_u32_e64 v44, s[30:31], s79, v18
	v_addc_co_u32_e64 v45, s[30:31], 0, v19, s[30:31]
	v_pk_fma_f32 v[50:51], v[50:51], v[54:55], v[46:47]
	global_load_dwordx4 v[16:19], v[16:17], off
	s_nop 0
	global_load_dwordx4 v[44:47], v[44:45], off
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[18:19], v[46:47], v[50:51]
	v_pk_fma_f32 v[48:49], v[16:17], v[44:45], v[48:49]
	global_load_dwordx4 v[16:19], v[56:57], off
	global_load_dwordx4 v[44:47], v[20:21], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[44:45], v[44:45], v[16:17]
	v_add_co_u32_e64 v16, s[30:31], s79, v20
	v_addc_co_u32_e64 v17, s[30:31], 0, v21, s[30:31]
	v_add_co_u32_e64 v20, s[30:31], s78, v20
	v_pk_mul_f32 v[18:19], v[46:47], v[18:19]
	v_addc_co_u32_e64 v21, s[30:31], 0, v21, s[30:31]
	v_pk_fma_f32 v[50:51], v[50:51], s[42:43], v[18:19] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[16:19], v[16:17], off
	v_pk_fma_f32 v[48:49], v[48:49], s[42:43], v[44:45] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[20:21], off
	v_add_co_u32_e64 v52, s[30:31], s79, v22
	v_addc_co_u32_e64 v53, s[30:31], 0, v23, s[30:31]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[44:45], v[44:45], v[16:17], v[48:49]
	v_add_co_u32_e64 v48, s[30:31], s78, v22
	v_pk_fma_f32 v[46:47], v[46:47], v[18:19], v[50:51]
	v_addc_co_u32_e64 v49, s[30:31], 0, v23, s[30:31]
	global_load_dwordx4 v[16:19], v[34:35], off
	s_nop 0
	global_load_dwordx4 v[20:23], v[22:23], off
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[50:51], v[22:23], v[18:19]
	v_pk_mul_f32 v[54:55], v[20:21], v[16:17]
	global_load_dwordx4 v[16:19], v[24:25], off
	global_load_dwordx4 v[20:23], v[32:33], off
	v_pk_fma_f32 v[46:47], v[46:47], s[42:43], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[44:45], v[44:45], s[42:43], v[54:55] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[24:25], v[18:19], v[22:23]
	v_pk_mul_f32 v[56:57], v[16:17], v[20:21]
	global_load_dwordx4 v[16:19], v[52:53], off
	global_load_dwordx4 v[20:23], v[48:49], off
	global_load_dwordx4 v[32:35], v[38:39], off
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[18:19], v[22:23], v[18:19], v[46:47]
	global_load_dwordx4 v[36:39], v[36:37], off
	v_pk_fma_f32 v[16:17], v[20:21], v[16:17], v[44:45]
	v_pk_fma_f32 v[18:19], v[18:19], s[42:43], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[16:17], v[16:17], s[42:43], v[56:57] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[18:19], v[34:35], v[38:39], v[18:19]
	v_pk_fma_f32 v[16:17], v[32:33], v[36:37], v[16:17]
	v_pk_mul_f32 v[18:19], v[18:19], s[42:43] op_sel_hi:[1,0]
	v_pk_mul_f32 v[16:17], v[16:17], s[42:43] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[20:23], v[26:27], off
	global_load_dwordx4 v[32:35], v[6:7], off
	global_load_dwordx4 v[36:39], v[40:41], off
	global_load_dwordx4 v[44:47], v[28:29], off
	global_load_dwordx4 v[48:51], v[58:59], off
	global_load_dwordx4 v[52:55], v[30:31], off
	global_load_dwordx4 v[24:27], v[2:3], off
	s_nop 0
	global_load_dwordx4 v[28:31], v[60:61], off
	global_load_dwordx4 v[56:59], v[10:11], off
	s_nop 0
	global_load_dwordx4 v[6:9], v[8:9], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[40:41], v[22:23], v[34:35], v[18:19]
	v_pk_fma_f32 v[60:61], v[20:21], v[32:33], v[16:17]
	global_load_dwordx4 v[16:19], v[4:5], off
	global_load_dwordx4 v[20:23], v[12:13], off
	global_load_dwordx4 v[32:35], v[42:43], off
	s_nop 0
	global_load_dwordx4 v[2:5], v[14:15], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[14:15], v[46:47], v[38:39]
	v_pk_mul_f32 v[42:43], v[44:45], v[36:37]
	global_load_dwordx4 v[10:13], v[62:63], off
	global_load_dwordx4 v[36:39], v[64:65], off
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[44:45], v[54:55], v[50:51]
	v_pk_mul_f32 v[46:47], v[52:53], v[48:49]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[26:27], v[26:27], v[30:31]
	v_pk_mul_f32 v[24:25], v[24:25], v[28:29]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[8:9], v[58:59], v[8:9], v[40:41]
	v_pk_fma_f32 v[6:7], v[56:57], v[6:7], v[60:61]
	v_pk_fma_f32 v[8:9], v[8:9], s[42:43], v[14:15] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[42:43], v[42:43] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[8:9], v[22:23], v[18:19], v[8:9]
	v_pk_fma_f32 v[6:7], v[20:21], v[16:17], v[6:7]
	v_pk_fma_f32 v[8:9], v[8:9], s[42:43], v[44:45] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[6:7], v[6:7], s[42:43], v[46:47] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[4:5], v[4:5], v[34:35], v[8:9]
	v_pk_fma_f32 v[2:3], v[2:3], v[32:33], v[6:7]
	v_pk_fma_f32 v[4:5], v[4:5], s[42:43], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[42:43], v[24:25] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[4:5], v[12:13], v[38:39], v[4:5]
	v_pk_fma_f32 v[2:3], v[10:11], v[36:37], v[2:3]
	v_pk_mul_f32 v[4:5], v[4:5], s[42:43] op_sel_hi:[1,0]
	v_pk_mul_f32 v[2:3], v[2:3], s[42:43] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	s_addc_u32 s43, s43, s47
	s_cmp_lg_u32 s45, 0
	s_cbranch_scc1 .LBB6_2
	s_branch .LBB6_4
.LBB6_3:
	v_mov_b32_e32 v5, v2
	v_mov_b32_e32 v4, v2
	v_mov_b32_e32 v3, v2
.LBB6_4:
	v_add_f32_e32 v1, v2, v3
	v_add_f32_e32 v1, v4, v1
	v_add_f32_e32 v1, v5, v1
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v1
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_6
	global_store_dwordx4 v0, v[2:5], s[40:41]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 66
		.amdhsa_next_free_sgpr 80
		.amdhsa_accum_offset 68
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
	.size	cache_read_32, .Lfunc_end6-cache_read_32

	.protected	cache_read_64
	.globl	cache_read_64
	.p2align	8
	.type	cache_read_64,@function
cache_read_64:
	s_load_dwordx2 s[16:17], s[4:5], 0x10
	s_load_dwordx4 s[12:15], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v58, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s17, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB7_3
	s_ashr_i32 s1, s16, 31
	s_mov_b32 s0, s16
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s14, s2
	s_addc_u32 s5, s15, s3
	s_lshl_b64 s[14:15], s[0:1], 7
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v52, vcc, s4, v58
	s_add_u32 s18, s2, 0xffff2000
	v_addc_co_u32_e32 v53, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, -1
	v_mov_b32_e32 v0, 0
	s_mov_b32 s19, 0x8000
	s_movk_i32 s20, 0x2000
	s_mov_b32 s21, 0xa000
	s_movk_i32 s22, 0x4000
	s_mov_b32 s23, 0xc000
	s_movk_i32 s24, 0x6000
	s_mov_b32 s25, 0xe000
	v_mov_b32_e32 v59, s0
	s_mov_b32 s16, 0x3fa66666
	v_mov_b32_e32 v60, s15
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB7_2:
	v_add_co_u32_e32 v8, vcc, 0x8000, v52
	v_addc_co_u32_e32 v9, vcc, 0, v53, vcc
	global_load_dwordx4 v[4:7], v[52:53], off
	v_add_co_u32_e32 v10, vcc, 0x2000, v52
	global_load_dwordx4 v[12:15], v[8:9], off
	v_addc_co_u32_e32 v11, vcc, 0, v53, vcc
	v_add_co_u32_e32 v16, vcc, 0xa000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	global_load_dwordx4 v[48:51], v[16:17], off
	v_add_co_u32_e32 v18, vcc, 0x4000, v52
	global_load_dwordx4 v[8:11], v[10:11], off
	v_addc_co_u32_e32 v19, vcc, 0, v53, vcc
	global_load_dwordx4 v[36:39], v[18:19], off
	v_add_co_u32_e32 v16, vcc, 0xc000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	v_add_co_u32_e32 v18, vcc, 0x6000, v52
	v_addc_co_u32_e32 v19, vcc, 0, v53, vcc
	v_add_co_u32_e32 v20, vcc, 0xe000, v52
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e32 v21, vcc, 0, v53, vcc
	global_load_dwordx4 v[44:47], v[16:17], off
	global_load_dwordx4 v[28:31], v[18:19], off
	v_addc_co_u32_e64 v16, s[0:1], 0, v53, s[0:1]
	v_add_co_u32_e32 v54, vcc, s18, v20
	v_addc_co_u32_e32 v55, vcc, v16, v59, vcc
	v_add_co_u32_e32 v16, vcc, s19, v54
	v_addc_co_u32_e32 v17, vcc, 0, v55, vcc
	v_add_co_u32_e32 v18, vcc, s20, v54
	v_addc_co_u32_e32 v19, vcc, 0, v55, vcc
	global_load_dwordx4 v[40:43], v[20:21], off
	v_add_co_u32_e32 v20, vcc, s21, v54
	v_addc_co_u32_e32 v21, vcc, 0, v55, vcc
	v_add_co_u32_e32 v56, vcc, s22, v54
	v_addc_co_u32_e32 v57, vcc, 0, v55, vcc
	global_load_dwordx4 v[24:27], v[54:55], off
	global_load_dwordx4 v[32:35], v[16:17], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[0:1], v[4:5], v[12:13], v[0:1]
	v_add_co_u32_e32 v12, vcc, s23, v54
	v_addc_co_u32_e32 v13, vcc, 0, v55, vcc
	v_pk_fma_f32 v[2:3], v[6:7], v[14:15], v[2:3]
	global_load_dwordx4 v[4:7], v[56:57], off
	v_add_co_u32_e32 v56, vcc, s24, v54
	v_addc_co_u32_e32 v57, vcc, 0, v55, vcc
	global_load_dwordx4 v[16:19], v[18:19], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[64:65], v[8:9], v[48:49], v[0:1]
	global_load_dwordx4 v[20:23], v[20:21], off
	v_add_co_u32_e32 v48, vcc, s25, v54
	global_load_dwordx4 v[12:15], v[12:13], off
	v_addc_co_u32_e32 v49, vcc, 0, v55, vcc
	v_pk_fma_f32 v[62:63], v[10:11], v[50:51], v[2:3]
	global_load_dwordx4 v[0:3], v[56:57], off
	global_load_dwordx4 v[8:11], v[48:49], off
	v_add_co_u32_e32 v50, vcc, s18, v48
	v_addc_co_u32_e32 v51, vcc, v49, v59, vcc
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[54:55], v[38:39], v[46:47], v[62:63]
	v_pk_fma_f32 v[56:57], v[36:37], v[44:45], v[64:65]
	v_add_co_u32_e32 v48, vcc, s20, v50
	v_add_co_u32_e64 v46, s[0:1], s21, v50
	v_addc_co_u32_e32 v49, vcc, 0, v51, vcc
	v_addc_co_u32_e64 v47, vcc, 0, v51, s[0:1]
	v_add_co_u32_e64 v38, s[2:3], s22, v50
	v_add_co_u32_e64 v44, s[4:5], s23, v50
	v_addc_co_u32_e64 v39, vcc, 0, v51, s[2:3]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[30:31], v[30:31], v[42:43], v[54:55]
	v_pk_fma_f32 v[54:55], v[28:29], v[40:41], v[56:57]
	v_add_co_u32_e64 v56, s[10:11], s19, v50
	v_addc_co_u32_e64 v57, s[10:11], 0, v51, s[10:11]
	v_addc_co_u32_e64 v45, vcc, 0, v51, s[4:5]
	v_add_co_u32_e64 v36, s[6:7], s24, v50
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[34:35], v[26:27], v[34:35]
	v_pk_mul_f32 v[24:25], v[24:25], v[32:33]
	v_pk_fma_f32 v[34:35], v[30:31], s[16:17], v[34:35] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[54:55], s[16:17], v[24:25] op_sel_hi:[1,0,1]
	v_add_co_u32_e64 v40, s[8:9], s25, v50
	v_addc_co_u32_e64 v37, vcc, 0, v51, s[6:7]
	v_addc_co_u32_e64 v41, vcc, 0, v51, s[8:9]
	v_add_co_u32_e32 v42, vcc, s18, v40
	v_addc_co_u32_e32 v43, vcc, v41, v59, vcc
	v_add_co_u32_e32 v28, vcc, s20, v42
	v_add_co_u32_e64 v32, s[0:1], s21, v42
	v_addc_co_u32_e32 v29, vcc, 0, v43, vcc
	v_addc_co_u32_e64 v33, vcc, 0, v43, s[0:1]
	v_add_co_u32_e64 v26, s[2:3], s22, v42
	v_add_co_u32_e64 v30, s[4:5], s23, v42
	v_addc_co_u32_e64 v27, vcc, 0, v43, s[2:3]
	v_addc_co_u32_e64 v31, vcc, 0, v43, s[4:5]
	v_add_co_u32_e64 v24, s[6:7], s24, v42
	v_addc_co_u32_e64 v25, vcc, 0, v43, s[6:7]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[22:23], v[18:19], v[22:23], v[34:35]
	v_pk_fma_f32 v[34:35], v[16:17], v[20:21], v[54:55]
	v_add_co_u32_e64 v54, s[10:11], s19, v42
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[22:23], v[6:7], v[14:15], v[22:23]
	v_pk_fma_f32 v[34:35], v[4:5], v[12:13], v[34:35]
	v_addc_co_u32_e64 v55, s[10:11], 0, v43, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[10:11], v[22:23]
	v_pk_fma_f32 v[8:9], v[0:1], v[8:9], v[34:35]
	v_pk_mul_f32 v[10:11], v[2:3], s[16:17] op_sel_hi:[1,0]
	v_pk_mul_f32 v[8:9], v[8:9], s[16:17] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[62:65], v[50:51], off
	global_load_dwordx4 v[66:69], v[56:57], off
	v_add_co_u32_e64 v18, s[8:9], s25, v42
	v_addc_co_u32_e64 v19, vcc, 0, v43, s[8:9]
	v_add_co_u32_e32 v20, vcc, s18, v18
	v_addc_co_u32_e32 v21, vcc, v19, v59, vcc
	v_add_co_u32_e64 v50, s[10:11], s19, v20
	v_addc_co_u32_e64 v51, s[10:11], 0, v21, s[10:11]
	v_add_co_u32_e32 v16, vcc, s20, v20
	v_add_co_u32_e64 v14, s[0:1], s21, v20
	v_addc_co_u32_e32 v17, vcc, 0, v21, vcc
	v_addc_co_u32_e64 v15, vcc, 0, v21, s[0:1]
	v_add_co_u32_e64 v6, s[2:3], s22, v20
	v_add_co_u32_e64 v12, s[4:5], s23, v20
	v_addc_co_u32_e64 v7, vcc, 0, v21, s[2:3]
	v_addc_co_u32_e64 v13, vcc, 0, v21, s[4:5]
	v_add_co_u32_e64 v4, s[6:7], s24, v20
	v_add_co_u32_e64 v0, s[8:9], s25, v20
	v_addc_co_u32_e64 v5, vcc, 0, v21, s[6:7]
	v_addc_co_u32_e64 v1, vcc, 0, v21, s[8:9]
	v_add_co_u32_e32 v2, vcc, s18, v0
	v_addc_co_u32_e32 v3, vcc, v1, v59, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[10:11], v[64:65], v[68:69], v[10:11]
	v_pk_fma_f32 v[22:23], v[62:63], v[66:67], v[8:9]
	global_load_dwordx4 v[62:65], v[48:49], off
	global_load_dwordx4 v[66:69], v[46:47], off
	v_add_co_u32_e32 v8, vcc, s20, v2
	v_addc_co_u32_e32 v9, vcc, 0, v3, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[34:35], v[64:65], v[68:69], v[10:11]
	v_pk_fma_f32 v[56:57], v[62:63], v[66:67], v[22:23]
	global_load_dwordx4 v[46:49], v[38:39], off
	global_load_dwordx4 v[62:65], v[44:45], off
	v_add_co_u32_e64 v10, s[0:1], s21, v2
	v_add_co_u32_e64 v22, s[2:3], s22, v2
	v_add_co_u32_e64 v38, s[6:7], s24, v2
	v_addc_co_u32_e64 v11, vcc, 0, v3, s[0:1]
	v_addc_co_u32_e64 v23, vcc, 0, v3, s[2:3]
	v_addc_co_u32_e64 v39, vcc, 0, v3, s[6:7]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[48:49], v[64:65], v[34:35]
	v_pk_fma_f32 v[56:57], v[46:47], v[62:63], v[56:57]
	global_load_dwordx4 v[44:47], v[36:37], off
	global_load_dwordx4 v[62:65], v[40:41], off
	v_add_co_u32_e64 v34, s[4:5], s23, v2
	v_add_co_u32_e64 v36, s[8:9], s25, v2
	v_addc_co_u32_e64 v35, vcc, 0, v3, s[4:5]
	v_addc_co_u32_e64 v37, vcc, 0, v3, s[8:9]
	v_add_co_u32_e32 v40, vcc, s18, v36
	v_addc_co_u32_e32 v41, vcc, v37, v59, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[46:47], v[64:65], v[48:49]
	v_pk_fma_f32 v[56:57], v[44:45], v[62:63], v[56:57]
	global_load_dwordx4 v[44:47], v[42:43], off
	global_load_dwordx4 v[62:65], v[54:55], off
	v_add_co_u32_e64 v42, s[10:11], s19, v2
	v_addc_co_u32_e64 v43, s[10:11], 0, v3, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[46:47], v[46:47], v[64:65]
	v_pk_mul_f32 v[54:55], v[44:45], v[62:63]
	v_pk_fma_f32 v[62:63], v[48:49], s[16:17], v[46:47] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[46:49], v[28:29], off
	v_pk_fma_f32 v[28:29], v[56:57], s[16:17], v[54:55] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[54:57], v[32:33], off
	v_add_co_u32_e32 v44, vcc, s20, v40
	v_add_co_u32_e64 v32, s[2:3], s22, v40
	v_addc_co_u32_e32 v45, vcc, 0, v41, vcc
	v_addc_co_u32_e64 v33, vcc, 0, v41, s[2:3]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[48:49], v[56:57], v[62:63]
	v_pk_fma_f32 v[64:65], v[46:47], v[54:55], v[28:29]
	global_load_dwordx4 v[46:49], v[26:27], off
	global_load_dwordx4 v[54:57], v[30:31], off
	v_add_co_u32_e64 v28, s[0:1], s21, v40
	v_add_co_u32_e64 v26, s[4:5], s23, v40
	v_add_co_u32_e64 v30, s[6:7], s24, v40
	v_addc_co_u32_e64 v29, vcc, 0, v41, s[0:1]
	v_addc_co_u32_e64 v27, vcc, 0, v41, s[4:5]
	v_addc_co_u32_e64 v31, vcc, 0, v41, s[6:7]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[48:49], v[56:57], v[62:63]
	v_pk_fma_f32 v[64:65], v[46:47], v[54:55], v[64:65]
	global_load_dwordx4 v[46:49], v[24:25], off
	global_load_dwordx4 v[54:57], v[18:19], off
	v_add_co_u32_e64 v18, s[8:9], s25, v40
	v_addc_co_u32_e64 v19, vcc, 0, v41, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[24:25], v[48:49], v[56:57], v[62:63]
	v_pk_fma_f32 v[46:47], v[46:47], v[54:55], v[64:65]
	v_pk_mul_f32 v[48:49], v[24:25], s[16:17] op_sel_hi:[1,0]
	v_pk_mul_f32 v[46:47], v[46:47], s[16:17] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[54:57], v[20:21], off
	global_load_dwordx4 v[62:65], v[50:51], off
	v_add_co_u32_e64 v20, s[10:11], s19, v40
	v_addc_co_u32_e64 v21, s[10:11], 0, v41, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[24:25], v[56:57], v[64:65], v[48:49]
	v_pk_fma_f32 v[50:51], v[54:55], v[62:63], v[46:47]
	global_load_dwordx4 v[46:49], v[16:17], off
	global_load_dwordx4 v[54:57], v[14:15], off
	v_add_co_u32_e32 v62, vcc, s18, v18
	v_addc_co_u32_e32 v63, vcc, v19, v59, vcc
	v_add_co_u32_e32 v64, vcc, s20, v62
	v_add_co_u32_e64 v66, s[6:7], s24, v62
	v_add_co_u32_e64 v68, s[8:9], s25, v62
	v_addc_co_u32_e32 v65, vcc, 0, v63, vcc
	v_addc_co_u32_e64 v67, vcc, 0, v63, s[6:7]
	v_addc_co_u32_e64 v69, vcc, 0, v63, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[24:25], v[48:49], v[56:57], v[24:25]
	v_pk_fma_f32 v[50:51], v[46:47], v[54:55], v[50:51]
	global_load_dwordx4 v[14:17], v[6:7], off
	global_load_dwordx4 v[46:49], v[12:13], off
	v_add_co_u32_e64 v54, s[0:1], s21, v62
	v_add_co_u32_e64 v56, s[2:3], s22, v62
	v_addc_co_u32_e64 v55, vcc, 0, v63, s[0:1]
	v_addc_co_u32_e64 v57, vcc, 0, v63, s[2:3]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[16:17], v[48:49], v[24:25]
	v_pk_fma_f32 v[16:17], v[14:15], v[46:47], v[50:51]
	global_load_dwordx4 v[12:15], v[4:5], off
	global_load_dwordx4 v[46:49], v[0:1], off
	v_add_co_u32_e64 v50, s[4:5], s23, v62
	v_addc_co_u32_e64 v51, vcc, 0, v63, s[4:5]
	v_add_co_u32_e32 v52, vcc, s14, v52
	v_addc_co_u32_e32 v53, vcc, v53, v60, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[24:25], v[14:15], v[48:49], v[6:7]
	v_pk_fma_f32 v[16:17], v[12:13], v[46:47], v[16:17]
	global_load_dwordx4 v[4:7], v[2:3], off
	global_load_dwordx4 v[12:15], v[42:43], off
	v_add_co_u32_e64 v42, s[10:11], s19, v62
	v_addc_co_u32_e64 v43, s[10:11], 0, v63, s[10:11]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[14:15], v[6:7], v[14:15]
	v_pk_mul_f32 v[12:13], v[4:5], v[12:13]
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[4:7], v[10:11], off
	v_pk_fma_f32 v[24:25], v[24:25], s[16:17], v[14:15] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[8:11], v[22:23], off
	v_pk_fma_f32 v[16:17], v[16:17], s[16:17], v[12:13] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[12:15], v[34:35], off
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[22:23], v[2:3], v[6:7], v[24:25]
	v_pk_fma_f32 v[16:17], v[0:1], v[4:5], v[16:17]
	global_load_dwordx4 v[0:3], v[38:39], off
	global_load_dwordx4 v[4:7], v[36:37], off
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[10:11], v[10:11], v[14:15], v[22:23]
	v_pk_fma_f32 v[8:9], v[8:9], v[12:13], v[16:17]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[6:7], v[10:11]
	v_pk_fma_f32 v[0:1], v[0:1], v[4:5], v[8:9]
	v_pk_mul_f32 v[2:3], v[2:3], s[16:17] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[16:17] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[4:7], v[40:41], off
	global_load_dwordx4 v[8:11], v[20:21], off
	global_load_dwordx4 v[12:15], v[62:63], off
	global_load_dwordx4 v[22:25], v[42:43], off
	global_load_dwordx4 v[34:37], v[44:45], off
	s_nop 0
	global_load_dwordx4 v[38:41], v[28:29], off
	global_load_dwordx4 v[42:45], v[32:33], off
	global_load_dwordx4 v[46:49], v[26:27], off
	s_nop 0
	global_load_dwordx4 v[26:29], v[30:31], off
	s_add_i32 s17, s17, -1
	s_cmp_lg_u32 s17, 0
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[62:63], v[6:7], v[10:11], v[2:3]
	v_pk_fma_f32 v[70:71], v[4:5], v[8:9], v[0:1]
	global_load_dwordx4 v[0:3], v[18:19], off
	global_load_dwordx4 v[4:7], v[64:65], off
	global_load_dwordx4 v[8:11], v[54:55], off
	s_nop 0
	global_load_dwordx4 v[16:19], v[56:57], off
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[24:25], v[14:15], v[24:25]
	v_pk_mul_f32 v[54:55], v[12:13], v[22:23]
	global_load_dwordx4 v[12:15], v[50:51], off
	global_load_dwordx4 v[20:23], v[66:67], off
	global_load_dwordx4 v[30:33], v[68:69], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[36:37], v[36:37], v[40:41], v[62:63]
	v_pk_fma_f32 v[34:35], v[34:35], v[38:39], v[70:71]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[36:37], v[44:45], v[48:49], v[36:37]
	v_pk_fma_f32 v[34:35], v[42:43], v[46:47], v[34:35]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[2:3], v[28:29], v[2:3], v[36:37]
	v_pk_fma_f32 v[0:1], v[26:27], v[0:1], v[34:35]
	v_pk_fma_f32 v[2:3], v[2:3], s[16:17], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[16:17], v[54:55] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[2:3], v[6:7], v[10:11], v[2:3]
	v_pk_fma_f32 v[0:1], v[4:5], v[8:9], v[0:1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[18:19], v[14:15], v[2:3]
	v_pk_fma_f32 v[0:1], v[16:17], v[12:13], v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[22:23], v[32:33], v[2:3]
	v_pk_fma_f32 v[0:1], v[20:21], v[30:31], v[0:1]
	v_pk_mul_f32 v[2:3], v[2:3], s[16:17] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[16:17] op_sel_hi:[1,0]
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
	global_store_dwordx4 v58, v[0:3], s[12:13]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 72
		.amdhsa_next_free_sgpr 26
		.amdhsa_accum_offset 72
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
	.size	cache_read_64, .Lfunc_end7-cache_read_64

	.protected	cache_read_128
	.globl	cache_read_128
	.p2align	8
	.type	cache_read_128,@function
cache_read_128:
	s_load_dwordx2 s[34:35], s[4:5], 0x10
	s_load_dwordx4 s[28:31], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v56, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s35, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB8_3
	s_ashr_i32 s1, s34, 31
	s_mov_b32 s0, s34
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s30, s2
	s_addc_u32 s5, s31, s3
	s_lshl_b64 s[30:31], s[0:1], 6
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v52, vcc, s4, v56
	s_add_u32 s33, s2, 0xfffe2000
	v_addc_co_u32_e32 v53, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, -1
	v_mov_b32_e32 v0, 0
	s_mov_b32 s36, 0x10000
	s_movk_i32 s37, 0x2000
	s_mov_b32 s38, 0x12000
	s_movk_i32 s39, 0x4000
	s_mov_b32 s40, 0x14000
	s_movk_i32 s41, 0x6000
	s_mov_b32 s42, 0x16000
	s_mov_b32 s43, 0x8000
	s_mov_b32 s44, 0x18000
	s_mov_b32 s45, 0xa000
	s_mov_b32 s46, 0x1a000
	s_mov_b32 s47, 0xc000
	s_mov_b32 s48, 0x1c000
	s_mov_b32 s49, 0xe000
	s_mov_b32 s50, 0x1e000
	s_mov_b32 s34, 0x3fa66666
	v_mov_b32_e32 v57, s0
	v_mov_b32_e32 v58, s31
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB8_2:
	v_add_co_u32_e32 v8, vcc, 0x10000, v52
	v_addc_co_u32_e32 v9, vcc, 0, v53, vcc
	global_load_dwordx4 v[4:7], v[52:53], off
	v_add_co_u32_e32 v12, vcc, 0x2000, v52
	global_load_dwordx4 v[8:11], v[8:9], off
	v_addc_co_u32_e32 v13, vcc, 0, v53, vcc
	global_load_dwordx4 v[12:15], v[12:13], off
	v_add_co_u32_e32 v16, vcc, 0x12000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	global_load_dwordx4 v[48:51], v[16:17], off
	v_add_co_u32_e32 v18, vcc, 0x4000, v52
	v_addc_co_u32_e32 v19, vcc, 0, v53, vcc
	global_load_dwordx4 v[36:39], v[18:19], off
	v_add_co_u32_e32 v16, vcc, 0x14000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	v_add_co_u32_e32 v18, vcc, 0x6000, v52
	v_addc_co_u32_e32 v19, vcc, 0, v53, vcc
	v_add_co_u32_e32 v20, vcc, 0x16000, v52
	v_addc_co_u32_e32 v21, vcc, 0, v53, vcc
	global_load_dwordx4 v[44:47], v[16:17], off
	global_load_dwordx4 v[28:31], v[18:19], off
	v_add_co_u32_e32 v16, vcc, 0x8000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	v_add_co_u32_e32 v18, vcc, 0x18000, v52
	v_addc_co_u32_e32 v19, vcc, 0, v53, vcc
	global_load_dwordx4 v[40:43], v[20:21], off
	global_load_dwordx4 v[32:35], v[18:19], off
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[0:1], v[4:5], v[8:9], v[0:1]
	global_load_dwordx4 v[20:23], v[16:17], off
	v_add_co_u32_e32 v16, vcc, 0xa000, v52
	v_addc_co_u32_e32 v17, vcc, 0, v53, vcc
	v_add_co_u32_e32 v24, vcc, 0x1a000, v52
	v_addc_co_u32_e32 v25, vcc, 0, v53, vcc
	v_add_co_u32_e32 v54, vcc, 0xc000, v52
	v_addc_co_u32_e32 v55, vcc, 0, v53, vcc
	v_add_co_u32_e32 v8, vcc, 0x1c000, v52
	v_addc_co_u32_e32 v9, vcc, 0, v53, vcc
	v_pk_fma_f32 v[2:3], v[6:7], v[10:11], v[2:3]
	global_load_dwordx4 v[4:7], v[54:55], off
	v_add_co_u32_e32 v54, vcc, 0xe000, v52
	v_addc_co_u32_e32 v55, vcc, 0, v53, vcc
	global_load_dwordx4 v[16:19], v[16:17], off
	v_add_co_u32_e32 v60, vcc, 0x1e000, v52
	global_load_dwordx4 v[24:27], v[24:25], off
	s_mov_b64 s[0:1], vcc
	global_load_dwordx4 v[8:11], v[8:9], off
	v_addc_co_u32_e32 v61, vcc, 0, v53, vcc
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[50:51], v[14:15], v[50:51], v[2:3]
	v_pk_fma_f32 v[62:63], v[12:13], v[48:49], v[0:1]
	global_load_dwordx4 v[0:3], v[54:55], off
	global_load_dwordx4 v[12:15], v[60:61], off
	v_add_co_u32_e32 v54, vcc, s33, v60
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[60:61], v[38:39], v[46:47], v[50:51]
	v_pk_fma_f32 v[36:37], v[36:37], v[44:45], v[62:63]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[30:31], v[30:31], v[42:43], v[60:61]
	v_pk_fma_f32 v[60:61], v[28:29], v[40:41], v[36:37]
	v_addc_co_u32_e64 v48, s[0:1], 0, v53, s[0:1]
	v_addc_co_u32_e32 v55, vcc, v48, v57, vcc
	v_add_co_u32_e32 v48, vcc, s37, v54
	v_add_co_u32_e64 v50, s[0:1], s38, v54
	v_addc_co_u32_e32 v49, vcc, 0, v55, vcc
	v_addc_co_u32_e64 v51, vcc, 0, v55, s[0:1]
	v_add_co_u32_e64 v44, s[2:3], s39, v54
	v_add_co_u32_e64 v46, s[4:5], s40, v54
	v_add_co_u32_e64 v38, s[6:7], s41, v54
	v_add_co_u32_e64 v42, s[8:9], s42, v54
	v_add_co_u32_e64 v36, s[10:11], s43, v54
	v_add_co_u32_e64 v40, s[12:13], s44, v54
	v_add_co_u32_e64 v28, s[14:15], s45, v54
	v_addc_co_u32_e64 v45, vcc, 0, v55, s[2:3]
	v_addc_co_u32_e64 v47, vcc, 0, v55, s[4:5]
	v_addc_co_u32_e64 v39, vcc, 0, v55, s[6:7]
	v_addc_co_u32_e64 v43, vcc, 0, v55, s[8:9]
	v_addc_co_u32_e64 v37, vcc, 0, v55, s[10:11]
	v_addc_co_u32_e64 v41, vcc, 0, v55, s[12:13]
	v_addc_co_u32_e64 v29, vcc, 0, v55, s[14:15]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[34:35], v[22:23], v[34:35], v[30:31]
	v_pk_fma_f32 v[60:61], v[20:21], v[32:33], v[60:61]
	v_add_co_u32_e64 v32, s[16:17], s46, v54
	v_add_co_u32_e64 v22, s[18:19], s47, v54
	v_add_co_u32_e64 v30, s[20:21], s48, v54
	v_add_co_u32_e64 v20, s[22:23], s49, v54
	v_addc_co_u32_e64 v33, vcc, 0, v55, s[16:17]
	v_addc_co_u32_e64 v23, vcc, 0, v55, s[18:19]
	v_addc_co_u32_e64 v31, vcc, 0, v55, s[20:21]
	v_addc_co_u32_e64 v21, vcc, 0, v55, s[22:23]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[34:35], v[18:19], v[26:27], v[34:35]
	v_pk_fma_f32 v[24:25], v[16:17], v[24:25], v[60:61]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[34:35], v[6:7], v[10:11], v[34:35]
	v_pk_fma_f32 v[8:9], v[4:5], v[8:9], v[24:25]
	v_add_co_u32_e64 v60, s[26:27], s36, v54
	v_addc_co_u32_e64 v61, s[26:27], 0, v55, s[26:27]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[14:15], v[34:35]
	v_pk_fma_f32 v[0:1], v[0:1], v[12:13], v[8:9]
	v_pk_mul_f32 v[2:3], v[2:3], s[34:35] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[34:35] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[12:15], v[54:55], off
	s_nop 0
	global_load_dwordx4 v[60:63], v[60:61], off
	v_add_co_u32_e64 v16, s[24:25], s50, v54
	v_addc_co_u32_e64 v17, vcc, 0, v55, s[24:25]
	v_add_co_u32_e32 v26, vcc, s33, v16
	v_addc_co_u32_e32 v27, vcc, v17, v57, vcc
	v_add_co_u32_e32 v18, vcc, s37, v26
	v_add_co_u32_e64 v24, s[0:1], s38, v26
	v_addc_co_u32_e32 v19, vcc, 0, v27, vcc
	v_addc_co_u32_e64 v25, vcc, 0, v27, s[0:1]
	v_add_co_u32_e64 v6, s[2:3], s39, v26
	v_add_co_u32_e64 v10, s[4:5], s40, v26
	v_addc_co_u32_e64 v7, vcc, 0, v27, s[2:3]
	v_addc_co_u32_e64 v11, vcc, 0, v27, s[4:5]
	v_add_co_u32_e64 v4, s[6:7], s41, v26
	v_add_co_u32_e64 v8, s[8:9], s42, v26
	v_addc_co_u32_e64 v5, vcc, 0, v27, s[6:7]
	v_addc_co_u32_e64 v9, vcc, 0, v27, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[14:15], v[14:15], v[62:63], v[2:3]
	v_pk_fma_f32 v[34:35], v[12:13], v[60:61], v[0:1]
	global_load_dwordx4 v[60:63], v[48:49], off
	global_load_dwordx4 v[64:67], v[50:51], off
	v_add_co_u32_e64 v0, s[10:11], s43, v26
	v_add_co_u32_e64 v2, s[12:13], s44, v26
	v_addc_co_u32_e64 v1, vcc, 0, v27, s[10:11]
	v_addc_co_u32_e64 v3, vcc, 0, v27, s[12:13]
	v_add_co_u32_e64 v12, s[14:15], s45, v26
	v_addc_co_u32_e64 v13, vcc, 0, v27, s[14:15]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[62:63], v[66:67], v[14:15]
	v_pk_fma_f32 v[64:65], v[60:61], v[64:65], v[34:35]
	global_load_dwordx4 v[48:51], v[44:45], off
	global_load_dwordx4 v[60:63], v[46:47], off
	v_add_co_u32_e64 v14, s[16:17], s46, v26
	v_add_co_u32_e64 v34, s[18:19], s47, v26
	v_add_co_u32_e64 v44, s[20:21], s48, v26
	v_addc_co_u32_e64 v15, vcc, 0, v27, s[16:17]
	v_addc_co_u32_e64 v35, vcc, 0, v27, s[18:19]
	v_addc_co_u32_e64 v45, vcc, 0, v27, s[20:21]
	v_add_co_u32_e64 v46, s[22:23], s49, v26
	v_addc_co_u32_e64 v47, vcc, 0, v27, s[22:23]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[48:49], v[60:61], v[64:65]
	global_load_dwordx4 v[48:51], v[38:39], off
	global_load_dwordx4 v[60:63], v[42:43], off
	v_add_co_u32_e64 v42, s[26:27], s36, v26
	v_addc_co_u32_e64 v43, s[26:27], 0, v27, s[26:27]
	v_add_co_u32_e64 v38, s[24:25], s50, v26
	v_addc_co_u32_e64 v39, vcc, 0, v27, s[24:25]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[48:49], v[60:61], v[64:65]
	global_load_dwordx4 v[48:51], v[36:37], off
	global_load_dwordx4 v[60:63], v[40:41], off
	v_add_co_u32_e32 v36, vcc, s33, v38
	v_addc_co_u32_e32 v37, vcc, v39, v57, vcc
	v_add_co_u32_e32 v40, vcc, s37, v36
	v_add_co_u32_e64 v68, s[22:23], s49, v36
	v_addc_co_u32_e32 v41, vcc, 0, v37, vcc
	v_addc_co_u32_e64 v69, vcc, 0, v37, s[22:23]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[48:49], v[60:61], v[64:65]
	global_load_dwordx4 v[48:51], v[28:29], off
	global_load_dwordx4 v[60:63], v[32:33], off
	v_add_co_u32_e64 v32, s[2:3], s39, v36
	v_add_co_u32_e64 v28, s[0:1], s38, v36
	v_addc_co_u32_e64 v33, vcc, 0, v37, s[2:3]
	v_addc_co_u32_e64 v29, vcc, 0, v37, s[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[48:49], v[60:61], v[64:65]
	global_load_dwordx4 v[48:51], v[22:23], off
	global_load_dwordx4 v[60:63], v[30:31], off
	v_add_co_u32_e64 v22, s[4:5], s40, v36
	v_add_co_u32_e64 v30, s[6:7], s41, v36
	v_addc_co_u32_e64 v23, vcc, 0, v37, s[4:5]
	v_addc_co_u32_e64 v31, vcc, 0, v37, s[6:7]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[64:65], v[48:49], v[60:61], v[64:65]
	global_load_dwordx4 v[48:51], v[20:21], off
	global_load_dwordx4 v[60:63], v[16:17], off
	v_add_co_u32_e64 v16, s[8:9], s42, v36
	v_addc_co_u32_e64 v17, vcc, 0, v37, s[8:9]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[20:21], v[50:51], v[62:63], v[54:55]
	v_pk_fma_f32 v[48:49], v[48:49], v[60:61], v[64:65]
	v_pk_mul_f32 v[50:51], v[20:21], s[34:35] op_sel_hi:[1,0]
	v_pk_mul_f32 v[48:49], v[48:49], s[34:35] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[60:63], v[26:27], off
	global_load_dwordx4 v[64:67], v[42:43], off
	v_add_co_u32_e64 v26, s[10:11], s43, v36
	v_add_co_u32_e64 v20, s[12:13], s44, v36
	v_addc_co_u32_e64 v27, vcc, 0, v37, s[10:11]
	v_addc_co_u32_e64 v21, vcc, 0, v37, s[12:13]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[42:43], v[62:63], v[66:67], v[50:51]
	v_pk_fma_f32 v[54:55], v[60:61], v[64:65], v[48:49]
	global_load_dwordx4 v[48:51], v[18:19], off
	global_load_dwordx4 v[60:63], v[24:25], off
	v_add_co_u32_e64 v64, s[14:15], s45, v36
	v_add_co_u32_e64 v66, s[18:19], s47, v36
	v_addc_co_u32_e64 v65, vcc, 0, v37, s[14:15]
	v_addc_co_u32_e64 v67, vcc, 0, v37, s[18:19]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[18:19], v[50:51], v[62:63], v[42:43]
	v_pk_fma_f32 v[24:25], v[48:49], v[60:61], v[54:55]
	global_load_dwordx4 v[48:51], v[6:7], off
	global_load_dwordx4 v[60:63], v[10:11], off
	v_add_co_u32_e64 v54, s[16:17], s46, v36
	v_addc_co_u32_e64 v55, vcc, 0, v37, s[16:17]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[6:7], v[50:51], v[62:63], v[18:19]
	v_pk_fma_f32 v[10:11], v[48:49], v[60:61], v[24:25]
	global_load_dwordx4 v[48:51], v[4:5], off
	global_load_dwordx4 v[60:63], v[8:9], off
	v_add_co_u32_e64 v18, s[26:27], s36, v36
	v_add_co_u32_e64 v24, s[20:21], s48, v36
	v_addc_co_u32_e64 v19, s[26:27], 0, v37, s[26:27]
	v_addc_co_u32_e64 v25, vcc, 0, v37, s[20:21]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[8:9], v[50:51], v[62:63], v[6:7]
	global_load_dwordx4 v[4:7], v[0:1], off
	s_nop 0
	global_load_dwordx4 v[0:3], v[2:3], off
	v_pk_fma_f32 v[10:11], v[48:49], v[60:61], v[10:11]
	v_add_co_u32_e64 v50, s[24:25], s50, v36
	v_addc_co_u32_e64 v51, vcc, 0, v37, s[24:25]
	v_add_co_u32_e32 v52, vcc, s30, v52
	v_addc_co_u32_e32 v53, vcc, v53, v58, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[42:43], v[6:7], v[2:3], v[8:9]
	v_pk_fma_f32 v[48:49], v[4:5], v[0:1], v[10:11]
	global_load_dwordx4 v[0:3], v[12:13], off
	global_load_dwordx4 v[4:7], v[14:15], off
	global_load_dwordx4 v[8:11], v[34:35], off
	s_nop 0
	global_load_dwordx4 v[12:15], v[44:45], off
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[34:35], v[2:3], v[6:7], v[42:43]
	v_pk_fma_f32 v[42:43], v[0:1], v[4:5], v[48:49]
	global_load_dwordx4 v[0:3], v[46:47], off
	global_load_dwordx4 v[4:7], v[38:39], off
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[10:11], v[10:11], v[14:15], v[34:35]
	v_pk_fma_f32 v[8:9], v[8:9], v[12:13], v[42:43]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[6:7], v[10:11]
	v_pk_fma_f32 v[0:1], v[0:1], v[4:5], v[8:9]
	v_pk_mul_f32 v[2:3], v[2:3], s[34:35] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[34:35] op_sel_hi:[1,0]
	;;#ASMSTART
	;;#ASMEND
	global_load_dwordx4 v[4:7], v[36:37], off
	global_load_dwordx4 v[8:11], v[18:19], off
	global_load_dwordx4 v[12:15], v[40:41], off
	global_load_dwordx4 v[42:45], v[28:29], off
	global_load_dwordx4 v[46:49], v[32:33], off
	s_nop 0
	global_load_dwordx4 v[32:35], v[22:23], off
	global_load_dwordx4 v[36:39], v[30:31], off
	global_load_dwordx4 v[60:63], v[16:17], off
	s_nop 0
	global_load_dwordx4 v[16:19], v[26:27], off
	s_add_i32 s35, s35, -1
	s_cmp_lg_u32 s35, 0
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[28:29], v[6:7], v[10:11], v[2:3]
	v_pk_fma_f32 v[30:31], v[4:5], v[8:9], v[0:1]
	global_load_dwordx4 v[0:3], v[20:21], off
	global_load_dwordx4 v[4:7], v[64:65], off
	global_load_dwordx4 v[8:11], v[54:55], off
	s_nop 0
	global_load_dwordx4 v[20:23], v[66:67], off
	s_nop 0
	global_load_dwordx4 v[24:27], v[24:25], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[40:41], v[14:15], v[44:45], v[28:29]
	v_pk_fma_f32 v[42:43], v[12:13], v[42:43], v[30:31]
	global_load_dwordx4 v[12:15], v[68:69], off
	global_load_dwordx4 v[28:31], v[50:51], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[34:35], v[48:49], v[34:35], v[40:41]
	v_pk_fma_f32 v[32:33], v[46:47], v[32:33], v[42:43]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[34:35], v[38:39], v[62:63], v[34:35]
	v_pk_fma_f32 v[32:33], v[36:37], v[60:61], v[32:33]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[2:3], v[18:19], v[2:3], v[34:35]
	v_pk_fma_f32 v[0:1], v[16:17], v[0:1], v[32:33]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[2:3], v[6:7], v[10:11], v[2:3]
	v_pk_fma_f32 v[0:1], v[4:5], v[8:9], v[0:1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[22:23], v[26:27], v[2:3]
	v_pk_fma_f32 v[0:1], v[20:21], v[24:25], v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[14:15], v[30:31], v[2:3]
	v_pk_fma_f32 v[0:1], v[12:13], v[28:29], v[0:1]
	v_pk_mul_f32 v[2:3], v[2:3], s[34:35] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[34:35] op_sel_hi:[1,0]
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
	global_store_dwordx4 v56, v[0:3], s[28:29]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_uses_dynamic_stack 0
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 70
		.amdhsa_next_free_sgpr 51
		.amdhsa_accum_offset 72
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
	.size	cache_read_128, .Lfunc_end8-cache_read_128

	.protected	link_chain
	.globl	link_chain
	.p2align	8
	.type	link_chain,@function
link_chain:
	s_load_dwordx4 s[4:7], s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_u32 s7, 2
	v_pk_mov_b32 v[2:3], s[4:5], s[4:5] op_sel:[0,1]
	s_cbranch_scc1 .LBB9_3
	v_cvt_f32_u32_e32 v0, s6
	v_mov_b32_e32 v1, 0x4f800000
	s_cmp_eq_u32 s7, s6
	s_cselect_b64 s[8:9], -1, 0
	v_mac_f32_e32 v0, 0, v1
	v_rcp_f32_e32 v0, v0
	s_add_i32 s0, s7, -1
	s_flbit_i32_b32 s10, s0
	s_mov_b32 s11, 1
	v_mul_f32_e32 v0, 0x5f7ffffc, v0
	v_mul_f32_e32 v1, 0x2f800000, v0
	v_trunc_f32_e32 v1, v1
	v_madmk_f32 v0, v1, 0xcf800000, v0
	v_cvt_u32_f32_e32 v4, v0
	v_cvt_u32_f32_e32 v5, v1
	v_pk_mov_b32 v[2:3], s[4:5], s[4:5] op_sel:[0,1]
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
	s_add_u32 s2, s2, s14
	v_pk_mov_b32 v[0:1], v[2:3], v[2:3] op_sel:[0,1]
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
	v_pk_mov_b32 v[0:1], s[4:5], s[4:5] op_sel:[0,1]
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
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
		.amdhsa_accum_offset 16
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
		.amdhsa_user_sgpr_kernarg_preload_length 0
		.amdhsa_user_sgpr_kernarg_preload_offset 0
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
		.amdhsa_accum_offset 4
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
	s_ashr_i32 s5, s9, 31
	s_mov_b32 s4, s9
	v_and_b32_e32 v1, 63, v0
	s_lshl_b64 s[4:5], s[4:5], 2
	v_mul_lo_u32 v2, v1, s8
	v_mov_b32_e32 v3, 0
	s_waitcnt lgkmcnt(0)
	s_add_u32 s2, s2, s4
	v_lshlrev_b64 v[4:5], 2, v[2:3]
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v1, s3
	v_add_co_u32_e32 v2, vcc, s2, v4
	v_addc_co_u32_e32 v1, vcc, v1, v5, vcc
	v_add_co_u32_e32 v4, vcc, 0x70, v2
	v_addc_co_u32_e32 v5, vcc, 0, v1, vcc
	v_mov_b32_e32 v1, s5
.LBB11_2:
	global_load_dword v2, v[4:5], off offset:-112
	global_load_dword v6, v[4:5], off offset:-96
	global_load_dword v7, v[4:5], off offset:-80
	global_load_dword v8, v[4:5], off offset:-64
	global_load_dword v9, v[4:5], off offset:-48
	global_load_dword v10, v[4:5], off offset:-32
	global_load_dword v11, v[4:5], off offset:-16
	global_load_dword v12, v[4:5], off
	s_add_i32 s10, s10, -1
	v_add_co_u32_e32 v4, vcc, s4, v4
	v_addc_co_u32_e32 v5, vcc, v5, v1, vcc
	s_cmp_eq_u32 s10, 0
	s_waitcnt vmcnt(6)
	v_fmac_f32_e32 v3, v2, v6
	s_waitcnt vmcnt(4)
	v_fmac_f32_e32 v3, v7, v8
	s_waitcnt vmcnt(2)
	v_fmac_f32_e32 v3, v9, v10
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v3, v11, v12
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
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 13
		.amdhsa_next_free_sgpr 12
		.amdhsa_accum_offset 16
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
    .sgpr_count:     11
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
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         stream_read.kd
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
    .vgpr_count:     10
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
    .vgpr_count:     76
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
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         cache_read_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     76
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
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         cache_read_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     76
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
    .sgpr_count:     84
    .sgpr_spill_count: 0
    .symbol:         cache_read_32.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     66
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
    .sgpr_count:     30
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
    .sgpr_count:     55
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
amdhsa.target:   amdgcn-amd-amdhsa--gfx90a
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
