#pragma once

#include <sys/mman.h>

#include <memory_resource>

namespace gcnsim::sim {

// Memory in the host's large pages. A full GPU's waves take turns all over many megabytes, which would otherwise miss
// the host's TLB at nearly every instruction.
class LargePages final : public std::pmr::memory_resource {
 public:
  static constexpr size_t kPageBytes = 2 << 20;

 private:
  static size_t whole_pages(size_t bytes) { return (bytes + kPageBytes - 1) / kPageBytes * kPageBytes; }

  void* do_allocate(size_t bytes, size_t /*alignment*/) override {
    void* const memory = std::pmr::new_delete_resource()->allocate(whole_pages(bytes), kPageBytes);
    madvise(memory, whole_pages(bytes), MADV_HUGEPAGE);
    return memory;
  }

  void do_deallocate(void* memory, size_t bytes, size_t /*alignment*/) override {
    std::pmr::new_delete_resource()->deallocate(memory, whole_pages(bytes), kPageBytes);
  }

  bool do_is_equal(const std::pmr::memory_resource& other) const noexcept override { return this == &other; }
};

}  // namespace gcnsim::sim
