use crate::notation::link::{Link, Mode, View};
use crate::solution::Goal;
use crate::testing::{disks, position};

#[test]
fn stored_links_keep_their_meaning() {
    let (link, problems) =
        Link::parse("#n=63&m=4611686018427387904&goal=C&mode=quiz&view=graph&seed=7&embed=1");
    let expected = Link {
        disks: disks(63),
        step: 1 << 62,
        goal: Goal::C,
        mode: Mode::Quiz,
        view: View::Graph,
        position: None,
        seed: Some(7),
        embed: true,
    };
    assert_eq!((&link, problems.len()), (&expected, 0));
    assert_eq!(Link::parse(&link.to_string()).0, expected);
    assert_eq!(Link::parse("").0.to_string(), "#n=3&m=0&goal=judge&mode=watch&view=recursion");
    let (link, _) = Link::parse("#mode=try&pos=ABBC");
    assert_eq!((link.disks, link.position), (disks(4), Some(position("ABBC"))));
}

#[test]
fn order_escapes_and_unknown_keys_do_not_matter() {
    for text in ["#m=10^18+7&n=64", "#n=64&amp;m=10%5E18%2B7", "#utm=%&n=64&name=x&m=10**18+7&"] {
        let (link, problems) = Link::parse(text);
        assert_eq!((link.step, problems.len()), (1_000_000_000_000_000_007, 0), "{text}");
    }
}

#[test]
fn a_bad_value_is_named_and_the_rest_is_used() {
    let (link, problems) =
        Link::parse(&format!("#n=4&m=16&goal=%&view=binary&seed={}", "1".repeat(5000)));
    assert_eq!((link.disks, link.step, link.view), (disks(4), 0, View::Binary));
    for (problem, cause) in
        problems.iter().zip(["4 disks have steps 0 to 15", "not a goal", "4 KiB"])
    {
        assert!(problem.contains(cause), "{problem}");
    }
    assert_eq!(problems.len(), 3);
}

#[test]
fn a_disk_count_that_contradicts_the_position_is_named() {
    let (link, problems) = Link::parse("#n=5&mode=try&pos=ABB");
    assert_eq!((link.disks, link.position), (disks(3), Some(position("ABB"))));
    assert_eq!(problems, [r#"the link's n was not used: "5" is not the number of letters in pos"#]);
    assert_eq!(Link::parse("#n=3&mode=try&pos=ABB"), (link, Vec::new()));
}
