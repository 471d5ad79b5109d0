#include "tools/report/launch_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>

#include "isa/user_sgprs.hpp"
#include "sim/launch/assumed_arguments.hpp"
#include "sim/launch/keyed_arguments.hpp"
#include "sim/launch/signature.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr int32_t kMostArgumentBytes = 1024;
constexpr uint64_t kFewestElements = 1 << 18;
constexpr uint64_t kMostElements = 1 << 25;
constexpr sim::Cycle kLongestTrialWave = 8'000'000;
constexpr uint64_t kEnoughInstructions = 20'000'000;

struct Guess {
  uint64_t integer = 0;
  uint64_t elements = 0;  // of each buffer
  bool open_memory = false;
};

std::string yaml_name(const std::string& name) {
  const bool is_plain =
      std::ranges::all_of(name, [](unsigned char letter) { return std::isalnum(letter) != 0 || letter == '_'; });
  return is_plain && name != "null" && name != "Null" && name != "NULL" ? name : fmt::format("{:?}", name);
}

class LaunchWriter {
 public:
  explicit LaunchWriter(const Job& job) : job_(job), kernel_(job.program.find_kernel(job.request.kernel)) {
    isa::Memory memory;
    launch_ = sim::prepare_launch(job.program, job.request, memory);
  }

  uint64_t work_items() const { return launch_.group_count() * launch_.block_size(); }

  std::string text(const Guess& guess) const {
    std::string text = fmt::format(
        "# A launch of {}.\n# The values are placeholders: put in your own, and pass this file with --launch.\n",
        kernel_.name.empty() ? "the snippet" : one_line(kernel_.demangled_name, 100));
    if (!kernel_.name.empty()) text += fmt::format("kernel: {}\n", yaml_name(kernel_.name));
    text += fmt::format("grid: [{}]  # workgroups\nblock: [{}]  # work-items in each{}\n",
                        fmt::join(launch_.grid, ", "), fmt::join(launch_.block, ", "),
                        kernel_.required_block ? "; it was compiled for this"
                        : kernel_.has_metadata ? fmt::format(", at most {}", kernel_.max_block_size)
                                               : "");
    if (kernel_.is_snippet()) {
      return text +
             "# buffers:\n#   - {name: x, type: f32, count: 4096, fill: iota}\n# registers:  # what the snippet starts "
             "with\n#   s[0:1]: x\n#   s2: 64\n";
    }
    text += fmt::format("lds: {}  # dynamic bytes, besides the kernel's own {}\n", job_.request.dynamic_lds,
                        kernel_.descriptor->lds_bytes);
    if (guess.open_memory)
      text +=
          "unmapped: zero  # it ran only with memory outside the buffers readable; delete this once they are real\n";
    const std::string entries = kernel_.has_metadata ? described_arguments(guess) : loaded_arguments(guess);
    if (entries.empty()) return text + "args: []\n";
    return text +
           "# An entry that you delete is 0. A buffer's fill is zero, iota, random or a number, or it has `file: "
           "x.npy`.\nargs:\n" +
           entries;
  }

 private:
  static std::string buffer(sim::ElementType type, const Guess& guess) {
    return fmt::format("type: {}, count: {}, fill: {}", name(type), guess.elements, is_float(type) ? "random" : "zero");
  }

  static std::string value(sim::ElementType type, uint32_t bytes, const Guess& guess) {
    const uint64_t most = size_of(type) == 1 ? 1 : size_of(type) == 2 ? 1 << 14 : 1 << 30;
    const std::vector<std::string> parts(bytes / size_of(type),
                                         is_float(type) ? "1.5" : std::to_string(std::min(guess.integer, most)));
    return fmt::format("type: {}, value: {}", name(type),
                       parts.size() == 1 ? parts[0] : fmt::format("[{}]", fmt::join(parts, ", ")));
  }

