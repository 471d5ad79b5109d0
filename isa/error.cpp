#include "gcnsim/error.hpp"

namespace gcnsim {

std::string to_string(const Location& location) {
  std::string text = location.file.empty() ? "gcnsim" : location.file;
  if (location.line != 0) {
    text += ":" + std::to_string(location.line) + ":" + std::to_string(location.column == 0 ? 1 : location.column);
  }
  return text;
}

Error::Error(Location location, std::string message)
    : std::runtime_error(to_string(location) + ": error: " + message),
      location_(std::move(location)),
      message_(std::move(message)) {}

}  // namespace gcnsim
