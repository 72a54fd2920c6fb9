// Drives the page that "make playground" writes, in Chromium. SCREENSHOTS names a
// folder for pictures of it.
import assert from 'node:assert/strict'
import { execFileSync } from 'node:child_process'
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import { createRequire } from 'node:module'
import path from 'node:path'
import { after, test } from 'node:test'

const { chromium } = createRequire(new URL('../../tools/', import.meta.url))('playwright-core')

const types = { '.html': 'text/html', '.js': 'text/javascript', '.css': 'text/css' }
const requested = new Set()
const server = createServer(async ({ url }, response) => {
  requested.add(url)
  const name = path.basename(url) || 'index.html'
  const body = await readFile(new URL(`../../dist/playground/${name}`, import.meta.url)).catch(() => undefined)
  response.writeHead(body ? 200 : 404, { 'content-type': types[path.extname(name)] ?? 'application/octet-stream' }).end(body)
})
await once(server.listen(0, '127.0.0.1'), 'listening')
const home = `http://127.0.0.1:${server.address().port}/`

const browser = await chromium.launch({
  executablePath: execFileSync('sh', ['-c', 'command -v "${CHROMIUM:-chromium}"'], { encoding: 'utf8' }).trim(),
  args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1']
})
const context = await browser.newContext({ permissions: ['clipboard-read', 'clipboard-write'], viewport: { width: 1280, height: 900 } })
context.setDefaultTimeout(120_000)
const problems = []
context.on('request', request => request.url().startsWith(home) || problems.push(request.url()))
context.on('weberror', error => problems.push(error.error()))
context.on('console', message => message.type() === 'error' && problems.push(message.text()))
const page = await context.newPage()

after(async () => {
  await browser.close()
  server.close()
})

const settled = () => page.waitForSelector('#results[aria-busy=false]')
const text = id => page.locator(`#${id}`).textContent()
const added = () => page.locator('#output ins').allTextContents()

async function fill(label, value) {
  await page.getByLabel(label, { exact: true }).fill(value)
  await settled()
}

async function screenshot(name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: path.join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true })
}

const pasted = 'a:has(b) {\n  content: "é😀</pre><img src=x>";\n  user-select: none;\n}'

test('the example is prefixed, on a wide and on a narrow screen', async () => {
  await page.goto(home)
  await settled()
  assert.match(await text('output'), /-webkit-user-select/)
  assert.match(await text('unchecked'), /op_mini/)
  await screenshot('wide')
  await page.setViewportSize({ width: 360, height: 740 })
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360)
  await screenshot('narrow')
  await page.setViewportSize({ width: 1280, height: 900 })
})

test('pasted CSS gets a diff, reasons and findings, and stays text', async () => {
  await fill('Browsers', 'firefox 60, chrome 130')
  await page.evaluate(css => navigator.clipboard.writeText(css), pasted)
  await page.getByLabel('Your CSS').press('ControlOrMeta+a')
  await page.keyboard.press('ControlOrMeta+v')
  await settled()
  assert.deepEqual(await added(), ['+   -moz-user-select: none;', '+        user-select: none;'])
  assert.match(await text('reasons'), /^-moz-user-select Needed by Firefox 60\..*not firefox 60$/)
  assert.match(await text('findings'), /^Line 1:\d+ :has\(\).*firefox/)
  assert.match(await text('output'), /é😀<\/pre><img src=x>/)
  assert.equal(await page.locator('img').count(), 0)
})

test('another query gives other prefixes', async () => {
  await fill('Browsers', 'safari 15')
  assert.equal((await added())[0], '+   -webkit-user-select: none;')
  assert.match(await text('targets'), /^1 browser version,/)
})

test('the keyboard reaches every control, and copies the result', async () => {
  await page.getByLabel('Browsers').focus()
  const order = []
  while (order.length < 5) {
    await page.keyboard.press('Tab')
    order.push(await page.evaluate(() => document.activeElement.id))
  }
  assert.deepEqual(order, ['extra', 'grid', 'css', 'whole', 'copy'])
  await page.keyboard.press('Enter')
  await page.getByText('Copied.').waitFor()
  const result = pasted.replace('user-select', '-webkit-user-select: none;\n          user-select')
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), result)
  await page.getByLabel('Whole result').check()
  assert.equal(await text('output'), result)
  await page.getByLabel('Whole result').uncheck()
})

test('a reload keeps the form', async () => {
  await page.getByLabel('Prefixes that Autoprefixer lacks').check()
  await page.waitForURL(/extra=on/)
  await page.reload()
  await settled()
  assert.equal(await page.getByLabel('Your CSS').inputValue(), pasted)
  assert.equal(await page.getByLabel('Browsers').inputValue(), 'safari 15')
  assert.ok(await page.getByLabel('Prefixes that Autoprefixer lacks').isChecked())
  assert.equal((await added())[0], '+   -webkit-user-select: none;')
})

test('a damaged link says so', async () => {
  await page.goto(page.url().slice(0, -12))
  await page.getByText('cut short or damaged').waitFor()
})

test('bad CSS gives its place, and no output', async () => {
  await fill('Your CSS', 'a {}\nb { content: "open }')
  assert.match(await text('css-error'), /^Line 2:14 unclosed string/)
  assert.equal(await text('output'), '')
  assert.ok(await page.getByText('Copy result').isDisabled())
  await screenshot('bad-css')
  await page.getByText('Line 2:14').click()
  assert.deepEqual(await page.evaluate(() => [document.activeElement.id, document.activeElement.selectionStart]), ['css', 18])
})

test('a bad query gives its cause, and the page recovers', async () => {
  await fill('Your CSS', 'a { user-select: none }')
  for (const query of ['<b>lats</b> 2 versions', 'safari >= 99', 'extends browserslist-config-a', '> 1% in my stats', 'current node']) {
    await fill('Browsers', query)
    assert.notEqual(await text('query-error'), '', query)
    assert.equal(await text('output'), '')
  }
  await fill('Browsers', '<b>lats</b> 2 versions')
  assert.match(await text('query-error'), /<b>lats<\/b>/)
  await screenshot('bad-query')
  await fill('Browsers', 'firefox 60')
  assert.equal(await text('query-error'), '')
  assert.match((await added())[0], /-moz-user-select/)
})

test('the page asked only for its own files, and had no error', () => {
  assert.deepEqual(problems, [])
  assert.deepEqual([...requested].sort(), ['/', '/address.js', '/goprefix.wasm', '/page.js', '/style.css', '/wasm_exec.js', '/worker.js'])
})
