inherits: gcn
product: Radeon R9 Nano
target: gfx803
clock_mhz: 1000  # documented: the product's specifications
compute_units: 64  # documented: the product's specifications
cycles:
  fma32: 16  # measured: CLRX, for parts whose f64 rate is 1/16
  double_add: 32  # measured: CLRX's table, at this product's f64 rate of 1/16
  double_multiply: 64  # measured: CLRX's table
  double_transcendental: 64  # measured: CLRX's table
  integer64: 32  # measured: CLRX's table
l2:
  kib: 2048  # documented: the product's specifications
  channels: 16  # documented: the chip tables of the Linux amdgpu driver
  kept_between_launches: 0  # assumed: as on RX 570
  latency: 132  # fitted: to a chain of loads that hit (I-009)
dram:
  gbs: 512  # documented: for the MI8, which is the same chip
  read_efficiency: 0.89  # fitted: to BabelStream (J-005, J-006)
  write_efficiency: 0.89  # assumed: as for reads
  turnaround_ns: 9  # fitted: to BabelStream (J-005, J-006)
  latency_ns: 324  # fitted: to a chain of loads that miss (I-006)
