import { spawnSync } from "node:child_process";
import { mkdir, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { expectNoViolations } from "./axe.js";
import { button, download, expect, ONE_FILE, press, test, type } from "./support.js";

// What a student's solver prints. A line is a move's two pegs or a call's three, by their roles.
function output(lines, base = "ft", disks = 4) {
  const solve = (n, pegs) =>
    (n === 1 ? base : lines).split(" ").flatMap((line) => {
      const [f, t, s] = [...line].map((role) => pegs[role]);
      return s ? solve(n - 1, { f, t, s }) : `Move disk ${n} from ${f} to ${t}\n`;
    });
  return solve(disks, { f: "A", t: "C", s: "B" }).join("");
}

const RIGHT = "fst ft stf";
const STUDENTS = [
  [output(RIGHT), ""],
  [output("fts ft stf"), "if the first call"],
  [output("fst fs stf"), "if the move"],
  [output("fst ft fst"), "if the second call repeats the first"],
  [output("fst ft"), "if the second call is missing"],
  [output("ft fst stf"), "if the lines are out of order"],
  [output(RIGHT, "fs"), "if the base case"],
  [output(RIGHT), ""],
  [output("fst ft sft"), "if the second call"],
  [output(RIGHT), ""],
];
const student = (index) => STUDENTS[index % STUDENTS.length];
const nameOf = (index) => `student-${String(index).padStart(4, "0")}`;
const rows = (page) => page.locator("#class-rows tr");
const totals = (page) => page.locator("#class-totals");

async function writeClass(info) {
  const folder = info.outputPath("week4");
  await mkdir(folder, { recursive: true });
  for (let index = 0; index < 30; index++)
    await writeFile(`${folder}/${nameOf(index)}.txt`, student(index)[0]);
  await writeFile(`${folder}/.DS_Store`, "\0");
  return folder;
}

async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle((files) => {
    const transfer = new DataTransfer();
    for (const [name, text] of files) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.dispatchEvent("#app", "drop", { dataTransfer });
}

const classOf = (count) =>
  Array.from({ length: count }, (_, index) => [`${nameOf(index)}.txt`, student(index)[0]]);
const THIRTY = /^30 students: 9 optimal, /;
const MOODLE = "tests/fixtures/classes/moodle.zip";

test("a folder of thirty is marked, and each faulty file names its line", async ({ page, open }, info) => {
  // The program may have to be built first.
  test.slow();
  await open("mode=check&n=4&goal=C");
  await page.getByLabel("Open folder").setInputFiles(await writeClass(info));
  await expect(totals(page)).toHaveText(THIRTY);
  const mistakes = await rows(page).locator("td:last-child").allTextContents();
  const conditions = mistakes.map((_, index) => student(index)[1]);
  expect(mistakes).toEqual(conditions.map((words) => words && expect.stringContaining(words)));
  const program = ["run", "--quiet", "--manifest-path", resolve("Cargo.toml"), "--bin", "hanoi", "--"];
  const { stdout } = spawnSync("cargo", [...program, "check", "4", "--goal", "C", "--csv", "week4"], {
    cwd: info.outputDir,
  });
  expect(String(await download(page, "Save CSV"))).toBe(String(stdout));
});

// The site's strict policy bars Python.
async function openOneFile(page, link) {
  await page.goto(`${ONE_FILE}#${link}`);
  await expect(page.locator("#towers")).toBeVisible();
}

async function dropFromDisk(page, path) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files: [path], dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"])
    await browser.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data });
}

test("a folder dropped on another mode opens in Check, with its empty folders", async ({
  page,
  open,
}, info) => {
  await open("n=4");
  const folder = await writeClass(info);
  await mkdir(`${folder}/absent/.git`, { recursive: true });
  await dropFromDisk(page, folder);
  await expect(totals(page)).toHaveText(/^31 students: 9 optimal, .* 1 unreadable$/);
});

test("a folder dropped on the one file is marked, or says what to do", async ({ page }, info) => {
  await openOneFile(page, "mode=check&n=4");
  await dropFromDisk(page, await writeClass(info));
  await expect(page.locator("#app")).toContainText(/30 students|use Open folder in Check/);
});

const PROGRAM = `def hanoi(n, a, c, b):
    if n > 0:
        hanoi(n - 1, a, b, c)
        print("Move disk", n, "from", a, "to", c)
        hanoi(n - 1, b, c, a)

hanoi(3, "A", "C", "B")
`;

test("a Moodle zip of thirty gives thirty right rows from one drop", async ({ page }, info) => {
  test.slow();
  const link = (second) =>
    `https://x.example/#n=1&mode=code&fn=if1-move-ft.call-m1-fst.move-ft.call-m1-${second}`;
  const special = [
    [{ "hanoi.py": PROGRAM, "README.md": "Move disk 1 from A to C" }, "optimal"],
    [{ "hanoi.py": "while True:\n    pass\n" }, "crashed"],
    [{ "hanoi.py": PROGRAM.replace("b, c, a)", "a, b, c)"), "output.txt": output(RIGHT) }, "illegal"],
    [{ "link.txt": link("stf") }, "optimal"],
    [{ "onlinetext.html": `<a href="${link("fst")}">mine</a>` }, "illegal"],
    [{ "Hanoi.java": "class Hanoi {}" }, "unreadable"],
    [{}, "unreadable"],
  ];
  const plain = (index) => [{ "output.txt": student(index)[0] }, student(index)[1] ? "illegal" : "optimal"];
  const everyone = Array.from({ length: 30 }, (_, index) => special[index] ?? plain(index));
  for (const [index, [files]] of everyone.entries()) {
    const folder = info.outputPath("week4", `Élève ${index}_${100 + index}_assignsubmission_file`);
    await mkdir(folder, { recursive: true });
    for (const [name, text] of Object.entries(files)) await writeFile(`${folder}/${name}`, text);
  }
  spawnSync("python3", ["-m", "zipfile", "-c", "week4.zip", "week4"], { cwd: info.outputDir });
  await openOneFile(page, "mode=check&n=4&goal=C");
  await dropFromDisk(page, info.outputPath("week4.zip"));
  const verdicts = everyone.map(([, verdict]) => verdict);
  await expect(rows(page).locator("[data-verdict]")).toHaveText(verdicts, { timeout: 80_000 });
  const csv = String(await download(page, "Save CSV"))
    .trim()
    .split("\r\n")
    .slice(1);
  expect(csv.map((row) => [row.split(",")[1], row.split(",").at(-1)])).toEqual(
    verdicts.map((verdict, index) => [verdict, `Élève ${index}`]),
  );
  for (const [name, mode] of [
    ["Élève 2", "python"],
    ["Élève 4", "code"],
  ]) {
    await press(page, name);
    await expect(page.locator("#app")).toHaveAttribute("data-mode", mode);
    await page.goBack();
    await expect(button(page, name)).toBeFocused();
  }
  await page.reload();
  expect(await rows(page).locator("[data-verdict]").allTextContents()).toEqual(verdicts);
});

test("programs can be cancelled, and their outputs counted instead", async ({ page }) => {
  await openOneFile(page, "mode=check&n=3");
  await page.getByLabel("Open zip").setInputFiles(MOODLE);
  await press(page, "Cancel running the programs", "Count outputs instead");
  await expect(rows(page).filter({ hasText: "Student Two" })).toContainText("out.txt");
});

test("a click replays a student, and Back returns to the same row", async ({ page, open }) => {
  await open("mode=check&n=4");
  await page.fill("#check-input", "A -> B");
  await drop(page, classOf(60));
  await press(page, nameOf(53));
  await expect(page.locator("#check-input")).toHaveValue(student(3)[0]);
  await page.getByRole("link", { name: "Open in Code" }).click();
  await expect(page.locator("#app")).toHaveAttribute("data-mode", "code");
  await page.goBack();
  await expect(page.locator("#student-name")).toHaveText(nameOf(53));
  await page.goBack();
  await expect(button(page, nameOf(53))).toBeFocused();
  await expect(button(page, nameOf(53))).toBeInViewport();
  await page.reload();
  await press(page, "Clear the class");
  await expect(page.locator("#check-input")).toHaveValue("A -> B");
  expect(await page.evaluate(() => JSON.stringify(sessionStorage).length)).toBeLessThan(3000);
});

