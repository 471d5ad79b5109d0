	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	tiles
	.globl	tiles
	.p2align	8
	.type	tiles,@function
tiles:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v1, s6, 16, v0
	v_mov_b32_e32 v2, 0
	v_lshlrev_b64 v[3:4], 2, v[1:2]
	s_mov_b64 s[8:9], 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v1, s1
	v_add_co_u32_e32 v3, vcc, s0, v3
	v_addc_co_u32_e32 v4, vcc, v1, v4, vcc
	s_movk_i32 s0, 0x1000
	v_add_co_u32_e32 v17, vcc, s0, v3
	v_addc_co_u32_e32 v18, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x2000
	v_add_co_u32_e32 v19, vcc, s0, v3
	v_addc_co_u32_e32 v20, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x3000
	v_add_co_u32_e32 v21, vcc, s0, v3
	v_addc_co_u32_e32 v22, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x4000
	v_add_co_u32_e32 v23, vcc, s0, v3
	v_addc_co_u32_e32 v24, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x5000
	global_load_dword v1, v[3:4], off
	global_load_dword v5, v[3:4], off offset:1024
	global_load_dword v6, v[3:4], off offset:2048
	global_load_dword v7, v[3:4], off offset:3072
	global_load_dword v8, v[17:18], off offset:1024
	global_load_dword v9, v[17:18], off offset:2048
	global_load_dword v10, v[17:18], off offset:3072
	global_load_dword v14, v[21:22], off offset:1024
	global_load_dword v11, v[19:20], off
	global_load_dword v12, v[19:20], off offset:1024
	global_load_dword v13, v[19:20], off offset:2048
	global_load_dword v15, v[19:20], off offset:3072
	global_load_dword v16, v[23:24], off offset:-4096
	global_load_dword v25, v[23:24], off
	v_add_co_u32_e32 v17, vcc, s0, v3
	v_addc_co_u32_e32 v18, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x6000
	v_add_co_u32_e32 v33, vcc, s0, v3
	v_addc_co_u32_e32 v34, vcc, 0, v4, vcc
	s_movk_i32 s0, 0x7000
	global_load_dword v27, v[23:24], off offset:1024
	global_load_dword v29, v[23:24], off offset:2048
	global_load_dword v31, v[23:24], off offset:3072
	global_load_dword v32, v[33:34], off offset:-4096
	global_load_dword v36, v[33:34], off
	global_load_dword v37, v[33:34], off offset:1024
	global_load_dword v38, v[33:34], off offset:2048
	global_load_dword v39, v[33:34], off offset:3072
	v_add_co_u32_e32 v23, vcc, s0, v3
	v_addc_co_u32_e32 v24, vcc, 0, v4, vcc
	global_load_dword v28, v[21:22], off offset:2048
	global_load_dword v30, v[21:22], off offset:3072
	global_load_dword v33, v[17:18], off offset:1024
	global_load_dword v34, v[17:18], off offset:2048
	global_load_dword v35, v[17:18], off offset:3072
	global_load_dword v40, v[23:24], off
	global_load_dword v41, v[23:24], off offset:1024
	global_load_dword v42, v[23:24], off offset:2048
	global_load_dword v26, v[19:20], off offset:-4096
	global_load_dword v43, v[23:24], off offset:3072
	v_add_u32_e32 v23, 33, v0
	v_add_u32_e32 v22, 0x42, v0
	v_add_u32_e32 v21, 0x63, v0
	v_add_u32_e32 v20, 0x84, v0
	v_add_u32_e32 v19, 0xa5, v0
	v_add_u32_e32 v18, 0xc6, v0
	v_add_u32_e32 v17, 0xe7, v0
	v_mov_b32_e32 v24, 2
	s_mov_b32 s1, 0
	v_lshlrev_b32_sdwa v17, v24, v17 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v18, v24, v18 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v19, v24, v19 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v20, v24, v20 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v21, v24, v21 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v22, v24, v22 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v23, v24, v23 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v24, 2, v0
	s_mov_b32 s7, 0
