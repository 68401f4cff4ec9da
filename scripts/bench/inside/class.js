// How long a class takes to mark, from the drop to the table.

import { untilShown } from "./controls.js";
import { solution, timeDrop } from "./reading.js";

/** @param {number} students */
export function markOutputs(students) {
  // A third of them stop short, so that their mistake is looked for.
  const [right, short] = [solution(4), solution(4).split("\n").slice(0, 9).join("\n")];
  const files = Array.from({ length: students }, (_, at) => new File([at % 3 ? right : short], `s${at}.txt`));
  const optimal = `${((2 * students) / 3).toLocaleString("en")} optimal`;
  return timeDrop("#check-input", files, "#class-totals", optimal);
}

const PROGRAM = `def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print("Move disk", n, "from", a, "to", c)
        hanoi(n - 1, b, c, a)

hanoi(3, "A", "C", "B")
`;

/** @param {number} students */
export async function runPrograms(students) {
  const files = Array.from({ length: students }, (_, at) => new File([PROGRAM], `s${at}.py`));
  const first = untilShown("#class-totals", "optimal").then(() => performance.now());
  const { start, ...all } = await timeDrop("#check-input", files, "#class-totals", `${students} optimal`);
  return { ...all, first: (await first) - start };
}
