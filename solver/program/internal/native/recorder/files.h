// Stand-ins that let the recorder see a marked program's files.
#ifndef HANOI_FILES_H
#define HANOI_FILES_H
#include "recorder.h"
#ifdef __cplusplus
#include <cstdio>
#else
#include <stdio.h>
#endif

static inline FILE *hanoi_fopen(const char *name, const char *mode) {
    FILE *file = fopen(name, mode);
    if (file && mode[0] != 'r' && hanoi_is_output(name)) {
        setvbuf(file, NULL, _IONBF, 0);
        hanoi_watch_file(name);
    }
    return file;
}

// The marks still need the standard output.
static inline int hanoi_fclose(FILE *stream) { return stream == stdin || stream == stdout ? 0 : fclose(stream); }

// A fread that asks for a whole buffer meets the end even if it succeeds, so only its result tells.
static inline size_t hanoi_fread(void *to, size_t size, size_t count, FILE *stream) {
    const size_t got = fread(to, size, count, stream);
    if (got == 0 && stream == stdin && feof(stream)) {
        hanoi_meets_end();
    }
    return got;
}

#ifdef __cplusplus
namespace std {
using ::hanoi_fclose;
using ::hanoi_fopen;
using ::hanoi_fread;
}
#endif
#endif
