#include "tools/cli/sweep_lists.hpp"

#include <fmt/format.h>

#include <utility>

#include "isa/number_text.hpp"
#include "tools/api/sweep.hpp"

namespace gcnsim::tools {
namespace {

// Commas inside brackets belong to the value.
std::vector<std::string> split_list(const std::string& list) {
  std::vector<std::string> items(1);
  int depth = 0;
  for (const char letter : list) {
    depth += letter == '{' || letter == '[' ? 1 : letter == '}' || letter == ']' ? -1 : 0;
    if (letter == ',' && depth == 0) {
      items.emplace_back();
    } else if (letter != ' ' || !items.back().empty()) {
      items.back() += letter;
    }
  }
  return items;
}

// "1..4" is 1, 2, 3, 4, and "0..8:4" is 0, 4, 8. Anything else stands for itself.
void expand_item(const std::string& item, std::vector<Setting>& values) {
  std::string_view rest = item;
  const auto take_bound = [&] {
    while (take_prefix(rest, " ") || take_prefix(rest, "+")) {
    }
    return take_number<int32_t>(rest);
  };
  const std::optional<int32_t> first = take_bound();
  const std::optional<int32_t> last = first && take_prefix(rest, "..") ? take_bound() : std::nullopt;
  if (!last) {
    values.emplace_back(item);
    return;
  }
  const int32_t step = take_prefix(rest, ":") ? take_bound().value_or(0) : 1;
  if (!rest.empty() || step < 1 || *last < *first) {
    throw InputError(fmt::format("'{}' is not a range; write FIRST..LAST or FIRST..LAST:STEP, counting up", item));
  }
  if (static_cast<uint64_t>(int64_t{*last} - *first) / step + values.size() >= kMostSweepPoints)
    throw too_many_points();
  for (int64_t value = *first; value <= *last; value += step) values.emplace_back(value);
}

SweepAxis parse_axis(SweepAxis::Kind kind, std::string name, const std::string& list) {
  SweepAxis axis{kind, std::move(name)};
  for (const std::string& item : split_list(list)) {
    if (item.empty()) throw InputError(fmt::format("{}: the list '{}' has an empty item", dashed_flag_of(kind), list));
    expand_item(item, axis.values);
  }
  return axis;
}

}  // namespace

std::vector<SweepAxis> take_axes(SessionFlags& flags, const std::string& waves, const std::string& iterations) {
  using Kind = SweepAxis::Kind;
  std::vector<SweepAxis> axes;
  const auto add = [&](SweepAxis::Kind kind, const std::string& list) {
    if (!list.empty()) axes.push_back(parse_axis(kind, "", list));
  };
  add(Kind::gpu, std::exchange(flags.gpu, ""));
  for (const auto& [kind, assignments] : {std::pair{Kind::figure, &flags.settings},
                                          {Kind::symbol, &flags.symbols},
                                          {Kind::define, &flags.defines},
                                          {Kind::argument, &flags.arguments}}) {
    for (const std::string& assignment : std::exchange(*assignments, {})) {
      const size_t equals = assignment.find('=');
      if (equals == std::string::npos && kind == Kind::define) {
        assignments->push_back(assignment);
        continue;
      }
      if (equals == std::string::npos || equals == 0) {
        throw InputError(fmt::format("{} takes NAME=VALUE,VALUE,..., not '{}'", dashed_flag_of(kind), assignment));
      }
      axes.push_back(parse_axis(kind, assignment.substr(0, equals), assignment.substr(equals + 1)));
    }
  }
  add(Kind::grid, std::exchange(flags.grid, ""));
  add(Kind::block, std::exchange(flags.block, ""));
  add(Kind::iterations, iterations);
  add(Kind::waves, waves);
  return axes;
}

}  // namespace gcnsim::tools
