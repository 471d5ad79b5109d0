	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx600"
	.amdhsa_code_object_version 5
	.protected	bandwidth_1
	.globl	bandwidth_1
	.p2align	8
	.type	bandwidth_1,@function
bandwidth_1:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_lshl_b32 s4, s6, 12
	v_or_b32_e32 v1, s4, v0
	v_or_b32_e32 v4, 0x400, v1
	v_ashrrev_i32_e32 v2, 31, v1
	v_ashrrev_i32_e32 v5, 31, v4
	v_lshl_b64 v[2:3], v[1:2], 2
	v_lshl_b64 v[4:5], v[4:5], 2
	s_mov_b32 s11, 0x100f000
	s_mov_b32 s10, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b64 s[8:9], s[0:1]
	s_movk_i32 s0, 0x1400
	s_movk_i32 s1, 0x1800
	s_movk_i32 s4, 0x1c00
	s_movk_i32 s5, 0x2400
	buffer_load_dword v10, v[2:3], s[8:11], 0 addr64
	buffer_load_dword v11, v[2:3], s[8:11], 0 addr64 offset:1024
	buffer_load_dword v12, v[2:3], s[8:11], 0 addr64 offset:2048
	buffer_load_dword v13, v[2:3], s[8:11], 0 addr64 offset:3072
	buffer_load_dword v14, v[2:3], s[8:11], s0 addr64
	buffer_load_dword v15, v[2:3], s[8:11], s1 addr64
	buffer_load_dword v16, v[2:3], s[8:11], s4 addr64
	buffer_load_dword v17, v[2:3], s[8:11], s5 addr64
	buffer_load_dword v18, v[4:5], s[8:11], 0 addr64
	v_or_b32_e32 v6, 0x800, v1
	v_ashrrev_i32_e32 v7, 31, v6
	v_or_b32_e32 v8, 0xc00, v1
	v_lshl_b64 v[6:7], v[6:7], 2
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_b64 v[4:5], v[8:9], 2
	buffer_load_dword v6, v[6:7], s[8:11], 0 addr64
	buffer_load_dword v4, v[4:5], s[8:11], 0 addr64
	s_movk_i32 s0, 0x2800
	s_movk_i32 s1, 0x2c00
	s_movk_i32 s4, 0x3400
	s_movk_i32 s5, 0x3800
	buffer_load_dword v5, v[2:3], s[8:11], s0 addr64
	buffer_load_dword v7, v[2:3], s[8:11], s1 addr64
	buffer_load_dword v8, v[2:3], s[8:11], s4 addr64
	buffer_load_dword v9, v[2:3], s[8:11], s5 addr64
	s_movk_i32 s0, 0x3c00
	buffer_load_dword v2, v[2:3], s[8:11], s0 addr64
	s_lshl_b32 s0, s6, 8
	v_mov_b32_e32 v1, 0
	v_or_b32_e32 v0, s0, v0
	v_lshl_b64 v[0:1], v[0:1], 2
	s_mov_b64 s[8:9], s[2:3]
	s_waitcnt vmcnt(14)
	v_add_f32_e32 v3, 0, v10
	v_add_f32_e32 v3, v3, v11
	s_waitcnt vmcnt(13)
	v_add_f32_e32 v3, v3, v12
	s_waitcnt vmcnt(12)
	v_add_f32_e32 v3, v3, v13
	s_waitcnt vmcnt(7)
	v_add_f32_e32 v3, v3, v18
	v_add_f32_e32 v3, v3, v14
	v_add_f32_e32 v3, v3, v15
	v_add_f32_e32 v3, v3, v16
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v3, v3, v6
	v_add_f32_e32 v3, v3, v17
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v3, v3, v5
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v3, v3, v7
	v_add_f32_e32 v3, v3, v4
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v3, v3, v8
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v3, v3, v9
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v2, v3, v2
	buffer_store_dword v2, v[0:1], s[8:11], 0 addr64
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
		.amdhsa_next_free_vgpr 19
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 0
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
	.size	bandwidth_1, .Lfunc_end0-bandwidth_1

	.protected	bandwidth_2
	.globl	bandwidth_2
	.p2align	8
	.type	bandwidth_2,@function
