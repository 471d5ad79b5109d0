// Tells instructions from data in the code sections. What was assembled from an instruction is one. Other bytes (raw
// words, alignment padding, all of a binary) are decoded where control can reach them. A computed jump may lead
// anywhere, so in a binary, or among raw words that hold one, the rest of each function is decoded too if it all can
// be.

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <unordered_map>

#include "isa/decode.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/disassembler.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/loaded_program.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr uint32_t kNopWord = 0xbf800000;
constexpr uint32_t kCodeEndWord = 0xbf9f0000;

bool falls_through(const Instruction& instruction) {
  const Control control = instruction.opcode->control;
  return control != Control::jump && control != Control::indirect_jump && control != Control::end;
}

// The words of an image instruction do not say how many address registers it has; only its text does.
uint8_t image_address_count(std::string_view canonical) {
  if (!canonical.starts_with("image_") || operands_of(canonical).size() < 2) return 1;
  const std::string_view address = operands_of(canonical)[1];
  const size_t colon = address.find(':');
  if (!address.starts_with("v[") || colon == std::string_view::npos) return 1;
  const uint64_t first = parse_number<uint64_t>(address.substr(2, colon - 2)).value_or(0);
  return static_cast<uint8_t>(
      parse_number<uint64_t>(address.substr(colon + 1, address.size() - colon - 2)).value_or(first) - first + 1);
}

class CodeFinder {
 public:
  explicit CodeFinder(LoadedProgram& loaded) : loaded_(loaded), image_(loaded.image), target_(loaded.program.target) {
    for (const Segment& segment : image_.segments)
      taken_.emplace_back(segment.executable ? segment.bytes.size() / 4 : 0);
  }

  void run() {
    if (loaded_.assembly != nullptr) add_assembled();
    add_entry_points();
    for (const Found& found : found_) follow(*found.decoded, found.address);
    walk();
    if (loaded_.assembly == nullptr || std::ranges::any_of(found_, is_raw_computed_jump)) sweep_functions();
    publish();
  }

 private:
  struct Decoded {
    Instruction instruction;
    std::string text;  // empty if it was assembled
  };
  struct Found {
    uint64_t address = 0;
    const Decoded* decoded = nullptr;
    uint32_t statement = kNoStatement;
  };

  static bool is_raw_computed_jump(const Found& found) {
    const Control control = found.decoded->instruction.opcode->control;
    return found.statement == kNoStatement && (control == Control::indirect_jump || control == Control::call);
  }

  // Null outside the code.
  uint8_t* taken_at(uint64_t address) {
    const Segment* segment = image_.segment_at(address);
    if (segment == nullptr) return nullptr;
    std::vector<uint8_t>& dwords = taken_[segment - image_.segments.data()];
    const uint64_t index = (address - segment->address) / 4;
    return index < dwords.size() && address % 4 == 0 ? &dwords[index] : nullptr;
  }
  bool is_free(uint64_t address) {
    const uint8_t* taken = taken_at(address);
    return taken != nullptr && *taken == 0;
  }

  void add(const Found& found) {
    std::fill_n(taken_at(found.address), found.decoded->instruction.size / 4, 1);
    found_.push_back(found);
    if (found_.size() > kMaxDecodedInstructions) {
      throw InputError(
          {loaded_.program.path},
          fmt::format("the code has more than the limit of {} instructions; build the kernel that you need by itself",
                      kMaxDecodedInstructions));
    }
  }

  // The statement whose bytes include `address`.
  const Statement* statement_at(uint64_t address) const {
    const auto after = std::ranges::upper_bound(placed_, address, {}, &std::pair<uint64_t, const Statement*>::first);
    return after != placed_.begin() ? after[-1].second : nullptr;
  }

  [[noreturn]] void fail(uint64_t address, const std::string& message) const {
    const Statement* statement = statement_at(address);
    if (statement == nullptr)
      throw InputError({loaded_.program.path}, fmt::format("at offset {:#x}: {}", address - image_.base, message));
    std::vector<Location> way;
    way.reserve(statement->places.size());
    for (const Place& place : statement->places) way.push_back(loaded_.assembly->location(place));
    throw error_in_expansion(way, message);
  }

