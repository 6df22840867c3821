dpc: 1
title: A rotated signing key can be aimed at later releases
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: apk-signature-scheme
unobservable: >-
  It is about how an APK is signed with two keys before it is installed. No call that an app makes
  is restricted.
