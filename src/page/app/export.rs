//! Making what the user asks to copy or save.

use super::App;
use crate::draw::gif::Rasteriser;
use crate::draw::svg::svg;
use crate::draw::{Ink, Scene};
use crate::notation::judge_text;
use crate::page::command::UnknownCommand;
use crate::page::export::{Export, Fields, Figure};
use crate::page::figures::{self, SLIDE};
use crate::page::messages::Refusal;
use crate::page::playhead::Playhead;
use crate::page::series;

impl App {
    /// Something to copy or save, unless it is refused. It holds the page as it is now, whatever
    /// happens before its last piece is taken. Only a GIF needs a rasteriser.
    pub fn export(
        &mut self,
        what: &str,
        fields: &str,
        rasteriser: Option<Box<dyn Rasteriser>>,
    ) -> Option<Export> {
        let outcome = self.begin_action().and_then(|()| match (what, rasteriser) {
            ("film", Some(rasteriser)) => series::film(
                self.playhead_for(what)?,
                self.stage.clock.speed,
                Fields(fields),
                rasteriser,
            ),
            _ => self.prepare(what, Fields(fields)),
        });
        self.conclude(outcome)
    }

    /// A picture to be saved as pixels, with its file name less the ending.
    pub fn begin_picture(&mut self, what: &str, fields: &str) -> Option<(Scene, String)> {
        let outcome = self.begin_action().and_then(|()| self.figure(what, Fields(fields)));
        let figure = self.conclude(outcome)?;
        let stem = self.file_stem(&figure);
        Some((figure.scene, stem))
    }

    fn prepare(&self, what: &str, fields: Fields) -> Result<Export, Refusal> {
        let plain = |text| Ok(Export::of_text("hanoi.txt".into(), text));
        match what {
            "judge" => return plain(judge_text(&self.mode().board(&self.stage).position)),
            "link" => return plain(self.shared_link()),
            "embed" => return plain(self.embed_code()),
            _ => {}
        }
        self.mode().export(what, fields, &self.stage).unwrap_or_else(|| {
            let figure = self.figure(what, fields)?;
            let svg = svg(&figure.scene, &figure.title);
            Ok(Export::of_text(self.file_stem(&figure) + ".svg", svg))
        })
    }

    fn figure(&self, what: &str, fields: Fields) -> Result<Figure, Refusal> {
        let figure = match what {
            "board" => Some(Figure {
                kind: "board",
                scene: self.board_scene(SLIDE, None),
                title: figures::board_title(&self.mode().board(&self.stage).position),
            }),
            "sheet" => Some(series::sheet(self.playhead_for(what)?, fields)?),
            "view" => self.mode().figure(&self.stage).map(|figure| self.with_heading(figure)),
            _ => None,
        };
        figure.ok_or_else(|| UnknownCommand(what.into()).into())
    }

    /// A view is saved without the fields above the board, so it has to say what they did.
    fn with_heading(&self, figure: Figure) -> Figure {
        let Some(playhead) = self.mode().playhead() else { return figure };
        let heading = figures::paragraph(&figures::heading(playhead), Ink::Text);
        Figure { scene: figures::stacked(vec![heading, figure.scene]), ..figure }
    }

    fn playhead_for(&self, what: &str) -> Result<Playhead, UnknownCommand> {
        self.mode().playhead().ok_or_else(|| UnknownCommand(what.into()))
    }

    fn file_stem(&self, figure: &Figure) -> String {
        let disks = self.mode().board(&self.stage).position.disks();
        let task = self.mode().playhead().map(|playhead| figures::task_in_a_name(playhead.task));
        let stem = format!("hanoi-{}-{}", figure.kind, task.unwrap_or(format!("{disks}-disks")));
        let is_of_one_step = self.track().is_some() && figure.kind != "sheet";
        if is_of_one_step { format!("{stem}-step-{}", self.mode().step()) } else { stem }
    }
}
