// dpc-probe: 1
// call: android.provider.Settings#canDrawOverlays(android.content.Context)
// release: 11
// maker: synth
// inputs: sha256:fa42a500f0091d86ca29090f6984c5912b733292d2dbc6dc62faf0e4d68b956d
// body: sha256:190050a0dffb8a999b32959dd99d65614e849bbc40d7757f9b3c68c218ae7114

package dpc.probes;

import android.content.Context;
import android.provider.Settings;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class SettingsCanDrawOverlays_8b850b implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    return () -> Settings.canDrawOverlays(context);
  }
}
