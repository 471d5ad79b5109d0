#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action explore_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim explore` is not implemented yet"); };
}

}  // namespace gcnsim::tools
