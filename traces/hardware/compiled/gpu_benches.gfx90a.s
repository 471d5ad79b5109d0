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
	s_mov_b64 s[14:15], s[2:3]
	s_mov_b64 s[12:13], s[0:1]
	s_add_u32 s12, s12, s7
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_addc_u32 s13, s13, 0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v2, v3
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB3_4
	s_ashr_i32 s9, s6, 31
	s_mov_b32 s8, s6
	s_lshl_b64 s[4:5], s[8:9], 4
	s_add_u32 s2, s2, s4
	s_addc_u32 s3, s3, s5
	v_mov_b32_e32 v0, s3
	v_add_co_u32_e32 v1, vcc, s2, v5
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	v_add_co_u32_e32 v4, vcc, 0x800, v1
	buffer_store_dword v5, off, s[12:15], 0 offset:96
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_lshl_b64 s[2:3], s[8:9], 9
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v6, s5
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v7, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB3_2:
	global_load_dwordx4 v[116:119], v[4:5], off
	global_load_dwordx4 v[8:11], v[4:5], off offset:-2048
	v_add_co_u32_e32 v12, vcc, s4, v4
	v_addc_co_u32_e32 v13, vcc, v5, v6, vcc
	global_load_dwordx4 v[20:23], v[12:13], off
	global_load_dwordx4 v[24:27], v[12:13], off offset:-2048
	v_add_co_u32_e32 v28, vcc, s4, v12
	v_addc_co_u32_e32 v29, vcc, v13, v6, vcc
	global_load_dwordx4 v[12:15], v[28:29], off
	global_load_dwordx4 v[16:19], v[28:29], off offset:-2048
	v_add_co_u32_e32 v28, vcc, s4, v28
	v_addc_co_u32_e32 v29, vcc, v29, v6, vcc
	global_load_dwordx4 v[36:39], v[28:29], off
	global_load_dwordx4 v[40:43], v[28:29], off offset:-2048
	v_add_co_u32_e32 v44, vcc, s4, v28
	v_addc_co_u32_e32 v45, vcc, v29, v6, vcc
	global_load_dwordx4 v[28:31], v[44:45], off
	global_load_dwordx4 v[32:35], v[44:45], off offset:-2048
	v_add_co_u32_e32 v44, vcc, s4, v44
	v_addc_co_u32_e32 v45, vcc, v45, v6, vcc
	v_add_co_u32_e32 v60, vcc, s4, v44
	v_addc_co_u32_e32 v61, vcc, v45, v6, vcc
	global_load_dwordx4 v[48:51], v[44:45], off
	global_load_dwordx4 v[56:59], v[44:45], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[44:47], v[60:61], off
	global_load_dwordx4 v[52:55], v[60:61], off offset:-2048
	v_add_co_u32_e32 v68, vcc, s4, v60
	v_addc_co_u32_e32 v69, vcc, v61, v6, vcc
	v_add_co_u32_e32 v76, vcc, s4, v68
	v_addc_co_u32_e32 v77, vcc, v69, v6, vcc
	v_add_co_u32_e32 v84, vcc, s4, v76
	v_addc_co_u32_e32 v85, vcc, v77, v6, vcc
	v_add_co_u32_e32 v92, vcc, s4, v84
	v_addc_co_u32_e32 v93, vcc, v85, v6, vcc
	v_add_co_u32_e32 v100, vcc, s4, v92
	v_addc_co_u32_e32 v101, vcc, v93, v6, vcc
	v_add_co_u32_e32 v108, vcc, s4, v100
	v_addc_co_u32_e32 v109, vcc, v101, v6, vcc
	v_add_co_u32_e32 v120, vcc, s4, v108
	v_addc_co_u32_e32 v121, vcc, v109, v6, vcc
	global_load_dwordx4 v[60:63], v[68:69], off
	global_load_dwordx4 v[64:67], v[68:69], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[68:71], v[76:77], off
	global_load_dwordx4 v[72:75], v[76:77], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[76:79], v[84:85], off
	global_load_dwordx4 v[80:83], v[84:85], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[84:87], v[92:93], off
	global_load_dwordx4 v[88:91], v[92:93], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[92:95], v[100:101], off
	global_load_dwordx4 v[96:99], v[100:101], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[100:103], v[108:109], off
	global_load_dwordx4 v[104:107], v[108:109], off offset:-2048
	s_nop 0
	global_load_dwordx4 v[108:111], v[120:121], off
	global_load_dwordx4 v[112:115], v[120:121], off offset:-2048
	v_add_co_u32_e32 v124, vcc, s4, v120
	v_addc_co_u32_e32 v125, vcc, v121, v6, vcc
	s_waitcnt vmcnt(26)
	v_pk_fma_f32 v[2:3], v[10:11], v[118:119], v[2:3]
	buffer_store_dword v2, off, s[12:15], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:4
	v_pk_fma_f32 v[0:1], v[8:9], v[116:117], v[0:1]
	buffer_store_dword v0, off, s[12:15], 0 offset:8
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[12:15], 0 offset:12
	global_load_dwordx4 v[116:119], v[124:125], off
	global_load_dwordx4 v[120:123], v[124:125], off offset:-2048
	v_pk_mul_f32 v[2:3], v[26:27], v[22:23]
	buffer_store_dword v2, off, s[12:15], 0 offset:16
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:20
	v_pk_mul_f32 v[2:3], v[24:25], v[20:21]
	v_add_co_u32_e32 v0, vcc, s4, v124
	buffer_store_dword v2, off, s[12:15], 0 offset:24
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:28
	v_addc_co_u32_e32 v1, vcc, v125, v6, vcc
	v_pk_mul_f32 v[2:3], v[18:19], v[14:15]
	global_load_dwordx4 v[24:27], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:56
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:60
	v_pk_mul_f32 v[2:3], v[16:17], v[12:13]
	buffer_store_dword v2, off, s[12:15], 0 offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:52
	v_pk_mul_f32 v[2:3], v[42:43], v[38:39]
	global_load_dwordx4 v[124:127], v[0:1], off offset:-2048
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:32
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:36
	v_pk_mul_f32 v[2:3], v[40:41], v[36:37]
	v_add_co_u32_e32 v0, vcc, s4, v0
	buffer_store_dword v2, off, s[12:15], 0 offset:40
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:44
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_pk_mul_f32 v[2:3], v[34:35], v[30:31]
	global_load_dwordx4 v[36:39], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:88
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:92
	v_pk_mul_f32 v[2:3], v[32:33], v[28:29]
	buffer_store_dword v2, off, s[12:15], 0 offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:84
	global_load_dwordx4 v[28:31], v[0:1], off offset:-2048
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_pk_mul_f32 v[2:3], v[54:55], v[46:47]
	global_load_dwordx4 v[32:35], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:72
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:76
	v_pk_mul_f32 v[2:3], v[52:53], v[44:45]
	buffer_store_dword v2, off, s[12:15], 0 offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:68
	global_load_dwordx4 v[40:43], v[0:1], off offset:-2048
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_add_co_u32_e32 v8, vcc, s4, v0
	v_addc_co_u32_e32 v9, vcc, v1, v6, vcc
	v_add_co_u32_e32 v16, vcc, s4, v8
	v_addc_co_u32_e32 v17, vcc, v9, v6, vcc
	v_add_co_u32_e32 v52, vcc, s4, v16
	v_addc_co_u32_e32 v53, vcc, v17, v6, vcc
	v_pk_mul_f32 v[58:59], v[58:59], v[50:51]
	v_pk_mul_f32 v[56:57], v[56:57], v[48:49]
	global_load_dwordx4 v[44:47], v[0:1], off
	global_load_dwordx4 v[48:51], v[0:1], off offset:-2048
	v_pk_mul_f32 v[70:71], v[74:75], v[70:71]
	v_pk_mul_f32 v[78:79], v[82:83], v[78:79]
	v_pk_mul_f32 v[74:75], v[80:81], v[76:77]
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[80:83], v[8:9], off offset:-2048
	global_load_dwordx4 v[12:15], v[16:17], off offset:-2048
	global_load_dwordx4 v[20:23], v[52:53], off offset:-2048
	v_pk_mul_f32 v[88:89], v[88:89], v[84:85]
	global_load_dwordx4 v[8:11], v[16:17], off
	v_pk_mul_f32 v[84:85], v[106:107], v[102:103]
	global_load_dwordx4 v[16:19], v[52:53], off
	v_add_co_u32_e32 v52, vcc, s4, v52
	v_addc_co_u32_e32 v53, vcc, v53, v6, vcc
	v_pk_mul_f32 v[106:107], v[104:105], v[100:101]
	v_pk_mul_f32 v[100:101], v[114:115], v[110:111]
	v_pk_mul_f32 v[102:103], v[112:113], v[108:109]
	v_pk_mul_f32 v[76:77], v[90:91], v[86:87]
	v_pk_mul_f32 v[90:91], v[96:97], v[92:93]
	v_pk_mul_f32 v[86:87], v[98:99], v[94:95]
	v_pk_mul_f32 v[92:93], v[120:121], v[116:117]
	v_pk_mul_f32 v[66:67], v[66:67], v[62:63]
	v_pk_mul_f32 v[72:73], v[72:73], v[68:69]
	v_pk_mul_f32 v[64:65], v[64:65], v[60:61]
	v_pk_mul_f32 v[98:99], v[122:123], v[118:119]
	v_pk_mul_f32 v[112:113], v[126:127], v[26:27]
	v_pk_mul_f32 v[104:105], v[124:125], v[24:25]
	global_load_dwordx4 v[24:27], v[52:53], off
	v_pk_mul_f32 v[110:111], v[30:31], v[38:39]
	v_pk_mul_f32 v[108:109], v[28:29], v[36:37]
	global_load_dwordx4 v[28:31], v[52:53], off offset:-2048
	v_add_co_u32_e32 v52, vcc, s4, v52
	v_addc_co_u32_e32 v53, vcc, v53, v6, vcc
	global_load_dwordx4 v[36:39], v[52:53], off offset:-2048
	s_waitcnt vmcnt(11)
	v_pk_mul_f32 v[114:115], v[42:43], v[34:35]
	v_pk_mul_f32 v[116:117], v[40:41], v[32:33]
	global_load_dwordx4 v[32:35], v[52:53], off
	buffer_load_dword v40, off, s[12:15], 0
	buffer_load_dword v41, off, s[12:15], 0 offset:4
	buffer_load_dword v42, off, s[12:15], 0 offset:16
	buffer_load_dword v43, off, s[12:15], 0 offset:20
	s_waitcnt vmcnt(14)
	v_pk_mul_f32 v[94:95], v[50:51], v[46:47]
	v_pk_mul_f32 v[96:97], v[48:49], v[44:45]
	v_add_co_u32_e32 v44, vcc, s4, v52
	v_addc_co_u32_e32 v45, vcc, v53, v6, vcc
	v_add_co_u32_e32 v52, vcc, s4, v44
	v_addc_co_u32_e32 v53, vcc, v45, v6, vcc
	v_add_co_u32_e32 v60, vcc, s4, v52
	v_addc_co_u32_e32 v61, vcc, v53, v6, vcc
	s_waitcnt vmcnt(12)
	v_pk_mul_f32 v[2:3], v[82:83], v[2:3]
	v_pk_mul_f32 v[0:1], v[80:81], v[0:1]
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[10:11], v[14:15], v[10:11]
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[12:13], v[22:23], v[18:19]
	v_pk_mul_f32 v[14:15], v[20:21], v[16:17]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[46:47], v[40:41], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	buffer_load_dword v40, off, s[12:15], 0 offset:8
	buffer_load_dword v41, off, s[12:15], 0 offset:12
	buffer_load_dword v42, off, s[12:15], 0 offset:24
	buffer_load_dword v43, off, s[12:15], 0 offset:28
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[40:41], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[40:43], v[44:45], off
	buffer_load_dword v50, off, s[12:15], 0 offset:56
	buffer_load_dword v51, off, s[12:15], 0 offset:60
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[46:47], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[44:45], off offset:-2048
	s_nop 0
	buffer_load_dword v54, off, s[12:15], 0 offset:48
	buffer_load_dword v55, off, s[12:15], 0 offset:52
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[48:49], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	buffer_load_dword v54, off, s[12:15], 0 offset:32
	buffer_load_dword v55, off, s[12:15], 0 offset:36
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	buffer_load_dword v50, off, s[12:15], 0 offset:40
	buffer_load_dword v51, off, s[12:15], 0 offset:44
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[48:49], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[48:51], v[52:53], off
	buffer_load_dword v68, off, s[12:15], 0 offset:88
	buffer_load_dword v69, off, s[12:15], 0 offset:92
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[68:69], v[54:55], s[6:7], v[68:69] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[52:55], v[52:53], off offset:-2048
	s_nop 0
	buffer_load_dword v118, off, s[12:15], 0 offset:80
	buffer_load_dword v119, off, s[12:15], 0 offset:84
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[58:59] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[62:63], s[6:7], v[118:119] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[120:121], v[62:63], s[6:7], v[56:57] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[56:59], v[60:61], off
	buffer_load_dword v62, off, s[12:15], 0 offset:72
	buffer_load_dword v63, off, s[12:15], 0 offset:76
	v_add_co_u32_e32 v118, vcc, s4, v60
	v_addc_co_u32_e32 v119, vcc, v61, v6, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[62:63] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[60:63], v[60:61], off offset:-2048
	s_nop 0
	buffer_load_dword v122, off, s[12:15], 0 offset:64
	buffer_load_dword v123, off, s[12:15], 0 offset:68
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[66:67] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[124:125], v[68:69], s[6:7], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[78:79], v[124:125], s[6:7], v[78:79] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[124:125], v[78:79], s[6:7], v[76:77] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[68:71], v[118:119], off offset:-2048
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[120:121], v[120:121], s[6:7], v[122:123] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v122, vcc, s4, v118
	v_pk_fma_f32 v[120:121], v[120:121], s[6:7], v[64:65] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v123, vcc, v119, v6, vcc
	v_pk_fma_f32 v[72:73], v[120:121], s[6:7], v[72:73] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[64:67], v[118:119], off
	v_add_co_u32_e32 v118, vcc, s4, v122
	v_pk_fma_f32 v[120:121], v[72:73], s[6:7], v[74:75] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v119, vcc, v123, v6, vcc
	v_pk_fma_f32 v[88:89], v[120:121], s[6:7], v[88:89] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[72:75], v[122:123], off
	global_load_dwordx4 v[76:79], v[122:123], off offset:-2048
	v_pk_fma_f32 v[120:121], v[124:125], s[6:7], v[86:87] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[88:89], s[6:7], v[90:91] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[86:89], v[118:119], off
	v_add_co_u32_e32 v122, vcc, s4, v118
	v_addc_co_u32_e32 v123, vcc, v119, v6, vcc
	v_pk_fma_f32 v[84:85], v[120:121], s[6:7], v[84:85] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[90:91], s[6:7], v[106:107] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[118:121], v[118:119], off offset:-2048
	v_add_co_u32_e32 v106, vcc, s4, v122
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[100:101] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[90:91], s[6:7], v[102:103] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v107, vcc, v123, v6, vcc
	global_load_dwordx4 v[100:103], v[122:123], off
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[98:99] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[122:125], v[122:123], off offset:-2048
	v_pk_fma_f32 v[98:99], v[90:91], s[6:7], v[92:93] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[90:93], v[106:107], off
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[104:105] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[104:107], v[106:107], off offset:-2048
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[112:113] op_sel_hi:[1,0,1]
	s_add_i32 s7, s7, -1
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[110:111] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[108:109] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[114:115] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[116:117] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[80:81], v[84:85], s[6:7], v[94:95] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[82:83], v[98:99], s[6:7], v[96:97] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[80:81], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[82:83], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[30:31], v[26:27]
	v_pk_mul_f32 v[10:11], v[28:29], v[24:25]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[38:39], v[34:35]
	v_pk_mul_f32 v[14:15], v[36:37], v[32:33]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[46:47], v[42:43]
	v_pk_mul_f32 v[10:11], v[44:45], v[40:41]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[54:55], v[50:51]
	v_pk_mul_f32 v[14:15], v[52:53], v[48:49]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[62:63], v[58:59]
	v_pk_mul_f32 v[10:11], v[60:61], v[56:57]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v5, v7, vcc
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[8:9], v[70:71], v[66:67]
	v_pk_mul_f32 v[10:11], v[68:69], v[64:65]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[8:9], v[78:79], v[74:75]
	v_pk_mul_f32 v[10:11], v[76:77], v[72:73]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[8:9], v[120:121], v[88:89]
	v_pk_mul_f32 v[10:11], v[118:119], v[86:87]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[124:125], v[102:103]
	v_pk_mul_f32 v[10:11], v[122:123], v[100:101]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[106:107], v[92:93]
	v_pk_mul_f32 v[10:11], v[104:105], v[90:91]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	s_cbranch_scc1 .LBB3_2
	buffer_load_dword v5, off, s[12:15], 0 offset:96
