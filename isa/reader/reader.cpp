#include "isa/reader/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "isa/reader/containers.hpp"
#include "isa/reader/dialects.hpp"
#include "isa/reader/disassembler.hpp"
#include "isa/reader/loaded_program.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa {
namespace reader {
namespace {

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
  if (assembly.rescues != 0) {
    notes.push_back(fmt::format(
        "LLVM rejects the text of {} instructions, so they are taken from their listed encodings.", assembly.rescues));
  }
  if (assembly.xnack_off) notes.emplace_back("XNACK is taken to be off, since a descriptor reserves no XNACK mask.");
  notes.insert(notes.end(), assembly.assumptions.begin(), assembly.assumptions.end());
  program.assumptions.insert(program.assumptions.begin(), notes.begin(), notes.end());
}

Program read_text(std::string_view content, const std::string& path, const ReadOptions& options, Listing* listing) {
  Source source = split_source(content, path);
  translate_dialect(source, options.target);
  normalise(source);
  const TargetChoice choice = choose_targets(source, options.target);
  // Raw words assemble for any target, and show only when they are decoded whether it is the right one.
  std::optional<InputError> first_error;
  for (std::span<const Target> candidates = choice.candidates; !candidates.empty();) {
    const AssemblyRequest request{source, options, candidates, listing != nullptr};
    size_t tried = candidates.size();
    try {
      const Assembly assembly = options.trusted ? assemble(request) : assemble_guarded(request);
      Target target = candidates[assembly.target];
      if (assembly.xnack_off) target.xnack = Feature::off;
      if (may_hold_raw_words(assembly)) tried = assembly.target + 1;
      LoadedProgram loaded = load_assembly(assembly, source, target, options);
      note_assumptions(assembly, source, choice.guessed, loaded.program);
      if (listing != nullptr) *listing = list_source(loaded, source);
      return std::move(loaded).release();
    } catch (const InputError& error) {
      if (!first_error) first_error = error;
    }
    candidates = candidates.subspan(tried);
  }
  refuse_if_foreign(source);
  throw InputError(*first_error);
}

Program read_binary(const CodeObject& object, const std::string& path, const ReadOptions& options, Listing* listing) {
  const Target own = parse_target_at(object.target_name, {path});
  if (!can_disassemble(own)) {
    throw InputError({path}, fmt::format("this is machine code for {}, and LLVM cannot disassemble gfx6 or gfx7; pass "
                                         "the assembly (clang -S), or a listing from clrxdisasm",
                                         own.processor));
  }
  LoadedProgram loaded = load_code_object(object.bytes, path, reconcile(own, options.target, true, {path}), options);
  if (listing != nullptr)
    *listing =
        list_code_object(loaded, options.list_one_kernel ? &loaded.program.find_kernel(options.kernel) : nullptr);
  return std::move(loaded).release();
}

}  // namespace
}  // namespace reader

Program read_program(std::string_view content, const std::string& path, const ReadOptions& options, Listing* listing) {
  const std::vector<CodeObject> objects = find_code_objects(content, path, options);
  if (objects.empty()) return reader::read_text(content, path, options, listing);
  const CodeObject& object = reader::choose_code_object(objects, path, options);
  Program program = reader::read_binary(object, path, options, listing);
  if (!options.target && object.bytes.data() != content.data()) {
    program.assumptions.push_back(fmt::format(
        "The file's code for {} is read, the newest target that it has; --gpu chooses another.", object.target_name));
  }
  return program;
}

}  // namespace gcnsim::isa
