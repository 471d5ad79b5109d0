	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	bandwidth_1
	.globl	bandwidth_1
	.p2align	8
	.type	bandwidth_1,@function
bandwidth_1:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v1, s6, 12, v0
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[2:3], 2, v[1:2]
	s_movk_i32 s4, 0x1000
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
	v_or_b32_e32 v4, 0x400, v1
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[4:5], 2, v[4:5]
	v_mov_b32_e32 v6, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_addc_co_u32_e32 v5, vcc, v6, v5, vcc
	v_add_co_u32_e32 v6, vcc, s4, v2
	v_addc_co_u32_e32 v7, vcc, 0, v3, vcc
	global_load_dword v10, v[2:3], off
	global_load_dword v11, v[2:3], off offset:1024
	global_load_dword v12, v[2:3], off offset:2048
	global_load_dword v13, v[2:3], off offset:3072
	global_load_dword v14, v[4:5], off
	global_load_dword v15, v[6:7], off offset:1024
	global_load_dword v16, v[6:7], off offset:2048
	global_load_dword v17, v[6:7], off offset:3072
	v_or_b32_e32 v4, 0x800, v1
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[4:5], 2, v[4:5]
	v_mov_b32_e32 v6, s1
	v_add_co_u32_e32 v4, vcc, s0, v4
	v_or_b32_e32 v8, 0xc00, v1
	v_addc_co_u32_e32 v5, vcc, v6, v5, vcc
	s_movk_i32 s4, 0x2000
	v_ashrrev_i32_e32 v9, 31, v8
	v_add_co_u32_e32 v6, vcc, s4, v2
	v_lshlrev_b64 v[8:9], 2, v[8:9]
	v_addc_co_u32_e32 v7, vcc, 0, v3, vcc
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v8, vcc, s0, v8
	v_addc_co_u32_e32 v9, vcc, v1, v9, vcc
	s_movk_i32 s0, 0x3000
	v_add_co_u32_e32 v1, vcc, s0, v2
	v_addc_co_u32_e32 v2, vcc, 0, v3, vcc
	global_load_dword v3, v[4:5], off
	global_load_dword v18, v[6:7], off offset:1024
	global_load_dword v19, v[6:7], off offset:2048
	global_load_dword v20, v[6:7], off offset:3072
	global_load_dword v21, v[8:9], off
	global_load_dword v22, v[1:2], off offset:1024
	global_load_dword v23, v[1:2], off offset:2048
	global_load_dword v24, v[1:2], off offset:3072
	v_mov_b32_e32 v1, 0
	v_lshl_or_b32 v0, s6, 8, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v2, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	s_waitcnt vmcnt(15)
	v_add_f32_e32 v4, 0, v10
	s_waitcnt vmcnt(14)
	v_add_f32_e32 v4, v4, v11
	s_waitcnt vmcnt(13)
	v_add_f32_e32 v4, v4, v12
	s_waitcnt vmcnt(12)
	v_add_f32_e32 v4, v4, v13
	s_waitcnt vmcnt(11)
	v_add_f32_e32 v4, v4, v14
	s_waitcnt vmcnt(10)
	v_add_f32_e32 v4, v4, v15
	s_waitcnt vmcnt(9)
	v_add_f32_e32 v4, v4, v16
	s_waitcnt vmcnt(8)
	v_add_f32_e32 v4, v4, v17
	s_waitcnt vmcnt(7)
	v_add_f32_e32 v3, v4, v3
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v3, v3, v18
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v3, v3, v19
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v3, v3, v20
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v3, v3, v21
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v3, v3, v22
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v3, v3, v23
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v3, v3, v24
	global_store_dword v[0:1], v3, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bandwidth_1
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
	.size	bandwidth_1, .Lfunc_end0-bandwidth_1

	.protected	bandwidth_2
	.globl	bandwidth_2
	.p2align	8
	.type	bandwidth_2,@function
