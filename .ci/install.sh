# Turns on the tests that install the package, and provides a Node that Vitest 5 supports.
# Sourced by .ci/run, which gives it $work.
export DPC_TEST_INSTALL=1
if command -v micromamba > /dev/null; then
  micromamba create -q -y -p "$work/node" -c conda-forge 'nodejs=24'
  export DPC_TEST_NEW_NODE="$work/node/bin"
else
  echo 'micromamba is not on the PATH, so the install with Vitest 5 will be skipped.' >&2
fi
