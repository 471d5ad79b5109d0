#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action probe_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim probe` is not implemented yet"); };
}

}  // namespace gcnsim::tools
