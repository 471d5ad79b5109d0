// The assembler process: it reads one request, assembles it within limits, and answers. guard.cpp is the other end.

#include "isa/reader/assembler_process.hpp"

#include <dlfcn.h>
#include <fcntl.h>
#include <link.h>
#include <llvm/Support/ErrorHandling.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <new>

#include "isa/reader/limits.hpp"
#include "isa/reader/wire.hpp"

namespace gcnsim::isa {
namespace {

using reader::Ending;

bool serves_itself = false;
int answer_socket = -1;
volatile uint32_t line_reached = 0;

[[noreturn]] void end_early(Ending::Kind kind) {
  const Ending ending{kind, line_reached};
  _exit(write(answer_socket, &ending, sizeof ending) == sizeof ending ? 1 : 2);
}

void lower_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, value);
  setrlimit(resource, &limit);
}

void report_fatal_signals() {
  // The usual crash is an overflow of the stack, so the handler needs its own.
  static std::array<char, 1 << 16> spare_stack;
  const stack_t stack{.ss_sp = spare_stack.data(), .ss_size = spare_stack.size()};
  sigaltstack(&stack, nullptr);
  struct sigaction action{};
  action.sa_handler = [](int signal) {
    end_early(signal == SIGXCPU ? Ending::Kind::out_of_time : Ending::Kind::crashed);
  };
  action.sa_flags = SA_ONSTACK;
  for (const int signal : {SIGXCPU, SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGTRAP, SIGABRT})
    sigaction(signal, &action, nullptr);
  // The mask is inherited from whichever thread started this.
  sigprocmask(SIG_SETMASK, &action.sa_mask, nullptr);
}

void confine_process() {
  uint64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  lower_limit(RLIMIT_AS, pages * getpagesize() + reader::kAssemblerBytes);
  lower_limit(RLIMIT_CPU, reader::kAssemblerSeconds);
  report_fatal_signals();
  std::set_new_handler([] { end_early(Ending::Kind::out_of_memory); });
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { end_early(Ending::Kind::out_of_memory); });
  llvm::install_fatal_error_handler([](void*, const char*, bool) { end_early(Ending::Kind::crashed); });
}

std::filesystem::path folder_of_this_code() {
  Dl_info symbol{};
  link_map* file = nullptr;
  dladdr1(&serves_itself, &symbol, reinterpret_cast<void**>(&file), RTLD_DL_LINKMAP);
  if (*file->l_name == '\0') return std::filesystem::read_symlink("/proc/self/exe").parent_path();
  // A library's own name may be relative to a folder that the program has since left.
  std::array<char, PATH_MAX> origin{};
  dlinfo(file, RTLD_DI_ORIGIN, origin.data());
  return origin.data();
}

// Each request still gets a process of its own, forked ahead of it. The first that gives no answer ends this one.
[[noreturn]] void assemble_requests() noexcept {
  std::signal(SIGINT, SIG_IGN);  // Ctrl-C reaches the whole process group
  close_range(STDERR_FILENO, ~0U, 0);
  const int nowhere = open("/dev/null", O_RDWR);
  dup2(nowhere, STDIN_FILENO);
  dup2(nowhere, STDERR_FILENO);
  for (int status = 0; status == 0;) {
    const pid_t child = fork();
    if (child == 0) assemble_one_request();
    if (child < 0 || waitpid(child, &status, 0) < 0) break;
  }
  _exit(0);
}

}  // namespace

void assemble_one_request() noexcept {
  answer_socket = fcntl(STDOUT_FILENO, F_DUPFD, STDERR_FILENO + 1);
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  reader::WireRequest request;
  std::FILE* const incoming = fdopen(answer_socket, "r");
  if (incoming == nullptr || !reader::receive(incoming, request)) _exit(2);

  confine_process();
  reader::WireReply reply;
  try {
    reply.assembly =
        reader::assemble({request.source, request.options, request.candidates, request.for_listing, &line_reached});
  } catch (const Error& error) {
    reply = {true, error.location(), error.message()};
  }
  std::signal(SIGXCPU, SIG_IGN);
  std::FILE* const outgoing = fdopen(answer_socket, "w");
  const auto send = [&](const void* bytes, size_t size) { fwrite_unlocked(bytes, 1, size, outgoing); };
  Ending ending{Ending::Kind::answered};
  reader::transfer(ending, send);
  reader::transfer(reply, send);
  _exit(std::fflush(outgoing) == 0 ? 0 : 2);
}

bool is_own_assembler() { return serves_itself; }

void serve_as_assembler(int argc, const char* const* argv) {
  if (argc >= 2 && std::string_view(argv[1]) == reader::kAssemblerArgument) {
    if (argc == 3 && std::string_view(argv[2]) == reader::kStayArgument) assemble_requests();
    assemble_one_request();
  }
  serves_itself = true;
}

std::string assembler_program() { return serves_itself ? "/proc/self/exe" : folder_of_this_code() / "../bin/gcnsim"; }

}  // namespace gcnsim::isa
