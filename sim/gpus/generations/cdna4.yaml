# No memory latency or rate of these parts is among the measurements, so those are the MI300X's.
inherits: cdna3
target: gfx950
compute_units: 256  # documented: AMD's CDNA4 white paper
dies: 8  # documented: AMD's CDNA4 white paper
cycles:
  transcendental: 8  # measured: traces
  swap: 8  # measured: traces, for v_permlane32_swap_b32
  save_exec: 4  # measured: traces, at one site
  fma32: 4  # assumed: as on gfx942
  packed_f32: 4  # measured: traces
issue:
  fetch_refill: 16  # fitted: the traces show no cost for a straddling instruction, at two sites
  wide_matrix_reads: 8  # measured: traces, for factors of four registers
  matrix_to_packed: 8  # assumed: as fitted on gfx942
lds:
  banks: 64  # documented: AMD's CDNA4 ISA guide
  read_rate: 2  # documented: AMD's CDNA4 white paper
  read_latency: 48  # assumed: as measured on gfx942
  read64_latency: 56  # assumed: as measured on gfx942
  read128_latency: 56  # measured: traces
l1:
  kib: 32  # documented: AMD's CDNA4 white paper
  line_bytes: 128  # documented: AMD's CDNA4 white paper
  ways: 64  # documented: AMD's CDNA4 white paper
  latency: 108  # assumed: as measured on MI300X
scalar_cache:
  line_bytes: 64  # assumed: as measured on MI300X
  miss_latency: 164  # assumed: as measured on MI300X
instruction_cache:
  kib: 64  # documented: AMD's CDNA4 white paper
  ways: 8  # documented: AMD's CDNA4 white paper
  units: 2  # documented: AMD's CDNA4 white paper
l2:
  kib: 4096  # documented: AMD's CDNA4 white paper
  line_bytes: 128  # documented: AMD's CDNA4 white paper
  channels: 16  # documented: AMD's CDNA4 white paper
  interleave_bytes: 2048  # assumed: as fitted on MI300A
  bytes_per_cycle: 128  # documented: AMD's CDNA4 white paper
  latency: 200  # assumed: as measured on MI300X
  write_latency: 280  # assumed: as fitted on MI300X
  kept_between_launches: 1  # assumed: as fitted on MI300A
l3:
  mib: 256  # documented: AMD's CDNA4 white paper
  latency_ns: 119  # assumed: as measured on MI300X
  gbs: 8400  # assumed: MI300X's, raised with the memory's rate
dram:
  gbs: 8000  # documented: AMD's CDNA4 white paper
  latency_ns: 277  # assumed: as fitted on MI300X
  read_efficiency: 0.79  # assumed: as fitted on MI300X
  write_efficiency: 0.9  # assumed: as fitted on MI300X
  turnaround_ns: 20  # assumed: as fitted on MI300X
  pause_ns: 400  # assumed: as fitted on MI300X
dispatch:
  latency: 80  # assumed: as fitted on MI300X
