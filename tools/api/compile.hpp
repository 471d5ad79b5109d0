#pragma once

#include <future>
#include <map>
#include <mutex>
#include <optional>
#include <string>

#include "gcnsim/options.hpp"
#include "isa/target.hpp"

namespace gcnsim::tools {

// Whether it is HIP, OpenCL or LLVM IR, by its name.
bool is_source_file(const std::string& path);

struct Compiled {
  std::string assembly;
  std::string command;  // as it would be typed
  std::vector<std::string> assumptions;
};

// Compiles `content`, which is the file at `path` or stands in for it, with line tables. Throws an InputError.
Compiled compile(const std::string& content, const std::string& path, const Options& options,
                 const std::optional<isa::Target>& target);

// Compiles one file once for each set of options, however many threads ask.
class CompileCache {
 public:
  // `on_compiled` is told of each that was not known.
  const Compiled& get(const std::string& content, const std::string& path, const Options& options,
                      const std::optional<isa::Target>& target,
                      const std::function<void(const Compiled&)>& on_compiled);

 private:
  std::mutex mutex_;
  std::map<std::vector<std::string>, std::shared_future<Compiled>> results_;
};

}  // namespace gcnsim::tools
