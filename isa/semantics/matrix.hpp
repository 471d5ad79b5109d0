#pragma once

#include "isa/opcode_table.hpp"

namespace gcnsim::isa {

// For any MFMA with such inputs.
Versions<Semantics> matrix_semantics(ElementFormat input);

}  // namespace gcnsim::isa
