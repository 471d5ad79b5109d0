// The Listing of a code object: its segments written out again as assembly, with a symbol wherever the bytes held an
// address. Data keeps its offsets, and a `gcnsim.offset` symbol tells the reader where each data section was.

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <set>

#include "isa/reader/line_table.hpp"
#include "isa/reader/listing_writer.hpp"
#include "isa/reader/metadata.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// A function or a variable with the bytes that follow it, up to the next.
struct Piece {
  uint64_t begin = 0;
  uint64_t end = 0;
  const Segment* segment = nullptr;
  bool kept = false;
};

class ObjectLister {
 public:
  ObjectLister(LoadedProgram& loaded, const Kernel* only)
      : loaded_(loaded), program_(loaded.program), image_(loaded.image) {
    for (size_t i = 0; i < loaded.entries.size(); ++i) {
      if (only != nullptr && only != &program_.kernels[i]) continue;
      kernels_.push_back(program_.kernels[i]);
      by_symbol_[loaded.entries[i].symbol] = i;
      if (loaded.entries[i].descriptor_address != 0) by_descriptor_[loaded.entries[i].descriptor_address] = i;
    }
    cut_pieces(only == nullptr);
    if (only != nullptr) keep_from(program_.code[only->begin].address);
    for (const auto& [address, kernel] : by_descriptor_) keep_from(address);
    for (const auto& [address, patch] : image_.patches) {
      if (patch.kind == Patch::Kind::pointer && is_kept(address))
        pointers_[address] = loaded.name_address(patch.target);
    }
    out_.emplace(loaded);
  }

  Listing run() {
    write_preamble();
    for (const bool code : {true, false}) {
      for (const Segment& segment : image_.segments) {
        if (segment.executable == code) write_segment(segment);
      }
    }
    write_other_descriptors();
    const std::string block = metadata_block(metadata_document(), kernels_, loaded_.target_id);
    if (!block.empty()) out_->write(block);
    return out_->finish("\n");
  }

 private:
  Abi abi() const { return kernels_.empty() ? Abi::hsa : kernels_.front().descriptor->abi; }
  std::string_view metadata_document() const {
    return loaded_.metadata.size() == 1 ? std::string_view(loaded_.metadata[0]) : "";
  }

  void cut_pieces(bool keep_all) {
    std::set<uint64_t> cuts;
    for (const KernelEntry& entry : loaded_.entries) cuts.insert(entry.symbol);
    for (const ImageSymbol& symbol : image_.symbols) {
      const Segment* segment = image_.segment_at(symbol.address);
      if (segment == nullptr || (symbol.kind == ElfSymbol::Kind::label && segment->executable)) continue;
      cuts.insert(symbol.address);
      if (symbol.kind == ElfSymbol::Kind::data) cuts.insert(symbol.address + symbol.size);
    }
    for (const Segment& segment : image_.segments) {
      const uint64_t end = segment.address + segment.size;
      for (uint64_t begin = segment.address; begin < end; begin = pieces_.back().end) {
        const auto cut = cuts.upper_bound(begin);
        const uint64_t limit = segment.name == ".got" ? std::min(begin + 8, end) : end;
        pieces_.push_back({begin, cut != cuts.end() ? std::min(*cut, limit) : limit, &segment, keep_all});
      }
    }
  }

  Piece* piece_at(uint64_t address) {
    const auto found = std::ranges::upper_bound(pieces_, address, {}, &Piece::end);
    return found != pieces_.end() && found->begin <= address ? &*found : nullptr;
  }
  bool is_kept(uint64_t address) { return piece_at(address) != nullptr && piece_at(address)->kept; }

  uint32_t first_instruction(uint64_t address) const {
    return std::ranges::lower_bound(program_.code, address, {}, &Instruction::address) - program_.code.begin();
  }

  void keep_from(uint64_t address) {
    for (std::vector<uint64_t> pending{address}; !pending.empty();) {
      Piece* piece = piece_at(pending.back());
      pending.pop_back();
      if (piece == nullptr || std::exchange(piece->kept, true)) continue;
      const uint32_t end = first_instruction(piece->end);
      for (auto i = loaded_.references.lower_bound(first_instruction(piece->begin));
           i != loaded_.references.end() && i->first < end; ++i) {
        pending.push_back(i->second);
      }
      for (auto i = image_.patches.lower_bound(piece->begin); i != image_.patches.end() && i->first < piece->end; ++i) {
        if (i->second.kind == Patch::Kind::pointer) pending.push_back(i->second.target);
      }
    }
  }

