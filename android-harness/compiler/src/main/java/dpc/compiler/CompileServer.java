package dpc.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.net.URI;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.ForwardingJavaFileObject;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * Compiles probes in one JVM until its input ends. A request is a line of four fields in Base64:
 * the class path, the output folder, the class's simple name and its source. The answer is a
 * line of "errors:" and, in Base64, the errors if there are any.
 */
public final class CompileServer {

  private static final List<String> OPTIONS = List.of(
    "--release=11",
    "-g",
    "-proc:none",
    "-implicit:none"
  );
  private static final int MAX_ERRORS = 5;

  private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  /** One for each class path, since reading a jar's directory takes longer than compiling a probe. */
  private final Map<String, StandardJavaFileManager> fileManagers = new HashMap<>();
  private final Path probeApi;

  private CompileServer(Path probeApi) {
    this.probeApi = probeApi;
  }

  /** The one argument is the source folder of probe-api. */
  public static void main(String[] args) throws IOException {
    CompileServer server = new CompileServer(Path.of(args[0]));
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    for (String line = requests.readLine(); line != null; line = requests.readLine()) {
      String[] fields = Arrays.stream(line.split(" ", -1))
        .map(field -> new String(Base64.getDecoder().decode(field), UTF_8))
        .toArray(String[]::new);
      String errors = server.compile(fields[0], Path.of(fields[1]), fields[2], fields[3]);
      System.out.println("errors:" + Base64.getEncoder().encodeToString(errors.getBytes(UTF_8)));
    }
  }

  private String compile(String classPath, Path output, String name, String source)
    throws IOException {
    StandardJavaFileManager files = fileManagerFor(classPath);
    files.setLocationFromPaths(StandardLocation.CLASS_OUTPUT, List.of(output));
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    List<JavaFileObject> sources = List.of(new SourceText(name, source));
    compiler.getTask(null, new AnyVersionFiles(files), diagnostics, OPTIONS, null, sources).call();
    return diagnostics
      .getDiagnostics()
      .stream()
      .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
      .limit(MAX_ERRORS)
      .map(error -> describe(error, source))
      .collect(Collectors.joining("\n"));
  }

  private StandardJavaFileManager fileManagerFor(String classPath) throws IOException {
    StandardJavaFileManager files = fileManagers.get(classPath);
    if (files == null) {
      files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
      List<Path> jars = new ArrayList<>();
      List<Path> sources = new ArrayList<>(List.of(probeApi));
      for (String entry : classPath.split(File.pathSeparator)) {
        (entry.endsWith(".jar") ? jars : sources).add(Path.of(entry));
      }
      files.setLocationFromPaths(StandardLocation.CLASS_PATH, jars);
      files.setLocationFromPaths(StandardLocation.SOURCE_PATH, sources);
      fileManagers.put(classPath, files);
    }
    return files;
  }

  private static String describe(Diagnostic<?> error, String source) {
    String message = error.getMessage(Locale.ROOT);
    long number = error.getLineNumber();
    if (number == Diagnostic.NOPOS) return message;
    String line = source
      .lines()
      .skip(number - 1)
      .findFirst()
      .orElse("")
      .strip();
    return "line " + number + ": " + message + "\n  in: " + line;
  }

  private static final class SourceText extends SimpleJavaFileObject {

    private final String text;

    SourceText(String name, String text) {
      super(URI.create("string:///" + name + ".java"), Kind.SOURCE);
      this.text = text;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
      return text;
    }
  }

  /**
   * JDK 17 refuses the Java 21 class files of Android 16 for their version number alone, although
   * it can read their declarations.
   */
  private static final class AnyVersionFiles extends ForwardingJavaFileManager<JavaFileManager> {

    AnyVersionFiles(JavaFileManager files) {
      super(files);
    }

    @Override
    public Iterable<JavaFileObject> list(
      Location location,
      String packageName,
      Set<JavaFileObject.Kind> kinds,
      boolean recurse
    ) throws IOException {
      Iterable<JavaFileObject> listed = super.list(location, packageName, kinds, recurse);
      if (location != StandardLocation.CLASS_PATH) return listed;
      List<JavaFileObject> files = new ArrayList<>();
      listed.forEach(file -> files.add(new Java17Class(file)));
      return files;
    }

    @Override
    public String inferBinaryName(Location location, JavaFileObject file) {
      JavaFileObject original =
        file instanceof Java17Class ? ((Java17Class) file).original() : file;
      return super.inferBinaryName(location, original);
    }
  }

  private static final class Java17Class extends ForwardingJavaFileObject<JavaFileObject> {

    private static final int VERSION_OFFSET = 6;
    private static final short JAVA_17 = 61;

    Java17Class(JavaFileObject file) {
      super(file);
    }

    JavaFileObject original() {
      return fileObject;
    }

    @Override
    public InputStream openInputStream() throws IOException {
      try (InputStream input = super.openInputStream()) {
        ByteBuffer bytes = ByteBuffer.wrap(input.readAllBytes());
        if (bytes.getShort(VERSION_OFFSET) > JAVA_17) bytes.putShort(VERSION_OFFSET, JAVA_17);
        return new ByteArrayInputStream(bytes.array());
      }
    }
  }
}
