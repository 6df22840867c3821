package dpc.probe;

import android.app.Activity;

/** The activity of {@link Session#ACTIVITY}. It only has to be seen to start. */
public final class ProbeActivity extends Activity {}
