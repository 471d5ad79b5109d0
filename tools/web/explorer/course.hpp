#pragma once

#include <string>
#include <vector>

#include "tools/api/job.hpp"

namespace gcnsim::tools {

// A file of traces/lessons, together with the one of the same name in traces/lessons/solutions.
struct Lesson {
  std::string file;
  std::string title;
  std::string question;
  std::string predict;
  std::string exercise;
  std::string answer;
  std::string code;  // with only the first line of the opening comment, which names the target
  std::string solution;
  Job job;  // its path is in a folder that does not exist, so that edited text can include nothing
  std::vector<std::string> results;  // the registers that an attempt must leave as the lesson's code does
  sim::FinalRegisters expected;
  sim::Cycle par = 0;
  std::vector<std::string> figures;  // how to check each number in the text; see docs/course.md
};

const std::vector<Lesson>& lessons();

struct Grade {
  sim::Cycle cycles = 0;  // on the lesson's own GPU and waves
  std::string problem;    // why the attempt does not count, if it does not
};

Grade grade(const Lesson& lesson, const std::string& attempt);

}  // namespace gcnsim::tools
