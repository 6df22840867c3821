package dpc.host.image;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.util.Collections;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import javax.xml.stream.XMLStreamException;

/** Builds the least file tree from which Android boots. */
public final class ImageBuilder {

  private static final String RESOURCES =
    "AndroidManifest\\.xml|resources\\.arsc|res/xml/.+|res/raw/.*csv";

  private final Path image;

  private ImageBuilder(Path image) {
    this.image = image;
  }

  /**
   * Takes the output folder, aapt2, the API level and its jar, and perhaps a newer jar: with that,
   * a manifest may have attributes which this release does not know, as on a device.
   */
  public static void main(String[] args)
    throws IOException, GeneralSecurityException, InterruptedException, XMLStreamException {
    Path image = Path.of(args[0]);
    ImageBuilder builder = new ImageBuilder(image);
    for (SigningKey key : SigningKey.values()) key.generate(image);
    builder.writeSkeleton();
    OwnBuild build = OwnBuild.ofThisJvm();
    Path stock = Path.of(args[3]);
    try (ZipFile jar = new ZipFile(stock.toFile())) {
      CompatConfig changes = new CompatConfig(jar, build);
      if (!changes.isEmpty()) builder.write("system/etc/compatconfig/all.xml", changes.toXml());
    }
    try (ZipFile jar = new ZipFile((build == null ? stock : build.resourcesOr(stock)).toFile())) {
      Path unsigned = image.resolve("unsigned.apk");
      copyResources(jar, unsigned);
      SigningKey.PLATFORM.sign(image, unsigned, image.resolve(ApkMaker.FRAMEWORK_RESOURCES));
      Files.delete(unsigned);
    }
    if (args.length > 4) {
      try (ZipFile newer = new ZipFile(args[4])) {
        copyResources(newer, image.resolve(ApkMaker.NEWER_RESOURCES));
      }
    }
    Apk framework = Apk.open(image.resolve(ApkMaker.FRAMEWORK_RESOURCES).toString());
    int apiLevel = Integer.parseInt(args[2]);
    Protections permissions = new Protections(framework);
    if (build != null) builder.copyPermissionFiles(build);
    boolean lacksSplits = !Files.exists(image.resolve("root/system/etc/permissions/platform.xml"));
    builder.write(
      "system/etc/permissions/dpc-host.xml",
      new PlatformConfig(apiLevel, permissions).toXml(lacksSplits)
    );
    ApkMaker maker = new ApkMaker(image, Path.of(args[1]), image.resolve("root/tmp"));
    SystemApps.writeAll(maker, apiLevel, permissions.privileged());
  }

  private void writeSkeleton() throws IOException {
    for (String folder : List.of("system", "app", "misc", "user", "user_de")) {
      Files.createDirectories(image.resolve("root/data").resolve(folder));
    }
    write("vendor/etc/public.libraries.txt", "");
    write("system/etc/selinux/plat_mac_permissions.xml", "<policy/>");
    write("vendor/etc/selinux/vendor_mac_permissions.xml", "<policy/>");
  }

  private void copyPermissionFiles(OwnBuild build) throws IOException {
    for (String kind : List.of("permissions", "sysconfig")) {
      for (String path : build.configFiles(kind)) Files.copy(build.file(path), place(path));
    }
  }

  private static void copyResources(ZipFile jar, Path apk) throws IOException {
    try (var out = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(apk)))) {
      for (ZipEntry entry : Collections.list(jar.entries())) {
        if (entry.getName().endsWith(".class") || !entry.getName().matches(RESOURCES)) continue;
        ZipEntry stored = new ZipEntry(entry.getName());
        stored.setMethod(ZipEntry.STORED);
        stored.setSize(entry.getSize());
        stored.setCrc(entry.getCrc());
        out.putNextEntry(stored);
        try (InputStream in = jar.getInputStream(entry)) {
          in.transferTo(out);
        }
      }
    }
  }

  private void write(String devicePath, String text) throws IOException {
    Files.writeString(place(devicePath), text);
  }

  private Path place(String devicePath) throws IOException {
    Path file = image.resolve("root").resolve(devicePath);
    Files.createDirectories(file.getParent());
    return file;
  }
}
