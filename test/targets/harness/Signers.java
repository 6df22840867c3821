import com.android.apksig.ApkVerifier;
import java.io.File;
import java.security.MessageDigest;
import java.util.HexFormat;

/** Does for many APKs what `apksigner verify --print-certs` does for one, with its library. */
public final class Signers {

  public static void main(String[] apks) throws Exception {
    for (String apk : apks) {
      ApkVerifier.Result result = new ApkVerifier.Builder(new File(apk)).build().verify();
      if (!result.isVerified()) throw new SecurityException(apk + ": " + result.getAllErrors());
      byte[] certificate = result.getSignerCertificates().get(0).getEncoded();
      System.out.println(
        HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(certificate))
      );
    }
  }
}
