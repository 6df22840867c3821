// dpc-probe: 1
// call: java.io.File#list()
// args: $this
// release: 11
// maker: synth
// inputs: sha256:1bb4e04b329f1d3ba92c8fa52fe02241b31173105b0ab8401867b7cbed829254
// body: sha256:284a0d09de6eb4a10f0d8346f15fd0e23475014e194392431e1414adcb942f22

package dpc.probes;

import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.util.Objects;

public final class FileList_1430e2 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    File file = session.takenArg("this", File.class);
    Objects.requireNonNull(file, "no File");
    return () -> file.list();
  }
}
