// With no GPU at hand, the probe runs under `gcnsim exec`.

#include <gmock/gmock.h>

#include <set>

#include "isa/check/check.hpp"
#include "isa/reader/linker.hpp"
#include "sim/gpu_figures.hpp"
#include "tests/support/process.hpp"
#include "tools/hardware/probe/calibration.hpp"

namespace gcnsim::probe {
namespace {

using Arguments = std::vector<std::string>;
using testing::HasSubstr;

test::Outcome probe_under_exec(Arguments gpu, const Arguments& options) {
  gpu.insert(gpu.begin(), "exec");
  gpu.insert(gpu.end(), {"--", test::build_directory() / "bin/gcnsim", "probe", "--warm-ups", "1", "--repeats", "1"});
  gpu.insert(gpu.end(), options.begin(), options.end());
  return test::gcnsim(gpu);
}

Results results_at(const std::string& path) { return parse_results(test::file_content(path), path); }

std::map<std::string, double> figures_of(sim::Gpu gpu) {
  std::map<std::string, double> values;
  for (const sim::Figure& figure : sim::figures(gpu)) values[std::string(figure.key)] = figure.value();
  return values;
}

TEST(Probe, SaysSoWhenThereIsNoGpu) {
  const test::TemporaryFolder folder;
  const test::Outcome outcome = test::run_process(
      {"env", "HIP_VISIBLE_DEVICES=-1", test::build_directory() / "bin/gcnsim", "probe", "-o", folder.path("r.json")});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_EQ(outcome.out, "");
  EXPECT_THAT(outcome.err, HasSubstr("real AMD GPU"));
  EXPECT_FALSE(std::filesystem::exists(folder.path("r.json")));
}

TEST(Probe, CoversEveryAssumedFigure) {
  for (const std::string& name : sim::gpu_names()) {
    const sim::Gpu gpu = sim::load_gpu(name);
    if (gpu.target.generation < isa::Generation::gfx8) continue;
    // Compute kernels have no exports, and older GPUs no MFMA or packed f32.
    std::set<std::string> covered{"issue.export_latency"};
    if (gpu.target.generation < isa::Generation::gfx90a)
      covered.insert({"issue.matrix_to_packed", "cycles.packed_f32"});
    // No probe is long enough to stream past an L3.
    if (gpu.l3.mib != 0)
      covered.insert({"dram.pause_ns", "dram.read_efficiency", "dram.write_efficiency", "dram.turnaround_ns"});
    if (!gpu.target.features().double_rate_mfma) covered.insert({"issue.wide_matrix_reads", "cycles.wide_conversion"});
    for (const Probe& probe : probe_suite(gpu.target)) covered.insert(probe.name);
    for (const auto& [key, provenance] : gpu.provenance) {
      EXPECT_TRUE(provenance.basis != "assumed" || covered.contains(key)) << key << " of " << name;
    }
  }
}

// A real GPU would not forgive one.
TEST(Probe, KernelsBreakNoHazardRule) {
  for (const char* name : {"gfx803", "gfx900", "gfx908", "gfx90a", "gfx942", "gfx950"}) {
    const isa::Target target = isa::parse_target(name);
    for (const Probe& probe : probe_suite(target)) {
      const isa::Program program = isa::read_program(probe_source(probe, target), "probe.s", {.trusted = true});
      for (const isa::Finding& finding : isa::check_kernel(program, program.kernels.front(), {.notes = false})) {
        ADD_FAILURE() << probe.name << " on " << name << ": " << finding.message;
        break;
      }
    }
  }
}

// The gaps are those of AMD's thread traces, which the description of this GPU follows.
TEST(Probe, CancelsItsTimerAndLoop) {
  const test::TemporaryFolder folder;
  probe_under_exec({"--gpu", "mi300x"}, {"-o", folder.path("r.json"), "--only", "cycles.", "--only", "issue."});
  std::map<std::string, double> medians;
  for (const ProbeResult& result : results_at(folder.path("r.json")).probes)
    medians[result.name] = result.samples.median();
  EXPECT_EQ(medians["cycles.full_rate"], 4);
  EXPECT_EQ(medians["cycles.transcendental"], 16);
  EXPECT_EQ(medians["issue.taken_branch"], 20);
  EXPECT_EQ(medians["issue.sgpr_write_to_salu"], 20 + 4);
}

TEST(Probe, FitRecoversAlteredFiguresAndLeavesTheRest) {
  Arguments gpu{"--gpu", "mi50"};
  sim::Gpu altered = sim::load_gpu("mi50");
  for (const char* setting :
       {"cycles.multiply32=16", "issue.sgpr_write_to_salu=12", "issue.taken_branch=28", "issue.valu_to_memory=20",
        "lds.read_latency=64", "lds.queue=4", "l1.latency=152", "l1.ways=16", "l2.latency=300", "l2.hashed=1",
        "scalar_cache.latency=56", "address_unit.queue=12", "dispatch.group_cycles=6", "compute_units=40"}) {
    gpu.insert(gpu.end(), {"--set", setting});
    sim::set_figure(altered, setting);
  }
  const test::TemporaryFolder folder;
  ASSERT_EQ(probe_under_exec(gpu, {"-o", folder.path("r.json")}).status, 0);
  const test::Outcome fit = test::gcnsim({"validate", folder.path("r.json"), "--fit", "-o", folder.path("card.yaml")});
  ASSERT_EQ(fit.status, 0) << fit.err;
  const sim::Gpu fitted = sim::load_gpu(folder.path("card.yaml"));
  EXPECT_THAT(figures_of(fitted), testing::ContainerEq(figures_of(altered)));

  EXPECT_TRUE(results_at(folder.path("r.json")).card.simulated);
  EXPECT_THAT(fit.out, HasSubstr("none of them is a hardware measurement"));
  EXPECT_EQ(fitted.provenance.at("l1.latency").basis, "assumed");
}

TEST(Probe, ValidateRefusesOrSkipsWhatItCannotUse) {
  const test::TemporaryFolder folder;
  probe_under_exec({}, {"-o", folder.path("r.json"), "--only", "rule.nop", "--only", "rule.dpp"});
  const std::string text = test::file_content(folder.path("r.json"));
  const auto validate_with = [&](const std::string& old_part, const std::string& new_part) {
    return test::gcnsim({"validate", "-"}, std::string(text).replace(text.find(old_part), old_part.size(), new_part));
  };
  EXPECT_THAT(validate_with("\"digest\":\"", "\"digest\":\"0").out, HasSubstr("probes differ: rule.nop."));
  EXPECT_THAT(validate_with("\"version\":1", "\"version\":2").err, HasSubstr("newer format"));
  EXPECT_THAT(validate_with("\"simulated\":true,", "").err, HasSubstr("damaged"));
  EXPECT_THAT(validate_with("}", "").err, HasSubstr("not a whole results file"));
}

class CapturedKernels : public testing::Test {
 protected:
  CapturedKernels() {
    test::gcnsim({"exec", "--functional", "--capture", path(""), "--", test::build_directory() / "tests/hip/kernels"});
  }

