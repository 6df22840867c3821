dpc: 1
title: A rotated signing key can be aimed at later releases
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: apk-signature-scheme
unobservable: >-
  A limit of the probes: an app could read which of its two keys the release has accepted, but the
  rig signs each app with one key.
