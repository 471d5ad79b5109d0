#pragma once

#include <sys/mman.h>

#include <cstdlib>
#include <memory>
#include <new>

namespace gcnsim::sim {

// A fixed array that starts as all zero bits, at the start of a line of the host's cache. Large ones cost nothing until
// they are touched, which is what keeps a 256 MiB cache or a 200,000-line library cheap for a small launch.
template <class Element>
class ZeroedArray {
 public:
  explicit ZeroedArray(size_t size) : bytes_(size * sizeof(Element)), storage_(std::calloc(bytes_ + kLineBytes, 1)) {
    if (!storage_) throw std::bad_alloc();
    void* first = storage_.get();
    size_t room = bytes_ + kLineBytes;
    elements_ = static_cast<Element*>(std::align(kLineBytes, bytes_, first, room));
  }

  Element& operator[](size_t index) { return elements_[index]; }
  const Element& operator[](size_t index) const { return elements_[index]; }

  // Only advice to the host.
  void use_large_pages() {
    constexpr size_t kLargePage = 2 << 20;
    void* first = elements_;
    size_t room = bytes_;
    if (std::align(kLargePage, kLargePage, first, room) != nullptr)
      madvise(first, room / kLargePage * kLargePage, MADV_HUGEPAGE);
  }

 private:
  static constexpr size_t kLineBytes = 64;

  struct Free {
    void operator()(void* storage) const { std::free(storage); }
  };

  Element* elements_;
  size_t bytes_;
  std::unique_ptr<void, Free> storage_;
};

}  // namespace gcnsim::sim
