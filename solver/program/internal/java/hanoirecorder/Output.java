package hanoirecorder;

import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;

/**
 * Standard output, with the marks in it.
 *
 * <p>Text that goes into one of the program's own buffers is only promised: its place among the marks
 * is kept, and filled if the program does flush it. So the text belongs to the call that wrote it, and
 * yet what is printed, and in what order, is just what the program prints unmarked.
 */
final class Output {
    static final Output INSTANCE = new Output();
    static final String OPENING = (char) 0x1E + System.getenv("HANOI_MARK");
    static final char END = 0x1D;

    private static final byte[] SAVED_BEGINS = (OPENING + "M1" + END).getBytes(StandardCharsets.UTF_8);
    private static final byte[] SAVED_ENDS = (OPENING + "M0" + END).getBytes(StandardCharsets.UTF_8);
    private static final int BUFFER_SIZE = 1 << 16;
    private static final int MOST_HELD = 1 << 22;

    private final FileOutputStream stdout = new FileOutputStream(FileDescriptor.out);
    /** What comes before the first promise. */
    private final ByteArrayOutputStream ready = new ByteArrayOutputStream();
    private final ArrayDeque<Promise> promises = new ArrayDeque<>();
    private final StringBuilder scratch = new StringBuilder();
    private int held;
    private int speaking;
    private boolean ended;

    private static final class Promise {
        final byte[] text;
        final int line;
        final ByteArrayOutputStream marksAfter = new ByteArrayOutputStream();
        int kept;

        Promise(byte[] text, int line) {
            this.text = text;
            this.line = line;
        }
    }

    private Output() {
    }

    /** Taking the bytes is the last thing that this does, so if the stack runs out, the mark has not been written. */
    synchronized void mark(Marks thread, CharSequence mark) {
        scratch.setLength(0);
        if (speaking != thread.number) {
            scratch.append(OPENING).append('T').append(thread.number).append(END);
        }
        byte[] bytes = scratch.append(OPENING).append(mark.toString()).append(END).toString().getBytes(StandardCharsets.UTF_8);
        if (held > MOST_HELD) {
            forgetPromises();
        }
        if (promises.isEmpty()) {
            add(bytes, 0, bytes.length);
        } else {
            promises.getLast().marksAfter.write(bytes, 0, bytes.length);
            held += bytes.length;
        }
        speaking = thread.number;
    }

    private void markLine(Marks thread) {
        if (!thread.isPrinting || speaking != thread.number) {
            mark(thread, "L" + thread.line);
            thread.isPrinting = true;
        }
    }

    /** Takes what the program prints, or saves in an output file. */
    synchronized void print(byte[] bytes, int first, int count, boolean isSaved) {
        int done = 0;
        if (isPromised(bytes, first, count)) {
            while (done < count && !promises.isEmpty()) {
                done += keepPromise(count - done, isSaved);
            }
        } else {
            forgetPromises();
        }
        if (done < count) {
            markLine(Marks.mine());
            addText(bytes, first + done, count - done, isSaved);
        }
    }

    synchronized void promise(Marks thread, String text) {
        if (!text.isEmpty() && !ended) {
            markLine(thread);
            promises.add(new Promise(text.getBytes(StandardCharsets.UTF_8), thread.line));
            held += text.length();
        }
        if (held > MOST_HELD) {
            forgetPromises();
        }
    }

    private boolean isPromised(byte[] bytes, int first, int count) {
        int done = 0;
        for (Promise promise : promises) {
            for (int i = promise.kept; i < promise.text.length; i++) {
                if (done == count) {
                    return true;
                }
                if (promise.text[i] != bytes[first + done++]) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Prints up to so many bytes of the first promise, and says how many. */
    private int keepPromise(int most, boolean isSaved) {
        Promise promise = promises.getFirst();
        int count = Math.min(most, promise.text.length - promise.kept);
        addText(promise.text, promise.kept, count, isSaved);
        promise.kept += count;
        if (promise.kept == promise.text.length) {
            dropPromise();
        }
        return count;
    }

    private void dropPromise() {
        Promise promise = promises.getFirst();
        add(promise.marksAfter.toByteArray(), 0, promise.marksAfter.size());
        promises.removeFirst();
        held = Math.max(0, held - promise.text.length - promise.marksAfter.size());
    }

    /** Lets the marks go on. If the text comes after all, it belongs to whoever flushes it. */
    synchronized void forgetPromises() {
        while (!promises.isEmpty()) {
            dropPromise();
        }
    }

    private void addText(byte[] bytes, int first, int count, boolean isSaved) {
        if (isSaved) {
            add(SAVED_BEGINS, 0, SAVED_BEGINS.length);
        }
        add(bytes, first, count);
        if (isSaved) {
            add(SAVED_ENDS, 0, SAVED_ENDS.length);
        }
    }

    private void add(byte[] bytes, int first, int count) {
        if (ready.size() >= BUFFER_SIZE) {
            flush();
        }
        ready.write(bytes, first, count);
        if (ended) {
            flush();
        }
    }

    synchronized void flush() {
        try {
            ready.writeTo(stdout);
            ready.reset();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes all that is held. The program's own threads and hooks may yet write more. */
    synchronized void end() {
        Promise unflushed = promises.peekFirst();
        forgetPromises();
        ended = true;
        Marks thread = Marks.latest();
        if (unflushed != null) {
            mark(thread, "U" + unflushed.line);
        }
        if (thread.line != 0) {
            mark(thread, "L" + thread.line);
        }
        flush();
    }
}
