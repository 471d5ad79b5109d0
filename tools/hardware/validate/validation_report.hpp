#pragma once

#include <span>
#include <string>

#include "tools/hardware/validate/row_results.hpp"

// What `gcnsim validate` prints. `rows` are all that were asked for, the left-out ones too.

namespace gcnsim::tools {

std::string validation_text(std::span<const Measurement> rows, std::span<const RowResult> results);
std::string validation_json(std::span<const Measurement> rows, std::span<const RowResult> results);
// A self-contained page that plots the model against the hardware.
std::string validation_page(std::span<const Measurement> rows, std::span<const RowResult> results);

// The ids of the rows that are left out, under each reason.
std::vector<std::pair<std::string, std::vector<std::string>>> left_out_by_reason(std::span<const Measurement> rows);

}  // namespace gcnsim::tools
