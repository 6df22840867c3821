package dpc.probes;

import android.content.Context;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.security.KeyPairGenerator;
import java.util.Objects;

/** The keystore refuses to make this key if it may not attest the properties. */
public final class AttestedKey implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "AndroidKeyStore");
    Objects.requireNonNull(generator, "no KeyPairGenerator");
    generator.initialize(
      new KeyGenParameterSpec.Builder("dpc", KeyProperties.PURPOSE_SIGN)
        .setDigests(KeyProperties.DIGEST_SHA256)
        .setAttestationChallenge(new byte[] { 1 })
        .setDevicePropertiesAttestationIncluded(true)
        .build()
    );
    return () -> generator.generateKeyPair();
  }
}
