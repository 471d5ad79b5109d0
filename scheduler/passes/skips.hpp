#pragma once

#include <functional>

#include "scheduler/analysis/kernel_context.hpp"
#include "scheduler/ir/code.hpp"

namespace gcnsim::scheduler {

enum class Skips : uint8_t { none, that_cost, all };

// Takes out branches on EXECZ whose code does no harm when it runs with no lane on, and joins the blocks that they
// parted. `which` says which of them in each part. Returns how many went.
int remove_skips(const KernelContext& context, Code& code, const std::function<Skips(uint32_t part)>& which);

}  // namespace gcnsim::scheduler
