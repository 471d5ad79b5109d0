#include "tools/web/explorer/workers.hpp"

#include <fmt/format.h>
#include <oneapi/tbb/global_control.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstring>
#include <memory>

#include "tools/api/process.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kCancelsRemembered = 64;

struct Shared {
  int status = 0;
  std::array<char, 256> step{};  // the last byte stays 0
};

std::shared_ptr<Shared> shared_page() {
  void* page = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) throw std::bad_alloc();
  return {new (page) Shared, [](Shared* shared) { munmap(shared, sizeof *shared); }};
}

[[noreturn]] void work_and_exit(const Workers::Work& work, std::chrono::seconds limit, Shared& shared,
                                int output) noexcept {
  constexpr int kAnswer = STDERR_FILENO + 1;
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  alarm(limit.count());
  dup2(output, kAnswer);
  close_range(kAnswer + 1, ~0U, 0);
  const auto show = [&](const Progress& progress) {
    std::strncpy(shared.step.data(), progress.step.c_str(), shared.step.size() - 1);
  };
  const Reply reply = work({.progress = show});
  shared.status = reply.status;
  _exit(write(kAnswer, reply.json.data(), reply.json.size()) == std::ssize(reply.json) ? 0 : 1);
}

}  // namespace

Reply refusal(int status, const std::string& message, uint32_t line) {
  return {status, to_text({{"error", message}, {"line", line}})};
}

Reply Workers::run(const std::string& id, std::chrono::seconds limit, const Work& work) {
  const std::shared_ptr<Shared> shared = shared_page();
  const OutputFile output;
  const auto is_cancelled = [&] { return !id.empty() && std::ranges::count(cancelled_, id) != 0; };
  std::unique_lock forking(forking_);
  std::unique_lock listing(listing_);
  if (is_cancelled()) return refusal(409, "Cancelled.");
  const pid_t process = fork();
  if (process == 0) work_and_exit(work, limit, *shared, output.descriptor);
  if (process < 0) return refusal(500, fmt::format("cannot start a process: {}", std::strerror(errno)));
  const auto entry = running_.emplace(id, Running{process, shared->step.data()});
  listing.unlock();
  forking.unlock();

  // It keeps its number until it is reaped, so a late cancel hits no other process.
  siginfo_t ending{};
  while (waitid(P_PID, process, &ending, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
  }
  listing.lock();
  running_.erase(entry);
  waitpid(process, nullptr, 0);
  if (is_cancelled()) return refusal(409, "Cancelled.");
  listing.unlock();
  if (ending.si_code == CLD_EXITED && ending.si_status == 0) return {shared->status, output.text()};
  if (ending.si_code != CLD_EXITED && ending.si_status == SIGALRM)
    return refusal(422, fmt::format("this takes over {} seconds; set Waves to a small number", limit.count()));
  return refusal(500,
                 fmt::format("gcnsim crashed on this ({}). Your text is safe, and the explorer goes on.",
                             ending.si_code == CLD_EXITED ? "it could not answer" : sigdescr_np(ending.si_status)));
}

void Workers::cancel(const std::string& id) {
  if (id.empty()) return;
  const std::scoped_lock lock(listing_);
  if (cancelled_.size() == kCancelsRemembered) cancelled_.pop_front();
  cancelled_.push_back(id);
  for (auto [entry, end] = running_.equal_range(id); entry != end; ++entry) kill(entry->second.process, SIGKILL);
}

std::string Workers::progress(const std::string& id) {
  const std::scoped_lock lock(listing_);
  const auto entry = running_.find(id);
  return entry == running_.end() ? "" : entry->second.step;
}

void Workers::alone(const std::function<void()>& work) {
  const std::scoped_lock lock(forking_);
  const tbb::global_control one_thread(tbb::global_control::max_allowed_parallelism, 1);
  work();
}

}  // namespace gcnsim::tools
