version: 2

project_name: goprefix

before:
  hooks:
    - go run ./tools/release licenses bin/THIRD-PARTY-LICENSES.txt

builds:
  - &build
    id: goprefix
    main: ./cmd/goprefix
    binary: goprefix
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: [-s -w]
    mod_timestamp: "{{ .CommitTimestamp }}"
  - <<: *build
    id: goprefix-esbuild
    main: ./cmd/goprefix-esbuild
    binary: goprefix-esbuild

archives:
  - formats: [tar.gz]
    format_overrides:
      - goos: windows
        formats: [zip]
    files:
      - LICENSE
      - NOTICE
      - README.md
      - src: bin/THIRD-PARTY-LICENSES.txt
        strip_parent: true
      - src: internal/cli/completion/*
        dst: completion
        strip_parent: true

checksum:
  name_template: checksums.txt

release:
  prerelease: auto
