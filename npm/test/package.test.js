// The installed packages and their command.
'use strict'

const assert = require('node:assert/strict')
const { spawn, spawnSync } = require('node:child_process')
const { once } = require('node:events')
const fs = require('node:fs')
const path = require('node:path')
const { test } = require('node:test')
const { setTimeout: sleep } = require('node:timers/promises')
const { install, toolModules } = require('./install.js')

const { project, env, folder } = install({ fromLockFile: true })
const command = path.join(project, 'node_modules/.bin/goprefix')
const platformPackage = path.join(project, `node_modules/@goprefix/${process.platform}-${process.arch}`)

const run = (program, args, options) => spawnSync(program, args, { cwd: project, env, encoding: 'utf8', timeout: 120_000, ...options })

async function until(isDone) {
  for (let tries = 0; !isDone(); tries++) {
    assert.ok(tries < 1500, `waited too long for ${isDone}`)
    await sleep(20)
  }
}

function isRunning(pid) {
  try {
    process.kill(pid, 0)
    // Where nothing collects an orphan, it stays as a zombie.
    return !spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout?.startsWith('Z')
  } catch {
    return false
  }
}

test('npx runs the command, with its streams', () => {
  assert.equal(run('sh', ['-c', 'command -v go']).stdout, '')
  const { stdout, stderr, status } = run('npx', ['goprefix', '--browsers', 'safari 15'], { input: 'a{user-select:none}' })
  assert.deepEqual({ stdout, stderr, status }, { stdout: 'a{-webkit-user-select:none;user-select:none}', stderr: '', status: 0 })
})

test('the exit status is that of the binary', () => {
  const badCSS = run(command, [], { input: 'a{' })
  assert.equal(badCSS.status, 1)
  assert.match(badCSS.stderr, /1:1: error/)
  assert.equal(run(command, ['--no-such-flag']).status, 2)
})

test('a signal reaches the binary, and ends the command as it ends the binary', async () => {
  const cwd = folder({ 'a.css': 'a{}' })
  async function end(program, output) {
    const child = spawn(program, ['-w', 'a.css', '-o', output], { cwd, env })
    await until(() => fs.existsSync(path.join(cwd, output)))
    child.kill('SIGTERM')
    child.stderr.resume()
    // "close" comes only once the binary has let go of the streams too.
    return once(child, 'close')
  }
  assert.deepEqual(await end(command, 'b.css'), await end(path.join(platformPackage, 'goprefix'), 'c.css'))
})

test('no package has an install script, and the binary has its licences', () => {
  for (const each of [path.join(project, 'node_modules/goprefix'), platformPackage]) {
    assert.equal(require(path.join(each, 'package.json')).scripts, undefined)
  }
  assert.deepEqual(fs.readdirSync(platformPackage).sort(), ['LICENSE', 'NOTICE', 'THIRD-PARTY-LICENSES.txt', 'goprefix', 'package.json'])
  const licences = fs.readFileSync(path.join(platformPackage, 'THIRD-PARTY-LICENSES.txt'), 'utf8')
  const linked = fs.readFileSync(path.join(platformPackage, 'goprefix'), 'latin1').matchAll(/^dep\t(\S+)\t(\S+)/gm)
  const modules = Array.from(linked, ([, name, version]) => `${name}@${version}`)
  assert.ok(modules.length > 0)
  for (const name of ['Go', 'baseline-browser-mapping', ...modules]) assert.ok(licences.includes(`==== ${name}/`), name)
})

test('a binary that is missing or of another version is named', () => {
  const cwd = folder({})
  const copy = path.join(cwd, 'node_modules/goprefix')
  fs.cpSync(path.join(project, 'node_modules/goprefix'), copy, { recursive: true })
  const manifest = require(path.join(copy, 'package.json'))
  fs.writeFileSync(path.join(copy, 'package.json'), JSON.stringify({ ...manifest, version: '99.0.0' }))
  assert.match(run('node', [path.join(copy, 'bin/goprefix.js')]).stderr, /^goprefix 99.0.0 found .* same version/)

  fs.renameSync(platformPackage, `${platformPackage}.aside`)
  const { stderr, status } = run(command, [])
  fs.renameSync(`${platformPackage}.aside`, platformPackage)
  assert.match(stderr, /^goprefix needs the package @goprefix\//)
  assert.equal(status, 1)
})

// thread.js serves Windows, so the other systems reach it only by hiding pipes.js.
for (const [way, setUp] of Object.entries({ pipes: '', thread: `require('./node_modules/goprefix/lib/pipes.js').open = () => {}` })) {
  test(`through ${way}, one process serves every sheet, is replaced if it dies, and ends with Node`, async () => {
    const { stdout, stderr, status } = run('node', ['-e', `${setUp}
      const processor = require('postcss')([require('goprefix/postcss')('safari 15')])
      const prefix = count => processor.process('é{user-select:none}'.repeat(count), { from: undefined }).css
      const children = () => require('child_process').spawnSync('pgrep', ['-P', process.pid], { env: { PATH: ${JSON.stringify(process.env.PATH)} } })
        .stdout.toString().trim().split('\\n')
      const outputs = [prefix(1), prefix(20000)], first = children()
      process.kill(first[0], 'SIGKILL')
      try { prefix(1) } catch (error) { outputs.push(error.message) }
      outputs.push(prefix(1))
      console.log(JSON.stringify({ outputs, first, second: children() }))`], { maxBuffer: 1 << 24 })
    assert.deepEqual({ stderr, status }, { stderr: '', status: 0 })
    const { outputs, first, second } = JSON.parse(stdout)
    const one = 'é{-webkit-user-select:none;user-select:none}'
    assert.deepEqual(outputs, [one, one.repeat(20000), 'the goprefix process stopped before it answered', one])
    assert.equal(first.length, 1)
    await until(() => !second.some(isRunning))
  })
}

test('an ES module can import the plugin', () => {
  const { stdout, stderr } = run('node', ['--input-type=module', '-e', `
    import postcss from 'postcss'
    import goprefix from 'goprefix/postcss'
    process.stdout.write((await postcss([goprefix('safari 15')]).process('a{user-select:none}', { from: undefined })).css)`])
  assert.equal(stdout, 'a{-webkit-user-select:none;user-select:none}', stderr)
})

test('the types fit CommonJS and ES modules', () => {
  const use = `
    postcss([goprefix, goprefix(), goprefix({ grid: 'autoplace', guards: false }), goprefix(['ie 11'], {}), goprefix('ie 11')])
    // @ts-expect-error
    goprefix({ grid: 'on' })`
  const cwd = folder({
    'a.cts': `import postcss = require('postcss'); import goprefix = require('goprefix/postcss')${use}`,
    'b.mts': `import postcss from 'postcss'; import goprefix from 'goprefix/postcss'${use}`
  })
  const tsc = path.join(toolModules, 'typescript/bin/tsc')
  const { stdout, status } = run('node', [tsc, '--noEmit', '--strict', '--module', 'node16', '--lib', 'es2022', 'a.cts', 'b.mts'], { cwd })
  assert.deepEqual({ stdout, status }, { stdout: '', status: 0 })
})
