dpc: 1
title: An app can share a Keystore key with another
release: 16
source:
  url: https://developer.android.com/about/versions/16/features
cases:
  - name: the owner of a key gets a grant for another uid
    call: android.security.keystore.KeyStoreManager#grantKeyAccess(java.lang.String,int)
    app:
      manifest:
        elements:
          - tag: queries
            children: [{ tag: package, attributes: { android:name: dpc.bystander } }]
    expect: { allowed: true }
    probe: ShareKey
    needs: [android.hardware.hardware_keystore]
