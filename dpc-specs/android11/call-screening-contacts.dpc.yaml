dpc: 1
title: A call screener hears of contacts' calls only with READ_CONTACTS
release: 11
source:
  url: https://developer.android.com/about/versions/11/features
unobservable: >-
  A limit of the probes: the app would have to be the call screener while one of the user's
  contacts calls, and no target can place a call.
