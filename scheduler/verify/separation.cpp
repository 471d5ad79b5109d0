// The only arithmetic in the proof. Two accesses are apart if the low dwords of their addresses are, in any two lanes.
// Z3 is asked that outright, and then by induction over the loop: it holds the first time round, and if it holds twice
// in a row then it does a third time. The same two lanes are meant throughout. Z3's work is counted in its own steps
// and never in seconds, so every host gives the same answer.

#include "scheduler/verify/separation.hpp"

#include <algorithm>

#include "isa/address_bounds.hpp"
#include "scheduler/verify/bit_vectors.hpp"

namespace gcnsim::scheduler::proof {
namespace {

constexpr unsigned kMostSolverSteps = 3'000'000;  // for one question
constexpr size_t kMostQuestions = 400;

// An access by all its active lanes.
struct Site {
  Value base = 0;
  std::optional<Value> offset;
  Value lanes = 0;
  bool in_lds = false;

  auto operator<=>(const Site&) const = default;
};

struct Claim {
  std::array<Site, 2> sites;
  std::array<isa::ByteSpan, 2> spans;
  const Facts* facts = nullptr;
};

Site site_of(const Effect& effect, const isa::Instruction& instruction, const Values& values) {
  const bool in_lds = instruction.opcode->space == isa::Space::lds;
  const std::span<const uint32_t> address = values.parts(effect.address);
  const bool has_base = !in_lds && instruction.scalar_base().is_register();
  return {address[1], has_base ? std::optional(address[2]) : std::nullopt, effect.lanes, in_lds};
}

class Prover {
 public:
  Prover(const Routes& input, const Correspondence& found, Values& values)
      : found_(found), values_(values), terms_(context_, input, found, values) {}

  bool proves(const Claim& claim) {
    Claim tested = claim;
    for (const auto& [set, exec] : claim.facts->empty) widen(tested, exec);
    const z3::expr given = assume(*claim.facts, 0);
    if (is_valid(claim, z3::implies(given, holds(tested, 0)))) return true;
    const std::optional<uint32_t> node = loop_of(claim);
    if (!node) return false;
    Claim repeated = claim;
    widen(repeated, found_.loops.at(*node).exec);
    return proves_by_induction(repeated, *node, 1) || proves_by_induction(repeated, *node, 2);
  }

 private:
  // The same for more lanes makes a stronger hypothesis, and more questions alike.
  void widen(Claim& claim, Value lanes) {
    for (Site& site : claim.sites) site.lanes = values_.lies_within(site.lanes, lanes) ? lanes : site.lanes;
  }

  // The latest loop that the addresses may depend on.
  std::optional<uint32_t> loop_of(const Claim& claim) {
    uint32_t age = 0;
    for (const Site& site : claim.sites)
      age = std::max({age, terms_.age_of(site.base), terms_.age_of(site.offset.value_or(0))});
    std::optional<uint32_t> latest;
    for (const auto& [node, arrivals] : found_.loops) {
      if (found_.ages[node] <= age && (!latest || found_.ages[node] > found_.ages[*latest])) latest = node;
    }
    return latest;
  }

  bool proves_by_induction(const Claim& claim, uint32_t node, int depth) {
    const Arrivals& arrivals = found_.loops.at(node);
    const auto came_round = [&](const Arrivals::Arrival& arrival) { return arrival.facts.passed.contains(node); };
    if (!std::ranges::all_of(arrivals.from_below, came_round) || (depth > 1 && arrivals.from_below.size() != 1))
      return false;
    const auto next = [&](BitVectors::Frame frame) { return terms_.after(frame, node, arrivals.from_below[0].values); };
    for (const Arrivals::Arrival& entry : arrivals.from_above) {
      const z3::expr given = assume(entry.facts, 0);
      const BitVectors::Frame first = terms_.after(0, node, entry.values);
      if (!is_valid(claim, z3::implies(given, holds(claim, first)))) return false;
      if (depth > 1 && !is_valid(claim, z3::implies(given, holds(claim, next(first))))) return false;
    }
    const BitVectors::Frame last = depth > 1 ? next(0) : 0;
    const z3::expr first = holds(claim, 0);
    const z3::expr so_far = first && holds(claim, last);
    return std::ranges::all_of(arrivals.from_below, [&](const Arrivals::Arrival& arrival) {
      return is_valid(claim, z3::implies(so_far, holds(claim, terms_.after(last, node, arrival.values))));
    });
  }

