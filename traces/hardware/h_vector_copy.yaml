# Times are between the dispatch's own timestamps, so the host adds nothing. Each is the median of 44 to 64 launches.
suite: kernels
family: H
title: A copy of 2^20 doubles under the profiler
source: ROCm/rocm-systems@1b1610fc projects/rocprofiler-compute/tests/workloads, timestamps.csv (MIT)
experiments:
  - experiment: vector_copy
    label: vector copy
    file: compiled/vector_copy.$target.s
    launch: |
      grid: [4096]
      block: [256]
      args:
        - {name: a, type: f64, count: 1048576}
        - {name: c, type: f64, count: 1048576}
        - {type: i32, value: 1048576}
    warm: 1
    # The hardware counters of these runs show that every line missed the L2.
    fit: true
    set: l2.kept_between_launches=0
    unit: us
    model: us
    virtual: The device seems to be a virtual one, and its launches range from 12 to 46 us.
    rows:
      - {id: H-001, hardware: 18.88, gpu: mi100}
      - {id: H-002, hardware: 16.00, gpu: mi210}
      - {id: H-003, hardware: 6.17, gpu: mi300a}
      - {id: H-004, hardware: 13.72, gpu: mi300x, left_out: "$virtual"}
