dpc: 1
title: Some of the Mali driver's calls are blocked
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
unobservable: >-
  A limit of the probes: native code could see that one vendor's driver refuses some ioctl calls,
  and a probe is Java.
