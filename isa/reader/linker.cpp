// Links one relocatable object, so that running a kernel on a GPU needs no ld.lld. The loader has already laid the
// sections out and resolved what is relative. This writes them as segments, followed by the dynamic tables.

#include "isa/reader/linker.hpp"

#include <elf.h>

#include <algorithm>

#include "isa/reader/assembly.hpp"
#include "isa/reader/containers.hpp"
#include "isa/reader/image.hpp"

namespace gcnsim::isa {
namespace reader {
namespace {

// The ELF and program headers lie below it.
constexpr uint64_t kLinkBase = 0x10000;
constexpr uint64_t kLinkPage = 0x1000;
// R_AMDGPU_ABS32_LO, ABS32_HI and ABS32; ABS64; and RELATIVE64.
constexpr uint32_t kAbsolute32[] = {1, 2, 6};
constexpr uint32_t kAbsolute64 = 3;
constexpr uint32_t kRelative64 = 13;
constexpr uint32_t kMetadataNote = 32;

template <class T>
void append_record(std::string& bytes, const T& record) {
  bytes.append(reinterpret_cast<const char*>(&record), sizeof record);
}

void pad_to(std::string& bytes, uint64_t alignment, uint64_t remainder = 0) {
  bytes.append((remainder - bytes.size()) % alignment, '\0');
}

uint32_t add_string(std::string& table, std::string_view text) {
  const size_t offset = table.size();
  table.append(text) += '\0';
  return offset;
}

class Linker {
 public:
  Linker(std::string_view object, const std::string& path)
      : object_(object), path_(path), file_(parse_elf(object, path)), image_(load_image(file_, kLinkBase, path)) {}

  // `metadata` has the document that the assembler kept out of the object, if it did.
  std::string run(std::span<const std::string> metadata = {}) {
    check();
    sections_.emplace_back();
    for (const Segment& segment : image_.segments) add_segment(segment);
    add_table(".note", {.sh_type = SHT_NOTE, .sh_addralign = 4}, notes(metadata));
    add_debug_sections();
    add_dynamic_tables();
    return write();
  }

 private:
  struct Section {
    Elf64_Shdr header{};
    std::string bytes;
  };

  void check() const {
    const auto refuse = [&](const std::string& cause) { throw InputError({path_}, "cannot link it: " + cause); };
    for (const ImageSymbol& symbol : image_.symbols) {
      if (!symbol.defined) refuse("'" + symbol.name + "' is not defined; define it in this file");
    }
    if (image_.lds_bytes != 0) refuse("it leaves .amdgpu_lds variables for a loader to place; give them offsets");
    for (const ElfRelocation& relocation : file_.relocations) {
      if (std::ranges::count(kAbsolute32, relocation.type) != 0 && file_.sections[relocation.section].loaded) {
        refuse("it holds a 32-bit absolute address; compute it with s_getpc_b64 and @rel32");
      }
    }
  }

  uint32_t add(std::string_view name, Elf64_Shdr header, std::string bytes) {
    header.sh_name = add_string(section_names_, name);
    header.sh_size = std::max(header.sh_size, bytes.size());
    if ((header.sh_flags & SHF_ALLOC) != 0) end_ = std::max(end_, header.sh_addr + header.sh_size);
    sections_.push_back({header, std::move(bytes)});
    return sections_.size() - 1;
  }

  void add_segment(const Segment& segment) {
    const uint64_t flags = SHF_ALLOC | (segment.writable ? SHF_WRITE : 0) | (segment.executable ? SHF_EXECINSTR : 0);
    add(segment.name,
        {.sh_type = static_cast<uint32_t>(segment.bytes.empty() ? SHT_NOBITS : SHT_PROGBITS),
         .sh_flags = flags,
         .sh_addr = segment.address,
         .sh_size = segment.size,
         .sh_addralign = std::min<uint64_t>(segment.address & -segment.address, 256)},
        {segment.bytes.begin(), segment.bytes.end()});
  }

  // On a page of its own after all that is loaded so far.
  uint32_t add_table(std::string_view name, Elf64_Shdr header, std::string bytes) {
    header.sh_flags |= SHF_ALLOC;
    header.sh_addr = (end_ + kLinkPage - 1) / kLinkPage * kLinkPage;
    return add(name, header, std::move(bytes));
  }

