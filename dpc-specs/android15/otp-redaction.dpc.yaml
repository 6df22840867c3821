# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Untrusted notification listeners do not see one-time codes
release: 15
source:
  url: https://developer.android.com/about/versions/15/behavior-changes-all
  digest: sha256:0d0c021189831daba00f90a1f2905c130dcb7f659fe720607704855df559820d
unobservable: >-
  A limit of the probes: a notification listener that the user has enabled could see it, if
  another app posts a code that the vendor's assistant recognises. The other app posts nothing,
  and the page does not say what is recognised.
ontology:
  categories: [miscellaneous]
  entities:
    versions: []
    applications: []
    apis: []
    permissions: []
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 4ad9975c@1731d598
    parts: db9f1b13:2d8feef9 0ccaa2e8:56bce828 26ed6d9c:a2412700 6fad4a83:f9b3c510 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:4f53cda1 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
