package dpc.host.kernel;

/** A binder object as other processes see it. It holds nothing of a process that has died. */
public final class Node {

  /** The owner's side of a transaction. */
  public interface Endpoint {
    boolean transact(int code, Slots data, Slots reply, int flags, AndroidProcess caller);

    /** The name of its AIDL interface, or null. */
    default String descriptor() {
      return null;
    }
  }

  private volatile AndroidProcess owner;
  private volatile Endpoint endpoint;

  public Node(AndroidProcess owner, Endpoint endpoint) {
    this.owner = owner;
    this.endpoint = endpoint;
    owner.onDeath(this, this::sever);
  }

  /** Null once the owner has died. */
  public AndroidProcess owner() {
    return owner;
  }

  /** Null once the owner has died. */
  public Endpoint endpoint() {
    return endpoint;
  }

  private void sever() {
    endpoint = null;
    owner = null;
  }
}
