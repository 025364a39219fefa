// Marks the calls and the variables of a C++ program.
#ifndef HANOI_CALLS_HPP
#define HANOI_CALLS_HPP
#include "types.hpp"

namespace std {
using ::hanoi_memcpy;
using ::hanoi_memset;
}

namespace hanoi_cpp {

template <class T> int declare(const char *name, const T &variable, int flags, int first, int end) {
    return hanoi_declare(name, hanoi_cpp::type_of<T>(), HANOI_ADDRESS(variable), flags, first, end);
}

// `(a = b, was_assigned)` notes that a has a value, and then gives what the assignment gave, even if that is void.
enum WasAssigned { was_assigned };
template <class T> T &&operator,(T &&value, WasAssigned /*tag*/) {
    hanoi_wrote(HANOI_ADDRESS(value), sizeof value);
    return static_cast<T &&>(value);
}

// `in >> (a, is_read)` does the same for what is about to be read. An array of chars gets only as many as the word has.
enum IsRead { is_read };
template <class T> T &&operator,(T &&value, IsRead /*tag*/) {
    const hanoi_type *type = hanoi_cpp::type_of<T>();
    if (type->item && type->item->kind == hanoi_character) {
        hanoi_fills_text(type->kind == hanoi_array ? HANOI_ADDRESS(value) : *static_cast<const void *const *>(HANOI_ADDRESS(value)));
    } else if (type->kind < hanoi_pointer) {
        hanoi_wrote(HANOI_ADDRESS(value), type->size);
    }
    return static_cast<T &&>(value);
}

// These pass on an end of the range of a fill.
template <class T> T *fills(T *end) { return static_cast<T *>(hanoi_fills_range(end)); }
template <class T> T fills(T end) { return end; }

// A class of the program's has this method, which notes the fields that get no value if the class has no constructor.
template <class T> auto unset_fields(const T &object, Rank<1> /*rank*/) -> decltype(object.hanoi_unset_fields()) {
    object.hanoi_unset_fields();
}
template <class T> void unset_fields(const T & /*object*/, Rank<0> /*rank*/) {}
template <class T> void unset_fields(const T &object) { hanoi_cpp::unset_fields(object, Best()); }

// This passes on what a new with no initialiser made.
template <class T> T *unset(T *made) {
    if (hanoi_cpp::type_of<T>()->is_plain) {
        hanoi_unset_block((const void *)made);
    } else if (hanoi_block_size((const void *)made) == sizeof(T)) {
        hanoi_cpp::unset_fields(*made);
    }
    return made;
}

template <class Object, class T> void unset_field(const Object *object, const T &field) {
    hanoi_unset_field(object, sizeof *object, hanoi_cpp::type_of<T>(), HANOI_ADDRESS(field));
}

// Carries a value out of `(value, Catcher())`, which is a plain Catcher if the value is void.
struct Catcher {};
template <class T> struct Caught { T &&value; };
template <class T> Caught<T> operator,(T &&value, Catcher /*catcher*/) { return {static_cast<T &&>(value)}; }

// How many exceptions are on their way up. It is set where the program can throw one.
template <class = void> struct Exceptions { static int (*count)(); };
template <class T> int (*Exceptions<T>::count)() = nullptr;
inline int exceptions() { return Exceptions<>::count ? Exceptions<>::count() : 0; }

// A Call lasts as long as a call of the program's.
class Call : public hanoi_call {
public:
    Call(const char *function, int defined) : hanoi_call(hanoi_enter(function, defined)), thrown(exceptions()) {}
    ~Call() {
        if (exceptions() > thrown) {
            hanoi_unwind(this);
        } else if (unseen) {
            hanoi_leave_unseen(this);
        } else {
            hanoi_leave(this);
        }
    }

    template <class T> void returns(const T &value) const { hanoi_return(this, hanoi_cpp::type_of<T>(), HANOI_ADDRESS(value)); }

    // Shows a variable as the declared type, without the copy that would keep it from being moved.
    template <class Result, class T> void returns_as(const T &value) const { converted<typename Plain<Result>::Type>(value, Best()); }

    void returns_unseen() { unseen = true; }

    // These serve a function whose type is deduced.
    void passes(Catcher /*nothing*/) const {}
    template <class T> T passes(Caught<T> caught) const {
        returns(caught.value);
        return static_cast<T &&>(caught.value);
    }

private:
    template <class Result, class T, class = IfScalar<Result>, class = IfScalar<T>>
    auto converted(const T &value, Rank<1> /*rank*/) const -> decltype(void(static_cast<Result>(value))) {
        returns(static_cast<Result>(value));
    }
    template <class Result, class T> void converted(const T &value, Rank<0> /*rank*/) const { returns(value); }

    int thrown;
    bool unseen = false;
};

// Marks the end of a function with no return, unless its result type is another name for void.
template <class T> void no_return() { hanoi_no_return(); }
template <> inline void no_return<void>() {}

// This is HANOI_NO_RESULT for C++. Any other type gets an empty value, or if it has none, one that is made of zeros.
template <class T> T junk() { return T(); }
template <> inline int junk<int>() { return HANOI_JUNK; }
template <> inline long junk<long>() { return HANOI_JUNK; }
template <> inline long long junk<long long>() { return HANOI_JUNK; }
template <class T> auto no_result(Rank<2> /*rank*/) -> decltype(T()) { return junk<T>(); }
template <class T> auto no_result(Rank<1> /*rank*/) -> decltype(static_cast<T>(static_cast<T &&>(*(typename Plain<T>::Type *)nullptr))) {
    static long double zeros[1024];
    return static_cast<T &&>(*reinterpret_cast<typename Plain<T>::Type *>(zeros));
}
template <class T> T no_result(Rank<0> /*rank*/) { __builtin_trap(); }

}  // namespace hanoi_cpp
#endif
