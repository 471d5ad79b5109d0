#include "tests/isa/reader/reading.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "isa/address_sequence.hpp"

namespace gcnsim::test {
namespace {

std::string joined(const isa::Listing& listing) {
  std::string text;
  for (const isa::ListingLine& line : listing.lines) text += line.text + listing.line_ending;
  return text;
}

// Code may move, so a place in it is told by its instruction. Data must keep its address.
std::string place_of(const isa::Program& program, uint64_t address) {
  const uint32_t index = program.instruction_at(address);
  if (index != isa::kNoInstruction) return fmt::format("instruction {}", index);
  const auto holds = [&](const isa::Segment& segment) { return address - segment.address <= segment.size; };
  return std::ranges::any_of(program.segments, holds) ? fmt::format("{:#x}", address) : "undefined";
}

std::string meaning_of(const isa::Program& program, uint32_t index) {
  const isa::Instruction& instruction = program.code[index];
  std::string text(instruction.opcode->name);
  if (instruction.target != isa::kNoInstruction) return fmt::format("{} to {}", text, instruction.target);
  for (uint32_t back = 0; back <= std::min(index, 3U); ++back) {
    if (program.code[index - back].opcode->control != isa::Control::read_pc) continue;
    const isa::AddressSequence sequence = isa::address_sequence(program, index - back);
    if (sequence.members.size() == 1 || index > sequence.members.back()) continue;
    return back == 0 ? text + " of " + place_of(program, sequence.address) : "part of an address";
  }
  const auto is_literal = [](const isa::Operand& operand) { return operand.kind == isa::Operand::Kind::constant; };
  const bool may_shrink = instruction.encoding <= isa::Encoding::vopc && instruction.encoding != isa::Encoding::smem &&
                          std::ranges::any_of(instruction.src, is_literal);
  if (!may_shrink)
    return fmt::format("{} {:08x}", text,
                       fmt::join(instruction.words.begin(), instruction.words.begin() + instruction.size / 4, " "));
  for (const isa::Operand& operand : instruction.dst) text += " " + to_string(operand.range);
  for (const isa::Operand& operand : instruction.src)
    text += is_literal(operand) ? fmt::format(" {:#x}", operand.value) : " " + to_string(operand.range);
  return text;
}

std::string summary_of(const isa::Kernel& kernel) {
  std::string text = fmt::format("{} {}-{} v{} a{} block {}", kernel.name, kernel.begin, kernel.end,
                                 kernel.registers.vgprs, kernel.registers.agprs, kernel.max_block_size);
  if (kernel.required_block) text += fmt::format(" requires {}", fmt::join(*kernel.required_block, "x"));
  if (const auto& d = kernel.descriptor) {
    text += fmt::format(" abi {} lds {} scratch {} kernarg {} rsrc {:x} {:x} {:x} properties {:x} preload {:x}",
                        static_cast<int>(d->abi), d->lds_bytes, d->scratch_bytes, d->kernarg_bytes, d->rsrc1, d->rsrc2,
                        d->rsrc3, d->properties, d->kernarg_preload);
  }
  for (const isa::Parameter& p : kernel.parameters)
    text += fmt::format(" ({} {} {} {} {})", p.name, p.kind, p.type_name, p.offset, p.size);
  return text;
}

void expect_same_data(const isa::Program& before, const isa::Program& after) {
  for (const isa::Symbol& symbol : before.symbols) {
    if (symbol.kind != isa::Symbol::Kind::data || symbol.name.ends_with(".kd") || symbol.size == 0) continue;
    ASSERT_EQ(symbol_of(after, symbol.name).address, symbol.address) << symbol.name;
    for (uint64_t at = 0; at < symbol.size; at += 8) {
      const size_t count = std::min<uint64_t>(8, symbol.size - at);
      const uint64_t old_value = memory_at(before, symbol.address + at, count);
      const uint64_t new_value = memory_at(after, symbol.address + at, count);
      if (old_value == new_value) continue;
      ASSERT_NE(before.instruction_at(old_value), isa::kNoInstruction) << symbol.name << "+" << at;
      ASSERT_EQ(after.instruction_at(new_value), before.instruction_at(old_value)) << symbol.name << "+" << at;
    }
  }
}

}  // namespace

isa::ReadOptions on(std::string_view target) { return {.target = isa::parse_target(target)}; }

isa::Program read(std::string_view content, const isa::ReadOptions& options) {
  return isa::read_program(content, "test.s", options);
}

std::string refusal(std::string_view content, const isa::ReadOptions& options, const std::string& path) {
  try {
    isa::read_program(content, path, options);
    return "accepted";
  } catch (const InputError& error) {
    return error.what();
  }
}

std::string listing_of(std::string_view content, const isa::ReadOptions& options, const std::string& path) {
  isa::Listing listing;
  isa::read_program(content, path, options, &listing);
  return joined(listing);
}

std::vector<uint32_t> words_of(const isa::Program& program) {
  std::vector<uint32_t> words;
  for (const isa::Instruction& i : program.code)
    words.insert(words.end(), i.words.begin(), i.words.begin() + i.size / 4);
  return words;
}

std::vector<std::string> kernel_names_of(const isa::Program& program) {
  std::vector<std::string> names(program.kernels.size());
  std::ranges::transform(program.kernels, names.begin(), &isa::Kernel::name);
  return names;
}

const isa::Symbol& symbol_of(const isa::Program& program, std::string_view name) {
  return program.symbols.at(std::ranges::find(program.symbols, name, &isa::Symbol::name) - program.symbols.begin());
}

uint64_t memory_at(const isa::Program& program, uint64_t address, size_t count) {
  for (const isa::Segment& segment : program.segments) {
    if (address - segment.address >= segment.size) continue;
    uint64_t value = 0;
    if (address - segment.address + count <= segment.bytes.size())
      std::memcpy(&value, &segment.bytes[address - segment.address], count);
    return value;
  }
  throw std::out_of_range(fmt::format("nothing is loaded at {:#x}", address));
}

std::string tool(const std::vector<std::string>& arguments, std::string_view input) {
  const Outcome outcome = run_process(arguments, input);
  if (outcome.status != 0) throw std::runtime_error(arguments[0] + " failed: " + outcome.err.substr(0, 2000));
  return outcome.out;
}

std::string compile(const std::string& source, std::vector<std::string> flags) {
  const TemporaryFolder folder;
  flags.insert(flags.begin(), {"clang-19", "-O2", "-nogpulib", "-nogpuinc", "-target", "amdgcn-amd-amdhsa"});
  if (source.ends_with(".cl")) flags.insert(flags.end(), {"-cl-std=CL2.0", "-cl-no-stdinc", "-cl-kernel-arg-info"});
  flags.insert(flags.end(), {kSources + source, "-o", folder.path("out")});
  tool(flags);
  return file_content(folder.path("out"));
}

std::string assembler_for(const isa::Target& target) {
  return isa::llvm_processor(target) == target.processor ? llvm_tool("llvm-mc") : "llvm-mc-19";
}

void expect_round_trip(std::string_view content, const isa::ReadOptions& options, const std::string& path,
                       const std::string& triple) {
  isa::Listing listing;
  const isa::Program before = isa::read_program(content, path, options, &listing);
  std::vector<int> lines(before.code.size());
  for (const isa::ListingLine& line : listing.lines) {
    if (line.instruction != isa::kNoInstruction) ++lines.at(line.instruction);
  }
  EXPECT_EQ(std::ranges::count(lines, 1), lines.size());
  EXPECT_THAT(listing.pinned, testing::IsEmpty());

  const std::string text = joined(listing);
  const auto flag = [&](const std::string& name) {
    return text.find(":" + name + "-\"") != std::string::npos || text.find(":" + name + "-:") != std::string::npos
               ? "-" + name + ","
           : text.find(":" + name + "+") != std::string::npos ? "+" + name + ","
                                                              : "";
  };
  const TemporaryFolder folder;
  tool({assembler_for(before.target), "-triple", triple, "-mcpu", std::string(before.target.processor),
        "-mattr=" + flag("sramecc") + flag("xnack"), "-filetype=obj", "-o", folder.path("out.o")},
       text);

  const isa::Program after = isa::read_program(text, "listing.s", {.target = options.target, .trusted = true});
  EXPECT_EQ(to_string(after.target), to_string(before.target));
  ASSERT_EQ(after.code.size(), before.code.size());
  for (uint32_t i = 0; i < before.code.size(); ++i)
    ASSERT_EQ(meaning_of(after, i), meaning_of(before, i)) << before.origins[i].canonical;
  ASSERT_EQ(after.kernels.size(), before.kernels.size());
  for (size_t i = 0; i < before.kernels.size(); ++i)
    EXPECT_EQ(summary_of(after.kernels[i]), summary_of(before.kernels[i]));
  expect_same_data(before, after);
}

}  // namespace gcnsim::test
