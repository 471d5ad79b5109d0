#include "tools/hip/runtime/capture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstring>

#include "sim/launch/assumed_arguments.hpp"
#include "sim/launch/signature.hpp"
#include "tools/hip/summary.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::hip {
namespace {

using Region = isa::Memory::Region;
using sim::ElementType;

using DeclaredType = std::optional<ElementType>;

// The type for `size` bytes.
ElementType element_type(DeclaredType declared, uint64_t size) {
  if (declared && size % size_of(*declared) == 0) return *declared;
  return size % 4 == 0 ? ElementType::u32 : ElementType::u8;
}

template <class T>
T element_at(const uint8_t* bytes) {
  T value;
  std::memcpy(&value, bytes, sizeof value);
  return value;
}

// A plain number where its type is known, or else the bytes as hexadecimal words.
std::string value_entry(DeclaredType written, std::span<const uint8_t> bytes) {
  const ElementType type = element_type(written, bytes.size());
  const auto number = [&](auto value) { return fmt::format("type: {}, value: {}", name(type), value); };
  if (size_of(type) == bytes.size()) {
    const uint8_t* at = bytes.data();
    if (type == ElementType::f32 && std::isnormal(element_at<float>(at))) return number(element_at<float>(at));
    if (type == ElementType::f64 && std::isnormal(element_at<double>(at))) return number(element_at<double>(at));
    if (type == ElementType::i32) return number(element_at<int32_t>(at));
    if (type == ElementType::u32) return number(element_at<uint32_t>(at));
    if (type == ElementType::i64) return number(element_at<int64_t>(at));
    if (type == ElementType::u64) return number(element_at<uint64_t>(at));
  }
  const size_t step = bytes.size() % 8 == 0 ? 8 : bytes.size() % 4 == 0 ? 4 : 1;
  std::vector<uint64_t> words(bytes.size() / step);
  for (size_t i = 0; i < words.size(); ++i) std::memcpy(&words[i], &bytes[i * step], step);
  return fmt::format("type: u{}, value: [{:#x}]", 8 * step, fmt::join(words, ", "));
}

// Letters and digits only, so that it needs no quoting in a shell or in YAML.
std::string file_name_part(std::string name) {
  constexpr size_t kLongest = 64;
  std::ranges::replace_if(name, [](unsigned char letter) { return letter > 'z' || std::isalnum(letter) == 0; }, '_');
  return name.empty() ? "kernel" : name.substr(0, kLongest);
}

class Capture {
 public:
  Capture(Runtime& runtime, const Module& module, const sim::Launch& launch, std::string folder)
      : memory_(runtime.heap.memory()), module_(module), launch_(launch), folder_(std::move(folder)) {
    const std::string bare = file_name_part(bare_name(launch.kernel->demangled_name));
    stem_ = bare;
    for (int copy = 2; !runtime.capture_names.insert(folder_ + '/' + stem_).second; ++copy)
      stem_ = fmt::format("{}-{}", bare, copy);
  }

  std::string save(const sim::Gpu& gpu, const std::string& other_code) {
    const std::string path = folder_ + '/' + stem_;
    for (const char* extension : {".s", ".yaml"}) tools::refuse_if_input(path + extension);
    const std::string assembly = other_code.empty() ? module_.listing(*launch_.kernel) : other_code;
    std::string text = fmt::format(
        "# A launch captured by `gcnsim exec` on {0}. Repeat it with: gcnsim run {1}.s --launch {1}.yaml\n"
        "grid: [{2}]\nblock: [{3}]\nlds: {4}\n",
        gpu.name, stem_, fmt::join(launch_.grid, ", "), fmt::join(launch_.block, ", "),
        launch_.lds_bytes - launch_.kernel->descriptor->lds_bytes);
    if (!other_code.empty()) text += fmt::format("kernel: {:?}\n", launch_.kernel->name);
    text += "args:\n" + arguments();
    if (const std::string entries = variables(assembly); !entries.empty()) text += "variables:\n" + entries;
    if (const std::string entries = further_buffers(); !entries.empty()) text += "buffers:\n" + entries;
    tools::write_file(path + ".s", assembly);
    tools::write_file(path + ".yaml", text);
    return path;
  }

