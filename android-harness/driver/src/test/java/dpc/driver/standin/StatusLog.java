package dpc.driver.standin;

import android.app.Instrumentation;
import android.os.Bundle;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowInstrumentation;

/** Keeps the driver's statuses and commands in {@code generated/status.log}, a line for each. */
@Implements(Instrumentation.class)
public class StatusLog extends ShadowInstrumentation {

  public StatusLog() {}

  @Implementation
  protected void sendStatus(int code, Bundle status) {
    for (String key : status.keySet()) write(code + " " + key, status.getString(key));
  }

  static synchronized void write(String kind, String text) {
    Path log = StandInDevice.PROJECT.resolve("generated/status.log");
    try {
      Files.write(
        log,
        Collections.singleton(kind + "=" + text),
        StandardOpenOption.CREATE,
        StandardOpenOption.APPEND
      );
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
