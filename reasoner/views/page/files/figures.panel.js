// One figure: a title, buttons, the whole graph or an excerpt, a caption and a key.
// It holds both drawings, and the styles pick one, since print takes the whole graph.
class FigurePanel {
  // An excerpt is shown unasked only if it has at most this share of the nodes.
  static #SMALL = 0.6;

  #drawings = { whole: null, excerpt: null };
  #laidOut = null;
  // Undefined until the reader chooses.
  #wantsExcerpt;

  constructor(graph, onEnlarge) {
    const button = (text, label, onclick) => {
      const made = make("button", { type: "button", title: label, onclick }, text);
      if (text.length === 1) made.setAttribute("aria-label", label);
      return made;
    };
    this.graph = graph;
    this.viewport = new FigureViewport(() => this.#writeNote());
    this.title = make("span", { className: "figure-title" });
    this.toggle = button("Nodes that matter", "Show only the nodes that matter to the statement", () => {
      this.#wantsExcerpt = !this.#isExcerpt;
      this.refresh();
    });
    this.enlarge = button("Enlarge", "Switch between the page and the whole window", () => onEnlarge(this));
    this.tools = make(
      "span",
      { className: "figure-tools" },
      this.toggle,
      button("−", "Zoom out", () => this.viewport.zoom(1 / FigureViewport.STEP)),
      button("+", "Zoom in", () => this.viewport.zoom(FigureViewport.STEP)),
      button("Fit", "Fit the drawing in the box", () => this.viewport.fit()),
      this.enlarge,
    );
    this.note = make("p", { className: "figure-note" });
    this.caption = make("p", { className: "figure-caption" });
    this.keys = { whole: make("ul", { className: "figure-key whole" }), excerpt: make("ul", { className: "figure-key excerpt" }) };
    const bar = make("figcaption", { className: "figure-bar" }, this.title, this.tools);
    this.element = make("figure", { className: "graph" }, bar, this.viewport.box, this.note, this.caption, ...Object.values(this.keys));
    this.element.classList.toggle("has-whole", Boolean(graph.layout));
    if (graph.layout) this.#setDrawing("whole", graph.layout);
  }

  get #isExcerpt() {
    return this.element.dataset.view === "excerpt";
  }

  show(scene) {
    this.scene = scene;
    this.title.textContent = scene.title;
    this.caption.replaceChildren();
    if (scene.caption) {
      const [verdict, statement] = scene.caption;
      this.caption.append(make("b", { textContent: `${verdict}: ` }), statement);
    }
    this.refresh();
  }

  // Picks the drawing for the room that there is now.
  refresh() {
    const { viewport, scene } = this;
    const { whole } = this.#drawings;
    const chosen = this.graph.hasExcerpts ? figureExcerpt.choose(this.graph, scene) : null;
    viewport.box.hidden = !whole && !chosen;
    const isPlain = whole && !this.graph.hasExcerpts && viewport.fitting(whole.frame) >= 1;
    this.tools.hidden = (viewport.box.hidden || isPlain) && !this.element.closest("dialog");
    const view = chosen && this.#prefersExcerpt(chosen) ? "excerpt" : "whole";
    this.element.dataset.view = view;
    this.toggle.hidden = !whole || !this.graph.hasExcerpts || (!chosen && !this.#mattering().length);
    this.toggle.disabled = !chosen;
    this.toggle.setAttribute("aria-pressed", this.#isExcerpt);
    for (const name of new Set(["whole", view])) {
      const drawing = this.#drawings[name];
      drawing?.paint(scene);
      this.keys[name].replaceChildren(...(drawing ? figureKey(drawing, scene) : []));
    }
    const shown = this.#drawings[view];
    if (shown) {
      // The box keeps its height from step to step, as far as it can.
      const heights = [whole ?? shown, shown].map(({ frame }) => frame.height * viewport.startingScale(frame));
      viewport.box.style.setProperty("--height", `${Math.ceil(Math.max(...heights)) + 2}px`);
      viewport.open(shown);
      viewport.reveal(this.#mattering().length ? this.#mattering() : this.#busiest());
    }
    this.#writeNote();
  }

  // Lays the excerpt out, unless the answer is clear without that.
  #prefersExcerpt(chosen) {
    const { whole } = this.#drawings;
    if (whole && this.#wantsExcerpt === false) return false;
    const isOpen = whole && this.#wantsExcerpt === undefined;
    const wholeScale = whole && this.viewport.fitting(whole.frame);
    const isSmall = chosen.nodes.length <= FigurePanel.#SMALL * this.graph.names.length;
    if (isOpen && (wholeScale >= FigureViewport.LEGIBLE || !isSmall)) return false;
    this.#layOutExcerpt(chosen);
    return !isOpen || this.viewport.fitting(this.#drawings.excerpt.frame) > wholeScale;
  }

  #layOutExcerpt(chosen) {
    const request = JSON.stringify([chosen.nodes, this.viewport.room()]);
    if (request === this.#laidOut) return;
    this.#laidOut = request;
    this.#setDrawing("excerpt", figureExcerpt.layOut(this.graph, chosen, this.viewport));
  }

  #setDrawing(name, layout) {
    this.#drawings[name]?.svg.remove();
    this.#drawings[name] = new FigureDrawing(this.graph, layout);
    this.#drawings[name].svg.classList.add(name);
    this.viewport.box.append(this.#drawings[name].svg);
  }

  // The nodes to bring into view: the smaller side, the given set, the walk, and then the larger side.
  #mattering() {
    const [left, right, given] = this.scene.sets;
    const [smaller, larger] = left.size <= right.size ? [left, right] : [right, left];
    return [...new Set([...smaller, ...given, ...this.scene.walkNodes, ...larger])];
  }

  // With nothing in colour, the view starts around the node with the most edges.
  #busiest() {
    const { neighbours } = this.graph;
    const hub = neighbours.reduce((best, each, node) => (each.length > neighbours[best].length ? node : best), 0);
    return [hub, ...neighbours[hub]];
  }

  // Says what is hidden, and what is out of view.
  #writeNote() {
    const { graph, viewport } = this;
    const shown = this.#drawings[this.element.dataset.view];
    const said = [graph.whyUndrawn];
    if (this.#isExcerpt) {
      const count = `${shown.nodes.size} of ${graph.names.length.toLocaleString("en")} nodes`;
      said.push(`Shown: ${count}. The others, and paths through them, are hidden.`);
    } else if (!shown && graph.hasExcerpts && this.#mattering().length) {
      said.push("This statement concerns too much of it to draw that part alone.");
    }
    const outside = shown ? viewport.outside([...shown.nodes.keys()]) : [];
    const coloured = outside.filter((node) => this.scene.sets.some((set) => set.has(node))).length;
    const ofThem = coloured ? `, ${coloured} in colour` : "";
    const cut = outside.length ? `Out of view: ${outside.length} node${outside.length > 1 ? "s" : ""}${ofThem}. Drag, or zoom out.` : "";
    const onScreen = make("span", { className: "on-screen", textContent: cut });
    this.note.replaceChildren(said.filter(Boolean).join(" "), " ", onScreen);
  }
}
