#include "isa/target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "gcnsim/error.hpp"

namespace gcnsim::isa {
namespace {

using enum Generation;

// From the processor table of LLVM's AMDGPUUsage.
constexpr auto kTargets = std::to_array<Target>({
    {"gfx600", gfx6, false},  {"gfx601", gfx6, false},  {"gfx602", gfx6, false},  {"gfx700", gfx7, false},
    {"gfx701", gfx7, false},  {"gfx702", gfx7, false},  {"gfx703", gfx7, false},  {"gfx704", gfx7, false},
    {"gfx705", gfx7, false},  {"gfx801", gfx8, true},   {"gfx802", gfx8, false},  {"gfx803", gfx8, false},
    {"gfx805", gfx8, false},  {"gfx810", gfx8, true},   {"gfx900", gfx900, true}, {"gfx902", gfx900, true},
    {"gfx904", gfx900, true}, {"gfx906", gfx906, true}, {"gfx908", gfx908, true}, {"gfx909", gfx900, true},
    {"gfx90a", gfx90a, true}, {"gfx90c", gfx900, true}, {"gfx940", gfx942, true}, {"gfx941", gfx942, true},
    {"gfx942", gfx942, true}, {"gfx950", gfx950, true},
});

constexpr auto kCodeNames = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"tahiti", "gfx600"},
    {"pitcairn", "gfx601"},
    {"verde", "gfx601"},
    {"hainan", "gfx602"},
    {"oland", "gfx602"},
    {"kaveri", "gfx700"},
    {"hawaii", "gfx701"},
    {"kabini", "gfx703"},
    {"mullins", "gfx703"},
    {"bonaire", "gfx704"},
    {"carrizo", "gfx801"},
    {"iceland", "gfx802"},
    {"tonga", "gfx802"},
    {"fiji", "gfx803"},
    {"polaris10", "gfx803"},
    {"polaris11", "gfx803"},
    {"tongapro", "gfx805"},
    {"stoney", "gfx810"},
    // A generic target goes by its oldest member.
    {"gfx9-generic", "gfx900"},
    {"gfx9-4-generic", "gfx942"},
});

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), [](unsigned char c) { return std::tolower(c); });
  return lower;
}

bool apply_feature(Target& target, std::string_view feature) {
  if (!feature.ends_with('+') && !feature.ends_with('-')) return false;
  const Feature setting = feature.ends_with('+') ? Feature::on : Feature::off;
  feature.remove_suffix(1);
  if (feature != "xnack" && feature != "sramecc") return false;
  (feature == "xnack" ? target.xnack : target.sramecc) = setting;
  return true;
}

std::string feature_suffix(std::string_view name, Feature setting) {
  return setting == Feature::any ? "" : fmt::format(":{}{}", name, setting == Feature::on ? '+' : '-');
}

}  // namespace

std::span<const Target> targets() { return kTargets; }

std::optional<Target> find_target(std::string_view name) {
  const std::string lower = lower_case(name);
  std::string_view rest = lower;
  std::string_view processor = rest.substr(0, rest.find(':'));
  rest.remove_prefix(processor.size());
  for (const auto& [code_name, canonical] : kCodeNames) {
    if (processor == code_name) processor = canonical;
  }
  const auto* known = std::ranges::find(kTargets, processor, &Target::processor);
  if (known == kTargets.end()) return std::nullopt;
  Target target = *known;
  while (!rest.empty()) {
    const std::string_view feature = rest.substr(1, rest.find(':', 1) - 1);
    if (!apply_feature(target, feature)) return std::nullopt;
    rest.remove_prefix(feature.size() + 1);
  }
  return target;
}

Target parse_target(std::string_view name) {
  if (const auto target = find_target(name)) return *target;
  const std::string lower = lower_case(name);
  const char* why = "is not a known target";
  if (lower.starts_with("gfx10") || lower.starts_with("gfx11") || lower.starts_with("gfx12")) {
    why = "is an RDNA target, whose compute unit gcnsim does not model";
  }
  throw InputError(
      fmt::format("'{}' {}; use gfx600 to gfx810, gfx900 to gfx90c, or gfx940 to gfx950 (`gcnsim gpus` lists the GPUs)",
                  name, why));
}

std::string_view llvm_processor(const Target& target) {
  return target.processor == "gfx940" || target.processor == "gfx941" ? "gfx942" : target.processor;
}

std::string to_string(const Target& target) {
  return std::string(target.processor) + feature_suffix("sramecc", target.sramecc) +
         feature_suffix("xnack", target.xnack);
}

}  // namespace gcnsim::isa
