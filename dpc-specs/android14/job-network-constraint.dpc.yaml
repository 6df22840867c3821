# Compiled by dpc. Edit it freely: compiling again keeps your edits and comments.

dpc: 1
title: A job that waits for a network needs ACCESS_NETWORK_STATE
release: 14
source:
  url: https://developer.android.com/about/versions/14/behavior-changes-14
  digest: sha256:3e87e699aae3604430f3e7c8181c8a55892a21ea3c9334bb813ca8865fba1b37
cases:
  - name: a job with a network type is refused
    call: android.app.job.JobScheduler#schedule(android.app.job.JobInfo)
    app:
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.probe.ProbeService
              android:permission: android.permission.BIND_JOB_SERVICE
    expect: { throws: SecurityException }
    effect: job
    control: { granted: [ACCESS_NETWORK_STATE] }
    probe: JobWithNetworkType

  - name: a job with a network request is refused from target 34
    call: android.app.job.JobScheduler#schedule(android.app.job.JobInfo)
    app:
      manifest:
        components:
          - tag: service
            attributes:
              android:name: dpc.probe.ProbeService
              android:permission: android.permission.BIND_JOB_SERVICE
    expect: { throws: SecurityException }
    effect: job
    control: { targetSdk: 33 }
    probe: JobWithNetworkRequest
ontology:
  categories: [api, permission]
  entities:
    versions: ["34", ">=34"]
    applications: [targetSdk>=34]
    apis:
      - android.app.job.JobService#onStartJob(android.app.job.JobParameters)
      - android.app.job.JobService#onStopJob(android.app.job.JobParameters)
      - android.app.ApplicationExitInfo#getTraceInputStream()
      - android.app.job.JobInfo$Builder#setRequiredNetworkType(int)
      - android.app.job.JobInfo$Builder#setRequiredNetwork(android.net.NetworkRequest)
    permissions:
      - name: ACCESS_NETWORK_STATE
        polarity: required
    attributes: []
    exceptions: [java.lang.SecurityException]
    returns: []
    figures: []
    effects: []
  relationships:
    - kind: application-permission
      payload:
        minTargetSdk: 34
      validation:
        requires: [ACCESS_NETWORK_STATE]
    - kind: api-permission-exception
      payload:
        minTargetSdk: 34
        lacks: [ACCESS_NETWORK_STATE]
        unread: true
      validation:
        throws: java.lang.SecurityException
  compiled:
    format: 1
    section: 04e84e1e@ba59ca8a
    parts: db9f1b13:4e0e0e62 0ccaa2e8:8544cfb8 26ed6d9c:5f4e3984 6fad4a83:b153f900 62b912b9:58c847e8 25474bc4:74098f52 4b8993a3:71038b5b 22f78509:1ad1df04 7f4bd7ff:39621e5d 221c84e4:e9c5a4b5 2d5e2658:4f53cda1 7573748c:d119d275 741b3d6f:4f53cda1 ca42d0d5:4f53cda1 1ed433e2:4f53cda1
