"""What `stats` prints. Each mode gives its own part."""

from tripeaks.modes.commands import Report
from tripeaks.modes.listed import modes_of
from tripeaks.player.profile import Profile


def stats_report(profile: Profile) -> Report:
    report: Report = {}
    for mode in modes_of(profile):
        report |= mode.report()
    return report | {"badges": sorted(profile.badges)}


def stats_table(profile: Profile) -> str:
    rows = [row for mode in modes_of(profile) for row in mode.statistics()]
    rows.append(("Badges", len(profile.badges)))
    return "\n".join(f"{title:<17}{value}".rstrip() for title, value in rows)
