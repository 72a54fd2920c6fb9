// Talks to the process by blocking reads and writes on its pipes. That starts 35 ms
// sooner than thread.js, and halves the time of a small stylesheet.
'use strict'

const { spawn } = require('node:child_process')
const { readSync, writeSync } = require('node:fs')

/** @typedef {import('node:net').Socket & { _handle?: { fd: number, setBlocking?(on: boolean): number } }} Pipe */

const lineFeed = 10

/**
 * Returns undefined where a pipe has no file descriptor, as on Windows.
 *
 * @param {import('./service.js').Command} command
 * @returns {import('./service.js').Connection | undefined}
 */
function open({ binary, args }) {
  if (process.platform === 'win32') return undefined
  const child = spawn(binary, args, { stdio: ['pipe', 'pipe', 'inherit'] })
  // If it could not start, thread.js finds the same and says why.
  child.on('error', () => {})
  const pipes = /** @type {Pipe[]} */ ([child.stdin, child.stdout])
  if (!child.pid || !pipes.every(pipe => pipe._handle?.setBlocking?.(true) === 0 && pipe._handle.fd >= 0)) {
    child.kill()
    return undefined
  }
  for (const each of [child, ...pipes]) each.unref()
  const [requests, replies] = pipes.map(pipe => pipe._handle?.fd ?? -1)
  let buffer = Buffer.allocUnsafe(64 << 10)

  /** @param {string} request */
  function exchange(request) {
    const bytes = Buffer.from(request)
    for (let sent = 0; sent < bytes.length; ) sent += writeSync(requests, bytes, sent)
    let size = 0
    do {
      if (size === buffer.length) buffer = Buffer.concat([buffer], 2 * size)
      const count = readSync(replies, buffer, size, buffer.length - size, null)
      if (count === 0) throw new Error('its output ended')
      size += count
    } while (buffer[size - 1] !== lineFeed)
    return buffer.toString('utf8', 0, size)
  }

  return {
    ask(request) {
      try {
        return exchange(request)
      } catch (cause) {
        this.close()
        throw new Error('the goprefix process stopped before it answered', { cause })
      }
    },
    close() {
      for (const pipe of pipes) pipe.destroy()
    },
    // Once Node closes a pipe, its number may be given to another file.
    get isOpen() {
      return !pipes.some(pipe => pipe.destroyed)
    }
  }
}

module.exports = { open }
