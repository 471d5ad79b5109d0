#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action run_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim run` is not implemented yet"); };
}

}  // namespace gcnsim::tools
