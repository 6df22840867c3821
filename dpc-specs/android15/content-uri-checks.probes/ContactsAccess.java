package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.net.Uri;
import android.os.Process;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

/** Asks whether the app itself may read the contacts. */
public final class ContactsAccess implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Uri contacts = Uri.parse("content://com.android.contacts/contacts");
    int pid = Process.myPid();
    int uid = Process.myUid();
    int mode = Intent.FLAG_GRANT_READ_URI_PERMISSION;
    return () -> context.checkContentUriPermissionFull(contacts, pid, uid, mode);
  }
}
