/**
 * Runs an instrumented program many times in one JVM. The orders and the records are described in
 * ../instrumented.rs. This follows the program in its file, so it can import nothing.
 */
abstract class CurlingRuntime implements Runnable {
    static final boolean[] on = new boolean[1 << 17];
    private static final java.io.ByteArrayOutputStream output = new java.io.ByteArrayOutputStream();
    private static boolean hasStarted, isTracing;
    private static String input = "";
    private static long steps, mostSteps = Long.MAX_VALUE;

    /** Resets the static fields and calls main. A lambda would double the time to start. */
    abstract void program() throws Throwable;

    /** An Error, so that a program's own `catch (Exception e)` lets it pass. */
    private static final class Leaving extends Error {
        private static final long serialVersionUID = 1;

        Leaving(String ending) {
            super(ending, null, false, false);
        }
    }

    static int at(int node) {
        if (++steps > mostSteps) throw new Leaving("e");
        if (isTracing) print("\1r" + node + "\2");
        return on[node] ? 1 : 0;
    }

    static boolean test(int node, boolean holds) {
        if (isTracing) print("\1t" + node + (holds ? " 1\2" : " 0\2"));
        return holds;
    }

    static void show(int node, Object value) {
        if (value instanceof Character) value = (int) (Character) value;
        boolean isPlain = value instanceof Number || value instanceof Boolean;
        if (isTracing && isPlain) print("\1v" + node + " " + value + "\2");
    }

    static <T> T give(int node, T value) {
        show(node, value);
        return value;
    }

    static void use(Object value) {}

    static void exit(int status) {
        throw new Leaving(status == 0 ? "f" : "s");
    }

    private static void print(String text) {
        byte[] bytes = text.getBytes();
        output.write(bytes, 0, bytes.length);
    }

    private static String whole(java.io.Reader reader) {
        StringBuilder text = new StringBuilder();
        char[] part = new char[512];
        try {
            for (int count; (count = reader.read(part)) > 0; ) text.append(part, 0, count);
        } catch (java.io.IOException error) {
            throw new IllegalStateException(error);
        }
        return text.toString();
    }

    /** The program's main calls this first. It returns only to the runs that it begins itself. */
    static void start(CurlingRuntime runtime) {
        if (hasStarted) return;
        hasStarted = true;
        Thread deep = new Thread(null, runtime, "main", 64 << 20);
        deep.start();
        try {
            deep.join();
        } catch (InterruptedException unexpected) {
            System.exit(1);
        }
        System.exit(0);
    }

    @Override
    public void run() {
        java.io.PrintStream records = System.out;
        String[] fields = whole(new java.io.InputStreamReader(System.in)).split("\0", -1);
        isTracing = fields[0].startsWith("1");
        int mutants = 1 + 2 * Integer.parseInt(fields[0].substring(2));
        for (int mutant = mutants; mutant < fields.length - 1; mutant++) {
            java.util.Arrays.fill(on, false);
            for (String number : fields[mutant].split(" ")) {
                if (!number.isEmpty()) on[Integer.parseInt(number)] = true;
            }
            for (int input = 1; input < mutants; input += 2) {
                runOnce(Long.parseLong(fields[input]), fields[input + 1]);
            }
            records.write(output.toByteArray(), 0, output.size());
            records.flush();
            output.reset();
        }
    }

    private void runOnce(long most, String text) {
        input = text;
        System.setIn(new java.io.ByteArrayInputStream(input.getBytes()));
        System.setOut(new java.io.PrintStream(output));
        steps = 0;
        mostSteps = most;
        String ending = "f";
        try {
            program();
        } catch (Leaving leaving) {
            ending = leaving.getMessage();
        } catch (Throwable error) {
            if (isTracing) print("\1e0 " + error.getClass().getSimpleName() + "\2");
            ending = "c";
        }
        print("\3" + ending + " 0 " + steps + "\4");
    }

    /** Stands in for Scanner, which takes longer to make than a small board takes to solve. */
    static final class Scanner implements AutoCloseable {
        private final String text;
        private int at;

        Scanner(java.io.InputStream source) {
            this(source == System.in ? input.trim() : whole(new java.io.InputStreamReader(source)));
        }

        Scanner(java.io.Reader source) {
            this(whole(source).trim());
        }

        Scanner(java.io.File source) {
            throw new IllegalArgumentException();
        }

        Scanner(String source) {
            text = source + "\n";
        }

        boolean hasNextLine() {
            return at < text.length();
        }

        boolean hasNext() {
            return !text.substring(at).trim().isEmpty();
        }

        boolean hasNextInt() {
            return hasNext();
        }

        String nextLine() {
            int start = at;
            at = text.indexOf('\n', start) + 1;
            return text.substring(start, at - 1);
        }

        String next() {
            while (text.charAt(at) <= ' ') at++;
            int start = at;
            while (text.charAt(at) > ' ') at++;
            return text.substring(start, at);
        }

        int nextInt() {
            return Integer.parseInt(next());
        }

        long nextLong() {
            return nextInt();
        }

        short nextShort() {
            return (short) nextInt();
        }

        byte nextByte() {
            return (byte) nextInt();
        }

        @Override
        public void close() {}
    }
}
