inherits: cdna4
product: Instinct MI350X
clock_mhz: 2200  # documented: AMD's CDNA4 white paper
