// Part of recorder.c: the recorder's own memory.
//
// It never gives memory back to malloc. If it did, the program's next block would hold the recorder's
// leavings, and a program that relies on fresh memory being zero would act differently when it is traced.

enum { SMALLEST_CLASS = 4, SIZE_CLASSES = 48, CHUNK_SIZE = 1 << 20 };

typedef volatile int spin_lock;

static void lock(spin_lock *held) {
    while (__sync_lock_test_and_set(held, 1)) {
    }
}

static void unlock(spin_lock *held) { __sync_lock_release(held); }

static struct {
    spin_lock held;
    char *next;
    size_t room;
    void *spare[SIZE_CLASSES];  // lists of pieces that were given back, by the power of two of their size
} arena;

static int size_class(size_t size) {
    return size <= (size_t)1 << SMALLEST_CLASS ? SMALLEST_CLASS : 64 - __builtin_clzll(size - 1);
}

static void *take(size_t size) {
    const int power = size_class(size);
    size = (size_t)1 << power;
    lock(&arena.held);
    void *piece = arena.spare[power];
    if (piece) {
        arena.spare[power] = *(void **)piece;
    } else {
        if (arena.room < size) {
            arena.room = size > CHUNK_SIZE ? size : CHUNK_SIZE;
            arena.next = malloc(arena.room);
        }
        if (!arena.next) {
            _Exit(EXIT_FAILURE);
        }
        piece = arena.next;
        arena.next += size;
        arena.room -= size;
    }
    unlock(&arena.held);
    return piece;
}

static void give_back(void *piece, size_t size) {
    if (piece) {
        lock(&arena.held);
        *(void **)piece = arena.spare[size_class(size)];
        arena.spare[size_class(size)] = piece;
        unlock(&arena.held);
    }
}

// Returns a piece of a new size that begins with the contents of the old.
static void *resize(void *piece, size_t size, size_t new_size) {
    if (piece && size_class(size) == size_class(new_size)) {
        return piece;
    }
    void *resized = take(new_size);
    if (piece) {
        memcpy(resized, piece, size < new_size ? size : new_size);
    }
    give_back(piece, size);
    return resized;
}
