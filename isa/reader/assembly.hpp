#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "isa/reader/reader.hpp"
#include "isa/reader/source.hpp"

namespace gcnsim::isa::reader {

// A Location whose file is an index into Assembly::files.
struct Place {
  uint32_t file = 0;
  uint32_t line = 0;
  uint32_t column = 0;
};

// An absolute symbol, and its value at the statement that names it.
struct Binding {
  std::string name;
  int64_t value = 0;
};

// Something that the assembler carried out. Macro calls, conditions and the like are not among these.
struct Statement {
  enum class Kind : uint8_t {
    instruction,
    label,
    directive,
    constant,          // gives an absolute symbol its value; `name` is the symbol
    alignment,         // a directive that pads
    metadata,          // a block that LLVM would reject, even repaired
    v2_kernel_symbol,  // .amdgpu_hsa_kernel; `name` is the symbol
    v2_header,         // .amd_kernel_code_t
  };

  struct Facts {
    Kind kind = Kind::directive;
    bool top_level = false;  // written in the Source itself, outside any macro or repeat block
    bool repaired = false;   // LLVM needs `name` in place of `text`
    bool symbolic = false;   // an operand is known only once the code is laid out
    uint8_t size = 0;        // of an instruction
    uint32_t line = 0;       // index in Source::lines of the statement, or of what it was expanded from
    uint32_t column = 0;     // where a top-level statement starts in that line, from 0
    uint32_t section = 0;    // index in the object of the code section that it lies in, or 0
    uint64_t offset = 0;
  } facts;

  std::string text;           // as written; several lines for a block
  std::string name;           // see Kind and `repaired`
  std::string canonical;      // of an instruction
  std::vector<Place> places;  // outermost first
  std::vector<Binding> bindings;
};

// The exact register counts of an .amdhsa_kernel block, which the descriptor rounds up.
struct DeclaredRegisters {
  std::string kernel;
  struct Counts {
    int64_t vgprs = -1;
    int64_t sgprs = -1;
    int64_t vcc = 1;
    int64_t flat_scratch = 1;
  } counts;
};

struct Assembly {
  uint32_t target = 0;                  // index of the candidate that accepted the text
  uint32_t mismatches = 0;              // instructions whose listed encoding is not theirs on this target
  std::optional<Target> stated_target;  // in its place, if a directive in a macro or an include named another
  uint32_t resized = 0;               // instructions of valid assembly whose comment lists an encoding of another size
  uint32_t rescues = 0;               // instructions taken from their listed encoding
  bool xnack_off = false;             // a descriptor reserves no XNACK mask, though the target would
  std::string object;                 // relocatable ELF
  std::vector<std::string> metadata;  // MessagePack documents that LLVM rejects, and so are not in the object
  std::vector<std::string> files;
  std::vector<Statement> statements;
  std::vector<DeclaredRegisters> registers;
  std::vector<std::string> assumptions;

  Location location(const Place& place) const { return {files[place.file], place.line, place.column}; }
};

struct AssemblyRequest {
  const Source& source;
  const ReadOptions& options;
  std::span<const Target> candidates;
  bool for_listing = false;                   // also record what only a Listing needs
  volatile uint32_t* current_line = nullptr;  // kept up to date, so that a crash can be placed
};

// Assembles for the first candidate that accepts the text, and of those, that agrees best with its listed encodings.
// If none accepts it, throws the InputError of the one that came furthest.
Assembly assemble(const AssemblyRequest& request);

// The same in a child process with bounded memory and time, which also survives a crash inside LLVM.
Assembly assemble_guarded(const AssemblyRequest& request);

// An error at the innermost place, followed by the way there.
InputError error_in_expansion(std::span<const Location> outermost_first, const std::string& message);

}  // namespace gcnsim::isa::reader
