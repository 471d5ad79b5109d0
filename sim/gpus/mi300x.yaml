inherits: cdna3
product: Instinct MI300X
compute_units: 304  # documented: ROCm's GPU specifications
dies: 8  # documented: ROCm's GPU specifications
l3:
  gbs: 5600  # assumed: MI300A's, for eight dies
dram:
  latency_ns: 277  # fitted: to gpu-benches' pointer chase over 1 GB
  read_efficiency: 0.79  # fitted: to a stream of loads (F-098)
  write_efficiency: 0.9  # fitted: to a stream of stores (F-097)
  turnaround_ns: 20  # fitted: to a triad (F-099); its bursts are 2 KiB
