#include "tools/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "isa/number_text.hpp"
#include "tools/api/reporter.hpp"

namespace gcnsim::tools {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

}  // namespace

ProgressLine::ProgressLine()
    : terminal_(isatty(STDERR_FILENO) != 0), next_update_(std::chrono::steady_clock::now() + std::chrono::seconds(1)) {}

ProgressLine::~ProgressLine() { erase(); }

void ProgressLine::erase() {
  if (std::exchange(shown_, false)) std::fwrite(kEraseLine.data(), 1, kEraseLine.size(), stderr);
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

void LongRunNotice::update(const Progress& progress, ProgressLine& line) {
  const std::chrono::duration<double> so_far = std::chrono::steady_clock::now() - start_;
  const std::optional<double> minutes = minutes_to_expect(progress, so_far.count());
  if (!minutes || std::exchange(given_, true)) return;
  line.erase();
  const auto whole = static_cast<uint64_t>(*minutes);
  fmt::print(stderr, "gcnsim: note: this run may take about {}; {}\n", counted(whole, "minute"), advice_);
}

}  // namespace gcnsim::tools
