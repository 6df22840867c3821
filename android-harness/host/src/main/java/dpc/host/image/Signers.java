package dpc.host.image;

import com.android.apksig.apk.ApkFormatException;
import com.android.apksig.apk.ApkSigningBlockNotFoundException;
import com.android.apksig.apk.ApkUtils;
import com.android.apksig.util.DataSource;
import com.android.apksig.util.DataSources;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.security.cert.Certificate;
import java.security.cert.CertificateFactory;
import java.util.Collections;
import java.util.HexFormat;
import java.util.Set;
import java.util.TreeSet;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads who has signed an APK. Like Android on its own partitions, it does not verify that. */
final class Signers {

  /** The ids of the signature schemes v2, v3 and v3.1 in a signing block. */
  private static final Set<Integer> SCHEMES = Set.of(0x7109871a, 0xf05368c0, 0x1b93ad61);
  /** A block ends with its size and a magic word. */
  private static final int FOOTER_BYTES = 24;

  private Signers() {}

  /** The digests of their certificates. Empty if it is not signed. */
  static Set<String> of(String apk)
    throws IOException, GeneralSecurityException, ApkFormatException {
    try (RandomAccessFile file = new RandomAccessFile(apk, "r")) {
      DataSource block = ApkUtils.findApkSigningBlock(DataSources.asDataSource(file)).getContents();
      int size = (int) block.size() - Long.BYTES - FOOTER_BYTES;
      Set<String> signers = inBlock(block.getByteBuffer(Long.BYTES, size));
      if (!signers.isEmpty()) return signers;
    } catch (ApkSigningBlockNotFoundException signedAsAJarOrNotAtAll) {
      return inJar(apk);
    }
    return inJar(apk);
  }

  private static Set<String> inBlock(ByteBuffer pairs) throws GeneralSecurityException {
    Set<String> signers = new TreeSet<>();
    while (pairs.order(ByteOrder.LITTLE_ENDIAN).hasRemaining()) {
      ByteBuffer pair = take(pairs, (int) pairs.getLong());
      if (!SCHEMES.contains(pair.getInt())) continue;
      for (ByteBuffer all = next(pair); all.hasRemaining(); ) {
        ByteBuffer signed = next(next(all));
        // The digests of the content come before the certificates.
        next(signed);
        signers.add(digestOf(next(next(signed))));
      }
    }
    return signers;
  }

  private static Set<String> inJar(String apk) throws IOException, GeneralSecurityException {
    Set<String> signers = new TreeSet<>();
    CertificateFactory factory = CertificateFactory.getInstance("X.509");
    try (ZipFile zip = new ZipFile(apk)) {
      for (ZipEntry entry : Collections.list(zip.entries())) {
        if (!entry.getName().matches("META-INF/[^/]+\\.(RSA|DSA|EC)")) continue;
        for (Certificate one : factory.generateCertificates(zip.getInputStream(entry))) {
          signers.add(digestOf(ByteBuffer.wrap(one.getEncoded())));
        }
      }
    }
    return signers;
  }

  private static ByteBuffer next(ByteBuffer from) {
    return take(from, from.getInt());
  }

  private static ByteBuffer take(ByteBuffer from, int size) {
    ByteBuffer part = from.slice(from.position(), size).order(ByteOrder.LITTLE_ENDIAN);
    from.position(from.position() + size);
    return part;
  }

  private static String digestOf(ByteBuffer certificate) throws GeneralSecurityException {
    MessageDigest digest = MessageDigest.getInstance("SHA-256");
    digest.update(certificate);
    return HexFormat.of().formatHex(digest.digest());
  }
}
