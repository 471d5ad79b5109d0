#include "isa/error.hpp"
#include "tools/cli/command.hpp"

namespace gcnsim::tools {

Action compare_command(Flags& /*flags*/) {
  return []() -> int { throw InputError("`gcnsim compare` is not implemented yet"); };
}

}  // namespace gcnsim::tools
