#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action exec_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim exec` is not implemented yet"); };
}

}  // namespace gcnsim::tools
