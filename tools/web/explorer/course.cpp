#include "tools/web/explorer/course.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>
#include <filesystem>
#include <map>
#include <sstream>

#include "isa/embedded_file.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/text_lines.hpp"
#include "tools/report/named_files.hpp"
#include "tools/web/explorer/grading.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> lesson_files();
}

namespace gcnsim::tools {
namespace {

constexpr sim::Cycle kMostLessonCycles = 200'000;
constexpr uint32_t kMostLessonWaves = 4096;
constexpr auto kFieldNames =
    std::to_array<std::string_view>({"Lesson", "Question", "Predict", "Run", "Exercise", "Hint", "Waves", "Block",
                                     "Results", "Keep", "Uses", "Runs", "Par", "Answer", "Figure"});

struct LessonFile {
  std::string path;
  std::string text;
};

struct Field {
  std::string text;
  Location location;
};

// The opening comments of a lesson's two files, where "; Name: text" starts a field and ";   text" continues it.
class Fields {
 public:
  explicit Fields(std::string path) : path_(std::move(path)) {}

  // Returns the code.
  std::string read(const LessonFile& file) {
    const std::vector<std::string> lines = isa::text_lines(file.text, file.path);
    std::string code;
    Field* open = nullptr;
    uint32_t index = 0;
    for (; index < lines.size() && lines[index].starts_with(';'); ++index) {
      const std::string line = boost::trim_right_copy(boost::replace_all_copy(lines[index], "\u00a0", " "));
      const size_t start = std::min(line.find_first_not_of("; \t"), line.size());
      if (open != nullptr && start < line.size() && (start > 2 || line[1] == '\t')) {
        open->text += ' ' + line.substr(start);
      } else if (open = start_field(line.substr(start), {file.path, index + 1}); open == nullptr && index == 0) {
        code = line + '\n';
      }
    }
    while (index < lines.size() && lines[index].empty()) ++index;
    for (; index < lines.size(); ++index) code += lines[index] + '\n';
    return code;
  }

  std::vector<Field> all(const std::string& name) const {
    const auto found = fields_.find(name);
    return found == fields_.end() ? std::vector<Field>() : std::vector(found->second.begin(), found->second.end());
  }

  Field one(const std::string& name) const {
    const std::vector<Field> found = all(name);
    if (found.empty()) throw InputError({path_}, fmt::format("the lesson's opening comment has no '; {}:'", name));
    if (found.size() > 1) throw InputError(found[1].location, fmt::format("'{}:' is given twice; keep one", name));
    return found.front();
  }

  uint32_t number(const std::string& name, uint32_t most) const {
    const Field field = one(name);
    std::string_view rest = field.text;
    const uint32_t value = take_number<uint32_t>(rest).value_or(0);
    if (value == 0 || value > most || !(rest.empty() || rest.starts_with(' ')))
      throw InputError(field.location, out_of_range_message(name, 1, most, field.text));
    return value;
  }

 private:
  Field* start_field(const std::string& line, const Location& location) {
    const size_t colon = line.find(':');
    const std::string name = line.substr(0, colon);
    if (colon == std::string::npos || name.find(' ') != std::string::npos || name.starts_with("gfx")) return nullptr;
    if (std::ranges::count(kFieldNames, name) == 0)
      throw InputError(location,
                       fmt::format("'{}' is no field of a lesson; those are {}", name, fmt::join(kFieldNames, ", ")));
    return &fields_[name].emplace_back(line.substr(std::min(line.find_first_not_of(' ', colon + 1), line.size())),
                                       location);
  }

