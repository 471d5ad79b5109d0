inherits: gcn
product: Radeon R9 290X
target: gfx702
clock_mhz: 1000  # documented: the product's specifications
compute_units: 44  # documented: the product's specifications
cycles:
  double_add: 16  # measured: CLRX's table, at this product's f64 rate of 1/8
  double_multiply: 32  # measured: CLRX's table
  double_transcendental: 32  # measured: CLRX's table
  integer64: 16  # measured: CLRX's table
issue:
  late_long_penalty: 4  # measured: CLRX
l2:
  kib: 1024  # documented: the product's specifications
  channels: 16  # documented: the chip tables of the Linux amdgpu driver
  kept_between_launches: 0  # assumed: as on RX 570
dram:
  gbs: 320  # documented: the product's specifications
  read_efficiency: 0.96  # fitted: to BabelStream (J-003, J-004)
  write_efficiency: 0.96  # assumed: as for reads
  turnaround_ns: 13  # fitted: to BabelStream (J-003, J-004)
l1:
  kib: 16  # documented: the product's specifications
scalar_cache:
  kib: 16  # assumed: as on Fiji
  units: 4  # assumed: as on Fiji
instruction_cache:
  kib: 32  # assumed: as on Fiji
  units: 4  # assumed: as on Fiji
