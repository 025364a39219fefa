// Part of recorder.c: keeps the reader's picture of a thread's objects up to date.
//
// An object is an address and a type. A look begins at some variables. Each object that a value leads to joins a
// queue, until the allowance is used up, so the nearest are watched. An object from the queue has its cells written
// out, and those that differ from the last time are sent. If it holds only numbers, a copy of its bytes saves that work.
//
// While variables are reported, a look covers all the data, and an object that it did not reach is dropped with an F.
// When only calls are, such an object is kept, since the next call may well pass it again, until its number is needed.

enum { MOST_KNOWN = 6 * MOST_OBJECTS, OBJECT_LISTS = 2048, LARGEST_COPY = 4096, MOST_CELLS = 2 * MOST_ITEMS };

typedef struct object {
    const void *address;
    const hanoi_type *type;
    struct object *next;  // in its list
    unsigned number;
    unsigned look;  // the last that reached it
    int level;      // how many objects lie between it and a variable

    // What was last sent. The kind is 0 if nothing has been.
    char kind;
    size_t length, cell_count, most_items;
    buffer cells;

    // The memory that those cells came from, if they came from nowhere else.
    const void *source;
    buffer copy;
    unsigned stamp;

    uint64_t rows;  // a hash of its cells, if they are all objects that lie side by side; or 0
} object;

static __thread struct {
    object **lists, **known, **queue;
    size_t known_count, queued, opened, room, next_to_reuse;
    unsigned look, last_number;

    // The object that is being read.
    object *current;
    buffer cells;
    const char *class_name;
    size_t length, cell_count, most_items;
    int is_flat, is_same;
    const void *source;
    size_t source_size;
} watch;

static void add_value(const hanoi_type *type, const void *address, int flags);

static object **list_of(const void *address) {
    return &watch.lists[((unsigned long long)(uintptr_t)address * 0x9E3779B97F4A7C15ULL >> 32) % OBJECT_LISTS];
}

static object *find_object(const hanoi_type *type, const void *address) {
    object *found = watch.lists ? *list_of(address) : NULL;
    while (found && (found->address != address || found->type != type)) {
        found = found->next;
    }
    return found;
}

static void discard(object *old) {
    object **link = list_of(old->address);
    while (*link != old) {
        link = &(*link)->next;
    }
    *link = old->next;
    give_back(old->cells.bytes, old->cells.size);
    give_back(old->copy.bytes, old->copy.size);
    give_back(old, sizeof *old);
}

static object *new_object(const hanoi_type *type, const void *address) {
    if (!watch.lists) {
        const size_t size = (OBJECT_LISTS + 2 * MOST_KNOWN) * sizeof(object *);
        watch.lists = memset(take(size), 0, size);
        watch.known = watch.lists + OBJECT_LISTS;
        watch.queue = watch.known + MOST_KNOWN;
    }
    object *made = take(sizeof *made);
    *made = (object){.address = address, .type = type};
    if (watch.known_count < MOST_KNOWN) {
        made->number = ++watch.last_number;
        watch.known[watch.known_count++] = made;
    } else {
        do {
            watch.next_to_reuse = (watch.next_to_reuse + 1) % MOST_KNOWN;
        } while (watch.known[watch.next_to_reuse]->look == watch.look);
        made->number = watch.known[watch.next_to_reuse]->number;
        discard(watch.known[watch.next_to_reuse]);
        watch.known[watch.next_to_reuse] = made;
    }
    made->next = *list_of(address);
    *list_of(address) = made;
    return made;
}

// Returns the number of an object, which this look will bring up to date, or 0 if it is not watched.
static unsigned reach(const hanoi_type *type, const void *address) {
    object *found = find_object(type, address);
    if (found && found->look == watch.look) {
        return found->number;
    }
    const int level = watch.current ? watch.current->level + 1 : 0;
    if (watch.room == 0 || level >= allowed()->levels) {
        return 0;
    }
    found = found ? found : new_object(type, address);
    found->look = watch.look;
    found->level = level;
    watch.queue[watch.queued++] = found;
    watch.room--;
    return found->number;
}

