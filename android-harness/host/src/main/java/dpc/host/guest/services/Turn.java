package dpc.host.guest.services;

/** Where in the boot a service starts. */
public enum Turn {
  BEFORE_WINDOWS,
  BEFORE_NOTIFICATIONS,
  LAST,
}
