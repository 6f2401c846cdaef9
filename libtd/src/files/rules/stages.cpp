#include "files/rules/campaign.hpp"
#include "json/writer.hpp"

#include <algorithm>

namespace td {
namespace {

std::string in_seconds(double time) { return json::number_text(time) + " s"; }

// Reads a stage, and then checks how its parts lie in time. Times are compared as ticks, which is
// how a battle will meet them.
class StageReader {
public:
    StageReader(const CampaignSpec& campaign, const RuleData& data)
        : campaign_(&campaign), data_(&data) {}

    StageSpec read(const json::Node& node) {
        const std::size_t faults = node.reading().fault_count();
        json::Object object = node.object();
        const json::Node boss_time = object.need("boss_time", "In the last phase.");
        const std::vector<json::Node> phases =
            object.need("phases", "In order; the first starts at 0.").items(1, most_cues);
        const std::vector<json::Node> triggers =
            object.find("triggers", "In order of time.").items(0, most_cues);
        stage_.seconds =
            object.need("seconds", "About how long a win takes.").number(battle_seconds, -1);
        stage_.boss_time = boss_time.number(battle_seconds);
        stage_.shards = object.find("shards", "Multiplies the boss's reward.")
                            .number({.min = 0, .max = 1000}, 1);
        for (const json::Node& phase : phases) {
            stage_.phases.push_back(read_phase(phase));
        }
        for (const json::Node& trigger : triggers) {
            stage_.triggers.push_back(read_trigger(trigger));
        }
        // A value that could not be read would only bring false faults of order after it.
        const bool whole = boss_time && !phases.empty() && stage_.seconds >= 0;
        if (whole && node.reading().fault_count() == faults && check_order(phases)) {
            check_spikes(phases);
            check_triggers(triggers);
            check_boss_time(boss_time);
        }
        return stage_;
    }

    Part read_part(const json::Node& node) {
        constexpr std::size_t most_of_each = 100; // So that no stage of parts passes its limits.
        const std::size_t faults = node.reading().fault_count();
        json::Object object = node.object();
        const std::vector<json::Node> phases =
            object.need("phases", "In order; the first starts at 0.").items(1, most_of_each);
        const std::vector<json::Node> triggers =
            object.find("triggers", "In order of time.").items(0, most_of_each / 2);
        stage_.seconds = object.need("seconds", "Until the next part.").integer(1, 1200, -1);
        for (const json::Node& phase : phases) {
            stage_.phases.push_back(read_phase(phase));
        }
        for (const json::Node& trigger : triggers) {
            stage_.triggers.push_back(read_trigger(trigger));
        }
        const bool whole = !phases.empty() && stage_.seconds >= 0;
        if (whole && node.reading().fault_count() == faults && check_order(phases)) {
            check_spikes(phases);
            check_triggers(triggers);
        }
        Part part{std::string(node.key()), stage_.seconds, stage_.phases, stage_.triggers};
        for (const json::Node& slot :
             object.find("slots", "The times at which the level's conditions send a wave.")
                 .items(0, most_of_each / 2)) {
            if (part.slots.emplace_back(slot.number(battle_seconds)) >= stage_.seconds && whole) {
                slot.fault(past_the_end(part.slots.back()));
            }
        }
        return part;
    }

private:
    [[nodiscard]] std::int64_t tick(double time) const { return to_ticks(time, data_->combat); }

    [[nodiscard]] std::vector<double> read_mix(const json::Node& node) const {
        const std::size_t faults = node.reading().fault_count();
        std::vector<double> mix;
        {
            json::Object weights = node.object();
            for (const EnemySpec& enemy : data_->enemies) {
                mix.push_back(weights.find(enemy.name).number(campaign_amount));
            }
        }
        const bool empty = std::ranges::all_of(mix, [](double weight) { return weight == 0; });
        if (empty && node.reading().fault_count() == faults) {
            node.fault("needs an enemy kind with a weight above 0");
        }
        return mix;
    }

    [[nodiscard]] PhaseSpec read_phase(const json::Node& node) const {
        json::Object phase = node.object();
        const int cap = campaign_->spawner.cap;
        return {
            .name = phase.need("name").text(),
            .start = phase.need("start").number(battle_seconds),
            .mood = phase.need("mood").one_of(all_moods, "mood"),
            .difficulty = phase.need("difficulty", "Multiplies enemies' HP and attack.")
                              .number(campaign_factor),
            .spawn_interval = phase.find("spawn_interval", "Multiplies spawner.interval.")
                                  .number(campaign_factor, 1),
            .max_enemies =
                phase.find("max_enemies", "On the field.").integer(1, most_on_field, cap),
            .mix = read_mix(phase.need("mix", "The stream's weights, by enemy kind.")),
            .elites =
                phase.find("elites", "The share of the stream that is elite.").number(json::share)};
    }

