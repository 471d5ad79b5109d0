inherits: gcn9
product: Radeon RX Vega 64
target: gfx900
clock_mhz: 1546  # documented: the product's specifications
compute_units: 64  # documented: the product's specifications
cycles:
  fma32: 4  # assumed: full rate, though CLRX gives 16 for older parts with this f64 rate
  double_add: 32  # measured: CLRX's table, at this product's f64 rate of 1/16
  double_multiply: 64  # measured: CLRX's table
  double_transcendental: 64  # measured: CLRX's table
  integer64: 32  # measured: CLRX's table
l2:
  kib: 4096  # documented: the product's specifications
  channels: 16  # documented: the chip tables of the Linux amdgpu driver
  latency: 270  # fitted: to fsword73's chain of loads (vega-l2)
  interleave_bytes: 256  # measured: fsword73's store windows (E-045)
  hashed: 0  # measured: fsword73's windows, 256 KiB apart, all meet in one channel (E-045)
  bytes_per_cycle: 64  # measured: fsword73's store windows (E-045)
dram:
  gbs: 483.8  # documented: the product's specifications
  read_efficiency: 0.85  # assumed: other GPUs reach 0.76 to 0.96
  write_efficiency: 0.85  # assumed: as for reads
  latency_ns: 196  # fitted: to fsword73's chain of loads (vega-mem)
scalar_cache:
  miss_latency: 250  # assumed: as fitted on MI60
dispatch:
  group_cycles: 4  # measured: fsword73's empty kernel (E-007)
  wave_cycles: 1  # measured: fsword73's empty kernel (E-011)
l1:
  latency: 136  # fitted: to fsword73's chain of loads (vega-l1)
lds:
  read_latency: 48  # measured: fsword73's chain of LDS reads (E-027)
