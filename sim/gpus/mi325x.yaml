# The MI300X's dies, with faster memory.
inherits: mi300x
product: Instinct MI325X
l3:
  gbs: 6300  # assumed: MI300X's, raised with the memory's rate
dram:
  gbs: 6000  # documented: AMD's CDNA3 white paper
  latency_ns: 277  # assumed: as fitted on MI300X
  read_efficiency: 0.79  # assumed: as fitted on MI300X
  write_efficiency: 0.9  # assumed: as fitted on MI300X
  turnaround_ns: 20  # assumed: as fitted on MI300X
  pause_ns: 400  # assumed: as fitted on MI300X
