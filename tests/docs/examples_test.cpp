// The examples of the tutorials and of the page on memory order do what their pages say.

#include <gmock/gmock.h>

#include <sstream>

#include "scheduler/editor.hpp"
#include "scheduler/ir/effects.hpp"
#include "tests/support/process.hpp"

namespace gcnsim::test {
namespace {

using Lines = std::vector<std::string>;

std::vector<Lines> code_blocks(const std::string& page, const std::string& language) {
  std::istringstream text(file_content(page));
  std::vector<Lines> blocks;
  bool inside = false;
  for (std::string line; std::getline(text, line);) {
    if (line.starts_with("```")) {
      inside = line == "```" + language;
      if (inside) blocks.emplace_back();
    } else if (inside) {
      blocks.back().push_back(line);
    }
  }
  return blocks;
}

void expect_commands_print_what_it_shows(const std::string& page) {
  const TemporaryFolder folder;
  std::filesystem::create_directory_symlink(std::filesystem::absolute("traces"), folder.path("traces"));
  const std::vector<Lines> blocks = code_blocks(page, "console");
  ASSERT_FALSE(blocks.empty());
  for (const Lines& block : blocks) {
    std::string printed;
    for (const std::string& line : block) {
      if (line.starts_with("$ ")) {
        printed = run_process({"sh", "-c", R"(cd "$0" && PATH="$1:$PATH" && )" + line.substr(2), folder.path(""),
                               build_directory() / "bin"})
                      .out;
      } else if (line != "...") {
        EXPECT_THAT(printed, testing::HasSubstr(line));
      }
    }
  }
}

TEST(Docs, TheTutorialsCommandsPrintWhatItShows) { expect_commands_print_what_it_shows("docs/tutorial.md"); }

TEST(Docs, SoDoThoseOfTheAssemblyTutorial) { expect_commands_print_what_it_shows("docs/assembly-tutorial.md"); }

TEST(Docs, EachAccessPassesOrNotAsMemoryOrderSays) {
  const sim::Gpu gpu = sim::load_gpu("gfx900");
  int marked = 0;
  for (const Lines& block : code_blocks("docs/memory-order.md", "asm")) {
    std::string text;
    for (const std::string& line : block) text += line + '\n';
    isa::Listing listing;
    const isa::Program program = isa::read_program(text, "example.s", {.target = gpu.target}, &listing);
    const scheduler::Editor editor(program, listing, program.kernels.front(), gpu,
                                   text.starts_with("; with --no-alias"));
    for (const isa::ListingLine& line : listing.lines) {
      if (!line.text.ends_with(" pass")) continue;
      ++marked;
      uint32_t above = line.instruction - 1;
      while (!scheduler::uses_memory(program.code.at(above)) && !scheduler::synchronises(program.code.at(above)))
        --above;
      const std::string objection = editor.objection(line.instruction, above);
      EXPECT_EQ(objection.empty(), line.text.ends_with("may pass")) << text << objection;
    }
  }
  EXPECT_GT(marked, 0);
}

}  // namespace
}  // namespace gcnsim::test
