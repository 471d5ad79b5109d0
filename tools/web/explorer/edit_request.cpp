#include "tools/web/explorer/edit_request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "isa/number_text.hpp"
#include "isa/opcode_table.hpp"
#include "scheduler/editor.hpp"
#include "tools/api/schedule.hpp"
#include "tools/web/explorer/edited_job.hpp"
#include "tools/web/explorer/grading.hpp"
#include "tools/web/page/run_data.hpp"

namespace gcnsim::tools {
namespace {

// Smaller than a written page's, since every edit sends one.
constexpr Window kLiveWindow{.instructions = 8192, .footprints = 256};

class EditRequest {
 public:
  EditRequest(const Subject& subject, const Json& request, const Monitor& monitor)
      : subject_(subject),
        request_(request),
        monitor_(monitor),
        session_(session_with(request.at("text"))),
        job_(job_of(session_)) {}

  std::string perform(const std::string& action) const {
    if (action == "simulate") return outcome(session_, Json::object());
    if (action == "range") return legal_range();
    if (action == "move") return moved();
    if (action == "repair") return repaired();
    if (action == "schedule") return scheduled();
    if (action == "judge") return judged();
    throw InputError(fmt::format("there is no action '{}'; docs/explorer.md lists them", action));
  }

 private:
  Session session_with(const std::string& text) const { return session_of(edited_job(subject_.job, text, true)); }
  const isa::Kernel& kernel() const { return job_.program.find_kernel(job_.request.kernel); }
  uint32_t instruction(const char* key) const { return bounded(request_, key, 0, std::ssize(job_.program.code) - 1); }
  scheduler::Editor editor() const {
    return {job_.program, *job_.listing, kernel(), job_.gpu, false, job_.request.iterations > 1};
  }

  std::string outcome(const Session& session, Json answer) const {
    const Job& job = job_of(session);
    Recording recording = record(session, kLiveWindow, monitor_);
    recording.listing = *job.listing;
    recording.may_show = [&](const std::string& path) {
      return subject_.file != nullptr && subject_.file->may_show(path);
    };
    recording.profile.findings = findings_on_all_paths(job, recording.profile.findings);
    answer["text"] = job.content;
    if (subject_.lesson != nullptr) {
      const Grade result = grade(*subject_.lesson, job.content);
      answer["grade"] = {{"cycles", result.cycles}, {"problem", result.problem}};
    }
    return fmt::format(R"({{"run":{},{})", run_data(recording), to_text(answer).substr(1));
  }

  std::string legal_range() const {
    const scheduler::Editor rules = editor();
    const scheduler::Editor::Freedom freedom = rules.freedoms()[instruction("instruction")];
    return to_text({{"first", freedom.first},
                    {"last", freedom.last},
                    {"above", freedom.above},
                    {"below", freedom.below},
                    {"places", rules.places(instruction("instruction"))}});
  }

  std::string moved() const {
    const auto [text, line] = editor().move(instruction("instruction"), instruction("to"));
    return outcome(session_with(text), {{"line", line}});
  }

  std::string repaired() const {
    const Session after = session_with(editor().moved_text(0, 0));
    std::string note = job_of(after).content == job_.content
                           ? "No rule asks for other waits or nops."
                           : "The waits and nops are now those that the rules ask for.";
    if (const size_t left = findings_on_all_paths(job_of(after), {}).size(); left != 0)
      note += fmt::format(" That leaves {}, for you to mend.", counted(left, "finding"));
    return outcome(after, {{"note", note}});
  }

  std::string scheduled() const {
    kernel();  // the page shows one, so with several the user must have said which
    const ScheduleResult scheduled = session_.schedule({.monitor = monitor_});
    const scheduler::KernelSchedule& result = scheduled.details->schedule.kernels.front();
    const std::string notes = fmt::format("{}", fmt::join(result.notes, " "));
    if (!result.changed) return outcome(session_, {{"note", "The scheduler found no faster order. " + notes}});
    const std::string change =
        result.moves.empty() ? "changed only waits and nops" : "moved " + counted(std::ssize(result.moves), "line");
    return outcome(session_with(scheduled.assembly),
                   {{"note", fmt::format("The scheduler {}, and verified that against the text that it was given. {}",
                                         change, notes)}});
  }

  // Against the user's file, since an edit can drop a fence that no rule knows of.
  std::string judged() const {
    const std::string& original = subject_.file != nullptr ? subject_.file->text() : subject_.lesson->code;
    const CompareResult result = session_with(original).compare(session_, {.monitor = monitor_});
    return to_text({{"differences", result.differences}, {"proved", result.proved}, {"proof", result.proof}});
  }

  const Subject& subject_;
  const Json& request_;
  const Monitor& monitor_;
  Session session_;
  const Job& job_;
};

std::string opcode_names(const isa::Target& target) {
  std::set<std::string_view> names;
  for (const isa::Definition& row : isa::OpcodeTable::instance().rows()) {
    if (row.first <= target.generation && target.generation <= row.last) names.insert(row.name);
  }
  return to_text({{"opcodes", names}});
}

}  // namespace

int64_t bounded(const Json& request, const char* key, int64_t least, int64_t most) {
  const Json& value = request.at(key);
  if (!value.is_number_integer() || value.get<int64_t>() < least || value.get<int64_t>() > most) {
    throw InputError(fmt::format("{} must be a whole number from {} to {}", key, least, most));
  }
  return value.get<int64_t>();
}

std::string perform(const std::string& action, const Subject& subject, const Json& request, const Monitor& monitor) {
  if (action == "opcodes") return opcode_names(subject.job.gpu.target);
  return EditRequest(subject, request, monitor).perform(action);
}

}  // namespace gcnsim::tools
