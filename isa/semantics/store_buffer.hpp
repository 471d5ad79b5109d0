#pragma once

#include <cstdint>
#include <vector>

namespace gcnsim::isa {

// Stores that wait to be written, so that compute units can run at once and still write in a fixed order. A unit's own
// loads see its stores at once.
class StoreBuffer {
 public:
  // What is added from now on is another unit's.
  void next_unit() { first_own_ = stores_.size(); }

  // Starts a store, and returns room for its data, which add() then assigns in order.
  uint8_t* begin_store(size_t most_bytes);
  void add(uint8_t* memory, uint32_t bytes, const uint8_t* data);

  bool has_own() const { return first_own_ != stores_.size(); }
  // Whether one of the unit's stores may have written there.
  bool may_cover(const uint8_t* begin, const uint8_t* end) const;
  // Corrects `data`, which was read from `memory`.
  void forward(const uint8_t* memory, uint32_t bytes, uint8_t* data) const;

  bool empty() const { return stores_.empty(); }
  void write_all();

 private:
  struct Piece {
    uint8_t* memory;
    uint32_t bytes;
    uint32_t offset;  // in `data_`
  };

  struct Store {
    const uint8_t* begin;  // of all its pieces
    const uint8_t* end;
    uint32_t first_piece;
    uint32_t pieces;
  };

  std::vector<Store> stores_;
  std::vector<Piece> pieces_;
  std::vector<uint8_t> data_;
  size_t used_ = 0;  // of `data_`
  size_t first_own_ = 0;
};

inline void StoreBuffer::add(uint8_t* memory, uint32_t bytes, const uint8_t* data) {
  Store& store = stores_.back();
  const auto offset = static_cast<uint32_t>(data - data_.data());
  store.begin = store.pieces == 0 || memory < store.begin ? memory : store.begin;
  store.end = store.pieces == 0 || memory + bytes > store.end ? memory + bytes : store.end;
  if (store.pieces != 0) {
    Piece& last = pieces_.back();
    if (last.memory + last.bytes == memory && last.offset + last.bytes == offset) {
      last.bytes += bytes;
      return;
    }
  }
  pieces_.push_back({memory, bytes, offset});
  ++store.pieces;
}

}  // namespace gcnsim::isa
