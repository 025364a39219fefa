package hanoirecorder;

import java.lang.reflect.Array;
import java.util.Arrays;
import java.util.Collection;
import java.util.Map;
import java.util.Objects;
import java.util.Spliterator;

/** An object that has a number, with what the reader takes it to hold. */
final class Watched {
    /** Stands for any object for which there is no room. */
    static final Watched NONE = new Watched(null, null, 0);

    /** A mark goes on in another once it has so many characters, each of which may take three bytes. */
    private static final int LONG_MARK = 16_000;
    private static final int READS_PER_MEASURE = 64;

    final int number;
    /** It is null once the object is no longer watched. */
    Object object;
    /** The last look that reached it. */
    long reached;
    /** How many variables of waiting calls hold it. */
    int holders;
    /** How many values the reader has. */
    int count;

    private final Shape shape;
    private Cell[] cells = {};
    private char kind;
    private int length;
    /** Of an array of primitives: a copy of the watched part as it was sent, and room for another. */
    private Object sent;
    private Object spare;
    private int reads;
    private int buckets;

    Watched(Object object, Shape shape, int number) {
        this.object = object;
        this.shape = shape;
        this.number = number;
    }

    /** Lets go of all that belongs to the program. */
    void forget() {
        object = null;
        cells = null;
    }

    /** Sends what has changed, and has the heap reach the objects that this one holds. */
    void refresh(Heap heap) {
        if (sent != null && isSameArray()) {
            heap.work += 4 + count / 8;
            return;
        }
        Contents now = heap.contents;
        now.read(object, shape, heap.mostItems);
        heap.work += 6 + 2 * now.count + (shape.isHashed ? buckets() / 8 : 0);
        send(heap, now);
        Class<?> item = object.getClass().getComponentType();
        if (item != null && item.isPrimitive()) {
            if (sent == null) {
                sent = Array.newInstance(item, count);
                spare = count < length ? Array.newInstance(item, count) : null;
            }
            System.arraycopy(object, 0, sent, 0, count);
        }
    }

    private boolean isSameArray() {
        if (spare == null) {
            return Objects.deepEquals(sent, object);
        }
        System.arraycopy(object, 0, spare, 0, count);
        return Objects.deepEquals(sent, spare);
    }

    /** A table may be vast and nearly empty. It does not tell its size, but its spliterator can be halved until one bucket is left. */
    private int buckets() {
        if (reads++ % READS_PER_MEASURE == 0) {
            Spliterator<?> part = (object instanceof Map ? ((Map<?, ?>) object).keySet() : (Collection<?>) object).spliterator();
            buckets = 1;
            while (part.trySplit() != null) {
                buckets *= 2;
            }
        }
        return buckets;
    }

    private void send(Heap heap, Contents now) {
        Marks thread = heap.thread;
        boolean isWhole = now.kind != kind;
        int start = -1; // of the mark that is being written
        if (isWhole) {
            start = thread.begin('O').append(number).append(Marks.SEPARATOR).append(now.kind).append(Marks.SEPARATOR)
                .append(now.kind == 'r' ? shape.name : "").append(Marks.SEPARATOR).append(now.length).length();
        } else if (now.length != length) {
            start = beginChange(thread, now);
        }
        resize(isWhole ? 0 : Math.min(count, now.count), now.count);
        kind = now.kind;
        length = now.length;
        for (int i = 0; i < count; i++) {
            if (!heap.update(cells[i], now.values[i])) {
                continue;
            }
            if (start < 0 || thread.pending.length() - start > LONG_MARK) {
                isWhole = false;
                start = beginChange(thread, now);
            }
            if (!isWhole) {
                thread.pending.append(Marks.SEPARATOR).append(i);
            }
            cells[i].write(thread.pending);
        }
        Arrays.fill(now.values, 0, count, null);
    }

    private int beginChange(Marks thread, Contents now) {
        return thread.begin('I').append(number).append(Marks.SEPARATOR).append(now.length).length();
    }

    /** Keeps the first cells, and adds unsent ones up to a size. */
    private void resize(int kept, int size) {
        if (size != cells.length) {
            cells = Arrays.copyOf(cells, size);
        }
        for (int i = kept; i < size; i++) {
            cells[i] = new Cell();
        }
        count = size;
    }
}
