// What a program written against the first release may rely on: `Page`, its commands, and the ids
// in its changes. Rows may be added here, but never changed.

import { expect, judgeText, test } from "./support.js";

// Runs in the browser. An action is `command=value`, or a method's name and its arguments.
async function drive(actions) {
  const { Page } = await import("./pkg/hanoiscope.js");
  const page = new Page("https://example.org/");
  for (const id of ["towers", "tree", "graph", "move-list"]) page.resize(id, undefined, 600, 400, 16, 1);
  const text = (node) =>
    Array.isArray(node) ? node.slice(1).map(text).join("") : typeof node === "string" ? node : "";
  const steps = {
    send: (command, ...value) => page.send(command, value.join("=")),
    seek: (step) => page.seek(BigInt(step)),
    wait: (frames) => Array.from({ length: frames }, () => page.tick(100)).at(-1),
    file: (id, content) => {
      const accepted = page.beginReading(id, content.length);
      page.read(new TextEncoder().encode(content));
      page.finishReading();
      return accepted;
    },
    export: (what, fields) => {
      const name = page.beginExport(what, fields);
      let content = "";
      for (let piece = page.nextPiece(); piece; piece = page.nextPiece())
        content += new TextDecoder().decode(piece);
      return [name, content, page.exportProgress()];
    },
    picture: (what, fields) => page.paintPicture(what, fields, document.createElement("canvas")),
    pointer: (...given) => page.pointer(...given),
  };
  const shown = {};
  for (const action of actions) {
    const [step, ...given] = Array.isArray(action) ? action : ["send", ...action.split("=")];
    shown.result = steps[step](...given);
    if (shown.result === false && step !== "wait") shown.refused = true;
    page.paint();
    for (const [id, property, value] of JSON.parse(page.changes())) {
      if (property === "children") shown[id] = text(value);
      else shown[`${id}.${property}`] = value;
    }
  }
  return shown;
}

const has = (text) => expect.stringContaining(text);
const at = (disks, step, goal) => ({
  "judge-text": judgeText(disks, step, goal),
  "step.value": String(step),
});
const WRONG_LIST = ["file", "check-input", "A C\nA B\nA B\n"];
const CASES = ["file", "batch-input", `5 19\n${"64 7\n".repeat(150)}`];

