// dpc-probe: 1
// call: android.content.Context#startActivity(android.content.Intent,android.os.Bundle)
// release: 10
// maker: synth
// inputs: sha256:a82cce484615e51318b34ed2cef0a65aa6e481fdb6196adc59891577698fee68
// body: sha256:6d423c0ec768a6bbdc76a5410733f9e52658900a6338b98c2bfcbc80161723a5

package dpc.probes;

import android.content.Context;
import android.content.Intent;
import android.os.Bundle;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;

public final class ContextStartActivity_78aea8 implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    Intent intent = new Intent().setClassName(context, Session.ACTIVITY);
    intent.addFlags(Intent.FLAG_ACTIVITY_NEW_TASK);
    Bundle options = new Bundle();
    return () -> {
      context.startActivity(intent, options);
      return null;
    };
  }
}
