#pragma once

#include <sys/mman.h>

#include <algorithm>
#include <memory_resource>
#include <mutex>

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

// Storage that is only given back as a whole. Thread-safe, and no two blocks share a line of the host's cache.
class SharedArena final : public std::pmr::memory_resource {
 public:
  explicit SharedArena(bool large)
      : blocks_(large ? LargePages::kPageBytes : 1, large ? &large_pages_ : std::pmr::new_delete_resource()) {}

 private:
  void* do_allocate(size_t bytes, size_t alignment) override {
    const std::scoped_lock lock(mutex_);
    return blocks_.allocate(bytes, std::max<size_t>(alignment, 64));
  }

  void do_deallocate(void* /*memory*/, size_t /*bytes*/, size_t /*alignment*/) override {}
  bool do_is_equal(const std::pmr::memory_resource& other) const noexcept override { return this == &other; }

  std::mutex mutex_;
  LargePages large_pages_;
  std::pmr::monotonic_buffer_resource blocks_;
};

}  // namespace gcnsim::sim
