#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"
#include "tools/web/explorer/http/site.hpp"

namespace gcnsim::tools {

// Answers the explorer's page. It keeps nothing between requests: each brings its text, GPU and waves.
class Explorer {
 public:
  // An empty path opens the course. Throws an InputError if the file cannot be assembled or launched.
  Explorer(const std::string& path, const Options& options);

  const std::string& page() const { return page_; }
  Reply answer(const std::string& action, const std::string& body) const;

 private:
  bool is_course_;
  std::vector<std::string> settings_;
  Job file_;  // without its text and code
  std::string page_;
};

}  // namespace gcnsim::tools
