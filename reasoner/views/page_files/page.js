"use strict";
const all = (selector) => [...document.querySelectorAll(selector)];

function light(sets) {
  for (const name of ["set0", "set1", "set2"]) {
    all(`[id^=n].${name}`).forEach((node) => node.classList.remove(name));
  }
  sets.split("|").forEach((numbers, i) => {
    numbers.split(" ").forEach((number) => document.getElementById(`n${number}`)?.classList.add(`set${i}`));
  });
}

function paragraph(text) {
  const element = document.createElement("p");
  element.textContent = text;
  return element;
}

function choose(step) {
  all(".cited").forEach((other) => other.classList.remove("cited"));
  all("[aria-current]").forEach((other) => other.removeAttribute("aria-current"));
  step.setAttribute("aria-current", "step");
  light(step.dataset.lit);
  const numbers = step.dataset.cites.split(" ").filter(Boolean);
  const cited = numbers.map((number) => document.getElementById(`s${step.dataset.part}-${number}`));
  cited.forEach((other) => other.classList.add("cited"));
  const said = (each) => `${each.firstChild.textContent} ${each.querySelector(".claim").textContent}`;
  const axiom = all("[data-axiom]").find((each) => each.dataset.axiom === step.dataset.rule);
  document.getElementById("detail").replaceChildren(
    paragraph(`Step ${said(step)}`),
    paragraph(`By ${(axiom ?? step.querySelector(".reason")).textContent}`),
    ...cited.map((other) => paragraph(`From ${said(other)}`)),
  );
}

document.addEventListener("click", (event) => {
  const button = event.target.closest("button");
  if (button?.matches(".step")) {
    choose(button);
  } else if (button?.matches(".choice")) {
    all(".trial").forEach((trial) => { trial.open = trial.id === button.dataset.trial; });
    const summary = document.getElementById(button.dataset.trial).firstChild;
    summary.focus({ preventScroll: true });
    summary.scrollIntoView();
  }
});

document.addEventListener("keydown", (event) => {
  const move = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (move && event.target.matches(".step")) {
    const steps = all(`.step[data-part="${event.target.dataset.part}"]`);
    const next = steps[steps.indexOf(event.target) + move];
    if (next) {
      event.preventDefault();
      next.closest("details")?.setAttribute("open", "");
      next.focus();
      choose(next);
    }
  }
});

light(document.body.dataset.lit);
