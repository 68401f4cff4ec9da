"""Tries ways of setting the number of disks, until one is seen to work."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import islice

from .calls import calling, possible_calls
from .console import ASKS_FOR_SIZE
from .source import Source
from .trial import Message, Stop, Trial
from .ways import PegNames, Way, through_its_main_part

# No peg has these numbers, and the moves for one are four times those for the other.
SMALL_PROBE, LARGE_PROBE = 4, 6
MOST_CALLS = 8
# A program's own size may be far too large to wait for.
UNCHANGED_SECONDS = 1.0

# What a program raises when it is given the wrong input, or none.
INPUT_ERRORS = (ValueError, EOFError, LookupError)

SPEAKS_OF_DISKS = re.compile(r"dis[ckq][eo]?s|\b(rings|plates)\b", re.I)


def asks_for_its_size(trial: Trial) -> bool:
    """A question for any number counts only if the solver is called next."""
    question = trial.console.size_question
    if question is None:
        return bool(trial.way.flags) and trial.has_other_size()
    asks_for_a_number = not question or bool(ASKS_FOR_SIZE.search(question))
    return bool(SPEAKS_OF_DISKS.search(question)) or (asks_for_a_number and trial.has_other_size())


class Search:
    def __init__(self, source: Source, pegs: PegNames, send: Callable[[Message], None]) -> None:
        self.source = source
        self.pegs = pegs
        self.send = send
        self.trials: dict[tuple[Way, int], Trial] = {}

    def find(self) -> Way | None:
        tried: list[Way] = []
        second_best: Way | None = None
        for way in self.all_ways():
            if way.kind not in ("input", "argv") and (asked := self.way_asked_for(tried)):
                return asked
            if way.kind == "unchanged":
                return second_best or way
            if self.works(way):
                if not self.lacks_its_tower(way):
                    return way
                way.is_sure = False
                second_best = second_best or way
            trial = self.trial(way, SMALL_PROBE)
            if trial.has_hit_a_limit():
                if trial.entry or trial.console.has_given_the_size or self.has_set_the_size(way):
                    return way
                break
            tried.append(way)
        meant = second_best or self.way_asked_for(tried) or next(filter(self.is_plainly_meant, tried), None)
        return meant or (self.unchanged.way if self.unchanged.has_hit_a_limit() else None)

    def way_asked_for(self, tried: list[Way]) -> Way | None:
        """A program that asks for its size is judged by what it does with the answer, or not at all."""
        for way in tried:
            if way.is_sure and (way.kind == "input" or way.flags):
                trials = [self.trial(way, disks) for disks in (SMALL_PROBE, LARGE_PROBE)]
                if any(map(asks_for_its_size, trials)):
                    way.is_unheeded, way.offset = True, 0
                    way.is_sure = not any(it.console.has_guessed for it in trials)
                    self.trials.clear()
                    return way
        return None

    def has_set_the_size(self, way: Way) -> bool:
        return way.is_sure and way.kind in ("literal", "call")

    def typed(self, call: str) -> Way:
        way = calling(call, self.source, is_sure=True)
        way.kind = "typed"
        return way

    def suggestions(self) -> list[str]:
        return [text for text, _ in self.calls]

    def trial(self, way: Way, disks: int) -> Trial:
        if (way, disks) not in self.trials:
            self.send({"kind": "trying"})
            self.trials[way, disks] = Trial(self.source, way, disks, self.pegs).run()
        return self.trials[way, disks]

    def all_ways(self) -> Iterator[Way]:
        yield from through_its_main_part(self.source)
        # A call of ours must not hide a main part that is broken.
        if self.unchanged.fails_by_itself(INPUT_ERRORS) or self.source.line_of_misspelt_guard():
            yield self.unchanged.way
        for text, is_sure in self.calls:
            yield calling(text, self.source, is_sure=is_sure)

    @cached_property
    def unchanged(self) -> Trial:
        self.send({"kind": "trying"})
        way = Way("unchanged", self.source.code)
        return Trial(self.source, way, SMALL_PROBE, self.pegs).run(UNCHANGED_SECONDS)

    @cached_property
    def calls(self) -> list[tuple[str, bool]]:
        def output_of(text: str) -> str:
            self.send({"kind": "trying"})
            trial = Trial(self.source, self.typed(text), 1, self.pegs).run(UNCHANGED_SECONDS)
            return "".join(text for _, text in trial.console.printed or trial.handed_back())

        return list(islice(possible_calls(self.source, self.pegs, output_of), MOST_CALLS))

    def works(self, way: Way) -> bool:
        """Whether the solver is given the size or, if none is entered, the work grows with it."""
        small = self.trial(way, SMALL_PROBE)
        if small.has_hit_a_limit() or small.has_other_size():
            return False
        if small.entry:
            way.offset = small.entry.size - SMALL_PROBE
        large = self.trial(way, LARGE_PROBE)
        if large.has_other_size():
            return False
        if small.entry and large.entry:
            way.is_sure |= way.kind == "literal" and way.offset == 0
        elif small.entry or large.entry or large.work < 2 * small.work:
            return False
        if large.console.has_guessed or way.leaves_a_tower:
            way.is_sure = False
        return True

    def lacks_its_tower(self, way: Way) -> bool:
        """Whether its lists may have been left with another number of disks."""
        trial = self.trial(way, LARGE_PROBE)
        has_a_tower = trial.entry.has_a_tower if trial.entry else trial.lists.has_found_a_tower()
        return way.kind in ("literal", "call") and self.source.takes_from_lists and not has_a_tower

    def is_plainly_meant(self, way: Way) -> bool:
        """For a program that does too little to show that its size was set."""
        trial = self.trial(way, SMALL_PROBE)
        if way.kind == "input":
            is_answered = trial.console.has_given_the_size and not trial.console.has_guessed
            return is_answered and way.is_sure and not self.source.solvers
        is_alone = len(self.source.functions) == 1 and not self.unchanged.calls
        return way.kind == "call" and is_alone and bool(self.source.functions[0].size_parameter())

    def ending_of(self, trial: Trial, way: Way) -> Message:
        """Says of an exception whether the way in which the program was run could explain it."""
        ending, error = trial.describe_ending(), trial.error
        if way.is_unheeded and trial.has_other_size():
            return {"kind": "ignoresSize", "size": str(trial.other_size), "line": trial.line}
        if way.kind == "unchanged" and not error and (line := self.source.line_of_misspelt_guard()):
            return {"kind": "neverStarts", "line": line}
        if error is None or ending["kind"] != "exception":
            return ending
        if isinstance(error, RecursionError | UnboundLocalError):
            may_be_ours = False
        elif isinstance(error, Stop):
            may_be_ours = True
        elif way.kind == "literal":
            may_be_ours = not isinstance(error, NameError | TypeError | AttributeError)
            may_be_ours = may_be_ours and type(self.unchanged.error) is not type(error)
            if may_be_ours and trial.entry and trial.entry.has_returned:
                # Such as a test of the count for the size that it had.
                return {"kind": "finished"}
        elif not ending["line"]:
            may_be_ours = True
        elif way.kind == "call" and isinstance(error, NameError):
            may_be_ours = self.source.defines(error.name or "")
        elif way.kind == "call":
            may_be_ours = "positional argument" not in str(error)
        elif isinstance(error, TypeError) and "'str' and 'int'" in str(error):
            # Any answer would have been text.
            may_be_ours = False
        else:
            may_be_ours = trial.console.has_guessed or (
                isinstance(error, ValueError | EOFError) and not trial.entry
            )
        return ending | {"kind": "doubtfulException"} if may_be_ours else ending
