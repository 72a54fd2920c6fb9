version: "2"

run:
  build-tags: [browser, compilers, parity]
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
