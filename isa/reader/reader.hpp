#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "isa/program.hpp"

namespace gcnsim::isa {

struct ReadOptions {
  std::optional<Target> target;  // empty: the file's own, or else one that accepts it
  std::vector<std::string> include_directories;
  std::vector<std::pair<std::string, int64_t>> symbols;  // --defsym
  std::string kernel;  // of a library with many code objects, only the one that holds this kernel is read
  uint64_t load_address = 0x7f0000000000;  // of the first segment; a multiple of 64 KiB
  // The text is gcnsim's own output, so the assembler need not be bounded from outside. That is faster.
  bool trusted = false;
  // .include and .incbin may reach only into the input's own folder and `include_directories`.
  bool confine_includes = false;
  // The Listing of a code object holds only `kernel`, with the functions and data that it refers to.
  bool list_one_kernel = false;
  bool line_table = true;  // fill in Origin::source
};

// One line of a Listing.
struct ListingLine {
  std::string text;                       // with no line ending
  uint32_t instruction = kNoInstruction;  // its index in Program::code, if the line holds one
};

// The program as assembly that llvm-mc accepts and whose instruction lines may be moved: one instruction a line,
// labels on lines of their own, every branch target and PC-relative address a symbol, and no line whose meaning
// depends on its place (no macro call, no reassigned symbol). Where the input already has that form, these are its
// lines byte for byte. Otherwise it is the expansion, annotated with its origins.
struct Listing {
  std::vector<ListingLine> lines;
  std::string line_ending = "\n";
  // Each s_getpc_b64 from which the code reckons a distance that could not be turned into a symbol. The code round
  // such an instruction must keep its size.
  std::vector<uint32_t> pinned;
};

// A file, or standard input for "-", without a copy if it is large. Copies share the bytes. Throws an InputError.
class MappedFile {
 public:
  explicit MappedFile(const std::string& path);
  // Bytes that came from no file.
  static MappedFile holding(std::string bytes);

  std::string_view bytes() const { return bytes_; }
  // Throws an InputError at `path` if they are too many.
  std::string copy(const std::string& path) const;

 private:
  MappedFile() = default;

  std::shared_ptr<void> owner_;
  std::string_view bytes_;
};

// The bytes of a file, or of standard input for "-". Throws an InputError.
std::string read_file(const std::string& path);

// Reads assembly, a disassembly listing, a code object, or a file that embeds code objects. `path` names it in
// diagnostics and anchors its includes. Fills `listing` if it is given. Throws an InputError.
Program read_program(std::string_view content, const std::string& path, const ReadOptions& options = {},
                     Listing* listing = nullptr);

// One of the code objects in a file. It refers to the file's bytes, which must outlive it.
struct CodeObject {
  std::string target_name;                     // "gfx90a:xnack-"; it may be one that gcnsim does not support
  std::string_view bytes;                      // for read_program
  std::shared_ptr<const std::string> storage;  // holds `bytes` if they had to be decompressed
};

// The code objects that read_program would choose among: those for options.target, or else for one target that the
// file has. A library holds one for each source file. Empty if the file is text. Throws an InputError.
std::vector<CodeObject> find_code_objects(std::string_view content, const std::string& path,
                                          const ReadOptions& options = {});

// The symbols of a code object's kernels, found without decoding it.
std::vector<std::string> kernel_names(const CodeObject& object, const std::string& path);

}  // namespace gcnsim::isa