.LBB0_1:
	s_mov_b32 s0, s7
	s_and_b32 s7, s7, 1
	v_lshl_or_b32 v44, s7, 15, v24
	s_add_i32 s7, s0, 1
	s_cmp_eq_u32 s0, 7
	s_waitcnt vmcnt(30)
	ds_write2st64_b32 v44, v1, v5 offset1:4
	s_waitcnt vmcnt(28)
	ds_write2st64_b32 v44, v6, v7 offset0:8 offset1:12
	s_waitcnt vmcnt(1)
	ds_write2st64_b32 v44, v26, v8 offset0:16 offset1:20
	ds_write2st64_b32 v44, v9, v10 offset0:24 offset1:28
	ds_write2st64_b32 v44, v11, v12 offset0:32 offset1:36
	ds_write2st64_b32 v44, v13, v15 offset0:40 offset1:44
	ds_write2st64_b32 v44, v16, v14 offset0:48 offset1:52
	ds_write2st64_b32 v44, v28, v30 offset0:56 offset1:60
	ds_write2st64_b32 v44, v25, v27 offset0:64 offset1:68
	ds_write2st64_b32 v44, v29, v31 offset0:72 offset1:76
	ds_write2st64_b32 v44, v32, v33 offset0:80 offset1:84
	ds_write2st64_b32 v44, v34, v35 offset0:88 offset1:92
	ds_write2st64_b32 v44, v36, v37 offset0:96 offset1:100
	ds_write2st64_b32 v44, v38, v39 offset0:104 offset1:108
	ds_write2st64_b32 v44, v40, v41 offset0:112 offset1:116
	s_waitcnt vmcnt(0)
	ds_write2st64_b32 v44, v42, v43 offset0:120 offset1:124
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_scc1 .LBB0_3
	s_lshl_b32 s0, s7, 13
	s_lshl_b64 s[10:11], s[0:1], 2
	v_mov_b32_e32 v1, s11
	v_add_co_u32_e32 v36, vcc, s10, v3
	v_addc_co_u32_e32 v37, vcc, v4, v1, vcc
	v_add_co_u32_e32 v11, vcc, 0x1000, v36
	v_addc_co_u32_e32 v12, vcc, 0, v37, vcc
	v_add_co_u32_e32 v31, vcc, 0x2000, v36
	v_addc_co_u32_e32 v32, vcc, 0, v37, vcc
	v_add_co_u32_e32 v33, vcc, 0x3000, v36
	v_addc_co_u32_e32 v34, vcc, 0, v37, vcc
	v_add_co_u32_e32 v38, vcc, 0x4000, v36
	v_addc_co_u32_e32 v39, vcc, 0, v37, vcc
	v_add_co_u32_e32 v40, vcc, 0x5000, v36
	v_addc_co_u32_e32 v41, vcc, 0, v37, vcc
	v_add_co_u32_e32 v44, vcc, 0x6000, v36
	v_addc_co_u32_e32 v45, vcc, 0, v37, vcc
	v_add_co_u32_e32 v46, vcc, 0x7000, v36
	global_load_dword v1, v[36:37], off
	global_load_dword v5, v[36:37], off offset:1024
	global_load_dword v6, v[36:37], off offset:2048
	global_load_dword v7, v[36:37], off offset:3072
	global_load_dword v26, v[11:12], off
	global_load_dword v8, v[11:12], off offset:1024
	global_load_dword v9, v[11:12], off offset:2048
	global_load_dword v10, v[11:12], off offset:3072
	s_nop 0
	global_load_dword v11, v[31:32], off
	global_load_dword v12, v[31:32], off offset:1024
	global_load_dword v13, v[31:32], off offset:2048
	global_load_dword v15, v[31:32], off offset:3072
	global_load_dword v16, v[33:34], off
	global_load_dword v14, v[33:34], off offset:1024
	global_load_dword v28, v[33:34], off offset:2048
	global_load_dword v30, v[33:34], off offset:3072
	global_load_dword v25, v[38:39], off
	global_load_dword v27, v[38:39], off offset:1024
	global_load_dword v29, v[38:39], off offset:2048
	global_load_dword v31, v[38:39], off offset:3072
	global_load_dword v32, v[40:41], off
	global_load_dword v33, v[40:41], off offset:1024
	global_load_dword v34, v[40:41], off offset:2048
	global_load_dword v35, v[40:41], off offset:3072
	v_addc_co_u32_e32 v47, vcc, 0, v37, vcc
	global_load_dword v36, v[44:45], off
	global_load_dword v37, v[44:45], off offset:1024
	global_load_dword v38, v[44:45], off offset:2048
	global_load_dword v39, v[44:45], off offset:3072
	global_load_dword v40, v[46:47], off
	global_load_dword v41, v[46:47], off offset:1024
	global_load_dword v42, v[46:47], off offset:2048
	global_load_dword v43, v[46:47], off offset:3072
