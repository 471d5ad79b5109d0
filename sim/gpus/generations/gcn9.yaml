# gfx900 and its descendants.
inherits: gcn
issue:
  valu_to_memory: 12  # assumed: as in the gfx942 traces
  fetch_refill: 20  # fitted: gives the 4 cycles that a straddling instruction costs in Vega 10 loops and gfx942 traces
address_unit:
  x2_cycles: 16  # measured: perftest
scalar_cache:
  units: 3  # documented: ROCm's GPU specifications
instruction_cache:
  units: 3  # documented: ROCm's GPU specifications
l1:
  latency: 136  # assumed: as fitted on Vega 10
l2:
  latency: 270  # assumed: as fitted on Vega 10
dram:
  latency_ns: 196  # assumed: as fitted on Vega 10
