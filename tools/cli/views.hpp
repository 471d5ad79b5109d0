#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "tools/cli/command.hpp"
#include "tools/web/page/recording.hpp"

namespace gcnsim::tools {

struct ViewOptions {
  std::string html;
  std::string perfetto;
  bool sample = false;  // for the totals
  int64_t from = -1;    // not given
  int64_t unit = 0;

  bool wanted() const { return !html.empty() || !perfetto.empty(); }
  Window window() const { return {.start = from < 0 ? 0 : from, .unit = static_cast<uint32_t>(unit)}; }
};

// --html, --perfetto, --from and --compute-unit.
void add_view_flags(Flags& flags, ViewOptions& options);

// Throws an InputError if a file could not be written, or would replace one of `others`. Call it before long work.
void check_view_options(const ViewOptions& options, const std::vector<std::string>& others);

using Recorders = std::function<std::vector<Recording>(const Window&, const Monitor&)>;

// These write the files that the options ask for, if any. The first simulates for the purpose.
void record_views(const ViewOptions& options, const Recorders& make);
void write_views(const ViewOptions& options, std::span<const Recording> recordings);

}  // namespace gcnsim::tools
