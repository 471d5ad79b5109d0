inherits: gcn
product: Radeon HD 7970
target: gfx600
clock_mhz: 925  # documented: the product's specifications
compute_units: 32  # documented: the product's specifications
cycles:
  double_add: 8  # measured: CLRX's table, at this product's f64 rate of 1/4
  double_multiply: 16  # measured: CLRX's table
  double_transcendental: 16  # measured: CLRX's table
  integer64: 8  # measured: CLRX's table
issue:
  late_long_penalty: 4  # measured: CLRX
l2:
  kib: 768  # documented: the product's specifications
  channels: 12  # documented: the chip tables of the Linux amdgpu driver
  kept_between_launches: 0  # assumed: as on RX 570
  line_bytes: 64  # documented: AMD's GCN white paper
  bytes_per_cycle: 64  # documented: AMD's GCN white paper
dram:
  gbs: 264  # documented: the product's specifications
  read_efficiency: 0.9  # fitted: to BabelStream (J-001, J-002)
  write_efficiency: 0.9  # assumed: as for reads
  turnaround_ns: 5.5  # fitted: to BabelStream (J-001, J-002)
dispatch:
  wave_cycles: 2  # assumed: Vega 10's 4 cycles for each shader engine, with two of them
l1:
  kib: 16  # documented: the product's specifications
scalar_cache:
  kib: 16  # assumed: as on Fiji
  units: 4  # assumed: as on Fiji
instruction_cache:
  kib: 32  # assumed: as on Fiji
  units: 4  # assumed: as on Fiji
