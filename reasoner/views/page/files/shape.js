// The shape of a whole proof: a dot for each step, with the goal on the left and its sources to the right.
const SHAPE_UP_TO = 400; // steps

function shapeOf(tree, chosen, width) {
  const order = tree.order();
  if (order.length > SHAPE_UP_TO) return "";
  // A source has a lower number than its users, so it lies to the right of them all.
  const column = new Map();
  for (const step of order.toSorted((x, y) => y.number - x.number)) {
    column.set(step, Math.max(-1, ...step.users.map((user) => column.get(user) ?? -1)) + 1);
  }
  // Each branch takes the highest lane that is still free where it starts.
  const [lane, taken] = [new Map(), []];
  for (const step of order) {
    const parent = tree.parent.get(step);
    const [from, to] = [parent ? column.get(parent) + 1 : 0, column.get(step) + 1];
    const span = Array.from({ length: to - from }, (_, i) => from + i);
    lane.set(step, Math.max(lane.get(parent) ?? 0, ...span.map((i) => taken[i] ?? 0)));
    span.forEach((i) => { taken[i] = lane.get(step) + 1; });
  }
  const [columns, lanes] = [taken.length, Math.max(...lane.values()) + 1];
  const [across, down] = [Math.min(44, (width - 16) / Math.max(columns - 1, 1)), Math.min(16, 130 / lanes)];
  const radius = Math.max(1.5, Math.min(4, across / 2.5, down / 2.5));
  const at = (step) => [8 + across * column.get(step), 8 + down * lane.get(step)];
  const lines = order.flatMap((step) => step.sources.map((source) => {
    const [[x1, y1], [x2, y2]] = [at(step), at(source)];
    return makeSvg("line", { x1, y1, x2, y2, class: tree.parent.get(source) === step ? "" : "again" });
  }));
  const dots = order.map((step) => makeSvg("a",
    { href: `#${step.id}`, tabindex: -1, class: step === chosen ? "chosen" : step.sources.length ? "" : "premise" },
    makeSvg("title", {}, `Step ${step.number}: ${step.row.querySelector(".reason").textContent}`),
    makeSvg("circle", { cx: at(step)[0], cy: at(step)[1], r: radius })));
  const height = 16 + down * (lanes - 1);
  return make("div", {},
    makeSvg("svg", { class: "shape", width, height, viewBox: `0 0 ${width} ${height}`, "aria-hidden": true }, ...lines, ...dots),
    make("p", { className: "aside" }, "Each dot is a step. The goal is on the left, and a hollow dot is a premise."));
}
