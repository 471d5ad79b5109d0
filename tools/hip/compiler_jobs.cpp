#include "tools/hip/compiler_jobs.hpp"

#include <algorithm>
#include <iomanip>
#include <sstream>

namespace gcnsim::hip {

using tools::Command;

CompilerPlan plan_of(Command command, const tools::WorkFolder& work) {
  command.emplace_back("-###");
  const tools::ProcessOutcome outcome = tools::run_process(command, {"TMPDIR=" + work.path()});
  CompilerPlan plan;
  std::istringstream lines(outcome.status == 0 ? outcome.errors : "");
  for (std::string line; std::getline(lines, line);) {
    if (!line.starts_with(" \"")) {
      if (line.find("error: ") != std::string::npos) return {};
      if (line.find("warning: ") != std::string::npos) plan.warnings += line + '\n';
      continue;
    }
    std::istringstream words(line);
    Command& job = plan.jobs.emplace_back();
    for (std::string word; words >> std::quoted(word);) job.push_back(word);
  }
  return plan;
}

std::string value_after(const Command& job, std::string_view flag) {
  const auto found = std::ranges::find(job, flag);
  return job.end() - found > 1 ? found[1] : "";
}

bool is_device_job(const Command& job) {
  return job.size() > 1 && job[1] == "-cc1" && value_after(job, "-triple").starts_with("amdgcn");
}

bool makes_device_object(const Command& job) { return is_device_job(job) && std::ranges::count(job, "-emit-obj") != 0; }

Command compiling_job(Command job, const std::string& assembly) {
  *std::ranges::find(job, "-emit-obj") = "-S";
  job.insert(job.end(), {"-o", assembly});
  return job;
}

Command assembling_job(const Command& job, const std::string& assembly) {
  Command assembling{job.front(), "-cc1as", "-filetype", "obj", assembly};
  for (size_t i = 0; i + 1 < job.size(); ++i) {
    const std::string& flag = job[i];
    if (flag == "-triple" || flag == "-target-cpu" || flag == "-target-feature" || flag == "-mrelocation-model" ||
        flag == "-o" || (flag == "-mllvm" && job[i + 1].find("code-object-version") != std::string::npos)) {
      assembling.insert(assembling.end(), {flag, job[i + 1]});
    }
    if (flag.starts_with("-dwarf-version=")) assembling.push_back(flag);
  }
  return assembling;
}

}  // namespace gcnsim::hip
