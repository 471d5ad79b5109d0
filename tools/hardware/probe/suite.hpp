#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "isa/target.hpp"

namespace gcnsim::probe {

// The values among which --fit looks for a figure. A probe's time must not both rise and fall along them.
struct Search {
  double step = 4;              // multiples of this, unless there are choices
  std::vector<double> choices;  // ascending
  bool speeds_up = false;       // the time falls as the figure grows
};

// A micro-benchmark: a pair of kernels, of which one does `count` units of work and the other twice as many. Its result
// is the difference of their times for each unit, so that the timer and the launch cancel out.
//
// The code may use s[4:7], a descriptor of the data, and s[8:9], its address; s20, which starts at 0; v1, the lane's
// number; v2 and v3, that times 4 and 16; and as it likes s[20:63], v[4:23] and a[0:3]. .Ldone is the end of the work.
struct Probe {
  enum class Work : uint8_t { unrolled, looped, workgroups };
  enum class Timer : uint8_t { shader_clock, events };

  std::string name;  // if this is the key of a figure of the GPU description, --fit sets that figure from it
  std::string unit;  // of work, in words
  std::string body;  // one unit; `;` separates instructions
  std::string setup;
  uint32_t count = 32;
  Work work = Work::unrolled;
  Timer timer = Timer::shader_clock;
  uint32_t waves = 1;  // in a workgroup
  uint32_t groups = 1;
  uint32_t lds_bytes = 8192;
  uint32_t data_bytes = 1 << 16;
  bool warm_pass = true;    // the work is done once before it is timed
  bool fresh_data = false;  // each launch gets data that none has touched
  Search search;
  double tolerance = 0.005;          // the model agrees if it is within this share, or within the measurement's spread
  std::vector<Probe> earlier_forms;  // that a release ran, and that users' results may be of

  // Of its result.
  std::string_view time_unit() const { return timer == Timer::events ? "ns" : "cycles"; }
};

// The probes that the target can run, each after those whose figures it depends on. Throws an InputError for gfx6 and
// gfx7, which HIP does not run on.
std::vector<Probe> probe_suite(const isa::Target& target);

void add_issue_probes(isa::Generation generation, std::vector<Probe>& suite);
void add_memory_probes(isa::Generation generation, std::vector<Probe>& suite);

// Keeps the probe's present form among its earlier ones, and returns it to be changed.
Probe& revise(Probe& probe);

// "a; a; a" for ("a", 3).
std::string times(std::string_view instructions, int count);

constexpr std::string_view kProbeKernels[] = {"shorter", "longer"};

// The assembly of both kernels. They take two pointers: to the data, and to where each wave leaves the low words of
// the clock before and after its work.
std::string probe_source(const Probe& probe, const isa::Target& target);

// Changes whenever what the probe runs does, so that old results are not held against a new kernel.
std::string probe_digest(const Probe& probe, const isa::Target& target);

}  // namespace gcnsim::probe
