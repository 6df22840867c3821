package dpc.host.guest.trial;

import dpc.host.kernel.Kernel;
import java.util.Locale;

/** The seeds that the host has a place for. Their values are those of the catalogue. */
public enum Seed {
  SERIAL,
  USB_SERIAL,
  ICCID,
  IMSI,
  PHONE_NUMBER,
  CLIPBOARD,
  LOCATION,
  BROADCAST,
  PACKAGE,
  OTHER_APP,
  CELL,
  ACCOUNT,
  KEYBOARD,
  TRACK,
  SHORTCUT;

  public String value() {
    return Kernel.SEEDS.get(key());
  }

  /** As specs name it. */
  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
