#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

#define GCNSIM_API __attribute__((visibility("default")))

namespace gcnsim {

// A place in a user's file. Lines and columns count from 1; 0 means not known.
struct Location {
  std::string file;
  uint32_t line = 0;
  uint32_t column = 0;
};

// "file:line:column", or as much of it as is known.
GCNSIM_API std::string to_string(const Location& location);

// Something to tell the user. what() is the whole diagnostic: "file:line:column: error: message".
class GCNSIM_API Error : public std::runtime_error {
 public:
  Error(Location location, std::string message);
  const Location& location() const { return location_; }
  const std::string& message() const { return message_; }

 private:
  Location location_;
  std::string message_;
};

// Bad input or usage: exit status 2. The message gives the cause and a way out.
class GCNSIM_API InputError : public Error {
 public:
  using Error::Error;
  explicit InputError(std::string message) : Error({}, std::move(message)) {}
};

// The kernel faulted, deadlocked or reached a limit: exit status 3.
class GCNSIM_API KernelFault : public Error {
 public:
  using Error::Error;
};

// The caller asked to stop. It is no Error, since nothing is wrong with the input.
class GCNSIM_API Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace gcnsim
