package dpc.build;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** Programs, digests and archives. */
final class Tools {

  /** A program ran, and refused its input. The message is what it printed. */
  static final class Refusal extends IOException {

    private static final long serialVersionUID = 1;

    Refusal(String output) {
      super(output);
    }
  }

  private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2000, 1, 1, 0, 0);

  private Tools() {}

  @SafeVarargs
  static void run(List<String>... parts) throws IOException {
    List<String> command = new ArrayList<>();
    for (List<String> part : parts) command.addAll(part);
    Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    int status = process.onExit().join().exitValue();
    if (status == 1) throw new Refusal(output.strip());
    if (status != 0) throw new IOException(
      command.get(0) + " ended with " + status + ": " + output
    );
  }

  static String sha256(List<byte[]> parts) throws NoSuchAlgorithmException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    parts.forEach(digest::update);
    return HexFormat.of().formatHex(digest.digest());
  }

  /** The entries whose names match, by name. */
  static Map<String, byte[]> unzip(Path archive, String names) throws IOException {
    Map<String, byte[]> entries = new TreeMap<>();
    try (ZipFile zip = new ZipFile(archive.toFile())) {
      for (ZipEntry entry : zip
        .stream()
        .filter(one -> one.getName().matches(names))
        .toList()) {
        entries.put(entry.getName(), zip.getInputStream(entry).readAllBytes());
      }
    }
    return entries;
  }

  /** From target 30, Android refuses an APK whose resource table is compressed. */
  static void zip(Map<String, byte[]> entries, Path archive) throws IOException {
    try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(archive))) {
      for (Map.Entry<String, byte[]> file : entries.entrySet()) {
        ZipEntry entry = new ZipEntry(file.getKey());
        entry.setTimeLocal(FIXED_TIME);
        if (file.getKey().equals("resources.arsc")) {
          CRC32 crc = new CRC32();
          crc.update(file.getValue());
          entry.setMethod(ZipEntry.STORED);
          entry.setSize(file.getValue().length);
          entry.setCrc(crc.getValue());
        }
        zip.putNextEntry(entry);
        zip.write(file.getValue());
      }
    }
  }
}
