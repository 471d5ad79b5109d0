#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action gpus_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim gpus` is not implemented yet"); };
}

}  // namespace gcnsim::tools
