package hanoirecorder;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac on the learner's text and then on the marked copy. Most of javac's time goes on starting, which this does once. */
public final class Compiler {
    private static final int FIRST_FAILS = 10;

    private Compiler() {
    }

    /**
     * The arguments are those for the learner's text, for the marked copy and for an empty program, with "--" between them.
     * The last is compiled only if the first fails, to show that the fault is in the text.
     */
    public static void main(String[] args) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        int firstGap = Arrays.asList(args).indexOf("--");
        int lastGap = Arrays.asList(args).lastIndexOf("--");
        int first = javac.run(null, null, null, Arrays.copyOfRange(args, 0, firstGap));
        if (first == 0) {
            System.exit(javac.run(null, null, null, Arrays.copyOfRange(args, firstGap + 1, lastGap)));
        }
        if (first != 1) { // javac itself has failed
            System.exit(first);
        }
        int status = javac.run(null, null, new ByteArrayOutputStream(), Arrays.copyOfRange(args, lastGap + 1, args.length));
        System.exit(status == 0 ? FIRST_FAILS : status);
    }
}