bandwidth_2:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v1, s6, 12, v0
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[2:3], 3, v[1:2]
	s_movk_i32 s4, 0x1000
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v4, v3, vcc
	global_load_dwordx2 v[4:5], v[2:3], off
	global_load_dwordx2 v[6:7], v[2:3], off offset:2048
	v_add_co_u32_e32 v8, vcc, s4, v2
	v_addc_co_u32_e32 v9, vcc, 0, v3, vcc
	global_load_dwordx2 v[10:11], v[8:9], off
	v_or_b32_e32 v12, 0x400, v1
	v_ashrrev_i32_e32 v13, 31, v12
	v_or_b32_e32 v14, 0x800, v1
	v_lshlrev_b64 v[12:13], 3, v[12:13]
	v_ashrrev_i32_e32 v15, 31, v14
	v_or_b32_e32 v16, 0xc00, v1
	v_lshlrev_b64 v[14:15], 3, v[14:15]
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v12, vcc, s0, v12
	v_ashrrev_i32_e32 v17, 31, v16
	v_addc_co_u32_e32 v13, vcc, v1, v13, vcc
	v_lshlrev_b64 v[16:17], 3, v[16:17]
	v_add_co_u32_e32 v14, vcc, s0, v14
	v_addc_co_u32_e32 v15, vcc, v1, v15, vcc
	v_add_co_u32_e32 v16, vcc, s0, v16
	s_movk_i32 s4, 0x2000
	v_addc_co_u32_e32 v17, vcc, v1, v17, vcc
	global_load_dwordx2 v[8:9], v[8:9], off offset:2048
	v_add_co_u32_e32 v18, vcc, s4, v2
	s_movk_i32 s5, 0x3000
	v_addc_co_u32_e32 v19, vcc, 0, v3, vcc
	global_load_dwordx2 v[20:21], v[12:13], off
	global_load_dwordx2 v[22:23], v[18:19], off offset:2048
	s_movk_i32 s0, 0x4000
	s_movk_i32 s1, 0x5000
	s_movk_i32 s4, 0x6000
	v_lshl_or_b32 v0, s6, 8, v0
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v1, 0, v4
	v_add_f32_e32 v4, 0, v5
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v7, v4, v7
	v_add_co_u32_e32 v4, vcc, s5, v2
	v_add_f32_e32 v1, v1, v6
	v_addc_co_u32_e32 v5, vcc, 0, v3, vcc
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v1, v1, v10
	v_add_f32_e32 v12, v7, v11
	global_load_dwordx2 v[6:7], v[4:5], off
	global_load_dwordx2 v[10:11], v[4:5], off offset:2048
	v_add_co_u32_e32 v4, vcc, s0, v2
	v_addc_co_u32_e32 v5, vcc, 0, v3, vcc
	s_movk_i32 s0, 0x7000
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v9, v12, v9
	v_add_f32_e32 v1, v1, v8
	v_add_co_u32_e32 v8, vcc, s1, v2
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v1, v1, v20
	v_add_f32_e32 v12, v9, v21
	v_addc_co_u32_e32 v9, vcc, 0, v3, vcc
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v18, v12, v23
	v_add_f32_e32 v1, v1, v22
	v_add_co_u32_e32 v12, vcc, s4, v2
	v_addc_co_u32_e32 v13, vcc, 0, v3, vcc
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v1, v1, v6
	v_add_f32_e32 v28, v18, v7
	global_load_dwordx2 v[6:7], v[14:15], off
	global_load_dwordx2 v[18:19], v[4:5], off offset:2048
	global_load_dwordx2 v[20:21], v[8:9], off
	global_load_dwordx2 v[22:23], v[8:9], off offset:2048
	global_load_dwordx2 v[24:25], v[16:17], off
	global_load_dwordx2 v[26:27], v[12:13], off offset:2048
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v10, v1, v10
	v_add_co_u32_e32 v1, vcc, s0, v2
	v_addc_co_u32_e32 v2, vcc, 0, v3, vcc
	global_load_dwordx2 v[3:4], v[1:2], off
	global_load_dwordx2 v[8:9], v[1:2], off offset:2048
	v_add_f32_e32 v5, v28, v11
	s_waitcnt vmcnt(7)
	v_add_f32_e32 v1, v10, v6
	v_add_f32_e32 v2, v5, v7
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v2, v2, v19
	v_add_f32_e32 v1, v1, v18
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v1, v1, v20
	v_add_f32_e32 v2, v2, v21
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v2, v2, v23
	v_add_f32_e32 v1, v1, v22
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v1, v1, v24
	v_add_f32_e32 v2, v2, v25
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v2, v2, v27
	v_add_f32_e32 v1, v1, v26
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v1, v1, v3
	v_add_f32_e32 v2, v2, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v2, v2, v9
	v_add_f32_e32 v1, v1, v8
	v_add_f32_e32 v2, v1, v2
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v3, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bandwidth_2
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
	.size	bandwidth_2, .Lfunc_end1-bandwidth_2

	.protected	bandwidth_4
	.globl	bandwidth_4
	.p2align	8
	.type	bandwidth_4,@function
