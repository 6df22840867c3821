# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: Permanent SIM identifiers
release: 11
source:
  url: https://developer.android.com/about/versions/11/behavior-changes-all
  digest: sha256:c214cde937fdd30cb05c0df5db7d04a8bc023925685956c1255bf58f5020f258
cases:
  - name: SubscriptionInfo.getIccId() returns empty at target 30 with READ_PHONE_STATE
    origin: compiled
    call: android.telephony.SubscriptionInfo#getIccId()
    app:
      targetSdk: 30
      granted: [READ_PHONE_STATE]
    expect:
      returns: empty
    control:
      granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE]

  - name: an older target gets an empty ICCID too
    call: android.telephony.SubscriptionInfo#getIccId()
    app: { targetSdk: 29, granted: [READ_PHONE_STATE] }
    expect: { returns: empty }
    control: &privileged { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }

  - name: no field of the list of subscriptions holds the ICCID
    call: android.telephony.SubscriptionManager#getActiveSubscriptionInfoList()
    app: &ordinary { granted: [READ_PHONE_STATE] }
    seed: iccid
    expect: { withheld: true }
    control: *privileged

  - name: a subscription that is found by its slot holds no ICCID
    call: android.telephony.SubscriptionManager#getActiveSubscriptionInfoForSimSlotIndex(int)
    app: *ordinary
    seed: iccid
    expect: { withheld: true }
    control: *privileged

  - name: a subscription that is found by its id holds no ICCID
    call: android.telephony.SubscriptionManager#getActiveSubscriptionInfo(int)
    probe: SubscriptionById
    app: *ordinary
    seed: iccid
    expect: { withheld: true }
    control: *privileged

  - name: the subscription's id is there to use instead
    call: android.telephony.SubscriptionInfo#getSubscriptionId()
    app: *ordinary
    expect: { allowed: true }
ontology:
  categories: [api]
  entities:
    versions: [">=30"]
    applications: []
    apis:
      - android.telephony.SubscriptionInfo#getIccId()
      - android.telephony.SubscriptionInfo#getSubscriptionId()
    permissions: []
    attributes: []
    exceptions: []
    returns: ["non-null, empty string"]
    figures: []
    effects: []
  relationships:
    - kind: api-return
      payload:
        apis: [android.telephony.SubscriptionInfo#getIccId()]
      validation:
        returns: ["non-null, empty string"]
  compiled:
    format: 1
    section: 6a03158a@bc919f0b
    parts: db9f1b13:333b590b 26ed6d9c:d31ad0f6 6fad4a83:9b053b91 90bf4ea8:86e7db4f 62b912b9:69a641e9 25474bc4:92ecc416 4b8993a3:17c82d1e 22f78509:4f53cda1 7f4bd7ff:52b15c40 221c84e4:4f53cda1 2d5e2658:4f53cda1 7573748c:4f53cda1 741b3d6f:cd6c8b37 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
