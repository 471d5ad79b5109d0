#include "tools/hardware/probe/bench.hpp"

#include <algorithm>
#include <cstring>

namespace gcnsim::probe {
namespace {

struct Stamps {
  uint32_t start;
  uint32_t end;
};

// The median workgroup's cycles, from its first wave's start to its last one's end.
double cycles_of_groups(Bench& bench, const Probe& probe, uint64_t address) {
  std::vector<Stamps> stamps(probe.groups * probe.waves);
  bench.read(address, {reinterpret_cast<uint8_t*>(stamps.data()), stamps.size() * sizeof(Stamps)});
  Samples groups;
  for (size_t first = 0; first < stamps.size(); first += probe.waves) {
    int32_t earliest = 0;
    int32_t latest = 0;
    // Only differences count, as the low word of the clock wraps every two seconds.
    for (const Stamps& wave : std::span(stamps).subspan(first, probe.waves)) {
      earliest = std::min(earliest, static_cast<int32_t>(wave.start - stamps[first].start));
      latest = std::max(latest, static_cast<int32_t>(wave.end - stamps[first].start));
    }
    groups.values.push_back(1.0 * latest - earliest);
  }
  return groups.median();
}

}  // namespace

double Samples::quantile(double share) const {
  std::vector<double> sorted = values;
  std::ranges::sort(sorted);
  const double place = share * static_cast<double>(sorted.size() - 1);
  const auto below = static_cast<size_t>(place);
  const double above = sorted[std::min(below + 1, sorted.size() - 1)];
  return sorted[below] + (above - sorted[below]) * (place - static_cast<double>(below));
}

Samples run_probe(Bench& bench, const Probe& probe, const isa::Target& target, int warm_ups, int repeats) {
  bench.load(probe_source(probe, target));
  const uint64_t launches = std::size(kProbeKernels) * (warm_ups + repeats);
  // The data starts a large page, so that it meets the same sets and channels on the GPU and on the model.
  constexpr uint64_t kPage = 2 << 20;
  const uint64_t data = bench.allocate(probe.data_bytes * (probe.fresh_data ? launches : 1) + kPage);
  uint64_t pointers[] = {(data + kPage - 1) / kPage * kPage,
                         bench.allocate(sizeof(Stamps) * probe.groups * probe.waves)};
  const auto time = [&](uint32_t version) {
    Dispatch dispatch{.kernel = std::string(kProbeKernels[version]),
                      .grid = {probe.work == Probe::Work::workgroups ? probe.count << version : probe.groups, 1, 1},
                      .block = {probe.waves * isa::kLanes, 1, 1},
                      .arguments = std::vector<uint8_t>(sizeof pointers)};
    std::memcpy(dispatch.arguments.data(), pointers, sizeof pointers);
    if (probe.fresh_data) pointers[0] += probe.data_bytes;
    const double nanoseconds = bench.run(dispatch);
    return probe.timer == Probe::Timer::events ? nanoseconds : cycles_of_groups(bench, probe, pointers[1]);
  };
  Samples samples;
  for (int round = -warm_ups; round < repeats; ++round) {
    const double shorter = time(0);
    const double longer = time(1);
    if (round >= 0) samples.values.push_back((longer - shorter) / probe.count);
  }
  return samples;
}

}  // namespace gcnsim::probe
