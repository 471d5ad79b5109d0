// Layouts are those of LLVM's AMDGPUUsage ("Kernel Descriptor") and AMDKernelCodeT.h.

#include "isa/reader/descriptors.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "isa/reader/metadata.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

// Registers in .AMDGPU.config, by byte address, and in PAL's metadata, by dword address.
constexpr uint32_t kConfigRsrc1 = 0xb848;
constexpr uint32_t kConfigRsrc2 = 0xb84c;
constexpr uint32_t kConfigScratch = 0xb860;
constexpr uint32_t kConfigSpilledVgprs = 0x8;  // ends a function's record
constexpr uint32_t kPalRsrc1 = kConfigRsrc1 / 4;
constexpr uint32_t kPalRsrc2 = kConfigRsrc2 / 4;
constexpr uint32_t kPalNote = 12;
constexpr uint32_t kPalDocumentNote = 32;
constexpr uint32_t kScratchGranule = 16;  // bytes a lane

constexpr uint16_t kDispatchPointer = 1 << 1;
constexpr uint16_t kKernargPointer = 1 << 3;
constexpr uint16_t kDynamicStack = 1 << 11;

uint32_t field(uint32_t word, int low, int width) { return word >> low & ((1U << width) - 1); }

uint32_t lds_in_rsrc2(uint32_t rsrc2, const Target& target) {
  return field(rsrc2, 15, 9) * target.features().lds_granule;
}

KernelEntry read_descriptor(const ImageSymbol& symbol, std::string_view bytes, uint32_t version) {
  const Descriptor descriptor{
      .code_object_version = std::max(version, 3U),
      .lds_bytes = value_at<uint32_t>(bytes, 0),
      .scratch_bytes = value_at<uint32_t>(bytes, 4),
      .kernarg_bytes = value_at<uint32_t>(bytes, 8),
      .rsrc1 = value_at<uint32_t>(bytes, 48),
      .rsrc2 = value_at<uint32_t>(bytes, 52),
      .rsrc3 = value_at<uint32_t>(bytes, 44),
      .properties = value_at<uint16_t>(bytes, 56),
      .kernarg_preload = value_at<uint16_t>(bytes, 58),
  };
  const uint64_t start = symbol.address + value_at<uint64_t>(bytes, 16);
  const uint64_t header = field(descriptor.kernarg_preload, 0, 7) != 0 ? kHeaderBytes : 0;
  return {symbol.name.substr(0, symbol.name.size() - 3), descriptor, start, start + header, symbol.address};
}

KernelEntry read_v2_header(std::string name, uint64_t address, std::string_view bytes, Abi abi) {
  const auto properties = value_at<uint32_t>(bytes, 56);
  const Descriptor descriptor{
      .abi = abi,
      .code_object_version = 2,
      .lds_bytes = value_at<uint32_t>(bytes, 64),
      .scratch_bytes = value_at<uint32_t>(bytes, 60),
      .kernarg_bytes = value_at<uint32_t>(bytes, 72),
      .rsrc1 = value_at<uint32_t>(bytes, 48),
      .rsrc2 = value_at<uint32_t>(bytes, 52),
      .properties =
          static_cast<uint16_t>(field(properties, 0, 7) | (field(properties, 20, 1) != 0 ? kDynamicStack : 0)),
  };
  return {std::move(name),
          descriptor,
          address,
          address + value_at<uint64_t>(bytes, 16),
          0,
          value_at<uint16_t>(bytes, 84),
          value_at<uint16_t>(bytes, 86)};
}

void add_v2_kernels(const ElfFile& file, const Image& image, const Assembly* assembly,
                    std::vector<KernelEntry>& kernels) {
  std::set<uint64_t> headers;
  if (assembly != nullptr) {
    for (const Statement& statement : assembly->statements) {
      if (statement.facts.kind != Statement::Kind::v2_header || statement.facts.section == 0) continue;
      headers.insert(image.section_addresses[statement.facts.section] + statement.facts.offset);
    }
  }
  const Abi abi = file.find_section(".AMDGPU.config") != nullptr ? Abi::mesa : Abi::hsa;
  if (assembly == nullptr || abi == Abi::mesa) {  // the Listing of a Mesa binary has its headers as data
    for (const ImageSymbol& symbol : image.symbols) {
      if (symbol.kind == ElfSymbol::Kind::v2_kernel && value_at<uint32_t>(image.bytes_at(symbol.address), 0) == 1)
        headers.insert(symbol.address);
    }
  }
  for (const uint64_t address : headers) {
    const ImageSymbol* symbol = image.symbol_before(address);
    const bool named = symbol != nullptr && symbol->address == address;
    kernels.push_back(read_v2_header(named ? symbol->name : fmt::format("kernel{}", kernels.size()), address,
                                     image.bytes_at(address), abi));
  }
}

