// Part of recorder.c: reports what the program writes to its output file, such as hanoi.out.
//
// The program writes the real file, with no buffer. Before each mark, what the file has gained is read back and sent.

static FILE *saved;

// The output must be locked.
static void send_saved(void) {
    char piece[1024];
    size_t size = saved ? fread(piece, 1, sizeof piece, saved) : 0;
    if (size > 0) {
        fprintf(stdout, "\x1E%sM1\x1D", key);
        for (; size > 0; size = fread(piece, 1, sizeof piece, saved)) {
            fwrite(piece, 1, size, stdout);
        }
        fprintf(stdout, "\x1E%sM0\x1D", key);
    }
    if (saved) {
        clearerr(saved);
    }
}

int hanoi_is_output(const char *name) {
    const char *suffix = strrchr(name, '.');
    name += strncmp(name, "./", 2) == 0 ? 2 : 0;
    return (suffix && strcmp(suffix, ".out") == 0) || strcmp(name, "out.txt") == 0 || strcmp(name, "output.txt") == 0;
}

void hanoi_watch_file(const char *name) {
    start();
    lock_output();
    send_saved();
    if (saved) {
        fclose(saved);
    }
    saved = name ? fopen(name, "r") : NULL;
    if (saved) {
        fseek(saved, 0, SEEK_END);
    }
    unlock_output();
}
