#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/reader.hpp"
#include "scheduler/ir/builder.hpp"
#include "scheduler/ir/frozen_code.hpp"

namespace gcnsim::scheduler {

// A program's listing, with the part that each line plays when instructions move.
// Instructions are named by their index in Program::code.
class Source {
 public:
  enum class LineKind : uint8_t {
    instruction,
    comment,   // or a blank line: travels with the next instruction
    location,  // .loc: holds for every instruction up to the next one
    file,      // .file with a number: must come before any .loc that names it
    anchor,    // a debug label or a compiler's remark: stays at its depth in the block
    boundary,  // any other label or directive: nothing crosses it
  };

  // `range` is empty, "FIRST:LAST" for the code between two labels, or "FIRST" for that up to the next label.
  // Throws an InputError if there is no such range.
  Source(const isa::Program& program, const isa::Listing& listing, std::string_view range = "");

  const isa::Program& program() const { return program_; }
  const isa::Listing& listing() const { return listing_; }
  const Builder& builder() const { return builder_; }
  // The lines that start an .amdhsa_kernel block.
  const std::vector<size_t>& descriptor_lines() const { return descriptor_lines_; }
  // No label of the text starts so.
  const std::string& label_prefix() const { return label_prefix_; }
  LineKind kind(size_t line) const { return kinds_[line]; }

  // Why no instruction of the kernel may be moved, added or taken away, as a sentence; or empty.
  const std::string& why_frozen(const isa::Kernel& kernel) const { return frozen_.reason(kernel); }

  // Padding that a directive made has no line.
  bool has_line(uint32_t instruction) const { return places_[instruction].has_line; }
  size_t line_of(uint32_t instruction) const { return places_[instruction].line; }
  // The first of the lines between the instruction and the one before it.
  size_t lead_of(uint32_t instruction) const { return places_[instruction].lead; }
  std::optional<size_t> location_of(uint32_t instruction) const { return places_[instruction].location; }
  bool follows_boundary(uint32_t instruction) const { return places_[instruction].follows_boundary; }
  // The bytes to which a directive just above it aligns it, or 0.
  uint32_t alignment_of(uint32_t instruction) const { return places_[instruction].alignment; }
  // By a comment, by lying outside the range, or as inline assembly.
  bool is_pinned(uint32_t instruction) const { return places_[instruction].pinned; }

 private:
  struct Place {
    size_t line = 0;
    size_t lead = 0;
    std::optional<size_t> location;
    uint32_t alignment = 0;
    bool has_line = false;
    bool follows_boundary = false;
    bool pinned = false;
  };

  void pin_outside(std::string_view range);
  void pin_marked();

  const isa::Program& program_;
  const isa::Listing& listing_;
  Builder builder_;
  FrozenCode frozen_;
  std::vector<LineKind> kinds_;
  std::vector<Place> places_;
  std::vector<size_t> descriptor_lines_;
  std::string label_prefix_ = ".Lpipe";
};

// The parts of a line of assembly.
std::string_view indent_of(std::string_view line);
std::string_view statement_of(std::string_view line);
std::string_view comment_of(std::string_view line);

}  // namespace gcnsim::scheduler
