#pragma once

#include <stdexcept>

namespace gcnsim::scheduler::proof {

// Thrown when a proof cannot go on. The message names the instructions.
class Refuted : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace gcnsim::scheduler::proof
