dpc: 1
title: Code is loaded only from read-only files
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
cases:
  # The page promises an exception, and does not say which.
  - name: a writable file is refused from target 34
    call: dalvik.system.PathClassLoader#<init>(java.lang.String,java.lang.ClassLoader)
    expect: { throws: RuntimeException }
    control: { targetSdk: 33 }
    probe: LoadWritableCopy
    uses: [files]