bandwidth_2:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_lshl_b32 s4, s6, 12
	v_or_b32_e32 v1, s4, v0
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshl_b64 v[2:3], v[1:2], 3
	s_mov_b32 s11, 0x100f000
	s_mov_b32 s10, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b64 s[8:9], s[0:1]
	buffer_load_dwordx2 v[4:5], v[2:3], s[8:11], 0 addr64
	buffer_load_dwordx2 v[6:7], v[2:3], s[8:11], 0 addr64 offset:2048
	s_movk_i32 s0, 0x1000
	v_or_b32_e32 v10, 0x400, v1
	buffer_load_dwordx2 v[8:9], v[2:3], s[8:11], s0 addr64
	v_ashrrev_i32_e32 v11, 31, v10
	s_movk_i32 s1, 0x3000
	buffer_load_dwordx2 v[16:17], v[2:3], s[8:11], s1 addr64
	s_movk_i32 s0, 0x1800
	v_lshl_b64 v[10:11], v[10:11], 3
	buffer_load_dwordx2 v[12:13], v[2:3], s[8:11], s0 addr64
	buffer_load_dwordx2 v[10:11], v[10:11], s[8:11], 0 addr64
	s_movk_i32 s0, 0x2800
	buffer_load_dwordx2 v[14:15], v[2:3], s[8:11], s0 addr64
	s_movk_i32 s0, 0x3800
	s_movk_i32 s1, 0x5000
	s_movk_i32 s5, 0x7800
	s_movk_i32 s4, 0x5800
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v4, 0, v4
	v_add_f32_e32 v5, 0, v5
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v7, v5, v7
	v_add_f32_e32 v6, v4, v6
	buffer_load_dwordx2 v[4:5], v[2:3], s[8:11], s0 addr64
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v18, v6, v8
	v_or_b32_e32 v6, 0x800, v1
	v_add_f32_e32 v19, v7, v9
	v_or_b32_e32 v8, 0xc00, v1
	v_ashrrev_i32_e32 v7, 31, v6
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_b64 v[6:7], v[6:7], 3
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v18, v18, v12
	s_movk_i32 s0, 0x4800
	v_lshl_b64 v[8:9], v[8:9], 3
	v_add_f32_e32 v1, v19, v13
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v18, v18, v10
	buffer_load_dwordx2 v[6:7], v[6:7], s[8:11], 0 addr64
	buffer_load_dwordx2 v[8:9], v[8:9], s[8:11], 0 addr64
	v_add_f32_e32 v1, v1, v11
	buffer_load_dwordx2 v[10:11], v[2:3], s[8:11], s0 addr64
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v14, v18, v14
	buffer_load_dwordx2 v[12:13], v[2:3], s[8:11], s5 addr64
	v_add_f32_e32 v1, v1, v15
	v_add_f32_e32 v18, v14, v16
	buffer_load_dwordx2 v[14:15], v[2:3], s[8:11], s1 addr64
	v_add_f32_e32 v1, v1, v17
	buffer_load_dwordx2 v[16:17], v[2:3], s[8:11], s4 addr64
	s_movk_i32 s0, 0x6800
	v_mov_b32_e32 v19, 0
	s_waitcnt vmcnt(6)
	v_add_f32_e32 v20, v1, v5
	v_add_f32_e32 v21, v18, v4
	buffer_load_dwordx2 v[4:5], v[2:3], s[8:11], s0 addr64
	s_movk_i32 s0, 0x7000
	buffer_load_dwordx2 v[1:2], v[2:3], s[8:11], s0 addr64
	s_lshl_b32 s0, s6, 8
	v_or_b32_e32 v18, s0, v0
	v_lshl_b64 v[18:19], v[18:19], 2
	s_mov_b64 s[8:9], s[2:3]
	s_waitcnt vmcnt(7)
	v_add_f32_e32 v0, v21, v6
	v_add_f32_e32 v3, v20, v7
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v3, v3, v11
	v_add_f32_e32 v0, v0, v10
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v0, v0, v14
	v_add_f32_e32 v3, v3, v15
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v3, v3, v17
	v_add_f32_e32 v0, v0, v16
	v_add_f32_e32 v0, v0, v8
	v_add_f32_e32 v3, v3, v9
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v3, v3, v5
	v_add_f32_e32 v0, v0, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v0, v0, v1
	v_add_f32_e32 v1, v3, v2
	v_add_f32_e32 v1, v1, v13
	v_add_f32_e32 v0, v0, v12
	v_add_f32_e32 v0, v0, v1
	buffer_store_dword v0, v[18:19], s[8:11], 0 addr64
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
		.amdhsa_next_free_vgpr 22
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 0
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
	.size	bandwidth_2, .Lfunc_end1-bandwidth_2

	.protected	bandwidth_4
	.globl	bandwidth_4
	.p2align	8
	.type	bandwidth_4,@function
bandwidth_4:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_lshl_b32 s4, s6, 12
	v_or_b32_e32 v5, s4, v0
	v_ashrrev_i32_e32 v6, 31, v5
	v_lshl_b64 v[6:7], v[5:6], 4
	s_mov_b32 s11, 0x100f000
	s_mov_b32 s10, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b64 s[8:9], s[0:1]
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], 0 addr64
	s_movk_i32 s0, 0x1000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, 0, v1
	v_add_f32_e32 v9, 0, v2
	v_add_f32_e32 v10, 0, v3
	v_add_f32_e32 v11, 0, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_movk_i32 s0, 0x2000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v11, v4
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v8, v8, v1
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_movk_i32 s0, 0x3000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_movk_i32 s0, 0x5000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_or_b32_e32 v1, 0x400, v5
	v_add_f32_e32 v9, v9, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshl_b64 v[1:2], v[1:2], 4
	v_add_f32_e32 v11, v11, v4
	v_add_f32_e32 v10, v10, v3
	buffer_load_dwordx4 v[1:4], v[1:2], s[8:11], 0 addr64
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_movk_i32 s0, 0x6000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v11, v4
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v8, v8, v1
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_movk_i32 s0, 0x7000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_mov_b32 s0, 0x9000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_or_b32_e32 v1, 0x800, v5
	v_add_f32_e32 v9, v9, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshl_b64 v[1:2], v[1:2], 4
	v_add_f32_e32 v11, v11, v4
	v_add_f32_e32 v10, v10, v3
	buffer_load_dwordx4 v[1:4], v[1:2], s[8:11], 0 addr64
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v8, v1
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_mov_b32 s0, 0xa000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v11, v4
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v8, v8, v1
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_mov_b32 s0, 0xb000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v12, v8, v1
	v_add_f32_e32 v13, v9, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	v_or_b32_e32 v8, 0xc00, v5
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_b64 v[8:9], v[8:9], 4
	s_mov_b32 s0, 0xd000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v5, v11, v4
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v11, v13, v2
	v_add_f32_e32 v12, v12, v1
	buffer_load_dwordx4 v[1:4], v[8:9], s[8:11], 0 addr64
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v8, v12, v1
	v_add_f32_e32 v9, v11, v2
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v5, v5, v4
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_mov_b32 s0, 0xe000
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v5, v4
	v_add_f32_e32 v10, v10, v3
	v_add_f32_e32 v9, v9, v2
	v_add_f32_e32 v12, v8, v1
	buffer_load_dwordx4 v[1:4], v[6:7], s[8:11], s0 addr64
	s_mov_b32 s0, 0xf000
	buffer_load_dwordx4 v[5:8], v[6:7], s[8:11], s0 addr64
	s_lshl_b32 s0, s6, 8
	v_or_b32_e32 v0, s0, v0
	s_mov_b64 s[8:9], s[2:3]
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v1, v12, v1
	v_add_f32_e32 v2, v9, v2
	v_add_f32_e32 v3, v10, v3
	v_add_f32_e32 v4, v11, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v4, v4, v8
	v_add_f32_e32 v3, v3, v7
	v_add_f32_e32 v2, v2, v6
	v_add_f32_e32 v1, v1, v5
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v2, v3, v4
	v_add_f32_e32 v2, v1, v2
	v_mov_b32_e32 v1, 0
	v_lshl_b64 v[0:1], v[0:1], 2
	buffer_store_dword v2, v[0:1], s[8:11], 0 addr64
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
		.amdhsa_next_free_vgpr 14
		.amdhsa_next_free_sgpr 12
		.amdhsa_reserve_vcc 0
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
	.size	bandwidth_4, .Lfunc_end2-bandwidth_4

	.protected	bandwidth_8
	.globl	bandwidth_8
	.p2align	8
	.type	bandwidth_8,@function
