#pragma once

#include <map>
#include <string>
#include <vector>

#include "isa/reader/assembly.hpp"
#include "isa/reader/descriptors.hpp"
#include "isa/reader/image.hpp"

namespace gcnsim::isa::reader {

constexpr uint32_t kNoStatement = UINT32_MAX;

// A Program in the making, with what a Listing needs besides.
struct LoadedProgram {
  Program program;  // without its segments, until release()
  Image image;
  std::string target_id;               // of a binary, for its Listing
  std::vector<KernelEntry> entries;    // empty, or one for each kernel
  std::vector<std::string> metadata;   // MessagePack documents
  const Assembly* assembly = nullptr;  // null for a binary

  std::vector<uint32_t> statements;        // for each instruction, the one that it was assembled from, or kNoStatement
  std::vector<bool> respelled;             // for each instruction, whether a Listing must use its canonical form
  std::map<uint64_t, std::string> labels;  // that canonical forms name and the input does not define
  std::string label_prefix = ".Lat_";
  std::multimap<uint32_t, uint64_t> references;  // from an instruction to an address that it computes
  std::vector<uint32_t> pinned;                  // see Listing

  uint64_t address_of(const Statement& statement) const {
    return statement.facts.section == 0 ? 0 : image.section_addresses[statement.facts.section] + statement.facts.offset;
  }
  // An expression for `address` that stays right when code changes size, as a symbol and an offset from it. Adds a
  // label if it must. The symbol is empty if the address lies in nothing that a Listing can name.
  std::pair<std::string, int64_t> name_address(uint64_t address);

  Program release() &&;
};

// These throw an InputError.
LoadedProgram load_assembly(const Assembly& assembly, const Source& source, const Target& target,
                            const ReadOptions& options);
LoadedProgram load_code_object(std::string_view bytes, const std::string& path, const Target& target,
                               const ReadOptions& options);

// Fills in program.code, program.origins and `statements`.
void find_code(LoadedProgram& loaded);

// Sets each direct branch's target, and gives numeric branches and PC-relative addresses symbolic canonical forms.
void resolve_references(LoadedProgram& loaded);

// The address that a direct branch or call goes to.
std::optional<uint64_t> branch_destination(const Instruction& instruction);

// The address that `s_getpc_b64; s_add_u32; s_addc_u32` computes from constants, or the same with subtractions.
std::optional<uint64_t> pc_relative_address(const Instruction& read_pc, const Instruction& low,
                                            const Instruction& high);

Listing list_source(LoadedProgram& loaded, const Source& source);
// With `only`, just that kernel and what it refers to.
Listing list_code_object(LoadedProgram& loaded, const Kernel* only);

}  // namespace gcnsim::isa::reader
