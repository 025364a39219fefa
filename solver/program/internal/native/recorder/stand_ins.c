// Stands in for library functions that would wait, would take the input or the output elsewhere, or exist only on Windows.
//
// They have the library's own names, and the linker takes them in place of the library's. So the compiler sees the
// program as it was written. Only those that a program calls are compiled, by a macro for each, since it may use the other
// names for things of its own. HANOI_MARKED is defined for the copy that writes marks.
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef _WIN32
#include <io.h>
#include <process.h>
__declspec(dllimport) unsigned long __stdcall SleepEx(unsigned long milliseconds, int alertable);
__declspec(dllimport) int __stdcall GetProcessTimes(void *process, void *created, void *ended, void *kernel, void *user);
#else
#include <glob.h>
#include <spawn.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>
#endif

#include "recorder.h"

// A program that only glances at the keyboard as it works finds no key. One that has asked this often is taken to be waiting for one.
enum { POLLS_BEFORE_KEY = 5000 };

// Each key is Enter, and counts as a read at the end of the input, so that a loop that waits for another key is stopped.
static inline int use_keyboard(int only_polls) {
    static int polls, is_pressed;
    if (only_polls && ++polls < POLLS_BEFORE_KEY) {
        return is_pressed = 0;
    }
#ifdef HANOI_MARKED
    if (only_polls || !is_pressed) {
        hanoi_presses_key();
    }
#endif
    polls = 0;
    is_pressed = only_polls;
    return is_pressed ? 1 : '\r';
}

#define KEY(name) \
    int name(void) { return use_keyboard(0); }
#define POLL(name) \
    int name(void) { return use_keyboard(1); }
#ifdef HANOI_getch
KEY(getch)
#endif
#ifdef HANOI__getch
KEY(_getch)  // NOLINT(bugprone-reserved-identifier): it is Microsoft's
#endif
#ifdef HANOI_getche
KEY(getche)
#endif
#ifdef HANOI__getche
KEY(_getche)  // NOLINT(bugprone-reserved-identifier)
#endif
#ifdef HANOI_kbhit
POLL(kbhit)
#endif
#ifdef HANOI__kbhit
POLL(_kbhit)  // NOLINT(bugprone-reserved-identifier)
#endif

#ifdef HANOI_clrscr
int clrscr(void) { return 0; }
#endif

#ifdef HANOI_system
static int run_shell(const char *command) {
#ifdef _WIN32
    return (int)_spawnlp(_P_WAIT, "cmd", "cmd", "/c", command, NULL);
#else
    extern char **environ;
    char *const words[] = {"sh", "-c", (char *)command, NULL};
    pid_t shell = 0;
    int status = -1;
    if (posix_spawn(&shell, "/bin/sh", NULL, NULL, words, environ) == 0) {
        waitpid(shell, &status, 0);
    }
    return status;
#endif
}

// Commands that only tend the console window are left out.
int system(const char *command) {
    static const char *const console[] = {"pause", "cls", "clear", "color", "title", "mode", "chcp", "read"};
    if (!command) {
        return 1;
    }
    char word[8] = {0};
    for (size_t i = 0; i < sizeof word - 1 && command[i] >= 'A'; i++) {
        word[i] = (char)(command[i] | ('a' - 'A'));
    }
    for (size_t i = 0; i < sizeof console / sizeof *console; i++) {
        if (strcmp(word, console[i]) == 0) {
            return 0;
        }
    }
#ifdef HANOI_MARKED
    fflush(stdout);
#endif
    return run_shell(command);
}
#endif

#ifdef HANOI_freopen
// The standard input and output stay where they are.
FILE *freopen(const char *name, const char *mode, FILE *stream) {
    if (stream == stdin || stream == stdout || !name) {
        return stream;
    }
    fflush(stream);
    FILE *opened = fopen(name, mode);
    if (!opened) {
        return NULL;
    }
    dup2(fileno(opened), fileno(stream));
    fclose(opened);
    clearerr(stream);
    return stream;
}
#endif

