# Installs Bluesky's own PDS and AppView for the monitor's end-to-end test, which starts them on
# loopback and stops them. Sourced by .ci/run, which gives it $clean_ups.
#
# DPC_TEST_BLUESKY  a folder with @atproto/dev-env, and with its Node, Postgres and Redis in tools/

install_bluesky() {
  local folder
  # Not in $work, which only its owner may enter: as root, the test runs the servers as "nobody".
  folder=$(mktemp -d)
  clean_ups+=("rm -rf '$folder'")
  chmod 755 "$folder"
  command -v g++ > /dev/null && command -v make > /dev/null && command -v python3 > /dev/null ||
    apt_install g++ make python3
  micromamba create -q -y -p "$folder/tools" -c conda-forge nodejs=22 postgresql redis-server
  (
    cd "$folder"
    export PATH="$folder/tools/bin:$PATH"
    npm install --prefix . --ignore-scripts --no-audit --no-fund @atproto/dev-env@0.6.7
    # Its install script would download a binary. Unoptimised, SQLite compiles in a fraction of the time.
    CFLAGS='-O0 -w' CXXFLAGS='-O0 -w' npm_config_nodedir="$folder/tools" \
      npm run --prefix node_modules/better-sqlite3 build-release > /dev/null
  )
  export DPC_TEST_BLUESKY="$folder"
}

if command -v micromamba > /dev/null; then
  install_bluesky
else
  echo 'micromamba is not on the PATH, so the test that needs Bluesky will be skipped.' >&2
fi
