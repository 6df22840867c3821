import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Fetches the Gradle that a gradle-wrapper.properties names, once, and runs it. The first argument
 * is that file, and the rest are Gradle's.
 */
public final class Wrapper {

  private static final int NETWORK_TIMEOUT_MS = 60_000;

  private Wrapper() {}

  public static void main(String[] args) throws Exception {
    Properties pinned = new Properties();
    try (InputStream file = Files.newInputStream(Path.of(args[0]))) {
      pinned.load(file);
    }
    String url = pinned.getProperty("distributionUrl");
    String digest = pinned.getProperty("distributionSha256Sum");
    Path home = userHome().resolve("wrapper/dists").resolve(digest);
    try {
      if (!Files.exists(home)) install(url, digest, home);
    } catch (IOException failure) {
      System.err.println("Could not fetch " + url + ": " + failure);
      System.err.println("Check the network, or install that Gradle and put it on the PATH.");
      System.exit(1);
    }
    boolean isWindows = System.getProperty("os.name").startsWith("Windows");
    Path script = home.resolve(isWindows ? "bin/gradle.bat" : "bin/gradle");
    List<String> command = new ArrayList<>(List.of(args));
    command.set(0, script.toString());
    Process gradle = new ProcessBuilder(command).inheritIO().start();
    Runtime.getRuntime().addShutdownHook(new Thread(gradle::destroy));
    System.exit(gradle.waitFor());
  }

  private static Path userHome() {
    String chosen = System.getenv("GRADLE_USER_HOME");
    return chosen != null ? Path.of(chosen) : Path.of(System.getProperty("user.home"), ".gradle");
  }

  /** The folder appears whole or not at all. */
  private static void install(String url, String digest, Path home)
    throws IOException, NoSuchAlgorithmException {
    Path draft = Files.createTempDirectory(Files.createDirectories(home.getParent()), "draft-");
    try {
      Path zip = draft.resolve("gradle.zip");
      String actual = download(url, zip);
      if (!actual.equals(digest)) {
        throw new IOException("its SHA-256 is " + actual + ", not the pinned " + digest);
      }
      Path unpacked = draft.resolve("gradle");
      unpack(zip, unpacked);
      unpacked.resolve("bin/gradle").toFile().setExecutable(true);
      if (!Files.exists(home)) Files.move(unpacked, home, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      try (Stream<Path> left = Files.walk(draft)) {
        left.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  private static String download(String url, Path file)
    throws IOException, NoSuchAlgorithmException {
    URLConnection connection = URI.create(url).toURL().openConnection();
    connection.setConnectTimeout(NETWORK_TIMEOUT_MS);
    connection.setReadTimeout(NETWORK_TIMEOUT_MS);
    MessageDigest sha256 = MessageDigest.getInstance("SHA-256");
    try (
      InputStream body = new DigestInputStream(connection.getInputStream(), sha256);
      OutputStream copy = Files.newOutputStream(file)
    ) {
      body.transferTo(copy);
    }
    return HexFormat.of().formatHex(sha256.digest());
  }

  /** Leaves out the one folder at the top of the archive. */
  private static void unpack(Path archive, Path folder) throws IOException {
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : zip
        .stream()
        .filter(one -> !one.isDirectory())
        .toList()) {
        Path file = folder.resolve(entry.getName().substring(entry.getName().indexOf('/') + 1));
        Files.createDirectories(file.getParent());
        Files.copy(zip.getInputStream(entry), file);
      }
    }
  }
}
