# A GPU description for `gcnsim --gpu FILE.yaml`. Times are shader clocks unless a key says otherwise.
# After each figure: whether it is measured, documented, fitted or assumed, and its source.
format: 1
name: mi210
product: Instinct MI210
target: gfx90a
# the shader clock
clock_mhz: 1234  # assumed: set on the command line
# in all
compute_units: 104  # documented: ROCm's GPU specifications
# each with its own L2 and dispatcher
dies: 1  # documented

dispatch:
  # of a die's dispatcher, for a workgroup
  group_cycles: 2  # assumed: Vega 10's, halved as for waves; F-033 shows that it is under 3.4
  # for each of its waves, if that is more
  wave_cycles: 0.5  # assumed: Vega 10's 4 cycles for each shader engine, with eight of them
  # from a free slot to the new wave's first fetch
  latency: 60  # fitted: to reads with one wave a compute unit (F-031)

cycles:
  # any vector ALU instruction not listed below
  full_rate: 4  # measured: CLRX, and the gfx942 traces
  # f16 and f32 exp, log, rcp, rsq, sqrt, sin, cos
  transcendental: 16  # measured: CLRX; gcnasm on MI50 and pyhip on gfx942 agree
  # v_mul_lo and v_mul_hi
  multiply32: 4  # assumed: as LLVM models it
  # v_mad_u64_u32 and v_mad_i64_i32
  mad64: 4  # assumed: as on gfx942
  # v_qsad and v_mqsad
  quad_sad: 16  # measured: CLRX
  # v_fma_f32 and v_fmac_f32
  fma32: 4  # measured: CLRX, for parts whose f64 rate is above 1/16
  # f32 v_div_scale, v_div_fmas and v_div_fixup
  divide_step32: 4  # assumed
  # f64 add, min, max, round, convert and compare
  double_add: 4  # assumed: as the multiply
  # f64 mul and fma
  double_multiply: 4  # measured: clpeak's f64 rate is that of unpacked f32
  # f64 rcp, rsq and sqrt
  double_transcendental: 16  # assumed: as for f32
  # 64-bit vector shifts and integer compares
  integer64: 4  # assumed: as on gfx942
  # v_pk_add_f32, v_pk_mul_f32 and v_pk_fma_f32
  packed_f32: 4  # assumed: as pyhip measured on gfx942
  # v_swap_b32
  swap: 8  # measured: CLRX, and gcnasm on MI50
  # one pass of an MFMA instruction
  matrix_pass: 4  # documented: AMD's matrix instruction calculator
  # s_*_saveexec_b64
  save_exec: 4  # assumed: as on gfx942
  # s_setreg
  set_register: 8  # measured: CLRX

issue:
  # from a VALU write of an SGPR or VCC to any SALU
  sgpr_write_to_salu: 20  # measured: CLRX for adds and lane reads, the gfx942 traces for all
  # from any VALU instruction to an LDS or vector memory one
  valu_to_memory: 12  # assumed: as in the gfx942 traces
  # from any SALU instruction to a vector memory one
  salu_to_vector_memory: 0  # assumed: unknown before gfx942
  # from a VALU write of VCC or EXEC to a branch on it
  valu_to_branch: 24  # assumed: as in the gfx942 traces
  # from a SALU write of a condition to a branch on it
  salu_to_branch: 8  # measured: CLRX, and the gfx942 traces
  # from the end of an MFMA to that wave's packed f32
  matrix_to_packed: 8  # assumed: as pyhip measured on gfx942
  # from a taken branch to its target
  taken_branch: 20  # measured: CLRX, and the gfx942 traces
  # to the 32-byte block after the target's
  taken_branch_next_block: 36  # measured: CLRX's 4*(N-4), and the gfx942 traces
  # from an untaken branch to the next block
  untaken_branch_next_block: 20  # measured: CLRX's 4*(N-3), and the gfx942 traces
  # from the last use of a block to the block after next
  fetch_refill: 20  # fitted: gives the 4 cycles that a straddling instruction costs in Vega 10 loops and gfx942 traces
  # for 8 bytes that start past the third dword of a block
  late_long_penalty: 0  # measured: CLRX finds none after gfx7
  # from the last arrival at a barrier to the next issue
  barrier_release: 4  # assumed: as in the gfx942 traces
  # until an export or a gfx6 store has read its registers
  export_latency: 32  # assumed
  # of its SIMD's memory port, for each dword of a store
  store_dword_cycles: 0  # assumed: unknown before gfx942
  # that a scalar load issues in a turn
  scalar_load_dwords: 16  # assumed: as in the gfx942 traces
  # waves of a SIMD that issue a plain VALU at once
  valu_per_turn: 1  # documented: AMD's GCN white paper