  const Decoded& decode_at(uint64_t address, std::string_view text, uint32_t size) {
    const std::string_view bytes = image_.bytes_at(address);
    const std::array words{value_at<uint32_t>(bytes, 0), value_at<uint32_t>(bytes, 4), value_at<uint32_t>(bytes, 8),
                           value_at<uint32_t>(bytes, 12)};
    return decoded_.emplace_back(
        decode(target_, first_word(text), std::span(words).first(size / 4), image_address_count(text)));
  }

  void add_assembled() {
    const std::vector<Statement>& statements = loaded_.assembly->statements;
    for (const Statement& statement : statements) {
      if (statement.facts.section != 0) placed_.emplace_back(loaded_.address_of(statement), &statement);
    }
    std::ranges::stable_sort(placed_, {}, &std::pair<uint64_t, const Statement*>::first);
    for (const auto& [address, statement] : placed_) {
      if (statement->facts.kind != Statement::Kind::instruction) continue;
      if (taken_at(address) == nullptr)
        fail(address, "this instruction is not aligned to a dword; put .p2align 2 before it");
      try {
        add({address, &decode_at(address, statement->canonical, statement->facts.size),
             static_cast<uint32_t>(statement - statements.data())});
      } catch (const InputError& error) {
        fail(address, error.message());
      }
    }
  }

  void add_entry_points() {
    for (const KernelEntry& kernel : loaded_.entries) {
      pending_.push_back(kernel.entry);
      for (uint64_t address = kernel.symbol; address < kernel.entry; address += 4) {
        if (is_free(address)) *taken_at(address) = 1;
      }
    }
    for (const ImageSymbol& symbol : image_.symbols) {
      if (symbol.starts_code()) pending_.push_back(symbol.address);
    }
    if (!pending_.empty()) return;
    for (const Segment& segment : image_.segments) pending_.push_back(segment.address);
  }

  // Null if the bytes are no instruction. Real code repeats itself, so each encoding is disassembled only once.
  const Decoded* disassemble_at(uint64_t address) {
    const std::string_view bytes = image_.bytes_at(address);
    const auto word = value_at<uint32_t>(bytes, 0);
    const auto words = value_at<uint64_t>(bytes, 0);
    if (const auto known = short_forms_.find(word); known != short_forms_.end()) return known->second;
    if (const auto known = long_forms_.find(words); known != long_forms_.end()) return known->second;
    if (!disassembler_) disassembler_.emplace(target_);
    Disassembler::Result result =
        word == kNopWord ? Disassembler::Result{"s_nop 0", 4}
                         : disassembler_->disassemble({reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()});
    if (result.size == 0) return nullptr;
    try {
      decode_at(address, result.text, result.size);
    } catch (const InputError&) {
      return nullptr;
    }
    decoded_.back().text = std::move(result.text);
    if (result.size > sizeof words) return &decoded_.back();
    return (result.size == 4 ? short_forms_[word] : long_forms_[words]) = &decoded_.back();
  }

  void follow(const Decoded& decoded, uint64_t address) {
    Instruction instruction = decoded.instruction;
    instruction.address = address;
    if (const auto destination = branch_destination(instruction); destination && is_free(*destination))
      pending_.push_back(*destination);
    if (falls_through(instruction) && is_free(address + instruction.size))
      pending_.push_back(address + instruction.size);
    if (instruction.opcode->control == Control::read_pc && !decoded.text.empty()) follow_long_jump(instruction);
  }

  void follow_long_jump(const Instruction& read_pc) {
    std::array<const Instruction*, 3> next{};
    uint64_t address = read_pc.address + read_pc.size;
    for (const Instruction*& instruction : next) {
      const Decoded* decoded = disassemble_at(address);
      if (decoded == nullptr) return;
      instruction = &decoded->instruction;
      address += instruction->size;
    }
    const Control control = next[2]->opcode->control;
    const auto destination = pc_relative_address(read_pc, *next[0], *next[1]);
    if (destination && (control == Control::indirect_jump || control == Control::call))
      pending_.push_back(*destination);
  }

  [[noreturn]] void reject_word(uint64_t address) const {
    const auto word = value_at<uint32_t>(image_.bytes_at(address), 0);
    if (!can_disassemble(target_)) {
      fail(address,
           fmt::format(
               "the raw word {:#010x} would be executed, and LLVM cannot disassemble {}; write it as an instruction",
               word, target_.processor));
    }
    fail(address, fmt::format("the word {:#010x} would be executed, and is no {} instruction; choose the right target "
                              "with --gpu, or move data out of the code's way",
                              word, target_.processor));
  }

