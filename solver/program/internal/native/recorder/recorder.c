// Writes the marks of a C or C++ program into its own stdout, so that calls and
// prints keep their order. It is compiled apart from the program, which may
// use any name that a system header declares.
#include "recorder.h"

#ifdef _WIN32  // MinGW.org declares only what Windows 95 had, unless it is asked for more
#undef _WIN32_WINNT
#define _WIN32_WINNT 0x0501
#endif

#include <errno.h>
#include <float.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "arena.h"
#include "budget.h"
#include "buffer.h"

enum { KEY_SIZE = 8 };

// The mark that a thread is making, and its place in the program.
static __thread struct {
    buffer mark;
    int number;  // from 1; 0 until its first mark
    int depth;
    int line;
    int reading_line;  // of a statement that may just have read the standard input
    int is_pausing;    // that statement only waits for a key
    int calling_line;  // of the last call
    const char *function;  // that is being entered
    uintptr_t stack;       // as of the last call
    uintptr_t lowest_stack, highest_stack;
    const void *looking_from;  // the program's live frames all lie above this
} self;

static char key[KEY_SIZE + 1];
static int threads;
static int speaking = 1;  // the thread of the last mark
static int is_in_main, main_ended;
static volatile int latest_line;  // of any thread

static void start(void);
static void begin(char letter);
static void finish(void);
static void mark_number(char letter, unsigned number);

#ifdef _WIN32
#include "system_windows.h"
#else
#include "system_posix.h"
#endif

// Each of these uses those before it.
#include "saved.h"
#include "derived.h"
#include "ranges.h"
#include "unset.h"
#include "heap.h"
#include "extents.h"
#include "objects.h"
#include "values.h"
#include "variables.h"

static void at_exit(void) {
    hanoi_finish_line();
    hanoi_watch_file(NULL);
}

// It runs before the program's own constructors, or else at the first mark that one of them makes.
__attribute__((constructor)) static void start(void) {
    if (threads == 0) {
        const char *given = getenv("HANOI_MARK");
        strncpy(key, given ? given : "", KEY_SIZE);
        self.number = threads = 1;
        watch_process();
        watch_thread();
        atexit(at_exit);
    }
}

static void begin(char letter) {
    if (self.number == 0) {
        start();
    }
    if (self.number == 0) {
        self.number = __sync_add_and_fetch(&threads, 1);
        watch_thread();
    }
    if (!self.mark.bytes) {
        self.mark.bytes = take(BUFFER_SIZE + 1);
    }
    self.mark.bytes[0] = 0x1E;
    self.mark.size = 1;
    add_text(&self.mark, key);
    add_byte(&self.mark, letter);
}

static void finish(void) {
    self.mark.bytes[self.mark.size++] = 0x1D;
    lock_output();
    send_saved();
    if (speaking != self.number) {
        speaking = self.number;
        fprintf(stdout, "\x1E%sT%d\x1D", key, self.number - 1);
    }
    fwrite(self.mark.bytes, 1, self.mark.size, stdout);
    unlock_output();
}

static void mark_number(char letter, unsigned number) {
    begin(letter);
    add_number(&self.mark, number);
    finish();
}

// The end of the input also ends a last word that has no line break after it. That read did not fail.
static int read_failed(void) {
    static int forgiven;
    if (!feof(stdin)) {
        return 0;
    }
    if (forgiven++ || fseek(stdin, -1, SEEK_END) != 0) {
        return 1;
    }
    const int last = getc(stdin);
    return getc(stdin) == EOF && last <= ' ';  // this read leaves the stream at its end, as the program had it
}

// Once a read has gone without the data that it wanted, there is no P, which would excuse that read too.
static void mark_end_of_input(int line, int is_for_key) {
    static int has_starved;
    has_starved = has_starved || !is_for_key;
    mark_number('W', line);
    if (!has_starved) {
        begin('P');
        finish();
    }
    fflush(stdout);
}

void hanoi_meets_end(void) { mark_end_of_input(self.line, 0); }
void hanoi_presses_key(void) { mark_end_of_input(self.line, 1); }

void hanoi_finish_line(void) {
    if (self.reading_line && read_failed()) {
        mark_end_of_input(self.reading_line, self.is_pausing);
    }
    self.reading_line = self.is_pausing = 0;
}

void hanoi_skips_sleep(void) {
    static int skipped;
    if (!skipped) {
        skipped = 1;
        mark_number('Q', self.line);
    }
}

int hanoi_at(int line) {
    if (self.reading_line) {
        hanoi_finish_line();
    }
    stop_if_asked();
    latest_line = self.line = line;
    return 0;
}

int hanoi_prints(int line) {
    hanoi_at(line);
    mark_number('L', line);
    return 0;
}

