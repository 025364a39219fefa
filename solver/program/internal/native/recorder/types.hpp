// Describes the types of a C++ program. It includes nothing, so as to cost the compiler
// little: a standard container is known by its namespace and its member types.
#ifndef HANOI_TYPES_HPP
#define HANOI_TYPES_HPP
#include "recorder.h"

// A call that is not qualified finds these only for a type that has to do with the standard library.
namespace std {
template <class T> void hanoi_is_standard(const T &value);
}
namespace __gnu_pbds {  // NOLINT(bugprone-reserved-identifier): it is GCC's
using std::hanoi_is_standard;
}

namespace hanoi_cpp {

// Of the overloads that fit a type, the one of the highest rank is chosen.
template <hanoi_size N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
using Best = Rank<4>;

template <bool Condition, class T = void> struct If {};
template <class T> struct If<true, T> { using Type = T; };

template <class T> struct Plain { using Type = T; };
template <class T> struct Plain<const T> : Plain<T> {};
template <class T> struct Plain<volatile T> : Plain<T> {};
template <class T> struct Plain<const volatile T> : Plain<T> {};
template <class T> struct Plain<T &> : Plain<T> {};
template <class T> struct Plain<T &&> : Plain<T> {};

template <class T> const T &some() noexcept;
template <class T> using IfScalar = typename If<!__is_class(T) && !__is_union(T)>::Type;
template <class T> using IfStandard = decltype(hanoi_is_standard(some<T>()));

template <class T> struct Described;
template <class T> const hanoi_type *type_of() { return Described<typename Plain<T>::Type>::type(); }
template <class T> const hanoi_type *type_of(const T & /*value*/) { return hanoi_cpp::type_of<T>(); }

// The program may have its own operator&.
#if defined __clang__ || __GNUC__ >= 7
#define HANOI_ADDRESS(value) ((const void *)__builtin_addressof(value))
#else
#define HANOI_ADDRESS(value) ((const void *)&reinterpret_cast<const volatile char &>(value))
#endif

template <class T> void item(const T &value) { hanoi_item(hanoi_cpp::type_of<T>(), HANOI_ADDRESS(value)); }
template <class T> void field(const char *name, const T &value) { hanoi_field(name, hanoi_cpp::type_of<T>(), HANOI_ADDRESS(value)); }

// Each of the structs below reads one family of types, and a declaration of reader says which types those are.

struct Opaque {};
template <class T> Opaque reader(const T &, Rank<0>);

template <hanoi_kind Kind> struct Reader {
    static constexpr hanoi_kind kind = Kind;
};

template <class T> auto length(const T &items, Rank<1> /*rank*/) -> decltype(hanoi_size(items.size())) { return items.size(); }
template <class T> hanoi_size length(const T &items, Rank<0> /*rank*/) {
    const hanoi_size most = 1 << 20;  // the links may be garbage
    hanoi_size count = 0;
    for (auto at = items.begin(); at != items.end() && count < most; ++at) {
        count++;
    }
    return count;
}

template <class T, hanoi_kind Kind> struct Linked : Reader<Kind> {
    static void open(const void *value) {
        const T &items = *static_cast<const T *>(value);
        auto at = items.begin();
        for (hanoi_size left = hanoi_length(hanoi_cpp::length(items, Best())); left > 0; left--, ++at) {
            hanoi_cpp::item<typename T::value_type>(*at);
        }
    }
};
template <class T, class = IfStandard<T>, class = typename T::const_iterator, class = typename T::value_type, class = typename T::size_type,
          class = decltype(some<T>().begin() != some<T>().end())>
Linked<T, hanoi_list> reader(const T &, Rank<1>);
template <class T, class = IfStandard<T>, class = typename T::key_type> Linked<T, hanoi_set> reader(const T &, Rank<2>);

template <class T> struct Map : Reader<hanoi_map> {
    static void open(const void *value) {
        const T &pairs = *static_cast<const T *>(value);
        auto at = pairs.begin();
        for (hanoi_size left = hanoi_length(pairs.size()); left > 0; left--, ++at) {
            hanoi_cpp::item((*at).first);
            hanoi_cpp::item((*at).second);
        }
    }
};
template <class T, class = IfStandard<T>, class = typename T::mapped_type, class = typename T::value_type::second_type>
Map<T> reader(const T &, Rank<3>);

// A vector, an array or a span.
template <class T> struct Contiguous : Reader<hanoi_list> {
    static void open(const void *value) {
        const T &items = *static_cast<const T *>(value);
        hanoi_items(hanoi_cpp::type_of<typename T::value_type>(), items.data(), items.size());
    }
};
template <class T, class = IfStandard<T>, class = decltype(static_cast<const typename T::value_type *>(some<T>().data()))>
Contiguous<T> reader(const T &, Rank<2>);

template <class T> struct Bits : Reader<hanoi_list> {
    static void open(const void *value) {
        const T &bits = *static_cast<const T *>(value);
        for (hanoi_size i = 0, count = hanoi_length(bits.size()); i < count; i++) {
            hanoi_cpp::item<bool>(bits[i]);
        }
    }
};
template <class T, class = IfStandard<T>, class = decltype(some<T>().to_ullong())> Bits<T> reader(const T &, Rank<3>);

// A string or a string_view.
template <class T> struct Text : Reader<hanoi_wrapper> {
    static void open(const void *value) { hanoi_text(static_cast<const T *>(value)->data(), static_cast<const T *>(value)->size()); }
};
template <class T, class = IfStandard<T>, class = typename T::traits_type, class = decltype(hanoi_text(some<T>().data(), some<T>().size()))>
Text<T> reader(const T &, Rank<3>);

// A stack or a queue, whose container is protected.
template <class T> struct Adaptor : Reader<hanoi_list> {
    struct Opened : T {
        static const typename T::container_type &items(const T &adaptor) { return adaptor.*&Opened::c; }
    };
    static void open(const void *value) {
        const auto &items = Opened::items(*static_cast<const T *>(value));
        const hanoi_type *type = hanoi_cpp::type_of(items);
        if (type->kind == hanoi_list) {
            type->open(HANOI_ADDRESS(items));
        } else {
            hanoi_length(1);
            hanoi_cpp::item(items);
        }
    }
};
template <class T, class = IfStandard<T>, class = typename T::container_type, class = decltype(some<T>().empty())>
Adaptor<T> reader(const T &, Rank<3>);

template <class T> struct Pair : Reader<hanoi_tuple> {
    static void open(const void *value) {
        hanoi_length(2);
        hanoi_cpp::item(static_cast<const T *>(value)->first);
        hanoi_cpp::item(static_cast<const T *>(value)->second);
    }
};
template <class T, class = IfStandard<T>, class = typename T::first_type, class = typename T::second_type>
Pair<T> reader(const T &, Rank<3>);

// The declaration lets get<N> be looked for in the tuple's own namespace.
template <hanoi_size N> void get();
template <class T, hanoi_size N> struct Tuple : Reader<hanoi_tuple> {
    static void open(const void *value) {
        Tuple<T, N - 1>::open(value);
        hanoi_length(N);
        hanoi_cpp::item(get<N - 1>(*static_cast<const T *>(value)));
    }
};
template <class T> struct Tuple<T, 0> {
    static void open(const void * /*value*/) {}
};
template <template <class...> class T, class First, class... Rest, class = IfStandard<T<First, Rest...>>,
          class = typename If<noexcept(get<0>(some<T<First, Rest...>>()))>::Type>  // a variant's may throw
Tuple<T<First, Rest...>, 1 + sizeof...(Rest)> reader(const T<First, Rest...> &, Rank<1>);

template <class T> struct Optional : Reader<hanoi_wrapper> {
    static void open(const void *value) {
        const T &optional = *static_cast<const T *>(value);
        optional.has_value() ? hanoi_cpp::item(*optional) : hanoi_empty();
    }
};
template <class T, class = IfStandard<T>, class = typename T::value_type, class = decltype(some<T>().has_value())>
Optional<T> reader(const T &, Rank<3>);

// A unique_ptr or a shared_ptr.
template <class T> struct Owner : Reader<hanoi_wrapper> {
    static void open(const void *value) {
        hanoi_owns(hanoi_cpp::type_of<typename T::element_type>(), static_cast<const T *>(value)->get());
    }
};
template <class T, class = IfStandard<T>, class = typename T::element_type, class = decltype(static_cast<const void *>(some<T>().get()))>
Owner<T> reader(const T &, Rank<3>);

// A class of the program's, which was given this method when it was marked.
template <class T> struct Record : Reader<hanoi_record> {
    static void open(const void *value) { static_cast<const T *>(value)->hanoi_fields(); }
};
template <class T, class = decltype(some<T>().hanoi_fields())> Record<T> reader(const T &, Rank<4>);

template <class T, class Read> struct Class {
    static const hanoi_type *type() {
        static const hanoi_type described = {Read::kind, __is_trivially_constructible(T), sizeof(T), nullptr, &Read::open};
        return &described;
    }
};
template <class T> struct Class<T, Opaque> {
    static const hanoi_type *type() { return &hanoi_unknown; }
};

template <class T, hanoi_kind Kind> struct Scalar {
    static const hanoi_type *type() {
        static const hanoi_type described = {Kind, 1, sizeof(T), nullptr, nullptr};
        return &described;
    }
};

// These sort the types that are no pointers or arrays. The last takes void, functions, and classes that are only declared.
template <class T, class = typename If<__is_class(T)>::Type, hanoi_size = sizeof(T)>
Class<T, decltype(hanoi_cpp::reader(some<T>(), Best()))> sorted(Rank<3>);
template <class T, class = typename If<__is_enum(T)>::Type, class Number = __underlying_type(T)>
Scalar<T, (Number(-1) < Number(0) ? hanoi_signed : hanoi_unsigned)> sorted(Rank<2>);
template <class T, class = IfScalar<T>, class = decltype(some<T>() * 1)>
Scalar<T, (T(0.5) > T(0) ? hanoi_real : T(-1) < T(0) ? hanoi_signed : hanoi_unsigned)> sorted(Rank<1>);
template <class T> Class<T, Opaque> sorted(Rank<0>);

template <class T> struct Described {
    static const hanoi_type *type() { return decltype(hanoi_cpp::sorted<T>(Best()))::type(); }
};
template <> struct Described<char> : Scalar<char, hanoi_character> {};
template <> struct Described<bool> : Scalar<bool, hanoi_truth> {};
template <class T> struct Described<T *> {
    static const hanoi_type *type() { return hanoi_pointer_to(hanoi_cpp::type_of<T>()); }
};
template <class T, hanoi_size N> struct Described<T[N]> {
    static const hanoi_type *type() { return hanoi_array_of(hanoi_cpp::type_of<T>(), sizeof(T[N])); }
};

}  // namespace hanoi_cpp
#endif
