// Reports the exceptions of a C++ program.
#ifndef HANOI_EXCEPTIONS_HPP
#define HANOI_EXCEPTIONS_HPP
#include <cxxabi.h>

#include <exception>
#include <typeinfo>

#include "calls.hpp"

namespace hanoi_cpp {

inline int count_exceptions() {
#ifdef __cpp_lib_uncaught_exceptions
    return std::uncaught_exceptions();
#else
    return std::uncaught_exception() ? 1 : 0;
#endif
}

inline void report_uncaught() {
    if (const std::type_info *type = abi::__cxa_current_exception_type()) {
        const char *name = abi::__cxa_demangle(type->name(), nullptr, nullptr, nullptr);
        try {
            throw;
        } catch (const std::exception &error) {
            hanoi_uncaught(name, error.what());
        } catch (const char *message) {
            hanoi_uncaught(name, message);
        } catch (...) {
            hanoi_uncaught(name, "");
        }
    }
    __builtin_abort();
}

__attribute__((constructor)) static void watch_exceptions() {
    Exceptions<>::count = count_exceptions;
    std::set_terminate(report_uncaught);
}

}  // namespace hanoi_cpp
#endif
