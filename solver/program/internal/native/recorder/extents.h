// Part of recorder.c: decides whether a pointer stands for one value or for an array, and how far that goes.
//
// It is an array if it leads into one that an open call was handed by name. It is also one if it leads into a block
// of the heap or an array variable, and either is used with a subscript or leads to the very start.

enum { MOST_EXTENTS = 32 };

// The arrays that open calls were handed.
static __thread struct {
    uintptr_t first, end;
    int depth;  // of the call that handed it on
} extents[MOST_EXTENTS];
static __thread int extent_count;

static const size_t no_extent = SIZE_MAX;

static size_t variable_extent(const hanoi_type *item, uintptr_t address, int *is_start);

// Gives how many bytes of an array that was handed on begin at an address.
static size_t handed_extent(uintptr_t address) {
    for (int i = extent_count - 1; i >= 0; i--) {
        if (extents[i].first <= address && address < extents[i].end) {
            return extents[i].end - address;
        }
    }
    return no_extent;
}

// A call may have a new array in the place of one whose scope has ended, as each pass of a loop does.
static void forget_replaced_extents(uintptr_t first, uintptr_t end) {
    for (int i = extent_count - 1; i >= 0 && extents[i].depth == self.depth; i--) {
        if (extents[i].first < end && first < extents[i].end) {
            extents[i] = extents[--extent_count];
        }
    }
}

void hanoi_extent(const void *array, hanoi_size size) {
    forget_replaced_extents((uintptr_t)array, (uintptr_t)array + size);
    if (extent_count < MOST_EXTENTS && handed_extent((uintptr_t)array) != size) {
        extents[extent_count].first = (uintptr_t)array;
        extents[extent_count].end = (uintptr_t)array + size;
        extents[extent_count++].depth = self.depth;
    }
}

static void forget_extents(void) {
    while (extent_count > 0 && extents[extent_count - 1].depth > self.depth) {
        extent_count--;
    }
}

// Gives how many bytes of an array a pointer stands for. The flags are those of the variable that holds it, if one does.
static size_t extent_of(const hanoi_type *item, const char *pointer, const range *block, int flags) {
    const uintptr_t address = (uintptr_t)pointer;
    const int is_indexed = (flags & hanoi_is_indexed) || item->kind == hanoi_character, is_argument = flags & hanoi_is_argument;
    const size_t handed = is_indexed || is_argument ? handed_extent(address) : no_extent;
    if (handed != no_extent && handed >= item->size) {
        return handed;
    }
    if (block->state != NO_BLOCK) {
        const int is_array = is_indexed || (address == block->first && block->end - address >= 2 * item->size);
        return block->state == ARRAY_BLOCK && is_array ? block->end - address : no_extent;
    }
    if (is_indexed || (!is_argument && item->kind != hanoi_record)) {
        int is_start = 0;
        const size_t size = variable_extent(item, address, &is_start);
        if (size != no_extent && (is_indexed || is_start)) {
            return size;
        }
    }
    // A recursion on `a + 1` ends with a pointer that is just past the array.
    const int is_past = (flags & hanoi_is_indexed) && (handed_extent(address - 1) == 1 || block_at(pointer - 1).end == address);
    return is_past ? 0 : no_extent;
}
