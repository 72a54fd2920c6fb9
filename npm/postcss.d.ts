import type { Plugin } from 'postcss'

/** Returns the PostCSS plugin. It takes the arguments of Autoprefixer. */
declare function goprefix(options?: goprefix.Options): Plugin & goprefix.Details
declare function goprefix(browsers: string[], options?: goprefix.Options): Plugin & goprefix.Details
declare function goprefix(...args: [...browsers: string[], options: goprefix.Options] | string[]): Plugin & goprefix.Details

declare namespace goprefix {
  interface Options {
    /** Browserslist queries to use in place of the project's config. */
    overrideBrowserslist?: string | string[]
    /** @deprecated Use `overrideBrowserslist`. */
    browsers?: string | string[]
    /** The section of the Browserslist config to use. */
    env?: string
    /** The usage data that `in my stats` reads, or its path. */
    stats?: string | { [browser: string]: { [version: string]: number } }
    /** Skips a queried version that the data lacks, which is otherwise an error. */
    ignoreUnknownVersions?: boolean

    /** `false` adds no prefixes. */
    add?: boolean
    /** `false` keeps the prefixes that the targets no longer need. */
    remove?: boolean
    /** `false` does not indent prefixed copies to line their names up. */
    cascade?: boolean
    /** `false` adds no prefixes to `@supports`. */
    supports?: boolean
    /** `false` adds no flexbox prefixes, and `'no-2009'` leaves out `display: -webkit-box`. */
    flexbox?: boolean | 'no-2009'
    /** Translates grids for Internet Explorer. If unset, `AUTOPREFIXER_GRID` decides. */
    grid?: boolean | 'autoplace' | 'no-autoplace'

    /** `true` also adds the prefixes that Autoprefixer lacks. */
    extra?: boolean
    /** `false` gives Autoprefixer's output even where that changes how a page looks. */
    guards?: boolean
  }

  /** What the plugin was made with. */
  interface Details {
    options: Options
    browsers: string | string[] | undefined
  }

  const postcss: true
}

export = goprefix
