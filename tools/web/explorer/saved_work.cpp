#include "tools/web/explorer/saved_work.hpp"

#include <fmt/format.h>

#include <boost/crc.hpp>
#include <filesystem>

#include "isa/reader/reader.hpp"
#include "tools/report/output.hpp"

namespace gcnsim::tools {
namespace {

constexpr int kWorkVersion = 1;

std::filesystem::path default_state_folder() {
  const char* state = std::getenv("XDG_STATE_HOME");
  const char* home = std::getenv("HOME");
  if (state != nullptr && *state == '/') return std::filesystem::path(state) / "gcnsim";
  return std::filesystem::path(home != nullptr ? home : ".") / ".local/state/gcnsim";
}

}  // namespace

std::string digest_of(std::string_view text) {
  boost::crc_32_type sum;
  sum.process_bytes(text.data(), text.size());
  return fmt::format("{:08x}", sum.checksum());
}

std::string saved_work_path(const std::string& folder, const std::string& subject, const std::string& detail) {
  constexpr size_t kLongestName = 100;
  const std::string name = std::filesystem::path(subject).filename().string().substr(0, kLongestName);
  return (folder.empty() ? default_state_folder() : std::filesystem::path(folder)) /
         fmt::format("{}.{}.json", name, digest_of(subject + '\n' + detail));
}

Json load_work(const std::string& path) {
  std::error_code absent;
  if (!std::filesystem::exists(path, absent)) return {};
  const Json saved = Json::parse(isa::read_file(path), nullptr, false);
  if (saved.is_object() && saved.value("version", Json()) == kWorkVersion && saved.value("work", Json()).is_object())
    return saved["work"];
  std::filesystem::rename(path, path + ".unread");
  throw InputError({path},
                   "this saved work is damaged or from a later gcnsim; it is kept, with .unread after its name");
}

void save_work(const std::string& path, const Json& work) {
  if (!work.is_object()) throw InputError("work must be an object");
  std::error_code told_by_the_write;
  create_directories(std::filesystem::path(path).parent_path(), told_by_the_write);
  write_file(path, to_text({{"version", kWorkVersion}, {"work", work}}));
}

}  // namespace gcnsim::tools
