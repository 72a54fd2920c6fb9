// The plugin beside Autoprefixer, on published stylesheets.
'use strict'

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { install, requireTool, toolModules } = require('./install.js')

const postcss = requireTool('postcss')
const autoprefixer = requireTool('autoprefixer')
const { goprefix } = install()

const corpus = [
  'bootstrap5/dist/css/bootstrap.css',
  'bootstrap5/dist/css/bootstrap.min.css',
  'bootstrap3/dist/css/bootstrap.css',
  'bulma/css/bulma.css',
  'tailwindcss/dist/tailwind.css',
  'animate.css/animate.css',
  'foundation-sites/dist/css/foundation.css',
  '@picocss/pico/css/pico.css',
  '@radix-ui/themes/styles.css',
  'daisyui/daisyui.css',
  'video.js/dist/video-js.css',
  'leaflet/dist/leaflet.css'
]

for (const options of [{ overrideBrowserslist: 'defaults' }, { overrideBrowserslist: '>= 0%', grid: 'autoplace' }]) {
  for (const name of corpus) {
    // For old targets, Autoprefixer fails on daisyUI's gradients: see docs/differences.md.
    if (options.grid && name.startsWith('daisyui')) continue
    test(`${name} for ${options.overrideBrowserslist}`, () => {
      const from = path.join(toolModules, name)
      const css = fs.readFileSync(from, 'utf8')
      const [ours, theirs] = [goprefix({ ...options, guards: false }), autoprefixer(options)].map(
        plugin => postcss([plugin]).process(css, { from, map: false }).css
      )
      let at = 0
      while (at < ours.length && ours[at] === theirs[at]) at++
      const around = text => text.slice(Math.max(0, at - 200), at + 200)
      assert.equal(around(ours), around(theirs))
    })
  }
}
