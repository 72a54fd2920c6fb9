// Runs Browserslist on each line of standard input, and answers with a line.
// browserslist_test.go has the same types in Go.
process.env.BROWSERSLIST_DISABLE_CACHE = '1'
const readline = require('node:readline')
/** @type {(queries: string[] | null, options: object) => string[]} */
const browserslist = require('browserslist')

console.warn = () => {}

readline.createInterface({ input: process.stdin }).on('line', line => {
  const { queries, options, dir, variables } = JSON.parse(line)
  process.chdir(dir)
  Object.assign(process.env, variables)
  let reply
  try {
    reply = { browsers: browserslist(queries, options) }
  } catch (error) {
    reply = { error: String(error) }
  }
  for (const name in variables) delete process.env[name]
  process.stdout.write(JSON.stringify(reply) + '\n')
})
