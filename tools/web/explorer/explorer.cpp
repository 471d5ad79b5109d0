#include "tools/web/explorer/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>

#include "scheduler/editor.hpp"
#include "tools/api/schedule.hpp"
#include "tools/report/json.hpp"
#include "tools/report/named_files.hpp"
#include "tools/report/text.hpp"
#include "tools/web/explorer/course.hpp"
#include "tools/web/explorer/edited_job.hpp"
#include "tools/web/page/document.hpp"
#include "tools/web/page/run_data.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> explorer_files();
}

namespace gcnsim::tools {
namespace {

// Smaller than a written page's, since every edit sends one.
constexpr Window kLiveWindow{.instructions = 8192, .footprints = 256};
constexpr int64_t kMostExplorerWaves = 4096;
// Leaves room in a request for JSON's escapes.
constexpr size_t kMostTextBytes = kMostRequestBytes / 2;
constexpr std::chrono::seconds kSimulationTime{10};
constexpr std::chrono::seconds kSchedulingTime{60};

// Gives up after a while, since the page can do nothing else meanwhile.
Monitor time_limit(std::chrono::seconds limit) {
  return {.progress = [limit, end = std::chrono::steady_clock::now() + limit](const Progress& /*progress*/) {
    if (std::chrono::steady_clock::now() < end) return;
    throw InputError(fmt::format("this takes over {} seconds; set Waves to a small number", limit.count()));
  }};
}

int64_t bounded(const Json& request, const char* key, int64_t least, int64_t most) {
  const Json& value = request.at(key);
  if (!value.is_number_integer() || value.get<int64_t>() < least || value.get<int64_t>() > most) {
    throw InputError(fmt::format("{} must be a whole number from {} to {}", key, least, most));
  }
  return value.get<int64_t>();
}

// Only built-in names, as a path would let the page read files.
void choose_gpu(Job& job, const std::string& name, const std::vector<std::string>& settings) {
  if (name.empty()) return;
  if (std::ranges::count(sim::gpu_names(), name) == 0) throw InputError("the explorer takes only a built-in GPU");
  job.gpu = sim::load_gpu(name);
  for (const std::string& setting : settings) sim::set_figure(job.gpu, setting);
  job.read_options.target = job.gpu.target;
}

// The actions on one request's text.
class EditRequest {
 public:
  EditRequest(const Job& original, const Lesson* lesson, const Json& request)
      : original_(original),
        lesson_(lesson),
        request_(request),
        session_(session_of(edited_job(original, request.at("text"), true))),
        job_(job_of(session_)) {}

  std::string perform(const std::string& action) const {
    if (action == "simulate") return outcome(session_, Json::object());
    if (action == "range") return legal_range();
    if (action == "move") return rewritten(editor().moved_text(instruction("instruction"), instruction("to")));
    if (action == "repair") return repaired();
    if (action == "schedule") return scheduled();
    throw InputError("the actions are simulate, range, move, repair and schedule");
  }

 private:
  const isa::Kernel& kernel() const { return job_.program.find_kernel(job_.request.kernel); }
  uint32_t instruction(const char* key) const { return bounded(request_, key, 0, std::ssize(job_.program.code) - 1); }
  scheduler::Editor editor() const {
    return {job_.program, *job_.listing, kernel(), job_.gpu, false, job_.request.iterations > 1};
  }

  std::string outcome(const Session& session, Json answer) const {
    const Job& job = job_of(session);
    Recording recording = record(session, kLiveWindow, time_limit(kSimulationTime));
    recording.listing = *job.listing;
    answer["text"] = job.content;
    if (lesson_ != nullptr) {
      const Grade result = grade(*lesson_, job.content);
      answer["grade"] = {{"cycles", result.cycles}, {"problem", result.problem}};
    }
    return fmt::format(R"({{"run":{},{})", run_data(recording), to_text(answer).substr(1));
  }

  std::string rewritten(const std::string& text, const Json& answer = Json::object()) const {
    return outcome(session_of(edited_job(original_, text, true)), answer);
  }

  std::string legal_range() const {
    const scheduler::Editor::Freedom freedom = editor().freedoms()[instruction("instruction")];
    return to_text(
        {{"first", freedom.first}, {"last", freedom.last}, {"above", freedom.above}, {"below", freedom.below}});
  }

  std::string repaired() const {
    const std::string text = editor().moved_text(0, 0);
    return rewritten(text,
                     {{"note", text == job_.content ? "The waits and nops are already those that this order needs."
                                                    : "The waits and nops are now those that this order needs."}});
  }