bandwidth_4:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v13, s6, 12, v0
	v_ashrrev_i32_e32 v14, 31, v13
	v_lshlrev_b64 v[1:2], 4, v[13:14]
	s_movk_i32 s4, 0x2000
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v14, vcc, s0, v1
	v_addc_co_u32_e32 v15, vcc, v3, v2, vcc
	global_load_dwordx4 v[1:4], v[14:15], off
	v_add_co_u32_e32 v16, vcc, s4, v14
	s_movk_i32 s5, 0x3000
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	v_add_co_u32_e32 v5, vcc, s5, v14
	v_addc_co_u32_e32 v6, vcc, 0, v15, vcc
	global_load_dwordx4 v[5:8], v[5:6], off
	s_movk_i32 s4, 0x6000
	s_movk_i32 s5, 0x7000
	v_lshl_or_b32 v0, s6, 8, v0
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, 0, v1
	v_add_f32_e32 v19, 0, v2
	v_add_f32_e32 v20, 0, v3
	v_add_f32_e32 v21, 0, v4
	global_load_dwordx4 v[1:4], v[16:17], off offset:-4096
	global_load_dwordx4 v[9:12], v[16:17], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v17, v18, v1
	v_or_b32_e32 v1, 0x400, v13
	v_add_f32_e32 v16, v19, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 4, v[1:2]
	v_mov_b32_e32 v18, s1
	v_add_co_u32_e32 v1, vcc, s0, v1
	v_add_f32_e32 v4, v21, v4
	v_add_f32_e32 v3, v20, v3
	v_addc_co_u32_e32 v2, vcc, v18, v2, vcc
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v3, v11
	v_add_f32_e32 v12, v4, v12
	global_load_dwordx4 v[1:4], v[1:2], off
	v_add_f32_e32 v10, v16, v10
	v_add_co_u32_e32 v16, vcc, s4, v14
	v_add_f32_e32 v9, v17, v9
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	v_add_f32_e32 v9, v9, v5
	v_add_co_u32_e32 v5, vcc, s5, v14
	v_add_f32_e32 v12, v12, v8
	v_add_f32_e32 v11, v11, v7
	v_add_f32_e32 v10, v10, v6
	v_addc_co_u32_e32 v6, vcc, 0, v15, vcc
	global_load_dwordx4 v[5:8], v[5:6], off
	s_mov_b32 s4, 0xb000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v9, v1
	v_add_f32_e32 v19, v10, v2
	v_add_f32_e32 v20, v11, v3
	v_add_f32_e32 v21, v12, v4
	global_load_dwordx4 v[1:4], v[16:17], off offset:-4096
	global_load_dwordx4 v[9:12], v[16:17], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v17, v18, v1
	v_or_b32_e32 v1, 0x800, v13
	v_add_f32_e32 v16, v19, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 4, v[1:2]
	v_mov_b32_e32 v18, s1
	v_add_co_u32_e32 v1, vcc, s0, v1
	v_add_f32_e32 v4, v21, v4
	v_add_f32_e32 v3, v20, v3
	v_addc_co_u32_e32 v2, vcc, v18, v2, vcc
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v3, v11
	v_add_f32_e32 v12, v4, v12
	global_load_dwordx4 v[1:4], v[1:2], off
	v_add_f32_e32 v17, v17, v9
	v_add_f32_e32 v16, v16, v10
	v_add_co_u32_e32 v9, vcc, s4, v14
	v_addc_co_u32_e32 v10, vcc, 0, v15, vcc
	v_add_f32_e32 v16, v16, v6
	s_mov_b32 s4, 0xa000
	v_add_f32_e32 v12, v12, v8
	v_add_f32_e32 v11, v11, v7
	v_add_f32_e32 v17, v17, v5
	global_load_dwordx4 v[5:8], v[9:10], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v19, v16, v2
	v_add_co_u32_e32 v16, vcc, s4, v14
	v_add_f32_e32 v18, v17, v1
	v_addc_co_u32_e32 v17, vcc, 0, v15, vcc
	v_add_f32_e32 v20, v11, v3
	v_add_f32_e32 v21, v12, v4
	global_load_dwordx4 v[1:4], v[16:17], off offset:-4096
	global_load_dwordx4 v[9:12], v[16:17], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v1
	v_or_b32_e32 v1, 0xc00, v13
	v_add_f32_e32 v19, v19, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 4, v[1:2]
	v_add_f32_e32 v17, v20, v3
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v1, vcc, s0, v1
	v_addc_co_u32_e32 v2, vcc, v3, v2, vcc
	v_add_f32_e32 v16, v21, v4
	global_load_dwordx4 v[1:4], v[1:2], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v9, v18, v9
	s_mov_b32 s0, 0xf000
	v_add_f32_e32 v10, v19, v10
	v_add_f32_e32 v9, v9, v5
	v_add_co_u32_e32 v5, vcc, s0, v14
	v_add_f32_e32 v18, v10, v6
	v_addc_co_u32_e32 v6, vcc, 0, v15, vcc
	s_mov_b32 s0, 0xe000
	v_add_co_u32_e32 v13, vcc, s0, v14
	v_add_f32_e32 v11, v17, v11
	v_add_f32_e32 v12, v16, v12
	v_addc_co_u32_e32 v14, vcc, 0, v15, vcc
	v_add_f32_e32 v16, v12, v8
	v_add_f32_e32 v17, v11, v7
	global_load_dwordx4 v[5:8], v[5:6], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v19, v9, v1
	global_load_dwordx4 v[9:12], v[13:14], off offset:-4096
	v_add_f32_e32 v15, v18, v2
	v_add_f32_e32 v17, v17, v3
	v_add_f32_e32 v16, v16, v4
	global_load_dwordx4 v[1:4], v[13:14], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v12, v16, v12
	v_add_f32_e32 v11, v17, v11
	v_add_f32_e32 v10, v15, v10
	v_add_f32_e32 v9, v19, v9
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v1, v9, v1
	v_add_f32_e32 v2, v10, v2
	v_add_f32_e32 v3, v11, v3
	v_add_f32_e32 v4, v12, v4
	v_add_f32_e32 v4, v4, v8
	v_add_f32_e32 v3, v3, v7
	v_add_f32_e32 v2, v2, v6
	v_add_f32_e32 v1, v1, v5
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v2, v3, v4
	v_add_f32_e32 v2, v1, v2
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v3, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bandwidth_4
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
		.amdhsa_next_free_vgpr 22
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
.Lfunc_end2:
	.size	bandwidth_4, .Lfunc_end2-bandwidth_4

	.protected	bandwidth_8
	.globl	bandwidth_8
	.p2align	8
	.type	bandwidth_8,@function
