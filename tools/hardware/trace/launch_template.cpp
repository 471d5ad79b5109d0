#include "tools/hardware/trace/launch_template.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "tools/report/launch_text.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr const char* kPointerAdvice =
    "  # For a pointer, replace its two words with a buffer, such as {type: f32, count: 1048576}.\n";

std::string argument_word(uint32_t offset) { return fmt::format("  - {{type: u32, value: 0}}  # at {:#x}", offset); }

std::string described_arguments(const isa::Kernel& kernel) {
  std::string text;
  for (const isa::Parameter& parameter : kernel.parameters) {
    if (parameter.kind.starts_with("hidden_")) continue;
    std::string entry = "{type: u8, count: 1048576}";
    if (parameter.kind == "dynamic_shared_pointer") entry = "{lds: 1024}";
    if (parameter.kind == "by_value" && parameter.size > 8 && parameter.size % 8 == 0) {
      text += kPointerAdvice;
      for (uint32_t at = 0; at < parameter.size; at += 4) text += argument_word(parameter.offset + at) + "\n";
      continue;
    }
    if (parameter.kind == "by_value") {
      const uint32_t width = std::min(parameter.size & -parameter.size, 4U);
      const std::vector<int> zeros(parameter.size / std::max(width, 1U));
      entry = fmt::format("{{type: u{}, value: [{}]}}", 8 * width, fmt::join(zeros, ", "));
    }
    text += fmt::format("  - {}  # at {:#x} {}\n", entry, parameter.offset, one_line(parameter.name));
  }
  return text;
}

// A word for each that the kernel loads through its arguments' pointer, with the line that does.
std::string loaded_arguments(const isa::Program& program, const isa::Kernel& kernel) {
  const std::vector<std::string> uses = argument_uses(program, kernel);
  std::string text = std::string(kPointerAdvice) +
                     "  # Delete the words after the kernel's own arguments: gcnsim puts the hidden ones there.\n";
  for (size_t word = 0; word < uses.size(); ++word) text += argument_word(4 * word) + uses[word] + "\n";
  return uses.empty() ? "" : text;
}

}  // namespace

std::string launch_template(const TracedKernel& traced, const TracedPaths& paths) {
  const isa::Kernel& kernel = traced.kernel();
  std::string text =
      "# A thread trace holds neither the grid nor the arguments. Fill them in.\ngrid: [1]  # workgroups\n";
  if (kernel.required_block) {
    text += fmt::format("block: [{}]\n", fmt::join(*kernel.required_block, ", "));
  } else {
    text += fmt::format("block: [{}]  # {}\n", isa::kLanes * paths.waves_per_group,
                        paths.waves_per_group > 1 ? "from the waves that met at barriers" : "a guess");
  }
  text +=
      traced.from_code_object ? "lds: 0  # dynamic bytes\n" : "lds: 0  # all of a workgroup's bytes, static ones too\n";
  const std::string arguments =
      kernel.has_metadata ? described_arguments(kernel) : loaded_arguments(traced.job.program, kernel);
  return text + (arguments.empty() ? "args: []\n" : "args:\n" + arguments);
}

}  // namespace gcnsim::tools
