# Once, in the repository: Settings > Pages > Source: GitHub Actions.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  build:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: pip install ".[site]"
      - run: brandeln site --repository "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - run: cat brandeln-site/links.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: brandeln-site
      # The run's page offers this as brandeln-site.zip, for a teacher with web space but no Python.
      - uses: actions/upload-artifact@v5
        with:
          name: brandeln-site
          path: brandeln-site

  # A job of its own, so that nothing that the build downloads runs with the right to publish.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
