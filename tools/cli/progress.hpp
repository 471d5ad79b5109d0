#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "gcnsim/options.hpp"

namespace gcnsim::tools {

// A line on standard error for work that has taken over a second, if that is a terminal. It is erased at the end.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine();

  // `text` is called only when the line is redrawn.
  void update(const std::function<std::string()>& text);

  void erase();

  // For a call of a Session.
  Monitor monitor();

 private:
  bool terminal_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_update_;
};

// Says once, on standard error, that a timed run is going to take minutes.
class LongRunNotice {
 public:
  explicit LongRunNotice(std::string advice) : advice_(std::move(advice)) {}

  void update(const Progress& progress, ProgressLine& line);

 private:
  std::string advice_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  bool given_ = false;
};

}  // namespace gcnsim::tools
