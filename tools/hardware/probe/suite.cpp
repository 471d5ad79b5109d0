#include "tools/hardware/probe/suite.hpp"

#include <fmt/format.h>

#include "gcnsim/error.hpp"

namespace gcnsim::probe {
namespace {

constexpr std::string_view kPrologue =
    "s_load_dwordx4 s[8:11], s[0:1], 0; s_mov_b32 m0, -1; s_mov_b32 s20, 0; v_and_b32 v1, 63, v0;"
    "v_lshlrev_b32 v2, 2, v1; v_lshlrev_b32 v3, 4, v1; s_waitcnt lgkmcnt(0);"
    "s_mov_b64 s[4:5], s[8:9]; s_mov_b32 s6, -1; s_mov_b32 s7, 0x27fac";

// The waves start together, with nothing in flight.
constexpr std::string_view kTimedPasses =
    "s_mov_b32 s3, {passes}; .Lpass:; s_waitcnt 0; s_barrier; s_memtime s[12:13]; s_waitcnt lgkmcnt(0); {work};"
    "s_waitcnt 0; s_memtime s[14:15]; s_waitcnt lgkmcnt(0); s_sub_u32 s3, s3, 1; s_cmp_lg_u32 s3, 0;"
    "s_cbranch_scc1 .Lpass;"
    "s_mov_b64 s[4:5], s[10:11]; v_lshrrev_b32 v1, 6, v0; v_mad_u32_u24 v1, s2, {waves}, v1; v_lshlrev_b32 v1, 3, v1;"
    "v_mov_b32 v2, s12; v_mov_b32 v3, s14; buffer_store_dwordx2 v[2:3], v1, s[4:7], 0 offen";

constexpr std::string_view kKernelText = R"(
	.text
	.globl {name}
	.protected {name}
	.type {name},@function
	.p2align 8
{name}:
{code}	s_endpgm
	.size {name}, .-{name}
	.rodata
	.p2align 6
	.amdhsa_kernel {name}
		.amdhsa_user_sgpr_kernarg_segment_ptr 1
		.amdhsa_kernarg_size 16
		.amdhsa_group_segment_fixed_size {lds}
		.amdhsa_next_free_sgpr 64
		.amdhsa_next_free_vgpr 28
{accumulators}	.end_amdhsa_kernel
)";

constexpr std::string_view kKernelMetadata = R"(  - .name: {name}
    .symbol: {name}.kd
    .kernarg_segment_size: 16
    .kernarg_segment_align: 8
    .group_segment_fixed_size: {lds}
    .private_segment_fixed_size: 0
    .wavefront_size: 64
    .sgpr_count: 70
    .vgpr_count: 28
    .max_flat_workgroup_size: 1024
    .args:
      - {{.offset: 0, .size: 8, .value_kind: global_buffer, .address_space: global}}
      - {{.offset: 8, .size: 8, .value_kind: global_buffer, .address_space: global}}
)";

std::string work_code(const Probe& probe, uint32_t count) {
  if (probe.work == Probe::Work::unrolled) {
    return fmt::format(".p2align 6; .rept {}; {}; .endr; .Ldone:", count, probe.body);
  }
  return fmt::format(
      "s_mov_b32 s16, {}; .p2align 6; .Lloop:; {}; s_sub_u32 s16, s16, 1; s_cmp_lg_u32 s16, 0; s_cbranch_scc1 .Lloop;"
      ".Ldone:",
      count, probe.body);
}

std::string kernel_code(const Probe& probe, uint32_t count) {
  if (probe.work == Probe::Work::workgroups) return probe.body;
  std::string work = work_code(probe, count);
  if (probe.timer == Probe::Timer::shader_clock) {
    work = fmt::format(kTimedPasses, fmt::arg("passes", probe.warm_pass ? 2 : 1), fmt::arg("work", work),
                       fmt::arg("waves", probe.waves));
  }
  return fmt::format("{}; {}; {}", kPrologue, probe.setup, work);
}

// A line for each statement, with labels that are the kernel's own.
std::string as_lines(std::string_view code, std::string_view kernel) {
  std::string text;
  while (!code.empty()) {
    std::string line(code.substr(0, code.find(';')));
    code.remove_prefix(std::min(line.size() + 1, code.size()));
    line.erase(0, line.find_first_not_of(' '));
    if (const size_t label = line.find(".L"); label != std::string::npos)
      line.insert(label + 2, std::string(kernel) + '_');
    if (!line.empty()) text += (line.ends_with(':') ? "" : "\t") + line + '\n';
  }
  return text;
}

}  // namespace

Probe& revise(Probe& probe) {
  Probe earlier = probe;
  earlier.earlier_forms.clear();
  probe.earlier_forms.push_back(std::move(earlier));
  return probe;
}

std::string times(std::string_view instructions, int count) {
  return fmt::format(".rept {}; {}; .endr", count, instructions);
}

std::vector<Probe> probe_suite(const isa::Target& target) {
  if (!target.features().gcn3_encodings) {
    throw InputError(fmt::format("HIP does not run on {}; the probe needs gfx8 or later", target.processor));
  }
  std::vector<Probe> suite;
  add_issue_probes(target.generation, suite);
  add_memory_probes(target.generation, suite);
  return suite;
}

// Code object v4 with no target features loads under ROCm 5 and 6, however the card is set up.
std::string probe_source(const Probe& probe, const isa::Target& target) {
  std::string text =
      fmt::format("; {}: {}\n\t.amdgcn_target \"amdgcn-amd-amdhsa--{}\"\n\t.amdhsa_code_object_version 4\n", probe.name,
                  probe.unit, target.processor);
  std::string metadata;
  uint32_t count = probe.count;
  for (const std::string_view name : kProbeKernels) {
    text += fmt::format(
        kKernelText, fmt::arg("name", name), fmt::arg("code", as_lines(kernel_code(probe, count), name)),
        fmt::arg("lds", probe.lds_bytes),
        fmt::arg("accumulators", target.features().unified_registers ? "\t\t.amdhsa_accum_offset 24\n" : ""));
    metadata += fmt::format(kKernelMetadata, fmt::arg("name", name), fmt::arg("lds", probe.lds_bytes));
    count *= 2;
  }
  return text + fmt::format(
                    "\n\t.amdgpu_metadata\n---\namdhsa.version: [1, 1]\namdhsa.target: amdgcn-amd-amdhsa--{}\n"
                    "amdhsa.kernels:\n{}...\n\t.end_amdgpu_metadata\n",
                    target.processor, metadata);
}

std::string probe_digest(const Probe& probe, const isa::Target& target) {
  const std::string source = probe_source(probe, target);
  // 64-bit FNV-1a, of all but the opening comment.
  uint64_t hash = 0xcbf29ce484222325;
  for (const unsigned char letter : fmt::format("{} {} {} {} {}", source.substr(source.find('\n')), probe.count,
                                                probe.waves, probe.groups, probe.fresh_data)) {
    hash = (hash ^ letter) * 0x100000001b3;
  }
  return fmt::format("{:016x}", hash);
}

}  // namespace gcnsim::probe
