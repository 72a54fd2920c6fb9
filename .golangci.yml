version: "2"

run:
  build-tags: [browser, parity]
  allow-parallel-runners: true

issues:
  max-issues-per-linter: 0
  max-same-issues: 0

formatters:
  enable: [gofmt, goimports]
  exclusions:
    paths: [node_modules]

linters:
  default: standard
  enable:
    - copyloopvar
    - depguard
    - errorlint
    - gochecknoinits
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - unconvert
    - unparam
    - usetesting

  exclusions:
    paths: [node_modules]
    presets: [std-error-handling]

  settings:
    nolintlint:
      require-explanation: true
      require-specific: true

    # Imports run one way. Each rule lists all that a folder may import from
    # this module, and tests may import more.
    depguard:
      rules:
        command:
          list-mode: lax
          files: ["**/cmd/goprefix/*.go", "!$test"]
          allow: [github.com/goprefix/goprefix/internal/cli]
          deny: &module
            - pkg: github.com/goprefix/goprefix
              desc: imports run one way, as docs/architecture.md shows
        cli:
          files: ["**/internal/cli/**", "!$test"]
          deny:
            - pkg: github.com/goprefix/goprefix/esbuildplugin
              desc: the command must start quickly
            - pkg: github.com/evanw/esbuild
              desc: the command must start quickly
            - pkg: net/http
              desc: the command must start quickly
        esbuildplugin:
          list-mode: lax
          files: ["**/esbuildplugin/*.go", "!$test"]
          allow:
            - github.com/goprefix/goprefix/prefixer
            - github.com/goprefix/goprefix/browserslist
          deny: *module
        prefixer:
          files: ["**/prefixer/*.go", "!$test"]
          deny:
            - pkg: github.com/goprefix/goprefix/esbuildplugin
              desc: it imports prefixer
            - pkg: github.com/goprefix/goprefix/internal/cli
              desc: it imports prefixer
        hacks:
          list-mode: lax
          files: ["**/hacks/*.go", "!$test"]
          allow: [github.com/goprefix/goprefix/internal/]
          deny:
            - pkg: github.com/goprefix/goprefix
              desc: hacks know spellings, not who needs them
            - pkg: github.com/goprefix/goprefix/internal/sourcemap
              desc: hacks know spellings, not files
        browserslist:
          list-mode: lax
          files: ["**/browserslist/*.go", "!$test"]
          allow:
            - github.com/goprefix/goprefix/browserdata
            - github.com/goprefix/goprefix/browserslist/internal/
            - github.com/goprefix/goprefix/internal/typo
          deny: *module
        css:
          list-mode: lax
          files: ["**/internal/css/*.go", "!$test"]
          allow: [github.com/goprefix/goprefix/internal/bulk]
          deny: *module
        leaves:
          files:
            - "**/browserdata/*.go"
            - "**/internal/bulk/*.go"
            - "**/internal/sourcemap/*.go"
            - "!$test"
          deny: *module
