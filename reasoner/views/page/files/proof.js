// One proof: in order or as a tree, whole or only the steps behind some statements.
class ProofView {
  static SHORT = 12;
  static STARTS_AS_TREE = 25;

  constructor(element) {
    const { steps, goal, isPlain, usesSymmetry } = pageData.proofs[element.dataset.proof];
    Object.assign(this, { element, steps, isPlain, list: element.querySelector(".steps"), only: "" });
    this.numbered = new Map(steps.filter((step) => step.number).map((step) => [step.number, step]));
    for (const step of steps) {
      step.row = document.getElementById(step.id);
      step.users = [];
      step.sources = step.cites.map((number) => this.numbered.get(number));
      new Set(step.sources).forEach((source) => source.users.push(step));
    }
    this.goal = this.numbered.get(goal);
    this.bar = make("p", { className: "aside" });
    const hasSearch = isPlain && steps.length > ProofView.SHORT;
    const search = hasSearch && new ProofSearch(steps, (...link) => this.linkTo(...link), { listsAll: !this.goal, usesSymmetry });
    element.querySelector(".tools").append(search ? search.element : "", this.bar);
    this.show({ only: "", view: "" });
  }

  linkTo(steps, ...content) {
    return make("a", { href: `#${steps.at(-1).id}&only=${steps.map((step) => step.number).join(",")}` }, content);
  }

  // Whether the step is among those that are shown.
  has(step) {
    return !this.tree || this.tree.parent.has(step);
  }

  // The order of the arrow keys.
  order() {
    return this.isTree ? this.tree.order() : this.steps.filter((step) => this.has(step));
  }

  // Where an arrow key starts: at the edge of what is on the screen.
  entry(move) {
    const order = this.order();
    const box = (step) => step.row.getBoundingClientRect();
    const edge = move > 0 ? order.find((step) => box(step).top >= 0) : order.findLast((step) => box(step).bottom <= innerHeight);
    return (!this.isTree && edge) || order[0];
  }

  restrict(only) {
    const picked = only.split(",").map((number) => this.numbered.get(Number(number))).filter(Boolean);
    const goals = picked.length && this.isPlain ? picked : this.goal ? [this.goal] : [];
    this.tree?.element.remove();
    this.tree = goals.length ? new ProofTree(goals) : null;
    this.picked = this.isPlain ? picked : [];
    this.only = only;
    this.list.classList.toggle("narrowed", this.picked.length > 0);
    for (const step of this.steps) {
      if (step.row.hidden === this.has(step)) step.row.hidden = !this.has(step);
    }
    this.list.before(this.tree?.element ?? "");
  }

  // Returns the row of the chosen step.
  show({ only, view }, chosen) {
    if (only !== this.only || !this.picked) this.restrict(only);
    if (chosen && !this.has(chosen)) this.restrict("");
    const size = this.tree?.parent.size ?? this.numbered.size;
    this.view = view;
    this.isTree = Boolean(this.tree) && (view ? view === "tree" : size > ProofView.STARTS_AS_TREE);
    this.list.hidden = this.isTree;
    if (this.tree) this.tree.element.hidden = !this.isTree;
    // The rows around the chosen one need their true heights, or it would slip out of view.
    const batch = chosen?.row.parentNode;
    [batch?.previousElementSibling, batch, batch?.nextElementSibling].forEach((near) => near?.classList.add("near"));
    const rows = this.isTree && this.tree.draw(chosen, this.element.clientWidth);
    const rowOf = (step) => (rows ? rows.get(step) : step.row);
    chosen?.sources.forEach((source) => rowOf(source)?.classList.add("cited"));
    this.drawBar(size, chosen);
    return chosen && rowOf(chosen);
  }

  drawBar(size, chosen) {
    const button = (view, text) => make("button", {
      ariaPressed: (view === "tree") === this.isTree,
      name: view,
      onclick: () => {
        const first = view === "tree" ? this.tree.goals[0] : this.steps.find((step) => this.has(step));
        goTo({ at: (chosen ?? first).id, only: this.only, view });
        this.bar.querySelector(`[name=${view}]`).focus({ preventScroll: true });
      },
    }, text);
    const whole = make("a", { href: `#${(chosen ?? this.steps[0]).id}&only=` }, `Show all ${countOf(this.numbered.size, "step")}`);
    const scope = this.picked.length
      ? [`Only the ${countOf(size, "step")} behind `, joined(this.picked.map((step) => step.row.querySelector(".statement").cloneNode(true)), " and "), ". ", whole]
      : "Choose a step, or use ↑ and ↓, to see why it holds.";
    const views = this.tree && size > 2 ? [button("order", "In order"), button("tree", "As a tree")] : [];
    this.bar.replaceChildren(...views, make("span", {}, scope));
  }

  detail(step) {
    const canNarrow = this.isPlain && step.sources.length > 0 && !this.tree?.goals.includes(step);
    return detailOf(step, canNarrow && this.linkTo([step], "Show only the steps behind it"));
  }
}
