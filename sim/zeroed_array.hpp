#pragma once

#include <cstdlib>
#include <memory>
#include <new>

namespace gcnsim::sim {

// A fixed array that starts as all zero bits. Large ones cost nothing until they are touched, which is what keeps a
// 256 MiB cache or a 200,000-line library cheap for a small launch.
template <class Element>
class ZeroedArray {
 public:
  explicit ZeroedArray(size_t size) : elements_(static_cast<Element*>(std::calloc(size + 1, sizeof(Element)))) {
    if (!elements_) throw std::bad_alloc();
  }

  Element& operator[](size_t index) { return elements_.get()[index]; }
  const Element& operator[](size_t index) const { return elements_.get()[index]; }

 private:
  struct Free {
    void operator()(Element* elements) const { std::free(elements); }
  };
  std::unique_ptr<Element, Free> elements_;
};

}  // namespace gcnsim::sim
