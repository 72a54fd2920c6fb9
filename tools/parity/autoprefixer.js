// Runs Autoprefixer on each line of standard input, and answers with a line.
// autoprefixer_test.go has the same types in Go.
const readline = require('node:readline')
const postcss = require('postcss').default

/**
 * @typedef {object} Request
 * @property {string} css
 * @property {import('autoprefixer').Options} options
 * @property {boolean} outline Whether to describe the nodes of the input.
 *
 * @typedef {object} OutlineNode
 * @property {string} type
 * @property {string} name A property, a selector, or "@" and a name.
 * @property {string} value
 * @property {number} start In bytes.
 * @property {number} end
 * @property {boolean} removed Whether Autoprefixer took the node out.
 * @property {OutlineNode[]} children
 *
 * @typedef {object} Reply
 * @property {string} [css]
 * @property {{line?: number, text: string}[]} [warnings]
 * @property {{line?: number, text: string}} [refusal] The input does not parse.
 * @property {string} [crash]
 * @property {OutlineNode[]} [outline]
 */

const MAX_CACHED_OPTIONS = 200
/** @type {Set<string>} */
const cachedOptions = new Set()

/**
 * Autoprefixer keeps tables for every set of options that it has seen, until it
 * is loaded anew.
 * @param {Request['options']} options
 */
function plugin(options) {
  if (cachedOptions.add(JSON.stringify(options)).size > MAX_CACHED_OPTIONS) {
    cachedOptions.clear()
    delete require.cache[require.resolve('autoprefixer')]
    module.children = []
  }
  return require('autoprefixer')(options)
}

/**
 * Describes nodes as they are now. The function that it returns adds which of
 * them have been removed since.
 * @param {import('postcss').ChildNode[]} nodes
 * @param {string} css
 * @returns {() => OutlineNode[]}
 */
function watch(nodes, css) {
  const bom = css.startsWith('\uFEFF') ? 1 : 0
  const bytesTo = (offset = css.length) => Buffer.byteLength(css.slice(0, bom + offset))
  const watched = nodes.map(node => {
    const [name, value] =
      node.type === 'decl' ? [node.prop, node.value]
      : node.type === 'atrule' ? [`@${node.name}`, node.params]
      : node.type === 'rule' ? [node.selector, '']
      : ['', node.text]
    const [start, end] = [bytesTo(node.source?.start?.offset), bytesTo(node.source?.end?.offset)]
    const children = watch(('nodes' in node && node.nodes) || [], css)
    return () => ({ type: node.type, name, value, start, end, removed: !node.parent, children: children() })
  })
  return () => watched.map(describe => describe())
}

/**
 * @param {Request} request
 * @returns {Reply}
 */
function answer({ css, options, outline }) {
  const processor = postcss([plugin(options)])
  const mapsOff = { from: undefined, map: false }
  try {
    const root = postcss.parse(css, { map: { prev: false } })
    const describe = watch(outline ? root.nodes : [], css)
    const result = processor.process(root, mapsOff)
    const warnings = result.warnings().map(({ line, text }) => ({ line, text }))
    return { css: result.css, warnings, outline: describe() }
  } catch (error) {
    if (error instanceof postcss.CssSyntaxError) return { refusal: { line: error.line, text: error.reason } }
    if (error instanceof Error && error.name === 'BrowserslistError') throw error
    return { crash: String(error) }
  }
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  process.stdout.write(JSON.stringify(answer(JSON.parse(line))) + '\n')
})
