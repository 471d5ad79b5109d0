	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	pagerank
	.globl	pagerank
	.p2align	8
	.type	pagerank,@function
pagerank:
	s_load_dword s0, s[4:5], 0x44
	s_load_dwordx8 s[8:15], s[4:5], 0x0
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v4, 0x3e19999a
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_lshl_u32 v9, s6, v0, 3
	v_lshlrev_b64 v[12:13], 2, v[9:10]
	v_mov_b32_e32 v0, s9
	v_add_co_u32_e32 v14, vcc, s8, v12
	v_addc_co_u32_e32 v15, vcc, v0, v13, vcc
	global_load_dwordx4 v[5:8], v[14:15], off
	global_load_dwordx4 v[0:3], v[14:15], off offset:16
	global_load_dword v16, v[14:15], off offset:32
	s_waitcnt vmcnt(2)
	v_cmp_lt_u32_e32 vcc, v5, v6
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_4
	v_mov_b32_e32 v9, v5
	v_lshlrev_b64 v[14:15], 1, v[9:10]
	v_mov_b32_e32 v4, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v4, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_2:
	global_load_ushort v4, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v5, 1, v5
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v5, v6
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v4, 2, v4
	global_load_dword v9, v4, s[12:13]
	global_load_dword v11, v4, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v9, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_2
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v4, 0x3e19999a
	v_fmac_f32_e32 v4, 0x3f59999a, v10
.LBB0_4:
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_u32_e32 vcc, v6, v7
	v_mov_b32_e32 v5, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_8
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, v6
	v_lshlrev_b64 v[14:15], 1, v[9:10]
	v_mov_b32_e32 v5, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v5, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_6:
	global_load_ushort v5, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v6, 1, v6
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v6, v7
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v5, 2, v5
	global_load_dword v9, v5, s[12:13]
	global_load_dword v11, v5, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v9, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_6
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v5, 0x3e19999a
	v_fmac_f32_e32 v5, 0x3f59999a, v10
.LBB0_8:
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_u32_e32 vcc, v7, v8
	v_mov_b32_e32 v6, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_12
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, v7
	v_lshlrev_b64 v[14:15], 1, v[9:10]
	v_mov_b32_e32 v6, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v6, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_10:
	global_load_ushort v6, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v7, 1, v7
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v7, v8
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v6, 2, v6
	global_load_dword v9, v6, s[12:13]
	global_load_dword v11, v6, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v9, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_10
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v6, 0x3e19999a
	v_fmac_f32_e32 v6, 0x3f59999a, v10
.LBB0_12:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(1)
	v_cmp_lt_u32_e32 vcc, v8, v0
	v_mov_b32_e32 v7, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_16
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, v8
	v_lshlrev_b64 v[14:15], 1, v[9:10]
	v_mov_b32_e32 v7, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v7, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_14:
	global_load_ushort v7, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v8, 1, v8
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v8, v0
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v7, 2, v7
	global_load_dword v9, v7, s[12:13]
	global_load_dword v11, v7, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v9, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_14
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v7, 0x3e19999a
	v_fmac_f32_e32 v7, 0x3f59999a, v10
.LBB0_16:
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_u32_e32 vcc, v0, v1
	v_mov_b32_e32 v8, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_20
	v_mov_b32_e32 v9, 0
	v_mov_b32_e32 v8, v0
	v_lshlrev_b64 v[10:11], 1, v[8:9]
	v_mov_b32_e32 v8, s11
	v_add_co_u32_e32 v10, vcc, s10, v10
	v_addc_co_u32_e32 v11, vcc, v8, v11, vcc
	s_mov_b64 s[2:3], 0
.LBB0_18:
	global_load_ushort v8, v[10:11], off
	v_add_co_u32_e32 v10, vcc, 2, v10
	v_add_u32_e32 v0, 1, v0
	v_addc_co_u32_e32 v11, vcc, 0, v11, vcc
	v_cmp_ge_u32_e32 vcc, v0, v1
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v8, 2, v8
	global_load_dword v14, v8, s[12:13]
	global_load_dword v15, v8, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v9, v14, v15
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_18
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v8, 0x3e19999a
	v_fmac_f32_e32 v8, 0x3f59999a, v9