  std::string described_arguments(const Guess& guess) const {
    using enum sim::ElementType;
    const std::vector<isa::Parameter> parameters = sim::explicit_parameters(kernel_, job_.request);
    const std::vector<std::optional<sim::ElementType>> types = sim::declared_types(kernel_, parameters);
    std::string text;
    for (size_t i = 0; i < parameters.size(); ++i) {
      const isa::Parameter& parameter = parameters[i];
      const bool is_unique =
          parameter.name.empty() || std::ranges::count(parameters, parameter.name, &isa::Parameter::name) == 1;
      const std::string key = is_unique ? "name: " + yaml_name(sim::parameter_label(parameter, i))
                                        : fmt::format("offset: {:#x}", parameter.offset);
      const uint32_t size = parameter.size;
      const std::string entry = parameter.kind == "dynamic_shared_pointer" ? "lds: 4096"
                                : parameter.kind == "global_buffer"        ? buffer(types[i].value_or(u32), guess)
                                                                           : value(types[i].value_or(size == 8       ? i64
                                                                                                     : size % 4 == 0 ? i32
                                                                                                     : size % 2 == 0 ? i16
                                                                                                                     : i8),
                                                                                   size, guess);
      if (parameter.kind == "by_value" && size > 8 && !types[i] && is_unique)
        text += fmt::format(
            "  # For a pointer in this struct, add an entry such as {{offset: {:#x}, type: f32, count: 1024}}.\n",
            parameter.offset);
      const std::string remark =
          is_unique ? fmt::format("at {:#x} {}", parameter.offset, parameter.type_name) : parameter.name;
      text += fmt::format("  - {{{}, {}}}  # {}\n", key, entry, one_line(remark));
    }
    return text;
  }

  // Nothing tells pointers from numbers, so an aligned pair of words gets a value that serves as both.
  std::string loaded_arguments(const Guess& guess) const {
    const std::vector<std::string> uses = argument_uses(job_.program, kernel_);
    std::string text;
    for (size_t word = 0; word < uses.size(); ++word) {
      const uint64_t number = word % 2 == 0 ? guess.integer : (word / 2 + 1) * (sim::kAssumedSpacing >> 32);
      if (!uses[word].empty())
        text +=
            fmt::format("  - {{offset: {:#x}, type: u32, value: {}}}  #{}\n", 4 * word, number, uses[word].substr(1));
    }
    return text.empty() ? ""
                        : "  # There is no metadata. For a pointer, replace its two words with {offset: 0x0, type: "
                          "f32, count: 1024}.\n" +
                              text;
  }

  const Job& job_;
  const isa::Kernel& kernel_;
  sim::Launch launch_;
};

// Empty if it runs, to its end or for long enough.
std::string failure_of(const Job& job, const std::string& text) {
  struct RanLongEnough {};
  const auto watch = [](const sim::Progress& progress) {
    if (progress.instructions > kEnoughInstructions) throw RanLongEnough();
  };
  try {
    sim::LaunchRequest request = sim::parse_launch_file(text, "launch.yaml", job.program.target);
    request.declared = job.request.declared;
    isa::Memory memory;
    sim::execute(sim::prepare_launch(job.program, request, memory), memory,
                 {.max_cycles = kLongestTrialWave, .findings = false, .progress = watch});
  } catch (const Error& error) {
    return error.what();
  } catch (const RanLongEnough&) {
    return "";
  }
  return "";
}

}  // namespace

LaunchText launch_text(const Job& job) {
  const LaunchWriter writer(job);
  const uint64_t work_items = writer.work_items();
  const uint64_t elements = std::max(kFewestElements, std::bit_ceil(work_items));
  std::optional<LaunchText> first;
  for (const Guess& guess : {Guess{work_items, elements},
                             {work_items, std::max(elements, kMostElements)},
                             {64, elements},
                             {1, elements},
                             {work_items, elements, true},
                             {1, elements, true},
                             {0, elements},
                             {0, elements, true}}) {
    LaunchText tried{writer.text(guess)};
    tried.failure = failure_of(job, tried.text);
    if (tried.failure.empty()) return tried;
    if (!first) first = std::move(tried);
  }
  return *first;
}

std::vector<std::string> argument_uses(const isa::Program& program, const isa::Kernel& kernel) {
  const isa::RegisterRange pointer{isa::user_sgpr(kernel, isa::UserSgpr::kernarg_pointer).value_or(0), 2};
  std::vector<std::string> uses(kernel.descriptor->kernarg_preload & 0x7f, ", preloaded");
  for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
    const isa::Instruction& load = program.code[index];
    const isa::RegisterRange loaded = load.dst[0].range;
    if (load.opcode->unit == isa::Unit::smem && load.scalar_base().range == pointer && load.immediate >= 0 &&
        load.immediate < kMostArgumentBytes) {
      const size_t first = load.immediate / 4;
      uses.resize(std::max(uses.size(), first + loaded.count));
      for (int i = 0; i < loaded.count; ++i) {
        uses[first + i] = fmt::format(", into s{} at line {}", loaded.first + i, program.origins[index].location.line);
      }
    }
    if (load.writes.overlaps(pointer)) break;
  }
  return uses;
}

}  // namespace gcnsim::tools