lds:
  # of 4 bytes each
  banks: 32  # documented: rocprofiler-compute
  # a clock, each way, for each pair of SIMDs
  port_bytes: 64  # documented: rocprofiler-compute; CLRX's table agrees
  # instructions that a pair of SIMDs can have waiting
  queue: 8  # assumed
  # of a dword with no conflict
  read_latency: 48  # assumed: as measured on Vega 10 and gfx942
  # of two dwords
  read64_latency: 56  # assumed: as in the gfx942 traces
  # of three or four dwords
  read128_latency: 60  # assumed: as in the gfx942 traces
  # after the data has crossed the port
  write_latency: 48  # assumed: as a read

address_unit:
  # vector memory instructions that can wait for it
  queue: 22  # assumed: on gfx942 the 24th scattered load stalls (pyhip)
  # for a coalesced load of a dword
  fast_cycles: 4  # measured: perftest on gfx7 to gfx906, gpu-benches on MI210; assumed for the rest
  # for any other access, at four lanes a step
  cycles: 16  # measured: CLRX and perftest
  # for a load of two dwords
  x2_cycles: 16  # measured: perftest
  # at least, for each line touched
  line_cycles: 0.75  # fitted: to gpu-benches' strides (F-126)
  # 1 if four lanes share four banks
  quad_conflicts: 1  # fitted: to gpu-benches' strides (F-113)

l1:
  # for each compute unit; 0 turns it off
  kib: 16  # documented: ROCm's GPU specifications
  line_bytes: 64  # documented: rocprofiler-compute; MT4G measures it on MI100 and MI210
  ways: 64  # assumed: as documented for gfx942
  # of a coalesced dword load that hits
  latency: 112  # measured: gpu-benches' pointer chase (F-054)
  # between it and the L2, each way
  bytes_per_cycle: 64  # assumed: the 64 bytes a clock that it is documented to deliver
  # lines
  misses_in_flight: 256  # assumed: every line of the cache

tlb:
  # pages that a compute unit translates by itself
  entries: 32  # assumed: as fitted on MI100
  # of addresses that are contiguous in memory
  page_kib: 2048  # assumed: the fragment size that gives the 64 MiB reach of MI100 to MI300X with 32 entries
  # added for any other page
  miss_latency: 96  # assumed: as fitted on MI100

scalar_cache:
  kib: 16  # documented: ROCm's GPU specifications
  line_bytes: 64  # measured: MT4G, on MI100 to MI300X
  ways: 4  # assumed
  # compute units that share one
  units: 2  # documented: ROCm's GPU specifications
  # of a hit
  latency: 40  # assumed: as in the gfx942 traces
  # of a hit in the L2
  miss_latency: 168  # measured: MT4G
  # for all that share it
  bytes_per_cycle: 16  # assumed

instruction_cache:
  kib: 32  # documented: ROCm's GPU specifications
  line_bytes: 64  # documented: AMD's GCN white paper
  ways: 4  # documented: AMD's GCN white paper
  # compute units that share one
  units: 2  # documented: ROCm's GPU specifications
  # added by an L2 hit
  miss_latency: 156  # assumed: as a scalar cache miss on MI100

l2:
  # for each die
  kib: 8192  # documented: ROCm's GPU specifications
  line_bytes: 128  # measured: the L2's miss counter in family H
  ways: 16  # documented: AMD's CDNA white papers
  # of those, that do not count when a line must survive
  spare_ways: 1  # fitted: the Laplacian of G-001 is fetched twice, which a perfect 16-way LRU would not do
  # for each die
  channels: 32  # documented: rocprofiler-compute
  # of addresses that go to one channel
  interleave_bytes: 256  # documented: rocprofiler-compute
  # 1 if all address bits within a page choose the channel
  hashed: 1  # assumed: as documented for MI100
  # for each channel
  bytes_per_cycle: 92  # measured: rocprofiler-compute's roofline, 5016 GB/s; the peak is 128
  # of a coalesced dword load that hits
  latency: 236  # measured: gpu-benches' pointer chase (F-055); MT4G finds 50 more
  # until a store is acknowledged
  write_latency: 410  # fitted: to stores with one wave a compute unit (F-030)
  # of its channel, for each atomic on one address
  atomic_cycles: 1  # assumed
  # 0 if a launch starts with it empty
  kept_between_launches: 1  # assumed: the SGEMM of D-001 runs from it on MI60

l3:
  # the last-level cache that all dies share; 0 if there is none
  mib: 0  # documented
  # that a hit adds to the L2's latency
  latency_ns: 0  # documented: there is no L3
  # that it, or the fabric before it, sustains
  gbs: 0  # documented: there is no L3

dram:
  # that it adds to the L2's latency
  latency_ns: 207  # measured: gpu-benches' pointer chase (F-057)
  # peak
  gbs: 1638.4  # documented: ROCm's GPU specifications
  # the share of the peak that reads reach
  read_efficiency: 0.85  # fitted: to a stream of loads (F-046)
  # the share of the peak that writes reach
  write_efficiency: 0.93  # fitted: to a stream of stores (F-045)
  # the rest is lost in pauses this long, as for refresh
  pause_ns: 250  # assumed: shorter than the 400 that fits MI300
  # that a channel loses between a write and a read
  turnaround_ns: 6  # fitted: to a triad (F-047)
