// Why a step holds: its rule, the sets that play the rule's letters, and where symmetry was used.
const stepLink = (step) => make("a", { href: `#${step.id}` }, step.number ? `step ${step.number}` : "a line below");

function swapNote(text) {
  const symmetry = make("a", { className: "swapped", href: "#rule-S1" }, "symmetry");
  return make("span", { className: "swapped" }, text, symmetry);
}

function instanceOf(step) {
  const { clause, letters, takes, gives } = step.use;
  const rule = pageData.clauses[clause];
  // The letters have their sets in full, so long statements would only repeat them.
  const isShort = [...takes, ...gives].every((sets) => showSets(sets).textContent.length <= 80);
  const line = (word, schema, sets, ...source) => [
    make("span", {}, word),
    make("var", {}, statementOf(...schema.map((side) => side.join(", ")))),
    make("span", {}, isShort && showSets(sets), " ", make("span", { className: "aside" }, source)),
  ];
  const premises = takes.map((sets, i) => {
    const source = step.sources[i];
    const swap = source.sets[0] !== sets[0] && swapNote(", sides swapped by ");
    return line(i ? "and" : "If", rule.takes[i], sets, stepLink(source), swap);
  });
  const conclusions = gives.map((sets, i) => {
    const swap = step.sets && step.sets[0] !== sets[0] && swapNote("then swapped by ");
    return line(i ? "or" : "then", rule.gives[i], sets, swap);
  });
  const values = letters.map((set, i) =>
    make("span", {}, make("var", {}, rule.letters[i]), maskOf(set) ? ` = ${spelt(maskOf(set))}` : " is empty"));
  return [
    make("p", {}, make("b", {}, `${rule.label}. `), rule.meaning),
    make("p", { className: "letters" }, make("small", {}, "Its letters here:"), values),
    make("div", { className: "instance" }, premises, conclusions),
  ];
}

function groundsOf(step) {
  const reason = step.row.querySelector(".reason");
  return [
    step.sets && make("p", {}, showSets(step.sets)),
    reason && make("p", {}, "Reason: ", [...reason.cloneNode(true).childNodes], "."),
    step.sources.map((source) => make("p", {}, "From ", stepLink(source), ": ", showSets(source.sets))),
  ];
}

function detailOf(step, ...more) {
  const users = step.users.slice(0, 12).map(stepLink);
  const rest = step.users.length > users.length && ` and ${step.users.length - users.length} more`;
  const uses = users.length > 0 && ["Used in ", joined(users, ", "), rest, ". "];
  return make("div", { id: "detail", role: "status" },
    step.use ? instanceOf(step) : groundsOf(step),
    make("p", { className: "aside" }, uses, more));
}
