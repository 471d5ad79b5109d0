#include "tests/support/scheduling.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <algorithm>
#include <cstring>
#include "scheduler/analysis/build_code.hpp"
#include "scheduler/emit/writer.hpp"
#include "scheduler/select/evaluator.hpp"

namespace gcnsim::test {

scheduler::Schedule scheduled(std::string_view target, std::string_view text, scheduler::ScheduleOptions options) {
  const isa::ReadOptions read_options{.target = isa::parse_target(target), .trusted = true};
  isa::Listing listing;
  const isa::Program program = isa::read_program(text, "test.s", read_options, &listing);
  if (!options.request) options.request.emplace();
  scheduler::Schedule schedule =
      scheduler::schedule(program, listing, read_options, sim::gpu_for(program.target), options);
  for (const scheduler::KernelSchedule& kernel : schedule.kernels)
    EXPECT_THAT(kernel.rejections, testing::IsEmpty()) << text;
  return schedule;
}

std::string rewritten(std::string_view target, std::string_view text, const scheduler::Recipe& recipe, uint32_t n) {
  isa::Listing listing;
  const isa::Program program =
      isa::read_program(text, "test.s", {.target = isa::parse_target(target), .trusted = true}, &listing);
  const isa::Kernel& kernel = program.kernels.front();
  const sim::Gpu gpu = sim::gpu_for(program.target);
  const scheduler::Evaluator evaluator(gpu, program, kernel, {.request = launch_with(n)});
  const scheduler::Source source(program, listing);
  const scheduler::KernelContext context(source, kernel, gpu, evaluator.recorded(),
                                         {.trust_rules = true, .whole_waves = true});
  scheduler::Candidate candidate = scheduler::restructure(context, scheduler::build_code(context), recipe, {});
  scheduler::schedule_blocks(context, candidate, {}, {});
  const scheduler::Rewrite rewrite{&kernel, &candidate.code};
  return scheduler::text_of(scheduler::write(source, {&rewrite, 1}).listing);
}

std::vector<std::string> statements(const scheduler::Schedule& schedule) {
  std::vector<std::string> texts(schedule.program.origins.size());
  std::ranges::transform(schedule.program.origins, texts.begin(), &isa::Origin::text);
  return texts;
}

size_t position_of(const scheduler::Schedule& schedule, std::string_view prefix) {
  const std::vector<std::string> texts = statements(schedule);
  const auto found = std::ranges::find_if(texts, [&](const std::string& text) { return text.starts_with(prefix); });
  EXPECT_NE(found, texts.end()) << prefix << " is not in\n" << schedule.text;
  return found - texts.begin();
}

std::string notes_of(const scheduler::Schedule& schedule) {
  return fmt::format("{}", fmt::join(schedule.kernels.front().notes, "\n"));
}

std::string kernel_with(std::string_view target, std::string_view body, bool is_restrict) {
  const bool unified = isa::parse_target(target).features().unified_registers;
  return fmt::format(R"(.text
.p2align 8
.type k,@function
k:
{0}
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
  .amdhsa_user_sgpr_kernarg_segment_ptr 1
  .amdhsa_kernarg_size 20
  .amdhsa_group_segment_fixed_size 1024
  .amdhsa_next_free_vgpr 16
  .amdhsa_next_free_sgpr 24
{2}.end_amdhsa_kernel
.amdgpu_metadata
---
amdhsa.version: [1, 2]
amdhsa.kernels:
  - .name: k
    .symbol: k.kd
    .args:
      - {{.offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global, .is_restrict: {1}}}
      - {{.offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global, .is_restrict: {1}}}
      - {{.offset: 16, .size: 4, .value_kind: by_value}}
    .kernarg_segment_size: 20
    .kernarg_segment_align: 8
    .group_segment_fixed_size: 1024
    .private_segment_fixed_size: 0
    .max_flat_workgroup_size: 256
    .wavefront_size: 64
    .sgpr_count: 30
    .vgpr_count: 16
...
.end_amdgpu_metadata
)",
                     body, is_restrict, unified ? "  .amdhsa_accum_offset 16\n" : "");
}

sim::LaunchRequest launch_with(uint32_t n) {
  return sim::parse_launch_file(fmt::format(R"(
grid: [1]
block: [64]
args:
  - {{name: in, type: u32, count: {0}, fill: iota}}
  - {{name: out, type: u32, count: {0}}}
  - {{type: u32, value: {1}}})",
                                            kBufferElements, n),
                                "launch.yaml");
}

std::vector<uint32_t> output_of(const isa::Program& program, uint32_t n) {
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(program, launch_with(n), memory);
  sim::execute(launch, memory);
  const sim::Buffer& buffer = sim::find_buffer(launch, "out");
  std::vector<uint32_t> values(kBufferElements);
  std::memcpy(values.data(), memory.regions().at(buffer.address).bytes, buffer.size);
  return values;
}

}  // namespace gcnsim::test
