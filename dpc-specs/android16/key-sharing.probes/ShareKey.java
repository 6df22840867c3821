package dpc.probes;

import android.content.Context;
import android.security.keystore.KeyGenParameterSpec;
import android.security.keystore.KeyProperties;
import android.security.keystore.KeyStoreManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.security.KeyPairGenerator;
import java.util.Objects;

/** Makes a key, and grants it to the other app. */
public final class ShareKey implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    KeyPairGenerator generator = KeyPairGenerator.getInstance("EC", "AndroidKeyStore");
    Objects.requireNonNull(generator, "no KeyPairGenerator");
    generator.initialize(new KeyGenParameterSpec.Builder("probe", KeyProperties.PURPOSE_SIGN).build());
    generator.generateKeyPair();
    KeyStoreManager manager = context.getSystemService(KeyStoreManager.class);
    Objects.requireNonNull(manager, "no KeyStoreManager");
    int uid = context.getPackageManager().getPackageUid(Session.OTHER_PACKAGE, 0);
    return () -> manager.grantKeyAccess("probe", uid);
  }
}
