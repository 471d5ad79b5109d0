// v_cmp and v_cmpx. An opcode's number is a set of the relations less, equal, greater and unordered.

#include "isa/semantics/lane_loop.hpp"

namespace gcnsim::isa {
namespace {

constexpr int kLess = 1;
constexpr int kEqual = 2;
constexpr int kGreater = 4;
constexpr int kUnordered = 8;

constexpr std::array<std::string_view, 16> kFloatRelations = {"f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
                                                              "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"};
constexpr std::array<std::string_view, 8> kIntegerRelations = {"f", "lt", "eq", "le", "gt", "ne", "ge", "t"};

template <int kRelations, class T>
bool related(T a, T b) {
  if constexpr (kRelations >= kUnordered) return !related<15 - kRelations>(a, b);
  if constexpr (kRelations == kLess) return a < b;
  if constexpr (kRelations == kEqual) return a == b;
  if constexpr (kRelations == kGreater) return a > b;
  if constexpr (kRelations == (kLess | kEqual)) return a <= b;
  if constexpr (kRelations == (kGreater | kEqual)) return a >= b;
  if constexpr (kRelations == (kLess | kGreater)) return (a < b) != (a > b);
  if constexpr (kRelations == (kLess | kEqual | kGreater)) return (a < b) != (a >= b);
  return false;
}

// The signalling forms of gfx6 and gfx7 differ only in the exceptions that they raise.
void add_compare(OpcodeTable& table, std::string_view relation, std::string_view suffix, const Operation& operation,
                 uint32_t rules = 0) {
  const Type type = operation.signature.sources[0];
  const bool has_signalling = (type == Type::f32 || type == Type::f64) && relation != "class";
  for (const std::string_view stem : {"v_cmp", "v_cmps"}) {
    table.add({stem, "_", relation, suffix}, operation).by(rules);
    table.add({stem, "x_", relation, suffix}, operation).by(rules).writing(kImplicitExec);
    if (!has_signalling) break;
  }
}

template <class T, int kRelations>
const Operation& comparison() {
  constexpr bool kConstant = kRelations == 0 || kRelations == (Float<T> ? 15 : 7);
  constexpr bool kRare = kConstant || is_16_bit(type_of<T>());
  constexpr Use kUse = kRare ? Use::rare : std::is_same_v<T, float> ? Use::hot : Use::common;
  return lanewise<kUse>([](T a, T b) {
    if constexpr (Float<T>) {
      return related<kRelations, Arithmetic<T>>(a, b);
    } else {
      return related<kRelations>(a, b);
    }
  });
}

template <class T, size_t kCount>
void add_relations(OpcodeTable& table, const std::array<std::string_view, kCount>& names) {
  [&]<int... kRelations>(std::integer_sequence<int, kRelations...>) {
    (add_compare(table, names[kRelations], kSuffix<T>, comparison<T, kRelations>()), ...);
  }(std::make_integer_sequence<int, kCount>{});
}

// The bit of v_cmp_class's mask: the two NaNs, then from -infinity up to +infinity.
template <Float T>
uint32_t class_bit(T value) {
  const auto magnitude = magnitude_bits(value);
  const uint32_t size = (magnitude != 0 ? 1 : 0) + (magnitude > Format<T>::kMantissa ? 1 : 0) +
                        (magnitude == Format<T>::kExponent ? 1 : 0);
  const uint32_t ordered = bits_of(value) != magnitude ? 5 - size : 6 + size;
  const uint32_t nan = (magnitude & Format<T>::kQuiet) != 0 ? 1 : 0;
  return magnitude > Format<T>::kExponent ? nan : ordered;
}

template <Float T>
void add_float_compares(OpcodeTable& table) {
  add_relations<T>(table, kFloatRelations);
  add_compare(table, "class", kSuffix<T>, hot([](T a, uint32_t classes) { return (classes >> class_bit(a) & 1) != 0; }),
              kNeverFlushes);
}

}  // namespace

void add_vector_compare(OpcodeTable& table) {
  add_float_compares<Half>(table);
  add_float_compares<float>(table);
  add_float_compares<double>(table);
  add_relations<int16_t>(table, kIntegerRelations);
  add_relations<uint16_t>(table, kIntegerRelations);
  add_relations<int32_t>(table, kIntegerRelations);
  add_relations<uint32_t>(table, kIntegerRelations);
  add_relations<int64_t>(table, kIntegerRelations);
  add_relations<uint64_t>(table, kIntegerRelations);
}

}  // namespace gcnsim::isa
