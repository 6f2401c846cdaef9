#include "reports/sheets.hpp"

#include "reports/account_sheets.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace td::sim {
namespace {

// The round of the game that stands at this share of them all, from the worst.
Field round_field(const std::string& key, const Findings& findings, double share) {
    std::int64_t games = 0;
    for (const RoundCount& count : findings.rounds) {
        games += count.games;
    }
    auto left = std::llround(share * static_cast<double>(games - 1));
    bool stopped_before = false;
    for (const RoundCount& count : findings.rounds) {
        if (left < count.games) {
            Field field = count_field(key, count.round);
            field.at_least = stopped_before || left >= count.games - count.unfinished;
            return field;
        }
        left -= count.games;
        stopped_before = stopped_before || count.unfinished > 0;
    }
    return count_field(key, 0);
}

template <class Items, class Describe>
Sheet filled(Sheet sheet, const Items& items, const Describe& describe) {
    for (const auto& item : items) {
        sheet.rows.push_back(describe(item));
    }
    return sheet;
}

Row band_row(const BandResult& band) {
    return {text_field("band", "band", band.name),
            count_field("first_level", band.first_level, false),
            count_field("last_level", band.last_level, false),
            count_field("battles", band.battles),
            count_field("deaths", band.deaths, false),
            {"death_rate", "lost", Unit::percent, band.death_rate},
            {"death_target", "target", Unit::percent, band.death_target},
            {"hours", "hours", Unit::amount, band.hours},
            {"hours_target", "target", Unit::amount, band.crossed ? band.hours_target : Datum()}};
}

Row target_row(const Judgement& target) {
    constexpr std::array verdicts{"met", "too close to call", "missed"};
    const Unit unit = target.of_hours ? Unit::amount : Unit::percent;
    return {text_field("figure", "figure", target.band + (target.of_hours ? ": hours" : ": lost")),
            text_field("band", "", target.band),
            text_field("measure", "", target.of_hours ? "hours" : "death_rate"),
            {"value", "measured", unit, target.measured},
            {"target", "target", unit, target.target},
            text_field("verdict", "verdict", verdicts[index(target.verdict)])};
}

Row level_row(const LevelResult& level) {
    return {count_field("level", level.level),
            {"named_boss", "named boss", Unit::text, level.named_boss},
            count_field("battles", level.battles),
            count_field("deaths", level.deaths),
            {"death_rate", "lost", Unit::percent, level.battles > 0 ? level.death_rate : Datum()},
            {"minutes", "minutes", Unit::amount, level.minutes}};
}

Row cause_row(const CauseResult& cause) {
    return {
        text_field("cause", "", cause_text(cause)),   text_field("enemy", "enemy", cause.enemy),
        text_field("rank", "rank", name(cause.rank)), text_field("band", "band", cause.band),
        text_field("phase", "sent in", cause.phase),  text_field("mood", "mood", name(cause.mood)),
        count_field("deaths", cause.deaths)};
}

Row round_row(const RoundCount& count) {
    return {count_field("round", count.round), count_field("games", count.games),
            count_field("unfinished", count.unfinished)};
}

Row wave_row(const WaveResult& wave) {
    return {count_field("wave", wave.wave),
            {"games", "began in", Unit::count, static_cast<double>(wave.games)},
            count_field("defeats", wave.defeats),
            {"lives_lost", "lives lost a game", Unit::amount, wave.lives}};
}

Row win_row(const std::pair<const int, std::int64_t>& wins) {
    return {{"lives", "lives left", Unit::count, static_cast<double>(wins.first)},
            count_field("games", wins.second)};
}

Sheet difference_sheet(const Findings& findings) {
    return filled({"differences", "Differences, on the same seeds", Topic::summary, Detail::brief,
                   Cut::none, "A change that is not marked as beyond chance may be luck."},
                  findings.differences, [&findings](const Difference& difference) {
                      const Unit unit = unit_of(difference);
                      return Row{
                          text_field("figure", "figure", figure_text(difference)),
                          text_field("measure", "", difference.measure),
                          text_field("tower", "", difference.tower),
                          text_field("against", "against", findings.against),
                          {"baseline", "before", unit, difference.baseline},
                          {"value", "after", unit, difference.value},
                          {"change", "change", unit, difference.change, true},
                          {"significant", "beyond chance", Unit::text, difference.significant}};
                  });
}

Sheet spending_sheet(Mode mode, const Findings& findings) {
    return filled({"towers", "Spending, with upgrades and heals", Topic::gold}, findings.towers,
                  [mode](const TowerResult& tower) {
                      Row row{text_field("tower", "tower", tower.name),
                              {"spending", "share of gold", Unit::percent, tower.spending}};
                      if (mode != Mode::campaign) {
                          row.push_back(
                              {"damage_per_gold", "damage per gold", Unit::amount,
                               tower.spending.value > 0 ? tower.damage_per_gold : Datum()});
                      }
                      row.push_back({"bought", "", Unit::text, tower.bought});
                      row.push_back(text_field("note", "note", tower.bought ? "" : "never bought"));
                      return row;
                  });
}

Sheet leak_sheet(const Findings& findings) {
    return filled({"leaks", "Leaks", Topic::lives}, findings.leaks,
                  [known = has_accounts(findings)](const LeakResult& kind) {
                      return Row{text_field("enemy", "enemy", kind.enemy),
                                 {"leaks", "leaks a game", Unit::amount, kind.leaks},
                                 {"lives_lost", "lives lost a game", Unit::amount,
                                  known ? kind.lives : Datum()}};
                  });
}

} // namespace

