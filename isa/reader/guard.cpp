// LLVM's assembler trusts its input: some texts make it recurse without end, exhaust memory or abort. So it runs in a
// process of its own. That is spawned, since a fork of a program with threads inherits locks that nobody will release.
// Only gcnsim itself forks, while it has one thread: loading the program again would take a third of a short run.

#include <fmt/format.h>
#include <poll.h>
#include <spawn.h>
#include <sys/single_threaded.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <filesystem>
#include <memory>
#include <system_error>

#include "isa/opcode_table.hpp"
#include "isa/reader/assembler_process.hpp"
#include "isa/reader/limits.hpp"
#include "isa/reader/wire.hpp"

namespace gcnsim::isa::reader {
namespace {

class AssemblerProcess {
 public:
  explicit AssemblerProcess(bool stays) : stays_(stays) {
    std::array<int, 2> ends{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) fail_to_start(errno);
    stream_.reset(fdopen(ends[0], "r"));
    const int problem =
        !stays && is_own_assembler() && __libc_single_threaded != 0 ? fork_with(ends[1]) : spawn_with(ends[1]);
    close(ends[1]);
    if (problem != 0) fail_to_start(problem);
  }

  AssemblerProcess(const AssemblerProcess&) = delete;
  AssemblerProcess& operator=(const AssemblerProcess&) = delete;

  // The program round the library may have reaped it already, so nothing depends on its status.
  ~AssemblerProcess() {
    // A forked copy of this program may hold the socket too.
    if (parent_ == getpid()) shutdown(fileno(stream_.get()), SHUT_RDWR);
    stream_.reset();
    while (waitpid(id_, nullptr, 0) < 0 && errno == EINTR) {
    }
  }

  // Whether it is this process's own, is still waiting, and would find relative includes where a new one would.
  bool can_serve_again() const {
    pollfd socket{.fd = fileno(stream_.get()), .events = POLLIN};
    std::error_code gone;
    return parent_ == getpid() && poll(&socket, 1, 0) == 0 && folder_ == std::filesystem::current_path(gone);
  }

  // A failure shows as a missing answer.
  void send(WireRequest request) {
    std::string bytes;
    transfer(request, [&](const void* part, size_t size) { bytes.append(static_cast<const char*>(part), size); });
    for (std::string_view rest = bytes; !rest.empty();) {
      const ssize_t sent = ::send(fileno(stream_.get()), rest.data(), rest.size(), MSG_NOSIGNAL);
      if (sent < 0 && errno != EINTR) return;
      rest.remove_prefix(std::max<ssize_t>(sent, 0));
    }
  }

  Assembly await(const std::string& path) {
    Ending ending;
    WireReply reply;
    if (!receive(stream_.get(), ending) || ending.kind != Ending::Kind::answered || !receive(stream_.get(), reply)) {
      throw InputError({path, ending.line, 1}, explain(ending.kind));
    }
    if (reply.failed) throw InputError(reply.location, reply.message);
    return std::move(reply.assembly);
  }

 private:
  struct Close {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
  };

  // Each returns an error number, or 0.
  int fork_with(int socket) {
    id_ = fork();
    if (id_ != 0) return id_ < 0 ? errno : 0;
    close(fileno(stream_.get()));
    dup2(socket, STDOUT_FILENO);
    assemble_one_request();
  }

  int spawn_with(int socket) {
    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, socket, STDOUT_FILENO);
    const std::array<const char*, 4> arguments{"gcnsim", kAssemblerArgument, stays_ ? kStayArgument : nullptr, nullptr};
    const int problem =
        posix_spawn(&id_, program_.c_str(), &files, nullptr, const_cast<char* const*>(arguments.data()), environ);
    posix_spawn_file_actions_destroy(&files);
    return problem;
  }

  [[noreturn]] void fail_to_start(int cause) const {
    throw std::system_error(cause, std::generic_category(), "cannot start the assembler, " + program_);
  }

  std::string explain(Ending::Kind kind) const {
    if (kind == Ending::Kind::out_of_memory) {
      return fmt::format("assembling needs more than the limit of {} MiB; look for a runaway macro or data directive",
                         kAssemblerBytes / kMiB);
    }
    if (kind == Ending::Kind::out_of_time) {
      return fmt::format(
          "assembling takes more than the limit of {} seconds; look for a runaway macro or data directive",
          kAssemblerSeconds);
    }
    if (kind == Ending::Kind::crashed) {
      return "LLVM's assembler crashed here or just after; look for a symbol defined by itself or a very deeply nested "
             "expression";
    }
    return fmt::format("the assembler, {}, gave no answer: it was killed, or is of another release", program_);
  }

  bool stays_;
  pid_t parent_ = getpid();
  std::error_code no_folder_;
  std::filesystem::path folder_ = std::filesystem::current_path(no_folder_);
  std::string program_ = assembler_program();
  std::unique_ptr<std::FILE, Close> stream_;
  pid_t id_ = 0;
};

std::atomic<bool> keeps_assemblers = false;
// One is enough for a loop of calls, and it needs no lock that a fork could inherit. The process's end closes it.
std::atomic<AssemblerProcess*> idle_assembler = nullptr;

}  // namespace

Assembly assemble_guarded(const AssemblyRequest& request) {
  std::unique_ptr<AssemblerProcess> assembler(idle_assembler.exchange(nullptr));
  if (!assembler || !assembler->can_serve_again()) assembler = std::make_unique<AssemblerProcess>(keeps_assemblers);
  assembler->send(
      {request.source, request.options, {request.candidates.begin(), request.candidates.end()}, request.for_listing});
  // Meanwhile this process sets up what it needs next.
  OpcodeTable::instance();
  Assembly assembly = assembler->await(request.source.path);
  if (keeps_assemblers) assembler.reset(idle_assembler.exchange(assembler.release()));
  return assembly;
}

}  // namespace gcnsim::isa::reader

void gcnsim::isa::keep_assemblers_running() { reader::keeps_assemblers = true; }
