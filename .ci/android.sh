# Provides what the device target needs: Gradle, adb, apksigner, and a stand-in for the Android SDK.
# Sourced by .ci/run, which has defined $work, clean_ups and apt_install.

for tool in adb aapt2 apksigner zipalign dexdump; do
  command -v "$tool" > /dev/null || { apt_install adb aapt apksigner zipalign dexdump; break; }
done

if ! command -v gradle > /dev/null; then
  if command -v micromamba > /dev/null; then
    micromamba create -y -q -p "$work/gradle" --override-channels -c conda-forge gradle=9.3.1 --no-deps
  else
    mkdir -p "$work/gradle/bin"
    printf '#!/bin/sh\nexec "%s" "$@"\n' "$PWD/android-harness/gradlew" > "$work/gradle/bin/gradle"
    chmod +x "$work/gradle/bin/gradle"
  fi
  export PATH="$work/gradle/bin:$PATH"
fi
# Daemons that are listed here are this run's own, so stopping them stops nobody else's.
export GRADLE_OPTS="${GRADLE_OPTS:-} -Dorg.gradle.daemon.registry.base=$work/gradle-daemons"
clean_ups+=('gradle --stop > /dev/null')

if [ -z "${ANDROID_HOME:-}" ]; then
  export ANDROID_HOME="$work/android-sdk"
  npx tsx scripts/sdk-stand-in.ts "$ANDROID_HOME"
fi
export DPC_TEST_GRADLE=1 DPC_TEST_ADB=1
