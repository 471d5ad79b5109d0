; gfx906
	.amdgcn_target "amdgcn-amd-amdhsa--gfx906"
	.amdhsa_code_object_version 4

	.text
	.p2align 8
	.protected _Z10weigh_rows5TablePi
	.globl _Z10weigh_rows5TablePi
	.type _Z10weigh_rows5TablePi,@function
_Z10weigh_rows5TablePi:
	s_load_dword s0, s[4:5], 0x10
	s_load_dword s1, s[4:5], 0x0
	s_waitcnt lgkmcnt(0)
	s_sext_i32_i16 s6, s0
	s_cmp_gt_i32 s6, 0
	s_sext_i32_i8 s7, s1
	s_cbranch_scc1 .Lat_6d30
	v_mov_b32_e32 v1, 0
	s_mov_b64 s[2:3], 0
	s_branch .Lat_6d34
.Lat_6d30:
	s_mov_b64 s[2:3], -1
.Lat_6d34:
	s_load_dwordx2 s[0:1], s[4:5], 0x18
	s_andn2_b64 vcc, exec, s[2:3]
	v_mov_b32_e32 v2, s7
	s_cbranch_vccnz .Lat_6db8
	s_load_dwordx2 s[2:3], s[4:5], 0x8
	v_lshlrev_b32_e32 v1, 3, v0
	v_mov_b32_e32 v2, s7
	s_waitcnt lgkmcnt(0)
	global_load_dwordx2 v[4:5], v1, s[2:3]
	v_mov_b32_e32 v1, 0
	s_getpc_b64 s[2:3]
	s_add_u32 s2, s2, weights@rel32@lo+4
	s_addc_u32 s3, s3, weights@rel32@hi+12
.Lat_6d7c:
	s_waitcnt vmcnt(0)
	global_load_dword v3, v[4:5], off
	s_load_dword s4, s[2:3], 0x0
	s_add_i32 s6, s6, -1
	s_add_u32 s2, s2, 4
	v_add_co_u32_e32 v4, vcc, 4, v4
	s_addc_u32 s3, s3, 0
	s_cmp_eq_u32 s6, 0
	v_addc_co_u32_e32 v5, vcc, 0, v5, vcc
	s_waitcnt vmcnt(0) lgkmcnt(0)
	v_mad_u64_u32 v[2:3], s[4:5], v3, s4, v[2:3]
	s_cbranch_scc0 .Lat_6d7c
.Lat_6db8:
	v_lshlrev_b64 v[0:1], 2, v[0:1]
	s_waitcnt lgkmcnt(0)
	v_mov_b32_e32 v3, s1
	v_add_co_u32_e32 v0, vcc, s0, v0
	v_addc_co_u32_e32 v1, vcc, v3, v1, vcc
	global_store_dword v[0:1], v2, off
	s_getpc_b64 s[0:1]
	s_add_u32 s0, s0, calls@rel32@lo+4
	s_addc_u32 s1, s1, calls@rel32@hi+12
	v_mov_b32_e32 v0, 0
	v_mov_b32_e32 v1, 1
	global_atomic_add v0, v1, s[0:1]
	s_endpgm
	.size _Z10weigh_rows5TablePi, .-_Z10weigh_rows5TablePi

	.set gcnsim.offset.rodata, 0x1540
	.section .rodata,"a",@progbits
	.p2align 6
	.zero 256
	.amdhsa_kernel _Z10weigh_rows5TablePi
		.amdhsa_group_segment_fixed_size 0
		.amdhsa_private_segment_fixed_size 0
		.amdhsa_kernarg_size 32
		.amdhsa_user_sgpr_private_segment_buffer 1
		.amdhsa_user_sgpr_dispatch_ptr 0
		.amdhsa_user_sgpr_queue_ptr 0
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_user_sgpr_dispatch_id 0
		.amdhsa_user_sgpr_flat_scratch_init 0
		.amdhsa_user_sgpr_private_segment_size 0
		.amdhsa_user_sgpr_count 6
		.amdhsa_system_sgpr_private_segment_wavefront_offset 0
		.amdhsa_system_sgpr_workgroup_id_x 1
		.amdhsa_system_sgpr_workgroup_id_y 0
		.amdhsa_system_sgpr_workgroup_id_z 0
		.amdhsa_system_sgpr_workgroup_info 0
		.amdhsa_system_vgpr_workitem_id 0
		.amdhsa_next_free_vgpr 8
		.amdhsa_next_free_sgpr 10
		.amdhsa_reserve_vcc 1
		.amdhsa_reserve_flat_scratch 1
		.amdhsa_float_round_mode_32 0
		.amdhsa_float_round_mode_16_64 0
		.amdhsa_float_denorm_mode_32 3
		.amdhsa_float_denorm_mode_16_64 3
		.amdhsa_dx10_clamp 1
		.amdhsa_ieee_mode 1
		.amdhsa_fp16_overflow 0
	.end_amdhsa_kernel

	.set gcnsim.offset.data, 0x92c0
	.section .data,"aw",@progbits
	.p2align 6
	.protected calls
	.globl calls
	.type calls,@object
	.size calls, 4
calls:
	.long 0x00000028

	.set gcnsim.offset.bss, 0x92d0
	.section .bss,"aw",@nobits
	.p2align 4
	.protected weights
	.globl weights
	.type weights,@object
	.size weights, 16
weights:
	.zero 16
	.amdgpu_metadata
---
amdhsa.kernels:
  - .args:
      - .offset:         0
        .size:           24
        .value_kind:     by_value
      - .address_space:  global
        .offset:         24
        .size:           8
        .value_kind:     global_buffer
    .group_segment_fixed_size: 0
    .kernarg_segment_align: 8
    .kernarg_segment_size: 32
    .language:       OpenCL C
    .language_version:
      - 2
      - 0
    .max_flat_workgroup_size: 1024
    .name:           _Z10weigh_rows5TablePi
    .private_segment_fixed_size: 0
    .sgpr_count:     10
    .sgpr_spill_count: 0
    .symbol:         _Z10weigh_rows5TablePi.kd
    .uses_dynamic_stack: false
    .vgpr_count:     6
    .vgpr_spill_count: 0
    .wavefront_size: 64
amdhsa.target:   amdgcn-amd-amdhsa--gfx906
amdhsa.version:
  - 1
  - 1
...
	.end_amdgpu_metadata