  void walk() {
    while (!pending_.empty()) {
      const uint64_t address = pending_.back();
      pending_.pop_back();
      if (!is_free(address)) continue;
      const Decoded* decoded = disassemble_at(address);
      if (decoded == nullptr || !is_free(address + decoded->instruction.size - 4)) reject_word(address);
      add({address, decoded});
      follow(*decoded, address);
    }
  }

  void sweep_functions() {
    uint64_t next_start = UINT64_MAX;
    for (auto symbol = image_.symbols.rbegin(); symbol != image_.symbols.rend(); ++symbol) {
      if (symbol->kind == ElfSymbol::Kind::label) continue;
      const uint64_t room = std::min<uint64_t>(next_start - symbol->address, image_.bytes_at(symbol->address).size());
      if (symbol->starts_code())
        sweep(symbol->address, symbol->address + (symbol->size != 0 ? std::min(symbol->size, room) : room));
      next_start = symbol->address;
    }
  }

  void sweep(uint64_t address, uint64_t end) {
    for (; address < end; address += 4) {
      const uint64_t first = address;
      uint64_t last = address;  // past the last word that is not padding
      for (; address < end && is_free(address); address += 4) {
        const auto word = value_at<uint32_t>(image_.bytes_at(address), 0);
        if (word != 0 && word != kNopWord && word != kCodeEndWord) last = address + 4;
      }
      add_if_code(first, last, address);
    }
  }

  void add_if_code(uint64_t address, uint64_t last, uint64_t limit) {
    std::vector<Found> run;
    while (address < last) {
      const Decoded* decoded = disassemble_at(address);
      if (decoded == nullptr || address + decoded->instruction.size > limit) return;
      run.push_back({address, decoded});
      address += decoded->instruction.size;
    }
    if (run.empty() || (falls_through(run.back().decoded->instruction) && is_free(address))) return;
    for (const Found& found : run) add(found);
  }

  Origin origin_of(const Found& found, uint32_t index) const {
    const Assembly* assembly = loaded_.assembly;
    const std::string& text = found.decoded->text;
    if (assembly == nullptr) return {.location = {loaded_.program.path, index + 1, 1}, .text = text, .canonical = text};
    const bool assembled = found.statement != kNoStatement;
    const Statement* statement = assembled ? &assembly->statements[found.statement] : statement_at(found.address);
    if (statement == nullptr) return {.location = {loaded_.program.path}, .text = text, .canonical = text};
    Origin origin{.location = assembly->location(statement->places.front()),
                  .text = assembled ? statement->text : text,
                  .canonical = assembled ? statement->canonical : text,
                  .symbolic = statement->facts.symbolic,
                  .padding = statement->facts.kind == Statement::Kind::alignment};
    for (size_t i = 1; i < statement->places.size(); ++i)
      origin.expansions.push_back(assembly->location(statement->places[i]));
    return origin;
  }

  void publish() {
    std::ranges::sort(found_, {}, &Found::address);
    Program& program = loaded_.program;
    program.code.reserve(found_.size());
    program.origins.reserve(found_.size());
    for (const Found& found : found_) {
      program.origins.push_back(origin_of(found, program.code.size()));
      program.code.emplace_back(found.decoded->instruction).address = found.address;
      loaded_.statements.push_back(found.statement);
    }
  }

  LoadedProgram& loaded_;
  const Image& image_;
  const Target& target_;
  std::vector<std::vector<uint8_t>> taken_;  // for each segment, a flag a dword
  std::vector<std::pair<uint64_t, const Statement*>> placed_;
  std::deque<Decoded> decoded_;
  std::unordered_map<uint32_t, const Decoded*> short_forms_;
  std::unordered_map<uint64_t, const Decoded*> long_forms_;
  std::optional<Disassembler> disassembler_;
  std::vector<Found> found_;
  std::vector<uint64_t> pending_;
};

}  // namespace

void find_code(LoadedProgram& loaded) { CodeFinder(loaded).run(); }

}  // namespace gcnsim::isa::reader
