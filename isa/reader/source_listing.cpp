// The Listing of a text file is the statements that the assembler carried out, in their order, among the file's
// comments. A line that holds just one of them stays as it is. Lines that it did not carry out as they stand (macro
// definitions and calls, conditions, includes) become comments, and so annotate what they expanded to.

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "isa/reader/listing_writer.hpp"
#include "isa/reader/metadata.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

using StatementKind = Statement::Kind;

std::string as_comment(std::string_view text) {
  std::string comment;
  for (const std::string_view line : split_lines(text))
    comment += fmt::format("{}; {}", comment.empty() ? "" : "\n", line);
  return comment;
}

class SourceLister {
 public:
  SourceLister(LoadedProgram& loaded, const Source& source)
      : loaded_(loaded),
        program_(loaded.program),
        source_(source),
        statements_(loaded.assembly->statements),
        out_(loaded) {}

  Listing run() {
    survey();
    if (names_no_target()) out_.write("; " + to_string(program_.target));
    for (index_ = 0; index_ < statements_.size(); ++index_) write_statement(statements_[index_]);
    copy_lines_until(source_.lines.size());
    write_modern_descriptors();
    return out_.finish(source_.line_ending);
  }

 private:
  struct Constant {
    int assignments = 0;
    bool stays = false;          // it is assigned once, in the file itself, so that line is kept
    bool precedes_code = false;  // and no instruction could move above that line, so instructions may name it
    std::optional<int64_t> written;
  };

  void survey() {
    instruction_of_.assign(statements_.size(), kNoInstruction);
    for (uint32_t i = 0; i < loaded_.statements.size(); ++i) {
      if (loaded_.statements[i] != kNoStatement) instruction_of_[loaded_.statements[i]] = i;
    }
    bool amid_code = false;
    for (size_t i = 0; i < statements_.size(); ++i) {
      const Statement& statement = statements_[i];
      if (instruction_of_[i] != kNoInstruction)
        amid_code = program_.code[instruction_of_[i]].opcode->control != Control::end;
      if (statement.facts.section != 0) starts_.push_back(loaded_.address_of(statement));
      if (statement.facts.kind != StatementKind::constant) continue;
      Constant& constant = constants_[statement.name];
      constant.stays = ++constant.assignments == 1 && statement.facts.top_level;
      constant.precedes_code = constant.stays && !amid_code;
    }
    std::ranges::sort(starts_);
    converts_v2_ = std::ranges::any_of(program_.kernels, is_hsa_v2);
  }

  // Whether the listing loses what told the input's target.
  bool names_no_target() const {
    const bool has_raw_code = std::ranges::any_of(
        statements_, [&](const Statement& s) { return s.facts.kind == StatementKind::directive && holds_code(s); });
    return source_.translated || converts_v2_ || loaded_.assembly->xnack_off || has_raw_code;
  }

  void copy_lines_until(size_t end) {
    for (; next_line_ < end; ++next_line_) {
      const SourceLine& line = source_.lines[next_line_];
      out_.write(line.has_code ? as_comment(line.text) : line.text);
    }
  }

  // `text` in the place of the statement, with the indentation and comment that the statement had.
  std::string in_place(const Statement& statement, std::string_view text) {
    const Statement::Facts& facts = statement.facts;
    if (!facts.top_level) return fmt::format("{}{}", facts.kind == StatementKind::label ? "" : "\t", text);
    const size_t last = facts.line + std::ranges::count(statement.text, '\n');
    const std::string_view line = source_.lines[facts.line].text;
    const size_t end = last == facts.line ? facts.column + statement.text.size()
                                          : statement.text.size() - statement.text.rfind('\n') - 1;
    std::string_view before = line.substr(0, facts.column);
    std::string_view after = std::string_view(source_.lines[last].text).substr(end);
    const bool follows_label = !without_comment(before).empty();
    if (follows_label) before = "\t";
    if (without_comment(after).empty()) {
      next_line_ = last + 1;
    } else {
      after = "";
    }
    return fmt::format("{}{}{}", before, text, after);
  }

  bool stays(const Binding& binding) { return binding.name.starts_with(".amdgcn.") || constants_[binding.name].stays; }

  void define_constants(const Statement& statement) {
    for (const Binding& binding : statement.bindings) {
      if (stays(binding) || std::exchange(constants_[binding.name].written, binding.value) == binding.value) continue;
      out_.write(fmt::format("\t.set {}, {}", binding.name, binding.value));
    }
  }

  void write_instruction(const Statement& statement) {
    const uint32_t index = instruction_of_[index_];
    const bool names_variable =
        !std::ranges::all_of(statement.bindings, [&](const Binding& b) { return constants_[b.name].precedes_code; });
    std::string_view text = statement.facts.repaired ? statement.name : statement.text;
    if (loaded_.respelled[index] || names_variable) text = program_.origins[index].canonical;
    std::string line = in_place(statement, text);
    if (!statement.facts.top_level) {
      const Place& place = statement.places.back();
      const std::string& file = loaded_.assembly->files[place.file];
      line = fmt::format("{:<48} ; {}{}", line, place.file == 0 ? "line " : file.substr(file.rfind('/') + 1) + ":",
                         place.line);
      if (names_variable) line += ": " + statement.text;
    }
    out_.write_instruction(index, std::move(line));
  }

