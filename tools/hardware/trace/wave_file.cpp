// Wave files are nearly all of a trace's bytes, so they are read as a stream, and no tree is built.

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>

#include "isa/reader/reader.hpp"
#include "tools/hardware/trace/trace_files.hpp"

namespace gcnsim::tools {
namespace {

constexpr int64_t kTakenBranchType = 7;
constexpr int64_t kLastTime = int64_t{1} << 48;

class WaveFileReader final : public nlohmann::json_sax<nlohmann::json> {
 public:
  WaveFileReader(const std::string& path, const std::unordered_map<uint32_t, uint32_t>& rows_by_line)
      : path_(path), rows_by_line_(rows_by_line) {}

  TracedWave finish() && {
    for (const char* key : {"simd", "begin", "end"}) {
      if (!fields_.contains(key)) fail(fmt::format("this is no wave of a thread trace: it has no `{}`", key));
    }
    if (fields_["simd"] >= sim::kSimds) fail(fmt::format("a compute unit has no SIMD {}", fields_["simd"]));
    wave_.unit = fields_["cu"];
    wave_.simd = fields_["simd"];
    wave_.begin = fields_["begin"];
    wave_.end = fields_["end"];
    return std::move(wave_);
  }

  bool key(std::string& name) override {
    key_ = name;
    in_records_ = name == "instructions";
    return true;
  }
  bool number_unsigned(uint64_t value) override { return number_integer(std::min<uint64_t>(value, kLastTime)); }
  bool number_integer(int64_t value) override {
    if (depth_ != 0 && !in_records_) return true;
    if (value < 0 || value >= kLastTime) fail(fmt::format("`{}` holds a number that is out of range", key_));
    if (depth_ == 0) {
      fields_[key_] = value;
    } else if (filled_ < numbers_.size()) {
      numbers_[filled_++] = value;
    }
    return true;
  }
  bool start_array(size_t /*size*/) override {
    ++depth_;
    filled_ = 0;
    return true;
  }
  bool end_array() override {
    if (--depth_ == 1 && in_records_) add_record();
    return true;
  }
  bool parse_error(size_t position, const std::string& /*token*/, const nlohmann::json::exception& /*error*/) override {
    fail(fmt::format("the trace is truncated or damaged: its JSON breaks off at byte {}", position));
  }
  bool null() override { return true; }
  bool boolean(bool /*value*/) override { return true; }
  bool number_float(double /*value*/, const std::string& /*text*/) override { return true; }
  bool string(std::string& /*value*/) override { return true; }
  bool binary(nlohmann::json::binary_t& /*value*/) override { return true; }
  bool start_object(size_t /*size*/) override { return true; }
  bool end_object() override { return true; }

 private:
  [[noreturn]] void fail(const std::string& message) const { throw InputError({path_}, message); }

  void add_record() {
    if (filled_ < numbers_.size()) fail(fmt::format("record {} is not five whole numbers", wave_.records.size()));
    const auto [time, type, stall, duration, line] = numbers_;
    const auto row = rows_by_line_.find(std::min<int64_t>(line, UINT32_MAX));
    if (row == rows_by_line_.end()) fail(fmt::format("a record names line {}, which code.json does not have", line));
    // A wait's own turn is counted in its stall, and any other instruction's is not.
    const sim::Cycle issued = time + std::min(stall, std::max<int64_t>(duration - sim::kTurn, 0));
    wave_.records.push_back({time, issued, row->second, type == kTakenBranchType});
  }

  const std::string& path_;
  const std::unordered_map<uint32_t, uint32_t>& rows_by_line_;
  TracedWave wave_;
  std::unordered_map<std::string, int64_t> fields_;
  std::string key_;
  bool in_records_ = false;
  int depth_ = 0;  // of arrays
  std::array<int64_t, 5> numbers_{};
  size_t filled_ = 0;
};

}  // namespace

TracedWave read_wave_file(const std::string& path, const std::unordered_map<uint32_t, uint32_t>& rows_by_line) {
  const isa::MappedFile file(path);
  WaveFileReader reader(path, rows_by_line);
  nlohmann::json::sax_parse(file.bytes(), &reader);
  return std::move(reader).finish();
}

}  // namespace gcnsim::tools
