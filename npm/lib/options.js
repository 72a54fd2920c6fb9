// Checks Autoprefixer's options, and turns them into what the binary reads.
'use strict'

/** @typedef {import('../postcss.js').Options} Options */

const boolean = [true, false]

/** @param {unknown} value */
const isString = value => typeof value === 'string'

/** @param {unknown} value */
const isQueries = value => [value].flat().every(isString)

/**
 * The values of each option: a list, or a description and a test.
 *
 * @type {Record<string, unknown[] | { is: string, test(value: unknown): boolean }>}
 */
const allowed = {
  add: boolean,
  browsers: { is: 'a query or an array of queries', test: isQueries },
  cascade: boolean,
  env: { is: 'a string', test: isString },
  extra: boolean,
  flexbox: [...boolean, 'no-2009'],
  grid: [...boolean, 'autoplace', 'no-autoplace'],
  guards: boolean,
  ignoreUnknownVersions: boolean,
  overrideBrowserslist: { is: 'a query or an array of queries', test: isQueries },
  remove: boolean,
  stats: { is: 'a path or an object', test: value => isString(value) || typeof value === 'object' },
  supports: boolean
}

/**
 * Reads Autoprefixer's arguments: queries, then options, each of them optional.
 *
 * @param {unknown[]} args
 * @returns {{ options: Options, browsers: string | string[] | undefined }}
 */
function readArguments(args) {
  const last = args.at(-1)
  const hasOptions = typeof last === 'object' && last !== null && !Array.isArray(last)
  const options = /** @type {Options} */ (hasOptions ? last : {})
  const queries = (hasOptions ? args.slice(0, -1) : args).filter(Boolean)
  if (!queries.every(isQueries)) throw new TypeError('goprefix takes queries and an object of options')
  for (const [name, value] of Object.entries(options)) check(name, value)
  const positional = queries.length > 0 ? /** @type {string[]} */ (queries.flat()) : undefined
  return { options, browsers: options.overrideBrowserslist || options.browsers || positional }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
function check(name, value) {
  if (!Object.hasOwn(allowed, name)) {
    const advice = /^browser/i.test(name) ? 'use "overrideBrowserslist"' : `it has ${Object.keys(allowed).join(', ')}`
    throw new TypeError(`goprefix has no option ${JSON.stringify(name)}; ${advice}`)
  }
  const rule = allowed[name]
  if (value === undefined || value === null || (Array.isArray(rule) ? rule.includes(value) : rule.test(value))) return
  const wanted = Array.isArray(rule) ? `one of ${rule.map(each => JSON.stringify(each)).join(', ')}` : rule.is
  throw new TypeError(`goprefix's option "${name}" must be ${wanted}, not ${JSON.stringify(value)}`)
}

/** In the order of grid.Mode. */
const gridModes = ['off', 'no-autoplace', 'autoplace']

/** @param {Options} options */
function gridMode({ grid }) {
  // As in Autoprefixer, any value at all of the variable turns grids on.
  const wanted = grid ?? process.env.AUTOPREFIXER_GRID ?? false
  if (wanted === false) return 'off'
  return wanted === 'autoplace' ? wanted : 'no-autoplace'
}

/** @param {string | string[] | undefined} browsers */
function queriesOf(browsers) {
  if (browsers === undefined) return []
  // To the binary, no queries at all mean those of the config.
  return browsers.length === 0 ? [''] : [browsers].flat()
}

/**
 * Returns the type "settings" of internal/postcss.
 *
 * @param {Options} options
 * @param {string | string[] | undefined} browsers
 */
function settingsOf(options, browsers) {
  const { stats } = options
  return {
    Browsers: queriesOf(browsers),
    Env: options.env,
    IgnoreUnknownVersions: options.ignoreUnknownVersions,
    Stats: isString(stats) ? stats : undefined,
    StatsJSON: stats && !isString(stats) ? JSON.stringify(stats) : undefined,
    Grid: gridModes.indexOf(gridMode(options)),
    GridInSupports: Boolean(options.grid),
    NoFlexbox: options.flexbox === false,
    No2009: options.flexbox === 'no-2009',
    NoAdd: options.add === false,
    NoRemove: options.remove === false,
    NoCascade: options.cascade === false,
    NoSupports: options.supports === false,
    NoGuards: options.guards === false,
    Extra: options.extra
  }
}

module.exports = { readArguments, settingsOf }
