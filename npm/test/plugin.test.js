// The PostCSS plugin, on small stylesheets.
'use strict'

const assert = require('node:assert/strict')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { setTimeout: sleep } = require('node:timers/promises')
const { install, requireTool } = require('./install.js')

const postcss = requireTool('postcss')
const autoprefixer = requireTool('autoprefixer')
const { goprefix, folder } = install()

const run = (plugins, css, opts) => postcss([plugins].flat()).process(css, { from: undefined, ...opts })

const sample = `/* a comment */
.a::placeholder {
  -webkit-border-radius: 2px;
  border-radius: 2px;
  display: flex;
  user-select: none /* kept */ ! important;
  width: calc(1px /* dropped */ + 2em);
  transition: transform 1s
};
@supports (user-select: none) { .b { content: "é😀" } }
@media (min-resolution: 2dppx) { .grid { display: grid; grid-template: "a b" / 1fr 1fr; } }
.item { grid-area: b }
.auto { grid-template-columns: 1fr 1fr; grid-template-rows: auto }
@keyframes spin { /* inside */ to { transform: rotate(1turn) } }
`

test("each of Autoprefixer's options gives its output", () => {
  const outputs = new Set()
  const options = [
    {}, { add: false }, { remove: false }, { cascade: false }, { supports: false }, { flexbox: false },
    { flexbox: 'no-2009' }, { grid: true }, { grid: 'autoplace' }, { overrideBrowserslist: 'ie 10' },
    { overrideBrowserslist: ['ie 99', 'firefox 20'], ignoreUnknownVersions: true },
    { overrideBrowserslist: '> 50% in my stats', stats: { firefox: { 3.6: 90 } } }
  ]
  for (const each of options) {
    const all = { overrideBrowserslist: ['chrome 20', 'safari 9', 'ie 10', 'firefox 22'], ...each }
    const { css } = run(goprefix({ ...all, guards: false }), sample)
    assert.equal(css, run(autoprefixer(all), sample).css, JSON.stringify(each))
    outputs.add(css)
  }
  assert.equal(outputs.size, options.length, 'the sample shows what the options do')
})

test('queries may come before the options', () => {
  for (const args of [['ie 10', 'chrome 20'], [['ie 10'], { flexbox: false }], ['chrome 20', { flexbox: 'no-2009' }], [null, { add: false }]]) {
    const css = 'a { -webkit-border-radius: 0; border-radius: 0; display: flex }'
    assert.equal(run(goprefix(...args), css).css, run(autoprefixer(...args), css).css, JSON.stringify(args))
  }
})

test('targets that select no browser are an error, unless guards are off', () => {
  const css = 'a { -webkit-user-select: none; user-select: none }'
  for (const overrideBrowserslist of [[], 'safari >= 99']) {
    assert.throws(() => run(goprefix({ overrideBrowserslist }), css).css, /no browser/)
    assert.equal(run(goprefix({ overrideBrowserslist, guards: false }), css).css, run(autoprefixer({ overrideBrowserslist }), css).css)
  }
})

test('a file as people save it gives the output of Autoprefixer', () => {
  for (const css of ['', '\uFEFFa{tab-size:2}', '@charset "Shift_JIS";a{content:"表";tab-size:2}', 'a {\r\n  tab-size: 2\r\n}\r\n', 'a{content:"\0\ud800";tab-size:2}']) {
    assert.equal(run(goprefix('firefox 60'), css).css, run(autoprefixer('firefox 60'), css).css)
  }
})

test('each root of a document is prefixed', () => {
  const document = postcss.document({ nodes: ['a{tab-size:2}', 'b{tab-size:4}'].map(css => postcss.parse(css)) })
  assert.equal(run(goprefix('firefox 60'), document).css, 'a{-moz-tab-size:2;tab-size:2}b{-moz-tab-size:4;tab-size:4}')
})

test('extra adds prefixes', () => {
  const css = 'p { line-clamp: 2 }'
  assert.equal(run(goprefix('chrome 100'), css).css, css)
  assert.match(run(goprefix('chrome 100', { extra: true }), css).css, /-webkit-line-clamp/)
})

test('a wrong option is an error that names it', () => {
  assert.throws(() => goprefix({ gird: true }), /no option "gird"; it has .*grid/)
  assert.throws(() => goprefix({ browserslist: 'ie 11' }), /use "overrideBrowserslist"/)
  assert.throws(() => goprefix({ grid: 'on' }), /"grid" must be one of .*, not "on"/)
  assert.throws(() => goprefix({ overrideBrowserslist: [11] }), /must be a query/)
  assert.throws(() => run(goprefix('lats 2 versions'), 'a{}').css, /lats 2 versions/)
})

test('nodes that stay are the same, and a copy has the source of its original', async () => {
  const root = postcss.parse(sample, { from: 'a.css' })
  const sources = new Map()
  root.walk(node => void sources.set(node, node.source))
  const removed = root.nodes[1].first
  await run(goprefix('chrome 20', 'ie 10', { grid: true }), root)

  const known = new Set(sources.values())
  root.walk(node => {
    assert.ok(known.has(node.source), node.toString())
    assert.ok(node.parent.nodes.includes(node))
    sources.delete(node)
  })
  assert.deepEqual([...sources.keys()], [removed])
  assert.equal(removed.parent, undefined)
  const lines = []
  root.walkDecls(/user-select/, decl => void lines.push(decl.source.start.line))
  assert.deepEqual(new Set(lines), new Set([6]))
})

