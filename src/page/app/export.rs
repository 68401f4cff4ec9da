//! Making what the user asks to copy or save.

use super::App;
use crate::draw::Scene;
use crate::draw::gif::Rasteriser;
use crate::draw::svg::svg;
use crate::notation::{ReadError, judge_text};
use crate::page::export::{Export, Fields, Figure};
use crate::page::figures::{self, SLIDE};
use crate::page::messages::Outcome;
use crate::page::series;

impl App {
    /// Something to copy or save, unless it is refused. It holds the page as it is now, whatever
    /// happens before its last piece is taken. Only a GIF needs a rasteriser.
    pub fn export(
        &mut self,
        what: &str,
        fields: &str,
        rasteriser: Option<Rasteriser>,
    ) -> Option<Export> {
        let outcome =
            self.begin_action().and_then(|()| self.file(what, Fields(fields), rasteriser));
        self.conclude(outcome)
    }

    /// A picture to be saved as pixels, with its file name less the ending.
    pub fn begin_picture(&mut self, what: &str, fields: &str) -> Option<(Scene, String)> {
        let outcome = self.begin_action().and_then(|()| self.figure(what, Fields(fields)));
        self.conclude(outcome).map(|(figure, stem)| (figure.scene, stem))
    }

    fn file(&self, what: &str, fields: Fields, rasteriser: Option<Rasteriser>) -> Outcome<Export> {
        let plain = |text| Ok(Export::of_text("hanoi.txt".into(), text));
        match (what, self.mode().playhead().zip(rasteriser)) {
            ("judge", _) => plain(judge_text(&self.mode().board(&self.stage).position)),
            ("link", _) => plain(self.shared_link()),
            ("embed", _) => plain(self.embed_code()),
            ("film", Some((at, rasteriser))) => {
                series::film(at, self.stage.clock.speed, fields, rasteriser)
            }
            _ => self.mode().export(what, fields, &self.stage).unwrap_or_else(|| {
                let (figure, stem) = self.figure(what, fields)?;
                Ok(Export::of_text(stem + ".svg", svg(&figure.scene, &figure.title)))
            }),
        }
    }

    /// With its file name less the ending.
    fn figure(&self, what: &str, fields: Fields) -> Outcome<(Figure, String)> {
        let (position, playhead) =
            (self.mode().board(&self.stage).position, self.mode().playhead());
        let figure = match (what, playhead) {
            ("board", _) => {
                let (scene, title) =
                    (self.board_scene(SLIDE, None), figures::board_title(&position));
                Some(Figure { kind: "board", scene, title })
            }
            ("sheet", Some(at)) => Some(series::sheet(at, fields)?),
            ("view", Some(at)) => self.mode().figure(&self.stage).map(|it| figures::headed(it, at)),
            ("view", None) => self.mode().figure(&self.stage),
            _ => None,
        };
        let figure = figure.ok_or_else(|| ReadError::quoting(what, "cannot be saved from here"))?;
        let task = playhead.map(|at| figures::task_in_a_name(at.task));
        let task = task.unwrap_or(format!("{}-disks", position.disks()));
        let mut stem = format!("hanoi-{}-{task}", figure.kind);
        if self.track().is_some() && what != "sheet" {
            stem += &format!("-step-{}", self.mode().step());
        }
        Ok((figure, stem))
    }
}
