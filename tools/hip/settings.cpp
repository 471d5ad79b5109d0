#include "tools/hip/settings.hpp"

#include <cstdlib>
#include <iomanip>
#include <sstream>
#include "isa/log.hpp"

namespace gcnsim::hip {
namespace {

constexpr const char* kSettingsVariable = "GCNSIM_EXEC";

// Calls `word` with each string and `number` with each number, in the order in which they are stored.
void visit_settings(Settings& settings, const auto& word, const auto& number) {
  for (std::string* text : {&settings.journal, &settings.gpu, &settings.capture_folder, &settings.passes.range,
                            &settings.profile, &settings.page_folder})
    word(*text);
  for (std::vector<std::string>* list :
       {&settings.figures, &settings.kernels, &settings.inputs, &settings.replacements}) {
    size_t size = list->size();
    number(size);
    list->resize(size);
    for (std::string& text : *list) word(text);
  }
  number(settings.capture_launch);
  number(settings.max_cycles);
  ScheduleOptions& passes = settings.passes;
  for (bool* flag : {&settings.functional, &settings.schedule, &settings.check, &passes.rename, &passes.pipeline,
                     &passes.no_alias, &passes.trust_rules, &passes.all_passes})
    number(*flag);
  number(passes.effort);
  number(settings.verbosity);
}

}  // namespace

void export_settings(const Settings& settings) {
  std::ostringstream out;
  Settings copy = settings;
  visit_settings(
      copy, [&](const std::string& text) { out << std::quoted(text) << ' '; },
      [&](auto value) { out << value << ' '; });
  setenv(kSettingsVariable, out.str().c_str(), 1);
}

Settings import_settings() {
  Settings settings;
  const char* stored = std::getenv(kSettingsVariable);
  if (stored == nullptr) return settings;
  std::istringstream in(stored);
  in.imbue(std::locale::classic());
  visit_settings(settings, [&](std::string& text) { in >> std::quoted(text); }, [&](auto& value) { in >> value; });
  set_verbosity(settings.verbosity);
  return settings;
}

bool names_kernel(const std::string& name, const std::string& symbol, const std::string& demangled) {
  try {
    isa::Program{.kernels = {{.name = symbol, .demangled_name = demangled}}}.find_kernel(name);
    return true;
  } catch (const InputError&) {
    return false;
  }
}

}  // namespace gcnsim::hip
