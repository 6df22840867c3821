# Checks the workflows in docs/recipes. Sourced by .ci/run, which gives it $work.
if command -v micromamba > /dev/null; then
  micromamba create -q -y -p "$work/actionlint" -c conda-forge actionlint
  "$work/actionlint/bin/actionlint" docs/recipes/*.yml
else
  echo 'micromamba is not on the PATH, so the workflows are not checked with actionlint.' >&2
fi
