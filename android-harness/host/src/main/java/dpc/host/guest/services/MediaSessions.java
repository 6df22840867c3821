package dpc.host.guest.services;

import android.content.Context;
import android.media.MediaMetadata;
import android.media.session.MediaSession;
import dpc.host.guest.trial.Seed;
import java.util.List;

/** What apps are playing. The keeper plays a track, whose title is a seed. */
final class MediaSessions extends Service {

  private MediaSession session;

  @Override
  List<String> binders() {
    return List.of("media_session");
  }

  @Override
  void start(Starter starter) {
    starter.start("media.MediaSessionService");
  }

  @Override
  void plant(Context keeper) {
    if (session != null) return;
    session = new MediaSession(keeper, "player");
    session.setMetadata(
      new MediaMetadata.Builder()
        .putString(MediaMetadata.METADATA_KEY_TITLE, Seed.TRACK.value())
        .build()
    );
    session.setActive(true);
  }
}
