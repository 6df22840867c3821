# Installs a real Gitea for the monitor's end-to-end test, which starts it on loopback and stops it.
# Sourced by .ci/run, which gives it $clean_ups.
#
# DPC_TEST_GITEA  the program

install_gitea() {
  local folder
  # Not in $work, which only its owner may enter: as root, the test runs Gitea as "nobody".
  folder=$(mktemp -d)
  clean_ups+=("rm -rf '$folder'")
  chmod 755 "$folder"
  micromamba create -q -y -p "$folder/tools" -c conda-forge gitea=1.25.5
  export DPC_TEST_GITEA="$folder/tools/bin/gitea"
}

if command -v micromamba > /dev/null; then
  install_gitea
else
  echo 'micromamba is not on the PATH, so the tests that need Gitea will be skipped.' >&2
fi
