package dpc.build;

import java.io.IOException;
import java.security.GeneralSecurityException;
import org.gradle.api.GradleException;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ValueSource;
import org.gradle.api.provider.ValueSourceParameters;

/**
 * Makes a key if it is missing, and gives its certificate's digest. Only a value source may run
 * keytool while the project is configured, and another digest renews the cached configuration.
 */
public abstract class KeyMaker implements ValueSource<String, KeyMaker.Parameters> {

  public interface Parameters extends ValueSourceParameters {
    RegularFileProperty getStore();
  }

  @Override
  public String obtain() {
    SigningKey key = new SigningKey(getParameters().getStore().get().getAsFile());
    try {
      key.makeIfMissing();
      return key.certificateDigest();
    } catch (IOException | GeneralSecurityException failure) {
      throw new GradleException("Could not make or read " + key.store() + ": " + failure, failure);
    }
  }
}
