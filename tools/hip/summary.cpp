#include "tools/hip/summary.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "tools/report/text.hpp"

namespace gcnsim::hip {
namespace {

using Row = std::vector<std::string>;

constexpr std::string_view kSummaryStyle = R"(
:root { color-scheme: light dark; font: 15px/1.5 system-ui, sans-serif; }
body { max-width: 72rem; margin: 2rem auto; padding: 0 1rem; }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .6rem; border-bottom: 1px solid #8884; text-align: right; white-space: nowrap; }
th:nth-last-child(-n+2), td:nth-last-child(-n+2) { text-align: left; }
td:last-child, h1, code { white-space: normal; overflow-wrap: anywhere; }
section { margin-top: 2rem; }
section table { width: auto; }
meter { width: 12rem; }
)";

const std::string& full_name(const KernelRecord& kernel) {
  return kernel.demangled_name.empty() ? kernel.name : kernel.demangled_name;
}

// Without what lies between brackets: "void library::reduce" for "void library::reduce<float>(float*, int)".
std::string outside_brackets(const std::string& name) {
  std::string outside;
  int depth = 0;
  for (const char letter : name) {
    depth += letter == '<' || letter == '(' ? 1 : 0;
    if (depth == 0) outside += letter;
    depth -= letter == '>' || letter == ')' ? 1 : 0;
  }
  return outside;
}

// From the name proper onward, since a long name is cut at its end.
std::string table_name(const KernelRecord& kernel) {
  const std::string& name = full_name(kernel);
  const std::string bare = bare_name(name);
  const size_t start = std::min(name.find(bare + "<"), name.find(bare + "("));
  return start == std::string::npos ? name : name.substr(start);
}

std::vector<const KernelRecord*> costliest_first(const Journal& journal) {
  std::vector<const KernelRecord*> order;
  order.reserve(journal.kernels.size());
  for (const KernelRecord& kernel : journal.kernels) order.push_back(&kernel);
  std::ranges::stable_sort(order, std::greater(), &KernelRecord::seconds);
  return order;
}

std::string headline(const Journal& journal) {
  if (journal.kernels.empty()) return "the program completed no kernel launch";
  const KernelRecord& first = journal.kernels.front();
  const bool timed = std::ranges::any_of(journal.kernels, &KernelRecord::timed);
  return fmt::format("{} launch{} of {} on {} ({}), {}", with_commas(journal.launches()),
                     journal.launches() == 1 ? "" : "es", counted(std::ssize(journal.kernels), "kernel"), first.gpu,
                     first.target, timed ? tools::duration_text(journal.seconds()) + " simulated" : "not timed");
}

Row heading_row() { return {"time", "share", "launches", "instructions", "occupancy", "bottleneck", "kernel"}; }

Row kernel_row(const KernelRecord& kernel, const Journal& journal) {
  return {kernel.timed ? tools::duration_text(kernel.seconds) : "-",
          kernel.timed ? percent(kernel.seconds, journal.seconds()) : "-",
          with_commas(kernel.launches),
          with_commas(kernel.instructions),
          std::to_string(kernel.occupancy),
          kernel.timed ? kernel.bottleneck : "-",
          table_name(kernel)};
}

std::vector<std::string> remarks(const KernelRecord& kernel) {
  std::vector<std::string> all = kernel.notes;
  if (!kernel.hot_line.empty()) all.insert(all.begin(), kernel.hot_line);
  if (!kernel.capture.empty()) all.push_back(fmt::format("Captured as {0}.s and {0}.yaml.", kernel.capture));
  return all;
}

std::string finding_text(const KernelRecord& kernel, const LaunchFinding& finding) {
  const std::string place =
      finding.source ? fmt::format("{}:{}", finding.source->file, finding.source->line) : "gcnsim";
  return fmt::format("{}: {}: launch {} of {}: {} [{}]", place, finding.severity, finding.launch,
                     bare_name(full_name(kernel)), finding.message, finding.rule);
}

// Pages lie in a folder beside the summary.
std::string page_link(const std::filesystem::path& page) {
  std::string link;
  for (const unsigned char letter : (page.parent_path().filename() / page.filename()).string())
    link += std::isalnum(letter) != 0 || letter == '/' || letter == '.' ? std::string(1, static_cast<char>(letter))
                                                                        : fmt::format("%{:02X}", letter);
  return fmt::format("<p><a href=\"{}\">Its full page</a>: source lines, loops, listing and timeline.</p>", link);
}

std::string kernel_section(const KernelRecord& kernel, size_t number) {
  std::string html = fmt::format(
      "<section id=\"kernel{}\"><h2>{}</h2><p><code>{}</code></p><p>Its longest launch has {} workgroups of {}. {}</p>",
      number, tools::html_text(bare_name(full_name(kernel))), tools::html_text(full_name(kernel)),
      fmt::join(kernel.grid, "&times;"), fmt::join(kernel.block, "&times;"), tools::html_text(kernel.explanation));
  for (const std::string& remark : remarks(kernel)) html += fmt::format("<p>{}</p>", tools::html_text(remark));
  for (const LaunchFinding& finding : kernel.findings)
    html += fmt::format("<p>{}</p>", tools::html_text(finding_text(kernel, finding)));
  if (!kernel.page.empty()) html += page_link(kernel.page);
  html += "<table>";
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (kernel.stalls[cause] == 0) continue;
    const auto stall = static_cast<sim::Stall>(cause);
    html += fmt::format(
        "<tr><td>{} wave-cycles<td><meter aria-label=\"share of stalls\" value=\"{}\" max=\"{}\"></meter><td>{}<td>{}",
        with_commas(kernel.stalls[cause]), kernel.stalls[cause], kernel.stalls.total(), name(stall),
        tools::html_text(explanation(stall)));
  }
  return html + "</table></section>\n";
}

}  // namespace

