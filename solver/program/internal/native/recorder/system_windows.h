// Part of recorder.c: saves the marks on Windows, which ends a program without warning.
#define WIN32_LEAN_AND_MEAN
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <windows.h>

#ifndef STATUS_FATAL_APP_EXIT  // MinGW.org lacks it
#define STATUS_FATAL_APP_EXIT 0x40000015
#endif

enum { FLUSH_MILLISECONDS = 50, HANDLER_STACK = 1 << 16 };

static __thread void **guard;
static CRITICAL_SECTION output;

static void lock_output(void) { EnterCriticalSection(&output); }
static void unlock_output(void) { LeaveCriticalSection(&output); }
static void stop_if_asked(void) {}

// Gives 0 if the reading touched memory that is not there. The library's longjmp would unwind through the system's frames.
static int guarded(void (*read)(const void *), const void *argument) {
    void *escape[5], **const outer = guard;
    if (__builtin_setjmp(escape)) {
        guard = outer;
        spent.work += FAULT_WORK;
        return 0;
    }
    guard = escape;
    read(argument);
    guard = outer;
    return 1;
}

__attribute__((noinline)) static void give_up(void) { __builtin_longjmp(guard, 1); }

static void last_mark(char letter) {
    hanoi_finish_line();
    mark_number(letter, letter == 'D' ? self.calling_line : self.line);
    fflush(stdout);
}

static LONG CALLBACK on_fault(EXCEPTION_POINTERS *fault) {
    const DWORD code = fault->ExceptionRecord->ExceptionCode;
    if (code == EXCEPTION_ACCESS_VIOLATION && guard) {
        give_up();
    }
    if (code == EXCEPTION_STACK_OVERFLOW || code == EXCEPTION_ACCESS_VIOLATION || code == EXCEPTION_INT_DIVIDE_BY_ZERO ||
        code == EXCEPTION_ILLEGAL_INSTRUCTION) {
        last_mark(code == EXCEPTION_STACK_OVERFLOW ? 'D' : 'L');
        TerminateProcess(GetCurrentProcess(), code);
    }
    return EXCEPTION_CONTINUE_SEARCH;
}

static void on_abort(int number) {
    (void)number;
    last_mark('L');
    TerminateProcess(GetCurrentProcess(), STATUS_FATAL_APP_EXIT);
}

static DWORD WINAPI keep_flushing(void *unused) {
    (void)unused;
    for (;;) {
        SleepEx(FLUSH_MILLISECONDS, FALSE);  // Sleep may be a stand-in
        lock_output();
        fflush(stdout);
        unlock_output();
    }
    return 0;
}

static void watch_process(void) {
    InitializeCriticalSection(&output);
    _setmode(_fileno(stdout), _O_BINARY);
    AddVectoredExceptionHandler(1, on_fault);
    signal(SIGABRT, on_abort);
    CreateThread(NULL, 0, keep_flushing, NULL, 0, NULL);
    atexit(lock_output);  // the flushing thread must not be in the library while it shuts down
    _putenv("HANOI_MARK=");
}

// A handler needs some room to report that the stack is full. MinGW.org does not know the function that keeps it.
static void watch_thread(void) {
    typedef BOOL(WINAPI * guarantee)(ULONG *);
    const guarantee keep = (guarantee)(void (*)(void))GetProcAddress(GetModuleHandleA("kernel32"), "SetThreadStackGuarantee");
    ULONG size = HANDLER_STACK;
    if (keep) {
        keep(&size);
    }
}
