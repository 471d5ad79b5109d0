#include "isa/reader/line_table.hpp"

#include <fmt/format.h>
#include <llvm/DebugInfo/DWARF/DWARFContext.h>
#include <llvm/DebugInfo/DWARF/DWARFDebugLine.h>
#include <llvm/Object/ObjectFile.h>
#include <algorithm>
#include <filesystem>
#include <set>
#include <tuple>

#include "isa/log.hpp"
#include "isa/number_text.hpp"
#include "isa/reader/text.hpp"

namespace gcnsim::isa::reader {
namespace {

using Frame = std::shared_ptr<const SourceFrame>;
using LineTable = llvm::DWARFDebugLine::LineTable;

constexpr std::string_view kCallerMark = " @[ ";
constexpr size_t kDeepestInlining = 256;

// Every section of an unlinked object starts at 0, and DWARF's lookups go by address alone.
class SectionAddresses : public llvm::LoadedObjectInfoHelper<SectionAddresses> {
 public:
  explicit SectionAddresses(const Image& image) : image_(&image) {}

  uint64_t getSectionLoadAddress(const llvm::object::SectionRef& section) const override {
    return section.getIndex() < image_->section_addresses.size() ? image_->section_addresses[section.getIndex()] : 0;
  }

 private:
  const Image* image_;
};

// Relative where it lies in the working folder, as the user would type it.
std::string shown_path(const std::string& recorded) {
  namespace fs = std::filesystem;
  std::error_code ignored;
  const fs::path path = fs::path(recorded).lexically_normal();
  const fs::path here = fs::current_path(ignored);
  const fs::path relative = path.lexically_relative(here);
  return relative.empty() || *relative.begin() == ".." || !here.has_relative_path() ? path : relative;
}

class Frames {
 public:
  Frame at(Location location, const Frame& caller) {
    Frame& frame = frames_[{location.file, location.line, location.column, caller.get()}];
    if (!frame) frame = std::make_shared<SourceFrame>(SourceFrame{std::move(location), caller});
    return frame;
  }

 private:
  std::map<std::tuple<std::string, uint32_t, uint32_t, const SourceFrame*>, Frame> frames_;
};

// One line table, with the unit that describes its inlined calls if there is one.
class TableReader {
 public:
  TableReader(const LineTable& table, llvm::DWARFUnit* unit) : table_(table), unit_(unit) {}

  void annotate(Program& program, uint64_t shift) {
    for (size_t i = 0; i + 1 < table_.Rows.size(); ++i) {
      const llvm::DWARFDebugLine::Row& row = table_.Rows[i];
      if (row.EndSequence) continue;
      const uint64_t end = table_.Rows[i + 1].Address.Address + shift;
      auto instruction = std::ranges::lower_bound(program.code, row.Address.Address + shift, {}, &Instruction::address);
      for (; instruction != program.code.end() && instruction->address < end; ++instruction) {
        const Frame caller =
            unit_ == nullptr ? nullptr : caller_of(unit_->getSubroutineForAddress(instruction->address - shift));
        program.origins[instruction - program.code.begin()].source =
            frames_.at({file(row.File), row.Line, row.Column}, caller);
      }
    }
  }

 private:
  const std::string& file(uint64_t number) {
    const auto [known, is_new] = files_.try_emplace(number);
    if (!is_new) return known->second;
    const char* folder = unit_ == nullptr ? nullptr : unit_->getCompilationDir();
    std::string recorded;
    table_.getFileNameByIndex(number, folder == nullptr ? "" : folder,
                              llvm::DILineInfoSpecifier::FileLineInfoKind::AbsoluteFilePath, recorded);
    return known->second = shown_path(recorded);
  }

  Frame caller_of(llvm::DWARFDie scope, size_t depth = 0) {
    while (scope && !scope.isSubroutineDIE()) scope = scope.getParent();
    if (!scope || scope.isSubprogramDIE() || depth == kDeepestInlining) return nullptr;
    if (const auto known = callers_.find(scope.getOffset()); known != callers_.end()) return known->second;
    uint32_t number = 0;
    uint32_t line = 0;
    uint32_t column = 0;
    uint32_t discriminator = 0;
    scope.getCallerFrame(number, line, column, discriminator);
    return callers_[scope.getOffset()] =
               frames_.at({file(number), line, column}, caller_of(scope.getParent(), depth + 1));
  }

  const LineTable& table_;
  llvm::DWARFUnit* unit_;
  Frames frames_;
  std::map<uint64_t, std::string> files_;
  std::map<uint64_t, Frame> callers_;
};

void log_damage(llvm::Error problem) {
  logger().info("the line table is damaged: {}", llvm::toString(std::move(problem)));
}

// "app.hip:12:3", or "app.hip:12".
Location parse_place(std::string_view text) {
  std::vector<uint32_t> numbers;
  for (size_t colon = 0; numbers.size() < 2 && (colon = text.rfind(':')) != std::string_view::npos;) {
    const auto number = parse_number<uint32_t>(text.substr(colon + 1));
    if (!number) break;
    numbers.insert(numbers.begin(), *number);
    text = text.substr(0, colon);
  }
  numbers.resize(2);
  return {std::string(text), numbers[0], numbers[1]};
}

// Comments give a file as it was named to the compiler, and DWARF with its folder.
class CommentReader {
 public:
  explicit CommentReader(const Program& program) {
    for (const Origin& origin : program.origins) {
      for (const SourceFrame* frame = origin.source.get(); frame != nullptr; frame = frame->caller.get())
        paths_.insert(frame->location.file);
    }
  }