  void write_preamble() {
    out_->write("; " + to_string(program_.target));
    if (abi() != Abi::hsa) return;
    // The file's own version, which its metadata may understate.
    const uint32_t own = loaded_.entries.empty() ? 5 : loaded_.entries.front().descriptor.code_object_version;
    out_->write(fmt::format("\t.amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n\t.amdhsa_code_object_version {}",
                            loaded_.target_id, contains(loaded_.target_id, "generic") ? 6 : std::clamp(own, 4U, 6U)));
  }

  // Sections may share a name, or have one that the assembler cannot take.
  std::string section_name(const Segment& segment) {
    const std::string name = is_symbol(segment.name) && segment.name.starts_with('.') ? segment.name : ".data";
    return section_names_.insert(name).second ? name : fmt::format("{}.{:x}", name, segment.address - image_.base);
  }

  void write_segment(const Segment& segment) {
    const auto first = std::ranges::lower_bound(pieces_, segment.address, {}, &Piece::begin);
    const std::span pieces(
        first, std::find_if(first, pieces_.end(), [&](const Piece& piece) { return piece.segment != &segment; }));
    if (std::ranges::none_of(pieces, &Piece::kept)) return;
    if (segment.executable) {
      out_->write("\n\t.text");
    } else {
      const std::string name = section_name(segment);
      out_->write(fmt::format("\n\t.set {}{}, {:#x}", kSectionOffsetPrefix, name, segment.address - image_.base));
      out_->write(fmt::format("\t.section {},\"{}\",@{}", name, segment.writable ? "aw" : "a",
                              segment.bytes.empty() ? "nobits" : "progbits"));
      out_->write(fmt::format("\t.p2align {}", std::min(std::countr_zero(segment.address), 8)));
    }
    uint64_t skipped = 0;
    for (const Piece& piece : pieces) {
      if (!piece.kept) {
        skipped += segment.executable ? 0 : piece.end - piece.begin;
        continue;
      }
      if (skipped != 0) out_->write(fmt::format("\t.zero {}", std::exchange(skipped, 0)));
      write_piece(piece);
    }
  }

  void write_symbols_at(uint64_t address) {
    out_->write_label_at(address);
    for (const ImageSymbol& symbol : std::ranges::equal_range(image_.symbols, address, {}, &ImageSymbol::address)) {
      if (by_descriptor_.contains(address) && symbol.name.ends_with(".kd")) continue;
      const std::string name = quoted_symbol(symbol.name);
      if (symbol.global) out_->write(fmt::format("\t.protected {0}\n\t.globl {0}", name));
      if (symbol.kind == ElfSymbol::Kind::data)
        out_->write(fmt::format("\t.type {0},@object\n\t.size {0}, {1}", name, symbol.size));
      if (symbol.starts_code()) out_->write(fmt::format("\t.type {},@function", name));
      if (symbol.starts_code() && abi() == Abi::mesa && by_symbol_.contains(address))
        out_->write("\t.amdgpu_hsa_kernel " + name);
      out_->write(name + ":");
      if (symbol.starts_code()) open_functions_.push_back(name);
    }
  }

  // The next address after `address` at which something other than plain bytes must be written.
  uint64_t next_stop(uint64_t address, uint64_t end) const {
    const auto symbol = std::ranges::upper_bound(image_.symbols, address, {}, &ImageSymbol::address);
    if (symbol != image_.symbols.end()) end = std::min(end, symbol->address);
    if (const auto label = loaded_.labels.upper_bound(address); label != loaded_.labels.end())
      end = std::min(end, label->first);
    if (const auto pointer = pointers_.upper_bound(address); pointer != pointers_.end())
      end = std::min(end, pointer->first);
    const uint32_t instruction = first_instruction(address);
    return instruction < program_.code.size() ? std::min(end, program_.code[instruction].address) : end;
  }

