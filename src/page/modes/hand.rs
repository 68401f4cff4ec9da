//! Lifting, dragging and putting down a disk, in Try and in Quiz.

use crate::draw::Point;
use crate::draw::board_layout::Layout;
use crate::page::Stage;
use crate::page::messages::{Outcome, Refusal};
use crate::page::pointer::{Gesture, Spot, TOWERS};
use crate::puzzle::{Disk, IllegalMove, Move, Peg, Position};

/// A press that strays further than this is a drag.
const DRAG_PIXELS: f64 = 8.0;

/// It only carries disks. Its mode decides what a move comes to, and whether it is legal.
#[derive(Default)]
pub struct Hand {
    pub grip: Option<Grip>,
    press: Option<Press>,
}

/// A lifted disk.
#[derive(Clone, Copy)]
pub struct Grip {
    pub disk: Disk,
    pub peg: Peg,
    pub dragged_to: Option<Point>,
}

#[derive(Clone, Copy)]
enum Press {
    /// It is refused on release, since the press may be a swipe.
    EmptyPeg(Peg),
    Lifting {
        at: Point,
        is_on_disk: bool,
    },
    /// The disk was in the air already, so a mere tap puts it back.
    Again {
        at: Point,
    },
}

impl Hand {
    /// As a board draws it.
    pub fn held(&self) -> Option<(Peg, Option<Point>)> {
        self.grip.map(|grip| (grip.peg, grip.dragged_to))
    }

    /// A finger that came down anywhere else may scroll the page instead.
    pub fn is_pressed_on_disk(&self) -> bool {
        matches!(self.press, Some(Press::Lifting { is_on_disk: true, .. } | Press::Again { .. }))
    }

    pub fn wants(&self, gesture: Gesture, spot: Spot) -> bool {
        match gesture {
            Gesture::Press => spot.id == TOWERS,
            Gesture::Release => self.press.is_some(),
            Gesture::Click => false,
        }
    }

    pub fn hover(&mut self, spot: Option<Spot>) {
        if let (Some(grip), Some(Spot { id: TOWERS, at })) = (&mut self.grip, spot)
            && let Some(Press::Lifting { at: start, .. } | Press::Again { at: start }) = self.press
            && (grip.dragged_to.is_some() || start.distance(at) > DRAG_PIXELS)
        {
            grip.dragged_to = Some(at);
        }
    }

    /// Lifts a peg's top disk, or puts the lifted disk down there.
    pub fn touch_peg(&mut self, peg: Peg, position: &Position) -> Outcome<Option<Move>> {
        if self.grip.is_some() {
            return Ok(self.put_down(Some(peg)));
        }
        let disk = position.top(peg).ok_or_else(|| foul(IllegalMove::EmptyPeg(peg)))?;
        self.grip = Some(Grip { disk, peg, dragged_to: None });
        Ok(None)
    }

    /// A first tap leaves the disk lifted, for a second tap or a drag.
    pub fn touch(
        &mut self,
        gesture: Gesture,
        at: Point,
        position: &Position,
        stage: &Stage,
    ) -> Outcome<Option<Move>> {
        let viewport = stage.viewport(TOWERS);
        let layout = Layout::new(viewport, position);
        let peg = layout.peg_at(at).filter(|_| (0.0..=viewport.height).contains(&at.y));
        if gesture == Gesture::Release {
            let is_dragged = self.grip.is_some_and(|grip| grip.dragged_to.is_some());
            return match self.press.take() {
                Some(Press::EmptyPeg(peg)) => Err(foul(IllegalMove::EmptyPeg(peg))),
                Some(Press::Lifting { .. }) if !is_dragged => Ok(None),
                _ => Ok(self.put_down(peg)),
            };
        }
        self.press = Some(match (self.grip, peg) {
            (Some(grip), Some(peg)) if grip.peg == peg => Press::Again { at },
            (Some(_), _) | (_, None) => return Ok(self.put_down(peg)),
            (None, Some(peg)) if position.top(peg).is_none() => Press::EmptyPeg(peg),
            (None, Some(peg)) => {
                self.touch_peg(peg, position)?;
                Press::Lifting { at, is_on_disk: layout.disk_at(position, at).is_some() }
            }
        });
        Ok(None)
    }

    /// Beside the pegs or on its own peg, the disk just goes back.
    fn put_down(&mut self, peg: Option<Peg>) -> Option<Move> {
        let Grip { disk, peg: from, .. } = std::mem::take(self).grip?;
        Some(Move { disk, from, to: peg.filter(|&to| to != from)? })
    }
}

/// Says which rule a move breaks.
pub fn foul(illegal: IllegalMove) -> Refusal {
    let rule = match illegal {
        IllegalMove::NotAllowed { .. } => return illegal.into(),
        IllegalMove::OntoSmaller { .. } => "a larger disk never lies on a smaller one",
        _ => "a move takes the top disk of a peg",
    };
    Refusal::because(format_args!("{illegal}: {rule}"))
}
