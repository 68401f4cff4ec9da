// Races a plain BigInt solver on a judge input. Each pair is its time and ours, in milliseconds.

import { download, drop, sleep, untilShown } from "./controls.js";
import { answer } from "./wasm.js";

const CASES = 100_000;
const PAIRS = 7;

export function raceWasm() {
  const input = new TextEncoder().encode(randomCases(CASES));
  return race(
    async () => [new TextEncoder().encode(solvePlainly(new TextDecoder().decode(input)))],
    async () => [...answer(input)],
  );
}

export function racePage() {
  const file = new File([randomCases(CASES)], "cases.txt");
  const plain = async () => [new Blob([solvePlainly(await file.text())])];
  const ours = async () => {
    await open(file, CASES);
    return [await download("[aria-label='Download output']")];
  };
  // Another count on the screen, so that the end of the next reading can be seen.
  return race(plain, ours, () => open(new File([randomCases(7)], "few.txt"), 7));
}

/**
 * @param {File} file
 * @param {number} cases
 */
function open(file, cases) {
  const counted = untilShown("#batch-count", cases.toLocaleString("en"));
  drop("#batch-input", file);
  return counted;
}

/** @typedef {() => Promise<(Blob | Uint8Array)[]>} Solver */

/**
 * @param {Solver} plain
 * @param {Solver} ours
 * @param {() => Promise<void>} reset
 */
async function race(plain, ours, reset = async () => {}) {
  /** @param {Solver} solver */
  const outputOf = async (solver) => new Blob(/** @type {BlobPart[]} */ (await solver())).text();
  if ((await outputOf(plain)) !== (await outputOf(ours))) throw new Error("the two solvers disagree");

  /** @param {Solver} solver */
  const time = async (solver) => {
    // Lets the browser collect the other side's garbage.
    await sleep(100);
    const start = performance.now();
    await solver();
    return performance.now() - start;
  };
  const pairs = [];
  while (pairs.length < PAIRS) {
    await reset();
    pairs.push([await time(plain), await time(ours)]);
  }
  return pairs;
}

/** @param {number} count */
function randomCases(count) {
  const randomStep = () => crypto.getRandomValues(new BigUint64Array(1))[0] >> 1n;
  return Array.from({ length: count }, () => `63 ${randomStep()}\n`).join("");
}

/** @param {string} input */
function solvePlainly(input) {
  const answers = input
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
  return answers.join("");
}