 private:
  // Any aligned word that could be a pointer is taken for one.
  void follow_pointers(std::span<const uint8_t> bytes) {
    for (size_t at = 0; at + 8 <= bytes.size(); at += 8) {
      const auto word = element_at<uint64_t>(&bytes[at]);
      const Region* region = word >= kFirstModuleAddress ? memory_.find(word, false) : nullptr;
      if (region != nullptr) reached_.push_back(region);
    }
  }

  std::string contents_entry(const std::string& label, DeclaredType written, std::span<const uint8_t> bytes) {
    follow_pointers(bytes);
    const ElementType type = element_type(written, bytes.size());
    if (std::ranges::all_of(bytes, [](uint8_t byte) { return byte == 0; })) {
      return fmt::format("type: {}, count: {}", name(type), bytes.size() / size_of(type));
    }
    const std::string file = fmt::format("{}.{}.bin", stem_, label);
    tools::write_file(folder_ + '/' + file, {reinterpret_cast<const char*>(bytes.data()), bytes.size()});
    return fmt::format("type: {}, file: {}", name(type), file);
  }

  std::string buffer_entry(const std::string& label, DeclaredType written, const Region& region) {
    return fmt::format("  - {{name: {}, {}, address: {:#x}}}\n", label, contents_entry(label, written, region.span()),
                       region.address);
  }

  std::string arguments() {
    const std::vector<isa::Parameter> parameters = sim::explicit_parameters(*launch_.kernel);
    const std::vector<DeclaredType> types = sim::declared_types(*launch_.kernel, parameters);
    std::string entries;
    size_t index = 0;
    for (const isa::Parameter& parameter : parameters) {
      const DeclaredType written = types[index];
      const std::string label = fmt::format("arg{}", index++);
      const std::span bytes = std::span(launch_.arguments).subspan(parameter.offset, parameter.size);
      const uint64_t pointer = parameter.kind == "global_buffer" ? element_at<uint64_t>(bytes.data()) : 0;
      if (memory_.regions().contains(pointer) && saved_.insert(pointer).second) {
        entries += buffer_entry(label, written, memory_.regions().at(pointer));
      } else {
        follow_pointers(bytes);
        entries += fmt::format("  - {{name: {}, {}}}\n", label,
                               parameter.kind == "global_buffer" ? fmt::format("type: u64, value: {:#x}", pointer)
                                                                 : value_entry(written, bytes));
      }
    }
    return entries;
  }

  // Those of the listing that the program has changed.
  std::string variables(const std::string& assembly) {
    const isa::Program listed = isa::read_program(assembly, stem_ + ".s", module_.read_options());
    isa::Memory initial;
    sim::load_program(module_.program(), initial);
    const auto contents = [](isa::Memory& memory, const isa::Symbol& symbol) {
      const Region& region = *memory.find(symbol.address, false);
      return region.span().subspan(symbol.address - region.address, symbol.size);
    };
    std::string entries;
    size_t index = 0;
    for (const isa::Symbol& in_listing : listed.symbols) {
      const isa::Symbol* symbol = module_.find_variable(in_listing.name);
      if (symbol == nullptr || symbol->size == 0) continue;
      const std::span now = contents(memory_, *symbol);
      if (std::ranges::equal(now, contents(initial, *symbol))) continue;
      entries += fmt::format("  - {{name: {:?}, {}}}\n", symbol->name,
                             contents_entry(fmt::format("variable{}", index++), {}, now));
    }
    return entries;
  }

  std::string further_buffers() {
    std::string entries;
    for (size_t count = 0; !reached_.empty();) {
      const Region& region = *reached_.back();
      reached_.pop_back();
      if (saved_.insert(region.address).second) entries += buffer_entry(fmt::format("buffer{}", count++), {}, region);
    }
    return entries;
  }

  isa::Memory& memory_;
  const Module& module_;
  const sim::Launch& launch_;
  std::string folder_;
  std::string stem_;
  std::vector<const Region*> reached_;
  std::set<uint64_t> saved_;
};

}  // namespace

std::string capture_launch(Runtime& runtime, const Module& module, const sim::Launch& launch, const std::string& folder,
                           const std::string& other_code) {
  tools::note_gpu_input(runtime.settings.gpu);
  for (const std::string& input : runtime.settings.inputs) tools::note_input(input);
  return Capture(runtime, module, launch, folder).save(runtime.gpu(), other_code);
}

}  // namespace gcnsim::hip
