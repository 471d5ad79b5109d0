#include <fmt/format.h>
#include <gmock/gmock.h>

#include "isa/reader/elf.hpp"
#include "isa/reader/linker.hpp"
#include "isa/target.hpp"
#include "tests/isa/reader/reading.hpp"
#include "tests/support/process.hpp"
#include "tools/hardware/probe/suite.hpp"

namespace gcnsim::isa::reader {
namespace {

std::string empty_object(std::string_view processor) {
  return test::run_process({test::assembler_for(parse_target(processor)), "-triple=amdgcn-amd-amdhsa",
                            fmt::format("-mcpu={}", processor), "-filetype=obj"})
      .out;
}

TEST(Processors, AnObjectNamesTheOneThatItWasBuiltFor) {
  for (const Target& target : targets())
    EXPECT_EQ(elf_target_name(empty_object(target.processor), "a.o"), target.processor);
}

TEST(Processors, ACodeObjectIsMadeForTheOneThatTheTextNames) {
  for (const char* processor : {"gfx940", "gfx941", "gfx942", "gfx950"}) {
    const Target target = parse_target(processor);
    const std::string source = probe::probe_source(probe::probe_suite(target).front(), target);
    EXPECT_EQ(elf_target_name(make_code_object(source, "a.s"), "a.co"), processor);
  }
}

TEST(Processors, EveryMachineNumberGetsAName) {
  constexpr size_t kFlagsOffset = 48;
  std::string object = empty_object("gfx803");
  const auto name_of = [&](int machine) {
    object[kFlagsOffset] = static_cast<char>(machine);
    return elf_target_name(object, "a.o");
  };
  for (int machine = 0; machine < 256; ++machine) {
    EXPECT_THAT(name_of(machine),
                testing::AnyOf(testing::StartsWith("gfx"), fmt::format("AMDGPU machine {:#x}", machine)));
  }
  EXPECT_EQ(name_of(0x4f), "gfx950");
  EXPECT_EQ(name_of(0x5f), "gfx9-4-generic");
}

}  // namespace
}  // namespace gcnsim::isa::reader
