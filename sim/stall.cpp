#include "sim/stall.hpp"

#include <numeric>

namespace gcnsim::sim {
namespace {

struct StallText {
  std::string_view name;
  std::string_view explanation;
  std::string_view remedy;
};

constexpr std::array<StallText, kStallCount> kStallTexts = {{
    {"vector-memory-wait", "waiting for vector memory", "issue loads earlier, wait in steps, or run more waves"},
    {"lds-wait", "waiting for LDS", "issue LDS reads earlier, and avoid bank conflicts"},
    {"scalar-memory-wait", "waiting for a scalar load", "issue scalar loads earlier, and together"},
    {"export-wait", "waiting for an export or store to read its registers", "reuse those registers later"},
    {"counter-full", "a wait counter is full", "put other work between the memory instructions"},
    {"scalar-write-conflict", "scalar work follows a vector write of an SGPR or VCC",
     "put four vector instructions between them"},
    {"memory-after-valu", "a memory instruction closely follows vector work",
     "group the memory instructions, or put scalar work before them"},
    {"memory-after-salu", "a vector memory instruction follows scalar work", "group the memory instructions"},
    {"branch-condition", "a branch closely follows the write of its condition", "compute the condition earlier"},
    {"taken-branch", "a taken branch empties the instruction buffer", "unroll the loop, or run more waves"},
    {"fetch", "the next 32-byte block of code has not arrived",
     "align branch targets and 8-byte instructions, or use 4-byte encodings"},
    {"instruction-cache-miss", "the code is not in the instruction cache",
     "a repeated launch finds the code cached; otherwise use less code, or longer-lived waves"},
    {"multi-cycle", "the instruction before takes more than one turn", "use full-rate instructions where they suffice"},
    {"nop", "s_nop idles", "fill the wait states with useful work"},
    {"sleep", "s_sleep idles", "sleep less"},
    {"barrier", "waiting at a barrier for other waves", "balance the waves' work, or fit more workgroups"},
    {"valu-busy", "another wave has the vector ALU", "use fewer or faster vector instructions"},
    {"matrix-busy", "the matrix unit is busy", "put other work between the matrix instructions"},
    {"scalar-busy", "another wave has the scalar unit", "use fewer scalar instructions"},
    {"lds-busy", "the LDS pipeline is full", "use fewer or wider LDS instructions, and avoid bank conflicts"},
    {"vector-memory-busy", "the vector memory pipeline is full", "coalesce the accesses, or move fewer bytes"},
    {"branch-busy", "another wave has the branch or export unit", "use fewer branches"},
}};

}  // namespace

Cycle StallCycles::total() const { return std::accumulate(begin(), end(), Cycle{0}); }

std::string_view name(Stall cause) { return kStallTexts[static_cast<size_t>(cause)].name; }
std::string_view explanation(Stall cause) { return kStallTexts[static_cast<size_t>(cause)].explanation; }
std::string_view remedy(Stall cause) { return kStallTexts[static_cast<size_t>(cause)].remedy; }

}  // namespace gcnsim::sim
