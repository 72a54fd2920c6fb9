// The PostCSS plugin. It prints the tree for the goprefix binary, and makes the
// changes that come back.
'use strict'

const path = require('node:path')
const { applyChanges } = require('./lib/apply.js')
const { readArguments, settingsOf } = require('./lib/options.js')
const { findUnreadable, print } = require('./lib/print.js')
const { connect } = require('./lib/service.js')

/** @import { AnyNode, Helpers, ProcessOptions, Root } from 'postcss' */

/**
 * The types "reply" and "message" of internal/postcss.
 *
 * @typedef {{ node: number, code: string, text: string, word?: string, file?: string }} Message
 * @typedef {object} Reply
 * @property {import('./lib/apply.js').Change[]} [changes]
 * @property {Message[]} [warnings]
 * @property {string[]} [configs]
 * @property {string} [unreadable]
 * @property {Message} [error]
 */

const pluginName = 'goprefix'

/** In the order of css.Dialect. */
const dialects = ['.css', '.scss', '.less']

/**
 * Vite names compiled CSS after its source, so an extension alone does not tell.
 *
 * @param {ProcessOptions} opts
 */
function dialectOf({ from = '', syntax, parser }) {
  return syntax || parser ? Math.max(0, dialects.indexOf(path.extname(from).toLowerCase())) : 0
}

/**
 * @param {Root} root
 * @param {object} header The type "request" of internal/postcss, but for the sizes.
 * @param {Set<AnyNode>} [hidden]
 */
function ask(root, header, hidden) {
  const { css, outline, nodes } = print(root, hidden)
  const line = JSON.stringify({ ...header, Size: Buffer.byteLength(css) + outline.length, OutlineSize: outline.length })
  return { nodes, hidden, reply: /** @type {Reply} */ (JSON.parse(connect().ask(`${line}\n${css}${outline}`))) }
}

/**
 * @param {Root} root
 * @param {Helpers} postcss
 * @param {object} settings
 */
function prefix(root, postcss, settings) {
  const { result } = postcss
  const header = { Settings: settings, Path: path.resolve(result.opts.from || 'input.css') }
  let answer = ask(root, { ...header, Dialect: dialectOf(result.opts) })
  if (answer.reply.unreadable) answer = ask(root, header, findUnreadable(root, postcss.parse))
  const { nodes, hidden, reply } = answer

  if (reply.unreadable) throw root.error(`goprefix cannot read this stylesheet: ${reply.unreadable}`)
  if (reply.error) {
    const { node, text, file } = reply.error
    throw node ? nodes[node].error(text) : Object.assign(new Error(text), { file })
  }
  for (const file of reply.configs ?? []) {
    result.messages.push({ type: 'dependency', plugin: pluginName, file, parent: result.opts.from })
  }
  for (const node of hidden ?? []) {
    Object.assign(node.warn(result, 'this is not plain CSS, so it gets no prefix'), { code: 'unparsed-style' })
  }
  for (const { node, code, text, word } of reply.warnings ?? []) {
    Object.assign(node ? nodes[node].warn(result, text, { word }) : result.warn(text), { code })
  }
  applyChanges(reply.changes ?? [], nodes, postcss, hidden)
}

/**
 * @param {...unknown} args
 * @returns {import('postcss').Plugin & import('./postcss.js').Details}
 */
function goprefix(...args) {
  const { options, browsers } = readArguments(args)
  return {
    postcssPlugin: pluginName,
    options,
    browsers,
    OnceExit: (root, postcss) => prefix(root, postcss, settingsOf(options, browsers))
  }
}

goprefix.postcss = true

module.exports = goprefix
