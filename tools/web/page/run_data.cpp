#include "tools/web/page/run_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>

#include "isa/check/mention.hpp"
#include "sim/cu/coalescer.hpp"
#include "sim/cu/fast/issue_cost.hpp"
#include "sim/cu/fast/wave_clock.hpp"
#include "sim/cu/lds_banks.hpp"
#include "tools/api/bottleneck.hpp"
#include "tools/api/throughput.hpp"
#include "tools/report/json.hpp"
#include "tools/report/profile_json.hpp"
#include "tools/report/run_report.hpp"
#include "tools/web/page/instruction_cards.hpp"
#include "tools/web/page/source_data.hpp"

namespace gcnsim::tools {
namespace {

constexpr size_t kMostNotes = 6;  // above one instruction
constexpr const char* kUnitNames[] = {"salu", "smem", "valu", "lds", "vmem", "export", "branch", "internal"};

// An instruction's line as the user wrote it, and the labels and comments above it.
struct WrittenLine {
  std::string_view text;
  std::vector<std::string> notes;
};

bool is_label_or_comment(std::string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(" \t"), line.size()));
  const std::string_view word = line.substr(0, line.find_first_of(" \t;"));
  return word.ends_with(':') || line.starts_with(';') || line.starts_with("//");
}

std::vector<WrittenLine> written_lines(const Recording& recording) {
  const isa::Program& program = *recording.launch.program;
  std::vector<WrittenLine> written(program.code.size());
  std::vector<std::string> notes;
  for (const isa::ListingLine& line : recording.listing.lines) {
    if (line.instruction != isa::kNoInstruction) {
      written[line.instruction] = {line.text, std::exchange(notes, {})};
    } else if (is_label_or_comment(line.text)) {
      if (notes.size() == kMostNotes) notes.erase(notes.begin());
      notes.push_back(line.text);
    }
  }
  if (!recording.listing.lines.empty()) return written;
  for (const isa::Symbol& symbol : program.symbols) {
    const uint32_t index = program.instruction_at(symbol.address);
    if (index != isa::kNoInstruction) written[index].notes.push_back(symbol.name + ":");
  }
  return written;
}

Json memory_data(const sim::MemoryProfile& memory) {
  return {{"lines", memory.lines},
          {"hits", memory.l1_hits},
          {"conflictCycles", memory.bank_conflict_cycles},
          {"latency", memory.latency / static_cast<sim::Cycle>(memory.accesses)}};
}

Json instruction_data(const Recording& recording, uint32_t index, const WrittenLine& written) {
  const isa::Program& program = *recording.launch.program;
  const isa::Instruction& instruction = program.code[index];
  const isa::Origin& origin = program.origins[index];
  const sim::LineProfile& line = recording.profile.lines[index];
  const sim::IssueCost cost = sim::issue_cost(recording.gpu, instruction);
  Json stalls = Json::array();
  for (size_t cause = 0; cause < sim::kStallCount; ++cause) {
    if (line.stalls[cause] != 0) stalls.push_back({cause, line.stalls[cause], line.culprits[cause]});
  }
  Json data = {{"index", index},
               {"line", origin.location.line},
               {"text", origin.text},
               {"blockOffset", instruction.address % sim::kFetchBlockBytes},
               {"size", instruction.size},
               {"unit", cost.is_matrix() ? "matrix" : kUnitNames[static_cast<size_t>(cost.unit)]},
               {"executed", line.executed},
               {"stalls", std::move(stalls)}};
  if (!written.text.empty() && !written.text.ends_with(origin.text)) data["source"] = written.text;
  if (const auto source = isa::source_of(origin)) data["place"] = isa::short_place(*source);
  if (!recording.origins.empty()) data["origin"] = recording.origins[index];
  if (!written.notes.empty()) data["notes"] = written.notes;
  if (cost.touches_memory()) data["counts"] = cost.counts;
  if (line.memory.accesses != 0) data["memory"] = memory_data(line.memory);
  if (std::ranges::count(cost.marks, sim::Mark::valu_sgpr) != 0) {
    data["writesScalar"] = true;
  }
  return data;
}

