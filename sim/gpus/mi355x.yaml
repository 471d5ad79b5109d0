inherits: cdna4
product: Instinct MI355X
clock_mhz: 2400  # documented: AMD's CDNA4 white paper
