#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "isa/target.hpp"

namespace gcnsim::isa {

constexpr int kLanes = 64;

// One dword of wave state, numbered the same on every target. Below 128 it is the ISA's scalar operand code,
// except FLAT_SCRATCH and XNACK_MASK, whose codes differ between targets.
using Register = uint16_t;

constexpr Register kSgprLimit = 104;  // s0 to s103
constexpr Register kVcc = 106;        // and 107
constexpr Register kM0 = 124;
constexpr Register kExec = 126;  // and 127
constexpr Register kScc = 128;
constexpr Register kMode = 129;
constexpr Register kFlatScratch = 130;  // and 131
constexpr Register kXnackMask = 132;    // and 133
constexpr Register kScalarCount = 136;
constexpr Register kFirstVgpr = 256;
constexpr Register kFirstAgpr = 512;
constexpr Register kRegisterCount = 768;

struct RegisterRange {
  Register first = 0;
  uint8_t count = 0;

  constexpr int end() const { return first + count; }
  constexpr bool contains(int reg) const { return reg >= first && reg < end(); }
  constexpr bool overlaps(RegisterRange other) const {
    return count != 0 && other.count != 0 && first < other.end() && other.first < end();
  }
  constexpr bool is_vector() const { return first >= kFirstVgpr; }
  constexpr bool operator==(const RegisterRange&) const = default;
};

// The registers that one instruction reads, or writes.
class RegisterList {
 public:
  void add(RegisterRange range) { ranges_.at(size_++) = range; }
  const RegisterRange* begin() const { return ranges_.data(); }
  const RegisterRange* end() const { return ranges_.data() + size_; }
  bool empty() const { return size_ == 0; }
  bool overlaps(RegisterRange range) const {
    for (const RegisterRange own : *this) {
      if (own.overlaps(range)) return true;
    }
    return false;
  }

 private:
  std::array<RegisterRange, 9> ranges_{};
  uint8_t size_ = 0;
};

// As the assembler spells it: "v4", "s[8:11]", "vcc", "exec_lo", "scc".
std::string to_string(RegisterRange range);

}  // namespace gcnsim::isa