#ifndef _WIN32  // which has these two
#ifdef HANOI_scanf_s
// Microsoft's scanf takes a size after each string or character. This drops the sizes.
int scanf_s(const char *format, ...) {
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
#endif

#ifdef HANOI_printf_s
int printf_s(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const int printed = vprintf(format, arguments);  // NOLINT(clang-analyzer-valist.Uninitialized): it was started above
    va_end(arguments);
    return printed;
}
#endif
#endif

#ifdef HANOI_gets_s
// Windows declares it as a function of a DLL, which is reached through a pointer. So it has another name here.
#define QUOTE(text) #text
#define SYMBOL(prefix, name) QUOTE(prefix) name
char *hanoi_gets_s(char *line, ...) __asm__(SYMBOL(__USER_LABEL_PREFIX__, "gets_s"));
#ifdef _WIN32
char *(*hanoi_imported_gets_s)(char *, ...) __asm__("__imp_" SYMBOL(__USER_LABEL_PREFIX__, "gets_s")) = hanoi_gets_s;
#endif

// C++ may leave out the size, so it is not read.
char *hanoi_gets_s(char *line, ...) {
    line[0] = 0;
    const int read = scanf("%[^\n]", line);
    getchar();
    return read == EOF ? NULL : line;
}
#endif

static inline void really_sleep(double seconds) {
#ifdef _WIN32
    SleepEx((unsigned long)(seconds * 1e3), 0);
#else
    const time_t whole = (time_t)seconds;
    const struct timespec span = {whole, (long)((seconds - (double)whole) * 1e9)};
    pselect(0, NULL, NULL, NULL, &span, NULL);
#endif
}

#ifdef HANOI_THREADS
#ifdef _WIN32
static const double glance = 0.032;  // in seconds. Windows counts the processor's time in ticks of half this
#else
static const double glance = 0.002;
#endif

static double processor_seconds(void) {
#ifdef _WIN32
    unsigned long long created, ended, kernel = 0, user = 0;
    GetProcessTimes((void *)-1, &created, &ended, &kernel, &user);
    return (double)(kernel + user) / 1e7;
#else
    return (double)clock() / CLOCKS_PER_SEC;
#endif
}

// On a busy machine a thread may wait long for the processor. Only Linux tells of that.
static int is_another_ready(void) {
    int ready = 0;
#ifdef __linux__
    glob_t threads;
    if (glob("/proc/self/task/*/stat", 0, NULL, &threads) != 0) {
        return 0;
    }
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        char line[64] = {0};
        FILE *file = fopen(threads.gl_pathv[i], "r");
        if (file) {
            ready += fgets(line, sizeof line, file) && strstr(line, ") R ");
            fclose(file);
        }
    }
    globfree(&threads);
#endif
    return ready > 1;
}

// A thread whose output is not read at once waits in the middle of its print.
static int is_another_printing(void) {
#ifndef _WIN32
    if (ftrylockfile(stdout) != 0) {
        return 1;
    }
    funlockfile(stdout);
#endif
    return 0;
}
#endif

// The program may count on its other threads to get on meanwhile, so a skipped sleep lasts as long as one is at work.
static inline void skip_sleep(double seconds) {
#ifdef HANOI_MARKED
    hanoi_skips_sleep();
#endif
#ifdef HANOI_THREADS
    for (int idle_glances = 0; idle_glances < 2 && seconds > 0;) {
        const double used = processor_seconds();
        really_sleep(seconds < glance ? seconds : glance);
        seconds -= glance;
        const int is_busy = processor_seconds() - used > glance / 8 || is_another_printing() || is_another_ready();
        idle_glances = is_busy ? 0 : idle_glances + 1;
    }
#endif
    (void)seconds;
}

static inline void sleep_or_skip(double seconds) {
    if (getenv("HANOI_SKIP_SLEEPS")) {
        skip_sleep(seconds);
    } else {
        really_sleep(seconds);
    }
}

#ifdef HANOI_sleep
unsigned sleep(unsigned seconds) {
    sleep_or_skip(seconds);
    return 0;
}
#endif

#ifdef HANOI_usleep
int usleep(unsigned microseconds) {
    sleep_or_skip(microseconds / 1e6);
    return 0;
}
#endif

// The sleeps of a C++ thread end in nanosleep, or with some of Windows's libraries in Sleep. On macOS they are not
// skipped: the C++ library there calls nanosleep from its own code, which is bound to the system's.
#if defined HANOI_sleep_for || defined HANOI_sleep_until
#define THREAD_SLEEPS
#endif

#if defined HANOI_nanosleep || defined THREAD_SLEEPS
#if defined _WIN32 && !defined _TIMESPEC_DEFINED && !defined __struct_timespec_defined
struct timespec {
    time_t tv_sec;
    long tv_nsec;
};
#endif
int nanosleep(const struct timespec *span, struct timespec *left) {
    (void)left;
    sleep_or_skip((double)span->tv_sec + (double)span->tv_nsec / 1e9);
    return 0;
}
#endif

#if defined _WIN32 && (defined HANOI_Sleep || defined THREAD_SLEEPS)
// A program reaches a function of a DLL through a pointer, so the pointer is replaced as well.
#ifdef _WIN64
#define SLEEP_SYMBOL "Sleep"
#else
#define SLEEP_SYMBOL "_Sleep@4"
#endif
void __stdcall hanoi_sleep(unsigned long milliseconds) __asm__(SLEEP_SYMBOL);
void __stdcall hanoi_sleep(unsigned long milliseconds) { sleep_or_skip(milliseconds / 1e3); }
void(__stdcall *hanoi_imported_sleep)(unsigned long) __asm__("__imp_" SLEEP_SYMBOL) = hanoi_sleep;
#elif defined HANOI_Sleep
// Where the system has no such function, it never waits.
void Sleep(unsigned long milliseconds) { skip_sleep((double)milliseconds / 1e3); }
#endif

#ifdef HANOI_delay
void delay(unsigned milliseconds) { skip_sleep((double)milliseconds / 1e3); }
#endif
