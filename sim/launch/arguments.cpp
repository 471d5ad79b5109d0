#include "sim/launch/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>

#include "sim/launch/assumed_arguments.hpp"
#include "sim/launch/fill.hpp"
#include "sim/launch/keyed_arguments.hpp"
#include "sim/launch/launch_file.hpp"
#include "sim/launch/signature.hpp"

namespace gcnsim::sim {
namespace {

using isa::Parameter;
using Kind = Argument::Kind;

constexpr uint32_t align_up(uint32_t value, uint32_t alignment) {
  return (value + alignment - 1) / alignment * alignment;
}

bool is_lds_pointer(const Parameter& parameter) { return parameter.kind == "dynamic_shared_pointer"; }

std::string signature(const std::vector<Parameter>& parameters) {
  std::vector<std::string> parts;
  for (const Parameter& parameter : parameters) {
    const std::string kind = parameter.kind == "by_value" ? fmt::format("{} bytes", parameter.size) : "pointer";
    parts.push_back((parameter.type_name.empty() ? kind : parameter.type_name) +
                    (parameter.name.empty() ? "" : " " + parameter.name));
  }
  return fmt::format("({})", fmt::join(parts, ", "));
}

class ArgumentBinder {
 public:
  ArgumentBinder(const LaunchRequest& request, Launch& launch, isa::Memory& memory)
      : request_(request), launch_(launch), kernel_(*launch.kernel), memory_(memory) {}

  void bind() {
    launch_.lds_bytes = kernel_.is_snippet() ? 0 : kernel_.descriptor->lds_bytes;
    const uint32_t static_lds = launch_.lds_bytes;
    match_parameters();
    for (const auto& [key, argument] : request_.given) give(find_argument(key), argument);
    for (uint32_t i = 0; i < arguments_.size(); ++i) {
      const Argument given = arguments_[i];
      if (!given.untyped.empty()) assign_untyped(i, given.untyped, given.location);
    }
    for (const std::string& assignment : request_.argument_overrides) override_argument(assignment);
    assume_the_rest();
    report_left_out();
    if (!kernel_.has_metadata && request_.arguments && !is_keyed_) lay_out_naturally();
    for (uint32_t i = 0; i < arguments_.size(); ++i) place(i);
    for (uint32_t i = 0; i < request_.buffers.size(); ++i) {
      const Argument& extra = request_.buffers[i];
      if (extra.kind != Kind::buffer) throw InputError(extra.location, "an entry of `buffers` needs `count` or `file`");
      make_buffer(extra, arguments_.size() + i);
    }
    for (const Argument& variable : request_.variables) set_variable(variable);
    launch_.lds_bytes = std::max(launch_.lds_bytes, static_lds + request_.dynamic_lds);
  }

 private:
  void match_parameters() {
    parameters_ = explicit_parameters(kernel_, request_);
    types_ = declared_types(kernel_, parameters_);
    is_keyed_ = has_keyed_arguments(request_, parameters_);
    if (is_keyed_) return match_by_key();
    if (!kernel_.has_metadata && request_.arguments) {
      parameters_.resize(request_.arguments->size());
    } else if (!kernel_.has_metadata && !kernel_.is_snippet()) {
      parameters_ = untyped_parameters(kernel_);
    }
    if (!request_.arguments) {
      arguments_.resize(parameters_.size());
      return;
    }
    arguments_ = *request_.arguments;
    // LDS pointers may be left out: they then share the launch's `lds`.
    const size_t lds_pointers = std::ranges::count_if(parameters_, is_lds_pointer);
    if (lds_pointers != 0 && request_.dynamic_lds != 0 && arguments_.size() + lds_pointers == parameters_.size()) {
      for (size_t i = 0; i < parameters_.size(); ++i) {
        if (!is_lds_pointer(parameters_[i])) continue;
        arguments_.insert(arguments_.begin() + i, {.kind = Kind::lds, .count = request_.dynamic_lds / lds_pointers});
      }
    }
    if (arguments_.size() != parameters_.size() && !take_as_members()) {
      throw InputError(request_.location,
                       fmt::format("'{}' takes {} arguments {}, but `args` has {}; leave out only the hidden ones, or "
                                   "give each a `name` of the kernel's or an `offset`",
                                   kernel_.name, parameters_.size(), signature(parameters_), arguments_.size()));
    }
  }

