#include "isa/reader/dialects.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "isa/reader/clrx/devices.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"
#include "isa/reader/typography.hpp"

namespace gcnsim::isa::reader {
namespace {

constexpr std::string_view kClrxSigns = ".amd .amdcl2 .gallium .rocm .rawcode .gpu .regvar";
constexpr std::string_view kBundleStart = "# __CLANG_OFFLOAD_BUNDLE____START__ ";
constexpr std::string_view kBundleEnd = "# __CLANG_OFFLOAD_BUNDLE____END__ ";

template <class Predicate>
const SourceLine* find_line(const Source& source, const Predicate& matches) {
  const auto found =
      std::ranges::find_if(source.lines, [&](const SourceLine& line) { return matches(trim(line.text)); });
  return found != source.lines.end() ? &*found : nullptr;
}

const SourceLine* find_first_word(const Source& source, std::string_view words) {
  return find_line(source, [&](std::string_view text) { return is_among(first_word(text), words); });
}

void suggest_target(Source& source, const SourceLine& line, std::string_view chip) {
  const std::string name = lowered(chip);
  if (name.starts_with("gfx1")) parse_target_at(name, source.location(line));
  source.suggested_target = clrx::find_chip(name);
}

// `hipcc -S` writes the host's assembly and each target's into one file.
void unbundle(Source& source, const std::optional<Target>& requested) {
  const SourceLine* chosen = nullptr;
  for (const SourceLine& line : source.lines) {
    if (!line.text.starts_with(kBundleStart) || !contains(line.text, "gfx")) continue;
    const std::optional<Target> target = find_target(trim(std::string_view(line.text).substr(line.text.find("gfx"))));
    const bool is_first_supported = target && (chosen == nullptr || !source.suggested_target);
    if (chosen != nullptr && !is_first_supported && !(target && requested && target->processor == requested->processor))
      continue;
    chosen = &line;
    source.suggested_target = target;
  }
  if (chosen == nullptr) return;
  if (!requested)
    source.assumptions.push_back(
        fmt::format("The bundle's part from line {} is read; --gpu chooses another.", chosen->number));
  source.lines.erase(source.lines.begin(), source.lines.begin() + (chosen - source.lines.data()) + 1);
  const auto is_end = [](const SourceLine& line) { return line.text.starts_with(kBundleEnd); };
  source.lines.erase(std::ranges::find_if(source.lines, is_end), source.lines.end());
}

// Text copied from the web: Markdown's fences, and the demangled labels of Compiler Explorer.
void undo_web_formatting(Source& source) {
  for (SourceLine& line : source.lines) {
    if (line.text.starts_with("```")) line.text.insert(0, "; ");
    if (!contains(line.text, ")") || !is_symbol(std::string_view(line.text).substr(0, 1))) continue;
    const std::string_view code = without_comment(line.text);
    if (!code.ends_with("):") || code.starts_with('.') || contains(code, "\\")) continue;
    line.text.replace(0, code.size() - 1, quoted_symbol(code.substr(0, code.size() - 1)));
  }
}

[[noreturn]] void refuse_language(const Source& source, const SourceLine& line, std::string_view language,
                                  std::string_view way_out) {
  throw InputError(
      source.location(line),
      fmt::format("this is {}, a language of its own that gcnsim does not read; {}, or rewrite it in LLVM's syntax",
                  language, way_out));
}

// The output of CLRX's disassembler has none of these features.
bool is_clrx_source_line(std::string_view text) {
  const std::string_view code = split_listed(text.substr(0, text.find('#'))).code;
  if (is_among(first_word(code),
               ".macro .rept .irp .irpc .if .ifdef .ifndef .ifarch .ifgpu .include .regvar .set .equ .eqv .for .while "
               ".scope .enum"))
    return true;
  const size_t semicolon = text.find(';');
  if (semicolon < text.find('#') && looks_like_instruction(trim(text.substr(semicolon + 1)))) return true;
  return !code.starts_with('.') ? contains(code, "=") : after_first_word(code).starts_with("= %");
}

bool recognise_clrx(Source& source) {
  if (find_first_word(source, kClrxSigns) == nullptr) return false;
  const SourceLine* chip = find_first_word(source, ".gpu");
  if (chip == nullptr) chip = find_first_word(source, ".arch");
  if (chip != nullptr) suggest_target(source, *chip, first_word(after_first_word(chip->text)));
  return true;
}

// AMD's .isa dumps are SP3 with nothing but instructions.
bool recognise_sp3(Source& source) {
  const SourceLine* asic = find_line(source, [](std::string_view text) { return text.starts_with("asic("); });
  const bool is_shader = find_line(source, [](std::string_view text) {
                           return first_word(text) == "shader" && is_symbol(after_first_word(text));
                         }) != nullptr;
  if (asic == nullptr && (!is_shader || find_first_word(source, "end") == nullptr)) return false;
  const bool is_dump =
      find_line(source, [](std::string_view text) { return !split_listed(text).encoding.empty(); }) != nullptr;
  if (const SourceLine* line = is_dump ? nullptr : find_first_word(source, "var function for while if")) {
    refuse_language(source, *line, "SP3 source", "assemble it with sp3 and pass the disassembly");
  }
  if (asic != nullptr) {
    const std::string_view chip = trim(asic->text).substr(5);
    suggest_target(source, *asic, chip.substr(0, chip.find(')')));
  }
  return true;
}

bool recognise_multi2sim(Source& source) {
  if (find_line(source, [](std::string_view text) { return text == ".metadata" || text == ".args"; }) == nullptr)
    return false;
  source.suggested_target = find_target("gfx600");
  return true;
}

bool is_banner(std::string_view text) {
  if (text.empty() || contains(";#/", text.substr(0, 1))) return false;
  return text.starts_with("Disassembly of section") || text.starts_with("Disassembly for") ||
         text.starts_with("** Disassembly for") || (text.starts_with("Shader ") && text.ends_with("disassembly:")) ||
         text.starts_with("Dump of assembler code for") || text.starts_with("@kernel ") ||
         text.starts_with("AMD Kernel Code for");
}

// Part of a listing, cut out without its banner.
bool is_bare_listing(const Source& source) {
  size_t instructions = 0;
  size_t listed = 0;
  for (const SourceLine& line : source.lines) {
    const ListedInstruction parts = split_listed(line.text);
    if (parts.code.starts_with('.') && !parts.code.ends_with(':') && parts.encoding.empty()) return false;
    if (!looks_like_instruction(parts.code)) continue;
    ++instructions;
    listed += parts.address || !parts.encoding.empty();
  }
  return 2 * listed > instructions;
}

// A numeric branch counts the words as they stand, which are not the listed ones once lines have come or gone.
void note_if_edited(Source& source) {
  uint64_t next = 0;  // the address that should follow, if it is known
  for (const SourceLine& line : source.lines) {
    const ListedInstruction parts = split_listed(line.text);
    if (!looks_like_instruction(parts.code)) continue;
    if (next != 0 && parts.address != next) {
      source.assumptions.push_back(
          fmt::format("The addresses in the comments break off at line {}; {}", line.number, kReadAsAssembly));
      return;
    }
    next = parts.address && !parts.encoding.empty() ? *parts.address + 4 * parts.encoding.size() : 0;
  }
}

struct ForeignSign {
  std::string_view prefixes;  // of a line's first word
  std::string_view message;
};

constexpr auto kForeignSigns = std::to_array<ForeignSign>({
    {"s_clause s_delay_alu s_waitcnt_vscnt s_waitcnt_depctr s_wait_ s_inst_prefetch s_load_b global_load_b v_add_nc_ "
     "v_sub_nc_ v_add_co_ci_ v_dual_ v_wmma_ s_and_saveexec_b32",
     "this is code for RDNA (gfx10 or later), whose compute unit gcnsim does not model; build it for a GCN or CDNA "
     "target such as gfx906 or gfx90a"},
    {"pushq movq retq .intel_syntax", "this is the host's assembly; pass the device's, whose name holds 'amdgcn'"},
    {".address_size ld.param.", "this is PTX, for NVIDIA GPUs; build the kernel for an AMD target with hipcc or clang"},
    {"source_filename", "this is LLVM IR; name the file .ll, and gcnsim compiles it"},
    {"__kernel __global__", "this is OpenCL or HIP source; name the file .cl or .hip, and gcnsim compiles it"},
});

}  // namespace

bool looks_like_instruction(std::string_view code) {
  const std::string word = lowered(first_word(code));
  const std::string_view family = std::string_view(word).substr(0, word.find('_'));
  if (!is_symbol(word) || contains(code, " = ")) return false;
  return word == "exp" || (family != word && is_among(family, "s v ds buffer tbuffer flat global scratch image"));
}

bool is_clrx_source(const Source& source) {
  const bool has_config =
      find_first_word(source, ".kernel") != nullptr && find_first_word(source, ".config") != nullptr;
  if (!has_config && find_first_word(source, kClrxSigns) == nullptr) return false;
  const auto is_listed = [](std::string_view text) { return !split_listed(text).encoding.empty(); };
  return find_line(source, is_clrx_source_line) != nullptr ||
         (has_config && find_first_word(source, ".amdcl2") != nullptr && find_line(source, is_listed) == nullptr);
}

void prepare_as_written(Source& source, const std::optional<Target>& requested) {
  const SourceLine* first = find_line(source, [](std::string_view text) { return !text.empty(); });
  if (first != nullptr && first->text.starts_with(kBundleStart)) unbundle(source, requested);
  if (!is_bare_listing(source)) return;
  for (SourceLine& line : source.lines) line.encoding = split_listed(line.text).encoding;
  note_if_edited(source);
}

void translate_dialect(Source& source, const std::optional<Target>& requested) {
  unbundle(source, requested);
  const auto is_hetpas = [](std::string_view text) {
    return contains(without_comment(text), "asm_isa(") || first_word(text) == "isa79xx";
  };
  if (const SourceLine* line = find_line(source, is_hetpas)) {
    refuse_language(source, *line, "HetPas source", "have HetPas disassemble the kernel and pass that listing");
  }
  if (recognise_clrx(source) || recognise_sp3(source) || recognise_multi2sim(source) ||
      find_line(source, is_banner) != nullptr || is_bare_listing(source)) {
    translate_disassembly(source);
  } else {
    undo_web_formatting(source);
  }
}

void refuse_if_foreign(const Source& source) {
  const bool has_kernels = find_line(source, [](std::string_view text) {
                             return text.starts_with("__kernel") || text.starts_with("__global__");
                           }) != nullptr;
  if (const SourceLine* line = has_kernels ? nullptr : find_preprocessor_line(source)) {
    throw InputError(source.location(*line),
                     "this line needs the C preprocessor; run `cpp -P` on the file and pass its output");
  }
  if (find_first_word(source, ".macro .include .if") != nullptr) return;  // the sign may never be assembled
  for (const ForeignSign& sign : kForeignSigns) {
    const std::vector<std::string_view> prefixes = words_in(sign.prefixes);
    const auto shows = [&](std::string_view text) {
      return std::ranges::any_of(prefixes, [&](auto prefix) { return text.starts_with(prefix); });
    };
    if (const SourceLine* line = find_line(source, shows))
      throw InputError(source.location(*line), std::string(sign.message));
  }
}

}  // namespace gcnsim::isa::reader
