#include "tools/api/session_state.hpp"

namespace gcnsim {
namespace {

// What is wrong with a file or its options is told at once. A library has to wait until it is known what is wanted.
Session read_now(Session session) {
  const detail::SessionState& state = session.state();
  state.rewording_errors([&] {
    if (!state.options().kernel.empty() || state.code_objects().size() < 2) state.job();
  });
  return session;
}

}  // namespace

Session Session::open(const std::string& path, const Options& options) {
  return read_now(tools::open_session(path, options, {}));
}

Session Session::from_text(std::string text, const Options& options, const std::string& name) {
  return read_now(Session(std::make_shared<detail::SessionState>(isa::MappedFile::holding(std::move(text)), name,
                                                                 options, tools::FrontEnd())));
}

}  // namespace gcnsim
