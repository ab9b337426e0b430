name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  # The repository may not hold the test-only data. This variable gives the address of a .tar.gz of that folder.
  TEST_DATA_URL: ${{ vars.TEST_DATA_URL }}

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Fetch the test-only data
        run: |
          mkdir "$RUNNER_TEMP/test-data"
          curl --fail --silent --show-error --location "${TEST_DATA_URL:?see docs/architecture.md}" |
            tar --extract --gzip --directory "$RUNNER_TEMP/test-data"
      - run: bash .ci/run
        env:
          SIMAREKHA_TEST_DATA: ${{ runner.temp }}/test-data
          SIMAREKHA_TEST_BOOK: ${{ runner.temp }}/book
      - uses: actions/upload-pages-artifact@v3
        with:
          path: ${{ runner.temp }}/book

  publish:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v4
