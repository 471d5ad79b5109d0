// One step of PageRank over a graph in CSR form, in four ways. Each work-item updates eight vertices.

#include "hip_builtins.hpp"

constexpr unsigned kChunk = 8;

struct alignas(8) Vertex {
  float rank;
  float share;  // 1 / the number of edges that leave it
};

struct Graph {
  const unsigned short* sources;  // of the edges, sorted by where they lead
  const float* rank;
  const float* share;
  const Vertex* vertices;  // rank and share again, side by side
};

__device__ float new_rank(const Graph& graph, unsigned first_edge, unsigned end_edge) {
  float sum = 0;
  for (unsigned edge = first_edge; edge < end_edge; ++edge) {
    const unsigned source = graph.sources[edge];
#ifdef MERGED
    const Vertex vertex = graph.vertices[source];
#else
    const Vertex vertex{graph.rank[source], graph.share[source]};
#endif
    sum += vertex.rank * vertex.share;
  }
  return 0.15f + 0.85f * sum;
}

__global__ void pagerank(const unsigned* offsets, const unsigned short* sources, const float* rank, const float* share,
                         const Vertex* vertices, float* next, unsigned work_items) {
  const Graph graph{sources, rank, share, vertices};
  const unsigned g = global_x();
#ifdef WIDE_CHUNKS
  unsigned bounds[kChunk + 1];
  float ranks[kChunk];
  __builtin_memcpy(bounds, offsets + g * kChunk, sizeof bounds);
#pragma unroll
  for (unsigned i = 0; i < kChunk; ++i) ranks[i] = new_rank(graph, bounds[i], bounds[i + 1]);
  __builtin_memcpy(next + g * kChunk, ranks, sizeof ranks);
#else
#pragma unroll 1
  for (unsigned i = 0; i < kChunk; ++i) {
#ifdef CHUNKS
    const unsigned vertex = g * kChunk + i;
#else
    const unsigned vertex = i * work_items + g;
#endif
    next[vertex] = new_rank(graph, offsets[vertex], offsets[vertex + 1]);
  }
#endif
}
