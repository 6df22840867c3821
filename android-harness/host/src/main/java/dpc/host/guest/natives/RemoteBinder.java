package dpc.host.guest.natives;

import android.os.DeadObjectException;
import android.os.IBinder;
import android.os.IInterface;
import android.os.Parcel;
import android.os.ResultReceiver;
import android.os.ShellCallback;
import dpc.host.guest.Self;
import dpc.host.guest.release.AppRelease;
import dpc.host.kernel.AndroidProcess;
import dpc.host.kernel.Node;
import dpc.host.kernel.RigError;
import dpc.host.kernel.Slots;
import java.io.FileDescriptor;
import java.util.List;

/** A binder of another process. */
public record RemoteBinder(Node node) implements IBinder {
  private static final ThreadLocal<Boolean> FENCED = new ThreadLocal<>();

  /** Runs a task in which this thread's calls to other processes fail. */
  public static void fenced(Runnable task) {
    FENCED.set(true);
    try {
      task.run();
    } finally {
      FENCED.remove();
    }
  }

  @Override
  public boolean transact(int code, Parcel data, Parcel reply, int flags)
    throws DeadObjectException {
    Self.PROCESS.stopIfDead();
    if (FENCED.get() != null) throw new UnsupportedOperationException("no calls leave the process");
    Node.Endpoint endpoint = node.endpoint();
    if (endpoint == null) throw new DeadObjectException();
    Slots answer = reply == null ? new Slots() : Parcels.slotsOf(reply);
    // As in BinderProxy: an app that audits its data access asks for the ops that a call notes.
    boolean audits = (flags & FLAG_ONEWAY) == 0 && AppRelease.auditsDataAccess();
    int sent = audits ? flags | FLAG_COLLECT_NOTED_APP_OPS : flags;
    return endpoint.transact(code, Parcels.slotsOf(data), answer, sent, Self.PROCESS);
  }

  @Override
  public void linkToDeath(DeathRecipient recipient, int flags) throws DeadObjectException {
    AndroidProcess owner = node.owner();
    if (owner == null) throw new DeadObjectException();
    Object key = List.of(node, recipient);
    // By the time of the death, these classes may be another process's.
    AndroidProcess self = Self.PROCESS;
    owner.onDeath(key, () -> self.post(() -> AppRelease.binderDied(recipient, this)));
    // An app's links to the system would keep its objects for good.
    if (self.uid() > owner.uid()) self.onDeath(key, () -> owner.cancelOnDeath(key));
  }

  @Override
  public boolean unlinkToDeath(DeathRecipient recipient, int flags) {
    AndroidProcess owner = node.owner();
    return owner != null && owner.cancelOnDeath(List.of(node, recipient));
  }

  @Override
  public boolean isBinderAlive() {
    return node.owner() != null;
  }

  @Override
  public boolean pingBinder() {
    return isBinderAlive();
  }

  @Override
  public String getInterfaceDescriptor() {
    Node.Endpoint endpoint = node.endpoint();
    String descriptor = endpoint == null ? null : endpoint.descriptor();
    return descriptor == null ? "" : descriptor;
  }

  @Override
  public IInterface queryLocalInterface(String descriptor) {
    return null;
  }

  @Override
  public void dump(FileDescriptor out, String[] args) {
    throw new RigError("the host's binders carry no file descriptors");
  }

  @Override
  public void dumpAsync(FileDescriptor out, String[] args) {
    dump(out, args);
  }

  @Override
  public void shellCommand(
    FileDescriptor in,
    FileDescriptor out,
    FileDescriptor error,
    String[] args,
    ShellCallback callback,
    ResultReceiver result
  ) {
    dump(out, args);
  }
}
