// How long a large file takes to read, and the longest that the page is deaf meanwhile.

import { drop, sleep, untilShown } from "./controls.js";

export function readCases() {
  const file = new File(["63 4611686018427387905\n".repeat(1_100_000)], "cases.txt");
  return timeDrop("#batch-input", [file], "#batch-count", "1,100,000");
}

export function readMoves() {
  return timeDrop("#check-input", [new File([solution(20)], "moves.txt")], "#check-verdict", "Optimal");
}

/**
 * @param {number} disk
 * @returns {string}
 */
export function solution(disk, from = "A", to = "C", spare = "B") {
  if (!disk) return "";
  const move = `Disk ${disk} moved from ${from} to ${to}\n`;
  return solution(disk - 1, from, spare, to) + move + solution(disk - 1, spare, to, from);
}

/**
 * @param {string} box
 * @param {File[]} files
 * @param {string} result The element that shows the result.
 * @param {string} words What it then says.
 */
export async function timeDrop(box, files, result, words) {
  await sleep(500);

  const start = performance.now();
  let [lastTurn, longest] = [start, 0];
  const noteTurn = () => {
    longest = Math.max(longest, performance.now() - lastTurn);
    lastTurn = performance.now();
  };
  const timer = setInterval(noteTurn);
  const shown = untilShown(result, words);
  drop(box, ...files);
  await shown;
  clearInterval(timer);
  noteTurn();
  return { start, total: lastTurn - start, longest };
}