Field text_field(std::string key, std::string heading, std::string_view text) {
    return {std::move(key), std::move(heading), Unit::text, std::string(text)};
}

Field count_field(const std::string& key, std::int64_t count, bool shown) {
    return {key, shown ? key : "", Unit::count, static_cast<double>(count)};
}

Row summary_of(Mode mode, const Findings& findings) {
    const auto so_far = [&findings](const char* key, const char* heading, const Estimate& figure) {
        return Field{key, heading, Unit::amount, figure, false, findings.unfinished > 0};
    };
    Row row;
    if (mode == Mode::campaign) {
        row = {count_field("battles", findings.battles),
               {"survival_rate", "won", Unit::percent, findings.survival_rate},
               so_far("average_deaths", "deaths each", findings.average_deaths),
               so_far("average_time_minutes", "minutes each", findings.average_time_minutes),
               {"spike_deaths", "deaths to spikes", Unit::percent,
                findings.death_causes.empty() ? Datum() : findings.spike_deaths}};
    } else if (mode == Mode::waves) {
        row = {{"win_rate", "won", Unit::percent, findings.win_rate},
               {"lives_left", "lives left", Unit::amount, findings.lives_left},
               so_far("round", "wave reached", findings.round),
               so_far("average_time_minutes", "game minutes", findings.average_time_minutes)};
    } else {
        row = {so_far("round", "round reached", findings.round)};
        for (const auto& [key, share] :
             {std::pair{"min", 0.0}, {"p10", 0.1}, {"median", 0.5}, {"p90", 0.9}, {"max", 1.0}}) {
            row.push_back(round_field(key, findings, share));
        }
        row.push_back(
            so_far("average_time_minutes", "game minutes", findings.average_time_minutes));
    }
    row.push_back({"upgrade_spending", "", Unit::percent, findings.upgrade_spending});
    row.push_back(count_field("unfinished", findings.unfinished));
    return row;
}

std::vector<Sheet> sheets_of(Mode mode, const Findings& findings) {
    // A host may have filled the findings in by itself.
    const auto explained = findings.explanation
                               ? findings.explanation
                               : std::make_shared<const Explanation>(Explanation{standard_rules()});
    const Explanation& explanation = *explained;
    std::vector<Sheet> sheets{difference_sheet(findings)};
    if (mode == Mode::campaign) {
        sheets.push_back(filled({"targets", "Targets", Topic::summary, Detail::brief},
                                explanation.targets, target_row));
        sheets.push_back(filled({"bands", "Bands", Topic::summary}, findings.bands, band_row));
        sheets.push_back(
            filled({"levels", "Levels", Topic::outcome, Detail::full}, findings.levels, level_row));
        sheets.push_back(filled({"death_causes", "Commonest causes of death", Topic::lives,
                                 Detail::normal, Cut::first_rows},
                                findings.death_causes, cause_row));
    } else if (mode == Mode::waves) {
        sheets.push_back(filled({"wins", "Wins, by lives left", Topic::outcome, Detail::full},
                                explanation.wins, win_row));
        sheets.push_back(filled({"waves", "Waves", Topic::lives}, findings.waves, wave_row));
    } else {
        sheets.push_back(filled({"rounds", "Rounds reached", Topic::outcome, Detail::full},
                                findings.rounds, round_row));
    }
    sheets.push_back(leak_sheet(findings));
    sheets.push_back(spending_sheet(mode, findings));
    for (Sheet& sheet : account_sheets(mode, explanation)) {
        sheets.push_back(std::move(sheet));
    }
    return sheets;
}

std::string cause_text(const CauseResult& cause) {
    const std::string band = " (" + cause.band + ')';
    if (is_boss(cause.rank)) {
        return cause.enemy + ", the boss" + band;
    }
    const std::string rank = cause.rank == Rank::normal ? "" : std::string(name(cause.rank)) + ' ';
    return rank + cause.enemy + " from " + cause.phase +
           (cause.mood == Mood::spike ? " spike" : "") + band;
}

std::string figure_text(const Difference& difference) {
    if (difference.measure == "upgrade_spending") {
        return "spending on upgrades";
    }
    std::string figure = difference.measure;
    std::ranges::replace(figure, '_', ' ');
    return figure + (difference.tower.empty() ? "" : " on " + difference.tower);
}

Unit unit_of(const Difference& difference) {
    return difference.measure.ends_with("spending") || difference.measure.ends_with("_rate")
               ? Unit::percent
               : Unit::amount;
}

} // namespace td::sim
