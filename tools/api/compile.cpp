#include "tools/api/compile.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <filesystem>
#include <sstream>

#include "gcnsim/error.hpp"
#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/reader.hpp"
#include "tools/api/process.hpp"

namespace gcnsim::tools {
namespace {

namespace fs = std::filesystem;

// The newest that every hipcc since ROCm 5 knows.
constexpr std::string_view kDefaultProcessor = "gfx90a";
constexpr int kOldestClang = 14;
constexpr int kNewestClang = 40;

bool is_hipcc(const std::string& compiler) { return fs::path(compiler).filename().string().starts_with("hipcc"); }

// The best first. Debian's hipcc is too old for gfx942, so a later clang may have to stand in.
std::vector<std::string> installed_compilers(bool for_hip) {
  std::vector<std::string> names;
  if (for_hip) names = {"hipcc", "/opt/rocm/bin/hipcc"};
  names.insert(names.end(), {"amdclang", "/opt/rocm/llvm/bin/clang"});
  for (int version = kNewestClang; version >= kOldestClang; --version)
    names.push_back(fmt::format("clang-{}", version));
  names.emplace_back("clang");
  std::erase_if(names, [](const std::string& name) { return !find_program(name); });
  return names;
}

bool knows_target(const ProcessOutcome& outcome) {
  return std::ranges::none_of(
      std::array{"invalid target ID", "unknown target CPU", "unsupported HIP gpu architecture",
                 "is not a recognized processor"},
      [&](const char* complaint) { return outcome.errors.find(complaint) != std::string::npos; });
}

std::optional<fs::path> device_library_folder() {
  std::vector<fs::path> folders;
  if (const char* folder = std::getenv("HIP_DEVICE_LIB_PATH")) folders.emplace_back(folder);
  if (const char* rocm = std::getenv("ROCM_PATH")) folders.push_back(fs::path(rocm) / "amdgcn/bitcode");
  folders.insert(folders.end(), {"/opt/rocm/amdgcn/bitcode", "/usr/lib/x86_64-linux-gnu/amdgcn/bitcode",
                                 "/usr/lib/aarch64-linux-gnu/amdgcn/bitcode"});
  std::error_code absent;
  const auto found =
      std::ranges::find_if(folders, [&](const fs::path& folder) { return exists(folder / "ockl.bc", absent); });
  return found == folders.end() ? std::nullopt : std::optional(*found);
}

// With the settings that clang picks by default. It would find them itself, but refuses a target that is newer than
// they are; the latest version that they have serves for that.
std::vector<std::string> device_libraries(const fs::path& folder, const isa::Target& target, bool for_hip) {
  std::vector<std::string> names{for_hip ? "hip" : "opencl",
                                 "ocml",
                                 "ockl",
                                 "oclc_daz_opt_off",
                                 "oclc_unsafe_math_off",
                                 "oclc_finite_only_off",
                                 for_hip ? "oclc_correctly_rounded_sqrt_on" : "oclc_correctly_rounded_sqrt_off",
                                 "oclc_wavefrontsize64_on",
                                 "oclc_abi_version_500"};
  std::error_code absent;
  const auto is_missing = [&](const std::string& name) { return !exists(folder / (name + ".bc"), absent); };
  std::string version;
  for (const isa::Target& known : isa::targets()) {
    const std::string name = fmt::format("oclc_isa_version_{}", known.processor.substr(3));
    if (known.generation <= target.generation && !is_missing(name)) version = name;
    if (known.processor == target.processor && version == name) break;
  }
  names.push_back(version);
  std::erase_if(names, is_missing);
  for (std::string& name : names) name += ".bc";
  return names;
}

Command target_flags(const std::string& compiler, const std::string& extension, const isa::Target& target) {
  const std::string id = to_string(target);
  const bool for_hip = extension == ".hip";
  Command flags =
      for_hip ? Command{"--offload-arch=" + id, "--cuda-device-only", "-std=c++17", "-Xclang", "-fhip-kernel-arg-name"}
              : Command{"--target=amdgcn-amd-amdhsa", "-mcpu=" + id};
  if (is_hipcc(compiler)) {
    flags.emplace_back("-Qunused-arguments");  // it adds libraries even where nothing is linked
    return flags;
  }
  // The headers of ROCm 5 need it, and clang 22 has dropped it.
  if (for_hip) flags.emplace_back("-D__AMDGCN_WAVEFRONT_SIZE=64");
  if (extension == ".cl") flags.insert(flags.end(), {"-cl-std=CL2.0", "-cl-kernel-arg-info"});
  const std::optional<fs::path> folder = extension == ".ll" ? std::nullopt : device_library_folder();
  if (!folder || !for_hip) flags.emplace_back("-nogpulib");
  if (!folder) return flags;
  if (for_hip) flags.push_back("--hip-device-lib-path=" + folder->string());
  for (const std::string& name : device_libraries(*folder, target, for_hip)) {
    if (for_hip) {
      flags.push_back("--hip-device-lib=" + name);
    } else {
      flags.insert(flags.end(), {"-Xclang", "-mlink-builtin-bitcode", "-Xclang", *folder / name});
    }
  }
  return flags;
}

Command compile_command(const std::string& compiler, const std::string& file, const Options& options,
                        const isa::Target& target) {
  const std::string extension = fs::path(file).extension();
  Command command = target_flags(compiler, extension, target);
  command.insert(command.begin(), compiler);
  command.emplace_back("-O3");
  if (extension != ".ll") command.emplace_back("-gline-tables-only");
  for (const std::string& folder : options.include_directories) command.push_back("-I" + folder);
  for (const std::string& define : options.defines) command.push_back("-D" + define);
  command.insert(command.end(), options.compiler_flags.begin(), options.compiler_flags.end());
  command.insert(command.end(), {"-S", "-o", "-", file.starts_with('-') ? "./" + file : file});
  return command;
}

isa::Target default_target(const std::string& content, const std::string& path, std::vector<std::string>& assumptions) {
  constexpr std::string_view kAttribute = R"("target-cpu"=")";
  if (const size_t at = content.find(kAttribute); at != std::string::npos && path.ends_with(".ll")) {
    const size_t begin = at + kAttribute.size();
    return isa::parse_target(content.substr(begin, content.find('"', begin) - begin));
  }
  assumptions.push_back(
      fmt::format("No GPU was named, so the source is compiled for {}; --gpu chooses another.", kDefaultProcessor));
  return isa::parse_target(kDefaultProcessor);
}

// At the compiler's first error, with all that it said.
InputError compile_error(const std::string& path, const Command& command, const ProcessOutcome& outcome) {
  Location location{path};
  std::istringstream lines(outcome.errors);
  for (std::string line; location.line == 0 && std::getline(lines, line);) {
    std::string_view rest = std::string_view(line).substr(std::min(line.find(':'), line.size()));
    const auto number = take_prefix(rest, ":") ? take_number<uint32_t>(rest) : std::nullopt;
    const auto column = take_prefix(rest, ":") ? take_number<uint32_t>(rest) : std::nullopt;
    if (number && column && (rest.starts_with(": error") || rest.starts_with(": fatal error")))
      location = {line.substr(0, line.find(':')), *number, *column};
  }
  const bool lacks_headers = outcome.errors.find("hip_runtime.h' file not found") != std::string::npos ||
                             outcome.errors.find("cannot find HIP runtime") != std::string::npos;
  return {location,
          fmt::format("the compiler failed{}\n{}\n{}",
                      lacks_headers ? ", as it lacks HIP's headers; install the package hipcc" : "",
                      shell_text(command), outcome.errors.substr(0, outcome.errors.find_last_not_of(" \n") + 1))};
}

bool is_on_disk(const std::string& content, const std::string& path) {
  std::error_code absent;
  return fs::is_regular_file(path, absent) && isa::read_file(path) == content;
}

}  // namespace

