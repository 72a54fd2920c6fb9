name: Browser data

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: write
  pull-requests: write

jobs:
  update:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version-file: go.mod
      - uses: actions/setup-node@v5
        with:
          node-version: 20
      - run: make data UPDATE=1
      - run: make test parity
      - name: Propose the new tables
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git diff --quiet && exit
          git config user.name "github-actions[bot]"
          git config user.email "41898282+github-actions[bot]@users.noreply.github.com"
          git switch -c browser-data
          git commit -a -m "Update the browser data" -m "Newer data packages have been published."
          git push --force origin browser-data
          if [ -z "$(gh pr list --head browser-data --json number --jq '.[].number')" ]; then
            gh pr create --fill
          fi