  std::string scheduled() const {
    kernel();  // the page shows one, so with several the user must have said which
    const ScheduleResult scheduled = session_.schedule({.monitor = time_limit(kSchedulingTime)});
    const scheduler::Schedule& schedule = scheduled.details->schedule;
    const scheduler::KernelSchedule& result = schedule.kernels.front();
    const std::string notes = fmt::format("{}", fmt::join(result.notes, " "));
    if (!result.changed) return rewritten(job_.content, {{"note", "The scheduler found no faster order. " + notes}});
    return rewritten(schedule.text, {{"note", fmt::format("The scheduler moved {}, and verified the result. {}",
                                                          counted(std::ssize(result.moves), "line"), notes)}});
  }

  const Job& original_;
  const Lesson* lesson_;
  const Json& request_;
  Session session_;
  const Job& job_;
};

Json course_data() {
  Json course = Json::array();
  for (const Lesson& lesson : lessons()) {
    course.push_back({{"file", lesson.file},
                      {"title", lesson.title},
                      {"question", lesson.question},
                      {"predict", lesson.predict},
                      {"exercise", lesson.exercise},
                      {"answer", lesson.answer},
                      {"code", lesson.code},
                      {"solution", lesson.solution},
                      {"gpu", lesson.job.gpu.name},
                      {"waves", lesson.job.request.waves},
                      {"results", lesson.results},
                      {"par", lesson.par}});
  }
  return course;
}

// The file's own text or, for a code object or UTF-16, the reader's listing of it.
std::string editable_text(const Job& job) {
  const bool is_plain = job.content.find('\0') == std::string::npos;
  std::string text = is_plain ? job.content : "";
  if (!is_plain) {
    isa::ReadOptions options = job.read_options;
    options.kernel = job.program.find_kernel(job.request.kernel).name;
    options.list_one_kernel = true;
    isa::Listing listing;
    isa::read_program(job.content, job.program.path, options, &listing);
    for (const isa::ListingLine& line : listing.lines) text += line.text + "\n";
  }
  if (text.size() > kMostTextBytes) {
    throw InputError({job.program.path}, fmt::format("the explorer takes at most {} MiB of text; `gcnsim run --html` "
                                                     "shows a file of any size",
                                                     kMostTextBytes >> 20));
  }
  return text;
}

}  // namespace

Explorer::Explorer(const std::string& path, const Options& options)
    : is_course_(path.empty()), settings_(assignments(options.figures)) {
  Json start = {{"gpus", sim::gpu_names()}, {"lessons", is_course_ ? course_data() : Json::array()}};
  if (!is_course_) {
    file_ = job_of(open_for_command(path, options));
    const std::string text = editable_text(file_);
    // What could never run is an error here, rather than on the page.
    const Job first = edited_job(file_, text);
    isa::Memory memory;
    sim::prepare_launch(first.program, first.request, memory);
    start.update({{"file", file_.program.path}, {"text", text}, {"gpu", file_.gpu.name}, {"waves", options.waves}});
    file_.content = {};
    file_.program = {.path = file_.program.path};
  }
  page_ = page_document(
      {.entry = "explorer.js", .data = to_text(start), .extra_files = explorer_files(), .connects = true});
}

Reply Explorer::answer(const std::string& action, const std::string& body) const {
  const auto refusal = [](int status, const std::string& message, uint32_t line) {
    return Reply{status, to_text({{"error", message}, {"line", line}})};
  };
  std::string path;
  try {
    const Json request = Json::parse(body);
    const Lesson* lesson = is_course_ ? &lessons()[bounded(request, "lesson", 0, std::ssize(lessons()) - 1)] : nullptr;
    Job original = is_course_ ? lesson->job : file_;
    path = original.program.path;
    original.request.waves = bounded(request, "waves", 0, std::max<int64_t>(kMostExplorerWaves, file_.request.waves));
    choose_gpu(original, request.at("gpu"), settings_);
    return {200, EditRequest(original, lesson, request).perform(action)};
  } catch (const Error& error) {
    const Location& where = error.location();
    return where.file.empty() || where.file == path ? refusal(422, error.message(), where.line)
                                                    : refusal(422, error.what(), 0);
  } catch (const Json::exception& error) {
    return refusal(400, error.what(), 0);
  } catch (const std::exception& error) {
    return refusal(500, error.what(), 0);
  }
}

}  // namespace gcnsim::tools
