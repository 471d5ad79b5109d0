#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "gcnsim/error.hpp"
#include "isa/instruction.hpp"
#include "isa/source_line.hpp"
#include "isa/target.hpp"

namespace gcnsim::isa {

// Where an instruction came from.
struct Origin {
  Location location;                 // in the user's file: the outermost macro call, if there is one
  std::vector<Location> expansions;  // the macro bodies and included files on the way in, innermost last
  std::string text;                  // as the user wrote it (after expansion), with no label or comment
  std::string canonical;             // as LLVM prints it: numbered registers, encoding suffix, symbolic targets
  bool inline_assembly = false;      // between ;;#ASMSTART and ;;#ASMEND
  bool symbolic = false;             // an operand is a relocation or depends on where code sits
  bool padding = false;              // an s_nop that only aligns what follows: by a directive, or by kPaddingComment
  std::shared_ptr<const SourceFrame> source;  // if the file has a line table
};

// On the first of a run of `s_nop 0` lines that the scheduler wrote.
constexpr std::string_view kPaddingComment = "; aligns the branch target below";

// An entry of `.args` in a kernel's metadata.
struct Parameter {
  std::string name;
  std::string kind;       // .value_kind: "global_buffer", "by_value", "dynamic_shared_pointer", "hidden_*", ...
  std::string type_name;  // "float*", "uint"; empty if not given
  uint32_t offset = 0;
  uint32_t size = 0;
  uint32_t pointee_align = 0;
  bool is_restrict = false;
  bool is_const = false;
};

enum class Abi : uint8_t { hsa, clover, mesa, pal };

// The kernel descriptor in its code object v3 form, whichever form the file used.
struct Descriptor {
  Abi abi = Abi::hsa;
  uint32_t code_object_version = 5;
  uint32_t lds_bytes = 0;
  uint32_t scratch_bytes = 0;  // per lane
  uint32_t kernarg_bytes = 0;
  uint32_t rsrc1 = 0;
  uint32_t rsrc2 = 0;
  uint32_t rsrc3 = 0;
  uint16_t properties = 0;
  uint16_t kernarg_preload = 0;
};

struct RegisterCounts {
  uint32_t sgprs = 0;  // numbered ones, without VCC and the other reserved pairs
  uint32_t vgprs = 0;
  uint32_t agprs = 0;
  uint32_t reserved_sgprs = 0;  // VCC, FLAT_SCRATCH and XNACK_MASK
};

// Something that can be launched: a kernel with a descriptor, or a snippet without one.
struct Kernel {
  std::string name;  // the symbol; for a snippet its first label, or empty
  std::string demangled_name;
  // Its own instructions in Program::code; functions that it calls lie outside. Execution starts at `begin`, which is
  // already past the 256-byte header of a kernel with preloaded arguments. A branch may have `end` as its target.
  uint32_t begin = 0;
  uint32_t end = 0;
  std::optional<Descriptor> descriptor;
  // What the descriptor allocates (exact where the source gives it, else whole granules), or what a snippet names.
  RegisterCounts registers;
  bool has_metadata = false;
  std::vector<Parameter> parameters;  // explicit and hidden
  std::optional<std::array<uint32_t, 3>> required_block;
  uint32_t max_block_size = 1024;

  bool is_snippet() const { return !descriptor.has_value(); }
};

// A section as it is loaded, relocations applied.
struct Segment {
  std::string name;
  uint64_t address = 0;
  uint64_t size = 0;  // beyond `bytes` it is zero
  std::vector<uint8_t> bytes;
  bool writable = false;
  bool executable = false;
};

struct Symbol {
  enum class Kind : uint8_t { label, function, data };
  std::string name;
  uint64_t address = 0;
  uint64_t size = 0;
  Kind kind = Kind::label;
};

struct Program {
  std::string path;
  Target target;
  std::vector<Instruction> code;  // in address order
  std::vector<Origin> origins;    // one for each instruction
  std::vector<Kernel> kernels;    // never empty
  std::vector<Segment> segments;
  std::vector<Symbol> symbols;
  std::vector<std::string> assumptions;  // what the reader had to assume, the target included, in whole sentences
  std::vector<std::string> files;        // that a text was assembled from: its own, and those of .include and .incbin

  // The index of the instruction that starts at `address`, or kNoInstruction.
  uint32_t instruction_at(uint64_t address) const;

  // By mangled or demangled name; an empty name picks the only kernel. Otherwise an InputError lists the choices.
  const Kernel& find_kernel(std::string_view name) const;
};

}  // namespace gcnsim::isa
