#include "isa/reader/kernel_directives.hpp"

#include <fmt/format.h>
#include <llvm/MC/MCObjectFileInfo.h>
#include <llvm/MC/MCParser/AsmLexer.h>

#include "isa/reader/metadata.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// They say nothing that matters here, and LLVM no longer knows them.
constexpr std::string_view kObsolete =
    " .hsa_code_object_version .hsa_code_object_isa .amdgpu_hsa_module_global .amdgpu_hsa_program_global ";

// YAML has other comments and strings than assembly has, so its end is known by standing alone on a line.
std::string_view find_end_of_yaml(std::string_view text, std::string_view end) {
  for (size_t start = text.find('\n'); start != std::string_view::npos; start = text.find('\n', start + 1)) {
    const std::string_view line = without_comment(text.substr(start + 1, text.find('\n', start + 1) - start - 1));
    if (trim(line) == end) return line;
  }
  return {};
}

}  // namespace

std::optional<std::string_view> KernelDirectives::block_from(std::string_view statement, std::string_view end) {
  const std::string_view rest = session_.rest_at(statement.begin());
  const std::string_view last = end.ends_with("metadata") ? find_end_of_yaml(rest, end) : find_word(rest, end);
  if (!last.empty()) return std::string_view(rest.begin(), last.end());
  session_.refuse(statement.begin(), fmt::format("this block never ends; close it with {}", end));
  return std::nullopt;
}

// Has AMDGPU's parser carry out the directive at `position`, which is `written` or stands in for it.
std::optional<ParseSession::Problem> KernelDirectives::attempt(llvm::MCTargetAsmParser& parser, const char* position,
                                                               std::string_view written) {
  session_.jump_to(position);
  const llvm::AsmToken name = session_.parser().getTok();
  session_.parser().Lex();
  const bool done = parser.parseDirective(name).isSuccess();
  if (auto problem = session_.take_problem()) return problem;
  if (!done) return {{written.begin(), "LLVM's assembler rejects this directive; check its fields"}};
  session_.jump_to(written.end());
  return std::nullopt;
}

void KernelDirectives::delegate(llvm::MCTargetAsmParser& parser, const char* position, std::string_view written) {
  if (const auto problem = attempt(parser, position, written)) session_.fail(problem->position, problem->message);
}

void KernelDirectives::replace(std::string_view statement, std::string replacement) {
  Statement& recorded = session_.record(Statement::Kind::directive, statement);
  recorded.facts.repaired = replacement != statement;
  recorded.name = std::move(replacement);
  session_.jump_to(statement.end());
}

// The target was chosen from the file's own lines, which do not show what macros and includes state.
bool KernelDirectives::confirm_target(std::string_view statement) {
  const std::string name = stated_target_name(statement);
  if (std::exchange(has_target_, true) || session_.hindsight().target || !name.starts_with("gfx")) return true;
  try {
    const Target stated = reconcile(name, session_.request().options.target, false, {});
    if (to_string(stated) == to_string(session_.toolchain().target()) && session_.request().candidates.size() == 1)
      return true;
    session_.run_again().target = stated;
    session_.fail(statement.begin(), "this names another target");
  } catch (const InputError& error) {
    session_.refuse(statement.begin(), error.message());
  }
  return false;
}

// The directive must name the chosen target, or llvm-mc would reject the listing.
void KernelDirectives::target(std::string_view statement) {
  if (!confirm_target(statement)) return;
  const std::string_view id = target_id_in(statement);
  const size_t at = id.data() - statement.begin();
  replace(statement,
          fmt::format("{}{}{}", statement.substr(0, at), written_target_id(id, session_.toolchain().target()),
                      statement.substr(at + id.size())));
}

void KernelDirectives::note_register_count(std::string_view key, Count count) {
  if (key.empty()) return;
  session_.jump_to(key.end());
  const llvm::MCExpr* value = nullptr;
  std::vector<DeclaredRegisters>& declared = session_.assembly().registers;
  if (!session_.parser().parseExpression(value) && !value->evaluateAsAbsolute(declared.back().counts.*count)) {
    late_counts_.emplace_back(declared.size() - 1, count, value);
  }
  session_.take_problem();
}

