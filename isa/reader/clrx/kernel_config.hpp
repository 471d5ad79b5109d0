#pragma once

#include <map>
#include <string>

#include "isa/program.hpp"
#include "isa/reader/clrx/expression.hpp"

namespace gcnsim::isa::reader::clrx {

// A kernel's `.config` in the `.amdcl2` format, whose ABI is that of HSA (CLRX's manual, "AMD Catalyst OpenCL 2.0").
class KernelConfig {
 public:
  explicit KernelConfig(std::string name) : kernel_{.name = std::move(name), .has_metadata = true} {}

  const std::string& name() const { return kernel_.name; }

  // Returns whether the directive is one of a configuration's. Throws an InputError with no location.
  bool apply(const std::string& directive, std::string_view operands, const Constants& constants);

  // `named` are the registers of its code, for what the configuration leaves out.
  Kernel kernel(const Target& target, const RegisterCounts& named) const;

 private:
  void add_argument(std::vector<std::string> operands);
  void add_parameter(Parameter parameter, uint32_t alignment);
  bool has(const std::string& directive) const { return values_.contains(directive); }
  uint32_t value(const std::string& directive, uint32_t otherwise = 0) const;
  uint16_t user_sgpr_bits(const Target& target) const;

  Kernel kernel_;
  std::map<std::string, uint32_t> values_;
  uint32_t argument_bytes_ = 0;
};

}  // namespace gcnsim::isa::reader::clrx