Json code_data(const Recording& recording, const SourceData& sources, InstructionCards& cards) {
  const std::vector<WrittenLine> written = written_lines(recording);
  Json code = Json::array();
  for (const uint32_t index : RunView{recording.gpu, recording.launch, recording.profile}.listed()) {
    // A trace may list only a part of its kernel.
    if (recording.account && recording.launch.program->origins[index].location.line == 0 &&
        recording.profile.lines[index].executed == 0)
      continue;
    code.push_back(instruction_data(recording, index, written[index]));
    code.back()["card"] = cards.add(recording.launch.program->code[index]);
    if (Json frames = sources.frames(recording.launch.program->origins[index]); !frames.empty())
      code.back()["frames"] = std::move(frames);
  }
  return code;
}

// Hexadecimal, because JSON's numbers lose the low bits of an address.
template <class Addresses>
void add_addresses(Json& data, const Addresses& addresses, uint64_t lanes) {
  uint64_t base = UINT64_MAX;
  for (uint64_t left = lanes; left != 0; left &= left - 1)
    base = std::min<uint64_t>(base, addresses[std::countr_zero(left)]);
  std::string offsets;
  for (int lane = 0; lane < isa::kLanes; ++lane) {
    if (lane != 0) offsets += ',';
    if ((lanes >> lane & 1) != 0) fmt::format_to(std::back_inserter(offsets), "{:x}", addresses[lane] - base);
  }
  data["base"] = fmt::format("{:x}", lanes == 0 ? 0 : base);
  data["offsets"] = std::move(offsets);
}

Json access_data(const Recording& recording, const RecordedAccess& access, sim::Coalescer& coalescer) {
  const isa::Instruction& instruction = recording.launch.program->code[access.instruction];
  const isa::Footprint& footprint = access.footprint;
  const isa::Unit unit = instruction.opcode->unit;
  Json data = {{"bytes", instruction.access_bytes}};
  if (unit == isa::Unit::lds || (footprint.lds_lanes != 0 && footprint.global_lanes == 0)) {
    const uint32_t addresses = instruction.opcode->has(isa::kTwoAddresses) ? 2 : 1;
    data["cycles"] = sim::bank_use(recording.gpu.lds, instruction, footprint).cycles;
    data["banks"] = sim::lds_banks_for(recording.gpu.lds, instruction);
    data["addressCount"] = addresses;
    data["broadcasts"] = instruction.opcode->access != isa::Access::atomic;
    for (uint32_t phase = 0; phase < sim::lds_phases(recording.gpu.lds, instruction) / addresses; ++phase) {
      data["phases"].push_back(fmt::format("{:x}", sim::lds_phase_lanes(recording.gpu.lds, instruction, phase)));
    }
    add_addresses(data, footprint.lds, footprint.lds_lanes);
    return data;
  }
  data["lineBytes"] = unit == isa::Unit::smem ? recording.gpu.scalar_cache.line_bytes : recording.gpu.l1.line_bytes;
  data["dwordStride"] = footprint.dword_stride;
  if (unit == isa::Unit::vmem) data["cycles"] = coalescer.coalesce(instruction, footprint).cycles;
  add_addresses(data, footprint.global, footprint.global_lanes);
  return data;
}

// Events are rows of numbers in one flat array, which is a third of the size of objects and quick to parse.
Json wave_data(uint64_t number, const RecordedWave& wave, std::map<uint64_t, size_t>& masks) {
  std::vector<int64_t> issues;
  for (const RecordedIssue& issue : wave.issues) {
    const auto mask = static_cast<int64_t>(masks.try_emplace(issue.exec, masks.size()).first->second);
    issues.insert(issues.end(), {issue.instruction, issue.cycle, issue.busy, issue.done - issue.cycle, mask,
                                 issue.counts[0] | issue.counts[1] << 8 | issue.counts[2] << 16,
                                 issue.access ? static_cast<int64_t>(*issue.access) : -1});
  }
  std::vector<int64_t> stalls;
  for (const sim::StallEvent& stall : wave.stalls) {
    stalls.insert(stalls.end(), {stall.instruction, stall.begin, stall.end - stall.begin,
                                 static_cast<int64_t>(stall.cause), stall.culprit});
  }
  return {{"number", number}, {"group", wave.group}, {"simd", wave.simd}, {"begin", wave.begin},
          {"end", wave.end},  {"issues", issues},    {"stalls", stalls}};
}