.LBB3_4:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB3_6
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v5, v[0:3], s[0:1]
.LBB3_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 104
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 128
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 128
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
	s_mov_b64 s[14:15], s[2:3]
	s_mov_b64 s[12:13], s[0:1]
	s_add_u32 s12, s12, s7
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_addc_u32 s13, s13, 0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v2, v3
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
	v_add_co_u32_e32 v4, vcc, 0x1000, v1
	buffer_store_dword v5, off, s[12:15], 0 offset:96
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_lshl_b64 s[2:3], s[8:9], 9
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v6, s5
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v7, s3
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB4_2:
	global_load_dwordx4 v[116:119], v[4:5], off
	global_load_dwordx4 v[8:11], v[4:5], off offset:-4096
	v_add_co_u32_e32 v12, vcc, s4, v4
	v_addc_co_u32_e32 v13, vcc, v5, v6, vcc
	global_load_dwordx4 v[20:23], v[12:13], off
	global_load_dwordx4 v[24:27], v[12:13], off offset:-4096
	v_add_co_u32_e32 v28, vcc, s4, v12
	v_addc_co_u32_e32 v29, vcc, v13, v6, vcc
	global_load_dwordx4 v[12:15], v[28:29], off
	global_load_dwordx4 v[16:19], v[28:29], off offset:-4096
	v_add_co_u32_e32 v28, vcc, s4, v28
	v_addc_co_u32_e32 v29, vcc, v29, v6, vcc
	global_load_dwordx4 v[36:39], v[28:29], off
	global_load_dwordx4 v[40:43], v[28:29], off offset:-4096
	v_add_co_u32_e32 v44, vcc, s4, v28
	v_addc_co_u32_e32 v45, vcc, v29, v6, vcc
	global_load_dwordx4 v[28:31], v[44:45], off
	global_load_dwordx4 v[32:35], v[44:45], off offset:-4096
	v_add_co_u32_e32 v44, vcc, s4, v44
	v_addc_co_u32_e32 v45, vcc, v45, v6, vcc
	v_add_co_u32_e32 v60, vcc, s4, v44
	v_addc_co_u32_e32 v61, vcc, v45, v6, vcc
	global_load_dwordx4 v[48:51], v[44:45], off
	global_load_dwordx4 v[56:59], v[44:45], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[44:47], v[60:61], off
	global_load_dwordx4 v[52:55], v[60:61], off offset:-4096
	v_add_co_u32_e32 v68, vcc, s4, v60
	v_addc_co_u32_e32 v69, vcc, v61, v6, vcc
	v_add_co_u32_e32 v76, vcc, s4, v68
	v_addc_co_u32_e32 v77, vcc, v69, v6, vcc
	v_add_co_u32_e32 v84, vcc, s4, v76
	v_addc_co_u32_e32 v85, vcc, v77, v6, vcc
	v_add_co_u32_e32 v92, vcc, s4, v84
	v_addc_co_u32_e32 v93, vcc, v85, v6, vcc
	v_add_co_u32_e32 v100, vcc, s4, v92
	v_addc_co_u32_e32 v101, vcc, v93, v6, vcc
	v_add_co_u32_e32 v108, vcc, s4, v100
	v_addc_co_u32_e32 v109, vcc, v101, v6, vcc
	v_add_co_u32_e32 v120, vcc, s4, v108
	v_addc_co_u32_e32 v121, vcc, v109, v6, vcc
	global_load_dwordx4 v[60:63], v[68:69], off
	global_load_dwordx4 v[64:67], v[68:69], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[68:71], v[76:77], off
	global_load_dwordx4 v[72:75], v[76:77], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[76:79], v[84:85], off
	global_load_dwordx4 v[80:83], v[84:85], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[84:87], v[92:93], off
	global_load_dwordx4 v[88:91], v[92:93], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[92:95], v[100:101], off
	global_load_dwordx4 v[96:99], v[100:101], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[100:103], v[108:109], off
	global_load_dwordx4 v[104:107], v[108:109], off offset:-4096
	s_nop 0
	global_load_dwordx4 v[108:111], v[120:121], off
	global_load_dwordx4 v[112:115], v[120:121], off offset:-4096
	v_add_co_u32_e32 v124, vcc, s4, v120
	v_addc_co_u32_e32 v125, vcc, v121, v6, vcc
	s_waitcnt vmcnt(26)
	v_pk_fma_f32 v[2:3], v[10:11], v[118:119], v[2:3]
	buffer_store_dword v2, off, s[12:15], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:4
	v_pk_fma_f32 v[0:1], v[8:9], v[116:117], v[0:1]
	buffer_store_dword v0, off, s[12:15], 0 offset:8
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[12:15], 0 offset:12
	global_load_dwordx4 v[116:119], v[124:125], off
	global_load_dwordx4 v[120:123], v[124:125], off offset:-4096
	v_pk_mul_f32 v[2:3], v[26:27], v[22:23]
	buffer_store_dword v2, off, s[12:15], 0 offset:16
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:20
	v_pk_mul_f32 v[2:3], v[24:25], v[20:21]
	v_add_co_u32_e32 v0, vcc, s4, v124
	buffer_store_dword v2, off, s[12:15], 0 offset:24
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:28
	v_addc_co_u32_e32 v1, vcc, v125, v6, vcc
	v_pk_mul_f32 v[2:3], v[18:19], v[14:15]
	global_load_dwordx4 v[24:27], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:56
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:60
	v_pk_mul_f32 v[2:3], v[16:17], v[12:13]
	buffer_store_dword v2, off, s[12:15], 0 offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:52
	v_pk_mul_f32 v[2:3], v[42:43], v[38:39]
	global_load_dwordx4 v[124:127], v[0:1], off offset:-4096
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:32
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:36
	v_pk_mul_f32 v[2:3], v[40:41], v[36:37]
	v_add_co_u32_e32 v0, vcc, s4, v0
	buffer_store_dword v2, off, s[12:15], 0 offset:40
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:44
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_pk_mul_f32 v[2:3], v[34:35], v[30:31]
	global_load_dwordx4 v[36:39], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:88
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:92
	v_pk_mul_f32 v[2:3], v[32:33], v[28:29]
	buffer_store_dword v2, off, s[12:15], 0 offset:80
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:84
	global_load_dwordx4 v[28:31], v[0:1], off offset:-4096
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_pk_mul_f32 v[2:3], v[54:55], v[46:47]
	global_load_dwordx4 v[32:35], v[0:1], off
	s_nop 0
	buffer_store_dword v2, off, s[12:15], 0 offset:72
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:76
	v_pk_mul_f32 v[2:3], v[52:53], v[44:45]
	buffer_store_dword v2, off, s[12:15], 0 offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[12:15], 0 offset:68
	global_load_dwordx4 v[40:43], v[0:1], off offset:-4096
	v_add_co_u32_e32 v0, vcc, s4, v0
	v_addc_co_u32_e32 v1, vcc, v1, v6, vcc
	v_add_co_u32_e32 v8, vcc, s4, v0
	v_addc_co_u32_e32 v9, vcc, v1, v6, vcc
	v_add_co_u32_e32 v16, vcc, s4, v8
	v_addc_co_u32_e32 v17, vcc, v9, v6, vcc
	v_add_co_u32_e32 v52, vcc, s4, v16
	v_addc_co_u32_e32 v53, vcc, v17, v6, vcc
	v_pk_mul_f32 v[58:59], v[58:59], v[50:51]
	v_pk_mul_f32 v[56:57], v[56:57], v[48:49]
	global_load_dwordx4 v[44:47], v[0:1], off
	global_load_dwordx4 v[48:51], v[0:1], off offset:-4096
	v_pk_mul_f32 v[70:71], v[74:75], v[70:71]
	v_pk_mul_f32 v[78:79], v[82:83], v[78:79]
	v_pk_mul_f32 v[74:75], v[80:81], v[76:77]
	global_load_dwordx4 v[0:3], v[8:9], off
	global_load_dwordx4 v[80:83], v[8:9], off offset:-4096
	global_load_dwordx4 v[12:15], v[16:17], off offset:-4096
	global_load_dwordx4 v[20:23], v[52:53], off offset:-4096
	v_pk_mul_f32 v[88:89], v[88:89], v[84:85]
	global_load_dwordx4 v[8:11], v[16:17], off
	v_pk_mul_f32 v[84:85], v[106:107], v[102:103]
	global_load_dwordx4 v[16:19], v[52:53], off
	v_add_co_u32_e32 v52, vcc, s4, v52
	v_addc_co_u32_e32 v53, vcc, v53, v6, vcc
	v_pk_mul_f32 v[106:107], v[104:105], v[100:101]
	v_pk_mul_f32 v[100:101], v[114:115], v[110:111]
	v_pk_mul_f32 v[102:103], v[112:113], v[108:109]
	v_pk_mul_f32 v[76:77], v[90:91], v[86:87]
	v_pk_mul_f32 v[90:91], v[96:97], v[92:93]
	v_pk_mul_f32 v[86:87], v[98:99], v[94:95]
	v_pk_mul_f32 v[92:93], v[120:121], v[116:117]
	v_pk_mul_f32 v[66:67], v[66:67], v[62:63]
	v_pk_mul_f32 v[72:73], v[72:73], v[68:69]
	v_pk_mul_f32 v[64:65], v[64:65], v[60:61]
	v_pk_mul_f32 v[98:99], v[122:123], v[118:119]
	v_pk_mul_f32 v[112:113], v[126:127], v[26:27]
	v_pk_mul_f32 v[104:105], v[124:125], v[24:25]
	global_load_dwordx4 v[24:27], v[52:53], off
	v_pk_mul_f32 v[110:111], v[30:31], v[38:39]
	v_pk_mul_f32 v[108:109], v[28:29], v[36:37]
	global_load_dwordx4 v[28:31], v[52:53], off offset:-4096
	v_add_co_u32_e32 v52, vcc, s4, v52
	v_addc_co_u32_e32 v53, vcc, v53, v6, vcc
	global_load_dwordx4 v[36:39], v[52:53], off offset:-4096
	s_waitcnt vmcnt(11)
	v_pk_mul_f32 v[114:115], v[42:43], v[34:35]
	v_pk_mul_f32 v[116:117], v[40:41], v[32:33]
	global_load_dwordx4 v[32:35], v[52:53], off
	buffer_load_dword v40, off, s[12:15], 0
	buffer_load_dword v41, off, s[12:15], 0 offset:4
	buffer_load_dword v42, off, s[12:15], 0 offset:16
	buffer_load_dword v43, off, s[12:15], 0 offset:20
	s_waitcnt vmcnt(14)
	v_pk_mul_f32 v[94:95], v[50:51], v[46:47]
	v_pk_mul_f32 v[96:97], v[48:49], v[44:45]
	v_add_co_u32_e32 v44, vcc, s4, v52
	v_addc_co_u32_e32 v45, vcc, v53, v6, vcc
	v_add_co_u32_e32 v52, vcc, s4, v44
	v_addc_co_u32_e32 v53, vcc, v45, v6, vcc
	v_add_co_u32_e32 v60, vcc, s4, v52
	v_addc_co_u32_e32 v61, vcc, v53, v6, vcc
	s_waitcnt vmcnt(12)
	v_pk_mul_f32 v[2:3], v[82:83], v[2:3]
	v_pk_mul_f32 v[0:1], v[80:81], v[0:1]
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[10:11], v[14:15], v[10:11]
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[12:13], v[22:23], v[18:19]
	v_pk_mul_f32 v[14:15], v[20:21], v[16:17]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[46:47], v[40:41], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	buffer_load_dword v40, off, s[12:15], 0 offset:8
	buffer_load_dword v41, off, s[12:15], 0 offset:12
	buffer_load_dword v42, off, s[12:15], 0 offset:24
	buffer_load_dword v43, off, s[12:15], 0 offset:28
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[40:41], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[40:43], v[44:45], off
	buffer_load_dword v50, off, s[12:15], 0 offset:56
	buffer_load_dword v51, off, s[12:15], 0 offset:60
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[50:51], v[46:47], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[44:45], off offset:-4096
	s_nop 0
	buffer_load_dword v54, off, s[12:15], 0 offset:48
	buffer_load_dword v55, off, s[12:15], 0 offset:52
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[48:49], v[48:49], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	buffer_load_dword v54, off, s[12:15], 0 offset:32
	buffer_load_dword v55, off, s[12:15], 0 offset:36
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[54:55], v[50:51], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	buffer_load_dword v50, off, s[12:15], 0 offset:40
	buffer_load_dword v51, off, s[12:15], 0 offset:44
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[48:49], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[48:51], v[52:53], off
	buffer_load_dword v68, off, s[12:15], 0 offset:88
	buffer_load_dword v69, off, s[12:15], 0 offset:92
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[68:69], v[54:55], s[6:7], v[68:69] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[52:55], v[52:53], off offset:-4096
	s_nop 0
	buffer_load_dword v118, off, s[12:15], 0 offset:80
	buffer_load_dword v119, off, s[12:15], 0 offset:84
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[58:59] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[62:63], v[62:63], s[6:7], v[118:119] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[120:121], v[62:63], s[6:7], v[56:57] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[56:59], v[60:61], off
	buffer_load_dword v62, off, s[12:15], 0 offset:72
	buffer_load_dword v63, off, s[12:15], 0 offset:76
	v_add_co_u32_e32 v118, vcc, s4, v60
	v_addc_co_u32_e32 v119, vcc, v61, v6, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[62:63] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[60:63], v[60:61], off offset:-4096
	s_nop 0
	buffer_load_dword v122, off, s[12:15], 0 offset:64
	buffer_load_dword v123, off, s[12:15], 0 offset:68
	v_pk_fma_f32 v[68:69], v[68:69], s[6:7], v[66:67] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[124:125], v[68:69], s[6:7], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[78:79], v[124:125], s[6:7], v[78:79] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[124:125], v[78:79], s[6:7], v[76:77] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[68:71], v[118:119], off offset:-4096
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[120:121], v[120:121], s[6:7], v[122:123] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v122, vcc, s4, v118
	v_pk_fma_f32 v[120:121], v[120:121], s[6:7], v[64:65] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v123, vcc, v119, v6, vcc
	v_pk_fma_f32 v[72:73], v[120:121], s[6:7], v[72:73] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[64:67], v[118:119], off
	v_add_co_u32_e32 v118, vcc, s4, v122
	v_pk_fma_f32 v[120:121], v[72:73], s[6:7], v[74:75] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v119, vcc, v123, v6, vcc
	v_pk_fma_f32 v[88:89], v[120:121], s[6:7], v[88:89] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[72:75], v[122:123], off
	global_load_dwordx4 v[76:79], v[122:123], off offset:-4096
	v_pk_fma_f32 v[120:121], v[124:125], s[6:7], v[86:87] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[88:89], s[6:7], v[90:91] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[86:89], v[118:119], off
	v_add_co_u32_e32 v122, vcc, s4, v118
	v_addc_co_u32_e32 v123, vcc, v119, v6, vcc
	v_pk_fma_f32 v[84:85], v[120:121], s[6:7], v[84:85] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[90:91], s[6:7], v[106:107] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[118:121], v[118:119], off offset:-4096
	v_add_co_u32_e32 v106, vcc, s4, v122
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[100:101] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[90:91], v[90:91], s[6:7], v[102:103] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v107, vcc, v123, v6, vcc
	global_load_dwordx4 v[100:103], v[122:123], off
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[98:99] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[122:125], v[122:123], off offset:-4096
	v_pk_fma_f32 v[98:99], v[90:91], s[6:7], v[92:93] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[90:93], v[106:107], off
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[104:105] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[104:107], v[106:107], off offset:-4096
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[112:113] op_sel_hi:[1,0,1]
	s_add_i32 s7, s7, -1
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[110:111] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[108:109] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[84:85], v[84:85], s[6:7], v[114:115] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[98:99], v[98:99], s[6:7], v[116:117] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[80:81], v[84:85], s[6:7], v[94:95] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[82:83], v[98:99], s[6:7], v[96:97] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[80:81], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[82:83], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[30:31], v[26:27]
	v_pk_mul_f32 v[10:11], v[28:29], v[24:25]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[38:39], v[34:35]
	v_pk_mul_f32 v[14:15], v[36:37], v[32:33]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[46:47], v[42:43]
	v_pk_mul_f32 v[10:11], v[44:45], v[40:41]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[54:55], v[50:51]
	v_pk_mul_f32 v[14:15], v[52:53], v[48:49]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[8:9], v[62:63], v[58:59]
	v_pk_mul_f32 v[10:11], v[60:61], v[56:57]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v4, vcc, s2, v4
	v_addc_co_u32_e32 v5, vcc, v5, v7, vcc
	s_cmp_lg_u32 s7, 0
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[8:9], v[70:71], v[66:67]
	v_pk_mul_f32 v[10:11], v[68:69], v[64:65]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[8:9], v[78:79], v[74:75]
	v_pk_mul_f32 v[10:11], v[76:77], v[72:73]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[8:9], v[120:121], v[88:89]
	v_pk_mul_f32 v[10:11], v[118:119], v[86:87]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[124:125], v[102:103]
	v_pk_mul_f32 v[10:11], v[122:123], v[100:101]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[106:107], v[92:93]
	v_pk_mul_f32 v[10:11], v[104:105], v[90:91]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	s_cbranch_scc1 .LBB4_2
	buffer_load_dword v5, off, s[12:15], 0 offset:96
