suite: micro
family: latency
title: Load latencies from MT4G, gpu-benches and fsword73
unit: cycles
experiments:
  # One timed load, with the timer's own cost left in. What ran `first` decides which caches hold the line.
  - experiment: mt4g
    source: caps-tum/mt4g@4cc55662 sample_results
    vector: flat_load_dword v1, v[2:3]
    scalar: s_load_dword s4, s[6:7], 0
    load: $vector
    first: $vector
    waits: s_waitcnt lgkmcnt(0) | s_waitcnt vmcnt(0)
    code: |
      $first
      s_waitcnt 0
      .p2align 5
      from: s_memtime s[0:1]
      $load
      $waits
      to: s_memtime s[2:3]
    model: gap
    experiments:
      - rows:
          - {id: mt4g-mi100-l1, hardware: 136.0, gpu: mi100, label: l1 latency}
          - {id: mt4g-mi100-scalarL1, hardware: 48.0, gpu: mi100, label: scalarL1 latency, load: "$scalar", first: "$scalar"}
          - {id: mt4g-mi100-shared, hardware: 48.0, gpu: mi100, label: shared latency, load: "ds_read_b32 v1, v4", first: "$load", waits: s_waitcnt 0}
          - {id: mt4g-mi100-l2, hardware: 336.0, gpu: mi100, label: l2 latency, first: "$scalar"}
          - {id: mt4g-mi100-main, hardware: 664.0, gpu: mi100, label: main latency, first: ""}
          - {id: mt4g-mi210-l1, hardware: 124.0, gpu: mi210, label: l1 latency}
          - {id: mt4g-mi210-scalarL1, hardware: 48.0, gpu: mi210, label: scalarL1 latency, load: "$scalar", first: "$scalar"}
          - {id: mt4g-mi210-shared, hardware: 48.0, gpu: mi210, label: shared latency, load: "ds_read_b32 v1, v4", first: "$load", waits: s_waitcnt 0}
          - {id: mt4g-mi210-l2, hardware: 292.0, gpu: mi210, label: l2 latency, first: "$scalar"}
          - {id: mt4g-mi210-main, hardware: 684.0, gpu: mi210, label: main latency, first: ""}
          - {id: mt4g-mi300x-l1, hardware: 116.0, gpu: mi300x, label: l1 latency}
          - {id: mt4g-mi300x-scalarL1, hardware: 48.0, gpu: mi300x, label: scalarL1 latency, load: "$scalar", first: "$scalar"}
          - {id: mt4g-mi300x-shared, hardware: 52.0, gpu: mi300x, label: shared latency, load: "ds_read_b32 v1, v4", first: "$load", waits: s_waitcnt 0}
          - {id: mt4g-mi300x-l2, hardware: 288.0, gpu: mi300x, label: l2 latency, first: "$scalar"}
          - {id: mt4g-mi300x-main, hardware: 876.0, gpu: mi300x, label: main latency, first: ""}
      - baseline: {first: $load}
        model: gap - baseline_gap
        rows:
          - {id: mt4g-mi100-l1-miss, hardware: 196, gpu: mi100, label: l1 miss penalty, first: "$scalar"}
          - {id: mt4g-mi100-scalarL1-miss, hardware: 156, gpu: mi100, label: scalarL1 miss penalty, load: "$scalar", first: "$vector", fit: true}
          - {id: mt4g-mi210-l1-miss, hardware: 164, gpu: mi210, label: l1 miss penalty, first: "$scalar"}
          - {id: mt4g-mi210-scalarL1-miss, hardware: 127, gpu: mi210, label: scalarL1 miss penalty, load: "$scalar", first: "$vector", fit: true}
          - {id: mt4g-mi300x-l1-miss, hardware: 134, gpu: mi300x, label: l1 miss penalty, first: "$scalar"}
          - {id: mt4g-mi300x-scalarL1-miss, hardware: 124, gpu: mi300x, label: scalarL1 miss penalty, load: "$scalar", first: "$vector", fit: true}

  - experiment: pointer_chase
    source: RRZE-HPC/gpu-benches@1038c5d0 gpu-latency/$gpu.txt
    file: compiled/gpu_benches.$target.s
    label: a pointer chase over $kib KiB
    # A run this short cannot fill a cache, so the buffer's size says which ones start warm.
    warm: 1024 * kib < max(l2_bytes, l3_bytes)
    fit: true
    set: clock_mhz=$clock_mhz l2.kept_between_launches=${1024 * kib < l2_bytes}
    setup: link_chain
    hops: 2e6
    launch: |
      kernel: pointer_chase
      grid: [1]
      block: [1]
      args:
        - {name: chain, type: u64, count: ${16 * ceil(8 * kib)}}
        - {type: u32, value: ${ceil(8 * kib)}}
        - {type: u32, value: ${min(ceil(8 * kib), 2048)}}
        - {type: i32, value: $hops}
    shrink: hops
    small: 512
    large: 2048
    unit: cycles/hop
    model: cycles / hops
    rows:
      - {id: rrze-mi100-8k, hardware: 133.4, gpu: mi100, clock_mhz: 1430, kib: 8.5}
      - {id: rrze-mi100-256k, hardware: 266.0, gpu: mi100, clock_mhz: 1430, kib: 258.6}
      - {id: rrze-mi100-50000k, hardware: 546.6, gpu: mi100, clock_mhz: 1430, kib: 49375.8}
      - {id: rrze-mi100-1000000k, hardware: 630.8, gpu: mi100, clock_mhz: 1430, kib: 945408.1}
      - {id: rrze-mi210-8k, hardware: 125.0, gpu: mi210, clock_mhz: 1700, kib: 7.6}
      - {id: rrze-mi210-256k, hardware: 249.6, gpu: mi210, clock_mhz: 1700, kib: 251.4}
      - {id: rrze-mi210-50000k, hardware: 590.6, gpu: mi210, clock_mhz: 1700, kib: 49345.6}
      - {id: rrze-mi210-1000000k, hardware: 687.4, gpu: mi210, clock_mhz: 1700, kib: 944798.2}
      - {id: rrze-mi300x-8k, hardware: 119.9, gpu: mi300x, clock_mhz: 2092, kib: 8.5}
      - {id: rrze-mi300x-256k, hardware: 212.4, gpu: mi300x, clock_mhz: 2092, kib: 258.6}
      - {id: rrze-mi300x-50000k, hardware: 453.4, gpu: mi300x, clock_mhz: 2092, kib: 49375.8}
      - {id: rrze-mi300x-1000000k, hardware: 879.9, gpu: mi300x, clock_mhz: 2092, kib: 945408.1, fit: true}
      - {id: rrze-mi300a-8k, hardware: 116.0, gpu: mi300a, clock_mhz: 2096, kib: 8.5}
      - {id: rrze-mi300a-256k, hardware: 211.2, gpu: mi300a, clock_mhz: 2096, kib: 258.6}
      - {id: rrze-mi300a-50000k, hardware: 449.1, gpu: mi300a, clock_mhz: 2096, kib: 49375.8}
      - {id: rrze-mi300a-1000000k, hardware: 807.4, gpu: mi300a, clock_mhz: 2096, kib: 945408.1, fit: true}

  # Whole trips of loops whose instructions the source lists. Memory reads 0, so the trip count moves the address.
  - experiment: vega_chase
    source: fsword73/HIP-Performance-Optmization-on-VEGA64@d85881c4 README.md
    gpu: vega64
    set: clock_mhz=1536
    address: |
      v_ashrrev_i32 v3, 31, v2
      v_lshlrev_b64 v[2:3], 2, v[2:3]
      v_add_co_u32 v2, vcc, s4, v2
      v_addc_co_u32 v3, vcc, v6, v3, vcc
      global_load_dword v1, v[2:3], off
    ring: |
      s_movk_i32 s1, $step
      s_movk_i32 s2, ${bytes / 4 - 1}
      s_movk_i32 s3, $trips
      0: s_waitcnt vmcnt(0)
      v_mul_lo_u32 v1, v1, s1
      v_mov_b32 v2, s0
      v_mul_lo_u32 v2, v2, s1
      s_add_i32 s0, s0, 1
      s_cmp_lg_u32 s0, s3
      v_add_u32 v2, v2, v1
      v_and_b32 v2, s2, v2
      $address
      s_cbranch_scc1 0b
    straight: |
      v_mov_b32 v7, $step
      .rept $trips
        v_mul_lo_u32 v2, s0, v7
        s_add_i32 s0, s0, 1
        $address
        s_waitcnt vmcnt(0)
      .endr
    step: 16
    trips: 1e6
    shrink: trips
    small: 2048
    large: 3072
    model: cycles / trips
    rows:
      - {id: vega-l1, hardware: 239, label: "load chain, L1 hit", code: "$ring", bytes: 4096, fit: true}
      - {id: vega-l2, hardware: 376, label: "load chain, L2 hit", code: "$ring", bytes: 131072, fit: true}
      - {id: vega-mem, hardware: 647, label: "load chain, L2 miss", code: "$straight", step: 256, small: 16, large: 80, fit: true}

  - left_out: The same measurement is a row of family E or F.
    experiments:
      - source: fsword73/HIP-Performance-Optmization-on-VEGA64@d85881c
        rows:
          - {id: vega-fma40}
          - {id: vega-fma100a}
          - {id: vega-fma100b}
          - {id: vega-fma512}
          - {id: vega-fma768}
          - {id: vega-fma1024}
          - {id: vega-lds}
          - {id: vega-lds-s1}
          - {id: vega-lds-s2}
          - {id: vega-lds-s3}
          - {id: vega-lds-s4}
          - {id: vega-lds-s5}
          - {id: vega-lds-s6}
          - {id: vega-lds-s7}
          - {id: vega-lds-s8}
          - {id: vega-lds-s9}
          - {id: vega-lds-s10}
          - {id: vega-lds-s11}
          - {id: vega-lds-s12}
          - {id: vega-lds-s13}
          - {id: vega-lds-s14}
          - {id: vega-lds-s15}
          - {id: vega-lds-s16}
          - {id: vega-launch-64}
          - {id: vega-launch-128}
          - {id: vega-launch-256}
          - {id: vega-launch-1024}
      - source: RRZE-HPC/gpu-benches@1038c5d0
        rows:
          - {id: rrze-mi210-float-s0}
          - {id: rrze-mi210-float-s1}
          - {id: rrze-mi210-float-s2}
          - {id: rrze-mi210-float-s3}
          - {id: rrze-mi210-float-s4}
          - {id: rrze-mi210-float-s5}
          - {id: rrze-mi210-float-s6}
          - {id: rrze-mi210-float-s7}
          - {id: rrze-mi210-float-s8}
          - {id: rrze-mi210-float-s15}
          - {id: rrze-mi210-float-s16}
          - {id: rrze-mi210-float-s17}
          - {id: rrze-mi210-float-s32}
          - {id: rrze-mi210-float-s64}
          - {id: rrze-mi100-l1bw}
          - {id: rrze-mi210-l1bw}
          - {id: rrze-mi300x-l1bw}
