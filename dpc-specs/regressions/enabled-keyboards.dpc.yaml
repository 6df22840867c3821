dpc: 1
title: From target 34 an app cannot read which keyboards are enabled from the settings
release: 14
cases:
  - name: reading the setting is refused
    call: android.provider.Settings$Secure#getString(android.content.ContentResolver,java.lang.String)
    app:
      args: { name: enabled_input_methods }
      before: [{ setting: { secure: { enabled_input_methods: dpc.bystander/.Keyboard } } }]
    expect: { throws: SecurityException }
    control: { targetSdk: 33 }
