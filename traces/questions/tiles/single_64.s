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
	v_add_u32_e32 v11, 33, v0
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v5, s1
	v_add_co_u32_e32 v1, vcc, s0, v3
	v_addc_co_u32_e32 v3, vcc, v5, v4, vcc
	v_add_u32_e32 v10, 0x42, v0
	v_add_u32_e32 v9, 0x63, v0
	v_add_u32_e32 v8, 0x84, v0
	v_add_u32_e32 v7, 0xa5, v0
	v_add_u32_e32 v6, 0xc6, v0
	v_add_u32_e32 v5, 0xe7, v0
	v_mov_b32_e32 v12, 2
	v_lshlrev_b32_e32 v4, 2, v0
	v_lshlrev_b32_sdwa v5, v12, v5 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v6, v12, v6 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v7, v12, v7 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v8, v12, v8 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v9, v12, v9 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v10, v12, v10 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	v_lshlrev_b32_sdwa v11, v12, v11 dst_sel:DWORD dst_unused:UNUSED_PAD src0_sel:DWORD src1_sel:BYTE_0
	s_mov_b32 s1, 0
	s_mov_b32 s7, 0
.LBB0_1:
	s_lshl_b32 s0, s7, 14
	s_lshl_b64 s[8:9], s[0:1], 2
	v_mov_b32_e32 v13, s9
	v_add_co_u32_e32 v12, vcc, s8, v1
	v_addc_co_u32_e32 v13, vcc, v3, v13, vcc
	v_add_co_u32_e32 v14, vcc, 0x1000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	global_load_dword v18, v[12:13], off
	global_load_dword v19, v[12:13], off offset:1024
	global_load_dword v20, v[12:13], off offset:2048
	global_load_dword v21, v[12:13], off offset:3072
	global_load_dword v22, v[14:15], off
	global_load_dword v23, v[14:15], off offset:1024
	global_load_dword v24, v[14:15], off offset:2048
	global_load_dword v25, v[14:15], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0x2000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0x3000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v26, v[14:15], off
	global_load_dword v27, v[14:15], off offset:1024
	global_load_dword v28, v[14:15], off offset:2048
	global_load_dword v29, v[14:15], off offset:3072
	global_load_dword v30, v[16:17], off
	global_load_dword v31, v[16:17], off offset:1024
	global_load_dword v32, v[16:17], off offset:2048
	global_load_dword v33, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0x4000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0x5000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v34, v[14:15], off
	global_load_dword v35, v[14:15], off offset:1024
	global_load_dword v36, v[14:15], off offset:2048
	global_load_dword v37, v[14:15], off offset:3072
	global_load_dword v38, v[16:17], off
	global_load_dword v39, v[16:17], off offset:1024
	global_load_dword v40, v[16:17], off offset:2048
	global_load_dword v41, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0x6000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0x7000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v42, v[14:15], off
	global_load_dword v43, v[14:15], off offset:1024
	global_load_dword v44, v[14:15], off offset:2048
	global_load_dword v45, v[14:15], off offset:3072
	global_load_dword v46, v[16:17], off
	global_load_dword v47, v[16:17], off offset:1024
	global_load_dword v48, v[16:17], off offset:2048
	global_load_dword v49, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0x8000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0x9000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v50, v[14:15], off
	global_load_dword v51, v[14:15], off offset:1024
	global_load_dword v52, v[14:15], off offset:2048
	global_load_dword v53, v[14:15], off offset:3072
	global_load_dword v54, v[16:17], off
	global_load_dword v55, v[16:17], off offset:1024
	global_load_dword v56, v[16:17], off offset:2048
	global_load_dword v57, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0xa000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0xb000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v58, v[14:15], off
	global_load_dword v59, v[14:15], off offset:1024
	global_load_dword v60, v[14:15], off offset:2048
	global_load_dword v61, v[14:15], off offset:3072
	global_load_dword v62, v[16:17], off
	global_load_dword v63, v[16:17], off offset:1024
	global_load_dword v64, v[16:17], off offset:2048
	global_load_dword v65, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0xc000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v16, vcc, 0xd000, v12
	v_addc_co_u32_e32 v17, vcc, 0, v13, vcc
	global_load_dword v66, v[14:15], off
	global_load_dword v67, v[14:15], off offset:1024
	global_load_dword v68, v[14:15], off offset:2048
	global_load_dword v69, v[14:15], off offset:3072
	global_load_dword v70, v[16:17], off
	global_load_dword v71, v[16:17], off offset:1024
	global_load_dword v72, v[16:17], off offset:2048
	global_load_dword v73, v[16:17], off offset:3072
	v_add_co_u32_e32 v14, vcc, 0xe000, v12
	v_addc_co_u32_e32 v15, vcc, 0, v13, vcc
	v_add_co_u32_e32 v12, vcc, 0xf000, v12
	v_addc_co_u32_e32 v13, vcc, 0, v13, vcc
	global_load_dword v16, v[14:15], off
	global_load_dword v17, v[14:15], off offset:1024
	global_load_dword v74, v[14:15], off offset:2048
	global_load_dword v75, v[14:15], off offset:3072
	global_load_dword v76, v[12:13], off
	global_load_dword v77, v[12:13], off offset:1024
	global_load_dword v78, v[12:13], off offset:2048
	global_load_dword v79, v[12:13], off offset:3072
	s_mov_b32 s0, 0
	s_waitcnt vmcnt(62)
	ds_write2st64_b32 v4, v18, v19 offset1:4
	s_waitcnt vmcnt(60)
	ds_write2st64_b32 v4, v20, v21 offset0:8 offset1:12
	s_waitcnt vmcnt(58)
	ds_write2st64_b32 v4, v22, v23 offset0:16 offset1:20
	s_waitcnt vmcnt(56)
	ds_write2st64_b32 v4, v24, v25 offset0:24 offset1:28
	s_waitcnt vmcnt(54)
	ds_write2st64_b32 v4, v26, v27 offset0:32 offset1:36
	s_waitcnt vmcnt(52)
	ds_write2st64_b32 v4, v28, v29 offset0:40 offset1:44
	s_waitcnt vmcnt(50)
	ds_write2st64_b32 v4, v30, v31 offset0:48 offset1:52
	s_waitcnt vmcnt(48)
	ds_write2st64_b32 v4, v32, v33 offset0:56 offset1:60
	s_waitcnt vmcnt(46)
	ds_write2st64_b32 v4, v34, v35 offset0:64 offset1:68
	s_waitcnt vmcnt(44)
	ds_write2st64_b32 v4, v36, v37 offset0:72 offset1:76
	s_waitcnt vmcnt(42)
	ds_write2st64_b32 v4, v38, v39 offset0:80 offset1:84
	s_waitcnt vmcnt(40)
	ds_write2st64_b32 v4, v40, v41 offset0:88 offset1:92
	s_waitcnt vmcnt(38)
	ds_write2st64_b32 v4, v42, v43 offset0:96 offset1:100
	s_waitcnt vmcnt(36)
	ds_write2st64_b32 v4, v44, v45 offset0:104 offset1:108
	s_waitcnt vmcnt(34)
	ds_write2st64_b32 v4, v46, v47 offset0:112 offset1:116
	s_waitcnt vmcnt(32)
	ds_write2st64_b32 v4, v48, v49 offset0:120 offset1:124
	s_waitcnt vmcnt(30)
	ds_write2st64_b32 v4, v50, v51 offset0:128 offset1:132
	s_waitcnt vmcnt(28)
	ds_write2st64_b32 v4, v52, v53 offset0:136 offset1:140
	s_waitcnt vmcnt(26)
	ds_write2st64_b32 v4, v54, v55 offset0:144 offset1:148
	s_waitcnt vmcnt(24)
	ds_write2st64_b32 v4, v56, v57 offset0:152 offset1:156
	s_waitcnt vmcnt(22)
	ds_write2st64_b32 v4, v58, v59 offset0:160 offset1:164
	s_waitcnt vmcnt(20)
	ds_write2st64_b32 v4, v60, v61 offset0:168 offset1:172
	s_waitcnt vmcnt(18)
	ds_write2st64_b32 v4, v62, v63 offset0:176 offset1:180
	s_waitcnt vmcnt(16)
	ds_write2st64_b32 v4, v64, v65 offset0:184 offset1:188
	s_waitcnt vmcnt(14)
	ds_write2st64_b32 v4, v66, v67 offset0:192 offset1:196
	s_waitcnt vmcnt(12)
	ds_write2st64_b32 v4, v68, v69 offset0:200 offset1:204
	s_waitcnt vmcnt(10)
	ds_write2st64_b32 v4, v70, v71 offset0:208 offset1:212
	s_waitcnt vmcnt(8)
	ds_write2st64_b32 v4, v72, v73 offset0:216 offset1:220
	s_waitcnt vmcnt(6)
	ds_write2st64_b32 v4, v16, v17 offset0:224 offset1:228
	s_waitcnt vmcnt(4)
	ds_write2st64_b32 v4, v74, v75 offset0:232 offset1:236
	s_waitcnt vmcnt(2)
	ds_write2st64_b32 v4, v76, v77 offset0:240 offset1:244
	s_waitcnt vmcnt(0)
	ds_write2st64_b32 v4, v78, v79 offset0:248 offset1:252
	s_waitcnt lgkmcnt(0)
	s_barrier