bandwidth_8:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_lshl_b32 s4, s6, 12
	v_or_b32_e32 v3, s4, v0
	v_ashrrev_i32_e32 v4, 31, v3
	v_lshl_b64 v[1:2], v[3:4], 5
	s_mov_b32 s11, 0x100f000
	s_mov_b32 s10, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b64 s[8:9], s[0:1]
	buffer_load_dwordx4 v[4:7], v[1:2], s[8:11], 0 addr64
	buffer_load_dwordx4 v[8:11], v[1:2], s[8:11], 0 addr64 offset:16
	s_movk_i32 s5, 0x2000
	buffer_load_dwordx4 v[12:15], v[1:2], s[8:11], s5 addr64
	v_mov_b32_e32 v16, s1
	v_add_i32_e32 v28, vcc, s0, v1
	s_mov_b64 s[12:13], 0x2000
	s_movk_i32 s4, 0x4000
	s_mov_b64 s[14:15], s[10:11]
	v_addc_u32_e32 v29, vcc, v16, v2, vcc
	s_mov_b64 s[16:17], 0x1c000
	s_mov_b64 s[18:19], s[10:11]
	buffer_load_dwordx4 v[16:19], v[28:29], s[16:19], 0 addr64 offset:16
	s_movk_i32 s0, 0x6000
	s_mov_b32 s1, 0xc000
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v20, 0, v4
	v_add_f32_e32 v21, 0, v5
	v_add_f32_e32 v22, 0, v6
	v_add_f32_e32 v23, 0, v7
	buffer_load_dwordx4 v[4:7], v[28:29], s[12:15], 0 addr64 offset:16
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v24, 0, v8
	v_add_f32_e32 v25, 0, v9
	v_add_f32_e32 v26, 0, v10
	v_add_f32_e32 v27, 0, v11
	buffer_load_dwordx4 v[8:11], v[1:2], s[8:11], s4 addr64
	s_mov_b64 s[12:13], 0x4000
	s_waitcnt vmcnt(3)
	v_add_f32_e32 v23, v23, v15
	v_add_f32_e32 v22, v22, v14
	v_add_f32_e32 v21, v21, v13
	v_add_f32_e32 v20, v20, v12
	buffer_load_dwordx4 v[12:15], v[28:29], s[12:15], 0 addr64 offset:16
	s_mov_b64 s[12:13], 0x6000
	s_mov_b64 s[16:17], 0xe000
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v27, v27, v7
	v_add_f32_e32 v26, v26, v6
	v_add_f32_e32 v25, v25, v5
	v_add_f32_e32 v24, v24, v4
	buffer_load_dwordx4 v[4:7], v[1:2], s[8:11], s0 addr64
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v30, v20, v8
	v_add_f32_e32 v31, v21, v9
	v_add_f32_e32 v22, v22, v10
	v_add_f32_e32 v23, v23, v11
	buffer_load_dwordx4 v[8:11], v[28:29], s[12:15], 0 addr64 offset:16
	s_mov_b32 s0, 0x1e000
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v24, v24, v12
	v_or_b32_e32 v12, 0x400, v3
	v_add_f32_e32 v25, v25, v13
	v_ashrrev_i32_e32 v13, 31, v12
	v_lshl_b64 v[20:21], v[12:13], 5
	v_add_f32_e32 v14, v26, v14
	v_add_f32_e32 v15, v27, v15
	s_mov_b64 s[12:13], 0xa000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v26, v31, v5
	v_add_f32_e32 v27, v30, v4
	v_add_f32_e32 v23, v23, v7
	v_add_f32_e32 v22, v22, v6
	buffer_load_dwordx4 v[4:7], v[28:29], s[12:15], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v30, v15, v11
	v_add_f32_e32 v31, v14, v10
	v_add_f32_e32 v32, v25, v9
	v_add_f32_e32 v33, v24, v8
	buffer_load_dwordx4 v[8:11], v[20:21], s[8:11], 0 addr64
	buffer_load_dwordx4 v[12:15], v[1:2], s[8:11], s0 addr64
	s_mov_b32 s0, 0xa000
	s_mov_b64 s[12:13], 0xc000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v27, v27, v8
	v_or_b32_e32 v8, 0x800, v3
	v_add_f32_e32 v26, v26, v9
	v_ashrrev_i32_e32 v9, 31, v8
	v_lshl_b64 v[24:25], v[8:9], 5
	v_add_f32_e32 v34, v22, v10
	v_add_f32_e32 v35, v23, v11
	buffer_load_dwordx4 v[8:11], v[20:21], s[8:11], 0 addr64 offset:16
	buffer_load_dwordx4 v[20:23], v[24:25], s[8:11], 0 addr64
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v8, v33, v8
	v_add_f32_e32 v9, v32, v9
	v_add_f32_e32 v10, v31, v10
	v_add_f32_e32 v11, v30, v11
	v_add_f32_e32 v30, v11, v7
	v_add_f32_e32 v31, v10, v6
	v_add_f32_e32 v32, v9, v5
	v_add_f32_e32 v33, v8, v4
	buffer_load_dwordx4 v[4:7], v[1:2], s[8:11], s0 addr64
	buffer_load_dwordx4 v[8:11], v[1:2], s[8:11], s1 addr64
	s_mov_b32 s0, 0xe000
	s_mov_b32 s1, 0x12000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v7, v35, v7
	v_add_f32_e32 v6, v34, v6
	v_add_f32_e32 v5, v26, v5
	v_add_f32_e32 v4, v27, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v26, v4, v8
	v_add_f32_e32 v27, v5, v9
	v_add_f32_e32 v34, v6, v10
	v_add_f32_e32 v35, v7, v11
	buffer_load_dwordx4 v[4:7], v[28:29], s[12:15], 0 addr64 offset:16
	buffer_load_dwordx4 v[8:11], v[28:29], s[16:19], 0 addr64 offset:16
	s_mov_b64 s[12:13], 0x12000
	s_mov_b64 s[16:17], 0x14000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v4, v33, v4
	v_add_f32_e32 v5, v32, v5
	v_add_f32_e32 v6, v31, v6
	v_add_f32_e32 v7, v30, v7
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v32, v7, v11
	v_add_f32_e32 v33, v6, v10
	v_add_f32_e32 v36, v5, v9
	v_add_f32_e32 v37, v4, v8
	buffer_load_dwordx4 v[4:7], v[1:2], s[8:11], s0 addr64
	buffer_load_dwordx4 v[8:11], v[1:2], s[8:11], s1 addr64
	s_mov_b32 s0, 0x14000
	s_mov_b32 s1, 0x16000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v7, v35, v7
	v_add_f32_e32 v6, v34, v6
	v_add_f32_e32 v5, v27, v5
	v_add_f32_e32 v4, v26, v4
	v_add_f32_e32 v34, v4, v20
	v_add_f32_e32 v35, v5, v21
	v_add_f32_e32 v38, v6, v22
	v_add_f32_e32 v39, v7, v23
	buffer_load_dwordx4 v[4:7], v[24:25], s[8:11], 0 addr64 offset:16
	v_or_b32_e32 v20, 0xc00, v3
	v_ashrrev_i32_e32 v21, 31, v20
	v_lshl_b64 v[30:31], v[20:21], 5
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v38, v38, v10
	buffer_load_dwordx4 v[20:23], v[30:31], s[8:11], 0 addr64
	v_add_f32_e32 v35, v35, v9
	v_add_f32_e32 v34, v34, v8
	v_add_f32_e32 v11, v39, v11
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v37, v37, v4
	v_add_f32_e32 v36, v36, v5
	v_add_f32_e32 v33, v33, v6
	buffer_load_dwordx4 v[3:6], v[28:29], s[12:15], 0 addr64 offset:16
	buffer_load_dwordx4 v[24:27], v[28:29], s[16:19], 0 addr64 offset:16
	v_add_f32_e32 v7, v32, v7
	s_mov_b64 s[12:13], 0x16000
	s_mov_b64 s[16:17], 0x1a000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v32, v7, v6
	v_add_f32_e32 v33, v33, v5
	v_add_f32_e32 v36, v36, v4
	v_add_f32_e32 v37, v37, v3
	buffer_load_dwordx4 v[3:6], v[1:2], s[8:11], s0 addr64
	buffer_load_dwordx4 v[7:10], v[1:2], s[8:11], s1 addr64
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v37, v37, v24
	v_add_f32_e32 v36, v36, v25
	v_add_f32_e32 v33, v33, v26
	v_add_f32_e32 v32, v32, v27
	s_mov_b32 s0, 0x1a000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v34, v34, v3
	v_add_f32_e32 v35, v35, v4
	v_add_f32_e32 v38, v38, v5
	v_add_f32_e32 v11, v11, v6
	buffer_load_dwordx4 v[3:6], v[28:29], s[12:15], 0 addr64 offset:16
	buffer_load_dwordx4 v[24:27], v[28:29], s[16:19], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v32, v32, v6
	v_add_f32_e32 v33, v33, v5
	v_add_f32_e32 v36, v36, v4
	v_add_f32_e32 v37, v37, v3
	v_add_f32_e32 v3, v11, v10
	v_add_f32_e32 v4, v38, v9
	v_add_f32_e32 v5, v35, v8
	v_add_f32_e32 v6, v34, v7
	v_add_f32_e32 v11, v6, v20
	v_add_f32_e32 v34, v5, v21
	v_add_f32_e32 v35, v4, v22
	v_add_f32_e32 v38, v3, v23
	buffer_load_dwordx4 v[3:6], v[30:31], s[8:11], 0 addr64 offset:16
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v20, v37, v3
	v_add_f32_e32 v21, v36, v4
	v_add_f32_e32 v22, v33, v5
	v_add_f32_e32 v23, v32, v6
	buffer_load_dwordx4 v[3:6], v[1:2], s[8:11], s0 addr64
	s_mov_b32 s0, 0x1c000
	buffer_load_dwordx4 v[7:10], v[1:2], s[8:11], s0 addr64
	s_mov_b64 s[8:9], 0x1e000
	v_add_f32_e32 v1, v23, v27
	v_add_f32_e32 v2, v22, v26
	v_add_f32_e32 v25, v21, v25
	v_add_f32_e32 v24, v20, v24
	buffer_load_dwordx4 v[20:23], v[28:29], s[8:11], 0 addr64 offset:16
	v_add_f32_e32 v2, v2, v18
	v_add_f32_e32 v1, v1, v19
	s_lshl_b32 s0, s6, 8
	v_or_b32_e32 v0, s0, v0
	s_mov_b64 s[8:9], s[2:3]
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v6, v38, v6
	v_add_f32_e32 v5, v35, v5
	v_add_f32_e32 v4, v34, v4
	v_add_f32_e32 v3, v11, v3
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v3, v3, v7
	v_add_f32_e32 v4, v4, v8
	v_add_f32_e32 v5, v5, v9
	v_add_f32_e32 v6, v6, v10
	v_add_f32_e32 v7, v24, v16
	v_add_f32_e32 v8, v25, v17
	v_add_f32_e32 v6, v6, v15
	v_add_f32_e32 v5, v5, v14
	v_add_f32_e32 v4, v4, v13
	v_add_f32_e32 v3, v3, v12
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v1, v1, v23
	v_add_f32_e32 v2, v2, v22
	v_add_f32_e32 v8, v8, v21
	v_add_f32_e32 v7, v7, v20
	v_add_f32_e32 v3, v3, v4
	v_add_f32_e32 v4, v5, v6
	v_add_f32_e32 v3, v3, v4
	v_add_f32_e32 v4, v7, v8
	v_add_f32_e32 v1, v2, v1
	v_add_f32_e32 v1, v4, v1
	v_add_f32_e32 v2, v3, v1
	v_mov_b32_e32 v1, 0
	v_lshl_b64 v[0:1], v[0:1], 2
	buffer_store_dword v2, v[0:1], s[8:11], 0 addr64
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
		.amdhsa_next_free_vgpr 40
		.amdhsa_next_free_sgpr 20
		.amdhsa_reserve_vcc 1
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
	.size	bandwidth_8, .Lfunc_end3-bandwidth_8

	.protected	bandwidth_16
	.globl	bandwidth_16
	.p2align	8
	.type	bandwidth_16,@function
