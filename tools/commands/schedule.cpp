#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action schedule_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim schedule` is not implemented yet"); };
}

}  // namespace gcnsim::tools
