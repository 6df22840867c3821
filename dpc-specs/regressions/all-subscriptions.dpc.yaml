dpc: 1
title: The ICCID is withheld from the hidden list of subscriptions too
release: 11
cases:
  - name: READ_PHONE_STATE gets the list without the ICCID
    call: android.telephony.SubscriptionManager#getAllSubscriptionInfoList()
    uses: [hidden-api]
    app: { granted: [READ_PHONE_STATE] }
    seed: iccid
    expect: { withheld: true }
    control: { granted: [READ_PHONE_STATE, READ_PRIVILEGED_PHONE_STATE] }
