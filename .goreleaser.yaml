version: 2

project_name: goprefix

builds:
  - main: ./cmd/goprefix
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICE
      - README.md
      - src: internal/cli/completion/*
        dst: completion
        strip_parent: true

checksum:
  name_template: checksums.txt
