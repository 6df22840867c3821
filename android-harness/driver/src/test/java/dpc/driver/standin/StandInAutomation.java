package dpc.driver.standin;

import android.accessibilityservice.AccessibilityServiceInfo;
import android.app.Activity;
import android.app.UiAutomation;
import android.content.ClipData;
import android.content.ClipDescription;
import android.content.ClipboardManager;
import android.content.pm.PackageManager;
import android.os.ParcelFileDescriptor;
import android.os.PersistableBundle;
import android.util.SparseArray;
import android.view.accessibility.AccessibilityEvent;
import android.view.accessibility.AccessibilityNodeInfo;
import android.view.accessibility.AccessibilityWindowInfo;
import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.Callable;
import org.robolectric.Shadows;
import org.robolectric.annotation.Implementation;
import org.robolectric.annotation.Implements;
import org.robolectric.shadows.ShadowActivity.PermissionsRequest;
import org.robolectric.shadows.ShadowUiAutomation;

/** The shell, and a screen with one view: a permission prompt, or else the clipboard's preview. */
@Implements(UiAutomation.class)
public class StandInAutomation extends ShadowUiAutomation {

  private static UiAutomation.OnAccessibilityEventListener listener;

  public StandInAutomation() {}

  public static void announce(AccessibilityEvent event) {
    listener.onAccessibilityEvent(event);
  }

  @Implementation
  protected void setOnAccessibilityEventListener(UiAutomation.OnAccessibilityEventListener next) {
    listener = next;
  }

  @Implementation
  protected ParcelFileDescriptor executeShellCommand(String command) throws IOException {
    return outputOf(() -> StandInDevice.get().shell.run(command));
  }

  @Implementation
  protected ParcelFileDescriptor[] executeShellCommandRw(String command) throws IOException {
    File apk = temporaryFile();
    return new ParcelFileDescriptor[] {
      outputOf(() -> StandInDevice.get().shell.install(command, apk)),
      ParcelFileDescriptor.open(apk, ParcelFileDescriptor.MODE_READ_WRITE),
    };
  }

  @Implementation
  protected void adoptShellPermissionIdentity(String... permissions) {
    StatusLog.write("command", "adopt " + String.join(" ", permissions));
  }

  @Implementation
  protected void adoptShellPermissionIdentity() {}

  @Implementation
  protected void dropShellPermissionIdentity() {}

  @Implementation
  protected AccessibilityServiceInfo getServiceInfo() {
    return new AccessibilityServiceInfo();
  }

  @Implementation
  protected void setServiceInfo(AccessibilityServiceInfo info) {}

  @Implementation
  protected void waitForIdle(long quietMs, long limitMs) {}

  @Implementation
  protected SparseArray<List<AccessibilityWindowInfo>> getWindowsOnAllDisplays() {
    return new SparseArray<>();
  }

  @Implementation
  @Override
  protected AccessibilityNodeInfo getRootInActiveWindow() {
    AccessibilityNodeInfo view = new AccessibilityNodeInfo();
    view.setVisibleToUser(true);
    if (isPrompting()) view.setViewIdResourceName(
      "com.android.permissioncontroller:id/permission_allow_button"
    );
    else view.setText(preview());
    return view;
  }

  private static boolean isPrompting() {
    StandInShell shell = StandInDevice.get().shell;
    Activity front = shell.front();
    PermissionsRequest request =
      front == null ? null : Shadows.shadowOf(front).getLastRequestedPermission();
    return (
      request != null &&
      shell.frontApp().checkSelfPermission(request.requestedPermissions[0]) !=
        PackageManager.PERMISSION_GRANTED
    );
  }

  private static CharSequence preview() {
    ClipData clip = StandInDevice.get().getSystemService(ClipboardManager.class).getPrimaryClip();
    if (clip == null) return "";
    PersistableBundle extras = clip.getDescription().getExtras();
    boolean isSensitive = extras != null && extras.getBoolean(ClipDescription.EXTRA_IS_SENSITIVE);
    return isSensitive && !StandInDevice.get().isWeak ? "••••••" : clip.getItemAt(0).getText();
  }

  /** The command runs when its output is first asked for, by which time its input is complete. */
  private static ParcelFileDescriptor outputOf(Callable<String> command) throws IOException {
    File file = temporaryFile();
    return new ParcelFileDescriptor(
      ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY)
    ) {
      private ParcelFileDescriptor output;

      @Override
      public FileDescriptor getFileDescriptor() {
        try {
          if (output == null) {
            Files.write(file.toPath(), command.call().getBytes(StandardCharsets.UTF_8));
            output = ParcelFileDescriptor.open(file, ParcelFileDescriptor.MODE_READ_ONLY);
          }
          return output.getFileDescriptor();
        } catch (Exception failure) {
          throw new IllegalStateException(failure);
        }
      }
    };
  }

  private static File temporaryFile() throws IOException {
    return File.createTempFile("shell", ".apk", StandInDevice.get().getCacheDir());
  }
}
