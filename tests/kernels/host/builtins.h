// The OpenCL functions that the tests use, for the host.

extern constant size_t host_item, host_group, host_block, host_grid;
void host_barrier(void);

#define get_local_id(dimension) host_item
#define get_group_id(dimension) host_group
#define get_local_size(dimension) host_block
#define get_global_size(dimension) (host_grid * host_block)
#define get_global_id(dimension) (host_group * host_block + host_item)
#define barrier(flags) host_barrier()

#define min __builtin_elementwise_min
#define max __builtin_elementwise_max
#define fmin __builtin_elementwise_min
#define fmax __builtin_elementwise_max
#define fma __builtin_elementwise_fma
#define fabs __builtin_elementwise_abs
#define floor __builtin_elementwise_floor
#define sqrt __builtin_elementwise_sqrt
#define popcount __builtin_popcountg
#define clz(x) __builtin_clzg(x, (int)(8 * sizeof(x)))
#define rotate __builtin_rotateleft32
#define mul_hi(a, b) ((__typeof__(a))((unsigned __int128)(a) * (b) >> 8 * sizeof(a)))

#define atomic_add __sync_fetch_and_add
#define atom_add __sync_fetch_and_add
#define atomic_sub __sync_fetch_and_sub
#define atomic_inc(pointer) __sync_fetch_and_add(pointer, 1)
#define atomic_or __sync_fetch_and_or
#define atomic_xor __sync_fetch_and_xor
#define atomic_min(pointer, value) __atomic_fetch_min(pointer, value, __ATOMIC_RELAXED)
#define atomic_max(pointer, value) __atomic_fetch_max(pointer, value, __ATOMIC_RELAXED)
#define atomic_cmpxchg __sync_val_compare_and_swap
