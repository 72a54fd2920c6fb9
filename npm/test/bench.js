// Times whole PostCSS runs, parse and print included, with goprefix and with
// Autoprefixer. "make npm-bench" runs it.
'use strict'

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { install, requireTool, toolModules } = require('./install.js')

const postcss = requireTool('postcss')
const { project, goprefix } = install()
fs.writeFileSync(path.join(project, '.browserslistrc'), 'defaults\n')

const bootstrap = fs.readFileSync(path.join(toolModules, 'bootstrap5/dist/css/bootstrap.css'), 'utf8')

// Cuts Bootstrap into sheets of 1 KB, between rules.
function smallSheets(count, nameOf) {
  const rules = postcss.parse(bootstrap).nodes.map(String).filter(rule => rule.length < 600 && !rule.startsWith('@charset'))
  let next = 0
  return Array.from({ length: count }, (_, i) => {
    let css = ''
    while (css.length < 900) css += `${rules[next++ % rules.length]}\n`
    const from = path.join(project, nameOf(i))
    fs.mkdirSync(path.dirname(from), { recursive: true })
    return { css, from }
  })
}

const loads = {
  Bootstrap: [{ css: bootstrap, from: path.join(project, 'bootstrap.css') }],
  '1,000 sheets of 1 KB': smallSheets(1000, i => `src/${i}.css`),
  'the same, a folder each': smallSheets(1000, i => `src/${i}/style.css`)
}

// A plugin that does nothing makes PostCSS parse and print.
const idle = { postcssPlugin: 'idle', OnceExit() {} }
const processors = [requireTool('autoprefixer')(), goprefix(), idle].map(plugin => postcss([plugin]))

function warm(processor, sheets) {
  const start = performance.now()
  for (const { css, from } of sheets) processor.process(css, { from, map: false }).toString()
  return performance.now() - start
}

// The time of a new Node process, from loading the plugin to the last output.
const coldScript = `
  const sheets = require('./sheets.json'), postcss = require('postcss'), start = performance.now()
  const processor = postcss([process.argv[1] ? require(process.argv[1]) : { postcssPlugin: 'idle', OnceExit() {} }])
  for (const { css, from } of sheets) processor.process(css, { from, map: false }).toString()
  console.log(performance.now() - start)`
const cold = plugin => Number(execFileSync(process.execPath, ['-e', coldScript, plugin], { cwd: project }))

// Takes turns, so that a busy moment hits all alike.
function medians(rounds, runs) {
  const times = Array.from({ length: rounds }, () => runs.map(run => run()))
  return runs.map((_, i) => times.map(round => round[i]).sort((a, b) => a - b)[rounds >> 1])
}

console.log('| Input | Node | Autoprefixer | goprefix | Parse and print alone | Ratio |\n| --- | --- | --- | --- | --- | --- |')
for (const [name, sheets] of Object.entries(loads)) {
  fs.writeFileSync(path.join(project, 'sheets.json'), JSON.stringify(sheets))
  for (const [state, times] of Object.entries({
    new: medians(3, [path.join(toolModules, 'autoprefixer'), 'goprefix/postcss', ''].map(plugin => () => cold(plugin))),
    warm: medians(sheets.length > 1 ? 7 : 21, processors.map(processor => () => warm(processor, sheets)))
  })) {
    console.log(`| ${name} | ${state} | ${times.map(ms => `${ms.toFixed(0)} ms`).join(' | ')} | ${(times[0] / times[1]).toFixed(1)}× |`)
  }
}
