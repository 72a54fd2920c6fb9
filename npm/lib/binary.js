'use strict'

const path = require('node:path')

/**
 * Returns the path of the goprefix binary. It is in a package of its own, which
 * npm picks from the optional dependencies by platform.
 *
 * @returns {string}
 */
function findBinary() {
  const { version, optionalDependencies = {} } = /** @type {Manifest} */ (require('../package.json'))
  const platform = `${process.platform}-${process.arch}`
  const name = `@goprefix/${platform}`
  if (!(name in optionalDependencies)) {
    throw new Error(`this goprefix package was built with no binary for ${platform}`)
  }
  let manifest
  try {
    manifest = require.resolve(`${name}/package.json`)
  } catch (cause) {
    throw new Error(
      `goprefix needs the package ${name}, which holds its binary. Install goprefix again on this machine, ` +
        `without --omit=optional, or install goprefix-${platform}-${version}.tgz beside it`,
      { cause }
    )
  }
  const found = /** @type {Manifest} */ (require(manifest)).version
  if (found !== version) {
    throw new Error(`goprefix ${version} found ${name} ${found}; install the same version of both`)
  }
  return path.join(path.dirname(manifest), process.platform === 'win32' ? 'goprefix.exe' : 'goprefix')
}

/** @typedef {{ version?: string, optionalDependencies?: Record<string, string> }} Manifest */

module.exports = { findBinary }
