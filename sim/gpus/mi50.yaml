inherits: gcn9
product: Instinct MI50
target: gfx906
clock_mhz: 1725  # documented: ROCm's GPU specifications
compute_units: 60  # documented: ROCm's GPU specifications
cycles:
  multiply32: 8  # measured: gcnasm
  mad64: 8  # assumed: as v_mul_lo_u32
  divide_step32: 4  # assumed: as on gfx942
  double_add: 4  # measured: CLRX's table, at this product's f64 rate of 1/2
  double_multiply: 8  # measured: CLRX's table
  double_transcendental: 16  # assumed: as for f32
  integer64: 4  # measured: CLRX's table
l2:
  kib: 4096  # documented: ROCm's GPU specifications
  channels: 16  # documented: rocprofiler-compute
dram:
  gbs: 1024  # documented: ROCm's GPU specifications
  read_efficiency: 0.76  # fitted: to clpeak's reads (K-025)
  write_efficiency: 0.8  # assumed: a little above reads, as on MI100 and MI210
scalar_cache:
  miss_latency: 250  # fitted: to an SGEMM on MI60 that reads through it (D-004)
