#pragma once

#include <string>
#include <string_view>

#include "isa/reader/loaded_program.hpp"

namespace gcnsim::isa::reader {

// What the listings of text and of binaries have in common.
class ListingWriter {
 public:
  explicit ListingWriter(LoadedProgram& loaded);

  // `text` may hold several lines.
  void write(std::string_view text);
  // With the labels that were made for its address, and for its end if no instruction follows.
  void write_instruction(uint32_t index, std::string text);
  // An instruction that was read from bytes.
  void write_decoded(uint32_t index);
  void write_label_at(uint64_t address);
  // The bytes from `begin` to `end` as data directives.
  void write_bytes(uint64_t begin, uint64_t end);

  Listing finish(std::string line_ending);

 private:
  LoadedProgram& loaded_;
  std::map<uint64_t, std::string> unwritten_labels_;
  Listing listing_;
};

}  // namespace gcnsim::isa::reader
