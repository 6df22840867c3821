dpc: 1
title: The SIM's ICCID is a non-resettable identifier
release: 10
source:
  url: https://developer.android.com/about/versions/10/privacy/changes
  anchor: non-resettable-device-ids
# The page's rule covers every non-resettable identifier, though its list omits this way to the
# ICCID. Android 10's stock jar hands it out, so this case is violated there.
cases:
  - name: a subscription does not give the ICCID away
    call: android.telephony.SubscriptionInfo#getIccId()
    app: { targetSdk: 29, granted: [READ_PHONE_STATE] }
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }
