#pragma once

// The little of HIP that the example kernels use, so that plain clang compiles them with no ROCm installed.

#define __global__ extern "C" __attribute__((global))
#define __device__ __attribute__((device, always_inline)) inline
#define __shared__ __attribute__((shared))
#define __launch_bounds__(threads) __attribute__((amdgpu_flat_work_group_size(1, threads)))

using float4 = float __attribute__((ext_vector_type(4)));

__device__ unsigned thread_x() { return __builtin_amdgcn_workitem_id_x(); }
__device__ unsigned thread_y() { return __builtin_amdgcn_workitem_id_y(); }
__device__ unsigned block_x() { return __builtin_amdgcn_workgroup_id_x(); }
__device__ unsigned block_y() { return __builtin_amdgcn_workgroup_id_y(); }
__device__ unsigned block_z() { return __builtin_amdgcn_workgroup_id_z(); }
__device__ unsigned block_width() { return __builtin_amdgcn_workgroup_size_x(); }
__device__ unsigned block_height() { return __builtin_amdgcn_workgroup_size_y(); }
__device__ unsigned global_x() { return block_x() * block_width() + thread_x(); }
__device__ unsigned global_y() { return block_y() * block_height() + thread_y(); }

__device__ void __syncthreads() {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
