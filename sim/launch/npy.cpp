#include "sim/launch/npy.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include "isa/number_text.hpp"

namespace gcnsim::sim {
namespace {

constexpr std::string_view kNpyMagic = "\x93NUMPY";

// What stands between `open` and `close` after a key of the header's Python dictionary.
std::string_view header_field(std::string_view header, std::string_view key, char open, char close) {
  const size_t at = header.find(key);
  const size_t first = at == std::string_view::npos ? at : header.find(open, at + key.size());
  if (first == std::string_view::npos) return {};
  return header.substr(first + 1, header.find(close, first + 1) - first - 1);
}

std::string type_code(ElementType type) { return fmt::format("{}{}", name(npy_type(type))[0], size_of(type)); }

}  // namespace

bool is_npy(std::span<const uint8_t> file) {
  return file.size() >= kNpyMagic.size() && std::memcmp(file.data(), kNpyMagic.data(), kNpyMagic.size()) == 0;
}

NpyArray parse_npy(std::span<const uint8_t> head, uint64_t file_bytes, const std::string& path,
                   const Location& location) {
  const auto refusal = [&](std::string_view why) { return InputError(location, fmt::format("'{}' {}", path, why)); };
  if (!is_npy(head) || head.size() < 12) throw refusal("is not a .npy file; save it with numpy.save");
  const size_t length_bytes = head[6] == 1 ? 2 : 4;
  size_t length = 0;
  std::memcpy(&length, &head[8], length_bytes);
  const size_t start = 8 + length_bytes;
  if (length > head.size() - start) throw refusal("is cut short inside its header");
  const std::string_view header(reinterpret_cast<const char*>(head.data()) + start, length);

  NpyArray array{.data_bytes = file_bytes - start - length};
  const std::string_view code = header_field(header, "'descr'", '\'', '\'');
  // The ml_dtypes package saves bf16 and 8-bit floats as opaque bytes.
  bool known = code == "|b1" || code.ends_with("V1") || code.ends_with("V2");
  if (code.ends_with("V2")) array.type = ElementType::u16;
  for (int type = 0; type <= static_cast<int>(ElementType::f64) && code.size() > 1 && code[0] != '>'; ++type) {
    if (code.substr(1) != type_code(static_cast<ElementType>(type))) continue;
    array.type = static_cast<ElementType>(type);
    known = true;
  }
  if (!known) throw refusal(fmt::format("holds '{}'; convert it to little-endian integers or floats", code));

  double count = 1;
  int long_axes = 0;
  const std::string_view shape = header_field(header, "'shape'", '(', ')');
  for (std::string_view rest = shape; !rest.empty();) {
    const uint64_t extent = take_number<uint64_t>(rest).value_or(1);
    if (!rest.empty()) rest.remove_prefix(1);
    count *= static_cast<double>(extent);
    long_axes += extent > 1 ? 1 : 0;
  }
  if (long_axes > 1 && header_field(header, "'fortran_order'", ':', ',').ends_with("True")) {
    throw refusal("is in Fortran order; save numpy.ascontiguousarray of it, or of its transpose");
  }
  if (count * size_of(array.type) != static_cast<double>(array.data_bytes)) {
    throw refusal(fmt::format("has {} bytes of data, but its shape ({}) needs {}", array.data_bytes, shape,
                              count * size_of(array.type)));
  }
  return array;
}

std::string npy_header(ElementType type, uint64_t count) {
  constexpr size_t kHeaderBytes = 128;
  constexpr size_t kTextBytes = kHeaderBytes - 10;
  const std::string text = fmt::format("{{'descr': '{}{}', 'fortran_order': False, 'shape': ({},), }}",
                                       size_of(type) == 1 ? '|' : '<', type_code(type), count);
  return fmt::format("{}{}{}{}{}{:<{}}\n", kNpyMagic, '\1', '\0', static_cast<char>(kTextBytes), '\0', text,
                     kTextBytes - 1);
}

}  // namespace gcnsim::sim
