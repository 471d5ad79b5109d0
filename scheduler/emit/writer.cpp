// Writes scheduled code back into its source, changing as little as it can. An instruction takes its whole line and
// the comments above it along; labels and directives stay; .loc is repeated wherever a move would change what it
// covers. A derived wait or nop reuses a line of the input where it can, and one that is gone leaves its
// comments behind. Lines outside the rewritten blocks are copied byte for byte.
#include "scheduler/emit/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "scheduler/emit/descriptor.hpp"

namespace gcnsim::scheduler {
namespace {

using LineKind = Source::LineKind;

class Writer {
 public:
  explicit Writer(const Source& source)
      : source_(source), lines_(source.listing().lines), present_(source.program().code.size()), greeted_(present_) {
    output_.line_ending = source.listing().line_ending;
  }

  void note_items(const Code& code) {
    for (const Block& block : code.blocks) {
      const std::vector<uint32_t> members = members_of(block);
      if (!members.empty()) heads_.emplace(members.front(), head_end(members.front()));
      for (const Item& item : block.items) {
        if (item.origin != isa::kNoInstruction) present_[item.origin] = true;
      }
    }
  }

  // Returns the line at which the block's own part of the output starts.
  size_t write_block(const Block& block) {
    const std::vector<uint32_t> members = members_of(block);
    if (!members.empty()) {
      copy_up_to(source_.lead_of(members.front()));
      indent_ = indent_of(lines_[source_.line_of(members.front())].text);
    }
    for (uint32_t count = 0; count < block.padding; ++count) {
      emit(count == 0 ? fmt::format("{}s_nop 0 {}", indent_, isa::kPaddingComment) : indent_ + "s_nop 0");
    }
    if (!block.label.empty()) emit(block.label + ':');
    if (!members.empty()) copy_up_to(head_end(members.front()));
    const size_t start = output_.lines.size();
    write_items(block, members);
    if (!members.empty()) copy_files_up_to(next_ = source_.line_of(members.back()) + 1);
    return start;
  }

  isa::Listing finish() {
    copy_up_to(lines_.size());
    return std::move(output_);
  }

 private:
  // The input's instructions whose lines the block replaces.
  std::vector<uint32_t> members_of(const Block& block) const {
    std::vector<uint32_t> members;
    for (uint32_t index = block.begin; index < block.end; ++index) {
      if (source_.has_line(index)) members.push_back(index);
    }
    return members;
  }

  void emit(std::string text, uint32_t origin = isa::kNoInstruction) {
    output_.lines.push_back({std::move(text), origin});
  }

  void copy(size_t line) {
    if (source_.kind(line) == LineKind::location) location_ = line;
    if (source_.kind(line) == LineKind::location || source_.kind(line) == LineKind::file) copy_files_up_to(line + 1);
    if (source_.kind(line) != LineKind::file) output_.lines.push_back(lines_[line]);
  }

  void copy_files_up_to(size_t line) {
    for (; next_file_ < line; ++next_file_) {
      if (source_.kind(next_file_) == LineKind::file) output_.lines.push_back(lines_[next_file_]);
    }
  }

  void copy_up_to(size_t line) {
    for (; next_ < line; ++next_) copy(next_);
  }

  // Where the lines that open a block end, and those that belong to its first instruction begin.
  size_t head_end(uint32_t first) const {
    size_t line = source_.line_of(first);
    const auto travels = [&](size_t above) {
      return source_.kind(above) == LineKind::location ||
             (source_.kind(above) == LineKind::comment && !comment_of(lines_[above].text).empty());
    };
    while (line > source_.lead_of(first) && travels(line - 1)) --line;
    return line == 0 ? source_.line_of(first) : line;  // a file's opening comment stays at its top
  }

  void write_items(const Block& block, const std::vector<uint32_t>& members) {
    const std::vector<uint32_t> origins = claim_lines(block, members);
    std::multimap<size_t, size_t> anchors;  // by how many instructions precede them
    for (size_t depth = 1; depth < members.size(); ++depth) {
      for (size_t line = source_.lead_of(members[depth]); line < source_.line_of(members[depth]); ++line) {
        if (source_.kind(line) == LineKind::anchor) anchors.emplace(std::min(depth, block.body_end()), line);
      }
    }
    for (size_t depth = 0; depth <= block.items.size(); ++depth) {
      for (auto [anchor, end] = anchors.equal_range(depth); anchor != end; ++anchor) copy(anchor->second);
      if (depth == block.body_end() && !members.empty() && !present_[members.back()]) write_comments(members.back());
      if (depth < block.items.size()) write_item(block.items[depth], origins[depth]);
    }
  }

