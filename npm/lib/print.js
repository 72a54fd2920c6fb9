// Prints a PostCSS tree for the binary, and numbers its nodes as the binary will.
'use strict'

/** @import { AnyNode, ChildNode, Container, Root } from 'postcss' */

/**
 * @typedef {object} Printed
 * @property {string} css
 * @property {string} outline The nesting of the nodes, as internal/postcss writes it.
 * @property {AnyNode[]} nodes The root, and then the nodes in the order of the text.
 */

/**
 * @param {Root} root
 * @param {Set<AnyNode>} [hidden] Nodes to print as stand-ins that get no prefix.
 * @returns {Printed}
 */
function print(root, hidden) {
  /** @type {AnyNode[]} */
  const nodes = [root]
  let css = ''
  let outline = ''

  /** @param {Container} block */
  function printChildren(block) {
    const children = block.nodes ?? []
    for (let i = 0; i < children.length; i++) {
      const node = children[i]
      nodes.push(node)
      css += hidden?.has(node) ? standIn(node) : head(node)
      if ('nodes' in node && node.nodes) {
        css += '{'
        outline += '{'
        printChildren(node)
        css += footer(node)
        outline += '}'
      } else {
        if (node.type !== 'comment' && endsInSemicolon(block, i)) css += ';'
        outline += ';'
      }
    }
  }

  printChildren(root)
  return { css, outline, nodes }
}

/**
 * Returns a node up to its block or semicolon. Spacing that an earlier plugin
 * left open is filled in as PostCSS would.
 *
 * @param {ChildNode} node
 */
function head(node) {
  const before = node.raws.before ?? node.raw('before')
  switch (node.type) {
    case 'decl': {
      const important = node.important ? node.raws.important || ' !important' : ''
      return before + node.prop + (node.raws.between ?? node.raw('between', 'colon')) + rawValue(node) + important
    }
    case 'rule':
      return before + rawValue(node) + (node.raws.between ?? node.raw('between', 'beforeOpen'))
    case 'atrule': {
      const between = node.raws.between ?? (node.nodes ? node.raw('between', 'beforeOpen') : '')
      const space = node.raws.afterName || (/^[^"'(]/.test(node.params) || node.raws.afterName === undefined ? ' ' : '')
      return `${before}@${node.name}${node.params ? space + rawValue(node) : (node.raws.afterName ?? '')}${between}`
    }
    default:
      // The text of a "//" comment in SCSS may hold "*/".
      return `${before}/* ${node.text.replaceAll('*/', '* /')} */`
  }
}

/** The property that holds what internal/css calls the value of a node. */
const valueKeys = /** @type {const} */ ({ decl: 'value', rule: 'selector', atrule: 'params' })

/**
 * Returns a value, selector or prelude with the comments that PostCSS keeps apart.
 *
 * @param {Exclude<ChildNode, { type: 'comment' }>} node
 * @returns {string}
 */
function rawValue(node) {
  const value = node.type === 'decl' ? node.value : node.type === 'rule' ? node.selector : node.params
  const raw = /** @type {{ value: string, raw: string } | undefined} */ (node.raws[valueKeys[node.type]])
  return raw && raw.value === value ? raw.raw : (value ?? '')
}

/** @param {Container} block */
function footer(block) {
  const after = block.raws.after ?? block.raw('after', block.first ? 'after' : 'emptyBody')
  return `${spacing(after)}}${block.raws.ownSemicolon ?? ''}`
}

/**
 * Drops what a syntax for CSS in JavaScript keeps between nodes.
 *
 * @param {string} text
 */
const spacing = text => (/[^\s;]/.test(text) ? '' : text)

/**
 * @param {Container} block
 * @param {number} index
 */
function endsInSemicolon(block, index) {
  const children = block.nodes ?? []
  let next = index + 1
  while (next < children.length && children[next].type === 'comment') next++
  if (next < children.length || (block.raws.semicolon ?? block.raw('semicolon'))) return true
  // Comments after an at-rule or a custom property would be read as part of it.
  const node = children[index]
  return next > index + 1 && (node.type !== 'decl' || node.prop.startsWith('--'))
}

/** @param {ChildNode} node */
function standIn(node) {
  return spacing(node.raw('before')) + (node.type === 'comment' ? '/**/' : node.type === 'rule' ? 'hidden' : '@hidden')
}

/**
 * Finds the nodes whose text is not that of one such node in CSS. A plugin or a
 * custom syntax can make them: a value with "${a}" or with a lone quote.
 *
 * @param {Root} root
 * @param {(css: string) => Root} parse
 */
function findUnreadable(root, parse) {
  /** @type {Set<AnyNode>} */
  const found = new Set()
  root.walk(node => {
    const hasBlock = 'nodes' in node && node.nodes
    try {
      // The last rule shows that no bracket or comment has been left open.
      const parsed = parse(`${head(node)}${hasBlock ? '{}' : node.type === 'comment' ? '' : ';'}a{}`).nodes
      if (parsed.length === 2 && parsed[0].type === node.type) return
    } catch {
      // A syntax error is one more way to be unreadable.
    }
    found.add(node)
  })
  return found
}

module.exports = { findUnreadable, print, rawValue, spacing, valueKeys }
