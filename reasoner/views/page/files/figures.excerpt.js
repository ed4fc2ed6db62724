// An excerpt of a graph: the nodes that matter to a scene, and all the edges between them.
const figureExcerpt = (() => {
  // Beyond these, an excerpt is no easier to read than the graph, and is slow to lay out.
  const MOST_NODES = 40;
  const MOST_EDGES = 80;

  // Searches breadth first, and not beyond a stop. It maps each node reached to the one before, nearest first.
  function search(graph, starts, isStop) {
    const before = new Map([...starts].map((node) => [node, null]));
    for (const [node, from] of before) {
      if (from !== null && isStop(node)) continue;
      for (const next of graph.neighbours[node]) if (!before.has(next)) before.set(next, node);
    }
    return before;
  }

  // The scene's own nodes. Without a walk, shortest paths show how its sides are joined, while there is room.
  function nodesOf(graph, { sets: [left, right, given], walkNodes }) {
    const kept = new Set([...left, ...right, ...given, ...walkNodes]);
    if (walkNodes.length || kept.size > MOST_NODES) return kept;
    const keepPath = (before, end) => {
      const added = [];
      for (let node = end; before.has(node); node = before.get(node)) if (!kept.has(node)) added.push(node);
      if (kept.size + added.length <= MOST_NODES) added.forEach((node) => kept.add(node));
    };
    const isColoured = (node) => left.has(node) || right.has(node) || given.has(node);
    const [fromLeft, fromRight] = [left, right].map((side) => search(graph, side, isColoured));
    for (const node of given) [fromLeft, fromRight].forEach((before) => keepPath(before, node));
    keepPath(fromLeft, [...fromLeft.keys()].find((node) => right.has(node)));
    // A node that is still cut off from the first gets a path to the nearest node that is not.
    const [first, ...others] = kept;
    for (const node of others) {
      const joined = [...search(graph, [first], (each) => !kept.has(each)).keys()].filter((each) => kept.has(each));
      if (!joined.includes(node)) keepPath(search(graph, joined, () => false), node);
    }
    return kept;
  }

  // Null where there is nothing to keep, too much to keep, or nothing to leave out.
  function choose(graph, scene) {
    const nodes = nodesOf(graph, scene);
    if (!nodes.size || nodes.size > MOST_NODES || nodes.size === graph.names.length) return null;
    const edges = [...graph.edges.keys()].filter((i) => nodes.has(graph.edges[i][0]) && nodes.has(graph.edges[i][2]));
    return edges.length > MOST_EDGES ? null : { nodes: [...nodes].sort((u, v) => u - v), edges };
  }

  const ruler = make("canvas").getContext("2d");
  ruler.font = `bold ${FigureDrawing.FONT}px Helvetica, Arial, sans-serif`;

  function sizeOf(graph, node) {
    const rings = graph.marksOf(node).includes("deterministic") ? 6 : 0;
    return { width: Math.max(26, ruler.measureText(graph.names[node]).width * 1.05 + 12) + rings, height: 26 + rings };
  }

  // Where the line from the node's centre to a point leaves the node.
  function border(graph, node, [x, y, width, height], [toX, toY]) {
    const across = [(2 * (toX - x)) / width, (2 * (toY - y)) / height].map(Math.abs);
    const reach = graph.marksOf(node).includes("selected") ? Math.max(...across) : Math.hypot(...across);
    return [x + (toX - x) / reach, y + (toY - y) / reach];
  }

  const between = ([x, y], [u, v], share) => [x + (u - x) * share, y + (v - y) * share];

  // Bézier curves along a polyline, with its corners rounded.
  function rounded(points) {
    const near = (corner, other) =>
      between(corner, other, Math.min(1 / 2, 18 / Math.hypot(corner[0] - other[0], corner[1] - other[1])));
    const route = [points[0]];
    const lineTo = (end) => route.push(between(route.at(-1), end, 1 / 3), between(route.at(-1), end, 2 / 3), end);
    for (let i = 1; i < points.length - 1; i++) {
      const [entry, exit] = [near(points[i], points[i - 1]), near(points[i], points[i + 1])];
      lineTo(entry);
      route.push(between(entry, points[i], 2 / 3), between(exit, points[i], 2 / 3), exit);
    }
    lineTo(points.at(-1));
    return route;
  }

  function routeOf(graph, boxes, edge, bends) {
    const [u, , v] = graph.edges[edge];
    const start = border(graph, u, boxes.get(u), bends[0] ?? boxes.get(v));
    const end = border(graph, v, boxes.get(v), bends.at(-1) ?? boxes.get(u));
    return rounded([start, ...bends, end]);
  }

  // Whether the line between two points meets any of the boxes.
  function meets(boxes, from, to) {
    const along = Array.from({ length: 30 }, (_, i) => between(from, to, i / 29));
    return boxes.some(([x, y, width, height]) =>
      along.some(([a, b]) => Math.abs(a - x) < width / 2 && Math.abs(b - y) < height / 2),
    );
  }

  // Dagre's bends lie by turns between two layers and in one, and a line from one to the next may cut a node.
  // Such a line gets an elbow, and a short edge that needs no bend loses it.
  function clearBends(graph, boxes, edge, bends, rankdir) {
    const [u, , v] = graph.edges[edge];
    const others = [...boxes].filter(([node]) => node !== u && node !== v).map(([, box]) => box);
    const isSingle = graph.neighbours[u].filter((other) => other === v).length === 1;
    if (isSingle && bends.length === 1 && !meets(others, boxes.get(u), boxes.get(v))) return [];
    const elbow = (inLayer, bend) => {
      if (!meets(others, inLayer, bend)) return [];
      const short = (axis) => bend[axis] + 5 * Math.sign(inLayer[axis] - bend[axis]);
      return [rankdir === "TB" ? [inLayer[0], short(1)] : [short(0), inLayer[1]]];
    };
    const points = [boxes.get(u), ...bends, boxes.get(v)];
    return bends.flatMap((bend, i) => (i % 2 ? [bend] : [...elbow(points[i], bend), bend, ...elbow(points[i + 2], bend)]));
  }

  // In layers, from the top ("TB") or from the left ("LR").
  function inLayers(graph, { nodes, edges }, rankdir) {
    const hasTwoMarks = edges.some((edge) => ["<->", "@->", "@-@"].includes(graph.edges[edge][1]));
    const layered = new dagre.graphlib.Graph({ multigraph: true });
    layered.setGraph({ rankdir, nodesep: rankdir === "TB" ? 18 : 12, edgesep: 10, ranksep: hasTwoMarks ? 34 : 24 });
    for (const node of nodes) layered.setNode(`${node}`, sizeOf(graph, node));
    const named = (edge) => ({ v: `${graph.edges[edge][0]}`, w: `${graph.edges[edge][2]}`, name: `${edge}` });
    for (const edge of edges) layered.setEdge(named(edge), {});
    dagre.layout(layered);
    const boxes = new Map();
    for (const node of nodes) {
      const { x, y, width, height } = layered.node(`${node}`);
      boxes.set(node, [x, y, width, height]);
    }
    const routes = new Map();
    for (const edge of edges) {
      const bends = layered.edge(named(edge)).points.slice(1, -1).map(({ x, y }) => [x, y]);
      routes.set(edge, routeOf(graph, boxes, edge, clearBends(graph, boxes, edge, bends, rankdir)));
    }
    return { boxes, routes };
  }

  // An excerpt that is only paths, in rows that run to and fro within this width. Null for any other.
  function inRows(graph, { nodes, edges }, width) {
    const neighbours = nodes.map((node) => [node, graph.neighbours[node].filter((other) => nodes.includes(other))]);
    const paths = { neighbours: Object.fromEntries(neighbours) };
    const ends = nodes.filter((node) => paths.neighbours[node].length < 2);
    const order = new Set(ends.flatMap((end) => [...search(paths, [end], () => false).keys()]));
    if (order.size < nodes.length || neighbours.some(([, others]) => others.length > 2)) return null;
    const sizes = new Map(nodes.map((node) => [node, sizeOf(graph, node)]));
    const gap = 26;
    const cell = Math.max(...[...sizes.values()].map((size) => size.width)) + gap;
    const columns = Math.max(1, Math.floor(width / cell));
    const boxes = new Map();
    [...order].forEach((node, i) => {
      const [row, column] = [Math.floor(i / columns), i % columns];
      const { width, height } = sizes.get(node);
      boxes.set(node, [cell * (row % 2 ? columns - 1 - column : column), 2 * gap * row, width, height]);
    });
    return { boxes, routes: new Map(edges.map((edge) => [edge, routeOf(graph, boxes, edge, [])])) };
  }

  // The first layout that is legible in the viewport, or else the one that comes nearest.
  function layOut(graph, chosen, viewport) {
    const { LEGIBLE } = FigureViewport;
    const ways = [
      () => inLayers(graph, chosen, "TB"),
      () => inLayers(graph, chosen, "LR"),
      () => inRows(graph, chosen, viewport.room().width / LEGIBLE),
    ];
    let best = { scale: -Infinity };
    for (const way of ways) {
      const layout = best.scale < LEGIBLE && way();
      const scale = layout ? viewport.fitting(FigureDrawing.frame(layout)) : -Infinity;
      if (scale > best.scale) best = { layout, scale };
    }
    return best.layout;
  }

  return { choose, layOut };
})();