bandwidth_8:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v9, s6, 12, v0
	v_ashrrev_i32_e32 v10, 31, v9
	v_lshlrev_b64 v[1:2], 5, v[9:10]
	s_movk_i32 s4, 0x2000
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v10, vcc, s0, v1
	v_addc_co_u32_e32 v11, vcc, v3, v2, vcc
	global_load_dwordx4 v[1:4], v[10:11], off offset:16
	global_load_dwordx4 v[5:8], v[10:11], off
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_movk_i32 s4, 0x4000
	v_lshl_or_b32 v0, s6, 8, v0
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v14, 0, v1
	v_add_f32_e32 v15, 0, v2
	v_add_f32_e32 v16, 0, v3
	v_add_f32_e32 v17, 0, v4
	global_load_dwordx4 v[1:4], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v5, 0, v5
	v_add_f32_e32 v6, 0, v6
	v_add_f32_e32 v7, 0, v7
	v_add_f32_e32 v8, 0, v8
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v17, v17, v4
	v_add_f32_e32 v16, v16, v3
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v14, v14, v1
	global_load_dwordx4 v[1:4], v[12:13], off
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_movk_i32 s4, 0x6000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v18, v8, v4
	v_add_f32_e32 v19, v7, v3
	v_add_f32_e32 v20, v6, v2
	v_add_f32_e32 v21, v5, v1
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0xa000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v1
	v_add_f32_e32 v20, v20, v2
	v_add_f32_e32 v19, v19, v3
	v_add_f32_e32 v18, v18, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v14, v14, v5
	v_add_f32_e32 v15, v15, v6
	v_add_f32_e32 v16, v16, v7
	v_add_f32_e32 v17, v17, v8
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v1
	v_or_b32_e32 v1, 0x400, v9
	v_add_f32_e32 v20, v20, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 5, v[1:2]
	v_add_f32_e32 v19, v19, v3
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v12, vcc, s0, v1
	v_addc_co_u32_e32 v13, vcc, v3, v2, vcc
	v_add_f32_e32 v18, v18, v4
	global_load_dwordx4 v[1:4], v[12:13], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v8, v17, v8
	v_add_f32_e32 v7, v16, v7
	v_add_f32_e32 v6, v15, v6
	v_add_f32_e32 v5, v14, v5
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v14, v21, v1
	v_add_f32_e32 v15, v20, v2
	v_add_f32_e32 v16, v19, v3
	v_add_f32_e32 v17, v18, v4
	global_load_dwordx4 v[1:4], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0xc000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v18, v5, v1
	v_add_f32_e32 v19, v6, v2
	v_add_f32_e32 v20, v7, v3
	v_add_f32_e32 v21, v8, v4
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0xe000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v17, v17, v4
	v_add_f32_e32 v16, v16, v3
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v14, v14, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v8
	v_add_f32_e32 v20, v20, v7
	v_add_f32_e32 v19, v19, v6
	v_add_f32_e32 v18, v18, v5
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0x12000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v14, v14, v1
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v16, v16, v3
	v_add_f32_e32 v17, v17, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v18, v18, v5
	v_add_f32_e32 v19, v19, v6
	v_add_f32_e32 v20, v20, v7
	v_add_f32_e32 v21, v21, v8
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v14, v14, v1
	v_or_b32_e32 v1, 0x800, v9
	v_add_f32_e32 v15, v15, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 5, v[1:2]
	v_add_f32_e32 v12, v17, v4
	v_add_f32_e32 v13, v16, v3
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v17, v18, v5
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v5, vcc, s0, v1
	v_add_f32_e32 v16, v19, v6
	v_addc_co_u32_e32 v6, vcc, v3, v2, vcc
	global_load_dwordx4 v[1:4], v[5:6], off
	v_add_f32_e32 v8, v21, v8
	v_add_f32_e32 v7, v20, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v14, v14, v1
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v18, v13, v3
	v_add_f32_e32 v19, v12, v4
	global_load_dwordx4 v[1:4], v[5:6], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0x14000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v17, v17, v1
	v_add_f32_e32 v16, v16, v2
	v_add_f32_e32 v20, v7, v3
	v_add_f32_e32 v21, v8, v4
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s4, 0x16000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v19, v19, v4
	v_add_f32_e32 v18, v18, v3
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v14, v14, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v8
	v_add_f32_e32 v20, v20, v7
	v_add_f32_e32 v16, v16, v6
	v_add_f32_e32 v17, v17, v5
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s4, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v14, v14, v1
	v_add_f32_e32 v15, v15, v2
	v_add_f32_e32 v18, v18, v3
	v_add_f32_e32 v19, v19, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v17, v17, v5
	v_add_f32_e32 v16, v16, v6
	v_add_f32_e32 v20, v20, v7
	v_add_f32_e32 v21, v21, v8
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v14, v14, v1
	v_or_b32_e32 v1, 0xc00, v9
	v_add_f32_e32 v15, v15, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshlrev_b64 v[1:2], 5, v[1:2]
	v_add_f32_e32 v18, v18, v3
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v12, vcc, s0, v1
	v_addc_co_u32_e32 v13, vcc, v3, v2, vcc
	v_add_f32_e32 v19, v19, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v8
	v_add_f32_e32 v20, v20, v7
	v_add_f32_e32 v16, v16, v6
	v_add_f32_e32 v17, v17, v5
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	s_mov_b32 s0, 0x1a000
	v_add_co_u32_e32 v12, vcc, s0, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s0, 0x1c000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v9, v14, v1
	v_add_f32_e32 v14, v15, v2
	v_add_f32_e32 v15, v18, v3
	v_add_f32_e32 v18, v19, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v17, v17, v5
	v_add_f32_e32 v16, v16, v6
	v_add_f32_e32 v19, v20, v7
	v_add_f32_e32 v20, v21, v8
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	v_add_co_u32_e32 v12, vcc, s0, v10
	v_addc_co_u32_e32 v13, vcc, 0, v11, vcc
	s_mov_b32 s0, 0x1e000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v4
	v_add_f32_e32 v15, v15, v3
	v_add_f32_e32 v14, v14, v2
	v_add_f32_e32 v9, v9, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v20, v20, v8
	v_add_f32_e32 v19, v19, v7
	v_add_f32_e32 v16, v16, v6
	v_add_f32_e32 v17, v17, v5
	global_load_dwordx4 v[1:4], v[12:13], off
	global_load_dwordx4 v[5:8], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v12, v9, v1
	v_add_co_u32_e32 v9, vcc, s0, v10
	v_addc_co_u32_e32 v10, vcc, 0, v11, vcc
	v_add_f32_e32 v13, v14, v2
	v_add_f32_e32 v14, v15, v3
	v_add_f32_e32 v15, v18, v4
	global_load_dwordx4 v[1:4], v[9:10], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v17, v17, v5
	v_add_f32_e32 v11, v16, v6
	v_add_f32_e32 v16, v19, v7
	v_add_f32_e32 v18, v20, v8
	global_load_dwordx4 v[5:8], v[9:10], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v4, v15, v4
	v_add_f32_e32 v3, v14, v3
	v_add_f32_e32 v2, v13, v2
	v_add_f32_e32 v1, v12, v1
	v_add_f32_e32 v1, v1, v2
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v18, v8
	v_add_f32_e32 v7, v16, v7
	v_add_f32_e32 v6, v11, v6
	v_add_f32_e32 v5, v17, v5
	v_add_f32_e32 v2, v3, v4
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v2, v5, v6
	v_add_f32_e32 v3, v7, v8
	v_add_f32_e32 v2, v2, v3
	v_add_f32_e32 v2, v1, v2
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v3, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bandwidth_8
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
		.amdhsa_next_free_vgpr 22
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
.Lfunc_end3:
	.size	bandwidth_8, .Lfunc_end3-bandwidth_8

	.protected	bandwidth_16
	.globl	bandwidth_16
	.p2align	8
	.type	bandwidth_16,@function