.LBB4_4:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s2, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s2, v4
	s_and_saveexec_b64 s[2:3], vcc
	s_cbranch_execz .LBB4_6
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v5, v[0:3], s[0:1]
.LBB4_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 104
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 128
		.amdhsa_next_free_sgpr 16
		.amdhsa_accum_offset 128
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
	s_mov_b64 s[18:19], s[2:3]
	s_mov_b64 s[16:17], s[0:1]
	s_add_u32 s16, s16, s7
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	s_addc_u32 s17, s17, 0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v5, 4, v0
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v2, v3
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB5_4
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v1, vcc, s4, v5
	v_addc_co_u32_e32 v0, vcc, 0, v0, vcc
	s_lshl_b64 s[4:5], s[0:1], 9
	v_add_co_u32_e32 v4, vcc, 0x2000, v1
	s_add_u32 s10, s2, 0x2000
	buffer_store_dword v5, off, s[16:19], 0 offset:80
	v_addc_co_u32_e32 v5, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, 0
	v_mov_b32_e32 v0, 0
	s_movk_i32 s11, 0xe000
	s_movk_i32 s12, 0xe000
	v_mov_b32_e32 v6, s0
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v7, s5
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB5_2:
	v_add_co_u32_e32 v8, vcc, 0xffffe000, v4
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e64 v9, s[0:1], -1, v5, s[0:1]
	v_add_co_u32_e64 v14, s[0:1], s10, v8
	v_add_co_u32_e32 v12, vcc, 0xffffe000, v4
	v_addc_co_u32_e64 v15, s[0:1], v9, v6, s[0:1]
	v_add_co_u32_e64 v16, s[0:1], s11, v14
	v_add_co_u32_e64 v20, s[2:3], s12, v14
	v_addc_co_u32_e32 v13, vcc, -1, v5, vcc
	global_load_dwordx4 v[80:83], v[4:5], off
	global_load_dwordx4 v[24:27], v[12:13], off
	global_load_dwordx4 v[8:11], v[14:15], off
	v_addc_co_u32_e64 v12, vcc, -1, v15, s[0:1]
	v_addc_co_u32_e64 v21, vcc, -1, v15, s[2:3]
	v_add_co_u32_e32 v22, vcc, s10, v16
	v_addc_co_u32_e32 v23, vcc, v12, v6, vcc
	v_add_co_u32_e32 v28, vcc, s11, v22
	v_add_co_u32_e64 v32, s[0:1], s12, v22
	global_load_dwordx4 v[12:15], v[20:21], off
	global_load_dwordx4 v[16:19], v[22:23], off
	v_addc_co_u32_e32 v20, vcc, -1, v23, vcc
	v_addc_co_u32_e64 v33, vcc, -1, v23, s[0:1]
	v_add_co_u32_e32 v34, vcc, s10, v28
	v_addc_co_u32_e32 v35, vcc, v20, v6, vcc
	v_add_co_u32_e32 v38, vcc, s11, v34
	v_add_co_u32_e64 v36, s[0:1], s12, v34
	global_load_dwordx4 v[28:31], v[32:33], off
	global_load_dwordx4 v[20:23], v[34:35], off
	v_addc_co_u32_e32 v32, vcc, -1, v35, vcc
	v_addc_co_u32_e64 v37, vcc, -1, v35, s[0:1]
	v_add_co_u32_e32 v40, vcc, s10, v38
	v_addc_co_u32_e32 v41, vcc, v32, v6, vcc
	global_load_dwordx4 v[32:35], v[36:37], off
	v_add_co_u32_e32 v42, vcc, s12, v40
	v_add_co_u32_e64 v44, s[0:1], s11, v40
	v_addc_co_u32_e32 v43, vcc, -1, v41, vcc
	global_load_dwordx4 v[36:39], v[40:41], off
	v_add_co_u32_e32 v48, vcc, s10, v44
	global_load_dwordx4 v[44:47], v[42:43], off
	v_addc_co_u32_e64 v40, s[0:1], -1, v41, s[0:1]
	v_addc_co_u32_e32 v49, vcc, v40, v6, vcc
	v_add_co_u32_e32 v50, vcc, s12, v48
	v_add_co_u32_e64 v52, s[0:1], s11, v48
	v_addc_co_u32_e32 v51, vcc, -1, v49, vcc
	global_load_dwordx4 v[40:43], v[48:49], off
	v_addc_co_u32_e64 v48, s[0:1], -1, v49, s[0:1]
	v_add_co_u32_e32 v56, vcc, s10, v52
	v_addc_co_u32_e32 v57, vcc, v48, v6, vcc
	v_add_co_u32_e32 v58, vcc, s12, v56
	v_add_co_u32_e64 v60, s[0:1], s11, v56
	v_addc_co_u32_e32 v59, vcc, -1, v57, vcc
	global_load_dwordx4 v[52:55], v[56:57], off
	v_addc_co_u32_e64 v56, s[0:1], -1, v57, s[0:1]
	v_add_co_u32_e32 v64, vcc, s10, v60
	v_addc_co_u32_e32 v65, vcc, v56, v6, vcc
	v_add_co_u32_e32 v66, vcc, s12, v64
	v_add_co_u32_e64 v68, s[0:1], s11, v64
	v_addc_co_u32_e32 v67, vcc, -1, v65, vcc
	global_load_dwordx4 v[60:63], v[64:65], off
	v_addc_co_u32_e64 v64, s[0:1], -1, v65, s[0:1]
	v_add_co_u32_e32 v72, vcc, s10, v68
	v_addc_co_u32_e32 v73, vcc, v64, v6, vcc
	v_add_co_u32_e32 v74, vcc, s12, v72
	v_add_co_u32_e64 v76, s[0:1], s11, v72
	v_addc_co_u32_e32 v75, vcc, -1, v73, vcc
	global_load_dwordx4 v[68:71], v[72:73], off
	v_addc_co_u32_e64 v72, s[0:1], -1, v73, s[0:1]
	v_add_co_u32_e32 v84, vcc, s10, v76
	v_addc_co_u32_e32 v85, vcc, v72, v6, vcc
	v_add_co_u32_e32 v86, vcc, s12, v84
	global_load_dwordx4 v[48:51], v[50:51], off
	v_add_co_u32_e64 v88, s[0:1], s11, v84
	v_addc_co_u32_e32 v87, vcc, -1, v85, vcc
	global_load_dwordx4 v[76:79], v[84:85], off
	v_addc_co_u32_e64 v84, s[0:1], -1, v85, s[0:1]
	v_add_co_u32_e32 v92, vcc, s10, v88
	v_addc_co_u32_e32 v93, vcc, v84, v6, vcc
	v_add_co_u32_e32 v94, vcc, s12, v92
	v_add_co_u32_e64 v96, s[0:1], s11, v92
	v_addc_co_u32_e32 v95, vcc, -1, v93, vcc
	global_load_dwordx4 v[88:91], v[92:93], off
	v_addc_co_u32_e64 v97, s[0:1], -1, v93, s[0:1]
	v_add_co_u32_e32 v92, vcc, s10, v96
	v_addc_co_u32_e32 v93, vcc, v97, v6, vcc
	global_load_dwordx4 v[56:59], v[58:59], off
	v_add_co_u32_e32 v96, vcc, s12, v92
	global_load_dwordx4 v[64:67], v[66:67], off
	v_addc_co_u32_e32 v97, vcc, -1, v93, vcc
	global_load_dwordx4 v[84:87], v[86:87], off
	s_waitcnt vmcnt(18)
	v_pk_fma_f32 v[2:3], v[26:27], v[82:83], v[2:3]
	global_load_dwordx4 v[100:103], v[94:95], off
	v_add_co_u32_e64 v94, s[0:1], s11, v92
	global_load_dwordx4 v[108:111], v[92:93], off
	v_addc_co_u32_e64 v95, s[0:1], -1, v93, s[0:1]
	v_add_co_u32_e32 v92, vcc, s10, v94
	v_addc_co_u32_e32 v93, vcc, v95, v6, vcc
	v_add_co_u32_e32 v98, vcc, s11, v92
	v_add_co_u32_e64 v94, s[0:1], s12, v92
	global_load_dwordx4 v[112:115], v[92:93], off
	v_addc_co_u32_e64 v95, s[0:1], -1, v93, s[0:1]
	v_addc_co_u32_e32 v93, vcc, -1, v93, vcc
	v_add_co_u32_e32 v92, vcc, s10, v98
	v_addc_co_u32_e32 v93, vcc, v93, v6, vcc
	global_load_dwordx4 v[72:75], v[74:75], off
	v_pk_fma_f32 v[0:1], v[24:25], v[80:81], v[0:1]
	global_load_dwordx4 v[116:119], v[96:97], off
	v_add_co_u32_e32 v96, vcc, s11, v92
	global_load_dwordx4 v[120:123], v[94:95], off
	v_add_co_u32_e64 v94, s[0:1], s12, v92
	v_addc_co_u32_e64 v95, s[0:1], -1, v93, s[0:1]
	global_load_dwordx4 v[124:127], v[92:93], off
	v_addc_co_u32_e32 v93, vcc, -1, v93, vcc
	v_add_co_u32_e32 v92, vcc, s10, v96
	v_addc_co_u32_e32 v93, vcc, v93, v6, vcc
	buffer_store_dword v2, off, s[16:19], 0 offset:8
	s_waitcnt vmcnt(0)
	buffer_store_dword v3, off, s[16:19], 0 offset:12
	buffer_store_dword v0, off, s[16:19], 0
	s_waitcnt vmcnt(0)
	buffer_store_dword v1, off, s[16:19], 0 offset:4
	v_pk_mul_f32 v[10:11], v[14:15], v[10:11]
	v_add_co_u32_e32 v96, vcc, s11, v92
	global_load_dwordx4 v[0:3], v[94:95], off
	v_add_co_u32_e64 v24, s[0:1], s12, v92
	global_load_dwordx4 v[80:83], v[92:93], off
	s_nop 0
	buffer_store_dword v10, off, s[16:19], 0 offset:24
	s_waitcnt vmcnt(0)
	buffer_store_dword v11, off, s[16:19], 0 offset:28
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	v_addc_co_u32_e64 v25, s[0:1], -1, v93, s[0:1]
	v_addc_co_u32_e32 v27, vcc, -1, v93, vcc
	buffer_store_dword v8, off, s[16:19], 0 offset:16
	s_waitcnt vmcnt(0)
	buffer_store_dword v9, off, s[16:19], 0 offset:20
	v_pk_mul_f32 v[10:11], v[30:31], v[18:19]
	v_add_co_u32_e32 v26, vcc, s10, v96
	global_load_dwordx4 v[96:99], v[24:25], off
	s_nop 0
	buffer_store_dword v10, off, s[16:19], 0 offset:40
	s_waitcnt vmcnt(0)
	buffer_store_dword v11, off, s[16:19], 0 offset:44
	v_pk_mul_f32 v[10:11], v[28:29], v[16:17]
	v_addc_co_u32_e32 v27, vcc, v27, v6, vcc
	buffer_store_dword v10, off, s[16:19], 0 offset:32
	s_waitcnt vmcnt(0)
	buffer_store_dword v11, off, s[16:19], 0 offset:36
	v_pk_mul_f32 v[14:15], v[34:35], v[22:23]
	global_load_dwordx4 v[92:95], v[26:27], off
	s_nop 0
	buffer_store_dword v14, off, s[16:19], 0 offset:56
	s_waitcnt vmcnt(0)
	buffer_store_dword v15, off, s[16:19], 0 offset:60
	v_add_co_u32_e32 v104, vcc, s11, v26
	v_add_co_u32_e64 v8, s[0:1], s12, v26
	v_pk_mul_f32 v[14:15], v[32:33], v[20:21]
	v_addc_co_u32_e64 v9, s[0:1], -1, v27, s[0:1]
	v_addc_co_u32_e32 v11, vcc, -1, v27, vcc
	buffer_store_dword v14, off, s[16:19], 0 offset:48
	s_waitcnt vmcnt(0)
	buffer_store_dword v15, off, s[16:19], 0 offset:52
	v_add_co_u32_e32 v10, vcc, s10, v104
	global_load_dwordx4 v[104:107], v[8:9], off
	v_pk_mul_f32 v[14:15], v[46:47], v[38:39]
	buffer_store_dword v14, off, s[16:19], 0 offset:72
	s_waitcnt vmcnt(0)
	buffer_store_dword v15, off, s[16:19], 0 offset:76
	v_addc_co_u32_e32 v11, vcc, v11, v6, vcc
	v_add_co_u32_e64 v8, s[0:1], s12, v10
	v_pk_mul_f32 v[14:15], v[44:45], v[36:37]
	v_addc_co_u32_e64 v9, s[0:1], -1, v11, s[0:1]
	buffer_store_dword v14, off, s[16:19], 0 offset:64
	s_waitcnt vmcnt(0)
	buffer_store_dword v15, off, s[16:19], 0 offset:68
	global_load_dwordx4 v[24:27], v[10:11], off
	global_load_dwordx4 v[36:39], v[8:9], off
	v_add_co_u32_e32 v12, vcc, s11, v10
	v_addc_co_u32_e32 v11, vcc, -1, v11, vcc
	v_add_co_u32_e32 v10, vcc, s10, v12
	v_addc_co_u32_e32 v11, vcc, v11, v6, vcc
	v_add_co_u32_e64 v8, s[0:1], s12, v10
	v_addc_co_u32_e64 v9, s[0:1], -1, v11, s[0:1]
	global_load_dwordx4 v[28:31], v[10:11], off
	global_load_dwordx4 v[32:35], v[8:9], off
	v_add_co_u32_e32 v12, vcc, s11, v10
	v_addc_co_u32_e32 v11, vcc, -1, v11, vcc
	v_add_co_u32_e32 v10, vcc, s10, v12
	v_addc_co_u32_e32 v11, vcc, v11, v6, vcc
	v_add_co_u32_e32 v12, vcc, s11, v10
	v_pk_mul_f32 v[50:51], v[50:51], v[42:43]
	v_pk_mul_f32 v[48:49], v[48:49], v[40:41]
	v_add_co_u32_e64 v8, s[0:1], s12, v10
	global_load_dwordx4 v[40:43], v[10:11], off
	v_addc_co_u32_e32 v10, vcc, -1, v11, vcc
	v_add_co_u32_e32 v12, vcc, s10, v12
	v_addc_co_u32_e32 v13, vcc, v10, v6, vcc
	v_add_co_u32_e32 v16, vcc, s11, v12
	v_addc_co_u32_e32 v17, vcc, -1, v13, vcc
	v_add_co_u32_e32 v20, vcc, s10, v16
	v_addc_co_u32_e32 v21, vcc, v17, v6, vcc
	v_pk_mul_f32 v[52:53], v[56:57], v[52:53]
	v_pk_mul_f32 v[56:57], v[64:65], v[60:61]
	v_pk_mul_f32 v[64:65], v[84:85], v[76:77]
	v_add_co_u32_e32 v84, vcc, s11, v20
	v_addc_co_u32_e32 v85, vcc, -1, v21, vcc
	v_add_co_u32_e32 v84, vcc, s10, v84
	v_addc_co_u32_e32 v85, vcc, v85, v6, vcc
	v_pk_mul_f32 v[54:55], v[58:59], v[54:55]
	v_pk_mul_f32 v[58:59], v[66:67], v[62:63]
	v_pk_mul_f32 v[66:67], v[86:87], v[78:79]
	v_add_co_u32_e32 v86, vcc, s11, v84
	v_addc_co_u32_e32 v87, vcc, -1, v85, vcc
	v_add_co_u32_e32 v86, vcc, s10, v86
	v_addc_co_u32_e32 v87, vcc, v87, v6, vcc
	v_pk_mul_f32 v[60:61], v[72:73], v[68:69]
	v_pk_mul_f32 v[68:69], v[100:101], v[88:89]
	v_add_co_u32_e32 v88, vcc, s11, v86
	v_addc_co_u32_e32 v89, vcc, -1, v87, vcc
	v_add_co_u32_e32 v100, vcc, s10, v88
	v_addc_co_u32_e32 v101, vcc, v89, v6, vcc
	v_add_co_u32_e32 v88, vcc, s11, v100
	v_addc_co_u32_e32 v89, vcc, -1, v101, vcc
	v_pk_mul_f32 v[80:81], v[96:97], v[80:81]
	v_add_co_u32_e32 v96, vcc, s10, v88
	v_addc_co_u32_e32 v97, vcc, v89, v6, vcc
	v_add_co_u32_e32 v88, vcc, s11, v96
	v_addc_co_u32_e32 v89, vcc, -1, v97, vcc
	v_pk_mul_f32 v[82:83], v[98:99], v[82:83]
	v_add_co_u32_e32 v98, vcc, s10, v88
	v_addc_co_u32_e32 v99, vcc, v89, v6, vcc
	v_pk_mul_f32 v[88:89], v[104:105], v[92:93]
	v_add_co_u32_e32 v92, vcc, s11, v98
	v_addc_co_u32_e32 v93, vcc, -1, v99, vcc
	v_add_co_u32_e32 v92, vcc, s10, v92
	v_addc_co_u32_e32 v93, vcc, v93, v6, vcc
	v_pk_mul_f32 v[62:63], v[74:75], v[70:71]
	v_pk_mul_f32 v[70:71], v[102:103], v[90:91]
	v_pk_mul_f32 v[90:91], v[106:107], v[94:95]
	v_add_co_u32_e32 v94, vcc, s11, v92
	v_addc_co_u32_e32 v95, vcc, -1, v93, vcc
	v_add_co_u32_e32 v94, vcc, s10, v94
	v_addc_co_u32_e32 v95, vcc, v95, v6, vcc
	s_waitcnt vmcnt(3)
	v_pk_mul_f32 v[24:25], v[36:37], v[24:25]
	v_add_co_u32_e32 v36, vcc, s11, v94
	v_addc_co_u32_e32 v37, vcc, -1, v95, vcc
	v_pk_mul_f32 v[74:75], v[118:119], v[110:111]
	v_add_co_u32_e32 v118, vcc, s10, v36
	v_addc_co_u32_e32 v119, vcc, v37, v6, vcc
	v_add_co_u32_e32 v36, vcc, s11, v118
	v_addc_co_u32_e32 v37, vcc, -1, v119, vcc
	v_pk_mul_f32 v[76:77], v[120:121], v[112:113]
	v_add_co_u32_e32 v120, vcc, s10, v36
	v_addc_co_u32_e32 v121, vcc, v37, v6, vcc
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[28:29], v[32:33], v[28:29]
	v_add_co_u32_e32 v32, vcc, s11, v120
	v_addc_co_u32_e32 v33, vcc, -1, v121, vcc
	v_addc_co_u32_e64 v9, s[0:1], -1, v11, s[0:1]
	v_pk_mul_f32 v[78:79], v[122:123], v[114:115]
	v_add_co_u32_e32 v122, vcc, s10, v32
	v_add_co_u32_e64 v14, s[0:1], s12, v12
	v_addc_co_u32_e32 v123, vcc, v33, v6, vcc
	v_addc_co_u32_e64 v15, s[0:1], -1, v13, s[0:1]
	v_add_co_u32_e32 v32, vcc, s11, v122
	v_add_co_u32_e64 v22, s[0:1], s12, v20
	v_addc_co_u32_e32 v33, vcc, -1, v123, vcc
	v_addc_co_u32_e64 v23, s[0:1], -1, v21, s[0:1]
	v_pk_mul_f32 v[0:1], v[0:1], v[124:125]
	v_add_co_u32_e32 v124, vcc, s10, v32
	global_load_dwordx4 v[44:47], v[8:9], off
	global_load_dwordx4 v[16:19], v[20:21], off
	v_pk_mul_f32 v[30:31], v[34:35], v[30:31]
	global_load_dwordx4 v[8:11], v[12:13], off
	v_addc_co_u32_e32 v125, vcc, v33, v6, vcc
	global_load_dwordx4 v[12:15], v[14:15], off
	v_add_co_u32_e32 v36, vcc, s12, v84
	global_load_dwordx4 v[20:23], v[22:23], off
	s_nop 0
	buffer_load_dword v32, off, s[16:19], 0 offset:8
	buffer_load_dword v33, off, s[16:19], 0 offset:12
	buffer_load_dword v34, off, s[16:19], 0 offset:24
	buffer_load_dword v35, off, s[16:19], 0 offset:28
	v_pk_mul_f32 v[26:27], v[38:39], v[26:27]
	v_addc_co_u32_e32 v37, vcc, -1, v85, vcc
	v_pk_mul_f32 v[72:73], v[116:117], v[108:109]
	v_pk_mul_f32 v[2:3], v[2:3], v[126:127]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[42:43], v[46:47], v[42:43]
	v_pk_mul_f32 v[40:41], v[44:45], v[40:41]
	s_waitcnt vmcnt(5)
	v_pk_mul_f32 v[10:11], v[14:15], v[10:11]
	v_pk_mul_f32 v[8:9], v[12:13], v[8:9]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[12:13], v[22:23], v[18:19]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[102:103], v[32:33], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[84:85], off
	buffer_load_dword v38, off, s[16:19], 0
	buffer_load_dword v39, off, s[16:19], 0 offset:4
	s_nop 0
	buffer_load_dword v84, off, s[16:19], 0 offset:16
	buffer_load_dword v85, off, s[16:19], 0 offset:20
	v_pk_mul_f32 v[14:15], v[20:21], v[16:17]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[84:85], v[38:39], s[6:7], v[84:85] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[36:39], v[36:37], off
	s_nop 0
	buffer_load_dword v104, off, s[16:19], 0 offset:40
	buffer_load_dword v105, off, s[16:19], 0 offset:44
	buffer_load_dword v106, off, s[16:19], 0 offset:32
	buffer_load_dword v107, off, s[16:19], 0 offset:36
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[102:103], v[102:103], s[6:7], v[104:105] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v104, vcc, s12, v86
	v_addc_co_u32_e32 v105, vcc, -1, v87, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[106:107], v[84:85], s[6:7], v[106:107] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[84:87], v[86:87], off
	s_nop 0
	buffer_load_dword v108, off, s[16:19], 0 offset:56
	buffer_load_dword v109, off, s[16:19], 0 offset:60
	v_add_co_u32_e32 v112, vcc, s12, v100
	v_addc_co_u32_e32 v113, vcc, -1, v101, vcc
	v_add_co_u32_e32 v116, vcc, s12, v96
	v_addc_co_u32_e32 v117, vcc, -1, v97, vcc
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[108:109], v[102:103], s[6:7], v[108:109] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[102:105], v[104:105], off
	s_nop 0
	buffer_load_dword v110, off, s[16:19], 0 offset:48
	buffer_load_dword v111, off, s[16:19], 0 offset:52
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[110:111], v[106:107], s[6:7], v[110:111] op_sel_hi:[1,0,1]
	buffer_load_dword v106, off, s[16:19], 0 offset:72
	buffer_load_dword v107, off, s[16:19], 0 offset:76
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[114:115], v[108:109], s[6:7], v[106:107] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[106:109], v[100:101], off
	s_nop 0
	buffer_load_dword v100, off, s[16:19], 0 offset:64
	buffer_load_dword v101, off, s[16:19], 0 offset:68
	v_pk_fma_f32 v[114:115], v[114:115], s[6:7], v[50:51] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[54:55], v[114:115], s[6:7], v[54:55] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[126:127], v[54:55], s[6:7], v[58:59] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[114:117], v[116:117], off
	s_waitcnt vmcnt(1)
	v_pk_fma_f32 v[100:101], v[110:111], s[6:7], v[100:101] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[100:101], v[100:101], s[6:7], v[48:49] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[48:51], v[96:97], off
	v_pk_fma_f32 v[96:97], v[100:101], s[6:7], v[52:53] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v100, vcc, s12, v98
	v_addc_co_u32_e32 v101, vcc, -1, v99, vcc
	v_pk_fma_f32 v[96:97], v[96:97], s[6:7], v[56:57] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[56:59], v[100:101], off
	v_add_co_u32_e32 v100, vcc, s12, v92
	global_load_dwordx4 v[52:55], v[98:99], off
	v_pk_fma_f32 v[98:99], v[126:127], s[6:7], v[62:63] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v101, vcc, -1, v93, vcc
	v_pk_fma_f32 v[126:127], v[96:97], s[6:7], v[60:61] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[66:67], v[98:99], s[6:7], v[66:67] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[96:99], v[100:101], off
	v_add_co_u32_e32 v100, vcc, s12, v94
	global_load_dwordx4 v[60:63], v[92:93], off
	v_pk_fma_f32 v[92:93], v[126:127], s[6:7], v[64:65] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v101, vcc, -1, v95, vcc
	global_load_dwordx4 v[110:113], v[112:113], off
	v_pk_fma_f32 v[126:127], v[66:67], s[6:7], v[70:71] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[92:93], v[92:93], s[6:7], v[68:69] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[68:71], v[100:101], off
	v_add_co_u32_e32 v100, vcc, s12, v118
	v_addc_co_u32_e32 v101, vcc, -1, v119, vcc
	global_load_dwordx4 v[64:67], v[94:95], off
	v_pk_fma_f32 v[94:95], v[126:127], s[6:7], v[74:75] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[126:127], v[92:93], s[6:7], v[72:73] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[72:75], v[118:119], off
	v_add_co_u32_e32 v118, vcc, s12, v120
	v_pk_fma_f32 v[78:79], v[94:95], s[6:7], v[78:79] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v119, vcc, -1, v121, vcc
	global_load_dwordx4 v[92:95], v[100:101], off
	v_pk_fma_f32 v[100:101], v[126:127], s[6:7], v[76:77] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[126:127], v[78:79], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[76:79], v[120:121], off
	v_add_co_u32_e32 v120, vcc, s12, v122
	v_pk_fma_f32 v[100:101], v[100:101], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v121, vcc, -1, v123, vcc
	global_load_dwordx4 v[0:3], v[118:119], off
	v_pk_fma_f32 v[118:119], v[126:127], s[6:7], v[82:83] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[100:101], v[100:101], s[6:7], v[80:81] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[80:83], v[122:123], off
	v_add_co_u32_e32 v122, vcc, s12, v124
	v_pk_fma_f32 v[90:91], v[118:119], s[6:7], v[90:91] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[118:121], v[120:121], off
	v_pk_fma_f32 v[100:101], v[100:101], s[6:7], v[88:89] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v123, vcc, -1, v125, vcc
	v_pk_fma_f32 v[126:127], v[90:91], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[88:91], v[124:125], off
	v_pk_fma_f32 v[100:101], v[100:101], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[24:27], v[122:123], off
	s_add_i32 s7, s7, -1
	v_pk_fma_f32 v[30:31], v[126:127], s[6:7], v[30:31] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[28:29], v[100:101], s[6:7], v[28:29] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[30:31], v[30:31], s[6:7], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[28:29], v[28:29], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[30:31], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[28:29], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[38:39], v[34:35]
	v_pk_mul_f32 v[14:15], v[36:37], v[32:33]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[104:105], v[86:87]
	v_pk_mul_f32 v[14:15], v[102:103], v[84:85]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v4, vcc, s4, v4
	s_cmp_lg_u32 s7, 0
	v_addc_co_u32_e32 v5, vcc, v5, v7, vcc
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[12:13], v[112:113], v[108:109]
	v_pk_mul_f32 v[14:15], v[110:111], v[106:107]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[116:117], v[50:51]
	v_pk_mul_f32 v[14:15], v[114:115], v[48:49]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[58:59], v[54:55]
	v_pk_mul_f32 v[14:15], v[56:57], v[52:53]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[12:13], v[98:99], v[62:63]
	v_pk_mul_f32 v[14:15], v[96:97], v[60:61]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(8)
	v_pk_mul_f32 v[12:13], v[70:71], v[66:67]
	v_pk_mul_f32 v[14:15], v[68:69], v[64:65]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[12:13], v[94:95], v[74:75]
	v_pk_mul_f32 v[14:15], v[92:93], v[72:73]
	v_pk_fma_f32 v[10:11], v[10:11], s[6:7], v[12:13] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[8:9], v[8:9], s[6:7], v[14:15] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_mul_f32 v[2:3], v[2:3], v[78:79]
	v_pk_mul_f32 v[0:1], v[0:1], v[76:77]
	v_pk_fma_f32 v[2:3], v[10:11], s[6:7], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[8:9], s[6:7], v[0:1] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[120:121], v[82:83]
	v_pk_mul_f32 v[10:11], v[118:119], v[80:81]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_mul_f32 v[8:9], v[26:27], v[90:91]
	v_pk_mul_f32 v[10:11], v[24:25], v[88:89]
	v_pk_fma_f32 v[2:3], v[2:3], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[0:1], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	s_cbranch_scc1 .LBB5_2
	buffer_load_dword v5, off, s[16:19], 0 offset:80
