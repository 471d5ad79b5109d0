#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "isa/program.hpp"
#include "isa/reader/elf.hpp"

namespace gcnsim::isa::reader {

// An absolute symbol of this name, followed by a section's, says how far from the load address that section goes.
// The Listing of a code object uses them to keep its data where it was.
constexpr std::string_view kSectionOffsetPrefix = "gcnsim.offset";

struct ImageSymbol {
  std::string name;  // unique
  uint64_t address = 0;
  uint64_t size = 0;
  ElfSymbol::Kind kind = ElfSymbol::Kind::label;
  bool global = false;
  bool defined = true;  // if not, its address lies in no segment

  bool starts_code() const { return kind == ElfSymbol::Kind::function || kind == ElfSymbol::Kind::v2_kernel; }
};

// A relocation that has been applied.
struct Patch {
  enum class Kind : uint8_t { pointer, low_half, high_half, bare, pc_relative };
  Kind kind = Kind::pointer;
  uint64_t target = 0;
  std::string undefined;  // the symbol, if no section defines it
};

// An ELF file in memory, as a loader would leave it.
struct Image {
  uint64_t base = 0;
  std::vector<Segment> segments;            // in address order
  std::vector<uint64_t> section_addresses;  // by ELF index; 0 for a section that is not loaded
  std::vector<ImageSymbol> symbols;         // in address order
  std::map<uint64_t, Patch> patches;        // by the address patched
  uint32_t lds_bytes = 0;                   // of variables that the loader places

  const Segment* segment_at(uint64_t address) const;
  // From `address` to the end of its segment's bytes.
  std::string_view bytes_at(uint64_t address) const;
  // The last symbol at or before `address`, or null.
  const ImageSymbol* symbol_before(uint64_t address) const;
};

// A linked file keeps its layout. In any other, data comes before code, so that it stays put when the code's size
// changes. Throws an InputError.
Image load_image(const ElfFile& file, uint64_t base, const std::string& path);

}  // namespace gcnsim::isa::reader
