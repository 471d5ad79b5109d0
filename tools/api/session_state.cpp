#include "tools/api/session_state.hpp"

#include <algorithm>

#include "tools/api/option_names.hpp"

namespace gcnsim::detail {

SessionState::SessionState(tools::Job job, tools::FrontEnd front_end)
    : path_(job.program.path), front_end_(std::move(front_end)), job_(std::move(job)) {}

const tools::Job& SessionState::job() const {
  const std::scoped_lock lock(loading_);
  if (!job_) job_ = tools::load_job(file_->copy(path_), path_, options_, front_end_);
  return *job_;
}

std::vector<isa::CodeObject> SessionState::code_objects() const {
  std::vector<isa::CodeObject> objects =
      isa::find_code_objects(content(), path_, tools::read_options(options_, front_end_));
  std::erase_if(objects, [&](const isa::CodeObject& object) { return isa::kernel_names(object, path_).empty(); });
  return objects;
}

Session SessionState::reopen(Options options) const {
  return Session(std::make_shared<SessionState>(file_ ? *file_ : isa::MappedFile::holding(job_->content), path_,
                                                std::move(options), front_end_));
}

std::string SessionState::reword(const std::string& message) const {
  return front_end_.has_flags ? message : tools::with_option_names(message);
}

std::vector<std::string> SessionState::reword(std::vector<std::string> messages) const {
  for (std::string& message : messages) message = reword(message);
  return messages;
}

void SessionState::rethrow_reworded(const Error& error) const {
  if (front_end_.has_flags) throw;
  // An error in an argument is placed at its flag.
  Location location = error.location();
  if (location.file != path_) location.file = reword(location.file);
  if (dynamic_cast<const KernelFault*>(&error) != nullptr) throw KernelFault(location, reword(error.message()));
  throw InputError(location, reword(error.message()));
}

}  // namespace gcnsim::detail

namespace gcnsim::tools {

Session open_session(const std::string& path, Options options, FrontEnd front_end) {
  isa::MappedFile file(path);
  front_end.on_input(path);
  return Session(
      std::make_shared<detail::SessionState>(std::move(file), path, std::move(options), std::move(front_end)));
}

Session session_of(Job job, FrontEnd front_end) {
  return Session(std::make_shared<detail::SessionState>(std::move(job), std::move(front_end)));
}

}  // namespace gcnsim::tools
