inherits: mi50
product: Instinct MI60
clock_mhz: 1800  # documented: ROCm's GPU specifications
compute_units: 64  # documented: ROCm's GPU specifications
