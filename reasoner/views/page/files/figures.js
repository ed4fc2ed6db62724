// The page's graphs. `figures.show(numbers, sets)` shows the pictures with these numbers. It colours `sets`,
// three arrays of names, or, if that is null, each picture's own statement.
window.figures = (() => {
  const root = document.getElementById("figures");
  const data = JSON.parse(root.querySelector('script[type="application/json"]').textContent);
  const row = make("div", { className: "figure-row" });
  const dialog = make("dialog");
  dialog.setAttribute("aria-label", "The graph, enlarged");
  root.append(row, dialog);

  // A graph's data, with what is looked up in it.
  function indexed(graph) {
    const neighbours = graph.names.map(() => []);
    for (const [u, , v] of graph.edges) {
      neighbours[u].push(v);
      neighbours[v].push(u);
    }
    const marked = Object.entries(graph.marks).map(([mark, nodes]) => [mark, new Set(nodes)]);
    return {
      ...graph,
      neighbours,
      numbers: new Map(graph.names.map((name, node) => [name, node])),
      marksOf: (node) => marked.filter(([, nodes]) => nodes.has(node)).map(([mark]) => mark),
      layout: graph.layout && { boxes: new Map(graph.layout.boxes.entries()), routes: new Map(graph.layout.routes.entries()) },
    };
  }

  // What is to be shown of a picture. Its walk and its caption speak only of its own statement.
  function sceneOf(picture, graph, sets) {
    const spelt = (three) => JSON.stringify(three.map((names) => [...names].sort()));
    const isOwn = !sets || spelt(sets) === spelt(picture.sets);
    const nodesOf = (names) => new Set(names.filter((name) => graph.numbers.has(name)).map((name) => graph.numbers.get(name)));
    return {
      ...picture,
      sets: (sets ?? picture.sets).map(nodesOf),
      walkEdges: new Set(isOwn ? picture.walkEdges : []),
      walkNodes: isOwn && graph.names.length ? picture.walkNodes : [],
      caption: isOwn ? picture.caption : null,
    };
  }

  // There is a panel for each graph in each place of the row, made when it is first shown.
  const panels = new Map();
  let shown = [];

  function panelFor(graph, place) {
    const key = `${graph} ${place}`;
    if (!panels.has(key)) panels.set(key, new FigurePanel(indexed(data.graphs[graph]), enlarge));
    return panels.get(key);
  }

  function arrange() {
    if (shown.length !== row.children.length || shown.some((panel, i) => panel.element !== row.children[i])) {
      row.replaceChildren(...shown.map((panel) => panel.element));
    }
  }

  function enlarge(panel) {
    if (dialog.open) return dialog.close();
    row.style.minHeight = `${row.offsetHeight}px`; // The page behind keeps its place.
    dialog.append(panel.element);
    panel.enlarge.textContent = "Close";
    dialog.showModal();
    panel.refresh();
    panel.viewport.box.focus();
    dialog.onclose = () => {
      panel.element.remove();
      panel.enlarge.textContent = "Enlarge";
      row.style.minHeight = "";
      arrange();
      refresh();
      panel.enlarge.focus({ preventScroll: true });
    };
  }

  const refresh = () => shown.forEach((panel) => panel.refresh());
  // Only a new width counts, since a phone's height changes as its page scrolls.
  let width = null;
  new ResizeObserver(() => {
    if (root.offsetWidth && root.offsetWidth !== width) requestAnimationFrame(refresh);
    width = root.offsetWidth;
  }).observe(root);

  function show(numbers, sets) {
    if (dialog.open) dialog.close();
    const pictures = numbers.map((number) => data.pictures[number]);
    shown = pictures.map((picture, place) => panelFor(picture.graph, place));
    arrange();
    shown.forEach((panel, i) => panel.show(sceneOf(pictures[i], panel.graph, sets)));
    width = root.offsetWidth;
  }

  return { show };
})();