  std::string path_;
  std::map<std::string, std::vector<Field>> fields_;
};

// "2 ds_read*: both values must come from the LDS".
Requirement read_requirement(const Field& field, bool feeds_results) {
  std::string_view rest = field.text;
  const std::optional<uint32_t> count = take_number<uint32_t>(rest);
  const size_t colon = rest.find(": ");
  if (!count || !rest.starts_with(' ') || colon == std::string_view::npos)
    throw InputError(field.location, "write a count, a mnemonic and a reason, as in `2 ds_read*: it must use the LDS`");
  return {*count, std::string(rest.substr(1, colon - 1)), feeds_results, std::string(rest.substr(colon + 2))};
}

void read_rules(const Fields& fields, Lesson& lesson) {
  Field results = fields.one("Results");
  std::ranges::replace(results.text, ',', ' ');
  std::istringstream names(results.text);
  for (std::string name; names >> name;) {
    if (!result_register(name))
      throw InputError(results.location, fmt::format("'{}' is not one register, such as v2, a0 or s1", name));
    lesson.results.push_back(name);
  }
  if (lesson.results.empty()) throw InputError(results.location, "name the registers that an attempt must preserve");
  for (const Field& field : fields.all("Uses")) lesson.requirements.push_back(read_requirement(field, true));
  for (const Field& field : fields.all("Runs")) lesson.requirements.push_back(read_requirement(field, false));
  for (const Field& field : fields.all("Keep")) {
    if (field.text != "instructions") throw InputError(field.location, "'Keep:' takes only the word `instructions`");
    lesson.keeps_instructions = true;
  }
}

Options launch_of(const Fields& fields) {
  Options options{.waves = fields.number("Waves", kMostLessonWaves), .max_cycles = kMostLessonCycles};
  if (!fields.all("Block").empty()) options.block = {fields.number("Block", 1024)};
  return options;
}

Lesson read_lesson(const LessonFile& file, const LessonFile& solution, bool is_built_in) {
  Fields fields(file.path);
  Lesson lesson{.file = std::filesystem::path(file.path).filename(),
                .code = fields.read(file),
                .solution = fields.read(solution)};
  lesson.title = fields.one("Lesson").text;
  lesson.question = fields.one("Question").text;
  lesson.predict = fields.one("Predict").text;
  lesson.exercise = fields.one("Exercise").text;
  lesson.answer = fields.one("Answer").text;
  lesson.par = fields.number("Par", kMostLessonCycles);
  for (const Field& hint : fields.all("Hint")) lesson.hints.push_back(hint.text);
  for (const Field& figure : fields.all("Figure")) lesson.figures.push_back(figure.text);
  read_rules(fields, lesson);
  // First as they are, so that an error has the file's own line.
  if (!is_built_in) {
    for (const LessonFile* own : {&file, &solution}) load_job(own->text, own->path, launch_of(fields), {});
  }
  lesson.job = load_job(lesson.code, "(course)/" + lesson.file, launch_of(fields), {});
  if (is_built_in) return lesson;
  const Grade solved = grade(lesson, lesson.solution);
  if (!solved.problem.empty()) throw InputError({solution.path}, "this solution does not count: " + solved.problem);
  if (solved.cycles > lesson.par)
    throw InputError(fields.one("Par").location,
                     fmt::format("the solution takes {} cycles, so it misses this par", solved.cycles));
  return lesson;
}

std::vector<Lesson> built_in_course() {
  std::vector<Lesson> lessons;
  const std::span<const EmbeddedFile> files = lesson_files();
  const auto copy = [](const EmbeddedFile& file) { return LessonFile{std::string(file.name), std::string(file.text)}; };
  for (const EmbeddedFile& file : files) {
    const auto solution = std::ranges::find(files, fmt::format("solutions/{}", file.name), &EmbeddedFile::name);
    if (solution != files.end()) lessons.push_back(read_lesson(copy(file), copy(*solution), true));
  }
  return lessons;
}

}  // namespace

std::vector<Lesson> read_course(const std::string& folder) {
  if (folder.empty()) return built_in_course();
  std::error_code unreadable;
  std::vector<std::filesystem::path> paths(std::filesystem::directory_iterator(folder, unreadable), {});
  if (unreadable) throw InputError({folder}, "cannot read this folder of lessons: " + unreadable.message());
  std::erase_if(paths,
                [](const auto& path) { return path.extension() != ".s" || path.filename().string().starts_with('.'); });
  if (paths.empty()) throw InputError({folder}, "this holds no lesson, which is a .s file");
  std::ranges::sort(paths);
  std::vector<Lesson> lessons;
  for (const std::filesystem::path& path : paths) {
    const std::filesystem::path solution = path.parent_path() / "solutions" / path.filename();
    if (!exists(solution))
      throw InputError({path}, fmt::format("a lesson needs its solution, in {}", solution.string()));
    for (const std::string input : {path, solution}) note_input(input);
    lessons.push_back(read_lesson({path, isa::read_file(path)}, {solution, isa::read_file(solution)}, false));
  }
  return lessons;
}

}  // namespace gcnsim::tools
