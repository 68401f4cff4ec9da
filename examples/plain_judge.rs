//! The benchmark's baseline: the judge problem by plain recursion and ordinary formatting.

use std::error::Error;

fn place(disk: u32, step: u64, [from, to, spare]: [usize; 3], pegs: &mut [Vec<String>; 3]) {
    if disk == 0 {
        return;
    }
    let half = 1 << (disk - 1);
    if step < half {
        pegs[from].push(disk.to_string());
        place(disk - 1, step, [from, spare, to], pegs);
    } else {
        pegs[to].push(disk.to_string());
        place(disk - 1, step - half, [spare, to, from], pegs);
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    for line in std::io::stdin().lines() {
        let line = line?;
        let (disks, step) = line.split_once(' ').ok_or("a line is `n m`")?;
        let disks: u32 = disks.parse()?;
        let mut pegs = Default::default();
        place(disks, step.parse()?, if disks % 2 == 1 { [0, 1, 2] } else { [0, 2, 1] }, &mut pegs);
        let [a, b, c] = pegs.map(|peg| peg.join(" "));
        println!("A: {a}\nB: {b}\nC: {c}\n");
    }
    Ok(())
}
