#pragma once

#include <map>
#include <string>
#include <vector>

#include "isa/instruction.hpp"
#include "sim/gpu_figures.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {

// What instructions cost on one GPU and the rules that they start, each with its basis. Many share a card.
class InstructionCards {
 public:
  explicit InstructionCards(sim::Gpu gpu);
  InstructionCards(const InstructionCards&) = delete;
  InstructionCards& operator=(const InstructionCards&) = delete;

  // Its place in all().
  size_t add(const isa::Instruction& instruction);
  const Json& all() const { return cards_; }

 private:
  const sim::Figure& figure_of(const int32_t& field) const;
  Json fact(const int32_t& field, const std::string& text) const;
  Json costs(const isa::Instruction& instruction) const;
  Json gaps(const isa::Instruction& instruction) const;

  sim::Gpu gpu_;
  std::vector<sim::Figure> figures_;  // which point into it
  Json cards_ = Json::array();
  std::map<std::string, size_t> places_;
};

}  // namespace gcnsim::tools
