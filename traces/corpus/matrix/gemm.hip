// C = A times B transposed. With -DSTAGES=2 the next slab is loaded while this one is multiplied.
#include "tiles.hpp"

#ifndef TILE
#define TILE 128
#endif
#ifndef STAGES
#define STAGES 2
#endif

KERNEL gemm(const Input* __restrict a, const Input* __restrict b, float* __restrict c, unsigned width, unsigned depth) {
  using Product = TileProduct<TILE>;
  SHARED Input a_slabs[STAGES][Product::kSlab], b_slabs[STAGES][Product::kSlab];
  const unsigned row = __builtin_amdgcn_workgroup_id_y() * TILE, column = __builtin_amdgcn_workgroup_id_x() * TILE;
  Product product;
  Chunk a_chunks[Product::kLoads], b_chunks[Product::kLoads];
  const auto load = [&](unsigned k) {
    UNROLLED for (int i = 0; i < Product::kLoads; ++i) {
      a_chunks[i] = chunk_at(a + (row + product.loaded_row(i)) * depth + k + product.loaded_k());
      b_chunks[i] = chunk_at(b + (column + product.loaded_row(i)) * depth + k + product.loaded_k());
    }
  };
  const auto stage = [&](unsigned slab) {
    product.stage(a_slabs[slab], a_chunks);
    product.stage(b_slabs[slab], b_chunks);
    synchronise();
  };
#if STAGES == 1
#pragma nounroll
  for (unsigned k = 0; k < depth; k += Product::kDepth) {
    load(k);
    stage(0);
    product.add(a_slabs[0], b_slabs[0]);
    synchronise();
  }
#else
  load(0);
  stage(0);
  unsigned slab = 0;
#pragma nounroll
  for (unsigned k = Product::kDepth; k < depth; k += Product::kDepth) {
    load(k);
    product.add(a_slabs[slab], b_slabs[slab]);
    stage(slab ^= 1);
  }
  product.add(a_slabs[slab], b_slabs[slab]);
#endif
  product.write(c + row * width + column, width);
}
