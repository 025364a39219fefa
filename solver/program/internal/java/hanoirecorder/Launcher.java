package hanoirecorder;

import java.io.File;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;

/** Takes over the standard streams before any of the program's classes is loaded, and then starts it. */
public final class Launcher implements Thread.UncaughtExceptionHandler {
    private static final int OWN_ARGUMENTS = 5;
    private static final int FLUSH_MILLISECONDS = 50;
    private static final int FLUSHES_OF_A_PROMISE = 40;

    /** Is given up when the memory runs out, so that there is some for the last marks. */
    private static byte[] reserve = new byte[1 << 20];
    /** Where that happened. The error itself may have no stack trace, or be a later one of the recorder's. */
    private static int outOfMemoryLine;

    private final String file;

    private Launcher(String file) {
        this.file = file;
    }

    /**
     * The arguments are the marked file's name, a class and a method of it, whether it reports
     * its variables, the library's classes that are unsafe to read, and then the program's own.
     */
    public static void main(String[] args) throws Throwable {
        Marks.reportsVariables = Boolean.parseBoolean(args[3]);
        Shape.unsafe = " " + args[4].replace(',', ' ') + " ";
        Marks.mine();
        // A class whose initialiser runs out of stack can never be used, so none is left until a call is deep.
        Objects.requireNonNull(Cell.UNSET);
        Objects.requireNonNull(Watched.NONE);
        Objects.requireNonNull(Output.INSTANCE);
        Objects.requireNonNull(OutOfMemoryError.class); // to look it up takes memory
        System.setOut(new PrintStream(Streams.stdout(), false, "UTF-8"));
        System.setIn(new Streams.Stdin(System.in));
        Thread.setDefaultUncaughtExceptionHandler(new Launcher(args[0]));
        Runtime.getRuntime().addShutdownHook(new Thread() {
            @Override
            public void run() {
                Output.INSTANCE.end();
            }
        });
        if (File.separatorChar == '\\') {
            keepFlushing();
        }
        try {
            start(Class.forName(args[1]), args[2], Arrays.copyOfRange(args, OWN_ARGUMENTS, args.length));
        } catch (InvocationTargetException | ExceptionInInitializerError e) {
            throw e.getCause();
        }
    }

    private static void start(Class<?> type, String name, String[] args) throws ReflectiveOperationException {
        Method method;
        try {
            method = type.getDeclaredMethod(name, String[].class);
        } catch (NoSuchMethodException e) {
            method = type.getDeclaredMethod(name);
        }
        Object instance = null;
        if (!Modifier.isStatic(method.getModifiers())) {
            Constructor<?> constructor = type.getDeclaredConstructor();
            constructor.setAccessible(true);
            instance = constructor.newInstance();
        }
        method.setAccessible(true);
        method.invoke(instance, Arrays.copyOf(new Object[] {args}, method.getParameterCount()));
    }

    /** Windows ends a program without warning. */
    private static void keepFlushing() {
        Thread flusher = new Thread() {
            @Override
            public void run() {
                for (int flushes = 1; true; flushes++) {
                    LockSupport.parkNanos(FLUSH_MILLISECONDS * 1_000_000L);
                    if (flushes % FLUSHES_OF_A_PROMISE == 0) {
                        Output.INSTANCE.forgetPromises();
                    }
                    Output.INSTANCE.flush();
                }
            }
        };
        flusher.setDaemon(true);
        flusher.start();
    }

    static void ranOutOfMemory(int line) {
        if (reserve != null) {
            reserve = null;
            outOfMemoryLine = line;
        }
    }

    @Override
    public void uncaughtException(Thread thread, Throwable error) {
        if (error instanceof OutOfMemoryError) {
            ranOutOfMemory(0);
        }
        int line = 0;
        boolean inScanner = false;
        for (StackTraceElement frame : error.getStackTrace()) {
            inScanner |= "java.util.Scanner".equals(frame.getClassName());
            if (file.equals(frame.getFileName()) && !frame.getClassName().startsWith("hanoirecorder.")) {
                line = Math.max(0, frame.getLineNumber());
                break;
            }
        }
        if (error instanceof OutOfMemoryError && outOfMemoryLine > 0) {
            line = outOfMemoryLine;
        }
        if (inScanner && error.getClass() == NoSuchElementException.class) {
            Output.INSTANCE.mark(Marks.mine(), "W" + line);
        }
        String type = error.getClass().getSimpleName();
        String crash = "C" + line + Marks.SEPARATOR + type + Marks.SEPARATOR + Marks.field(messageOf(error));
        Output.INSTANCE.mark(Marks.mine(), error instanceof StackOverflowError ? "D" + line : crash);
    }

    private static String messageOf(Throwable error) {
        try {
            boolean ofLibrary = Shape.isOfLibrary(error.getClass().getMethod("getMessage").getDeclaringClass());
            return ofLibrary && error.getMessage() != null ? error.getMessage() : "";
        } catch (NoSuchMethodException e) {
            return "";
        }
    }
}
