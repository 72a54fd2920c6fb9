// "make eslint" uses this from the root of the checkout, for all JavaScript.
'use strict'

const js = require('@eslint/js')
const globals = require('globals')

const inBrowser = ['playground/site/**', 'tools/browser/**']

module.exports = [
  { ignores: ['bin/', 'dist/', '**/testdata/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: { eqeqeq: 'error', 'no-var': 'error', 'prefer-const': 'error', 'no-throw-literal': 'error' }
  },
  { ignores: inBrowser, languageOptions: { globals: globals.node } },
  { files: ['**/*.js'], ignores: ['playground/**', ...inBrowser], languageOptions: { sourceType: 'commonjs' } },
  { files: inBrowser, languageOptions: { globals: { ...globals.browser, ...globals.worker } } },
  {
    files: ['playground/site/**'],
    rules: {
      // Pasted text must stay text.
      'no-restricted-properties': ['error', ...['innerHTML', 'outerHTML', 'insertAdjacentHTML'].map(property => ({ property }))]
    }
  },
  { files: ['tools/browser/page.js'], languageOptions: { sourceType: 'module', globals: globals.browser } },
  // The functions that Playwright runs in the page.
  { files: ['playground/test/**'], languageOptions: { globals: globals.browser } }
]