std::string bare_name(const std::string& demangled) {
  const std::string outside = outside_brackets(demangled);
  return outside.substr(outside.find_last_of(": ") + 1);
}

std::string summary_text(const Journal& journal, int width) {
  std::string text = fmt::format("gcnsim: {}\n", headline(journal));
  if (journal.kernels.empty()) return text;
  const std::vector<const KernelRecord*> order = costliest_first(journal);
  std::vector<Row> rows{heading_row()};
  for (const KernelRecord* kernel : order) rows.push_back(kernel_row(*kernel, journal));
  // Templates differ far into their names, so a narrow terminal folds a row sooner than it loses them.
  constexpr int kNarrowestTable = 132;
  text += tools::table(rows, "rrrrrll", std::max(width, kNarrowestTable));
  for (const KernelRecord* kernel : order) {
    std::vector<std::string> lines = remarks(*kernel);
    if (kernel == order.front() && kernel->timed) lines.insert(lines.begin(), kernel->explanation);
    const std::string name = tools::one_line(bare_name(full_name(*kernel)));
    for (const std::string& line : lines) text += tools::wrapped("  ", fmt::format("{}: {}", name, line), width);
  }
  return text;
}

std::string findings_text(const Journal& journal) {
  std::string text;
  int64_t count = 0;
  bool lacks_lines = false;
  for (const KernelRecord& kernel : journal.kernels) {
    for (const LaunchFinding& finding : kernel.findings) {
      text += finding_text(kernel, finding) + '\n';
      lacks_lines |= !finding.source;
      ++count;
    }
  }
  return text + fmt::format("gcnsim: the check found {} and {}{}\n", counted(journal.errors(), "error"),
                            counted(count - journal.errors(), "warning"),
                            lacks_lines ? "; build with -g or -gline-tables-only to see source lines" : "");
}

std::string summary_page(const Journal& journal, const std::string& command) {
  std::string rows = fmt::format("<tr><th>{}\n", fmt::join(heading_row(), "<th>"));
  std::string sections;
  size_t number = 0;
  for (const KernelRecord* kernel : costliest_first(journal)) {
    constexpr size_t kLongestName = 100;
    Row row = kernel_row(*kernel, journal);
    row.back() = fmt::format("<a href=\"#kernel{}\">{}</a>", ++number,
                             tools::html_text(tools::one_line(row.back(), kLongestName)));
    rows += fmt::format("<tr><td>{}\n", fmt::join(row, "<td>"));
    sections += kernel_section(*kernel, number);
  }
  for (const std::string& function : journal.unsupported) {
    sections +=
        fmt::format("<p>The program called <code>{}</code>, which is not supported.</p>\n", tools::html_text(function));
  }
  return fmt::format(
      "<!doctype html>\n<html lang=\"en\"><meta charset=\"utf-8\"><meta name=\"viewport\" "
      "content=\"width=device-width\">"
      "<title>gcnsim exec {0}</title><style>{1}</style>\n<h1>{0}</h1><p>gcnsim: "
      "{2}.</p>\n<table>{3}</table>\n{4}</html>\n",
      tools::html_text(command), kSummaryStyle, tools::html_text(headline(journal)), rows, sections);
}

}  // namespace gcnsim::hip
