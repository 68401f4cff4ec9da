//! The HTML of the four views.

use crate::app::transport::{slider_length, to_slider};
use crate::app::{App, Screen, Surface};
use crate::notation::link::View;
use crate::notation::names::Named;
use crate::notation::prose::Grouped;
use crate::puzzle::{Disk, Position};
use crate::view::graph::neighbours;
use crate::view::{binary, explain, stack};

impl App {
    pub(super) fn show_view(&self, screen: &mut Screen) {
        for (id, (_, view)) in
            ["tab-recursion", "tab-binary", "tab-graph", "tab-moves"].into_iter().zip(View::NAMES)
        {
            screen.attr(id, "aria-pressed", &(*view == self.view));
        }
        let moment = self.moment();
        match self.view {
            _ if self.embed => {}
            View::Recursion => {
                let (call, phase) = stack::followed(&moment);
                screen.fill("stack", stack::frames(&moment));
                screen.text(
                    "stack-title",
                    &format_args!(
                        "Call stack, {} deep",
                        self.disks.get() + 1 - moment.innermost().number()
                    ),
                );
                screen.fill("code", stack::code(&moment));
                screen.text("call-text", &explain::call_at_work(call, phase));
                screen.text("tree-text", &self.tree().describe());
                screen.flag("tree", "data-pointing", self.views.pointed.is_some());
                self.show_zoom(screen, "tree-zoom", self.views.tree_zoom);
            }
            View::Binary => {
                screen.fill("counter", binary::counter(&moment));
                screen.text(
                    "bit-sum",
                    &if self.disks.get() <= 32 { binary::sum(&moment) } else { String::new() },
                );
                screen.text("bit-text", &binary::what_turned(&moment));
            }
            View::Graph => self.show_graph(screen),
            View::Moves => {
                let (last, middle) = (self.disks.last_step(), self.list_middle().step);
                screen.fill("move-list", self.list().markup(&moment, &self.list_window()));
                let (start, count) = self.default_range();
                screen.attr("range-from", "placeholder", &start.map_or("start", |_| "here"));
                screen.attr(
                    "range-count",
                    "placeholder",
                    &count.map_or("all".into(), |count| count.to_string()),
                );
                screen.attr("list-moves", "aria-pressed", &!self.views.with_calls);
                screen.attr("list-trace", "aria-pressed", &self.views.with_calls);
                screen.attr("list-place", "max", &slider_length(last));
                screen.value("list-place", &to_slider(middle, last));
                screen.attr(
                    "list-place",
                    "aria-valuetext",
                    &format_args!("Around move {}", Grouped(middle)),
                );
            }
        }
    }

    pub(super) fn show_graph(&self, screen: &mut Screen) {
        let here = self.position();
        screen.text("graph-text", &self.graph(self.viewport(Surface::Graph)).describe());
        let node = match &self.views.pointed_node {
            Some(pointed) => self.name_node(pointed),
            None => format!("Now at {}", self.name_node(&here)),
        };
        screen.text("node-text", &node);
        let ways = neighbours(&here)
            .filter_map(|(disk, next)| Some(format!("disk {disk} to {}", next.peg_of(disk)?)));
        let ways = ways.collect::<Vec<_>>().join(", ");
        screen.attr(
            "graph",
            "aria-label",
            &format_args!("Graph of positions. The lines from here: {ways}."),
        );
        screen.flag("graph", "data-pointing", self.views.pointed_node.is_some());
        self.show_zoom(screen, "graph-zoom", self.views.graph_zoom);
    }

    fn name_node(&self, node: &Position) -> String {
        match self.solution().step_of(node) {
            Some(step) => format!("{node}, step {}", Grouped(step)),
            None => format!("{node}, off the solution"),
        }
    }

    fn show_zoom(&self, screen: &mut Screen, id: &'static str, zoom: Disk) {
        screen.attr(id, "max", &self.disks);
        screen.value(id, &(self.disks.get() + 1 - zoom.number()));
        screen.attr(id, "aria-valuetext", &explain::disks(zoom.tower()));
    }
}
