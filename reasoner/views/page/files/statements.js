// The page's data. A set is a number in its table of sets, and a statement is three of them.
const pageData = JSON.parse(document.getElementById("data").textContent);

const joined = (items, joiner) => items.map((item, i) => [i ? joiner : "", item]);
const countOf = (number, noun) => `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;

const setMasks = [];
const maskOf = (set) => (setMasks[set] ??= BigInt(`0x${pageData.sets[set]}`));
const bitsOf = (mask) => [...mask.toString(2)].reverse().flatMap((bit, i) => (bit === "1" ? [i] : []));
const namesIn = (set) => bitsOf(maskOf(set)).map((i) => pageData.names[i]);
const spelt = (mask) => bitsOf(mask).map((i) => pageData.spellings[i]).join(", ");

function statementOf(a, b, given) {
  const sign = (text) => ["\u00a0", make("b", {}, text), " "];
  return make("span", { className: "statement" }, a, sign("⊥"), b, given && [sign("|"), given]);
}

const showSets = (sets) => statementOf(...sets.map(maskOf).map(spelt));
