#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "isa/reader/assembly.hpp"

namespace gcnsim::isa::reader {

// LLVM parses each macro call, repeat block and included file from a buffer of its own, and forgets where that came
// from. This remembers, so that a pointer into any buffer leads back to the user's lines.
class Expansions {
 public:
  // Where a buffer's text was written.
  struct Body {
    uint32_t file = 0;
    uint32_t line = 0;      // index of its first line
    uint32_t period = 0;    // lines in one round of a repeat block; 0 for the others
    uint32_t indent = 0;    // of its first line, which LLVM leaves out
    bool in_place = false;  // it stands for the lines at its call, which is therefore no step on the way
  };

  Expansions(const Source& source, std::string_view main_buffer);

  // Announces that the statement at `call` makes LLVM open another buffer.
  void expect(const char* call, Body body);
  // Says which buffer that was.
  void open(std::string_view buffer);
  bool is_expecting() const { return expecting_; }

  // The queries are quick for positions near the previous one in a buffer that is still being parsed.
  std::string_view buffer_at(const char* position);
  Body body_at(const char* position);
  uint32_t depth_at(const char* position);
  uint32_t source_line_at(const char* position);  // index in Source::lines of the outermost statement
  std::vector<Place> places_at(const char* position);

 private:
  struct Frame {
    std::string_view buffer;
    Body body;
    uint32_t parent = 0;
    uint32_t depth = 0;
    Place call;
    uint32_t source_line = 0;
    const char* line_start = nullptr;  // of the last line that was asked about
    uint32_t line = 0;
  };

  Frame& seek(const char* position);
  Place place_in(const Frame& frame, const char* position) const;

  const Source& source_;
  std::vector<Frame> frames_;
  uint32_t current_ = 0;
  Frame expected_;
  bool expecting_ = false;
};

}  // namespace gcnsim::isa::reader
