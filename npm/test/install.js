// Installs the tarballs of "make npm" as a user would: offline, outside the
// checkout, and with no Go on the PATH.
'use strict'

const { execFileSync } = require('node:child_process')
const fs = require('node:fs')
const { createRequire } = require('node:module')
const os = require('node:os')
const path = require('node:path')

const checkout = path.resolve(__dirname, '../..')
const toolModules = path.join(checkout, 'tools/node_modules')
const requireTool = createRequire(path.join(checkout, 'tools/package.json'))

for (const name of Object.keys(process.env)) {
  if (/^(BROWSERSLIST|AUTOPREFIXER_GRID$|NODE_ENV$)/.test(name)) delete process.env[name]
}
process.env.BROWSERSLIST_IGNORE_OLD_DATA = '1'

function install({ fromLockFile } = {}) {
  const project = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'goprefix test ')))
  process.on('exit', () => fs.rmSync(project, { recursive: true, force: true }))

  const bin = path.join(project, '.path')
  fs.mkdirSync(bin)
  for (const name of ['node', 'npm', 'npx', 'sh']) {
    fs.symlinkSync(execFileSync('sh', ['-c', `command -v ${name}`], { encoding: 'utf8' }).trim(), path.join(bin, name))
  }
  const env = { ...process.env, PATH: bin, npm_config_offline: 'true', npm_config_cache: path.join(project, '.cache') }

  const dist = path.join(checkout, 'dist/npm')
  const tarballs = pattern => fs.readdirSync(dist).filter(name => pattern.test(name)).map(name => path.join(dist, name))
  const npm = (...args) => execFileSync('npm', [...args, '--no-audit'], { cwd: project, env })
  fs.writeFileSync(path.join(project, 'package.json'), '{"private": true}')
  // These are the steps of docs/npm.md.
  npm('install', '--save-optional', ...tarballs(/^goprefix-[a-z]/))
  npm('install', '--save-dev', ...tarballs(/^goprefix-\d/))
  if (fromLockFile) npm('ci')
  fs.symlinkSync(path.join(toolModules, 'postcss'), path.join(project, 'node_modules/postcss'))

  return {
    project,
    env,
    goprefix: createRequire(path.join(project, 'package.json'))('goprefix/postcss'),

    // Writes files to a new folder of the project, and returns it.
    folder(files) {
      const folder = fs.mkdtempSync(path.join(project, 'case'))
      for (const [name, text] of Object.entries(files)) {
        fs.mkdirSync(path.dirname(path.join(folder, name)), { recursive: true })
        fs.writeFileSync(path.join(folder, name), text)
      }
      return folder
    }
  }
}

module.exports = { checkout, install, requireTool, toolModules }
