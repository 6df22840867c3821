dpc: 1
title: A signature permission also goes to the signers that it lists
release: 12
source:
  url: https://developer.android.com/about/versions/12/features
# The other app defines the permission, and lists one real certificate in its knownCerts.
cases:
  - name: an app with a certificate that is not listed does not get the permission
    call: android.content.Context#checkSelfPermission(java.lang.String)
    app:
      signer: ordinary
      declared: [dpc.bystander.permission.KNOWN_SIGNER]
      args: { permission: dpc.bystander.permission.KNOWN_SIGNER }
    expect: { returns: -1 }
    control: { signer: known }