test("the source map is Autoprefixer's", () => {
  const opts = { from: 'a.css', to: 'b.css', map: { inline: false } }
  const queries = ['chrome 20', 'firefox 22']
  assert.deepEqual(run(goprefix(queries, { guards: false }), sample, opts).map.toJSON(), run(autoprefixer(queries), sample, opts).map.toJSON())
})

test('plugins before and after see what they would with Autoprefixer', () => {
  const before = {
    postcssPlugin: 'before',
    Once(root, { Rule }) {
      root.prepend(new Rule({ selector: '::selection' }).append({ prop: 'user-select', value: 'none', important: true }, { prop: 'z-index', value: 1 }))
      root.append({ name: 'keyframes', params: 'made', nodes: [] }, { name: 'layer', params: 'a' }, { text: 'end' })
    }
  }
  const after = {
    postcssPlugin: 'after',
    OnceExit: root => root.walkDecls(/^-moz-/, decl => void decl.cloneAfter({ prop: `--was${decl.prop}`, value: decl.value }))
  }
  const queries = ['chrome 20', 'firefox 22']
  assert.equal(run([before, goprefix(queries, { guards: false }), after], sample).css, run([before, autoprefixer(queries), after], sample).css)
})

test('a warning is on its node', () => {
  const [warning, ...others] = run(goprefix('chrome 20'), 'é {}\na {\n  display: box;\n}').warnings()
  assert.deepEqual(others, [])
  assert.deepEqual([warning.plugin, warning.code, warning.node.toString(), warning.line, warning.column], ['goprefix', 'outdated-syntax', 'display: box', 3, 3])
  const [inValue] = run(goprefix('ie 11', { grid: true }), 'a { grid-template-rows:\n  1fr\n  [name] 1fr }').warnings()
  assert.deepEqual([inValue.line, inValue.column], [3, 3])
})

test('a warning about the targets is given once', () => {
  const codes = () => run(goprefix('node 20'), 'a{}').warnings().map(each => each.code)
  assert.deepEqual([codes(), codes()], [['no-prefixes-needed'], []])
})

test('a limit is an error on its node', () => {
  const css = '\na { grid-template-rows: auto; grid-template-columns: repeat(100000000, 1fr) }'
  assert.throws(() => run(goprefix('ie 11', { grid: 'autoplace' }), css).css, { name: 'CssSyntaxError', line: 2, reason: /limit/ })
})

test('a node that is not CSS stays as it is, and the rest is prefixed', () => {
  for (const value of ['"open', 'a; b: c', '${({ a }) => { return a }}', '/* open', 'a:b']) {
    const root = postcss.parse('::selection { content: x; user-select: none }')
    root.first.first.value = value
    const result = run(goprefix('firefox 60'), root)
    const block = `{ content: ${value}; -moz-user-select: none; user-select: none }`
    assert.equal(result.css, `::-moz-selection ${block}\n::selection ${block}`)
    assert.deepEqual(result.warnings().map(each => each.node.value), [value])
  }
})

test('SCSS and Less keep their own syntax', () => {
  for (const [from, syntax, css] of [
    ['a.scss', 'postcss-scss', '$a: 1;\n// a */ b\n.a-#{$a} {\n  @include b;\n  font: { size: 1px }\n  user-select: $a; // c\n}\n'],
    ['a.less', 'postcss-less', '@a: 1;\n// b\n.a-@{a} {\n  .mixin(1);\n  user-select: @a; // c\n}\n']
  ]) {
    const opts = { from, syntax: requireTool(syntax) }
    const result = run(goprefix('safari 15'), css, opts)
    assert.equal(result.css, run(autoprefixer('safari 15'), css, opts).css)
    assert.deepEqual(result.warnings(), [])
  }
})

test('the config is a dependency, and a change to it counts at once', async () => {
  const dir = folder({ '.browserslistrc': 'safari 15', 'src/a.css': '' })
  const from = path.join(dir, 'src/a.css')
  const plugin = goprefix()
  const prefix = () => run(plugin, 'a{user-select:none}', { from })
  const file = path.join(dir, '.browserslistrc')
  assert.match(prefix().css, /^a{-webkit-/)
  assert.deepEqual(prefix().messages.find(each => each.file === file), { type: 'dependency', plugin: 'goprefix', file, parent: from })

  fs.writeFileSync(file, 'no such query')
  assert.throws(() => prefix().css, { message: /\.browserslistrc:1/, file })
  fs.writeFileSync(file, 'firefox 60')
  assert.match(prefix().css, /^a{-moz-/)

  fs.writeFileSync(path.join(dir, 'src/.browserslistrc'), 'ie 11')
  await sleep(1100)
  assert.match(prefix().css, /^a{-ms-/)
})

test('the variables are read at each run', t => {
  const from = path.join(folder({ '.browserslistrc': '[production]\nsafari 15\n[development]\nie 11' }), 'a.css')
  const plugin = goprefix()
  const prefix = (each = plugin) => run(each, 'a{user-select:none;display:grid}', { from }).css
  t.after(() => ['NODE_ENV', 'AUTOPREFIXER_GRID'].forEach(name => delete process.env[name]))
  assert.match(prefix(), /^a{-webkit-/)
  process.env.NODE_ENV = 'development'
  assert.equal(prefix(), 'a{-ms-user-select:none;user-select:none;display:grid}')
  process.env.AUTOPREFIXER_GRID = 'autoplace'
  assert.match(prefix(), /-ms-grid/)
  assert.match(prefix(goprefix({ env: 'production' })), /^a{-webkit-/)
})
