#include "scheduler/verify/results.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstring>
#include <set>

namespace gcnsim::scheduler {
namespace {

using Bytes = std::span<const uint8_t>;
using RegisterSet = std::bitset<isa::kRegisterCount>;

Bytes bytes_at(const Execution& run, uint64_t address, uint64_t size) {
  const auto after = run.memory.regions().upper_bound(address);
  if (after == run.memory.regions().begin() || !std::prev(after)->second.contains(address, size)) return {};
  const isa::Memory::Region& region = std::prev(after)->second;
  return region.span().subspan(address - region.address, size);
}

template <typename Number>
Number element(Bytes bytes, size_t index) {
  Number number{};
  std::memcpy(&number, &bytes[index * sizeof number], sizeof number);
  return number;
}

std::string element_text(sim::ElementType type, Bytes bytes, size_t index) {
  using enum sim::ElementType;
  if (type == f32) return fmt::format("{}", element<float>(bytes, index));
  if (is_float(type)) return fmt::format("{}", load_float(type, &bytes[index * size_of(type)]));
  if (type == i32) return fmt::format("{}", element<int32_t>(bytes, index));
  if (type == i64) return fmt::format("{}", element<int64_t>(bytes, index));
  uint64_t bits = 0;
  std::memcpy(&bits, &bytes[index * sim::size_of(type)], sim::size_of(type));
  return fmt::format("{:#x}", bits);
}

// Tells rounding from a real fault.
double relative_difference(sim::ElementType type, Bytes one, Bytes other, size_t index) {
  const double a = load_float(type, &one[index * size_of(type)]);
  const double b = load_float(type, &other[index * size_of(type)]);
  const double ratio =
      a == b || (std::isnan(a) && std::isnan(b)) ? 0 : std::abs(a - b) / std::max(std::abs(a), std::abs(b));
  return std::isnan(ratio) ? INFINITY : ratio;
}

void compare_elements(const std::string& name, sim::ElementType type, Bytes one, Bytes other, ResultComparison& into) {
  const size_t size = sim::size_of(type);
  const bool measures = is_float(type);
  if (one.size() != other.size()) {
    into.differences.push_back(fmt::format("{} has {} bytes against {}", name, one.size(), other.size()));
    return;
  }
  if (one.empty() || std::memcmp(one.data(), other.data(), one.size()) == 0) return;
  size_t count = 0;
  size_t first = 0;
  double largest = 0;
  for (size_t i = 0; i < one.size() / size; ++i) {
    if (std::memcmp(&one[i * size], &other[i * size], size) == 0) continue;
    if (count++ == 0) first = i;
    if (measures) largest = std::max(largest, relative_difference(type, one, other, i));
  }
  into.largest_error = std::max(into.largest_error, largest);
  (measures && into.tolerance > 0 && largest <= into.tolerance ? into.tolerated : into.differences)
      .push_back(fmt::format("{} differs in {} of {} elements, first at [{}]: {} against {}{}", name, count,
                             one.size() / size, first, element_text(type, one, first), element_text(type, other, first),
                             measures ? fmt::format("; the largest relative difference is {:.2g}", largest) : ""));
}

void compare_buffers(const Execution& first, const Execution& second, ResultComparison& into) {
  const std::vector<sim::Buffer>& ours = first.launch.buffers;
  const std::vector<sim::Buffer>& theirs = second.launch.buffers;
  const auto named_like = [](const std::vector<sim::Buffer>& buffers, const sim::Buffer& like) {
    return std::ranges::find(buffers, like.name, &sim::Buffer::name);
  };
  const size_t shared_names =
      std::ranges::count_if(ours, [&](auto& own) { return named_like(theirs, own) != theirs.end(); });
  const bool by_name = ours.size() == theirs.size() ? shared_names == ours.size() : shared_names != 0;

  std::vector<bool> is_paired(theirs.size());
  for (size_t i = 0; i < ours.size(); ++i) {
    const size_t twin = by_name ? named_like(theirs, ours[i]) - theirs.begin() : i;
    if (twin >= theirs.size()) {
      into.skipped.push_back(fmt::format("buffer {}, which only the first has", ours[i].name));
      continue;
    }
    is_paired[twin] = true;
    const std::string name = ours[i].name == theirs[twin].name
                                 ? "buffer " + ours[i].name
                                 : fmt::format("buffer {} ({} in the second)", ours[i].name, theirs[twin].name);
    into.compared.push_back(name);
    compare_elements(name, ours[i].type, bytes_at(first, ours[i].address, ours[i].size),
                     bytes_at(second, theirs[twin].address, theirs[twin].size), into);
  }
  for (size_t i = 0; i < theirs.size(); ++i) {
    if (!is_paired[i]) into.skipped.push_back(fmt::format("buffer {}, which only the second has", theirs[i].name));
  }
}

bool is_variable(const isa::Program& program, const isa::Symbol& symbol) {
  return symbol.kind == isa::Symbol::Kind::data && symbol.size != 0 &&
         std::ranges::any_of(program.segments, [&](const isa::Segment& segment) {
           return segment.writable && !segment.name.starts_with(".data.rel") &&
                  symbol.address - segment.address < segment.size;
         });
}

void compare_variables(const Execution& first, const Execution& second, ResultComparison& into) {
  const std::vector<isa::Symbol>& theirs = second.launch.program->symbols;
  for (const isa::Symbol& own : first.launch.program->symbols) {
    if (!is_variable(*first.launch.program, own) || own.name.starts_with("__hip_cuid")) continue;
    const auto twin = std::ranges::find(theirs, own.name, &isa::Symbol::name);
    if (twin == theirs.end()) continue;
    into.compared.push_back("variable " + own.name);
    compare_elements(into.compared.back(), sim::ElementType::u8, bytes_at(first, own.address, own.size),
                     bytes_at(second, twin->address, twin->size), into);
  }
}

bool holds_program(const Execution& run, const isa::Memory::Region& region) {
  return std::ranges::count(run.launch.program->segments, region.address, &isa::Segment::address) != 0;
}

// A page that one of them never wrote reads as zeros there.
void compare_open_memory(const Execution& first, const Execution& second, ResultComparison& into) {
  std::set<std::pair<uint64_t, uint64_t>> pages;
  for (const Execution* run : {&first, &second}) {
    for (const auto& [address, region] : run->memory.regions()) {
      const bool is_buffer = std::ranges::count(run->launch.buffers, address, &sim::Buffer::address) != 0;
      if (region.writable && !is_buffer && !holds_program(*run, region)) pages.emplace(address, region.size);
    }
  }
  into.compared.emplace_back("written memory");
  for (const auto& [address, size] : pages) {
    const Bytes one = bytes_at(first, address, size);
    const Bytes other = bytes_at(second, address, size);
    if (one.size() == other.size() && std::ranges::equal(one, other)) continue;
    for (size_t i = 0; i < size / 4; ++i) {
      const uint32_t ours = one.empty() ? 0 : element<uint32_t>(one, i);
      const uint32_t theirs = other.empty() ? 0 : element<uint32_t>(other, i);
      if (ours == theirs) continue;
      into.differences.push_back(
          fmt::format("memory differs, first at {:#x}: {:#x} against {:#x}", address + 4 * i, ours, theirs));
      return;
    }
  }
}

struct WrittenRegisters {
  RegisterSet all;
  RegisterSet code_addresses;  // these differ when code moves
};

WrittenRegisters written_registers(const sim::Launch& launch) {
  WrittenRegisters written;
  for (uint32_t index = launch.kernel->begin; index < launch.kernel->end; ++index) {
    const isa::Instruction& instruction = launch.program->code[index];
    const isa::Control control = instruction.opcode->control;
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        written.all[reg] = true;
        if (control == isa::Control::read_pc || control == isa::Control::call) written.code_addresses[reg] = true;
      }
    }
  }
  return written;
}

