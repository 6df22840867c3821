package dpc.host.guest.release;

import dpc.host.kernel.Kernel;

/**
 * The running release. The runtime is compiled against one jar, and this package is the only one
 * that knows how the others differ from it.
 */
public final class Release {

  public static final int API = Integer.parseInt(Kernel.PROPERTIES.get("ro.build.version.sdk"));

  private Release() {}

  static Object[] args(Object... args) {
    return args;
  }
}
