import java.io.*;
import java.lang.management.*;
import java.lang.reflect.*;
import java.net.URI;
import java.nio.file.*;
import java.util.*;
import javax.tools.*;

/** Compiles and runs edited copies of a program in one JVM. See mod.rs. */
public class Harness {
    static final Map<String, ByteArrayOutputStream> classes = new TreeMap<>();
    static volatile boolean hasFailed;

    public static void main(String[] arguments) throws Exception {
        byte[] file = Files.readAllBytes(Paths.get(System.getenv("CURLING_COPIES")));
        String[] copies = new String(file, "UTF-8").split("\0");
        String[] orders = System.getenv("CURLING_EDITS").split(" ");
        List<String> edits = Arrays.asList(orders).subList(1, orders.length);
        ByteArrayOutputStream input = new ByteArrayOutputStream();
        for (int next; (next = System.in.read()) >= 0; ) input.write(next);

        compile(edits, copies);
        PrintStream report = System.out;
        for (String edit : edits) {
            ByteArrayOutputStream output = new ByteArrayOutputStream();
            System.setIn(new ByteArrayInputStream(input.toByteArray()));
            System.setOut(new PrintStream(output));
            long used = run(entryPoint("edit" + edit + "."), Long.parseLong(orders[0]));
            report.write(output.toByteArray(), 0, Math.min(output.size(), 1000));
            report.print("\2" + edit + " " + used + "\3");
            report.flush();
        }
        Runtime.getRuntime().halt(0);
    }

    /** Compiles all the copies together, each in its own package, dropping those with errors. */
    static void compile(List<String> edits, String[] copies) {
        List<JavaFileObject> sources = new ArrayList<>();
        for (String edit : edits) {
            String copy = copies[Integer.parseInt(edit)].replaceFirst("(?m)^\\s*package .*;", "");
            sources.add(new SimpleJavaFileObject(URI.create("copy:/" + edit), JavaFileObject.Kind.SOURCE) {
                @Override public CharSequence getCharContent(boolean isLenient) {
                    return "package edit" + edit + ";" + copy;
                }

                @Override public boolean isNameCompatible(String name, Kind kind) {
                    return !name.endsWith("-info");
                }
            });
        }
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        JavaFileManager files = compiler.getStandardFileManager(null, null, null);
        JavaFileManager memory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override public JavaFileObject getJavaFileForOutput(
                    Location place, String name, JavaFileObject.Kind kind, FileObject source) {
                return new SimpleJavaFileObject(URI.create("class:/" + classes.size()), kind) {
                    @Override public OutputStream openOutputStream() {
                        classes.put(name, new ByteArrayOutputStream());
                        return classes.get(name);
                    }
                };
            }
        };
        List<String> options = Arrays.asList(
                "-nowarn", "-proc:none", "-g:none", "-Xmaxerrs", "100000", "-XDshould-stop.ifError=FLOW");
        for (boolean isAgain = true; isAgain && !sources.isEmpty(); ) {
            Set<JavaFileObject> broken = new HashSet<>();
            DiagnosticListener<JavaFileObject> listener = message -> {
                if (message.getKind() == Diagnostic.Kind.ERROR) broken.add(message.getSource());
            };
            compiler.getTask(new StringWriter(), memory, listener, options, null, sources).call();
            isAgain = sources.removeAll(broken);
        }
    }

    /** The main method in a package, of a public class for choice, or null. */
    static Method entryPoint(String prefix) {
        ClassLoader loader = new ClassLoader() {
            @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!classes.containsKey(name)) throw new ClassNotFoundException(name);
                byte[] code = classes.get(name).toByteArray();
                return defineClass(name, code, 0, code.length);
            }
        };
        Method found = null;
        for (String name : classes.keySet()) {
            try {
                if (!name.startsWith(prefix)) continue;
                Class<?> type = loader.loadClass(name);
                if (found == null || Modifier.isPublic(type.getModifiers())) {
                    found = type.getDeclaredMethod("main", String[].class);
                    found.setAccessible(true);
                }
            } catch (ReflectiveOperationException | LinkageError absent) {
                continue;
            }
        }
        return found;
    }

    /** The milliseconds used, or -1. Every loop of a copy stops once it is interrupted. */
    @SuppressWarnings("deprecation")
    static long run(Method main, long limit) throws InterruptedException {
        if (main == null) return -1;
        hasFailed = false;
        ThreadGroup group = new ThreadGroup("copy") {
            @Override public void uncaughtException(Thread thread, Throwable error) {
                hasFailed |= !"exit".equals(error.getMessage());
            }
        };
        new Thread(group, () -> {
            try {
                main.invoke(null, (Object) new String[0]);
            } catch (ReflectiveOperationException | LinkageError error) {
                group.uncaughtException(null, error.getCause() == null ? error : error.getCause());
            }
        }, "main", 4 << 20).start();

        long used = 0;
        for (Thread[] running = new Thread[1]; group.enumerate(running) > 0; running[0].join(2)) {
            long nanoseconds = ManagementFactory.getThreadMXBean().getThreadCpuTime(running[0].getId());
            used = Math.max(used, nanoseconds / 1000000);
            if (used > limit + 500) Runtime.getRuntime().halt(1);
            if (used > limit) group.interrupt();
        }
        return hasFailed || used > limit ? -1 : used;
    }
}
