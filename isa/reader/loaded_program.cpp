#include "isa/reader/loaded_program.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "isa/reader/disassembler.hpp"
#include "isa/reader/line_table.hpp"
#include "isa/reader/metadata.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr uint32_t kV2MetadataNote = 10;
constexpr uint32_t kMessagePackNote = 32;

uint32_t first_instruction_from(const Program& program, uint64_t address) {
  return std::ranges::lower_bound(program.code, address, {}, &Instruction::address) - program.code.begin();
}

std::span<const Instruction> code_of(const Program& program, const Kernel& kernel) {
  return std::span(program.code).subspan(kernel.begin, kernel.end - kernel.begin);
}

bool has_control(std::span<const Instruction> code, Control control) {
  return std::ranges::any_of(code,
                             [&](const Instruction& instruction) { return instruction.opcode->control == control; });
}

RegisterCounts named_registers(std::span<const Instruction> code, const Target& target) {
  RegisterCounts counts;
  bool vcc = false;
  bool flat_scratch = false;
  const auto note = [&](RegisterRange range) {
    const uint32_t end = range.end();
    if (range.first < kSgprLimit) counts.sgprs = std::max(counts.sgprs, end);
    if (range.first >= kFirstAgpr) counts.agprs = std::max(counts.agprs, end - kFirstAgpr);
    if (range.is_vector() && range.first < kFirstAgpr) counts.vgprs = std::max(counts.vgprs, end - kFirstVgpr);
    vcc = vcc || range.overlaps({kVcc, 2});
  };
  for (const Instruction& instruction : code) {
    for (const RegisterRange range : instruction.reads) note(range);
    for (const RegisterRange range : instruction.writes) note(range);
    flat_scratch = flat_scratch || instruction.writes.overlaps({kFlatScratch, 2});
  }
  counts.reserved_sgprs = reserved_sgprs(target, vcc, flat_scratch);
  return counts;
}

class KernelBuilder {
 public:
  explicit KernelBuilder(LoadedProgram& loaded) : loaded_(loaded), program_(loaded.program) {
    for (const Segment& segment : loaded.image.segments)
      bounds_.insert({segment.address, segment.address + segment.size});
    for (const KernelEntry& entry : loaded.entries) bounds_.insert(entry.symbol);
    for (const ImageSymbol& symbol : loaded.image.symbols) {
      if (symbol.starts_code()) bounds_.insert(symbol.address);
    }
  }

  void add_kernels() {
    std::unordered_map<std::string_view, const DeclaredRegisters::Counts*> declared;
    if (loaded_.assembly != nullptr) {
      for (const DeclaredRegisters& block : loaded_.assembly->registers) declared[block.kernel] = &block.counts;
    }
    for (const KernelEntry& entry : loaded_.entries) {
      Kernel kernel = kernel_at(entry.entry, entry.name);
      if (kernel.begin == kernel.end) {
        throw InputError({program_.path},
                         fmt::format("kernel '{}' has no instructions; add at least s_endpgm", entry.name));
      }
      kernel.descriptor = entry.descriptor;
      kernel.registers = allocated_registers(
          entry, program_.target, named_registers(code_of(program_, kernel), program_.target), declared[entry.name]);
      if (program_.target.features().separate_agprs && has_control(code_of(program_, kernel), Control::call)) {
        kernel.registers.agprs = kernel.registers.vgprs;
      }
      program_.kernels.push_back(std::move(kernel));
    }
    for (const std::string& document : loaded_.metadata) apply_metadata(document, program_.kernels);
  }

  // Without descriptors, each function is a snippet, and so is code that is in none. Functions that only return are
  // left out if there is anything else.
  void add_snippets() {
    std::vector<Kernel> callees;
    for (const uint64_t address : bounds_) {
      if (loaded_.image.segment_at(address) == nullptr) continue;
      Kernel snippet = kernel_at(address, "");
      if (snippet.begin == snippet.end) continue;
      const uint64_t entry = program_.code[snippet.begin].address;
      if (const ImageSymbol* label = loaded_.image.symbol_before(entry); label != nullptr && label->address == entry) {
        snippet.name = label->name;
        snippet.demangled_name = demangled(label->name);
      }
      const std::span<const Instruction> code = code_of(program_, snippet);
      snippet.registers = has_control(code, Control::call) ? all_registers() : named_registers(code, program_.target);
      const bool only_returns = has_control(code, Control::indirect_jump) && !has_control(code, Control::end);
      (only_returns ? callees : program_.kernels).push_back(std::move(snippet));
    }
    if (program_.kernels.empty()) program_.kernels = std::move(callees);
  }

 private:
  Kernel kernel_at(uint64_t entry, const std::string& name) const {
    return {.name = name,
            .demangled_name = demangled(name),
            .begin = first_instruction_from(program_, entry),
            .end = first_instruction_from(program_, *bounds_.upper_bound(entry))};
  }

  const RegisterCounts& all_registers() {
    if (!all_registers_) all_registers_ = named_registers(program_.code, program_.target);
    return *all_registers_;
  }

