#include "isa/program.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gcnsim::isa {
namespace {

// "saxpy" also selects "void saxpy<float>(float*, int)".
bool has_short_name(const Kernel& kernel, std::string_view name) {
  const std::string_view full = kernel.demangled_name;
  for (const char* terminators : {"(", "(<"}) {
    const std::string_view head = full.substr(0, full.find_first_of(terminators));
    if (!head.ends_with(name)) continue;
    if (head.size() == name.size() || head[head.size() - name.size() - 1] == ' ' ||
        head[head.size() - name.size() - 1] == ':') {
      return true;
    }
  }
  return false;
}

std::string list_choices(const std::vector<const Kernel*>& kernels) {
  constexpr size_t kMostListed = 40;
  std::string text;
  for (size_t i = 0; i < std::min(kernels.size(), kMostListed); ++i) {
    const Kernel& kernel = *kernels[i];
    text += "\n  " + (kernel.name.empty() ? "(an unnamed snippet)" : kernel.name);
    if (!kernel.demangled_name.empty() && kernel.demangled_name != kernel.name) text += "  " + kernel.demangled_name;
  }
  if (kernels.size() > kMostListed) text += fmt::format("\n  and {} more", kernels.size() - kMostListed);
  return text;
}

}  // namespace

uint32_t Program::instruction_at(uint64_t address) const {
  const auto found = std::ranges::lower_bound(code, address, {}, &Instruction::address);
  return found != code.end() && found->address == address ? found - code.begin() : kNoInstruction;
}

const Kernel& Program::find_kernel(std::string_view name) const {
  std::vector<const Kernel*> all;
  std::vector<const Kernel*> matches;
  for (const Kernel& kernel : kernels) {
    if (!name.empty() && (kernel.name == name || kernel.demangled_name == name)) return kernel;
    all.push_back(&kernel);
    if (name.empty() || has_short_name(kernel, name)) matches.push_back(&kernel);
  }
  if (matches.size() == 1) return *matches.front();
  if (matches.empty()) {
    throw InputError({path}, fmt::format("no kernel is named '{}'; the file holds:{}", name, list_choices(all)));
  }
  throw InputError(
      {path}, fmt::format("{} kernels {}; choose one with --kernel:{}", matches.size(),
                          name.empty() ? "are in this file" : fmt::format("match '{}'", name), list_choices(matches)));
}

}  // namespace gcnsim::isa
