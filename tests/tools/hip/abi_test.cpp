// Holds gcnsim's own declaration of HIP's interface against ROCm 5 (Debian's), ROCm 6 (conda-forge's) and the headers
// of ROCm 7 (which Triton ships).

#include "tools/hardware/hip_abi.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <set>
#include <sstream>

#include "tests/support/process.hpp"

namespace gcnsim::hip {
namespace {

using test::Outcome;
using test::run_process;

std::string assertion(std::string_view expression, int64_t value) {
  return fmt::format("static_assert({} == {});\n", expression, value);
}

std::string property_assertions(Rocm rocm) {
  const std::string_view type = rocm == kRocm5 ? "hipDeviceProp_t" : "hipDeviceProp_tR0600";
  std::string text = assertion(fmt::format("sizeof({})", type), kPropertiesBytes[rocm]);
  const auto field = [&](std::string_view name, size_t offset, size_t bytes) {
    text += assertion(fmt::format("offsetof({}, {})", type, name), offset) +
            assertion(fmt::format("sizeof({}::{})", type, name), bytes);
  };
  field("name", 0, kNameBytes);
  field("gcnArchName", kArchNameOffset[rocm], kNameBytes);
  for (const Property& property : kProperties) {
    if (property.offset[rocm] != 0) field(property.field, property.offset[rocm], property.bytes);
    if (property.attribute.empty() || (rocm == kRocm5 && property.attribute == "WallClockRate")) continue;
    text += assertion(fmt::format("hipDeviceAttribute{}", property.attribute), property.number);
  }
  return text;
}

std::string other_assertions(Rocm rocm) {
  const std::pair<const char*, size_t> facts[] = {
      {"hipMemoryTypeHost", kHostMemoryType[rocm]},
      {"hipMemoryTypeDevice", kDeviceMemoryType[rocm]},
      {rocm == kRocm5 ? "hipMemoryTypeHost" : "hipMemoryTypeManaged", kManagedMemoryType[rocm]},
      {"hipMemcpyHostToDevice", kCopyHostToDevice},
      {"hipMemcpyDeviceToHost", kCopyDeviceToHost},
      {"hipMemcpyDefault", kCopyDefault},
      {"sizeof(dim3)", sizeof(Dim3)},
      {"sizeof(hipExtent)", sizeof(Extent)},
      {"offsetof(hipPitchedPtr, ysize)", offsetof(PitchedPointer, height)},
      {"offsetof(hipMemcpy3DParms, srcPtr)", offsetof(Copy3D, source.memory)},
      {"offsetof(hipMemcpy3DParms, dstPos)", offsetof(Copy3D, destination.position)},
      {"offsetof(hipMemcpy3DParms, extent)", offsetof(Copy3D, extent)},
      {"offsetof(hipMemcpy3DParms, kind)", offsetof(Copy3D, kind)},
      {"sizeof(hipFuncAttributes)", sizeof(FunctionAttributes)},
      {"offsetof(hipFuncAttributes, localSizeBytes)", offsetof(FunctionAttributes, scratch_bytes)},
      {"offsetof(hipFuncAttributes, maxDynamicSharedSizeBytes)", offsetof(FunctionAttributes, max_dynamic_lds_bytes)},
      {"offsetof(hipFuncAttributes, maxThreadsPerBlock)", offsetof(FunctionAttributes, max_block_size)},
      {"offsetof(hipFuncAttributes, numRegs)", offsetof(FunctionAttributes, registers)},
      {"offsetof(hipFuncAttributes, sharedSizeBytes)", offsetof(FunctionAttributes, lds_bytes)},
      {"sizeof(hipPointerAttribute_t)", sizeof(PointerAttributes)},
      {"offsetof(hipPointerAttribute_t, devicePointer)", offsetof(PointerAttributes, device_pointer)},
      {"offsetof(hipPointerAttribute_t, hostPointer)", offsetof(PointerAttributes, host_pointer)},
      {"offsetof(hipPointerAttribute_t, isManaged)", offsetof(PointerAttributes, is_managed)},
  };
  std::string text = rocm == kRocm5 ? assertion("hipEventDisableTiming", kEventDisableTiming)
                                    : assertion("hipMemcpyDeviceToDeviceNoCU", kCopyWithoutKernel);
  for (const auto& [expression, value] : facts) text += assertion(expression, value);
  for (const StatusName& status : kStatusNames) text += assertion(status.name, static_cast<int>(status.status));
  return text;
}

void expect_same_layouts(Rocm rocm, const std::string& header, const std::string& include = ".",
                         const std::string& more = "") {
  const Outcome compiled = run_process({"g++", "-w", "-fsyntax-only", "-D__HIP_PLATFORM_AMD__", "-I", include,
                                        "-include", "cstddef", "-include", header, "-xc++", "-"},
                                       property_assertions(rocm) + other_assertions(rocm) + more);
  EXPECT_EQ(compiled.status, 0) << compiled.err;
}

// "hipMalloc@@hip_4.2", for each function that a library exports.
std::set<std::string> exported_functions(const std::string& library) {
  std::istringstream lines(run_process({"nm", "-D", "--defined-only", "--with-symbol-versions", library}).out);
  std::set<std::string> names;
  for (std::string address, kind, name; lines >> address >> kind >> name;) {
    if (kind == "T" || kind == "W") names.insert(name);
  }
  return names;
}

void expect_same_symbols(const std::string& library) {
  const std::set<std::string> ours = exported_functions(test::build_directory() / "lib/gcnsim/libgcnsim-hip.so");
  const std::set<std::string> theirs = exported_functions(library);
  EXPECT_GT(theirs.size(), 400);
  for (const std::string& name : theirs) {
    const bool is_runtime = !name.starts_with("hiprtc") && !name.starts_with("amd_dbgapi") &&
                            !name.starts_with("__hipGetPCH") && !name.starts_with("_ZN8hip_impl");
    EXPECT_EQ(ours.contains(name), is_runtime) << name;
  }
}

TEST(HipAbi, MatchesRocm5) {
  expect_same_layouts(kRocm5, "hip/hip_runtime_api.h");
  const std::string path = run_process({"g++", "-print-file-name=libamdhip64.so.5"}).out;
  expect_same_symbols(path.substr(0, path.size() - 1));
}

TEST(HipAbi, MatchesRocm6AndRunsAProgramLinkedToIt) {
  const std::string prefix = test::build_directory() / "tests/hip/rocm6";
  const std::string library = prefix + "/lib/libamdhip64.so.6";
  if (!std::filesystem::exists(library)) {
    if (run_process({"sh", "-c", "command -v micromamba"}).status != 0) GTEST_SKIP() << "it needs micromamba";
    const Outcome installed = run_process(
        {"micromamba", "create", "-qy", "-p", prefix, "-c", "conda-forge", "--no-deps", "hip-runtime-amd=6.3"});
    ASSERT_EQ(installed.status, 0) << installed.err;
  }
  const test::TemporaryFolder folder;
  const std::string header =
      folder.write("hip_api.h", run_process({"python3", "tests/tools/hip/embedded_header.py", library}).out);
  expect_same_layouts(kRocm6, header);
  expect_same_symbols(library);

  const std::string program = folder.path("rocm6");
  const Outcome built = run_process({"g++", "-w", "-I", folder.path(""), "-xc++", "tests/tools/hip/programs/rocm6.hip",
                                     "-xnone", library, "-Wl,--allow-shlib-undefined", "-o", program});
  ASSERT_EQ(built.status, 0) << built.err;
  EXPECT_EQ(test::gcnsim({"exec", "--gpu", "mi300x", "--", program}).out, "gfx942 304 6 1 1\n");
}

class Rocm7 : public testing::Test {
 protected:
  void SetUp() override {
    const Outcome found = run_process({"tests/triton/python", "-c", "import triton; print(end=triton.__path__[0])"});
    if (found.status == 77) GTEST_SKIP() << found.err;
    ASSERT_EQ(found.status, 0) << found.err;
    include_ = found.out + "/backends/amd/include";
  }

