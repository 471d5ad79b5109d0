inherits: gcn9
target: gfx942
clock_mhz: 2100  # documented: ROCm's GPU specifications
cycles:
  multiply32: 4  # measured: traces
  mad64: 4  # measured: traces
  fma32: 4  # measured: pyhip
  divide_step32: 4  # fitted: nbody leaves no room for more than the full rate (A-104)
  double_add: 4  # assumed: as on MI210
  double_multiply: 4  # assumed: as on MI210
  double_transcendental: 16  # assumed
  integer64: 4  # measured: traces
  save_exec: 4  # assumed: as at one site in the gfx950 traces
  packed_f32: 4  # measured: pyhip
issue:
  valu_to_memory: 12  # measured: traces
  salu_to_vector_memory: 8  # measured: traces
  valu_to_branch: 24  # measured: traces, at two sites
  matrix_to_packed: 8  # fitted: to pyhip's MFMA with packed adds
  barrier_release: 4  # measured: traces
  scalar_load_dwords: 16  # measured: traces
  valu_per_turn: 2  # measured: traces
  store_dword_cycles: 4  # fitted: to the gaps between stores in the traces
lds:
  queue: 4  # fitted: to bursts of reads in the traces
  read_latency: 48  # measured: pyhip
  read64_latency: 56  # measured: traces
  read128_latency: 60  # measured: traces
l1:
  kib: 32  # documented: ROCm's GPU specifications
  line_bytes: 128  # measured: MT4G
  ways: 64  # documented: AMD's CDNA3 ISA guide
  latency: 108  # measured: gpu-benches' pointer chase (F-106)
  misses_in_flight: 160  # fitted: to the GEMMs of the traces
scalar_cache:
  units: 2  # documented: ROCm's GPU specifications
  latency: 40  # measured: traces
  miss_latency: 164  # measured: MT4G
instruction_cache:
  prefetch_lines: 16  # documented: the padding that LLVM puts behind the code for it
  kib: 64  # documented: ROCm's GPU specifications
  ways: 8  # documented: AMD's CDNA3 white paper
  units: 2  # documented: ROCm's GPU specifications
  miss_latency: 124  # assumed: as a scalar cache miss
l2:
  kib: 4096  # documented: ROCm's GPU specifications
  line_bytes: 128  # measured: the L2's miss counter in family H
  channels: 16  # documented: rocprofiler-compute
  interleave_bytes: 2048  # fitted: kmeans, whose workgroups take 1 KiB each, can use only half of the L2 (A-069, A-070)
  hashed: 1  # assumed: as on MI100
  bytes_per_cycle: 128  # documented: AMD's CDNA3 white paper
  latency: 200  # measured: gpu-benches' pointer chase (F-078, F-107); MT4G finds 85 more
  write_latency: 280  # fitted: to stores with one wave a compute unit (F-059, F-082)
  partial_write_cost: 2  # assumed: as fitted on MI210
  ways: 16  # documented: AMD's CDNA white papers
  kept_between_launches: 1  # fitted: kmeans takes no longer over its first pass than L2 hits would (A-057)
l3:
  mib: 256  # documented: ROCm's GPU specifications
  latency_ns: 119  # measured: gpu-benches' pointer chase (F-080, F-109)
dram:
  gbs: 5324.8  # documented: ROCm's GPU specifications
  pause_ns: 400  # fitted: to loads at half occupancy (F-072, F-095)
address_unit:
  queue: 10  # fitted: in the traces, the 15th of a burst of 16-cycle loads is the first to wait
  issue_cycles: 4  # measured: traces
  quad_conflicts: 1  # assumed: as on MI210
dispatch:
  latency: 80  # fitted: to reads with one wave a compute unit (F-060, F-083)
