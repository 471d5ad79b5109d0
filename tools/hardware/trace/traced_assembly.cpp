#include "tools/hardware/trace/traced_assembly.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bitset>
#include <map>
#include <regex>

#include "isa/number_text.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr int64_t kKernelAlignment = 256;
constexpr int64_t kLongestGap = 1 << 18;  // further than a branch reaches
constexpr uint32_t kKernargBytes = 4096;
constexpr uint32_t kMostUserSgprs = 16;

// A branch's operand is its raw 16 bits. This gives the text before it, and the distance from the branch to its target.
std::optional<std::pair<std::string, int64_t>> split_branch(const std::string& text) {
  if (!text.starts_with("s_branch") && !text.starts_with("s_cbranch_") && !text.starts_with("s_call_")) return {};
  const size_t operand = text.find_last_of(' ') + 1;
  const std::optional<int32_t> words = parse_number<int32_t>(std::string_view(text).substr(operand));
  if (!words) return {};
  return std::pair(text.substr(0, operand), 4 + 4 * static_cast<int16_t>(*words));
}

// A linker leaves a literal where its value would have fitted the instruction, and the disassembly does not show that.
std::string with_literal(const std::string& text) {
  static const std::regex kLastNumber(R"((.*, )(-?\d+)(,.*|))");
  return std::regex_replace(text, kLastNumber, "$1lit($2)$3", std::regex_constants::format_first_only);
}

std::vector<int64_t> row_offsets(const ThreadTrace& trace) {
  std::vector<int64_t> offsets(trace.rows.size());
  for (size_t row = 1; row < offsets.size(); ++row) {
    const uint64_t distance = trace.rows[row].address - trace.rows[row - 1].address;
    const bool near = trace.rows[row].code_object == trace.rows[row - 1].code_object && distance <= kLongestGap;
    offsets[row] =
        offsets[row - 1] + static_cast<int64_t>(near ? distance : distance % kKernelAlignment + kKernelAlignment);
  }
  const int64_t origin = offsets[kernel_row(trace)];
  for (int64_t& offset : offsets) offset -= origin;
  return offsets;
}

// As far as the code's offsets reach, and a page more if a register adds to them.
uint32_t scratch_bytes(const isa::Program& bare) {
  constexpr int32_t kIndexedBytes = 4096;
  int32_t bytes = 0;
  for (const isa::Instruction& access : bare.code) {
    if (access.opcode->space != isa::Space::scratch) continue;
    const bool indexed = access.vector_address().is_register() || access.scalar_base().is_register();
    bytes = std::max(bytes, access.immediate + access.access_bytes + (indexed ? kIndexedBytes : 0));
  }
  return bytes;
}

// The trace has no descriptor, so this is the simplest that fits the code.
std::string descriptor_text(const ThreadTrace& trace, const isa::Program& bare) {
  // The arguments' pointer is the last of those that the kernel loads through and was given.
  std::bitset<isa::kRegisterCount> written;
  uint32_t kernarg = 0;
  uint32_t preload_end = 0;
  for (uint32_t row = kernel_row(trace); row < trace.rows.size(); ++row) {
    const isa::Instruction& instruction = bare.code[row];
    const isa::RegisterRange base = instruction.scalar_base().range;
    if (instruction.opcode->unit == isa::Unit::smem && base.count == 2 && !written[base.first] && base.first <= 8) {
      kernarg = std::max<uint32_t>(kernarg, base.first);
      // Waves skip the code that loads the arguments which they are given in registers.
      if (row < trace.entry) preload_end = std::max<uint32_t>(preload_end, instruction.dst[0].range.end());
    }
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) written[reg] = true;
    }
  }
  std::string text = fmt::format("\n.rodata\n.p2align 6\n.amdhsa_kernel \"{}\"\n", kernel_symbol(trace));
  const auto set = [&](std::string_view field, uint32_t value) {
    text += fmt::format("  .amdhsa_{} {}\n", field, value);
  };
  const isa::Features& features = bare.target.features();
  uint32_t before = kernarg;
  if (!features.architected_scratch && before >= 4) {
    set("user_sgpr_private_segment_buffer", 1);
    before -= 4;
  }
  if (before >= 2) set("user_sgpr_dispatch_ptr", 1);
  if (before >= 4) set("user_sgpr_queue_ptr", 1);
  set("user_sgpr_kernarg_segment_ptr", 1);
  if (preload_end > kernarg + 2 && preload_end <= kMostUserSgprs) {
    set("user_sgpr_kernarg_preload_length", preload_end - kernarg - 2);
  }
  if (const uint32_t scratch = scratch_bytes(bare); scratch != 0 && features.architected_scratch) {
    set("enable_private_segment", 1);
    set("private_segment_fixed_size", (scratch + 3) / 4 * 4);
  }
  set("kernarg_size", kKernargBytes);
  set("system_sgpr_workgroup_id_y", 1);
  set("system_sgpr_workgroup_id_z", 1);
  set("system_vgpr_workitem_id", features.unified_registers ? 2 : 0);
  const isa::RegisterCounts& used = bare.kernels.front().registers;
  const uint32_t vgprs = std::max((used.vgprs + 3) / 4 * 4, 4U);
  set("next_free_sgpr", std::max(used.sgprs, kMostUserSgprs + 3));
  set("next_free_vgpr", features.unified_registers ? vgprs + used.agprs : std::max(vgprs, used.agprs));
  if (features.unified_registers) set("accum_offset", vgprs);
  set("float_denorm_mode_32", 3);
  return text + ".end_amdhsa_kernel\n";
}

}  // namespace

