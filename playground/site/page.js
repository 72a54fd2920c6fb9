// Sends the form to the worker, and shows its answer. All text goes in as text
// nodes, never as markup.
import { fromFragment, toFragment } from './address.js'

/**
 * The types of playground.go.
 *
 * @typedef {{ line: number, column: number, text: string, url?: string }} Note
 * @typedef {{ spellings: string[], browsers: string[], users: string, removal: string }} Reason
 * @typedef {object} Answer
 * @property {string} [queryError]
 * @property {Note} [cssError]
 * @property {number} versions
 * @property {number} share
 * @property {string} output
 * @property {string} diff
 * @property {Reason[]} [reasons]
 * @property {Note[]} [warnings]
 * @property {Note[]} [findings]
 * @property {string[]} [unchecked]
 */

/** @param {string} id */
const byId = id => /** @type {HTMLElement} */ (document.getElementById(id))

const [query, extra, grid, whole] = /** @type {HTMLInputElement[]} */ (['query', 'extra', 'grid', 'whole'].map(byId))
const css = /** @type {HTMLTextAreaElement} */ (byId('css'))
const copy = /** @type {HTMLButtonElement} */ (byId('copy'))
const status = byId('status')

/** A longer list would only slow the page down. */
const maxListItems = 100

const worker = new Worker('worker.js', { type: 'module' })
let isAsking = false
let isOutdated = false
/** @type {Answer | undefined} */
let shown
/** What the status line says in place of its next message. */
let notice = ''

const readForm = () => ({ css: css.value, query: query.value, extra: extra.checked, grid: grid.checked })

/** The worker has one question at a time, and then gets the latest. */
function ask() {
  byId('results').setAttribute('aria-busy', 'true')
  isOutdated = isAsking
  if (!isAsking) worker.postMessage(readForm())
  isAsking = true
}

worker.addEventListener('message', ({ data }) => {
  isAsking = false
  if (isOutdated) ask()
  else show(data)
})

worker.addEventListener('error', () => {
  status.textContent = 'goprefix could not run. Reload the page; it must be served over HTTP, not opened as a file.'
})

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {...(Node | string)} children
 */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties)
  made.append(...children)
  return made
}

/** @param {Answer} answer */
function show(answer) {
  const { queryError, cssError, versions, share } = (shown = answer)
  const failed = Boolean(queryError || cssError)
  query.setAttribute('aria-invalid', String(Boolean(queryError)))
  css.setAttribute('aria-invalid', String(Boolean(cssError)))
  byId('query-error').textContent = queryError ?? ''
  byId('css-error').replaceChildren(...(cssError ? describeNote(cssError) : []))
  byId('targets').textContent = failed
    ? ''
    : `${versions} browser version${versions === 1 ? '' : 's'}, with ${share.toFixed(2)}% of users worldwide`

  showOutput()
  showList('warnings', answer.warnings, describeNote, '')
  showList('reasons', answer.reasons, describeReason, failed ? '' : 'No prefix was added.')
  showList('findings', answer.findings, describeNote, failed ? '' : 'Nothing was found.')
  byId('unchecked').textContent = answer.unchecked ? `Not checked, since MDN has no data: ${answer.unchecked.join(', ')}.` : ''
  copy.disabled = failed
  status.textContent = notice || (failed ? 'There is no output until the error is fixed.' : answer.diff ? '' : 'Nothing changes.')
  notice = ''
  byId('results').setAttribute('aria-busy', 'false')
}

function showOutput() {
  const output = byId('output')
  if (whole.checked || !shown?.diff) {
    output.textContent = shown?.output ?? ''
    return
  }
  output.replaceChildren()
  for (const line of shown.diff.slice(0, -1).split('\n')) {
    const tag = line[0] === '+' ? 'ins' : line[0] === '-' ? 'del' : 'span'
    // The space keeps the sign apart from a prefix, as in "- -webkit-".
    if (line[0] === '@') output.append(element(tag, { className: 'hint' }, `Line ${parseInt(line.slice('@@ -'.length))}`))
    else output.append(element(tag, {}, `${line[0]} ${line.slice(1)}`))
  }
}

/**
 * @template Item
 * @param {string} id
 * @param {Item[] | undefined} items
 * @param {(item: Item) => (Node | string)[]} describe
 * @param {string} ifEmpty
 */
function showList(id, items = [], describe, ifEmpty) {
  const rows = items.slice(0, maxListItems).map(item => element('li', {}, ...describe(item)))
  const last = items.length === 0 ? ifEmpty : items.length > rows.length && `And ${items.length - rows.length} more.`
  if (last) rows.push(element('li', { className: 'hint' }, last))
  byId(id).replaceChildren(...rows)
}

/** @param {Note} note */
function describeNote({ line, column, text, url }) {
  const place = element('button', { type: 'button', className: 'place', onclick: () => goTo(line, column) }, `Line ${line}:${column}`)
  const link = url ? [' ', element('a', { href: url, target: '_blank' }, 'MDN')] : []
  return [...(line ? [place, ' '] : []), text, ...link]
}

/** @param {Reason} reason */
function describeReason({ spellings, browsers, users, removal }) {
  const advice = removal ? [' To drop it, end the query with ', element('code', {}, removal)] : []
  return [
    ...spellings.flatMap(spelling => [element('code', {}, spelling), ' ']),
    element('p', {}, `Needed by ${browsers.join('; ')}.`),
    element('p', { className: 'hint' }, `Used by ${users}.`, ...advice)
  ]
}

/**
 * Puts the caret at a place in the CSS.
 *
 * @param {number} line
 * @param {number} column Counts characters, not UTF-16 units.
 */
function goTo(line, column) {
  const lines = css.value.split('\n')
  const start = [...(lines[line - 1] ?? '')].slice(0, column - 1).join('')
  const offset = [...lines.slice(0, line - 1), start].join('\n').length
  css.setSelectionRange(offset, offset)
  css.focus()
}

async function loadAddress() {
  try {
    const saved = await fromFragment(location.hash)
    query.value = saved.query
    css.value = saved.css ?? css.defaultValue
    extra.checked = saved.extra
    grid.checked = saved.grid
  } catch {
    notice = 'The CSS in this link is cut short or damaged, so it is not shown.'
  }
  ask()
}

/** Safari refuses more than 100 changes of the address in 10 seconds. */
const saveDelayMs = 150
/** @type {ReturnType<typeof setTimeout> | undefined} */
let saving

byId('form').addEventListener('input', () => {
  ask()
  clearTimeout(saving)
  const timer = (saving = setTimeout(async () => {
    const fragment = await toFragment(readForm())
    if (saving === timer) history.replaceState(null, '', fragment)
  }, saveDelayMs))
})
byId('form').addEventListener('submit', event => event.preventDefault())
whole.addEventListener('change', showOutput)
addEventListener('hashchange', loadAddress)

copy.addEventListener('click', async () => {
  try {
    await navigator.clipboard.writeText(shown?.output ?? '')
    status.textContent = 'Copied.'
  } catch {
    whole.checked = true
    showOutput()
    getSelection()?.selectAllChildren(byId('output'))
    status.textContent = 'The browser did not allow copying. The result is selected: copy it yourself.'
  }
})

await loadAddress()
