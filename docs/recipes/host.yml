# .github/workflows/privacy.yml: the suites in four shards on the host, then one answer.
name: privacy
on: [push, pull_request]
env:
  DPC_BASELINE: dpc-baseline.yaml

jobs:
  shard:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    env:
      DPC_FROZEN: 'true'
      DPC_BUILD: target_files.zip
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - uses: actions/setup-java@v5
        with: { distribution: temurin, java-version: 17 }
      - uses: actions/cache/restore@v6
        id: cache
        with:
          path: ~/.cache/vitest-dpc
          key: dpc-${{ matrix.shard }}-${{ hashFiles('package-lock.json') }}
      - run: npm ci
      # Fetch the build from wherever you keep it.
      - run: curl --fail --location --output "$DPC_BUILD" "$BUILD_URL"
        env:
          BUILD_URL: ${{ vars.BUILD_URL }}
      - run: >-
          npx vitest run dpc-specs --shard=${{ matrix.shard }}/4
          --reporter=default --reporter=blob --outputFile.blob=blobs/${{ matrix.shard }}.json
      # The plain cache action saves nothing when a shard fails.
      - uses: actions/cache/save@v6
        if: ${{ !cancelled() && steps.cache.outputs.cache-hit != 'true' }}
        with:
          path: ~/.cache/vitest-dpc
          key: ${{ steps.cache.outputs.cache-primary-key }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: blob-${{ matrix.shard }}
          path: blobs

  gate:
    needs: shard
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v6
        with: { node-version: 24, cache: npm }
      - run: npm ci
      - uses: actions/download-artifact@v8
        with: { pattern: blob-*, path: blobs, merge-multiple: true }
      - run: npx vitest run --merge-reports=blobs
      - run: cat reports/summary.md >> "$GITHUB_STEP_SUMMARY"
        if: ${{ !cancelled() }}
      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with: { name: reports, path: reports }
