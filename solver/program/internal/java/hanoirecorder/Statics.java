package hanoirecorder;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Arrays;

/**
 * The static fields of the file's classes, as one thread has reported them.
 *
 * <p>To read a field would initialise its class, or wait for the thread that is doing so. So a class announces
 * itself: to its own thread as its initialisation begins, and to all threads as that ends.
 */
public final class Statics {
    private static volatile Announced[] announced = {};

    private final ArrayList<Cell> cells = new ArrayList<>();

    private static final class Announced {
        final String name;
        final Field field;
        /** The only thread that may read it, or null if any may. */
        volatile Thread initialiser = Thread.currentThread();

        Announced(String name, Field field) {
            this.name = name;
            this.field = field;
        }

        Object read() {
            try {
                return field.get(null);
            } catch (IllegalAccessException | LinkageError e) { // its initialisation has failed
                return Cell.UNREADABLE;
            }
        }
    }

    Statics() {
    }

    /** The names are those of the fields, each of which may have its class's name and a dot before it. */
    public static synchronized void initialising(Class<?> type, String... names) {
        for (String name : names) {
            try {
                Field field = type.getDeclaredField(name.substring(name.lastIndexOf('.') + 1));
                field.setAccessible(true);
                Announced[] more = Arrays.copyOf(announced, announced.length + 1);
                more[announced.length] = new Announced(name, field);
                announced = more;
            } catch (NoSuchFieldException | NoClassDefFoundError e) { // the program can do without it, and so must we
                continue;
            }
        }
    }

    public static void initialised(Class<?> type) {
        for (Announced one : announced) {
            if (one.field.getDeclaringClass() == type) {
                one.initialiser = null;
            }
        }
    }

    /** Sends those that have changed. */
    void send(Heap heap) {
        Announced[] all = announced;
        heap.work += 2 * all.length;
        for (int i = 0; i < all.length; i++) {
            if (i == cells.size()) {
                cells.add(new Cell());
            }
            Thread initialiser = all[i].initialiser;
            if ((initialiser == null || initialiser == Thread.currentThread()) && heap.update(cells.get(i), all[i].read())) {
                cells.get(i).write(heap.thread.begin('G').append(all[i].name));
            }
        }
    }
}
