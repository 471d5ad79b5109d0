#pragma once

#include <string>
#include <string_view>

#include "tools/report/json.hpp"

// What the page keeps of a file or a lesson. It is on disk, since a browser's own storage goes with the port.

namespace gcnsim::tools {

// Eight characters that change with the text.
std::string digest_of(std::string_view text);

// A file in `folder`, or if that is empty under $XDG_STATE_HOME. `subject` is a path, and `detail` tells its uses
// apart.
std::string saved_work_path(const std::string& folder, const std::string& subject, const std::string& detail);

// Null if there is none. One that cannot be read is set aside, and is an InputError that once.
Json load_work(const std::string& path);
void save_work(const std::string& path, const Json& work);

}  // namespace gcnsim::tools