  void match_by_key() {
    ArrangedArguments arranged = arrange_by_key(kernel_, parameters_, *request_.arguments);
    parameters_ = std::move(arranged.parameters);
    arguments_ = std::move(arranged.arguments);
    left_out_ = std::move(arranged.left_out);
    if (!kernel_.has_metadata && !kernel_.is_snippet())
      launch_.arguments.resize(std::min<uint32_t>(kernel_.descriptor->kernarg_bytes, UINT16_MAX));
  }

  bool is_left_out(uint32_t index) const { return index < left_out_.size() && left_out_[index]; }

  void report_left_out() {
    std::vector<std::string> labels;
    for (uint32_t i = 0; i < arguments_.size(); ++i) {
      if (is_left_out(i) && !is_lds_pointer(parameters_[i])) labels.push_back(parameter_label(parameters_[i], i));
    }
    if (!labels.empty())
      launch_.assumptions.push_back(
          fmt::format("These arguments were not given, so they are 0: {}.", fmt::join(labels, ", ")));
    if (is_keyed_ && !kernel_.has_metadata)
      launch_.assumptions.emplace_back("The arguments are 0 wherever the launch gives no offset.");
  }

  // A struct may hold pointers, so its members may have an entry each. They must then fill the arguments exactly.
  bool take_as_members() {
    const auto is_struct = [](const Parameter& parameter) {
      return parameter.kind == "by_value" && parameter.size > 8;
    };
    if (arguments_.size() < parameters_.size() || std::ranges::none_of(parameters_, is_struct)) return false;
    const std::vector<Parameter> declared = std::exchange(parameters_, std::vector<Parameter>(arguments_.size()));
    lay_out_naturally();
    const auto end_of = [](const std::vector<Parameter>& list) { return list.back().offset + list.back().size; };
    const auto starts_an_entry = [&](const Parameter& parameter) {
      return std::ranges::count(parameters_, parameter.offset, &Parameter::offset) != 0;
    };
    if (end_of(parameters_) == end_of(declared) && std::ranges::all_of(declared, starts_an_entry)) return true;
    parameters_ = declared;
    return false;
  }

  Argument assumed(uint32_t index) const {
    const uint64_t work_items =
        request_.assumed_integer != 0 ? request_.assumed_integer : launch_.group_count() * launch_.block_size();
    Argument argument = assume_argument(parameters_[index], index, work_items, request_.random_seed);
    if (argument.kind == Kind::lds && request_.dynamic_lds != 0) {
      argument.count = request_.dynamic_lds / std::ranges::count_if(parameters_, is_lds_pointer);
    }
    return argument;
  }

  uint32_t find_argument(const std::string& key) const {
    for (uint32_t i = 0; i < arguments_.size(); ++i) {
      if (key == std::to_string(i) || key == arguments_[i].name || key == parameters_[i].name) return i;
    }
    throw InputError(fmt::format("--arg: no argument is named '{}'; {}", key,
                                 arguments_.empty() ? "there are none, so give them in a launch file"
                                                    : fmt::format("give a name, or an index from 0 to {}, of {}",
                                                                  arguments_.size() - 1, signature(parameters_))));
  }

  void give(uint32_t index, Argument argument) {
    if (is_left_out(index)) left_out_[index] = false;
    if (argument.name.empty()) argument.name = arguments_[index].name;
    arguments_[index] = std::move(argument);
  }

  void override_argument(const std::string& assignment) {
    const size_t equals = assignment.find('=');
    if (equals == std::string::npos || equals == 0) {
      throw InputError(fmt::format("--arg takes NAME_OR_INDEX=VALUE, not '{}'", assignment));
    }
    const std::string origin = "--arg " + assignment.substr(0, equals);
    const uint32_t index = find_argument(assignment.substr(0, equals));
    const std::string value = assignment.substr(equals + 1);
    if (value.starts_with('{')) return give(index, parse_argument(value, origin, launch_.program->target));
    Argument& argument = arguments_[index];
    if (is_left_out(index)) {
      left_out_[index] = false;
      argument.kind = Kind::unset;
    }
    if (argument.kind == Kind::unset) return assign_untyped(index, value, {origin});
    assign_argument(argument, value, {origin});
  }

