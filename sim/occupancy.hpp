#pragma once

#include <cstdint>
#include <string_view>

#include "isa/program.hpp"

namespace gcnsim::sim {

struct Occupancy {
  enum class Limiter : uint8_t { wave_slots, vgprs, sgprs, lds, barriers, group_size };

  uint32_t waves_per_simd = 0;  // that fit; 0 if not even one workgroup does
  uint32_t groups_per_unit = 0;
  uint32_t register_waves = 0;  // per SIMD, by registers and wave slots alone
  Limiter limiter = Limiter::wave_slots;
};

Occupancy occupancy(const isa::Target& target, const isa::RegisterCounts& registers, uint32_t lds_bytes,
                    uint32_t waves_per_group);

std::string_view name(Occupancy::Limiter limiter);

}  // namespace gcnsim::sim
