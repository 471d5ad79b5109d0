#include "isa/reader/clrx/devices.hpp"

#include <algorithm>
#include <array>

#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader::clrx {
namespace {

// CLRX's and AMD's names for chips and generations, where LLVM has others.
constexpr auto kChipNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"si", "gfx600"},        {"gfx6", "gfx600"},      {"gcn1.0", "gfx600"},    {"capeverde", "gfx601"},
    {"ci", "gfx701"},        {"gfx7", "gfx701"},      {"gcn1.1", "gfx701"},    {"spectre", "gfx700"},
    {"spooky", "gfx700"},    {"kalindi", "gfx703"},   {"vi", "gfx803"},        {"gfx8", "gfx803"},
    {"gcn1.2", "gfx803"},    {"ellesmere", "gfx803"}, {"baffin", "gfx803"},    {"gfx804", "gfx803"},
    {"gfx9", "gfx900"},      {"gcn1.4", "gfx900"},    {"gfx901", "gfx900"},    {"gcn1.4.1", "gfx906"},
    {"gfx907", "gfx906"},    {"vega", "gfx900"},      {"vega10", "gfx900"},    {"vega11", "gfx900"},
    {"vega12", "gfx904"},    {"vega20", "gfx906"},    {"raven", "gfx902"},     {"polaris12", "gfx803"},
    {"polaris20", "gfx803"}, {"polaris21", "gfx803"}, {"polaris22", "gfx803"},
});

}  // namespace

std::optional<Target> find_chip(std::string_view name) {
  const std::string lower = lowered(name);
  const auto* known = std::ranges::find(kChipNames, lower, &std::pair<std::string_view, std::string_view>::first);
  return find_target(known != kChipNames.end() ? known->second : lower);
}

}  // namespace gcnsim::isa::reader::clrx
