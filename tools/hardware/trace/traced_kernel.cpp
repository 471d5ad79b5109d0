#include "tools/hardware/trace/traced_kernel.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/log.hpp"
#include "isa/reader/text.hpp"
#include "tools/hardware/trace/traced_assembly.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

// The GPUs that write such traces, the likeliest first.
constexpr std::string_view kTracedTargets[] = {"gfx942", "gfx950", "gfx90a", "gfx908", "gfx906", "gfx900"};

std::optional<uint64_t> address_of(const isa::Program& program, const std::string& name) {
  const auto symbol = std::ranges::find(program.symbols, name, &isa::Symbol::name);
  return symbol == program.symbols.end() ? std::nullopt : std::optional(symbol->address);
}

// Empty unless the file holds every instruction that ran: a folder may keep the files of other runs too.
std::optional<TracedKernel> from_code_object(const ThreadTrace& trace, const std::string& path, const Options& options,
                                             FrontEnd front_end) {
  front_end.lists = true;
  front_end.on_input(path);
  std::string bytes = isa::read_file(path);
  if (!bytes.starts_with("\177ELF") ||
      std::ranges::count(isa::kernel_names({.bytes = bytes}, path), options.kernel) == 0) {
    return std::nullopt;
  }
  TracedKernel traced{.job = load_job(std::move(bytes), path, options, front_end), .from_code_object = true};
  const isa::Program& program = traced.job.program;
  const TraceRow& first = trace.rows[kernel_row(trace)];
  const uint64_t base = address_of(program, options.kernel).value_or(0) - first.address;
  for (const TraceRow& row : trace.rows) {
    const uint32_t index = program.instruction_at(base + row.address);
    const bool is_there =
        row.code_object == first.code_object && index != isa::kNoInstruction &&
        isa::reader::first_word(program.origins[index].canonical) == isa::reader::first_word(row.text);
    if (!is_there && row.hits != 0) return std::nullopt;
    traced.instructions.push_back(is_there ? index : isa::kNoInstruction);
  }
  for (const isa::ListingLine& line : traced.job.listing->lines) traced.assembly += line.text + "\n";
  return traced;
}

isa::Program read_bare(const ThreadTrace& trace, const Options& options, const FrontEnd& front_end) {
  const std::string text = bare_assembly(trace);
  std::vector<isa::Target> candidates;
  for (const std::string_view name : kTracedTargets) candidates.push_back(isa::parse_target(name));
  if (const auto asked = read_options(options, front_end).target) candidates = {*asked};
  std::optional<InputError> furthest;
  for (const isa::Target& target : candidates) {
    try {
      isa::Program bare = isa::read_program(text, trace.path, {.target = target, .confine_includes = true});
      if (bare.code.size() == trace.rows.size()) return bare;
      throw InputError({trace.path}, "the trace is damaged: not each of its rows is one instruction");
    } catch (const InputError& error) {
      if (!furthest || error.location().line > furthest->location().line) furthest = error;
    }
  }
  const size_t row = furthest->location().line - 1;
  if (row >= trace.rows.size()) throw InputError(*furthest);
  throw InputError({trace.path, trace.rows[row].line},
                   fmt::format("'{}': {}", one_line(trace.rows[row].text, 80), furthest->message()));
}

TracedKernel from_listing(const ThreadTrace& trace, const Options& options, const FrontEnd& front_end) {
  TracedAssembly assembly = kernel_assembly(trace, read_bare(trace, options, front_end));
  TracedKernel traced{.job = load_job(assembly.text, trace.path, options, front_end)};
  traced.assembly = std::move(assembly.text);
  isa::Program& program = traced.job.program;
  const uint64_t base = address_of(program, options.kernel).value_or(0);
  for (size_t row = 0; row < trace.rows.size(); ++row) {
    traced.instructions.push_back(program.instruction_at(base + assembly.offsets[row]));
    if (traced.instructions.back() != isa::kNoInstruction) continue;
    throw InputError({trace.path, trace.rows[row].line}, "the listing does not assemble to the traced addresses");
  }
  if (options.gpu.empty()) {
    program.assumptions.push_back(fmt::format("A trace does not name its GPU. Its instructions fit {}; --gpu chooses.",
                                              program.target.processor));
  }
  return traced;
}

void number_as_traced(const ThreadTrace& trace, TracedKernel& traced) {
  isa::Program& program = traced.job.program;
  for (isa::Origin& origin : program.origins) {
    origin.location = {trace.path};
    origin.expansions.clear();
  }
  traced.sources.resize(program.code.size());
  for (size_t row = 0; row < trace.rows.size(); ++row) {
    const uint32_t index = traced.instructions[row];
    if (index == isa::kNoInstruction) continue;
    program.origins[index].location.line = trace.rows[row].line;
    program.origins[index].text = one_line(trace.rows[row].text);
    traced.sources[index] = trace.rows[row].source;
  }
}

}  // namespace

TracedKernel load_traced_kernel(const ThreadTrace& trace, Options options, const FrontEnd& front_end) {
  options.kernel = kernel_symbol(trace);
  std::optional<TracedKernel> traced;
  for (auto file = trace.code_objects.begin(); !traced && file != trace.code_objects.end(); ++file) {
    traced = from_code_object(trace, *file, options, front_end);
    logger().info("{} {} the traced code", file->string(), traced ? "holds" : "does not hold");
  }
  if (!traced) traced = from_listing(trace, options, front_end);
  number_as_traced(trace, *traced);
  return std::move(*traced);
}

}  // namespace gcnsim::tools
