// Part of recorder.c: knows which memory has not been given a value.
//
// Such memory is left as it is. Its range has a shadow: first a copy of the garbage, and then a flag for each
// byte. A value is set once the flag of its first byte is. The marked program raises the flags when it assigns,
// so a value that happens to equal the garbage is noticed. Any other write is noticed by differing from the copy.
// The state of a range is a stamp, which changes whenever the program raises a flag in it.

enum { MOST_UNSET_BYTES = 1 << 18, LEAST_UNSET_BYTES = 1 << 10, MOST_FILLS = 8 };

static ranges unset;
static unsigned last_stamp;

// What the library has been asked to write since the last look.
static __thread struct {
    const char *texts[MOST_FILLS];
    size_t text_count;
    const char *range_end;
} fills;

static int any_unset(void) { return unset.root && is_recording(); }

static void forget_unset(const void *address, size_t size) {
    if (any_unset()) {
        lock(&unset.held);
        remove_ranges(&unset, (uintptr_t)address, (uintptr_t)address + size);
        unlock(&unset.held);
    }
}

// A temporary is no variable, so the fields that its constructor left unset are forgotten only with its frame.
static void forget_old_frames(void) {
    if (self.lowest_stack < (uintptr_t)self.looking_from) {
        const size_t size = (uintptr_t)self.looking_from - self.lowest_stack;
        forget_unset((const char *)self.looking_from - size, size);
    }
}

static void note_unset(const void *address, size_t size) {
    if (size == 0 || !is_recording()) {
        return;
    }
    unsigned char *shadow = take(2 * size);
    memcpy(shadow, address, size);
    memset(shadow + size, 0, size);
    spent.work += SEARCH_WORK + 4 * size / BYTES_PER_WORK;
    lock(&unset.held);
    remove_ranges(&unset, (uintptr_t)address, (uintptr_t)address + size);
    add_range(&unset, (uintptr_t)address, (uintptr_t)address + size, ++last_stamp)->shadow = shadow;
    unlock(&unset.held);
}

// Of a large array, only the part that can be watched is followed.
static void note_unset_value(const hanoi_type *type, const void *address) {
    if (type->is_plain) {
        const size_t watched = type->kind == hanoi_array ? MOST_ITEMS * type->item->size + LEAST_UNSET_BYTES : type->size;
        note_unset(address, smaller(type->size, smaller(watched, MOST_UNSET_BYTES)));
    }
}

// The bytes are a copy of the value, since to read it here might fault while the lock is held.
static int is_unset(const void *address, const void *bytes, size_t size) {
    if (!any_unset()) {
        return 0;
    }
    int answer = 0;
    spent.work += SEARCH_WORK;
    lock(&unset.held);
    const range *found = find_range(&unset, (uintptr_t)address, (uintptr_t)address + 1);
    if (found && (uintptr_t)address + size <= found->end) {
        const unsigned char *garbage = found->shadow + ((uintptr_t)address - found->first);
        unsigned char *flag = found->shadow + (found->end - found->first) + ((uintptr_t)address - found->first);
        *flag = *flag || memcmp(garbage, bytes, size) != 0;
        answer = !*flag;
    }
    unlock(&unset.held);
    return answer;
}

// Returns a number that stays the same for as long as the same parts of some memory are flagged as set.
static unsigned unset_stamp(const void *address, size_t size) {
    if (!any_unset()) {
        return 0;
    }
    const uintptr_t first = (uintptr_t)address, end = first + size;
    lock(&unset.held);
    const range *found = find_range(&unset, first, end);
    const unsigned stamp = !found ? 0 : found->first <= first && end <= found->end ? found->state : last_stamp;
    unlock(&unset.held);
    return stamp;
}

static void raise_flags(uintptr_t first, uintptr_t end) {
    range *found = first < end ? find_range(&unset, first, end) : NULL;
    if (!found) {
        return;
    }
    const uintptr_t from = found->first > first ? found->first : first, to = smaller(found->end, end);
    unsigned char *flags = found->shadow + (found->end - found->first) + (from - found->first);
    if (to - from == found->end - found->first) {
        last_stamp++;
        remove_range(&unset, found);
    } else if (memchr(flags, 0, to - from)) {
        memset(flags, 1, to - from);
        found->state = ++last_stamp;
    }
    raise_flags(first, from);
    raise_flags(to, end);
}

void *hanoi_wrote(const volatile void *address, hanoi_size size) {
    if (any_unset()) {
        lock(&unset.held);
        raise_flags((uintptr_t)address, (uintptr_t)address + size);
        unlock(&unset.held);
    }
    return (void *)address;
}

void *hanoi_memset(void *to, int byte, hanoi_size size) { return hanoi_wrote(memset(to, byte, size), size); }
void *hanoi_memcpy(void *to, const void *from, hanoi_size size) { return hanoi_wrote(memmove(to, from, size), size); }

char *hanoi_fills_text(const volatile void *address) {
    if (fills.text_count < MOST_FILLS) {
        fills.texts[fills.text_count++] = (const char *)address;
    }
    return (char *)address;
}

// The compiler may work out the two ends in either order.
void *hanoi_fills_range(const volatile void *address) {
    const char *one = (const char *)address, *other = fills.range_end;
    fills.range_end = other ? NULL : one;
    if (other) {
        hanoi_wrote(one < other ? one : other, one < other ? other - one : one - other);
    }
    return (void *)address;
}

static void note_text(const void *text) {
    size_t size = 0;
    while (size < LEAST_UNSET_BYTES && ((const char *)text)[size]) {
        size++;
    }
    hanoi_wrote(text, size + 1);
}

static void finish_fills(void) {
    while (fills.text_count > 0) {
        guarded(note_text, fills.texts[--fills.text_count]);
    }
    fills.range_end = NULL;
}
