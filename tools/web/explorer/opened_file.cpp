#include "tools/web/explorer/opened_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "tools/report/named_files.hpp"
#include "tools/web/explorer/edited_job.hpp"
#include "tools/web/explorer/http/site.hpp"
#include "tools/web/explorer/saved_work.hpp"

namespace gcnsim::tools {
namespace {

// Leaves room in a request for JSON's escapes.
constexpr size_t kMostTextBytes = kMostRequestBytes / 2;

// The file's own text or, for a code object or UTF-16, the reader's listing of it.
std::string editable_text(const Job& job) {
  const bool is_plain = job.content.find('\0') == std::string::npos;
  std::string text = is_plain ? job.content : "";
  if (!is_plain) {
    isa::ReadOptions options = job.read_options;
    options.kernel = job.program.find_kernel(job.request.kernel).name;
    options.list_one_kernel = true;
    isa::Listing listing;
    isa::read_program(job.content, job.program.path, options, &listing);
    for (const isa::ListingLine& line : listing.lines) text += line.text + "\n";
  }
  if (text.size() > kMostTextBytes) {
    throw InputError({job.program.path}, fmt::format("the explorer takes at most {} MiB of text; `gcnsim run --html` "
                                                     "shows a file of any size",
                                                     kMostTextBytes >> 20));
  }
  return text;
}

// JSON carries only UTF-8, so each line that is not plain ASCII goes with its bytes, for the download.
Json spellings_of(const std::string& text) {
  Json spellings = Json::array();
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.ends_with('\r')) line.pop_back();
    if (std::ranges::any_of(line, [](unsigned char byte) { return byte > 127; }))
      spellings.push_back(Json::array({line, std::vector<uint8_t>(line.begin(), line.end())}));
  }
  return spellings;
}

}  // namespace

OpenedFile::OpenedFile(std::string path, Options options) : path_(std::move(path)), options_(std::move(options)) {
  FrontEnd front_end = command_front_end();
  front_end.on_input = [&](const std::string& input) {
    note_input(input);
    if (!input.empty() && input != "-") inputs_.insert(input);
  };
  job_ = job_of(open_session(path_, options_, front_end));
  text_ = editable_text(job_);
  for (const isa::Origin& origin : job_.program.origins) {
    for (const Location& frame : isa::source_chain(origin.source.get())) sources_.insert(frame.file);
  }
  // What could never run is an error here, rather than on the page.
  const Job first = edited_job(job_, text_);
  isa::Memory memory;
  sim::prepare_launch(first.program, first.request, memory);
  job_.content = {};
  job_.program = {.path = job_.program.path};
  stamp_ = stamp();
}

Json OpenedFile::describe() const {
  return {{"file", job_.program.path},       {"text", text_},   {"gpu", job_.gpu.name},
          {"waves", options_.waves},         {"stamp", stamp_}, {"digest", digest_of(text_)},
          {"spellings", spellings_of(text_)}};
}

std::string OpenedFile::stamp() const {
  if (path_ == "-") return "";
  std::string times;
  for (const std::string& input : inputs_) {
    std::error_code absent;
    if (!std::filesystem::is_regular_file(input, absent)) continue;
    times += fmt::format("{} {},", std::filesystem::last_write_time(input, absent).time_since_epoch().count(),
                         std::filesystem::file_size(input, absent));
  }
  return digest_of(times);
}

bool OpenedFile::may_show(const std::string& source) const { return sources_.contains(source); }

}  // namespace gcnsim::tools
