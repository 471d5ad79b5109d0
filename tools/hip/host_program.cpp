#include "tools/hip/host_program.hpp"

#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstring>
#include <filesystem>

#include "tools/api/process.hpp"
#include "tools/report/held_signals.hpp"

namespace gcnsim::hip {

const char* runtime_folder_from_program();

namespace {

namespace fs = std::filesystem;

constexpr const char* kRuntimeLibrary = "libgcnsim-hip.so";

using tools::WorkFolder;

fs::path runtime_folder() {
  const fs::path folder = fs::read_symlink("/proc/self/exe").parent_path() / runtime_folder_from_program();
  if (fs::exists(folder / kRuntimeLibrary)) return folder;
  throw InputError(
      fmt::format("the stand-in HIP runtime is not at {}; build it with `tools/dev build`, or install "
                  "gcnsim whole with `cmake --install`",
                  (folder / kRuntimeLibrary).lexically_normal().string()));
}

std::string joined_lists(const char* first, const char* second) {
  const auto is_empty = [](const char* list) { return list == nullptr || *list == '\0'; };
  return is_empty(first) ? second : is_empty(second) ? first : fmt::format("{}:{}", first, second);
}

// The search path keeps ROCm's library out of the process. Preloading wins even where an RPATH has let it in.
void put_runtime_in_front(const WorkFolder& work) {
  // These lists cannot quote a colon, which the folder's own path may hold.
  const std::string link = work / "lib";
  fs::create_directory_symlink(runtime_folder(), link);
  setenv("LD_LIBRARY_PATH", joined_lists(link.c_str(), std::getenv("LD_LIBRARY_PATH")).c_str(), 1);
  setenv("LD_PRELOAD", joined_lists(std::getenv("LD_PRELOAD"), kRuntimeLibrary).c_str(), 1);
}

pid_t running_program = 0;

pid_t start(const std::vector<std::string>& command, bool yield_output) {
  std::vector<char*> arguments(command.size() + 1);
  for (size_t i = 0; i < command.size(); ++i) arguments[i] = const_cast<char*>(command[i].c_str());
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  if (yield_output) posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
  pid_t child = 0;
  const int problem = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  if (problem == 0) return child;
  const bool is_here = problem == ENOENT && command[0].find('/') == std::string::npos && fs::exists(command[0]);
  throw InputError(fmt::format("cannot run '{}': {}; {}", command[0], std::strerror(problem),
                               is_here ? "write ./" + command[0] : "give the path of a built program"));
}

// A signal that would end gcnsim ends the program instead, so that its kernels so far are still reported.
int wait_for(pid_t child, const tools::HeldSignals& held) {
  running_program = child;
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    action.sa_flags = SA_SIGINFO;
    // The terminal has told the program already.
    action.sa_sigaction = [](int number, siginfo_t* info, void*) {
      if (info->si_code != SI_KERNEL && running_program != 0) kill(running_program, number);
    };
    sigaction(signal, &action, nullptr);
  }
  if (held.is_ending()) kill(child, SIGTERM);
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  running_program = 0;
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

}  // namespace

ProgramOutcome run_host_program(const std::vector<std::string>& command, Settings settings, bool yield_output) {
  const tools::HeldSignals held;
  const WorkFolder work;
  settings.journal = work / "journal";
  export_settings(settings);
  put_runtime_in_front(work);
  const int exit_status = wait_for(start(command, yield_output), held);
  return {exit_status, read_journal(settings.journal)};
}

}  // namespace gcnsim::hip
