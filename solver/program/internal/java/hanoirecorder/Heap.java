package hanoirecorder;

import java.util.ArrayList;

/**
 * The objects that one thread watches.
 *
 * <p>A look starts from some cells and goes outwards, the nearest objects first, while there is room. It
 * compares each object that it reaches with what was sent of it, and sends the difference.
 *
 * <p>An object is found by going through all that are watched, because to ask for its identity hash code would
 * change the codes that the program gets. That is seldom needed, since a cell remembers its object.
 */
final class Heap {
    static final int MOST_ITEMS = 100;
    static final int MOST_OBJECTS = 200;

    /** Arguments and results may take so much work. After that, only the few items and objects below are watched. */
    private static final long ROOMY_WORK = 30_000_000;
    private static final int FEW_ITEMS = 16;
    private static final int FEW_OBJECTS = 3;
    /** The reader writes out all that an argument leads to, whether it has changed or not. */
    private static final int WORK_OF_A_SHOWN_CELL = 8;
    /** With no variables, an object is kept through so many looks that do not reach it, since it is likely to be passed again. */
    private static final int LOOKS_KEPT = 4;

    final Marks thread;
    final Contents contents = new Contents();
    /** All that has been done, in units of about ten nanoseconds. */
    long work;
    int mostItems = MOST_ITEMS;

    /** Those that the last look reached come first, in that order. */
    private ArrayList<Watched> watched = new ArrayList<>();
    private ArrayList<Watched> reached = new ArrayList<>();
    private final ArrayList<Integer> freeNumbers = new ArrayList<>();
    private int numbers;
    private long look;
    /** How many of the reached objects have been compared. */
    private int compared;
    private int room;
    private long shownWork;

    Heap(Marks thread) {
        this.thread = thread;
    }

    /** Begins a look. */
    void begin() {
        if (mostItems == MOST_ITEMS && shownWork > ROOMY_WORK && !thread.hasVariables) {
            mostItems = FEW_ITEMS;
            look += LOOKS_KEPT + 1;
            end();
        }
        look++;
        compared = 0;
        room = MOST_OBJECTS;
    }

    /** Lets the look reach so many more objects. */
    void allow(int objects) {
        room = objects;
    }

    /** Makes a cell hold a value, and reports whether the reader must be told. */
    boolean update(Cell cell, Object value) {
        Watched link = cell.link;
        boolean isSame = cell.holds(value);
        if (isSame && (link == null || link == Watched.NONE && room <= 0)) {
            return false;
        }
        cell.value = value;
        cell.link = reach(isSame && link.object != null ? link : find(value));
        if (isSame && cell.link == link) {
            return false;
        }
        work += cell.cost();
        return true;
    }

    /** Returns null for a value that is written in place. */
    private Watched find(Object value) {
        if (value == null || Cell.isScalar(value) || value instanceof Cell.Written) {
            return null;
        }
        Shape shape = Shape.of(value);
        if (shape.kind == Shape.NOT_READ) {
            return null;
        }
        for (int i = 0; i < watched.size(); i++) {
            if (watched.get(i).object == value) {
                work += i / 2;
                return watched.get(i);
            }
        }
        work += watched.size() / 2;
        if (room <= 0) {
            return Watched.NONE;
        }
        work += 100;
        Watched added = new Watched(value, shape, freeNumbers.isEmpty() ? ++numbers : freeNumbers.remove(freeNumbers.size() - 1));
        watched.add(added);
        return added;
    }

    private Watched reach(Watched object) {
        if (object == null || object == Watched.NONE || object.reached == look) {
            return object;
        }
        if (room <= 0) {
            return Watched.NONE;
        }
        room--;
        object.reached = look;
        reached.add(object);
        return object;
    }

    /** Reaches what the waiting calls hold, beginning with what was used last. */
    void reachHeld() {
        for (int i = 0; i < watched.size(); i++) {
            if (watched.get(i).holders > 0) {
                reach(watched.get(i));
            }
        }
    }

    /** Brings up to date the objects that have been reached, and those that they lead to. */
    void follow() {
        while (compared < reached.size()) {
            reached.get(compared++).refresh(this);
        }
    }

    /** Follows the arguments or the result, with which a look begins. */
    void followShown() {
        long before = work;
        if (mostItems == FEW_ITEMS) {
            room = FEW_OBJECTS;
        }
        follow();
        for (int i = 0; i < reached.size(); i++) {
            work += WORK_OF_A_SHOWN_CELL * reached.get(i).count;
        }
        shownWork += work - before;
    }

    /**
     * Ends a look, and stops watching what it has not reached. With no variables that takes no F: the
     * reader uses only what the next values lead to, and an O replaces all that a number stood for.
     */
    void end() {
        for (int i = 0; i < watched.size(); i++) {
            Watched object = watched.get(i);
            if (object.reached == look) {
                continue;
            }
            if (thread.hasVariables) {
                thread.begin('F').append(object.number);
            } else if (look - object.reached <= LOOKS_KEPT) {
                reached.add(object);
                continue;
            }
            object.forget();
            freeNumbers.add(object.number);
        }
        ArrayList<Watched> old = watched;
        watched = reached;
        reached = old;
        reached.clear();
    }
}
