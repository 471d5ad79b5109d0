// Family J: two of BabelStream's kernels, written afresh from their descriptions.

#define GLOBAL_ID (__builtin_amdgcn_workgroup_id_x() * __builtin_amdgcn_workgroup_size_x() + __builtin_amdgcn_workitem_id_x())
#define STREAM kernel __attribute__((amdgpu_flat_work_group_size(1, 1024))) void

STREAM copy(global const double* restrict a, global const double* restrict b, global double* restrict c) {
  c[GLOBAL_ID] = a[GLOBAL_ID];
}

STREAM add(global const double* restrict a, global const double* restrict b, global double* restrict c) {
  c[GLOBAL_ID] = a[GLOBAL_ID] + b[GLOBAL_ID];
}
