// Part of recorder.c: a set of ranges of memory that do not overlap, kept in a treap.

typedef struct range {
    uintptr_t first, end;
    struct range *left, *right;
    unsigned priority;
    unsigned state;         // what the set has to say of it
    unsigned char *shadow;  // if any, twice as many bytes as the range has
} range;

typedef struct {
    spin_lock held;  // by whoever calls the functions below
    range *root;
    size_t count;
    unsigned random;
} ranges;

// Returns one of the ranges that overlap some memory, or NULL.
static range *find_range(const ranges *set, uintptr_t first, uintptr_t end) {
    range *at = set->root;
    while (at && (at->end <= first || at->first >= end)) {
        at = at->end <= first ? at->right : at->left;
    }
    return at;
}

static void remove_range(ranges *set, range *old) {
    range **link = &set->root;
    while (*link != old) {
        link = (*link)->first < old->first ? &(*link)->right : &(*link)->left;
    }
    range *left = old->left, *right = old->right;
    while (left && right) {
        if (left->priority > right->priority) {
            *link = left;
            link = &left->right;
            left = *link;
        } else {
            *link = right;
            link = &right->left;
            right = *link;
        }
    }
    *link = left ? left : right;
    set->count--;
    give_back(old->shadow, 2 * (old->end - old->first));
    give_back(old, sizeof *old);
}

static void remove_ranges(ranges *set, uintptr_t first, uintptr_t end) {
    for (range *old; (old = find_range(set, first, end));) {
        remove_range(set, old);
    }
}

// Adds a range, which must not be empty or overlap another.
static range *add_range(ranges *set, uintptr_t first, uintptr_t end, unsigned state) {
    range *added = take(sizeof *added);
    set->random = set->random * 1664525U + 1013904223U;
    *added = (range){first, end, NULL, NULL, set->random, state, NULL};
    range **link = &set->root;
    while (*link && (*link)->priority > added->priority) {
        link = (*link)->first < first ? &(*link)->right : &(*link)->left;
    }
    range **left = &added->left, **right = &added->right;
    for (range *rest = *link; rest;) {
        if (rest->first < first) {
            *left = rest;
            left = &rest->right;
            rest = *left;
        } else {
            *right = rest;
            right = &rest->left;
            rest = *right;
        }
    }
    *left = *right = NULL;
    *link = added;
    set->count++;
    return added;
}