std::vector<const ImageSymbol*> functions_of(const Image& image) {
  std::vector<const ImageSymbol*> functions;
  for (const ImageSymbol& symbol : image.symbols) {
    if (symbol.starts_code() && (functions.empty() || functions.back()->address != symbol.address))
      functions.push_back(&symbol);
  }
  return functions;
}

// The section holds one record of register and value pairs for each function, in order.
void add_clover_kernels(std::string_view config, const Image& image, const Target& target,
                        std::vector<KernelEntry>& kernels) {
  const std::vector<const ImageSymbol*> functions = functions_of(image);
  size_t function = 0;
  Descriptor descriptor{.abi = Abi::clover};
  for (size_t at = 0; at + 8 <= config.size() && function < functions.size(); at += 8) {
    const auto key = value_at<uint32_t>(config, at);
    const auto value = value_at<uint32_t>(config, at + 4);
    if (key == kConfigRsrc1) descriptor.rsrc1 = value;
    if (key == kConfigRsrc2) descriptor.rsrc2 = value;
    if (key == kConfigScratch) descriptor.scratch_bytes = field(value, 12, 13) * kScratchGranule;
    if (key != kConfigSpilledVgprs && at + 16 <= config.size()) continue;
    const ImageSymbol& symbol = *functions[function++];
    if (descriptor.rsrc2 != 0) {
      descriptor.lds_bytes = std::max(lds_in_rsrc2(descriptor.rsrc2, target), image.lds_bytes);
      descriptor.properties = kKernargPointer | (field(descriptor.rsrc2, 1, 5) >= 4 ? kDispatchPointer : 0);
      kernels.push_back({symbol.name, descriptor, symbol.address, symbol.address});
    }
    descriptor = {.abi = Abi::clover};
  }
}

std::optional<uint32_t> find_pal_register(const ElfFile& file, uint32_t number) {
  for (const ElfNote& note : file.notes) {
    if (note.type == kPalDocumentNote) {
      if (const auto value = pal_register(note.bytes, number)) return value;
    }
    for (size_t at = 0; note.type == kPalNote && at + 8 <= note.bytes.size(); at += 8) {
      if (value_at<uint32_t>(note.bytes, at) == number) return value_at<uint32_t>(note.bytes, at + 4);
    }
  }
  return std::nullopt;
}

// A pipeline has one compute shader.
void add_pal_kernel(const ElfFile& file, const Image& image, const Target& target, std::vector<KernelEntry>& kernels) {
  const std::optional<uint32_t> rsrc1 = find_pal_register(file, kPalRsrc1);
  const std::vector<const ImageSymbol*> functions = functions_of(image);
  if (!rsrc1 || functions.empty()) return;
  const uint32_t rsrc2 = find_pal_register(file, kPalRsrc2).value_or(0);
  const auto main = std::ranges::find(functions, "_amdgpu_cs_main", &ImageSymbol::name);
  const ImageSymbol& symbol = main != functions.end() ? **main : *functions.back();
  const Descriptor descriptor{
      .abi = Abi::pal, .lds_bytes = lds_in_rsrc2(rsrc2, target), .rsrc1 = *rsrc1, .rsrc2 = rsrc2};
  kernels.push_back({symbol.name, descriptor, symbol.address, symbol.address});
}

uint32_t addressable_sgprs(const Target& target) { return target.features().addressable_sgprs; }

class DirectiveBlock {
 public:
  void add(std::string_view name, uint32_t value, bool supported = true) {
    if (supported) text += fmt::format("\t\t.amdhsa_{} {}\n", name, value);
  }
  std::string text;
};

