// Reads source maps with source-map-js, and makes them with Autoprefixer, for
// each line of standard input. sourcemap_test.go has the same types in Go.
const fs = require('node:fs')
const readline = require('node:readline')
const autoprefixer = require('autoprefixer')
const postcss = require('postcss').default
const { SourceMapConsumer } = require('source-map-js')

/**
 * @typedef {object} Request
 * @property {string} path A stylesheet. Its map is that plus ".map".
 * @property {string} [prefixTo] Run Autoprefixer on it first, as if to this path.
 * @property {string[]} [browsers]
 * @property {boolean} [time] Only time Autoprefixer.
 *
 * @typedef {object} Reply
 * @property {string[]} [origins] "property source:line" for each declaration.
 * @property {number} [nanoseconds]
 */

/**
 * @param {string} css
 * @param {string} map
 */
function origins(css, map) {
  const reader = new SourceMapConsumer(JSON.parse(map))
  /** @type {string[]} */
  const found = []
  postcss.parse(css, { map: { prev: false } }).walkDecls(({ prop, source }) => {
    const { line = 0, column = 0 } = source?.start ?? {}
    const origin = reader.originalPositionFor({ line, column: column - 1 })
    found.push(`${prop} ${origin.source}:${origin.line}`)
  })
  return found
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer({ path, prefixTo, browsers, time }) {
  const css = fs.readFileSync(path, 'utf8')
  if (!prefixTo) return { origins: origins(css, fs.readFileSync(`${path}.map`, 'utf8')) }
  const processor = postcss([autoprefixer({ overrideBrowserslist: browsers, remove: false })])
  const start = process.hrtime.bigint()
  const result = processor.process(css, { from: path, to: prefixTo, map: { inline: false } })
  const map = result.map.toString()
  return time ? { nanoseconds: Number(process.hrtime.bigint() - start) } : { origins: origins(result.css, map) }
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  process.stdout.write(JSON.stringify(answer(JSON.parse(line))) + '\n')
})
