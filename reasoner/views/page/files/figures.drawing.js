// Draws a laid-out graph as SVG, and colours it.
// A layout has `boxes`, a Map from node to [x, y, width, height], and `routes`, a Map from edge to the
// points of its cubic Bézier curves. Nodes and edges are numbers.
class FigureDrawing {
  static FONT = 13;
  static #MARGIN = 12;

  // The rectangle around these boxes and points.
  static bounds(boxes) {
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (const [x, y, width = 0, height = 0] of boxes) {
      [left, right] = [Math.min(left, x - width / 2), Math.max(right, x + width / 2)];
      [top, bottom] = [Math.min(top, y - height / 2), Math.max(bottom, y + height / 2)];
    }
    const margin = FigureDrawing.#MARGIN;
    return { x: left - margin, y: top - margin, width: right - left + 2 * margin, height: bottom - top + 2 * margin };
  }

  static frame(layout) {
    return FigureDrawing.bounds([...layout.boxes.values(), ...[...layout.routes.values()].flat()]);
  }

  // `marks` has any of latent, selected and deterministic.
  static outline(width, height, marks) {
    const ring = (w, h) =>
      marks.includes("selected")
        ? makeSvg("rect", { x: -w / 2, y: -h / 2, width: w, height: h })
        : makeSvg("ellipse", { rx: w / 2, ry: h / 2 });
    const inner = marks.includes("deterministic") ? [ring(width - 6, height - 6)] : [];
    return makeSvg("g", { class: ["node", ...marks].join(" ") }, ring(width, height), ...inner);
  }

  // The line stops short under a head or a circle, which would not hide a thick one.
  static edge(type, route) {
    const points = [...route];
    const ends = [];
    for (const [sign, inwards] of [[type[0], route], [type.at(-1), [...route].reverse()]]) {
      if (sign === "-") continue;
      const [x, y] = inwards[0];
      const [nextX, nextY] = inwards.find(([u, v]) => Math.hypot(u - x, v - y) > 6) ?? inwards.at(-1);
      const angle = Math.atan2(nextY - y, nextX - x);
      const transform = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI})`;
      ends.push(
        sign === "@"
          ? makeSvg("circle", { transform, cx: 4, r: 3.5 })
          : makeSvg("polygon", { transform, points: "0.5,0 8,-3.2 8,3.2" }),
      );
      for (let i = 0; Math.hypot(inwards[i][0] - x, inwards[i][1] - y) <= 6 && i < route.length / 2; i++) {
        points[inwards === route ? i : route.length - 1 - i] = [x + 6 * Math.cos(angle), y + 6 * Math.sin(angle)];
      }
    }
    const line = makeSvg("path", { d: `M${points[0]}C${points.slice(1).join(" ")}` });
    return makeSvg("g", { class: "edge" }, line, ...ends);
  }

  constructor(graph, layout) {
    this.graph = graph;
    this.layout = layout;
    this.frame = FigureDrawing.frame(layout);
    this.edges = new Map([...layout.routes].map(([edge, route]) => [edge, this.#edge(edge, route)]));
    this.nodes = new Map([...layout.boxes].map(([node, box]) => [node, this.#node(node, box)]));
    const { x, y, width, height } = this.frame;
    const attributes = { class: "drawing", role: "img", viewBox: `${x} ${y} ${width} ${height}` };
    // An edge that went under a node would seem to end there.
    this.svg = makeSvg("svg", attributes, ...this.nodes.values(), ...this.edges.values());
    this.svg.style.setProperty("--width", `${width}px`);
  }

  #edge(edge, route) {
    const [u, type, v] = this.graph.edges[edge];
    const sign = { "->": "→", "--": "—", "<->": "↔", "@->": "o→", "@-@": "o—o", "@--": "o—" }[type];
    const drawn = FigureDrawing.edge(type, route);
    drawn.prepend(makeSvg("title", {}, `${this.graph.names[u]} ${sign} ${this.graph.names[v]}`));
    return drawn;
  }

  #node(node, [x, y, width, height]) {
    const drawn = FigureDrawing.outline(width, height, this.graph.marksOf(node));
    drawn.setAttribute("transform", `translate(${x} ${y})`);
    drawn.prepend(makeSvg("title"));
    drawn.append(makeSvg("text", { class: "name", y: 4.5 }, this.graph.names[node]));
    const hidden = this.hiddenEdges(node);
    if (hidden) drawn.append(makeSvg("text", { class: "more", x: width * 0.4 + 7, y: 2 - height / 2 }, `+${hidden}`));
    return drawn;
  }

  hiddenEdges(node) {
    return this.graph.neighbours[node].filter((other) => !this.layout.boxes.has(other)).length;
  }

  paint({ title, sets, roles, walkEdges }) {
    for (const [node, drawn] of this.nodes) {
      sets.forEach((set, i) => drawn.classList.toggle(`set${i}`, set.has(node)));
      const said = [...roles.filter((_, i) => sets[i].has(node)), ...this.graph.marksOf(node)];
      drawn.firstChild.textContent = this.graph.names[node] + (said.length ? ` (${said.join(", ")})` : "");
    }
    for (const [edge, drawn] of this.edges) drawn.classList.toggle("walk", walkEdges.has(edge));
    const listed = sets.flatMap((set, i) =>
      set.size ? [`${roles[i]}: ${[...set].map((node) => this.graph.names[node]).join(", ")}`] : [],
    );
    const size = `nodes: ${this.nodes.size}, edges: ${this.edges.size}`;
    this.svg.setAttribute("aria-label", [`${title} (${size})`, ...listed].join("; "));
  }
}