void add_launch_fields(DirectiveBlock& block, const Descriptor& descriptor, const Target& target) {
  const bool architected_scratch = target.features().architected_scratch;
  struct UserItem {
    const char* name;
    uint32_t sgprs;
    bool for_scratch;
  };
  constexpr UserItem kItems[] = {
      {"private_segment_buffer", 4, true}, {"dispatch_ptr", 2, false}, {"queue_ptr", 2, false},
      {"kernarg_segment_ptr", 2, false},   {"dispatch_id", 2, false},  {"flat_scratch_init", 2, true},
      {"private_segment_size", 1, false}};
  uint32_t implied = field(descriptor.kernarg_preload, 0, 7);
  for (int bit = 0; const UserItem& item : kItems) {
    const uint32_t enabled = field(descriptor.properties, bit++, 1);
    block.add(fmt::format("user_sgpr_{}", item.name), enabled, !item.for_scratch || !architected_scratch);
    implied += enabled * item.sgprs;
  }
  block.add("user_sgpr_kernarg_preload_length", field(descriptor.kernarg_preload, 0, 7),
            target.features().unified_registers);
  block.add("user_sgpr_kernarg_preload_offset", field(descriptor.kernarg_preload, 7, 9),
            target.features().unified_registers);
  block.add("user_sgpr_count", std::max(field(descriptor.rsrc2, 1, 5), implied));
  block.add("uses_dynamic_stack", 1, (descriptor.properties & kDynamicStack) != 0);
  block.add(architected_scratch ? "enable_private_segment" : "system_sgpr_private_segment_wavefront_offset",
            field(descriptor.rsrc2, 0, 1));
  for (int bit = 7; const char* name : {"id_x", "id_y", "id_z", "info"}) {
    block.add(fmt::format("system_sgpr_workgroup_{}", name), field(descriptor.rsrc2, bit++, 1));
  }
  block.add("system_vgpr_workitem_id", field(descriptor.rsrc2, 11, 2));
}

void add_register_fields(DirectiveBlock& block, const Kernel& kernel, const Target& target) {
  const RegisterCounts& counts = kernel.registers;
  const uint32_t accum_offset =
      is_hsa_v2(kernel) ? (counts.vgprs + 3) / 4 * 4 : 4 * (field(kernel.descriptor->rsrc3, 0, 6) + 1);
  block.add("next_free_vgpr",
            target.features().unified_registers && counts.agprs != 0 ? accum_offset + counts.agprs : counts.vgprs);
  block.add("next_free_sgpr", counts.sgprs);
  block.add("accum_offset", accum_offset, target.features().unified_registers);
  block.add("tg_split", field(kernel.descriptor->rsrc3, 16, 1), target.features().unified_registers);
  block.add("reserve_vcc", counts.reserved_sgprs != 0 ? 1 : 0);
  block.add("reserve_flat_scratch", counts.reserved_sgprs >= reserved_sgprs(target, true, true) ? 1 : 0,
            target.features().flat && !target.features().architected_scratch);
}

void add_mode_fields(DirectiveBlock& block, const Descriptor& descriptor, const Target& target) {
  for (int bit = 12; const char* name : {"round_mode_32", "round_mode_16_64", "denorm_mode_32", "denorm_mode_16_64"}) {
    block.add(fmt::format("float_{}", name), field(descriptor.rsrc1, bit, 2));
    bit += 2;
  }
  block.add("dx10_clamp", field(descriptor.rsrc1, 21, 1));
  block.add("ieee_mode", field(descriptor.rsrc1, 23, 1));
  block.add("fp16_overflow", field(descriptor.rsrc1, 26, 1), target.features().fp16_overflow_mode);
  for (int bit = 24; const char* name : {"fp_ieee_invalid_op", "fp_denorm_src", "fp_ieee_div_zero", "fp_ieee_overflow",
                                         "fp_ieee_underflow", "fp_ieee_inexact", "int_div_zero"}) {
    block.add(fmt::format("exception_{}", name), 1, field(descriptor.rsrc2, bit++, 1) != 0);
  }
}

}  // namespace

std::vector<KernelEntry> find_kernel_entries(const ElfFile& file, const Image& image, const Assembly* assembly,
                                             const Target& target, const std::string& path) {
  std::vector<KernelEntry> kernels;
  for (const ImageSymbol& symbol : image.symbols) {
    const std::string_view bytes = image.bytes_at(symbol.address);
    if (symbol.name.ends_with(".kd") && bytes.size() >= kDescriptorBytes)
      kernels.push_back(read_descriptor(symbol, bytes, file.code_object_version));
  }
  add_v2_kernels(file, image, assembly, kernels);
  const ElfSection* config = file.find_section(".AMDGPU.config");
  if (kernels.empty() && config != nullptr) add_clover_kernels(config->bytes, image, target, kernels);
  if (kernels.empty()) add_pal_kernel(file, image, target, kernels);
  for (const KernelEntry& kernel : kernels) {
    const Segment* segment = image.segment_at(kernel.entry);
    if (segment != nullptr && segment->executable && kernel.entry % 4 == 0 && kernel.symbol >= segment->address &&
        kernel.symbol <= kernel.entry)
      continue;
    const Segment* start = image.segment_at(kernel.symbol);
    if (kernel.entry > kernel.symbol && start != nullptr && start->executable) {
      throw InputError({path}, fmt::format("kernel '{}' is entered {} bytes after its label, past the end of its code; "
                                           "a kernel that preloads arguments must start with a header of that size",
                                           kernel.name, kernel.entry - kernel.symbol));
    }
    throw InputError(
        {path},
        fmt::format("kernel '{0}' has a descriptor but no code; put the label '{0}:' before its first instruction",
                    kernel.name));
  }
  std::ranges::stable_sort(kernels, {}, &KernelEntry::entry);
  return kernels;
}

