#include "tools/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

namespace gcnsim::tools {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine()
    : terminal_(isatty(STDERR_FILENO) != 0), next_update_(std::chrono::steady_clock::now() + std::chrono::seconds(1)) {}

ProgressLine::~ProgressLine() {
  if (shown_) std::fwrite(kEraseLine.data(), 1, kEraseLine.size(), stderr);
}

void ProgressLine::update(const std::function<std::string()>& text) {
  const auto now = std::chrono::steady_clock::now();
  if (!terminal_ || now < next_update_) return;
  next_update_ = now + std::chrono::milliseconds(200);
  shown_ = true;
  fmt::print(stderr, "{}{}", kEraseLine, text());
}

Monitor ProgressLine::monitor() {
  if (!terminal_) return {};
  return {.progress = [this](const Progress& progress) { update([&] { return progress.step; }); }};
}

}  // namespace gcnsim::tools
