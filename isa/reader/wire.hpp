#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <vector>

#include "isa/reader/assembly.hpp"

// What passes between the reader and its assembler process, which is the same build of gcnsim.
namespace gcnsim::isa::reader {

// The first argument of a gcnsim that is to be the assembler. Another release would refuse it.
constexpr const char* kAssemblerArgument = "--assembler-of-" GCNSIM_VERSION;
constexpr const char* kStayArgument = "stay";

struct WireRequest {
  Source source;
  ReadOptions options;
  std::vector<Target> candidates;
  bool for_listing = false;
};

// Starts every answer. It is all that a dying assembler sends.
struct Ending {
  enum class Kind : uint32_t { silence, answered, out_of_memory, out_of_time, crashed };

  Kind kind = Kind::silence;
  uint32_t line = 0;  // that it had reached
};

struct WireReply {
  bool failed = false;
  Location location;
  std::string message;
  Assembly assembly;
};

// Each binds every member, so that a new one cannot be forgotten.
inline auto wire_fields(Location& all) {
  auto& [file, line, column] = all;
  return std::tie(file, line, column);
}

inline auto wire_fields(Binding& all) {
  auto& [name, value] = all;
  return std::tie(name, value);
}

inline auto wire_fields(Statement& all) {
  auto& [facts, text, name, canonical, places, bindings] = all;
  return std::tie(facts, text, name, canonical, places, bindings);
}

inline auto wire_fields(DeclaredRegisters& all) {
  auto& [kernel, counts] = all;
  return std::tie(kernel, counts);
}

inline auto wire_fields(Assembly& all) {
  auto& [target, mismatches, stated, resized, rescues, xnack_off, object, metadata, files, statements, registers,
         notes] = all;
  return std::tie(target, mismatches, stated, resized, rescues, xnack_off, object, metadata, files, statements,
                  registers, notes);
}

inline auto wire_fields(SourceLine& all) {
  auto& [text, number, crlf, has_code, inline_assembly, encoding] = all;
  return std::tie(text, number, crlf, has_code, inline_assembly, encoding);
}

inline auto wire_fields(Source& all) {
  auto& [path, lines, line_ending, repaired, translated, suggested, notes] = all;
  return std::tie(path, lines, line_ending, repaired, translated, suggested, notes);
}

inline auto wire_fields(ReadOptions& all) {
  auto& [target, folders, symbols, kernel, address, trusted, confines, lists_one, line_table] = all;
  return std::tie(target, folders, symbols, kernel, address, trusted, confines, lists_one, line_table);
}

inline auto wire_fields(WireRequest& all) {
  auto& [source, options, candidates, for_listing] = all;
  return std::tie(source, options, candidates, for_listing);
}

inline auto wire_fields(WireReply& all) {
  auto& [failed, location, message, assembly] = all;
  return std::tie(failed, location, message, assembly);
}

template <typename First, typename Second>
auto wire_fields(std::pair<First, Second>& pair) {
  return std::tie(pair.first, pair.second);
}

// A Target points into its own process, so it travels by name.
template <typename T>
constexpr bool kIsPlainBytes =
    std::is_trivially_copyable_v<T> && !std::is_same_v<T, Target> && !std::is_same_v<T, std::optional<Target>>;

// Sends or receives a value, depending on whether `copy` writes or reads the bytes that it is given.
template <typename T, typename Copy>
void transfer(T& value, const Copy& copy) {
  if constexpr (kIsPlainBytes<T>) {
    copy(&value, sizeof value);
  } else if constexpr (std::is_same_v<T, std::optional<Target>>) {
    std::string name = value ? to_string(*value) : "";
    transfer(name, copy);
    value = find_target(name);
  } else if constexpr (std::is_same_v<T, Target>) {
    std::optional<Target> target = value;
    transfer(target, copy);
    value = target.value_or(Target());
  } else if constexpr (requires { value.resize(0); }) {
    size_t size = value.size();
    copy(&size, sizeof size);
    value.resize(size);
    if constexpr (kIsPlainBytes<typename T::value_type>) {
      if (size != 0) copy(value.data(), size * sizeof value[0]);
    } else {
      for (auto& element : value) transfer(element, copy);
    }
  } else {
    std::apply([&](auto&... field) { (transfer(field, copy), ...); }, wire_fields(value));
  }
}

// Returns whether all of it came.
template <typename T>
bool receive(std::FILE* stream, T& value) {
  bool complete = true;
  transfer(value, [&](void* bytes, size_t size) {
    for (size_t got = 0; complete && got < size; clearerr(stream)) {
      got += fread_unlocked(static_cast<char*>(bytes) + got, 1, size - got, stream);
      complete = got == size || (ferror(stream) != 0 && errno == EINTR);
    }
    if (!complete) std::memset(bytes, 0, size);
  });
  return complete;
}

}  // namespace gcnsim::isa::reader
