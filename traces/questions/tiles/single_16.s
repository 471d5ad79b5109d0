	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	tiles
	.globl	tiles
	.p2align	8
	.type	tiles,@function
tiles:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v1, s6, 14, v0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b64 v[3:4], 4, v[1:2]
	v_add_u32_e32 v7, 0x41, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v1, vcc, s0, v3
	v_addc_co_u32_e32 v3, vcc, v5, v4, vcc
	v_add_u32_e32 v6, 0x82, v0
	v_add_u32_e32 v5, 0xc3, v0
	v_mov_b32_e32 v8, 2
	v_lshlrev_b32_e32 v4, 4, v0
	v_lshlrev_b32_sdwa v5, v8, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v6, v8, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v7, v8, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v8, 2, v0
	s_mov_b32 s1, 0
	s_mov_b32 s7, 0
.LBB0_1:
	s_lshl_b32 s0, s7, 10
	s_lshl_b64 s[8:9], s[0:1], 4
	v_mov_b32_e32 v9, s9
	v_add_co_u32_e32 v17, vcc, s8, v1
	s_or_b32 s8, s0, 0x100
	s_mov_b32 s9, s1
	v_addc_co_u32_e32 v18, vcc, v3, v9, vcc
	s_lshl_b64 s[8:9], s[8:9], 4
	v_mov_b32_e32 v9, s9
	v_add_co_u32_e32 v19, vcc, s8, v1
	s_or_b32 s8, s0, 0x200
	s_mov_b32 s9, s1
	v_addc_co_u32_e32 v20, vcc, v3, v9, vcc
	s_lshl_b64 s[8:9], s[8:9], 4
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	v_mov_b32_e32 v17, s9
	v_add_co_u32_e32 v25, vcc, s8, v1
	s_or_b32 s0, s0, 0x300
	v_addc_co_u32_e32 v26, vcc, v3, v17, vcc
	s_lshl_b64 s[8:9], s[0:1], 4
	v_mov_b32_e32 v17, s9
	v_add_co_u32_e32 v27, vcc, s8, v1
	v_addc_co_u32_e32 v28, vcc, v3, v17, vcc
	global_load_dwordx4 v[17:20], v[25:26], off
	global_load_dwordx4 v[21:24], v[27:28], off
	s_mov_b32 s0, 0
	s_waitcnt vmcnt(3)
	ds_write_b128 v4, v[9:12]
	s_waitcnt vmcnt(2)
	ds_write_b128 v4, v[13:16] offset:4096
	s_waitcnt vmcnt(1)
	ds_write_b128 v4, v[17:20] offset:8192
	s_waitcnt vmcnt(0)
	ds_write_b128 v4, v[21:24] offset:12288
	s_waitcnt lgkmcnt(0)
	s_barrier
