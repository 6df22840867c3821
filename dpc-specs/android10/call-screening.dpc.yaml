dpc: 1
title: An app can screen calls without reading the call log
release: 10
source:
  url: https://developer.android.com/about/versions/10/features
unobservable: >-
  A limit of the probes: the app would have to be the call screener while a call comes in, and no
  target can place one.
