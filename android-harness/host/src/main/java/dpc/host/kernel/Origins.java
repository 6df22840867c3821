package dpc.host.kernel;

/** Notes whose code runs in a user's build. Each method of a marked class calls this first. */
public final class Origins {

  private Origins() {}

  /** The build lacks the class. */
  public static void stock(Class<?> type) {
    if (Trace.current() == null) return;
    boolean byApp = ClassSpace.processOf(type).isSubject();
    Trace.note(Trace.Kind.STOCK, type.getName(), byApp);
  }

  /** The build has added or changed the class. */
  public static void changed(Class<?> type) {
    if (Trace.current() != null) Trace.note(Trace.Kind.CHANGED, type.getName(), false);
  }

  /** For work that no trace has followed: any stock class of the package that is loaded may have run. */
  public static void stockMayHaveRun(String prefix) {
    for (String name : Kernel.classes().loadedFromStock(prefix))
      Trace.note(Trace.Kind.STOCK, name, false);
  }
}
