// Prints what doiuse finds in a file: node doiuse.js QUERY FILE. Its own command
// has another parser, which stops early or fails on several files of the corpus.
const fs = require('node:fs')
/** @type {(options: {browsers: string[]}) => import('postcss').AcceptedPlugin} */
// @ts-expect-error The package does not export its types.
const doiuse = require('doiuse')
const postcss = require('postcss').default

const [query, file] = process.argv.slice(2)
postcss([doiuse({ browsers: [query] })])
  .process(fs.readFileSync(file, 'utf8'), { from: file })
  .then(result => process.stdout.write(result.warnings().map(w => `${w.line}:${w.column}: ${w.text}\n`).join('')))
