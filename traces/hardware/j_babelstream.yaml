# The best of many host-timed runs of 1.3 to 5.7 ms. Clocks were not recorded, and the OpenCL runs left the size of a
# workgroup to the runtime.
suite: kernels
family: J
title: BabelStream on HD 7970, R9 290X and R9 Nano
source: UoB-HPC/BabelStream@ec2bf50e results/v1.0/opencl and results/v2.0/furynano/hip.txt
experiments:
  - experiment: babelstream
    label: $kernel, $n doubles
    file: compiled/babelstream.$target.s
    items: n
    launch: |
      kernel: $kernel
      grid: [${items / block}]
      block: [$block]
      args:
        - {name: a, type: f64, count: ${items}}
        - {name: b, type: f64, count: ${items}}
        - {name: c, type: f64, count: ${items}}
    shrink: items
    small: 393216
    large: 1048576
    unit: GB/s
    model: bytes * n / us / 1000
    rows:
      - {id: J-001, hardware: 211.1, gpu: hd7970, kernel: copy, bytes: 16, n: 52428800, block: 256, fit: true}
      - {id: J-002, hardware: 219.5, gpu: hd7970, kernel: add, bytes: 24, n: 52428800, block: 256, fit: true}
      - {id: J-003, hardware: 257.3, gpu: r9-290x, kernel: copy, bytes: 16, n: 52428800, block: 256, fit: true}
      - {id: J-004, hardware: 272.1, gpu: r9-290x, kernel: add, bytes: 24, n: 52428800, block: 256, fit: true}
      - {id: J-005, hardware: 414.1, gpu: r9-nano, kernel: copy, bytes: 16, n: 33554432, block: 1024, fit: true}
      - {id: J-006, hardware: 423.0, gpu: r9-nano, kernel: add, bytes: 24, n: 33554432, block: 1024, fit: true}
