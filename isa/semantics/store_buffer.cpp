#include "isa/semantics/store_buffer.hpp"

#include <algorithm>
#include <cstring>
#include <span>

namespace gcnsim::isa {

uint8_t* StoreBuffer::begin_store(size_t most_bytes) {
  stores_.push_back({nullptr, nullptr, static_cast<uint32_t>(pieces_.size()), 0});
  used_ += most_bytes;
  if (used_ > data_.size()) data_.resize(2 * used_);
  return &data_[used_ - most_bytes];
}

bool StoreBuffer::may_cover(const uint8_t* begin, const uint8_t* end) const {
  return std::ranges::any_of(std::span(stores_).subspan(first_own_),
                             [&](const Store& store) { return begin < store.end && store.begin < end; });
}

void StoreBuffer::forward(const uint8_t* memory, uint32_t bytes, uint8_t* data) const {
  for (const Store& store : std::span(stores_).subspan(first_own_)) {
    if (memory >= store.end || store.begin >= memory + bytes) continue;
    for (const Piece& piece : std::span(pieces_).subspan(store.first_piece, store.pieces)) {
      const uint8_t* const begin = std::max<const uint8_t*>(memory, piece.memory);
      const uint8_t* const end = std::min<const uint8_t*>(memory + bytes, piece.memory + piece.bytes);
      if (begin < end) std::memcpy(data + (begin - memory), &data_[piece.offset + (begin - piece.memory)], end - begin);
    }
  }
}

void StoreBuffer::write_all() {
  constexpr size_t kAhead = 8;
  for (size_t i = 0; i < pieces_.size(); ++i) {
    if (i + kAhead < pieces_.size()) __builtin_prefetch(pieces_[i + kAhead].memory, 1);
    std::memcpy(pieces_[i].memory, &data_[pieces_[i].offset], pieces_[i].bytes);
  }
  stores_.clear();
  pieces_.clear();
  used_ = first_own_ = 0;
}

}  // namespace gcnsim::isa
