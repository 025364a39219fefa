// Part of recorder.c: keeps the variables of a thread's open calls, and the globals, and reports those that change.
//
// The program declares each variable's address and scope. The variables of a thread are one stack. Each statement
// gives its position, which pops those that are out of scope, so nothing has to run when a block is left.
//
// A look reads the running call, then the globals, then the nearest calls that wait, each with an allowance of objects.
// A call that waits further out is parked: whatever could change in it unseen is reported as not watched.

enum { NEAR_CALLS = 50, MOST_GLOBALS = 512, MOST_ARRAYS_SEARCHED = 64, LONGEST_ENTRY = BUFFER_SIZE / 2 };

typedef struct {
    const char *name;
    const hanoi_type *type;
    const void *address;
    int flags, first, end;
    int is_hidden;      // by a later variable of the same name
    size_t last_array;  // one more than the index of the latest array up to here, or 0

    // What the reader has of it. The kind is the value's first character, or 0 if the value must be sent afresh.
    char kind;
    int has_been_sent, has_bits;
    uint64_t hash, bits;
} variable;

static __thread struct {
    variable *all, *globals;
    size_t count, room, global_count;
    size_t *firsts;  // by depth, the index of a call's first variable
    size_t firsts_room;
    int parked;    // the calls up to this depth are
    buffer entry;  // the fields of the E or the R that is being made
    int is_entering;
} stack;

static struct {
    spin_lock held;
    variable all[MOST_GLOBALS];
    volatile size_t count;
} globals;

static const char *without_sign(const char *name) { return name + (name[0] == '&' || name[0] == '-' || name[0] == '^'); }

static int is_alias(const variable *v) { return without_sign(v->name) != v->name; }

// A lone char counts as an array, so that a pointer to it is not read as a string.
static int holds_items(const variable *v) { return v->type->kind == hanoi_array || v->type->kind == hanoi_character; }

static size_t extent_in(const variable *v, const hanoi_type *item, uintptr_t address, int *is_start) {
    size_t offset = address - (uintptr_t)v->address;
    if (offset >= v->type->size || !holds_items(v)) {
        return no_extent;
    }
    for (const hanoi_type *type = v->type; type->kind == hanoi_array; type = type->item) {
        if (type->item == item) {
            *is_start = offset == 0;
            return type->size - offset;
        }
        offset %= type->item->size;
    }
    return v->type == item ? item->size : no_extent;
}

static size_t variable_extent(const hanoi_type *item, uintptr_t address, int *is_start) {
    size_t size = no_extent;
    if (!is_recording()) {
        return size;
    }
    size_t next = stack.count > 0 ? stack.all[stack.count - 1].last_array : 0;
    for (int i = 0; next > 0 && i < MOST_ARRAYS_SEARCHED && size == no_extent; i++, spent.work++) {
        size = extent_in(&stack.all[next - 1], item, address, is_start);
        next = next > 1 ? stack.all[next - 2].last_array : 0;
    }
    for (size_t i = 0; i < globals.count && size == no_extent; i++) {
        size = extent_in(&globals.all[i], item, address, is_start);
    }
    spent.work += globals.count / 4;
    return size;
}

static void read_variable(const void *it) {
    const variable *v = it;
    add_value(v->type, v->address, v->flags);
}

// Leaves a variable's value in watch.cells, and reports whether the reader has another.
static int read_changed(variable *v) {
    watch.cells.size = 0;
    const int is_read = guarded(read_variable, v);
    if (!is_read) {
        watch.cells.size = 0;
        begin_cell("o?");
    }
    uint64_t hash = 0;
    for (size_t i = 0; i < watch.cells.size; i++) {
        hash = (hash ^ (unsigned char)watch.cells.bytes[i]) * 0x100000001B3ULL;
    }
    const int is_changed = !v->kind || hash != v->hash;
    v->hash = hash;
    v->has_been_sent = 1;
    v->kind = watch.cells.bytes[1];
    // What a reference leads to may be unmapped by the next look, so it is always read under the guard.
    v->has_bits = is_read && v->kind != 'u' && is_scalar(v->type) && v->type->size <= sizeof v->bits && !is_alias(v);
    if (v->has_bits) {
        memcpy(&v->bits, v->address, v->type->size);
    }
    return is_changed;
}

static int has_same_bits(const variable *v) {
    const int is_int = v->type->size == sizeof(int32_t);  // with a constant size, the comparison is one instruction
    return v->has_bits && (is_int ? memcmp(&v->bits, v->address, sizeof(int32_t)) : memcmp(&v->bits, v->address, v->type->size)) == 0;
}