bandwidth_16:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v3, s6, 12, v0
	v_ashrrev_i32_e32 v4, 31, v3
	v_lshlrev_b64 v[1:2], 6, v[3:4]
	s_movk_i32 s4, 0x4000
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s1
	v_add_co_u32_e32 v1, vcc, s0, v1
	v_addc_co_u32_e32 v2, vcc, v4, v2, vcc
	global_load_dwordx4 v[4:7], v[1:2], off offset:48
	global_load_dwordx4 v[8:11], v[1:2], off offset:32
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	global_load_dwordx4 v[12:15], v[16:17], off offset:48
	s_mov_b32 s4, 0x8000
	v_lshl_or_b32 v0, s6, 8, v0
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v18, 0, v4
	v_add_f32_e32 v19, 0, v5
	v_add_f32_e32 v20, 0, v6
	v_add_f32_e32 v21, 0, v7
	global_load_dwordx4 v[4:7], v[16:17], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v22, 0, v8
	v_add_f32_e32 v23, 0, v9
	v_add_f32_e32 v24, 0, v10
	v_add_f32_e32 v25, 0, v11
	global_load_dwordx4 v[8:11], v[1:2], off offset:16
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v21, v21, v15
	v_add_f32_e32 v20, v20, v14
	v_add_f32_e32 v19, v19, v13
	v_add_f32_e32 v18, v18, v12
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v25, v25, v7
	v_add_f32_e32 v24, v24, v6
	v_add_f32_e32 v23, v23, v5
	v_add_f32_e32 v22, v22, v4
	global_load_dwordx4 v[4:7], v[1:2], off
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, 0, v8
	v_add_f32_e32 v27, 0, v9
	v_add_f32_e32 v28, 0, v10
	v_add_f32_e32 v29, 0, v11
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	global_load_dwordx4 v[12:15], v[16:17], off
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v4, 0, v4
	v_add_f32_e32 v5, 0, v5
	v_add_f32_e32 v6, 0, v6
	v_add_f32_e32 v7, 0, v7
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v16, v29, v11
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v29, v4, v12
	v_add_co_u32_e32 v12, vcc, s4, v1
	v_add_f32_e32 v17, v28, v10
	v_add_f32_e32 v28, v5, v13
	v_addc_co_u32_e32 v13, vcc, 0, v2, vcc
	v_add_f32_e32 v27, v27, v9
	v_add_f32_e32 v26, v26, v8
	v_add_f32_e32 v15, v7, v15
	v_add_f32_e32 v14, v6, v14
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:16
	s_mov_b32 s4, 0xc000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v29, v4
	v_add_f32_e32 v28, v28, v5
	v_add_f32_e32 v14, v14, v6
	v_add_f32_e32 v15, v15, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v26, v26, v8
	v_add_f32_e32 v27, v27, v9
	v_add_f32_e32 v30, v17, v10
	v_add_f32_e32 v31, v16, v11
	global_load_dwordx4 v[4:7], v[12:13], off offset:32
	global_load_dwordx4 v[8:11], v[12:13], off offset:48
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	s_mov_b32 s4, 0x14000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v22, v22, v4
	v_add_f32_e32 v23, v23, v5
	v_add_f32_e32 v24, v24, v6
	v_add_f32_e32 v25, v25, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v18, v18, v8
	v_add_f32_e32 v19, v19, v9
	v_add_f32_e32 v20, v20, v10
	v_add_f32_e32 v21, v21, v11
	global_load_dwordx4 v[4:7], v[16:17], off
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v32, v15, v7
	v_add_f32_e32 v33, v14, v6
	v_add_f32_e32 v28, v28, v5
	v_add_f32_e32 v29, v29, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:48
	global_load_dwordx4 v[12:15], v[16:17], off offset:32
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v4
	v_or_b32_e32 v4, 0x400, v3
	v_add_f32_e32 v19, v19, v5
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[4:5], 6, v[4:5]
	v_add_f32_e32 v16, v21, v7
	v_add_f32_e32 v17, v20, v6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v22, v12
	v_mov_b32_e32 v6, s1
	v_add_co_u32_e32 v12, vcc, s0, v4
	v_add_f32_e32 v20, v23, v13
	v_addc_co_u32_e32 v13, vcc, v6, v5, vcc
	v_add_f32_e32 v15, v25, v15
	v_add_f32_e32 v14, v24, v14
	v_add_f32_e32 v22, v31, v11
	v_add_f32_e32 v23, v30, v10
	v_add_f32_e32 v24, v27, v9
	v_add_f32_e32 v25, v26, v8
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, v29, v4
	v_add_f32_e32 v27, v28, v5
	v_add_f32_e32 v28, v33, v6
	v_add_f32_e32 v29, v32, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v25, v25, v8
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v22, v22, v11
	global_load_dwordx4 v[4:7], v[12:13], off offset:32
	global_load_dwordx4 v[8:11], v[12:13], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v33, v16, v11
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_add_f32_e32 v32, v17, v10
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v5
	v_add_f32_e32 v30, v14, v6
	v_add_f32_e32 v31, v15, v7
	v_add_f32_e32 v18, v18, v8
	v_add_f32_e32 v19, v19, v9
	global_load_dwordx4 v[4:7], v[16:17], off
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	s_mov_b32 s4, 0x18000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v29, v7
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v26, v26, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:48
	global_load_dwordx4 v[12:15], v[16:17], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v22, v22, v11
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v25, v25, v8
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v16, v33, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v12
	v_add_co_u32_e32 v12, vcc, s4, v1
	v_add_f32_e32 v20, v20, v13
	v_addc_co_u32_e32 v13, vcc, 0, v2, vcc
	v_add_f32_e32 v17, v32, v6
	v_add_f32_e32 v19, v19, v5
	v_add_f32_e32 v18, v18, v4
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:16
	s_mov_b32 s4, 0x1c000
	v_add_f32_e32 v15, v31, v15
	v_add_f32_e32 v14, v30, v14
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, v26, v4
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v29, v29, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v25, v25, v8
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v22, v22, v11
	global_load_dwordx4 v[4:7], v[12:13], off offset:32
	global_load_dwordx4 v[8:11], v[12:13], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v33, v16, v11
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_add_f32_e32 v32, v17, v10
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v5
	v_add_f32_e32 v30, v14, v6
	v_add_f32_e32 v31, v15, v7
	v_add_f32_e32 v18, v18, v8
	v_add_f32_e32 v19, v19, v9
	global_load_dwordx4 v[4:7], v[16:17], off
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	s_mov_b32 s4, 0x24000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v29, v7
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v26, v26, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:48
	global_load_dwordx4 v[12:15], v[16:17], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v22, v22, v11
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v25, v25, v8
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v4
	v_or_b32_e32 v4, 0x800, v3
	v_add_f32_e32 v19, v19, v5
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshlrev_b64 v[4:5], 6, v[4:5]
	v_add_f32_e32 v17, v32, v6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v12
	v_mov_b32_e32 v6, s1
	v_add_co_u32_e32 v12, vcc, s0, v4
	v_add_f32_e32 v20, v20, v13
	v_addc_co_u32_e32 v13, vcc, v6, v5, vcc
	v_add_f32_e32 v16, v33, v7
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:16
	v_add_f32_e32 v15, v31, v15
	v_add_f32_e32 v14, v30, v14
	v_or_b32_e32 v3, 0xc00, v3
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, v26, v4
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v29, v29, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v25, v25, v8
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v22, v22, v11
	global_load_dwordx4 v[4:7], v[12:13], off offset:32
	global_load_dwordx4 v[8:11], v[12:13], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v33, v16, v11
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_add_f32_e32 v32, v17, v10
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v5
	v_add_f32_e32 v30, v14, v6
	v_add_f32_e32 v31, v15, v7
	v_add_f32_e32 v18, v18, v8
	v_add_f32_e32 v19, v19, v9
	global_load_dwordx4 v[4:7], v[16:17], off
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	s_mov_b32 s4, 0x28000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v29, v7
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v26, v26, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:48
	global_load_dwordx4 v[12:15], v[16:17], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v22, v22, v11
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v25, v25, v8
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v16, v33, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v21, v12
	v_add_co_u32_e32 v12, vcc, s4, v1
	v_add_f32_e32 v20, v20, v13
	v_addc_co_u32_e32 v13, vcc, 0, v2, vcc
	v_add_f32_e32 v17, v32, v6
	v_add_f32_e32 v19, v19, v5
	v_add_f32_e32 v18, v18, v4
	global_load_dwordx4 v[4:7], v[12:13], off
	global_load_dwordx4 v[8:11], v[12:13], off offset:16
	s_mov_b32 s4, 0x2c000
	v_add_f32_e32 v15, v31, v15
	v_add_f32_e32 v14, v30, v14
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, v26, v4
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v29, v29, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v25, v25, v8
	v_add_f32_e32 v24, v24, v9
	v_add_f32_e32 v23, v23, v10
	v_add_f32_e32 v22, v22, v11
	global_load_dwordx4 v[4:7], v[12:13], off offset:32
	global_load_dwordx4 v[8:11], v[12:13], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v21, v21, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v33, v16, v11
	v_add_co_u32_e32 v16, vcc, s4, v1
	v_add_f32_e32 v32, v17, v10
	v_addc_co_u32_e32 v17, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v5
	v_add_f32_e32 v30, v14, v6
	v_add_f32_e32 v31, v15, v7
	v_add_f32_e32 v18, v18, v8
	v_add_f32_e32 v19, v19, v9
	global_load_dwordx4 v[4:7], v[16:17], off
	global_load_dwordx4 v[8:11], v[16:17], off offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v29, v7
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v26, v26, v4
	global_load_dwordx4 v[4:7], v[16:17], off offset:48
	global_load_dwordx4 v[12:15], v[16:17], off offset:32
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v4
	v_ashrrev_i32_e32 v4, 31, v3
	v_lshlrev_b64 v[3:4], 6, v[3:4]
	v_add_f32_e32 v19, v19, v5
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v13, v20, v13
	v_add_f32_e32 v20, v21, v12
	v_add_f32_e32 v21, v22, v11
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v11, vcc, s0, v3
	v_addc_co_u32_e32 v12, vcc, v5, v4, vcc
	v_add_f32_e32 v16, v33, v7
	v_add_f32_e32 v17, v32, v6
	v_add_f32_e32 v22, v23, v10
	v_add_f32_e32 v23, v24, v9
	v_add_f32_e32 v24, v25, v8
	global_load_dwordx4 v[3:6], v[11:12], off
	global_load_dwordx4 v[7:10], v[11:12], off offset:16
	v_add_f32_e32 v15, v31, v15
	s_mov_b32 s0, 0x34000
	v_add_f32_e32 v14, v30, v14
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v25, v26, v3
	v_add_f32_e32 v26, v27, v4
	v_add_f32_e32 v27, v28, v5
	v_add_f32_e32 v28, v29, v6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v24, v24, v7
	v_add_f32_e32 v23, v23, v8
	v_add_f32_e32 v22, v22, v9
	v_add_f32_e32 v21, v21, v10
	global_load_dwordx4 v[3:6], v[11:12], off offset:32
	global_load_dwordx4 v[7:10], v[11:12], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v15, v6
	v_add_co_u32_e32 v15, vcc, s0, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v32, v16, v10
	v_addc_co_u32_e32 v16, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v3
	v_add_f32_e32 v29, v13, v4
	v_add_f32_e32 v30, v14, v5
	v_add_f32_e32 v18, v18, v7
	v_add_f32_e32 v19, v19, v8
	v_add_f32_e32 v17, v17, v9
	global_load_dwordx4 v[3:6], v[15:16], off
	global_load_dwordx4 v[7:10], v[15:16], off offset:16
	s_mov_b32 s0, 0x38000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v28, v28, v6
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v26, v26, v4
	v_add_f32_e32 v25, v25, v3
	global_load_dwordx4 v[3:6], v[15:16], off offset:48
	global_load_dwordx4 v[11:14], v[15:16], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v21, v21, v10
	v_add_f32_e32 v22, v22, v9
	v_add_f32_e32 v23, v23, v8
	v_add_f32_e32 v24, v24, v7
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v16, v17, v5
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v20, v20, v11
	v_add_co_u32_e32 v11, vcc, s0, v1
	v_add_f32_e32 v17, v19, v4
	v_add_f32_e32 v19, v29, v12
	v_addc_co_u32_e32 v12, vcc, 0, v2, vcc
	v_add_f32_e32 v15, v32, v6
	v_add_f32_e32 v18, v18, v3
	global_load_dwordx4 v[3:6], v[11:12], off
	global_load_dwordx4 v[7:10], v[11:12], off offset:16
	v_add_f32_e32 v13, v30, v13
	s_mov_b32 s0, 0x3c000
	v_add_f32_e32 v14, v31, v14
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v25, v25, v3
	v_add_f32_e32 v26, v26, v4
	v_add_f32_e32 v27, v27, v5
	v_add_f32_e32 v28, v28, v6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v24, v24, v7
	v_add_f32_e32 v23, v23, v8
	v_add_f32_e32 v22, v22, v9
	v_add_f32_e32 v21, v21, v10
	global_load_dwordx4 v[3:6], v[11:12], off offset:32
	global_load_dwordx4 v[7:10], v[11:12], off offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v13, v5
	v_add_co_u32_e32 v13, vcc, s0, v1
	v_add_f32_e32 v30, v14, v6
	v_addc_co_u32_e32 v14, vcc, 0, v2, vcc
	v_add_f32_e32 v20, v20, v3
	v_add_f32_e32 v19, v19, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v18, v18, v7
	v_add_f32_e32 v17, v17, v8
	global_load_dwordx4 v[1:4], v[13:14], off
	global_load_dwordx4 v[5:8], v[13:14], off offset:16
	v_add_f32_e32 v16, v16, v9
	v_add_f32_e32 v15, v15, v10
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v28, v28, v4
	v_add_f32_e32 v27, v27, v3
	v_add_f32_e32 v26, v26, v2
	v_add_f32_e32 v25, v25, v1
	global_load_dwordx4 v[1:4], v[13:14], off offset:48
	global_load_dwordx4 v[9:12], v[13:14], off offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v8, v21, v8
	v_add_f32_e32 v7, v22, v7
	v_add_f32_e32 v6, v23, v6
	v_add_f32_e32 v5, v24, v5
	v_add_f32_e32 v5, v5, v6
	v_add_f32_e32 v6, v7, v8
	v_add_f32_e32 v13, v25, v26
	v_add_f32_e32 v14, v27, v28
	v_add_f32_e32 v5, v5, v6
	v_add_f32_e32 v13, v13, v14
	v_add_f32_e32 v5, v13, v5
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v4, v15, v4
	v_add_f32_e32 v3, v16, v3
	v_add_f32_e32 v2, v17, v2
	v_add_f32_e32 v1, v18, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v12, v30, v12
	v_add_f32_e32 v11, v29, v11
	v_add_f32_e32 v10, v19, v10
	v_add_f32_e32 v9, v20, v9
	v_add_f32_e32 v6, v9, v10
	v_add_f32_e32 v7, v11, v12
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v2, v3, v4
	v_add_f32_e32 v6, v6, v7
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v1, v6, v1
	v_add_f32_e32 v2, v5, v1
	v_mov_b32_e32 v1, 0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_mov_b32_e32 v3, s3
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel bandwidth_16
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
		.amdhsa_next_free_vgpr 34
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
.Lfunc_end4:
	.size	bandwidth_16, .Lfunc_end4-bandwidth_16

	.protected	compute_float
	.globl	compute_float
	.p2align	8
	.type	compute_float,@function