  // Where the bytes of a statement in a code section end.
  uint64_t end_of(const Statement& statement) const {
    const uint64_t address = loaded_.address_of(statement);
    const Segment* segment = loaded_.image.segment_at(address);
    const bool is_followed = &statement != &statements_.back() && loaded_.address_of((&statement)[1]) == address;
    if (statement.facts.section == 0 || segment == nullptr || is_followed || emits_nothing(statement)) return address;
    const auto next = std::ranges::upper_bound(starts_, address);
    return std::min(next != starts_.end() ? *next : UINT64_MAX, segment->address + segment->size);
  }

  // A change of section shares its address with whatever comes next in the old one.
  static bool emits_nothing(const Statement& statement) {
    return is_among(first_word(statement.text),
                    ".section .text .data .rodata .bss .pushsection .popsection .previous .subsection .hsatext");
  }

  uint32_t first_instruction_ending_after(uint64_t address) const {
    return std::ranges::upper_bound(program_.code, address, {},
                                    [](const Instruction& i) { return i.address + i.size; }) -
           program_.code.begin();
  }

  bool holds_code(const Statement& statement) const {
    const uint64_t address = loaded_.address_of(statement);
    const uint64_t end = end_of(statement);
    const uint32_t first = first_instruction_ending_after(address);
    return address != end && first < program_.code.size() && program_.code[first].address < end;
  }

  // Raw words that are executed, or the s_nop instructions that an alignment pads with.
  void write_decoded(const Statement& statement) {
    uint64_t address = loaded_.address_of(statement);
    const uint64_t end = end_of(statement);
    for (uint32_t i = first_instruction_ending_after(address);
         i < program_.code.size() && program_.code[i].address < end; ++i) {
      const Instruction& instruction = program_.code[i];
      if (instruction.address > address) out_.write_bytes(address, instruction.address);
      if (instruction.address >= address) out_.write_decoded(i);
      address = instruction.address + instruction.size;
    }
    if (address < end) out_.write_bytes(address, end);
  }

  void write_as_comment(const Statement& statement) { out_.write(as_comment(in_place(statement, statement.text))); }

  void write_directive(const Statement& statement) {
    define_constants(statement);
    if (converts_v2_ && first_word(statement.text) == ".amd_amdgpu_isa") return write_as_comment(statement);
    out_.write(in_place(statement, statement.facts.repaired ? statement.name : statement.text));
  }

  void write_statement(const Statement& statement) {
    copy_lines_until(statement.facts.line + (statement.facts.top_level ? 0 : 1));
    switch (statement.facts.kind) {
      case StatementKind::instruction:
        return write_instruction(statement);
      case StatementKind::label:
        return out_.write(in_place(statement, statement.text));
      case StatementKind::constant:
        if (constants_[statement.name].stays) write_directive(statement);
        return;
      case StatementKind::alignment:
        if (holds_code(statement)) write_decoded(statement);
        return write_directive(statement);
      case StatementKind::directive:
        if (!holds_code(statement)) return write_directive(statement);
        write_as_comment(statement);
        return write_decoded(statement);
      case StatementKind::metadata:
        rewrites_metadata_ = true;
        return write_as_comment(statement);
      case StatementKind::v2_kernel_symbol:
        if (!converts_v2_) return write_directive(statement);
        return out_.write(in_place(statement, fmt::format(".type {},@function", statement.name)));
      case StatementKind::v2_header:
        return converts_v2_ ? write_as_comment(statement) : write_directive(statement);
    }
  }

  // LLVM assembles neither code object v2 nor incomplete metadata, so the same is said again in today's form.
  void write_modern_descriptors() {
    if (converts_v2_) {
      out_.write("\t.amdhsa_code_object_version 4\n\t.rodata\n\t.p2align 6");
      for (const Kernel& kernel : program_.kernels) {
        if (is_hsa_v2(kernel)) out_.write(descriptor_text(kernel, program_.target));
      }
    }
    const std::string block = rewrites_metadata_ ? metadata_block("", program_.kernels, "") : "";
    if (!block.empty()) out_.write(block);
  }

  LoadedProgram& loaded_;
  const Program& program_;
  const Source& source_;
  const std::vector<Statement>& statements_;
  ListingWriter out_;
  std::vector<uint32_t> instruction_of_;  // for each statement
  std::vector<uint64_t> starts_;          // of the statements in code sections, sorted
  std::unordered_map<std::string_view, Constant> constants_;
  bool converts_v2_ = false;
  bool rewrites_metadata_ = false;
  size_t index_ = 0;
  size_t next_line_ = 0;
};

}  // namespace

Listing list_source(LoadedProgram& loaded, const Source& source) { return SourceLister(loaded, source).run(); }

}  // namespace gcnsim::isa::reader
