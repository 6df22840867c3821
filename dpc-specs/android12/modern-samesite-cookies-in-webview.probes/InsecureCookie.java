package dpc.probes;

import android.content.Context;
import android.webkit.CookieManager;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;

/** Stores a cookie with SameSite=None and without Secure, and reads it back. Nothing is fetched. */
public final class InsecureCookie implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    CookieManager cookies = Objects.requireNonNull(CookieManager.getInstance());
    String site = "https://dpc.invalid/";
    cookies.setCookie(site, "visitor=1; SameSite=None");
    return () -> cookies.getCookie(site);
  }
}
