- id: goprefix
  name: goprefix
  description: Add and remove vendor prefixes in place.
  entry: goprefix --replace
  language: golang
  types: [css]
  require_serial: true # One process already uses every core.

- id: goprefix-check
  name: goprefix (check)
  description: Fail, and show the changes, if vendor prefixes are out of date.
  entry: goprefix --diff
  language: golang
  types: [css]
  require_serial: true

- id: goprefix-lint
  name: goprefix (lint)
  description: Fail if CSS uses a feature that a target browser lacks.
  entry: goprefix lint
  language: golang
  types: [css]
  require_serial: true
