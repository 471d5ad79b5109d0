#pragma once

#include <tuple>
#include <vector>

#include "isa/reader/parse_session.hpp"

namespace gcnsim::isa::reader {

// The directives that describe targets and kernels, in all their generations.
class KernelDirectives {
 public:
  explicit KernelDirectives(ParseSession& session) : session_(session) {}

  // Carries out the directive and returns true, if it is one of these.
  bool carry_out(const std::string& directive, std::string_view statement);
  // Code object v2 counts registers in symbols that only the legacy parser keeps.
  llvm::MCTargetAsmParser& instruction_parser() { return v2_ ? session_.legacy_parser() : session_.hsa_parser(); }
  // Evaluates the register counts that were not known until the end of the file.
  void finish();

 private:
  using Count = int64_t DeclaredRegisters::Counts::*;

  std::optional<std::string_view> block_from(std::string_view statement, std::string_view end);
  std::optional<ParseSession::Problem> attempt(llvm::MCTargetAsmParser& parser, const char* position,
                                               std::string_view written);
  void delegate(llvm::MCTargetAsmParser& parser, const char* position, std::string_view written);
  void replace(std::string_view statement, std::string replacement);
  bool confirm_target(std::string_view statement);
  void target(std::string_view statement);
  void descriptor(std::string_view block);
  void note_register_count(std::string_view key, Count count);
  void metadata(std::string_view block, bool v2);

  ParseSession& session_;
  bool v2_ = false;
  bool has_target_ = false;
  std::vector<std::tuple<size_t, Count, const llvm::MCExpr*>> late_counts_;
};

}  // namespace gcnsim::isa::reader