bandwidth_16:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	s_lshl_b32 s4, s6, 12
	v_or_b32_e32 v7, s4, v0
	v_ashrrev_i32_e32 v8, 31, v7
	v_lshl_b64 v[5:6], v[7:8], 6
	s_mov_b32 s11, 0x100f000
	s_mov_b32 s10, 0
	s_waitcnt lgkmcnt(0)
	s_mov_b64 s[8:9], s[0:1]
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], 0 addr64
	buffer_load_dwordx4 v[8:11], v[5:6], s[8:11], 0 addr64 offset:48
	buffer_load_dwordx4 v[12:15], v[5:6], s[8:11], 0 addr64 offset:32
	v_mov_b32_e32 v24, s1
	v_add_i32_e32 v32, vcc, s0, v5
	s_mov_b64 s[12:13], 0x4000
	s_mov_b64 s[16:17], 0x38000
	s_mov_b64 s[14:15], s[10:11]
	s_mov_b64 s[18:19], s[10:11]
	v_addc_u32_e32 v33, vcc, v24, v6, vcc
	s_movk_i32 s4, 0x4000
	buffer_load_dwordx4 v[16:19], v[5:6], s[8:11], 0 addr64 offset:16
	buffer_load_dwordx4 v[20:23], v[5:6], s[8:11], s4 addr64
	buffer_load_dwordx4 v[24:27], v[32:33], s[16:19], 0 addr64 offset:48
	s_mov_b64 s[20:21], 0x8000
	s_mov_b64 s[22:23], s[10:11]
	s_mov_b32 s0, 0x8000
	s_mov_b32 s1, 0x18000
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v28, 0, v1
	v_add_f32_e32 v29, 0, v2
	v_add_f32_e32 v30, 0, v3
	v_add_f32_e32 v31, 0, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:48
	s_waitcnt vmcnt(5)
	v_add_f32_e32 v34, 0, v8
	v_add_f32_e32 v35, 0, v9
	v_add_f32_e32 v36, 0, v10
	v_add_f32_e32 v37, 0, v11
	s_waitcnt vmcnt(4)
	v_add_f32_e32 v38, 0, v12
	v_add_f32_e32 v39, 0, v13
	v_add_f32_e32 v40, 0, v14
	v_add_f32_e32 v41, 0, v15
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v23, v31, v23
	v_add_f32_e32 v22, v30, v22
	v_add_f32_e32 v21, v29, v21
	v_add_f32_e32 v20, v28, v20
	buffer_load_dwordx4 v[8:11], v[32:33], s[20:23], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v28, v37, v4
	v_add_f32_e32 v29, v36, v3
	v_add_f32_e32 v30, v35, v2
	v_add_f32_e32 v31, v34, v1
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:32
	buffer_load_dwordx4 v[12:15], v[32:33], s[12:15], 0 addr64 offset:16
	s_mov_b64 s[12:13], 0x14000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v34, v41, v4
	v_add_f32_e32 v35, v40, v3
	v_add_f32_e32 v36, v39, v2
	v_add_f32_e32 v37, v38, v1
	v_add_f32_e32 v1, 0, v16
	v_add_f32_e32 v2, 0, v17
	v_add_f32_e32 v3, 0, v18
	v_add_f32_e32 v4, 0, v19
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v16, v4, v15
	v_add_f32_e32 v17, v3, v14
	v_add_f32_e32 v18, v2, v13
	v_add_f32_e32 v19, v1, v12
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], s0 addr64
	s_mov_b32 s0, 0xc000
	buffer_load_dwordx4 v[12:15], v[5:6], s[8:11], s0 addr64
	v_add_f32_e32 v19, v19, v8
	v_add_f32_e32 v18, v18, v9
	v_add_f32_e32 v17, v17, v10
	v_add_f32_e32 v16, v16, v11
	s_mov_b32 s0, 0x3c000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v20, v20, v1
	v_add_f32_e32 v21, v21, v2
	v_add_f32_e32 v22, v22, v3
	v_add_f32_e32 v23, v23, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:32
	buffer_load_dwordx4 v[8:11], v[32:33], s[20:23], 0 addr64 offset:48
	s_mov_b64 s[20:21], 0xc000
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v23, v23, v15
	v_add_f32_e32 v22, v22, v14
	v_add_f32_e32 v38, v21, v13
	v_add_f32_e32 v39, v20, v12
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v37, v37, v1
	v_add_f32_e32 v36, v36, v2
	v_add_f32_e32 v35, v35, v3
	v_add_f32_e32 v34, v34, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v31, v8
	v_add_f32_e32 v30, v30, v9
	v_add_f32_e32 v29, v29, v10
	v_add_f32_e32 v28, v28, v11
	buffer_load_dwordx4 v[8:11], v[32:33], s[12:15], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v28, v4
	v_add_f32_e32 v41, v29, v3
	v_add_f32_e32 v30, v30, v2
	v_add_f32_e32 v31, v31, v1
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:32
	buffer_load_dwordx4 v[12:15], v[32:33], s[20:23], 0 addr64 offset:16
	s_mov_b64 s[20:21], 0x1c000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v29, v35, v3
	v_add_f32_e32 v35, v37, v1
	v_or_b32_e32 v1, 0x400, v7
	v_add_f32_e32 v28, v34, v4
	v_add_f32_e32 v34, v36, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_lshl_b64 v[20:21], v[1:2], 6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v36, v16, v15
	v_add_f32_e32 v37, v17, v14
	v_add_f32_e32 v42, v18, v13
	v_add_f32_e32 v43, v19, v12
	buffer_load_dwordx4 v[1:4], v[20:21], s[8:11], 0 addr64
	buffer_load_dwordx4 v[12:15], v[5:6], s[8:11], s0 addr64
	s_mov_b32 s0, 0x14000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v39, v39, v1
	v_add_f32_e32 v38, v38, v2
	v_add_f32_e32 v44, v22, v3
	v_add_f32_e32 v45, v23, v4
	buffer_load_dwordx4 v[1:4], v[20:21], s[8:11], 0 addr64 offset:16
	buffer_load_dwordx4 v[16:19], v[20:21], s[8:11], 0 addr64 offset:32
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v43, v43, v1
	v_or_b32_e32 v1, 0x800, v7
	v_add_f32_e32 v42, v42, v2
	v_ashrrev_i32_e32 v2, 31, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v46, v29, v18
	v_add_f32_e32 v47, v28, v19
	v_lshl_b64 v[28:29], v[1:2], 6
	v_add_f32_e32 v37, v37, v3
	v_add_f32_e32 v36, v36, v4
	v_add_f32_e32 v35, v35, v16
	v_add_f32_e32 v34, v34, v17
	buffer_load_dwordx4 v[1:4], v[20:21], s[8:11], 0 addr64 offset:48
	buffer_load_dwordx4 v[16:19], v[28:29], s[8:11], 0 addr64
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v31, v1
	v_add_f32_e32 v30, v30, v2
	v_add_f32_e32 v41, v41, v3
	v_add_f32_e32 v40, v40, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:48
	buffer_load_dwordx4 v[20:23], v[32:33], s[12:15], 0 addr64 offset:32
	s_mov_b64 s[12:13], 0x18000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v40, v4
	v_add_f32_e32 v41, v41, v3
	v_add_f32_e32 v30, v30, v2
	v_add_f32_e32 v31, v31, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v21, v34, v21
	v_add_f32_e32 v20, v35, v20
	v_add_f32_e32 v34, v36, v11
	v_add_f32_e32 v35, v37, v10
	v_add_f32_e32 v36, v42, v9
	v_add_f32_e32 v37, v43, v8
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], s0 addr64
	buffer_load_dwordx4 v[8:11], v[5:6], s[8:11], s1 addr64
	v_add_f32_e32 v23, v47, v23
	v_add_f32_e32 v22, v46, v22
	s_mov_b32 s0, 0x1c000
	s_mov_b32 s1, 0x24000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v4, v45, v4
	v_add_f32_e32 v3, v44, v3
	v_add_f32_e32 v2, v38, v2
	v_add_f32_e32 v1, v39, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v38, v1, v8
	v_add_f32_e32 v39, v2, v9
	v_add_f32_e32 v42, v3, v10
	v_add_f32_e32 v43, v4, v11
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:16
	buffer_load_dwordx4 v[8:11], v[32:33], s[12:15], 0 addr64 offset:32
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v37, v37, v1
	v_add_f32_e32 v36, v36, v2
	v_add_f32_e32 v35, v35, v3
	v_add_f32_e32 v34, v34, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v44, v20, v8
	v_add_f32_e32 v45, v21, v9
	v_add_f32_e32 v46, v22, v10
	v_add_f32_e32 v47, v23, v11
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:48
	buffer_load_dwordx4 v[8:11], v[32:33], s[20:23], 0 addr64 offset:16
	s_mov_b64 s[12:13], 0x24000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v31, v1
	v_add_f32_e32 v30, v30, v2
	v_add_f32_e32 v41, v41, v3
	v_add_f32_e32 v40, v40, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:48
	buffer_load_dwordx4 v[20:23], v[32:33], s[20:23], 0 addr64 offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v34, v34, v11
	v_add_f32_e32 v35, v35, v10
	v_add_f32_e32 v36, v36, v9
	v_add_f32_e32 v37, v37, v8
	s_mov_b64 s[20:21], 0x28000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v40, v4
	v_add_f32_e32 v41, v41, v3
	v_add_f32_e32 v30, v30, v2
	v_add_f32_e32 v31, v31, v1
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], s0 addr64
	buffer_load_dwordx4 v[8:11], v[5:6], s[8:11], s1 addr64
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v23, v47, v23
	v_add_f32_e32 v22, v46, v22
	v_add_f32_e32 v21, v45, v21
	v_add_f32_e32 v20, v44, v20
	s_mov_b32 s0, 0x28000
	s_mov_b32 s1, 0x2c000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v4, v43, v4
	v_add_f32_e32 v3, v42, v3
	v_add_f32_e32 v2, v39, v2
	v_add_f32_e32 v1, v38, v1
	v_add_f32_e32 v38, v1, v16
	v_add_f32_e32 v39, v2, v17
	v_add_f32_e32 v42, v3, v18
	v_add_f32_e32 v43, v4, v19
	buffer_load_dwordx4 v[1:4], v[28:29], s[8:11], 0 addr64 offset:16
	buffer_load_dwordx4 v[16:19], v[28:29], s[8:11], 0 addr64 offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v38, v38, v8
	v_add_f32_e32 v11, v43, v11
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v37, v37, v1
	v_or_b32_e32 v1, 0xc00, v7
	v_add_f32_e32 v36, v36, v2
	v_ashrrev_i32_e32 v2, 31, v1
	v_add_f32_e32 v44, v35, v3
	v_add_f32_e32 v45, v34, v4
	v_lshl_b64 v[34:35], v[1:2], 6
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v46, v20, v16
	v_add_f32_e32 v47, v21, v17
	v_add_f32_e32 v48, v22, v18
	v_add_f32_e32 v49, v23, v19
	buffer_load_dwordx4 v[1:4], v[28:29], s[8:11], 0 addr64 offset:48
	buffer_load_dwordx4 v[16:19], v[34:35], s[8:11], 0 addr64
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v7, v31, v1
	v_add_f32_e32 v28, v30, v2
	v_add_f32_e32 v29, v41, v3
	v_add_f32_e32 v30, v40, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:48
	buffer_load_dwordx4 v[20:23], v[32:33], s[20:23], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v30, v4
	v_add_f32_e32 v41, v29, v3
	v_add_f32_e32 v50, v28, v2
	v_add_f32_e32 v51, v7, v1
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:32
	buffer_load_dwordx4 v[28:31], v[32:33], s[12:15], 0 addr64 offset:16
	s_mov_b64 s[12:13], 0x2c000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v49, v49, v4
	v_add_f32_e32 v48, v48, v3
	v_add_f32_e32 v47, v47, v2
	v_add_f32_e32 v46, v46, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v29, v36, v29
	v_add_f32_e32 v28, v37, v28
	v_add_f32_e32 v36, v42, v10
	v_add_f32_e32 v37, v39, v9
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], s0 addr64
	buffer_load_dwordx4 v[7:10], v[5:6], s[8:11], s1 addr64
	v_add_f32_e32 v31, v45, v31
	v_add_f32_e32 v30, v44, v30
	v_add_f32_e32 v39, v28, v20
	v_add_f32_e32 v42, v29, v21
	v_add_f32_e32 v43, v30, v22
	v_add_f32_e32 v44, v31, v23
	s_mov_b32 s0, 0x34000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v38, v38, v1
	v_add_f32_e32 v37, v37, v2
	v_add_f32_e32 v36, v36, v3
	v_add_f32_e32 v11, v11, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:32
	buffer_load_dwordx4 v[20:23], v[32:33], s[20:23], 0 addr64 offset:48
	s_mov_b64 s[20:21], 0x34000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v45, v46, v1
	v_add_f32_e32 v46, v47, v2
	v_add_f32_e32 v47, v48, v3
	v_add_f32_e32 v48, v49, v4
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v28, v51, v20
	v_add_f32_e32 v29, v50, v21
	v_add_f32_e32 v30, v41, v22
	v_add_f32_e32 v31, v40, v23
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:48
	buffer_load_dwordx4 v[20:23], v[32:33], s[20:23], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v31, v4
	v_add_f32_e32 v41, v30, v3
	v_add_f32_e32 v49, v29, v2
	v_add_f32_e32 v50, v28, v1
	buffer_load_dwordx4 v[1:4], v[32:33], s[12:15], 0 addr64 offset:32
	buffer_load_dwordx4 v[28:31], v[32:33], s[12:15], 0 addr64 offset:16
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v48, v48, v4
	v_add_f32_e32 v47, v47, v3
	v_add_f32_e32 v46, v46, v2
	v_add_f32_e32 v45, v45, v1
	v_add_f32_e32 v1, v11, v10
	v_add_f32_e32 v2, v36, v9
	v_add_f32_e32 v3, v37, v8
	v_add_f32_e32 v4, v38, v7
	v_add_f32_e32 v11, v4, v16
	v_add_f32_e32 v16, v3, v17
	v_add_f32_e32 v17, v2, v18
	v_add_f32_e32 v18, v1, v19
	buffer_load_dwordx4 v[1:4], v[34:35], s[8:11], 0 addr64 offset:16
	buffer_load_dwordx4 v[7:10], v[34:35], s[8:11], 0 addr64 offset:32
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v31, v44, v31
	v_add_f32_e32 v30, v43, v30
	v_add_f32_e32 v29, v42, v29
	v_add_f32_e32 v28, v39, v28
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v19, v28, v1
	v_add_f32_e32 v28, v29, v2
	v_add_f32_e32 v29, v30, v3
	v_add_f32_e32 v30, v31, v4
	buffer_load_dwordx4 v[1:4], v[34:35], s[8:11], 0 addr64 offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v45, v7
	v_add_f32_e32 v36, v46, v8
	v_add_f32_e32 v37, v47, v9
	v_add_f32_e32 v38, v48, v10
	v_add_f32_e32 v22, v29, v22
	v_add_f32_e32 v21, v28, v21
	v_add_f32_e32 v19, v19, v20
	v_add_f32_e32 v23, v30, v23
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v34, v50, v1
	v_add_f32_e32 v35, v49, v2
	v_add_f32_e32 v39, v41, v3
	v_add_f32_e32 v40, v40, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[20:23], 0 addr64 offset:48
	buffer_load_dwordx4 v[7:10], v[32:33], s[20:23], 0 addr64 offset:32
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v40, v40, v4
	v_add_f32_e32 v39, v39, v3
	v_add_f32_e32 v35, v35, v2
	v_add_f32_e32 v34, v34, v1
	buffer_load_dwordx4 v[1:4], v[5:6], s[8:11], s0 addr64
	s_mov_b32 s0, 0x38000
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v36, v36, v8
	v_add_f32_e32 v31, v31, v7
	buffer_load_dwordx4 v[5:8], v[5:6], s[8:11], s0 addr64
	v_add_f32_e32 v10, v38, v10
	v_add_f32_e32 v9, v37, v9
	s_mov_b64 s[8:9], 0x3c000
	v_add_f32_e32 v24, v34, v24
	v_add_f32_e32 v25, v35, v25
	v_add_f32_e32 v26, v39, v26
	v_add_f32_e32 v27, v40, v27
	s_lshl_b32 s0, s6, 8
	v_or_b32_e32 v0, s0, v0
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v18, v18, v4
	v_add_f32_e32 v17, v17, v3
	v_add_f32_e32 v16, v16, v2
	v_add_f32_e32 v1, v11, v1
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v11, v1, v5
	buffer_load_dwordx4 v[1:4], v[32:33], s[16:19], 0 addr64 offset:16
	v_add_f32_e32 v20, v16, v6
	v_add_f32_e32 v28, v17, v7
	v_add_f32_e32 v29, v18, v8
	buffer_load_dwordx4 v[5:8], v[32:33], s[16:19], 0 addr64 offset:32
	v_add_f32_e32 v15, v29, v15
	v_add_f32_e32 v14, v28, v14
	v_add_f32_e32 v13, v20, v13
	v_add_f32_e32 v11, v11, v12
	v_add_f32_e32 v11, v11, v13
	v_add_f32_e32 v12, v14, v15
	v_add_f32_e32 v11, v11, v12
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v30, v19, v1
	v_add_f32_e32 v21, v21, v2
	v_add_f32_e32 v22, v22, v3
	v_add_f32_e32 v23, v23, v4
	buffer_load_dwordx4 v[1:4], v[32:33], s[8:11], 0 addr64 offset:48
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v31, v31, v5
	v_add_f32_e32 v36, v36, v6
	v_add_f32_e32 v9, v9, v7
	v_add_f32_e32 v10, v10, v8
	buffer_load_dwordx4 v[5:8], v[32:33], s[8:11], 0 addr64 offset:32
	buffer_load_dwordx4 v[16:19], v[32:33], s[8:11], 0 addr64 offset:16
	s_mov_b64 s[8:9], s[2:3]
	s_waitcnt vmcnt(2)
	v_add_f32_e32 v4, v27, v4
	v_add_f32_e32 v3, v26, v3
	v_add_f32_e32 v2, v25, v2
	v_add_f32_e32 v1, v24, v1
	v_add_f32_e32 v1, v1, v2
	s_waitcnt vmcnt(1)
	v_add_f32_e32 v8, v10, v8
	v_add_f32_e32 v7, v9, v7
	v_add_f32_e32 v6, v36, v6
	v_add_f32_e32 v5, v31, v5
	s_waitcnt vmcnt(0)
	v_add_f32_e32 v9, v23, v19
	v_add_f32_e32 v10, v22, v18
	v_add_f32_e32 v17, v21, v17
	v_add_f32_e32 v16, v30, v16
	v_add_f32_e32 v12, v16, v17
	v_add_f32_e32 v9, v10, v9
	v_add_f32_e32 v5, v5, v6
	v_add_f32_e32 v6, v7, v8
	v_add_f32_e32 v2, v3, v4
	v_add_f32_e32 v9, v12, v9
	v_add_f32_e32 v5, v5, v6
	v_add_f32_e32 v1, v1, v2
	v_add_f32_e32 v9, v11, v9
	v_add_f32_e32 v1, v5, v1
	v_add_f32_e32 v2, v9, v1
	v_mov_b32_e32 v1, 0
	v_lshl_b64 v[0:1], v[0:1], 2
	buffer_store_dword v2, v[0:1], s[8:11], 0 addr64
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
		.amdhsa_next_free_vgpr 52
		.amdhsa_next_free_sgpr 24
		.amdhsa_reserve_vcc 1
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
	.size	bandwidth_16, .Lfunc_end4-bandwidth_16

	.protected	compute_float
	.globl	compute_float
	.p2align	8
	.type	compute_float,@function
