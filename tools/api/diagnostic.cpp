#include "tools/api/diagnostic.hpp"

namespace gcnsim::tools {

Diagnostic diagnose(const isa::Program& program, const isa::Kernel& kernel, const isa::Finding& finding) {
  const isa::Origin& origin = program.origins[finding.instruction];
  Diagnostic diagnostic{
      .kind = finding.kind,
      .rule = isa::rule_of(finding),
      .severity = finding.severity,
      .message = finding.message,
      .location = origin.location,
      .expansions = origin.expansions,
      .kernel = kernel.name,
      .offset = static_cast<int64_t>(program.code[finding.instruction].address - program.code[kernel.begin].address),
      .instruction_text = origin.canonical,
      .sources = isa::source_chain(origin.source.get())};
  if (finding.cause != isa::kNoInstruction) {
    diagnostic.cause = program.origins[finding.cause].location;
    diagnostic.cause_expansions = program.origins[finding.cause].expansions;
    diagnostic.cause_text = program.origins[finding.cause].canonical;
    diagnostic.cause_sources = isa::source_chain(program.origins[finding.cause].source.get());
  }
  return diagnostic;
}

}  // namespace gcnsim::tools
