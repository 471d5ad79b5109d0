inherits: gcn9
product: Instinct MI100
target: gfx908
clock_mhz: 1502  # documented: ROCm's GPU specifications
compute_units: 120  # documented: ROCm's GPU specifications
cycles:
  multiply32: 8  # measured: clpeak's integer rate (K-040)
  mad64: 8  # assumed: as v_mul_lo_u32
  divide_step32: 4  # assumed: as on gfx942
  double_add: 4  # measured: CLRX's table, at this product's f64 rate of 1/2
  double_multiply: 8  # measured: CLRX's table
  double_transcendental: 16  # assumed: as for f32
  integer64: 4  # measured: CLRX's table
l1:
  latency: 120  # measured: gpu-benches' pointer chase (F-025)
l2:
  kib: 8192  # documented: ROCm's GPU specifications
  channels: 32  # documented: rocprofiler-compute
  hashed: 1  # documented: rocprofiler-compute
  latency: 252  # measured: gpu-benches' pointer chase (F-026); MT4G finds 80 more
  write_latency: 410  # fitted: to stores with one wave a compute unit (F-001)
  bytes_per_cycle: 53  # fitted: to rereading 128 KiB (F-024); the peak is 64
  line_bytes: 64  # measured: the L2's miss counter in family H
  interleave_bytes: 256  # documented: rocprofiler-compute
  ways: 16  # documented: AMD's CDNA white papers
dram:
  gbs: 1228.8  # documented: ROCm's GPU specifications
  read_efficiency: 0.78  # fitted: to clpeak's reads (K-035)
  write_efficiency: 0.9  # fitted: to a stream of stores (F-013)
  latency_ns: 196  # measured: gpu-benches' pointer chase (F-028)
tlb:
  entries: 32  # fitted: gpu-benches' pointer chase slows down past 64 MiB (F-028, F-029)
  miss_latency: 96  # fitted: to gpu-benches' pointer chase (F-028, F-029)
dispatch:
  wave_cycles: 0.5  # assumed: Vega 10's 4 cycles for each shader engine, with eight of them
  group_cycles: 2  # assumed: Vega 10's, halved as for waves
  latency: 60  # fitted: to reads with one wave a compute unit (F-002)
issue:
  scalar_load_dwords: 16  # assumed: as in the gfx942 traces
scalar_cache:
  miss_latency: 196  # measured: MT4G
