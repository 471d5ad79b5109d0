#include "sim/gpu.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "sim/gpu_figures.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using testing::HasSubstr;

std::string description_error(const std::string& yaml) {
  const TemporaryFolder folder;
  try {
    sim::load_gpu(folder.write("card.yaml", yaml));
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(GpuDescription, EveryFigureOfEveryGpuSaysWhereItComesFrom) {
  for (const std::string& name : sim::gpu_names()) {
    sim::Gpu gpu = sim::load_gpu(name);
    for (const sim::Figure& figure : sim::figures(gpu)) {
      ASSERT_TRUE(gpu.provenance.contains(figure.key)) << name << " lacks " << figure.key;
      EXPECT_NE(gpu.provenance.find(figure.key)->second.source, "no source given") << name << " " << figure.key;
    }
  }
}

TEST(GpuDescription, ACopyReadsBackTheSame) {
  const TemporaryFolder folder;
  for (const std::string& name : sim::gpu_names()) {
    const std::string yaml = sim::to_yaml(sim::load_gpu(name));
    EXPECT_EQ(sim::to_yaml(sim::load_gpu(folder.write("copy.yaml", yaml))), yaml);
  }
}

TEST(GpuDescription, AShortFileTakesTheRestFromItsParentOrTarget) {
  const TemporaryFolder folder;
  const sim::Gpu slow =
      sim::load_gpu(folder.write("slow.yaml", "inherits: mi60\r\nclock_mhz: 900\r\nl1: {kib: 0}\r\n"));
  EXPECT_EQ(slow.name, "slow");
  EXPECT_EQ(slow.clock_mhz, 900);
  EXPECT_EQ(slow.compute_units, 64);
  EXPECT_EQ(slow.l1.kib, 0);
  EXPECT_EQ(slow.provenance.at("clock_mhz").basis, "assumed");
  EXPECT_EQ(sim::load_gpu(folder.write("fiji.yaml", "target: fiji")).clock_mhz, 1000);
}

TEST(GpuDescription, AnLlvmNameGivesThatIsaWithTheNearestTiming) {
  const sim::Gpu tonga = sim::load_gpu("tonga");
  EXPECT_EQ(tonga.target.processor, "gfx802");
  EXPECT_EQ(tonga.name, "r9-nano");
}

TEST(GpuDescription, MistakesNameTheirPlaceAndCause) {
  EXPECT_THAT(description_error("inherits: mi50\nclock_mzh: 1"),
              HasSubstr("card.yaml:2:1: error: a GPU description has no key 'clock_mzh'; did you mean 'clock_mhz'?"));
  EXPECT_THAT(description_error("inherits: mi50\nl1:\n  line_bytes: 48"),
              HasSubstr(":3:15: error: l1.line_bytes takes a power of two"));
  EXPECT_THAT(description_error("inherits: mi50\ncompute_units: many"), HasSubstr("a whole number from 1"));
  EXPECT_THAT(description_error("inherits: mi50\nl1: {line_bytes: 128}"), HasSubstr("l2.line_bytes is less"));
  EXPECT_THAT(description_error("clock_mhz: 1"), HasSubstr("needs `target` or `inherits`"));
  EXPECT_THAT(description_error("target: gfx1030"), HasSubstr("RDNA"));
  EXPECT_THAT(description_error("format: 2"), HasSubstr("newer format"));
}

TEST(GpuDescription, ARenamedKeySetsItsFigureAndARetiredOneIsPassedOver) {
  const sim::FormerKey former[] = {{"mhz", "clock_mhz"}, {"l2.banks", ""}};
  sim::Gpu gpu = sim::load_gpu("mi50");
  EXPECT_EQ(sim::assign_figure(sim::figures(gpu), "mhz", "900", {}, {}, former), "clock_mhz");
  EXPECT_EQ(gpu.clock_mhz, 900);
  EXPECT_EQ(sim::assign_figure(sim::figures(gpu), "l2.banks", "4", {}, {}, former), "");
  EXPECT_THROW(sim::assign_figure(sim::figures(gpu), "l2.bank", "4", {}, {}, former), InputError);
}

TEST(GpuDescription, AnL2LatencyUnderTheSliceNeedsASingleComputeUnit) {
  sim::Gpu gpu = sim::load_gpu("mi50");
  sim::set_figure(gpu, "l2.latency=128");
  EXPECT_NO_THROW(sim::check_figures(gpu));
  sim::set_figure(gpu, "l2.latency=127");
  EXPECT_THROW(sim::check_figures(gpu), InputError);
  sim::set_figure(gpu, "compute_units=1");
  EXPECT_NO_THROW(sim::check_figures(gpu));
}

}  // namespace
}  // namespace gcnsim::test
