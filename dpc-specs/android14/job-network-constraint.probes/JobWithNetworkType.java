package dpc.probes;

import android.app.job.JobInfo;
import android.app.job.JobScheduler;
import android.content.ComponentName;
import android.content.Context;
import dpc.probe.Call;
import dpc.probe.Probe;
import dpc.probe.Session;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** Schedules a job that needs any network. It is due in an hour, so it never runs. */
public final class JobWithNetworkType implements Probe {
  @Override
  public Call prepare(Context context, Session session) throws Exception {
    JobScheduler scheduler = context.getSystemService(JobScheduler.class);
    Objects.requireNonNull(scheduler, "no JobScheduler");
    JobInfo job = new JobInfo.Builder(1, new ComponentName(context, Session.SERVICE))
      .setRequiredNetworkType(JobInfo.NETWORK_TYPE_ANY)
      .setMinimumLatency(TimeUnit.HOURS.toMillis(1))
      .build();
    return () -> scheduler.schedule(job);
  }
}