const ROWS = [
  [["set.link="], { ...at(3, 0), "app.address": "#n=3&m=0&goal=judge&mode=watch&view=recursion" }],
  [["set.link=#n=64&m=2^63&goal=B&embed=1"], { ...at(64, 2n ** 63n, "B"), "app.data-embed": "true" }],
  [
    ["set.disks=5", "go.step=19", "set.goal=C"],
    { ...at(5, 19, "C"), "last-step": "of 31", "goal.value": "C" },
  ],
  [["set.disks=65"], { refused: true, problem: has("1 to 64"), "disks.value": "3" }],
  [["go.last", "go.previous"], at(3, 6)],
  [["go.last", "go.first", "go.next"], at(3, 1)],
  [["go.scrub=4", ["seek", "5"]], at(3, 5)],
  [[["seek", "8"]], { ...at(3, 0), refused: true }],
  [["go.speed=4", "go.faster", "go.slower"], { "speed.value": "4", rate: "3 moves a second" }],
  [["go.play"], { "play-label": "Pause", "play.data-playing": "true" }],
  [["go.play", ["wait", 60]], { ...at(3, 7), result: false, "play-label": "Play" }],
  [["go.step=2", "go.rewind", ["wait", 30]], at(3, 0)],
  [["go.play", "sense.pause", ["wait", 30]], { "play-label": "Play" }],
  [["sense.theme=dark", "sense.reduced-motion=true", "go.next", ["wait", 1]], { result: false }],
  [["sense.disk=2"], { why: has("Disk 2 is on A") }],
  [["disk.select=larger", "disk.select=larger", "disk.select=smaller"], { why: has("Disk 1 is on A") }],
  [["disk.select=larger", "disk.select="], { why: has("Point at a disk") }],
  [
    ["set.view=binary", "bit.flip=3"],
    { ...at(3, 4), "tab-binary.aria-pressed": "true", "bit-sum": "Step 4" },
  ],
  [["call.over", "call.over", "call.over"], at(3, 7)],
  [["go.step=1", "call.follow=2", "call.into", "call.out"], { stack: has("hanoi(3, A, B, C)") }],
  [["zoom.tree=in"], { "tree-zoom.value": "2" }],
  [
    ["set.view=graph", "zoom.graph=3", "zoom.graph=out"],
    { "graph-zoom.value": "2", "node-text": has("AAA") },
  ],
  [
    ["set.view=moves", "list.kind=trace"],
    { "move-list": has("hanoi(2, A, C, B)"), "range-format.value": "trace" },
  ],
  [
    ["set.link=n=10&view=moves", "list.scrub=1023", "list.page=back", "list.scroll=-3"],
    { "move-list": has("1,000") },
  ],
  [["example.halfway"], at(3, 4)],
  [["example.legend"], { "disks.value": "64", "time-left": "585 billion years left" }],
  [["example.sample"], { "app.data-mode": "batch", "batch-input.fill": has("3 7\n") }],
  [["tell.copied"], { notice: "Copied." }],
  [["tell.cancelled"], { notice: has("Cancelled") }],
  ...["not-copied", "too-large", "not-read"].map((what) => [[`tell.${what}`], { refused: true }]),
  [["try.peg=A", "try.peg=B"], at(3, 0)],
  [
    ["set.mode=try", "try.peg=A", "try.peg=B", "try.peg=A", "try.peg=C", "try.undo", "try.undo", "try.redo"],
    { "judge-text": judgeText(3, 1), "moves-made": "1", "moves-needed": "6", "app.address": has("pos=AAB") },
  ],
  [["set.mode=try", "try.peg=B"], { refused: true, problem: has("Peg B is empty") }],
  [["set.mode=try", "try.hint"], { caption: "Hint: move disk 1 from A to B." }],
  [["set.mode=try", "try.finish", ["wait", 60], "try.stop"], { "judge-text": judgeText(3, 7) }],
  [
    ["go.step=5", "set.mode=try", "try.random", "try.tower", "try.watched"],
    { "judge-text": judgeText(3, 5) },
  ],
  [["set.mode=try", "try.paste=ABBC"], { "judge-text": "A: 4\nB: 3 2\nC: 1\n", "disks.value": "4" }],
  [
    [
      "set.mode=try",
      ["pointer", "towers", "pointerdown", 100, 200],
      ["pointer", "towers", "pointermove", 300, 200],
      ["pointer", "towers", "pointerup", 300, 200],
    ],
    { "judge-text": judgeText(3, 1) },
  ],
  [["set.mode=quiz", "quiz.answer=AB", "quiz.continue"], { "quiz-score": "Score: 1 of 1, 7 to go" }],
  [
    ["set.mode=quiz", "quiz.new", "quiz.seed=2026", "quiz.open=3", "quiz.previous", "quiz.next"],
    { "quiz-question": has("This is step 14."), "quiz-seed.value": "2026" },
  ],
  [["set.mode=quiz", "quiz.print=key"], { handout: has("answer key, seed 1") }],
  [["set.mode=quiz", "quiz.print=worksheet", "sense.printed", "quiz.next"], { handout: "" }],
  [["set.mode=check", "check.example"], { "check-input.fill": has("Towers (3, A, C, B)") }],
  [
    ["set.mode=check", "check.goal=either", "check.goal=C", WRONG_LIST, "go.first", "check.fault"],
    {
      ...at(3, 2, "C"),
      "check-verdict": has("Illegal"),
      "check-input.select-line": "3",
      "check-goal.value": "C",
    },
  ],
  [["set.mode=check", WRONG_LIST, "set.disks=4"], { "check-input.read": "" }],
  [
    ["set.mode=batch", CASES],
    { ...at(5, 19), "batch-output": has(`${judgeText(5, 19)}\n${judgeText(64, 7)}`) },
  ],
  [
    ["set.mode=batch", CASES, "batch.case=1", "batch.later", "batch.earlier", "batch.later"],
    { ...at(64, 7), "batch-count": "101–151 of 151 cases" },
  ],
  [
    ["set.mode=batch", CASES, ["file", "compare-input", "A: 1\nB:\nC:\n"], "go.first", "batch.difference"],
    { ...at(5, 19), "compare-verdict": has("Wrong Answer") },
  ],
  [["go.next", ["export", "judge", ""]], { result: ["hanoi.txt", judgeText(3, 1), 1] }],
  [[["export", "link", ""]], { result: ["hanoi.txt", has("https://example.org/#n=3&m=0&"), 1] }],
  [[["export", "embed", ""]], { result: ["hanoi.txt", has("&amp;embed=1"), 1] }],
  [[["export", "moves", "2\n2\npairs"]], { result: ["hanoi-pairs-3-disks-from-2.txt", "2\n1 3\n2 3\n", 1] }],
  [
    [
      ["file", "batch-input", "3 1"],
      ["export", "answers", ""],
    ],
    { result: ["hanoi-answers.txt", `${judgeText(3, 1)}\n`, 1] },
  ],
  [[["export", "board", ""]], { result: ["hanoi-board-3-disks-step-0.svg", has("<svg"), 1] }],
  [[["export", "sheet", "6\n2"]], { result: ["hanoi-sheet-3-disks.svg", has("Steps 6 to 7"), 1] }],
  [[["picture", "view", ""]], { result: expect.stringMatching(/^hanoi-.*\.png$/) }],
];

test("the first release's commands still do what they did", async ({ page, open }) => {
  await open();
  for (const [actions, expected] of ROWS) {
    const shown = await page.evaluate(drive, actions);
    expect.soft({ refused: false, ...shown }, String(actions)).toMatchObject({ refused: false, ...expected });
  }
});
