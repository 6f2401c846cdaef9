#include "base/float_mode.hpp"
#include "files/campaign_values.hpp"
#include "files/save.hpp"
#include "files/script_entries.hpp"
#include "files/script_start.hpp"

namespace td {
namespace {

// Writes the keys of any entry.
class EntryWriter {
public:
    EntryWriter(json::Writer& out, const Rules& rules) : out_(&out), rules_(&rules) {}
    [[nodiscard]] bool kinds_known() const { return kinds_known_; }

    void operator()(const Command& command) { std::visit(*this, command); }
    void operator()(const Report& /*report*/) { verb("report"); }
    void operator()(const Checkpoint& checkpoint) {
        verb("checkpoint").field("hash", json::hex_text(checkpoint.hash));
    }
    void operator()(const Step& step) {
        verb("step").field("speed", step.speed);
        if (step.micros.empty()) {
            out_->field("dt", step.dt).field("frames", step.frames);
            return;
        }
        out_->key("micros").array();
        for (const std::uint32_t frame : step.micros) {
            out_->value(frame);
        }
        out_->end();
    }

    void operator()(const Build& build) {
        write_cell(verb("build").field("tower", name_in(rules_->towers(), build.kind)), build.cell);
    }
    void operator()(const Upgrade& upgrade) {
        write_cell(verb("upgrade"), upgrade.cell);
        out_->field("stat", name(upgrade.stat)).field("levels", upgrade.levels);
    }
    void operator()(const Heal& heal) { write_cell(verb("heal"), heal.cell); }
    void operator()(const Sell& sell) { write_cell(verb("sell"), sell.cell); }
    void operator()(const SetTargeting& aim) {
        write_cell(verb("set_targeting"), aim.cell);
        out_->field("targeting", name(aim.targeting));
    }
    void operator()(const NextRound& /*next*/) { verb("next_round"); }
    void operator()(const Pause& /*pause*/) { verb("pause"); }
    void operator()(const Resume& /*resume*/) { verb("resume"); }
    void operator()(const UseSkill& use) {
        const CampaignRules* campaign = campaign_rules(*rules_);
        const auto skills = campaign ? campaign->skills : std::span<const SkillSpec>();
        verb("use_skill").field("skill", name_in(skills, use.skill));
        out_->field("x", use.at.x).field("y", use.at.y);
    }
    void operator()(const Spawn& spawn) {
        verb("spawn").field("enemy", name_in(rules_->enemies(), spawn.kind));
        unless(1, "hp", spawn.scale.hp);
        unless(1, "attack", spawn.scale.attack);
        unless(1, "speed", spawn.scale.speed);
        unless(1, "regen", spawn.scale.regen);
        unless(1, "gold", spawn.scale.gold);
        unless(0, "progress", spawn.progress);
    }
    void operator()(const Grant& grant) {
        verb("grant").field("gold", grant.gold).field("lives", grant.lives);
    }
    void operator()(const DamageArea& area) {
        verb("damage_area").field("x", area.at.x).field("y", area.at.y);
        write_slow(out_->field("radius", area.radius).field("damage", area.damage), area.slow);
    }
    void operator()(const EndGame& end) { verb("end_game").field("won", end.won); }

private:
    json::Writer& verb(std::string_view name) { return out_->field("do", name); }

    void unless(double usual, std::string_view key, double value) {
        if (value != usual) {
            out_->field(key, value);
        }
    }

    template <class Spec, class Kind>
    std::string_view name_in(std::span<const Spec> specs, Kind kind) {
        kinds_known_ = kinds_known_ && index(kind) < specs.size();
        return kinds_known_ ? std::string_view(specs[index(kind)].name) : "";
    }

    json::Writer* out_;
    const Rules* rules_;
    bool kinds_known_ = true;
};

void write_setup(json::Writer& out, const Rules& rules, const Setup& setup) {
    out.field("mode", name(setup.mode));
    if (!setup.difficulty.empty()) {
        out.field("difficulty", setup.difficulty);
    }
    if (setup.seed < most_saved_count) {
        out.field("seed", setup.seed);
    } else {
        out.field("seed", json::hex_text(setup.seed));
    }
    if (setup.pacing) {
        out.field("pacing", name(*setup.pacing));
    }
    if (setup.round != 1 || setup.gold || setup.lives) {
        out.key("start").object().field("round", setup.round);
        if (setup.gold) {
            out.field("gold", *setup.gold);
        }
        if (setup.lives) {
            out.field("lives", *setup.lives);
        }
        out.end();
    }
    if (setup.mode == Mode::campaign) {
        write_loadout(out.key("loadout"), setup.loadout, *campaign_rules(rules));
    }
}

} // namespace

Result<std::string> save_script(const Rules& rules, const Script& script) {
    const StandardFloatMode float_mode;
    if (const Result<Game> game = first_game(rules, script); !game) {
        return game.status();
    }
    json::Writer out;
    out.object(json::Layout::lines).field("version", script_version);
    write_rules_name(out, rules, script.save ? script.save->mode() : script.setup.mode);
    if (script.save) {
        write_save(out.key("save"), *script.save);
    } else {
        write_setup(out, rules, script.setup);
    }
    out.key("script").array(json::Layout::lines);
    EntryWriter writer(out, rules);
    for (std::size_t i = 0; i < script.entries.size(); ++i) {
        out.object();
        std::visit(writer, script.entries[i]);
        out.end();
        if (!writer.kinds_known()) {
            return Status(Error::unknown_kind,
                          json::place_of("script", i) + ": the rules have no such kind");
        }
    }
    return out.end().end().take();
}

} // namespace td
