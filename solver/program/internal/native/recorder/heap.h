// Part of recorder.c: knows the blocks that the program has allocated, and those that it has freed.
// A freed block is remembered until its memory is allocated again.

enum { MOST_BLOCKS = 1 << 18, UNSET_BLOCK_BYTES = 1 << 13, OUTERMOST_FRAME = 1 << 20 };
enum { NO_BLOCK, SINGLE_BLOCK, ARRAY_BLOCK, FREED_BLOCK };

static ranges blocks;

// Returns a copy of the block that holds an address. Its state is NO_BLOCK if there is none.
static range block_at(const void *address) {
    range block = {0};
    if (blocks.root) {
        spent.work += SEARCH_WORK;
        lock(&blocks.held);
        const range *found = find_range(&blocks, (uintptr_t)address, (uintptr_t)address + 1);
        block = found ? *found : block;
        unlock(&blocks.held);
    }
    return block;
}

static void *note_block(void *address, size_t size, unsigned state) {
    if (!address) {
        return NULL;
    }
    const uintptr_t first = (uintptr_t)address, end = first + (size > 0 ? size : 1);
    state = size > 0 ? state : FREED_BLOCK;  // there is nothing in it to read
    lock(&blocks.held);
    range *old = find_range(&blocks, first, end);
    if (old && old->first == first && old->end == end) {
        old->state = state;
    } else {
        remove_ranges(&blocks, first, end);
        if (blocks.count < MOST_BLOCKS) {
            add_range(&blocks, first, end, state);
        }
    }
    unlock(&blocks.held);
    return address;
}

static void note_freed(const void *address) {
    lock(&blocks.held);
    range *block = find_range(&blocks, (uintptr_t)address, (uintptr_t)address + 1);
    const size_t size = block ? block->end - (uintptr_t)address : 0;
    if (block) {
        block->state = FREED_BLOCK;
    }
    unlock(&blocks.held);
    forget_unset(address, size);
}

hanoi_size hanoi_block_size(const void *address) {
    const range block = block_at(address);
    return block.end - block.first;
}

void hanoi_unset_block(const void *address) {
    const range block = block_at(address);
    if (block.state == SINGLE_BLOCK || block.state == ARRAY_BLOCK) {
        note_unset(address, smaller(block.end - (uintptr_t)address, UNSET_BLOCK_BYTES));
    }
}

// A constructor has not set a field yet. In a static object the field is 0 all the same, and a
// container may put one object in the place of another unseen, so those two are left alone.
void hanoi_unset_field(const void *object, hanoi_size object_size, const hanoi_type *type, const void *field) {
    if (is_recording()) {
        const range block = block_at(object);
        const int is_on_stack = self.stack < (uintptr_t)object && (uintptr_t)object < self.highest_stack + OUTERMOST_FRAME;
        if (is_on_stack || block.state == ARRAY_BLOCK || block.end - block.first == object_size) {
            note_unset_value(type, field);
        }
    }
}

void *hanoi_allocate(hanoi_size size, int may_be_array) {
    return note_block(malloc(size), size, may_be_array ? ARRAY_BLOCK : SINGLE_BLOCK);
}

void *hanoi_malloc(hanoi_size size) {
    void *address = hanoi_allocate(size, 1);
    if (address) {
        note_unset(address, smaller(size, UNSET_BLOCK_BYTES));
    }
    return address;
}

void *hanoi_calloc(hanoi_size count, hanoi_size size) { return note_block(calloc(count, size), count * size, ARRAY_BLOCK); }

void *hanoi_realloc(void *old, hanoi_size size) {
    const range block = block_at(old);
    const size_t kept = !old ? 0 : block.state == NO_BLOCK ? size : block.end - block.first;
    note_freed(old);
    char *address = note_block(realloc(old, size), size, ARRAY_BLOCK);
    if (address && kept < smaller(size, UNSET_BLOCK_BYTES)) {
        note_unset(address + kept, smaller(size, UNSET_BLOCK_BYTES) - kept);
    }
    return address;
}

char *hanoi_strdup(const char *text) {
    const size_t size = strlen(text) + 1;
    char *copy = hanoi_allocate(size, 1);
    return copy ? memcpy(copy, text, size) : NULL;
}

void hanoi_free(void *address) {
    note_freed(address);
    free(address);
}
