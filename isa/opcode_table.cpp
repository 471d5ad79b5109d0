#include "isa/opcode_table.hpp"

#include <bit>

namespace gcnsim::isa {
namespace {

Timing usual_vector_timing(const Signature& signature) {
  const auto mentions = [&](Type type) { return signature.result == type || signature.sources[0] == type; };
  if (mentions(Type::f64)) return Timing::double_add;
  return mentions(Type::uint64) || mentions(Type::int64) ? Timing::integer64 : Timing::full_rate;
}

}  // namespace

Definition& Definition::on(Unit where, Control what) {
  unit = where;
  control = what;
  return *this;
}

Definition& Definition::costs(Timing cost) {
  timing = cost;
  return *this;
}

Definition& Definition::with(uint32_t more_traits) {
  traits |= more_traits;
  return *this;
}

Definition& Definition::by(uint32_t more_rules) {
  rules |= more_rules;
  return *this;
}

Definition& Definition::reading(uint8_t implicit) {
  implicit_reads |= implicit;
  return *this;
}

Definition& Definition::writing(uint8_t implicit) {
  implicit_writes |= implicit;
  return *this;
}

Definition& Definition::since(Generation generation) {
  first = generation;
  return *this;
}

Definition& Definition::until(Generation generation) {
  last = generation;
  return *this;
}

Definition& Definition::accessing(Space where, Access how, uint8_t size) {
  unit = where == Space::lds ? Unit::lds : where == Space::scalar ? Unit::smem : Unit::vmem;
  space = where;
  access = how;
  bytes = size;
  return *this;
}

const OpcodeTable& OpcodeTable::instance() {
  static const OpcodeTable table;
  return table;
}

OpcodeTable::OpcodeTable() {
  for (const auto add_family :
       {add_scalar_alu, add_program_control, add_scalar_memory, add_vector_integer, add_vector_float,
        add_vector_compare, add_conversions, add_scaled_conversions, add_division, add_transcendentals,
        add_dot_products, add_moves, add_matrix, add_lds, add_buffer, add_flat, add_graphics}) {
    add_family(*this);
  }
  add_kinds(rows_);
  slots_.resize(std::bit_ceil(2 * rows_.size()));
  for (const Definition& row : rows_) {
    size_t slot = std::hash<std::string_view>{}(row.name);
    while (slots_[slot & (slots_.size() - 1)] != nullptr) ++slot;
    slots_[slot & (slots_.size() - 1)] = &row;
  }
}

Definition& OpcodeTable::add(std::string_view name, const Operation& operation) {
  return add(NameParts{name}, operation);
}

Definition& OpcodeTable::add(NameParts name, const Operation& operation) {
  std::string& joined = names_.emplace_back();
  for (const std::string_view part : name) joined += part;
  Definition& row = rows_.emplace_back(Definition{{.name = joined}, operation});
  return joined.starts_with("s_") ? row.on(Unit::salu) : row.costs(usual_vector_timing(operation.signature));
}

const Definition* OpcodeTable::find(std::string_view name, Generation generation) const {
  for (size_t slot = std::hash<std::string_view>{}(name);; ++slot) {
    const Definition* row = slots_[slot & (slots_.size() - 1)];
    if (row == nullptr || (row->name == name && row->first <= generation && generation <= row->last)) return row;
  }
}

}  // namespace gcnsim::isa
