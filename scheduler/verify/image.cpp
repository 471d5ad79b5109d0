// An index can take a pointer anywhere, whatever size a symbol claims, and the address that it starts from may lie
// before its table. So once the code forms any address outside itself, all sections of data are compared whole. Stored
// addresses are compared by what they name. Kernel descriptors hold register counts and distances to code, so they are
// left out unless an address leads straight into one.

#include "scheduler/verify/image.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <set>

#include "isa/check/mention.hpp"
#include "isa/operand_flow.hpp"
#include "scheduler/verify/lockstep.hpp"
#include "scheduler/verify/places.hpp"

namespace gcnsim::scheduler::proof {
namespace {

// All of a kernel's description that its results depend on. Register counts may grow.
auto launch_contract(const isa::Kernel& kernel) {
  constexpr uint32_t kRegisterGranules = 0x3ff;
  constexpr uint32_t kAccumOffset = 0x3f;
  const isa::Descriptor descriptor = kernel.descriptor.value_or(isa::Descriptor{});
  std::vector<std::tuple<std::string, uint32_t, uint32_t, uint32_t>> parameters;
  parameters.reserve(kernel.parameters.size());
  for (const isa::Parameter& own : kernel.parameters) {
    parameters.emplace_back(own.kind, own.offset, own.size, own.kind == "global_buffer" ? 0 : own.pointee_align);
  }
  return std::tuple(kernel.is_snippet(), descriptor.abi, descriptor.lds_bytes, descriptor.scratch_bytes,
                    descriptor.kernarg_bytes, descriptor.rsrc1 & ~kRegisterGranules, descriptor.rsrc2,
                    descriptor.rsrc3 & ~kAccumOffset, descriptor.properties, descriptor.kernarg_preload, parameters,
                    kernel.required_block, kernel.max_block_size);
}

class DataComparison {
 public:
  DataComparison(const Routes& input, const Routes& output)
      : sides_{{{input, Places(input, output.program())}, {output, Places(output, input.program())}}} {}

  void run() {
    for (Image& side : sides_) {
      const isa::Program& program = side.routes.program();
      for (const auto& [index, sequence] : side.routes.flow().address_sequences()) reach(side, sequence.address);
      for (const isa::Block& block : side.routes.flow().blocks()) {
        for (uint32_t index = block.begin; index < block.end; ++index) {
          if (const auto address = isa::absolute_address(program, index)) reach(side, *address);
        }
      }
      for (const isa::Segment& segment : program.segments) {
        if ((reads_data_ || depends_on_layout(side.routes)) && holds_data(side, segment)) reach(side, segment);
      }
    }
    for (const std::string& name : reached_) compare(name);
  }

 private:
  struct Image {
    const Routes& routes;
    Places places;
    std::set<const isa::Segment*> searched;
  };

  static bool is_descriptor(const isa::Symbol& symbol) { return symbol.size == 64 && symbol.name.ends_with(".kd"); }

  // A linker's own tables are loaded too, but no listing has them.
  static bool holds_data(const Image& side, const isa::Segment& segment) {
    return std::ranges::any_of(side.routes.program().symbols, [&](const isa::Symbol& symbol) {
      return symbol.address - segment.address < segment.size && !is_descriptor(symbol) && symbol.name != "_DYNAMIC";
    });
  }

  void reach(Image& side, uint64_t address) {
    const isa::Segment* segment = isa::segment_at(side.routes.program(), address);
    reads_data_ |= segment == nullptr || !segment->executable;
    if (segment == nullptr || segment->executable) return;
    for (const isa::Symbol& symbol : side.routes.program().symbols) {
      if (address - symbol.address < symbol.size && is_descriptor(symbol)) read_descriptors_.insert(symbol.name);
    }
    reach(side, *segment);
  }

  void reach(Image& side, const isa::Segment& segment) {
    if (segment.executable || !side.searched.insert(&segment).second) return;
    reached_.insert(side.places.name(segment));
    for (const auto& [offset, address] : stored_addresses(side, segment)) reach(side, address);
  }

  static std::map<uint64_t, uint64_t> stored_addresses(const Image& side, const isa::Segment& segment) {
    std::map<uint64_t, uint64_t> addresses;
    for (uint64_t offset = 0, address = 0; offset + sizeof address <= segment.bytes.size(); ++offset) {
      std::memcpy(&address, &segment.bytes[offset], sizeof address);
      if (side.places.is_place(address)) addresses[offset] = address;
    }
    return addresses;
  }

  // Its bytes up to the last that is not zero, less the addresses among them, which are listed by their offsets.
  using Contents = std::pair<std::vector<uint8_t>, std::map<uint64_t, std::string>>;

  Contents contents(const Image& side, const isa::Segment& segment) const {
    const isa::Program& program = side.routes.program();
    std::vector<uint8_t> bytes = segment.bytes;
    std::map<uint64_t, std::string> addresses;
    for (const isa::Symbol& symbol : program.symbols) {
      const uint64_t offset = symbol.address - segment.address;
      if (!is_descriptor(symbol) || read_descriptors_.contains(symbol.name) || offset >= bytes.size()) continue;
      std::fill_n(&bytes[offset], std::min(symbol.size, bytes.size() - offset), 0);
    }
    for (const auto& [offset, address] : stored_addresses(side, segment)) {
      addresses[offset] = side.places.name(address);
      std::fill_n(&bytes[offset], sizeof address, 0);
    }
    while (!bytes.empty() && bytes.back() == 0) bytes.pop_back();
    return {std::move(bytes), std::move(addresses)};
  }