.LBB5_4:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB5_6
	s_waitcnt vmcnt(0)
	global_store_dwordx4 v5, v[0:3], s[8:9]
.LBB5_6:
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel cache_read_16
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 88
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
		.amdhsa_system_sgpr_private_segment_wavefront_offset 1
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 128
		.amdhsa_next_free_sgpr 20
		.amdhsa_accum_offset 128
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
	s_load_dwordx2 s[6:7], s[4:5], 0x10
	s_load_dwordx4 s[8:11], s[4:5], 0x0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b32_e32 v50, 4, v0
	v_mov_b32_e32 v2, v3
	s_waitcnt lgkmcnt(0)
	s_cmp_lt_i32 s7, 1
	v_mov_b32_e32 v1, v3
	v_mov_b32_e32 v0, v3
	s_cbranch_scc1 .LBB6_3
	s_ashr_i32 s1, s6, 31
	s_mov_b32 s0, s6
	s_lshl_b64 s[2:3], s[0:1], 4
	s_add_u32 s4, s10, s2
	s_addc_u32 s5, s11, s3
	v_mov_b32_e32 v0, s5
	v_add_co_u32_e32 v48, vcc, s4, v50
	s_lshl_b64 s[4:5], s[0:1], 8
	s_add_u32 s10, s2, 0xffffa000
	v_addc_co_u32_e32 v49, vcc, 0, v0, vcc
	s_addc_u32 s0, s3, -1
	v_mov_b32_e32 v0, 0
	s_movk_i32 s11, 0x4000
	s_movk_i32 s12, 0x2000
	s_movk_i32 s13, 0x6000
	v_mov_b32_e32 v51, s0
	s_mov_b32 s6, 0x3fa66666
	v_mov_b32_e32 v52, s5
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB6_2:
	v_add_co_u32_e32 v4, vcc, 0x4000, v48
	v_addc_co_u32_e32 v5, vcc, 0, v49, vcc
	v_add_co_u32_e32 v6, vcc, 0x2000, v48
	v_addc_co_u32_e32 v7, vcc, 0, v49, vcc
	global_load_dwordx4 v[24:27], v[48:49], off
	global_load_dwordx4 v[44:47], v[4:5], off
	global_load_dwordx4 v[12:15], v[6:7], off
	v_add_co_u32_e32 v4, vcc, 0x6000, v48
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e32 v5, vcc, 0, v49, vcc
	global_load_dwordx4 v[32:35], v[4:5], off
	v_addc_co_u32_e64 v6, s[0:1], 0, v49, s[0:1]
	v_add_co_u32_e32 v8, vcc, s10, v4
	v_addc_co_u32_e32 v9, vcc, v6, v51, vcc
	global_load_dwordx4 v[28:31], v[8:9], off
	v_add_co_u32_e32 v4, vcc, s11, v8
	v_addc_co_u32_e32 v5, vcc, 0, v9, vcc
	v_add_co_u32_e32 v6, vcc, s12, v8
	v_addc_co_u32_e32 v7, vcc, 0, v9, vcc
	global_load_dwordx4 v[40:43], v[4:5], off
	v_add_co_u32_e32 v8, vcc, s13, v8
	v_addc_co_u32_e32 v9, vcc, 0, v9, vcc
	v_add_co_u32_e32 v10, vcc, s10, v8
	global_load_dwordx4 v[4:7], v[6:7], off
	v_addc_co_u32_e32 v11, vcc, v9, v51, vcc
	global_load_dwordx4 v[16:19], v[8:9], off
	v_add_co_u32_e32 v58, vcc, s12, v10
	v_add_co_u32_e64 v60, s[0:1], s13, v10
	v_add_co_u32_e64 v62, s[2:3], s11, v10
	global_load_dwordx4 v[36:39], v[10:11], off
	v_addc_co_u32_e64 v63, s[2:3], 0, v11, s[2:3]
	v_addc_co_u32_e32 v59, vcc, 0, v11, vcc
	v_addc_co_u32_e64 v61, vcc, 0, v11, s[0:1]
	v_add_co_u32_e32 v64, vcc, s10, v60
	global_load_dwordx4 v[54:57], v[62:63], off
	global_load_dwordx4 v[8:11], v[58:59], off
	global_load_dwordx4 v[20:23], v[60:61], off
	v_addc_co_u32_e32 v65, vcc, v61, v51, vcc
	v_add_co_u32_e64 v62, s[2:3], s11, v64
	v_add_co_u32_e32 v58, vcc, s12, v64
	v_add_co_u32_e64 v60, s[0:1], s13, v64
	v_addc_co_u32_e64 v63, s[2:3], 0, v65, s[2:3]
	v_addc_co_u32_e32 v59, vcc, 0, v65, vcc
	v_addc_co_u32_e64 v61, vcc, 0, v65, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[2:3], v[26:27], v[46:47], v[2:3]
	v_pk_fma_f32 v[0:1], v[24:25], v[44:45], v[0:1]
	global_load_dwordx4 v[24:27], v[64:65], off
	v_add_co_u32_e32 v64, vcc, s10, v60
	v_addc_co_u32_e32 v65, vcc, v61, v51, vcc
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[34:35], v[14:15], v[34:35], v[2:3]
	v_pk_fma_f32 v[32:33], v[12:13], v[32:33], v[0:1]
	global_load_dwordx4 v[44:47], v[62:63], off
	global_load_dwordx4 v[0:3], v[58:59], off
	global_load_dwordx4 v[12:15], v[60:61], off
	v_add_co_u32_e32 v58, vcc, s12, v64
	v_add_co_u32_e64 v60, s[0:1], s13, v64
	v_add_co_u32_e64 v62, s[2:3], s11, v64
	v_addc_co_u32_e64 v63, s[2:3], 0, v65, s[2:3]
	v_addc_co_u32_e32 v59, vcc, 0, v65, vcc
	v_addc_co_u32_e64 v61, vcc, 0, v65, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[30:31], v[30:31], v[42:43]
	v_pk_mul_f32 v[40:41], v[28:29], v[40:41]
	v_pk_fma_f32 v[34:35], v[34:35], s[6:7], v[30:31] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[28:31], v[64:65], off
	v_pk_fma_f32 v[32:33], v[32:33], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v64, vcc, s10, v60
	v_addc_co_u32_e32 v65, vcc, v61, v51, vcc
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[34:35], v[6:7], v[18:19], v[34:35]
	v_pk_fma_f32 v[66:67], v[4:5], v[16:17], v[32:33]
	global_load_dwordx4 v[40:43], v[62:63], off
	global_load_dwordx4 v[4:7], v[58:59], off
	global_load_dwordx4 v[16:19], v[60:61], off
	v_add_co_u32_e64 v58, s[2:3], s11, v64
	v_addc_co_u32_e64 v59, s[2:3], 0, v65, s[2:3]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[32:33], v[38:39], v[56:57]
	v_pk_mul_f32 v[36:37], v[36:37], v[54:55]
	v_add_co_u32_e32 v54, vcc, s12, v64
	v_add_co_u32_e64 v56, s[0:1], s13, v64
	v_pk_fma_f32 v[38:39], v[34:35], s[6:7], v[32:33] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[64:65], off
	v_addc_co_u32_e32 v55, vcc, 0, v65, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v65, s[0:1]
	v_pk_fma_f32 v[36:37], v[66:67], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v60, vcc, s10, v56
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[10:11], v[22:23], v[38:39]
	v_pk_fma_f32 v[64:65], v[8:9], v[20:21], v[36:37]
	global_load_dwordx4 v[36:39], v[58:59], off
	global_load_dwordx4 v[8:11], v[54:55], off
	global_load_dwordx4 v[20:23], v[56:57], off
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[26:27], v[26:27], v[46:47]
	v_pk_mul_f32 v[44:45], v[24:25], v[44:45]
	v_pk_fma_f32 v[46:47], v[62:63], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[24:27], v[60:61], off
	v_pk_fma_f32 v[44:45], v[64:65], s[6:7], v[44:45] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[2:3], v[14:15], v[46:47]
	v_pk_fma_f32 v[64:65], v[0:1], v[12:13], v[44:45]
	global_load_dwordx4 v[44:47], v[58:59], off
	global_load_dwordx4 v[0:3], v[54:55], off
	global_load_dwordx4 v[12:15], v[56:57], off
	v_add_co_u32_e32 v60, vcc, s10, v56
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[30:31], v[30:31], v[42:43]
	v_pk_mul_f32 v[40:41], v[28:29], v[40:41]
	v_pk_fma_f32 v[42:43], v[62:63], s[6:7], v[30:31] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[28:31], v[60:61], off
	v_pk_fma_f32 v[40:41], v[64:65], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v60, vcc, s10, v56
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[6:7], v[18:19], v[42:43]
	v_pk_fma_f32 v[64:65], v[4:5], v[16:17], v[40:41]
	global_load_dwordx4 v[40:43], v[58:59], off
	global_load_dwordx4 v[4:7], v[54:55], off
	global_load_dwordx4 v[16:19], v[56:57], off
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[34:35], v[34:35], v[38:39]
	v_pk_mul_f32 v[36:37], v[32:33], v[36:37]
	v_pk_fma_f32 v[38:39], v[62:63], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[60:61], off
	v_pk_fma_f32 v[36:37], v[64:65], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v60, vcc, s10, v56
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[10:11], v[22:23], v[38:39]
	v_pk_fma_f32 v[64:65], v[8:9], v[20:21], v[36:37]
	global_load_dwordx4 v[36:39], v[58:59], off
	global_load_dwordx4 v[8:11], v[54:55], off
	global_load_dwordx4 v[20:23], v[56:57], off
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[26:27], v[26:27], v[46:47]
	v_pk_mul_f32 v[44:45], v[24:25], v[44:45]
	v_pk_fma_f32 v[46:47], v[62:63], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[24:27], v[60:61], off
	v_pk_fma_f32 v[44:45], v[64:65], s[6:7], v[44:45] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[2:3], v[14:15], v[46:47]
	v_pk_fma_f32 v[64:65], v[0:1], v[12:13], v[44:45]
	global_load_dwordx4 v[44:47], v[58:59], off
	global_load_dwordx4 v[0:3], v[54:55], off
	global_load_dwordx4 v[12:15], v[56:57], off
	v_add_co_u32_e32 v60, vcc, s10, v56
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[30:31], v[30:31], v[42:43]
	v_pk_mul_f32 v[40:41], v[28:29], v[40:41]
	v_pk_fma_f32 v[42:43], v[62:63], s[6:7], v[30:31] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[28:31], v[60:61], off
	v_pk_fma_f32 v[40:41], v[64:65], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v60, vcc, s10, v56
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[6:7], v[18:19], v[42:43]
	v_pk_fma_f32 v[64:65], v[4:5], v[16:17], v[40:41]
	global_load_dwordx4 v[40:43], v[58:59], off
	global_load_dwordx4 v[4:7], v[54:55], off
	global_load_dwordx4 v[16:19], v[56:57], off
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	v_add_co_u32_e64 v58, s[0:1], s13, v60
	v_add_co_u32_e64 v66, s[2:3], s11, v60
	v_addc_co_u32_e64 v67, s[2:3], 0, v61, s[2:3]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[34:35], v[34:35], v[38:39]
	v_add_co_u32_e32 v38, vcc, s12, v60
	v_pk_mul_f32 v[36:37], v[32:33], v[36:37]
	v_addc_co_u32_e32 v39, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v59, vcc, 0, v61, s[0:1]
	v_pk_fma_f32 v[54:55], v[62:63], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[60:61], off
	v_pk_fma_f32 v[36:37], v[64:65], s[6:7], v[36:37] op_sel_hi:[1,0,1]
	v_add_co_u32_e32 v60, vcc, s10, v58
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[10:11], v[22:23], v[54:55]
	v_pk_fma_f32 v[64:65], v[8:9], v[20:21], v[36:37]
	global_load_dwordx4 v[54:57], v[66:67], off
	global_load_dwordx4 v[8:11], v[38:39], off
	global_load_dwordx4 v[20:23], v[58:59], off
	v_addc_co_u32_e32 v61, vcc, v59, v51, vcc
	v_add_co_u32_e64 v68, s[2:3], s11, v60
	global_load_dwordx4 v[36:39], v[60:61], off
	v_add_co_u32_e32 v58, vcc, s12, v60
	v_add_co_u32_e64 v66, s[0:1], s13, v60
	v_addc_co_u32_e64 v69, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v59, vcc, 0, v61, vcc
	s_waitcnt vmcnt(11)
	v_pk_mul_f32 v[26:27], v[26:27], v[46:47]
	v_pk_mul_f32 v[24:25], v[24:25], v[44:45]
	v_pk_fma_f32 v[26:27], v[62:63], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[64:65], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	v_addc_co_u32_e64 v67, vcc, 0, v61, s[0:1]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[26:27], v[2:3], v[14:15], v[26:27]
	v_pk_fma_f32 v[62:63], v[0:1], v[12:13], v[24:25]
	global_load_dwordx4 v[44:47], v[68:69], off
	global_load_dwordx4 v[0:3], v[58:59], off
	global_load_dwordx4 v[12:15], v[66:67], off
	v_add_co_u32_e32 v60, vcc, s10, v66
	v_addc_co_u32_e32 v61, vcc, v67, v51, vcc
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[24:25], v[30:31], v[42:43]
	v_pk_mul_f32 v[28:29], v[28:29], v[40:41]
	v_add_co_u32_e32 v40, vcc, s12, v60
	v_add_co_u32_e64 v42, s[0:1], s13, v60
	v_addc_co_u32_e32 v41, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v43, vcc, 0, v61, s[0:1]
	v_pk_fma_f32 v[30:31], v[26:27], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[24:27], v[60:61], off
	v_add_co_u32_e32 v60, vcc, s10, v42
	v_pk_fma_f32 v[28:29], v[62:63], s[6:7], v[28:29] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v61, vcc, v43, v51, vcc
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[6:7], v[18:19], v[30:31]
	v_pk_fma_f32 v[64:65], v[4:5], v[16:17], v[28:29]
	global_load_dwordx4 v[28:31], v[58:59], off
	global_load_dwordx4 v[4:7], v[40:41], off
	global_load_dwordx4 v[16:19], v[42:43], off
	v_add_co_u32_e64 v58, s[2:3], s11, v60
	v_addc_co_u32_e64 v59, s[2:3], 0, v61, s[2:3]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[34:35], v[34:35], v[56:57]
	v_pk_mul_f32 v[40:41], v[32:33], v[54:55]
	v_add_co_u32_e32 v54, vcc, s12, v60
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	v_pk_fma_f32 v[42:43], v[62:63], s[6:7], v[34:35] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[32:35], v[60:61], off
	v_add_co_u32_e32 v60, vcc, s10, v56
	v_pk_fma_f32 v[40:41], v[64:65], s[6:7], v[40:41] op_sel_hi:[1,0,1]
	v_addc_co_u32_e32 v61, vcc, v57, v51, vcc
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[62:63], v[10:11], v[22:23], v[42:43]
	v_pk_fma_f32 v[64:65], v[8:9], v[20:21], v[40:41]
	global_load_dwordx4 v[8:11], v[58:59], off
	global_load_dwordx4 v[20:23], v[54:55], off
	global_load_dwordx4 v[40:43], v[56:57], off
	v_add_co_u32_e32 v54, vcc, s12, v60
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[38:39], v[38:39], v[46:47]
	v_add_co_u32_e64 v46, s[2:3], s11, v60
	v_pk_mul_f32 v[44:45], v[36:37], v[44:45]
	v_add_co_u32_e64 v56, s[0:1], s13, v60
	v_addc_co_u32_e64 v47, s[2:3], 0, v61, s[2:3]
	v_addc_co_u32_e32 v55, vcc, 0, v61, vcc
	v_addc_co_u32_e64 v57, vcc, 0, v61, s[0:1]
	v_pk_fma_f32 v[58:59], v[62:63], s[6:7], v[38:39] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[36:39], v[60:61], off
	v_pk_fma_f32 v[60:61], v[64:65], s[6:7], v[44:45] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[46:47], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[58:59], v[2:3], v[14:15], v[58:59]
	v_pk_fma_f32 v[60:61], v[0:1], v[12:13], v[60:61]
	global_load_dwordx4 v[0:3], v[54:55], off
	global_load_dwordx4 v[12:15], v[56:57], off
	s_add_i32 s7, s7, -1
	v_add_co_u32_e32 v48, vcc, s4, v48
	s_cmp_lg_u32 s7, 0
	v_addc_co_u32_e32 v49, vcc, v49, v52, vcc
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[26:27], v[26:27], v[30:31]
	v_pk_mul_f32 v[24:25], v[24:25], v[28:29]
	v_pk_fma_f32 v[26:27], v[58:59], s[6:7], v[26:27] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[24:25], v[60:61], s[6:7], v[24:25] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[6:7], v[6:7], v[18:19], v[26:27]
	v_pk_fma_f32 v[4:5], v[4:5], v[16:17], v[24:25]
	s_waitcnt vmcnt(6)
	v_pk_mul_f32 v[10:11], v[34:35], v[10:11]
	v_pk_mul_f32 v[8:9], v[32:33], v[8:9]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[6:7], v[22:23], v[42:43], v[6:7]
	v_pk_fma_f32 v[4:5], v[20:21], v[40:41], v[4:5]
	s_waitcnt vmcnt(2)
	v_pk_mul_f32 v[8:9], v[38:39], v[46:47]
	v_pk_mul_f32 v[10:11], v[36:37], v[44:45]
	v_pk_fma_f32 v[6:7], v[6:7], s[6:7], v[8:9] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[4:5], v[4:5], s[6:7], v[10:11] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[2:3], v[14:15], v[6:7]
	v_pk_fma_f32 v[0:1], v[0:1], v[12:13], v[4:5]
	v_pk_mul_f32 v[2:3], v[2:3], s[6:7] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[6:7] op_sel_hi:[1,0]
	s_cbranch_scc1 .LBB6_2
