package hanoirecorder;

import java.math.BigDecimal;
import java.math.BigInteger;

/** What the reader takes a variable, an item or a field to hold. */
class Cell {
    static final Written UNSET = new Written("u");
    static final Written UNREADABLE = new Written("o?");
    /** No value is the same as this, so a cell that holds it is sent at the next look. */
    static final Written UNSENT = new Written("");

    private static final int MOST_CHARACTERS = 200;
    private static final int MOST_DIGITS = 1000;

    Object value = UNSENT;
    /** The object that the value is, or null if it is written in place. */
    Watched link;

    /** A value that is none of the program's, and is already written as the field of a mark. */
    static final class Written {
        final String text;

        Written(String text) {
            this.text = text;
        }
    }

    /** A number is boxed afresh each time that it is read, so it is compared by its value. */
    final boolean holds(Object other) {
        return value == other || link == null && other != null && isScalar(other) && other.equals(value);
    }

    /** These classes are final, so their equals and toString are the library's. */
    static boolean isScalar(Object value) {
        return value instanceof Integer || value instanceof String || value instanceof Character || value instanceof Boolean
            || value instanceof Long || value instanceof Double || value instanceof Float || value instanceof Short
            || value instanceof Byte;
    }

    /** Adds the value to a mark. */
    final void write(StringBuilder out) {
        out.append(Marks.SEPARATOR);
        if (link != null) {
            out.append('@').append(link.number);
        } else if (value instanceof Integer) {
            out.append('n').append(((Integer) value).intValue());
        } else if (value instanceof Written) {
            out.append(((Written) value).text);
        } else if (value == null) {
            out.append("znull");
        } else if (value instanceof String) {
            writeString(out, (String) value);
        } else if (value instanceof Character) {
            out.append('c').append(Marks.field(value.toString()));
        } else if (value instanceof Boolean) {
            out.append('b').append(value.toString());
        } else if (value instanceof Enum) {
            out.append('w').append(((Enum<?>) value).name());
        } else if (isScalar(value) || value.getClass() == BigInteger.class || value.getClass() == BigDecimal.class) {
            writeNumber(out, value.toString());
        } else {
            String name = Shape.of(value).name;
            out.append(name.isEmpty() ? "o?" : "o<" + name + ">");
        }
    }

    private static void writeString(StringBuilder out, String text) {
        if (text.length() <= MOST_CHARACTERS) {
            out.append('s').append(Marks.field(text));
            return;
        }
        boolean splitsPair = Character.isHighSurrogate(text.charAt(MOST_CHARACTERS - 1));
        out.append('t').append(Marks.field(text.substring(0, splitsPair ? MOST_CHARACTERS - 1 : MOST_CHARACTERS)));
    }

    private static void writeNumber(StringBuilder out, String digits) {
        if (digits.length() <= MOST_DIGITS) {
            out.append('n').append(digits);
        } else {
            out.append('o').append(digits, 0, MOST_CHARACTERS).append((char) 0x2026);
        }
    }

    /** Returns the work of sending the value, here and in the reader. All the digits of a number are worked out. */
    final int cost() {
        return 25 + (value != null && value.getClass() == BigInteger.class ? ((BigInteger) value).bitLength() : 0);
    }

    /** Returns as much of a text as decides what is written of it. */
    static String beginning(CharSequence text) {
        return text.subSequence(0, Math.min(text.length(), MOST_CHARACTERS + 1)).toString();
    }
}
