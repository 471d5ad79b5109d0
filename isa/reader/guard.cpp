// LLVM's assembler trusts its input: some texts make it recurse without end, exhaust memory or abort. So it runs in a
// forked child with resource limits, and the result comes back through a pipe.

#include <fcntl.h>
#include <fmt/format.h>
#include <llvm/Support/ErrorHandling.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <memory>
#include <system_error>
#include <type_traits>

#include "isa/reader/assembly.hpp"
#include "isa/reader/disassembler.hpp"
#include "isa/reader/limits.hpp"

namespace gcnsim::isa::reader {
namespace {

struct Reply {
  bool failed = false;
  Location location;
  std::string message;
  Assembly assembly;
};

// Shared with the child, and so readable however it ends.
struct Progress {
  volatile uint32_t line = 0;
  volatile bool out_of_memory = false;
};

auto fields(Location& x) { return std::tie(x.file, x.line, x.column); }
auto fields(Binding& x) { return std::tie(x.name, x.value); }
auto fields(Statement& x) { return std::tie(x.facts, x.text, x.name, x.canonical, x.places, x.bindings); }
auto fields(DeclaredRegisters& x) { return std::tie(x.kernel, x.counts); }
auto fields(Reply& x) { return std::tie(x.failed, x.location, x.message, x.assembly); }
auto fields(Assembly& x) {
  return std::tie(x.target, x.mismatches, x.stated_target, x.resized, x.rescues, x.xnack_off, x.object, x.metadata,
                  x.files, x.statements, x.registers, x.assumptions);
}

// Sends or receives a value, depending on whether `copy` writes or reads the bytes that it is given.
template <class T, class Copy>
void transfer(T& value, const Copy& copy) {
  if constexpr (std::is_trivially_copyable_v<T>) {
    copy(&value, sizeof value);
  } else if constexpr (requires { value.resize(0); }) {
    size_t size = value.size();
    copy(&size, sizeof size);
    value.resize(size);
    if constexpr (std::is_trivially_copyable_v<typename T::value_type>) {
      if (size != 0) copy(value.data(), size * sizeof value[0]);
    } else {
      for (auto& element : value) transfer(element, copy);
    }
  } else {
    std::apply([&](auto&... field) { (transfer(field, copy), ...); }, fields(value));
  }
}

void lower_limit(int resource, rlim_t value) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(limit.rlim_cur, value);
  setrlimit(resource, &limit);
}

Progress* child_progress = nullptr;

[[noreturn]] void leave_out_of_memory() {
  child_progress->out_of_memory = true;
  _exit(1);
}

void confine_child(Progress& progress) {
  uint64_t pages = 0;
  std::ifstream("/proc/self/statm") >> pages;
  lower_limit(RLIMIT_AS, pages * getpagesize() + kAssemblerBytes);
  lower_limit(RLIMIT_CPU, kAssemblerSeconds);
  lower_limit(RLIMIT_CORE, 0);
  for (const int signal : {SIGXCPU, SIGALRM, SIGSEGV, SIGABRT}) std::signal(signal, SIG_DFL);
  alarm(10 * kAssemblerSeconds);  // a child that waits for a lock of the parent's uses no CPU time
  const int nowhere = open("/dev/null", O_WRONLY);
  dup2(nowhere, STDOUT_FILENO);
  dup2(nowhere, STDERR_FILENO);
  child_progress = &progress;
  std::set_new_handler(leave_out_of_memory);
  llvm::install_bad_alloc_error_handler([](void*, const char*, bool) { leave_out_of_memory(); });
  // LLVM's own handler would run the parent's exit handlers.
  llvm::install_fatal_error_handler([](void*, const char*, bool) { _exit(1); });
}

[[noreturn]] void run_child(const AssemblyRequest& request, Progress& progress, int pipe) noexcept {
  confine_child(progress);
  Reply reply;
  try {
    reply.assembly = assemble(request);
  } catch (const Error& error) {
    reply = {true, error.location(), error.message()};
  }
  FILE* stream = fdopen(pipe, "w");
  transfer(reply, [&](const void* bytes, size_t size) { fwrite_unlocked(bytes, 1, size, stream); });
  fclose(stream);
  _exit(0);
}

std::string explain_death(const Progress& progress, int status) {
  if (progress.out_of_memory) {
    return fmt::format("assembling needs more than the limit of {} MiB; look for a runaway macro or data directive",
                       kAssemblerBytes / kMiB);
  }
  if (WIFSIGNALED(status) && (WTERMSIG(status) == SIGXCPU || WTERMSIG(status) == SIGALRM)) {
    return fmt::format("assembling takes more than the limit of {} seconds; look for a runaway macro or data directive",
                       kAssemblerSeconds);
  }
  return "LLVM's assembler crashed here or just after; look for a symbol defined by itself or a very deeply nested "
         "expression";
}

[[noreturn]] void fail_to_start() {
  throw std::system_error(errno, std::generic_category(), "cannot start the assembler");
}

}  // namespace

Assembly assemble_guarded(AssemblyRequest request) {
  prepare_llvm();
  void* page = mmap(nullptr, sizeof(Progress), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (page == MAP_FAILED) fail_to_start();
  const std::shared_ptr<Progress> progress(new (page) Progress, [](Progress* p) { munmap(p, sizeof *p); });
  request.current_line = &progress->line;

  int ends[2];
  if (pipe2(ends, O_CLOEXEC) != 0) fail_to_start();
  const pid_t child = fork();
  if (child == 0) {
    close(ends[0]);
    run_child(request, *progress, ends[1]);
  }
  close(ends[1]);
  const std::shared_ptr<FILE> stream(fdopen(ends[0], "r"), fclose);
  if (child < 0) fail_to_start();

  Reply reply;
  bool complete = true;
  transfer(reply, [&](void* bytes, size_t size) {
    for (size_t got = 0; complete && got < size; clearerr(stream.get())) {
      got += fread_unlocked(static_cast<char*>(bytes) + got, 1, size - got, stream.get());
      complete = got == size || (ferror(stream.get()) != 0 && errno == EINTR);
    }
    if (!complete) std::memset(bytes, 0, size);
  });
  int status = 0;
  while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
  }
  if (!complete) throw InputError({request.source.path, progress->line, 1}, explain_death(*progress, status));
  if (reply.failed) throw InputError(reply.location, reply.message);
  return std::move(reply.assembly);
}

}  // namespace gcnsim::isa::reader
