package hanoirecorder;

import java.util.Arrays;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Runs javac on the learner's text and then on the marked copy. Most of javac's time goes on starting, which this does once. */
public final class Compiler {
    private static final int FIRST_FAILS = 10;

    private Compiler() {
    }

    /** The arguments are those of the two runs, with "--" between them. */
    public static void main(String[] args) {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        int gap = Arrays.asList(args).indexOf("--");
        if (javac.run(null, null, null, Arrays.copyOfRange(args, 0, gap)) != 0) {
            System.exit(FIRST_FAILS);
        }
        System.exit(javac.run(null, null, null, Arrays.copyOfRange(args, gap + 1, args.length)));
    }
}
