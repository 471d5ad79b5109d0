#include "tools/web/explorer/gradebook.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "scheduler/select/parallel.hpp"
#include "tools/report/json.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr int kProgressVersion = 1;

std::vector<std::filesystem::path> handed_in(const std::string& folder) {
  std::error_code unreadable;
  std::vector<std::filesystem::path> paths(std::filesystem::recursive_directory_iterator(folder, unreadable), {});
  if (unreadable) throw InputError({folder}, "cannot read this folder of attempts: " + unreadable.message());
  std::erase_if(paths, [](const std::filesystem::path& path) {
    return (path.extension() != ".json" && path.extension() != ".s") || path.filename().string().starts_with('.');
  });
  if (paths.empty()) throw InputError({folder}, "this holds no exported progress (.json) and no attempt (.s)");
  std::ranges::sort(paths);
  return paths;
}

void add_progress(const std::string& path, const std::string& student, const std::vector<Lesson>& lessons,
                  Gradebook& book) {
  try {
    const Json progress = Json::parse(isa::read_file(path));
    if (progress.at("progress") != kProgressVersion) throw InputError({path}, "this is from a later gcnsim");
    book.students.push_back(student);
    for (const Json& entry : progress.at("lessons")) {
      const std::string file = entry.at("file");
      const auto lesson = std::ranges::find(lessons, file, &Lesson::file);
      if (lesson == lessons.end()) {
        book.unread.emplace_back(
            InputError({path}, fmt::format("the course has no lesson {:?}; --lessons names another course", file))
                .what());
        continue;
      }
      book.attempts.push_back({student, &*lesson, entry.at("text"), entry.at("sawSolution"), entry.at("hints")});
    }
  } catch (const Json::exception&) {
    throw InputError({path}, "this is not what the course's Export progress writes");
  }
}

// Whatever stands before the lesson's name in its path is the student's.
void add_assembly(const std::filesystem::path& path, const std::string& inside, const std::vector<Lesson>& lessons,
                  Gradebook& book) {
  const auto stem_of = [](const Lesson& lesson) { return std::filesystem::path(lesson.file).stem().string(); };
  const auto match = [&](const Lesson& lesson) {
    return path.filename().string().find(stem_of(lesson)) == std::string::npos ? 0 : stem_of(lesson).size();
  };
  const Lesson& lesson = *std::ranges::max_element(lessons, {}, match);
  if (match(lesson) == 0)
    throw InputError({path}, fmt::format("its name holds that of no lesson, such as {}", stem_of(lesson)));
  std::string student = inside.substr(0, inside.rfind(stem_of(lesson)));
  student.erase(student.find_last_not_of("/_-. ") + 1);
  book.students.push_back(student.empty() ? "." : student);
  book.attempts.push_back({book.students.back(), &lesson, isa::read_file(path)});
}

std::string_view standing_of(const Attempt& attempt) {
  return attempt.made_par() ? "par" : attempt.grade.problem.empty() ? "over par" : "no credit";
}

}  // namespace

Gradebook grade_folder(const std::string& folder, const std::vector<Lesson>& lessons) {
  Gradebook book;
  for (const std::filesystem::path& path : handed_in(folder)) {
    std::filesystem::path inside = path.lexically_relative(folder);
    try {
      if (path.extension() == ".s") {
        add_assembly(path, inside, lessons, book);
      } else {
        add_progress(path, inside.replace_extension(), lessons, book);
      }
    } catch (const InputError& error) {
      book.unread.emplace_back(error.what());
    }
  }
  scheduler::for_each_index(book.attempts.size(), [&](size_t index) {
    Attempt& attempt = book.attempts[index];
    attempt.grade = grade(*attempt.lesson, attempt.text);
    if (attempt.saw_solution) attempt.grade.problem = "the solution was shown first";
  });
  std::ranges::sort(book.attempts, {}, [](const Attempt& one) {
    return std::tuple(one.student, one.lesson, !one.grade.problem.empty(), one.grade.cycles);
  });
  const auto worse =
      std::ranges::unique(book.attempts, {}, [](const Attempt& one) { return std::pair(one.student, one.lesson); });
  book.attempts.erase(worse.begin(), worse.end());
  std::ranges::sort(book.students);
  book.students.erase(std::ranges::unique(book.students).begin(), book.students.end());
  return book;
}

std::string gradebook_text(const Gradebook& book, const std::vector<Lesson>& lessons) {
  std::string text;
  for (const std::string& student : book.students) {
    std::vector<std::vector<std::string>> rows = {{"  lesson", "cycles", "par", "hints", "result"}};
    int made = 0;
    for (const Attempt& attempt : book.attempts) {
      if (attempt.student != student) continue;
      made += attempt.made_par() ? 1 : 0;
      const auto& [cycles, problem] = attempt.grade;
      rows.push_back({"  " + one_line(attempt.lesson->file), cycles == 0 ? "" : with_commas(cycles),
                      with_commas(attempt.lesson->par), std::to_string(attempt.hints),
                      std::string(standing_of(attempt)) + (problem.empty() ? "" : ": " + one_line(problem))});
    }
    text += fmt::format("{}{}: par in {} of {}\n{}", text.empty() ? "" : "\n", one_line(student), made,
                        counted(lessons.size(), "lesson"), rows.size() > 1 ? table(rows, "lrrrl") : "");
  }
  return text;
}

std::string gradebook_csv(const Gradebook& book) {
  std::string text = "student,lesson,cycles,par,hints,result,reason\n";
  for (const Attempt& attempt : book.attempts) {
    text += fmt::format("{},{},{},{},{},{},{}\n", csv_field(attempt.student), csv_field(attempt.lesson->file),
                        attempt.grade.cycles, attempt.lesson->par, attempt.hints, standing_of(attempt),
                        csv_field(attempt.grade.problem));
  }
  return text;
}

std::string gradebook_json(const Gradebook& book) {
  Json json = json_report();
  json["students"] = book.students;
  json["attempts"] = Json::array();
  for (const Attempt& attempt : book.attempts) {
    json["attempts"].push_back({{"student", attempt.student},
                                {"lesson", attempt.lesson->file},
                                {"cycles", attempt.grade.cycles},
                                {"par", attempt.lesson->par},
                                {"hints", attempt.hints},
                                {"result", standing_of(attempt)},
                                {"reason", attempt.grade.problem}});
  }
  json["unread"] = book.unread;
  return to_text(json);
}

}  // namespace gcnsim::tools
