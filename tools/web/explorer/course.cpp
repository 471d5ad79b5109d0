#include "tools/web/explorer/course.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <map>
#include <sstream>

#include "isa/embedded_file.hpp"
#include "isa/number_text.hpp"
#include "sim/launch/random.hpp"
#include "tools/web/explorer/edited_job.hpp"

namespace gcnsim {
std::span<const EmbeddedFile> lesson_files();
}

namespace gcnsim::tools {
namespace {

constexpr sim::Cycle kMostLessonCycles = 200'000;
constexpr uint64_t kDataBytes = 128 << 10;

using Fields = std::multimap<std::string, std::string>;

// Reads the opening comment, where "; Name: text" starts a field and ";   text" continues it. Returns the code.
std::string read_fields(std::string_view text, Fields& fields) {
  const std::string first_line(text.substr(0, text.find('\n') + 1));
  auto field = fields.end();
  while (text.starts_with(';')) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(line.size() + 1);
    if (line.starts_with(";   ")) {
      field->second += line.substr(3);
    } else if (const size_t colon = line.find(": "); colon != std::string_view::npos) {
      field = fields.emplace(line.substr(2, colon - 2), line.substr(colon + 2));
    }
  }
  return first_line + std::string(text.substr(text.find_first_not_of('\n')));
}

// A snippet's memory reads 0, which would let any order of loads pass. So the lessons' addresses get data.
sim::Profile run_on_data(const Job& job) {
  isa::Memory memory;
  const sim::Launch launch = sim::prepare_launch(job.program, job.request, memory);
  uint8_t* const data = memory.allocate_at("data", 0, kDataBytes).bytes;
  for (uint64_t offset = 0; offset < kDataBytes; offset += sizeof(float)) {
    const auto value = static_cast<float>(sim::random_bits(1, offset) % 1024);
    std::memcpy(data + offset, &value, sizeof value);
  }
  return sim::simulate(job.gpu, launch, memory, job.run_options);
}

Lesson read_lesson(const EmbeddedFile& file, const EmbeddedFile& solution) {
  Fields fields;
  Lesson lesson{.file = std::string(file.name),
                .code = read_fields(file.text, fields),
                .solution = read_fields(solution.text, fields)};
  const auto field = [&](const std::string& name) -> const std::string& {
    const auto found = fields.find(name);
    if (found == fields.end()) throw InputError({lesson.file}, fmt::format("the lesson has no '{}:'", name));
    return found->second;
  };
  const auto number = [&](const std::string& name) {
    std::string_view text = field(name);
    return take_number<uint32_t>(text).value();
  };
  lesson.title = field("Lesson");
  lesson.question = field("Question");
  lesson.predict = field("Predict");
  lesson.exercise = field("Exercise");
  lesson.answer = field("Answer");
  lesson.job =
      load_job(lesson.code, "(course)/" + lesson.file, {.waves = number("Waves"), .max_cycles = kMostLessonCycles}, {});
  lesson.expected = run_on_data(lesson.job).registers;
  lesson.par = number("Par");
  std::istringstream results(field("Results"));
  for (std::string name; results >> name;) lesson.results.push_back(name);
  for (const auto& [name, value] : fields) {
    if (name == "Figure") lesson.figures.push_back(value);
  }
  return lesson;
}

bool same_value(const std::string& name, const sim::FinalRegisters& wanted, const sim::FinalRegisters& got) {
  const size_t number = parse_number<size_t>(name.substr(1)).value();
  if (name.front() == 's') return got.scalars.at(number) == wanted.scalars.at(number);
  return number < got.vgprs.size() && std::ranges::equal(got.vgprs[number], wanted.vgprs.at(number));
}

}  // namespace

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = [] {
    std::vector<Lesson> read;
    const std::span<const EmbeddedFile> files = lesson_files();
    for (const EmbeddedFile& file : files) {
      const auto solution = std::ranges::find(files, fmt::format("solutions/{}", file.name), &EmbeddedFile::name);
      if (solution != files.end()) read.push_back(read_lesson(file, *solution));
    }
    return read;
  }();
  return all;
}

Grade grade(const Lesson& lesson, const std::string& attempt) {
  sim::Profile got;
  try {
    got = run_on_data(edited_job(lesson.job, attempt));
  } catch (const Error& error) {
    return {.problem = fmt::format("on the lesson's {}: {}", lesson.job.gpu.name, error.message())};
  }
  const auto error = std::ranges::find(got.findings, isa::Severity::error, &isa::Finding::severity);
  if (error != got.findings.end()) return {got.cycles, fmt::format("it has a {} error", error->kind)};
  for (const std::string& name : lesson.results) {
    if (!same_value(name, lesson.expected, got.registers)) return {got.cycles, name + " ends with a different value"};
  }
  return {got.cycles};
}

}  // namespace gcnsim::tools
