package dpc.probes;

import android.app.ActivityManager;
import android.content.Context;
import android.content.Intent;
import android.media.MediaRecorder;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.io.File;
import java.util.Objects;

/** Records for a second from a foreground service. A refused app records silence. */
public final class MicrophoneFromService implements Probe {

  @Override
  public Call prepare(Context context, Session session) throws Exception {
    context.startForegroundService(new Intent().setClassName(context, Session.SERVICE));
    ActivityManager activities = context.getSystemService(ActivityManager.class);
    while (activities.getRunningServices(10).stream().noneMatch(service -> service.foreground)) {
      Thread.sleep(50);
    }
    MediaRecorder recorder = session.keep(new MediaRecorder());
    Objects.requireNonNull(recorder, "no MediaRecorder");
    recorder.setAudioSource(MediaRecorder.AudioSource.MIC);
    recorder.setOutputFormat(MediaRecorder.OutputFormat.MPEG_4);
    recorder.setAudioEncoder(MediaRecorder.AudioEncoder.AAC);
    recorder.setOutputFile(new File(context.getCacheDir(), "sound.m4a"));
    recorder.prepare();
    recorder.start();
    // The first call starts the measuring, and gives 0.
    recorder.getMaxAmplitude();
    Thread.sleep(1000);
    return () -> recorder.getMaxAmplitude();
  }
}
