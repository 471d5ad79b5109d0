#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <functional>
#include <optional>
#include <stop_token>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace gcnsim {

namespace detail {
struct RunHooks;
}

// A number, or a text as a launch file would have it: 1200, 2.5, "random", "{type: f32, count: 64}".
class Setting {
 public:
  Setting(std::string text) : text_(std::move(text)) {}
  Setting(const char* text) : text_(text) {}

  template <typename Number>
    requires std::is_arithmetic_v<Number>
  Setting(Number number) {
    std::array<char, 64> digits{};
    text_.assign(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    // Where the metadata gives no type, the form tells 2.0 from 2.
    if (std::is_floating_point_v<Number> && text_.find_first_of(".en") == std::string::npos) text_ += ".0";
  }

  const std::string& text() const { return text_; }

 private:
  std::string text_;
};

struct Dimensions {
  uint32_t x = 1;
  uint32_t y = 1;
  uint32_t z = 1;
};

// The program, the GPU and the launch of a Session. What is left out is taken from the file, or assumed and reported.
struct Options {
  std::string gpu{};  // a built-in name, an LLVM name, or the path of a description
  std::vector<std::pair<std::string, Setting>> figures{};  // override those of the description
  std::string kernel{};                                    // by mangled or demangled name
  std::vector<std::string> include_directories{};
  std::vector<std::pair<std::string, int64_t>> symbols{};  // for the assembler
  std::string launch_file{};
  std::optional<Dimensions> grid{};                          // in workgroups
  std::optional<Dimensions> block{};                         // in work-items
  std::vector<std::pair<std::string, Setting>> arguments{};  // by name or index
  uint32_t waves = 0;                                        // not 0: this many waves, on one compute unit
  uint32_t iterations = 1;                                   // of a snippet, as a loop body
  int64_t max_cycles = 1'000'000'000;
  bool warm = false;  // launch once to warm the caches, and report a second launch
  // For a .hip, .cl or .ll file, which is compiled first.
  std::vector<std::string> defines{};  // "NAME" or "NAME=VALUE"; for assembly they are `symbols`
  std::vector<std::string> compiler_flags{};
  std::string compiler{};  // empty: hipcc or the newest clang
};

struct Progress {
  std::string step;  // for people: "12 of 64 waves done, ..."
  uint64_t done = 0;
  uint64_t total = 0;    // 0 if it is not known
  uint64_t started = 0;  // of a timed run's waves, `done` included
};

// Watches and stops a call.
struct Monitor {
  // Called from any thread, but one at a time. What it throws ends the call.
  std::function<void(const Progress&)> progress{};
  // Once a stop is requested, the call throws Cancelled.
  std::stop_token stop{};
};

struct RunOptions {
  bool timed = true;  // otherwise only results are computed
  Monitor monitor{};
  const detail::RunHooks* hooks = nullptr;  // for gcnsim's own front ends
  bool results = true;  // otherwise a timed run computes only what its cycles need, and has no buffers to read
  bool sample = false;  // time a part of a large launch, and extrapolate; it has no results
};

struct CheckOptions {
  bool notes = true;   // also find needless nops and waits
  bool races = false;  // look for races and stray accesses even if the Options describe no launch
  std::vector<std::string> disabled_rules{};
  Monitor monitor{};
};

struct CompareOptions {
  bool trust_rules = false;  // the second version may lack nops and waits that no known rule needs
  Monitor monitor{};
  double tolerance = 0;  // floating-point elements may differ by this share of the larger one
};

struct ScheduleOptions {
  int effort = 3;            // 0 to 9: 0 is list scheduling alone, and each step doubles the search
  bool rename = false;       // use spare registers to remove false dependences
  bool pipeline = false;     // double-buffer loops
  bool no_alias = false;     // a promise that different pointers never reach the same memory
  bool trust_rules = false;  // also remove nops and waits that no known rule needs
  std::string range{};       // "FIRST:LAST" or "LABEL": nothing outside it moves
  bool simulate = true;      // otherwise nothing is executed: cycles are estimated, and the proof is the only check
  Monitor monitor{};
  bool all_passes =
      false;  // every transformation that keeps the results with no promise: `rename`, `pipeline` and more
};

// One of the Options, and the values that a sweep gives it.
struct SweepAxis {
  enum class Kind : uint8_t { gpu, figure, symbol, argument, grid, block, iterations, waves, define };

  Kind kind = Kind::waves;
  std::string name{};             // of a figure, a symbol, a define or an argument
  std::vector<Setting> values{};  // a grid or block is 64, or "16x16"
};

struct SweepOptions {
  std::vector<SweepAxis> axes{};  // the last varies fastest
  uint32_t shard = 1;             // of `shards`, counting from 1: only its share of the points is run
  uint32_t shards = 1;
  Monitor monitor{};
};

}  // namespace gcnsim
