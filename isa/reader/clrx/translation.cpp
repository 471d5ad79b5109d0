#include "isa/reader/clrx/translation.hpp"

#include <fmt/format.h>
#include <algorithm>

#include "isa/reader/assembly.hpp"
#include "isa/reader/clrx/devices.hpp"
#include "isa/reader/clrx/expander.hpp"
#include "isa/reader/clrx/kernel_config.hpp"
#include "isa/reader/descriptors.hpp"
#include "isa/reader/metadata.hpp"
#include "isa/reader/target_choice.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

constexpr std::string_view kFormats = ".amd .amdcl2 .gallium .rocm .rawcode";
// They concern only the container that CLRX would write, or its messages.
constexpr std::string_view kWithoutEffect =
    ".64bit .driver_version .arch_minor .arch_stepping .compile_options .acl_version .policy .print .warning .extern "
    ".file .ln .line .lflags .title .sbttl .version .size .global .globl .local .weak .macrocase .noaltmacro "
    ".nobuggyfplit .nooldmodparam .nowave32";
constexpr std::string_view kSameInLlvm =
    ".byte .short .hword .int .long .quad .octa .float .single .double .ascii .asciz .string .fill .skip .space .org "
    ".balign .balignw .balignl .p2align";

class Translator {
 public:
  Translator(const Source& source, const ReadOptions& options)
      : options_(options),
        expander_(
            symbols_, options,
            {.label = [this](std::string_view name) { label(name); },
             .statement = [this](const std::string& name, std::string_view text) { statement(name, text); },
             .is_set = [this](std::string_view what, std::string_view operand) { return is_set(what, operand); }}),
        result_{.source = {.path = source.path, .line_ending = source.line_ending, .repaired = true}} {
    for (const auto& [name, value] : options.symbols) symbols_.assign(name, std::to_string(value));
    expander_.expand(source);
    finish();
  }

  Translation release() { return std::move(result_); }

 private:
  void write(std::string_view text) {
    for (const std::string_view line : split_lines(text)) {
      result_.source.lines.push_back(
          {.text = std::string(line), .number = static_cast<uint32_t>(result_.ways.size() + 1)});
      result_.ways.push_back(expander_.way().empty() ? std::vector{kernel_place_} : expander_.way());
    }
  }

  // Settled by the first thing that depends on it.
  const Target& target() {
    if (target_) return *target_;
    std::optional<Target> own = device_.empty() ? std::nullopt : find_chip(device_);
    if (!device_.empty() && !own) own = parse_target(lowered(device_));
    if (!own && !options_.target) {
      own = find_target("gfx900");
      result_.source.assumptions.emplace_back("The file names no GPU, so it is read as gfx900; --gpu chooses another.");
    }
    target_ = own ? reconcile(own->processor, options_.target, false, {}) : *options_.target;
    // The drivers that load CLRX's formats do not replay accesses.
    if (target_->has_xnack && target_->xnack == Feature::any) target_->xnack = Feature::off;
    write("; " + to_string(*target_));
    return *target_;
  }

  bool is_set(std::string_view what, std::string_view operand) {
    if (what == "32" || what == "64") return (what == "64") == is_64_bit_;
    if (what == "fmt") return "." + lowered(operand) == format_ || (lowered(operand) == "raw" && format_ == ".rawcode");
    if (what != "gpu" && what != "arch") throw InputError(fmt::format("there is no condition .if{}", what));
    const std::optional<Target> asked = find_chip(operand);
    const Target& own = target();
    if (!asked) return false;
    if (what == "arch")
      return asked->generation == own.generation ||
             (lowered(operand) != "vega20" && asked->processor == "gfx900" && own.features().packed_math);
    // Several devices share one of LLVM's processors, and only the file itself can tell them apart.
    const bool names_device =
        !device_.empty() && !lowered(device_).starts_with("gfx") && !lowered(operand).starts_with("gfx");
    return asked->processor == own.processor && (!names_device || lowered(operand) == lowered(device_));
  }

  // Before anything that takes room in the current section.
  void open_section() {
    target();
    if (section_ == ".config") throw InputError("this lies in a kernel's .config; put `.text` before the code");
    if (section_ == written_section_ && !starts_kernel_) return;
    write("\t" + (written_section_ = section_));
    if (section_ != ".text" || !std::exchange(starts_kernel_, false)) return;
    write(fmt::format("\t.p2align 8\n\t.globl {0}\n\t.type {0},@function\n{0}:", quoted_symbol(config_->name())));
  }

  void label(std::string_view name) {
    open_section();
    symbols_.add_label(name);
    write(std::string(name) + ':');
  }

  void close_kernel() {
    const RegisterCounts named = symbols_.take_named_registers();
    if (config_ && std::exchange(is_configured_, false)) kernels_.push_back(config_->kernel(target(), named));
  }

