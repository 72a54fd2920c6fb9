// The plugin inside the tools that people reach PostCSS through.
'use strict'

const assert = require('node:assert/strict')
const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { pathToFileURL } = require('node:url')
const { install, requireTool, toolModules } = require('./install.js')

const { SourceMapConsumer } = requireTool('source-map-js')
const { env, folder } = install()

const css = '.first {\n  color: red;\n}\n\n.second {\n  user-select: none;\n}\n'
const files = {
  '.browserslistrc': 'firefox 60',
  'postcss.config.cjs': `module.exports = ({ options }) => ({ map: options?.map, plugins: { 'goprefix/postcss': {} } })`,
  'app.css': css
}

const node = (cwd, ...args) => execFileSync('node', args, { cwd, env, encoding: 'utf8', timeout: 120_000 })

function assertPrefixedAndMapped(output, map) {
  const lines = output.split('\n')
  const line = lines.findIndex(each => each.includes('-moz-user-select'))
  assert.ok(line >= 0, output)
  const place = new SourceMapConsumer(map).originalPositionFor({ line: line + 1, column: lines[line].indexOf('-moz-') })
  assert.deepEqual([path.basename(place.source), place.line, place.column], ['app.css', 6, 2])
}

test('postcss-cli', () => {
  const cwd = folder(files)
  node(cwd, path.join(toolModules, 'postcss-cli/index.js'), 'app.css', '--map', '-o', 'out.css')
  const read = name => fs.readFileSync(path.join(cwd, name), 'utf8')
  assertPrefixedAndMapped(read('out.css'), JSON.parse(read('out.css.map')))
})

test('vite build', () => {
  const cwd = folder({
    ...files,
    'index.html': '<script type="module" src="main.js"></script>',
    'main.js': `import './app.css'; import './b.scss'; import styles from './c.module.css'; document.title = styles.c`,
    'b.scss': '$size: 2; .b { tab-size: $size }',
    'c.module.css': '.c { appearance: none }'
  })
  // The minifier would choose prefixes too.
  fs.writeFileSync(path.join(cwd, 'vite.config.mjs'), 'export default { build: { cssMinify: false } }')
  node(cwd, path.join(toolModules, 'vite/bin/vite.js'), 'build')
  const assets = path.join(cwd, 'dist/assets')
  const built = fs.readFileSync(path.join(assets, fs.readdirSync(assets).find(name => name.endsWith('.css'))), 'utf8')
  assert.deepEqual(built.match(/-moz-[\w-]+/g), ['-moz-user-select', '-moz-tab-size', '-moz-appearance'])
})

// Vite writes maps of CSS only while it serves.
test("vite's maps and watched files", () => {
  const cwd = folder(files)
  const { code, map, deps } = JSON.parse(node(cwd, '--input-type=module', '-e', `
    import { preprocessCSS, resolveConfig } from ${JSON.stringify(pathToFileURL(requireTool.resolve('vite')))}
    const config = await resolveConfig({ dev: { sourcemap: { css: true } } }, 'serve')
    const { code, map, deps } = await preprocessCSS(${JSON.stringify(css)}, process.cwd() + '/app.css', config)
    console.log(JSON.stringify({ code, map, deps: [...deps] }))`))
  assertPrefixedAndMapped(code, map)
  assert.ok(deps.includes(path.join(cwd, '.browserslistrc')), deps)
})
