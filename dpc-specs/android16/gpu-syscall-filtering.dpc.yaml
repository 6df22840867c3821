dpc: 1
title: Some of the Mali driver's calls are blocked
release: 16
source:
  url: https://developer.android.com/about/versions/16/behavior-changes-16
unobservable: >-
  It is a vendor's optional SELinux policy on ioctl calls to one driver. The SDK has no way to
  make them.