  z3::expr holds(const Claim& claim, BitVectors::Frame frame) {
    z3::expr_vector active(context_);
    Sums& sums = terms_.sums();
    std::array<Sum, 2> starts;
    std::array<Sum, 2> ends;
    for (const int lane : {0, 1}) {
      const Site& site = claim.sites[lane];
      const isa::ByteSpan& span = claim.spans[lane];
      Sum address = terms_.dword(site.base, lane, frame);
      if (site.offset) address = address.plus(terms_.dword(*site.offset, lane, frame));
      starts[lane] = address.plus({static_cast<uint32_t>(span.begin)});
      ends[lane] = address.plus({static_cast<uint32_t>(span.end)});
      if (span.alignment > 1) starts[lane] = sums.apply(isa::Operator::bit_and, starts[lane], {-span.alignment});
      active.push_back(terms_.has_lane(site.lanes, lane, frame));
    }
    // The second's last byte, counted from the first's start, lies beyond both their lengths.
    const z3::expr distance = sums.related_term(ends[1].minus(starts[0]).minus({1}));
    const z3::expr lengths = sums.term(ends[0].minus(starts[0]).plus(ends[1].minus(starts[1])).minus({1}));
    return z3::implies(z3::mk_and(active), z3::uge(distance, lengths));
  }

  z3::expr assume(const Facts& facts, BitVectors::Frame frame) {
    z3::expr_vector all(context_);
    for (const auto& [set, exec] : facts.empty) {
      for (const int lane : {0, 1}) all.push_back(!terms_.contains(set, lane, frame));
    }
    return z3::mk_and(all);
  }

  // An overlap test compares the very sums that the addresses are. In LDS it is the size of their parts that counts.
  bool is_valid(const Claim& claim, const z3::expr& statement) {
    const z3::expr_vector relations = terms_.sums().take_relations();
    const auto [answer, is_new] = answers_.try_emplace(statement.id(), statement, false);
    if (!is_new || answers_.size() > kMostQuestions) return answer->second.second;
    z3::solver solver(context_, "QF_BV");
    solver.set("rlimit", kMostSolverSteps);
    solver.add(terms_.premises());
    solver.add(claim.sites[0].in_lds ? terms_.sums().definitions() : relations);
    solver.add(!statement);
    return answer->second.second = solver.check() == z3::unsat;
  }

  const Correspondence& found_;
  Values& values_;
  z3::context context_;
  BitVectors terms_;
  std::map<unsigned, std::pair<z3::expr, bool>> answers_;  // by the question's id, which lasts as long as it does
};

isa::ByteSpan hull(const isa::ByteSpan& one, const isa::ByteSpan& other) {
  return {std::min(one.begin, other.begin), std::max(one.end, other.end), std::max(one.alignment, other.alignment)};
}

}  // namespace

const Overtaking* find_overlap(std::span<const Overtaking* const> overtakings, const Routes& input,
                               const Routes& output, const Correspondence& found, Values& values) {
  // Accesses that differ only in their constant offsets are first tried as one.
  std::map<std::pair<std::array<Site, 2>, Facts>, std::vector<std::pair<const Overtaking*, Claim>>> groups;
  for (const Overtaking* own : overtakings) {
    const isa::Instruction& first = input.program().code[own->overtaken.instruction];
    const isa::Instruction& second = output.program().code[own->overtaker.instruction];
    const std::array spans{isa::bytes_reached(first), isa::bytes_reached(second)};
    if (!spans[0] || !spans[1]) return own;
    const std::array sites{site_of(own->overtaken, first, values), site_of(own->overtaker, second, values)};
    if (sites[0].in_lds != sites[1].in_lds) return own;
    groups[{sites, own->facts}].emplace_back(own, Claim{sites, {*spans[0], *spans[1]}, &own->facts});
  }
  if (groups.empty()) return nullptr;
  Prover prover(input, found, values);
  for (const auto& [key, claims] : groups) {
    Claim whole = claims.front().second;
    for (const auto& [own, claim] : claims) {
      whole.spans = {hull(whole.spans[0], claim.spans[0]), hull(whole.spans[1], claim.spans[1])};
    }
    if (claims.size() > 1 && prover.proves(whole)) continue;
    for (const auto& [own, claim] : claims) {
      if (!prover.proves(claim)) return own;
    }
  }
  return nullptr;
}

}  // namespace gcnsim::scheduler::proof
