#include "scheduler/verify/merge_point.hpp"

#include <unordered_map>

namespace gcnsim::scheduler::proof {

void MergePoint::Partition::refine(const std::vector<Value>& arrival, const std::vector<Value>& reference) {
  leaders.resize(arrival.size());
  varies.resize(arrival.size());
  std::unordered_map<uint64_t, uint32_t> new_classes;
  for (uint32_t i = 0; i < arrival.size(); ++i) {
    if (arrival[i] != arrival[leaders[i]]) {
      leaders[i] = new_classes.try_emplace(uint64_t{leaders[i]} << 32 | arrival[i], i).first->second;
    }
    if (arrival[i] != reference[i]) varies[i] = true;
  }
}

const std::vector<Value>& MergePoint::merge(std::span<const std::vector<Value>> arrivals, Values& values) {
  assumed_ = below_;
  for (const std::vector<Value>& arrival : arrivals) assumed_.refine(arrival, arrivals.front());
  merged_ = arrivals.front();
  for (size_t i = 0; i < merged_.size(); ++i) {
    if (assumed_.varies[i]) assumed_.varies[assumed_.leaders[i]] = true;
  }
  for (size_t i = 0; i < merged_.size(); ++i) {
    assumed_.varies[i] = assumed_.varies[assumed_.leaders[i]];
    if (!assumed_.varies[i]) continue;
    merged_[i] = values.make(Form::phi, {number_, assumed_.leaders[i]});
    if (assumed_.leaders[i] != i) continue;
    for (const std::vector<Value>& arrival : arrivals) values.add_phi_input(merged_[i], arrival[i]);
  }
  return merged_;
}

bool MergePoint::confirm(const std::vector<Value>& arrival, Values& values) {
  bool holds = true;
  for (size_t i = 0; i < arrival.size(); ++i) {
    holds &= arrival[i] == (assumed_.varies[i] ? arrival[assumed_.leaders[i]] : merged_[i]);
    if (assumed_.varies[i] && assumed_.leaders[i] == i) values.add_phi_input(merged_[i], arrival[i]);
  }
  if (!holds) below_.refine(arrival, merged_);
  return holds;
}

}  // namespace gcnsim::scheduler::proof
