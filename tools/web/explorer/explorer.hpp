#pragma once

#include <memory>
#include <string>
#include <vector>

#include "tools/web/explorer/edit_request.hpp"
#include "tools/web/explorer/workers.hpp"

namespace gcnsim::tools {

struct ExplorerSettings {
  std::string file;          // empty for a course
  std::string lessons;       // a folder; empty for the built-in course
  std::string state_folder;  // as for saved_work_path
  Options options;
};

// Answers the explorer's page, on any number of threads. Each request brings its text, GPU and waves.
class Explorer {
 public:
  // Throws an InputError if the file cannot be assembled or launched, or a lesson cannot be read.
  explicit Explorer(ExplorerSettings settings);

  const std::string& page() const { return page_; }
  Reply answer(const std::string& action, const std::string& body);

 private:
  Reply dispatch(const std::string& action, const Json& request);
  Reply work_on_text(const std::string& action, const Json& request, const Monitor& monitor) const;
  Reply follow_file(const Json& request);
  Reply load_all_work() const;
  size_t subject_of(const Json& request) const;

  ExplorerSettings settings_;
  Workers workers_;
  std::vector<Lesson> lessons_;
  std::shared_ptr<const OpenedFile> file_;  // replaced only by Workers::alone
  std::vector<std::string> work_paths_;     // for each lesson, or for the file
  std::string page_;
};

}  // namespace gcnsim::tools
