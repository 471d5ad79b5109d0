#include "isa/reader/image.hpp"

#include <fmt/format.h>
#include <llvm/BinaryFormat/ELF.h>

#include <algorithm>
#include <unordered_map>

#include "isa/memory.hpp"
#include "isa/reader/limits.hpp"

namespace gcnsim::isa::reader {
namespace {

namespace elf = llvm::ELF;

constexpr uint64_t kSegmentAlignment = 0x10000;
constexpr uint64_t kCodeAlignment = 256;
constexpr uint64_t kMaxImageBytes = 2 * kMaxZeroedBytes;

uint64_t aligned_up(uint64_t value, uint64_t alignment) { return (value + alignment - 1) / alignment * alignment; }

bool uses_got(uint32_t type) {
  return type == elf::R_AMDGPU_GOTPCREL || type == elf::R_AMDGPU_GOTPCREL32_LO || type == elf::R_AMDGPU_GOTPCREL32_HI;
}

class Loader {
 public:
  Loader(const ElfFile& file, uint64_t base, const std::string& path) : file_(file), path_(path), image_{.base = base} {
    image_.section_addresses.resize(file.sections.size());
  }

  Image run() {
    if (file_.linked) {
      for (size_t i = 0; i < file_.sections.size(); ++i) place(i, file_.sections[i].address);
    } else {
      lay_out();
    }
    std::ranges::sort(image_.segments, {}, &Segment::address);
    for (size_t i = 1; i < image_.segments.size(); ++i) {
      const Segment& before = image_.segments[i - 1];
      if (before.address + before.size > image_.segments[i].address) fail("its sections overlap; build it again");
    }
    for (const ElfRelocation& relocation : file_.relocations) apply(relocation);
    collect_symbols();
    return std::move(image_);
  }

 private:
  [[noreturn]] void fail(const std::string& cause) const {
    throw InputError({path_}, "cannot load the program: " + cause);
  }

  uint64_t add_segment(const ElfSection& section, uint64_t offset) {
    loaded_bytes_ += section.bytes.size();
    if (section.size > kMaxZeroedBytes || offset > kMaxImageBytes || loaded_bytes_ > kMaxStreamBytes) {
      fail(
          fmt::format("section '{}' passes the limit of {} MiB of content or {} MiB of zeros; pass large buffers as "
                      "arguments in a launch file",
                      section.name, kMaxStreamBytes / kMiB, kMaxZeroedBytes / kMiB));
    }
    if (section.executable && offset % 4 != 0) fail("its code is not aligned to a dword; build it again");
    if (section.size != 0) {
      image_.segments.push_back({std::string(section.name),
                                 image_.base + offset,
                                 section.size,
                                 {section.bytes.begin(), section.bytes.end()},
                                 section.writable,
                                 section.executable});
    }
    end_ = std::max(end_, offset + section.size);
    return image_.base + offset;
  }

  void place(size_t index, uint64_t offset) {
    if (file_.sections[index].loaded) image_.section_addresses[index] = add_segment(file_.sections[index], offset);
  }

  // The gap makes an overrun a fault.
  uint64_t next_offset(uint64_t alignment) const {
    return end_ == 0 ? 0 : aligned_up(end_ + kCodeAlignment, std::min(alignment, kSegmentAlignment));
  }

  template <class Predicate>
  void place_all(const Predicate& wanted) {
    end_ = aligned_up(end_, kSegmentAlignment);
    for (size_t i = 0; i < file_.sections.size(); ++i) {
      const ElfSection& section = file_.sections[i];
      if (image_.section_addresses[i] == 0 && wanted(section))
        place(i, next_offset(std::max(kCodeAlignment, section.alignment)));
    }
  }

  void lay_out() {
    for (const ElfSymbol& symbol : file_.symbols) {
      if (symbol.home != ElfSymbol::Home::absolute || !symbol.name.starts_with(kSectionOffsetPrefix)) continue;
      const ElfSection* section = file_.find_section(symbol.name.substr(kSectionOffsetPrefix.size()));
      if (section != nullptr) place(section - file_.sections.data(), symbol.value);
    }
    place_all([](const ElfSection& section) { return section.writable && !section.executable; });
    place_loader_data();
    place_all([](const ElfSection& s) { return !s.executable; });
    place_all([](const ElfSection&) { return true; });
  }

