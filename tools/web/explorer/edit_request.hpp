#pragma once

#include <string>

#include "tools/report/json.hpp"
#include "tools/web/explorer/course.hpp"
#include "tools/web/explorer/opened_file.hpp"

namespace gcnsim::tools {

// The whole number under that key. Throws an InputError.
int64_t bounded(const Json& request, const char* key, int64_t least, int64_t most);

// What the page's text belongs to: a lesson, or else the user's file.
struct Subject {
  Job job;  // with the page's GPU and waves
  const Lesson* lesson = nullptr;
  const OpenedFile* file = nullptr;
};

// Does an action on the request's text, and returns the JSON of the answer.
std::string perform(const std::string& action, const Subject& subject, const Json& request, const Monitor& monitor);

}  // namespace gcnsim::tools