bool is_source_file(const std::string& path) {
  return path.ends_with(".hip") || path.ends_with(".cl") || path.ends_with(".ll");
}

Compiled compile(const std::string& content, const std::string& path, const Options& options,
                 const std::optional<isa::Target>& target) {
  const LoggedStep step("compiling " + path);
  Compiled compiled;
  const isa::Target chosen = target ? *target : default_target(content, path, compiled.assumptions);
  std::optional<WorkFolder> work;
  std::string file = path;
  Options given = options;
  if (!is_on_disk(content, path)) {
    file = work.emplace().write(fs::path(path).filename(), content);
    given.include_directories.push_back(fs::absolute(path).parent_path());
  }
  const bool for_hip = path.ends_with(".hip");
  const std::vector<std::string> compilers =
      options.compiler.empty() ? installed_compilers(for_hip) : std::vector{options.compiler};
  for (const std::string& compiler : compilers) {
    const Command command = compile_command(compiler, file, given, chosen);
    ProcessOutcome outcome = run_process(command);
    if (!knows_target(outcome)) {
      logger().info("{} does not know {}", compiler, chosen.processor);
      continue;
    }
    if (outcome.status != 0) throw compile_error(path, command, outcome);
    compiled.assembly = std::move(outcome.output);
    compiled.command = shell_text(command);
    if (!outcome.errors.empty()) logger().info("the compiler says:\n{}", outcome.errors);
    return compiled;
  }
  throw InputError({path},
                   fmt::format("{}; install the {}, or name one with --compiler",
                               compilers.empty() ? "this is source code, and no compiler is installed"
                                                 : fmt::format("no compiler that was tried knows {}", chosen.processor),
                               for_hip ? "packages hipcc and clang-22" : "packages clang-22 and rocm-device-libs"));
}

const Compiled& CompileCache::get(const std::string& content, const std::string& path, const Options& options,
                                  const std::optional<isa::Target>& target,
                                  const std::function<void(const Compiled&)>& on_compiled) {
  std::vector<std::string> key = compile_command(options.compiler, path, options, target.value_or(isa::Target()));
  key.insert(key.end(), {target ? "named" : "", content});
  std::shared_future<Compiled> result;
  {
    const std::scoped_lock lock(mutex_);
    std::shared_future<Compiled>& known = results_[key];
    if (!known.valid()) {
      known = std::async(std::launch::deferred, [=] {
        Compiled compiled = compile(content, path, options, target);
        on_compiled(compiled);
        return compiled;
      });
    }
    result = known;
  }
  return result.get();
}

}  // namespace gcnsim::tools
