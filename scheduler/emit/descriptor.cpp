// Keeps a kernel's declared register counts true when renaming or pipelining takes spare registers. It edits the
// numbers in the .amdhsa_kernel block, in the kernel's entry in .amdgpu_metadata, and in LLVM's "Kernel info" remarks.
// Older descriptors are not edited, so their kernels get no more registers than they declare.
#include "scheduler/emit/descriptor.hpp"

#include <algorithm>
#include <span>

#include "sim/occupancy.hpp"
#include "sim/stall.hpp"

namespace gcnsim::scheduler {
namespace {

constexpr uint32_t kMostVgprs = 256;
constexpr uint32_t kMostSgprs = 96;  // with the reserved ones: gfx802 can declare no more
constexpr uint32_t kMostReservedSgprs = 6;

using ListingLines = std::span<isa::ListingLine>;

// What follows `key`, which starts the line, a list's item, or an entry of a map in braces.
std::optional<std::string_view> value_after(std::string_view line, std::string_view key) {
  const size_t at = line.find(key);
  if (at == std::string_view::npos || line.find_first_of(" \t", at + key.size()) != at + key.size())
    return std::nullopt;
  const size_t before = line.substr(0, at).find_last_not_of(" \t-");
  if (before != std::string_view::npos && line[before] != '{' && line[before] != ',') return std::nullopt;
  if (!comment_of(line.substr(0, at)).empty()) return std::nullopt;
  line.remove_prefix(at + key.size());
  return statement_of(key.ends_with(':') ? line.substr(0, line.find_first_of(",}")) : line);
}

bool names(std::string_view line, std::string_view key, std::string_view name) {
  std::optional<std::string_view> value = value_after(line, key);
  if (value && value->starts_with("!str ")) value = statement_of(value->substr(5));
  if (value && value->size() > 2 && (value->front() == '"' || value->front() == '\'')) {
    value = value->substr(1, value->size() - 2);
  }
  return value == name;
}

void set_value(ListingLines lines, std::string_view key, uint32_t number) {
  for (isa::ListingLine& line : lines) {
    if (const auto value = value_after(line.text, key)) {
      line.text.replace(value->data() - line.text.data(), value->size(), std::to_string(number));
      return;
    }
  }
}

template <typename Lines>
auto find_descriptor(Lines& lines, const isa::Kernel& kernel) {
  return std::ranges::find_if(lines, [&](const auto& line) { return names(line.text, ".amdhsa_kernel", kernel.name); });
}

// The entry of amdhsa.kernels that holds the kernel's .symbol: the lines that are indented at least as far as that.
ListingLines metadata_of(ListingLines lines, const isa::Kernel& kernel) {
  const auto symbol =
      std::ranges::find_if(lines, [&](const auto& line) { return names(line.text, ".symbol:", kernel.name + ".kd"); });
  if (symbol == lines.end()) return {};
  const auto is_outside = [&](const isa::ListingLine& line) {
    return !statement_of(line.text).empty() && indent_of(line.text).size() < symbol->text.find('.');
  };
  auto first = symbol;
  while (first != lines.begin() && !is_outside(*first)) --first;
  return {first, std::find_if(symbol + 1, lines.end(), is_outside)};
}

}  // namespace

isa::RegisterCounts registers_used(const isa::Kernel& kernel, const Code& code) {
  isa::RegisterCounts counts = kernel.registers;
  for (const Block& block : code.blocks) {
    for (const Item& item : block.items) {
      if (item.text.empty()) continue;
      for (const isa::RegisterRange range : item.instruction.writes) {
        if (range.first < isa::kSgprLimit) counts.sgprs = std::max<uint32_t>(counts.sgprs, range.end());
        if (range.first >= isa::kFirstAgpr) {
          counts.agprs = std::max<uint32_t>(counts.agprs, range.end() - isa::kFirstAgpr);
        } else if (range.is_vector()) {
          counts.vgprs = std::max<uint32_t>(counts.vgprs, range.end() - isa::kFirstVgpr);
        }
      }
    }
  }
  return counts;
}

isa::RegisterCounts register_budget(const Source& source, const isa::Kernel& kernel, uint32_t waves) {
  isa::RegisterCounts budget = kernel.registers;
  const std::vector<isa::ListingLine>& lines = source.listing().lines;
  if (!kernel.is_snippet()) {
    const auto is_own = [&](size_t line) { return names(lines[line].text, ".amdhsa_kernel", kernel.name); };
    if (std::ranges::none_of(source.descriptor_lines(), is_own)) return budget;
    constexpr uint32_t kItemsPerRound = isa::kLanes * sim::kSimds;
    waves = std::max(waves, (kernel.max_block_size + kItemsPerRound - 1) / kItemsPerRound);
  }
  const auto grow = [&](uint32_t& count, uint32_t most) {
    while (count < most) {
      ++count;
      if (sim::occupancy(source.program().target, budget, 0, 1).register_waves >= waves) continue;
      --count;
      return;
    }
  };
  grow(budget.vgprs, kMostVgprs);
  if (source.program().target.features().unified_registers) grow(budget.agprs, kMostVgprs);
  grow(budget.sgprs, kMostSgprs - kMostReservedSgprs);
  return budget;
}

void declare_registers(const isa::Target& target, const isa::Kernel& kernel, const isa::RegisterCounts& counts,
                       isa::Listing& listing) {
  if (kernel.is_snippet() || (counts.vgprs == kernel.registers.vgprs && counts.sgprs == kernel.registers.sgprs &&
                              counts.agprs == kernel.registers.agprs))
    return;
  const auto start = find_descriptor(listing.lines, kernel);
  if (start == listing.lines.end()) return;
  const ListingLines own(start, std::find_if(start + 1, listing.lines.end(), [](const isa::ListingLine& line) {
                           return line.instruction != isa::kNoInstruction || value_after(line.text, ".amdhsa_kernel");
                         }));
  const uint32_t accumulators_at = std::max((counts.vgprs + 3) / 4 * 4, 4U);
  const uint32_t vgprs = target.features().unified_registers && counts.agprs != 0
                             ? accumulators_at + counts.agprs
                             : std::max(counts.vgprs, counts.agprs);
  const uint32_t sgprs = counts.sgprs + counts.reserved_sgprs;
  set_value(own, ".amdhsa_next_free_vgpr", vgprs);
  set_value(own, ".amdhsa_next_free_sgpr", counts.sgprs);
  set_value(own, ".amdhsa_accum_offset", accumulators_at);
  set_value(own, "; NumVgprs:", counts.vgprs);
  set_value(own, "; NumAgprs:", counts.agprs);
  set_value(own, "; TotalNumVgprs:", vgprs);
  set_value(own, "; NumSgprs:", sgprs);
  set_value(own, "; TotalNumSgprs:", sgprs);
  const ListingLines metadata = metadata_of(listing.lines, kernel);
  set_value(metadata, ".vgpr_count:", vgprs);
  if (counts.agprs != kernel.registers.agprs) set_value(metadata, ".agpr_count:", counts.agprs);
  set_value(metadata, ".sgpr_count:", sgprs);
}

}  // namespace gcnsim::scheduler
