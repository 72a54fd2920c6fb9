// Answers each query on standard input with what Autoprefixer knows.
// features_test.go has the same types in Go.
const fs = require('node:fs')
const path = require('node:path')
const readline = require('node:readline')
const autoprefixer = require('autoprefixer')

const folder = path.join(path.dirname(require.resolve('autoprefixer')), 'hacks')

/** @type {Record<string, {kind: string, names: string[]}>} */
const hacks = {}
for (const file of fs.readdirSync(folder)) {
  const hack = require(path.join(folder, file))
  if (hack.names) hacks[path.basename(file, '.js')] = { kind: Object.getPrototypeOf(hack).name, names: hack.names }
}

readline.createInterface({ input: process.stdin }).on('line', line => {
  const { info } = /** @type {import('autoprefixer').ExportedAPI} */ (autoprefixer({ overrideBrowserslist: [JSON.parse(line)] }))
  const names = Object.keys(autoprefixer.data.prefixes)
  process.stdout.write(JSON.stringify({ info: info(), names, hacks }) + '\n')
})