test("a thousand students come in pages, and on paper all together", async ({ page, open }) => {
  await open("n=4");
  await drop(page, classOf(1000));
  await expect(totals(page)).toContainText("1,000 students: 300 optimal", { timeout: 30_000 });
  await press(page, "300 optimal", "Later students");
  await expect(page.locator("#class-page")).toHaveText("151–300 of 300");
  await page.evaluate(() => {
    window.print = () => {};
  });
  await press(page, "Print");
  await page.emulateMedia({ media: "print" });
  await expect(rows(page)).toHaveCount(300);
  await expect(page.locator("#class-task")).toBeVisible();
  const [last, table] = [await rows(page).last().boundingBox(), await page.locator("#class").boundingBox()];
  expect(last.y + last.height).toBeLessThanOrEqual(table.y + table.height + 1);
});

test("the class is marked again for another start or goal", async ({ page, open }) => {
  await open("mode=check&n=4");
  await drop(page, classOf(2));
  await expect(totals(page)).toContainText("1 optimal");
  await page.selectOption("#check-goal", "B");
  await expect(totals(page)).toContainText("1 with the tower on the wrong peg");
  await press(page, "Start and wording");
  await page.locator(".check summary").first().click();
  await type(page, "#check-start", "C");
  await press(page, "Back to the class");
  await expect(page.locator("#class-task")).toHaveText("Marked for 4 disks from C to B");
  await expect(rows(page).locator("[data-verdict=optimal]")).toHaveCount(0);
});

for (const [colorScheme, width, height] of [
  ["light", 1280, 720],
  ["dark", 360, 740],
]) {
  test.describe(`${colorScheme}, ${width} px`, () => {
    test.use({ colorScheme, viewport: { width, height } });

    test("the table and a student's files are accessible, and nothing is cut", async ({ page, open }) => {
      await open("mode=check&n=4");
      const own = ["old.txt", "new.txt"].map((name, index) => [
        `Maria de los Ángeles Ortiz/${name}`,
        student(index)[0],
      ]);
      await drop(page, [...own, ...classOf(30)]);
      await expect(rows(page)).toHaveCount(31);
      const isCut = (cells) => cells.some((cell) => cell.scrollWidth > cell.clientWidth);
      expect(await page.locator("#class td").evaluateAll(isCut)).toBe(false);
      if (width === 1280) await expect(rows(page).nth(14)).toBeInViewport({ ratio: 1 });
      await expectNoViolations(page);
      await page.getByRole("button", { name: "Choose…" }).click();
      await button(page, "Count this one").last().click();
      await expectNoViolations(page);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      await press(page, "Back to the class");
      await expect(totals(page)).toContainText("10 optimal");
    });
  });
}

test("the table has the whole width in Present and on a phone's side", async ({ page, open }) => {
  await open("mode=check&n=4&goal=C");
  await drop(page, classOf(3));
  const width = async () => (await page.locator("#class").boundingBox()).width;
  await press(page, "Present");
  await expect.poll(width).toBeGreaterThan(1200);
  await press(page, "Exit");
  await page.setViewportSize({ width: 740, height: 360 });
  await expect.poll(width).toBeGreaterThan(700);
});

test("in the dark, a disabled Undo is no link, and only the chosen half is filled", async ({
  page,
  open,
}) => {
  await page.emulateMedia({ colorScheme: "dark" });
  await open("mode=check&n=4&goal=C");
  await expect(button(page, "A list of moves")).toHaveCSS("background-color", "rgb(36, 52, 79)");
  await expect(button(page, "Online judge")).toHaveCSS("background-color", "rgb(26, 31, 40)");
  await drop(page, classOf(3));
  await expect(page.locator("#class-undo")).toBeDisabled();
  await expect(page.locator("#class-undo")).toHaveCSS("color", "rgb(164, 174, 190)");
});
