#pragma once

// The whole interface. docs/library.md shows how to use it.
#include "gcnsim/error.hpp"
#include "gcnsim/options.hpp"
#include "gcnsim/results.hpp"
#include "gcnsim/session.hpp"
