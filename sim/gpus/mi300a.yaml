inherits: cdna3
product: Instinct MI300A
compute_units: 228  # documented: ROCm's GPU specifications
dies: 6  # documented: ROCm's GPU specifications
l3:
  gbs: 4200  # fitted: to a vector add that fits it
dram:
  latency_ns: 242  # measured: gpu-benches
  read_efficiency: 0.56  # fitted: to streaming kernels
  write_efficiency: 0.58  # fitted: to streaming kernels
