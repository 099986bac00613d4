name: Publish to GitHub Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

# One run at a time, and none cut short: each may add to the daily schedule.
concurrency: pages

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - run: python build.py test

  build:
    needs: test
    runs-on: ubuntu-latest
    permissions:
      contents: write # to commit words.schedule.json
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          # The branch's tip, which has any schedule that an earlier run committed.
          ref: ${{ github.ref }}
      - uses: actions/setup-python@v7
        with:
          python-version-file: .python-version
      - uses: actions/setup-node@v7
        with:
          node-version: 26
      - id: pages
        uses: actions/configure-pages@v6
      - run: bash .github/build-site.sh "$ADDRESS"
        env:
          ADDRESS: ${{ steps.pages.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      id-token: write
      pages: write
    environment:
      name: github-pages
      url: ${{ steps.published.outputs.page_url }}
    steps:
      - id: published
        uses: actions/deploy-pages@v5