compute_float:
	s_load_dword s1, s[4:5], 0x2
	v_cvt_f32_ubyte0_e32 v1, v0
	s_movk_i32 s0, 0x80
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
.LBB5_1:
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	v_mad_f32 v1, v2, v1, v2
	v_mad_f32 v2, v1, v2, v1
	s_add_i32 s0, s0, -1
	s_cmp_lg_u32 s0, 0
	v_mad_f32 v1, v2, v1, v2
	s_cbranch_scc1 .LBB5_1
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_lshl_b32 s2, s6, 8
	v_or_b32_e32 v2, s2, v0
	v_mov_b32_e32 v3, 0
	v_lshl_b64 v[2:3], v[2:3], 2
	s_mov_b32 s3, 0x100f000
	s_mov_b32 s2, 0
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v1, v[2:3], s[0:3], 0 addr64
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
		.amdhsa_reserve_vcc 0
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
	v_fma_f64 v[1:2], v[3:4], v[1:2], v[3:4]
	s_cmp_lg_u32 s4, 0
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
	s_lshl_b32 s2, s6, 8
	v_or_b32_e32 v3, s2, v0
	v_mov_b32_e32 v4, 0
	v_lshl_b64 v[3:4], v[3:4], 3
	s_mov_b32 s3, 0x100f000
	s_mov_b32 s2, 0
	buffer_store_dwordx2 v[1:2], v[3:4], s[0:3], 0 addr64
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
		.amdhsa_reserve_vcc 0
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
	.size	compute_double, .Lfunc_end6-compute_double

	.protected	compute_int
	.globl	compute_int
	.p2align	8
	.type	compute_int,@function
