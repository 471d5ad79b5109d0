#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

#include "isa/reader/reader.hpp"
#include "tools/hardware/trace/trace_files.hpp"

namespace gcnsim::tools {

std::vector<TraceRow> read_statistics_file(const std::string& path) {
  const std::string text = isa::read_file(path);
  std::vector<TraceRow> rows;
  io::CSVReader<8, io::trim_chars<' '>, io::double_quote_escape<',', '"'>, io::throw_on_overflow,
                io::empty_line_comment>
      csv("", text.data(), text.data() + text.size());
  try {
    csv.read_header(io::ignore_extra_column, "CodeObj", "Vaddr", "Instruction", "Hitcount", "Latency", "Stall", "Idle",
                    "Source");
  } catch (const io::error::base&) {
    throw InputError({path},
                     "this is not a thread trace: give rocprofv3's ui_output folder, or its stats_ui_output CSV, whose "
                     "columns are CodeObj, Vaddr, Instruction, Hitcount, Latency, Stall, Idle and Source");
  }
  try {
    for (TraceRow row; csv.read_row(row.code_object, row.address, row.text, row.hits, row.latency, row.stall, row.idle,
                                    row.source);) {
      // As in code.json, where only a function's name is ever line 0.
      row.line = !rows.empty() ? rows.back().line + 1 : row.text.starts_with(';') ? 0 : 1;
      rows.push_back(row);
    }
  } catch (const io::error::base&) {
    throw InputError({path, csv.get_file_line()},
                     "the trace is truncated or damaged: this row does not fit the header");
  }
  return rows;
}

}  // namespace gcnsim::tools