int hanoi_leaves_process(int line) {
    hanoi_prints(line);
    fflush(stdout);
    if (!feof(stdin)) {  // otherwise nothing would tell whether it read that or some other stream
        self.reading_line = line;
    }
    return 0;
}

int hanoi_reads(int line) {
    hanoi_leaves_process(line);
    self.reading_line = line;
    return 0;
}

int hanoi_pauses(int line) {
    hanoi_reads(line);
    self.is_pausing = 1;
    return 0;
}

hanoi_call hanoi_enter(const char *function, int defined) {
    if (guard) {  // a container that is being read has called the program
        give_up();
    }
    hanoi_finish_line();
    if (main_ended) {  // the globals are being destroyed
        end_variables();
    }
    spent.calls++;
    start_look();
    hanoi_call call = {++self.depth, self.line, __builtin_frame_address(0)};
    open_frame();
    stack.is_entering = 1;
    self.function = function;
    self.calling_line = self.line;
    self.looking_from = call.floor;
    self.stack = (uintptr_t)self.looking_from;
    if (self.stack > self.highest_stack) {
        self.highest_stack = self.stack;
    }
    if (self.stack < self.lowest_stack || !self.lowest_stack) {
        self.lowest_stack = self.stack;
    }
    self.line = defined;
    return call;
}

void hanoi_entered(void) {
    finish_look();
    stack.is_entering = 0;
    begin('E');
    add_text(&self.mark, self.function);
    add_number_field(&self.mark, self.line);
    add_number_field(&self.mark, self.calling_line);
    add_fields(&self.mark, stack.entry.bytes, stack.entry.size);
    finish();
    if (self.depth == 1 && self.number == 1) {
        is_in_main = strcmp(self.function, "main") == 0;
    }
}

static void pop_call(void) {
    close_frame();
    self.depth--;
    forget_extents();
}

// Ends the calls that a longjmp has passed over.
static void return_to(const hanoi_call *call) {
    if (self.depth > call->depth && is_recording()) {
        lose_frames(call->depth + 1);
        start_look();
        finish_look();
    }
    while (self.depth > call->depth) {
        mark_number('X', 0);
        pop_call();
    }
}

int hanoi_look(hanoi_call *call, int line, int position) {
    hanoi_at(line);
    if (!is_recording() || self.depth < call->depth) {
        return 0;
    }
    self.looking_from = call->floor = __builtin_frame_address(0);
    return_to(call);
    spent.lines++;
    start_look();
    if (is_recording()) {
        leave_scopes(position);
        forget_old_frames();
        finish_look();
        begin('S');
        add_number(&self.mark, line);
        add_number_field(&self.mark, 0);
        finish();
    }
    return 0;
}

static void end_call(const hanoi_call *call, char letter, const hanoi_type *type, const void *value, int has_locals) {
    if (self.depth < call->depth) {
        return;
    }
    hanoi_finish_line();
    self.looking_from = call->floor;
    return_to(call);
    start_look();
    if (!has_locals && is_recording()) {
        leave_scopes(0);
    }
    if (type) {
        add_to_entry(&(variable){.name = "", .type = type, .address = value, .flags = hanoi_is_argument});
    }
    finish_look();
    begin(letter);
    add_number(&self.mark, self.line);
    add_fields(&self.mark, stack.entry.bytes, stack.entry.size);
    finish();
    pop_call();
    if (self.depth == 0 && self.number == 1) {
        main_ended = main_ended || is_in_main;
    }
    self.line = call->caller_line;
}

void hanoi_return(const hanoi_call *call, const hanoi_type *type, const void *value) { end_call(call, 'R', type, value, 1); }
void hanoi_leave(const hanoi_call *call) { end_call(call, 'R', NULL, NULL, 0); }
void hanoi_leave_unseen(const hanoi_call *call) { end_call(call, 'R', &hanoi_unknown, NULL, 0); }
void hanoi_unwind(const hanoi_call *call) { end_call(call, 'X', NULL, NULL, 0); }

void hanoi_no_return(void) { mark_number('N', self.line); }

void hanoi_leave_scopes(const hanoi_call *call, int position) {
    if (is_recording() && self.depth == call->depth) {
        leave_scopes(position);
    }
}

void hanoi_end(const hanoi_call *call, int position) {
    hanoi_leave_scopes(call, position);
    end_call(call, 'R', NULL, NULL, 1);
}

void hanoi_uncaught(const char *type, const char *message) {
    begin('C');
    add_number(&self.mark, self.line);
    add_text_field(&self.mark, type ? type : "?");
    add_text_field(&self.mark, message ? message : "");
    finish();
}
