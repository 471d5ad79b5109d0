#pragma once

#include <string>
#include <vector>

#include "tools/web/explorer/grading.hpp"

namespace gcnsim::tools {

struct Attempt {
  std::string student;
  const Lesson* lesson = nullptr;
  std::string text;
  bool saw_solution = false;
  int hints = 0;
  Grade grade;

  bool made_par() const { return grade.problem.empty() && grade.cycles <= lesson->par; }
};

struct Gradebook {
  std::vector<std::string> students;
  std::vector<Attempt> attempts;    // by student and lesson; of several, the best
  std::vector<std::string> unread;  // a diagnostic for each file that could not be taken
};

// Grades the exported progress and the .s files in a folder and those below it. No score in them is believed. Throws an
// InputError if there are none.
Gradebook grade_folder(const std::string& folder, const std::vector<Lesson>& lessons);

std::string gradebook_text(const Gradebook& book, const std::vector<Lesson>& lessons);
std::string gradebook_csv(const Gradebook& book);
std::string gradebook_json(const Gradebook& book);

}  // namespace gcnsim::tools
