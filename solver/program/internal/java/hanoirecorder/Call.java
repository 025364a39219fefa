package hanoirecorder;

import java.util.ArrayList;

/**
 * One call of the program's, from its beginning to its end.
 *
 * <p>Java cannot read a call's variables from outside, so the marked program reports each one where it is declared and
 * where it is assigned. A position is the index of a token in the source, and says which of them are in scope.
 */
public final class Call {
    /** The marked program tests this before it boxes a value for set. */
    public boolean hasVariables;

    Call caller;
    boolean hasEnded;

    private final Marks thread;
    private final String function;
    private final int defined;
    private final int callerLine;
    private final ArrayList<Variable> variables = new ArrayList<>();
    private int position;
    /** R or X, once it is known how the call ends. */
    private char ending;
    private int endLine;
    private Object result = Cell.UNSENT;

    Call(Marks thread, String function, int defined) {
        this.thread = thread;
        this.function = function;
        this.defined = defined;
        callerLine = thread.line;
        hasVariables = thread.hasVariables;
    }

    /** Adds a variable that the call has from its beginning. The name has the sign that an E gives it. */
    public Call argument(String name, Object value) {
        Variable variable = new Variable(name, 0, Integer.MAX_VALUE, value);
        if (hasVariables || variable.isArgument()) {
            variables.add(variable);
        }
        return this;
    }

    /** Adds the object that the method is called on, if there is anything to see in it. */
    public Call on(Object receiver) {
        return hasVariables && (receiver instanceof Enum || Shape.of(receiver).kind != Shape.NOT_READ) ? argument("-this", receiver) : this;
    }

    public Call entered() {
        thread.closeEnded();
        caller = thread.top;
        Heap heap = thread.beginLook('E');
        update(heap, true);
        heap.followShown();
        heap.allow(Heap.MOST_OBJECTS);
        update(heap, false);
        thread.lookAround(caller);
        StringBuilder mark = thread.begin('E').append(function);
        mark.append(Marks.SEPARATOR).append(defined).append(Marks.SEPARATOR).append(callerLine);
        for (int i = 0; i < variables.size(); i++) {
            variables.get(i).write(mark.append(Marks.SEPARATOR).append(variables.get(i).name));
        }
        if (!thread.hasVariables) {
            variables.clear(); // or they would keep objects that the program has let go of
        } else if (caller != null) {
            caller.hold(1);
        }
        thread.endLook();
        // Nothing is called from here on, so the stack cannot run out between the E and the try block that answers for its R.
        thread.top = this;
        thread.line = defined;
        thread.isPrinting = false;
        return this;
    }

    private void update(Heap heap, boolean arguments) {
        for (int i = 0; i < variables.size(); i++) {
            if (variables.get(i).isArgument() == arguments) {
                heap.update(variables.get(i), variables.get(i).current);
            }
        }
    }

    /** Counts the call in or out as a holder of its objects, so that a look need not go through all the calls that wait. */
    private void hold(int change) {
        for (int i = 0; thread.hasVariables && i < variables.size(); i++) {
            if (variables.get(i).link != null) {
                variables.get(i).link.holders += change;
            }
        }
    }

    /**
     * A lambda with no name reports to the call that made it. It may run in another call or
     * thread, or after that call has ended, and then its lines and variables are left out.
     */
    private boolean isRunning() {
        Marks mine = Marks.mine();
        mine.closeEnded();
        hasVariables &= thread.hasVariables;
        return hasVariables && mine.top == this;
    }

    /** Gives a value to a variable that is in scope from one position up to another. */
    public Call set(String name, int from, int until, Object value) {
        if (!isRunning()) {
            return this;
        }
        position = Math.max(position, from); // the rest of the statement that declares it may make a call
        for (int i = variables.size() - 1; i >= 0; i--) {
            Variable variable = variables.get(i);
            if (variable.from == from && variable.name.equals(name)) {
                variable.current = value;
                return this;
            }
        }
        variables.add(new Variable(name, from, until, value));
        return this;
    }

    /** Declares a variable that has no value yet. */
    public Call declare(String name, int from, int until) {
        return set(name, from, until, Cell.UNSET);
    }

    /** Comes before each statement, and before each test of a loop. Gives true. */
    public boolean at(int line, int position) {
        thread.line = line;
        thread.isPrinting = false;
        return !hasVariables || moveTo(line, position);
    }

