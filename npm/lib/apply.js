// Makes the binary's changes in a PostCSS tree. Nodes that stay are the same
// objects, and a new one has the source of the node that it was made from.
'use strict'

const { rawValue, spacing, valueKeys } = require('./print.js')

/** @import { AnyNode, ChildNode, Container, Helpers } from 'postcss' */

/**
 * The types "change" and "text" of internal/postcss.
 *
 * @typedef {{ node: number, from?: number, text?: Text, children?: number[] }} Change
 * @typedef {object} Text
 * @property {string} before
 * @property {string} [name]
 * @property {string} [between]
 * @property {string} [value]
 * @property {string} [raw]
 * @property {string} [tail]
 * @property {string} [after]
 * @property {string} [ownSemicolon]
 * @property {boolean} [semicolon]
 */

/**
 * @param {Change[]} changes
 * @param {AnyNode[]} nodes By number. The new ones are added.
 * @param {Helpers} postcss
 * @param {Set<AnyNode>} [hidden] Nodes whose text the binary did not see.
 */
function applyChanges(changes, nodes, postcss, hidden) {
  for (const { node: number, from, text, children } of changes) {
    const original = /** @type {ChildNode} */ (nodes[from ?? number])
    const type = hidden?.has(original) || !text ? original.type : typeOf(text, original, Boolean(children))
    const node = from ? derive(original, type, postcss) : original
    nodes[number] = node
    if (text && !hidden?.has(original)) setText(node, text, Boolean(children))
    if (children) setChildren(/** @type {Container} */ (node), children.map(child => /** @type {ChildNode} */ (nodes[child])))
  }
}

/**
 * @param {Text} text
 * @param {ChildNode} original
 * @param {boolean} hasBlock
 */
function typeOf({ name }, original, hasBlock) {
  if (!name) return hasBlock ? 'rule' : original.type
  return name.startsWith('@') ? 'atrule' : 'decl'
}

/**
 * Returns a node without children, which keeps what other plugins have stored
 * on the original if it is of the same type.
 *
 * @param {ChildNode} original
 * @param {ChildNode['type']} type
 * @param {Helpers} postcss
 * @returns {ChildNode}
 */
function derive(original, type, postcss) {
  if (type !== original.type) {
    return Object.assign(type === 'decl' ? postcss.decl() : type === 'rule' ? postcss.rule() : postcss.atRule(), {
      source: original.source
    })
  }
  if (!('nodes' in original)) return original.clone()
  const { nodes } = original
  original.nodes = []
  const copy = original.clone()
  original.nodes = nodes
  return copy
}

/**
 * @param {ChildNode} node
 * @param {Text} text
 * @param {boolean} hasBlock
 */
function setText(node, text, hasBlock) {
  const { name = '', between = '', value = '', raw = value, tail = '' } = text
  const { raws } = node
  raws.before = text.before
  if (node.type === 'comment') return

  if (rawValue(node) !== raw) {
    Object.assign(node, { [valueKeys[node.type]]: value })
    if (raw === value) delete raws[valueKeys[node.type]]
    else raws[valueKeys[node.type]] = { value, raw }
  }
  if (node.type === 'decl') {
    node.prop = name
    raws.between = between
    if (tail) raws.important = tail
    if (tail || node.important) node.important = Boolean(tail)
    return
  }
  if (node.type === 'atrule') {
    node.name = name.slice(1)
    raws.afterName = between
  }
  raws.between = tail
  if (!hasBlock) return
  const after = node.raws.after ?? ''
  if (spacing(after) === after) raws.after = text.after ?? ''
  raws.semicolon = text.semicolon ?? false
  if (text.ownSemicolon || raws.ownSemicolon) raws.ownSemicolon = text.ownSemicolon
}

/**
 * Container#append would change the spacing of the children.
 *
 * @param {Container} block
 * @param {ChildNode[]} children
 */
function setChildren(block, children) {
  for (const child of block.nodes ?? []) {
    if (child.parent === block) child.parent = undefined
  }
  for (const child of children) child.parent = /** @type {ChildNode['parent']} */ (block)
  block.nodes = children
}

module.exports = { applyChanges }
