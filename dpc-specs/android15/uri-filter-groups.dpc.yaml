# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: An intent filter can match or block a link's query and fragment
release: 15
source:
  url: https://developer.android.com/about/versions/15/features
  digest: sha256:4a41ef5fb2c0952bf4a5661960db3ec06be5a77c84cd4ba75b984ffb959fcb40
cases:
  - name: a blocked query does not match
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    app:
      args: { intent: "dpc://shop/cart?region=eu&private=true" }
      manifest: &links
        components:
          - tag: activity
            attributes: { android:name: dpc.probe.ProbeActivity }
            children:
              - tag: intent-filter
                children:
                  - { tag: action, attributes: { android:name: android.intent.action.VIEW } }
                  - { tag: data, attributes: { android:scheme: dpc, android:host: shop } }
                  - tag: uri-relative-filter-group
                    attributes: { android:allow: false }
                    children: [{ tag: data, attributes: { android:query: private=true } }]
                  - tag: uri-relative-filter-group
                    attributes: { android:allow: false }
                    children: [{ tag: data, attributes: { android:fragmentPrefix: secret } }]
                  - tag: uri-relative-filter-group
                    children:
                      - { tag: data, attributes: { android:pathPrefix: /cart } }
                      - { tag: data, attributes: { android:query: region=eu } }
    expect: { withheld: true }
    control:
      args: { intent: "dpc://shop/cart?region=eu" }
    probe: ResolveLink

  - name: a blocked fragment does not match
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    app:
      args: { intent: "dpc://shop/cart?region=eu#secret" }
      manifest: *links
    expect: { withheld: true }
    control:
      args: { intent: "dpc://shop/cart?region=eu" }
    probe: ResolveLink

  - name: a link must meet every rule of a group
    call: android.content.pm.PackageManager#queryIntentActivities(android.content.Intent,int)
    app:
      args: { intent: "dpc://shop/cart?region=us" }
      manifest: *links
    expect: { withheld: true }
    control:
      args: { intent: "dpc://shop/cart?region=eu" }
    probe: ResolveLink
ontology:
  categories: [attribute]
  entities:
    versions: ["35"]
    applications: []
    apis: []
    permissions: []
    attributes:
      - <uri-relative-filter-group>
      - android:allow
      - <data>
      - android:query
      - android:fragment
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: ee826425@c12cf0bf
    parts: db9f1b13:c8856e3f 0ccaa2e8:56bce828 26ed6d9c:b979d881 6fad4a83:a5870914 62b912b9:857f6159 25474bc4:4f53cda1 4b8993a3:bfbbe667 22f78509:4f53cda1 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:955af94f 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
