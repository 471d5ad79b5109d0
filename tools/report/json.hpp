#pragma once

#include <nlohmann/json.hpp>
#include <span>

#include "isa/check/finding.hpp"
#include "isa/program.hpp"
#include "sim/stall.hpp"

namespace gcnsim::tools {

using Json = nlohmann::ordered_json;

// {"schema": 1}: what every command's object starts from.
Json json_report();

// The causes that have cycles, by name.
Json to_json(const sim::StallCycles& stalls);
// {file, line} of the first, with the others as `inlined_at`; null if there is none.
Json source_json(std::span<const Location> chain);

Json to_json(const isa::Program& program, std::span<const isa::Finding> findings);

// What --json prints in place of a report.
std::string error_json(const Error& error, int exit_status);

// One line of JSON. Bytes of the user's text that are not UTF-8 become U+FFFD.
std::string to_text(const Json& json);

}  // namespace gcnsim::tools
