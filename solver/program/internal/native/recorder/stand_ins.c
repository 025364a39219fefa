// Part of recorder.c: stands in for what would wait for a key, or exists only on Windows.

int hanoi_key(void) { return '\r'; }

int hanoi_nothing(void) { return 0; }

// Commands that only tend the console window are left out.
int hanoi_system(const char *command) {
    static const char *const console[] = {"pause", "cls", "clear", "color", "title", "mode", "chcp", "read"};
    char word[8] = {0};
    for (size_t i = 0; command && i < sizeof word - 1 && command[i] >= 'A'; i++) {
        word[i] = (char)(command[i] | ('a' - 'A'));
    }
    for (size_t i = 0; i < sizeof console / sizeof *console; i++) {
        if (strcmp(word, console[i]) == 0) {
            return 0;
        }
    }
    fflush(stdout);
    return system(command);  // NOLINT(cert-env33-c): the program asked for it
}

int hanoi_is_output(const char *name) {
    const char *suffix = strrchr(name, '.');
    return (suffix && strcmp(suffix, ".out") == 0) || strcmp(name, "out.txt") == 0 || strcmp(name, "output.txt") == 0;
}

// Microsoft's scanf takes a size after each string or character. This drops the sizes.
int hanoi_scanf_s(const char *format, ...) {
    void *targets[16] = {0};
    size_t count = 0;
    va_list arguments;
    va_start(arguments, format);
    for (const char *at = strchr(format, '%'); at && count < sizeof targets / sizeof *targets; at = strchr(at + 1, '%')) {
        const int stored = at[1] != '*' && at[1] != '%';
        at += 1 + strspn(at + 1, "*0123456789hlLjzt");
        if (*at == 0) {
            break;
        }
        if (stored) {
            targets[count++] = va_arg(arguments, void *);
        }
        if (stored && strchr("cs[", *at)) {
            (void)va_arg(arguments, unsigned);
        }
    }
    va_end(arguments);
    void **t = targets;
    return scanf(format, t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7], t[8], t[9], t[10], t[11], t[12], t[13], t[14], t[15]);
}
