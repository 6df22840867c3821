dpc: 1
title: A keyboard does not learn the autofill suggestions that it shows
release: 11
source:
  url: https://developer.android.com/about/versions/11/features
unobservable: >-
  A limit of the probes: it takes a keyboard, an autofill service and an app with a form, all at
  once, and a probe has no form to fill in.
