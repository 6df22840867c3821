package dpc.host.image;

import com.android.apksig.ApkSigner;
import com.android.apksig.KeyConfig;
import com.android.apksig.apk.ApkFormatException;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyFactory;
import java.security.KeyPair;
import java.security.KeyPairGenerator;
import java.security.PrivateKey;
import java.security.Signature;
import java.security.cert.CertificateFactory;
import java.security.cert.X509Certificate;
import java.security.spec.PKCS8EncodedKeySpec;
import java.util.HexFormat;
import java.util.List;

/** The throwaway signing identities of an image. They are trusted nowhere else. */
public enum SigningKey {
  PLATFORM,
  APP,
  OTHER,
  BYSTANDER,
  KEEPER;

  /** Signature schemes 2 and 3 suffice from this level on. */
  private static final int OLDEST_API_LEVEL = 28;
  /** Every install verifies a signature, and a short RSA key is by far the quickest. */
  private static final int KEY_BITS = 1024;
  private static final int INTEGER = 2;
  private static final int BIT_STRING = 3;
  private static final int NULL = 5;
  private static final int OBJECT_ID = 6;
  private static final int UTF8_STRING = 12;
  private static final int UTC_TIME = 23;
  private static final int SEQUENCE = 48;
  private static final int SET = 49;
  private static final String RSA_WITH_SHA256 = "2a864886f70d01010b";
  private static final String COMMON_NAME = "550403";

  void generate(Path image) throws IOException, GeneralSecurityException {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("RSA");
    generator.initialize(KEY_BITS);
    KeyPair pair = generator.generateKeyPair();
    Files.write(image.resolve(this + ".pk8"), pair.getPrivate().getEncoded());
    Files.write(image.resolve(this + ".der"), certify(pair));
  }

  byte[] certificate(Path image) throws IOException {
    return Files.readAllBytes(image.resolve(this + ".der"));
  }

  /** The signer also aligns stored entries. */
  void sign(Path image, Path unsigned, Path signed) throws IOException {
    try {
      var encoded = new PKCS8EncodedKeySpec(Files.readAllBytes(image.resolve(this + ".pk8")));
      PrivateKey key = KeyFactory.getInstance("RSA").generatePrivate(encoded);
      var der = new ByteArrayInputStream(certificate(image));
      var certificate = (X509Certificate) CertificateFactory.getInstance(
        "X.509"
      ).generateCertificate(der);
      var signer = new ApkSigner.SignerConfig.Builder(
        name(),
        new KeyConfig.Jca(key),
        List.of(certificate)
      );
      Files.createDirectories(signed.getParent());
      new ApkSigner.Builder(List.of(signer.build()))
        .setInputApk(unsigned.toFile())
        .setOutputApk(signed.toFile())
        .setMinSdkVersion(OLDEST_API_LEVEL)
        .setV1SigningEnabled(false)
        .setV4SigningEnabled(false)
        .build()
        .sign();
    } catch (GeneralSecurityException | ApkFormatException failure) {
      throw new IOException("cannot sign " + signed, failure);
    }
  }

  /** The JDK has no public API that issues a certificate. */
  private byte[] certify(KeyPair pair) throws GeneralSecurityException {
    byte[] algorithm = der(SEQUENCE, objectId(RSA_WITH_SHA256), der(NULL));
    byte[] commonName = der(SEQUENCE, objectId(COMMON_NAME), text(UTF8_STRING, name()));
    byte[] subject = der(SEQUENCE, der(SET, commonName));
    byte[] validity = der(
      SEQUENCE,
      text(UTC_TIME, "200101000000Z"),
      text(UTC_TIME, "491231000000Z")
    );
    byte[] serial = der(INTEGER, new byte[] { 1 });
    byte[] body = der(
      SEQUENCE,
      serial,
      algorithm,
      subject,
      validity,
      subject,
      pair.getPublic().getEncoded()
    );
    Signature signer = Signature.getInstance("SHA256withRSA");
    signer.initSign(pair.getPrivate());
    signer.update(body);
    return der(SEQUENCE, body, algorithm, der(BIT_STRING, new byte[] { 0 }, signer.sign()));
  }

  private static byte[] objectId(String hex) {
    return der(OBJECT_ID, HexFormat.of().parseHex(hex));
  }

  private static byte[] text(int tag, String text) {
    return der(tag, text.getBytes(StandardCharsets.UTF_8));
  }

  private static byte[] der(int tag, byte[]... parts) {
    int length = 0;
    for (byte[] part : parts) length += part.length;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.write(tag);
    if (length > 0xff) out.writeBytes(new byte[] { (byte) 0x82, (byte) (length >> 8) });
    else if (length > 0x7f) out.write(0x81);
    out.write(length);
    for (byte[] part : parts) out.writeBytes(part);
    return out.toByteArray();
  }
}
