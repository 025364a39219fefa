package hanoirecorder;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FileOutputStream;
import java.io.FileWriter;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.NoSuchElementException;
import java.util.Scanner;

/** The streams and writers that a marked program is given in place of its own. */
public final class Streams {
    private Streams() {
    }

    /** Stands for a stream on standard output. */
    public static FileOutputStream stdout() {
        return new Stdout();
    }

    public static BufferedWriter watch(BufferedWriter writer) {
        return new Watched(writer);
    }

    public static PrintWriter watch(PrintWriter writer) {
        return new PrintWriter(new Watched(writer));
    }

    /** Lets a read whose line is thrown away go on at the end of the input, as if a key had been pressed. */
    public static void pause(NoSuchElementException failure) {
        StackTraceElement[] frames = failure.getStackTrace();
        if (!Stdin.ended || frames.length == 0 || !"java.util.Scanner".equals(frames[0].getClassName())) {
            throw failure;
        }
        noteEnd();
        Output.INSTANCE.mark(Marks.mine(), "P");
    }

    /** Is given a scanner, or something else of the same name, that is about to look for a word. */
    public static <T> T readingWord(T reader) {
        if (Stdin.isExhausted(reader) && !((Scanner) reader).hasNext()) {
            noteEnd();
        }
        return reader;
    }

    /** Is the same for a line. */
    public static <T> T readingLine(T reader) {
        if (Stdin.isExhausted(reader) && !((Scanner) reader).hasNextLine()) {
            noteEnd();
        }
        return reader;
    }

    private static void noteEnd() {
        Output.INSTANCE.mark(Marks.mine(), "W" + Marks.mine().line);
        Output.INSTANCE.flush(); // so that a loop of such reads is soon stopped
    }

    /** Is a stream on a contest's output file. What is written to it goes among the marks as well. */
    public static final class SavedBytes extends FileOutputStream {
        public SavedBytes(String name) throws FileNotFoundException {
            super(name);
        }

        public SavedBytes(String name, boolean appends) throws FileNotFoundException {
            super(name, appends);
        }

        public SavedBytes(File file) throws FileNotFoundException {
            super(file);
        }

        public SavedBytes(File file, boolean appends) throws FileNotFoundException {
            super(file, appends);
        }

        @Override
        public void write(int oneByte) throws IOException {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes) throws IOException {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int first, int count) throws IOException {
            super.write(bytes, first, count);
            Output.INSTANCE.print(bytes, first, count, true);
        }
    }

    /** Is the same for a FileWriter, whose text reaches the file only when it is flushed. */
    public static final class SavedText extends FileWriter {
        private final Writer writer;

        public SavedText(String name) throws IOException {
            this(new File(name), false);
        }

        public SavedText(String name, boolean appends) throws IOException {
            this(new File(name), appends);
        }

        public SavedText(File file) throws IOException {
            this(file, false);
        }

        public SavedText(File file, boolean appends) throws IOException {
            super(file, appends);
            super.close(); // a FileWriter cannot be given a stream, so another writer does its work
            writer = new Watched(new OutputStreamWriter(new SavedBytes(file, true), StandardCharsets.UTF_8));
        }

        @Override
        public void write(int character) throws IOException {
            writer.write(character);
        }

        @Override
        public void write(char[] characters, int first, int count) throws IOException {
            writer.write(characters, first, count);
        }

        @Override
        public void write(String text, int first, int count) throws IOException {
            writer.write(text, first, count);
        }

        @Override
        public Writer append(CharSequence text) throws IOException {
            write(String.valueOf(text));
            return this;
        }

        @Override
        public void flush() throws IOException {
            writer.flush();
        }

        @Override
        public void close() throws IOException {
            writer.close();
        }
    }

    private static final class Stdout extends FileOutputStream {
        Stdout() {
            super(FileDescriptor.out);
        }

        @Override
        public void write(int oneByte) {
            write(new byte[] {(byte) oneByte});
        }

        @Override
        public void write(byte[] bytes) {
            write(bytes, 0, bytes.length);
        }

        @Override
        public void write(byte[] bytes, int first, int count) {
            Output.INSTANCE.print(bytes, first, count, false);
        }

        @Override
        public void close() {
            // The marks still need it.
        }
    }

    /** Promises all that goes into a writer. It has no use for a buffer of its own. */
    private static final class Watched extends BufferedWriter {
        private final Writer writer;

        Watched(Writer writer) {
            super(writer, 1);
            this.writer = writer;
        }

        @Override
        public void write(int character) throws IOException {
            write(String.valueOf((char) character));
        }

        @Override
        public void write(char[] characters, int first, int count) throws IOException {
            write(new String(characters, first, count));
        }

        @Override
        public void write(String text, int first, int count) throws IOException {
            Marks thread = Marks.mine();
            boolean promised = thread.promising;
            if (!promised) {
                Output.INSTANCE.promise(thread, text.substring(first, first + count));
            }
            thread.promising = true;
            try {
                writer.write(text, first, count);
            } finally {
                thread.promising = promised;
            }
        }

        @Override
        public void flush() throws IOException {
            writer.flush();
            Output.INSTANCE.forgetPromises(); // any that are left went elsewhere
        }

        @Override
        public void close() throws IOException {
            writer.close();
            Output.INSTANCE.forgetPromises();
        }
    }

    /** Says when the program reads past the end. */
    static final class Stdin extends FilterInputStream {
        private static volatile boolean ended;
        /** The scanner that began a read last, and the one whose read met the end. */
        private static Object reading;
        private static Object exhausted;
        private boolean inWord;

        Stdin(InputStream stream) {
            super(stream);
        }

        /** Notes who is about to read, and says whether that is a scanner which has met the end before. */
        static boolean isExhausted(Object reader) {
            reading = reader;
            return reader == exhausted && reader instanceof Scanner;
        }

        @Override
        public int read() throws IOException {
            return noted(in.read());
        }

        @Override
        public int read(byte[] bytes, int first, int most) throws IOException {
            int count = in.read(bytes, first, most);
            if (count != 0) {
                noted(count < 0 ? count : bytes[first + count - 1] & 0xFF);
            }
            return count;
        }

        /** The end also ends a last word that has no line break after it. That read did not fail. */
        private int noted(int last) {
            if (last < 0 && !inWord) {
                noteEnd();
            }
            if (last < 0) {
                ended = true;
                exhausted = reading;
            }
            inWord = last > ' ';
            return last;
        }
    }
}