  // The input's instruction whose line each item takes, if any. A wait or nop takes that of the one that served the
  // same instruction, or else of any that said the same.
  std::vector<uint32_t> claim_lines(const Block& block, const std::vector<uint32_t>& members) {
    const std::vector<isa::Instruction>& input = source_.program().code;
    std::vector<uint32_t> origins(block.items.size());
    std::ranges::transform(block.items, origins.begin(), &Item::origin);
    const auto claim = [&](size_t depth, uint32_t member) {
      origins[depth] = member;
      present_[member] = true;
    };
    for (size_t depth = origins.size(); depth-- > 1;) {
      const uint32_t above = origins[depth] - 1;
      if (block.items[depth - 1].is_filler() && std::ranges::binary_search(members, above) && !present_[above] &&
          input[above].opcode == block.items[depth - 1].instruction.opcode) {
        claim(depth - 1, above);
      }
    }
    std::multimap<uint32_t, uint32_t> unclaimed;
    for (const uint32_t member : members) {
      if (!present_[member]) unclaimed.emplace(input[member].words[0], member);
    }
    for (size_t depth = 0; depth < origins.size(); ++depth) {
      const auto [same, end] = unclaimed.equal_range(block.items[depth].instruction.words[0]);
      if (origins[depth] == isa::kNoInstruction && same != end) claim(depth, unclaimed.extract(same).mapped());
    }
    return origins;
  }

  // The comments above an instruction, after those of the waits and nops above it that are gone.
  void write_comments(uint32_t instruction) {
    uint32_t first = instruction;
    while (!heads_.contains(first) && first > 0 && !present_[first - 1] && source_.has_line(first - 1)) --first;
    for (uint32_t index = first; index <= instruction; ++index) {
      if (greeted_[index]) continue;
      greeted_[index] = true;
      const size_t own = source_.line_of(index);
      for (size_t line = heads_.contains(index) ? heads_[index] : source_.lead_of(index); line < own; ++line) {
        if (source_.kind(line) == LineKind::comment || source_.kind(line) == LineKind::location) copy(line);
      }
      const std::string_view comment = comment_of(lines_[own].text);
      if (!present_[index] && !comment.empty()) emit(fmt::format("{}{}", indent_, comment));
    }
  }

  void write_item(const Item& item, uint32_t origin) {
    if (origin == isa::kNoInstruction) return emit(indent_ + item.text);
    write_comments(origin);
    const std::optional<size_t> location = source_.location_of(origin);
    if (location && location != location_) copy(*location);
    std::string line = lines_[source_.line_of(origin)].text;
    const bool same_filler = item.is_filler() && item.instruction.words[0] == source_.program().code[origin].words[0];
    if (!item.text.empty() && !same_filler) {
      line.replace(indent_of(line).size(), statement_of(line).size(), item.text);
    }
    emit(std::move(line), origin);
  }

  const Source& source_;
  const std::vector<isa::ListingLine>& lines_;
  isa::Listing output_;
  size_t next_ = 0;                   // the first line of the input that is not yet dealt with
  size_t next_file_ = 0;              // the same, for .file
  std::vector<bool> present_;         // by instruction: its line is in the output
  std::vector<bool> greeted_;         // by instruction: its comments are
  std::map<uint32_t, size_t> heads_;  // for the first instruction of each block, where its own comments begin
  std::optional<size_t> location_;
  std::string indent_;
};

}  // namespace

Written write(const Source& source, std::span<const Rewrite> rewrites) {
  Writer writer(source);
  std::vector<size_t> by_address(rewrites.size());
  for (size_t index = 0; index < rewrites.size(); ++index) {
    by_address[index] = index;
    writer.note_items(*rewrites[index].code);
  }
  std::ranges::sort(by_address, {}, [&](size_t index) { return rewrites[index].kernel->begin; });
  Written written{.block_lines = std::vector<std::vector<size_t>>(rewrites.size())};
  for (const size_t index : by_address) {
    for (const Block& block : rewrites[index].code->blocks) {
      written.block_lines[index].push_back(block.frozen ? 0 : writer.write_block(block));
    }
  }
  written.listing = writer.finish();
  for (const Rewrite& rewrite : rewrites) {
    declare_registers(source.program().target, *rewrite.kernel, registers_used(*rewrite.kernel, *rewrite.code),
                      written.listing);
  }
  return written;
}

std::string text_of(const isa::Listing& listing) {
  std::string text;
  for (const isa::ListingLine& line : listing.lines) text.append(line.text).append(listing.line_ending);
  return text;
}

}  // namespace gcnsim::scheduler