  // What a linker would add: common symbols and the global offset table.
  void place_loader_data() {
    for (const ElfSymbol& symbol : file_.symbols) {
      if (symbol.home != ElfSymbol::Home::common) continue;
      const std::string name = fmt::format(".bss.{}", symbol.name);
      placed_[symbol.name] =
          add_segment({.name = name, .size = symbol.size, .writable = true}, next_offset(kCodeAlignment));
    }
    for (const ElfRelocation& relocation : file_.relocations) {
      if (uses_got(relocation.type)) got_slots_.emplace(relocation.symbol.name, got_slots_.size());
    }
    if (got_slots_.empty()) return;
    const std::string zeros(got_slots_.size() * 8, '\0');
    got_ = add_segment({.name = ".got", .bytes = zeros, .size = zeros.size(), .writable = true},
                       next_offset(kCodeAlignment));
  }

  uint64_t address_of(const ElfSymbol& symbol) {
    using Home = ElfSymbol::Home;
    if (symbol.home == Home::absolute) return symbol.value;
    if (symbol.home == Home::section)
      return symbol.value + (file_.linked ? image_.base : image_.section_addresses[symbol.section]);
    if (symbol.name == "SCRATCH_RSRC_DWORD0") return static_cast<uint32_t>(kScratchArena);
    if (symbol.name == "SCRATCH_RSRC_DWORD1") return kScratchArena >> 32 | 1U << 31;  // with swizzling
    const auto [entry, is_new] = placed_.try_emplace(symbol.name);
    if (is_new && symbol.home == Home::lds) {
      entry->second = aligned_up(image_.lds_bytes, std::max<uint64_t>(symbol.value, 1));
      image_.lds_bytes = entry->second + symbol.size;
    } else if (is_new) {
      entry->second = image_.base - kCodeAlignment * placed_.size();
      image_.symbols.push_back(
          {.name = std::string(symbol.name), .address = entry->second, .global = true, .defined = false});
    }
    return entry->second;
  }

  uint8_t* bytes_for(uint64_t address, size_t count) {
    const std::string_view bytes = image_.bytes_at(address);
    if (bytes.size() < count) fail("a relocation lies outside its section; build it again");
    return const_cast<uint8_t*>(reinterpret_cast<const uint8_t*>(bytes.data()));
  }

  void store(uint64_t address, uint64_t value, size_t count, Patch patch) {
    std::memcpy(bytes_for(address, count), &value, count);
    image_.patches[address] = std::move(patch);
  }

