#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gcnsim::test {

// A few instructions in a row, in machine IR or as assembly.
using Sequence = std::vector<std::string>;

// Every ordered pair of the instructions in instructions.txt: with no register in common, and with each operand of the
// one on each operand of the other.
std::vector<Sequence> all_pairs(std::string_view processor);

// Seeded triples on few registers, so that most share some. The six orders of each follow one another.
std::vector<Sequence> random_triples(std::string_view processor, int count);

// The same as assembly, with the waits and nops that llc puts in. `target` may end in ":xnack+" or ":xnack-".
std::vector<Sequence> padded_by_llc(std::string_view target, const std::vector<Sequence>& sequences);

}  // namespace gcnsim::test