  // Links to a stand-in for AMD's library, with the versions that its script (hip_hcc.map.in) gives these functions.
  std::string build(const std::vector<std::string>& flags) const {
    const std::pair<const char*, std::vector<std::string>> versions[] = {
        {"hip_4.2",
         {"__hipPopCallConfiguration", "__hipPushCallConfiguration", "__hipRegisterFatBinary", "__hipRegisterFunction",
          "__hipUnregisterFatBinary", "hipEventCreate", "hipEventElapsedTime", "hipFree", "hipGetLastError",
          "hipLaunchKernel", "hipMalloc", "hipMemcpy", "hipRuntimeGetVersion", "hipSetDevice"}},
        {"hip_6.0", {"hipGetDevicePropertiesR0600"}},
        {"hip_6.4", {"hipEventRecordWithFlags"}},
        {"hip_6.5", {"hipLaunchKernelExC"}},
        {"hip_7.1", {"hipMemsetD2D8", "hipStreamGetId"}},
        {"hip_7.2", {"hipLibraryLoadFromFile", "hipLibraryGetKernelCount", "hipLibraryUnload"}}};
    std::string script;
    std::string functions;
    for (const auto& [version, names] : versions) {
      script += fmt::format("{} {{ global: {}; }};\n", version, fmt::join(names, "; "));
      for (const std::string& name : names) functions += fmt::format("void {}(void) {{}}\n", name);
    }
    const std::string library = folder_.path("libamdhip64.so.7");
    EXPECT_EQ(run_process({"gcc", "-shared", "-Wl,-soname,libamdhip64.so.7", "-xc", "-", "-o", library,
                           "-Wl,--version-script=" + folder_.write("versions", script)},
                          functions)
                  .status,
              0);
    std::vector<std::string> command = {
        test::llvm_tool("clang++"), "-xhip", "-O1", "-w", "-nogpulib", "-nogpuinc", "-no-hip-rt", "-I", include_, "-o",
        folder_.path("program")};
    const std::string resources = run_process({command[0], "-print-resource-dir"}).out;
    command.push_back("-I" + resources.substr(0, resources.size() - 1));
    command.insert(command.end(), flags.begin(), flags.end());
    command.insert(command.end(), {"tests/tools/hip/programs/rocm7.hip", "-Wl," + library});
    const Outcome built = run_process(command);
    EXPECT_EQ(built.status, 0) << built.err;
    return folder_.path("program");
  }