compute_float:
	s_load_dword s1, s[4:5], 0x8
	v_cvt_f32_ubyte0_e32 v1, v0
	s_movk_i32 s0, 0x80
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
.LBB5_1:
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	v_fma_f32 v1, v2, v1, v2
	v_fma_f32 v2, v1, v2, v1
	s_add_i32 s0, s0, -1
	s_cmp_lg_u32 s0, 0
	v_fma_f32 v1, v2, v1, v2
	s_cbranch_scc1 .LBB5_1
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_lshl_or_b32 v2, s6, 8, v0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b64 v[2:3], 2, v[2:3]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v0, v3, vcc
	global_store_dword v[2:3], v1, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel compute_float
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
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
		.amdhsa_next_free_vgpr 4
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
.Lfunc_end5:
	.size	compute_float, .Lfunc_end5-compute_float

	.protected	compute_double
	.globl	compute_double
	.p2align	8
	.type	compute_double,@function
compute_double:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_cvt_f64_u32_e32 v[1:2], v0
	s_movk_i32 s4, 0x80
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v4, s3
	v_mov_b32_e32 v3, s2
.LBB6_1:
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	s_add_i32 s4, s4, -1
	s_cmp_lg_u32 s4, 0
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	v_fma_f64 v[3:4], v[1:2], v[3:4], v[1:2]
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	s_cbranch_scc1 .LBB6_1
	v_lshl_or_b32 v3, s6, 8, v0
	v_mov_b32_e32 v4, 0
	v_lshlrev_b64 v[3:4], 3, v[3:4]
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v3, vcc, s0, v3
	v_addc_co_u32_e32 v4, vcc, v0, v4, vcc
	global_store_dwordx2 v[3:4], v[1:2], off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel compute_double
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 16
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
.Lfunc_end6:
	.size	compute_double, .Lfunc_end6-compute_double

	.protected	compute_int
	.globl	compute_int
	.p2align	8
	.type	compute_int,@function
