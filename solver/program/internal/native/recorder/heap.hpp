// Replaces new and delete, so that the recorder knows how large each block is and when it is freed.
#ifndef HANOI_HEAP_HPP
#define HANOI_HEAP_HPP
#include <new>

#include "recorder.h"

namespace hanoi_cpp {
inline void *allocate(hanoi_size size, int is_array) {
    for (;;) {
        if (void *address = hanoi_allocate(size, is_array)) {
            return address;
        }
        if (!std::get_new_handler()) {
            throw std::bad_alloc();
        }
        std::get_new_handler()();
    }
}
}  // namespace hanoi_cpp

void *operator new(hanoi_size size) { return hanoi_cpp::allocate(size, 0); }
void *operator new[](hanoi_size size) { return hanoi_cpp::allocate(size, 1); }
void operator delete(void *address) noexcept { hanoi_free(address); }
void operator delete[](void *address) noexcept { hanoi_free(address); }
void operator delete(void *address, hanoi_size /*size*/) noexcept { hanoi_free(address); }
void operator delete[](void *address, hanoi_size /*size*/) noexcept { hanoi_free(address); }

namespace std {
using ::hanoi_calloc;
using ::hanoi_free;
using ::hanoi_malloc;
using ::hanoi_realloc;
}
#endif
