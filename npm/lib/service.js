// Keeps one goprefix process for all stylesheets. It ends with its standard input,
// and so with Node.
//
// A PostCSS plugin cannot tell whether its run may be asynchronous, so every
// question blocks until it is answered.
'use strict'

const { findBinary } = require('./binary.js')

/**
 * @typedef {object} Connection
 * @property {(request: string) => string} ask Returns the line that answers a request.
 * @property {() => void} close
 * @property {boolean} isOpen
 */

/**
 * The variables that choose the targets. They can change while Node runs: Vite
 * sets NODE_ENV after it has read its config.
 */
const variables = [
  'BROWSERSLIST',
  'BROWSERSLIST_CONFIG',
  'BROWSERSLIST_DANGEROUS_EXTEND',
  'BROWSERSLIST_ENV',
  'BROWSERSLIST_IGNORE_OLD_DATA',
  'BROWSERSLIST_ROOT_PATH',
  'BROWSERSLIST_STATS',
  'NODE_ENV',
  'NODE_PATH'
]

/** @type {{ connection: Connection, surroundings: string } | undefined} */
let kept

/** Returns the kept process, or a new one if what it inherited has changed. */
function connect() {
  let surroundings = process.cwd()
  for (const name of variables) surroundings += `\0${process.env[name] ?? ''}`
  if (!kept?.connection.isOpen || kept.surroundings !== surroundings) {
    kept?.connection.close()
    const command = { binary: findBinary(), args: ['__postcss'] }
    const connection = require('./pipes.js').open(command) ?? require('./thread.js').open(command)
    kept = { connection, surroundings }
  }
  return kept.connection
}

/** @typedef {{ binary: string, args: string[] }} Command */

module.exports = { connect }
