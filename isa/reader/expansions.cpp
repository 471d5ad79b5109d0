#include "isa/reader/expansions.hpp"

#include <algorithm>
#include <cstring>

namespace gcnsim::isa::reader {
namespace {

bool holds(std::string_view buffer, const char* position) {
  return std::less_equal()(buffer.begin(), position) && std::less_equal()(position, buffer.end());
}

uint32_t line_in(const Expansions::Body& body, uint32_t buffer_line) {
  return body.line + (body.period == 0 ? buffer_line : buffer_line % body.period);
}

}  // namespace

Expansions::Expansions(const Source& source, std::string_view main_buffer) : source_(source) {
  frames_.push_back({.buffer = main_buffer, .line_start = main_buffer.begin()});
}

void Expansions::expect(const char* call, Body body) {
  const uint32_t source_line = source_line_at(call);
  const Frame& caller = seek(call);
  expected_ = {.body = body,
               .parent = current_,
               .depth = caller.depth + 1,
               .call = place_in(caller, call),
               .source_line = source_line};
  expecting_ = true;
}

void Expansions::open(std::string_view buffer) {
  expected_.buffer = buffer;
  expected_.line_start = buffer.begin();
  current_ = frames_.size();
  frames_.push_back(expected_);
  expecting_ = false;
}

Expansions::Frame& Expansions::seek(const char* position) {
  while (current_ != 0 && !holds(frames_[current_].buffer, position)) current_ = frames_[current_].parent;
  if (!holds(frames_[current_].buffer, position)) {
    const auto found = std::ranges::find_if(frames_, [&](const Frame& frame) { return holds(frame.buffer, position); });
    if (found == frames_.end()) return frames_[0];
    current_ = found - frames_.begin();
  }
  Frame& frame = frames_[current_];
  while (position < frame.line_start) {
    const size_t end = frame.line_start - frame.buffer.data() - 1;
    frame.line_start = frame.buffer.data() + (frame.buffer.substr(0, end).rfind('\n') + 1);
    --frame.line;
  }
  while (const void* end = std::memchr(frame.line_start, '\n', position - frame.line_start)) {
    frame.line_start = static_cast<const char*>(end) + 1;
    ++frame.line;
  }
  return frame;
}

Place Expansions::place_in(const Frame& frame, const char* position) const {
  const size_t line = line_in(frame.body, frame.line);
  uint32_t column = 1;
  if (holds(frame.buffer, position)) {
    const char* start = frame.line_start;
    if (frame.body.indent != 0 && line == frame.body.line) {
      start = std::find_if(start, position, [](char c) { return c != ' ' && c != '\t'; });
      column += frame.body.indent;
    }
    column += position - start;
  }
  if (frame.body.file != 0 || source_.lines.empty()) return {frame.body.file, static_cast<uint32_t>(line + 1), column};
  return {0, source_.lines[std::min(line, source_.lines.size() - 1)].number, column};
}

std::string_view Expansions::buffer_at(const char* position) { return seek(position).buffer; }

Expansions::Body Expansions::body_at(const char* position) {
  const Frame& frame = seek(position);
  return {.file = frame.body.file, .line = line_in(frame.body, frame.line)};
}

uint32_t Expansions::depth_at(const char* position) { return seek(position).depth; }

uint32_t Expansions::source_line_at(const char* position) {
  const Frame& frame = seek(position);
  return frame.depth == 0 ? frame.line : frame.source_line;
}

std::vector<Place> Expansions::places_at(const char* position) {
  const Frame* frame = &seek(position);
  std::vector<Place> places{place_in(*frame, position)};
  for (; frame->depth != 0; frame = &frames_[frame->parent]) {
    if (!frame->body.in_place) places.push_back(frame->call);
  }
  std::ranges::reverse(places);
  return places;
}

}  // namespace gcnsim::isa::reader
