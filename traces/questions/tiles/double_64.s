	.text
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 5
	.protected	tiles
	.globl	tiles
	.p2align	8
	.type	tiles,@function
tiles:
	s_load_dwordx4 s[0:3], s[4:5], 0x0
	v_lshl_or_b32 v34, s6, 14, v0
	v_mov_b32_e32 v35, 0
	v_lshlrev_b64 v[1:2], 4, v[34:35]
	s_mov_b64 s[8:9], 0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v33, vcc, s0, v1
	v_addc_co_u32_e32 v34, vcc, v3, v2, vcc
	v_add_co_u32_e32 v9, vcc, 0x1000, v33
	v_addc_co_u32_e32 v10, vcc, 0, v34, vcc
	v_add_co_u32_e32 v17, vcc, 0x2000, v33
	v_addc_co_u32_e32 v18, vcc, 0, v34, vcc
	v_add_co_u32_e32 v19, vcc, 0x3000, v33
	v_addc_co_u32_e32 v20, vcc, 0, v34, vcc
	v_add_co_u32_e32 v25, vcc, 0x4000, v33
	v_addc_co_u32_e32 v26, vcc, 0, v34, vcc
	v_add_co_u32_e32 v27, vcc, 0x5000, v33
	v_addc_co_u32_e32 v28, vcc, 0, v34, vcc
	v_add_co_u32_e32 v36, vcc, 0x6000, v33
	v_addc_co_u32_e32 v37, vcc, 0, v34, vcc
	v_add_co_u32_e32 v38, vcc, 0x7000, v33
	global_load_dwordx4 v[1:4], v[33:34], off
	global_load_dwordx4 v[5:8], v[9:10], off
	s_nop 0
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	s_nop 0
	global_load_dwordx4 v[17:20], v[25:26], off
	global_load_dwordx4 v[21:24], v[27:28], off
	v_addc_co_u32_e32 v39, vcc, 0, v34, vcc
	global_load_dwordx4 v[25:28], v[36:37], off
	global_load_dwordx4 v[29:32], v[38:39], off
	v_add_u32_e32 v38, 0x41, v0
	v_add_u32_e32 v37, 0x82, v0
	v_add_u32_e32 v36, 0xc3, v0
	v_mov_b32_e32 v39, 2
	s_mov_b32 s1, 0
	v_lshlrev_b32_sdwa v36, v39, v36 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v37, v39, v37 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v38, v39, v38 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_e32 v39, 2, v0
	v_lshlrev_b32_e32 v40, 4, v0
	s_mov_b32 s7, 0
.LBB0_1:
	s_mov_b32 s0, s7
	s_and_b32 s7, s7, 1
	v_lshl_or_b32 v41, s7, 15, v40
	s_add_i32 s7, s0, 1
	s_cmp_eq_u32 s0, 7
	s_waitcnt vmcnt(7)
	ds_write_b128 v41, v[1:4]
	s_waitcnt vmcnt(6)
	ds_write_b128 v41, v[5:8] offset:4096
	s_waitcnt vmcnt(5)
	ds_write_b128 v41, v[9:12] offset:8192
	s_waitcnt vmcnt(4)
	ds_write_b128 v41, v[13:16] offset:12288
	s_waitcnt vmcnt(3)
	ds_write_b128 v41, v[17:20] offset:16384
	s_waitcnt vmcnt(2)
	ds_write_b128 v41, v[21:24] offset:20480
	s_waitcnt vmcnt(1)
	ds_write_b128 v41, v[25:28] offset:24576
	s_waitcnt vmcnt(0)
	ds_write_b128 v41, v[29:32] offset:28672
	s_waitcnt lgkmcnt(0)
	s_barrier
	s_cbranch_scc1 .LBB0_3
	s_lshl_b32 s0, s7, 11
	s_lshl_b64 s[10:11], s[0:1], 4
	v_mov_b32_e32 v1, s11
	v_add_co_u32_e32 v9, vcc, s10, v33
	s_or_b32 s10, s0, 0x100
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v10, vcc, v34, v1, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	v_mov_b32_e32 v1, s11
	v_add_co_u32_e32 v11, vcc, s10, v33
	s_or_b32 s10, s0, 0x200
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v12, vcc, v34, v1, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	global_load_dwordx4 v[1:4], v[9:10], off
	global_load_dwordx4 v[5:8], v[11:12], off
	v_mov_b32_e32 v9, s11
	v_add_co_u32_e32 v17, vcc, s10, v33
	s_or_b32 s10, s0, 0x300
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v18, vcc, v34, v9, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	v_mov_b32_e32 v9, s11
	v_add_co_u32_e32 v19, vcc, s10, v33
	s_or_b32 s10, s0, 0x400
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v20, vcc, v34, v9, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	global_load_dwordx4 v[9:12], v[17:18], off
	global_load_dwordx4 v[13:16], v[19:20], off
	v_mov_b32_e32 v17, s11
	v_add_co_u32_e32 v25, vcc, s10, v33
	s_or_b32 s10, s0, 0x500
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v26, vcc, v34, v17, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	v_mov_b32_e32 v17, s11
	v_add_co_u32_e32 v27, vcc, s10, v33
	s_or_b32 s10, s0, 0x600
	s_mov_b32 s11, s1
	v_addc_co_u32_e32 v28, vcc, v34, v17, vcc
	s_lshl_b64 s[10:11], s[10:11], 4
	global_load_dwordx4 v[17:20], v[25:26], off
	global_load_dwordx4 v[21:24], v[27:28], off
	v_mov_b32_e32 v25, s11
	v_add_co_u32_e32 v41, vcc, s10, v33
	s_or_b32 s0, s0, 0x700
	v_addc_co_u32_e32 v42, vcc, v34, v25, vcc
	s_lshl_b64 s[10:11], s[0:1], 4
	v_mov_b32_e32 v25, s11
	v_add_co_u32_e32 v43, vcc, s10, v33
	v_addc_co_u32_e32 v44, vcc, v34, v25, vcc
	global_load_dwordx4 v[25:28], v[41:42], off
	global_load_dwordx4 v[29:32], v[43:44], off
