package dpc.driver;

import android.net.wifi.p2p.WifiP2pManager;
import android.os.Looper;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;

/** Android ends a probe's group only if no other app uses Wi-Fi Direct, and is busy until then. */
final class WifiDirect {

  private static final long ANSWER_MS = 2000;

  private WifiDirect() {}

  static boolean isJoinedBy(PlannedTest test) {
    return test.json.optString("call").matches(".*\\.WifiP2pManager#(connect|createGroup)\\(.*");
  }

  /** Either request fails where there is nothing to end. */
  static void leave(Device device) throws InterruptedException {
    WifiP2pManager manager = device.context.getSystemService(WifiP2pManager.class);
    if (manager == null) return;
    WifiP2pManager.Channel channel = manager.initialize(
      device.context,
      Looper.getMainLooper(),
      null
    );
    if (channel == null) return;
    ask(listener -> manager.cancelConnect(channel, listener));
    ask(listener -> manager.removeGroup(channel, listener));
    channel.close();
  }

  private static void ask(Consumer<WifiP2pManager.ActionListener> request)
    throws InterruptedException {
    CountDownLatch answered = new CountDownLatch(1);
    request.accept(
      new WifiP2pManager.ActionListener() {
        @Override
        public void onSuccess() {
          answered.countDown();
        }

        @Override
        public void onFailure(int reason) {
          answered.countDown();
        }
      }
    );
    answered.await(ANSWER_MS, TimeUnit.MILLISECONDS);
  }
}