// Adds a change to a V, or with up below 0 to a G. It begins the mark if *is_begun is 0.
static void add_change(int *is_begun, int up, const char *name, const char *value, size_t size) {
    if (*is_begun && self.mark.size > LONGEST_ENTRY) {
        finish();
        *is_begun = 0;
    }
    if (*is_begun) {
        add_byte(&self.mark, SEPARATOR);
    } else if (up < 0) {
        begin('G');
    } else {
        begin('V');
        add_number(&self.mark, up);
        add_byte(&self.mark, SEPARATOR);
    }
    *is_begun = 1;
    add_text(&self.mark, name);
    add_fields(&self.mark, value, size);
    spent.work += MARK_WORK;
}

static void report(variable *first, const variable *end, int up) {
    int is_begun = 0;
    for (variable *v = first; v < end; v++, spent.work++) {
        if (!v->is_hidden && !has_same_bits(v) && read_changed(v)) {
            add_change(&is_begun, up, v->name, watch.cells.bytes, watch.cells.size);
        }
    }
    if (is_begun) {
        finish();
    }
}

static variable *first_of(int depth) { return stack.all + (depth > self.depth ? stack.count : stack.firsts[depth]); }

// The reader learns of a call only at its E.
static int levels_up(int depth) { return self.depth - stack.is_entering - depth; }

static void park(int depth) {
    int is_begun = 0;
    for (variable *v = first_of(depth); v < first_of(depth + 1); v++) {
        const int may_change = (v->flags & hanoi_is_exposed) || (!is_scalar(v->type) && v->kind != '&' && v->kind != 'z');
        if (!v->is_hidden && v->kind != '@' && may_change) {
            add_change(&is_begun, levels_up(depth), v->name, "\x1F@0", 3);
            v->has_bits = 0;
            v->hash = 0;
            v->kind = '@';
        }
    }
    if (is_begun) {
        finish();
    }
}

static void report_globals(void) {
    const size_t count = globals.count;
    if (stack.global_count < count) {
        stack.globals = resize(stack.globals, stack.global_count * sizeof(variable), count * sizeof(variable));
        memset(stack.globals + stack.global_count, 0, (count - stack.global_count) * sizeof(variable));
        stack.global_count = count;
    }
    for (size_t i = 0; i < count; i++) {
        if (stack.globals[i].address != globals.all[i].address) {
            stack.globals[i] = globals.all[i];
        }
    }
    report(stack.globals, stack.globals + count, -1);
}

// Ends a look, which may have reached the arguments or the result of a call already.
static void finish_look(void) {
    const size_t shown = update_queue();
    spent.shown_cells += shown;
    spent.work += SHOWN_CELL_WORK * shown;
    if (!is_recording()) {
        return;
    }
    if (!stack.is_entering) {
        report(first_of(self.depth), first_of(self.depth + 1), 0);
        update_queue();
    }
    watch.room = MOST_OBJECTS;
    report_globals();
    update_queue();
    watch.room = MOST_OBJECTS;
    const int outer = self.depth > NEAR_CALLS ? self.depth - NEAR_CALLS - 1 : 0;
    for (int depth = self.depth - 1; depth > outer; depth--) {
        report(first_of(depth), first_of(depth + 1), levels_up(depth));
    }
    update_queue();
    while (stack.parked < outer) {
        park(++stack.parked);
    }
    stack.parked = outer;
    drop_unreached();
}

static void end_variables(void) {
    if (is_recording()) {
        variables_ended = 1;
        begin('Z');
        finish();
    }
}

static void start_look(void) {
    if (!stack.entry.bytes) {
        stack.entry.bytes = take(BUFFER_SIZE);
    }
    stack.entry.size = 0;
    if (is_spent()) {
        end_variables();
    }
    if (is_recording()) {
        finish_fills();
    }
    begin_look();
}

// Adds a value to the E or the R that is being made.
static void add_to_entry(variable *v) {
    read_changed(v);
    add_fields(&stack.entry, watch.cells.bytes, watch.cells.size);
}

static variable *same_name_below(variable *v) {
    for (variable *other = v; other > first_of(self.depth);) {
        other--;
        if (strcmp(without_sign(other->name), without_sign(v->name)) == 0) {
            return other;
        }
    }
    return NULL;
}

static void forget_storage(const variable *v) {
    if (!is_alias(v)) {
        forget_unset(v->address, v->type->size);
    }
}

// Takes the running call's variables out of scope, from some index on.
static void pop_variables(size_t from) {
    int is_begun = 0;
    while (stack.count > from) {
        variable *v = &stack.all[--stack.count], *hidden = same_name_below(v);
        forget_storage(v);
        if (hidden) {
            hidden->is_hidden = hidden->has_bits = 0;
            hidden->kind = 0;
            hidden->has_been_sent |= v->has_been_sent;
        } else if (v->has_been_sent) {
            add_change(&is_begun, 0, v->name, "\x1F", 1);
        }
    }
    if (is_begun) {
        finish();
    }
}