  void add_debug_sections() {
    for (uint32_t index = 0; index < file_.sections.size(); ++index) {
      const ElfSection& section = file_.sections[index];
      if (section.loaded || !section.name.starts_with(".debug_")) continue;
      std::string bytes(section.bytes);
      for (const ElfRelocation& relocation : file_.relocations) {
        const size_t width = relocation.type == kAbsolute64 ? 8 : 4;
        if (relocation.section != index || relocation.offset > bytes.size() || width > bytes.size() - relocation.offset)
          continue;
        const ElfSymbol& symbol = relocation.symbol;
        const uint64_t home = symbol.home == ElfSymbol::Home::section ? image_.section_addresses[symbol.section] : 0;
        const uint64_t value = home + symbol.value + relocation.addend;
        std::memcpy(&bytes[relocation.offset], &value, width);
      }
      add(section.name, {.sh_type = SHT_PROGBITS, .sh_addralign = 1}, std::move(bytes));
    }
  }

  std::string notes(std::span<const std::string> metadata) const {
    const ElfSection* section = file_.find_section(".note");
    const size_t blocks = metadata.size() + std::ranges::count(file_.notes, kMetadataNote, &ElfNote::type);
    if (blocks > 1 || (blocks == 0 && section == nullptr))
      throw InputError({path_}, "ROCm needs exactly one .amdgpu_metadata block; add or merge");
    if (metadata.empty()) return std::string(section->bytes);
    constexpr char kOwner[] = "AMDGPU";
    std::string note;
    append_record(note, Elf64_Nhdr{sizeof kOwner, static_cast<uint32_t>(metadata[0].size()), kMetadataNote});
    append_record(note, kOwner);
    pad_to(note, 4);
    pad_to(note += metadata[0], 4);
    return note;
  }

  std::string symbol_table(std::string& names) const {
    std::string table(sizeof(Elf64_Sym), '\0');
    for (const ImageSymbol& symbol : image_.symbols) {
      const Segment* segment = image_.segment_at(symbol.address);
      if (segment == nullptr || (symbol.kind == ElfSymbol::Kind::label && !symbol.global)) continue;
      const uint8_t type = segment->executable && symbol.kind != ElfSymbol::Kind::data ? STT_FUNC : STT_OBJECT;
      append_record(
          table, Elf64_Sym{add_string(names, symbol.name), static_cast<uint8_t>(ELF64_ST_INFO(STB_GLOBAL, type)),
                           STV_PROTECTED, static_cast<uint16_t>(1 + segment - image_.segments.data()), symbol.address,
                           symbol.size});
    }
    return table;
  }

  // One bucket, whose chain runs from the last symbol to the first.
  static std::string hash_table(uint32_t symbols) {
    std::string table;
    for (const uint32_t word : {1U, symbols, symbols - 1, 0U}) append_record(table, word);
    for (uint32_t symbol = 1; symbol < symbols; ++symbol) append_record(table, symbol - 1);
    return table;
  }

  std::string relocation_table() const {
    std::string table;
    for (const auto& [address, patch] : image_.patches) {
      if (patch.kind != Patch::Kind::pointer) continue;
      append_record(table, Elf64_Rela{address, kRelative64, static_cast<int64_t>(patch.target)});
    }
    return table;
  }

  void add_dynamic_tables() {
    std::string names(1, '\0');
    const std::string symbols = symbol_table(names);
    std::string dynamic;
    const auto entry = [&](int64_t tag, uint64_t value) { append_record(dynamic, Elf64_Dyn{tag, {value}}); };
    const auto table = [&](std::string_view name, int64_t tag, const Elf64_Shdr& header, const std::string& bytes) {
      const uint32_t index = add_table(name, header, bytes);
      entry(tag, sections_[index].header.sh_addr);
      return index;
    };
    const auto records = [](uint32_t type, uint32_t link, uint32_t info, uint64_t size) {
      return Elf64_Shdr{.sh_type = type, .sh_link = link, .sh_info = info, .sh_addralign = 8, .sh_entsize = size};
    };
    const Elf64_Shdr strings{.sh_type = SHT_STRTAB, .sh_addralign = 1};
    const uint32_t dynstr = table(".dynstr", DT_STRTAB, strings, names);
    entry(DT_STRSZ, names.size());
    const uint32_t dynsym = table(".dynsym", DT_SYMTAB, records(SHT_DYNSYM, dynstr, 1, sizeof(Elf64_Sym)), symbols);
    entry(DT_SYMENT, sizeof(Elf64_Sym));
    table(".hash", DT_HASH, records(SHT_HASH, dynsym, 0, 4), hash_table(symbols.size() / sizeof(Elf64_Sym)));
    if (const std::string relocations = relocation_table(); !relocations.empty()) {
      table(".rela.dyn", DT_RELA, records(SHT_RELA, dynsym, 0, sizeof(Elf64_Rela)), relocations);
      entry(DT_RELASZ, relocations.size());
      entry(DT_RELAENT, sizeof(Elf64_Rela));
    }
    entry(DT_NULL, 0);
    Elf64_Shdr header = records(SHT_DYNAMIC, dynstr, 0, sizeof(Elf64_Dyn));
    header.sh_flags = SHF_WRITE;
    add_table(".dynamic", header, dynamic);
    // ROCm's loader reads this table, and its compiler support library the dynamic one.
    add(".symtab", records(SHT_SYMTAB, add(".strtab", strings, names), 1, sizeof(Elf64_Sym)), symbols);
    add(".shstrtab", strings, "");
    sections_.back().bytes = section_names_;
    sections_.back().header.sh_size = section_names_.size();
  }

