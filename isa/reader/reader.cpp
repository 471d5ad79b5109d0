#include "isa/reader/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/clrx/translation.hpp"
#include "isa/reader/containers.hpp"
#include "isa/reader/dialects.hpp"
#include "isa/reader/disassembler.hpp"
#include "isa/reader/loaded_program.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"
#include "isa/reader/typography.hpp"

namespace gcnsim::isa {
namespace reader {
namespace {

// Reading gcnsim's own output back decides nothing.
spdlog::level::level_enum level_for(const ReadOptions& options) {
  return options.trusted ? spdlog::level::debug : spdlog::level::info;
}

bool may_hold_raw_words(const Assembly& assembly) {
  return std::ranges::any_of(assembly.statements, [](const Statement& statement) {
    return statement.facts.section != 0 &&
           is_among(first_word(statement.text), ".long .int .4byte .quad .8byte .short .byte .fill .incbin");
  });
}

void note_assumptions(const Assembly& assembly, const Source& source, bool guessed, Program& program) {
  std::vector<std::string> notes = source.assumptions;
  if (guessed && (!source.suggested_target || source.suggested_target->processor != program.target.processor)) {
    notes.push_back(
        fmt::format("The file names no target, so it is read as {}, the first that {}; --gpu chooses another.",
                    program.target.processor, source.translated ? "fits its text and encodings" : "accepts it"));
  }
  if (assembly.mismatches != 0) {
    notes.push_back(
        fmt::format("The listed encoding of {} instructions is not what their text gives on {}; the text is taken.",
                    assembly.mismatches, program.target.processor));
  }
  if (assembly.resized != 0) {
    notes.push_back(
        fmt::format("The comments give {} instructions another size; {}", assembly.resized, kReadAsAssembly));
  }
  if (const SourceLine* line = find_preprocessor_line(source)) {
    notes.push_back(
        fmt::format("Line {} is a comment, as it is to llvm-mc; if the file needs the C preprocessor, run "
                    "`cpp -P` on it and pass the output.",
                    line->number));
  }
  if (assembly.rescues != 0) {
    notes.push_back(fmt::format(
        "LLVM rejects the text of {} instructions, so they are taken from their listed encodings.", assembly.rescues));
  }
  if (assembly.xnack_off) notes.emplace_back("XNACK is taken to be off, since a descriptor reserves no XNACK mask.");
  notes.insert(notes.end(), assembly.assumptions.begin(), assembly.assumptions.end());
  program.assumptions.insert(program.assumptions.begin(), notes.begin(), notes.end());
}

Program read_source(const Source& source, const ReadOptions& options, Listing* listing) {
  const TargetChoice choice = choose_targets(source, options.target);
  // Raw words assemble for any target, and show only when they are decoded whether it is the right one.
  std::optional<InputError> first_error;
  for (std::span<const Target> candidates = choice.candidates; !candidates.empty();) {
    const AssemblyRequest request{source, options, candidates, listing != nullptr};
    size_t tried = candidates.size();
    try {
      const Assembly assembly = options.trusted ? assemble(request) : assemble_guarded(request);
      Target target = assembly.stated_target.value_or(candidates[assembly.target]);
      if (assembly.xnack_off) target.xnack = Feature::off;
      if (may_hold_raw_words(assembly)) tried = assembly.target + 1;
      LoadedProgram loaded = load_assembly(assembly, source, target, options);
      note_assumptions(assembly, source, choice.guessed && !assembly.stated_target, loaded.program);
      logger().log(level_for(options), "{} is {}, for {}: {}", source.path,
                   source.translated ? "a disassembly listing or another dialect"
                   : source.repaired ? "assembly that needed repairs"
                                     : "assembly as LLVM takes it",
                   to_string(target),
                   choice.guessed && !assembly.stated_target ? "the first target that accepts it"
                   : options.target                          ? "the target that was asked for"
                                                             : "the target that it names");
      if (listing != nullptr) *listing = list_source(loaded, source);
      return std::move(loaded).release();
    } catch (const InputError& error) {
      logger().debug("{} is rejected {}, from {} on, at line {}: {}", source.path,
                     source.repaired ? "after repairs" : "as written", candidates.front().processor,
                     error.location().line, error.message());
      if (!first_error) first_error = error;
    }
    candidates = candidates.subspan(tried);
  }
  throw InputError(*first_error);
}

// Whether reading `repaired` could end otherwise than reading `written` did.
bool may_differ(const Source& written, const Source& repaired) {
  const auto includes = [](const SourceLine& line) { return contains(lowered(line.text), ".include"); };
  return repaired.translated || std::ranges::any_of(repaired.lines, includes) ||
         !std::ranges::equal(written.lines, repaired.lines, {}, &SourceLine::text, &SourceLine::text);
}

Program read_clrx(const Source& source, ReadOptions options, Listing* listing) {
  clrx::Translation translation = clrx::translate(source, options);
  mark_code(translation.source);
  options.symbols.clear();
  try {
    Program program = read_source(translation.source, options, listing);
    translation.relocate(program);
    return program;
  } catch (const InputError& error) {
    throw translation.relocated(error);
  }
}

// LLVM sees the text as it is first, so no dialect or repair can change the meaning of a file that it accepts.
Program read_text(std::string_view content, const std::string& path, const ReadOptions& options, Listing* listing) {
  Source written = split_source(content, path);
  prepare_as_written(written, options.target);
  mark_code(written);
  std::optional<InputError> failure;
  try {
    return read_source(written, options, listing);
  } catch (const InputError& error) {
    failure = error;
  }
  Source repaired = split_source(content, path);
  remove_colours(repaired);
  if (is_clrx_source(repaired)) return read_clrx(repaired, options, listing);
  translate_dialect(repaired, options.target);
  repair_typography(repaired);
  mark_code(repaired);
  try {
    if (may_differ(written, repaired)) return read_source(repaired, options, listing);
  } catch (const InputError& error) {
    failure = error;
  }
  refuse_if_foreign(repaired);
  throw InputError(*failure);
}

Program read_binary(const CodeObject& object, const std::string& path, const ReadOptions& options, Listing* listing) {
  const Target own = parse_target_at(object.target_name, {path});
  if (!can_disassemble(own)) {
    throw InputError({path}, fmt::format("this is machine code for {}, and LLVM cannot disassemble gfx6 or gfx7; pass "
                                         "the assembly (clang -S), or a listing from clrxdisasm",
                                         own.processor));
  }
  LoadedProgram loaded =
      load_code_object(object.bytes, path, reconcile(object.target_name, options.target, true, {path}), options);
  loaded.target_id = written_target_id(object.target_name, loaded.program.target);
  if (listing != nullptr)
    *listing =
        list_code_object(loaded, options.list_one_kernel ? &loaded.program.find_kernel(options.kernel) : nullptr);
  return std::move(loaded).release();
}

}  // namespace
}  // namespace reader

Program read_program(std::string_view content, const std::string& path, const ReadOptions& options, Listing* listing) {
  const LoggedStep step("reading " + path, reader::level_for(options));
  const std::vector<CodeObject> objects = find_code_objects(content, path, options);
  if (objects.empty()) return reader::read_text(content, path, options, listing);
  const CodeObject& object = reader::choose_code_object(objects, path, options);
  logger().log(reader::level_for(options), "{} is machine code, with {} for {}", path,
               counted(std::ssize(objects), "code object"), object.target_name);
  Program program = reader::read_binary(object, path, options, listing);
  if (!options.target && object.bytes.data() != content.data()) {
    program.assumptions.push_back(fmt::format(
        "The file's code for {} is read, the newest target that it has; --gpu chooses another.", object.target_name));
  }
  return program;
}

}  // namespace gcnsim::isa
