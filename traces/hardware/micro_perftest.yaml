# DirectX 11 shaders on an R9 390X, an R9 Fury, an RX 480, a Vega Frontier Edition and a Radeon VII, each simulated as
# the GPU with the same compute unit. Clocks are not stated, so each time is divided by that of the same card's
# scattered dword loads.
suite: micro
family: perftest
title: sebbbi's L1 hit rates on gfx7 to gfx906
source: sebbbi/perftest@d75b3af8 README.md
experiments:
  - experiment: l1_hits
    label: L1 hits, $dwords dwords a lane
    linear: v_mov_b32 v1, v0
    random: v_mul_u32_u24 v1, 0x9e3779, v0 | v_mul_u32_u24 v1, v1, v1 | v_bfe_u32 v1, v1, 20, 4
    load1: buffer_load_dword v4
    load2: buffer_load_dwordx2 v[4:5]
    load3: buffer_load_dwordx3 v[4:6]
    load4: buffer_load_dwordx4 v[4:7]
    code: |
      $start
      v_mul_u32_u24 v1, ${4 * dwords}, v1
      .set at, 0
      .rept $loads
        $load, v1, s[4:7], 0 offen offset:at
        .set at, (at + ${4 * dwords}) % ${64 * dwords}
      .endr
    baseline: {dwords: 1, load: $load1, start: $random}
    waves: 8
    loads: 256
    shrink: loads
    small: 32
    large: 64
    unit: of scattered dwords
    model: cycles / baseline_cycles
    rows:
      - {id: perftest-r9390x-x1-linear, hardware: 11.546 / 44.153, gpu: r9-290x, dwords: 1, start: "$linear", load: "$load1"}
      - {id: perftest-r9390x-x2-linear, hardware: 49.628 / 44.153, gpu: r9-290x, dwords: 2, start: "$linear", load: "$load2"}
      - {id: perftest-r9390x-x2-random, hardware: 49.651 / 44.153, gpu: r9-290x, dwords: 2, start: "$random", load: "$load2"}
      - {id: perftest-r9390x-x3-linear, hardware: 44.142 / 44.153, gpu: r9-290x, dwords: 3, start: "$linear", load: "$load3"}
      - {id: perftest-r9390x-x3-random, hardware: 88.176 / 44.153, gpu: r9-290x, dwords: 3, start: "$random", load: "$load3"}
      - {id: perftest-r9390x-x4-linear, hardware: 44.212 / 44.153, gpu: r9-290x, dwords: 4, start: "$linear", load: "$load4"}
      - {id: perftest-r9390x-x4-random, hardware: 49.346 / 44.153, gpu: r9-290x, dwords: 4, start: "$random", load: "$load4"}
      - {id: perftest-r9fury56cu-x1-linear, hardware: 9.100 / 35.038, gpu: r9-nano, dwords: 1, start: "$linear", load: "$load1"}
      - {id: perftest-r9fury56cu-x2-linear, hardware: 39.413 / 35.038, gpu: r9-nano, dwords: 2, start: "$linear", load: "$load2"}
      - {id: perftest-r9fury56cu-x2-random, hardware: 39.411 / 35.038, gpu: r9-nano, dwords: 2, start: "$random", load: "$load2"}
      - {id: perftest-r9fury56cu-x3-linear, hardware: 35.047 / 35.038, gpu: r9-nano, dwords: 3, start: "$linear", load: "$load3"}
      - {id: perftest-r9fury56cu-x3-random, hardware: 70.033 / 35.038, gpu: r9-nano, dwords: 3, start: "$random", load: "$load3"}
      - {id: perftest-r9fury56cu-x4-linear, hardware: 35.072 / 35.038, gpu: r9-nano, dwords: 4, start: "$linear", load: "$load4"}
      - {id: perftest-r9fury56cu-x4-random, hardware: 39.149 / 35.038, gpu: r9-nano, dwords: 4, start: "$random", load: "$load4"}
      - {id: perftest-rx480-x1-linear, hardware: 11.118 / 42.911, gpu: rx570, dwords: 1, start: "$linear", load: "$load1"}
      - {id: perftest-rx480-x2-linear, hardware: 48.235 / 42.911, gpu: rx570, dwords: 2, start: "$linear", load: "$load2", fit: true}
      - {id: perftest-rx480-x2-random, hardware: 48.242 / 42.911, gpu: rx570, dwords: 2, start: "$random", load: "$load2"}
      - {id: perftest-rx480-x3-linear, hardware: 42.913 / 42.911, gpu: rx570, dwords: 3, start: "$linear", load: "$load3"}
      - {id: perftest-rx480-x3-random, hardware: 85.682 / 42.911, gpu: rx570, dwords: 3, start: "$random", load: "$load3"}
      - {id: perftest-rx480-x4-linear, hardware: 42.929 / 42.911, gpu: rx570, dwords: 4, start: "$linear", load: "$load4"}
      - {id: perftest-rx480-x4-random, hardware: 47.936 / 42.911, gpu: rx570, dwords: 4, start: "$random", load: "$load4"}
      - {id: perftest-vegafrontieredition-x1-linear, hardware: 6.682 / 22.153, gpu: vega64, dwords: 1, start: "$linear", load: "$load1"}
      - {id: perftest-vegafrontieredition-x2-linear, hardware: 21.541 / 22.153, gpu: vega64, dwords: 2, start: "$linear", load: "$load2"}
      - {id: perftest-vegafrontieredition-x2-random, hardware: 22.435 / 22.153, gpu: vega64, dwords: 2, start: "$random", load: "$load2"}
      - {id: perftest-vegafrontieredition-x3-linear, hardware: 22.019 / 22.153, gpu: vega64, dwords: 3, start: "$linear", load: "$load3"}
      - {id: perftest-vegafrontieredition-x3-random, hardware: 43.438 / 22.153, gpu: vega64, dwords: 3, start: "$random", load: "$load3"}
      - {id: perftest-vegafrontieredition-x4-linear, hardware: 20.912 / 22.153, gpu: vega64, dwords: 4, start: "$linear", load: "$load4"}
      - {id: perftest-vegafrontieredition-x4-random, hardware: 23.508 / 22.153, gpu: vega64, dwords: 4, start: "$random", load: "$load4"}
      - {id: perftest-radeonvii-x1-linear, hardware: 5.542 / 18.869, gpu: mi50, dwords: 1, start: "$linear", load: "$load1"}
      - {id: perftest-radeonvii-x2-linear, hardware: 19.266 / 18.869, gpu: mi50, dwords: 2, start: "$linear", load: "$load2"}
      - {id: perftest-radeonvii-x2-random, hardware: 19.005 / 18.869, gpu: mi50, dwords: 2, start: "$random", load: "$load2"}
      - {id: perftest-radeonvii-x3-linear, hardware: 19.190 / 18.869, gpu: mi50, dwords: 3, start: "$linear", load: "$load3"}
      - {id: perftest-radeonvii-x3-random, hardware: 37.705 / 18.869, gpu: mi50, dwords: 3, start: "$random", load: "$load3"}
      - {id: perftest-radeonvii-x4-linear, hardware: 19.455 / 18.869, gpu: mi50, dwords: 4, start: "$linear", load: "$load4"}
      - {id: perftest-radeonvii-x4-random, hardware: 21.360 / 18.869, gpu: mi50, dwords: 4, start: "$random", load: "$load4"}

  - left_out: The other rows of its experiment are divided by it.
    experiments:
      - source: sebbbi/perftest@d75b3af8
        rows:
          - {id: perftest-r9390x-x1-random}
          - {id: perftest-r9fury56cu-x1-random}
          - {id: perftest-rx480-x1-random}
          - {id: perftest-vegafrontieredition-x1-random}
          - {id: perftest-radeonvii-x1-random}

  - left_out: These loads become scalar ones, and the time is then that of the shader's own arithmetic, which is not published.
    experiments:
      - source: sebbbi/perftest@d75b3af8
        rows:
          - {id: perftest-r9390x-x1-uniform}
          - {id: perftest-r9390x-x2-uniform}
          - {id: perftest-r9390x-x3-uniform}
          - {id: perftest-r9390x-x4-uniform}
          - {id: perftest-r9fury56cu-x1-uniform}
          - {id: perftest-r9fury56cu-x2-uniform}
          - {id: perftest-r9fury56cu-x3-uniform}
          - {id: perftest-r9fury56cu-x4-uniform}
          - {id: perftest-rx480-x1-uniform}
          - {id: perftest-rx480-x2-uniform}
          - {id: perftest-rx480-x3-uniform}
          - {id: perftest-rx480-x4-uniform}
          - {id: perftest-vegafrontieredition-x1-uniform}
          - {id: perftest-vegafrontieredition-x2-uniform}
          - {id: perftest-vegafrontieredition-x3-uniform}
          - {id: perftest-vegafrontieredition-x4-uniform}
          - {id: perftest-radeonvii-x1-uniform}
          - {id: perftest-radeonvii-x2-uniform}
          - {id: perftest-radeonvii-x3-uniform}
          - {id: perftest-radeonvii-x4-uniform}