.LBB0_3:
	v_cndmask_b32_e64 v44, 0, 1, s[8:9]
	s_mov_b64 s[10:11], 0x8000
	v_lshlrev_b32_e32 v44, 15, v44
.LBB0_4:
	v_add_u32_e32 v45, v44, v24
	v_add_u32_e32 v47, v44, v23
	v_add_u32_e32 v49, v44, v22
	v_add_u32_e32 v51, v44, v21
	v_add_u32_e32 v53, v44, v20
	v_add_u32_e32 v55, v44, v19
	v_add_u32_e32 v59, v44, v18
	v_add_u32_e32 v57, v44, v17
	ds_read2st64_b32 v[45:46], v45 offset1:4
	ds_read2st64_b32 v[47:48], v47 offset1:4
	ds_read2st64_b32 v[49:50], v49 offset1:4
	ds_read2st64_b32 v[51:52], v51 offset1:4
	ds_read2st64_b32 v[53:54], v53 offset1:4
	ds_read2st64_b32 v[55:56], v55 offset1:4
	ds_read2st64_b32 v[57:58], v57 offset1:4
	ds_read2st64_b32 v[59:60], v59 offset1:4
	s_waitcnt lgkmcnt(7)
	v_add_u32_e32 v2, v45, v2
	s_waitcnt lgkmcnt(6)
	v_lshl_add_u32 v2, v47, 1, v2
	s_waitcnt lgkmcnt(5)
	v_lshl_add_u32 v2, v49, 2, v2
	s_waitcnt lgkmcnt(4)
	v_lshl_add_u32 v2, v51, 3, v2
	s_waitcnt lgkmcnt(3)
	v_lshl_add_u32 v2, v53, 4, v2
	s_waitcnt lgkmcnt(2)
	v_lshl_add_u32 v2, v55, 5, v2
	s_waitcnt lgkmcnt(1)
	v_lshlrev_b32_e32 v45, 7, v57
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u32 v2, v59, 6, v2
	v_add3_u32 v2, v45, v2, v46
	v_lshl_add_u32 v2, v48, 1, v2
	v_lshl_add_u32 v2, v50, 2, v2
	v_lshl_add_u32 v2, v52, 3, v2
	v_lshl_add_u32 v2, v54, 4, v2
	s_add_u32 s10, s10, 0xfffff800
	v_lshl_add_u32 v2, v56, 5, v2
	s_addc_u32 s11, s11, -1
	v_lshl_add_u32 v2, v60, 6, v2
	v_add_u32_e32 v44, 0x800, v44
	s_cmp_eq_u64 s[10:11], 0
	v_lshl_add_u32 v2, v58, 7, v2
	s_cbranch_scc0 .LBB0_4
	s_not_b64 s[8:9], s[8:9]
	s_cmp_lg_u32 s7, 8
	s_cbranch_scc1 .LBB0_1
	s_load_dword s0, s[4:5], 0x1c
	s_waitcnt vmcnt(31)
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
		.amdhsa_group_segment_fixed_size 65536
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
		.amdhsa_next_free_vgpr 61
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
    .group_segment_fixed_size: 65536
    .kernarg_segment_align: 8
    .kernarg_segment_size: 272
    .max_flat_workgroup_size: 256
    .name:           tiles
    .private_segment_fixed_size: 0
    .sgpr_count:     16
    .sgpr_spill_count: 0
    .symbol:         tiles.kd
    .uniform_work_group_size: 1
    .uses_dynamic_stack: false
    .vgpr_count:     61
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
