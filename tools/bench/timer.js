// Times Autoprefixer or Lightning CSS for each line of standard input, and
// answers with a line. library.go has the same types in Go.
const fs = require('node:fs')
const readline = require('node:readline')
const autoprefixer = require('autoprefixer')
const browserslist = require('browserslist')
const lightningcss = require('lightningcss')
const postcss = require('postcss').default

/**
 * @typedef {object} Request
 * @property {'Autoprefixer' | 'Lightning CSS'} tool
 * @property {string} path
 * @property {string} query
 * @property {boolean} map
 * @property {number} nanoseconds How long to keep repeating.
 *
 * @typedef {{nanoseconds: number} | {error: string}} Reply
 */

/**
 * Does all that a long-running build would do only once.
 * @param {Request} request
 * @returns {() => unknown}
 */
function prepare({ tool, path, query, map }) {
  const code = fs.readFileSync(path)
  if (tool === 'Lightning CSS') {
    const targets = lightningcss.browserslistToTargets(browserslist(query))
    return () => lightningcss.transform({ filename: path, code, targets, sourceMap: map, errorRecovery: true })
  }
  const css = code.toString()
  const processor = postcss([autoprefixer({ overrideBrowserslist: query })])
  return () => {
    const result = processor.process(css, { from: path, to: `${path}.out`, map: map && { inline: false } })
    return [result.css, result.map?.toString()]
  }
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer(request) {
  try {
    const run = prepare(request)
    const start = process.hrtime.bigint()
    for (let runs = 1; ; runs++) {
      run()
      const elapsed = Number(process.hrtime.bigint() - start)
      if (elapsed >= request.nanoseconds) return { nanoseconds: Math.round(elapsed / runs) }
    }
  } catch (error) {
    return { error: String(error) }
  }
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  process.stdout.write(JSON.stringify(answer(JSON.parse(line))) + '\n')
})
