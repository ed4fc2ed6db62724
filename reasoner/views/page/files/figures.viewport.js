// A window on a drawing. It is a box that scrolls, so touch and the arrow keys pan it as they do any other,
// and the page scrolls on at its end.
class FigureViewport {
  static LEGIBLE = 12 / FigureDrawing.FONT;
  static #FULL = 1.2;
  static #CLOSEST = 3;
  static STEP = 1.3;

  constructor(onMove) {
    this.box = make("div", { className: "figure-viewport", tabIndex: 0 });
    this.box.setAttribute("role", "group");
    this.box.setAttribute("aria-label", "Drawing. The arrow keys pan, + and - zoom, and 0 fits it in.");
    this.onMove = onMove;
    this.box.addEventListener("scroll", onMove);
    this.#listenToKeysAndWheel();
    this.#listenToDrags();
    this.#listenToPinches();
  }

  // The most that the box may take.
  room() {
    const height = parseFloat(getComputedStyle(this.box).maxHeight) || innerHeight; // Paper sets no limit.
    return { width: this.box.offsetWidth - 2, height: height - 2 };
  }

  // The scale at which all of a frame is in view.
  fitting({ width, height }) {
    const room = this.room();
    return Math.min(room.width / width, room.height / height, FigureViewport.#FULL);
  }

  startingScale(frame) {
    return Math.max(this.fitting(frame), FigureViewport.LEGIBLE);
  }

  // Shows the drawing at a legible scale, or at the reader's own.
  open(drawing) {
    if (drawing !== this.drawing) this.chosenScale = null;
    this.drawing = drawing;
    this.#setScale(this.chosenScale ?? this.startingScale(drawing.frame));
  }

  // Brings as many of these nodes into view as fit, the first ones first.
  reveal(nodes) {
    const [width, height] = [this.box.clientWidth / this.scale, this.box.clientHeight / this.scale];
    const boxes = [];
    for (const node of nodes) {
      const box = this.drawing.layout.boxes.get(node);
      const both = FigureDrawing.bounds([...boxes, box]);
      if (!boxes.length || (both.width <= width && both.height <= height)) boxes.push(box);
    }
    const { frame } = this.drawing;
    const target = FigureDrawing.bounds(boxes);
    this.box.scrollTo(
      (target.x + target.width / 2 - frame.x - width / 2) * this.scale,
      (target.y + target.height / 2 - frame.y - height / 2) * this.scale,
    );
  }

  // Those of the nodes whose centres are out of view.
  outside(nodes) {
    const [seen, drawn] = [this.box, this.drawing.svg].map((each) => each.getBoundingClientRect());
    const { frame, layout } = this.drawing;
    return nodes.filter((node) => {
      const [x, y] = layout.boxes.get(node);
      const [left, top] = [drawn.left + (x - frame.x) * this.scale, drawn.top + (y - frame.y) * this.scale];
      return left < seen.left || left > seen.right || top < seen.top || top > seen.bottom;
    });
  }

  fit() {
    this.zoom(this.fitting(this.drawing.frame) / this.scale);
  }

  // The point at (x, y) in the window stays where it is. By default it is the middle of the box.
  zoom(factor, x, y) {
    const [seen, before] = [this.box, this.drawing.svg].map((each) => each.getBoundingClientRect());
    x ??= seen.left + seen.width / 2;
    y ??= seen.top + seen.height / 2;
    const least = this.fitting(this.drawing.frame);
    this.chosenScale = Math.min(Math.max(this.scale * factor, least), FigureViewport.#CLOSEST);
    this.#setScale(this.chosenScale);
    const after = this.drawing.svg.getBoundingClientRect();
    const growth = after.width / before.width;
    this.box.scrollBy(after.left + (x - before.left) * growth - x, after.top + (y - before.top) * growth - y);
    this.onMove();
  }

  #setScale(scale) {
    this.scale = scale;
    this.drawing.svg.style.setProperty("--scale", scale);
    this.box.classList.toggle("pans", scale > this.fitting(this.drawing.frame) * 1.001);
  }

  #listenToKeysAndWheel() {
    const { STEP } = FigureViewport;
    this.box.addEventListener("keydown", (event) => {
      const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, 0: 0 }[event.key];
      if (factor === undefined || event.ctrlKey || event.metaKey || event.altKey) return;
      event.preventDefault();
      this.zoom(factor);
    });
    const onWheel = (event) => {
      if (!event.ctrlKey && !event.metaKey) return; // A pinch on a touchpad comes as a wheel with ctrl.
      event.preventDefault();
      this.zoom(STEP ** Math.max(-1, Math.min(1, -event.deltaY / 30)), event.clientX, event.clientY);
    };
    this.box.addEventListener("wheel", onWheel, { passive: false });
  }

  #listenToDrags() {
    let last = null;
    this.box.addEventListener("pointerdown", (event) => {
      const isOnScrollbar = event.target === this.box && (event.offsetX >= this.box.clientWidth || event.offsetY >= this.box.clientHeight);
      if (event.pointerType !== "mouse" || event.button !== 0 || isOnScrollbar) return;
      last = event;
      this.box.setPointerCapture(event.pointerId);
    });
    this.box.addEventListener("pointermove", (event) => {
      if (!last) return;
      this.box.scrollBy(last.clientX - event.clientX, last.clientY - event.clientY);
      last = event;
    });
    this.box.addEventListener("lostpointercapture", () => (last = null));
  }

  #listenToPinches() {
    let lastGap = null;
    const onTouch = (event) => {
      const [one, other] = event.touches;
      const gap = event.touches.length === 2 ? Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) : null;
      if (gap && event.cancelable) event.preventDefault();
      if (gap && lastGap) this.zoom(gap / lastGap, (one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2);
      lastGap = gap;
    };
    for (const type of ["touchstart", "touchmove", "touchend"]) this.box.addEventListener(type, onTouch, { passive: false });
  }
}
