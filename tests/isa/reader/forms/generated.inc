.macro .allocate name, count=1
  .set \name, next_vgpr
  .set next_vgpr, next_vgpr + \count
.endm

.macro _v_add_u32 dst:req, src0:req, src1:req
  .if .option.machine_version_major >= 9
    v_add_u32 \dst, \src0, \src1
  .else
    v_add_u32 \dst, vcc, \src0, \src1
  .endif
.endm

.macro sum_down count
  .if \count
    _v_add_u32 v[sum], \count, v[sum]
    sum_down \count-1
  .endif
.endm

.altmacro
.macro METADATA vgprs
.amdgpu_metadata
---
amdhsa.version: [ 1, 0 ]
amdhsa.kernels:
  - .name: generated
    .symbol: generated.kd
    .vgpr_count: \vgprs   // several keys that LLVM requires are missing
    .args:
    - { .name: y, .size: 8, .offset: 0, .value_kind: global_buffer }
    - { .name: N, .size: 4, .offset: 8, .value_kind: by_value }
...
.end_amdgpu_metadata
.endm
.noaltmacro