    private boolean moveTo(int line, int position) {
        inLambdaAt(line, position);
        for (int i = variables.size() - 1; i >= 0; i--) {
            if (!hasVariables || !variables.get(i).isInScope(position)) {
                variables.remove(i);
            }
        }
        return true;
    }

    /** Is the same for a statement of a lambda with no name. The variables that are out of scope there will be back, and are kept. */
    public boolean inLambdaAt(int line, int position) {
        Marks.at(line);
        if (hasVariables && isRunning()) {
            this.position = position;
            Heap heap = thread.beginLook('S');
            if (thread.hasVariables) {
                sendVariables(heap);
                thread.lookAround(null);
                thread.begin('S').append(line).append(Marks.SEPARATOR).append(0);
            }
            thread.endLook();
        }
        return true;
    }

    /** Sends the variables that have changed. Those that leave come first, since one that arrives may have the same name. */
    void sendVariables(Heap heap) {
        heap.work += 2 * variables.size();
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            if (variable.value != Cell.UNSENT && !variable.isInScope(position)) {
                variable.value = Cell.UNSENT;
                variable.link = null;
                beginChange(variable).append(Marks.SEPARATOR);
            }
        }
        for (int i = 0; i < variables.size(); i++) {
            Variable variable = variables.get(i);
            if (variable.isInScope(position) && heap.update(variable, variable.current)) {
                variable.write(beginChange(variable));
            }
        }
    }

    private StringBuilder beginChange(Variable variable) {
        return thread.begin('V').append(0).append(Marks.SEPARATOR).append(variable.name);
    }

    public void returns(int line) {
        returns(line, Cell.UNSENT);
    }

    public void returns(int line, Object value) {
        ending = 'R';
        endLine = line;
        result = value;
    }

    /** An exception passes through the call. */
    public void cut(Throwable error) {
        if (error instanceof OutOfMemoryError) {
            Launcher.ranOutOfMemory(thread.line);
        }
        ending = 'X';
        endLine = thread.line;
        result = Cell.UNSENT;
    }

    /** The call ends: at its last line and position, unless it has said otherwise. */
    public void leave(int lastLine, int lastPosition) {
        try {
            if (ending == 0) {
                returns(lastLine);
                position = lastPosition;
            }
            thread.closeEnded();
            markEnd();
            thread.top = caller;
        } finally {
            hasEnded = true;
            thread.line = callerLine;
            thread.isPrinting = false;
        }
        variables.clear(); // a lambda may keep the call for long after
        result = null;
    }

    private void markEnd() {
        Heap heap = thread.beginLook(ending);
        Cell value = new Cell();
        heap.update(value, result);
        heap.followShown();
        if (thread.hasVariables) {
            heap.allow(Heap.MOST_OBJECTS);
            sendVariables(heap);
        }
        thread.lookAround(null);
        StringBuilder mark = thread.begin(ending).append(endLine);
        if (result != Cell.UNSENT) {
            value.write(mark);
        }
        if (caller != null) {
            caller.hold(-1);
        }
        thread.endLook();
    }

    /** A lambda declares no type, so its value passes through one of these, and keeps the type that it has. */
    public <T> T passes(int line, T value) {
        returns(line, value);
        return value;
    }

    public boolean passes(int line, boolean value) {
        returns(line, value);
        return value;
    }

    public byte passes(int line, byte value) {
        returns(line, value);
        return value;
    }

    public short passes(int line, short value) {
        returns(line, value);
        return value;
    }

    public char passes(int line, char value) {
        returns(line, value);
        return value;
    }

    public int passes(int line, int value) {
        returns(line, value);
        return value;
    }

    public long passes(int line, long value) {
        returns(line, value);
        return value;
    }

    public float passes(int line, float value) {
        returns(line, value);
        return value;
    }

    public double passes(int line, double value) {
        returns(line, value);
        return value;
    }

    /** The value of an assignment passes through one of these. After i++ that is not the value that the variable has now. */
    public <T> T assigns(T value, String name, int from, int until, Object now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public boolean assigns(boolean value, String name, int from, int until, boolean now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public byte assigns(byte value, String name, int from, int until, byte now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public short assigns(short value, String name, int from, int until, short now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public char assigns(char value, String name, int from, int until, char now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public int assigns(int value, String name, int from, int until, int now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public long assigns(long value, String name, int from, int until, long now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public float assigns(float value, String name, int from, int until, float now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }

    public double assigns(double value, String name, int from, int until, double now) {
        if (hasVariables) {
            set(name, from, until, now);
        }
        return value;
    }
}
