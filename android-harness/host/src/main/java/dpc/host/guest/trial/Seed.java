package dpc.host.guest.trial;

import java.util.Locale;

/** The data that is planted for probes to find. No value is part of another. */
public enum Seed {
  SERIAL("DPCSERIAL7Q4X2M"),
  USB_SERIAL("DPCUSB5K8W3ZT6"),
  ICCID("8900101736450928174"),
  IMSI("001015820493716"),
  PHONE_NUMBER("5550173926"),
  CLIPBOARD("dpc-clip-8f3a61c5"),
  /** The latitude, with the six decimals that {@code Location#toString} prints. */
  LOCATION("48.858371"),
  BROADCAST("dpc-extra-2d97b04e"),
  PACKAGE("dpc-version-5c18e7a9");

  private final String value;

  Seed(String value) {
    this.value = value;
  }

  public String value() {
    return value;
  }

  /** As specs name it. */
  String key() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
