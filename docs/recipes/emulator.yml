# .github/workflows/privacy-emulator.yml: Android 13's suite on an emulator.
name: privacy on an emulator
on: [workflow_dispatch]

jobs:
  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    env:
      DPC_TARGET: adb
      DPC_FROZEN: 'true'
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 20, cache: npm }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 17 }
      - uses: gradle/actions/setup-gradle@v4
        with: { gradle-version: 9.3.1 }
      - run: npm ci
      - name: Let the emulator use KVM
        run: sudo chmod 666 /dev/kvm
      # Not an ATD image: those have no System UI, so no prompt can be seen.
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 33
          arch: x86_64
          target: default
          script: npx dpc doctor && npx vitest run dpc-specs/android13
      - run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with: { name: reports, path: reports }
