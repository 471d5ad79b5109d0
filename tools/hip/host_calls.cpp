#include "tools/hip/host_calls.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "isa/address_map.hpp"

namespace gcnsim::hip {
namespace {

constexpr uint64_t kHostCallAddress = isa::kBufferLimit;
constexpr uint32_t kPrintService = 2;

struct CallBuffer {
  uint64_t headers, payloads, doorbell, free_stack, ready_stack, index_mask;
  uint64_t signal[8];  // has no mailbox, so waves send no interrupt
};

struct PacketHeader {
  uint64_t next;  // on its stack; above index_mask it holds a tag, and 0 is the end
  uint64_t lanes;
  uint32_t service;
  uint32_t pending;
};

using Payload = uint64_t[isa::kLanes][8];

// Every wave that can be resident has one.
uint64_t packets_needed(const sim::Gpu& gpu, const sim::Launch& launch) {
  constexpr uint64_t kMostWavesPerUnit = 40;
  return std::bit_ceil(std::min(launch.wave_count(), kMostWavesPerUnit * gpu.compute_units) + 1);
}

// Takes a message apart. Every argument is a word, and strings are padded to whole words.
class MessageReader {
 public:
  explicit MessageReader(std::span<const uint64_t> words) : words_(words) {}

  uint64_t word() {
    const uint64_t value = words_.empty() ? 0 : words_.front();
    skip(1);
    return value;
  }

  std::string text() {
    const auto* bytes = reinterpret_cast<const char*>(words_.data());
    std::string value(bytes, std::find(bytes, bytes + words_.size_bytes(), '\0'));
    skip(value.size() / 8 + 1);
    return value;
  }

 private:
  void skip(size_t count) { words_ = words_.subspan(std::min(count, words_.size())); }

  std::span<const uint64_t> words_;
};

template <class T>
std::string c_format(const std::string& conversion, T value) {
  std::string text(std::max(std::snprintf(nullptr, 0, conversion.c_str(), value), 0), '\0');
  std::snprintf(text.data(), text.size() + 1, conversion.c_str(), value);
  return text;
}

// `written` runs from the % to the letter that ends it.
std::string convert(std::string_view written, MessageReader& arguments) {
  const char letter = written.back();
  if (letter == '%') return "%";
  std::string flags;
  int unused_bits = 32;
  for (const char part : written.substr(0, written.size() - 1)) {
    if (part == '*') {
      flags += std::to_string(static_cast<int32_t>(arguments.word()));
    } else if (part == 'h') {
      unused_bits = unused_bits == 32 ? 48 : 56;
    } else if (std::strchr("lzjtL", part) != nullptr) {
      unused_bits = 0;
    } else {
      flags += part;
    }
  }
  if (letter == 's') return c_format(flags + 's', arguments.text().c_str());
  const uint64_t bits = arguments.word();
  if (letter == 'c') return c_format(flags + 'c', static_cast<int>(bits));
  if (letter == 'p') return c_format(flags + 'p', std::bit_cast<void*>(bits));
  if (letter == 'd' || letter == 'i') {
    return c_format(flags + "lld", static_cast<long long>(bits << unused_bits) >> unused_bits);
  }
  if (std::strchr("ouxX", letter) != nullptr) {
    return c_format(flags + "ll" + letter, static_cast<unsigned long long>(bits << unused_bits >> unused_bits));
  }
  return std::strchr("aAeEfFgG", letter) != nullptr ? c_format(flags + letter, std::bit_cast<double>(bits)) : "";
}

// Returns what printf does.
size_t print_message(std::span<const uint64_t> words, bool prints) {
  MessageReader message(words);
  std::FILE* stream = (message.word() & 1) != 0 ? stderr : stdout;
  const std::string format = message.text();
  std::string text;
  for (size_t at = 0; at < format.size(); ++at) {
    const size_t end =
        format[at] == '%' ? format.find_first_not_of("-+ #0123456789.*hlzjtL", at + 1) : std::string::npos;
    if (end == std::string::npos) {
      text += format[at];
    } else {
      text += convert(std::string_view(format).substr(at, end + 1 - at), message);
      at = end;
    }
  }
  if (prints) std::fwrite(text.data(), 1, text.size(), stream);
  std::fflush(stream);
  return text.size();
}

}  // namespace

bool HostCalls::are_possible(const isa::Kernel& kernel) {
  return std::ranges::find(kernel.parameters, "hidden_hostcall_buffer", &isa::Parameter::kind) !=
         kernel.parameters.end();
}

HostCalls::HostCalls(isa::Memory& memory, const sim::Gpu& gpu, const sim::Launch& launch, bool prints)
    : memory_(memory),
      packets_(packets_needed(gpu, launch)),
      region_(memory.allocate_at("host calls", kHostCallAddress,
                                 sizeof(CallBuffer) + packets_ * (sizeof(PacketHeader) + sizeof(Payload)))),
      prints_(prints) {
  auto* buffer = new (region_.bytes)
      CallBuffer{.headers = kHostCallAddress + sizeof(CallBuffer),
                 .payloads = kHostCallAddress + sizeof(CallBuffer) + packets_ * sizeof(PacketHeader),
                 .doorbell = kHostCallAddress + offsetof(CallBuffer, signal),
                 .free_stack = packets_,
                 .index_mask = packets_ - 1};
  auto* headers = reinterpret_cast<PacketHeader*>(buffer + 1);
  for (uint64_t i = 0; i + 1 < packets_; ++i) headers[i].next = i + 1;
}

HostCalls::~HostCalls() { memory_.release(kHostCallAddress); }

void HostCalls::serve() {
  auto* buffer = reinterpret_cast<CallBuffer*>(region_.bytes);
  auto* headers = reinterpret_cast<PacketHeader*>(buffer + 1);
  auto* payloads = reinterpret_cast<Payload*>(headers + packets_);
  std::vector<uint64_t> ready;
  for (uint64_t top = std::exchange(buffer->ready_stack, 0); top != 0; top = headers[ready.back()].next) {
    ready.push_back(top % packets_);
  }
  std::ranges::reverse(ready);
  for (const uint64_t packet : ready) {
    PacketHeader& header = headers[packet];
    if (header.service != kPrintService) {
      throw InputError(
          fmt::format("it asks the host for service {}, as device-side malloc, new and host function calls "
                      "do; only printf is supported, so allocate with hipMalloc",
                      header.service));
    }
    for (uint64_t left = header.lanes; left != 0; left &= left - 1)
      serve_lane(payloads[packet][std::countr_zero(left)]);
    header.pending = 0;
  }
}

// The first word has a begin bit, an end bit, a count of words in bits 5 to 7, and above them the message's number.
void HostCalls::serve_lane(std::span<uint64_t, 8> words) {
  uint64_t& descriptor = words[0];
  if ((descriptor & 1) != 0) descriptor = (descriptor & 0xfe) | ++last_message_ << 8;
  const uint64_t number = descriptor >> 8;
  std::vector<uint64_t>& message = messages_[number];
  message.insert(message.end(), words.begin() + 1, words.begin() + 1 + (descriptor >> 5 & 7));
  if ((descriptor & 2) == 0) return;
  descriptor = print_message(message, prints_);
  messages_.erase(number);
}

}  // namespace gcnsim::hip
