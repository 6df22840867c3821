# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Modern SameSite cookies in WebView
release: 12
source:
  url: https://developer.android.com/about/versions/12/behavior-changes-12
  digest: sha256:65acc5e553b9abb266a58c80e28df26d28d96174f8b8c68f513ca33189fe4973
cases:
  - name: a cookie for every site is dropped unless it is secure
    call: android.webkit.CookieManager#getCookie(java.lang.String)
    probe: InsecureCookie
    needs: [android.software.webview]
    app: { targetSdk: 31 }
    expect: { withheld: true }
    control: { targetSdk: 30 }
ontology:
  categories: [attribute]
  entities:
    versions: ["31", ">=31", ">=21"]
    applications: [targetSdk>=31]
    apis: []
    permissions: []
    attributes: [targetSdkVersion]
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships: []
  compiled:
    format: 1
    section: 430e7ec0@c5b76cbf
    parts: db9f1b13:0772ad4e 0ccaa2e8:56bce828 26ed6d9c:a9b23200 6fad4a83:4fbc44b4 62b912b9:857f6159 25474bc4:4f53cda1 4b8993a3:c1ad62b6 22f78509:74224d33 7f4bd7ff:4f53cda1 221c84e4:4f53cda1 2d5e2658:21f2b8ec 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
