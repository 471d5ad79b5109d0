inherits: gcn9
product: Radeon RX Vega 64
target: gfx900
clock_mhz: 1546  # documented: the product's specifications
compute_units: 64  # documented: the product's specifications
cycles:
  fma32: 4  # assumed: LLVM prefers v_fma_f32 on gfx900
  double_add: 32  # measured: CLRX's table, at this product's f64 rate of 1/16
  double_multiply: 64  # measured: CLRX's table
  double_transcendental: 64  # measured: CLRX's table
  integer64: 32  # measured: CLRX's table
l2:
  kib: 4096  # documented: the product's specifications
  channels: 16  # documented: the Linux amdgpu driver, Mesa and rocprofiler-compute
dram:
  gbs: 483.8  # documented: the product's specifications
  read_efficiency: 0.85  # fitted: to streaming kernels
  write_efficiency: 0.85  # fitted: to streaming kernels
scalar_cache:
  miss_latency: 250  # assumed: as fitted on MI60