uint32_t final_value(const sim::FinalRegisters& registers, int reg, int lane) {
  if (reg < isa::kFirstVgpr) return registers.scalars[reg];
  const std::vector<isa::Lanes>& file = reg < isa::kFirstAgpr ? registers.vgprs : registers.agprs;
  const size_t index = reg % isa::kFirstVgpr;
  return index < file.size() ? file[index][lane] : 0;
}

std::string register_list(const RegisterSet& registers) {
  std::vector<std::string> names;
  for (isa::Register reg = 0; reg < isa::kRegisterCount; ++reg) {
    if (!registers[reg]) continue;
    isa::RegisterRange run{reg, 1};
    const auto joins = [&](int next) {
      const bool is_named = next >= isa::kSgprLimit && next < isa::kFirstVgpr;
      return next < isa::kRegisterCount && registers[next] && run.count < UINT8_MAX &&
             (is_named ? next % 2 == 1 && next != isa::kMode : next % isa::kFirstVgpr != 0);
    };
    for (; joins(reg + 1); ++reg) ++run.count;
    names.push_back(isa::to_string(run));
  }
  return fmt::format("{}", fmt::join(names, " "));
}

void compare_registers(const Execution& first, const Execution& second, ResultComparison& into) {
  const WrittenRegisters ours = written_registers(first.launch);
  const WrittenRegisters theirs = written_registers(second.launch);
  RegisterSet compared = ours.all;
  compared[isa::kExec] = compared[isa::kExec] || theirs.all[isa::kExec];
  compared[isa::kExec + 1] = compared[isa::kExec + 1] || theirs.all[isa::kExec + 1];
  if (const RegisterSet extra = theirs.all & ~compared; extra.any()) {
    into.skipped.push_back(register_list(extra) + ", which only the second writes");
  }
  if (ours.code_addresses.any())
    into.skipped.push_back(register_list(ours.code_addresses) + ", which hold code addresses");
  compared &= ~ours.code_addresses;
  if (compared.any()) into.compared.push_back("registers " + register_list(compared));
  for (isa::Register reg = 0; reg < isa::kRegisterCount; ++reg) {
    for (int lane = 0; compared[reg] && lane < isa::kLanes; ++lane) {
      const uint32_t one = final_value(first.profile.registers, reg, lane);
      const uint32_t other = final_value(second.profile.registers, reg, lane);
      if (one == other) continue;
      into.differences.push_back(fmt::format("{} differs{}: {:#x} against {:#x}", isa::to_string({reg, 1}),
                                             reg < isa::kFirstVgpr ? "" : fmt::format(", first in lane {}", lane), one,
                                             other));
      break;
    }
  }
}

}  // namespace

ResultComparison compare_results(const Execution& first, const Execution& second, double tolerance) {
  ResultComparison comparison{.tolerance = tolerance};
  compare_buffers(first, second, comparison);
  compare_variables(first, second, comparison);
  if (first.launch.kernel->is_snippet() && second.launch.kernel->is_snippet()) {
    compare_registers(first, second, comparison);
    compare_open_memory(first, second, comparison);
  }
  return comparison;
}

}  // namespace gcnsim::scheduler