.LBB6_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB6_5
	global_store_dwordx4 v50, v[0:3], s[8:9]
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
		.amdhsa_next_free_sgpr 14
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
	v_add_co_u32_e32 v56, vcc, s4, v58
	s_add_u32 s18, s2, 0xffff2000
	v_addc_co_u32_e32 v57, vcc, 0, v0, vcc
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
	v_add_co_u32_e32 v4, vcc, 0x8000, v56
	v_addc_co_u32_e32 v5, vcc, 0, v57, vcc
	v_add_co_u32_e32 v6, vcc, 0x2000, v56
	v_addc_co_u32_e32 v7, vcc, 0, v57, vcc
	global_load_dwordx4 v[16:19], v[4:5], off
	global_load_dwordx4 v[44:47], v[6:7], off
	v_add_co_u32_e32 v4, vcc, 0xa000, v56
	v_addc_co_u32_e32 v5, vcc, 0, v57, vcc
	v_add_co_u32_e32 v6, vcc, 0x4000, v56
	v_addc_co_u32_e32 v7, vcc, 0, v57, vcc
	v_add_co_u32_e32 v8, vcc, 0xc000, v56
	global_load_dwordx4 v[12:15], v[56:57], off
	v_addc_co_u32_e32 v9, vcc, 0, v57, vcc
	v_add_co_u32_e32 v10, vcc, 0x6000, v56
	v_addc_co_u32_e32 v11, vcc, 0, v57, vcc
	v_add_co_u32_e32 v20, vcc, 0xe000, v56
	global_load_dwordx4 v[52:55], v[4:5], off
	global_load_dwordx4 v[24:27], v[6:7], off
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e32 v21, vcc, 0, v57, vcc
	global_load_dwordx4 v[48:51], v[8:9], off
	global_load_dwordx4 v[4:7], v[10:11], off
	v_addc_co_u32_e64 v8, s[0:1], 0, v57, s[0:1]
	v_add_co_u32_e32 v62, vcc, s18, v20
	v_addc_co_u32_e32 v63, vcc, v8, v59, vcc
	global_load_dwordx4 v[28:31], v[20:21], off
	v_add_co_u32_e32 v20, vcc, s19, v62
	v_addc_co_u32_e32 v21, vcc, 0, v63, vcc
	global_load_dwordx4 v[8:11], v[62:63], off
	global_load_dwordx4 v[36:39], v[20:21], off
	v_add_co_u32_e32 v22, vcc, s20, v62
	v_addc_co_u32_e32 v23, vcc, 0, v63, vcc
	v_add_co_u32_e32 v32, vcc, s21, v62
	v_addc_co_u32_e32 v33, vcc, 0, v63, vcc
	v_add_co_u32_e32 v34, vcc, s22, v62
	v_addc_co_u32_e32 v35, vcc, 0, v63, vcc
	global_load_dwordx4 v[20:23], v[22:23], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[0:1], v[12:13], v[16:17], v[0:1]
	v_add_co_u32_e32 v12, vcc, s23, v62
	v_addc_co_u32_e32 v13, vcc, 0, v63, vcc
	v_pk_fma_f32 v[2:3], v[14:15], v[18:19], v[2:3]
	v_add_co_u32_e32 v14, vcc, s24, v62
	v_addc_co_u32_e32 v15, vcc, 0, v63, vcc
	global_load_dwordx4 v[40:43], v[32:33], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[44:45], v[44:45], v[52:53], v[0:1]
	v_add_co_u32_e32 v52, vcc, s25, v62
	global_load_dwordx4 v[16:19], v[34:35], off
	v_addc_co_u32_e32 v53, vcc, 0, v63, vcc
	global_load_dwordx4 v[32:35], v[12:13], off
	v_pk_fma_f32 v[46:47], v[46:47], v[54:55], v[2:3]
	global_load_dwordx4 v[0:3], v[14:15], off
	v_add_co_u32_e32 v54, vcc, s18, v52
	global_load_dwordx4 v[12:15], v[52:53], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[24:25], v[24:25], v[48:49], v[44:45]
	v_addc_co_u32_e32 v55, vcc, v53, v59, vcc
	v_pk_fma_f32 v[26:27], v[26:27], v[50:51], v[46:47]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[4:5], v[4:5], v[28:29], v[24:25]
	v_add_co_u32_e64 v24, s[10:11], s19, v54
	v_add_co_u32_e32 v52, vcc, s20, v54
	v_pk_fma_f32 v[6:7], v[6:7], v[30:31], v[26:27]
	global_load_dwordx4 v[28:31], v[54:55], off
	v_addc_co_u32_e64 v25, s[10:11], 0, v55, s[10:11]
	v_addc_co_u32_e32 v53, vcc, 0, v55, vcc
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[10:11], v[10:11], v[38:39]
	v_pk_mul_f32 v[8:9], v[8:9], v[36:37]
	global_load_dwordx4 v[36:39], v[24:25], off
	global_load_dwordx4 v[44:47], v[52:53], off
	v_add_co_u32_e64 v48, s[0:1], s21, v54
	v_add_co_u32_e64 v62, s[2:3], s22, v54
	v_addc_co_u32_e64 v49, vcc, 0, v55, s[0:1]
	v_add_co_u32_e64 v64, s[4:5], s23, v54
	v_add_co_u32_e64 v66, s[6:7], s24, v54
	v_add_co_u32_e64 v68, s[8:9], s25, v54
	v_addc_co_u32_e64 v63, vcc, 0, v55, s[2:3]
	global_load_dwordx4 v[48:51], v[48:49], off
	v_pk_fma_f32 v[4:5], v[4:5], s[16:17], v[8:9] op_sel_hi:[1,0,1]
	v_addc_co_u32_e64 v65, vcc, 0, v55, s[4:5]
	v_addc_co_u32_e64 v67, vcc, 0, v55, s[6:7]
	v_addc_co_u32_e64 v69, vcc, 0, v55, s[8:9]
	v_pk_fma_f32 v[6:7], v[6:7], s[16:17], v[10:11] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[24:27], v[62:63], off
	v_add_co_u32_e32 v54, vcc, s18, v68
	v_addc_co_u32_e32 v55, vcc, v69, v59, vcc
	v_add_co_u32_e32 v52, vcc, s20, v54
	v_addc_co_u32_e32 v53, vcc, 0, v55, vcc
	v_add_co_u32_e64 v62, s[0:1], s21, v54
	v_add_co_u32_e64 v70, s[8:9], s25, v54
	v_addc_co_u32_e64 v63, vcc, 0, v55, s[0:1]
	v_addc_co_u32_e64 v71, vcc, 0, v55, s[8:9]
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[40:41], v[20:21], v[40:41], v[4:5]
	v_pk_fma_f32 v[42:43], v[22:23], v[42:43], v[6:7]
	global_load_dwordx4 v[20:23], v[64:65], off
	global_load_dwordx4 v[4:7], v[66:67], off
	global_load_dwordx4 v[8:11], v[68:69], off
	v_add_co_u32_e64 v64, s[2:3], s22, v54
	v_add_co_u32_e64 v66, s[4:5], s23, v54
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[16:17], v[16:17], v[32:33], v[40:41]
	v_pk_fma_f32 v[18:19], v[18:19], v[34:35], v[42:43]
	global_load_dwordx4 v[32:35], v[54:55], off
	v_add_co_u32_e64 v68, s[6:7], s24, v54
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[0:1], v[0:1], v[12:13], v[16:17]
	v_add_co_u32_e64 v12, s[10:11], s19, v54
	v_addc_co_u32_e64 v13, s[10:11], 0, v55, s[10:11]
	v_pk_fma_f32 v[2:3], v[2:3], v[14:15], v[18:19]
	v_addc_co_u32_e64 v65, vcc, 0, v55, s[2:3]
	v_addc_co_u32_e64 v67, vcc, 0, v55, s[4:5]
	v_addc_co_u32_e64 v69, vcc, 0, v55, s[6:7]
	v_add_co_u32_e32 v72, vcc, s18, v70
	v_addc_co_u32_e32 v73, vcc, v71, v59, vcc
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[14:15], v[30:31], v[38:39]
	v_pk_mul_f32 v[16:17], v[28:29], v[36:37]
	global_load_dwordx4 v[36:39], v[12:13], off
	global_load_dwordx4 v[40:43], v[52:53], off
	v_pk_fma_f32 v[0:1], v[0:1], s[16:17], v[16:17] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[52:55], v[62:63], off
	v_pk_fma_f32 v[2:3], v[2:3], s[16:17], v[14:15] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[16:19], v[64:65], off
	v_add_co_u32_e64 v62, s[4:5], s23, v72
	v_add_co_u32_e64 v64, s[6:7], s24, v72
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[44:45], v[44:45], v[48:49], v[0:1]
	v_pk_fma_f32 v[46:47], v[46:47], v[50:51], v[2:3]
	global_load_dwordx4 v[28:31], v[66:67], off
	global_load_dwordx4 v[0:3], v[68:69], off
	global_load_dwordx4 v[12:15], v[70:71], off
	v_add_co_u32_e32 v48, vcc, s20, v72
	v_addc_co_u32_e32 v49, vcc, 0, v73, vcc
	v_add_co_u32_e64 v66, s[8:9], s25, v72
	v_addc_co_u32_e64 v63, vcc, 0, v73, s[4:5]
	v_addc_co_u32_e64 v65, vcc, 0, v73, s[6:7]
	v_addc_co_u32_e64 v67, vcc, 0, v73, s[8:9]
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[20:21], v[24:25], v[20:21], v[44:45]
	v_pk_fma_f32 v[22:23], v[26:27], v[22:23], v[46:47]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[4:5], v[4:5], v[8:9], v[20:21]
	v_add_co_u32_e64 v8, s[10:11], s19, v72
	global_load_dwordx4 v[44:47], v[72:73], off
	v_addc_co_u32_e64 v9, s[10:11], 0, v73, s[10:11]
	v_add_co_u32_e64 v24, s[0:1], s21, v72
	v_pk_fma_f32 v[6:7], v[6:7], v[10:11], v[22:23]
	v_addc_co_u32_e64 v25, vcc, 0, v73, s[0:1]
	v_add_co_u32_e64 v26, s[2:3], s22, v72
	v_addc_co_u32_e64 v27, vcc, 0, v73, s[2:3]
	v_add_co_u32_e32 v68, vcc, s18, v66
	v_addc_co_u32_e32 v69, vcc, v67, v59, vcc
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[10:11], v[34:35], v[38:39]
	v_pk_mul_f32 v[20:21], v[32:33], v[36:37]
	global_load_dwordx4 v[32:35], v[8:9], off
	global_load_dwordx4 v[36:39], v[48:49], off
	v_pk_fma_f32 v[4:5], v[4:5], s[16:17], v[20:21] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[48:51], v[24:25], off
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[40:41], v[40:41], v[52:53], v[4:5]
	v_pk_fma_f32 v[6:7], v[6:7], s[16:17], v[10:11] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[20:23], v[26:27], off
	v_pk_fma_f32 v[42:43], v[42:43], v[54:55], v[6:7]
	global_load_dwordx4 v[24:27], v[62:63], off
	global_load_dwordx4 v[4:7], v[64:65], off
	global_load_dwordx4 v[8:11], v[66:67], off
	v_add_co_u32_e32 v52, vcc, s20, v68
	v_addc_co_u32_e32 v53, vcc, 0, v69, vcc
	v_add_co_u32_e64 v62, s[4:5], s23, v68
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[16:17], v[16:17], v[28:29], v[40:41]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[0:1], v[0:1], v[12:13], v[16:17]
	v_add_co_u32_e64 v12, s[10:11], s19, v68
	v_pk_fma_f32 v[18:19], v[18:19], v[30:31], v[42:43]
	v_add_co_u32_e64 v28, s[0:1], s21, v68
	global_load_dwordx4 v[40:43], v[68:69], off
	v_addc_co_u32_e64 v13, s[10:11], 0, v69, s[10:11]
	v_add_co_u32_e64 v30, s[2:3], s22, v68
	v_pk_fma_f32 v[2:3], v[2:3], v[14:15], v[18:19]
	v_addc_co_u32_e64 v29, vcc, 0, v69, s[0:1]
	v_addc_co_u32_e64 v31, vcc, 0, v69, s[2:3]
	v_add_co_u32_e64 v64, s[6:7], s24, v68
	v_add_co_u32_e64 v66, s[8:9], s25, v68
	v_addc_co_u32_e64 v63, vcc, 0, v69, s[4:5]
	v_addc_co_u32_e64 v65, vcc, 0, v69, s[6:7]
	v_addc_co_u32_e64 v67, vcc, 0, v69, s[8:9]
	v_add_co_u32_e32 v68, vcc, s18, v66
	v_addc_co_u32_e32 v69, vcc, v67, v59, vcc
	v_add_co_u32_e64 v70, s[8:9], s25, v68
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[14:15], v[46:47], v[34:35]
	v_pk_mul_f32 v[16:17], v[44:45], v[32:33]
	global_load_dwordx4 v[32:35], v[12:13], off
	global_load_dwordx4 v[44:47], v[52:53], off
	v_pk_fma_f32 v[2:3], v[2:3], s[16:17], v[14:15] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[52:55], v[28:29], off
	v_pk_fma_f32 v[0:1], v[0:1], s[16:17], v[16:17] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[16:19], v[30:31], off
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[38:39], v[38:39], v[50:51], v[2:3]
	v_pk_fma_f32 v[36:37], v[36:37], v[48:49], v[0:1]
	global_load_dwordx4 v[28:31], v[62:63], off
	global_load_dwordx4 v[0:3], v[64:65], off
	global_load_dwordx4 v[12:15], v[66:67], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[20:21], v[20:21], v[24:25], v[36:37]
	v_add_co_u32_e32 v62, vcc, s20, v68
	v_pk_fma_f32 v[22:23], v[22:23], v[26:27], v[38:39]
	v_add_co_u32_e64 v24, s[0:1], s21, v68
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[20:21], v[4:5], v[8:9], v[20:21]
	v_add_co_u32_e64 v8, s[10:11], s19, v68
	v_add_co_u32_e64 v26, s[2:3], s22, v68
	v_add_co_u32_e64 v64, s[4:5], s23, v68
	v_add_co_u32_e64 v66, s[6:7], s24, v68
	v_pk_fma_f32 v[10:11], v[6:7], v[10:11], v[22:23]
	v_addc_co_u32_e64 v9, s[10:11], 0, v69, s[10:11]
	v_addc_co_u32_e32 v63, vcc, 0, v69, vcc
	v_addc_co_u32_e64 v25, vcc, 0, v69, s[0:1]
	global_load_dwordx4 v[48:51], v[68:69], off
	v_addc_co_u32_e64 v27, vcc, 0, v69, s[2:3]
	v_addc_co_u32_e64 v65, vcc, 0, v69, s[4:5]
	v_addc_co_u32_e64 v67, vcc, 0, v69, s[6:7]
	v_addc_co_u32_e64 v71, vcc, 0, v69, s[8:9]
	v_add_co_u32_e32 v68, vcc, s18, v70
	v_addc_co_u32_e32 v69, vcc, v71, v59, vcc
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[22:23], v[42:43], v[34:35]
	v_pk_mul_f32 v[32:33], v[40:41], v[32:33]
	global_load_dwordx4 v[40:43], v[8:9], off
	global_load_dwordx4 v[4:7], v[62:63], off
	v_pk_fma_f32 v[34:35], v[10:11], s[16:17], v[22:23] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[8:11], v[24:25], off
	v_pk_fma_f32 v[24:25], v[20:21], s[16:17], v[32:33] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[46:47], v[46:47], v[54:55], v[34:35]
	v_pk_fma_f32 v[44:45], v[44:45], v[52:53], v[24:25]
	global_load_dwordx4 v[20:23], v[26:27], off
	global_load_dwordx4 v[32:35], v[64:65], off
	s_nop 0
	global_load_dwordx4 v[24:27], v[66:67], off
	global_load_dwordx4 v[36:39], v[70:71], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[18:19], v[18:19], v[30:31], v[46:47]
	v_pk_fma_f32 v[16:17], v[16:17], v[28:29], v[44:45]
	v_add_co_u32_e64 v66, s[10:11], s19, v68
	v_add_co_u32_e32 v52, vcc, s20, v68
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[54:55], v[2:3], v[14:15], v[18:19]
	v_pk_fma_f32 v[62:63], v[0:1], v[12:13], v[16:17]
	global_load_dwordx4 v[0:3], v[68:69], off
	v_addc_co_u32_e64 v67, s[10:11], 0, v69, s[10:11]
	v_addc_co_u32_e32 v53, vcc, 0, v69, vcc
	global_load_dwordx4 v[12:15], v[66:67], off
	global_load_dwordx4 v[16:19], v[52:53], off
	v_add_co_u32_e64 v28, s[0:1], s21, v68
	v_add_co_u32_e64 v30, s[2:3], s22, v68
	v_add_co_u32_e64 v44, s[4:5], s23, v68
	v_add_co_u32_e64 v46, s[6:7], s24, v68
	v_add_co_u32_e64 v64, s[8:9], s25, v68
	v_addc_co_u32_e64 v29, vcc, 0, v69, s[0:1]
	v_addc_co_u32_e64 v31, vcc, 0, v69, s[2:3]
	v_addc_co_u32_e64 v45, vcc, 0, v69, s[4:5]
	v_addc_co_u32_e64 v47, vcc, 0, v69, s[6:7]
	v_addc_co_u32_e64 v65, vcc, 0, v69, s[8:9]
	v_add_co_u32_e32 v56, vcc, s14, v56
	v_addc_co_u32_e32 v57, vcc, v57, v60, vcc
	s_waitcnt vmcnt(9)
	v_pk_mul_f32 v[42:43], v[50:51], v[42:43]
	v_pk_mul_f32 v[48:49], v[48:49], v[40:41]
	v_pk_fma_f32 v[54:55], v[54:55], s[16:17], v[42:43] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[48:49], v[62:63], s[16:17], v[48:49] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[6:7], v[6:7], v[10:11], v[54:55]
	v_pk_fma_f32 v[4:5], v[4:5], v[8:9], v[48:49]
	s_add_i32 s17, s17, -1
	s_waitcnt vmcnt(5)
	v_pk_fma_f32 v[6:7], v[22:23], v[34:35], v[6:7]
	v_pk_fma_f32 v[4:5], v[20:21], v[32:33], v[4:5]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[6:7], v[26:27], v[38:39], v[6:7]
	v_pk_fma_f32 v[4:5], v[24:25], v[36:37], v[4:5]
	s_cmp_lg_u32 s17, 0
	s_waitcnt vmcnt(1)
	v_pk_mul_f32 v[50:51], v[2:3], v[14:15]
	v_pk_mul_f32 v[52:53], v[0:1], v[12:13]
	global_load_dwordx4 v[0:3], v[28:29], off
	global_load_dwordx4 v[12:15], v[30:31], off
	s_nop 0
	global_load_dwordx4 v[28:31], v[44:45], off
	global_load_dwordx4 v[40:43], v[46:47], off
	v_pk_fma_f32 v[6:7], v[6:7], s[16:17], v[50:51] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[64:65], off
	v_pk_fma_f32 v[4:5], v[4:5], s[16:17], v[52:53] op_sel_hi:[1,0,1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[2:3], v[18:19], v[2:3], v[6:7]
	v_pk_fma_f32 v[0:1], v[16:17], v[0:1], v[4:5]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[14:15], v[30:31], v[2:3]
	v_pk_fma_f32 v[0:1], v[12:13], v[28:29], v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[42:43], v[46:47], v[2:3]
	v_pk_fma_f32 v[0:1], v[40:41], v[44:45], v[0:1]
	v_pk_mul_f32 v[2:3], v[2:3], s[16:17] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[16:17] op_sel_hi:[1,0]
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
		.amdhsa_next_free_vgpr 74
		.amdhsa_next_free_sgpr 26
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
	v_lshlrev_b32_e32 v76, 4, v0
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
	v_add_co_u32_e32 v72, vcc, s4, v76
	s_add_u32 s33, s2, 0xfffe2000
	v_addc_co_u32_e32 v73, vcc, 0, v0, vcc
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
	v_mov_b32_e32 v77, s0
	s_mov_b32 s34, 0x3fa66666
	v_mov_b32_e32 v78, s31
	v_mov_b32_e32 v1, v0
	v_mov_b32_e32 v2, v0
	v_mov_b32_e32 v3, v0
.LBB8_2:
	v_add_co_u32_e32 v4, vcc, 0x10000, v72
	v_addc_co_u32_e32 v5, vcc, 0, v73, vcc
	global_load_dwordx4 v[12:15], v[72:73], off
	global_load_dwordx4 v[44:47], v[4:5], off
	v_add_co_u32_e32 v6, vcc, 0x2000, v72
	v_addc_co_u32_e32 v7, vcc, 0, v73, vcc
	global_load_dwordx4 v[8:11], v[6:7], off
	v_add_co_u32_e32 v4, vcc, 0x12000, v72
	v_addc_co_u32_e32 v5, vcc, 0, v73, vcc
	global_load_dwordx4 v[32:35], v[4:5], off
	v_add_co_u32_e32 v6, vcc, 0x4000, v72
	v_addc_co_u32_e32 v7, vcc, 0, v73, vcc
	v_add_co_u32_e32 v16, vcc, 0x14000, v72
	v_addc_co_u32_e32 v17, vcc, 0, v73, vcc
	global_load_dwordx4 v[28:31], v[16:17], off
	v_add_co_u32_e32 v18, vcc, 0x6000, v72
	v_addc_co_u32_e32 v19, vcc, 0, v73, vcc
	global_load_dwordx4 v[4:7], v[6:7], off
	v_add_co_u32_e32 v20, vcc, 0x16000, v72
	global_load_dwordx4 v[16:19], v[18:19], off
	v_addc_co_u32_e32 v21, vcc, 0, v73, vcc
	v_add_co_u32_e32 v22, vcc, 0x8000, v72
	global_load_dwordx4 v[36:39], v[20:21], off
	v_addc_co_u32_e32 v23, vcc, 0, v73, vcc
	v_add_co_u32_e32 v24, vcc, 0x18000, v72
	v_addc_co_u32_e32 v25, vcc, 0, v73, vcc
	v_add_co_u32_e32 v26, vcc, 0xa000, v72
	v_addc_co_u32_e32 v27, vcc, 0, v73, vcc
	global_load_dwordx4 v[20:23], v[22:23], off
	v_add_co_u32_e32 v48, vcc, 0x1a000, v72
	global_load_dwordx4 v[40:43], v[24:25], off
	v_addc_co_u32_e32 v49, vcc, 0, v73, vcc
	v_add_co_u32_e32 v50, vcc, 0xc000, v72
	v_addc_co_u32_e32 v51, vcc, 0, v73, vcc
	global_load_dwordx4 v[24:27], v[26:27], off
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[12:13], v[12:13], v[44:45], v[0:1]
	v_add_co_u32_e32 v44, vcc, 0x1c000, v72
	global_load_dwordx4 v[52:55], v[48:49], off
	v_addc_co_u32_e32 v45, vcc, 0, v73, vcc
	v_pk_fma_f32 v[14:15], v[14:15], v[46:47], v[2:3]
	global_load_dwordx4 v[0:3], v[50:51], off
	v_add_co_u32_e32 v46, vcc, 0xe000, v72
	global_load_dwordx4 v[56:59], v[44:45], off
	v_addc_co_u32_e32 v47, vcc, 0, v73, vcc
	v_add_co_u32_e32 v44, vcc, 0x1e000, v72
	s_mov_b64 s[0:1], vcc
	v_addc_co_u32_e32 v45, vcc, 0, v73, vcc
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[14:15], v[10:11], v[34:35], v[14:15]
	v_pk_fma_f32 v[12:13], v[8:9], v[32:33], v[12:13]
	global_load_dwordx4 v[8:11], v[46:47], off
	global_load_dwordx4 v[64:67], v[44:45], off
	v_addc_co_u32_e64 v32, s[0:1], 0, v73, s[0:1]
	v_add_co_u32_e32 v74, vcc, s33, v44
	v_addc_co_u32_e32 v75, vcc, v32, v77, vcc
	v_add_co_u32_e32 v32, vcc, s36, v74
	v_addc_co_u32_e32 v33, vcc, 0, v75, vcc
	global_load_dwordx4 v[48:51], v[74:75], off
	global_load_dwordx4 v[68:71], v[32:33], off
	s_waitcnt vmcnt(12)
	v_pk_fma_f32 v[4:5], v[4:5], v[28:29], v[12:13]
	v_add_co_u32_e32 v12, vcc, s37, v74
	v_addc_co_u32_e32 v13, vcc, 0, v75, vcc
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[4:5], v[16:17], v[36:37], v[4:5]
	v_add_co_u32_e32 v16, vcc, s38, v74
	v_pk_fma_f32 v[6:7], v[6:7], v[30:31], v[14:15]
	v_addc_co_u32_e32 v17, vcc, 0, v75, vcc
	v_pk_fma_f32 v[6:7], v[18:19], v[38:39], v[6:7]
	v_add_co_u32_e32 v18, vcc, s39, v74
	v_addc_co_u32_e32 v19, vcc, 0, v75, vcc
	global_load_dwordx4 v[60:63], v[16:17], off
	v_add_co_u32_e32 v16, vcc, s40, v74
	v_addc_co_u32_e32 v17, vcc, 0, v75, vcc
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[6:7], v[22:23], v[42:43], v[6:7]
	v_pk_fma_f32 v[4:5], v[20:21], v[40:41], v[4:5]
	global_load_dwordx4 v[40:43], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s41, v74
	v_addc_co_u32_e32 v19, vcc, 0, v75, vcc
	global_load_dwordx4 v[44:47], v[16:17], off
	v_add_co_u32_e32 v16, vcc, s42, v74
	v_addc_co_u32_e32 v17, vcc, 0, v75, vcc
	global_load_dwordx4 v[32:35], v[18:19], off
	v_add_co_u32_e32 v18, vcc, s43, v74
	v_addc_co_u32_e32 v19, vcc, 0, v75, vcc
	global_load_dwordx4 v[12:15], v[12:13], off
	s_waitcnt vmcnt(11)
	v_pk_fma_f32 v[4:5], v[24:25], v[52:53], v[4:5]
	v_pk_fma_f32 v[6:7], v[26:27], v[54:55], v[6:7]
	global_load_dwordx4 v[36:39], v[16:17], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[0:1], v[0:1], v[56:57], v[4:5]
	v_add_co_u32_e32 v4, vcc, s44, v74
	v_addc_co_u32_e32 v5, vcc, 0, v75, vcc
	v_pk_fma_f32 v[2:3], v[2:3], v[58:59], v[6:7]
	v_add_co_u32_e32 v6, vcc, s45, v74
	v_addc_co_u32_e32 v7, vcc, 0, v75, vcc
	global_load_dwordx4 v[16:19], v[18:19], off
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[8:9], v[8:9], v[64:65], v[0:1]
	v_add_co_u32_e32 v0, vcc, s46, v74
	global_load_dwordx4 v[28:31], v[4:5], off
	v_addc_co_u32_e32 v1, vcc, 0, v75, vcc
	global_load_dwordx4 v[4:7], v[6:7], off
	v_pk_fma_f32 v[10:11], v[10:11], v[66:67], v[2:3]
	global_load_dwordx4 v[20:23], v[0:1], off
	v_add_co_u32_e32 v2, vcc, s47, v74
	v_addc_co_u32_e32 v3, vcc, 0, v75, vcc
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[26:27], v[48:49], v[68:69]
	v_add_co_u32_e32 v48, vcc, s48, v74
	v_pk_mul_f32 v[24:25], v[50:51], v[70:71]
	v_addc_co_u32_e32 v49, vcc, 0, v75, vcc
	global_load_dwordx4 v[0:3], v[2:3], off
	v_pk_fma_f32 v[24:25], v[10:11], s[34:35], v[24:25] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[26:27], v[8:9], s[34:35], v[26:27] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[8:11], v[48:49], off
	v_add_co_u32_e32 v50, vcc, s49, v74
	v_addc_co_u32_e32 v51, vcc, 0, v75, vcc
	v_add_co_u32_e32 v56, vcc, s50, v74
	v_addc_co_u32_e32 v57, vcc, 0, v75, vcc
	v_add_co_u32_e32 v48, vcc, s33, v56
	v_addc_co_u32_e32 v49, vcc, v57, v77, vcc
	v_add_co_u32_e64 v68, s[10:11], s43, v48
	v_add_co_u32_e64 v70, s[12:13], s44, v48
	v_add_co_u32_e64 v74, s[14:15], s45, v48
	v_add_co_u32_e64 v80, s[18:19], s47, v48
	v_add_co_u32_e64 v82, s[20:21], s48, v48
	v_add_co_u32_e64 v84, s[22:23], s49, v48
	v_add_co_u32_e64 v86, s[24:25], s50, v48
	s_waitcnt vmcnt(7)
	v_pk_fma_f32 v[52:53], v[14:15], v[62:63], v[24:25]
	v_pk_fma_f32 v[54:55], v[12:13], v[60:61], v[26:27]
	v_pk_fma_f32 v[52:53], v[42:43], v[46:47], v[52:53]
	v_pk_fma_f32 v[54:55], v[40:41], v[44:45], v[54:55]
	global_load_dwordx4 v[12:15], v[50:51], off
	global_load_dwordx4 v[24:27], v[56:57], off
	v_add_co_u32_e32 v50, vcc, s37, v48
	v_add_co_u32_e64 v40, s[0:1], s38, v48
	v_add_co_u32_e64 v42, s[2:3], s39, v48
	v_addc_co_u32_e32 v51, vcc, 0, v49, vcc
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[34:35], v[34:35], v[38:39], v[52:53]
	v_pk_fma_f32 v[36:37], v[32:33], v[36:37], v[54:55]
	v_addc_co_u32_e64 v41, vcc, 0, v49, s[0:1]
	v_addc_co_u32_e64 v43, vcc, 0, v49, s[2:3]
	v_add_co_u32_e64 v44, s[4:5], s40, v48
	v_add_co_u32_e64 v46, s[6:7], s41, v48
	v_add_co_u32_e64 v32, s[8:9], s42, v48
	v_addc_co_u32_e64 v45, vcc, 0, v49, s[4:5]
	v_addc_co_u32_e64 v47, vcc, 0, v49, s[6:7]
	v_addc_co_u32_e64 v33, vcc, 0, v49, s[8:9]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[18:19], v[18:19], v[30:31], v[34:35]
	v_pk_fma_f32 v[16:17], v[16:17], v[28:29], v[36:37]
	v_add_co_u32_e64 v30, s[16:17], s46, v48
	v_addc_co_u32_e64 v69, vcc, 0, v49, s[10:11]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[18:19], v[6:7], v[22:23], v[18:19]
	v_pk_fma_f32 v[16:17], v[4:5], v[20:21], v[16:17]
	global_load_dwordx4 v[4:7], v[48:49], off
	v_add_co_u32_e64 v20, s[26:27], s36, v48
	v_addc_co_u32_e64 v21, s[26:27], 0, v49, s[26:27]
	v_addc_co_u32_e64 v71, vcc, 0, v49, s[12:13]
	v_addc_co_u32_e64 v75, vcc, 0, v49, s[14:15]
	v_addc_co_u32_e64 v31, vcc, 0, v49, s[16:17]
	s_waitcnt vmcnt(3)
	v_pk_fma_f32 v[10:11], v[2:3], v[10:11], v[18:19]
	v_pk_fma_f32 v[8:9], v[0:1], v[8:9], v[16:17]
	global_load_dwordx4 v[0:3], v[20:21], off
	global_load_dwordx4 v[34:37], v[50:51], off
	global_load_dwordx4 v[52:55], v[40:41], off
	s_nop 0
	global_load_dwordx4 v[38:41], v[42:43], off
	v_addc_co_u32_e64 v81, vcc, 0, v49, s[18:19]
	v_addc_co_u32_e64 v83, vcc, 0, v49, s[20:21]
	v_addc_co_u32_e64 v85, vcc, 0, v49, s[22:23]
	v_addc_co_u32_e64 v87, vcc, 0, v49, s[24:25]
	global_load_dwordx4 v[48:51], v[44:45], off
	global_load_dwordx4 v[56:59], v[46:47], off
	global_load_dwordx4 v[60:63], v[32:33], off
	s_nop 0
	global_load_dwordx4 v[42:45], v[68:69], off
	global_load_dwordx4 v[64:67], v[70:71], off
	global_load_dwordx4 v[16:19], v[74:75], off
	global_load_dwordx4 v[20:23], v[30:31], off
	v_add_co_u32_e32 v28, vcc, s33, v86
	v_addc_co_u32_e32 v29, vcc, v87, v77, vcc
	v_add_co_u32_e64 v32, s[4:5], s40, v28
	v_add_co_u32_e64 v46, s[10:11], s43, v28
	s_waitcnt vmcnt(12)
	v_pk_fma_f32 v[10:11], v[14:15], v[26:27], v[10:11]
	v_pk_fma_f32 v[8:9], v[12:13], v[24:25], v[8:9]
	v_add_co_u32_e32 v24, vcc, s37, v28
	v_addc_co_u32_e32 v25, vcc, 0, v29, vcc
	v_addc_co_u32_e64 v33, vcc, 0, v29, s[4:5]
	v_addc_co_u32_e64 v47, vcc, 0, v29, s[10:11]
	s_waitcnt vmcnt(10)
	v_pk_mul_f32 v[2:3], v[6:7], v[2:3]
	v_pk_mul_f32 v[0:1], v[4:5], v[0:1]
	v_pk_fma_f32 v[2:3], v[10:11], s[34:35], v[2:3] op_sel_hi:[1,0,1]
	v_pk_fma_f32 v[0:1], v[8:9], s[34:35], v[0:1] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[8:11], v[80:81], off
	s_waitcnt vmcnt(9)
	v_pk_fma_f32 v[26:27], v[36:37], v[54:55], v[2:3]
	v_pk_fma_f32 v[30:31], v[34:35], v[52:53], v[0:1]
	global_load_dwordx4 v[12:15], v[82:83], off
	global_load_dwordx4 v[0:3], v[84:85], off
	global_load_dwordx4 v[4:7], v[86:87], off
	v_add_co_u32_e64 v52, s[20:21], s48, v28
	v_add_co_u32_e64 v54, s[22:23], s49, v28
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[36:37], v[38:39], v[48:49], v[30:31]
	v_pk_fma_f32 v[34:35], v[40:41], v[50:51], v[26:27]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[36:37], v[56:57], v[60:61], v[36:37]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[36:37], v[42:43], v[64:65], v[36:37]
	v_pk_fma_f32 v[34:35], v[58:59], v[62:63], v[34:35]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[36:37], v[16:17], v[20:21], v[36:37]
	v_add_co_u32_e64 v20, s[26:27], s36, v28
	v_pk_fma_f32 v[34:35], v[44:45], v[66:67], v[34:35]
	v_addc_co_u32_e64 v21, s[26:27], 0, v29, s[26:27]
	v_pk_fma_f32 v[34:35], v[18:19], v[22:23], v[34:35]
	global_load_dwordx4 v[16:19], v[28:29], off
	v_add_co_u32_e64 v26, s[0:1], s38, v28
	global_load_dwordx4 v[20:23], v[20:21], off
	v_add_co_u32_e64 v30, s[2:3], s39, v28
	v_add_co_u32_e64 v38, s[6:7], s41, v28
	v_add_co_u32_e64 v40, s[8:9], s42, v28
	v_add_co_u32_e64 v48, s[12:13], s44, v28
	v_add_co_u32_e64 v50, s[14:15], s45, v28
	v_add_co_u32_e64 v42, s[16:17], s46, v28
	v_add_co_u32_e64 v44, s[18:19], s47, v28
	v_add_co_u32_e64 v56, s[24:25], s50, v28
	v_addc_co_u32_e64 v27, vcc, 0, v29, s[0:1]
	v_addc_co_u32_e64 v31, vcc, 0, v29, s[2:3]
	v_addc_co_u32_e64 v39, vcc, 0, v29, s[6:7]
	v_addc_co_u32_e64 v41, vcc, 0, v29, s[8:9]
	v_addc_co_u32_e64 v49, vcc, 0, v29, s[12:13]
	v_addc_co_u32_e64 v51, vcc, 0, v29, s[14:15]
	v_addc_co_u32_e64 v43, vcc, 0, v29, s[16:17]
	v_addc_co_u32_e64 v45, vcc, 0, v29, s[18:19]
	v_addc_co_u32_e64 v53, vcc, 0, v29, s[20:21]
	v_addc_co_u32_e64 v55, vcc, 0, v29, s[22:23]
	v_addc_co_u32_e64 v57, vcc, 0, v29, s[24:25]
	v_add_co_u32_e32 v72, vcc, s30, v72
	v_addc_co_u32_e32 v73, vcc, v73, v78, vcc
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[34:35], v[10:11], v[14:15], v[34:35]
	v_pk_fma_f32 v[36:37], v[8:9], v[12:13], v[36:37]
	global_load_dwordx4 v[8:11], v[24:25], off
	global_load_dwordx4 v[12:15], v[26:27], off
	s_nop 0
	global_load_dwordx4 v[24:27], v[30:31], off
	s_nop 0
	global_load_dwordx4 v[28:31], v[32:33], off
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[58:59], v[2:3], v[6:7], v[34:35]
	v_pk_fma_f32 v[60:61], v[0:1], v[4:5], v[36:37]
	global_load_dwordx4 v[0:3], v[38:39], off
	global_load_dwordx4 v[4:7], v[40:41], off
	global_load_dwordx4 v[32:35], v[46:47], off
	s_waitcnt vmcnt(7)
	v_pk_mul_f32 v[40:41], v[18:19], v[22:23]
	v_pk_mul_f32 v[46:47], v[16:17], v[20:21]
	global_load_dwordx4 v[16:19], v[48:49], off
	global_load_dwordx4 v[20:23], v[50:51], off
	global_load_dwordx4 v[36:39], v[42:43], off
	v_pk_fma_f32 v[48:49], v[58:59], s[34:35], v[40:41] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[40:43], v[44:45], off
	v_pk_fma_f32 v[50:51], v[60:61], s[34:35], v[46:47] op_sel_hi:[1,0,1]
	global_load_dwordx4 v[44:47], v[52:53], off
	s_add_i32 s35, s35, -1
	s_cmp_lg_u32 s35, 0
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[48:49], v[10:11], v[14:15], v[48:49]
	v_pk_fma_f32 v[50:51], v[8:9], v[12:13], v[50:51]
	global_load_dwordx4 v[8:11], v[54:55], off
	global_load_dwordx4 v[12:15], v[56:57], off
	s_waitcnt vmcnt(10)
	v_pk_fma_f32 v[26:27], v[26:27], v[30:31], v[48:49]
	v_pk_fma_f32 v[24:25], v[24:25], v[28:29], v[50:51]
	s_waitcnt vmcnt(8)
	v_pk_fma_f32 v[2:3], v[2:3], v[6:7], v[26:27]
	v_pk_fma_f32 v[0:1], v[0:1], v[4:5], v[24:25]
	s_waitcnt vmcnt(6)
	v_pk_fma_f32 v[2:3], v[34:35], v[18:19], v[2:3]
	v_pk_fma_f32 v[0:1], v[32:33], v[16:17], v[0:1]
	s_waitcnt vmcnt(4)
	v_pk_fma_f32 v[2:3], v[22:23], v[38:39], v[2:3]
	v_pk_fma_f32 v[0:1], v[20:21], v[36:37], v[0:1]
	s_waitcnt vmcnt(2)
	v_pk_fma_f32 v[2:3], v[42:43], v[46:47], v[2:3]
	v_pk_fma_f32 v[0:1], v[40:41], v[44:45], v[0:1]
	s_waitcnt vmcnt(0)
	v_pk_fma_f32 v[2:3], v[10:11], v[14:15], v[2:3]
	v_pk_fma_f32 v[0:1], v[8:9], v[12:13], v[0:1]
	v_pk_mul_f32 v[2:3], v[2:3], s[34:35] op_sel_hi:[1,0]
	v_pk_mul_f32 v[0:1], v[0:1], s[34:35] op_sel_hi:[1,0]
	s_cbranch_scc1 .LBB8_2
.LBB8_3:
	v_add_f32_e32 v4, v0, v1
	v_add_f32_e32 v4, v2, v4
	v_add_f32_e32 v4, v3, v4
	s_mov_b32 s0, 0x42f60000
	v_cmp_eq_f32_e32 vcc, s0, v4
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB8_5
	global_store_dwordx4 v76, v[0:3], s[28:29]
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
		.amdhsa_next_free_vgpr 88
		.amdhsa_next_free_sgpr 51
		.amdhsa_accum_offset 88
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
    .private_segment_fixed_size: 104
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         cache_read_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 25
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
    .private_segment_fixed_size: 104
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         cache_read_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 25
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
    .private_segment_fixed_size: 88
    .sgpr_count:     24
    .sgpr_spill_count: 0
    .symbol:         cache_read_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     128
    .vgpr_spill_count: 21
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
    .sgpr_count:     18
    .sgpr_spill_count: 0
    .symbol:         cache_read_32.kd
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
    .name:           cache_read_128
    .private_segment_fixed_size: 0
    .sgpr_count:     55
    .sgpr_spill_count: 0
    .symbol:         cache_read_128.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     88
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
