"""Classic as a mode."""

from argparse import Namespace
from collections import Counter
from collections.abc import Iterator

from tripeaks.merging.ledger import words_in
from tripeaks.modes.classic.scorebook import Records, Scorebook, Tally, record_text
from tripeaks.modes.commands import Report
from tripeaks.modes.mode import Opening
from tripeaks.modes.rounds import RoundMode, round_report, to_hundredths
from tripeaks.player.badges import Feats, is_the_games_own
from tripeaks.player.medals import Medal, medals_counted
from tripeaks.player.records import (
    RECORD_TITLES,
    Figures,
    average_time,
    clock_text,
    records_broken,
    rounded,
)
from tripeaks.player.results import RANKS
from tripeaks.player.round import Round
from tripeaks.rules.deals import CLASSIC_DEAL, Deal, Difficulty, graded
from tripeaks.rules.shape import THREE_PEAKS
from tripeaks.words import percent, tr

LEAST_CHOICES = 10  # in a round, for it to count as faultless
TALLIED_IDS = ("classic", "daily")  # the kinds that `round` in `stats --json` is documented for


class Classic(RoundMode[Scorebook]):
    """The classic round. Its statistics count every kind of round that is `tallied`."""

    id, section, kinds = "classic", Scorebook, (CLASSIC_DEAL,)

    def opening(self, args: Namespace) -> Opening:
        given: Deal | None = args.given_deal
        return None if args.shape else given

    # Results.

    def set_records(self, round: Round) -> Figures:
        best = {name: record.value for name, record in self.records.items()}
        self.saved.note_figures(self.ledger, round)
        return records_broken(best, round)

    def count_result(self, round: Round) -> None:
        is_news = not round.counted and not self.ledger.result_of(round.id)
        if is_news and round.started and not round.under_way:
            self.add("score", round.position.score)
        if is_news and round.won:
            self.add("win-time", round.seconds)
        self.saved.close(self.ledger, round, self._open_results())
        self._keep_wins()

    def award(self) -> None:
        super().award()
        self._keep_wins()

    def _keep_wins(self) -> None:
        self.profile.wins_earned = max(self.profile.wins_earned, self.ledger.count("won"))

    def reset(self) -> None:
        """Erase the counts, the time and the records, as far as this device knows of them."""
        self._keep_wins()
        self.profile.modes[self.id] = Scorebook()
        self.profile.rounds.forget_results(self.ledger, self._open_results())
        self.ledger.erase(RANKS)
        self.profile.totals.erase(f"{self.id}/")

    def _open_results(self) -> list[Round]:
        return [it for it in self.profile.rounds.open_results(self.ledger) if it.deal.kind.tallied]

    def deals_on_record(self) -> list[Deal]:
        return [record.deal for record in self.records.values()]

    # Feats.

    def feats_of(self, round: Round) -> Feats:
        end = round.position
        if not round.unaided or not is_the_games_own(round.deal):
            return {}
        feats: Feats = {"score": end.score}
        if end.won:
            feats |= {"win": True, "stock-left": len(end.stock), "last-card": not end.stock}
            feats["hard-deal"] = round.deal.number in graded(Difficulty.HARD)
        return feats

    def feats(self) -> Feats:
        ratings = (rating for rating in self.profile.ratings if is_the_games_own(rating.deal))
        return {"faultless": any(it.sound == it.choices >= LEAST_CHOICES for it in ratings)}

    def feats_of_old_records(self) -> Feats:
        """Return what the records prove, in a save from before there were badges."""
        best = {name: it.value for name, it in self.records.items() if it.deal.number}
        feats: Feats = {"chain": best.get("longest_chain", 0), "score": best.get("best_score", 0)}
        if "fewest_moves" in best:
            draws = best["fewest_moves"] - len(THREE_PEAKS.slots)
            feats |= {"win": True, "stock-left": THREE_PEAKS.stock - draws}
        return feats

    # Statistics.

    @property
    def records(self) -> Records:
        return self.saved.records

    @property
    def tally(self) -> Tally:
        """How all rounds have ended, with those that Undo could still take back."""
        return self.saved.tally(self.ledger, self._open_results())

    @property
    def played(self) -> int:
        """How many rounds have a result, or are under way."""
        rounds = self.profile.rounds_in_progress
        under_way = [it for it in rounds if it.deal.kind.tallied and it.under_way]
        # Another device may have given one up, and so counted it already.
        counted = [it for it in under_way if it.counted or words_in(self.ledger.result_of(it.id))]
        return self.tally.results + len(under_way) - len(counted)

    @property
    def last_round(self) -> Round | None:
        """The classic or daily round that was last played, unless it has been won."""
        opened = self.profile.rounds.last_played
        last = next((id for id in opened if id in TALLIED_IDS), CLASSIC_DEAL.id)
        rounds = self.profile.rounds_in_progress
        return next((round for round in rounds if round.deal.kind.id == last), None)

    def counts(self) -> dict[str, str]:
        """Put the tally in words, for the statistics page and the command line alike."""
        tally = self.tally
        return {
            tr("Played"): str(self.played),
            tr("Won"): str(tally.won),
            tr("Lost"): str(tally.lost),
            tr("Abandoned"): str(tally.abandoned),
            tr("Win rate"): "-" if tally.win_rate is None else percent(tally.win_rate),
            tr("Win streak"): str(tally.win_run),
            tr("Best streak"): str(tally.best_win_run),
        }

    def figures(self) -> dict[str, str]:
        stuck = (it for it in self._open_results() if it.started and not it.under_way)
        scores = [round.position.score for round in stuck if not round.counted]
        return self.counts() | {
            tr("Average score"): rounded(self.average("score", *scores)),
            tr("Average win time"): average_time(self.average("win-time")),
        }

    def medals_won(self) -> Counter[Medal]:
        return medals_counted(self.ledger, self.id)

    def report(self) -> Report:
        tally, records, round = self.tally, self.records, self.last_round
        return {
            "played": self.played,
            "won": tally.won,
            "lost": tally.lost,
            "abandoned": tally.abandoned,
            **dict.fromkeys(RECORD_TITLES),
            **{name: to_hundredths(record.value) for name, record in records.items()},
            "record_deals": {name: record.deal.number for name, record in records.items()},
            "win_rate": tally.win_rate,
            "win_run": tally.win_run,
            "best_win_run": tally.best_win_run,
            "recent_scores": [recent.score for recent in tally.recent],
            "round": round_report(round) if round else None,
        }

    def statistics(self) -> Iterator[tuple[str, object]]:
        yield from self.counts().items()
        records = self.records
        for name, title in RECORD_TITLES.items():
            where = f" ({records[name].deal.title})" if name in records else ""
            yield title, record_text(records, name) + where
        yield "Recent scores", " ".join(str(recent.score) for recent in self.tally.recent) or "-"
        if round := self.last_round:
            standing = f"moves {round.position.moves}, score {round.position.score}"
            yield "Saved round", f"{round.deal.title}: {standing}, {clock_text(round.seconds)}"
