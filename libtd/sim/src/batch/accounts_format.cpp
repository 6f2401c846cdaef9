#include "batch/accounts_format.hpp"

#include <td/limits.hpp>

namespace td::sim {
namespace {

// A list for each line: its position, and then its columns.
template <class Line>
void write_lines(json::Writer& out, std::string_view key, const Lines<Line>& lines) {
    out.key(key).array();
    for (const auto& [position, line] : lines) {
        out.array().value(position);
        for (const auto column : Line::columns) {
            out.value(line.*column);
        }
        out.end();
    }
    out.end();
}

int position_among(const json::Node& node, std::size_t count) {
    return node.integer(0, static_cast<int>(count) - 1);
}

template <class Line>
void read_lines(const json::Node& node, std::size_t positions, Lines<Line>& lines) {
    constexpr std::size_t length = 1 + Line::columns.size();
    for (const json::Node& item : node.items()) {
        if (const std::vector<json::Node> cells = item.items(length, length); !cells.empty()) {
            Line& line = lines[position_among(cells[0], positions)];
            for (std::size_t i = 1; i < length; ++i) {
                line.*Line::columns[i - 1] = cells[i].number();
            }
        }
    }
}

void write_bout(json::Writer& out, std::string_view key, const Bout& bout) {
    out.key(key).array().value(bout.won).value(bout.front).value(bout.xp).value(bout.shards).end();
}

Bout read_bout(const json::Node& node) {
    const std::vector<json::Node> cells = node.items(4, 4);
    return cells.empty()
               ? Bout{}
               : Bout{cells[0].boolean(), cells[1].number(json::share),
                      cells[2].number(json::non_negative), cells[3].number(json::non_negative)};
}

} // namespace

void write_accounts(json::Writer& out, const Career& career) {
    const Accounts& accounts = career.accounts;
    out.key("accounts").object();
    write_lines(out, "periods", accounts.periods);
    write_lines(out, "towers", accounts.towers);
    write_lines(out, "enemies", accounts.enemies);
    write_lines(out, "paths", accounts.paths);
    write_lines(out, "cells", accounts.cells);
    write_lines(out, "items", accounts.items);
    out.key("trials").array();
    for (const Trial& trial : career.trials) {
        write_bout(out.object().field("item", trial.item), "with", trial.with);
        write_bout(out, "without", trial.without);
        out.end();
    }
    out.end().end();
}

void read_accounts(json::Object& in, const Rules& rules, Career& career) {
    const json::Node node = in.find("accounts"); // Version 1 has none.
    if (!node) {
        return;
    }
    json::Object all = node.object();
    const Board& board = rules.board();
    const CampaignRules* campaign = campaign_rules(rules);
    const std::size_t items = campaign ? campaign->perks.size() + campaign->equipment.size() : 0;
    Accounts& accounts = career.accounts;
    accounts.games = std::ssize(career.games);
    read_lines(all.need("periods"), limits::round, accounts.periods);
    read_lines(all.need("towers"), rules.towers().size(), accounts.towers);
    read_lines(all.need("enemies"), rules.enemies().size(), accounts.enemies);
    read_lines(all.need("paths"), board.paths().size(), accounts.paths);
    read_lines(all.need("cells"), static_cast<std::size_t>(board.rows()) * board.cols(),
               accounts.cells);
    read_lines(all.need("items"), items, accounts.items);
    for (const json::Node& item : all.need("trials").items()) {
        json::Object trial = item.object();
        career.trials.push_back({position_among(trial.need("item"), items),
                                 read_bout(trial.need("with")), read_bout(trial.need("without"))});
    }
}

} // namespace td::sim