  void assign_untyped(uint32_t index, const std::string& value, const Location& location) {
    Argument& argument = arguments_[index] = assumed(index);
    argument.location = location;
    if (argument.kind == Kind::buffer) memory_.open_everywhere();
    // HIP's metadata has sizes but no types, so the mangled name decides, or else the value's own form.
    const ElementType declared = index < types_.size() ? types_[index].value_or(argument.type) : argument.type;
    if (parameters_[index].type_name.empty()) {
      const bool wide = size_of(argument.type) == 8;
      const ElementType whole = wide ? ElementType::u64 : ElementType::u32;
      if (is_float(declared) && parse_element(declared, value)) {
        argument.count = argument.count * size_of(argument.type) / size_of(declared);
        argument.type = declared;
      } else if (!parse_element(argument.type, value) || value.find('.') != std::string::npos) {
        const bool is_whole = parse_element(whole, value) && value.find('.') == std::string::npos;
        argument.type = is_whole ? whole : wide ? ElementType::f64 : ElementType::f32;
      }
    }
    assign_argument(argument, value, location);
  }

  void assume_the_rest() {
    std::vector<std::string> descriptions;
    for (uint32_t i = 0; i < arguments_.size(); ++i) {
      if (arguments_[i].kind != Kind::unset) continue;
      arguments_[i] = assumed(i);
      descriptions.push_back(describe_assumed(arguments_[i], i));
    }
    if (descriptions.empty()) return;
    memory_.open_everywhere();
    launch_.assumed_arguments = true;
    launch_.assumptions.push_back(
        kernel_.has_metadata
            ? fmt::format("No arguments were given, so {}. Buffers hold 1 MiB, and memory beyond them reads 0. Give "
                          "real ones with --launch or --arg.",
                          fmt::join(descriptions, ", "))
            : "The kernel has no metadata and no arguments were given, so every 8 bytes of them point to zeroed "
              "memory, with the number of work-items as their low half. Give real ones with --launch.");
  }

  void lay_out_naturally() {
    constexpr uint32_t kCloverPrefix = 36;
    const uint32_t base = !kernel_.is_snippet() && kernel_.descriptor->abi == isa::Abi::clover ? kCloverPrefix : 0;
    uint32_t end = 0;
    for (size_t i = 0; i < arguments_.size(); ++i) {
      const Argument& argument = arguments_[i];
      const uint32_t alignment = argument.kind == Kind::buffer ? 8 : size_of(argument.type);
      const uint32_t offset = align_up(end, alignment);
      parameters_[i].offset = base + offset;
      parameters_[i].size = argument.kind == Kind::value ? argument.bytes.size() : alignment;
      end = offset + parameters_[i].size;
    }
  }

