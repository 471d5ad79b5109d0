#pragma once

#include <set>
#include <string>

#include "tools/api/job.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {

// The user's file, as it was when it was last read.
class OpenedFile {
 public:
  // Throws an InputError if it cannot be assembled or launched.
  OpenedFile(std::string path, Options options);

  // Without its text and code.
  const Job& job() const { return job_; }
  const std::string& text() const { return text_; }
  // For the page, as OpenedFile in api.js.
  Json describe() const;

  // It changes when this file is saved, or any that was read with it.
  std::string stamp() const;
  const std::string& stamp_when_read() const { return stamp_; }
  OpenedFile reread() const { return {path_, options_}; }

  // Edited text can name any file in its line table. Only those that the user's own file names are shown.
  bool may_show(const std::string& source) const;

 private:
  std::string path_;
  Options options_;
  Job job_;
  std::string text_;
  std::set<std::string> inputs_;
  std::set<std::string> sources_;
  std::string stamp_;
};

}  // namespace gcnsim::tools
