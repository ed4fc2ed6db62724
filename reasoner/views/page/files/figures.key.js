// The entries of a drawing's key: all that it shows of a scene, and no more.
function figureKey(drawing, scene) {
  const { graph } = drawing;
  const nodes = [...drawing.nodes.keys()];
  const entries = [];
  const add = (...parts) => entries.push(make("li", {}, parts));
  const sample = (drawn) =>
    makeSvg("svg", { viewBox: "-15 -9 30 18", width: 30, height: 18, "aria-hidden": true }, drawn);
  const span = (className, text) => make("span", { className }, text);
  const line = (type) => FigureDrawing.edge(type, [[-14, 0], [-4, 0], [4, 0], [14, 0]]);

  scene.sets.forEach((set, i) => {
    if (nodes.some((node) => set.has(node))) add(span(`role set${i}`, scene.roles[i]));
  });
  if ([...scene.walkEdges].some((edge) => drawing.edges.has(edge))) {
    const walk = line("--");
    walk.classList.add("walk");
    add(sample(walk), scene.walkRole);
  }
  const markWords = {
    latent: "latent (not observed)",
    selected: "selected (the sample is chosen on it)",
    deterministic: "deterministic (a function of its parents)",
  };
  for (const [mark, words] of Object.entries(markWords)) {
    if (graph.marks[mark].some((node) => drawing.nodes.has(node))) {
      add(sample(FigureDrawing.outline(24, 16, [mark])), words);
    }
  }
  const types = new Set([...drawing.edges.keys()].map((edge) => graph.edges[edge][1]));
  for (const [type, words] of Object.entries(graph.edgeWords)) {
    if (types.has(type)) add(sample(line(type)), words);
  }
  if (nodes.some((node) => drawing.hiddenEdges(node))) add(span("more", "+n"), "edges to hidden nodes");
  return entries;
}
