#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action validate_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim validate` is not implemented yet"); };
}

}  // namespace gcnsim::tools