  std::string path(const std::string& name) const { return folder_.path(name); }

  test::Outcome probe(const std::string& stem, const std::string& other) const {
    return probe_under_exec({"--gpu", "mi50"},
                            {path(stem + ".s"), other, "--launch", path(stem + ".yaml"), "-o", path("r.json")});
  }

  test::TemporaryFolder folder_;
};

TEST_F(CapturedKernels, GiveTheModelsOutputsBeforeAndAfterScheduling) {
  for (const std::string stem : {"multiply", "weigh_rows"}) {
    test::gcnsim({"schedule", path(stem + ".s"), "--launch", path(stem + ".yaml"), "-o", path("fast.s")});
    const test::Outcome outcome = probe(stem, path("fast.s"));
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_THAT(outcome.out, HasSubstr("Their outputs are the same, bit for bit"));
    for (const KernelResult& kernel : results_at(path("r.json")).kernels) {
      EXPECT_THAT(kernel.unlike_model, testing::IsEmpty());
      EXPECT_NEAR(kernel.nanoseconds.median() / kernel.model_nanoseconds, 1, 0.1);
    }
  }
}

TEST_F(CapturedKernels, ShowAVersionThatComputesSomethingElse) {
  std::string text = test::file_content(path("saxpy.s"));
  text.replace(text.find("v_fmac_f32"), 10, "v_sub_f32");
  const test::Outcome outcome = probe("saxpy", folder_.write("wrong.s", text));
  EXPECT_EQ(outcome.status, 1);
  EXPECT_THAT(outcome.out, HasSubstr("Their outputs are different in arg3"));
}

TEST_F(CapturedKernels, NeverRunWithAssumedArguments) {
  const test::Outcome outcome = probe_under_exec({"--gpu", "mi50"}, {path("saxpy.s"), "--json"});
  EXPECT_EQ(outcome.status, 2);
  EXPECT_THAT(outcome.err, testing::AllOf(HasSubstr("not safe on a real GPU"), HasSubstr("completed no kernel")));
}

// ld.lld, which makes the code objects that ROCm loads, is the oracle.
TEST(CodeObject, HoldsWhatLldWouldPutThere) {
  const isa::Target target = isa::parse_target("gfx90a");
  const std::string source = probe_source(probe_suite(target).front(), target) +
                             ".data\n.protected table\n.globl table\n.type table,@object\ntable: .quad table+4\n";
  const test::TemporaryFolder folder;
  const std::string ours = folder.write("ours.co", isa::make_code_object(source, "probe.s"));
  test::run_process({test::llvm_tool("llvm-mc"), "-triple=amdgcn-amd-amdhsa", "-mcpu=gfx90a", "-filetype=obj", "-o",
                     folder.path("a.o")},
                    source);
  ASSERT_EQ(
      test::run_process({test::llvm_tool("ld.lld"), "-shared", folder.path("a.o"), "-o", folder.path("lld.co")}).status,
      0);

  const auto view = [](const std::string& file, const std::string& options, const std::string& filter) {
    const test::Outcome shown =
        test::run_process({"sh", "-c", test::llvm_tool("llvm-readelf") + " " + options + " \"$0\" | " + filter, file});
    EXPECT_EQ(shown.err, "");
    EXPECT_NE(shown.out, "");
    return shown.out;
  };
  const std::pair<const char*, const char*> views[] = {
      {"--file-header", "grep -E 'Magic|Type|Machine|Flags'"},
      {"--notes", "cat"},
      {"--hash-symbols", "awk '/GLOBAL/ {print $4, $5, $6, $9}' | sort -u"},
      {"--dyn-relocations", "grep -o 'R_AMDGPU[A-Z0-9_]*'"},
      {"--hex-dump=.text", "awk '/^0x/ {print $2}'"},
  };
  for (const auto& [options, filter] : views) {
    EXPECT_EQ(view(ours, options, filter), view(folder.path("lld.co"), options, filter)) << options;
  }
}

}  // namespace
}  // namespace gcnsim::probe
