#include "scheduler/verify/places.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gcnsim::scheduler::proof {

Places::Places(const Routes& routes, const isa::Program& other) : program_(routes.program()), other_(other) {
  for (const auto& [index, sequence] : routes.flow().address_sequences()) {
    if (program_.instruction_at(sequence.address) != isa::kNoInstruction) labels_.push_back(sequence.address);
  }
  std::ranges::sort(labels_);
  labels_.erase(std::unique(labels_.begin(), labels_.end()), labels_.end());
  for (const isa::Symbol& symbol : program_.symbols) {
    if (symbol.address > UINT32_MAX && isa::segment_at(program_, symbol.address) == nullptr) {
      undefined_.push_back(&symbol);
    }
  }
}

const isa::Symbol* Places::undefined_symbol(uint64_t address) const {
  constexpr uint64_t kSpacing = 256;  // of the addresses that the reader makes up
  const auto found =
      std::ranges::find_if(undefined_, [&](const isa::Symbol* symbol) { return address - symbol->address < kSpacing; });
  return found == undefined_.end() ? nullptr : *found;
}

bool Places::is_place(uint64_t address) const {
  constexpr uint64_t kSpan = uint64_t{1} << 32;  // no image is larger, so most data is told at once
  if (program_.code.front().address - address + kSpan > 2 * kSpan) return false;
  return isa::segment_at(program_, address) != nullptr || undefined_symbol(address) != nullptr;
}

// Sections that share a name are renamed when a binary is written as text, but keep their addresses.
std::string Places::name(const isa::Segment& segment) const {
  const auto is_unique_in = [&](const isa::Program& program) {
    return std::ranges::count(program.segments, segment.name, &isa::Segment::name) == 1;
  };
  return is_unique_in(program_) && is_unique_in(other_) ? segment.name : fmt::format("{:#x}", segment.address);
}

std::string Places::name(uint64_t address) const {
  const isa::Segment* segment = isa::segment_at(program_, address);
  if (segment == nullptr) {
    if (const isa::Symbol* symbol = undefined_symbol(address)) {
      return fmt::format("undefined {}+{}", symbol->name, address - symbol->address);
    }
    return fmt::format("{:#x}", address);
  }
  if (!segment->executable) return fmt::format("{}+{}", name(*segment), address - segment->address);
  if (const isa::Symbol* function = isa::function_at(program_, address)) return "function " + function->name;
  const auto label = std::ranges::lower_bound(labels_, address);
  if (label != labels_.end() && *label == address) return fmt::format("label {}", label - labels_.begin());
  return fmt::format("code+{}", address - segment->address);
}

}  // namespace gcnsim::scheduler::proof
