#pragma once

#include <string>
#include <string_view>

#include "scheduler/verify/verify.hpp"
#include "tests/support/snippet.hpp"

namespace gcnsim::test {

// Why the second text is not proved to do what the first does, or "" if it is.
inline std::string refutation(std::string_view input, std::string_view output,
                              const scheduler::VerifyOptions& options = {}, std::string_view target = "gfx900:xnack-") {
  const isa::Program before = assemble(target, input);
  const isa::Program after = assemble(target, output);
  return scheduler::prove_equivalent({before, before.kernels.front()}, {after, after.kernels.front()}, options).failure;
}

// A kernel with the pointer arguments x in s[4:5] and y in s[6:7].
inline std::string kernel_of(const std::string& code, bool restricted = false) {
  const std::string pointer =
      std::string(".size: 8, .value_kind: global_buffer, .is_restrict: ") + (restricted ? "true" : "false");
  return "k: s_load_dwordx4 s[4:7], s[0:1], 0\ns_waitcnt lgkmcnt(0)\n" + code + R"(
s_endpgm
.rodata
.p2align 6
.amdhsa_kernel k
.amdhsa_user_sgpr_kernarg_segment_ptr 1
.amdhsa_group_segment_fixed_size 1024
.amdhsa_next_free_vgpr 16
.amdhsa_next_free_sgpr 32
.end_amdhsa_kernel
.amdgpu_metadata
amdhsa.version: [1, 2]
amdhsa.kernels:
  - {.name: k, .symbol: k.kd, .kernarg_segment_size: 24, .kernarg_segment_align: 8, .group_segment_fixed_size: 1024,
     .private_segment_fixed_size: 0, .wavefront_size: 64, .sgpr_count: 32, .vgpr_count: 16,
     .max_flat_workgroup_size: 256,
     .args: [{.name: x, .offset: 0, )" +
         pointer + "}, {.name: y, .offset: 8, " + pointer + "}]}\n.end_amdgpu_metadata\n";
}

}  // namespace gcnsim::test
