#pragma once

#include <sys/types.h>

#include <chrono>
#include <deque>
#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "gcnsim/options.hpp"
#include "tools/web/explorer/http/site.hpp"

namespace gcnsim::tools {

Reply refusal(int status, const std::string& message, uint32_t line = 0);

// Does each piece of work in a forked process. So a crash ends only that, and a cancel or a time limit acts at once.
class Workers {
 public:
  using Work = std::function<Reply(const Monitor&)>;

  // `id` is the page's name for the request; one with none cannot be watched.
  Reply run(const std::string& id, std::chrono::seconds limit, const Work& work);
  // It may come before the request does.
  void cancel(const std::string& id);
  std::string progress(const std::string& id);

  // For work in this process. A child would inherit its locks without its threads, so none is forked meanwhile, and it
  // may start no threads. This also guards whatever the children read.
  void alone(const std::function<void()>& work);

 private:
  struct Running {
    pid_t process = 0;
    const char* step = nullptr;  // in memory that it shares
  };

  std::mutex forking_;
  std::mutex listing_;
  std::multimap<std::string, Running> running_;
  std::deque<std::string> cancelled_;
};

}  // namespace gcnsim::tools
