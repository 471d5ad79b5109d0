#include <dlfcn.h>
#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <random>

#include "tools/cli/session_flags.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"
#include "tools/web/explorer/explorer.hpp"

namespace gcnsim::tools {
namespace {

constexpr sim::Cycle kExplorerMaxCycles = 10'000'000;

struct ExploreOptions {
  std::string file;
  std::string lessons;
  std::string state_folder;
  SessionFlags shared{.max_cycles = kExplorerMaxCycles};
  int64_t port = 0;
};

std::string random_token() {
  std::random_device entropy("/dev/urandom");
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

auto* load_server() {
  const std::filesystem::path prefix = std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path();
  void* const module = dlopen((prefix / "lib/gcnsim/libgcnsim_http.so").c_str(), RTLD_NOW);
  void* const serve = module == nullptr ? nullptr : dlsym(module, "gcnsim_serve");
  if (serve == nullptr) {
    throw InputError(
        fmt::format("cannot load the web server ({}); install gcnsim whole, with `cmake --install`", dlerror()));
  }
  return reinterpret_cast<decltype(&gcnsim_serve)>(serve);
}

void announce(const ExploreOptions& options, const std::string& address) {
  Json json = json_report();
  json["url"] = address;
  print(options.shared.json ? to_text(json)
                            : fmt::format("Open this address in a browser. Ctrl-C stops the explorer.\n{}\n", address));
  std::fflush(stdout);
}

int explore(const ExploreOptions& options) {
  const Options shared = options.shared.options();
  if (options.file.empty() && (describes_launch(shared) || !shared.gpu.empty() || !shared.figures.empty())) {
    throw InputError(
        "each lesson has its own GPU and launch, which the page can change; give a FILE to use these options");
  }
  if (!options.file.empty() && !options.lessons.empty()) throw InputError("give a FILE or --lessons, not both");
  Explorer explorer({options.file, options.lessons, options.state_folder, shared});
  const std::string token = random_token();
  load_server()({
      .port = static_cast<int>(options.port),
      .token = token,
      .page = explorer.page(),
      .post = [&](const std::string& action, const std::string& body) { return explorer.answer(action, body); },
      .listening = [&](int port) { announce(options, fmt::format("http://127.0.0.1:{}/?token={}", port, token)); },
  });
  throw InputError(fmt::format("cannot listen on port {} of 127.0.0.1; leave out --port for a free one", options.port));
}

}  // namespace

Action explore_command(Flags& flags) {
  const auto options = std::make_shared<ExploreOptions>();
  flags.describe("Reorder lines on a local web page and watch the pipeline; with no file, a course",
                 "  gcnsim explore\n"
                 "  gcnsim explore --lessons my-course\n"
                 "  gcnsim explore loop.s --waves 4\n"
                 "  gcnsim explore saxpy.s --launch saxpy.yaml --port 8080");
  flags.text("FILE", "", options->file, kFileHelp);
  add_input_flags(flags, options->shared);
  add_launch_flags(flags, options->shared);
  flags.text("--lessons", "FOLDER", options->lessons, "Teach your own lessons, in place of the built-in ones");
  flags.text("--state", "FOLDER", options->state_folder, "Keep edits and progress here, not in ~/.local/state/gcnsim");
  flags.number("--port", options->port, 1, UINT16_MAX, "Listen on this port of 127.0.0.1, not on any free one");
  return [options] { return explore(*options); };
}

}  // namespace gcnsim::tools
