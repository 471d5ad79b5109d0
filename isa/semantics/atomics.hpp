#pragma once

#include <span>
#include <string_view>

#include "isa/opcode_table.hpp"

namespace gcnsim::isa {

// One atomic operation at one width, with its names in the two families that spell them differently.
struct Atomic {
  std::string_view memory_name;  // after buffer_atomic_, flat_atomic_ and the like; empty if they lack it
  std::string_view lds_stem;     // ds_STEM_TYPE and ds_STEM_rtn_TYPE; empty if LDS lacks it
  std::string_view lds_type;
  uint8_t bytes;
  AtomicFunction function;
  uint32_t rules = 0;
};

std::span<const Atomic> atomics();

// Adds PREFIX_atomic_*.
void add_atomics(OpcodeTable& table, std::string_view prefix, Space space, const Operation& operation,
                 uint32_t rules = 0);

}  // namespace gcnsim::isa