.LBB0_20:
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_u32_e32 vcc, v1, v2
	v_mov_b32_e32 v9, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_24
	v_mov_b32_e32 v10, 0
	v_mov_b32_e32 v9, v1
	v_lshlrev_b64 v[14:15], 1, v[9:10]
	v_mov_b32_e32 v0, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v0, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_22:
	global_load_ushort v0, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v1, 1, v1
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v1, v2
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v9, v0, s[12:13]
	global_load_dword v11, v0, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v10, v9, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_22
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v9, 0x3e19999a
	v_fmac_f32_e32 v9, 0x3f59999a, v10
.LBB0_24:
	s_or_b64 exec, exec, s[0:1]
	v_cmp_lt_u32_e32 vcc, v2, v3
	v_mov_b32_e32 v10, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_28
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, v2
	v_lshlrev_b64 v[10:11], 1, v[0:1]
	v_mov_b32_e32 v0, s11
	v_add_co_u32_e32 v10, vcc, s10, v10
	v_addc_co_u32_e32 v11, vcc, v0, v11, vcc
	s_mov_b64 s[2:3], 0
.LBB0_26:
	global_load_ushort v0, v[10:11], off
	v_add_co_u32_e32 v10, vcc, 2, v10
	v_add_u32_e32 v2, 1, v2
	v_addc_co_u32_e32 v11, vcc, 0, v11, vcc
	v_cmp_ge_u32_e32 vcc, v2, v3
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v14, v0, s[12:13]
	global_load_dword v15, v0, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v1, v14, v15
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_26
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v10, 0x3e19999a
	v_fmac_f32_e32 v10, 0x3f59999a, v1
.LBB0_28:
	s_or_b64 exec, exec, s[0:1]
	s_waitcnt vmcnt(0)
	v_cmp_lt_u32_e32 vcc, v3, v16
	v_mov_b32_e32 v11, 0x3e19999a
	s_and_saveexec_b64 s[0:1], vcc
	s_cbranch_execz .LBB0_32
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v0, v3
	v_lshlrev_b64 v[14:15], 1, v[0:1]
	v_mov_b32_e32 v0, s11
	v_add_co_u32_e32 v14, vcc, s10, v14
	v_addc_co_u32_e32 v15, vcc, v0, v15, vcc
	s_mov_b64 s[2:3], 0
.LBB0_30:
	global_load_ushort v0, v[14:15], off
	v_add_co_u32_e32 v14, vcc, 2, v14
	v_add_u32_e32 v3, 1, v3
	v_addc_co_u32_e32 v15, vcc, 0, v15, vcc
	v_cmp_ge_u32_e32 vcc, v3, v16
	s_or_b64 s[2:3], vcc, s[2:3]
	s_waitcnt vmcnt(0)
	v_lshlrev_b32_e32 v0, 2, v0
	global_load_dword v2, v0, s[12:13]
	global_load_dword v11, v0, s[14:15]
	s_waitcnt vmcnt(0)
	v_fmac_f32_e32 v1, v2, v11
	s_andn2_b64 exec, exec, s[2:3]
	s_cbranch_execnz .LBB0_30
	s_or_b64 exec, exec, s[2:3]
	v_mov_b32_e32 v11, 0x3e19999a
	v_fmac_f32_e32 v11, 0x3f59999a, v1
.LBB0_32:
	s_or_b64 exec, exec, s[0:1]
	s_load_dwordx2 s[0:1], s[4:5], 0x28
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v0, vcc, s0, v12
	v_addc_co_u32_e32 v1, vcc, v1, v13, vcc
	global_store_dwordx4 v[0:1], v[4:7], off
	global_store_dwordx4 v[0:1], v[8:11], off offset:16
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel pagerank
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
		.amdhsa_next_free_vgpr 17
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
.Lfunc_end0:
	.size	pagerank, .Lfunc_end0-pagerank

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
      - .address_space:  global
        .offset:         40
        .size:           8
        .value_kind:     global_buffer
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
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 312
    .max_flat_workgroup_size: 1024
    .name:           pagerank
    .private_segment_fixed_size: 0
    .sgpr_count:     20
    .sgpr_spill_count: 0
    .symbol:         pagerank.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     17
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
