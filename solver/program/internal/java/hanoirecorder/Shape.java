package hanoirecorder;

import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * How the objects of one class are read.
 *
 * <p>Those of the program's classes are read by their fields. Those of the library's are read through their
 * methods, and only if the class is listed here as one that holds its own items: a wrapper or a
 * view may ask a collection or a comparator of the program's. All other objects are not read at all.
 */
final class Shape {
    static final char NOT_READ = 0;

    /** The classes below that this program makes unsafe to read, between spaces. */
    static String unsafe = "";

    private static final String READABLE = " ArrayList ArrayList$SubList Arrays$ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue"
        + " HashSet LinkedHashSet TreeSet RegularEnumSet JumboEnumSet HashMap LinkedHashMap TreeMap Hashtable IdentityHashMap EnumMap"
        + " HashMap$KeySet HashMap$Values HashMap$EntrySet TreeMap$KeySet TreeMap$Values TreeMap$EntrySet"
        + " LinkedHashMap$LinkedKeySet LinkedHashMap$LinkedValues LinkedHashMap$LinkedEntrySet"
        + " HashMap$Node HashMap$TreeNode LinkedHashMap$Entry TreeMap$Entry KeyValueHolder"
        + " AbstractMap$SimpleEntry AbstractMap$SimpleImmutableEntry"
        + " Collections$EmptyList Collections$EmptySet Collections$EmptyMap Collections$CopiesList"
        + " Collections$SingletonList Collections$SingletonSet Collections$SingletonMap"
        + " ImmutableCollections$List12 ImmutableCollections$ListN ImmutableCollections$SubList ImmutableCollections$Set12"
        + " ImmutableCollections$SetN ImmutableCollections$Map1 ImmutableCollections$MapN"
        + " ConcurrentHashMap ConcurrentHashMap$KeySetView ConcurrentSkipListMap ConcurrentLinkedQueue ConcurrentLinkedDeque"
        + " CopyOnWriteArrayList CopyOnWriteArraySet ArrayBlockingQueue LinkedBlockingQueue LinkedBlockingDeque"
        + " StringBuilder StringBuffer AtomicInteger AtomicLong AtomicBoolean AtomicReference ";

    /** A subclass of a collection that has a method with one of these names might be asked for its items. */
    private static final List<String> READING_METHODS =
        Arrays.asList("size", "isEmpty", "get", "iterator", "listIterator", "entrySet", "keySet", "spliterator");

    private static final ClassValue<Shape> OF_CLASS = new ClassValue<Shape>() {
        @Override
        protected Shape computeValue(Class<?> type) {
            return new Shape(type);
        }
    };

    /** The kind that an O mark gives, or NOT_READ. */
    final char kind;
    /** It is empty for a lambda or an anonymous class. */
    final String name;
    final List<Field> fields = new ArrayList<>();
    final List<Cell.Written> fieldNames = new ArrayList<>();
    /** Going through its items means going through all the buckets of a hash table. */
    final boolean isHashed;

    private Shape(Class<?> type) {
        boolean isOurs = type.getName().startsWith("hanoirecorder."); // a stream that stands for one of the library's
        name = type.isSynthetic() ? "" : (isOurs ? type.getSuperclass() : type).getSimpleName();
        Class<?> base = type;
        while (!base.isArray() && !isOfLibrary(base)) {
            base = base.getSuperclass();
        }
        String listed = base.getName().substring(base.getName().lastIndexOf('.') + 1);
        kind = isOurs || type.isSynthetic() || base == Enum.class ? NOT_READ : kindOf(type, base, " " + listed + " ");
        isHashed = kind != 'r' && kind != 't' && !listed.startsWith("Linked") && (listed.contains("HashMap") || listed.equals("HashSet"));
    }

    static Shape of(Object value) {
        return OF_CLASS.get(value.getClass());
    }

    static boolean isOfLibrary(Class<?> type) {
        return type.getClassLoader() != Shape.class.getClassLoader();
    }

    private char kindOf(Class<?> type, Class<?> base, String listed) {
        if (type.isArray()) {
            return 'l';
        }
        try {
            addFields(type, base);
            if (!fields.isEmpty()) {
                return 'r';
            }
            return READABLE.contains(listed) && !unsafe.contains(listed) && !overridesReading(type, base) ? kindInLibrary(base) : NOT_READ;
        } catch (NoClassDefFoundError e) { // the type of a member, which the program may never need
            return NOT_READ;
        }
    }

    private void addFields(Class<?> type, Class<?> base) {
        if (type == base) {
            return;
        }
        addFields(type.getSuperclass(), base);
        for (Field field : type.getDeclaredFields()) {
            if (!field.isSynthetic() && !Modifier.isStatic(field.getModifiers())) {
                field.setAccessible(true);
                fields.add(field);
                fieldNames.add(new Cell.Written("w" + field.getName()));
            }
        }
    }

    private static boolean overridesReading(Class<?> type, Class<?> base) {
        for (Class<?> own = type; own != base; own = own.getSuperclass()) {
            for (Method method : own.getDeclaredMethods()) {
                if (READING_METHODS.contains(method.getName()) || Map.Entry.class.isAssignableFrom(base)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static char kindInLibrary(Class<?> type) {
        if (Collection.class.isAssignableFrom(type)) {
            return Set.class.isAssignableFrom(type) ? 'e' : 'l';
        }
        if (Map.class.isAssignableFrom(type)) {
            return 'm';
        }
        return Map.Entry.class.isAssignableFrom(type) ? 't' : 'x';
    }
}
