dpc: 1
title: A work profile does not open the apps of other users to the owner's
release: 13
cases:
  - name: the list with uninstalled packages leaves out a second user's app
    call: android.content.pm.PackageManager#getInstalledPackages(int)
    app:
      granted: [QUERY_ALL_PACKAGES]
      before: [{ addUser: work }]
      args: { flags: android.content.pm.PackageManager#MATCH_UNINSTALLED_PACKAGES }
    others:
      diary: { user: second, state: stopped }
    seed: other-app
    expect: { withheld: true }
    control: { others: { diary: { user: owner } } }
