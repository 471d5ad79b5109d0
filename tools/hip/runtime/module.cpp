#include "tools/hip/runtime/module.hpp"

#include <elf.h>

#include <algorithm>
#include <cstring>

#include "isa/reader/data_object.hpp"
#include "scheduler/emit/writer.hpp"

namespace gcnsim::hip {
namespace {

template <class T>
T field_at(const char* bytes, uint64_t offset) {
  T value;
  std::memcpy(&value, bytes + offset, sizeof value);
  return value;
}

uint64_t elf_size(const char* bytes) {
  const auto header = field_at<Elf64_Ehdr>(bytes, 0);
  uint64_t size = header.e_shoff + uint64_t{header.e_shnum} * sizeof(Elf64_Shdr);
  for (uint32_t i = 0; i < header.e_shnum; ++i) {
    const auto section = field_at<Elf64_Shdr>(bytes, header.e_shoff + i * sizeof(Elf64_Shdr));
    if (section.sh_type != SHT_NOBITS) size = std::max(size, section.sh_offset + section.sh_size);
  }
  return size;
}

// After the magic come a count and, for each entry, an offset, a size and a name with its length.
uint64_t bundle_size(const char* bytes, uint64_t magic_size) {
  uint64_t at = magic_size + 8;
  uint64_t size = 0;
  for (auto count = field_at<uint64_t>(bytes, magic_size); count != 0; --count) {
    size = std::max(size, field_at<uint64_t>(bytes, at) + field_at<uint64_t>(bytes, at + 8));
    at += 24 + field_at<uint64_t>(bytes, at + 16);
  }
  return std::max(size, at);
}

}  // namespace

std::string_view Module::image_at(const void* start, const std::string& name) {
  const auto* bytes = static_cast<const char*>(start);
  const auto starts_with = [&](std::string_view magic) { return std::strncmp(bytes, magic.data(), magic.size()) == 0; };
  constexpr std::string_view kBundleMagic = "__CLANG_OFFLOAD_BUNDLE__";
  if (starts_with(ELFMAG) && bytes[EI_CLASS] == ELFCLASS64) return {bytes, elf_size(bytes)};
  if (starts_with(kBundleMagic)) return {bytes, bundle_size(bytes, kBundleMagic.size())};
  if (!starts_with("CCOB")) throw InputError({name}, "this is neither a code object nor an offload bundle");
  const auto version = field_at<uint16_t>(bytes, 4);
  if (version < 2) {
    throw InputError({name}, "this compressed bundle does not state its size; build it without --offload-compress");
  }
  return {bytes, version == 2 ? field_at<uint32_t>(bytes, 8) : field_at<uint64_t>(bytes, 8)};
}

isa::CodeObject Module::code_object(const std::optional<isa::Target>& target) const {
  std::vector<isa::CodeObject> objects = isa::find_code_objects(image_, name_, {.target = target});
  if (objects.empty()) throw InputError({name_}, "this is not a code object; build one with `hipcc --genco`");
  return std::move(objects.front());
}

void Module::load(const sim::Gpu& gpu, uint64_t address, isa::Memory& memory) {
  options_ = {.target = gpu.target, .load_address = address, .trusted = true};
  const isa::CodeObject object = code_object(gpu.target);
  isa::Program read = isa::kernel_names(object, name_).empty() ? isa::read_data_object(object, name_, options_)
                                                               : isa::read_program(object.bytes, name_, options_);
  session_ = tools::session_of({.program = std::move(read), .gpu = gpu});
  sim::load_program(program(), memory);
  for (const auto& [symbol, storage] : managed_) {
    const isa::Symbol* pointer = find_variable(symbol);
    if (pointer == nullptr) continue;
    const isa::Memory::Region& region = *memory.find(pointer->address, false);
    std::memcpy(region.bytes + (pointer->address - region.address), &storage, sizeof storage);
  }
}

void Module::unload(isa::Memory& memory) {
  if (!session_) return;
  for (const isa::Segment& segment : program().segments) memory.release(segment.address);
  for (auto& [symbol, function] : functions_) function = {this, symbol, function.launches};
  session_.reset();
}

uint64_t Module::extent() const {
  constexpr uint64_t kSpacing = 1 << 20;
  if (program().segments.empty()) return kSpacing;
  const isa::Segment& last = program().segments.back();
  return ((last.address + last.size - options_.load_address) / kSpacing + 2) * kSpacing;
}

const isa::Kernel* Module::find_kernel(std::string_view symbol) const {
  const auto found = std::ranges::find(program().kernels, symbol, &isa::Kernel::name);
  return found == program().kernels.end() || found->is_snippet() ? nullptr : &*found;
}

const isa::Symbol* Module::find_variable(std::string_view symbol) const {
  const auto found = std::ranges::find(program().symbols, symbol, &isa::Symbol::name);
  return found == program().symbols.end() || found->kind != isa::Symbol::Kind::data ? nullptr : &*found;
}

std::string Module::listing(const isa::Kernel& kernel) const {
  isa::ReadOptions options = options_;
  options.kernel = kernel.name;
  options.list_one_kernel = true;
  isa::Listing listing;
  isa::read_program(code_object(options.target).bytes, name_, options, &listing);
  return scheduler::text_of(listing);
}

Function& Module::function(const std::string& symbol) {
  return functions_.try_emplace(symbol, Function{this, symbol}).first->second;
}

bool leaves_its_code(const isa::Program& program, const isa::Kernel& kernel) {
  const auto leaves = [&](const isa::Instruction& instruction) {
    const isa::Control control = instruction.opcode->control;
    const uint32_t target = instruction.target;
    return control == isa::Control::call || control == isa::Control::indirect_jump ||
           (target != isa::kNoInstruction && (target < kernel.begin || target >= kernel.end));
  };
  return std::any_of(program.code.begin() + kernel.begin, program.code.begin() + kernel.end, leaves);
}

isa::Program isolate(const isa::Program& program, const isa::Kernel& kernel) {
  isa::Program alone{.path = program.path,
                     .target = program.target,
                     .code = {program.code.begin() + kernel.begin, program.code.begin() + kernel.end},
                     .origins = {program.origins.begin() + kernel.begin, program.origins.begin() + kernel.end},
                     .kernels = {kernel}};
  for (isa::Instruction& instruction : alone.code) {
    if (instruction.target != isa::kNoInstruction) instruction.target -= kernel.begin;
  }
  alone.kernels[0].begin = 0;
  alone.kernels[0].end = alone.code.size();
  return alone;
}

sim::Launch on_program(sim::Launch launch, const isa::Program& program) {
  launch.lds_bytes += program.kernels.front().descriptor->lds_bytes - launch.kernel->descriptor->lds_bytes;
  launch.program = &program;
  launch.kernel = &program.kernels.front();
  return launch;
}

}  // namespace gcnsim::hip