.LBB0_2:
	v_add_u32_e32 v33, s0, v8
	v_add_u32_e32 v35, s0, v7
	v_add_u32_e32 v37, s0, v6
	v_add_u32_e32 v39, s0, v5
	ds_read2st64_b32 v[9:10], v33 offset1:4
	ds_read2st64_b32 v[11:12], v35 offset1:4
	ds_read2st64_b32 v[13:14], v37 offset1:4
	ds_read2st64_b32 v[15:16], v39 offset1:4
	ds_read2st64_b32 v[17:18], v33 offset0:8 offset1:12
	ds_read2st64_b32 v[19:20], v35 offset0:8 offset1:12
	ds_read2st64_b32 v[21:22], v37 offset0:8 offset1:12
	ds_read2st64_b32 v[23:24], v39 offset0:8 offset1:12
	ds_read2st64_b32 v[25:26], v33 offset0:16 offset1:20
	ds_read2st64_b32 v[27:28], v35 offset0:16 offset1:20
	ds_read2st64_b32 v[29:30], v37 offset0:16 offset1:20
	ds_read2st64_b32 v[31:32], v39 offset0:16 offset1:20
	ds_read2st64_b32 v[33:34], v33 offset0:24 offset1:28
	ds_read2st64_b32 v[35:36], v35 offset0:24 offset1:28
	ds_read2st64_b32 v[37:38], v37 offset0:24 offset1:28
	ds_read2st64_b32 v[39:40], v39 offset0:24 offset1:28
	s_waitcnt lgkmcnt(14)
	v_add_u32_e32 v2, v9, v2
	v_lshl_add_u32 v2, v11, 1, v2
	s_waitcnt lgkmcnt(12)
	v_lshlrev_b32_e32 v9, 3, v15
	v_lshl_add_u32 v2, v13, 2, v2
	v_add3_u32 v2, v9, v2, v10
	v_lshl_add_u32 v2, v12, 1, v2
	v_lshlrev_b32_e32 v15, 3, v16
	v_lshl_add_u32 v2, v14, 2, v2
	s_waitcnt lgkmcnt(11)
	v_add3_u32 v2, v15, v2, v17
	s_waitcnt lgkmcnt(10)
	v_lshl_add_u32 v2, v19, 1, v2
	s_waitcnt lgkmcnt(8)
	v_lshlrev_b32_e32 v16, 3, v23
	v_lshl_add_u32 v2, v21, 2, v2
	v_add3_u32 v2, v16, v2, v18
	v_lshl_add_u32 v2, v20, 1, v2
	v_lshlrev_b32_e32 v23, 3, v24
	v_lshl_add_u32 v2, v22, 2, v2
	s_waitcnt lgkmcnt(7)
	v_add3_u32 v2, v23, v2, v25
	s_waitcnt lgkmcnt(6)
	v_lshl_add_u32 v2, v27, 1, v2
	s_waitcnt lgkmcnt(4)
	v_lshlrev_b32_e32 v24, 3, v31
	v_lshl_add_u32 v2, v29, 2, v2
	v_add3_u32 v2, v24, v2, v26
	v_lshl_add_u32 v2, v28, 1, v2
	v_lshlrev_b32_e32 v31, 3, v32
	v_lshl_add_u32 v2, v30, 2, v2
	s_waitcnt lgkmcnt(3)
	v_add3_u32 v2, v31, v2, v33
	s_waitcnt lgkmcnt(2)
	v_lshl_add_u32 v2, v35, 1, v2
	s_waitcnt lgkmcnt(0)
	v_lshlrev_b32_e32 v32, 3, v39
	v_lshl_add_u32 v2, v37, 2, v2
	v_add3_u32 v2, v32, v2, v34
	v_lshl_add_u32 v2, v36, 1, v2
	s_addk_i32 s0, 0x2000
	v_lshl_add_u32 v2, v38, 2, v2
	s_cmpk_lg_i32 s0, 0x4000
	v_lshl_add_u32 v2, v40, 3, v2
	s_cbranch_scc1 .LBB0_2
	s_add_i32 s7, s7, 1
	s_cmp_eq_u32 s7, 16
	s_barrier
	s_cbranch_scc0 .LBB0_1
	s_load_dword s0, s[4:5], 0x1c
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v3, s3
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, s6, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_endpgm
	.section	.rodata,"a",@progbits
	.p2align	6, 0x0
	.amdhsa_kernel tiles
		.amdhsa_group_segment_fixed_size 16384
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 272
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
		.amdhsa_next_free_vgpr 41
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
.Lfunc_end0:
	.size	tiles, .Lfunc_end0-tiles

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
      - .offset:         16
        .size:           4
        .value_kind:     hidden_block_count_x
      - .offset:         20
        .size:           4
        .value_kind:     hidden_block_count_y
      - .offset:         24
        .size:           4
        .value_kind:     hidden_block_count_z
      - .offset:         28
        .size:           2
        .value_kind:     hidden_group_size_x
      - .offset:         30
        .size:           2
        .value_kind:     hidden_group_size_y
      - .offset:         32
        .size:           2
        .value_kind:     hidden_group_size_z
      - .offset:         34
        .size:           2
        .value_kind:     hidden_remainder_x
      - .offset:         36
        .size:           2
        .value_kind:     hidden_remainder_y
      - .offset:         38
        .size:           2
        .value_kind:     hidden_remainder_z
      - .offset:         56
        .size:           8
        .value_kind:     hidden_global_offset_x
      - .offset:         64
        .size:           8
        .value_kind:     hidden_global_offset_y
      - .offset:         72
        .size:           8
        .value_kind:     hidden_global_offset_z
      - .offset:         80
        .size:           2
        .value_kind:     hidden_grid_dims
    .group_segment_fixed_size: 16384
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 256
    .name:           tiles
    .private_segment_fixed_size: 0
    .sgpr_count:     14
    .sgpr_spill_count: 0
    .symbol:         tiles.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     41
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
