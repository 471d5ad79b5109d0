#include "isa/reader/elf.hpp"

#include <fmt/format.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Object/ELFObjectFile.h>

#include <array>

#include "gcnsim/error.hpp"

namespace gcnsim::isa::reader {
namespace {

namespace elf = llvm::ELF;
using Object = llvm::object::ELF64LEFile;

// The numbers that LLVM reserves (AMDGPUUsage, "ELF Code Object"). Two were processors that it has since dropped.
constexpr auto kUnknownToLlvm = std::to_array<std::pair<uint32_t, std::string_view>>({
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X27, ""},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X40, "gfx940"},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X4B, "gfx941"},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X4D, ""},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X50, ""},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X56, ""},
    {elf::EF_AMDGPU_MACH_AMDGCN_RESERVED_0X57, ""},
});

// Empty if it has no name. LLVM may be asked only for a number that it knows.
std::string processor_of(uint32_t machine) {
  const auto* unknown = std::ranges::find(kUnknownToLlvm, machine, [](const auto& entry) { return entry.first; });
  if (unknown != kUnknownToLlvm.end()) return std::string(unknown->second);
  if (machine < elf::EF_AMDGPU_MACH_AMDGCN_FIRST || machine > elf::EF_AMDGPU_MACH_AMDGCN_LAST) return "";
  const elf::Elf64_Ehdr header{.e_machine = elf::EM_AMDGPU, .e_flags = machine};
  const llvm::MemoryBufferRef bytes({reinterpret_cast<const char*>(&header), sizeof header}, "");
  return llvm::cantFail(llvm::object::ELF64LEObjectFile::create(bytes, false)).tryGetCPUName()->str();
}

class ElfParser {
 public:
  ElfParser(std::string_view bytes, const std::string& path)
      : path_(path), object_(checked(Object::create(bytes))), headers_(checked(object_.sections())) {
    if (!object_.getHeader().checkMagic() || object_.getHeader().getFileClass() != elf::ELFCLASS64 ||
        object_.getHeader().getDataEncoding() != elf::ELFDATA2LSB) {
      throw InputError({path},
                       "this is not a 64-bit little-endian ELF file; pass an AMDGPU code object or its disassembly");
    }
  }

  ElfFile sections() const {
    const auto& header = object_.getHeader();
    ElfFile file{.linked = header.e_type != elf::ET_REL};
    if (header.e_ident[elf::EI_OSABI] == elf::ELFOSABI_AMDGPU_HSA)
      file.code_object_version = header.e_ident[elf::EI_ABIVERSION] + 2;
    const llvm::StringRef names = checked(object_.getSectionStringTable(headers_));
    for (const auto& section : headers_) {
      const bool has_bytes = section.sh_type != elf::SHT_NOBITS && section.sh_type != elf::SHT_NULL;
      const bool is_program = section.sh_type == elf::SHT_PROGBITS || section.sh_type == elf::SHT_NOBITS;
      file.sections.push_back({
          .name = checked(object_.getSectionName(section, names)),
          .bytes = has_bytes ? llvm::toStringRef(checked(object_.getSectionContents(section))) : "",
          .address = section.sh_addr,
          .size = section.sh_size,
          .alignment = std::max<uint64_t>(section.sh_addralign, 1),
          .loaded = is_program && (section.sh_flags & elf::SHF_ALLOC) != 0,
          .writable = (section.sh_flags & elf::SHF_WRITE) != 0,
          .executable = has_bytes && (section.sh_flags & elf::SHF_EXECINSTR) != 0,
      });
    }
    return file;
  }

  ElfFile everything() const {
    ElfFile file = sections();
    const std::vector<ElfSymbol> dynamic = symbols(elf::SHT_DYNSYM);
    const std::vector<ElfSymbol> all = symbols(elf::SHT_SYMTAB);
    file.symbols = all.empty() ? dynamic : all;
    for (const auto& section : headers_) {
      if (section.sh_type == elf::SHT_NOTE) add_notes(section, file);
      if (section.sh_type != elf::SHT_RELA && section.sh_type != elf::SHT_REL) continue;
      if (file.linked != ((section.sh_flags & elf::SHF_ALLOC) != 0)) continue;
      add_relocations(section, file.linked ? dynamic : all, file);
    }
    return file;
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError({path_}, fmt::format("the ELF file is truncated or damaged ({}); build or copy it again", cause));
  }

  template <class T>
  T checked(llvm::Expected<T> result) const {
    if (!result) fail(llvm::toString(result.takeError()));
    return std::move(*result);
  }

  ElfSymbol convert(const Object::Elf_Sym& symbol, llvm::StringRef names) const {
    using Kind = ElfSymbol::Kind;
    using Home = ElfSymbol::Home;
    const uint8_t type = symbol.getType();
    const uint32_t index = symbol.st_shndx;
    const Home home = index == elf::SHN_UNDEF        ? Home::undefined
                      : index == elf::SHN_ABS        ? Home::absolute
                      : index == elf::SHN_COMMON     ? Home::common
                      : index == elf::SHN_AMDGPU_LDS ? Home::lds
                                                     : Home::section;
    if (home == Home::section && index >= headers_.size()) fail("a symbol lies in a section that does not exist");
    const Kind kind = type == elf::STT_OBJECT              ? Kind::data
                      : type == elf::STT_FUNC              ? Kind::function
                      : type == elf::STT_AMDGPU_HSA_KERNEL ? Kind::v2_kernel
                      : type == elf::STT_SECTION           ? Kind::section
                      : type == elf::STT_FILE              ? Kind::file
                                                           : Kind::label;
    return {checked(symbol.getName(names)),       symbol.st_value, symbol.st_size, index, kind, home,
            symbol.getBinding() != elf::STB_LOCAL};
  }

