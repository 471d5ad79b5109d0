#include "tests/support/snippet.hpp"

#include "isa/reader/reader.hpp"
#include "sim/simulate.hpp"

namespace gcnsim::test {

isa::Program assemble(std::string_view target, std::string_view text) {
  return isa::read_program(text, "test.s", {.target = isa::parse_target(target), .trusted = true});
}

sim::FinalRegisters final_registers(std::string_view target, std::string_view text) {
  const isa::Program program = assemble(target, text);
  isa::Memory memory;
  return sim::execute(sim::prepare_launch(program, {}, memory), memory, {.findings = false}).registers;
}

sim::Profile simulate(std::string_view gpu, std::string_view text, uint32_t waves, uint32_t iterations) {
  const sim::Gpu description = sim::load_gpu(std::string(gpu));
  const isa::Program program = assemble(description.target.processor, text);
  isa::Memory memory;
  return sim::simulate(description, sim::prepare_launch(program, {.waves = waves, .iterations = iterations}, memory),
                       memory);
}

}  // namespace gcnsim::test
