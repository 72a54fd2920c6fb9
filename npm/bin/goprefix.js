#!/usr/bin/env node
// Runs the binary in place of this script: with its streams, signals and exit status.
'use strict'

const { spawn } = require('node:child_process')
const { constants } = require('node:os')
const { findBinary } = require('../lib/binary.js')

/** @type {NodeJS.Signals[]} */
const forwardedSignals = ['SIGINT', 'SIGTERM', 'SIGHUP']

/** @param {Error} error */
function fail(error) {
  console.error(error.message)
  process.exit(1)
}

try {
  const child = spawn(findBinary(), process.argv.slice(2), { stdio: 'inherit' })
  for (const signal of forwardedSignals) process.on(signal, () => child.kill(signal))
  child.on('error', fail)
  child.on('exit', (status, signal) => {
    if (!signal) process.exit(status)
    process.removeAllListeners(signal)
    process.kill(process.pid, signal)
    // Node outlives SIGPIPE, so it reports that one as a shell would.
    process.exitCode = 128 + constants.signals[signal]
  })
} catch (error) {
  fail(/** @type {Error} */ (error))
}
