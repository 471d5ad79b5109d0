#include "isa/reader/reader.hpp"
