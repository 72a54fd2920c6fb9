// Keeps the form in the fragment of the address, which a browser never sends.

/** @typedef {{ css: string, query: string, extra: boolean, grid: boolean }} Question */

/**
 * @param {BlobPart} data
 * @param {CompressionStream | DecompressionStream} stream
 */
const through = (data, stream) => new Response(new Blob([data]).stream().pipeThrough(stream))

/** @param {Question} question */
export async function toFragment({ css, query, extra, grid }) {
  const bytes = new Uint8Array(await through(css, new CompressionStream('deflate')).arrayBuffer())
  const base64 = btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))
  const fields = new URLSearchParams({ query })
  if (extra) fields.set('extra', 'on')
  if (grid) fields.set('grid', 'on')
  fields.set('css', base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''))
  return `#${fields}`
}

/**
 * Fails if the CSS was cut short or changed.
 *
 * @param {string} fragment
 * @returns {Promise<Omit<Question, 'css'> & { css?: string }>}
 */
export async function fromFragment(fragment) {
  const fields = new URLSearchParams(fragment.slice(1))
  const question = { query: fields.get('query') ?? 'defaults', extra: fields.has('extra'), grid: fields.has('grid') }
  const base64 = fields.get('css')?.replaceAll('-', '+').replaceAll('_', '/')
  if (base64 === undefined) return question
  const bytes = Uint8Array.from(atob(base64), character => character.charCodeAt(0))
  return { ...question, css: await through(bytes, new DecompressionStream('deflate')).text() }
}