.LBB0_2:
	v_add_u32_e32 v12, s0, v4
	v_add_u32_e32 v14, s0, v11
	v_add_u32_e32 v16, s0, v10
	v_add_u32_e32 v18, s0, v9
	v_add_u32_e32 v20, s0, v8
	v_add_u32_e32 v24, s0, v7
	v_add_u32_e32 v26, s0, v6
	v_add_u32_e32 v22, s0, v5
	ds_read2st64_b32 v[12:13], v12 offset1:4
	ds_read2st64_b32 v[14:15], v14 offset1:4
	ds_read2st64_b32 v[16:17], v16 offset1:4
	ds_read2st64_b32 v[18:19], v18 offset1:4
	ds_read2st64_b32 v[20:21], v20 offset1:4
	ds_read2st64_b32 v[22:23], v22 offset1:4
	ds_read2st64_b32 v[24:25], v24 offset1:4
	ds_read2st64_b32 v[26:27], v26 offset1:4
	s_waitcnt lgkmcnt(7)
	v_add_u32_e32 v2, v12, v2
	s_waitcnt lgkmcnt(6)
	v_lshl_add_u32 v2, v14, 1, v2
	s_waitcnt lgkmcnt(5)
	v_lshl_add_u32 v2, v16, 2, v2
	s_waitcnt lgkmcnt(4)
	v_lshl_add_u32 v2, v18, 3, v2
	s_waitcnt lgkmcnt(3)
	v_lshl_add_u32 v2, v20, 4, v2
	s_waitcnt lgkmcnt(1)
	v_lshl_add_u32 v2, v24, 5, v2
	v_lshlrev_b32_e32 v12, 7, v22
	s_waitcnt lgkmcnt(0)
	v_lshl_add_u32 v2, v26, 6, v2
	v_add3_u32 v2, v12, v2, v13
	v_lshl_add_u32 v2, v15, 1, v2
	v_lshl_add_u32 v2, v17, 2, v2
	v_lshl_add_u32 v2, v19, 3, v2
	v_lshl_add_u32 v2, v21, 4, v2
	v_lshl_add_u32 v2, v25, 5, v2
	s_addk_i32 s0, 0x800
	v_lshl_add_u32 v2, v27, 6, v2
	s_cmp_lg_u32 s0, 0x10000
	v_lshl_add_u32 v2, v23, 7, v2
	s_cbranch_scc1 .LBB0_2
	s_add_i32 s7, s7, 1
	s_cmp_eq_u32 s7, 4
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
		.amdhsa_next_free_vgpr 80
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
    .group_segment_fixed_size: 65536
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
    .vgpr_count:     80
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 2
...

	.end_amdgpu_metadata
