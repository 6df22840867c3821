package dpc.host.guest.services;

import android.content.Context;
import dpc.host.guest.release.Release;
import java.util.List;
import java.util.Map;

/** One of Android's services that the rest can boot without. Every subclass in this package is booted. */
abstract class Service {

  static final String NAMESPACE = "xmlns:a='http://schemas.android.com/apk/res/android'";

  /** The first API level on which the host starts it. */
  int since() {
    return 0;
  }

  /** It follows Android's own SystemServer wherever another service looks for this one. */
  Turn turn() {
    return Turn.LAST;
  }

  /** The names of its binders. None is given a stand-in, since a client keeps the first that it gets. */
  abstract List<String> binders();

  /** The system features without which Android would not start it, or would leave it idle. */
  List<String> features() {
    return List.of();
  }

  abstract void start(Starter starter);

  /** What the keeper, the app that holds the seeds, needs in its {@code <application>}. */
  String components() {
    return "";
  }

  /** The keeper's XML resources, by name. */
  Map<String, String> resources() {
    return Map.of();
  }

  /** Runs in the keeper's process before every trial, and puts back the seed if it has gone. */
  void plant(Context keeper) {}

  static boolean isAtLeast(int apiLevel) {
    return Release.API >= apiLevel;
  }
}
