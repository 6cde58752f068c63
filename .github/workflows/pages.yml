# The web app at the site's root, and the docs under /docs.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

concurrency: pages

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          package-manager-cache: false
      - run: npm run build
      - run: npm run docs
      - run: cp -r apps/web/dist "$RUNNER_TEMP/site" && cp -r docs/site "$RUNNER_TEMP/site/docs"
      - uses: actions/upload-pages-artifact@v4
        with:
          path: ${{ runner.temp }}/site

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
