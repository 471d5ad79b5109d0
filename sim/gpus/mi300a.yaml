inherits: cdna3
product: Instinct MI300A
compute_units: 228  # documented: ROCm's GPU specifications
dies: 6  # documented: ROCm's GPU specifications
l3:
  gbs: 4250  # fitted: to a vector add that fits it (A-015)
dram:
  latency_ns: 242  # fitted: to gpu-benches' pointer chase over 1 GB
  read_efficiency: 0.59  # fitted: between a stream of loads (F-075) and a vector add (A-018)
  write_efficiency: 0.6  # fitted: between a stream of stores (F-074) and a vector add (A-018)
  turnaround_ns: 0  # fitted: a vector add (A-018) is no slower than loads or stores alone
