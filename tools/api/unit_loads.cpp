#include "tools/api/unit_loads.hpp"

#include <algorithm>

namespace gcnsim::tools {

std::vector<UnitLoad> unit_loads(const sim::Gpu& gpu, const sim::Profile& profile, const sim::UnitUse& use) {
  const double unit_cycles = 1.0 * profile.cycles * profile.units_used;
  const double l2_peak = 1.0 * profile.cycles * gpu.l2.bytes_per_cycle * gpu.l2.channels * gpu.dies;
  const double dram_peak = gpu.seconds(profile.cycles) * gpu.dram.gbs * 1e9;
  const double dram_bytes =
      use.dram_read_bytes / gpu.dram.read_efficiency + use.dram_write_bytes / gpu.dram.write_efficiency;
  // The last instructions may keep a unit busy past the end of the run.
  const auto share = [](double used, double peak) { return std::min(ratio(used, peak), 1.0); };
  return {{"valu", "VALU", share(use.valu, unit_cycles * sim::kSimds)},
          {"matrix", "matrix unit", share(use.matrix, unit_cycles * sim::kSimds)},
          {"salu", "SALU", share(use.scalar, unit_cycles)},
          {"lds", "LDS", share(use.lds, unit_cycles)},
          {"vector_memory", "vector memory path", share(use.vector_memory, unit_cycles)},
          {"l2", "L2", share(use.l2_bytes, l2_peak)},
          {"dram", "DRAM", share(dram_bytes, dram_peak)}};
}

}  // namespace gcnsim::tools
