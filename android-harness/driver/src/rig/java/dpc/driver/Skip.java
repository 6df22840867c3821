package dpc.driver;

/** This device cannot run the case. */
final class Skip extends Exception {

  private static final long serialVersionUID = 1;

  /** One of those of {@code src/model/result/verdict.ts}. */
  final String code;

  /** For what the device or its lab lacks. */
  Skip(String reason) {
    this("needs-fixture", reason);
  }

  Skip(String code, String reason) {
    super(reason);
    this.code = code;
  }
}
