#include "sim/occupancy.hpp"

#include <algorithm>

#include "sim/stall.hpp"

namespace gcnsim::sim {
namespace {

constexpr uint32_t kBarriersPerUnit = 16;

constexpr uint32_t whole_granules(uint32_t count, uint32_t granule) {
  return (std::max(count, 1U) + granule - 1) / granule * granule;
}

uint32_t waves_by_vgprs(const isa::Target& target, const isa::RegisterCounts& registers) {
  if (!target.features().unified_registers) return 256 / whole_granules(std::max(registers.vgprs, registers.agprs), 4);
  return 512 / whole_granules(whole_granules(registers.vgprs, 4) + registers.agprs, 8);
}

uint32_t waves_by_sgprs(const isa::Target& target, const isa::RegisterCounts& registers) {
  const uint32_t count = registers.sgprs + registers.reserved_sgprs;
  return target.features().sgpr_file / whole_granules(count, target.features().sgpr_granule);
}

}  // namespace

Occupancy occupancy(const isa::Target& target, const isa::RegisterCounts& registers, uint32_t lds_bytes,
                    uint32_t waves_per_group) {
  Occupancy fit{.register_waves = target.features().wave_slots};
  const auto limit = [&fit](uint32_t& value, uint32_t most, Occupancy::Limiter limiter) {
    if (most >= value) return;
    value = most;
    fit.limiter = limiter;
  };
  limit(fit.register_waves, waves_by_vgprs(target, registers), Occupancy::Limiter::vgprs);
  limit(fit.register_waves, waves_by_sgprs(target, registers), Occupancy::Limiter::sgprs);

  fit.groups_per_unit = kSimds * fit.register_waves / waves_per_group;
  if (lds_bytes != 0) {
    const uint32_t granule = target.features().lds_granule;
    limit(fit.groups_per_unit, target.features().lds_bytes / whole_granules(lds_bytes, granule),
          Occupancy::Limiter::lds);
  }
  if (waves_per_group > 1) limit(fit.groups_per_unit, kBarriersPerUnit, Occupancy::Limiter::barriers);
  fit.waves_per_simd = (fit.groups_per_unit * waves_per_group + kSimds - 1) / kSimds;
  if (fit.limiter <= Occupancy::Limiter::sgprs && fit.waves_per_simd != 0 && fit.waves_per_simd < fit.register_waves) {
    fit.limiter = Occupancy::Limiter::group_size;
  }
  return fit;
}

std::string_view name(Occupancy::Limiter limiter) {
  constexpr std::string_view kNames[] = {"wave slots", "VGPRs", "SGPRs", "LDS", "barrier slots", "workgroup size"};
  return kNames[static_cast<size_t>(limiter)];
}

}  // namespace gcnsim::sim
