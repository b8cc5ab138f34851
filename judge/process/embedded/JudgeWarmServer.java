import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.Closeable;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Runs a program once for each input, with its classes loaded anew so that their static fields are fresh.
 * Arguments: CLASS_PATH MAIN_CLASS ARGUMENTS... Where that could differ from an ordinary run, it halts, and the
 * judge starts the program cold.
 */
public final class JudgeWarmServer {
  // The program's classes are rewritten to use these in place of FileDescriptor's, and `exit` in place of System's.
  public static FileDescriptor in;
  public static FileDescriptor out;
  public static FileDescriptor err;

  private static final Map<String, byte[]> CLASSES = new ConcurrentHashMap<>();
  private static URLClassLoader classPath;
  private static Closeable[] streams;
  private static volatile boolean exited;
  private static volatile int exitCode;

  private static final ThreadGroup THREADS = new ThreadGroup("main") {
    @Override
    public void uncaughtException(Thread thread, Throwable error) {
      if (!exited) super.uncaughtException(thread, error);
    }
  };

  /** The caller unwinds, and whatever it prints on the way is lost. */
  public static void exit(int code) throws IOException {
    end(code);
    throw new Error("exit");
  }

  private static synchronized void end(int code) throws IOException {
    if (exited) return;
    exited = true;
    exitCode = code;
    for (Closeable stream : streams) stream.close();
  }

  public static void main(String[] words) throws Exception {
    classPath = new URLClassLoader(new URL[] {new File(words[0]).toURI().toURL()});
    FileDescriptor link = new FileDescriptor();
    Field number = FileDescriptor.class.getDeclaredField("fd");
    number.setAccessible(true);
    number.setInt(link, 3);
    FileInputStream orders = new FileInputStream(link);
    FileOutputStream reports = new FileOutputStream(link);
    Properties properties = System.getProperties();
    Locale locale = Locale.getDefault();

    reports.write('!');
    do {
      System.setProperties((Properties) properties.clone());
      Locale.setDefault(locale);
      Thread.setDefaultUncaughtExceptionHandler(null);
      openStreams();
      boolean leftovers = run(words[1], Arrays.copyOfRange(words, 2, words.length));
      ByteBuffer report = ByteBuffer.allocate(32).order(ByteOrder.nativeOrder());
      reports.write(report.putLong(0, (exitCode & 255) << 8).putLong(24, leftovers ? 1 : 0).array());
    } while (orders.read() >= 0);
  }

  private static void openStreams() throws IOException {
    FileInputStream input = new FileInputStream("/dev/stdin");
    FileOutputStream output = new FileOutputStream("/dev/stdout", true);
    FileOutputStream errors = new FileOutputStream("/dev/stderr", true);
    streams = new Closeable[] {input, output, errors};
    in = input.getFD();
    out = output.getFD();
    err = errors.getFD();
    System.setIn(new BufferedInputStream(input));
    System.setOut(new PrintStream(new BufferedOutputStream(output), true));
    System.setErr(new PrintStream(new BufferedOutputStream(errors), true));
    exited = false;
    exitCode = 0;
  }

  /** Returns whether a thread of the program is still running. */
  private static boolean run(String mainClass, final String[] arguments) throws Exception {
    ClassLoader loader = new FreshLoader();
    final Method main = loader.loadClass(mainClass).getMethod("main", String[].class);
    main.setAccessible(true);
    Thread first = new Thread(THREADS, "main") {
      @Override
      public void run() {
        try {
          main.invoke(null, (Object) arguments);
        } catch (Throwable error) {
          if (!exited) exitCode = 1;
          getUncaughtExceptionHandler().uncaughtException(
              this, error instanceof InvocationTargetException ? error.getCause() : error);
        }
      }
    };
    first.setContextClassLoader(loader);
    first.start();
    int waitsAfterExit = 0;
    for (Thread thread = first; thread != null && waitsAfterExit < 10; thread = awaitedThread()) {
      thread.join(5);
      if (exited) waitsAfterExit++;
    }
    end(exitCode);
    return THREADS.activeCount() > 0;
  }

  private static Thread awaitedThread() {
    Thread[] alive = new Thread[THREADS.activeCount() + 16];
    for (int index = THREADS.enumerate(alive) - 1; index >= 0; index--) {
      if (!alive[index].isDaemon()) return alive[index];
    }
    return null;
  }

  private static final class FreshLoader extends ClassLoader {
    FreshLoader() {
      super(classPath);
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      // Kotlin's library is part of the program's jar, but is shared like Java's.
      byte[] code = name.startsWith("java.") || name.startsWith("kotlin.") ? null : codeOf(name);
      return code == null ? super.loadClass(name, resolve) : defineClass(name, code, 0, code.length);
    }
  }

  private static byte[] codeOf(String name) throws ClassNotFoundException {
    if (CLASSES.containsKey(name)) return CLASSES.get(name);
    URL file = classPath.findResource(name.replace('.', '/') + ".class");
    if (file == null) return null;
    try (InputStream stream = file.openStream()) {
      ByteArrayOutputStream code = new ByteArrayOutputStream();
      byte[] buffer = new byte[8192];
      for (int count; (count = stream.read(buffer)) > 0; ) code.write(buffer, 0, count);
      CLASSES.put(name, redirected(code.toByteArray()));
      return CLASSES.get(name);
    } catch (IOException error) {
      throw new ClassNotFoundException(name, error);
    }
  }

  /** Points the constant pool's references to System.exit and FileDescriptor's fields at this class. */
  private static byte[] redirected(byte[] code) throws IOException {
    final int text = 1, longValue = 5, doubleValue = 6, type = 7, field = 9, method = 10;
    // The size of an entry, by its tag.
    final int[] sizes = {0, 3, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3};
    ByteBuffer bytes = ByteBuffer.wrap(code);
    int count = bytes.getChar(8);
    int[] starts = new int[count];
    String[] texts = new String[count];
    int end = 10;
    for (int index = 1; index < count; index++) {
      int tag = code[end];
      starts[index] = end;
      int length = tag == text ? bytes.getChar(end + 1) : 0;
      if (tag == text) texts[index] = new String(code, end + 3, length, StandardCharsets.ISO_8859_1);
      if (tag == longValue || tag == doubleValue) index++;
      end += sizes[tag] + length;
    }
    for (int start : starts) {
      if (code[start] != field && code[start] != method) continue;
      String owner = texts[bytes.getChar(starts[bytes.getChar(start + 1)] + 1)];
      String member = texts[bytes.getChar(starts[bytes.getChar(start + 3)] + 1)];
      if (member.equals("addShutdownHook") || member.equals("inheritedChannel")) Runtime.getRuntime().halt(0);
      boolean isStream = code[start] == field && owner.equals("java/io/FileDescriptor");
      if (isStream || owner.equals("java/lang/System") && member.equals("exit")) {
        bytes.putChar(start + 1, (char) (count + 1));
      }
    }
    bytes.putChar(8, (char) (count + 2));
    ByteArrayOutputStream result = new ByteArrayOutputStream();
    DataOutputStream writer = new DataOutputStream(result);
    writer.write(code, 0, end);
    writer.writeByte(text);
    writer.writeUTF("JudgeWarmServer");
    writer.writeByte(type);
    writer.writeShort(count);
    writer.write(code, end, code.length - end);
    return result.toByteArray();
  }
}
