# make_graph.py writes the files.
grid: [1]
block: [1024]
args:
  - {name: offsets, type: u32, file: offsets.bin}
  - {name: sources, type: u16, file: sources.bin}
  - {name: rank, type: f32, file: rank.bin}
  - {name: share, type: f32, file: share.bin}
  - {name: vertices, type: f32, file: vertices.bin}
  - {name: next, type: f32, count: 8192}
  - {name: work_items, type: u32, value: 1024}
