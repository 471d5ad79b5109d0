// Kernels that make the compiler insert many kinds of wait and nop. They are checked, never run.

#pragma OPENCL EXTENSION cl_khr_fp16 : enable

typedef float float4v __attribute__((ext_vector_type(4)));
typedef float float16v __attribute__((ext_vector_type(16)));
typedef double double4v __attribute__((ext_vector_type(4)));
typedef half half4v __attribute__((ext_vector_type(4)));

static int lane(void) { return __builtin_amdgcn_workitem_id_x(); }

kernel void divide(global float* x, global const double* y, global long* z, long d) {
  int i = lane();
  x[i] = x[i] / x[i + 64] + (float)(y[i] / y[i + 64]);
  z[i] = z[i] / d;
}

kernel void transcend(global float4v* x) {
  float4v v = x[lane()];
  x[lane()] = v * __builtin_amdgcn_rcpf(v.x) + __builtin_amdgcn_sinf(v.y);
  x[lane() + 64] = v + 1.0f;
}

kernel void pick_lanes(global int* x, int n) {
  int v = x[lane()];
  for (int k = 0; k < n; ++k) v += __builtin_amdgcn_readlane(v * 3, __builtin_amdgcn_readfirstlane(v + k));
  x[__builtin_amdgcn_readfirstlane(v)] = v;
}

kernel void gather_rows(global const int* a, global const int* b, constant int* table, global int* out, int n) {
  local int tile[256];
  int sum = 0;
  for (int k = 0; k < n; ++k) {
    int i = lane() + 64 * k;
    tile[lane()] = a[b[i]] + a[b[i + 7]] * table[k];
    if (sum > 100) sum -= tile[(lane() + 1) & 255] * tile[(lane() + 9) & 255];
    sum += b[sum & 63];
  }
  out[lane()] = sum;
}

#ifndef __GFX6__
__attribute__((noinline)) static int either(const int* p) { return p[0] * p[3]; }

kernel void generic_pointers(global int* x, int which) {
  local int shared[64];
  shared[lane()] = x[lane()];
  const int* p = which ? (const int*)shared : (const int*)x;
  x[lane()] = p[lane()] + either(p);
}

#ifndef __GFX7__
kernel void scan(global int* x) {
  int v = x[lane()];
  v += __builtin_amdgcn_update_dpp(0, v, 0x111, 15, 15, true);
  v += __builtin_amdgcn_update_dpp(0, v, 0x112, 15, 15, true);
  v ^= __builtin_amdgcn_update_dpp(0, v, 0x114, 15, 15, true);
  x[lane()] = __builtin_amdgcn_ds_bpermute(v, v);
}
#endif
#endif

#if defined(__gfx908__) || defined(__gfx90a__) || defined(__gfx942__)
kernel void dot(global int* x) {
  int v = __builtin_amdgcn_sdot4(x[lane()], x[lane() + 64], 0, false);
  x[lane()] = __builtin_amdgcn_sdot4(v, v, 1, false) * 3;
}

kernel void matrices(global float4v* small, global float16v* large, global const half4v* h, int n) {
  float4v a = small[lane()];
  float16v b = large[lane()];
  for (int k = 0; k < n; ++k) {
    a = __builtin_amdgcn_mfma_f32_4x4x1f32(a.x, b.s3, a, 0, 0, 0);
    a = __builtin_amdgcn_mfma_f32_16x16x16f16(h[k], h[lane()], a + 1.0f, 0, 0, 0);
    b = __builtin_amdgcn_mfma_f32_32x32x2f32(a.y, a.z, b, 0, 0, 0);
    b = __builtin_amdgcn_mfma_f32_32x32x8f16(h[k + 1], h[lane()], b, 0, 0, 0);
    small[k] = __builtin_amdgcn_mfma_f32_16x16x4f32(b.s0, a.w, a, 0, 0, 0);
  }
  large[lane()] = b;
}
#endif

#if defined(__gfx90a__) || defined(__gfx942__)
kernel void double_matrices(global double4v* x, global double* y) {
  double s = __builtin_amdgcn_mfma_f64_4x4x4f64(y[lane()], y[0], 0, 0, 0, 0);
  s = __builtin_amdgcn_mfma_f64_4x4x4f64(y[1], y[2], s, 0, 0, 0);
  y[lane()] = s;
  double4v v = __builtin_amdgcn_mfma_f64_16x16x4f64(s, s, x[lane()], 0, 0, 0);
  x[lane()] = __builtin_amdgcn_mfma_f64_16x16x4f64(v.x * s + v.y, s, v, 0, 0, 0);
}
#endif
