package hanoirecorder;

import java.util.concurrent.atomic.AtomicLong;

/**
 * What a marked program calls. Each thread has its own, which knows its place in the program and its open calls.
 *
 * <p>The marks of one look are gathered, and then written all at once. The stack or the memory may run out in
 * the middle of a look. Then none of its marks is written, and the next look ends the variables and starts
 * with a new heap, because the old one believes that the reader has been told things that it has not.
 */
public final class Marks {
    static final char SEPARATOR = 0x1F;

    /** The program is marked to report its variables. */
    static boolean reportsVariables;

    /** The variables end after so many lines, calls or units of work, in all threads together. */
    private static final int MOST_LINES = 100_000;
    private static final int MOST_CALLS = 100_000;
    private static final long MOST_WORK = 80_000_000;
    private static final AtomicLong LINES = new AtomicLong();
    private static final AtomicLong CALLS = new AtomicLong();
    private static final AtomicLong WORK = new AtomicLong();

    private static final ThreadLocal<Marks> OF_THREAD = new ThreadLocal<>();
    private static volatile Marks latest;
    private static int threads;

    final int number = nextNumber();
    int line;
    /** The statement that it is in has begun to print, so what more it prints needs no L. */
    boolean isPrinting;
    /** It is inside a write that has been promised. */
    boolean promising;
    /** The innermost call that the reader takes to be open. */
    Call top;
    /** It has not yet sent a Z. */
    boolean hasVariables = reportsVariables;
    /** The marks of the look that is under way. The last has no end yet. */
    final StringBuilder pending = new StringBuilder();

    private final Thread thread = Thread.currentThread();
    private final Statics statics = new Statics();
    private Heap heap = new Heap(this);
    private long countedWork;
    private boolean isLooking;

    private Marks() {
    }

    private static synchronized int nextNumber() {
        return threads++;
    }

    /** Returns the marks of the thread that ran last. */
    static Marks latest() {
        return latest;
    }

    static Marks mine() {
        Marks mine = latest;
        if (mine == null || mine.thread != Thread.currentThread()) {
            mine = OF_THREAD.get();
            if (mine == null) {
                mine = new Marks();
                OF_THREAD.set(mine);
            }
            latest = mine;
        }
        return mine;
    }

    /** Notes the thread's line, and gives true. */
    public static boolean at(int line) {
        Marks mine = mine();
        mine.line = line;
        mine.isPrinting = false;
        return true;
    }

    /** Gives the thread's line. */
    public static int line() {
        return mine().line;
    }

    /** Begins a call, whose arguments are still to be added. */
    public static Call enter(String function, int defined) {
        return new Call(mine(), function, defined);
    }

    /** Begins a look before an E, an S, an R or an X. */
    Heap beginLook(char letter) {
        pending.setLength(0);
        if (isLooking) {
            heap = new Heap(this);
        }
        if (hasVariables && (isLooking || isSpent(letter))) {
            Output.INSTANCE.mark(this, "Z");
            hasVariables = false;
        }
        isLooking = true;
        heap.begin();
        return heap;
    }

    private boolean isSpent(char letter) {
        long work = WORK.addAndGet(heap.work - countedWork);
        countedWork = heap.work;
        return work > MOST_WORK || letter == 'S' && LINES.incrementAndGet() > MOST_LINES
            || letter == 'E' && CALLS.incrementAndGet() > MOST_CALLS;
    }

    /**
     * Goes on from what the running call leads to, to the statics and then the waiting calls. Each has room of its own, so that
     * a large structure of one does not hide all of the next. The caller is one that begins to wait now, or null.
     */
    void lookAround(Call caller) {
        if (hasVariables) {
            heap.follow();
            heap.allow(Heap.MOST_OBJECTS);
            statics.send(heap);
            heap.follow();
            heap.allow(Heap.MOST_OBJECTS);
            if (caller != null) {
                caller.sendVariables(heap);
            }
            heap.reachHeld();
            heap.follow();
        }
        heap.end();
    }

    /** Begins a mark of the look, and returns the text to which its fields are to be added. */
    StringBuilder begin(char letter) {
        if (pending.length() > 0) {
            pending.append(Output.END).append(Output.OPENING);
        }
        return pending.append(letter);
    }

    /** Writes the marks of the look. */
    void endLook() {
        if (pending.length() > 0) {
            Output.INSTANCE.mark(this, pending);
        }
        isLooking = false;
    }

    /** Cuts short the calls that have ended with no room on the stack to say so. */
    void closeEnded() {
        while (top != null && top.hasEnded) {
            isLooking = true;
            beginLook('X');
            isLooking = false;
            Output.INSTANCE.mark(this, "X0");
            top = top.caller;
        }
    }

    /** Returns text that cannot be taken for the end of a field. */
    static String field(String text) {
        return text.replace((char) 0x1D, '?').replace((char) 0x1E, '?').replace(SEPARATOR, '?');
    }
}
