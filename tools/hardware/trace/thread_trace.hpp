#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "sim/stall.hpp"

// What `rocprofv3 --att` writes, as it stands in the files. docs/traces.md describes them.

namespace gcnsim::tools {

// An instruction of the traced code, with totals over the traced waves.
struct TraceRow {
  std::string text;
  std::string source;    // "path:line", or empty
  std::string function;  // the symbol that starts here, if one does
  uint32_t line = 0;     // the trace's own number for it
  uint32_t code_object = 0;
  uint64_t address = 0;
  uint64_t hits = 0;
  sim::Cycle latency = 0;  // from the wave's first try until it goes on
  sim::Cycle stall = 0;    // of that, until the instruction was accepted
  sim::Cycle idle = 0;     // before the first try
};

struct TraceRecord {
  sim::Cycle tried = 0;
  sim::Cycle issued = 0;
  uint32_t row = 0;
  bool taken = false;  // a branch that jumps
};

struct TracedWave {
  uint32_t unit = 0;  // counted over the traced compute units
  uint32_t simd = 0;
  sim::Cycle begin = 0;
  sim::Cycle end = 0;
  std::vector<TraceRecord> records;  // never empty
};

struct ThreadTrace {
  std::string path;
  std::vector<TraceRow> rows;     // by code object and address
  std::vector<TracedWave> waves;  // in the order of their starts; none if only the statistics were read
  uint32_t entry = 0;             // the row at which waves start
  std::optional<double> clock_mhz;
  std::vector<std::filesystem::path> code_objects;  // files that may hold the entry's code object
  std::vector<std::string> notes;                   // on what the trace lacks, in whole sentences
};

using InputCallback = std::function<void(const std::string& path)>;

// Reads a ui_output folder, a folder that holds exactly one with waves, or a statistics CSV. Throws an InputError.
ThreadTrace read_thread_trace(const std::string& path, const InputCallback& on_input);

}  // namespace gcnsim::tools