  void open_kernel(std::string name) {
    close_kernel();
    if (std::ranges::count(kernels_, name, &Kernel::name) != 0)
      throw InputError("going back to an earlier kernel is not supported; keep its lines together");
    config_.emplace(std::move(name));
    kernel_place_ = expander_.way().front();
    section_ = ".text";
    starts_kernel_ = true;
  }

  void open_config() {
    if (!config_) throw InputError(".config belongs in a kernel; put `.kernel NAME` before it");
    if (format_ != ".amdcl2" && !format_.empty())
      throw InputError(fmt::format(
          "a .config of CLRX's {} format is not supported, only that of .amdcl2; pass the output of clrxdisasm",
          format_));
    is_configured_ = true;
    section_ = ".config";
  }

  bool set_up(const std::string& name, std::string_view operands) {
    if (is_among(name, kFormats)) {
      format_ = name;
    } else if (name == ".gpu" || name == ".arch") {
      if (target_) throw InputError(fmt::format("{} belongs at the start of the file", name));
      device_ = operands;
    } else if (name == ".kernel") {
      open_kernel(std::string(unquoted(operands)));
    } else if (name == ".config") {
      open_config();
    } else if (is_among(name, ".text .globaldata .rodata .rwdata .data .bssdata .bss")) {
      section_ = name == ".globaldata" ? ".rodata" : name == ".rwdata" ? ".data" : name == ".bssdata" ? ".bss" : name;
    } else {
      is_64_bit_ |= name == ".64bit";
      if (name == ".arg" && !is_64_bit_ && !format_.empty())
        throw InputError("32-bit binaries are not supported; start the file with .64bit");
      return is_among(name, kWithoutEffect) || name == ".32bit" ||
             (section_ == ".config" && config_->apply(name, operands, symbols_.constants()));
    }
    return true;
  }

  void statement(const std::string& name, std::string_view text) {
    if (name.empty() || is_among(name, kSameInLlvm) || name == ".align" || name == ".word") {
      open_section();
      write("\t" + (name.empty() ? symbols_.instruction(text)
                                 : (name == ".align"  ? ".balign"
                                    : name == ".word" ? ".long"
                                                      : name) +
                                       ' ' + symbols_.operands(text)));
    } else if (is_among(name, ".set .equ .equiv")) {
      const std::string symbol(take_name(text));
      if (symbol.empty() || !take(text, ",")) throw InputError(fmt::format("{} takes a name and a value", name));
      const std::string line = symbols_.assign(symbol, text);
      if (!line.empty()) target();
      write(line);
    } else if (name == ".undef") {
      symbols_.undefine(std::string(text));
    } else if (is_among(name, ".error .err .abort")) {
      throw InputError(text.empty() ? "the file stops itself here" : std::string(unquoted(text)));
    } else if (name == ".regvar") {
      throw InputError("CLRX's register variables (.regvar) are not supported; name the registers, as in `sum = %v4`");
    } else if (!set_up(name, text)) {
      throw InputError(fmt::format(
          "CLRX's {} is not supported here; assemble the file with clrxasm and pass the output of clrxdisasm", name));
    }
  }

  void finish() {
    close_kernel();
    result_.files = expander_.files();
    if (kernels_.empty()) return;
    write(fmt::format("\t.amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n\t.amdhsa_code_object_version 4\n\t.rodata",
                      to_string(target())));
    for (const Kernel& kernel : kernels_) write("\t.p2align 6\n" + descriptor_text(kernel, target()));
    write(metadata_block("", kernels_, ""));
  }

  const ReadOptions& options_;
  Symbols symbols_;
  Expander expander_;
  Translation result_;
  std::string format_;
  std::string device_;
  bool is_64_bit_ = false;
  std::optional<Target> target_;
  std::string section_ = ".text";
  std::string written_section_;
  std::optional<KernelConfig> config_;  // of the open kernel
  bool is_configured_ = false;
  bool starts_kernel_ = false;  // its label is yet to be written
  Location kernel_place_{result_.source.path, 1, 1};
  std::vector<Kernel> kernels_;
};

}  // namespace

InputError Translation::relocated(const InputError& error) const {
  const size_t index = error.location().line - size_t{1};
  return index < ways.size() ? error_in_expansion(ways[index], error.message()) : error;
}

void Translation::relocate(Program& program) const {
  for (Origin& origin : program.origins) {
    const size_t index = origin.location.line - size_t{1};
    if (index >= ways.size()) continue;
    origin.location = ways[index].front();
    origin.expansions.assign(ways[index].begin() + 1, ways[index].end());
    // A file may be little more than an include, whose lines then tell where the cycles go.
    for (const Location& place : files.size() > 1 ? ways[index] : std::vector<Location>())
      origin.source = std::make_shared<SourceFrame>(SourceFrame{place, origin.source});
  }
  program.files = files;
}

Translation translate(const Source& source, const ReadOptions& options) {
  return Translator(source, options).release();
}

}  // namespace gcnsim::isa::reader::clrx
