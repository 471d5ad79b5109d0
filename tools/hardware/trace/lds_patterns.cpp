#include "tools/hardware/trace/lds_patterns.hpp"

#include <algorithm>
#include <bitset>
#include <numeric>
#include <unordered_map>

#include "sim/cu/lds_banks.hpp"

namespace gcnsim::tools {
namespace {

constexpr uint32_t kRegistersPerFile = isa::kFirstAgpr - isa::kFirstVgpr;

class PartialWave {
 public:
  PartialWave(const Job& job, uint32_t place)
      : figures_(job.gpu.lds),
        registers_(size_t{2} * kRegistersPerFile),
        lds_(job.program.target.features().lds_bytes) {
    state_ = {.vgprs = registers_.data(),
              .agprs = registers_.data() + kRegistersPerFile,
              .vgpr_count = kRegistersPerFile,
              .agpr_count = kRegistersPerFile,
              .program = &job.program,
              .footprint = &footprint_,
              .lds = lds_};
    std::iota(registers_[0].begin(), registers_[0].end(), place * isa::kLanes);
  }

  void follow(const isa::Instruction& instruction, TracedStep& step) {
    const isa::Opcode& opcode = *instruction.opcode;
    if (opcode.control != isa::Control::none) return;
    // The wave came here, so a mask of no lanes is the work of an unknown value.
    if (state_.exec() == 0) state_.set_pair(isa::kExec, ~uint64_t{0});
    const auto unknown = [&](isa::RegisterRange range) { return is_unknown(range); };
    const bool computes = (opcode.unit == isa::Unit::valu || opcode.unit == isa::Unit::salu) && instruction.passes == 0;
    const bool known = computes && std::ranges::none_of(instruction.reads, unknown) && execute(instruction);
    if (opcode.unit == isa::Unit::lds && !unknown(instruction.vector_address().range) && execute(instruction)) {
      step.memory.unit_cycles =
          static_cast<int32_t>(banks_[step.instruction].use(figures_, instruction, footprint_).cycles);
    }
    for (const isa::RegisterRange range : instruction.writes) {
      for (int reg = range.first; reg < range.end(); ++reg) {
        if (range.is_vector()) {
          unknown_[reg] = !known;
        } else if (!known) {
          state_.scalars[reg] = 0;
        }
      }
    }
  }

 private:
  bool is_unknown(isa::RegisterRange range) const {
    for (int reg = range.first; reg < range.end(); ++reg) {
      if (unknown_[reg]) return true;
    }
    return false;
  }

  // Made-up values may lead to a fault that the real ones did not.
  bool execute(const isa::Instruction& instruction) {
    try {
      isa::execute(state_, instruction);
      return true;
    } catch (const isa::LaneFault&) {
      return false;
    } catch (const Error&) {
      return false;
    }
  }

  isa::Footprint footprint_;
  const sim::LdsFigures& figures_;
  std::vector<isa::Lanes> registers_;
  std::vector<uint8_t> lds_;
  isa::Wave state_;
  std::bitset<isa::kRegisterCount> unknown_;
  std::unordered_map<uint32_t, sim::BankMemo> banks_;
};

}  // namespace

void find_bank_conflicts(const Job& job, WavePath& path) {
  PartialWave wave(job, path.place);
  for (TracedStep& step : path.steps) wave.follow(job.program.code[step.instruction], step);
}

}  // namespace gcnsim::tools
