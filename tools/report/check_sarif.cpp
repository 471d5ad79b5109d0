// OASIS's Static Analysis Results Interchange Format, within what GitHub's code scanning takes.

#include <fmt/format.h>

#include <cctype>
#include <map>

#include "tools/report/check_report.hpp"
#include "tools/report/json.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kMostSarifResults = 25'000;  // GitHub refuses a run with more
constexpr const char* kSourceRoot = "%SRCROOT%";

std::string percent_encoded(std::string_view path) {
  std::string uri;
  for (const unsigned char byte : path) {
    const bool is_plain = std::isalnum(byte) != 0 || std::string_view("-._~/").find(byte) != std::string_view::npos;
    uri += is_plain ? std::string(1, byte) : fmt::format("%{:02X}", byte);
  }
  return uri;
}

// In a message, single braces mark a placeholder.
Json sarif_message(std::string_view text) {
  std::string escaped;
  for (const char letter : text) escaped.append(letter == '{' || letter == '}' ? 2 : 1, letter);
  return {{"text", escaped}};
}

std::string rule_summary(const Diagnostic& finding) {
  static const std::map<std::string, const char*> summaries{
      {"missing-wait", "An instruction needs an s_waitcnt before it"},
      {"lds-load-order", "LDS is accessed before a load into it has landed"},
      {"lds-load-overwrite", "A load into LDS overwrites bytes that an LDS instruction in flight uses"},
      {"hazard", "Two instructions need more wait states between them"},
      {"register-limit", "A register lies beyond what the kernel allocates"},
      {"unknown-jump", "A jump cannot be followed, so nothing is checked across it"},
      {"race", "Two waves access the same memory with nothing to order them"},
      {"stray-access", "An access lies outside its buffer or the LDS"},
      {"needless-wait", "A wait completes nothing"},
      {"strong-wait", "A weaker wait would do"},
      {"needless-nop", "No known rule needs so many wait states"},
  };
  if (const auto own = summaries.find(finding.rule); own != summaries.end()) return own->second;
  const auto of_kind = summaries.find(finding.kind);
  return of_kind == summaries.end() ? finding.rule : fmt::format("{} ({})", of_kind->second, finding.rule);
}

Json sarif_rule(const Diagnostic& example) {
  const std::string summary = rule_summary(example);
  const std::string help = fmt::format(
      "{}. The message gives the fix, and gcnsim's docs/rules.md the rule. To accept one finding, put "
      "`; gcnsim: ignore {}` on its line.",
      summary, example.rule);
  return {{"id", example.rule},
          {"name", example.rule},
          {"shortDescription", sarif_message(summary)},
          {"fullDescription", sarif_message(summary + ".")},
          {"help", sarif_message(help)},
          {"defaultConfiguration", {{"level", to_string(example.severity)}}},
          {"properties", {{"tags", Json::array({example.kind})}}}};
}

// FNV-1a, which is the same on every host.
uint64_t identity_hash(const FindingIdentity& identity) {
  uint64_t hash = 0xcbf29ce484222325;
  for (const std::string* part :
       {&identity.file, &identity.kernel, &identity.rule, &identity.instruction, &identity.cause}) {
    for (const unsigned char byte : *part + '\n') hash = (hash ^ byte) * 0x100000001b3;
  }
  return hash;
}

class SarifRun {
 public:
  void add(const CheckedFile& file, const Diagnostic& finding) {
    const auto [rule, is_new] = rule_indices_.try_emplace(finding.rule, rules_.size());
    if (is_new) rules_.push_back(sarif_rule(finding));
    const uint64_t hash = identity_hash(identify(finding, relative(file.path)));
    const std::string fingerprint = fmt::format("{:016x}:{}", hash, ++occurrences_[hash]);
    const std::string where = file.is_binary ? fmt::format(" (at {}{:+#x})", finding.kernel, finding.offset) : "";
    Json location = place(file, file.place_of(finding));
    if (!finding.kernel.empty())
      location["logicalLocations"] = Json::array({{{"name", finding.kernel}, {"kind", "function"}}});
    results_.push_back({{"ruleId", finding.rule},
                        {"ruleIndex", rule->second},
                        {"level", to_string(finding.severity)},
                        {"message", sarif_message(finding.message + where)},
                        {"locations", Json::array({location})},
                        {"relatedLocations", related_places(file, finding)},
                        {"partialFingerprints", {{"primaryLocationLineHash", fingerprint}, {"gcnsim/v1", fingerprint}}},
                        {"properties", {{"kernel", finding.kernel}, {"offset", finding.offset}}}});
  }

