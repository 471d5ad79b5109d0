#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// Work that an attempt may not leave out.
struct Requirement {
  uint64_t count = 0;   // for each wave
  std::string pattern;  // for mnemonics, as a shell has them for files
  bool feeds_results = false;
  std::string reason;
};

// A file of a course's folder, together with the one of the same name in its solutions/. docs/course.md has the fields.
struct Lesson {
  std::string file;
  std::string title;
  std::string question;
  std::string predict;
  std::string exercise;
  std::vector<std::string> hints;
  std::string answer;
  std::string code;  // with only the first line of the opening comment, which names the target
  std::string solution;
  Job job;  // its path is in a folder that does not exist, so that edited text can include nothing
  std::vector<std::string> results;  // the registers that an attempt must leave as the lesson's code does
  std::vector<Requirement> requirements;
  bool keeps_instructions = false;  // only their order, registers and encoding may change, and waits and nops
  sim::Cycle par = 0;
  std::vector<std::string> figures;  // how to check each number in the text
};

// The lessons of a folder in the order of their names, or the built-in ones if it is empty. Throws an InputError.
std::vector<Lesson> read_course(const std::string& folder = "");

}  // namespace gcnsim::tools
