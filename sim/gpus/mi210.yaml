inherits: gcn9
product: Instinct MI210
target: gfx90a
clock_mhz: 1700  # documented: ROCm's GPU specifications
compute_units: 104  # documented: ROCm's GPU specifications
cycles:
  multiply32: 4  # assumed: as LLVM models it
  mad64: 4  # assumed: as on gfx942
  divide_step32: 4  # assumed
  save_exec: 4  # assumed: as on gfx942
  double_add: 4  # assumed: as the multiply
  double_multiply: 4  # measured: clpeak's f64 rate is that of unpacked f32
  double_transcendental: 16  # assumed: as for f32
  integer64: 4  # assumed: as on gfx942
l1:
  latency: 112  # measured: gpu-benches' pointer chase (F-054)
scalar_cache:
  units: 2  # documented: ROCm's GPU specifications
  miss_latency: 168  # measured: MT4G
instruction_cache:
  prefetch_lines: 16  # documented: the padding that LLVM puts behind the code for it
  units: 2  # documented: ROCm's GPU specifications
l2:
  kib: 8192  # documented: ROCm's GPU specifications
  channels: 32  # documented: rocprofiler-compute
  hashed: 1  # assumed: as documented for MI100
  line_bytes: 128  # measured: the L2's miss counter in family H
  bytes_per_cycle: 92  # measured: rocprofiler-compute's roofline, 5016 GB/s; the peak is 128
  latency: 236  # measured: gpu-benches' pointer chase (F-055); MT4G finds 50 more
  write_latency: 410  # fitted: to stores with one wave a compute unit (F-030)
  partial_write_cost: 2  # fitted: OpenCL-Benchmark writes 64-byte records at 635 GB/s, and reads them at 1,326
  spare_ways: 2  # fitted: a Laplacian is fetched twice, which a perfect 16-way LRU would not do (G-001)
  interleave_bytes: 256  # documented: rocprofiler-compute
  ways: 16  # documented: AMD's CDNA white papers
dram:
  gbs: 1638.4  # documented: ROCm's GPU specifications
  read_efficiency: 0.85  # fitted: to a stream of loads (F-046)
  write_efficiency: 0.93  # fitted: to a stream of stores (F-045)
  latency_ns: 207  # measured: gpu-benches' pointer chase (F-057)
  turnaround_ns: 6  # fitted: to a triad (F-047)
address_unit:
  line_cycles: 0.75  # fitted: to gpu-benches' strides (F-126)
  quad_conflicts: 1  # fitted: to gpu-benches' strides (F-113)
dispatch:
  wave_cycles: 0.5  # assumed: Vega 10's 4 cycles for each shader engine, with eight of them
  group_cycles: 2  # assumed: Vega 10's, halved as for waves
  latency: 60  # fitted: to reads with one wave a compute unit (F-031)
issue:
  scalar_load_dwords: 16  # assumed: as in the gfx942 traces
