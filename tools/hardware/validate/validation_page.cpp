// The page is plain HTML and SVG, with no script. Rows come in many units, so it plots their ratios.

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "tools/hardware/validate/validation_report.hpp"
#include "tools/report/text.hpp"

namespace gcnsim::tools {
namespace {

constexpr std::string_view kValidationHead = R"(<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>gcnsim against real hardware</title>
<style>
:root { color-scheme: light dark; --mark: light-dark(#1f63b5, #7ab4ff); --rule: #8885 }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 62rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.2rem 0 .2rem } p { margin: .4rem 0 }
svg { width: 100% } svg text { fill: currentColor; font-size: 12px }
line { stroke: var(--rule) } line.exact { stroke: currentColor } rect { fill: #3a53 }
circle { fill: var(--mark); fill-opacity: .6; stroke: var(--mark) } circle.fitted { fill-opacity: 0; stroke: #d9730d }
circle:hover { stroke-width: 4 }
summary { cursor: pointer } table { border-collapse: collapse; font-size: 13px; margin: .5rem 0 1rem }
td, th { padding: .1rem .6rem; text-align: left; border-bottom: 1px solid var(--rule) }
.number { text-align: right; font-variant-numeric: tabular-nums }
</style>
<h1>gcnsim against real hardware</h1>
<p>Each dot is a published measurement: the model's figure divided by the hardware's, in the unit that was published.
The green band is within 10%. Orange rings are rows that a figure of the model was set from. Point at a dot for its row.
)";

constexpr double kPlotLeft = 90;
constexpr double kPlotWidth = 660;
constexpr double kLaneHeight = 46;
constexpr double kWidestRatio = 3;

double ratio_position(double ratio) {
  const double share = std::log(std::clamp(ratio, 1 / kWidestRatio, kWidestRatio)) / std::log(kWidestRatio);
  return kPlotLeft + kPlotWidth * (1 + share) / 2;
}

std::string errors_in_words(const ErrorSummary& errors) {
  if (errors.rows == 0) return "no rows";
  return fmt::format("{} rows, median {:.1f}%, mean {:.1f}%", errors.rows, 100 * errors.median, 100 * errors.mean);
}

// Dots go down the lane in the order of their rows, so that a sweep over sizes reads as a curve.
std::string plot_lane(const ResultGroup& family, double top) {
  const double middle = top + kLaneHeight / 2 + 4;
  std::string svg = fmt::format(R"(<line x1="0" x2="1000" y1="{0}" y2="{0}"/><text y="{1}">{2}</text>)"
                                R"(<text x="{3}" y="{1}">{4}</text>)",
                                top, middle, html_text(family.first().family), kPlotLeft + kPlotWidth + 16,
                                errors_in_words(family.all));
  double place = 0.5;
  for (const RowResult& one : family.results) {
    const double y = top + 5 + (kLaneHeight - 10) * place++ / static_cast<double>(family.all.rows);
    svg += fmt::format("<circle cx=\"{:.1f}\" cy=\"{:.1f}\" r=\"3\"{}><title>{} {}: {:+.1f}%</title></circle>\n",
                       ratio_position(one.model / one.hardware), y, one.fitted ? " class=\"fitted\"" : "",
                       html_text(one.row->id), html_text(one.row->variables.text("label")), 100 * one.error());
  }
  return svg;
}

std::string plot_suite(const std::vector<ResultGroup>& families) {
  const double height = kLaneHeight * static_cast<double>(families.size());
  std::string svg = fmt::format(R"(<svg viewBox="0 0 1000 {}" role="img" aria-label="Model over hardware">)"
                                R"(<rect x="{:.1f}" width="{:.1f}" height="{}"/>)",
                                height + 22, ratio_position(0.9), ratio_position(1.1) - ratio_position(0.9), height);
  for (const double ratio : {1 / kWidestRatio, 0.5, 0.75, 1.0, 1.5, 2.0, kWidestRatio}) {
    svg += fmt::format(R"(<line{0} x1="{1:.1f}" x2="{1:.1f}" y2="{2}"/>)"
                       R"(<text x="{1:.1f}" y="{3}" text-anchor="middle">{4:.2g}&times;</text>)",
                       ratio == 1 ? " class=\"exact\"" : "", ratio_position(ratio), height, height + 16, ratio);
  }
  for (size_t i = 0; i < families.size(); ++i) svg += plot_lane(families[i], kLaneHeight * static_cast<double>(i));
  return svg + "</svg>\n";
}

std::string family_details(const ResultGroup& family) {
  std::string html = fmt::format(
      "<details><summary>{}: {}</summary><table><tr><th>Row<th>GPU<th>What<th class=number>Hardware"
      "<th class=number>Model<th>Unit<th class=number>Error\n",
      html_text(family.first().family), html_text(family.first().title));
  std::vector<std::string> sources;
  for (const RowResult& one : family.results) {
    const auto cell = [&](std::string_view key) { return html_text(one.row->variables.text(key)); };
    html += fmt::format(
        "<tr><td>{}<td>{}<td>{}<td class=number>{:.5g}<td class=number>{:.5g}<td>{}"
        "<td class=number>{:+.1f}%\n",
        cell("id"), cell("gpu"), cell("label"), one.hardware, one.model, cell("unit"), 100 * one.error());
    if (std::ranges::find(sources, cell("source")) == sources.end()) sources.push_back(cell("source"));
  }
  return html + fmt::format("</table><p>Measured by: {}</details>\n", fmt::join(sources, "; "));
}

}  // namespace

std::string validation_page(std::span<const Measurement> rows, std::span<const RowResult> results) {
  std::string html(kValidationHead);
  std::vector<ResultGroup> suites = group_by(results, &Measurement::suite);
  std::ranges::reverse(suites);
  for (const ResultGroup& suite : suites) {
    html += fmt::format("<h2>{}</h2><p>Absolute error: {}. Not used for fitting: {}.\n",
                        std::ranges::find(kSuites, suite.first().suite, &Suite::name)->title,
                        errors_in_words(suite.all), errors_in_words(suite.not_fitted));
    const std::vector<ResultGroup> families = group_by(suite.results, &Measurement::family);
    html += plot_suite(families);
    for (const ResultGroup& family : families) html += family_details(family);
  }
  const auto reasons = left_out_by_reason(rows);
  if (!reasons.empty()) html += "<h2>Left out</h2>\n";
  for (const auto& [reason, ids] : reasons) {
    html += fmt::format("<details><summary>{}: {}</summary>{}</details>\n", ids.size(), html_text(reason),
                        html_text(fmt::format("{}", fmt::join(ids, ", "))));
  }
  return html + "</html>\n";
}

}  // namespace gcnsim::tools
