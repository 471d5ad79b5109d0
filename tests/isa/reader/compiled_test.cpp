// What clang, lld and llvm-objdump really produce.

#include <fmt/format.h>

#include <set>

#include "isa/control_flow.hpp"
#include "tests/isa/reader/reading.hpp"

namespace gcnsim::test {
namespace {

const std::string kRocrand = "/usr/lib/x86_64-linux-gnu/librocrand.so.1";

std::set<uint64_t> pc_relative_addresses(const isa::Program& program) {
  std::set<uint64_t> addresses;
  for (uint32_t i = 0; i < program.code.size(); ++i) {
    if (program.code[i].opcode->control == isa::Control::read_pc)
      addresses.insert(isa::address_sequence(program, i).address);
  }
  return addresses;
}

// The stage at which clang stops: assembly, an object, or a linked code object.
class Stages : public testing::TestWithParam<std::string> {};

TEST_P(Stages, HaveTheSameKernelsDataAndCalls) {
  const std::string file = compile("linked.cl", {"-mcpu=gfx900", "-g", GetParam()});
  const isa::Program program = read(file);
  EXPECT_THAT(kernel_names_of(program), ElementsAre("look_up", "stage"));
  const isa::Kernel& look_up = program.kernels[0];
  EXPECT_EQ(look_up.required_block, (std::array<uint32_t, 3>{64, 1, 1}));
  EXPECT_EQ(look_up.parameters[0].name, "y");
  EXPECT_TRUE(look_up.parameters[0].is_restrict);
  EXPECT_EQ(look_up.parameters[1].name, "n");
  EXPECT_EQ(program.kernels[1].descriptor->lds_bytes, 256);
  EXPECT_EQ(program.kernels[1].parameters[1].kind, "dynamic_shared_pointer");

  const auto address = [&](const char* name) { return symbol_of(program, name).address; };
  EXPECT_EQ(memory_at(program, address("primes") + 28, 4), 19);
  EXPECT_EQ(memory_at(program, address("counter"), 4), 40);
  EXPECT_EQ(memory_at(program, address("tables") + 8, 8), address("squares") + 4);
  EXPECT_EQ(symbol_of(program, "zeroed").size, 400);
  const std::set<uint64_t> reached = pc_relative_addresses(program);
  EXPECT_THAT(reached, testing::IsSupersetOf({address("primes"), address("prime"), address("tables")}));
  const auto holds_counter = [&](uint64_t slot) { return memory_at(program, slot, 8) == address("counter"); };
  EXPECT_THAT(reached, Contains(testing::Truly(holds_counter)));
  expect_round_trip(file);
}

INSTANTIATE_TEST_SUITE_P(Compiled, Stages, testing::Values("-S", "-c", "-shared"),
                         [](const auto& tested) { return tested.param.substr(1); });

TEST(Compiled, AssemblyIsItsOwnListing) {
  for (const char* target : {"gfx600", "gfx90a:xnack+"}) {
    const std::string text = compile("plain.cl", {"-S", "-g", std::string("-mcpu=") + target, "-cl-std=CL1.2"});
    EXPECT_EQ(listing_of(text), text);
  }
}

TEST(Compiled, EveryAbiHasItsDescriptor) {
  for (const auto& [triple, abi] : {std::pair{"amdgcn--", isa::Abi::clover}, {"amdgcn-mesa-mesa3d", isa::Abi::mesa}}) {
    for (const char* stage : {"-S", "-c"}) {
      const std::string file = compile("plain.cl", {"-target", triple, "-mcpu=gfx803", stage});
      const isa::Program program = read(file, on("gfx803"));
      EXPECT_EQ(program.find_kernel("scale").descriptor->abi, abi);
      EXPECT_EQ(program.find_kernel("scale").descriptor->lds_bytes, 512);
      expect_round_trip(file, on("gfx803"), "test.s", triple);
    }
  }
  for (const char* stage : {"-S", "-c"}) {
    const std::string file = compile("shader.ll", {"-target", "amdgcn-amd-amdpal", "-mcpu=gfx900", stage});
    EXPECT_EQ(read(file).kernels[0].descriptor->abi, isa::Abi::pal);
    expect_round_trip(file, {}, "test.s", "amdgcn-amd-amdpal");
  }
}

TEST(Compiled, AKernelWithPreloadedArgumentsBeginsPastItsHeader) {
  for (const char* stage : {"-S", "-shared"}) {
    const std::string file = compile("plain.cl", {"-mcpu=gfx942", "-mllvm", "-amdgpu-kernarg-preload-count=2", stage});
    const isa::Program program = read(file);
    EXPECT_EQ(program.code[program.kernels[0].begin].address, symbol_of(program, "scale").address + 256);
    expect_round_trip(file);
  }
}

TEST(Compiled, AListingOfOneKernelHoldsWhatItRefersTo) {
  const std::string file = compile("linked.cl", {"-mcpu=gfx90a", "-shared"});
  const isa::Program whole = read(file);
  const std::string stage = listing_of(file, {.kernel = "stage", .list_one_kernel = true});
  EXPECT_THAT(stage, AllOf(HasSubstr("squares:"), Not(HasSubstr("prime")), Not(HasSubstr("look_up"))));
  const isa::Program look_up = read(listing_of(file, {.kernel = "look_up", .list_one_kernel = true}));
  EXPECT_THAT(kernel_names_of(look_up), ElementsAre("look_up"));
  EXPECT_THAT(pc_relative_addresses(look_up), Contains(symbol_of(look_up, "prime").address));
  EXPECT_EQ(memory_at(look_up, memory_at(look_up, symbol_of(whole, "tables").address + 8, 8), 4), 1);
}

TEST(Compiled, AFullObjdumpListingHasTheCodeOfItsObject) {
  const TemporaryFolder folder;
  const std::string file = compile("linked.cl", {"-mcpu=gfx90a", "-g", "-shared"});
  const isa::Program binary = read(file);
  for (const char* flag : {"-d", "-S", "--symbolize-operands"}) {
    const std::string text = tool({"llvm-objdump-19", "-d", flag, folder.write("a.co", file)});
    const isa::Program program = read(text, on("gfx90a"));
    EXPECT_THAT(kernel_names_of(program), ElementsAre("look_up", "stage"));
    ASSERT_EQ(program.code.size(), binary.code.size());
    for (size_t i = 0; i < binary.code.size(); ++i) {
      ASSERT_EQ(program.code[i].words[0], binary.code[i].words[0]);
      ASSERT_EQ(program.code[i].target, binary.code[i].target);
    }
    EXPECT_THAT(pc_relative_addresses(program), Contains(symbol_of(program, "prime").address));
    expect_round_trip(text);
  }
}

std::string compile_hip(const std::string& kernel, std::vector<std::string> flags) {
  flags.insert(flags.end(), {"-target", "x86_64-linux-gnu", "-fPIC", "-DKERNEL=" + kernel, "--offload-arch=gfx803",
                             "--offload-arch=gfx90a:xnack-", "--offload-arch=gfx1030"});
  return compile("templates.hip", flags);
}

TEST(Containers, ABundleGivesTheCodeForTheTarget) {
  for (const char* form : {"--no-offload-compress", "--offload-compress", "-S"}) {
    const std::string bundle = compile_hip("fill", {"--cuda-device-only", "--gpu-bundle-output", form});
    EXPECT_EQ(read(bundle, on("gfx803")).target.processor, "gfx803");
    EXPECT_EQ(to_string(read(bundle, on("gfx90a")).target), "gfx90a:xnack-");
    EXPECT_EQ(read(bundle).find_kernel("fill<long>").parameters[1].size, 8);
    EXPECT_THAT(refusal(bundle, on("gfx942")), HasSubstr("gfx942"));
  }
}

TEST(Containers, ALibraryListsItsKernelsWhenAChoiceIsNeeded) {
  const TemporaryFolder folder;
  tool({"ld.lld-19", "-shared", folder.write("a.o", compile_hip("first", {"-c"})),
        folder.write("b.o", compile_hip("second", {"-c"})), "-o", folder.path("lib.so")});
  const std::string library = file_content(folder.path("lib.so"));
  EXPECT_EQ(isa::find_code_objects(library, "lib.so").size(), 2);
  EXPECT_THAT(refusal(library), AllOf(HasSubstr("4 kernels"), HasSubstr("void second<float>(float*, float)")));
  EXPECT_THAT(kernel_names_of(read(library, {.kernel = "second<long>"})), testing::Each(HasSubstr("second")));
}

TEST(Containers, WhatCannotBeReadIsRefusedByName) {
  EXPECT_THAT(refusal(compile("plain.cl", {"-mcpu=gfx701", "-c"})), HasSubstr("cannot disassemble gfx6 or gfx7"));
  EXPECT_THAT(refusal(compile("plain.cl", {"-mcpu=gfx1100", "-c"})), HasSubstr("'gfx1100' is an RDNA target"));
  EXPECT_THAT(refusal(compile("plain.cl", {"-emit-llvm", "-c"})), HasSubstr("bitcode"));
  EXPECT_THAT(refusal(file_content("/bin/sh")), HasSubstr("embeds no HIP code"));
  const std::string object = compile("plain.cl", {"-mcpu=gfx900", "-shared"});
  EXPECT_THAT(refusal(object, on("gfx906")), HasSubstr("--gpu gfx900"));
  for (size_t size = 20; size < object.size(); size += 97)
    EXPECT_THAT(refusal(object.substr(0, size)), HasSubstr("truncated")) << size;
}

class Rocrand : public testing::TestWithParam<std::string> {};

TEST_P(Rocrand, EveryCodeObjectRoundTrips) {
  const isa::MappedFile library(kRocrand);
  size_t kernels = 0;
  for (const isa::CodeObject& object : isa::find_code_objects(library.bytes(), kRocrand, on(GetParam()))) {
    const size_t count = isa::kernel_names(object, kRocrand).size();
    if (count != 0) expect_round_trip(object.bytes);
    kernels += count;
  }
  EXPECT_EQ(kernels, 80);
}

INSTANTIATE_TEST_SUITE_P(Reader, Rocrand, testing::Values("gfx803", "gfx900", "gfx906", "gfx908", "gfx90a"),
                         [](const auto& tested) { return tested.param; });

}  // namespace
}  // namespace gcnsim::test
