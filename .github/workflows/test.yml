name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    strategy:
      matrix:
        python: ["3.11", "3.13"]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      # The runner comes with Chrome and Firefox. It sets CI, so a missing browser fails the tests.
      - run: sudo apt-get update -qq && sudo apt-get install -qq webkit2gtk-driver xvfb
      - run: make test
      - run: make test-floors
        if: matrix.python == '3.11'