  void notify(const char* level, const std::string& text, const CheckedFile* file = nullptr) {
    notifications_.push_back({{"level", level}, {"message", sarif_message(text)}});
    if (file != nullptr) notifications_.back()["locations"] = Json::array({place(*file, {file->path})});
  }

  Json finish(bool successful) {
    const std::string root = percent_encoded((std::filesystem::current_path() / "").string());
    return {{"tool", {{"driver", {{"name", "gcnsim"}, {"version", GCNSIM_VERSION}, {"rules", std::move(rules_)}}}}},
            {"originalUriBaseIds", {{kSourceRoot, {{"uri", "file://" + root}}}}},
            {"columnKind", "unicodeCodePoints"},
            {"invocations",
             Json::array({{{"executionSuccessful", successful}, {"toolExecutionNotifications", notifications_}}})},
            {"results", std::move(results_)}};
  }

 private:
  const std::string& relative(const std::string& path) {
    const auto [entry, is_new] = relative_paths_.try_emplace(path);
    if (is_new) entry->second = path == "-" ? "stdin" : path_from("", path);
    return entry->second;
  }

  Json artifact(const std::string& path) {
    const std::string& name = relative(path);
    if (!name.starts_with("../")) return {{"uri", percent_encoded(name)}, {"uriBaseId", kSourceRoot}};
    return {{"uri", "file://" + percent_encoded((std::filesystem::current_path() / name).lexically_normal().string())}};
  }

  // GitHub wants a line for every result, so what has none gets the first.
  Json place(const CheckedFile& file, const Location& location) {
    Json region{{"startLine", file.is_binary ? 1 : std::max(location.line, 1U)}};
    if (!file.is_binary && location.column != 0) region["startColumn"] = location.column;
    return {{"physicalLocation",
             {{"artifactLocation", artifact(location.file.empty() ? file.path : location.file)}, {"region", region}}}};
  }

  Json related_places(const CheckedFile& file, const Diagnostic& finding) {
    Json related = Json::array();
    const auto relate = [&](const Location& location, const std::string& text) {
      related.push_back(place(file, location));
      related.back()["id"] = related.size();
      related.back()["message"] = sarif_message(text);
    };
    if (finding.cause && !file.is_compiled) relate(*finding.cause, "The other instruction: " + finding.cause_text);
    if (!finding.sources.empty() && !file.is_compiled) relate(finding.sources.front(), "Compiled from here");
    if (!finding.cause_sources.empty())
      relate(finding.cause_sources.front(), "The other instruction is compiled from here");
    for (const Location& expansion : finding.expansions) relate(expansion, "Expanded from here");
    for (const Location& expansion : finding.cause_expansions)
      relate(expansion, "The other instruction is expanded from here");
    return related;
  }

  Json rules_ = Json::array();
  Json results_ = Json::array();
  Json notifications_ = Json::array();
  std::map<std::string, size_t> rule_indices_;
  std::map<uint64_t, size_t> occurrences_;
  std::map<std::string, std::string> relative_paths_;
};

}  // namespace

std::string check_sarif(const GateResult& result) {
  SarifRun run;
  size_t count = 0;
  for (const RuleGroup& group : result.groups()) {
    for (const auto& [file, finding] : group.findings) {
      if (++count <= kMostSarifResults) run.add(*file, *finding);
    }
  }
  if (count > kMostSarifResults) {
    run.notify("warning", fmt::format("Only the {} gravest of {} findings are listed; --json has them all.",
                                      kMostSarifResults, count));
  }
  for (const CheckedFile& file : result.files) {
    if (file.failure) run.notify("error", file.failure->what(), &file);
  }
  return to_text({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                  {"version", "2.1.0"},
                  {"runs", Json::array({run.finish(result.unchecked() == 0)})}});
}

}  // namespace gcnsim::tools
