# A tag such as v1.2.3 gives a GitHub release with the archives and the npm tarballs.
#
# Two repository variables, set to "true", publish more:
#   PUBLISH_NPM         once this workflow is a trusted publisher of goprefix and @goprefix/*
#   PUBLISH_PLAYGROUND  once GitHub Pages takes deployments from tags
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: make test npm-test playground-test VERSION="${GITHUB_REF_NAME#v}" CHROMIUM=google-chrome
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: dist/npm
      - uses: actions/upload-pages-artifact@v4
        with:
          path: dist/playground
      - name: Move the tarballs out of the folder that GoReleaser empties
        run: mv dist/npm "$RUNNER_TEMP"
      - uses: goreleaser/goreleaser-action@v6
        with:
          version: v2.11.2
          args: release --clean
        env:
          GITHUB_TOKEN: ${{ github.token }}
      - run: gh release upload "$GITHUB_REF_NAME" "$RUNNER_TEMP"/npm/*.tgz
        env:
          GH_TOKEN: ${{ github.token }}

  npm:
    needs: build
    if: vars.PUBLISH_NPM == 'true'
    runs-on: ubuntu-latest
    permissions:
      id-token: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: npm
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Publish the binaries, and then the package that needs them
        env:
          TAG: ${{ contains(github.ref_name, '-') && 'next' || 'latest' }}
        run: |
          for tarball in ./goprefix-[a-z]*.tgz ./goprefix-[0-9]*.tgz; do
            npm publish "$tarball" --access public --tag "$TAG"
          done

  playground:
    needs: build
    if: vars.PUBLISH_PLAYGROUND == 'true' && !contains(github.ref_name, '-')
    runs-on: ubuntu-latest
    environment: github-pages
    permissions:
      id-token: write
      pages: write
    steps:
      - uses: actions/deploy-pages@v4
