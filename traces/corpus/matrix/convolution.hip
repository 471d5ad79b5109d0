// A 3x3 convolution with zero padding, as an implicit GEMM. Images are side x side x channels, and weights are
// filters x 3 x 3 x channels. A workgroup makes 64 filters' values of 64 pixels.
#include "tiles.hpp"

KERNEL convolution(const Input* __restrict images, const Input* __restrict weights, float* __restrict output,
                   unsigned side, unsigned channels, unsigned filters) {
  using Product = TileProduct<64>;
  SHARED Input pixel_slab[Product::kSlab], weight_slab[Product::kSlab];
  const unsigned first_pixel = __builtin_amdgcn_workgroup_id_x() * 64;
  const unsigned first_filter = __builtin_amdgcn_workgroup_id_y() * 64;
  Product product;
  const unsigned pixel = first_pixel + product.loaded_row(0), filter = first_filter + product.loaded_row(0);
  const unsigned x = pixel % side, y = pixel / side % side;
#pragma nounroll
  for (unsigned tap = 0; tap < 9; ++tap) {
    const int dx = static_cast<int>(tap % 3) - 1, dy = static_cast<int>(tap / 3) - 1;
    const bool inside = x + dx < side && y + dy < side;
#pragma nounroll
    for (unsigned k = 0; k < channels; k += Product::kDepth) {
      const unsigned channel = k + product.loaded_k();
      product.stage(pixel_slab, {inside ? chunk_at(images + (pixel + dy * side + dx) * channels + channel) : Chunk{}});
      product.stage(weight_slab, {chunk_at(weights + (filter * 9 + tap) * channels + channel)});
      synchronise();
      product.add(pixel_slab, weight_slab);
      synchronise();
    }
  }
  product.write(output + first_pixel * filters + first_filter, filters);
}
