package dpc.probes;

import android.content.Context;
import android.content.pm.PackageManager;
import android.os.Bundle;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.security.KeyPairGenerator;
import java.util.Objects;

/** Makes a key with a challenge of the manifest's length. KeyMint takes at most 128 bytes. */
public final class AttestedKey implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Bundle settings = context
      .getPackageManager()
      .getApplicationInfo(context.getPackageName(), PackageManager.GET_META_DATA).metaData;
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "AndroidKeyStore");
    Objects.requireNonNull(generator, "no KeyPairGenerator");
    generator.initialize(
      new KeyGenParameterSpec.Builder("probe", KeyProperties.PURPOSE_SIGN)
        .setAttestationChallenge(new byte[settings.getInt("challenge")])
        .build()
    );
    return () -> generator.generateKeyPair();
  }
}
