dpc: 1
title: A zip entry may not point outside its folder
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
cases:
  - name: a file with ".." in an entry is not opened
    call: java.util.zip.ZipFile#<init>(java.lang.String)
    expect: { throws: java.util.zip.ZipException }
    control: { targetSdk: 33 }
    probe: OpenClimbingZip
    uses: [files]

  - name: a stream does not yield an entry that starts with "/"
    call: java.util.zip.ZipInputStream#getNextEntry()
    expect: { throws: java.util.zip.ZipException }
    control: { targetSdk: 33 }
    probe: ReadAbsoluteEntry
    uses: [files, own-receiver]
