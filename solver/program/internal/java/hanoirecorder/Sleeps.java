package hanoirecorder;

import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** The length of each of the program's sleeps passes through here, and comes out as 0 if sleeps are to be skipped. */
public final class Sleeps {
    private static final boolean SKIPS = System.getenv("HANOI_SKIP_SLEEPS") != null;
    private static final long GLANCE_NANOSECONDS = 1_000_000;
    private static volatile boolean hasSkipped;

    private Sleeps() {
    }

    public static long shorten(long milliseconds) {
        return shorten(milliseconds, TimeUnit.MILLISECONDS);
    }

    public static Duration shorten(Duration length) {
        return length == null || shorten(length.toMillis()) == length.toMillis() ? length : Duration.ZERO;
    }

    public static long shorten(long length, TimeUnit unit) {
        if (!SKIPS || length <= 0) {
            return length;
        }
        if (!hasSkipped) {
            hasSkipped = true;
            Output.INSTANCE.mark(Marks.mine(), "Q" + Marks.mine().line);
        }
        // The program may count on its other threads to get on meanwhile, so the sleep lasts as long as one is at work.
        Thread own = Thread.currentThread();
        long began = System.nanoTime();
        boolean waits = hasOtherThread(false);
        while (waits && !own.isInterrupted() && System.nanoTime() - began < unit.toNanos(length)) {
            LockSupport.parkNanos(GLANCE_NANOSECONDS);
            waits = hasOtherThread(true);
        }
        return own.isInterrupted() ? length : 0; // an interrupted sleep fails at once, but one of no length may not
    }

    private static boolean hasOtherThread(boolean mustBeAtWork) {
        Thread[] threads = new Thread[2 * Thread.activeCount()];
        for (int i = Thread.enumerate(threads) - 1; i >= 0; i--) {
            boolean isOther = threads[i] != Thread.currentThread() && !"DestroyJavaVM".equals(threads[i].getName());
            if (isOther && (!mustBeAtWork || threads[i].getState() == Thread.State.RUNNABLE)) {
                return true;
            }
        }
        return false;
    }
}
