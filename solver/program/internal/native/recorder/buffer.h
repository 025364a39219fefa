// Part of recorder.c: the text of a mark, or of some of its fields.

// The cells of one object fit in a buffer, and a buffer fits in a mark.
enum { BUFFER_SIZE = 60000, SEPARATOR = 0x1F };

typedef struct {
    char *bytes;
    size_t size;
} buffer;

static size_t smaller(size_t a, size_t b) { return a < b ? a : b; }

static void add_byte(buffer *to, char byte) {
    if (to->size < BUFFER_SIZE) {
        to->bytes[to->size++] = byte;
    }
}

// Adds text that is already made of fields.
static void add_fields(buffer *to, const char *fields, size_t size) {
    size = smaller(size, BUFFER_SIZE - to->size);
    memcpy(to->bytes + to->size, fields, size);
    to->size += size;
}

static void add(buffer *to, const char *text, size_t size) {
    char *end = to->bytes + to->size;
    size = smaller(size, BUFFER_SIZE - to->size);
    for (size_t i = 0; i < size; i++) {
        end[i] = (char)(text[i] >= 0x1D && text[i] <= 0x1F ? '?' : text[i]);
    }
    to->size += size;
}

static void add_text(buffer *to, const char *text) { add(to, text, strlen(text)); }

static void add_number(buffer *to, unsigned long long number) {
    char digits[20];
    size_t first = sizeof digits;
    do {
        digits[--first] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    add(to, digits + first, sizeof digits - first);
}

static void add_text_field(buffer *to, const char *text) {
    add_byte(to, SEPARATOR);
    add_text(to, text);
}

static void add_number_field(buffer *to, unsigned long long number) {
    add_byte(to, SEPARATOR);
    add_number(to, number);
}