static int is_unchanged(const void *source, size_t size) {
    const object *o = watch.current;
    spent.work += size / BYTES_PER_WORK;
    return o->source && o->source == source && o->copy.size == size && o->most_items == watch.most_items &&
           memcmp(o->copy.bytes, source, size) == 0 && o->stamp == unset_stamp(source, size);
}

hanoi_size hanoi_length(hanoi_size length) {
    watch.length = smaller(length, INT32_MAX);
    return smaller(length, watch.most_items);
}

void hanoi_item(const hanoi_type *type, const void *value) {
    const uintptr_t offset = (uintptr_t)value - (uintptr_t)watch.source;
    watch.is_flat = watch.is_flat && is_scalar(type) && offset < watch.source_size;
    add_value(type, value, 0);
}

// Reaches items that are objects, which is cheaper than writing their cells, and reports whether they are those of the last time.
static int has_same_rows(const hanoi_type *type, const char *first, size_t count) {
    uint64_t hash = watch.length + 1;
    for (size_t i = 0; i < count; i++) {
        hash = (hash + reach(type, first + i * type->size)) * 0x100000001B3ULL;
    }
    spent.work += count;
    const int is_same = hash == watch.current->rows;
    watch.current->rows = hash;
    return is_same;
}

void hanoi_items(const hanoi_type *type, const void *first, hanoi_size length) {
    size_t count = hanoi_length(length);
    const int is_grid = type->kind == hanoi_array && type->item->kind != hanoi_character;
    if (is_grid && length * (type->size / type->item->size) > (size_t)GRID_ROWS * MOST_ITEMS) {
        count = smaller(count, GRID_ROWS);
    }
    watch.source = first;
    watch.source_size = count * type->size;
    watch.is_flat = is_scalar(type);
    if (type->kind > hanoi_array || is_grid) {
        watch.is_same = has_same_rows(type, first, count);
    } else {
        watch.is_same = watch.is_flat && watch.length == watch.current->length && is_unchanged(first, watch.source_size);
    }
    for (size_t i = 0; i < count && !watch.is_same; i++) {
        add_value(type, (const char *)first + i * type->size, 0);
    }
}

void hanoi_class(const char *name) { watch.class_name = watch.class_name ? watch.class_name : name; }

void hanoi_field(const char *name, const hanoi_type *type, const void *value) {
    watch.length++;
    if (watch.cell_count < MOST_CELLS) {
        add_text_field(&watch.cells, "w");
        add(&watch.cells, name, smaller(strlen(name), TEXT_SIZE));
        watch.cell_count++;
        hanoi_item(type, value);
    }
}

static void keep(buffer *kept, const void *bytes, size_t size) {
    kept->bytes = resize(kept->bytes, kept->size, size);
    kept->size = size;
    memcpy(kept->bytes, bytes, size);
}

static void read_object(const void *unused) {
    (void)unused;
    object *o = watch.current;
    const hanoi_type *type = o->type;
    watch.source = o->address;
    watch.source_size = type->size;
    watch.is_flat = type->kind == hanoi_record || type->kind == hanoi_tuple;
    if (watch.is_flat && is_unchanged(o->address, type->size)) {
        watch.is_same = 1;
    } else if (type->kind == hanoi_array) {
        hanoi_items(type->item, o->address, type->size / type->item->size);
    } else if (type->kind > hanoi_array) {
        type->open(o->address);
    } else {
        hanoi_length(1);
        add_value(type, o->address, 0);
    }
    if (!watch.is_same) {
        o->source = NULL;
        if (watch.is_flat && watch.source_size > 0 && watch.source_size <= LARGEST_COPY) {
            keep(&o->copy, watch.source, watch.source_size);
            o->source = watch.source;
            o->stamp = unset_stamp(watch.source, watch.source_size);
        }
    }
}