  Frame callers_in(std::string_view line) {
    Frame caller;
    for (size_t mark = 0, depth = 0;
         depth < kDeepestInlining && (mark = line.rfind(kCallerMark)) != std::string_view::npos; ++depth) {
      const std::string_view place = line.substr(mark + kCallerMark.size());
      Location location = parse_place(place.substr(0, place.find(" ]")));
      location.file = full_path(location.file);
      caller = frames.at(std::move(location), caller);
      line = line.substr(0, mark);
    }
    return caller;
  }

  Frames frames;

 private:
  const std::string& full_path(const std::string& name) {
    const auto [known, is_new] = names_.try_emplace(name);
    if (!is_new) return known->second;
    const std::string shown = shown_path(name);
    const auto found =
        std::ranges::find_if(paths_, [&](const std::string& path) { return path.ends_with('/' + shown); });
    return known->second = paths_.contains(shown) || found == paths_.end() ? shown : *found;
  }

  std::set<std::string> paths_;
  std::map<std::string, std::string> names_;
};

// A listing may be read from another folder.
std::string recorded_path(const std::string& shown) {
  std::error_code ignored;
  return std::filesystem::exists(shown, ignored) ? std::filesystem::absolute(shown, ignored).string() : shown;
}

std::string place_in_comment(const Location& location) {
  std::string text = fmt::format("{}:{}:{}", recorded_path(location.file), location.line, location.column);
  std::ranges::replace_if(text, [](unsigned char letter) { return letter < ' '; }, '?');
  return text;
}

}  // namespace

void read_line_table(std::string_view object, const ElfFile& file, LoadedProgram& loaded) {
  if (file.find_section(".debug_line") == nullptr) return;
  auto parsed = llvm::object::ObjectFile::createELFObjectFile({llvm::StringRef(object), ""});
  if (!parsed) return log_damage(parsed.takeError());
  const SectionAddresses addresses(loaded.image);
  const auto dwarf = llvm::DWARFContext::create(**parsed, llvm::DWARFContext::ProcessDebugRelocations::Process,
                                                file.linked ? nullptr : &addresses, "", log_damage, log_damage);
  const uint64_t shift = file.linked ? loaded.image.base : 0;
  for (const auto& unit : dwarf->compile_units()) {
    if (const LineTable* table = dwarf->getLineTableForUnit(unit.get()))
      TableReader(*table, unit.get()).annotate(loaded.program, shift);
  }
  if (dwarf->getNumCompileUnits() != 0) return;
  // `.loc` alone makes a table that no unit points to.
  llvm::DWARFDataExtractor bytes(dwarf->getDWARFObj(), dwarf->getDWARFObj().getLineSection(), true, sizeof(uint64_t));
  LineTable table;
  uint64_t offset = 0;
  if (llvm::Error problem = table.parse(bytes, &offset, *dwarf, nullptr, log_damage))
    return log_damage(std::move(problem));
  TableReader(table, nullptr).annotate(loaded.program, shift);
}

void read_inlined_calls(const Source& source, LoadedProgram& loaded) {
  const auto is_location = [](const SourceLine& line) { return first_word(line.text) == ".loc"; };
  const auto names_caller = [&](const SourceLine& line) {
    return contains(line.text, kCallerMark) && is_location(line);
  };
  if (std::ranges::none_of(source.lines, names_caller)) return;
  CommentReader comments(loaded.program);
  std::vector<Frame> callers;
  callers.reserve(source.lines.size());
  for (const SourceLine& line : source.lines)
    callers.push_back(is_location(line) ? comments.callers_in(line.text) : callers.empty() ? nullptr : callers.back());
  for (size_t i = 0; i < loaded.statements.size(); ++i) {
    Frame& frame = loaded.program.origins[i].source;
    if (!frame || loaded.statements[i] == kNoStatement) continue;
    frame = comments.frames.at(frame->location, callers[loaded.assembly->statements[loaded.statements[i]].facts.line]);
  }
}

std::string LocationDirectives::before(const SourceFrame* frame) {
  // A linked copy keeps only the table, so that names the line that reports use.
  frame = own_frame(frame);
  if (std::exchange(last_, frame) == frame) return "";
  if (frame == nullptr) return "\t.loc 1 0 0";
  const Location& location = frame->location;
  const auto [file, is_new] = files_.try_emplace(location.file, files_.size() + 1);
  std::string text =
      is_new ? fmt::format("\t.file {} {}\n", file->second, string_literal(recorded_path(location.file))) : "";
  text += fmt::format("\t.loc {} {} {} ; {}", file->second, location.line, location.column, place_in_comment(location));
  std::string closing;
  for (frame = frame->caller.get(); frame != nullptr; frame = frame->caller.get(), closing += " ]")
    text.append(kCallerMark).append(place_in_comment(frame->location));
  return text + closing;
}

}  // namespace gcnsim::isa::reader