  LoadedProgram& loaded_;
  Program& program_;
  std::set<uint64_t> bounds_;  // where a function or a segment starts or ends
  std::optional<RegisterCounts> all_registers_;
};

void add_symbols(LoadedProgram& loaded) {
  Program& program = loaded.program;
  std::vector<std::string_view> undefined;
  for (const ImageSymbol& symbol : loaded.image.symbols) {
    const Segment* segment = loaded.image.segment_at(symbol.address);
    const bool is_data = symbol.kind == ElfSymbol::Kind::data || (segment != nullptr && !segment->executable);
    const Symbol::Kind kind = symbol.starts_code() ? Symbol::Kind::function
                              : is_data            ? Symbol::Kind::data
                                                   : Symbol::Kind::label;
    // One that is not defined is a label outside every segment.
    program.symbols.push_back({symbol.name, symbol.address, symbol.size, kind});
    if (!symbol.defined) undefined.emplace_back(symbol.name);
  }
  if (!undefined.empty()) {
    program.assumptions.push_back(fmt::format(
        "The file does not define {}, so what the code calls or reads there is missing.", fmt::join(undefined, ", ")));
  }
  if (loaded.assembly == nullptr) return;
  for (const Statement& statement : loaded.assembly->statements) {
    if (statement.facts.kind != Statement::Kind::label || statement.facts.section == 0 ||
        !statement.name.starts_with(".L"))
      continue;
    program.symbols.push_back({statement.name, loaded.address_of(statement)});
    while (statement.name.starts_with(loaded.label_prefix)) loaded.label_prefix += 'x';
  }
  std::ranges::stable_sort(program.symbols, {}, &Symbol::address);
}

void add_metadata(LoadedProgram& loaded, const ElfFile& file) {
  for (const ElfNote& note : file.notes) {
    if (note.owner == "AMDGPU" && note.type == kMessagePackNote) loaded.metadata.emplace_back(note.bytes);
    if (note.owner != "AMD" || note.type != kV2MetadataNote) continue;
    if (auto encoded = encode_metadata(with_names_as_strings(note.bytes.substr(0, note.bytes.find('\0')))))
      loaded.metadata.push_back(std::move(encoded->document));
  }
}

void build_program(LoadedProgram& loaded, const ElfFile& file, const ReadOptions& options) {
  Program& program = loaded.program;
  add_metadata(loaded, file);
  loaded.image = load_image(file, options.load_address, program.path);
  loaded.entries = find_kernel_entries(file, loaded.image, loaded.assembly, program.target, program.path);
  find_code(loaded);
  add_symbols(loaded);
  resolve_references(loaded);
  KernelBuilder builder(loaded);
  if (loaded.entries.empty()) {
    builder.add_snippets();
  } else {
    builder.add_kernels();
  }
  if (program.kernels.empty()) {
    throw InputError({program.path, loaded.assembly != nullptr ? 1U : 0U, 1},
                     "the file has no instructions; pass GCN assembly, a disassembly or a code object");
  }
}

}  // namespace

Program LoadedProgram::release() && {
  program.segments = std::move(image.segments);
  return std::move(program);
}

LoadedProgram load_assembly(const Assembly& assembly, const Source& source, const Target& target,
                            const ReadOptions& options) {
  LoadedProgram loaded{
      .program = {.path = source.path, .target = target}, .metadata = assembly.metadata, .assembly = &assembly};
  loaded.program.files = assembly.files;
  ElfFile file = parse_elf(assembly.object, source.path);
  for (const Statement& statement : assembly.statements) {
    if (statement.facts.kind != Statement::Kind::instruction) continue;
    ElfSection& section = file.sections.at(statement.facts.section);
    section.loaded = section.executable = true;
  }
  build_program(loaded, file, options);
  if (options.line_table) {
    read_line_table(assembly.object, file, loaded);
    read_inlined_calls(source, loaded);
  }
  std::optional<size_t> padding_line;
  for (size_t i = 0; i < loaded.statements.size(); ++i) {
    if (loaded.statements[i] == kNoStatement) continue;
    Origin& origin = loaded.program.origins[i];
    const bool is_nop = loaded.program.code[i].opcode->control == Control::nop;
    const size_t line = assembly.statements[loaded.statements[i]].facts.line;
    origin.inline_assembly = source.lines[line].inline_assembly;
    if (is_nop && (contains(source.lines[line].text, kPaddingComment) || padding_line == line - 1)) {
      origin.padding = true;
      padding_line = line;
    }
  }
  return loaded;
}

LoadedProgram load_code_object(std::string_view bytes, const std::string& path, const Target& target,
                               const ReadOptions& options) {
  LoadedProgram loaded{.program = {.path = path, .target = target}};
  const ElfFile file = parse_elf(bytes, path);
  build_program(loaded, file, options);
  if (options.line_table) read_line_table(bytes, file, loaded);
  return loaded;
}

}  // namespace gcnsim::isa::reader
