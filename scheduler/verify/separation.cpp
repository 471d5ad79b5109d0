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
constexpr int kMostQuestions = 400;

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
      : input_(input), found_(found), values_(values) {}

  bool proves(const Claim& claim) {
    BitVectors terms(context_, input_, found_, values_);
    const z3::expr goal = holds(claim, terms, 0);
    const std::set<uint32_t> loops = terms.nodes();
    if (is_valid(terms, z3::implies(assume(*claim.facts, terms, 0), goal))) return true;
    if (loops.empty()) return false;
    const uint32_t node = std::ranges::max(loops, {}, [&](uint32_t number) { return found_.ages[number]; });
    return proves_by_induction(claim, terms, node, 1) || proves_by_induction(claim, terms, node, 2);
  }

 private:
  bool proves_by_induction(const Claim& claim, BitVectors& terms, uint32_t node, int depth) {
    const Arrivals& arrivals = found_.loops.at(node);
    const auto came_round = [&](const Arrivals::Arrival& arrival) { return arrival.facts.passed.contains(node); };
    if (!std::ranges::all_of(arrivals.from_below, came_round) || (depth > 1 && arrivals.from_below.size() != 1)) {
      return false;
    }
    const auto next = [&](BitVectors::Frame frame) { return terms.after(frame, node, arrivals.from_below[0].values); };
    for (const Arrivals::Arrival& entry : arrivals.from_above) {
      const z3::expr given = assume(entry.facts, terms, 0);
      const BitVectors::Frame first = terms.after(0, node, entry.values);
      if (!is_valid(terms, z3::implies(given, holds(claim, terms, first)))) return false;
      if (depth > 1 && !is_valid(terms, z3::implies(given, holds(claim, terms, next(first))))) return false;
    }
    const BitVectors::Frame last = depth > 1 ? next(0) : 0;
    const z3::expr first = holds(claim, terms, 0);
    const z3::expr so_far = first && holds(claim, terms, last);
    return std::ranges::all_of(arrivals.from_below, [&](const Arrivals::Arrival& arrival) {
      return is_valid(terms, z3::implies(so_far, holds(claim, terms, terms.after(last, node, arrival.values))));
    });
  }

  z3::expr holds(const Claim& claim, BitVectors& terms, BitVectors::Frame frame) {
    z3::expr_vector active(context_);
    std::vector<z3::expr> starts;
    std::vector<z3::expr> sizes;
    for (const int lane : {0, 1}) {
      const Site& site = claim.sites[lane];
      const isa::ByteSpan& span = claim.spans[lane];
      z3::expr address = terms.dword(site.base, lane, frame);
      if (site.offset) address = address + terms.dword(*site.offset, lane, frame);
      starts.push_back((address + span.begin) & -static_cast<int>(span.alignment));
      sizes.push_back((address + span.end - starts.back()).simplify());
      active.push_back(terms.has_lane(site.lanes, lane, frame));
    }
    // As a sum of products, what both addresses have in common cancels before it is turned into gates.
    z3::params as_sum(context_);
    as_sum.set("som", true);
    const z3::expr distance = (starts[1] - starts[0] + sizes[1] - 1).simplify(as_sum);
    const z3::expr apart = z3::uge(distance, sizes[0] + sizes[1] - 1);
    return z3::implies(z3::mk_and(active), apart);
  }

  z3::expr assume(const Facts& facts, BitVectors& terms, BitVectors::Frame frame) {
    z3::expr_vector all(context_);
    for (const LaneSet set : facts.empty) {
      for (const int lane : {0, 1}) all.push_back(!terms.contains(set, lane, frame));
    }
    return z3::mk_and(all);
  }

  bool is_valid(const BitVectors& terms, const z3::expr& statement) {
    if (++questions_ > kMostQuestions) return false;
    z3::solver solver(context_, "QF_BV");
    solver.set("rlimit", kMostSolverSteps);
    solver.add(terms.premises());
    solver.add(!statement);
    return solver.check() == z3::unsat;
  }

  const Routes& input_;
  const Correspondence& found_;
  Values& values_;
  z3::context context_;
  int questions_ = 0;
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
