#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <boost/algorithm/string/replace.hpp>
#include <filesystem>
#include <set>
#include <sstream>

#include "tests/support/process.hpp"
#include "tools/report/json.hpp"
#include "tools/web/explorer/grading.hpp"

namespace gcnsim::tools {
namespace {

using testing::HasSubstr;

const std::vector<Lesson>& lessons() {
  static const std::vector<Lesson> all = read_course();
  return all;
}

std::string replaced(std::string text, const std::string& old, const std::string& fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

// Checks "35 = /cycles --waves 4" against the lesson's file, and returns the number.
std::string checked_figure(const Lesson& lesson, const std::string& figure) {
  std::istringstream words(figure);
  std::string number;
  std::string pointer;
  words >> number >> pointer >> pointer;
  std::vector<std::string> command = {"run", "traces/lessons/" + lesson.file, "--json", "--registers"};
  for (std::string word; words >> word;) command.push_back(word);
  if (figure.find("--waves") == std::string::npos)
    command.push_back(fmt::format("--waves={}", lesson.job.request.waves));
  EXPECT_EQ(Json::parse(test::gcnsim(command).out).at(Json::json_pointer(pointer)).dump(), number) << figure;
  return number;
}

TEST(Course, EveryFigureInTheTextIsTrue) {
  for (const Lesson& lesson : lessons()) {
    SCOPED_TRACE(lesson.file);
    std::set<std::string> figures;
    for (const std::string& figure : lesson.figures) figures.insert(checked_figure(lesson, figure));
    std::istringstream text(fmt::format("{} {} {} {} {}", lesson.question, lesson.predict, lesson.answer,
                                        lesson.exercise, fmt::join(lesson.hints, " ")));
    std::set<std::string> numbers;
    std::string previous;
    for (std::string word; text >> word; previous = word) {
      const std::string number = word.substr(0, word.find_first_not_of("0123456789"));
      numbers.insert(number);
      const bool follows_number = !previous.empty() && std::isdigit(previous.front()) != 0;
      const std::string cycles = word.starts_with("cycles") && follows_number ? previous
                                 : previous == "cycle"                        ? number
                                                                              : "";
      EXPECT_TRUE(cycles.empty() || figures.contains(cycles)) << cycles << " has no Figure";
    }
    EXPECT_THAT(figures, testing::IsSubsetOf(numbers));
  }
}

TEST(Course, EachSolutionMakesParAndTheTableSaysSo) {
  const std::string table = test::file_content("docs/course.md");
  ASSERT_GE(lessons().size(), 18U);
  for (const Lesson& lesson : lessons()) {
    SCOPED_TRACE(lesson.file);
    const Grade start = grade(lesson, lesson.code);
    const Grade solved = grade(lesson, lesson.solution);
    EXPECT_EQ(start.problem + solved.problem, "");
    EXPECT_GT(start.cycles, lesson.par);
    EXPECT_LE(solved.cycles, lesson.par);
    EXPECT_GE(lesson.hints.size(), 2U);
    EXPECT_THAT(grade(lesson, "s_nop 0\n").problem, HasSubstr("different value"));
    EXPECT_THAT(table,
                HasSubstr(fmt::format("[{}](../traces/lessons/{}) | {} | {} | {} | {} |", lesson.title, lesson.file,
                                      lesson.job.gpu.name, lesson.job.request.waves, start.cycles, lesson.par)));
  }
}

std::string problem_with(size_t lesson, const std::string& old, const std::string& fresh) {
  return grade(lessons().at(lesson - 1), replaced(lessons().at(lesson - 1).solution, old, fresh)).problem;
}

TEST(Course, AnAttemptWithoutItsWaitDoesNotCount) {
  EXPECT_THAT(problem_with(7, "s_waitcnt", ";"), HasSubstr("missing-wait"));
  EXPECT_THAT(problem_with(7, "s_waitcnt", "; gcnsim: disable\n;"), HasSubstr("missing-wait"));
  EXPECT_THAT(problem_with(15, "vmcnt(1)", "vmcnt(2)"), HasSubstr("does not wait for a load into LDS"));
}

TEST(Course, LeavingTheWorkOutGetsNoCredit) {
  EXPECT_THAT(grade(lessons().at(8), "v_mul_u32_u24 v5, 3, v0").problem, HasSubstr("from the LDS"));
  EXPECT_THAT(problem_with(9, "v_add_u32 v5, v3, v4", "v_mul_u32_u24 v5, 3, v0"), HasSubstr("from the LDS"));
  EXPECT_THAT(grade(lessons().at(11), "v_cvt_f32_u32 v1, v0\nv_mul_f32 v2, 16.0, v1").problem, HasSubstr("sixteen"));
  EXPECT_THAT(grade(lessons().at(11), "v_cvt_f32_u32 v1, v0\n.rept 16\nv_add_f32 v2, v2, v1\n.endr").problem,
              HasSubstr("stay a loop"));
  const std::string load = "global_load_dword v3, v1, s[0:1] glc";
  EXPECT_THAT(problem_with(8, "loop:\n  " + load, load + "\nloop:"), HasSubstr("the same instructions"));
  EXPECT_THAT(problem_with(8, " glc ;", " ;"), HasSubstr("cache bits"));
  EXPECT_THAT(problem_with(16, "s_barrier\n  s_cbranch", "s_cbranch"), HasSubstr("barriers"));
}

TEST(Course, OtherWaysThatTheHintsAllowMakePar) {
  const auto makes_par = [](size_t number, const std::string& text) {
    const Grade result = grade(lessons().at(number - 1), text);
    EXPECT_EQ(result.problem, "") << text;
    EXPECT_LE(result.cycles, lessons().at(number - 1).par) << text;
  };
  EXPECT_EQ(problem_with(9, "ds_read_b32 v3, v1\n  ds_read_b32 v4, v1 offset:4", "ds_read2_b32 v[3:4], v1 offset1:1"),
            "");
  const auto load = [](const char* to, int offset) {
    return fmt::format("global_load_dword {}, v1, s[0:1] offset:{}\n", to, offset);
  };
  const auto use = [](const char* from, int left) {
    return fmt::format("s_waitcnt vmcnt({})\nv_sqrt_f32 v5, {}\nv_add_f32 v2, v2, v5\n", left, from);
  };
  const std::string start = "s_mov_b64 s[0:1], 0\nv_lshlrev_b32 v1, 2, v0\n";
  const std::string end = "s_add_u32 s0, s0, 512\ns_cmpk_lt_u32 s0, 2048\ns_cbranch_scc1 loop\n";
  makes_par(11, start + "loop:\n" + load("v3", 0) + load("v4", 256) + use("v3", 1) + use("v4", 0) + end);
  makes_par(11,
            start + load("v3", 0) + "loop:\n" + load("v4", 256) + use("v3", 1) + load("v3", 512) + use("v4", 1) + end);
}

TEST(Course, TheTraceLessonsMeasuredGapsAreTheModels) {
  const Json lines = test::gcnsim_json({"run", "traces/lessons/18-reading-a-trace.s"})["lines"];
  std::istringstream code(lessons().at(17).code);
  size_t index = 0;
  for (std::string line; std::getline(code, line);) {
    if (line.find("measured gap") == std::string::npos) continue;
    ++index;
    const int gap = lines[index]["first_issue"].get<int>() - lines[index - 1]["first_issue"].get<int>();
    EXPECT_THAT(line, testing::EndsWith(fmt::format("gap {}", gap)));
  }
  EXPECT_EQ(index + 1, lines.size());
}

class OwnCourse : public testing::Test {
 protected:
  static constexpr const char* kText =
      "; gfx900\n; Lesson: Halves\n; Question: Is a\n;   reciprocal slow?\n; Predict: Guess.\n; Exercise: Multiply.\n"
      "; Waves: 1\n; Results: v1\n; Par: 4\n\nv_rcp_f32 v1, 2.0\n";

  std::string write(const std::string& text = kText) {
    std::filesystem::create_directories(folder_.path("course/solutions"));
    folder_.write("course/halves.s", text);
    folder_.write("course/solutions/halves.s", "; gfx900\n; Answer: Yes.\nv_mov_b32 v1, 0.5");
    return folder_.path("course");
  }

  test::TemporaryFolder folder_;
};

TEST_F(OwnCourse, IsReadHoweverItWasSaved) {
  std::string saved = "\ufeff";
  for (const char letter : std::string_view(kText)) saved += letter == '\n' ? " \r\n" : std::string(1, letter);
  for (const std::string& text :
       {std::string(kText), saved, boost::replace_all_copy(std::string(kText), "; ", ";\u00a0")}) {
    const std::vector<Lesson> course = read_course(write(text));
    ASSERT_EQ(course.size(), 1U);
    EXPECT_EQ(course[0].question, "Is a reciprocal slow?");
    EXPECT_EQ(grade(course[0], course[0].code).cycles, 16);
  }
}

TEST_F(OwnCourse, AMistakeIsToldOnItsLine) {
  for (const auto& [old, fresh, message] : std::vector<std::array<std::string, 3>>{
           {"Predict:", "Predikt:", "halves.s:5:1: error: 'Predikt' is no field"},
           {"; Waves: 1\n", "", "has no '; Waves:'"},
           {"Results: v1", "Results: v[1:2]", "halves.s:8:1: error: 'v[1:2]' is not one register"},
           {"Par: 4", "Par: 3", "halves.s:9:1: error: the solution takes 4 cycles"},
           {"v_rcp_f32", "v_rpc_f32", "halves.s:11:"},
           {"2.0", "4.0", "this solution does not count"}}) {
    EXPECT_THAT(test::gcnsim({"grade", "nowhere", "--lessons", write(replaced(kText, old, fresh))}).err,
                HasSubstr(message));
  }
}

TEST_F(OwnCourse, AttemptsAreGradedAfreshAndABadFileSpoilsNoOther) {
  std::filesystem::create_directories(folder_.path("in/first"));
  folder_.write("in/first/halves.edited.s", "v_mov_b32 v1, 0.5");
  folder_.write("in/first/halves.s", "v_rcp_f32 v1, 2.0");
  folder_.write("in/=second_halves.s", "v_mov_b32 v1, 1.0");
  folder_.write("in/third.json", R"({"progress": 1, "lessons": [
      {"file": "halves.s", "text": "v_mov_b32 v1, 0.5", "sawSolution": true, "hints": 2}]})");
  folder_.write("in/broken.json", "{");
  const test::Outcome outcome = test::gcnsim({"grade", folder_.path("in"), "--lessons", write(), "--csv"});
  EXPECT_EQ(outcome.out,
            "student,lesson,cycles,par,hints,result,reason\n"
            "'=second,halves.s,4,4,0,no credit,v1 ends with a different value\n"
            "first,halves.s,4,4,0,par,\n"
            "third,halves.s,4,4,2,no credit,the solution was shown first\n");
  EXPECT_THAT(outcome.err, HasSubstr("broken.json"));
  EXPECT_EQ(outcome.status, 2);
}

}  // namespace
}  // namespace gcnsim::tools
