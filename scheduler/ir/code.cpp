#include "scheduler/ir/code.hpp"

#include "scheduler/ir/effects.hpp"

namespace gcnsim::scheduler {

size_t Block::body_end() const {
  return items.size() - (!items.empty() && transfers_control(items.back().instruction) ? 1 : 0);
}

double Code::edge_weight(uint32_t from, uint32_t to) const {
  return jumps(from, to) ? blocks[from].taken : blocks[from].weight - blocks[from].taken;
}

void Code::link() {
  for (Block& block : blocks) block.predecessors.clear();
  for (uint32_t index = 0; index < blocks.size(); ++index) {
    for (const uint32_t successor : blocks[index].successors) blocks[successor].predecessors.push_back(index);
  }
}

uint32_t start_of(const Block& block, uint32_t address) {
  if (block.frozen || !block.follows_on) return block.address;
  if (block.alignment != 0) return (address + block.alignment - 1) / block.alignment * block.alignment;
  return address + block.skipped + 4 * block.padding;
}

uint32_t lay_out(Block& block) {
  uint32_t address = block.address;
  for (Item& item : block.items) {
    item.instruction.address = address;
    address += item.instruction.size;
  }
  return address;
}

void lay_out(Code& code) {
  uint32_t address = 0;
  for (Block& block : code.blocks) {
    block.address = start_of(block, address);
    address = lay_out(block);
  }
}

}  // namespace gcnsim::scheduler
