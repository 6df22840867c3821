package dpc.host.dex;

/** Dex code that has no faithful form on a JVM, or that Android's own verifier would refuse. */
final class Untranslatable extends RuntimeException {

  private static final long serialVersionUID = 1;

  Untranslatable(String reason) {
    super(reason);
  }
}
