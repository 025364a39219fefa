// Part of recorder.c: saves the marks when a signal ends the program.
#include <setjmp.h>
#include <signal.h>
#include <sys/time.h>

enum { SIGNAL_STACK = 1 << 17, RECURSIVE_DEPTH = 8, LARGEST_FRAME = 1 << 22, GRACE_MICROSECONDS = 100000 };

static __thread sigjmp_buf *guard;
static volatile sig_atomic_t asked_to_stop;

static void lock_output(void) { flockfile(stdout); }
static void unlock_output(void) { funlockfile(stdout); }

// Gives 0 if the reading touched memory that is not there.
static int guarded(void (*read)(const void *), const void *argument) {
    sigjmp_buf escape, *const outer = guard;
    if (sigsetjmp(escape, 0)) {
        guard = outer;
        spent.work += FAULT_WORK;
        return 0;
    }
    guard = &escape;
    read(argument);
    guard = outer;
    return 1;
}

static void give_up(void) { siglongjmp(*guard, 1); }

static void die(int number, char letter) {
    lock_output();  // for good: other threads add nothing
    mark_number(letter, self.line ? self.line : latest_line);
    fflush(stdout);
    signal(number, SIG_DFL);
    raise(number);
}

static void on_fault(int number, siginfo_t *fault, void *context) {
    (void)context;
    const int of_memory = number == SIGSEGV || number == SIGBUS;
    const uintptr_t address = (uintptr_t)fault->si_addr;
    const int of_stack = of_memory && address <= self.stack + BUFSIZ && address + LARGEST_FRAME > self.stack;
    const int of_wild_pointer = guard && (uintptr_t)guard - address > SIGNAL_STACK;
    if (of_stack && !of_wild_pointer && self.depth >= RECURSIVE_DEPTH) {
        self.line = self.calling_line;
        die(number, 'D');
    }
    if (of_memory && guard) {
        give_up();
    }
    hanoi_finish_line();
    die(number, 'L');
}

static void stop_if_asked(void) {
    if (asked_to_stop) {
        die(SIGTERM, 'L');
    }
}

// The signal may have come in the middle of a print, so the program goes on
// to its next statement. The timer ends it if it reaches none.
static void on_stop(int number) {
    if (number == SIGALRM) {
        die(SIGTERM, 'L');
    }
    const struct itimerval grace = {{0, 0}, {0, GRACE_MICROSECONDS}};
    asked_to_stop = 1;
    signal(SIGALRM, on_stop);
    setitimer(ITIMER_REAL, &grace, NULL);
}

static void watch_process(void) {
    static const int faults[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT};
    static char buffer[1 << 16];
    struct sigaction action = {.sa_sigaction = on_fault, .sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER};
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        sigaction(faults[i], &action, NULL);
    }
    action = (struct sigaction){.sa_handler = on_stop, .sa_flags = SA_RESTART | SA_ONSTACK};
    sigaction(SIGTERM, &action, NULL);
    setvbuf(stdout, buffer, _IOFBF, sizeof buffer);
    unsetenv("HANOI_MARK");
}

// A handler needs a stack of its own to report that the thread's is full.
static void watch_thread(void) {
    static __thread stack_t stack;
    stack.ss_sp = malloc(SIGNAL_STACK);
    stack.ss_size = SIGNAL_STACK;
    sigaltstack(&stack, NULL);
}
