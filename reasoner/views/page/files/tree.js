// A proof from its goal back to its premises. A step that is used twice has its branch at the first use.
class ProofTree {
  static FIRST_ROWS = 24;

  constructor(goals) {
    this.goals = goals;
    this.parent = new Map(goals.map((goal) => [goal, null]));
    // A Map is walked through what is added to it, so this search is breadth first.
    for (const step of this.parent.keys()) {
      step.sources.forEach((source) => this.parent.has(source) || this.parent.set(source, step));
    }
    this.opened = new Set([...this.parent.keys()].slice(0, ProofTree.FIRST_ROWS));
    this.top = null;
    this.element = make("div", { className: "tree" });
  }

  children(step) {
    return [...new Set(step.sources)].filter((source) => this.parent.get(source) === step);
  }

  // The order of the arrow keys, which go through closed branches too.
  order() {
    const order = [];
    const waiting = this.goals.toReversed();
    while (waiting.length) {
      order.push(waiting.pop());
      waiting.push(...this.children(order.at(-1)).reverse());
    }
    return order;
  }

  // Only so many levels fit across, so the top moves down with a step that lies deeper.
  reveal(chosen, levels) {
    const path = [];
    for (let step = chosen; step; step = this.parent.get(step)) path.push(step);
    path.forEach((step) => this.opened.add(step));
    const depth = this.top ? path.indexOf(this.top) : path.length - 1;
    if (depth < 0 || depth >= levels || (this.top && depth === 0)) {
      this.top = path.length > levels ? path[Math.floor(levels / 2)] : null;
    }
  }

  // Returns the row of each step that is shown.
  draw(chosen, width) {
    const levels = Math.max(4, Math.floor(width / 70));
    const rows = new Map();
    if (chosen) this.reveal(chosen, levels);
    const branch = (step, parent, depth) => {
      const row = step.row.cloneNode(true);
      Object.assign(row, { hidden: false, className: "row step", ariaCurrent: null }).removeAttribute("id");
      if (depth && this.parent.get(step) !== parent) {
        row.classList.add("again");
        row.querySelector(".reason").replaceChildren("has its branch elsewhere");
        return make("li", {}, row);
      }
      rows.set(step, row);
      const below = make("ul");
      const show = (isOpen) => {
        fold.textContent = isOpen ? "▾" : "▸";
        fold.ariaExpanded = isOpen;
        below.replaceChildren(...(isOpen ? step.sources : []).map((source) => branch(source, step, depth + 1)));
      };
      const fold = make("button", { className: "fold", ariaLabel: `The sources of step ${step.number}` });
      fold.onclick = (event) => {
        if (depth >= levels) return; // The click chooses the row, and so moves the top.
        event.stopPropagation();
        if (!this.opened.delete(step)) this.opened.add(step);
        show(this.opened.has(step));
      };
      if (step.sources.length) row.prepend(fold);
      show(this.opened.has(step) && depth < levels);
      return make("li", {}, row, below);
    };
    const above = this.top && make("p", { className: "aside" },
      "This branch leads up to ", stepLink(this.parent.get(this.top)), ", and in the end to ",
      joined(this.goals.map(stepLink), " or "), ".");
    const tops = this.top ? [this.top] : this.goals;
    this.element.replaceChildren(shapeOf(this, chosen, width), above ?? "", make("ul", {}, tops.map((top) => branch(top, null, 0))));
    return rows;
  }
}
