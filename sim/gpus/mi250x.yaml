# One of the two dies, which is what a program sees as one GPU. The MI210 is the same die with six units off.
inherits: mi210
product: Instinct MI250X, one die
compute_units: 110  # documented: AMD's CDNA2 white paper
