// Needs no HIP headers.
struct dim3 {
  unsigned x, y, z;
};
extern "C" int hipLaunchKernel(const void*, dim3, dim3, void**, unsigned long, void*);

template <class T>
__attribute__((global)) void KERNEL(T* y, T a) {
  y[__builtin_amdgcn_workitem_id_x()] = a;
}
template __attribute__((global)) void KERNEL<float>(float*, float);
template __attribute__((global)) void KERNEL<long>(long*, long);