  void compare(const std::string& name) const {
    std::array<const isa::Segment*, 2> segments{};
    for (size_t i = 0; i < sides_.size(); ++i) {
      for (const isa::Segment& segment : sides_[i].routes.program().segments) {
        if (sides_[i].places.name(segment) == name) segments[i] = &segment;
      }
    }
    const std::string& shown = (segments[0] != nullptr ? segments[0] : segments[1])->name;
    if (segments[0] == nullptr || segments[1] == nullptr || segments[0]->size != segments[1]->size ||
        segments[0]->writable != segments[1]->writable) {
      throw Refuted(fmt::format("the code can read section {}, which is not laid out alike in the two", shown));
    }
    const Contents first = contents(sides_[0], *segments[0]);
    const Contents second = contents(sides_[1], *segments[1]);
    if (first.second != second.second) {
      throw Refuted(fmt::format("the code can read section {}, which holds different addresses", shown));
    }
    if (first.first != second.first) {
      throw Refuted(fmt::format("the code can read section {}, which differs from byte {}", shown,
                                std::ranges::mismatch(first.first, second.first).in1 - first.first.begin()));
    }
    // The host finds variables by name.
    if (segments[0]->writable && variables(sides_[0], *segments[0]) != variables(sides_[1], *segments[1])) {
      throw Refuted(fmt::format("section {} holds different variables", shown));
    }
  }

  static std::map<std::string, uint64_t> variables(const Image& side, const isa::Segment& segment) {
    std::map<std::string, uint64_t> offsets;
    for (const isa::Symbol& symbol : side.routes.program().symbols) {
      const uint64_t offset = symbol.address - segment.address;
      if (symbol.size == 0 || offset >= segment.size || symbol.name.starts_with("__hip_cuid")) continue;
      offsets[symbol.name] = offset;
    }
    return offsets;
  }

  std::array<Image, 2> sides_;
  std::set<std::string> reached_;
  std::set<std::string> read_descriptors_;
  bool reads_data_ = false;
};

// Each section of code, with the distances to other sections replaced by what they name.
std::vector<std::string> code_image(const Routes& routes, const isa::Program& other) {
  const isa::Program& program = routes.program();
  const Places places(routes, other);
  std::vector<std::string> image;
  for (const isa::Segment& segment : program.segments) {
    if (!segment.executable) continue;
    std::string bytes(segment.bytes.begin(), segment.bytes.end());
    std::string names;
    size_t code_end = 0;
    for (uint32_t index = 0; index < program.code.size(); ++index) {
      const isa::Instruction& instruction = program.code[index];
      const uint64_t offset = instruction.address - segment.address;
      if (offset >= bytes.size()) continue;
      if (instruction.opcode->control != isa::Control::nop) code_end = offset + instruction.size;
      if (index == routes.kernel().begin) names += fmt::format(" entry {}", offset);
      if (instruction.opcode->control != isa::Control::read_pc) continue;
      const isa::AddressSequence sequence = isa::address_sequence(program, index);
      if (isa::segment_at(program, sequence.address) == &segment) continue;
      names += fmt::format(" {} {}", offset, places.name(sequence.address));
      for (const uint32_t member : sequence.members) {
        const uint64_t literal = program.code[member].address + 4 - segment.address;
        if (program.code[member].size == 8 && literal < bytes.size()) bytes.replace(literal, 4, 4, '\0');
      }
    }
    constexpr std::string_view kPadding("\0\0\x80\xbf", 4);  // s_nop 0
    while (bytes.size() >= code_end + 4 && bytes.ends_with(kPadding)) bytes.resize(bytes.size() - 4);
    image.push_back(std::move(bytes));
    image.push_back(std::move(names));
  }
  return image;
}

}  // namespace

void require_same_image(const Routes& input, const Routes& output) {
  const isa::Target& first = input.program().target;
  const isa::Target& second = output.program().target;
  if (first.generation != second.generation) throw Refuted("they are for different instruction sets");
  if (first.xnack != second.xnack || first.sramecc != second.sramecc) {
    throw Refuted(fmt::format("they are for {} and for {}", isa::to_string(first), isa::to_string(second)));
  }
  if (launch_contract(input.kernel()) != launch_contract(output.kernel())) {
    throw Refuted("their descriptors or arguments differ in more than register counts");
  }
  DataComparison(input, output).run();
}

bool depends_on_layout(const Routes& routes) {
  return !routes.flow().unknown_jumps().empty() || !routes.flow().layout_readers().empty();
}

void require_same_code(const Routes& input, const Routes& output) {
  const isa::RegisterCounts& first = input.kernel().registers;
  const isa::RegisterCounts& second = output.kernel().registers;
  if (code_image(input, output.program()) == code_image(output, input.program()) && first.vgprs == second.vgprs &&
      first.agprs == second.agprs && first.sgprs <= second.sgprs) {
    return;
  }
  const Routes& cause = depends_on_layout(input) ? input : output;
  const bool jumps = !cause.flow().unknown_jumps().empty();
  const uint32_t index = *(jumps ? cause.flow().unknown_jumps() : cause.flow().layout_readers()).begin();
  const std::string_view unseen = isa::unseen_reads(cause.program().code[index]);
  throw Refuted(fmt::format("their code is not the same, and {} {}", isa::mention(cause.program(), index),
                            jumps            ? "cannot be followed"
                            : unseen.empty() ? "depends on its layout"
                                             : unseen));
}

}  // namespace gcnsim::scheduler::proof
