#pragma once

#include <string>

#include "tools/report/gate.hpp"

namespace gcnsim::tools {

constexpr size_t kMostShownOfARule = 20;

enum class Shown : uint8_t { first_few, all_notes, all };

// Findings by rule, then their counts and a summary.
std::string check_text(const GateResult& result, Shown shown);

std::string check_json(const GateResult& result);

// SARIF 2.1.0. Files under the working directory are named from there.
std::string check_sarif(const GateResult& result);

// The diagnostic of a file that could not be checked. Among several, it always names that file.
std::string failure_text(const CheckedFile& file, bool is_one_of_several);

}  // namespace gcnsim::tools
