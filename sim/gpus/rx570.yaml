inherits: gcn
product: Radeon RX 570
target: gfx803
clock_mhz: 1244  # documented: the product's specifications
compute_units: 32  # documented: the product's specifications
cycles:
  fma32: 16  # measured: CLRX, for parts whose f64 rate is 1/16
  double_add: 32  # measured: CLRX's table, at this product's f64 rate of 1/16
  double_multiply: 64  # measured: CLRX's table
  double_transcendental: 64  # measured: CLRX's table
  integer64: 32  # measured: CLRX's table
l2:
  kib: 2048  # documented: the product's specifications
  channels: 8  # assumed: 2 MiB in Mesa's default slices of 256 KiB
  kept_between_launches: 0  # fitted: a vector add that fits it still runs at the speed of DRAM (B-003)
dram:
  gbs: 224  # documented: the product's specifications
  read_efficiency: 0.88  # fitted: to clpeak's reads (K-019)
  write_efficiency: 0.4  # fitted: to a vector add (B-004), on a card whose clocks were not pinned