  std::vector<ElfSymbol> symbols(uint32_t table_type) const {
    std::vector<ElfSymbol> converted;
    const auto* table =
        std::ranges::find_if(headers_, [&](const auto& section) { return section.sh_type == table_type; });
    if (table == headers_.end()) return converted;
    const llvm::StringRef names = checked(object_.getStringTableForSymtab(*table));
    for (const auto& symbol : checked(object_.symbols(table))) converted.push_back(convert(symbol, names));
    return converted;
  }

  void add_relocations(const Object::Elf_Shdr& section, const std::vector<ElfSymbol>& table, ElfFile& file) const {
    const uint32_t patched = file.linked ? 0 : uint32_t{section.sh_info};
    if (patched >= headers_.size()) fail("relocations apply to a section that does not exist");
    const auto add = [&](const auto& entry, int64_t addend) {
      const uint32_t symbol = entry.getSymbol(false);
      if (symbol != 0 && symbol >= table.size()) fail("a relocation names a symbol that does not exist");
      file.relocations.push_back({patched, entry.getType(false), entry.r_offset, addend,
                                  section.sh_type == elf::SHT_REL,
                                  symbol != 0 ? table[symbol] : ElfSymbol{.home = ElfSymbol::Home::absolute}});
    };
    if (section.sh_type == elf::SHT_REL) {
      for (const auto& entry : checked(object_.rels(section))) add(entry, 0);
    } else {
      for (const auto& entry : checked(object_.relas(section))) add(entry, entry.r_addend);
    }
  }

  void add_notes(const Object::Elf_Shdr& section, ElfFile& file) const {
    llvm::Error problem = llvm::Error::success();
    for (const auto& note : object_.notes(section, problem)) {
      file.notes.push_back(
          {note.getName(), note.getType(), note.getDescAsStringRef(std::max<size_t>(section.sh_addralign, 4))});
    }
    if (problem) fail(llvm::toString(std::move(problem)));
  }

  const std::string& path_;
  Object object_;
  Object::Elf_Shdr_Range headers_;
};

// Code object v2 may name its processor only in a note.
std::string processor_in_note(const ElfFile& file) {
  for (const ElfNote& note : file.notes) {
    if (note.owner != "AMD" || note.type != elf::NT_AMD_HSA_ISA_VERSION) continue;
    return fmt::format("gfx{}{}{:x}", value_at<uint32_t>(note.bytes, 4), value_at<uint32_t>(note.bytes, 8),
                       value_at<uint32_t>(note.bytes, 12));
  }
  return "";
}

}  // namespace

const ElfSection* ElfFile::find_section(std::string_view name) const {
  const auto found = std::ranges::find(sections, name, &ElfSection::name);
  return found != sections.end() ? &*found : nullptr;
}

bool is_elf(std::string_view bytes) { return bytes.starts_with(elf::ElfMagic); }

bool is_amdgpu_elf(std::string_view bytes) {
  return is_elf(bytes) && value_at<uint16_t>(bytes, offsetof(elf::Elf64_Ehdr, e_machine)) == elf::EM_AMDGPU;
}

ElfFile parse_elf(std::string_view bytes, const std::string& path) { return ElfParser(bytes, path).everything(); }

ElfFile parse_elf_sections(std::string_view bytes, const std::string& path) {
  return ElfParser(bytes, path).sections();
}

void mark_dropped_processor(std::string& object, std::string_view processor) {
  for (const auto& [machine, name] : kUnknownToLlvm) {
    if (name == processor) object.at(offsetof(elf::Elf64_Ehdr, e_flags)) = static_cast<char>(machine);
  }
}

std::string elf_target_name(std::string_view bytes, const std::string& path) {
  const auto header = value_at<elf::Elf64_Ehdr>(bytes, 0);
  const uint32_t machine = header.e_flags & elf::EF_AMDGPU_MACH;
  std::string name = machine == 0 ? processor_in_note(parse_elf(bytes, path)) : processor_of(machine);
  if (name.empty()) return fmt::format("AMDGPU machine {:#x}", machine);
  if (header.e_ident[elf::EI_OSABI] != elf::ELFOSABI_AMDGPU_HSA ||
      header.e_ident[elf::EI_ABIVERSION] < elf::ELFABIVERSION_AMDGPU_HSA_V4) {
    return name;  // these have one bit a feature, which cannot tell "on" from "either"
  }
  const uint32_t sramecc = header.e_flags & elf::EF_AMDGPU_FEATURE_SRAMECC_V4;
  const uint32_t xnack = header.e_flags & elf::EF_AMDGPU_FEATURE_XNACK_V4;
  if (sramecc == elf::EF_AMDGPU_FEATURE_SRAMECC_ON_V4) name += ":sramecc+";
  if (sramecc == elf::EF_AMDGPU_FEATURE_SRAMECC_OFF_V4) name += ":sramecc-";
  if (xnack == elf::EF_AMDGPU_FEATURE_XNACK_ON_V4) name += ":xnack+";
  if (xnack == elf::EF_AMDGPU_FEATURE_XNACK_OFF_V4) name += ":xnack-";
  return name;
}

}  // namespace gcnsim::isa::reader
