# .github/workflows/privacy-emulator.yml: Android 13's suite on an emulator.
name: privacy on an emulator
on: [workflow_dispatch]

jobs:
  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    env:
      DPC_TARGET: adb
      DPC_FROZEN: 'true'
      DPC_DISPOSABLE: 'true'
      DPC_FIXTURES: wifi-network
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: gradle/actions/setup-gradle@v6
        with: { gradle-version: 9.3.1 }
      - run: npm ci
      - name: Install what the harness builds with
        run: '"$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" "platforms;android-34" "build-tools;35.0.0"'
      - name: Let the emulator use KVM
        run: |
          echo 'KERNEL=="kvm", GROUP="kvm", MODE="0666", OPTIONS+="static_node=kvm"' | sudo tee /etc/udev/rules.d/99-kvm.rules
          sudo udevadm control --reload-rules
          sudo udevadm trigger --name-match=kvm
      # Not an ATD image: those have no System UI, so no prompt can be seen.
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 33
          arch: x86_64
          target: default
          # The default screen is too small for OCR.
          profile: pixel_5
          script: |
            adb shell svc power stayon true
            adb shell svc wifi enable
            npx dpc doctor
            npx vitest run dpc-specs/android13
      - run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: { name: reports, path: reports }