  void place(uint32_t index) {
    Argument& argument = arguments_[index];
    const Parameter& parameter = parameters_[index];
    if (argument.name.empty()) argument.name = parameter.name;
    const auto mismatch = [&](const std::string& why) {
      return InputError(argument.location,
                        fmt::format("argument {} of '{}' {} {}", index, kernel_.name, signature({parameter}), why));
    };
    if (is_lds_pointer(parameter) && argument.kind == Kind::buffer) {
      argument = {.kind = Kind::lds, .count = std::min<uint64_t>(argument.count * size_of(argument.type), 1 << 30)};
    }
    uint64_t pointer = 0;
    if (argument.kind == Kind::lds) {
      if (kernel_.has_metadata && !is_lds_pointer(parameter)) throw mismatch("is not a pointer to LDS");
      pointer = align_up(launch_.lds_bytes, std::max(parameter.pointee_align, 4U));
      launch_.lds_bytes = pointer + argument.count;
    } else if (argument.kind == Kind::buffer) {
      if (parameter.size != sizeof pointer) throw mismatch("is not a pointer; give it a `value`");
      pointer = make_buffer(argument, index);
    } else if (argument.bytes.size() != parameter.size) {
      throw mismatch(parameter.kind == "global_buffer"
                         ? "is a pointer; give it a `count` or a `file`"
                         : fmt::format("has {} bytes, but the value has {}; change its `type`, or list every part",
                                       parameter.size, argument.bytes.size()));
    }
    if (parameter.type_name == "float" || parameter.type_name == "double") {
      if (!is_float(argument.type) && !is_left_out(index))
        throw mismatch("is a float; change its `type`, or its bits would be misread");
    }
    launch_.arguments.resize(std::max<size_t>(launch_.arguments.size(), size_t{parameter.offset} + parameter.size));
    const void* bytes = argument.kind == Kind::value ? static_cast<void*>(argument.bytes.data()) : &pointer;
    const size_t size =
        argument.kind == Kind::value ? parameter.size : std::min<size_t>(parameter.size, sizeof pointer);
    if (size != 0) std::memcpy(&launch_.arguments[parameter.offset], bytes, size);
  }

  void set_variable(const Argument& variable) {
    const std::vector<isa::Symbol>& symbols = launch_.program->symbols;
    const auto symbol = std::ranges::find(symbols, variable.name, &isa::Symbol::name);
    const isa::Memory::Region* region = symbol == symbols.end() ? nullptr : memory_.find(symbol->address, true);
    if (region == nullptr) {
      throw InputError(variable.location,
                       fmt::format("the program has no variable named '{}'; give its symbol as `name`", variable.name));
    }
    const uint64_t size =
        variable.kind == Kind::buffer ? variable.count * size_of(variable.type) : variable.bytes.size();
    if ((symbol->size != 0 && size > symbol->size) || !region->contains(symbol->address, size)) {
      throw InputError(variable.location,
                       fmt::format("{} bytes are more than '{}' holds; give fewer", size, variable.name));
    }
    const std::span<uint8_t> bytes = region->span().subspan(symbol->address - region->address, size);
    std::ranges::fill(bytes, 0);
    if (variable.kind == Kind::buffer) return fill_buffer(variable, 0, bytes);
    std::ranges::copy(variable.bytes, bytes.begin());
  }

  uint64_t make_buffer(const Argument& argument, uint32_t index) {
    const uint64_t size = argument.count * size_of(argument.type);
    total_bytes_ += size;
    if (total_bytes_ > kMaxBufferBytes) {
      throw InputError(argument.location, "the buffers pass the limit of 16 GiB in all; shrink the problem");
    }
    const std::string name = argument.name.empty() ? fmt::format("arg{}", index) : argument.name;
    if (std::ranges::find(launch_.buffers, name, &Buffer::name) != launch_.buffers.end()) {
      throw InputError(argument.location, fmt::format("two buffers are named '{}'; rename one", name));
    }
    for (const auto& [address, region] : memory_.regions()) {
      if (argument.address && *argument.address < address + region.size && address < *argument.address + size) {
        throw InputError(argument.location, fmt::format("'{}' overlaps '{}'; change its `address`", name, region.name));
      }
    }
    const auto& region =
        argument.address ? memory_.allocate_at(name, *argument.address, size) : memory_.allocate(name, size);
    fill_buffer(argument, index, region.span());
    launch_.buffers.push_back({name, index, argument.type, region.address, size, argument.snapshot});
    return region.address;
  }

  const LaunchRequest& request_;
  Launch& launch_;
  const isa::Kernel& kernel_;
  isa::Memory& memory_;
  std::vector<Parameter> parameters_;
  std::vector<Argument> arguments_;
  std::vector<std::optional<ElementType>> types_;  // of the kernel's own parameters
  bool is_keyed_ = false;
  std::vector<bool> left_out_;
  uint64_t total_bytes_ = 0;
};

}  // namespace

void bind_arguments(const LaunchRequest& request, Launch& launch, isa::Memory& memory) {
  ArgumentBinder(request, launch, memory).bind();
}

}  // namespace gcnsim::sim
