// Finding a statement in a proof, as it is typed.
const SEARCH_SIGNS = /^(?:(?<middle>[⊥⟂⫫∐]+|_\|\|?_|\|\||\\perp\b|\\indep\b|(?:is |are )?indep\w*(?: of)?\b)|(?<bar>[|∣]|\\mid\b|given\b)|[\s,;{}∅().])/i;
// What may follow a name, so that HR is not found in HRBP.
const AFTER_NAME = /^(?:$|[\s,;})|∣⊥⟂⫫∐\\]|_\||\.$)/;

// The typed sets as masks, and whatever follows them that is no name.
function readTyped(text) {
  const names = pageData.names.flatMap((name, i) => [[name, i], [pageData.spellings[i], i]]);
  names.sort(([one], [other]) => other.length - one.length);
  const masks = [0n, 0n, 0n];
  let side = 0;
  while (text) {
    const sign = SEARCH_SIGNS.exec(text);
    const starts = (fold) => names.find(([name]) => fold(text).startsWith(fold(name)) && AFTER_NAME.test(text.slice(name.length)));
    const name = starts(String) ?? starts((each) => each.toLowerCase());
    if (name && name[0].length >= (sign?.[0].length ?? 0)) {
      masks[side] |= 1n << BigInt(name[1]);
      text = text.slice(name[0].length);
    } else if (sign) {
      side = sign.groups.bar ? 2 : sign.groups.middle ? 1 : side;
      text = text.slice(sign[0].length);
    } else {
      break;
    }
  }
  return { masks, hasSides: side > 0, rest: text.trim() };
}

// Under S1–S4, a statement is equivalent to these together.
function elementaryParts([a, b, given]) {
  const each = (mask) => bitsOf(mask).map((i) => 1n << BigInt(i));
  return each(a).flatMap((x) => each(b).map((y) => [x, y, given | (a & (x - 1n)) | (b & (y - 1n))]));
}

class ProofSearch {
  static SHOWN = 300;

  // `linkTo(steps, ...content)` makes a link that shows only the proofs of these steps.
  constructor(steps, linkTo, { listsAll, usesSymmetry }) {
    Object.assign(this, { steps, linkTo, listsAll, usesSymmetry });
    const example = showSets(steps.at(-1).sets).textContent.replace("⊥", "_||_").replaceAll("\u00a0", " ");
    this.input = make("input", {
      type: "search", spellcheck: false, autocapitalize: "off", ariaLabel: "Find a statement",
      placeholder: `Find a statement${example.length < 50 ? `, such as ${example}` : " by its variables"}`,
      oninput: () => this.update(),
      onkeydown: (event) => event.key === "Enter" && this.results.querySelector("a")?.click(),
    });
    this.results = make("div", { role: "status" });
    this.element = make("div", {}, this.input, this.results);
    this.update();
  }

  // Either way round.
  matching([a, b, given], test) {
    return this.steps.filter(({ sets }) => {
      const [x, y, z] = sets.map(maskOf);
      return test(z, given) && ((test(x, a) && test(y, b)) || (test(y, a) && test(x, b)));
    });
  }

  // Without S1, a statement with its sides the other way round is another one.
  exactly(masks) {
    const found = this.matching(masks, (mask, typed) => mask === typed);
    return found.find(({ sets }) => maskOf(sets[0]) === masks[0]) ?? (this.usesSymmetry && found[0]);
  }

  update() {
    const text = this.input.value.trim();
    this.results.replaceChildren(...(text || this.listsAll ? this.answer(readTyped(text)) : []));
  }

  answer({ masks, hasSides, rest }) {
    const say = (...content) => make("p", { className: "aside" }, make("span", {}, content));
    const begun = pageData.names.reduce(
      (mask, name, i) => (rest && name.toLowerCase().startsWith(rest.toLowerCase()) ? mask | (1n << BigInt(i)) : mask), 0n);
    if (rest && !begun) return [say(`No variable of this page has a name that starts “${rest}”.`)];
    const has = (mask, typed) => (mask & typed) === typed;
    const variables = (step) => step.sets.map(maskOf).reduce((all, mask) => all | mask);
    const containing = hasSides ? this.matching(masks, has) : this.steps.filter((step) => has(variables(step), masks[0]));
    const found = this.sorted(containing.filter((step) => !rest || variables(step) & begun));
    const isWhole = !rest && masks[0] && masks[1];
    const exact = isWhole && this.exactly(masks);
    if (exact) return [this.chips([exact, ...found.filter((step) => step !== exact)])];
    const typed = statementOf(...masks.map(spelt));
    const isSmall = isWhole && bitsOf(masks[0]).length * bitsOf(masks[1]).length <= ProofSearch.SHOWN;
    const isDisjoint = !((masks[0] & masks[1]) | ((masks[0] | masks[1]) & masks[2]));
    const parts = isSmall && isDisjoint && elementaryParts(masks).map((part) => this.exactly(part));
    if (parts && parts.every(Boolean)) {
      return [
        say("Under S1–S4, ", typed, " is equivalent to these statements together. ", this.linkTo(parts, "Show their steps")),
        this.chips(parts),
      ];
    }
    const heading = isWhole
      ? say("No step of this proof is ", typed, ", which does not say whether it holds.", found.length > 0 && " These steps have its variables:")
      : say(found.length ? `Pick one of ${countOf(found.length, "statement")} to see only its steps:` : "No step has these variables.");
    return [heading, this.chips(found)];
  }

  // By their sides, the shortest first.
  sorted(steps) {
    const lengthOf = (step) => step.row.querySelector(".statement").textContent.length;
    const compare = (x, y) => (x > y) - (x < y);
    const keyed = steps.map((step) => {
      const [a, b] = step.sets.slice(0, 2).map(maskOf).sort(compare);
      return { step, key: [Boolean((a & (a - 1n)) | (b & (b - 1n))), a, b, lengthOf(step), maskOf(step.sets[2])] };
    });
    keyed.sort((x, y) => x.key.reduce((sign, part, i) => sign || compare(part, y.key[i]), 0));
    return keyed.map(({ step }) => step);
  }

  chips(steps) {
    const shown = steps.slice(0, ProofSearch.SHOWN);
    const links = shown.map((step) => this.linkTo([step], step.row.querySelector(".statement").cloneNode(true)));
    const more = steps.length > shown.length && make("span", { className: "aside" }, "Type more to find the others.");
    return make("div", { className: "found" }, links, more);
  }
}
