#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace gcnsim::isa {

// The rows of the table in hazard_rules.cpp, which asserts it.
constexpr size_t kHazardRuleCount = 94;

// A set of those rows. Unlike std::bitset, it can list its members quickly.
class RuleMask {
 public:
  static RuleMask of(size_t rule) {
    RuleMask mask;
    mask.words_[rule / 64] = uint64_t{1} << rule % 64;
    return mask;
  }

  bool empty() const { return words_ == Words{}; }
  RuleMask& operator|=(const RuleMask& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
    return *this;
  }
  RuleMask& operator&=(const RuleMask& other) {
    for (size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
    return *this;
  }
  RuleMask operator~() const {
    RuleMask mask = *this;
    for (uint64_t& word : mask.words_) word = ~word;
    return mask;
  }
  friend RuleMask operator|(RuleMask one, const RuleMask& other) { return one |= other; }
  friend RuleMask operator&(RuleMask one, const RuleMask& other) { return one &= other; }

  template <typename Visit>
  void for_each(Visit visit) const {
    for (size_t i = 0; i < words_.size(); ++i) {
      for (uint64_t word = words_[i]; word != 0; word &= word - 1) visit(64 * i + std::countr_zero(word));
    }
  }

 private:
  using Words = std::array<uint64_t, (kHazardRuleCount + 63) / 64>;
  Words words_{};
};

}  // namespace gcnsim::isa
