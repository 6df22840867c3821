dpc: 1
title: Keystore reports its failures as provider exceptions
release: 13
source:
  url: https://developer.android.com/about/versions/13/features
  anchor: keystore-keymint
cases:
  - name: a key that KeyMint refuses raises a ProviderException
    call: java.security.KeyPairGenerator#generateKeyPair()
    app:
      manifest:
        components:
          - { tag: meta-data, attributes: { android:name: challenge, android:value: 129 } }
    expect: { throws: java.security.ProviderException }
    control:
      manifest:
        components:
          - { tag: meta-data, attributes: { android:name: challenge, android:value: 128 } }
    probe: AttestedKey
    uses: [own-receiver]
    needs: [android.hardware.hardware_keystore]
