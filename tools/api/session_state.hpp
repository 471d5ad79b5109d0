#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "gcnsim/session.hpp"
#include "tools/api/job.hpp"

namespace gcnsim::detail {

// The inside of a Session. The file is read when its Job is first needed: a library is checked a few code objects at a
// time, and a sweep may have to define a symbol first.
class SessionState {
 public:
  SessionState(isa::MappedFile file, std::string path, Options options, tools::FrontEnd front_end)
      : file_(std::move(file)),
        path_(std::move(path)),
        options_(std::move(options)),
        front_end_(std::move(front_end)) {}
  SessionState(tools::Job job, tools::FrontEnd front_end);

  std::string_view content() const { return file_ ? file_->bytes() : job_->content; }
  const std::string& path() const { return path_; }
  const Options& options() const { return options_; }
  const tools::FrontEnd& front_end() const { return front_end_; }

  // Throws an InputError.
  const tools::Job& job() const;
  // The code objects that hold kernels; none if the file is text.
  std::vector<isa::CodeObject> code_objects() const;

  // The same file under other options.
  Session reopen(Options options) const;

  // A message as this session's users should see it: with the names of Options where they type no flags.
  std::string reword(const std::string& message) const;
  std::vector<std::string> reword(std::vector<std::string> messages) const;

  // Calls `work`, and rewords what it throws.
  template <typename Work>
  auto rewording_errors(const Work& work) const {
    try {
      return work();
    } catch (const Error& error) {
      rethrow_reworded(error);
    }
  }

 private:
  [[noreturn]] void rethrow_reworded(const Error& error) const;

  std::optional<isa::MappedFile> file_;
  std::string path_;
  Options options_;
  tools::FrontEnd front_end_;
  mutable std::mutex loading_;
  mutable std::optional<tools::Job> job_;
};

}  // namespace gcnsim::detail

namespace gcnsim::tools {

// As Session::open, but it only opens the file. `path` may be "-".
Session open_session(const std::string& path, Options options, FrontEnd front_end);

// For a program that has been read in a way of the front end's own.
Session session_of(Job job, FrontEnd front_end = {.has_flags = true});

inline const Job& job_of(const Session& session) { return session.state().job(); }

}  // namespace gcnsim::tools
