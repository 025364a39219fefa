package hanoirecorder;

/** A variable of a call. The call tells it of each new value, and the reader hears of that at the next look. */
final class Variable extends Cell {
    /** It has the sign that the marks give it. */
    final String name;
    /** It is in scope from one position in the source up to another. */
    final int from;
    final int until;
    Object current;

    Variable(String name, int from, int until, Object current) {
        this.name = name;
        this.from = from;
        this.until = until;
        this.current = current;
    }

    boolean isInScope(int position) {
        return from <= position && position < until;
    }

    boolean isArgument() {
        return name.charAt(0) != '-' && name.charAt(0) != '^';
    }
}
