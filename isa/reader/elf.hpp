#pragma once

#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>
#include <vector>

// An ELF file as plain data. The views point into the file's bytes.

namespace gcnsim::isa::reader {

// Little-endian; zero if it lies outside the bytes.
template <class T>
T value_at(std::string_view bytes, uint64_t offset) {
  T value{};
  if (offset <= bytes.size() && sizeof value <= bytes.size() - offset)
    std::memcpy(&value, bytes.data() + offset, sizeof value);
  return value;
}

struct ElfSection {
  std::string_view name;
  std::string_view bytes;  // empty for .bss
  uint64_t address = 0;
  uint64_t size = 0;
  uint64_t alignment = 1;
  bool loaded = false;
  bool writable = false;
  bool executable = false;
};

struct ElfSymbol {
  enum class Kind : uint8_t { label, data, function, v2_kernel, section, file };
  enum class Home : uint8_t { section, undefined, absolute, common, lds };
  std::string_view name;
  uint64_t value = 0;
  uint64_t size = 0;
  uint32_t section = 0;
  Kind kind = Kind::label;
  Home home = Home::undefined;
  bool global = false;
};

struct ElfRelocation {
  uint32_t section = 0;  // that it patches; 0 in a linked file, where `offset` is an address
  uint32_t type = 0;
  uint64_t offset = 0;
  int64_t addend = 0;
  bool addend_in_place = false;
  ElfSymbol symbol;
};

struct ElfNote {
  std::string_view owner;
  uint32_t type = 0;
  std::string_view bytes;
};

struct ElfFile {
  bool linked = false;
  uint32_t code_object_version = 0;  // 0 outside HSA
  std::vector<ElfSection> sections;
  std::vector<ElfSymbol> symbols;
  std::vector<ElfRelocation> relocations;
  std::vector<ElfNote> notes;

  const ElfSection* find_section(std::string_view name) const;
};

bool is_elf(std::string_view bytes);
bool is_amdgpu_elf(std::string_view bytes);

// These throw an InputError if the file is damaged.
ElfFile parse_elf(std::string_view bytes, const std::string& path);
ElfFile parse_elf_sections(std::string_view bytes, const std::string& path);
// Puts in the number of a processor that LLVM has dropped, since it writes that of the successor.
void mark_dropped_processor(std::string& object, std::string_view processor);

// "gfx90a:xnack-".
std::string elf_target_name(std::string_view bytes, const std::string& path);

}  // namespace gcnsim::isa::reader
