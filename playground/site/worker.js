// Runs the library off the page's thread, so that typing never waits for it.
import './wasm_exec.js'

/**
 * What wasm_exec.js and playground/wasm add to the worker.
 *
 * @typedef {object} Runtime
 * @property {new () => { importObject: WebAssembly.Imports, run(instance: WebAssembly.Instance): Promise<void> }} Go
 * @property {(question: string) => string} ask
 */
const runtime = /** @type {Runtime} */ (/** @type {unknown} */ (globalThis))

async function load() {
  const go = new runtime.Go()
  // Streaming would need a server that knows the type of a .wasm file.
  const bytes = await (await fetch('goprefix.wasm')).arrayBuffer()
  void go.run((await WebAssembly.instantiate(bytes, go.importObject)).instance)
}

const loaded = load()

addEventListener('message', async ({ data }) => {
  try {
    await loaded
    postMessage(JSON.parse(runtime.ask(JSON.stringify(data))))
  } catch (error) {
    reportError(error)
  }
})
