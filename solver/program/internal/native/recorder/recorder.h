// What a marked C or C++ program calls. It comes before the learner's text, so
// it includes nothing, and all its names begin with "hanoi_".
#ifndef HANOI_RECORDER_H
#define HANOI_RECORDER_H
#ifdef __cplusplus
extern "C" {
#endif

typedef __SIZE_TYPE__ hanoi_size;

typedef enum {
    hanoi_opaque,
    hanoi_signed,
    hanoi_unsigned,
    hanoi_real,
    hanoi_truth,
    hanoi_character,
    hanoi_pointer,
    hanoi_wrapper,  // it stands for one value, as a string, an optional or a smart pointer does
    hanoi_array,
    hanoi_list,
    hanoi_tuple,
    hanoi_set,
    hanoi_map,
    hanoi_record
} hanoi_kind;

// How to read a value. Each type has one of these, so its address tells types apart.
typedef struct hanoi_type {
    hanoi_kind kind;
    int is_plain;  // a variable of this type has no value until the program gives it one
    hanoi_size size;
    const struct hanoi_type *item;    // of an array, or what a pointer leads to
    void (*open)(const void *value);  // gives the parts of a wrapper, a container or a record
} hanoi_type;

extern const hanoi_type hanoi_unknown;
const hanoi_type *hanoi_array_of(const hanoi_type *item, hanoi_size size);  // the size is in bytes
const hanoi_type *hanoi_pointer_to(const hanoi_type *item);

// An open function calls these.
hanoi_size hanoi_length(hanoi_size length);  // gives how many of the items are watched
void hanoi_item(const hanoi_type *type, const void *value);
void hanoi_items(const hanoi_type *type, const void *first, hanoi_size length);  // all of them, side by side
void hanoi_class(const char *name);                                              // a derived class says its name before its bases do
void hanoi_field(const char *name, const hanoi_type *type, const void *value);
void hanoi_text(const char *text, hanoi_size size);
void hanoi_owns(const hanoi_type *type, const void *pointer);
void hanoi_empty(void);  // an optional with no value

typedef struct {
    int depth;
    int caller_line;
    const void *floor;  // its frame lay above this address at its last statement
} hanoi_call;

// One of these comes before each statement, and gives 0.
int hanoi_at(int line);
int hanoi_prints(int line);
int hanoi_reads(int line);           // from the standard input
int hanoi_pauses(int line);          // it reads a character from there, and throws it away
int hanoi_leaves_process(int line);  // it reads some stream, sleeps or calls the system
void hanoi_finish_line(void);

// What the text of the program says about a variable.
enum {
    hanoi_is_argument = 1,
    hanoi_is_indexed = 2,    // it is used with a subscript, so if it is a pointer it stands for an array
    hanoi_is_unset = 4,      // it has no initialiser
    hanoi_is_exposed = 8,    // another call may change it
    hanoi_is_repeated = 16,  // it may have been declared already
    hanoi_is_this = 32,      // the address is that of the object, and the variable is a pointer to it
    hanoi_is_global = 64
};

// A call begins with hanoi_enter, then has a hanoi_declare for each of its first variables, and then hanoi_entered.
// A position is the index of a token in the file. A scope is the positions from first up to end.
hanoi_call hanoi_enter(const char *function, int defined);
int hanoi_declare(const char *name, const hanoi_type *type, const void *address, int flags, int first, int end);
void hanoi_entered(void);
void hanoi_return(const hanoi_call *call, const hanoi_type *type, const void *value);
void hanoi_no_return(void);  // it has reached its end, though its function has a result type
// The caller of such a function must be given something, or the run could not go on. A 0 would
// pass for a result, and often for the right one, so a signed integer is one that is plainly junk.
#define HANOI_JUNK (-858993460)
typedef int hanoi_plain_int;  // these have names of their own, since a program may define int as a macro
typedef long hanoi_plain_long;
typedef long long hanoi_plain_longest;
#define HANOI_NO_RESULT(T) \
    _Generic((T){0}, hanoi_plain_int: HANOI_JUNK, hanoi_plain_long: HANOI_JUNK, hanoi_plain_longest: HANOI_JUNK, default: (T){0})
void hanoi_uncaught(const char *type, const char *message);

// These end a call whose locals are gone. They do nothing after hanoi_return.
void hanoi_leave(const hanoi_call *call);
void hanoi_leave_unseen(const hanoi_call *call);  // it has a value that could not be kept
void hanoi_unwind(const hanoi_call *call);

// Only a program that reports its variables calls these.
void hanoi_report_variables(void);  // before any other
void hanoi_leave_scopes(const hanoi_call *call, int position);
int hanoi_look(hanoi_call *call, int line, int position);  // it does what hanoi_at does too
void hanoi_capture(const char *name, int first);           // the latest variable whose scope begins there
void hanoi_end(const hanoi_call *call, int position);      // it returns with no value, and its locals are still there
void hanoi_destroying(const void *object);

// These say which memory has been given a value, and return the address.
void *hanoi_wrote(const volatile void *address, hanoi_size size);
char *hanoi_fills_text(const volatile void *address);   // a library function is about to put a string there
void *hanoi_fills_range(const volatile void *address);  // one of the two ends of what a library function is about to fill
void *hanoi_memset(void *to, int byte, hanoi_size size);
void *hanoi_memcpy(void *to, const void *from, hanoi_size size);

// These say which memory has not.
void hanoi_unset_block(const void *address);
void hanoi_unset_field(const void *object, hanoi_size object_size, const hanoi_type *type, const void *field);

// Says how far an array goes, before it decays to a pointer.
void hanoi_extent(const void *array, hanoi_size size);

// These stand in for the heap's functions, to learn how large each block is and when it is freed.
void *hanoi_allocate(hanoi_size size, int may_be_array);
void *hanoi_malloc(hanoi_size size);
void *hanoi_calloc(hanoi_size count, hanoi_size size);
void *hanoi_realloc(void *old, hanoi_size size);
char *hanoi_strdup(const char *text);
void hanoi_free(void *address);
hanoi_size hanoi_block_size(const void *address);

// The stand-ins for the library's functions call these.
int hanoi_is_output(const char *name);
void hanoi_watch_file(const char *name);  // in place of any other; NULL for none
void hanoi_meets_end(void);
void hanoi_presses_key(void);
void hanoi_skips_sleep(void);

#ifdef __cplusplus
}
#endif
#endif