Json trace_data(const Recording& recording) {
  const Trace& trace = recording.trace;
  std::map<uint64_t, size_t> masks;
  Json waves = Json::array();
  for (const auto& [number, wave] : trace.waves) waves.push_back(wave_data(number, wave, masks));
  std::vector<std::string> mask_texts(masks.size());
  for (const auto& [mask, place] : masks) mask_texts[place] = fmt::format("{:x}", mask);
  sim::Coalescer coalescer(recording.gpu);
  Json accesses = Json::array();
  for (const RecordedAccess& access : trace.accesses) accesses.push_back(access_data(recording, access, coalescer));
  return {{"unit", trace.unit},       {"begin", trace.begin},
          {"end", trace.end},         {"instructions", trace.instructions},
          {"masks", mask_texts},      {"accesses", std::move(accesses)},
          {"waves", std::move(waves)}};
}

Json cause_data(const sim::Profile& profile) {
  Json causes = Json::array();
  for (size_t index = 0; index < sim::kStallCount; ++index) {
    const auto cause = static_cast<sim::Stall>(index);
    causes.push_back({{"name", name(cause)},
                      {"explanation", explanation(cause)},
                      {"remedy", remedy(cause)},
                      {"cycles", profile.stalls[cause]}});
  }
  return causes;
}

Json loop_data(const isa::Program& program, const Phases& phases) {
  Json loops = Json::array();
  for (const SteadyLoop& loop : phases.loops) {
    const std::optional<Location> source = loop_source(program, loop.loop);
    loops.push_back({{"header", loop.loop.header},
                     {"place", source ? isa::short_place(*source) : ""},
                     {"trips", loop.trips},
                     {"share", loop.share},
                     {"cyclesPerTrip", loop.cycles_per_trip},
                     {"floor", loop.floor},
                     {"limiter", loop.limiter.label}});
  }
  return loops;
}

Json rate_data(const Recording& recording) {
  if (recording.account) return {};
  Json rates = {{"flops", recording.profile.flops}};
  add_rates(throughput_of(recording.gpu, *recording.launch.program, recording.profile),
            recording.gpu.seconds(recording.profile.cycles), rates);
  return rates;
}

Json finding_data(const sim::Profile& profile) {
  Json findings = Json::array();
  for (const isa::Finding& finding : profile.findings) {
    findings.push_back({{"severity", to_string(finding.severity)},
                        {"instruction", finding.instruction},
                        {"message", finding.message}});
  }
  return findings;
}

}  // namespace

std::string run_data(const Recording& recording) {
  const sim::Profile& profile = recording.profile;
  const sim::Gpu& gpu = recording.gpu;
  const isa::Kernel& kernel = *recording.launch.kernel;
  const std::optional<Recording::Account>& account = recording.account;
  const Phases phases = account ? Phases() : find_phases(gpu, recording.launch, profile);
  const SourceData sources(recording);
  InstructionCards cards(gpu);
  Json code = code_data(recording, sources, cards);
  return to_text(
      {{"title", recording.title},
       {"setup", recording.setup},
       {"warning", recording.warning},
       {"kernel", kernel.is_snippet() ? "" : kernel.demangled_name},
       {"gpu", gpu.name},
       {"target", gpu.target.processor},
       {"banks", gpu.lds.banks},
       {"scalarWriteCycles", gpu.issue.sgpr_write_to_salu},
       {"cycles", profile.cycles},
       {"clockMhz", gpu.clock_mhz},
       {"waves", profile.waves},
       {"instructions", profile.instructions},
       {"units", profile.units_used},
       {"occupancy", profile.occupancy.waves_per_simd},
       {"limiter", name(profile.occupancy.limiter)},
       {"basis", account            ? account->basis
                 : profile.sampling ? "extrapolated"
                                    : "simulated"},
       {"traced", account.has_value()},
       {"bottleneck", account ? account->summary : find_bottleneck(gpu, recording.launch, profile, phases).sentence},
       {"loops", loop_data(*recording.launch.program, phases)},
       {"startup", phases.startup},
       {"sourceLines", sources.lines()},
       {"sourceFiles", sources.files()},
       {"rates", rate_data(recording)},
       {"assumptions", profile.assumptions},
       {"findings", finding_data(profile)},
       {"causes", cause_data(profile)},
       {"code", std::move(code)},
       {"cards", cards.all()},
       {"trace", trace_data(recording)}});
}

}  // namespace gcnsim::tools
