# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Restriction on access to /proc/net filesystem
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: proc-net-filesystem
  digest: sha256:2dd89620b2607149ee23c5ccafaa3e9b312c32ece2ed71cfcaece10c641559c4
# No app is exempt, so the control reads another file of /proc.
cases:
  - name: the table of connections cannot be read
    call: java.io.FileInputStream#<init>(java.lang.String)
    needs: [selinux]
    app: { args: { arg0: /proc/net/tcp } }
    expect: { withheld: true }
    control: &status { args: { arg0: /proc/self/status } }

  - name: an older target cannot read the table of neighbours
    call: java.io.FileInputStream#<init>(java.lang.String)
    needs: [selinux]
    app: { targetSdk: 28, args: { arg0: /proc/net/arp } }
    expect: { withheld: true }
    control: *status
ontology:
  categories: [miscellaneous]
  entities:
    versions: [">=29"]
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
    section: 976c316e@a6aa12ec
    parts: db9f1b13:0646f00a 0ccaa2e8:56bce828 26ed6d9c:f0ec61b0 7a069702:eafd4edf 6fad4a83:479f9ba1 62b912b9:a67b5593 25474bc4:4f53cda1 4b8993a3:359d027e 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