  static std::string output(const std::string& program, std::vector<std::string> options) {
    options.insert(options.begin(), "exec");
    options.insert(options.end(), {"--", program, program});
    const Outcome outcome = test::gcnsim(options);
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  }

  std::string include_;
  test::TemporaryFolder folder_;
};

TEST_F(Rocm7, HasTheseLayoutsAndNoOtherFunctions) {
  expect_same_layouts(
      kRocm6, "hip/hip_runtime_api.h", include_,
      assertion("sizeof(hipLaunchAttribute)", sizeof(LaunchAttribute)) +
          assertion("offsetof(hipLaunchAttribute, value)", offsetof(LaunchAttribute, value)) +
          assertion("hipLaunchAttributeCooperative", kCooperativeAttribute) +
          assertion("offsetof(hipLaunchConfig_t, stream)", offsetof(LaunchConfiguration, stream)) +
          assertion("offsetof(hipLaunchConfig_t, numAttrs)", offsetof(LaunchConfiguration, attribute_count)) +
          assertion("sizeof(hipMemLocation)", 8));
  std::set<std::string> ours;
  for (const std::string& name : exported_functions(test::build_directory() / "lib/gcnsim/libgcnsim-hip.so"))
    ours.insert(name.substr(0, name.find('@')));
  // The header declares these two, and AMD's library lacks them.
  ours.insert({"hip_init", "hipExternalMemoryGetMappedMipmappedArray"});
  std::istringstream words(run_process({"gcc", "-E", "-P", "-D__HIP_PLATFORM_AMD__", "-I", include_, "-xc", "-"},
                                       "#include <hip/hip_runtime_api.h>")
                               .out);
  int declared = 0;
  for (std::string before, word; words >> word; before = word) {
    if (before != "hipError_t" || word.find('(') == std::string::npos || !word.starts_with("hip")) continue;
    ++declared;
    EXPECT_TRUE(ours.contains(word.substr(0, word.find('(')))) << word;
  }
  EXPECT_GT(declared, 400);
}

TEST_F(Rocm7, RunsAProgramOnEachOfItsTargets) {
  const std::string program = build({"--offload-arch=gfx942", "--offload-arch=gfx950", "--offload-compress"});
  EXPECT_EQ(output(program, {}), "gfx950 163840 7\n");
  EXPECT_EQ(output(program, {"--gpu", "mi355x", "--schedule"}), "gfx950 163840 7\n");
  EXPECT_EQ(output(program, {"--gpu", "mi325x"}), "gfx942 65536 7\n");
}

TEST_F(Rocm7, RunsAGenericProgramOnEachGpuThatItCovers) {
  const std::string program = build({"--offload-arch=gfx9-4-generic"});
  EXPECT_EQ(output(program, {"--gpu", "mi300a"}), "gfx942 65536 7\n");
  EXPECT_EQ(output(program, {"--gpu", "mi350x", "--schedule"}), "gfx950 163840 7\n");
}

}  // namespace
}  // namespace gcnsim::hip
