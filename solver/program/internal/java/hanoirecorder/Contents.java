package hanoirecorder;

import java.lang.reflect.Array;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;

/** The first values of the object that was read last, as an O mark lists them. */
final class Contents {
    final Object[] values = new Object[2 * Heap.MOST_ITEMS];
    int count;
    char kind;
    /** How many items or pairs the object has in all. */
    int length;

    /** Reads up to so many items or pairs. */
    void read(Object object, Shape shape, int most) {
        count = 0;
        kind = shape.kind;
        try {
            if (kind == 'r') {
                readFields(object, shape, most);
            } else if (kind == 'm') {
                readMap((Map<?, ?>) object, most);
            } else if (kind == 't') {
                length = 2;
                add((Map.Entry<?, ?>) object);
            } else if (kind == 'x') {
                length = 1;
                values[count++] = boxedIn(object);
            } else if (object.getClass().isArray()) {
                readArray(object, most);
            } else {
                readCollection((Collection<?>) object, most);
            }
        } catch (IllegalAccessException | RuntimeException e) { // another thread is changing it, or it is a view of a list that has changed
            kind = 'x';
            length = 1;
            count = 1;
            values[0] = Cell.UNREADABLE;
        }
    }

    private void readFields(Object object, Shape shape, int most) throws IllegalAccessException {
        length = shape.fields.size();
        for (int i = 0; i < length && i < most; i++) {
            values[count++] = shape.fieldNames.get(i);
            values[count++] = shape.fields.get(i).get(object);
        }
    }

    /** Asking for a key would run its hashCode, and would reorder a map that is kept in order of access. */
    private void readMap(Map<?, ?> map, int most) {
        length = map.size();
        Iterator<?> entries = map.entrySet().iterator();
        while (count < 2 * Math.min(length, most)) {
            add((Map.Entry<?, ?>) entries.next());
        }
    }

    private void add(Map.Entry<?, ?> entry) {
        values[count++] = entry.getKey();
        values[count++] = entry.getValue();
    }

    private void readCollection(Collection<?> collection, int most) {
        length = collection.size();
        Iterator<?> items = collection.iterator();
        while (count < Math.min(length, most)) {
            values[count++] = items.next();
        }
    }

    private void readArray(Object array, int most) {
        length = Array.getLength(array);
        for (int end = Math.min(length, most); count < end; count++) {
            values[count] = item(array, count);
        }
    }

    /** Array.get is slow, so the usual types do without it. */
    private static Object item(Object array, int i) {
        if (array instanceof int[]) {
            return ((int[]) array)[i];
        } else if (array instanceof Object[]) {
            return ((Object[]) array)[i];
        } else if (array instanceof char[]) {
            return ((char[]) array)[i];
        } else if (array instanceof boolean[]) {
            return ((boolean[]) array)[i];
        } else if (array instanceof long[]) {
            return ((long[]) array)[i];
        }
        return Array.get(array, i);
    }

    private static Object boxedIn(Object box) {
        if (box instanceof CharSequence) {
            return Cell.beginning((CharSequence) box);
        } else if (box instanceof AtomicInteger) {
            return ((AtomicInteger) box).get();
        } else if (box instanceof AtomicLong) {
            return ((AtomicLong) box).get();
        } else if (box instanceof AtomicBoolean) {
            return ((AtomicBoolean) box).get();
        }
        return ((AtomicReference<?>) box).get();
    }
}
