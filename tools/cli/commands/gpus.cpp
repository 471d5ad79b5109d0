#include <fmt/format.h>

#include <memory>

#include "sim/gpu_figures.hpp"
#include "tools/api/job.hpp"
#include "tools/cli/session_flags.hpp"
#include "tools/report/json.hpp"
#include "tools/report/output.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

Json gpu_json(sim::Gpu gpu) {
  Json json;
  json["name"] = gpu.name;
  json["product"] = gpu.product;
  json["target"] = to_string(gpu.target);
  for (const sim::Figure& figure : sim::figures(gpu)) {
    const sim::Gpu::Provenance& provenance = gpu.provenance[std::string(figure.key)];
    Json& entry = json["figures"][std::string(figure.key)];
    std::visit([&](const auto* number) { entry["value"] = *number; }, figure.field);
    entry["basis"] = provenance.basis;
    entry["source"] = provenance.source;
  }
  return json;
}

void list_gpus(bool as_json) {
  Json json = json_report();
  std::vector<std::vector<std::string>> rows = {{"name", "target", "CUs", "MHz", "GB/s", "product"}};
  for (const std::string& name : sim::gpu_names()) {
    const sim::Gpu gpu = sim::load_gpu(name);
    json["gpus"].push_back(gpu_json(gpu));
    rows.push_back({name, to_string(gpu.target), std::to_string(gpu.compute_units), fmt::format("{}", gpu.clock_mhz),
                    fmt::format("{:.0f}", gpu.dram.gbs), gpu.product});
  }
  print(as_json ? to_text(json) : table(rows, "llrrrl"));
}

int gpus(const SessionFlags& options) {
  if (options.gpu.empty()) {
    if (!options.settings.empty()) throw InputError("--set needs a GPU's name, as in `gcnsim gpus mi50 --set ...`");
    list_gpus(options.json);
    return kExitOk;
  }
  sim::Gpu gpu = sim::load_gpu(options.gpu);
  set_figures(gpu, options.settings);
  Json json = json_report();
  json.update(gpu_json(gpu));
  print(options.json ? to_text(json) : sim::to_yaml(gpu));
  return kExitOk;
}

}  // namespace

Action gpus_command(Flags& flags) {
  const auto options = std::make_shared<SessionFlags>();
  flags.describe("List the GPU descriptions, or print one as YAML to copy and edit",
                 "  gcnsim gpus\n"
                 "  gcnsim gpus mi50 > my-card.yaml && gcnsim run kernel.s --gpu my-card.yaml");
  flags.text("NAME", "", options->gpu, "A GPU, an LLVM name, or a .yaml file");
  flags.texts("--set", "KEY=VALUE", options->settings, "Override a figure of the description");
  flags.flag("--json", options->json, "Print one JSON object");
  return [options] { return gpus(*options); };
}

}  // namespace gcnsim::tools
