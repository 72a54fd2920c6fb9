// Compiles a source for each line of standard input. compile_test.go has the same
// types in Go.
const fs = require('node:fs')
const readline = require('node:readline')
const less = require('less')
const sass = require('sass')
const sass1 = require('sass1')
const svelte = require('svelte/compiler')
const vue = require('@vue/compiler-sfc')

/**
 * @typedef {{language: 'scss' | 'scss1' | 'less' | 'vue' | 'svelte' | 'html', source: string, path: string}} Request
 * @typedef {{css?: string, code?: string, styles?: string[], refusal?: string}} Reply
 */

/**
 * "scss1" is Sass 1. Sass 2 no longer compiles Bootstrap 5.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function compileSCSS({ language, source, path }) {
  const { compile, compileString } = language === 'scss1' ? sass1 : sass
  const options = { logger: { warn() {} } }
  return { css: (path ? compile(path, options) : compileString(source, options)).css }
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function compileLess({ source, path }) {
  return { css: (await less.render(path ? fs.readFileSync(path, 'utf8') : source, { filename: path })).css }
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function compileVue({ source }) {
  const [id, filename] = ['a', 'a.vue']
  const { descriptor, errors } = vue.parse(source, { filename })
  const styles = descriptor.styles.map(({ content, lang, scoped }) => {
    const preprocessLang = lang === 'scss' || lang === 'less' ? lang : undefined
    return vue.compileStyle({ id, filename, source: content, scoped, preprocessLang, preprocessCustomRequire: require })
  })
  const [error] = [...errors, ...styles.flatMap(style => style.errors)]
  if (error) throw error
  return { css: styles.map(style => style.code).join('\n'), code: vue.compileScript(descriptor, { id, inlineTemplate: true }).content }
}

/**
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function compileSvelte({ source }) {
  const { code } = await svelte.preprocess(source, {
    style: async ({ content, attributes: { lang } }) => {
      if (lang !== 'scss' && lang !== 'less') return
      return { code: (await compilers[lang]({ language: lang, source: content, path: '' })).css ?? '' }
    }
  })
  const { css, js } = svelte.compile(code, { cssHash: () => 'a' })
  return { css: css?.code, code: js.code }
}

/**
 * Returns the styles of a page, and the page without them.
 * @param {Request} request
 * @returns {Promise<Reply>}
 */
async function parseHTML({ source }) {
  const { parse, serialize } = await import('parse5')
  const page = parse(source, { scriptingEnabled: false })
  /** @type {string[]} */
  const styles = []
  /** @param {{value: string}} holder */
  const take = holder => {
    styles.push(holder.value)
    holder.value = ''
  }
  /** @param {typeof page.childNodes[number]} node */
  const visit = node => {
    if (!('tagName' in node)) return
    node.attrs.filter(({ name }) => name === 'style').forEach(take)
    for (const child of node.childNodes) {
      if (node.tagName === 'style' && 'value' in child) take(child)
      visit(child)
    }
  }
  page.childNodes.forEach(visit)
  return { styles, code: serialize(page) }
}

const compilers = { scss: compileSCSS, scss1: compileSCSS, less: compileLess, vue: compileVue, svelte: compileSvelte, html: parseHTML }

async function main() {
  for await (const line of readline.createInterface({ input: process.stdin })) {
    /** @type {Request} */
    const request = JSON.parse(line)
    const reply = await compilers[request.language](request).catch(error => ({ refusal: String(error.message) }))
    process.stdout.write(JSON.stringify(reply) + '\n')
  }
}

main()
