// What sets a level apart: rubble, and waves that come another way or are of a special sort.
#include "base/names.hpp"
#include "files/rules/campaign.hpp"
#include "files/rules/sections.hpp"
#include "files/rules/values.hpp"
#include "rules/rounds.hpp"
#include "json/text.hpp"
#include "json/writer.hpp"

#include <algorithm>

namespace td {
namespace {

std::vector<Cell> read_rubble(const json::Node& node, const MapSpec& map) {
    std::vector<Cell> cells;
    for (const json::Node& item : node.items(0, 100)) {
        json::Object area = item.object();
        const std::optional<Cell> from = read_map_cell(area.need("from"), map);
        const std::optional<Cell> to = read_map_cell(area.need("to"), map);
        if (!from || !to) {
            continue;
        }
        for (int row = std::min(from->row, to->row); row <= std::max(from->row, to->row); ++row) {
            for (int col = std::min(from->col, to->col); col <= std::max(from->col, to->col);
                 ++col) {
                cells.push_back({row, col});
            }
        }
    }
    return cells;
}

class ConditionReader {
public:
    ConditionReader(const RuleData& data, RuleData& arena, const Board* board)
        : data_(&data), arena_(&arena), board_(board) {
        for (const EnemySpec& enemy : data.enemies) {
            kinds_.push_back({enemy.name});
        }
    }

    ConditionSpec read(const json::Node& node, ConditionKind kind,
                       std::vector<TriggerSpec>& waves) {
        json::Object object = node.object();
        const bool smooth = object.find("smooth", "Rounds the lane's corners.").boolean();
        ConditionSpec condition{
            .name = std::string(node.key()),
            .rubble = read_rubble(object.find("rubble", "Rectangles whose plots take no tower."),
                                  data_->map),
            .portal = object.find("portal", "Cells along the first path at which its waves enter.")
                          .number(distance),
            .lane =
                read_points(object.find("lane", "The points that its waves fly along."), smooth),
            .look = read_look(object)};
        check_ground(object, condition);

        json::Object enemies =
            object
                .find("enemies", "Multipliers on its waves' kinds, and traits in place of theirs.")
                .object();
        const EnemyScale scale = read_scale(enemies);
        EnemyTraits traits = read_enemy_traits(enemies, kinds_, *arena_);
        traits.hit_cap =
            enemies.find("hit_cap", "The most that one hit takes, as a share of max HP.")
                .number(json::share);
        if (condition.portal > 0 && traits.path != PathId{}) {
            object.at("portal").fault(
                "a portal is on the first path, and its enemies take another");
        }
        const bool needs_waves =
            condition.portal > 0 || !condition.lane.empty() || object.has("enemies");
        constexpr std::string_view meaning = "For the slots of a level's parts, in turn.";
        for (const json::Node& item :
             (needs_waves ? object.need("waves", meaning) : object.find("waves", meaning))
                 .items(1, 100)) {
            json::Object keys = item.object();
            TriggerSpec& wave = waves.emplace_back(read_wave(keys, *data_));
            wave.condition = kind;
            if (board_ != nullptr) {
                wave.form = form_of(item, wave.kind, scale, traits, condition);
            }
        }
        return condition;
    }

private:
    void check_ground(const json::Object& object, ConditionSpec& condition) const {
        if (board_ == nullptr) {
            return;
        }
        std::erase_if(condition.rubble,
                      [&](Cell cell) { return board_->terrain(cell) != Terrain::plot; });
        if (condition.portal >= board_->length()) {
            object.at("portal").fault("the first path is only " +
                                      json::number_text(board_->length()) + " cells long");
        }
        if (!condition.lane.empty() && condition.portal > 0) {
            object.at("portal").fault(R"(waves come by a "portal" or by a "lane", not by both)");
        }
        if (!condition.lane.empty() && board_->find_path(condition.name)) {
            object.at("lane").fault("the map has a path of this condition's name");
        }
    }

    EnemyKind form_of(const json::Node& wave, EnemyKind kind, const EnemyScale& scale,
                      const EnemyTraits& traits, ConditionSpec& condition) {
        for (const EnemyKind form : condition.forms) {
            if (arena_->enemy_kinds[index(form)] == kind) {
                return form;
            }
        }
        EnemySpec spec = data_->enemies[index(kind)];
        spec.name = condition.name + '_' + spec.name;
        spec.scale = times(spec.scale, scale);
        if (find_named<std::size_t>(arena_->enemies, spec.name)) {
            wave.fault("its enemies are called " + json::in_quotes(spec.name) + ", as others are");
        } else if (data_->enemy_base.speed * spec.scale.speed < limits::min_enemy_speed) {
            wave.fault("its enemies would all but stand still");
        } else if (std::ssize(arena_->enemies) == limits::kinds) {
            wave.fault("the limit is " + std::to_string(limits::kinds) + " enemies, with these",
                       Error::limit_reached);
        } else {
            add_own_kinds(arena_->enemy_kinds, arena_->enemies.size());
            arena_->enemy_kinds.push_back(kind);
            condition.forms.push_back(static_cast<EnemyKind>(arena_->enemies.size()));
            add_enemy_kind(std::move(spec), traits, *arena_);
            return condition.forms.back();
        }
        return kind;
    }

    const RuleData* data_;
    RuleData* arena_;
    const Board* board_; // Null if the rules have faults already.
    std::vector<Word> kinds_;
};

} // namespace

void read_conditions(const json::Node& node, const RuleData& data, CampaignSpec& campaign,
                     Design& design) {
    std::optional<Board> board;
    if (node && data.sound) {
        board = RuleBook::board_of(data.map);
    }
    ConditionReader reader(data, design.arena, board ? &*board : nullptr);
    for (const json::Node& member : read_kinds(node)) {
        const auto kind = static_cast<ConditionKind>(campaign.conditions.size());
        campaign.conditions.push_back(reader.read(member, kind, design.waves.emplace_back()));
    }
}

} // namespace td
