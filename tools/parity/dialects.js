// Runs Autoprefixer on SCSS or Less, a line of standard input at a time.
// dialects_test.go has the same types in Go.
const readline = require('node:readline')
const autoprefixer = require('autoprefixer')
const postcss = require('postcss').default

/**
 * goprefix copies no SCSS variable, since under "!default" the copy would win.
 * @type {import('postcss').Plugin}
 */
const spareVariables = {
  postcssPlugin: 'spare-variables',
  Once: root => void root.walkDecls(/^\$/, decl => void Object.assign(decl, { _autoprefixerDisabled: true }))
}

/**
 * @param {{source: string, syntax: string, browsers: string}} request
 * @returns {{css?: string, refusal?: string}}
 */
function answer({ source, syntax, browsers }) {
  const processor = postcss([spareVariables, autoprefixer({ overrideBrowserslist: browsers })])
  try {
    return { css: processor.process(source, { from: undefined, map: false, syntax: require(`postcss-${syntax}`) }).css }
  } catch (error) {
    if (error instanceof postcss.CssSyntaxError) return { refusal: error.message }
    throw error
  }
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  process.stdout.write(JSON.stringify(answer(JSON.parse(line))) + '\n')
})
