#include "scheduler/select/reassembly.hpp"

#include "scheduler/ir/excerpt.hpp"

namespace gcnsim::scheduler {

Reassembly::Reassembly(const Source& source, std::span<const Rewrite> rewrites, const isa::ReadOptions& options)
    : written(write(source, rewrites)),
      text(text_of(written.listing)),
      program(isa::read_program(text, source.program().path, options, &listing)) {
  const std::vector<isa::ListingLine>& lines = written.listing.lines;
  for (const isa::Origin& origin : program.origins) {
    const size_t line = origin.location.line - 1;
    origins.push_back(line < lines.size() ? lines[line].instruction : isa::kNoInstruction);
  }
}

Rewritten Reassembly::version_of(const isa::Kernel& input) const {
  return {program, program.kernels.size() == 1 ? program.kernels.front() : program.find_kernel(input.name), origins};
}

std::map<uint32_t, double> Reassembly::cycles_by_part(size_t rewrite, const Code& code, const isa::Kernel& kernel,
                                                      const sim::Profile& run) const {
  std::map<uint32_t, double> cycles;
  if (run.lines.empty()) return cycles;
  const Recording recording(run, program, kernel);
  const std::vector<size_t>& starts = written.block_lines[rewrite];
  size_t block = 0;
  for (uint32_t index = kernel.begin; index < kernel.end; ++index) {
    while (block + 1 < starts.size() &&
           (code.blocks[block].frozen ||
            (!code.blocks[block + 1].frozen && starts[block + 1] < program.origins[index].location.line))) {
      ++block;
    }
    const sim::LineProfile& line = recording.line(index);
    cycles[code.blocks[block].part] +=
        static_cast<double>(sim::kTurn * static_cast<sim::Cycle>(line.executed) + line.stalls.total());
  }
  return cycles;
}

}  // namespace gcnsim::scheduler
