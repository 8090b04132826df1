name: CI
on: [push, pull_request]

jobs:
  check:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - uses: actions/checkout@v4
        with:
          path: game
      # Set the repository variable FARHEARTH_REPOSITORY to the engine's owner/name.
      - uses: actions/checkout@v4
        with:
          repository: ${{ vars.FARHEARTH_REPOSITORY }}
          path: farhearth
      - name: Install Farhearth
        shell: bash
        working-directory: farhearth
        run: |
          bash -c 'source scripts/setup.sh && install_packages run test'
          ./run.sh --version
          cmake --install build/release --prefix "$GITHUB_WORKSPACE/prefix"
      - run: game/ci.sh -DCMAKE_PREFIX_PATH="$GITHUB_WORKSPACE/prefix"
      - name: Keep the report and junit.xml
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: evidence
          path: game/build/evidence*
