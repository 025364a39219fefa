// Part of recorder.c: how much is watched, and for how long. Work is counted and not timed, so that every run is the same.

enum { MOST_LINES = 100000, MOST_CALLS = 100000 };

// A unit of work takes about ten nanoseconds.
enum {
    MOST_WORK = 100000000,
    CELL_WORK = 3,
    SEARCH_WORK = 4,
    OBJECT_WORK = 4,
    SHOWN_CELL_WORK = 6,  // the reader writes out the cells of each argument
    MARK_WORK = 30,
    FAULT_WORK = 500,
    BYTES_PER_WORK = 128
};

typedef struct {
    size_t items, inner_items, objects;
    int levels;
} allowance;

// Once arguments and results have had so many cells, and only calls are reported, less of each is watched.
enum { MOST_SHOWN_CELLS = 1000000, MOST_ITEMS = 100, MOST_OBJECTS = 200, GRID_ROWS = 32, TEXT_SIZE = 200 };
static const allowance ample = {MOST_ITEMS, MOST_ITEMS, MOST_OBJECTS, MOST_OBJECTS};
static const allowance scant = {20, 8, 24, 3};

static volatile int variables_asked, variables_ended;

static __thread struct {
    size_t work, lines, calls, shown_cells;
} spent;

void hanoi_report_variables(void) { variables_asked = 1; }

static int is_recording(void) { return variables_asked && !variables_ended; }

static int is_spent(void) { return spent.work > MOST_WORK || spent.lines > MOST_LINES || spent.calls > MOST_CALLS; }

static const allowance *allowed(void) { return is_recording() || spent.shown_cells < MOST_SHOWN_CELLS ? &ample : &scant; }