static void leave_scopes(int position) {
    size_t kept = stack.count;
    while (kept > stack.firsts[self.depth] && (position < stack.all[kept - 1].first || position >= stack.all[kept - 1].end)) {
        kept--;
    }
    pop_variables(kept);
}

static variable *push_variable(const variable *declared) {
    if (stack.count == stack.room) {
        stack.room = 2 * stack.room + 64;
        stack.all = resize(stack.all, stack.count * sizeof(variable), stack.room * sizeof(variable));
    }
    variable *v = &stack.all[stack.count++];
    *v = *declared;
    v->last_array = holds_items(v) ? stack.count : stack.count > 1 ? v[-1].last_array : 0;
    variable *hidden = stack.is_entering ? NULL : same_name_below(v);
    if (hidden) {
        hidden->is_hidden = 1;
    }
    if (v->flags & hanoi_is_unset) {
        note_unset_value(v->type, v->address);
    } else if (v->type->is_plain) {
        forget_storage(v);
    }
    return v;
}

// Each instance of a template has a static of its own. The name stands for the one that was last met.
static void declare_global(const variable *declared) {
    lock(&globals.held);
    size_t i = 0;
    while (i < globals.count && globals.all[i].first != declared->first) {
        i++;
    }
    if (i < MOST_GLOBALS) {
        globals.all[i] = *declared;
        __sync_synchronize();
        globals.count += i == globals.count;
    }
    unlock(&globals.held);
}

static void declare_local(const variable *declared) {
    for (variable *v = first_of(self.depth); (declared->flags & hanoi_is_repeated) && v < stack.all + stack.count; v++) {
        if (v->first == declared->first && strcmp(v->name, declared->name) == 0) {
            v->has_bits = v->has_bits && v->address == declared->address;
            v->address = declared->address;
            return;
        }
    }
    leave_scopes(declared->first);
    push_variable(declared);
}

int hanoi_declare(const char *name, const hanoi_type *type, const void *address, int flags, int first, int end) {
    variable declared = {.name = name, .type = type, .address = address, .flags = flags, .first = first, .end = end};
    if (stack.is_entering && !(flags & hanoi_is_global)) {
        if ((is_recording() || (flags & hanoi_is_argument)) && stack.entry.size < LONGEST_ENTRY) {
            declared.end = INT32_MAX;
            add_text_field(&stack.entry, name);
            add_to_entry(is_recording() ? push_variable(&declared) : &declared);
        }
    } else if (is_recording() && (flags & hanoi_is_global)) {
        declare_global(&declared);
    } else if (is_recording() && self.depth > 0) {
        declare_local(&declared);
    }
    return 0;
}

void hanoi_capture(const char *name, int first) {
    for (size_t i = is_recording() ? stack.count : 0; i > 0; i--, spent.work++) {
        const variable *v = &stack.all[i - 1];
        if ((v->first == first || v->first == -first) && strcmp(without_sign(v->name), without_sign(name)) == 0) {
            // The negative position lets the next call find this alias, and not search the whole stack.
            hanoi_declare(name, v->type, v->address, hanoi_is_exposed, -first, 0);
            return;
        }
    }
}

// Locals are destroyed last first, so when one's destructor begins, those that were declared after it are gone.
void hanoi_destroying(const void *object) {
    for (size_t i = is_recording() && self.depth > 0 ? stack.count : 0; i > 0 && i > stack.firsts[self.depth]; i--) {
        const variable *v = &stack.all[i - 1];
        if (!is_alias(v) && !(v->flags & hanoi_is_argument) && (uintptr_t)object - (uintptr_t)v->address < v->type->size) {
            pop_variables(i - 1);
            return;
        }
    }
}

// The memory of the calls from some depth on has been used for other things.
static void lose_frames(int depth) {
    for (variable *v = first_of(depth); v < stack.all + stack.count; v++) {
        forget_storage(v);
        v->type = &hanoi_unknown;
        v->flags = v->has_bits = 0;
    }
}

static void open_frame(void) {
    if (is_recording()) {
        if ((size_t)self.depth >= stack.firsts_room) {
            const size_t size = stack.firsts_room * sizeof(size_t);
            stack.firsts_room = 2 * self.depth + 64;
            stack.firsts = resize(stack.firsts, size, stack.firsts_room * sizeof(size_t));
        }
        stack.firsts[self.depth] = stack.count;
    }
}

static void close_frame(void) {
    while (is_recording() && stack.count > stack.firsts[self.depth]) {
        forget_storage(&stack.all[--stack.count]);
    }
}
