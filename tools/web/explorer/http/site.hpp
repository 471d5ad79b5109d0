#pragma once

#include <cstddef>
#include <functional>
#include <string>

// All that the program and the server module know of each other.

namespace gcnsim::tools {

constexpr size_t kMostRequestBytes = size_t{8} << 20;

struct Reply {
  int status = 200;
  std::string json;
};

struct Site {
  int port = 0;  // 0 for any free one
  std::string token;
  std::string page;  // for GET /
  std::function<Reply(const std::string& action, const std::string& body)>
      post;  // for POST /api/ACTION, from any thread
  std::function<void(int port)> listening;
};

// Serves the site on 127.0.0.1 until the process ends. Returns only if it cannot listen.
extern "C" [[gnu::visibility("default")]] void gcnsim_serve(const Site& site);

}  // namespace gcnsim::tools