// Returns the size of the field, with its separator, that begins at an offset.
static size_t field_size(const buffer *fields, size_t offset) {
    size_t end = offset + 1;
    while (end < fields->size && fields->bytes[end] != SEPARATOR) {
        end++;
    }
    return offset < fields->size ? end - offset : 0;
}

static void send_changes(const object *o) {
    begin('I');
    add_number(&self.mark, o->number);
    add_number_field(&self.mark, watch.length);
    for (size_t index = 0, at = 0, old_at = 0; at < watch.cells.size; index++) {
        const size_t size = field_size(&watch.cells, at), old_size = field_size(&o->cells, old_at);
        if (size != old_size || memcmp(watch.cells.bytes + at, o->cells.bytes + old_at, size) != 0) {
            add_number_field(&self.mark, index);
            add_fields(&self.mark, watch.cells.bytes + at, size);
        }
        at += size;
        old_at += old_size;
    }
    finish();
}

static void send_whole(const object *o, char kind) {
    begin('O');
    add_number(&self.mark, o->number);
    add_byte(&self.mark, SEPARATOR);
    add_byte(&self.mark, kind);
    add_text_field(&self.mark, watch.class_name ? watch.class_name : "");
    add_number_field(&self.mark, watch.length);
    add_fields(&self.mark, watch.cells.bytes, watch.cells.size);
    finish();
}

static void update(object *o) {
    static const char kinds[] = {[hanoi_array] = 'l', [hanoi_list] = 'l', [hanoi_tuple] = 't',
                                 [hanoi_set] = 'e',   [hanoi_map] = 'm',  [hanoi_record] = 'r'};
    char kind = (char)(kinds[o->type->kind] ? kinds[o->type->kind] : 'x');
    watch.current = o;
    watch.class_name = NULL;
    watch.cells.size = watch.length = watch.cell_count = 0;
    watch.is_same = 0;
    watch.most_items = o->level == 0 ? allowed()->items : allowed()->inner_items;
    spent.work += OBJECT_WORK;
    if (!guarded(read_object, NULL)) {
        kind = 'x';
        o->rows = 0;
        o->source = NULL;
        watch.cells.size = 0;
        watch.length = watch.cell_count = 1;
        add_text_field(&watch.cells, "o?");
    }
    watch.current = NULL;
    if (watch.is_same) {
        return;
    }
    const int is_like_last = kind == o->kind && watch.most_items == o->most_items;
    if (is_like_last && watch.length == o->length && watch.cells.size == o->cells.size &&
        memcmp(watch.cells.bytes, o->cells.bytes, o->cells.size) == 0) {
        return;
    }
    // An I drops only the cells that lie beyond the length.
    if (is_like_last && (watch.cell_count >= o->cell_count || watch.cell_count == watch.length)) {
        send_changes(o);
    } else {
        send_whole(o, kind);
    }
    spent.work += MARK_WORK + CELL_WORK * watch.cell_count;
    keep(&o->cells, watch.cells.bytes, watch.cells.size);
    o->kind = kind;
    o->length = watch.length;
    o->cell_count = watch.cell_count;
    o->most_items = watch.most_items;
}

static void begin_look(void) {
    if (!watch.cells.bytes) {
        watch.cells.bytes = take(BUFFER_SIZE);
    }
    watch.look++;
    watch.queued = watch.opened = 0;
    watch.room = allowed()->objects;
}

// Updates the objects in the queue, and all that they lead to. It returns how many cells they have.
static size_t update_queue(void) {
    size_t cells = 0;
    for (; watch.opened < watch.queued; watch.opened++) {
        update(watch.queue[watch.opened]);
        cells += watch.queue[watch.opened]->cell_count;
    }
    return cells;
}

static void drop_unreached(void) {
    if (watch.queued == watch.known_count) {
        return;
    }
    size_t kept = 0;
    for (size_t i = 0; i < watch.known_count; i++) {
        object *o = watch.known[i];
        if (o->look == watch.look) {
            watch.known[kept++] = o;
        } else {
            mark_number('F', o->number);
            spent.work += MARK_WORK;
            discard(o);
        }
    }
    watch.known_count = kept;
}
