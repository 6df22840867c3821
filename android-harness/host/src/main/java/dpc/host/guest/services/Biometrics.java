package dpc.host.guest.services;

import java.util.List;

/** Fingerprints and faces. The device has no sensor for either. */
final class Biometrics extends Service {

  @Override
  int since() {
    return 31;
  }

  @Override
  List<String> binders() {
    return List.of("fingerprint", "face");
  }

  @Override
  void start(Starter starter) {
    starter.start("biometrics.sensors.face.FaceService");
    starter.start("biometrics.sensors.fingerprint.FingerprintService");
  }
}
