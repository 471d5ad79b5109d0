#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action check_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim check` is not implemented yet"); };
}

}  // namespace gcnsim::tools
