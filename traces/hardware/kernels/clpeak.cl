// Family K: clpeak's bandwidth and arithmetic kernels, written afresh from their descriptions. Workgroups have 256
// work-items.

#define LOCAL_ID __builtin_amdgcn_workitem_id_x()
#define GROUP_ID __builtin_amdgcn_workgroup_id_x()

#define FOLD1(v) (v)
#define FOLD2(v) (FOLD1((v).lo) + FOLD1((v).hi))
#define FOLD4(v) (FOLD2((v).lo) + FOLD2((v).hi))
#define FOLD8(v) (FOLD4((v).lo) + FOLD4((v).hi))
#define FOLD16(v) (FOLD8((v).lo) + FOLD8((v).hi))

// Each workgroup sums a chunk of its own, 16 loads a work-item.
#define BANDWIDTH(type, width)                                                \
  kernel void bandwidth_##width(global const type* in, global float* out) { \
    const int first = GROUP_ID * 256 * 16 + LOCAL_ID;                         \
    type sum = 0;                                                             \
    _Pragma("unroll") for (int i = 0; i < 16; ++i) sum += in[first + 256 * i]; \
    out[GROUP_ID * 256 + LOCAL_ID] = FOLD##width(sum);                        \
  }
BANDWIDTH(float, 1)
BANDWIDTH(float2, 2)
BANDWIDTH(float4, 4)
BANDWIDTH(float8, 8)
BANDWIDTH(float16, 16)

static float step_float(float a, float b) { return a * b + a; }
static double step_double(double a, double b) { return a * b + a; }

// The compilers of those logs had no 64-bit multiply-add for this, and kept the multiply and the add apart.
static int step_int(int a, int b) {
  int product = a * b;
  __asm("" : "+v"(product));
  return product + a;
}

// 16 dependent multiply-adds a trip.
#define COMPUTE(type, trips)                                     \
  kernel void compute_##type(global type* out, type x) {         \
    type y = LOCAL_ID;                                           \
    _Pragma("unroll 1") for (int trip = 0; trip < trips; ++trip) { \
      _Pragma("unroll") for (int i = 0; i < 8; ++i) {            \
        x = step_##type(y, x);                                   \
        y = step_##type(x, y);                                   \
      }                                                          \
    }                                                            \
    out[GROUP_ID * 256 + LOCAL_ID] = y;                          \
  }
COMPUTE(float, 128)
COMPUTE(double, 128)
COMPUTE(int, 64)
