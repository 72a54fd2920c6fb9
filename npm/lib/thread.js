// Talks to the process through a worker thread, which reads the pipes
// asynchronously while this thread blocks.
'use strict'

const { spawn } = require('node:child_process')
const { MessageChannel, Worker, receiveMessageOnPort, workerData } = require('node:worker_threads')

/**
 * @typedef {object} WorkerData
 * @property {import('./service.js').Command} command
 * @property {import('node:worker_threads').MessagePort} port Takes requests, and gives an Answer to each.
 * @property {Int32Array} posted Counts the answers, and before them one for the start of the thread.
 *
 * @typedef {string | { failure: string }} Answer
 */

/** A worker that cannot start says so only to the event loop, which is blocked. */
const startTimeoutMs = 60_000

/**
 * @param {import('./service.js').Command} command
 * @returns {import('./service.js').Connection}
 */
function open(command) {
  const { port1: port, port2: workerPort } = new MessageChannel()
  const posted = new Int32Array(new SharedArrayBuffer(4))
  // Without execArgv, the worker would load all that "node --require" names.
  const worker = new Worker(__filename, {
    workerData: /** @satisfies {WorkerData} */ ({ command, port: workerPort, posted }),
    transferList: [workerPort],
    execArgv: []
  })
  worker.unref()
  if (Atomics.wait(posted, 0, 0, startTimeoutMs) === 'timed-out') throw new Error('goprefix could not start a worker thread')

  let received = 1
  return {
    ask(request) {
      port.postMessage(request)
      while (Atomics.load(posted, 0) === received) Atomics.wait(posted, 0, received)
      received++
      const answer = /** @type {Answer} */ (receiveMessageOnPort(port)?.message)
      if (typeof answer === 'string') return answer
      this.close()
      throw new Error(answer.failure)
    },
    close() {
      this.isOpen = false
      void worker.terminate()
    },
    isOpen: true
  }
}

/** @param {WorkerData} data */
function runWorker({ command, port, posted }) {
  function notify() {
    Atomics.add(posted, 0, 1)
    Atomics.notify(posted, 0)
  }
  /** @param {Answer} message */
  function answer(message) {
    port.postMessage(message)
    notify()
  }

  const child = spawn(command.binary, command.args, { stdio: ['pipe', 'pipe', 'inherit'], windowsHide: true })
  let reply = ''
  child.stdout.setEncoding('utf8').on('data', (/** @type {string} */ chunk) => {
    reply += chunk
    if (!chunk.endsWith('\n')) return
    answer(reply)
    reply = ''
  })
  child.on('error', error => answer({ failure: `goprefix could not start: ${error.message}` }))
  child.on('close', () => answer({ failure: 'the goprefix process stopped before it answered' }))
  // A write fails only if the process has ended, which is reported above.
  child.stdin.on('error', () => {})
  port.on('message', (/** @type {string} */ request) => child.stdin.write(request))
  notify()
}

if (require.main === module) runWorker(workerData)

module.exports = { open }