uint32_t reserved_sgprs(const Target& target, bool vcc, bool flat_scratch) {
  if (!target.features().xnack_mask_registers) return flat_scratch && target.features().flat ? 4 : vcc ? 2 : 0;
  if (flat_scratch || target.features().architected_scratch) return 6;
  return target.may_replay() ? 4 : vcc ? 2 : 0;
}

RegisterCounts allocated_registers(const KernelEntry& kernel, const Target& target, const RegisterCounts& named,
                                   const DeclaredRegisters::Counts* declared) {
  const Descriptor& descriptor = kernel.descriptor;
  RegisterCounts counts;
  counts.vgprs =
      std::max((field(descriptor.rsrc1, 0, 6) + 1) * (target.features().unified_registers ? 8 : 4), kernel.v2_vgprs);
  if (declared != nullptr && declared->vgprs >= 0) counts.vgprs = declared->vgprs;
  if (target.features().separate_agprs && named.agprs != 0) counts.agprs = counts.vgprs;
  if (const uint32_t first_agpr = 4 * (field(descriptor.rsrc3, 0, 6) + 1);
      target.features().unified_registers && kernel.descriptor_address != 0 && counts.vgprs > first_agpr) {
    counts.agprs = counts.vgprs - first_agpr;
    counts.vgprs = first_agpr;
  }
  if (declared != nullptr && declared->sgprs >= 0) {
    counts.sgprs = declared->sgprs;
    counts.reserved_sgprs = reserved_sgprs(target, declared->vcc != 0, declared->flat_scratch != 0);
    return counts;
  }
  const uint32_t total = std::max((field(descriptor.rsrc1, 6, 4) + 1) * 8, kernel.v2_sgprs);
  counts.reserved_sgprs = reserved_sgprs(target, true, true);
  while (counts.reserved_sgprs != 0 && named.sgprs + counts.reserved_sgprs > total) counts.reserved_sgprs -= 2;
  counts.sgprs = std::min(total - counts.reserved_sgprs, addressable_sgprs(target));
  return counts;
}

std::string descriptor_text(const Kernel& kernel, const Target& target) {
  const Descriptor& descriptor = *kernel.descriptor;
  if (descriptor.abi == Abi::pal) {
    return fmt::format(
        "\t.amdgpu_pal_metadata\n---\namdpal.pipelines:\n  - .registers:\n      {:#x}: {:#x}\n      {:#x}: "
        "{:#x}\n...\n\t.end_amdgpu_pal_metadata",
        kPalRsrc1, descriptor.rsrc1, kPalRsrc2, descriptor.rsrc2);
  }
  if (descriptor.abi == Abi::clover) {
    return fmt::format("\t.long {:#x}, {:#x}, {:#x}, {:#x}, {:#x}, {:#x}, {:#x}, 0", kConfigRsrc1, descriptor.rsrc1,
                       kConfigRsrc2, descriptor.rsrc2, kConfigScratch, descriptor.scratch_bytes / kScratchGranule << 12,
                       kConfigSpilledVgprs);
  }
  DirectiveBlock block;
  block.add("group_segment_fixed_size", descriptor.lds_bytes);
  block.add("private_segment_fixed_size", descriptor.scratch_bytes);
  block.add("kernarg_size", descriptor.kernarg_bytes);
  add_launch_fields(block, descriptor, target);
  add_register_fields(block, kernel, target);
  add_mode_fields(block, descriptor, target);
  return fmt::format("\t.amdhsa_kernel {}\n{}\t.end_amdhsa_kernel", quoted_symbol(kernel.name), block.text);
}

}  // namespace gcnsim::isa::reader