    [[nodiscard]] TriggerSpec read_trigger(const json::Node& node) const {
        json::Object object = node.object();
        TriggerSpec trigger = read_wave(object, *data_);
        trigger.time = object.need("time").number(battle_seconds);
        trigger.spike = object.find("spike").boolean();
        return trigger;
    }

    [[nodiscard]] bool check_order(const std::vector<json::Node>& nodes) const {
        const std::size_t faults = nodes.front().reading().fault_count();
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const double start = stage_.phases[i].start;
            if (i == 0 && start != 0) {
                nodes[i].fault("the first phase must start at 0");
            } else if (i > 0 && tick(start) <= tick(stage_.phases[i - 1].start)) {
                nodes[i].fault("phases are out of order: this one starts at " + in_seconds(start) +
                               ", the one before at " + in_seconds(stage_.phases[i - 1].start));
            } else if (start >= stage_.seconds) {
                nodes[i].fault(past_the_end(start));
            }
        }
        return nodes.front().reading().fault_count() == faults;
    }

    void check_spikes(const std::vector<json::Node>& nodes) const {
        double earlier = 0;
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const PhaseSpec& phase = stage_.phases[i];
            if (phase.mood != Mood::spike) {
                continue;
            }
            if (i + 1 == nodes.size() || stage_.phases[i + 1].mood != Mood::recovery) {
                nodes[i].fault("a recovery must follow a spike");
            }
            if (tick(phase.start) - tick(campaign_->boost_seconds) < tick(earlier)) {
                nodes[i].fault("the EXP boost needs " + in_seconds(campaign_->boost_seconds) +
                               " before a spike, so this one cannot start before " +
                               in_seconds(earlier + campaign_->boost_seconds));
            }
            earlier = phase.start;
        }
    }

    void check_triggers(const std::vector<json::Node>& nodes) const {
        const auto start_tick = [this](const PhaseSpec& phase) { return tick(phase.start); };
        for (std::size_t i = 0; i < nodes.size(); ++i) {
            const TriggerSpec& trigger = stage_.triggers[i];
            const PhaseSpec& phase =
                *(std::ranges::upper_bound(stage_.phases, tick(trigger.time), {}, start_tick) - 1);
            if (trigger.time >= stage_.seconds) {
                nodes[i].fault(past_the_end(trigger.time));
            } else if (i > 0 && trigger.time < stage_.triggers[i - 1].time) {
                nodes[i].fault("triggers are out of order: this one is at " +
                               in_seconds(trigger.time) + ", the one before at " +
                               in_seconds(stage_.triggers[i - 1].time));
            } else if (trigger.spike && phase.mood != Mood::spike) {
                nodes[i].fault("it is flagged as a spike, but " + in_seconds(trigger.time) +
                               " lies in " + phase.name + ", a " + std::string(name(phase.mood)));
            }
        }
    }

    void check_boss_time(const json::Node& node) const {
        if (stage_.boss_time >= stage_.seconds) {
            node.fault(past_the_end(stage_.boss_time));
        } else if (stage_.boss_time < stage_.phases.back().start) {
            node.fault("the boss enters in the last phase, which starts at " +
                       in_seconds(stage_.phases.back().start));
        }
    }

    [[nodiscard]] std::string past_the_end(double time) const {
        return in_seconds(time) + " is past the end of a stage of " + in_seconds(stage_.seconds);
    }

    const CampaignSpec* campaign_;
    const RuleData* data_;
    StageSpec stage_;
};

} // namespace

TriggerSpec read_wave(json::Object& wave, const RuleData& data) {
    constexpr std::array wave_ranks{Rank::normal, Rank::elite, Rank::miniboss};
    const EnemyKind kind = wave.need("kind", "An enemy kind.")
                               .kind<EnemyKind>(data.enemies, "enemy")
                               .value_or(EnemyKind{});
    return {.kind = kind,
            .rank = wave.find("rank").one_of(wave_ranks, "rank of a wave"),
            .density = wave.need("density", "How many it sends.").integer(1, most_in_wave),
            .shake = wave.find("shake").number(json::share),
            .form = kind};
}

Part read_part(const json::Node& node, const CampaignSpec& campaign, const RuleData& data) {
    return StageReader(campaign, data).read_part(node);
}

StageSpec read_stage(const json::Node& node, const CampaignSpec& campaign, const RuleData& data) {
    return StageReader(campaign, data).read(node);
}

} // namespace td
