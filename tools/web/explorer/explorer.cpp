#include "tools/web/explorer/explorer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "tools/web/explorer/saved_work.hpp"
#include "tools/web/page/document.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> explorer_files();
std::span<const EmbeddedFile> codemirror_files();
}  // namespace gcnsim

namespace gcnsim::tools {
namespace {

constexpr int64_t kMostExplorerWaves = 4096;
constexpr std::chrono::seconds kSimulationTime{60};
constexpr std::chrono::seconds kSchedulingTime{300};

// Only built-in names, as a path would let the page read files.
void choose_gpu(Job& job, const std::string& name, const Options& options) {
  if (name.empty()) return;
  if (std::ranges::count(sim::gpu_names(), name) == 0) throw InputError("the explorer takes only a built-in GPU");
  job.gpu = sim::load_gpu(name);
  for (const std::string& setting : assignments(options.figures)) sim::set_figure(job.gpu, setting);
  job.read_options.target = job.gpu.target;
}

Json lesson_data(const Lesson& lesson) {
  return {{"file", lesson.file},
          {"title", lesson.title},
          {"question", lesson.question},
          {"predict", lesson.predict},
          {"exercise", lesson.exercise},
          {"hints", lesson.hints},
          {"answer", lesson.answer},
          {"code", lesson.code},
          {"solution", lesson.solution},
          {"gpu", lesson.job.gpu.name},
          {"waves", lesson.job.request.waves},
          {"results", lesson.results},
          {"par", lesson.par}};
}

// An error in the text itself, which is at `text_path`, goes by its line.
Reply reporting_errors(const std::string& text_path, const std::function<Reply()>& work) {
  try {
    return work();
  } catch (const Error& error) {
    const Location& where = error.location();
    return where.file.empty() || where.file == text_path ? refusal(422, error.message(), where.line)
                                                         : refusal(422, error.what());
  } catch (const Json::exception& error) {
    return refusal(400, error.what());
  } catch (const std::exception& error) {
    return refusal(500, error.what());
  }
}

}  // namespace

Explorer::Explorer(ExplorerSettings settings) : settings_(std::move(settings)) {
  const auto whole_path = [](const std::string& path) {
    return path.empty()
               ? path
               : std::filesystem::weakly_canonical(std::filesystem::absolute(path) / "").parent_path().string();
  };
  Json start = {{"gpus", sim::gpu_names()}, {"lessons", Json::array()}};
  workers_.alone([&] {
    if (settings_.file.empty()) {
      lessons_ = read_course(settings_.lessons);
      return;
    }
    file_ = std::make_shared<OpenedFile>(settings_.file, settings_.options);
    start.update(file_->describe());
    work_paths_.push_back(
        saved_work_path(settings_.state_folder, whole_path(settings_.file), file_->job().request.kernel));
  });
  for (const Lesson& lesson : lessons_) {
    start["lessons"].push_back(lesson_data(lesson));
    work_paths_.push_back(saved_work_path(settings_.state_folder, lesson.file, whole_path(settings_.lessons)));
  }
  std::vector files(codemirror_files().begin(), codemirror_files().end());
  std::ranges::copy(explorer_files(), std::back_inserter(files));
  page_ = page_document({.entry = "explorer.js", .data = to_text(start), .extra_files = files, .connects = true});
}

Reply Explorer::answer(const std::string& action, const std::string& body) {
  return reporting_errors("", [&] { return dispatch(action, Json::parse(body)); });
}

Reply Explorer::dispatch(const std::string& action, const Json& request) {
  const std::string id = request.value("id", "");
  if (action == "progress") return {200, to_text({{"step", workers_.progress(id)}})};
  if (action == "follow") return follow_file(request);
  Reply reply{200, "{}"};
  if (action == "cancel") {
    workers_.cancel(id);
  } else if (action == "load") {
    workers_.alone([&] { reply = load_all_work(); });
  } else if (action == "save") {
    workers_.alone([&] { save_work(work_paths_[subject_of(request)], request.at("work")); });
  } else {
    reply = workers_.run(id, action == "schedule" ? kSchedulingTime : kSimulationTime, [&](const Monitor& monitor) {
      return reporting_errors("", [&] { return work_on_text(action, request, monitor); });
    });
  }
  return reply;
}

size_t Explorer::subject_of(const Json& request) const {
  return lessons_.empty() ? 0 : bounded(request, "lesson", 0, std::ssize(lessons_) - 1);
}

Reply Explorer::work_on_text(const std::string& action, const Json& request, const Monitor& monitor) const {
  const Lesson* lesson = file_ ? nullptr : &lessons_[subject_of(request)];
  Subject subject{file_ ? file_->job() : lesson->job, lesson, file_.get()};
  Job& job = subject.job;
  job.request.waves = bounded(request, "waves", 0, std::max<int64_t>(kMostExplorerWaves, job.request.waves));
  choose_gpu(job, request.at("gpu"), settings_.options);
  return reporting_errors(job.program.path, [&] { return Reply{200, perform(action, subject, request, monitor)}; });
}

// The page says which stamp it knows. A file that has changed since comes anew, or else why it cannot.
Reply Explorer::follow_file(const Json& request) {
  Json answer = Json::object();
  workers_.alone([&] {
    if (!file_) return;
    const std::string stamp = file_->stamp();
    if (request.at("stamp") == stamp) return;
    try {
      if (file_->stamp_when_read() != stamp) file_ = std::make_shared<OpenedFile>(file_->reread());
      answer = file_->describe();
    } catch (const Error& error) {
      answer = {{"stamp", stamp}, {"problem", error.what()}};
    }
  });
  return {200, to_text(answer)};
}

Reply Explorer::load_all_work() const {
  Json answer = {{"work", Json::array()}, {"problem", ""}};
  for (const std::string& path : work_paths_) {
    try {
      answer["work"].push_back(load_work(path));
    } catch (const InputError& error) {
      answer["work"].push_back(nullptr);
      answer["problem"] = error.what();
    }
  }
  return {200, to_text(answer)};
}

}  // namespace gcnsim::tools
