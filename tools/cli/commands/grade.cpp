#include <fmt/format.h>

#include <memory>

#include "tools/cli/command.hpp"
#include "tools/report/output.hpp"
#include "tools/web/explorer/gradebook.hpp"

namespace gcnsim::tools {
namespace {

struct GradeOptions {
  std::string folder;
  std::string lessons;
  bool csv = false;
  bool json = false;
};

int grade_attempts(const GradeOptions& options) {
  if (options.csv && options.json) throw InputError("give --csv or --json, not both");
  const std::vector<Lesson> lessons = read_course(options.lessons);
  const Gradebook book = grade_folder(options.folder, lessons);
  print(options.json ? gradebook_json(book) : options.csv ? gradebook_csv(book) : gradebook_text(book, lessons));
  for (const std::string& diagnostic : book.unread) fmt::print(stderr, "{}\n", diagnostic);
  return book.unread.empty() ? kExitOk : kExitBadInput;
}

}  // namespace

Action grade_command(Flags& flags) {
  const auto options = std::make_shared<GradeOptions>();
  flags.describe("Grade a folder of students' attempts at the course",
                 "  gcnsim grade handed-in\n"
                 "  gcnsim grade handed-in --lessons my-course --csv > marks.csv");
  flags.text("FOLDER", "", options->folder, "Exported progress, or .s files named after their lessons", true);
  flags.text("--lessons", "FOLDER", options->lessons, "Your own lessons, in place of the built-in ones");
  flags.flag("--csv", options->csv, "Print CSV");
  flags.flag("--json", options->json, "Print one JSON object");
  return [options] { return grade_attempts(*options); };
}

}  // namespace gcnsim::tools