uint32_t kernel_row(const ThreadTrace& trace) {
  uint32_t row = trace.entry;
  while (row != 0 && trace.rows[row].function.empty()) --row;
  return row;
}

std::string kernel_symbol(const ThreadTrace& trace) {
  const std::string& name = trace.rows[kernel_row(trace)].function;
  const auto is_plain = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_' || c == '.' || c == '$'; };
  return !name.empty() && std::ranges::all_of(name, is_plain) ? name : "traced_kernel";
}

std::string bare_assembly(const ThreadTrace& trace) {
  std::string text = "start: ";
  for (const TraceRow& row : trace.rows) {
    const std::string instruction = one_line(row.text);
    if (instruction.empty() || std::isalpha(static_cast<unsigned char>(instruction[0])) == 0) {
      throw InputError({trace.path, row.line}, fmt::format("'{}' is no instruction", one_line(instruction, 60)));
    }
    const auto branch = split_branch(instruction);
    text += (branch ? branch->first + "." : instruction) + "\n";
  }
  return text;
}

TracedAssembly kernel_assembly(const ThreadTrace& trace, const isa::Program& bare) {
  const std::vector<int64_t> offsets = row_offsets(trace);
  const std::string symbol = kernel_symbol(trace);
  struct Place {
    std::string label;
    std::string instruction;
    int64_t size = 0;
  };
  std::map<int64_t, Place> places;
  for (size_t row = 0; row < offsets.size(); ++row) {
    const isa::Instruction& decoded = bare.code[row];
    Place& place = places[offsets[row]];
    place.instruction = one_line(trace.rows[row].text);
    place.size = decoded.size;
    const int64_t room = row + 1 < offsets.size() ? offsets[row + 1] - offsets[row] : place.size;
    if (room < place.size || room % 4 != 0) {
      throw InputError({trace.path, trace.rows[row].line},
                       fmt::format("'{}' takes {} bytes on {}, but the next instruction is {} bytes on",
                                   place.instruction, place.size, bare.target.processor, room));
    }
    if (const auto branch = split_branch(place.instruction)) {
      const int64_t target = offsets[row] + branch->second;
      places[target].label = fmt::format(".L{}{:x}", target < 0 ? "_" : "", std::abs(target));
      place.instruction = branch->first + places[target].label;
    } else if (room == 8 && place.size == 4 && decoded.opcode->control == isa::Control::none) {
      const std::string literal = with_literal(place.instruction);
      if (literal != std::exchange(place.instruction, literal)) place.size = room;
    }
    if (const std::string& source = trace.rows[row].source; !source.empty())
      place.instruction += "  ; " + one_line(source);
  }

  std::string text =
      fmt::format(".amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n.text\n.p2align 8\n", to_string(bare.target));
  int64_t at = places.begin()->first & -kKernelAlignment;
  const auto fill_to = [&](int64_t offset) {
    if (offset > at) text += fmt::format(".rept {}  ; not in the trace\n  s_trap 2\n.endr\n", (offset - at) / 4);
    at = std::max(at, offset);
  };
  for (const auto& [offset, place] : places) {
    fill_to(offset);
    if (offset == 0) text += fmt::format(".globl \"{0}\"\n.type \"{0}\",@function\n\"{0}\":\n", symbol);
    if (!place.label.empty()) text += place.label + ":\n";
    if (!place.instruction.empty()) text += "  " + place.instruction + "\n";
    at += place.size;
  }
  fill_to(places.rbegin()->first + 4);
  return {text + descriptor_text(trace, bare), offsets};
}

}  // namespace gcnsim::tools
