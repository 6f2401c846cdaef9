#include "base/float_mode.hpp"
#include "files/saves/save.hpp"
#include "files/saves/table_writer.hpp"
#include "files/scripts/command_tables.hpp"
#include "files/scripts/entries.hpp"
#include "files/scripts/start.hpp"

namespace td {
namespace {

// Writes the keys of any entry.
class EntryWriter {
public:
    EntryWriter(json::Writer& out, const Rules& rules)
        : out_(&out), keys_(out, RuleBook::of(rules)) {}
    [[nodiscard]] bool kinds_known() const { return keys_.kinds_known(); }

    void operator()(const Command& command) {
        verb(verbs[command.index()]);
        std::visit([this](const auto& order) { keys_.write_keys(order); }, command);
    }
    void operator()(const Report& /*report*/) { verb("report"); }
    void operator()(const Checkpoint& checkpoint) {
        verb("checkpoint").field("hash", json::hex_text(checkpoint.hash));
    }
    void operator()(const Step& step) {
        if (step.ticks) {
            verb("tick").field("frames", step.frames);
            return;
        }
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

private:
    json::Writer& verb(std::string_view name) { return out_->field("do", name); }

    json::Writer* out_;
    TableWriter keys_;
};

bool is_beyond_first_release(const Entry& entry) {
    const auto* command = std::get_if<Command>(&entry);
    if (command == nullptr) {
        return std::holds_alternative<Step>(entry) && std::get<Step>(entry).ticks;
    }
    if (const auto* spawn = std::get_if<Spawn>(command)) {
        return spawn->path || spawn->boss || spawn->tag != 0;
    }
    const auto* aim = std::get_if<SetTargeting>(command);
    return command->index() > Command(EndGame{}).index() ||
           (aim != nullptr && aim->targeting == Targeting::random);
}

// The lowest that can hold it, so that an older release opens whatever it can.
int version_of(const Script& script) {
    const bool beyond =
        (script.save ? td::is_beyond_first_release(snapshot(*script.save))
                     : script.setup.mode == Mode::waves || script.setup.loadout.rematch) ||
        std::ranges::any_of(script.entries,
                            [](const Entry& entry) { return is_beyond_first_release(entry); });
    return beyond ? 2 : 1;
}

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
        TableWriter(out.key("loadout"), RuleBook::of(rules)).write(setup.loadout, shape::Plain{});
    }
}

} // namespace

Result<std::string> save_script(const Rules& rules, const Script& script) {
    const StandardFloatMode float_mode;
    const Result<Game> game = first_game(rules, script);
    if (!game) {
        return game.status();
    }
    json::Writer out;
    out.object(json::Layout::lines).field("version", version_of(script));
    write_rules_name(out, game->rules(), game->mode());
    if (script.save) {
        write_save(out.key("save"), *script.save);
    } else {
        write_setup(out, game->rules(), script.setup);
    }
    out.key("script").array(json::Layout::lines);
    EntryWriter writer(out, game->arena());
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
