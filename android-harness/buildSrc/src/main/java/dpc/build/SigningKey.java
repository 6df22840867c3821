package dpc.build;

import com.android.apksig.ApkSigner;
import com.android.apksig.KeyConfig;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.PrivateKey;
import java.security.cert.X509Certificate;
import java.util.List;

/** A key that is made on first use and stays on this machine. */
public record SigningKey(File store) implements Serializable {
  public static final String ALIAS = "key";
  /** A key store must have one. The folder's permissions are what protects the key. */
  public static final String PASSWORD = "harness";

  void makeIfMissing() throws IOException {
    if (store.exists()) return;
    Path folder = Files.createDirectories(store.toPath().getParent());
    String name = store.getName().replace(".p12", "");
    Path draft = Files.createTempDirectory(folder, name).resolve("key.p12");
    String keytool = Path.of(System.getProperty("java.home"), "bin", "keytool").toString();
    Tools.run(
      List.of(keytool, "-genkeypair", "-keyalg", "RSA", "-keysize", "2048", "-validity", "10000"),
      List.of("-alias", ALIAS, "-dname", "CN=dpc " + name),
      List.of("-keystore", draft.toString(), "-storepass", PASSWORD)
    );
    draft.toFile().setReadable(false, false);
    draft.toFile().setReadable(true, true);
    Files.move(draft, store.toPath());
    Files.delete(draft.getParent());
  }

  /** As {@code android:knownCerts} takes it. */
  public String certificateDigest() throws IOException, GeneralSecurityException {
    return Tools.sha256(List.of(load().getCertificate(ALIAS).getEncoded()));
  }

  ApkSigner.SignerConfig signer() throws IOException, GeneralSecurityException {
    KeyStore keys = load();
    KeyConfig key = new KeyConfig.Jca((PrivateKey) keys.getKey(ALIAS, PASSWORD.toCharArray()));
    X509Certificate certificate = (X509Certificate) keys.getCertificate(ALIAS);
    return new ApkSigner.SignerConfig.Builder(ALIAS, key, List.of(certificate)).build();
  }

  private KeyStore load() throws IOException, GeneralSecurityException {
    return KeyStore.getInstance(store, PASSWORD.toCharArray());
  }
}
