#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "isa/memory.hpp"
#include "isa/reader/reader.hpp"
#include "sim/launch/launch.hpp"
#include "tools/api/session_state.hpp"

namespace gcnsim::hip {

class Module;

// A kernel as the program knows it.
struct Function {
  Module* module = nullptr;
  std::string name;
  int64_t launches = 0;
  bool prepared = false;
  bool scheduled = false;
  // The code to run, if it is not the module's own.
  std::optional<Session> session;
  std::string assembly;                           // of that code, if it was scheduled or replaced
  std::string replaced;                           // by this file
  std::set<std::pair<uint32_t, uint32_t>> found;  // the pairs of instructions that a check has reported
};

// A code object or a bundle of them. It is decoded when it is first used, since a library brings hundreds.
class Module {
 public:
  // `image` must outlive it, unless keep_copy() is called.
  Module(std::string name, std::string_view image) : name_(std::move(name)), image_(image) {}
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;

  // The bytes of the code object or bundle that starts there, since HIP passes no size. Throws an InputError.
  static std::string_view image_at(const void* start, const std::string& name);

  void keep_copy() { image_ = copy_ = image_; }
  const std::string& name() const { return name_; }
  // Throws an InputError that lists the targets which it holds, if none will do.
  isa::CodeObject code_object(const std::optional<isa::Target>& target) const;

  bool is_loaded() const { return session_.has_value(); }
  // Throws an InputError.
  void load(const sim::Gpu& gpu, uint64_t address, isa::Memory& memory);
  void unload(isa::Memory& memory);

  // These need it loaded.
  const Session& session() const { return *session_; }
  const isa::Program& program() const { return tools::job_of(*session_).program; }
  const isa::ReadOptions& read_options() const { return options_; }
  // The addresses that it takes, with a gap after them.
  uint64_t extent() const;
  const isa::Kernel* find_kernel(std::string_view symbol) const;
  const isa::Symbol* find_variable(std::string_view symbol) const;
  // One kernel as assembly, with the functions and data that it refers to.
  std::string listing(const isa::Kernel& kernel) const;

  Function& function(const std::string& symbol);
  // A __managed__ variable is a pointer, which the loader fills in.
  void add_managed_variable(std::string symbol, uint64_t address) { managed_[std::move(symbol)] = address; }

 private:
  std::string name_;
  std::string copy_;
  std::string_view image_;
  isa::ReadOptions options_;
  std::optional<Session> session_;
  std::map<std::string, Function> functions_;
  std::map<std::string, uint64_t> managed_;
};

// Whether the kernel calls a function, or jumps where only a run can tell.
bool leaves_its_code(const isa::Program& program, const isa::Kernel& kernel);

// A kernel that does not, alone and at its own address. A run's cost grows with the size of its whole Program.
isa::Program isolate(const isa::Program& program, const isa::Kernel& kernel);

// The same launch, with the same dynamic LDS, of the one kernel in `program`.
sim::Launch on_program(sim::Launch launch, const isa::Program& program);

}  // namespace gcnsim::hip
