#pragma once

#include <string>
#include <unordered_map>
#include <vector>

#include "tools/hardware/trace/thread_trace.hpp"

// The readers of a trace's two long kinds of file. Both throw an InputError.

namespace gcnsim::tools {

// Its `unit` is the number within its shader engine. It has no records if the file has none.
TracedWave read_wave_file(const std::string& path, const std::unordered_map<uint32_t, uint32_t>& rows_by_line);

// With the rows that name functions.
std::vector<TraceRow> read_statistics_file(const std::string& path);

}  // namespace gcnsim::tools