void KernelDirectives::descriptor(std::string_view block) {
  using Counts = DeclaredRegisters::Counts;
  llvm::StringRef name;
  session_.parser().parseIdentifier(name);
  session_.assembly().registers.push_back({name.str()});
  std::string repaired(block);
  if (const std::string_view key = find_word(block, ".amdhsa_reserve_xnack_mask"); !key.empty()) {
    session_.jump_to(key.end());
    const bool reserved = session_.peek_numbers(1).front().value_or(0) != 0;
    if (reserved != session_.toolchain().target().may_replay()) {
      session_.assembly().xnack_off = !reserved;
      repaired.insert(key.begin() - block.begin(), "; ");
    }
  }
  note_register_count(find_word(block, ".amdhsa_next_free_vgpr"), &Counts::vgprs);
  note_register_count(find_word(block, ".amdhsa_next_free_sgpr"), &Counts::sgprs);
  note_register_count(find_word(block, ".amdhsa_reserve_vcc"), &Counts::vcc);
  note_register_count(find_word(block, ".amdhsa_reserve_flat_scratch"), &Counts::flat_scratch);
  Statement& statement = session_.record(Statement::Kind::directive, block);
  statement.facts.repaired = repaired != block;
  if (statement.facts.repaired) statement.name = repaired;
  delegate(session_.hsa_parser(), repaired == block ? block.begin() : session_.stand_in(repaired, block.begin()),
           block);
}

void KernelDirectives::metadata(std::string_view block, bool v2) {
  if (!v2 && !attempt(session_.hsa_parser(), block.begin(), block)) return replace(block, std::string(block));
  const std::string repaired = with_names_as_strings(block);
  const std::vector<std::string_view> lines = split_lines(repaired);
  std::string yaml;
  for (size_t i = 1; i + 1 < lines.size(); ++i) yaml.append(without_comment(lines[i])) += '\n';
  const std::optional<EncodedMetadata> encoded = encode_metadata(yaml);
  if (encoded && encoded->valid && !v2) {
    replace(block, repaired);
  } else {
    session_.record(Statement::Kind::metadata, block);
    session_.jump_to(block.end());
  }
  if (encoded) {
    session_.assembly().metadata.push_back(encoded->document);
  } else {
    session_.assembly().assumptions.push_back(fmt::format("The metadata at line {} is not valid YAML, and is ignored.",
                                                          session_.assembly().statements.back().places[0].line));
  }
}

bool KernelDirectives::carry_out(const std::string& directive, std::string_view statement) {
  const bool is_vendor_unwind_rule = directive.starts_with(".cfi_llvm_");  // from ROCm's own LLVM, for debuggers
  if (!directive.starts_with(".amd") && !directive.starts_with(".hsa") && !is_vendor_unwind_rule) return false;
  if (directive == ".amdgcn_target" || directive == ".amd_amdgpu_isa") {
    target(statement);
  } else if (is_vendor_unwind_rule || is_among(directive, kObsolete)) {
    replace(statement, fmt::format("; {}", statement));
  } else if (directive == ".hsatext") {
    replace(statement, ".text");
    session_.streamer().switchSection(session_.context().getObjectFileInfo()->getTextSection());
  } else if (directive == ".amdgpu_hsa_kernel") {
    v2_ = true;
    session_.record(Statement::Kind::v2_kernel_symbol, statement).name = after_first_word(statement);
    delegate(session_.legacy_parser(), statement.begin(), statement);
  } else if (directive == ".amd_amdgpu_pal_metadata") {
    session_.record(Statement::Kind::directive, statement);
    delegate(session_.legacy_parser(), statement.begin(), statement);
  } else if (directive == ".amdhsa_kernel" || directive == ".amdgpu_metadata" || directive == ".amd_kernel_code_t" ||
             directive == ".amd_amdgpu_hsa_metadata" || directive == ".amdgpu_pal_metadata" ||
             directive == ".amdgpu_code_object_metadata") {
    const auto block = block_from(statement, ".end_" + directive.substr(1));
    if (!block) return true;
    if (directive == ".amdhsa_kernel") {
      descriptor(*block);
    } else if (directive == ".amd_kernel_code_t" || directive == ".amdgpu_pal_metadata") {
      session_.record(directive == ".amd_kernel_code_t" ? Statement::Kind::v2_header : Statement::Kind::directive,
                      *block);
      delegate(directive == ".amd_kernel_code_t" ? session_.legacy_parser() : session_.hsa_parser(), block->begin(),
               *block);
    } else {
      metadata(*block, directive != ".amdgpu_metadata");
    }
  } else {
    return false;
  }
  return true;
}

void KernelDirectives::finish() {
  for (const auto& [index, count, value] : late_counts_) {
    value->evaluateAsAbsolute(session_.assembly().registers[index].counts.*count);
  }
}

}  // namespace gcnsim::isa::reader
