// Each function runs inside the page, so it can use nothing from outside its own body.
// It returns pairs of times in milliseconds.

/** @typedef {typeof import("../../www/pkg/hanoiscope.js")} Wasm */

/** From the input's bytes to the output's, on both sides. */
export async function raceBatch() {
  const { Page } = /** @type {Wasm} */ (await import(String("/pkg/hanoiscope.js")));
  const steps = Array.from({ length: 100_000 }, () => crypto.getRandomValues(new BigUint64Array(1))[0] >> 1n);
  const input = new TextEncoder().encode(steps.map((step) => `63 ${step}\n`).join(""));

  const page = new Page("");
  const ours = () => {
    page.beginReading("batch-input", input.length);
    page.read(input);
    page.finishReading();
    page.beginExport("answers", "");
    const pieces = [];
    for (let piece = page.nextPiece(); piece; piece = page.nextPiece()) pieces.push(piece);
    return pieces;
  };
  const plain = () => {
    const answers = new TextDecoder()
      .decode(input)
      .trim()
      .split("\n")
      .map((line) => {
        const [disks, step] = line.split(" ").map(BigInt);
        /** @type {bigint[][]} */
        const pegs = [[], [], []];
        let [from, to, spare] = disks % 2n ? [0, 1, 2] : [0, 2, 1];
        for (let disk = disks; disk > 0n; disk--) {
          const moved = (step >> (disk - 1n)) & 1n;
          pegs[moved ? to : from].push(disk);
          if (moved) [from, spare] = [spare, from];
          else [to, spare] = [spare, to];
        }
        return `A: ${pegs[0].join(" ")}\nB: ${pegs[1].join(" ")}\nC: ${pegs[2].join(" ")}\n\n`;
      });
    return [new TextEncoder().encode(answers.join(""))];
  };

  const [expected, found] = [plain(), ours()].map((pieces) =>
    pieces.map((piece) => new TextDecoder().decode(piece)).join(""),
  );
  if (expected !== found) throw new Error("the two solvers disagree");
  return Array.from({ length: 7 }, () =>
    [plain, ours].map((solver) => {
      const start = performance.now();
      solver();
      return performance.now() - start;
    }),
  );
}

/**
 * Our side works out each frame of a move; the bare loop gets a frame's shapes ready made.
 * @param {boolean} rasterised Whether each frame's pixels are waited for.
 */
export async function raceFrame(rasterised) {
  const { Page } = /** @type {Wasm} */ (await import(String("/pkg/hanoiscope.js")));
  const canvas = document.createElement("canvas");
  const context = /** @type {CanvasRenderingContext2D} */ (
    canvas.getContext("2d", { willReadFrequently: true })
  );
  const page = new Page("");
  page.resize("towers", canvas, 700, 420, 16, 1);
  page.send("set.link", "n=64&m=12345678901234567890");
  page.send("go.speed", "4");
  page.send("go.play", "");
  page.tick(1);
  const ours = () => {
    page.tick(0.05);
    page.paint();
  };

  /** @type {{ colour: string, font: string, box?: [number, number, number, number, number], label?: [string, number, number] }[]} */
  const shapes = [];
  const style = () => ({ colour: String(context.fillStyle), font: context.font });
  const { roundRect, fill, fillText } = context;
  let box = shapes[0]?.box;
  Object.assign(context, {
    roundRect: (/** @type {[number, number, number, number, number]} */ ...given) => {
      box = given;
    },
    fill: () => shapes.push({ ...style(), box }),
    fillText: (/** @type {[string, number, number]} */ ...label) => shapes.push({ ...style(), label }),
  });
  ours();
  Object.assign(context, { roundRect, fill, fillText });
  const bare = () => {
    context.fillStyle = "#ffffff";
    context.fillRect(0, 0, 700, 420);
    let lastFont = "";
    for (const { colour, font, box, label } of shapes) {
      context.fillStyle = colour;
      if (label) {
        if (font !== lastFont) context.font = font;
        lastFont = font;
        context.fillText(...label);
      } else if (box) {
        context.beginPath();
        context.roundRect(...box);
        context.fill();
      }
    }
  };

  bare();
  const barePixels = canvas.toDataURL();
  context.reset();
  page.resize("towers", canvas, 700, 420, 16, 1);
  page.paint();
  if (canvas.toDataURL() !== barePixels) throw new Error("the two painters disagree");
  const FRAMES = 200;
  return Array.from({ length: 15 }, () =>
    [ours, bare].map((paint) => {
      const start = performance.now();
      for (let frame = 0; frame < FRAMES; frame++) {
        paint();
        if (rasterised) context.getImageData(0, 0, 1, 1);
      }
      return (performance.now() - start) / FRAMES;
    }),
  );
}

/** From Enter in the step field to finished layout and pixels, always coming from one far step. */
export function raceJumps() {
  const last = BigInt(document.getElementById("last-step")?.textContent?.replace(/\D/g, "") ?? "");
  const input = /** @type {HTMLInputElement} */ (document.getElementById("step"));
  const canvases = [...document.querySelectorAll("canvas")].filter((canvas) => canvas.checkVisibility());
  /** @param {bigint} step */
  const jump = (step) => {
    input.value = String(step);
    input.dispatchEvent(new Event("input", { bubbles: true }));
    const start = performance.now();
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
    document.body.getBoundingClientRect();
    for (const canvas of canvases) canvas.getContext("2d")?.getImageData(0, 0, 1, 1);
    const time = performance.now() - start;
    const shown = document.getElementById("timeline")?.getAttribute("aria-valuetext");
    if (!shown?.startsWith(`Step ${step.toLocaleString("en")} `))
      throw new Error(`the page is not at step ${step}`);
    return time;
  };
  const steps = [
    1n,
    (last >> 32n) + 2n,
    (last >> 11n) + 2n,
    (last + 1n) / 2n,
    (last * 669n) / 1000n,
    last / 3n,
    last,
  ];
  const REPEATS = 12;
  const rounds = Array.from({ length: 9 }, () => {
    const totals = steps.map(() => 0);
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      steps.forEach((step, index) => {
        jump((last * 618n) / 1000n);
        totals[index] += jump(step) / REPEATS;
      });
    }
    return totals;
  });
  const overall = steps.map((_, index) => (index ? rounds.reduce((sum, round) => sum + round[index], 0) : 0));
  const slowest = overall.indexOf(Math.max(...overall));
  return rounds.map((round) => [round[slowest], round[0]]);
}