  void apply(const ElfRelocation& relocation) {
    const uint64_t origin = file_.linked ? image_.base : image_.section_addresses[relocation.section];
    const uint64_t at = origin + relocation.offset;
    if (origin == 0 || relocation.type == elf::R_AMDGPU_NONE || (file_.linked && image_.segment_at(at) == nullptr))
      return;
    const bool wide = relocation.type == elf::R_AMDGPU_ABS64 || relocation.type == elf::R_AMDGPU_REL64 ||
                      relocation.type == elf::R_AMDGPU_RELATIVE64;
    int64_t addend = relocation.addend;
    if (relocation.addend_in_place)
      addend = wide ? value_at<int64_t>(image_.bytes_at(at), 0) : value_at<int32_t>(image_.bytes_at(at), 0);
    const bool undefined = relocation.symbol.home == ElfSymbol::Home::undefined &&
                           !relocation.symbol.name.starts_with("SCRATCH_RSRC_DWORD");
    Patch patch{Patch::Kind::pointer, address_of(relocation.symbol),
                undefined ? std::string(relocation.symbol.name) : ""};
    if (uses_got(relocation.type) && !file_.linked) {
      const uint64_t slot = got_ + 8 * got_slots_.at(relocation.symbol.name);
      store(slot, patch.target, 8, patch);
      patch.target = slot;
    }
    patch.target += addend;
    const auto finish = [&](Patch::Kind kind, uint64_t value, size_t count) {
      patch.kind = kind;
      store(at, value, count, patch);
    };
    using Kind = Patch::Kind;
    switch (relocation.type) {
      case elf::R_AMDGPU_RELATIVE64:
        patch.target = image_.base + addend;
        return finish(Kind::pointer, patch.target, 8);
      case elf::R_AMDGPU_ABS64:
        return finish(Kind::pointer, patch.target, 8);
      case elf::R_AMDGPU_ABS32:
        return finish(Kind::bare, patch.target, 4);
      case elf::R_AMDGPU_ABS32_LO:
        return finish(Kind::low_half, patch.target, 4);
      case elf::R_AMDGPU_ABS32_HI:
        return finish(Kind::high_half, patch.target >> 32, 4);
      case elf::R_AMDGPU_REL32:
        return finish(Kind::bare, patch.target - at, 4);
      case elf::R_AMDGPU_REL64:
        return finish(Kind::pc_relative, patch.target - at, 8);
      case elf::R_AMDGPU_GOTPCREL:
      case elf::R_AMDGPU_GOTPCREL32_LO:
      case elf::R_AMDGPU_REL32_LO:
        return finish(Kind::pc_relative, patch.target - at, 4);
      case elf::R_AMDGPU_GOTPCREL32_HI:
      case elf::R_AMDGPU_REL32_HI:
        return finish(Kind::pc_relative, (patch.target - at) >> 32, 4);
      case elf::R_AMDGPU_REL16:
        return finish(Kind::bare, static_cast<int64_t>(patch.target - at - 4) / 4, 2);
      default:
        fail(fmt::format("relocation type {} is not known; link the file with ld.lld -shared first", relocation.type));
    }
  }

  void collect_symbols() {
    std::unordered_map<std::string_view, int> uses;
    // Locals come first in the table, and it is they that give way when two share a name.
    for (size_t i = file_.symbols.size(); i-- > 0;) {
      const ElfSymbol* symbol = &file_.symbols[i];
      const bool in_memory = symbol->home == ElfSymbol::Home::common ||
                             (symbol->home == ElfSymbol::Home::section && file_.sections[symbol->section].loaded);
      if (!in_memory || symbol->name.empty() || symbol->kind >= ElfSymbol::Kind::section) continue;
      const int earlier = uses[symbol->name]++;
      image_.symbols.push_back(
          {earlier == 0 ? std::string(symbol->name) : fmt::format("{}.copy{}", symbol->name, earlier),
           address_of(*symbol), symbol->size, symbol->kind, symbol->global});
    }
    std::ranges::sort(image_.symbols, {}, [](const ImageSymbol& s) { return std::tie(s.address, s.kind, s.name); });
  }

  const ElfFile& file_;
  const std::string& path_;
  Image image_;
  uint64_t end_ = 0;
  uint64_t loaded_bytes_ = 0;
  uint64_t got_ = 0;
  std::unordered_map<std::string_view, uint64_t> got_slots_;
  std::unordered_map<std::string_view, uint64_t> placed_;  // the symbols that lie in no section
};

}  // namespace

const Segment* Image::segment_at(uint64_t address) const {
  const auto after = std::ranges::upper_bound(segments, address, {}, &Segment::address);
  return after != segments.begin() && address - after[-1].address < after[-1].size ? &after[-1] : nullptr;
}

std::string_view Image::bytes_at(uint64_t address) const {
  const Segment* segment = segment_at(address);
  if (segment == nullptr || address - segment->address >= segment->bytes.size()) return {};
  return std::string_view(reinterpret_cast<const char*>(segment->bytes.data()), segment->bytes.size())
      .substr(address - segment->address);
}

const ImageSymbol* Image::symbol_before(uint64_t address) const {
  const auto after = std::ranges::upper_bound(symbols, address, {}, &ImageSymbol::address);
  return after != symbols.begin() ? &after[-1] : nullptr;
}

Image load_image(const ElfFile& file, uint64_t base, const std::string& path) { return Loader(file, base, path).run(); }

}  // namespace gcnsim::isa::reader
