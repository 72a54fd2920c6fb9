// This page takes jobs from the Go tests, and runs each in a frame.
const frame = document.createElement("iframe")
frame.width = 1200
frame.height = 800
document.body.append(frame)
const page = frame.contentDocument
page.write("<!doctype html><style></style><body>")
page.close()

// Prefixed properties are the means, not the result. The lists of a transition
// rightly grow, so they count only by what they animate.
const properties = [...getComputedStyle(document.body)].filter(name => !name.startsWith("-") && !name.startsWith("transition"))

function load(css, body) {
  page.body.replaceChildren()
  page.querySelector("style").textContent = css
  page.body.innerHTML = body
  for (const animation of page.getAnimations()) {
    animation.pause()
    animation.currentTime = 250
  }
}

// Returns the box and the styles of each element, as pairs of a name and a value.
function styles({ Body, Pseudos }, css) {
  load(css, Body)
  const seen = []
  for (const element of page.body.querySelectorAll(":not(section)")) {
    const name = [element.localName, ...element.classList].join(".")
    const box = element.getBoundingClientRect()
    seen.push([`${name} box`, [box.x, box.y, box.width, box.height].map(Math.round).join(" ")])
    for (const pseudo of ["", ...Pseudos ?? []]) {
      const style = getComputedStyle(element, pseudo)
      const isAbsent = /before|after/.test(pseudo) ? style.content === "none" : /placeholder|button/.test(pseudo) && !element.matches("input")
      for (const property of isAbsent ? ["content"] : properties) {
        seen.push([`${name}${pseudo} ${property}`, style.getPropertyValue(property)])
      }
    }
  }
  return seen
}

// Returns the transitions that start when the element ".a" gains the class "on".
function transitions({ Body }, css) {
  load(css, Body)
  const element = page.querySelector(".a")
  element.getBoundingClientRect()
  element.classList.add("on")
  const started = element.getAnimations().map(each => {
    const { duration, delay } = each.effect.getTiming()
    return `${each.transitionProperty} ${duration} ${delay}`
  })
  return [["transitions", started.sort().join(", ")]]
}

// A page cannot take a picture of itself, but it can draw an SVG image that holds HTML.
async function pixels({ Body }, css) {
  const [width, height] = [220, 120]
  load("", Body)
  const xml = new XMLSerializer()
  const image = new Image()
  image.src = "data:image/svg+xml," + encodeURIComponent(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" style="background: white">` +
    `<style>${xml.serializeToString(new Text(css))}</style>` +
    `<foreignObject width="100%" height="100%">${xml.serializeToString(page.body)}</foreignObject></svg>`)
  await image.decode()
  const context = new OffscreenCanvas(width, height).getContext("2d")
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, width, height).data
}

function comparePairs(want, got) {
  const i = want.findIndex(([, value], i) => got[i]?.[1] !== value)
  return i < 0 ? "" : `${want[i][0]}: ${want[i][1]} became ${got[i]?.[1]}`
}

// Two ways to write one gradient round differently, most of all at hard edges.
function comparePixels(want, got) {
  const count = want.filter((value, i) => Math.abs(value - got[i]) > 10).length
  return count > want.length / 200 ? `${count} colour values differ` : ""
}

const methods = { styles: [styles, comparePairs], transitions: [transitions, comparePairs], pixels: [pixels, comparePixels] }

const functions = {
  // Says for each sheet how it differs from the wanted one, or "" if it does not.
  async compare(view) {
    const [observe, compare] = methods[view.By]
    const want = await observe(view, view.Want)
    const differences = []
    for (const css of view.Sheets) differences.push(compare(want, await observe(view, css)))
    return differences
  },

  measure({ CSS, Body, Property }) {
    load(CSS, Body)
    return getComputedStyle(page.querySelector(".a")).getPropertyValue(Property)
  },

  supports: condition => CSS.supports(condition),
  userAgent: () => navigator.userAgent
}

for (;;) {
  const { name, inputs } = await (await fetch("/job", { cache: "no-store" })).json()
  const answer = { results: [] }
  try {
    for (const input of inputs) answer.results.push(await functions[name](input))
  } catch (error) {
    answer.failure = `${name}, input ${answer.results.length}: ${error}`
  }
  await fetch("/answer", { method: "POST", body: JSON.stringify(answer) })
}