  // Padding between functions is left to the alignment of the next.
  uint64_t end_of_content(const Piece& piece) const {
    const uint32_t end = first_instruction(piece.end);
    if (!piece.segment->executable || end == first_instruction(piece.begin)) return piece.end;
    const uint64_t code_end = program_.code[end - 1].address + program_.code[end - 1].size;
    if (next_stop(code_end, piece.end) != piece.end || loaded_.labels.contains(code_end)) return piece.end;
    const ImageSymbol* symbol = image_.symbol_before(code_end);
    return symbol != nullptr && symbol->address == code_end ? piece.end : std::min(code_end, piece.end);
  }

  void write_piece(const Piece& piece) {
    if (piece.segment->executable) {
      out_->write(fmt::format("\t.p2align {}",
                              by_symbol_.contains(piece.begin) ? 8 : std::min(std::countr_zero(piece.begin), 8)));
    }
    const uint64_t end = end_of_content(piece);
    uint32_t instruction = first_instruction(piece.begin);
    for (uint64_t address = piece.begin; address < end;) {
      write_symbols_at(address);
      if (instruction < program_.code.size() && program_.code[instruction].address == address) {
        const std::string location = locations_.before(program_.origins[instruction].source.get());
        if (!location.empty()) out_->write(location);
        out_->write_decoded(instruction);
        address += program_.code[instruction++].size;
      } else {
        address = write_data(address, end);
      }
    }
    for (const std::string& name : std::exchange(open_functions_, {}))
      out_->write(fmt::format("\t.size {0}, .-{0}", name));
  }

  // Returns where it stopped.
  uint64_t write_data(uint64_t address, uint64_t end) {
    if (const auto kernel = by_descriptor_.find(address); kernel != by_descriptor_.end()) {
      Kernel as_stored = program_.kernels[kernel->second];
      as_stored.descriptor = loaded_.entries[kernel->second].descriptor;  // without what the metadata added
      out_->write(descriptor_text(as_stored, program_.target));
      return address + kDescriptorBytes;
    }
    if (const auto kernel = by_symbol_.find(address);
        kernel != by_symbol_.end() && is_hsa_v2(program_.kernels[kernel->second])) {
      return loaded_.entries[kernel->second].entry;
    }
    if (const auto pointer = pointers_.find(address); pointer != pointers_.end() && !pointer->second.first.empty()) {
      out_->write(fmt::format("\t.quad {}{:+}", pointer->second.first, pointer->second.second));
      return address + 8;
    }
    const uint64_t stop = next_stop(address, end);
    out_->write_bytes(address, stop);
    return stop;
  }

  // Those that are not 64 bytes of a data section.
  void write_other_descriptors() {
    if (abi() == Abi::mesa || abi() == Abi::clover) out_->write("\n\t.section .AMDGPU.config,\"\",@progbits");
    if (std::ranges::any_of(kernels_, is_hsa_v2)) out_->write("\n\t.section .rodata.kd,\"a\",@progbits\n\t.p2align 6");
    for (const Piece& piece : pieces_) {
      const auto kernel = by_symbol_.find(piece.begin);
      if (kernel != by_symbol_.end() && loaded_.entries[kernel->second].descriptor_address == 0 && abi() != Abi::mesa) {
        out_->write(descriptor_text(program_.kernels[kernel->second], program_.target));
      } else if (abi() == Abi::clover && piece.kept && piece.segment->executable) {
        out_->write(descriptor_text({.descriptor = Descriptor{.abi = Abi::clover}}, program_.target));
      }
    }
  }

  LoadedProgram& loaded_;
  const Program& program_;
  const Image& image_;
  std::optional<ListingWriter> out_;  // made once every label exists
  LocationDirectives locations_;
  std::vector<Kernel> kernels_;
  std::map<uint64_t, size_t> by_symbol_;  // indices in Program::kernels, of the kernels that are listed
  std::map<uint64_t, size_t> by_descriptor_;
  std::vector<Piece> pieces_;
  std::map<uint64_t, std::pair<std::string, int64_t>> pointers_;
  std::set<std::string> section_names_;
  std::vector<std::string> open_functions_;
};

}  // namespace

Listing list_code_object(LoadedProgram& loaded, const Kernel* only) { return ObjectLister(loaded, only).run(); }

}  // namespace gcnsim::isa::reader
