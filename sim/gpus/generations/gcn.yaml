# What the whole line shares. "Traces" are issue gaps counted over 68 public rocprofv3 thread traces of gfx942 and
# gfx950; "CLRX" is CLRX's GcnTimings.md. docs/accuracy.md credits every source.
dies: 1  # documented
dispatch:
  group_cycles: 4  # assumed: as measured on Vega 10
  wave_cycles: 1  # assumed: as measured on Vega 10
  latency: 60  # assumed: as fitted on MI100 and MI210
cycles:
  full_rate: 4  # measured: CLRX, and the gfx942 traces
  transcendental: 16  # measured: CLRX; gcnasm on MI50 and pyhip on gfx942 agree
  multiply32: 16  # measured: CLRX
  mad64: 16  # measured: CLRX
  quad_sad: 16  # measured: CLRX
  fma32: 4  # measured: CLRX, for parts whose f64 rate is above 1/16
  divide_step32: 16  # measured: CLRX
  packed_f32: 4  # assumed: as pyhip measured on gfx942
  swap: 8  # measured: CLRX, and gcnasm on MI50
  wide_conversion: 64  # assumed: two numbers in 4 cycles, as in the other packed conversions
  matrix_pass: 4  # documented: AMD's matrix instruction calculator
  save_exec: 8  # measured: CLRX
  set_register: 8  # measured: CLRX
issue:
  sgpr_write_to_salu: 20  # measured: CLRX for adds and lane reads, the gfx942 traces for all
  valu_to_memory: 0  # assumed: unknown before gfx9
  salu_to_vector_memory: 0  # assumed: unknown before gfx942
  valu_to_branch: 24  # assumed: as in the gfx942 traces
  salu_to_branch: 8  # measured: CLRX, and the gfx942 traces
  matrix_to_packed: 8  # assumed: as pyhip measured on gfx942
  wide_matrix_reads: 4  # assumed: as for narrower factors in the gfx942 traces
  taken_branch: 20  # measured: CLRX, and the gfx942 traces
  taken_branch_next_block: 36  # measured: CLRX's 4*(N-4), and the gfx942 traces
  untaken_branch_next_block: 20  # measured: CLRX's 4*(N-3), and the gfx942 traces
  fetch_refill: 16  # fitted: CLRX finds no straddling penalty on gfx8
  late_long_penalty: 0  # measured: CLRX finds none after gfx7
  barrier_release: 4  # assumed: as in the gfx942 traces
  export_latency: 32  # assumed
  scalar_load_dwords: 4  # measured: CLRX
  valu_per_turn: 1  # documented: AMD's GCN white paper
  store_dword_cycles: 0  # assumed: unknown before gfx942
lds:
  banks: 32  # documented: rocprofiler-compute
  port_bytes: 64  # documented: rocprofiler-compute; CLRX's table agrees
  read_rate: 1  # documented: rocprofiler-compute
  queue: 8  # assumed
  read_latency: 48  # assumed: as measured on Vega 10 and gfx942
  read64_latency: 56  # assumed: as in the gfx942 traces
  read128_latency: 60  # assumed: as in the gfx942 traces
  write_latency: 48  # assumed: as a read
address_unit:
  queue: 22  # assumed: on gfx942 the 24th scattered load stalls (pyhip)
  issue_cycles: 0  # assumed: unknown before gfx942
  fast_cycles: 4  # measured: perftest on gfx7 to gfx906, gpu-benches on MI210; assumed for the rest
  cycles: 16  # measured: CLRX and perftest
  x2_cycles: 18  # measured: CLRX and perftest
  line_cycles: 0.75  # assumed: as fitted on MI210
  quad_conflicts: 0  # assumed: perftest shows none
l1:
  kib: 16  # documented: ROCm's GPU specifications
  line_bytes: 64  # documented: rocprofiler-compute; MT4G measures it on MI100 and MI210
  ways: 64  # assumed: as documented for gfx942
  latency: 120  # assumed: as on MI100
  bytes_per_cycle: 64  # assumed: the 64 bytes a clock that it is documented to deliver
  swizzles: 1  # assumed: the ISA guides name the bit, and not what it does
  misses_in_flight: 256  # assumed: every line of the cache
scalar_cache:
  kib: 16  # documented: ROCm's GPU specifications
  line_bytes: 64  # measured: MT4G, on MI100 to MI300X
  ways: 4  # assumed
  units: 4  # documented: ROCm's GPU specifications
  latency: 40  # assumed: as in the gfx942 traces
  miss_latency: 196  # assumed: as MT4G measured on MI100
  bytes_per_cycle: 16  # assumed
instruction_cache:
  kib: 32  # documented: ROCm's GPU specifications
  line_bytes: 64  # documented: AMD's GCN white paper
  ways: 4  # documented: AMD's GCN white paper
  units: 4  # documented: ROCm's GPU specifications
  prefetch_lines: 0  # assumed: LLVM leaves no room for a prefetch behind the code before gfx90a
  miss_latency: 156  # assumed: as a scalar cache miss on MI100
l2:
  line_bytes: 64  # assumed: as documented for Tahiti and MI100
  ways: 16  # assumed: as documented for CDNA
  interleave_bytes: 256  # assumed: as measured on Vega 10
  hashed: 0  # assumed: as on Vega 10
  bytes_per_cycle: 64  # assumed: as documented for Tahiti and MI100
  latency: 250  # assumed: as on MI100
  write_latency: 250  # assumed: about that of a load that hits
  partial_write_cost: 1  # assumed: unknown before gfx90a
  atomic_cycles: 1  # assumed
  kept_between_launches: 1  # fitted: the smallest SGEMM on MI60 runs from it (D-001)
  spare_ways: 1  # fitted: on MI60 (D-005), and taken for every GPU that has no figure of its own
l3:
  mib: 0  # documented
  latency_ns: 0  # documented: there is no L3
  gbs: 0  # documented: there is no L3
dram:
  latency_ns: 200  # assumed: about that of MI100
  pause_ns: 250  # assumed: shorter than the 400 that fits MI300
  turnaround_ns: 6  # assumed: as fitted on MI210
tlb:
  entries: 32  # assumed: as fitted on MI100
  page_kib: 2048  # assumed: the fragment size that gives the 64 MiB reach of MI100 to MI300X with 32 entries
  miss_latency: 96  # assumed: as fitted on MI100