compute_int:
	s_load_dword s1, s[4:5], 0x8
	s_mov_b32 s0, 64
	v_mov_b32_e32 v1, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
.LBB7_1:
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v1, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_u32_e32 v2, v2, v1
	v_mul_lo_u32 v1, v2, v1
	s_add_i32 s0, s0, -1
	;;#ASMSTART
	;;#ASMEND
	s_cmp_lg_u32 s0, 0
	v_add_u32_e32 v1, v1, v2
	s_cbranch_scc1 .LBB7_1
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	v_lshl_or_b32 v2, s6, 8, v0
	v_mov_b32_e32 v3, 0
	v_lshlrev_b64 v[2:3], 2, v[2:3]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v0, s1
	v_add_co_u32_e32 v2, vcc, s0, v2
	v_addc_co_u32_e32 v3, vcc, v0, v3, vcc
	global_store_dword v[2:3], v1, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel compute_int
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 12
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
		.amdhsa_next_free_vgpr 4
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
.Lfunc_end7:
	.size	compute_int, .Lfunc_end7-compute_int

	.hidden	__oclc_ABI_version
	.type	__oclc_ABI_version,@object
	.section	.rodata,"a",@progbits
	.weak	__oclc_ABI_version
	.p2align	2, 0x0
__oclc_ABI_version:
	.long	500
	.size	__oclc_ABI_version, 4

	.section	".note.GNU-stack","",@progbits
	.addrsig
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .address_space:  global
        .is_const:       true
        .offset:         0
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           bandwidth_1
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         bandwidth_1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     25
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .is_const:       true
        .offset:         0
        .size:           8
        .type_name:      'float2*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           bandwidth_2
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         bandwidth_2.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     29
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .is_const:       true
        .offset:         0
        .size:           8
        .type_name:      'float4*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           bandwidth_4
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         bandwidth_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     22
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .is_const:       true
        .offset:         0
        .size:           8
        .type_name:      'float8*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           bandwidth_8
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         bandwidth_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     22
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .is_const:       true
        .offset:         0
        .size:           8
        .type_name:      'float16*'
        .value_kind:     global_buffer
      - .address_space:  global
        .offset:         8
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           bandwidth_16
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         bandwidth_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     34
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'float*'
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .type_name:      float
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           compute_float
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         compute_float.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     4
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'double*'
        .value_kind:     global_buffer
      - .offset:         8
        .size:           8
        .type_name:      double
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 16
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           compute_double
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         compute_double.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     5
    .vgpr_spill_count: 0
    .wavefront_size: 64
  - .args:
      - .address_space:  global
        .offset:         0
        .size:           8
        .type_name:      'int*'
        .value_kind:     global_buffer
      - .offset:         8
        .size:           4
        .type_name:      int
        .value_kind:     by_value
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 12
    .language:       OpenCL C
    .language_version:
      - 1
      - 2
    .max_flat_workgroup_size: 256
    .name:           compute_int
    .private_segment_fixed_size: 0
    .sgpr_count:     11
    .sgpr_spill_count: 0
    .symbol:         compute_int.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     4
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
