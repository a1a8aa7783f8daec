name: Pages

# In the repository's settings, Pages must have GitHub Actions as its source.
on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - uses: mamba-org/setup-micromamba@v3
      - name: Build the page, with its zip beside it for courses that host their own
        run: |
          PATH=$(dirname "$MAMBA_EXE"):$PATH scripts/web --build
          cp build/turtlemaze-web.zip build/web/
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/web
      - id: deploy
        uses: actions/deploy-pages@v4
