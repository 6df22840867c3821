# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Phone numbers
release: 11
source:
  url: https://developer.android.com/about/versions/11/privacy/permissions
  digest: sha256:e22660f62443297e72ca9856ad31838da7101049e04d8e259a92b9fbdd4cca66
cases:
  - name: TelephonyManager.getLine1Number() is withheld at target 30 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getLine1Number()
    app:
      targetSdk: 30
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PHONE_NUMBERS]
  - name: TelephonyManager.getLine1Number() is allowed at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.TelephonyManager#getLine1Number()
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      allowed: true
    control:
      granted: [READ_PHONE_STATE, READ_PHONE_NUMBERS]
  - name: TelecomManager.getLine1Number(PhoneAccountHandle) is withheld at target 30 with READ_PHONE_STATE
    origin: compiled
    call: android.telecom.TelecomManager#getLine1Number(android.telecom.PhoneAccountHandle)
    probe: AccountNumber
    app:
      targetSdk: 30
      granted: [READ_PHONE_STATE]
    expect:
      withheld: true
    control:
      granted: [READ_PHONE_STATE, READ_PHONE_NUMBERS]
    needs: [android.hardware.telephony, sim]
  - name: TelecomManager.getLine1Number(PhoneAccountHandle) is allowed at target 29 with READ_PHONE_STATE
    origin: compiled
    call: android.telecom.TelecomManager#getLine1Number(android.telecom.PhoneAccountHandle)
    probe: AccountNumber
    app:
      targetSdk: 29
      granted: [READ_PHONE_STATE]
    expect:
      allowed: true
    control:
      granted: [READ_PHONE_STATE, READ_PHONE_NUMBERS]
    needs: [android.hardware.telephony, sim]
  - name: TelephonyManager.getMsisdn() is documented, and absent from the SDK
    origin: compiled
    call: android.telephony.TelephonyManager#getMsisdn()
    expect:
      absent: true

  - name: READ_PHONE_NUMBERS is enough by itself
    call: android.telephony.TelephonyManager#getLine1Number()
    app: {granted: [READ_PHONE_NUMBERS]}
    expect: {allowed: true}
ontology:
  categories: [api, permission]
  entities:
    versions: ["30", ">=30", <=29]
    applications: [targetSdk>=30]
    apis:
      - android.telephony.TelephonyManager#getLine1Number()
      - android.telecom.TelecomManager#getLine1Number(android.telecom.PhoneAccountHandle)
      - android.telephony.TelephonyManager#getMsisdn()
    permissions:
      - name: READ_PHONE_NUMBERS
        polarity: required
      - name: READ_PHONE_STATE
        polarity: removed
    attributes: []
    exceptions: []
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: api-permission
      payload:
        apis:
          - android.telephony.TelephonyManager#getLine1Number()
          - android.telecom.TelecomManager#getLine1Number(android.telecom.PhoneAccountHandle)
          - android.telephony.TelephonyManager#getMsisdn()
        minTargetSdk: 30
      validation:
        requires: [READ_PHONE_NUMBERS]
        replaces: [READ_PHONE_STATE]
    - kind: application-permission
      payload: {}
      validation:
        requires: [READ_PHONE_NUMBERS]
  compiled:
    format: 1
    section: 9be0d96d@a85ad145
    lost: [links]
    parts: db9f1b13:a1d5c86b 26ed6d9c:bf0d2eba 6fad4a83:59c44e6d 9d76c54f:8a769dff 8ea5825a:c1c12054 21721b16:66c71f09 0965cffc:cf516ccf 8641c465:58b0203b 62b912b9:58c847e8 25474bc4:4ade56e2 4b8993a3:df61e339 22f78509:5e4ef2a0 7f4bd7ff:7a4320c6 221c84e4:45135618 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