compute_int:
	s_load_dword s1, s[4:5], 0x2
	s_mov_b32 s0, 64
	v_mov_b32_e32 v1, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v2, s1
.LBB7_1:
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v1, vcc, v1, v2
	v_mul_lo_u32 v2, v1, v2
	;;#ASMSTART
	;;#ASMEND
	v_add_i32_e32 v2, vcc, v2, v1
	v_mul_lo_u32 v1, v2, v1
	s_add_i32 s0, s0, -1
	;;#ASMSTART
	;;#ASMEND
	s_cmp_lg_u32 s0, 0
	v_add_i32_e32 v1, vcc, v1, v2
	s_cbranch_scc1 .LBB7_1
	s_load_dwordx2 s[0:1], s[4:5], 0x0
	s_lshl_b32 s2, s6, 8
	v_or_b32_e32 v2, s2, v0
	v_mov_b32_e32 v3, 0
	v_lshl_b64 v[2:3], v[2:3], 2
	s_mov_b32 s3, 0x100f000
	s_mov_b32 s2, 0
	s_waitcnt lgkmcnt(0)
	buffer_store_dword v1, v[2:3], s[0:3], 0 addr64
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
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         bandwidth_1.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     19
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
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         bandwidth_2.kd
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
    .sgpr_count:     12
    .sgpr_spill_count: 0
    .symbol:         bandwidth_4.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     14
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
    .sgpr_count:     22
    .sgpr_spill_count: 0
    .symbol:         bandwidth_8.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     40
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
    .sgpr_count:     26
    .sgpr_spill_count: 0
    .symbol:         bandwidth_16.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     52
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
    .sgpr_count:     7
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
    .sgpr_count:     7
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
    .sgpr_count:     9
    .sgpr_spill_count: 0
    .symbol:         compute_int.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     4
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx600
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
