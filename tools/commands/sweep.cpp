#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action sweep_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim sweep` is not implemented yet"); };
}

}  // namespace gcnsim::tools
