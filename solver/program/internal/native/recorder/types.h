// Describes the types of a C program.
#ifndef HANOI_TYPES_H
#define HANOI_TYPES_H
#include "recorder.h"

// Describes the type hanoi_NAME_type, and a pointer to it.
#define HANOI_DESCRIBE(name, kind, open) \
    __attribute__((unused)) static const hanoi_type hanoi_types_##name[2] = { \
        {kind, 1, sizeof(hanoi_##name##_type), 0, open}, {hanoi_pointer, 1, sizeof(void *), hanoi_types_##name, 0}};

// HANOI_TYPE is expanded among the learner's macros, which may redefine int, so each type has a name of ours.
#define HANOI_SCALAR(name, type, kind) \
    typedef type hanoi_##name##_type; \
    HANOI_DESCRIBE(name, kind, 0)
HANOI_SCALAR(schar, signed char, hanoi_signed)
HANOI_SCALAR(sshort, short, hanoi_signed)
HANOI_SCALAR(sint, int, hanoi_signed)
HANOI_SCALAR(slong, long, hanoi_signed)
HANOI_SCALAR(sllong, long long, hanoi_signed)
HANOI_SCALAR(uchar, unsigned char, hanoi_unsigned)
HANOI_SCALAR(ushort, unsigned short, hanoi_unsigned)
HANOI_SCALAR(uint, unsigned, hanoi_unsigned)
HANOI_SCALAR(ulong, unsigned long, hanoi_unsigned)
HANOI_SCALAR(ullong, unsigned long long, hanoi_unsigned)
HANOI_SCALAR(sfloat, float, hanoi_real)
HANOI_SCALAR(sdouble, double, hanoi_real)
HANOI_SCALAR(ldouble, long double, hanoi_real)
HANOI_SCALAR(letter, char, hanoi_character)
HANOI_SCALAR(flag, _Bool, hanoi_truth)

#define HANOI_SHOWN(name) \
    hanoi_##name##_type: &hanoi_types_##name[0], hanoi_##name##_type *: &hanoi_types_##name[1], \
    const hanoi_##name##_type *: &hanoi_types_##name[1],

// HANOI_STRUCTS_n() lists the first n structs of the program.
#define HANOI_STRUCTS_0()

#define HANOI_IS_ARRAY(value) !__builtin_types_compatible_p(__typeof__(value), __typeof__((void)0, value))

// The type of a number, a struct, or a pointer to either.
#define HANOI_TYPE(value, structs) __builtin_choose_expr(HANOI_IS_ARRAY(value), &hanoi_unknown, _Generic((value), structs() \
    HANOI_SHOWN(letter) HANOI_SHOWN(schar) HANOI_SHOWN(sshort) HANOI_SHOWN(sint) HANOI_SHOWN(slong) HANOI_SHOWN(sllong) \
    HANOI_SHOWN(flag) HANOI_SHOWN(uchar) HANOI_SHOWN(ushort) HANOI_SHOWN(uint) HANOI_SHOWN(ulong) HANOI_SHOWN(ullong) \
    HANOI_SHOWN(sfloat) HANOI_SHOWN(sdouble) HANOI_SHOWN(ldouble) default: &hanoi_unknown))

// The type of an array or a pointer, given that of value[0].
#define HANOI_HOLDING(value, item) \
    __builtin_choose_expr(HANOI_IS_ARRAY(value), hanoi_array_of(item, sizeof(value)), hanoi_pointer_to(item))

// These go around an assignment and around its left side. Each side is worked out once, in the compiler's own order.
#define HANOI_ASSIGNMENT_BEGIN ({ const volatile void *hanoi_place; __auto_type hanoi_assigned = (
#define HANOI_ASSIGNMENT_END ); hanoi_wrote(hanoi_place, sizeof hanoi_assigned); hanoi_assigned; })
#define HANOI_PLACE_BEGIN *({ __auto_type hanoi_address = &(
#define HANOI_PLACE_END ); hanoi_place = hanoi_address; hanoi_address; })
#endif
