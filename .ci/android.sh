# Provides what the device target needs: Gradle, adb, apksigner, and a stand-in for the Android SDK.
# Sourced by .ci/run, which has defined $work, clean_ups and apt_install.

provide_gradle() {
  if ! command -v gradle > /dev/null; then
    micromamba create -q -y -p "$work/gradle" -c conda-forge gradle=9.3.1 --no-deps
    export PATH="$work/gradle/bin:$PATH"
  fi
  # Only this run's daemons are listed there, so stopping them stops nobody else's.
  export GRADLE_OPTS="${GRADLE_OPTS:-} -Dorg.gradle.daemon.registry.base=$work/gradle-daemons"
  clean_ups+=('gradle --stop > /dev/null')

  if [ ! -d "${ANDROID_HOME:-}/platforms/android-34" ]; then
    export ANDROID_HOME="$work/android-sdk"
    npx tsx scripts/sdk-stand-in.ts "$ANDROID_HOME"
  fi
  export DPC_TEST_GRADLE=1
}

hash adb aapt2 apksigner zipalign dexdump 2> /dev/null ||
  apt_install adb aapt apksigner zipalign dexdump
export DPC_TEST_ADB=1

if command -v gradle > /dev/null || command -v micromamba > /dev/null; then
  provide_gradle
else
  echo 'Neither gradle nor micromamba is on the PATH, so the tests that build APKs will be skipped.' >&2
fi
