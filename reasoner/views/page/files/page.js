// The reader's place, which the address holds: `#step-7`, perhaps with `&only=7,9` and `&view=tree`.
// Any element with an id can be the place. All that is shown follows from it, so Back and reload keep it.
document.documentElement.classList.add("scripted");

const panel = document.getElementById("panel");
const drawing = document.getElementById("figures");
const isNarrow = matchMedia("(width < 60rem)");
const proofViews = new Map();
let place = {};
let current = {};

// A proof in a closed fold is set up when it is first needed.
function proofAround(element) {
  const proof = element?.closest(".proof");
  if (proof && !proofViews.has(proof)) proofViews.set(proof, new ProofView(proof));
  return proofViews.get(proof);
}

function readAddress(hash) {
  const [at, ...options] = hash.slice(1).replace(/%(26|2C|3D)/gi, decodeURIComponent).split("&");
  return { ...Object.fromEntries(options.map((option) => option.split("="))), at };
}

function addressOf({ at, only, view }) {
  return `#${at}${only ? `&only=${only}` : ""}${view ? `&view=${view}` : ""}`;
}

function forget() {
  allOf("#detail, #why").forEach((element) => element.remove());
  allOf(".cited").forEach((row) => row.classList.remove("cited"));
  allOf("[aria-current]").forEach((element) => element.removeAttribute("aria-current"));
}

function openTrial(choice) {
  const trial = document.getElementById(choice.dataset.trial);
  allOf(".trial").forEach((other) => { other.open = other === trial; });
  trial.before(make("p", { id: "why" }, choice.dataset.why, " ", make("a", { href: `#${choice.closest("section").id}` }, "Back to the sets")));
  return trial;
}

function showPictures(subject, sets, after) {
  if (!panel) return;
  if (isNarrow.matches && after) after.after(drawing);
  else if (drawing.parentNode !== panel) panel.append(drawing);
  const numbers = subject.closest("[data-pictures]").dataset.pictures.split(" ").filter(Boolean);
  figures.show(numbers.map(Number), sets?.map(namesIn) ?? null);
}

const movedDrawing = () => (panel && !panel.contains(drawing) ? [drawing] : []);

// Returns the elements that should be in view, the most important first.
function render() {
  forget();
  const target = document.getElementById(place.at);
  const subject = target?.matches(".choice") ? openTrial(target) : target ?? document.body;
  for (let fold = subject; (fold = fold.closest("details")); fold = fold.parentNode) fold.open = true;
  const proof = proofAround(subject);
  const step = proof?.steps.find(({ id }) => id === place.at);
  // Looking a rule up leaves the proof as it is.
  const lastProof = subject.closest("footer") ? current.proof : proof;
  if (current.proof !== lastProof) current.proof?.show({ only: "", view: "" });
  Object.assign(current, { proof: lastProof, step });
  const marked = step ? proof.show({ only: place.only ?? "", view: place.view ?? "" }, step) : target;
  marked?.setAttribute("aria-current", "true");
  if (step) {
    const detail = proof.detail(step);
    marked.after(detail);
    place.only = proof.only;
    showPictures(subject, step.sets, detail);
    return [marked, detail, ...movedDrawing()];
  }
  const isItem = subject.matches(".item");
  const after = isItem ? subject.closest(".scrolls") ?? subject.closest("p")
    : subject.matches("[data-pictures]:not(body)") && subject.firstElementChild;
  showPictures(subject, isItem ? subject.dataset.sets.split(" ").map(Number) : null, after);
  return target ? [document.getElementById("why") ?? target, ...movedDrawing()] : [];
}

function bringIntoView([first, ...rest]) {
  if (!first) return;
  if (first.matches("#why, section")) return first.scrollIntoView();
  [...rest.reverse(), first].forEach((element) => element.scrollIntoView({ block: "nearest" }));
}

// `clicked` is kept where it is on the screen, although a detail above it may close.
function goTo(next, { replaces = false, clicked = null } = {}) {
  const [before, from, scrolled] = [clicked?.getBoundingClientRect().top, addressOf(place), scrollY];
  place = next;
  const shown = render();
  if (clicked) scrollBy(0, shown[0].getBoundingClientRect().top - before);
  bringIntoView(shown);
  if (current.step) shown[0].querySelector(".number").focus({ preventScroll: true });
  // In a notebook's frame, the history is the notebook's.
  if (window !== top) return;
  if (replaces || from === addressOf(place)) return history.replaceState(null, "", addressOf(place));
  history.replaceState({ scrolled }, "");
  history.pushState(null, "", addressOf(place));
}

function arrive() {
  place = readAddress(location.hash);
  const shown = render();
  if (history.state) scrollTo(0, history.state.scrolled);
  else bringIntoView(shown);
}

document.addEventListener("click", (event) => {
  const row = event.target.closest(".row");
  const link = event.target.closest("a[href^='#']") ?? (getSelection().isCollapsed && row?.querySelector(".number"));
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  const next = readAddress(link.getAttribute("href"));
  const proof = proofAround(document.getElementById(next.at));
  const isOwnRow = link.matches(".number") && !row.matches(".again");
  const clicked = isOwnRow ? row : link.matches(".item") ? link : null;
  goTo(proof ? { only: proof.only, view: proof.view, ...next } : next, { clicked });
});

const openProofs = () => allOf(".proof").filter((each) => !each.closest("details:not([open])"));

// One that is on the screen, or the first if the reader has not begun to scroll.
function proofToEnter(move) {
  const isOnScreen = ({ top, bottom }) => top < innerHeight && bottom > 0;
  return openProofs().find((each) => isOnScreen(each.getBoundingClientRect()) || (move > 0 && scrollY === 0));
}

document.addEventListener("keydown", (event) => {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const isTaken = event.defaultPrevented || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!move || isTaken || event.target.closest("input, #figures, .scrolls")) return;
  const proof = current.step ? current.proof : proofAround(proofToEnter(move));
  if (!proof) return;
  const order = proof.order();
  const next = current.step ? order[order.indexOf(current.step) + move] : proof.entry(move);
  if (!next) return; // Past either end, the keys scroll the page.
  event.preventDefault();
  goTo({ at: next.id, only: proof.only, view: proof.view }, { replaces: Boolean(current.step) });
});

for (const trial of allOf(".trial")) {
  trial.firstElementChild.onclick = (event) => {
    if (trial.open) return showPictures(document.body, null, null);
    event.preventDefault();
    goTo({ at: trial.id }, { clicked: trial });
  };
}

const setUpProofs = () => openProofs().forEach(proofAround);
document.addEventListener("toggle", setUpProofs, true);

// Paper has the whole page, with its first pictures.
let closedFolds = [];
addEventListener("beforeprint", () => {
  closedFolds = allOf("details:not([open])");
  closedFolds.forEach((fold) => { fold.open = true; });
  showPictures(document.body, null, null);
});
addEventListener("afterprint", () => {
  closedFolds.forEach((fold) => { fold.open = false; });
  render();
});

isNarrow.addEventListener("change", () => matchMedia("print").matches || render());
history.scrollRestoration = "manual";
addEventListener("popstate", arrive);
addEventListener("pagehide", () => window === top && history.replaceState({ scrolled: scrollY }, ""));
setUpProofs();
arrive();
// The browser makes its own jump to the address, which knows nothing of folds and trees.
if (location.hash) addEventListener("load", () => requestAnimationFrame(arrive));
