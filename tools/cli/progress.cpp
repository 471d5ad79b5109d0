#include "tools/cli/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "tools/report/text.hpp"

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

std::function<void(const sim::Progress&)> ProgressLine::for_run() {
  if (!terminal_) return nullptr;
  return [this](const sim::Progress& progress) {
    update([&] {
      return fmt::format("{} of {} done, {} instructions{}", with_commas(progress.waves_done),
                         counted(progress.waves, "wave"), with_commas(progress.instructions),
                         progress.cycle == 0 ? "" : ", cycle " + with_commas(progress.cycle));
    });
  };
}

}  // namespace gcnsim::tools
