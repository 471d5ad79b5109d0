#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace gcnsim {

// A place in a user's file. Lines and columns count from 1; 0 means not known.
struct Location {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
};

// "file:line:column", or as much of it as is known.
std::string to_string(const Location& location);

// Something to tell the user. what() is the whole diagnostic: "file:line:column: error: message".
class Error : public std::runtime_error {
 public:
  Error(Location location, std::string message);
  const Location& location() const { return location_; }
  const std::string& message() const { return message_; }

 private:
  Location location_;
  std::string message_;
};

// Bad input or usage: exit status 2. The message gives the cause and a way out.
class InputError : public Error {
 public:
  using Error::Error;
  explicit InputError(std::string message) : Error({}, std::move(message)) {}
};

// The kernel faulted, deadlocked or reached a limit: exit status 3.
class KernelFault : public Error {
 public:
  using Error::Error;
};

}  // namespace gcnsim