  static Elf64_Phdr segment_for(const Section& section, uint32_t type, uint64_t alignment) {
    const Elf64_Shdr& header = section.header;
    const uint32_t flags =
        PF_R | ((header.sh_flags & SHF_WRITE) != 0 ? PF_W : 0) | ((header.sh_flags & SHF_EXECINSTR) != 0 ? PF_X : 0);
    return {type,           flags,    header.sh_offset, header.sh_addr, header.sh_addr, section.bytes.size(),
            header.sh_size, alignment};
  }

  std::string write() {
    const uint64_t header_bytes = sizeof(Elf64_Ehdr) + (sections_.size() + 2) * sizeof(Elf64_Phdr);
    if (header_bytes > kLinkBase) throw InputError({path_}, "it has too many sections; link it with ld.lld -shared");
    std::string bytes(header_bytes, '\0');
    std::vector<Elf64_Phdr> segments{{PT_LOAD, PF_R, 0, 0, 0, header_bytes, header_bytes, kLinkPage}};
    std::vector<Elf64_Phdr> others;
    for (Section& section : std::span(sections_).subspan(1)) {
      pad_to(bytes, kLinkPage, section.header.sh_addr);
      section.header.sh_offset = bytes.size();
      bytes += section.bytes;
      if ((section.header.sh_flags & SHF_ALLOC) != 0) segments.push_back(segment_for(section, PT_LOAD, kLinkPage));
      if (section.header.sh_type == SHT_NOTE) others.push_back(segment_for(section, PT_NOTE, 4));
      if (section.header.sh_type == SHT_DYNAMIC) others.push_back(segment_for(section, PT_DYNAMIC, 8));
    }
    segments.insert(segments.end(), others.begin(), others.end());
    pad_to(bytes, 8);

    auto header = value_at<Elf64_Ehdr>(object_, 0);
    header.e_type = ET_DYN;
    header.e_phoff = sizeof header;
    header.e_phentsize = sizeof(Elf64_Phdr);
    header.e_phnum = segments.size();
    header.e_shoff = bytes.size();
    header.e_shnum = sections_.size();
    header.e_shstrndx = sections_.size() - 1;
    std::memcpy(bytes.data(), &header, sizeof header);
    std::memcpy(bytes.data() + sizeof header, segments.data(), segments.size() * sizeof(Elf64_Phdr));
    for (const Section& section : sections_) append_record(bytes, section.header);
    return bytes;
  }

  std::string_view object_;
  const std::string& path_;
  ElfFile file_;
  Image image_;
  std::vector<Section> sections_;
  std::string section_names_ = std::string(1, '\0');
  uint64_t end_ = kLinkBase;
};

// Through its Listing, which is in LLVM's own dialect whatever the input's was.
std::string link_text(std::string_view content, const std::string& path, const ReadOptions& options) {
  Listing listing;
  const Program program = read_program(content, path, options, &listing);
  const Target& target = program.target;
  std::string text;
  for (const ListingLine& line : listing.lines) text.append(line.text) += '\n';
  Source source = split_source(text, path);
  mark_code(source);
  Assembly assembly = assemble({source, options, {&target, 1}});
  mark_dropped_processor(assembly.object, target.processor);
  // Older compilers state the version only in their metadata, and the runtime lays out hidden arguments by it.
  if (const auto& descriptor = program.kernels.front().descriptor; descriptor && descriptor->abi == Abi::hsa)
    assembly.object[EI_ABIVERSION] = static_cast<char>(std::max(descriptor->code_object_version, 4U) - 2);
  return Linker(assembly.object, path).run(assembly.metadata);
}

}  // namespace
}  // namespace reader

std::string make_code_object(std::string_view content, const std::string& path, const ReadOptions& options) {
  const std::vector<CodeObject> objects = find_code_objects(content, path, options);
  if (objects.empty()) return reader::link_text(content, path, options);
  const std::string_view object = reader::choose_code_object(objects, path, options).bytes;
  return reader::parse_elf_sections(object, path).linked ? std::string(object) : reader::Linker(object, path).run();
}

}  // namespace gcnsim::isa
