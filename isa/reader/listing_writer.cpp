#include "isa/reader/listing_writer.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/reader/retired.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// Whether an assembler may take its literal for an inline constant, and make it shorter, which code that jumps by
// numbers would not survive. LLVM prints every other literal in plain hexadecimal.
bool has_needless_literal(const Instruction& instruction, const std::string& text) {
  return instruction.size == 8 && instruction.encoding <= Encoding::vopc && instruction.encoding != Encoding::smem &&
         (!contains(text, "0x") || contains(text, "lit("));
}

// Whether today's LLVM would give other words for its text, or none.
bool is_retired(const Instruction& instruction, const std::string& text, const Target& target) {
  const uint64_t words = instruction.words[0] | uint64_t{instruction.words[1]} << 32;
  return without_idle_bits(words, target) != words || is_lost(text, target);
}

}  // namespace

ListingWriter::ListingWriter(LoadedProgram& loaded) : loaded_(loaded), unwritten_labels_(loaded.labels) {}

void ListingWriter::write_decoded(uint32_t index) {
  const Instruction& instruction = loaded_.program.code[index];
  const std::string& text = loaded_.program.origins[index].canonical;
  const bool is_raw = !loaded_.respelled[index] && (has_needless_literal(instruction, text) ||
                                                    is_retired(instruction, text, loaded_.program.target));
  const auto words = std::span(instruction.words).first(instruction.size / 4);
  write_instruction(index, is_raw ? fmt::format("\t.long {:#010x} ; {}", fmt::join(words, ", "), text) : "\t" + text);
}

void ListingWriter::write(std::string_view text) {
  if (text.empty()) listing_.lines.emplace_back();
  for (const std::string_view line : split_lines(text)) listing_.lines.push_back({std::string(line)});
}

void ListingWriter::write_label_at(uint64_t address) {
  if (const auto label = unwritten_labels_.extract(address)) write(label.mapped() + ":");
}

void ListingWriter::write_instruction(uint32_t index, std::string text) {
  const std::vector<Instruction>& code = loaded_.program.code;
  const uint64_t end = code[index].address + code[index].size;
  write_label_at(code[index].address);
  listing_.lines.push_back({std::move(text), index});
  if (index + 1 == code.size() || code[index + 1].address != end) write_label_at(end);
}

void ListingWriter::write_bytes(uint64_t begin, uint64_t end) {
  constexpr size_t kRowBytes = 32;
  std::string_view bytes = loaded_.image.bytes_at(begin).substr(0, end - begin);
  const uint64_t implied_zeros = end - begin - bytes.size();
  while (!bytes.empty()) {
    size_t count = 4;
    while (count + 4 <= bytes.size() && bytes.substr(count, 4) == bytes.substr(0, 4)) count += 4;
    if (count > kRowBytes) {
      write(fmt::format("\t.fill {}, 4, {:#x}", count / 4, value_at<uint32_t>(bytes, 0)));
    } else if (bytes.size() < 4) {
      count = bytes.size();
      write(fmt::format("\t.byte {:#04x}", fmt::join(std::vector<uint8_t>(bytes.begin(), bytes.end()), ", ")));
    } else {
      count = std::min(kRowBytes, bytes.size() / 4 * 4);
      std::vector<uint32_t> words(count / 4);
      std::memcpy(words.data(), bytes.data(), count);
      write(fmt::format("\t.long {:#010x}", fmt::join(words, ", ")));
    }
    bytes.remove_prefix(count);
  }
  if (implied_zeros != 0) write(fmt::format("\t.zero {}", implied_zeros));
}

Listing ListingWriter::finish(std::string line_ending) {
  listing_.line_ending = std::move(line_ending);
  listing_.pinned = loaded_.pinned;
  return std::move(listing_);
}

}  // namespace gcnsim::isa::reader