.LBB0_3:
	v_cndmask_b32_e64 v41, 0, 1, s[8:9]
	v_lshlrev_b32_e32 v44, 15, v41
	v_or_b32_e32 v41, v36, v44
	v_or_b32_e32 v42, v37, v44
	v_or_b32_e32 v43, v38, v44
	s_mov_b64 s[10:11], 0x8000
	v_or_b32_e32 v44, v39, v44
.LBB0_4:
	ds_read2st64_b32 v[45:46], v44 offset1:4
	ds_read2st64_b32 v[47:48], v43 offset1:4
	ds_read2st64_b32 v[49:50], v42 offset1:4
	ds_read2st64_b32 v[51:52], v41 offset1:4
	ds_read2st64_b32 v[53:54], v44 offset0:8 offset1:12
	ds_read2st64_b32 v[55:56], v43 offset0:8 offset1:12
	ds_read2st64_b32 v[57:58], v42 offset0:8 offset1:12
	ds_read2st64_b32 v[59:60], v41 offset0:8 offset1:12
	ds_read2st64_b32 v[61:62], v44 offset0:16 offset1:20
	ds_read2st64_b32 v[63:64], v43 offset0:16 offset1:20
	ds_read2st64_b32 v[65:66], v42 offset0:16 offset1:20
	ds_read2st64_b32 v[67:68], v41 offset0:16 offset1:20
	ds_read2st64_b32 v[69:70], v44 offset0:24 offset1:28
	ds_read2st64_b32 v[71:72], v43 offset0:24 offset1:28
	ds_read2st64_b32 v[73:74], v42 offset0:24 offset1:28
	ds_read2st64_b32 v[75:76], v41 offset0:24 offset1:28
	s_waitcnt lgkmcnt(14)
	v_add_u32_e32 v35, v45, v35
	v_lshl_add_u32 v35, v47, 1, v35
	s_waitcnt lgkmcnt(12)
	v_lshlrev_b32_e32 v45, 3, v51
	v_lshl_add_u32 v35, v49, 2, v35
	v_add3_u32 v35, v45, v35, v46
	v_lshl_add_u32 v35, v48, 1, v35
	v_lshlrev_b32_e32 v51, 3, v52
	v_lshl_add_u32 v35, v50, 2, v35
	s_waitcnt lgkmcnt(11)
	v_add3_u32 v35, v51, v35, v53
	s_waitcnt lgkmcnt(10)
	v_lshl_add_u32 v35, v55, 1, v35
	s_waitcnt lgkmcnt(8)
	v_lshlrev_b32_e32 v52, 3, v59
	v_lshl_add_u32 v35, v57, 2, v35
	v_add3_u32 v35, v52, v35, v54
	v_lshl_add_u32 v35, v56, 1, v35
	v_lshlrev_b32_e32 v59, 3, v60
	v_lshl_add_u32 v35, v58, 2, v35
	s_waitcnt lgkmcnt(7)
	v_add3_u32 v35, v59, v35, v61
	s_waitcnt lgkmcnt(6)
	v_lshl_add_u32 v35, v63, 1, v35
	s_waitcnt lgkmcnt(4)
	v_lshlrev_b32_e32 v60, 3, v67
	v_lshl_add_u32 v35, v65, 2, v35
	v_add3_u32 v35, v60, v35, v62
	v_lshl_add_u32 v35, v64, 1, v35
	v_lshlrev_b32_e32 v67, 3, v68
	v_lshl_add_u32 v35, v66, 2, v35
	s_waitcnt lgkmcnt(3)
	v_add3_u32 v35, v67, v35, v69
	s_waitcnt lgkmcnt(2)
	v_lshl_add_u32 v35, v71, 1, v35
	s_waitcnt lgkmcnt(0)
	v_lshlrev_b32_e32 v68, 3, v75
	v_lshl_add_u32 v35, v73, 2, v35
	v_add3_u32 v35, v68, v35, v70
	s_add_u32 s10, s10, 0xffffe000
	v_lshl_add_u32 v35, v72, 1, v35
	s_addc_u32 s11, s11, -1
	v_lshl_add_u32 v35, v74, 2, v35
	v_add_u32_e32 v41, 0x2000, v41
	v_add_u32_e32 v42, 0x2000, v42
	v_add_u32_e32 v43, 0x2000, v43
	v_add_u32_e32 v44, 0x2000, v44
	s_cmp_eq_u64 s[10:11], 0
	v_lshl_add_u32 v35, v76, 3, v35
	s_cbranch_scc0 .LBB0_4
	s_not_b64 s[8:9], s[8:9]
	s_cmp_lg_u32 s7, 8
	s_cbranch_scc1 .LBB0_1
	s_load_dword s0, s[4:5], 0x1c
	s_waitcnt vmcnt(7)
	v_mov_b32_e32 v1, 0
	v_mov_b32_e32 v2, s3
	s_waitcnt lgkmcnt(0)
	s_and_b32 s0, s0, 0xffff
	s_mul_i32 s6, s6, s0
	v_add_u32_e32 v0, s6, v0
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	v_add_co_u32_e32 v0, vcc, s2, v0
	v_addc_co_u32_e32 v1, vcc, v2, v1, vcc
	global_store_dword v[0:1], v35, off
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
		.amdhsa_next_free_vgpr 77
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
    .vgpr_count:     77
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
