#include "tools/hip/runtime/replace.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "scheduler/emit/writer.hpp"
#include "sim/launch/assumed_arguments.hpp"

namespace gcnsim::hip {
namespace {

// Room for any program's data, and a multiple of the reader's alignment.
constexpr uint64_t kReplacementBytes = uint64_t{1} << 32;

const isa::Kernel& replacing_kernel(const isa::Program& program, const isa::Kernel& original,
                                    const std::string& typed_name) {
  const auto same = std::ranges::find(program.kernels, original.name, &isa::Kernel::name);
  const isa::Kernel& kernel =
      same != program.kernels.end() ? *same : program.find_kernel(program.kernels.size() == 1 ? "" : typed_name);
  if (kernel.is_snippet())
    throw InputError({program.path}, "a replacement needs a kernel descriptor; start from a capture's .s file");
  const auto place = [](const isa::Parameter& parameter) { return std::pair(parameter.offset, parameter.size); };
  if (kernel.has_metadata &&
      !std::ranges::equal(sim::explicit_parameters(kernel), sim::explicit_parameters(original), {}, place, place))
    throw InputError({program.path}, fmt::format("'{}' takes other arguments than '{}', which it is to replace",
                                                 kernel.demangled_name, original.demangled_name));
  return kernel;
}

std::span<uint8_t> bytes_of(isa::Memory& memory, const isa::Symbol& symbol) {
  const isa::Memory::Region& region = *memory.find(symbol.address, false);
  return region.span().subspan(symbol.address - region.address, symbol.size);
}

// Calls `copy` with the module's variable and the replacement's, and the segment that holds the module's.
void for_shared_variables(const Function& function, const auto& copy) {
  for (const isa::Symbol& own : tools::job_of(*function.session).program.symbols) {
    const isa::Symbol* shared =
        own.kind == isa::Symbol::Kind::data && own.size != 0 ? function.module->find_variable(own.name) : nullptr;
    if (shared == nullptr || shared->size != own.size) continue;
    for (const isa::Segment& segment : function.module->program().segments) {
      // Tables of addresses belong to their own code.
      if (shared->address - segment.address < segment.size && !segment.name.starts_with(".data.rel"))
        copy(*shared, own, segment);
    }
  }
}

}  // namespace

bool replace_kernel(Runtime& runtime, Function& function, const sim::Launch& launch) {
  for (const std::string& replacement : runtime.settings.replacements) {
    const std::string name = replacement.substr(0, replacement.find('='));
    if (!names_kernel(name, launch.kernel->name, launch.kernel->demangled_name)) continue;
    const std::string path = replacement.substr(name.size() + 1);
    std::string content = isa::read_file(path);
    if (tools::is_source_file(path)) {
      tools::Compiled compiled = tools::compile(content, path, {}, launch.program->target);
      fmt::print(stderr, "gcnsim: compiled with: {}\n", compiled.command);
      content = std::move(compiled.assembly);
    }
    isa::ReadOptions options = function.module->read_options();
    options.load_address = runtime.reserve_addresses(kReplacementBytes);
    isa::Listing listing;
    isa::Program program = isa::read_program(content, path, options, &listing);
    program.kernels = {isa::Kernel(replacing_kernel(program, *launch.kernel, name))};
    sim::load_program(program, runtime.heap.memory());
    function.session = tools::session_of({.program = std::move(program), .gpu = runtime.gpu()});
    function.assembly = scheduler::text_of(listing);
    function.replaced = path;
    return true;
  }
  return false;
}

void copy_variables_in(Runtime& runtime, const Function& function) {
  isa::Memory& memory = runtime.heap.memory();
  for_shared_variables(function, [&](const isa::Symbol& shared, const isa::Symbol& own, const isa::Segment& segment) {
    const std::span now = bytes_of(memory, shared);
    // A constant that the program has not set may differ in the new version on purpose.
    const uint64_t offset = shared.address - segment.address;
    const bool is_as_compiled = !segment.writable && offset + now.size() <= segment.bytes.size() &&
                                std::equal(now.begin(), now.end(), &segment.bytes[offset]);
    if (!is_as_compiled) std::ranges::copy(now, bytes_of(memory, own).begin());
  });
}

void copy_variables_out(Runtime& runtime, const Function& function) {
  isa::Memory& memory = runtime.heap.memory();
  for_shared_variables(function, [&](const isa::Symbol& shared, const isa::Symbol& own, const isa::Segment& segment) {
    if (segment.writable) std::ranges::copy(bytes_of(memory, own), bytes_of(memory, shared).begin());
  });
}

}  // namespace gcnsim::hip
